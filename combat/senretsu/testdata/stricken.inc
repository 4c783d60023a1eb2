gm: /battle start foe
drinker: /join drinker
priest: /join priest
drinker: /entry 1
priest: /entry 1
gm: /battle begin
gm: /gm set drinker poison 1
gm: /gm set drinker hp 0
gm: /surrender as:foe
gm: /battle start foe
