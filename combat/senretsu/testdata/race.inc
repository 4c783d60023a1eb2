gm: /battle start race
nine: /join nine
six: /join six
three: /join three
nine: /entry 1
six: /entry 1
three: /entry 1
gm: /battle begin
