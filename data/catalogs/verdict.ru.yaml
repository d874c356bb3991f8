accepted: "принят"
refused: "ОТКАЗ"
