master: you@example.org
imap: {url: "imaps://imap.example.org/Jeu", user: jeu, token_command: "echo token"}
smtp: {url: "smtp://127.0.0.1:2525", user: jeu, password_file: password.txt, tls: false}
schedule: {days: [monday, thursday], hour: "20:00", zone: Europe/Paris, remind: 24, early: true}
web: {url: "https://games.example.org/play"}
