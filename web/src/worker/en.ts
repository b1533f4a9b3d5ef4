export const en = {
  engine: "State of the game",
  "engine.dismiss": "Close this message",
  "engine.fetching.game": "Loading the game…",
  "engine.starting.game": "Starting the game…",
  "engine.fetching.printing": "Loading the printing tools (about 30 MB, only once)…",
  "engine.starting.printing": "Laying out the pages…",
  "storage.full":
    "This browser can no longer save: it is probably out of space. Free some space on the device to go on.",
  "storage.refused":
    "This browser refuses to save (private browsing?). You can play, but your games and decks will be lost when you leave or reload the page.",
  "error.unsupported_browser":
    "This browser cannot run the game by itself. Update it, or join a game on a NOMENY server, which asks less of it.",
  "error.download_failed":
    "A file that is needed could not be downloaded. Connect to the Internet, then try again.",
  "error.engine_failed": "The game met an error. What was saved is safe: try again.",
  "server.title": "On several devices",
  "server.meanwhile": "With no server, you can already:",
  "server.oneScreen": "Play together on this screen",
  "server.decks": "Send your words as a link",
  "server.print": "Print cards",
};

/** In place of the texts that speak of a server. */
export const rewordedEn = {
  "link.unsaved": "This move could not be saved. It will be played as soon as it can be.",
  "link.lost": "The game was interrupted. Trying again…",
  "error.unreachable":
    "This page could not be downloaded. Connect to the Internet, then try again.",
  "error.store_unavailable":
    "This browser cannot save just now. Free some space on the device, then try again.",
  "error.no_such_table": "This game is not on this device: each browser keeps its own.",
  "error.no_such_deck":
    "This deck was deleted, or was never on this device. Opening it takes the link that holds its words.",
  "forget.label": "Delete “{title}” from this device",
  "delete.warning":
    "It will be erased from this device. Links already sent hold the words, so they will go on working, as will printed cards.",
  deleted: "This deck was deleted in another tab.",
  "error.malformed": "The game did not understand. Reload the page.",
  "error.print_failed": "These pages could not be prepared. Try with fewer cards.",
  "error.no_such_paper": "This QR code is incomplete, or comes from another site.",
  "problem.no_glyph": "none of the game’s fonts has the character {detail}.",
};
