# Settings for `bot serve`. Copy this file to config.yaml in the folder where the bot runs, or
# name it with --config or BOT_CONFIG. The values shown are the defaults, and only the token is needed.
#
# Every key is also a variable: discord.token is BOT_DISCORD_TOKEN, store.path is BOT_STORE_PATH.
# A flag beats a variable, and a variable beats this file.

discord:
  # From the Bot page of your application (docs/operators/discord-setup.md). Whoever has it is your bot.
  token: ""
  # Another API root, such as a rate-limit proxy. It also names the gateway.
  api_url: https://discord.com/api/v10
  # Discord requires shards from 2,500 servers. Every process must give the same count.
  shard_count: 1
  # The shards that this process runs, as "2" or "0-3". Empty means them all.
  shards: ""

store:
  # The database. One process opens it at a time.
  path: shinpan.db

render:
  # A .ttf, .otf or .ttc file with Japanese glyphs. Empty means one found on the system, or
  # failing that the built-in bitmap font, which "built-in" always picks.
  font: ""

# The language of a channel that has not chosen one: ja or en.
language: ja

# Pack files that every server may use beside the samples. In BOT_PACKS, separate them with commas.
packs: []

# The encoding of those packs, such as shift_jis. Left empty, one that is not Unicode is guessed, and the log says what was taken.
encoding: ""

log:
  # debug, info, warn or error.
  level: info
  # json or text. Logs go to standard error.
  format: json

monitor:
  # An address for /healthz and /metrics, such as 127.0.0.1:9090. Empty means neither is served.
  # They have no password, so keep the address private.
  listen: ""

backup:
  # Empty means the folder "backups" beside the database. Another disk is safer.
  dir: ""
  # Hours between backups, such as 24 or 0.5. 0 turns them off.
  hours: 24
  # How many to keep.
  keep: 7

# Days after which things are deleted; 0 means never. Libraries, and a running battle with its
# undo steps and log, are never deleted.
prune:
  # The undo steps of a finished battle, counted from the table's last change.
  undo_days: 30
  # The log of a finished battle, counted from its last entry.
  log_days: 180
  # A table with no battle running, counted from its last change. It holds the channel's house
  # rules and what a campaign carries over.
  table_days: 730
