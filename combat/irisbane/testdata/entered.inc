#! pack yard.yaml
#! locale en
gm: /battle start yard
a: /join ann
b: /join ben
a: /entry 1
b: /entry 2
gm: /battle begin
