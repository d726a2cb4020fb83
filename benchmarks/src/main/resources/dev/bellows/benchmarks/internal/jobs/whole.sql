-- Whole jobs, written as people write them. A heading names the job's Input, and Holes fills each ${name}.

-- parse/nine_groups over access
select
  regexp_extract(value, ${combined_log}, 1),
  regexp_extract(value, ${combined_log}, 3),
  to_timestamp(regexp_extract(value, ${combined_log}, 4), 'dd/MMM/yyyy:HH:mm:ss Z'),
  regexp_extract(value, ${combined_log}, 5),
  regexp_extract(value, ${combined_log}, 6),
  int(regexp_extract(value, ${combined_log}, 8)),
  bigint(regexp_extract(value, ${combined_log}, 9)),
  regexp_extract(value, ${combined_log}, 10),
  regexp_extract(value, ${combined_log}, 11)
from access

-- parse/filter_on_a_field over access
select method, status, count(*), sum(size)
from (
  select
    regexp_extract(value, ${combined_log}, 5) as method,
    int(regexp_extract(value, ${combined_log}, 8)) as status,
    bigint(regexp_extract(value, ${combined_log}, 9)) as size,
    regexp_extract(value, ${combined_log}, 6) as path
  from access
  where value rlike ${combined_log})
where status < 400 and path not like '/static/%'
group by 1, 2

-- parse/pattern_per_field over access
select
  regexp_extract(value, r'^(\S+)\s', 1),
  to_timestamp(
    regexp_extract(value, r'\[(\d\d/\w{3}/\d{4}:[\d:]{8} [-+]\d{4})]', 1),
    'dd/MMM/yyyy:HH:mm:ss Z'),
  regexp_extract(value, r'"\w+\s+(\S+)\s+HTTP.*?"', 1),
  int(regexp_extract(value, r'"\s(\d{3})\s', 1))
from access

-- parse/split_and_pick over access
select split(value, ' ')[0], split(value, ' ')[6], int(split(value, ' ')[8])
from access
where split(value, ' ')[5] = '"GET'

-- parse/domains over hits
select regexp_replace(url, r'^https?://(?:www\.)?([^/]+)/.*$', '$1'), count(*) from hits group by 1

-- classify/case_of_rlike over visits
select case ${when_agent_rlike_each_rule} else 'other' end from visits

-- classify/or_of_ilike over visits
select agent from visits where ${agent_ilike_any_crawler}

-- classify/rules_table over visits
select name, count(*)
from visits join values ${rules} as rules(name, pattern) on agent rlike pattern
group by 1

-- classify/array_of_rules over visits
select filter(array(${first_20_patterns}), p -> agent rlike p) from visits

-- clean/mask over tickets
select
  regexp_replace(regexp_replace(regexp_replace(regexp_replace(regexp_replace(body,
    r'https?://\S+', '<url>'),
    r'[\w.+-]+@[\w-]+\.[\w.]+', '<email>'),
    r'\b\d{3}-\d{3}-\d{4}\b', '<phone>'),
    r'\b(?:\d{1,3}\.){3}\d{1,3}\b', '<ip>'),
    r'\s{2,}', ' ')
from tickets

-- clean/documents over pages
select clean, size(split(clean, r'\s+'))
from (
  select
    regexp_replace(regexp_replace(regexp_replace(regexp_replace(regexp_replace(text,
      r'<[^>]+>', ' '),
      r'https?://\S+', ''),
      r'([!?.])\1+', '$1'),
      r'(?i)\b(\w+) \1\b', '$1'),
      r'\s+', ' ') as clean
  from pages)

-- read/csv over csv
select * from events_csv

-- read/csv_with_format over us
select * from events_us

-- read/json over json
select * from events_json

-- read/infer_schema over csv
create or replace temporary view inferred
using csv options (path ${folder}, header 'true', inferSchema 'true');
select * from inferred

-- convert/bronze_to_silver over bronze
select
  bigint(key), int(quantity), cast(price as decimal(12, 2)), double(latitude), boolean(paid),
  date(day), timestamp(seen)
from bronze

-- convert/dirty_numbers over dirty
select
  try_cast(dirty_price as decimal(12, 2)),
  try_cast(dirty_price as double),
  try_cast(dirty_count as int)
from bronze

-- convert/url_parts over hits
select
  parse_url(url, 'HOST'),
  parse_url(url, 'QUERY', 'q'),
  str_to_map(parse_url(url, 'QUERY'), '&', '=')['sort'],
  split_part(url, '/', 4)
from hits

-- convert/print_times over silver
select
  date_format(seen, 'yyyy-MM-dd HH'), string(seen), date_format(day, 'yyyyMMdd'), from_unixtime(epoch)
from silver
