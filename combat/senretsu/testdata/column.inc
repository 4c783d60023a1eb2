gm: /battle start column
ann: /join ann
ben: /join ben
cat: /join cat
ann: /entry 1
ben: /entry 2
cat: /entry 1
gm: /battle begin
