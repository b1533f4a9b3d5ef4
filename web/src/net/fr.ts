export const fr = {
  "needsServer.how":
    "Ici, le jeu tient sur un seul appareil. Pour en relier plusieurs, lancez le programme gratuit NOMENY sur un ordinateur : les téléphones du même Wi-Fi le rejoignent par un QR code.",
  "needsServer.download": "Obtenir le programme",
  "needsServer.ask": "Demandez ce programme à la personne qui a publié ce site.",
  "needsServer.named":
    "Ici, le jeu tient sur un seul appareil. Pour en relier plusieurs, il faut un serveur : en voici un.",
  "needsServer.go": "Continuer sur {host}",
  "error.damaged_copy":
    "Les parties et les jeux de fiches de ce fichier sont illisibles : il est abîmé, ou vient d’une version plus récente.",
  "error.device_storage":
    "Ce navigateur n’a plus de place, ou refuse d’enregistrer. Libérez de l’espace, puis réessayez.",
};
