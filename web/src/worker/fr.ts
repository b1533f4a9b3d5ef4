export const fr = {
  engine: "État du jeu",
  "engine.dismiss": "Fermer ce message",
  "engine.fetching.game": "Chargement du jeu…",
  "engine.starting.game": "Le jeu démarre…",
  "engine.fetching.printing": "Chargement de l’impression (environ 30 Mo, une seule fois)…",
  "engine.starting.printing": "Mise en page…",
  "storage.full":
    "Ce navigateur n’arrive plus à enregistrer : il manque sans doute de place. Libérez de l’espace sur l’appareil pour continuer.",
  "storage.refused":
    "Ce navigateur refuse d’enregistrer (navigation privée ?). Vous pouvez jouer, mais vos parties et vos jeux de fiches seront perdus en quittant ou en rechargeant la page.",
  "error.unsupported_browser":
    "Ce navigateur ne peut pas faire tourner le jeu tout seul. Mettez-le à jour, ou rejoignez une partie sur un serveur NOMENY, qui lui en demande moins.",
  "error.download_failed":
    "Un fichier nécessaire n’a pas pu être téléchargé. Connectez-vous à Internet, puis réessayez.",
  "error.engine_failed":
    "Le jeu a rencontré une erreur. Ce qui était enregistré est intact : réessayez.",
  "server.title": "Sur plusieurs appareils",
  "server.meanwhile": "Sans serveur, vous pouvez déjà :",
  "server.oneScreen": "Jouer à plusieurs sur cet écran",
  "server.decks": "Envoyer vos mots par un lien",
  "server.print": "Imprimer des fiches",
};

/** In place of the texts that speak of a server. */
export const rewordedFr = {
  "link.unsaved": "Ce coup n’a pas pu être enregistré. Il sera joué dès que possible.",
  "link.lost": "Le jeu s’est interrompu. Nouvel essai en cours…",
  "error.unreachable":
    "Cette page n’a pas pu être téléchargée. Connectez-vous à Internet, puis réessayez.",
  "error.store_unavailable":
    "Ce navigateur n’arrive pas à enregistrer. Libérez de l’espace sur l’appareil, puis réessayez.",
  "error.no_such_table":
    "Cette partie n’est pas sur cet appareil : chaque navigateur garde les siennes.",
  "error.no_such_deck":
    "Ce jeu a été supprimé, ou n’a jamais été sur cet appareil. Pour l’ouvrir, il faut le lien qui contient ses mots.",
  "forget.label": "Supprimer « {title} » de cet appareil",
  "delete.warning":
    "Il sera effacé de cet appareil. Les liens déjà envoyés contiennent les mots : ils continueront de fonctionner, comme les fiches imprimées.",
  deleted: "Ce jeu a été supprimé dans un autre onglet.",
  "error.malformed": "Le jeu n’a pas compris. Rechargez la page.",
  "error.print_failed": "Ces pages n’ont pas pu être préparées. Essayez avec moins de fiches.",
  "error.no_such_paper": "Ce QR code est incomplet, ou vient d’un autre site.",
  "problem.no_glyph": "aucune police du jeu n’a le caractère {detail}.",
};
