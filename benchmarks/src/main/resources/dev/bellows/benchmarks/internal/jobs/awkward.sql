-- Jobs on which an agent easily loses. A heading names the job's Input, and Holes fills each ${name}.

-- short/seven_functions over nothing
-- 100 tasks of two rows each.
select
  s rlike r'/u\d+ Q',
  regexp_extract(s, r'(\d+) ms', 1),
  regexp_replace(s, r'\d+', ''),
  split(s, '[ /]'),
  s like '%u_ %Q',
  timestamp(ts),
  to_timestamp(ts, 'yyyy-MM-dd HH:mm:ss')
from (select ${request_columns} from range(0, 200, 1, 100))

-- short/hundred_lists over nothing
-- 100 patterns of 150 keywords each, for 200 rows.
select case ${when_s_rlike_each_list} end
from (select ${request_columns} from range(0, 200, 1, 20))

-- short/small_rules_table over nothing
-- 53 patterns from a column, none of which is seen often.
select name, count(*)
from (select ${request_columns} from range(0, 200, 1, 20))
join values ${rules} as rules(name, pattern) on s rlike pattern
group by 1

-- wide/sixty_casts over wide
select ${date_of_each_column} from wide

-- wide/sixty_tests over wide
select 1 from wide where ${any_column_rlike}

-- shape/nested_plus over visits
select regexp_extract(
  concat('GET a', lower(hex(xxhash64(agent))), hash(agent) & 16777215, ' served in 767 ms'),
  r'(\w+) ([a-z](?:[a-z0-9.]+)+)://(\S*)|(.*)', 1)
from visits

-- shape/nested_repeat over visits
select regexp_replace(
  concat('table [', repeat(concat(hash(agent) & 1048575, ' '), 4), 'and more'),
  r'\[((\d+[x-z]?)|[+/ ])+\]', '')
from visits

-- shape/unicode_words over russian
select regexp_extract(text, r'(?U)\b\w{11,}\b', 0) from russian

-- shape/unicode_letters over russian
select regexp_extract_all(text, r'\p{L}{8,13}', 0) from russian

-- script/greek_capitals over greek
select regexp_extract(initcap(text), r'(\p{Lu}\p{Ll}{9,}) \p{Lu}', 1) from greek

-- script/arabic_tokens over arabic
select split(text, r'[^\p{L}\p{N}]+') from arabic

-- script/chinese_clauses over chinese
select regexp_extract_all(text, r'\p{IsHan}{8,}', 0) from chinese

-- script/chinese_test over chinese
select text rlike r'[\u4e00-\u9fa5]{11}，[\u4e00-\u9fa5]{2}，' from chinese

-- reference/repeated_marks over tickets
select regexp_replace(body, r'([!?. ])\1+', '$1') from tickets

-- reference/doubled_words over pages
select regexp_replace(text, r'(?i)\b(\w+) \1\b', '$1') from pages

-- list/extract_a_keyword over visits
select regexp_extract(agent, '(${300_keywords}|Gecko.crawler)', 1) from visits

-- list/one_look_ahead over visits
select agent rlike '${300_other_keywords}|crawl(?!space)' from visits

-- list/mask_in_any_case over visits
select regexp_replace(agent, r'(?i)${300_keywords_each_in_boundaries}|\bpixel\b', '*') from visits

-- list/entry_without_a_word over visits
select regexp_extract(agent, r'(${300_keywords}|v\d\.\d+)', 1) from visits

-- list/greek_keywords over greek
select regexp_extract(text, r'(?iU)\b(${100_greek_words})\b', 1) from greek

-- list/chinese_keywords over chinese
select regexp_extract_all(text, '${200_chinese_words}', 0) from chinese
