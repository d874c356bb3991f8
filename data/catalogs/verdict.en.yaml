accepted: "ok"
refused: "REFUSED"
