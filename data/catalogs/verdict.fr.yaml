accepted: "ok"
refused: "REFUSÉ"
