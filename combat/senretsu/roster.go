package senretsu

import (
	"slices"
	"strconv"
	"strings"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// Join implements combat.Rulebook. A character takes part once it has entered a line. One at
// 0 HP needs the GM's invitation (S35), since nothing but a rest reaches it on the bench.
func (b *Battle) Join(run *combat.Run, entry pack.Entry, scope pack.Catalog, player combat.Player, invited bool) *combat.Refusal {
	character := entry.(*Character)
	pcs := b.OnSide(combat.PCs)
	benched := slices.IndexFunc(b.Bench, func(one Benched) bool { return one.ID == character.ID })
	switch {
	case b.Phase == combat.Over:
		return combat.Refuse(combat.WrongPhase, whyOver)
	case slices.ContainsFunc(pcs, func(f *Fighter) bool { return f.Origin == character.ID }):
		return combat.Refuse(combat.Taken, whyAlreadyIn, character.Name)
	case len(pcs) >= MaxPCs:
		return combat.Refuse(combat.Full, whyTooManyPCs, text.Int(MaxPCs))
	case benched >= 0 && b.Bench[benched].Down() && !invited:
		if b.Bench[benched].Has(Poison) {
			return combat.Refuse(combat.IsDown, whyTooSickToJoin, character.Name)
		}
		return combat.Refuse(combat.IsDown, whyTooHurtToJoin, character.Name)
	}
	f := b.newFighter(&character.Head, &character.Profile, combat.PCs, scope)
	for n := 2; b.Fighter(f.ID) != nil; n++ {
		f.ID = numberedID(f.Origin, n)
	}
	if benched >= 0 {
		f.resume(b.Bench[benched])
		b.Bench = slices.Delete(b.Bench, benched, benched+1)
	}
	b.Fighters = append(b.Fighters, f)
	b.Engine.Reindex()
	b.Engine.Resume(&f.Holder)
	b.Seat(f.ID, player)
	if !run.Quiet {
		run.Tell(msgJoined, f.Name, b.Numbers(f))
	}
	if f.Down() {
		run.Tell(msgJoinsDown, f.Name)
		if f.Has(Poison) {
			run.Tell(msgCureFirst)
		}
	}
	return nil
}

func numberedID(origin pack.ID, n int) combat.PieceID {
	return combat.PieceID(string(origin) + "-" + strconv.Itoa(n))
}

// addEnemy brings in a copy of a new enemy, and numbers it if it is one of several.
func (b *Battle) addEnemy(made Fighter, line int, several bool) *Fighter {
	f := &made
	f.Line = line
	for _, other := range b.Fighters {
		if other.sameEntry(f) {
			f.Number = max(f.Number, other.Number, 1)
			f.shareReveals(other)
		}
	}
	for numberIt := several || f.Number > 0 || b.Fighter(f.ID) != nil; numberIt; numberIt = b.Fighter(f.ID) != nil {
		f.Number++
		f.ID = numberedID(f.Origin, f.Number)
	}
	f.Name = Numbered(f.Name, f.Number)
	b.Fighters = append(b.Fighters, f)
	b.Engine.Reindex()
	return f
}

// arrive brings in several of a new enemy in mid-battle. They have not had their turn, so they take
// it in this round, in order of speed (S4).
func (b *Battle) arrive(made *Fighter, count, line int) []*Fighter {
	added := make([]*Fighter, count)
	for i := range added {
		added[i] = b.addEnemy(*made, line, count > 1)
	}
	for i := count - 1; i >= 0 && b.Phase == Turns; i-- {
		b.announceEntry(added[i])
	}
	return added
}

func (b *Battle) reserved(name string) *Fighter {
	if i := slices.IndexFunc(b.Reserves, func(f *Fighter) bool { return f.Name.Is(name) }); i >= 0 {
		return b.Reserves[i]
	}
	return nil
}

// reserve keeps an enemy that a card can call, so that the battle needs no pack to bring it.
func (b *Battle) reserve(scope pack.Catalog, name string) {
	found := named(scope, Enemies, name)
	if found == nil || b.reserved(name) != nil {
		return
	}
	enemy, enemyScope, _ := pack.Get[*Enemy](scope, found.Heading().ID)
	// Its place is taken first, since its own cards may call more of its kind.
	kept := &Fighter{Holder: skill.Holder{Name: enemy.Name}}
	b.Reserves = append(slices.Clip(b.Reserves), kept)
	*kept = *b.newFighter(&enemy.Head, &enemy.Profile, combat.Enemies, enemyScope)
}

// Call implements effects.Field.
func (b *Battle) Call(x *skill.Context, enemy string, count, line int, actsLater bool) {
	made, room := b.reserved(enemy), MaxEnemies-len(b.OnSide(combat.Enemies))
	if made == nil || !x.Fighting() {
		return
	}
	if min(count, room) > 0 {
		called := b.arrive(made, min(count, room), line)
		for _, f := range called {
			f.Acted = f.Acted || actsLater
		}
		x.Run.Tell(msgCalled, fighterNames(called), LineName(line))
	}
	if count > room {
		x.Run.Tell(whyNoRoom, text.Int(MaxEnemies))
	}
}

// sameEntry is whether two fighters come from the same entry.
func (f *Fighter) sameEntry(other *Fighter) bool {
	return f.Side == other.Side && f.Origin == other.Origin
}

// Reinforcements implements combat.Overrides.
func (*Battle) Reinforcements(catalog pack.Catalog) []combat.Named[pack.ID] {
	var named []combat.Named[pack.ID]
	for _, entry := range catalog.All(Enemies) {
		named = append(named, combat.Named[pack.ID]{ID: entry.Heading().ID, Name: entry.Heading().Name})
	}
	return named
}

// Reinforce implements combat.Overrides. The GM may pick any line.
func (b *Battle) Reinforce(run *combat.Run, catalog pack.Catalog, id pack.ID, count, line int) *combat.Refusal {
	enemy, scope, known := pack.Get[*Enemy](catalog, id)
	room := MaxEnemies - len(b.OnSide(combat.Enemies))
	switch {
	case b.Phase == combat.Over:
		return combat.Refuse(combat.WrongPhase, whyOver)
	case !known:
		return combat.Refuse(combat.BadTarget, whyNoSuchEnemy, text.Literal(id))
	case line < 0 || line > Lines:
		return combat.Refuse(combat.BadValue, whyNoSuchLine)
	case room == 0:
		return combat.Refuse(combat.Full, whyNoRoom, text.Int(MaxEnemies))
	case count < 1 || count > room:
		return combat.Refuse(combat.Full, whyTooManyEnemies, text.Int(MaxEnemies), text.Int(room))
	}
	line = max(line, 1)
	added := b.arrive(b.newFighter(&enemy.Head, &enemy.Profile, combat.Enemies, scope), count, line)
	run.Tell(msgReinforced, fighterNames(added), LineName(line))
	return nil
}

// Remove implements combat.Overrides. Steps that name the piece find it gone, and lapse.
func (b *Battle) Remove(run *combat.Run, piece combat.PieceID) *combat.Refusal {
	f := b.Fighter(piece)
	if f.Side == combat.PCs {
		b.Bench = append(b.Bench, f.benched())
	}
	skill.Forget(b, piece)
	b.Fighters = slices.DeleteFunc(b.Fighters, func(other *Fighter) bool { return other == f })
	b.Engine.Reindex()
	b.Extra = slices.DeleteFunc(slices.Clone(b.Extra), func(owed combat.PieceID) bool { return owed == piece })
	if b.Turn() == piece {
		b.Present = nil
	}
	b.Seat(piece, "")
	run.Tell(msgRemoved, f.Name)
	return nil
}

// Reseated implements combat.Overrides.
func (b *Battle) Reseated(piece combat.PieceID) { b.Fighter(piece).Yields = false }

// Numbered returns a name with the number that tells one of several apart, unless that is 0.
func Numbered(name text.Name, number int) text.Name {
	if number == 0 {
		return name
	}
	n := strconv.Itoa(number)
	return text.Name{JA: name.In(text.JA) + n, EN: name.In(text.EN) + " " + n}
}

// unnumbered undoes numbered.
func unnumbered(name text.Name, number int) text.Name {
	if number == 0 {
		return name
	}
	n := strconv.Itoa(number)
	return text.Name{JA: strings.TrimSuffix(name.JA, n), EN: strings.TrimSuffix(name.EN, " "+n)}
}

var (
	msgJoined         = text.New("**{1}**が参加しました（{2}）。", "**{1}** joins ({2}).")
	whyAlreadyIn      = text.New("{1}はすでにこの戦闘に参加しています。別のキャラクターを選んでください。", "{1} is in this battle already. Pick another character.")
	whyTooManyPCs     = text.New("PCは{1}人までです。GMに誰かを外してもらってください。", "A battle holds {1} PCs at most. Ask the GM to remove one.")
	whyTooHurtToJoin  = text.New("{1}はHPが0のままなので参加できません。GMに `/rest sleep` を頼むか、`/gm add player:` で招いてもらってください。招かれれば、戦闘不能のまま参加して回復を受けられます。", "{1} is still at 0 HP and cannot join. Ask the GM for `/rest sleep`, or for an invitation with `/gm add player:`, which lets you join while down and be healed.")
	whyTooSickToJoin  = text.New("{1}はHPが0のままなので参加できません。毒のため、睡眠でも回復しません。GMに `/gm add player:` で招いてもらえば、戦闘不能のまま参加して、毒の治療と回復を受けられます。", "{1} is still at 0 HP and cannot join, and under poison sleep will not heal. Ask the GM for an invitation with `/gm add player:`, which lets you join while down, to be cured and then healed.")
	msgJoinsDown      = text.New("{1}は戦闘不能です。HPが回復したら、`/entry` で戦列を選べます。", "{1} is down, and can pick a line with `/entry` once healed.")
	msgCureFirst      = text.New("先に毒を治してください。消耗品やスキルのほか、GMの `/gm set` でも治せます。", "Cure the poison first: with an item, a skill or the GM’s `/gm set`.")
	whyNoSuchEnemy    = text.New("「{1}」というエネミーはいません。候補から選んでください。", "There is no enemy “{1}”. Pick one of the suggestions.")
	whyTooManyEnemies = text.New("エネミーは{1}体までで、あと{2}体追加できます。倒れたエネミーを取り除くと空きができます。", "A battle holds {1} enemies, so there is room for {2} more. Remove fallen ones to make room.")
	whyNoRoom         = text.New("エネミーはすでに上限の{1}体です。`/gm remove` で倒れたエネミーを取り除くと追加できます。", "The battle has its limit of {1} enemies. Make room by removing fallen ones with `/gm remove`.")
	msgReinforced     = text.New("🛠️ GM：増援！ {2}に**{1}**が現れました。", "🛠️ GM: reinforcements in {2}: **{1}**.")
	msgCalled         = text.New("増援！ {2}に**{1}**が現れました。", "Reinforcements in {2}: **{1}**.")
	msgRemoved        = text.New("🛠️ GM：{1}を戦場から取り除きました。", "🛠️ GM: {1} is taken off the field.")
)
