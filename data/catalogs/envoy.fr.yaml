alliance: "Allions-nous, nous avons mieux à faire que de nous battre."
conquest: "Vos étoiles nous reviennent. Soumettez-vous ou disparaissez."
war: "La place nous manque, et nous vous faisons la guerre à regret."
