-- Jobs that read raw text, make typed columns of it and write them to Parquet.
-- A heading names the job's Input, and Holes fills each ${name}. "write" sends the rows to Parquet.

-- pipeline/access_log over access
write select
  regexp_extract(value, ${combined_log}, 1) as host,
  to_timestamp(regexp_extract(value, ${combined_log}, 4), 'dd/MMM/yyyy:HH:mm:ss Z') as at,
  regexp_extract(value, ${combined_log}, 5) as method,
  regexp_extract(value, ${combined_log}, 6) as path,
  int(regexp_extract(value, ${combined_log}, 8)) as status,
  bigint(regexp_extract(value, ${combined_log}, 9)) as size,
  parse_url(regexp_extract(value, ${combined_log}, 10), 'HOST') as referrer,
  regexp_extract(value, ${combined_log}, 11) rlike '(?i)bot|crawler' as robot
from access

-- pipeline/messages_by_schema over clicks
write select c.id, c.type, c.at, c.user, c.page.url, c.items, c.seconds
from (select from_json(payload, '${click_schema}') as c from clicks)

-- pipeline/messages_by_path over clicks
write select
  get_json_object(payload, '$.type') as type,
  timestamp(get_json_object(payload, '$.at')) as at,
  bigint(get_json_object(payload, '$.user.id')) as user,
  parse_url(get_json_object(payload, '$.page.url'), 'HOST') as host,
  regexp_extract(get_json_object(payload, '$.device.agent'), r'Chrome/(\d+)', 1) as chrome
from clicks

-- pipeline/json_lines over event_lines
write select *, date(created) as created_on from events_json

-- pipeline/csv_export over trips
write select * from trips where distance > 0

-- pipeline/corpus over pages
write select
  clean,
  size(split(clean, ' ')) as words,
  clean rlike 'privacy policy|accept( all)? cookies' as boilerplate
from (
  select
    regexp_replace(regexp_replace(regexp_replace(regexp_replace(regexp_replace(lower(text),
      r'<[^>]+>', ' '),
      r'https?://\S+', ''),
      r'([!?.,])\1{2,}', '$1'),
      r'[^\p{L}\p{N}\s.!?]', ''),
      r'\s+', ' ') as clean
  from pages)
