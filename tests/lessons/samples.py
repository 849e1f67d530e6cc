"""A lesson file of our own, with each kind of board that a teacher's has."""

import re

STAYMAN = "N:KJ74.Q853.K63.Q8 85.JT9.QT92.KT74 AQT2.A42.A87.J53 963.K76.J54.A962"
LEADS = "N:KQ4.642.A3.QT874 T972.T5.QJT95.92 AJ3.A83.K74.AJ65 865.KQJ97.862.K3"

BIDDING = rf"""[Board "1"]
[Dealer "S"]
[Vulnerable "None"]
[Student "N"]
[Deal "{STAYMAN}"]
[Auction "S"]
1NT pass 2C pass 2S =1= pass 4S pass pass pass
[Note "1:Alert. Four spades"]
{{Partner opens 1NT. Decide what you would say, then click on BID above. [BID 2\C]

Ask for a major with 2\C. Partner shows \Ss. And now? [BID 4\S]

You have a fit, so bid the game. [show NESW] East's \DQ does no harm.}}
"""
LEAD = rf"""[Board "2"]
[Dealer "S"]
[Vulnerable "None"]
[Deal "{LEADS}"]
[Declarer "S"]
[Contract "3NT"]
[Auction "S"]
1NT 3NT pass pass pass pass
[Student "W"]
{{[show W] It is your lead. When you have made your choice click NEXT. [NEXT]

Not a club, surely? Try again. [choose-card any:HK,HQ] [NEXT]

[show NESW] [PLAY W:D8] The \HK sets up four tricks, and East's \ST is idle.}}
[Play "W"]HK
"""
PLAY = f"""[Board "5"]
[Dealer "E"]
[Vulnerable "NS"]
[Deal "{STAYMAN}"]
[Declarer "S"]
[Contract "4SX"]
[Play "W"]
S3 S4
{{Draw trumps, and lead towards the <b>queen</b>.}}
"""
PLAIN = f'[Board "7"]\n[Dealer "S"]\n[Vulnerable "All"]\n[Deal "{LEADS}"]\n'
LESSON = "\n".join((BIDDING, LEAD, PLAY, PLAIN))


def authors_answers(text):
    """Each board's answers, read from the marks apart from the server's reader."""
    for board in re.split(r'\[Board "', text)[1:]:
        marks = re.findall(r"\[(?:BID|choose-card) (?:any:)?([^],]+)", board)
        yield [mark.replace("\\", "").replace("pass", "P") for mark in marks], board
