#! locale en
#! pack cards-lines.yaml
gm: /battle start den
a: /join kai
b: /join rin
a: /entry 1
b: /entry 1
gm: /battle begin
