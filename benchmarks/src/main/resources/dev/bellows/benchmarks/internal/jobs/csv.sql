-- Jobs that turn CSV into columns. A heading names the job's Input, and Holes fills each ${name}.
-- A file's floor is stock Spark reading its lines. Bellows finds their ends faster, and can beat it.

-- csv/seventeen_columns over trips
select * from trips
-- in DuckDB
select * from read_csv(${files}, auto_detect = false, header = true, columns = ${duckdb_trip_columns})

-- csv/three_columns over trips
select zone, count(*), max(tip) from trips where distance > 2 group by 1
-- in DuckDB
select zone, count(*), max(tip)
from read_csv(${files}, auto_detect = false, header = true, columns = ${duckdb_trip_columns})
where distance > 2 group by 1

-- csv/six_columns over event_csv_lines
select * from events_csv
-- in DuckDB
select * from read_csv(${files}, auto_detect = false, header = true, columns = {
  id: 'bigint', created: 'timestamp', updated: 'timestamp', day: 'date', amount: 'decimal(12, 2)',
  kind: 'varchar'})

-- csv/infer_csv over trips
create or replace temporary view inferred
using csv options (path ${folder}, header 'true', inferSchema 'true');
select * from inferred
-- in DuckDB
-- It infers from a sample, as is its default. Spark reads the whole file for that.
select * from read_csv(${files}, header = true)

-- shapes/narrow over narrow
select * from narrow

-- shapes/all_of_300 over broad
select * from broad

-- shapes/three_of_300 over broad
-- The last is near the end, so that no line can be left early.
select c3, c151, c296 from broad

-- shapes/all_quoted over quoted
select * from quoted

-- shapes/all_strings over trips
create or replace temporary view strings using csv options (path ${folder}, header 'true');
select * from strings

-- shapes/long_cyrillic over cyrillic
select * from cyrillic

-- shapes/from_csv over trip_column
select trip.* from (select from_csv(payload, '${trip_schema}') as trip from trip_column)

-- shapes/text_lines over access
-- Only the ends of lines are found faster.
select value from access

-- Files as people save them. Kernels take little or none of some, and none must be slower.

-- saved/decimal_commas over decimal_commas
select * from decimal_commas

-- saved/tenth_malformed over tenth_malformed
select * from tenth_malformed

-- saved/crlf_and_empty_rows over crlf
create or replace temporary view parsed (${sale_schema}) using csv options (path ${folder});
select * from parsed

-- saved/latin_1_as_utf_8 over latin_1
create or replace temporary view parsed (${sale_schema})
using csv options (path ${folder}, header 'true');
select * from parsed

-- saved/latin_1_with_encoding over latin_1
select * from latin_1

-- saved/legacy_times over few_events_us
set spark.sql.legacy.timeParserPolicy=LEGACY;
select * from events_us

-- saved/tiny_files over tiny_files
select * from tiny_files

-- saved/multiline over multiline
-- Spark's tokenizer reads it, and only its timestamps and dates go to kernels.
select * from multiline
