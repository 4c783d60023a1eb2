#! locale en
gm: /battle start circus
a: /join akari
b: /join tsumugi
dice 1 4
a: /entry 1
b: /entry 4
gm: /battle begin
