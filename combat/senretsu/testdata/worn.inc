gm: /battle start foe
medic: /join medic
medic: /entry 1
gm: /battle begin
gm: /rest short
#= refused wrong_phase
medic: /item tonic
gm: /gm set medic hp 70
gm: /gm set medic mastery 2
gm: /gm set medic mana 1
gm: /gm set medic faith =-2
gm: /gm set medic fear 1
gm: /surrender as:foe
