export const en = {
  title: "Backup",
  why: "There are no accounts: everything is kept by this browser, which may erase it. Safari does so after seven days without a visit.",
  "holds.server":
    "One file holds your streak, your album, your settings, and the private links to your games and word lists. Keep it to yourself.",
  "holds.site":
    "One file holds your streak, your album, your settings, your games, your word lists and their photos.",
  offer: "A browser can forget everything. One file keeps safe what you have done here.",
  save: "Save a backup",
  "save.title": "Keep it safe",
  "save.done": "The backup is in your downloads.",
  "save.last": "Last backup: {date}.",
  restore: "Open a backup",
  "restore.title": "Bring it back",
  "restore.text":
    "On a new phone, or after the browser was cleared. What the file holds is added to what is already here.",
  "restore.busy": "Reading the file…",
  "restore.whole": "Done: everything is back.",
  "restore.versions":
    "{count|A deck|Some decks} had two versions. The later keeps its title, and the other is in “Your words” too: {titles}.",
  otherVersion: "other version",
  quoted: "“{title}”",
  "restore.partly":
    "Your streak, album and settings are back. This file’s games and word lists open only on the site that it came from.",
  "error.not_saved_file":
    "This file is not a NOMENY backup. Look for one named like “nomeny-2030-01-31.json”.",
  "error.saved_damaged": "This backup is damaged or cut short. Nothing was changed.",
  "error.saved_newer": "This backup comes from a newer version of NOMENY. Nothing was changed.",
  "error.saved_too_large": "This file is over 200 MB, which is too large for a backup.",
  "error.saved_no_room":
    "This browser would not store it all: it is short of room, or blocks storage. Hold on to the file.",
};
