# The game master's settings. With none, orders come from files in orders/ and mail goes to
# outbox/. After a change, `stellaire mail-test DIR` says what is wrong.

#address: game@example.org          # where players mail their orders
#master: you@example.org            # gets a digest after each turn, and any alert
#public_address: game@example.org   # shown by `stellaire site`, for visitors to take a free seat

# Mail comes in by IMAP, or from a Maildir, or through `stellaire receive`.
#imap:
#  url: imaps://imap.example.org
#  password_file: password.txt      # or password_command, or token_command for OAuth2
#maildir: ~/Maildir

# Mail goes out by SMTP, or through a sendmail command.
#smtp:
#  url: smtps://smtp.example.org
#  password_file: password.txt
#sendmail: /usr/sbin/sendmail

# When `stellaire cron` runs turns.
#schedule:
#  days: [monday, thursday]         # or: daily
#  hour: "20:00"
#  zone: Europe/Paris
#  remind: 24                       # hours before the deadline; 0 for no reminder
#  grace: 0                         # hours that a turn waits past its deadline for missing orders
#  holidays: [2030-12-25, 2031-07-10 to 2031-08-20]   # no turn falls due on these days
#  early: false                     # true runs the turn as soon as everyone has sent orders

# Where players reach `stellaire serve`. Their mail then carries a private link to their page.
#web:
#  url: https://games.example.org
