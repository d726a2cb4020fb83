-- Each query is "select sum(hash(expression))" over the table that its heading names, and its scan
-- is the same with "is null" on the column that the heading names.

-- short/character_class over digits.s
s rlike r'[0-9]+'

-- short/anchored over digits.s
s rlike r'^[0-9]'

-- short/alternation over digits.s
s rlike r'abc|def|ghi'

-- short/multi_class over digits.s
s rlike r'[a-zA-Z][0-9]+'

-- short/repetition over digits.s
s rlike r'(ab){2,}'

-- rlike/literal over lines.s
s rlike r'Connection reset'

-- rlike/levels over lines.s
s rlike r'ERROR|FATAL|Exception'

-- rlike/ignore_case over lines.s
s rlike r'(?i)timed out|refused|denied'

-- rlike/ipv4 over lines.s
s rlike r'\b\d{1,3}\.\d{1,3}\.\d{1,3}\.\d{1,3}\b'

-- rlike/email over lines.s
s rlike r'[\w.+-]+@[\w-]+\.[\w.]+'

-- rlike/uuid over lines.s
s rlike r'[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}'

-- rlike/whole_line over lines.s
s rlike r'^\d{4}-\d\d-\d\d .* (WARN|ERROR) .*\d+ ms$'

-- rlike/suffix over lines.s
s rlike r'\.(png|jpe?g|gif)$'

-- dictionary/bots over agents.s
s rlike r'(?i)bot|crawler|spider|curl|python-requests'

-- dictionary/mobile over agents.s
s rlike r'(iPhone|Android \d+).*Mobile.*Safari/\d+'

-- cast/seconds over stamps.seconds
cast(seconds as timestamp)

-- cast/micros over stamps.micros
cast(micros as timestamp)

-- cast/zulu over stamps.zulu
cast(zulu as timestamp)

-- cast/offset over stamps.shifted
cast(shifted as timestamp)

-- cast/region over stamps.region
cast(region as timestamp)

-- cast/ntz over stamps.micros
cast(micros as timestamp_ntz)

-- cast/date over stamps.seconds
cast(seconds as date)

-- cast/dirty over stamps.dirty
try_cast(dirty as timestamp)

-- family/extract over lines.s
regexp_extract(s, r'(\d+) ms', 1)

-- family/extract_fields over lines.s
regexp_extract(s, r'^(\S+ \S+) (\w+) +\[([^\]]+)\] ([\w.]+): (.*)$', 4)

-- family/extract_all over lines.s
regexp_extract_all(s, r'(\w+)=(\w+)', 2)

-- family/replace over lines.s
regexp_replace(s, r'\d+', '#')

-- family/replace_rare over lines.s
regexp_replace(s, r'[\w.+-]+@[\w-]+\.[\w.]+', '<email>')

-- family/split over lines.s
split(s, r'\s+')

-- family/like over lines.s
s like '%WARN%took%ms'

-- format/to_timestamp over stamps.seconds
to_timestamp(seconds, 'yyyy-MM-dd HH:mm:ss')

-- format/to_timestamp_offset over stamps.shifted
to_timestamp(shifted, "yyyy-MM-dd'T'HH:mm:ssXXX")

-- format/unix_timestamp over stamps.seconds
unix_timestamp(seconds, 'yyyy-MM-dd HH:mm:ss')
