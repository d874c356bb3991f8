subject_undone: "Le tour {0} est rétabli"
undone: "Le maître de jeu a annulé son retour en arrière : la partie est de nouveau à la fin du tour {0}, et le rapport ci-dessous fait foi."
orders_carried: "Les ordres que vous avez envoyés pour le tour {0} depuis le retour en arrière ne nommaient aucun tour : ils sont désormais enregistrés pour le tour {1}. S'ils ne conviennent pas, envoyez-en d'autres."
orders_dropped: "Les ordres que vous avez envoyés pour le tour {0} depuis le retour en arrière ne seront PAS exécutés, car ce tour reste tel qu'il a été joué. Le prochain tour est le {1}."
