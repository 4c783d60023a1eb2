package discord

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// Discord's limits, beyond those in package chat.
const (
	maxContent     = 2000
	maxAlt         = 1024
	maxButtonLabel = 80
	maxLine        = 100 // of a description, a choice or a menu item
	maxMenuHint    = 150
	maxFormLabel   = 45
	maxFiles       = 10
	maxPings       = 100
)

// maxParts is how many messages a long text may become before it is attached instead.
const maxParts = 4

const (
	boardFile   = "board.png"
	pictureFile = "picture.png"
)

// A post is one Discord message. Every list is sent even when empty, so that an edit replaces
// the whole message. discordgo's own types can do neither that nor alt text.
type post struct {
	Content     string                 `json:"content"`
	Embeds      []embed                `json:"embeds"`
	Components  []row                  `json:"components"`
	Attachments []attachment           `json:"attachments"`
	Mentions    mentions               `json:"allowed_mentions"`
	Flags       discordgo.MessageFlags `json:"flags,omitempty"`
	// Nonce lets Discord drop a repeat of a channel post.
	Nonce        string `json:"nonce,omitempty"`
	EnforceNonce bool   `json:"enforce_nonce,omitempty"`

	files []file
}

type embed struct {
	Image       embedImage `json:"image,omitzero"`
	Thumbnail   embedImage `json:"thumbnail,omitzero"`
	Description string     `json:"description,omitempty"`
}

type embedImage struct {
	URL string `json:"url"`
	Alt string `json:"description,omitempty"`
}

// wordsOf returns the text of a message, which a board has in the embed under its picture.
func wordsOf(content string, embeds []embed) string {
	if len(embeds) > 1 {
		return embeds[1].Description
	}
	return content
}

type attachment struct {
	ID       string `json:"id"`
	Filename string `json:"filename"`
	Alt      string `json:"description,omitempty"`
}

type mentions struct {
	Parse [0]string     `json:"parse"`
	Users []chat.UserID `json:"users,omitempty"`
}

type file struct {
	name, contentType string
	data              []byte
}

func newPost(content string, private bool) post {
	p := post{Content: content, Embeds: []embed{}, Components: []row{}, Attachments: []attachment{}}
	if private {
		p.Flags = discordgo.MessageFlagsEphemeral
	}
	return p
}

func (p *post) private() bool { return p.Flags&discordgo.MessageFlagsEphemeral != 0 }

func (p *post) attach(f file, alt string) {
	if len(p.files) < maxFiles {
		p.Attachments = append(p.Attachments, attachment{ID: strconv.Itoa(len(p.files)), Filename: f.name, Alt: alt})
		p.files = append(p.files, f)
	}
}

// A draft is a message whose picture has been drawn, if it is to be shown.
type draft struct {
	chat.Message
	png []byte
	// missing is what the bot may not do where the message is going.
	missing permissions
	// bare is set once Discord has refused the message's files.
	bare bool
	// mentions may be nil.
	mentions *strings.Replacer
}

// markdown words t, with each command that it names made tappable.
func (d draft) markdown(t text.Text) string {
	words := text.Markdown(t, d.Lang)
	if d.mentions == nil {
		return words
	}
	return d.mentions.Replace(words)
}

var (
	saysAttached = text.New("（長いため、全文は添付ファイルにあります）", "(The whole text is in the attached file.)")
	saysCut      = text.New("（長いため、途中を省略しました）", "(Part of this long text is left out.)")
)

