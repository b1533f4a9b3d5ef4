export const fr = {
  title: "Sauvegarde",
  why: "Il n’y a pas de compte : tout est gardé par ce navigateur, qui peut l’effacer. Safari le fait après sept jours sans visite.",
  "holds.server":
    "Un seul fichier contient votre série, votre album, vos réglages, et les liens privés de vos parties et de vos listes de mots. Gardez-le pour vous.",
  "holds.site":
    "Un seul fichier contient votre série, votre album, vos réglages, vos parties, vos listes de mots et leurs photos.",
  offer: "Un navigateur peut tout oublier. Un fichier met à l’abri ce que vous avez fait ici.",
  save: "Enregistrer une sauvegarde",
  "save.title": "Mettre à l’abri",
  "save.done": "La sauvegarde est dans vos téléchargements.",
  "save.last": "Dernière sauvegarde : {date}.",
  restore: "Ouvrir une sauvegarde",
  "restore.title": "Tout retrouver",
  "restore.text":
    "Sur un nouveau téléphone, ou après un effacement. Le contenu du fichier s’ajoute à ce qui est déjà là.",
  "restore.busy": "Lecture du fichier…",
  "restore.whole": "C’est fait : tout est revenu.",
  "restore.versions":
    "{count|Un jeu de fiches existait|Des jeux de fiches existaient} en deux versions. La plus récente garde son titre ; l’autre est aussi dans « Vos mots » : {titles}.",
  otherVersion: "autre version",
  quoted: "« {title} »",
  "restore.partly":
    "Votre série, votre album et vos réglages sont revenus. Les parties et les listes de mots de ce fichier ne s’ouvrent que sur le site d’où il vient.",
  "error.not_saved_file":
    "Ce fichier n’est pas une sauvegarde de NOMENY. Cherchez-en un nommé comme « nomeny-2030-01-31.json ».",
  "error.saved_damaged": "Cette sauvegarde est abîmée ou incomplète. Rien n’a été changé.",
  "error.saved_newer":
    "Cette sauvegarde vient d’une version plus récente de NOMENY. Rien n’a été changé.",
  "error.saved_too_large": "Ce fichier dépasse 200 Mo : c’est trop pour une sauvegarde.",
  "error.saved_no_room":
    "Ce navigateur refuse de tout enregistrer : il manque de place, ou bloque le stockage. Gardez bien le fichier.",
};
