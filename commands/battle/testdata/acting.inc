#! include begun.inc
dice 6 6 6 6 6 6
gm: /enemy act spotlight akari
a: /answer keep
