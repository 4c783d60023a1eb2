#! locale en
#! pack cards.yaml
gm: /battle start stage
a: /join aoi
b: /join ren
a: /entry 1
b: /entry 1
gm: /gm set aoi face 3
gm: /gm set ren face 3
gm: /battle begin
gm: /gm phase pc
