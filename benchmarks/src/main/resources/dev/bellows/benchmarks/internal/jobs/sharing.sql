-- Jobs that ask one row many questions. Holes fills each ${name}.

-- case/case_10 over visits
select case ${branches_10} end from visits

-- case/case_100 over visits
select case ${branches_100} end from visits

-- case/case_1000 over visits
select case ${branches_1000} end from visits

-- or/or_10 over visits
select agent from visits where ${ilikes_10}

-- or/or_100 over visits
select agent from visits where ${ilikes_100}

-- or/or_1000 over visits
-- Stock Spark's whole-stage code is too large to compile, so it falls back, as it does for users.
set spark.sql.codegen.fallback=true;
select agent from visits where ${ilikes_1000}

-- flags/flags_10 over visits
select ${flags_10} from visits

-- flags/flags_100 over visits
select ${flags_100} from visits

-- flags/flags_1000 over visits
select ${flags_1000} from visits

-- split/whole_array over access
select split(value, ' ') from access

-- split/counts over access
select size(split(value, ' ')), regexp_count(value, r'\d+') from access
