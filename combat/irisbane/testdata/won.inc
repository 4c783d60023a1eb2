#! include acting.inc
gm: /gm set ben fate 0
gm: /gm set boss fate 0
