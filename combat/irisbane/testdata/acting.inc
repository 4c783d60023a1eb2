#! include entered.inc
gm: /enemy act glower
