#! include begun.inc
gm: /gm set boss fate 0
