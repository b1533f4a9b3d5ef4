export const en = {
  "needsServer.how":
    "Here the game stays on one device. To link several, run the free NOMENY program on a computer: phones on the same Wi-Fi join it by a QR code.",
  "needsServer.download": "Get the program",
  "needsServer.ask": "Ask whoever published this site for that program.",
  "needsServer.named":
    "Here the game stays on one device. Linking several takes a server: here is one.",
  "needsServer.go": "Continue on {host}",
  "error.damaged_copy":
    "The games and decks in this file cannot be read: it is damaged, or comes from a newer version.",
  "error.device_storage":
    "This browser is out of space, or refuses to store anything. Free some space, then try again.",
};
