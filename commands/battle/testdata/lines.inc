#! locale en
gm: /battle start toll-bridge
a: /join tsubaki
b: /join gantetsu
a: /entry 1
b: /entry 1
gm: /battle begin
