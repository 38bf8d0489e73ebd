"""Every limit that a server holds its guests to. docs/hosting.md lists them."""

CONNECTIONS = 100
CONNECTIONS_AN_ADDRESS = 10  # loopback is exempt, since a tunnel brings everyone from there
LOGIN_SECONDS = 60
OPENING_BYTES = 64_000  # from a connection, before its terminal opens
KEY_FILE_BYTES = 1_000_000
WRONG_A_CONNECTION = 3  # wrong passwords, and as many rejoin codes
WRONG_AN_ADDRESS = 10
WRONG_REMEMBERED_SECONDS = 600
WINDOW = 300, 100
UNREAD_BYTES = 256_000  # of output that a guest has not read
UNREAD_SECONDS = 60
MESSAGE_BYTES = 16_000  # from a guest's process to the hub
BACKLOG_BYTES = 4_000_000  # from the hub to a guest's process

TABLES = 10_000  # awake and resting
TABLES_A_GUEST = 10  # at which a seat is theirs
AWAKE_SECONDS = 60  # a deserted table stays in memory so long, for a quick return
TABLES_AWAKE = 200  # with more than these, the deserted ones rest at once
TIDY_SECONDS = 2  # between two looks for tables that are to rest, or that the host has removed
IDLE_SECONDS = 60  # for a move
ABSENT_SECONDS = 15  # for a move, by a guest who has gone
SEAT_KEPT_SECONDS = 60  # for a guest who has dropped between games
REGATHERING_SECONDS = 600  # for the others, once one is back at a table that has rested
LAG_SECONDS = 0.5  # added to the time for a HIJI call

REMEMBERED_GUESTS = 1_000  # with a key but no rating or past game, and as many with no key
PREFERENCE_BYTES = 4_000  # of one setting
PAST_GAMES_A_GUEST = 20
PAST_GAME_BYTES = 2_000_000  # a longer record is not kept, though its result counts
ALL_PAST_GAMES_BYTES = 200_000_000  # of all the past games, compressed
UNWRITTEN = 1_000  # guests whose settings wait for a failing disk
STANDINGS_LISTED = 20
NIGHT_GAP_SECONDS = 6 * 60 * 60  # so long with no result ends "tonight"

CHAT_LENGTH = 200
CHAT_LINES = 5  # from one guest, within `CHAT_SECONDS`
CHAT_SECONDS = 10
