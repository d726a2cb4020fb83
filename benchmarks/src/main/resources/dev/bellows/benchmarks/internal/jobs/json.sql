-- Jobs that turn JSON into columns. A heading names the job's Input, and Holes fills each ${name}.

-- paths/one_path over clicks
select get_json_object(payload, '$.user.name') from clicks
-- in DuckDB
select json_extract_string(payload, '$.user.name') from read_parquet(${files})

-- paths/eight_paths over clicks
select
  bigint(get_json_object(payload, '$.id')),
  get_json_object(payload, '$.type'),
  timestamp(get_json_object(payload, '$.at')),
  bigint(get_json_object(payload, '$.user.id')),
  get_json_object(payload, '$.page.url'),
  get_json_object(payload, '$.page.referrer'),
  int(get_json_object(payload, '$.device.screen.width')),
  get_json_object(payload, '$.items[0].sku')
from clicks
-- in DuckDB
select v[1]::bigint, v[2], v[3]::timestamp, v[4]::bigint, v[5], v[6], v[7]::int, v[8]
from (
  select json_extract_string(payload, ['$.id', '$.type', '$.at', '$.user.id', '$.page.url',
    '$.page.referrer', '$.device.screen.width', '$.items[0].sku']) as v
  from read_parquet(${files}))

-- paths/filter_on_a_path over clicks
select get_json_object(payload, '$.page.title'), sum(double(get_json_object(payload, '$.seconds')))
from clicks
where get_json_object(payload, '$.type') = 'order'
  and get_json_object(payload, '$.user.premium') = 'true'
group by 1
-- in DuckDB
select json_extract_string(payload, '$.page.title'), sum(json_extract_string(payload, '$.seconds')::double)
from read_parquet(${files})
where json_extract_string(payload, '$.type') = 'order'
  and json_extract_string(payload, '$.user.premium') = 'true'
group by 1

-- paths/json_tuple over clicks
select id, type, at, user
from clicks lateral view json_tuple(payload, 'id', 'type', 'at', 'user') as id, type, at, user
-- in DuckDB
select v[1], v[2], v[3], v[4]
from (
  select json_extract_string(payload, ['$.id', '$.type', '$.at', '$.user']) as v
  from read_parquet(${files}))

-- json/from_json over clicks
select click.* from (select from_json(payload, '${click_schema}') as click from clicks)
-- in DuckDB
select click.*
from (
  select from_json(payload, '{
    "id": "bigint", "type": "varchar", "at": "timestamp",
    "user": {"id": "bigint", "name": "varchar", "premium": "boolean"},
    "page": {"url": "varchar", "title": "varchar", "referrer": "varchar"},
    "device": {"agent": "varchar", "screen": {"width": "int", "height": "int"}},
    "items": [{"sku": "varchar", "quantity": "int", "price": "double"}], "seconds": "double"}') as click
  from read_parquet(${files}))

-- json/from_json_two_fields over clicks
select from_json(payload, 'type string, user struct<id: long>') from clicks
-- in DuckDB
select from_json(payload, '{"type": "varchar", "user": {"id": "bigint"}}') from read_parquet(${files})

-- json/nested_lines over click_lines
select * from clicks_json
-- in DuckDB
select * from read_ndjson(${files}, columns = {
  id: 'bigint', type: 'varchar', 'at': 'timestamp',
  user: 'struct(id bigint, name varchar, premium boolean)',
  page: 'struct(url varchar, title varchar, referrer varchar)',
  device: 'struct(agent varchar, screen struct(width int, height int))',
  items: 'struct(sku varchar, quantity int, price double)[]', seconds: 'double'})

-- json/orders_only over click_lines
select user.id, explode(items) from clicks_json where type = 'order'
-- in DuckDB
select "user".id, unnest(items)
from read_ndjson(${files}, columns = {
  type: 'varchar', user: 'struct(id bigint)', items: 'struct(sku varchar, quantity int, price double)[]'})
where type = 'order'

-- json/flat_lines over event_lines
select * from events_json
-- in DuckDB
select * from read_ndjson(${files}, columns = {
  id: 'bigint', created: 'timestamp', updated: 'timestamp', day: 'date', amount: 'decimal(12, 2)',
  kind: 'varchar'})

-- json/infer_json over click_lines
create or replace temporary view inferred using json options (path ${folder});
select * from inferred
-- in DuckDB
-- It infers from a sample, as is its default. Spark reads the whole file for that.
select * from read_ndjson(${files})

-- Each table of sizes has about 40 MB, so equal times mean that cost is in proportion to size.
-- The items are most of a document, and get_json_object has to print them without their spaces.

-- sizes/path_compact_100b over compact_100b
select get_json_object(payload, '$.items') from compact_100b

-- sizes/path_compact_10kb over compact_10kb
select get_json_object(payload, '$.items') from compact_10kb

-- sizes/path_compact_1mb over compact_1mb
select get_json_object(payload, '$.items') from compact_1mb

-- sizes/path_spaced_100b over spaced_100b
select get_json_object(payload, '$.items') from spaced_100b

-- sizes/path_spaced_10kb over spaced_10kb
select get_json_object(payload, '$.items') from spaced_10kb

-- sizes/path_spaced_1mb over spaced_1mb
select get_json_object(payload, '$.items') from spaced_1mb

-- sizes/struct_compact_100b over compact_100b
select from_json(payload, '${order_schema}') from compact_100b

-- sizes/struct_compact_10kb over compact_10kb
select from_json(payload, '${order_schema}') from compact_10kb

-- sizes/struct_compact_1mb over compact_1mb
select from_json(payload, '${order_schema}') from compact_1mb

-- sizes/struct_spaced_100b over spaced_100b
select from_json(payload, '${order_schema}') from spaced_100b

-- sizes/struct_spaced_10kb over spaced_10kb
select from_json(payload, '${order_schema}') from spaced_10kb

-- sizes/struct_spaced_1mb over spaced_1mb
select from_json(payload, '${order_schema}') from spaced_1mb

-- A tenth of the rows, or all, have single quotes or are cut short, and so are left to Spark.
-- The tenth comes first: a kernel that declines most rows is set aside for later jobs too.

-- dirty/path_tenth_dirty over tenth_dirty
select get_json_object(payload, '$.user.name') from tenth_dirty

-- dirty/path_all_dirty over all_dirty
select get_json_object(payload, '$.user.name') from all_dirty

-- dirty/struct_tenth_dirty over tenth_dirty
select from_json(payload, '${click_schema}') from tenth_dirty

-- dirty/struct_all_dirty over all_dirty
select from_json(payload, '${click_schema}') from all_dirty

-- dirty/file_tenth_dirty over tenth_dirty_lines
create or replace temporary view parsed (${click_schema}) using json options (path ${folder});
select * from parsed

-- dirty/file_all_dirty over all_dirty_lines
create or replace temporary view parsed (${click_schema}) using json options (path ${folder});
select * from parsed

-- Ids are keys, so no row has the layout of another.

-- dirty/path_ids_as_keys over keyed
select get_json_object(payload, '$.user.id') from keyed

-- dirty/map_ids_as_keys over keyed
-- Spark does not hash a map.
select map_entries(
  from_json(payload, 'items map<string, struct<sku: string, quantity: int, price: double>>').items)
from keyed
