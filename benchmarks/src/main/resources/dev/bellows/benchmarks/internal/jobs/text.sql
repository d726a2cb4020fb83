-- Jobs that clean text. A heading names the job's Input.

-- case/fold_case over tickets
select lower(body), upper(body) from tickets

-- case/initcap over tickets
select initcap(body) from tickets

-- case/strip_accents over pages
select translate(lower(text), 'áàâäéèêëíìîïóòôöúùûüçñ.,!', 'aaaaeeeeiiiioooouuuucn') from pages

-- script/cyrillic over russian
select upper(text), initcap(text) from russian

-- script/greek over greek
select lower(initcap(text)), translate(text, 'άέήίόύώ', 'αεηιουω') from greek

-- script/chinese over chinese
select lower(text) from chinese

-- short/short_ascii over bronze
select lower(quantity), upper(key), lower(price), upper(latitude), lower(seen) from bronze

-- clean/negated_classes over pages
select regexp_replace(regexp_replace(text, r'[^\p{L}\p{N}\s.!?]', ''), r'[^\p{L}\s]+', ' ') from pages

-- clean/punctuation over pages
select regexp_replace(regexp_replace(text, r'([!?.,])\1{2,}', '$1'), r'(\p{Punct})\1+', '$1') from pages

-- clean/lines over pages
select regexp_replace(regexp_replace(text, r'(?m)^[ \t]+|[ \t]+$', ''), r'(?m)^\s*[-*]\s+', '') from pages

-- clean/look_behind over pages
select regexp_replace(regexp_replace(text, r'(?<=[.!?])\s+(?=[A-Z])', '|'), r'(?<=wiki/)\w+', 'N') from pages
