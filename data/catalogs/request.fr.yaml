help: "AIDE"
rules: "RÈGLES"
join: "INSCRIPTION"
confirm: "CONFIRMER"
password: "MOT DE PASSE"
report: "RAPPORT"
full: "COMPLET"
odds: "CHANCES"
address: "ADRESSE"
absence: "ABSENCE"
substitute: "REMPLAÇANT"
resign: "DÉMISSION"
html: "HTML"
language: "LANGUE"
now: "MAINTENANT"
"yes": "OUI"
"no": "NON"
help_join: "Il reste des places dans cette partie du jeu {0}. Pour en prendre une, envoyez un message dont la première ligne est INSCRIPTION suivi du nom de votre choix, par exemple « INSCRIPTION Ligue de Véga »."
help_orders: "Les ordres forment un bloc : une ligne « DOMAINE identifiant mot_de_passe », un ordre par ligne, puis une ligne « FIN ». Mettez-le dans le message ou dans un fichier .txt ; un bloc tout prêt accompagne chaque rapport. Le dernier bloc envoyé remplace les autres. Avec une ligne « TOUR 7 », il est gardé pour ce tour-là."
help_alone: "Ces demandes peuvent être la première ligne d'un message envoyé de votre adresse inscrite, ou une ligne d'un bloc :"
help_alone_list: "AIDE : ce texte.\n\
  RÈGLES : le manuel du joueur.\n\
  MOT DE PASSE : votre identifiant, votre mot de passe et un bloc tout prêt.\n\
  ÉTAT : l'échéance, et les ordres enregistrés pour vous.\n\
  PARTIES : les parties de cette adresse, et leurs places libres.\n\
  RAPPORT 3 : le rapport du tour 3 ; sans numéro, le dernier. RAPPORT 3 COMPLET ne résume rien.\n\
  CHANCES et deux forces : l'issue probable d'un combat, si le jeu s'y prête (voir les règles)."
help_inside: "Celles-ci exigent votre mot de passe et se placent donc dans un bloc. Un bloc qui ne contient que des demandes ne touche pas à vos ordres."
help_inside_list: "MESSAGE identifiant MAINTENANT, puis votre texte, puis une ligne FIN_MESSAGE : une lettre à un joueur que vous connaissez, transmise aussitôt. Aucun ne voit l'adresse de l'autre.\n\
  ABSENCE 3 : l'ordinateur gère vos affaires pendant 3 tours ; 0 y met fin.\n\
  REMPLAÇANT ami@example.org 3 : il joue pour vous pendant 3 tours ; REMPLAÇANT NON y met fin.\n\
  ADRESSE nouvelle@example.org : votre courrier y sera envoyé après confirmation.\n\
  HTML NON, ou OUI : recevoir ou non le rapport aussi sous forme de page web.\n\
  LANGUE fr : la langue de votre courrier et de vos rapports.\n\
  DÉMISSION : vous quittez la partie, après confirmation."
rules_attached: "Les règles du jeu {0} sont jointes."
needs_password: "La demande {0} exige votre mot de passe : placez-la entre les lignes DOMAINE et FIN d'un bloc."
not_for_substitute: "La demande {0} est réservée au joueur : un remplaçant ne peut pas la faire."
too_many: "Seules les {0} premières demandes d'un message sont traitées."
bad_number: "La demande {0} doit se terminer par un nombre de {1} à {2}."
bad_address: "« {0} » n'est pas une adresse utilisable."
bad_language: "Cette partie se joue dans les langues suivantes : {0}."
bad_code: "Ce code est erroné, a expiré, ou a été envoyé à une autre adresse que celle d'où vous écrivez."
bad_odds: "Demande CHANCES : {0}"
no_odds: "Ce jeu ne calcule pas les chances d'un combat."
yes_or_no: "La demande HTML attend OUI ou NON."
html_on: "Vos rapports vous parviendront aussi sous forme de page web."
html_off: "Vos rapports vous parviendront en texte seulement."
language_set: "Votre courrier et vos rapports seront en français."
away: "Votre absence est notée jusqu'au tour {0} inclus. À chaque tour sans ordres de votre part, l'ordinateur gérera vos affaires, et l'on ne vous attendra pas."
back: "Votre absence a pris fin."
letter_sent: "Votre lettre à « {0} » est partie. (Un domaine joué par l'ordinateur ne lit pas son courrier.)"
letter_unknown: "Votre lettre n'a pas été envoyée : vous ne connaissez personne dont l'identifiant soit {0}."
letter_foot: "Cette lettre vient de « {0} ». Une simple réponse ne lui parviendra pas : dans un bloc d'ordres, écrivez « MESSAGE {1} MAINTENANT », puis votre texte, puis « FIN_MESSAGE »."
name_too_long: "Le nom choisi dépasse {0} caractères. Merci d'en envoyer un plus court."
address_taken: "Cette adresse a déjà une place dans cette partie et ne peut pas en avoir une autre."
ask_address: "Le joueur de « {0} » souhaite recevoir le courrier de la partie à cette adresse."
ask_substitute: "Le joueur de « {0} » vous demande de le remplacer jusqu'au tour {1} inclus."
ask_resign: "Vous avez demandé à quitter définitivement la partie. L'ordinateur prendrait la tête de « {0} »."
unconfirmed: "Rien n'est encore confirmé : votre message ne commençait pas par le code."
confirm_again: "Pour confirmer, répondez avec « CONFIRMER {0} » en première ligne."
confirm_how: "Pour confirmer, répondez depuis cette adresse sous {1} {1|jour|jours}, avec ces deux mots en première ligne :\n\
  \n\
      « CONFIRMER {0} »\n\
  \n\
  Sinon, ignorez simplement ce message."
code_sent: "Un code a été envoyé à {0}. Rien ne change tant qu'il n'a pas été confirmé depuis cette adresse."
address_set: "Le courrier de la partie arrive désormais à cette adresse. Votre mot de passe ne change pas."
substitute_set: "Votre remplaçant {0} a accepté et peut jouer jusqu'au tour {1} inclus. Vous recevrez une copie de chaque accusé de réception."
no_substitute: "Vous n'avez plus de remplaçant. Les ordres qu'il aurait envoyés restent valables tant que vous ne les remplacez pas."
resigned: "Vous avez quitté la partie ; l'ordinateur dirige désormais « {0} ». Merci d'avoir joué."
ask_orders: "Un bloc portant votre mot de passe est arrivé de <{0}>. Beaucoup de mots de passe erronés ayant été essayés aujourd'hui pour votre domaine, il ne comptera que si vous le confirmez ; faites-le avant l'échéance. Si vous ne l'avez pas envoyé, demandez un nouveau mot de passe au maître de jeu."
letter_not_sent: "Votre lettre à {0} n'a pas été envoyée."
ask_join: "Vous avez demandé une place dans « {1} », une partie du jeu {0}."
game_full: "Désolé, cette partie n'a plus de place, et sa liste d'attente est pleine."
