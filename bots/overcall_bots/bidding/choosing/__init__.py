"""What a hand should call: its membership of each row, fitted judgement, and lookahead."""