// posts returns the draft as Discord messages. The last has the picture, files and controls.
func (d draft) posts() []post {
	// Outside an embed, a portrait would be shown below the text, and large.
	if d.Picture != nil && d.Picture.Beside && (d.png == nil || d.bare || d.missing&embedLinks != 0) {
		d.Picture, d.png = nil, nil
	}
	showsPicture := d.png != nil && !d.bare
	words := text.Lines(d.Body, d.Status, d.notice())
	if d.Picture != nil && !showsPicture {
		words = text.Lines(d.Body, d.Picture.Alt, d.Status, d.notice())
	}
	files := d.Files
	parts := split(d.markdown(words), maxContent)
	if len(parts) > maxParts {
		var note text.Text = saysCut
		head := maxParts - 1
		if !d.bare && d.missing&attachFiles == 0 {
			note, head = saysAttached, 1
			files = append([]chat.File{{Name: "message.txt", Data: []byte(text.Plain(words, d.Lang))}}, files...)
		}
		parts = append(parts[:head], split(d.markdown(text.Lines(note, d.Status, d.notice())), maxContent)[0])
	}

	posts := make([]post, len(parts))
	for i, part := range parts {
		posts[i] = newPost(part, d.Private)
		pings := slices.Compact(slices.Sorted(slices.Values(d.Pings)))
		pings = slices.DeleteFunc(pings, func(id chat.UserID) bool { return !strings.Contains(part, "<@"+string(id)+">") })
		posts[i].Mentions.Users = pings[:min(len(pings), maxPings)]
	}
	last := &posts[len(posts)-1]
	last.Components = controls(d.Rows, d.Lang)
	if showsPicture {
		d.addPicture(last)
	}
	for _, f := range files {
		if !d.bare {
			last.attach(file{name: f.Name, data: f.Data}, "")
		}
	}
	if last.Content == "" && len(last.files) == 0 {
		last.Content = "…" // Discord refuses an empty message
	}
	return posts
}

func (d draft) addPicture(p *post) {
	name := pictureFile
	if d.Board {
		name = boardFile
	}
	shown := embedImage{"attachment://" + name, text.Clip(text.Plain(d.Picture.Alt, d.Lang), maxAlt)}
	p.attach(file{name, "image/png", d.png}, shown.Alt)
	if d.Picture.Beside {
		p.Embeds, p.Content = []embed{{Thumbnail: shown, Description: p.Content}}, ""
	} else if d.missing&embedLinks == 0 {
		p.Embeds = []embed{{Image: shown}}
		if d.Board && p.Content != "" {
			p.putWordsBelow()
		}
	}
}

// putWordsBelow moves the text from above the picture to an embed below it, next to the buttons.
// The mentions stay behind as well, since an embed notifies nobody.
func (p *post) putWordsBelow() {
	p.Embeds = append(p.Embeds, embed{Description: p.Content})
	pings := make([]string, len(p.Mentions.Users))
	for i, id := range p.Mentions.Users {
		pings[i] = "<@" + string(id) + ">"
	}
	p.Content = strings.Join(pings, " ")
}

// notice names the missing permissions on each board, and on any message that lost by them.
func (d draft) notice() text.Text {
	if d.Board || d.bare || (d.Picture != nil && d.png == nil) {
		return d.missing.notice()
	}
	return nil
}

// label returns t as one line of plain text within limit, or fallback if it is blank.
func label(t text.Text, lang text.Lang, limit int, fallback string) string {
	line := strings.TrimSpace(strings.ReplaceAll(text.Plain(t, lang), "\n", " "))
	return text.Clip(cmp.Or(line, fallback), limit)
}

// split cuts markdown into one or more parts within limit: between lines where it can, else
// between words, and never between a backslash and what it escapes.
func split(s string, limit int) []string {
	var parts []string
	for {
		s = strings.Trim(s, "\n")
		head := s[:fitting(s, limit)]
		if head == s {
			return append(parts, s)
		}
		if at := strings.LastIndexByte(head, '\n'); at > 0 {
			head = head[:at]
		} else if at := strings.LastIndexAny(head, " ,"); at > len(head)/2 {
			head = head[:at+1]
		} else if slashes := len(head) - len(strings.TrimRight(head, `\`)); slashes%2 == 1 {
			head = head[:len(head)-1]
		}
		if strings.TrimSpace(head) != "" {
			parts = append(parts, head)
		}
		s = s[len(head):]
	}
}

// fitting returns how many bytes of s have a text.Length within limit.
func fitting(s string, limit int) int {
	for i, r := range s {
		if limit -= text.Length(string(r)); limit < 0 {
			return i
		}
	}
	return len(s)
}
