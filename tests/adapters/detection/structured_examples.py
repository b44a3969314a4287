"""Values whose cue is a label, an outer key or a heading. Every value is made up."""

LABELLED = [
    '[{"name":"MAIL_PASSWORD","value":"‹SECRET fern42›"},{"name":"MODE","value":"live"}]',
    '{"value": "‹ID 771204558›", "label": "Passport"}',
    '{"label":"Date of birth","value":"‹DOB 1971-11-23›"}',
    '{"system":"phone","value":"‹PHONE 31877402›","use":"work"}',
    '{"ParameterKey": "DbPassword", "ParameterValue": "‹SECRET fern›"}',
    "env:\n- name: MAIL_PASSWORD\n  value: ‹SECRET fern›\n- name: LOG_LEVEL\n  value: debug",
    '<input name="dob" type="date" value="‹DOB 1971-11-23›">',
    '["redis-server", "--requirepass", "‹SECRET fern42›"]',
]

NESTED = [
    '{"ssn":{"value":"‹SSN 219099999›"},"next":31877403}',
    '{"phone":{"home":"‹PHONE 31877402›","type":"mobile","verified":true,"id":4410021}}',
    '{"secrets":{"live":{"db":"‹SECRET fern›","door":‹SECRET 9911›,"version":"v12"}}}',
    '{"birthDate":{"year":‹DOB 1971›,"month":‹DOB 11›,"day":‹DOB 3›}}',
    '{"name":{"first":"‹PER Hope›","last":"‹PER Winter›"}}',
    '{"address":{"line":["‹ADDR Bakken 3›"],"country":"DK"}}',
    '{"phones": ["‹PHONE 31877402›", "‹PHONE 31877409›"], "sizes": [31877403]}',
    "{'phones': ['‹PHONE 31877402›', '‹PHONE 31877409›']}",
    '{"phone":{"note":"ask :-}","home":"‹PHONE 31877402›"}}',
    "phones:\n  - ‹PHONE 31877402›\nsecrets:\n  db: ‹SECRET fern›\nreplicas: 31877403",
    "db:\n  password: |\n    ‹SECRET fern›\n  port: 5432",
]

TABLES = [
    'id,name,dob,password,plan\n1,"‹PER Winter, Hope›",‹DOB 1971-11-23›,"‹SECRET a,""b›",gold',
    "id;phone;total\r\n1;‹PHONE 31877402›;31877403\r\n2;;5\r\n3;‹PHONE 31877409›;6",
    "id\tpassword\n1\t‹SECRET fern leaf›\n\n2\tdone",
    'note,passport\n"two\nlines",‹ID 771204558›',
    "| id | Phone | Total |\n|---|---|--:|\n| 1 | ‹PHONE 31877402› | 31877403 |",
    "| Field | Value |\n|---|---|\n| **Passport** | ‹ID 771204558› |\n| Plan | gold |",
    "ID   PASSWORD   STATE\n1    ‹SECRET fern›       locked",
    '{"columns":["id","password"],"rows":[[1,"‹SECRET fern›"],[2,"‹SECRET moss›"]]}',
    "INSERT INTO t (id, password) VALUES (1, '‹SECRET fern›'), (2, '‹SECRET it''s›');",
]

ENTITIES = [
    "<p>Herr ‹PER M&#252;ller› called</p>",
    "Dr. ‹PER S&oslash;ren Kj&aelig;rg&aring;rd› &amp; the team",
    "‹EMAIL mara&#64;example.dk› or ‹EMAIL bo&amp;#x40;example.dk›",
    "‹PHONE +45&nbsp;31&nbsp;87&nbsp;74&nbsp;02›",
    "PASSWORD=‹SECRET fern&quot;&nbsp;42›",
]

LOGS = [
    "Invalid user ‹PER tlind› from ‹IP 198.51.100.4›",
    "Accepted publickey for ‹PER pholm› from ‹IP 198.51.100.4› port 4022",
    '‹IP 203.0.113.9› - ‹PER mkjaer› [01/Mar/2026:10:00:01 +0000] "GET / HTTP/1.1" 200',
    "login failed for user '‹PER tlind›', not for user 'root'",
]

READABLE = [
    '{"customer":{"status":"active","orders":3}}',
    '{"token":{"type":"bearer","expires_in":3600}}',
    '{"password":{"type":"string","minLength":8}}',
    "secrets:\n  - db_password",
    "Password:\n- must be long\n- needs a digit",
    "I forgot my password, sorry\nok, thanks",
    "&copyright; &#0; &#9999999; &amp;",
]

ALL = [*LABELLED, *NESTED, *TABLES, *ENTITIES, *LOGS, *READABLE]
