BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE bidding_system (
	name VARCHAR NOT NULL, 
	title VARCHAR NOT NULL, 
	text TEXT NOT NULL, 
	CONSTRAINT pk_bidding_system PRIMARY KEY (name)
);
INSERT INTO "bidding_system" VALUES('weak@b69259199cdfed95','Weak notrump','system weak
title Weak notrump
extends sayc

opening
  1NT "Weak" 12-14 hcp, balanced
');
CREATE TABLE bidding_system_owner (
	player_id VARCHAR NOT NULL, 
	system VARCHAR NOT NULL, 
	CONSTRAINT pk_bidding_system_owner PRIMARY KEY (player_id, system), 
	CONSTRAINT fk_bidding_system_owner_player_id FOREIGN KEY(player_id) REFERENCES player (id), 
	CONSTRAINT fk_bidding_system_owner_system FOREIGN KEY(system) REFERENCES bidding_system (name)
);
INSERT INTO "bidding_system_owner" VALUES('c11d5116e0183636','weak@b69259199cdfed95');
CREATE TABLE board (
	id VARCHAR NOT NULL, 
	table_id VARCHAR NOT NULL, 
	first_seq INTEGER NOT NULL, 
	last_seq INTEGER NOT NULL, 
	finished_at FLOAT NOT NULL, 
	shuffled_deal VARCHAR, 
	document TEXT NOT NULL, event_id VARCHAR, 
	CONSTRAINT pk_board PRIMARY KEY (id), 
	CONSTRAINT fk_board_table_id FOREIGN KEY(table_id) REFERENCES game_table (id)
);
INSERT INTO "board" VALUES('ca179f241bc54ea31afc283246c442c0-1-1','aa7ea5e2e86d362aa4c6',1,77,1.79821233107515716549e+09,'N:65432.42.J75.K76 .KJ987.AQT42.QT8 KQJT.QT65.93.A92 A987.A3.K86.J543','{"id":"ca179f241bc54ea31afc283246c442c0-1-1","number":1,"dealer":"N","vulnerable":"none","deal":"N:65432.42.J75.K76 .KJ987.AQT42.QT8 KQJT.QT65.93.A92 A987.A3.K86.J543","players":{"N":{"id":"botn","name":"Bot North","bot":"fast"},"E":{"id":"bote","name":"Bot East","bot":"fast"},"S":{"id":"c11d5116e0183636","name":"Ann","bot":null},"W":{"id":"botw","name":"Bot West","bot":"fast"}},"systems":{"ns":"weak@b69259199cdfed95","ew":"sayc"},"scoring":"imps","calls":[{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null},{"seat":"E","call":"1H","by_bot":true,"meaning":{"explanation":"5+ hearts, with 12-21 HCP, or 10-11 HCP and the rule of 20","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[5,13],"D":[0,6],"C":[0,6]}}},"words":null},{"seat":"S","call":"P","by_bot":false,"meaning":null,"words":null},{"seat":"W","call":"1S","by_bot":true,"meaning":{"explanation":"6+ points, 4+ spades; forcing","alert":false,"shows":{"hcp":[5,37],"lengths":{"S":[4,13],"H":[0,4],"D":[0,9],"C":[0,9]}}},"words":null},{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null},{"seat":"E","call":"2D","by_bot":true,"meaning":{"explanation":"10-18 HCP, 4+ diamonds","alert":false,"shows":{"hcp":[10,18],"lengths":{"S":[0,3],"H":[5,9],"D":[4,6],"C":[0,3]}}},"words":null},{"seat":"S","call":"P","by_bot":false,"meaning":null,"words":null},{"seat":"W","call":"2NT","by_bot":true,"meaning":{"explanation":"11-12 HCP; invitational","alert":false,"shows":{"hcp":[11,12],"lengths":{"S":[4,10],"H":[1,2],"D":[1,5],"C":[1,5]}}},"words":null},{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null},{"seat":"E","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (10-18 HCP)","alert":false,"shows":{"hcp":[10,18],"lengths":{"S":[0,3],"H":[5,9],"D":[4,6],"C":[0,3]}}},"words":null},{"seat":"S","call":"P","by_bot":false,"meaning":null,"words":null}],"cards":["S5","H7","SK","SA","DK","D5","D2","D9","D6","D7","DQ","D3","H8","HQ","HA","H4","H3","H2","HJ","HT","H9","H6","S7","S2","HK","H5","C3","S3","DA","SQ","D8","DJ","D4","SJ","C4","S4","DT","ST","C5","S6","C8","CA","CJ","C6","C9","S8","CK","CT","C7","CQ","C2","S9"],"contract":"2NT","declarer":"W","outcome":{"end":"played","tricks":11,"score_ns":-210},"lock":"f9d50933ae7aed86178c6284e9c2e857182b0b488fbf1af100fd4cc9884e4eed","finished_at":1798212331.0751572}',NULL);
INSERT INTO "board" VALUES('9ac87f6bdc7b380e0e85dc99d873eb6c-1-1','22b6f549ac66d55c6b3f',73,73,1.79821233512296533587e+09,'N:J87.T52.7.AKT954 A6.AKQJ874.J52.8 QT932.93.986.J63 K54.6.AKQT43.Q72','{"id":"9ac87f6bdc7b380e0e85dc99d873eb6c-1-1","number":1,"dealer":"N","vulnerable":"none","deal":"N:J87.T52.7.AKT954 A6.AKQJ874.J52.8 QT932.93.986.J63 K54.6.AKQT43.Q72","players":{"N":{"id":"bot1a","name":"Bot 1a","bot":"fast"},"E":{"id":"bot3a","name":"Bot 3a","bot":"fast"},"S":{"id":"c11d5116e0183636","name":"Ann","bot":null},"W":{"id":"bot3b","name":"Bot 3b","bot":"fast"}},"systems":{"ns":"sayc","ew":"sayc"},"scoring":"matchpoints","calls":[{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null},{"seat":"E","call":"1H","by_bot":true,"meaning":{"explanation":"5+ hearts, with 12-21 HCP, or 10-11 HCP and the rule of 20","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[5,13],"D":[0,6],"C":[0,6]}}},"words":null},{"seat":"S","call":"P","by_bot":false,"meaning":null,"words":null},{"seat":"W","call":"2D","by_bot":true,"meaning":{"explanation":"11+ points, 4+ diamonds; forcing","alert":false,"shows":{"hcp":[9,37],"lengths":{"S":[0,6],"H":[0,4],"D":[4,13],"C":[0,6]}}},"words":null},{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null},{"seat":"E","call":"3H","by_bot":true,"meaning":{"explanation":"17+ points, 6+ hearts; game forcing","alert":false,"shows":{"hcp":[15,21],"lengths":{"S":[0,3],"H":[6,11],"D":[0,6],"C":[0,6]}}},"words":null},{"seat":"S","call":"P","by_bot":false,"meaning":null,"words":null},{"seat":"W","call":"3NT","by_bot":true,"meaning":{"explanation":"To play","alert":false,"shows":{"hcp":[9,37],"lengths":{"S":[0,6],"H":[0,4],"D":[4,13],"C":[0,6]}}},"words":null},{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null},{"seat":"E","call":"4H","by_bot":true,"meaning":{"explanation":"To play: 17+ points, 6+ hearts","alert":false,"shows":{"hcp":[15,21],"lengths":{"S":[0,3],"H":[6,11],"D":[0,6],"C":[0,6]}}},"words":null},{"seat":"S","call":"P","by_bot":false,"meaning":null,"words":null},{"seat":"W","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (9+ HCP)","alert":false,"shows":{"hcp":[9,37],"lengths":{"S":[0,6],"H":[0,4],"D":[4,13],"C":[0,6]}}},"words":null},{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null}],"cards":["SQ","S4","S8","SA","HJ","H9","H6","H2","HQ","H3","D3","H5","HK","ST","C2","HT","S6","S9","SK","S7","DQ","D7","D2","D9","DK","C9","D5","D8","DA","C4","DJ","D6","D4","C5","C8","S3","DT","CT","H4","S2","H7","CJ","S5","SJ","H8","C6","C7","CK","HA","C3","CQ","CA"],"contract":"4H","declarer":"E","outcome":{"end":"played","tricks":13,"score_ns":-510},"lock":"91ec85100f0ea1fdb17d31b369404907aadd644bb3b08c14da97f86d35a636a8","finished_at":1798212335.1229653}','da788541bfb52694283c');
INSERT INTO "board" VALUES('9ac87f6bdc7b380e0e85dc99d873eb6c-1-2','8f6e9d12f1f617b9bdb0',72,72,1.79821233536946511275e+09,NULL,'{"id":"9ac87f6bdc7b380e0e85dc99d873eb6c-1-2","number":1,"dealer":"N","vulnerable":"none","deal":"N:J87.T52.7.AKT954 A6.AKQJ874.J52.8 QT932.93.986.J63 K54.6.AKQT43.Q72","players":{"N":{"id":"bot2a","name":"Bot 2a","bot":"fast"},"E":{"id":"bot4a","name":"Bot 4a","bot":"fast"},"S":{"id":"bot2b","name":"Bot 2b","bot":"fast"},"W":{"id":"bot4b","name":"Bot 4b","bot":"fast"}},"systems":{"ns":"sayc","ew":"sayc"},"scoring":"matchpoints","calls":[{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null},{"seat":"E","call":"1H","by_bot":true,"meaning":{"explanation":"5+ hearts, with 12-21 HCP, or 10-11 HCP and the rule of 20","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[5,13],"D":[0,6],"C":[0,6]}}},"words":null},{"seat":"S","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-17 HCP)","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,11],"H":[0,13],"D":[0,12],"C":[0,12]}}},"words":null},{"seat":"W","call":"2D","by_bot":true,"meaning":{"explanation":"11+ points, 4+ diamonds; forcing","alert":false,"shows":{"hcp":[9,37],"lengths":{"S":[0,6],"H":[0,4],"D":[4,13],"C":[0,6]}}},"words":null},{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null},{"seat":"E","call":"3H","by_bot":true,"meaning":{"explanation":"17+ points, 6+ hearts; game forcing","alert":false,"shows":{"hcp":[15,21],"lengths":{"S":[0,3],"H":[6,11],"D":[0,6],"C":[0,6]}}},"words":null},{"seat":"S","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-17 HCP)","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,11],"H":[0,13],"D":[0,12],"C":[0,12]}}},"words":null},{"seat":"W","call":"3NT","by_bot":true,"meaning":{"explanation":"To play","alert":false,"shows":{"hcp":[9,37],"lengths":{"S":[0,6],"H":[0,4],"D":[4,13],"C":[0,6]}}},"words":null},{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null},{"seat":"E","call":"4H","by_bot":true,"meaning":{"explanation":"To play: 17+ points, 6+ hearts","alert":false,"shows":{"hcp":[15,21],"lengths":{"S":[0,3],"H":[6,11],"D":[0,6],"C":[0,6]}}},"words":null},{"seat":"S","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-17 HCP)","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,11],"H":[0,13],"D":[0,12],"C":[0,12]}}},"words":null},{"seat":"W","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (9+ HCP)","alert":false,"shows":{"hcp":[9,37],"lengths":{"S":[0,6],"H":[0,4],"D":[4,13],"C":[0,6]}}},"words":null},{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null}],"cards":["ST","S4","S8","SA","HJ","H3","H6","H2","HQ","H9","D3","H5","HK","S2","C2","HT","S6","S3","SK","S7","DQ","D7","D2","D6","DK","C9","D5","D8","DA","C4","DJ","D9","D4","C5","C8","C3","DT","CT","H4","S9","H7","C6","C7","SJ","H8","CJ","S5","CK","HA","SQ","CQ","CA"],"contract":"4H","declarer":"E","outcome":{"end":"played","tricks":13,"score_ns":-510},"lock":"91ec85100f0ea1fdb17d31b369404907aadd644bb3b08c14da97f86d35a636a8","finished_at":1798212335.369465}','da788541bfb52694283c');
CREATE TABLE board_player (
	player_id VARCHAR NOT NULL, 
	finished_at FLOAT NOT NULL, 
	board_id VARCHAR NOT NULL, 
	CONSTRAINT pk_board_player PRIMARY KEY (player_id, finished_at, board_id), 
	CONSTRAINT fk_board_player_board_id FOREIGN KEY(board_id) REFERENCES board (id), 
	CONSTRAINT fk_board_player_player_id FOREIGN KEY(player_id) REFERENCES player (id)
);
INSERT INTO "board_player" VALUES('c11d5116e0183636',1.79821233107515716549e+09,'ca179f241bc54ea31afc283246c442c0-1-1');
INSERT INTO "board_player" VALUES('c11d5116e0183636',1.79821233512296533587e+09,'9ac87f6bdc7b380e0e85dc99d873eb6c-1-1');
CREATE TABLE duplicate_act (
	event_id VARCHAR NOT NULL, 
	seq INTEGER NOT NULL, 
	at FLOAT NOT NULL, 
	kind VARCHAR NOT NULL, 
	body TEXT NOT NULL, 
	command_key VARCHAR, 
	CONSTRAINT pk_duplicate_act PRIMARY KEY (event_id, seq), 
	CONSTRAINT fk_duplicate_act_event_id FOREIGN KEY(event_id) REFERENCES duplicate_event (id)
);
INSERT INTO "duplicate_act" VALUES('da788541bfb52694283c',1,1.7982123311389379501e+09,'created','{"organiser":{"id":"c11d5116e0183636","name":"Ann"},"options":{"title":"Duplicate for one","form":"matchpoints","movement":"mitchell","tables":2,"rounds":1,"boards_per_round":2,"sit_out":false,"admit_all":false,"bots":"fast","system":"sayc","hints":false,"undo":false,"hide_partner_meanings":true,"seconds_per_board":null,"break_seconds":20.0,"rest_seconds":null,"pace_ms":0,"idle_seconds":null,"away_seconds":null},"solo":true}',NULL);
INSERT INTO "duplicate_act" VALUES('da788541bfb52694283c',2,1.7982123311389379501e+09,'entered','{"entrant":{"id":"c11d5116e0183636","name":"Ann","admitted":true,"partner":"bot","team":"","system":null}}',NULL);
INSERT INTO "duplicate_act" VALUES('da788541bfb52694283c',3,1.7982123311389379501e+09,'began','{"terms":{"form":"matchpoints","movement":"mitchell","pairs":4,"rounds":[{"number":1,"boards":[1,2],"pairings":[{"table":1,"ns":1,"ew":3},{"table":2,"ns":2,"ew":4}]}]},"pairs":[{"number":1,"players":[{"id":"bot1a","name":"Bot 1a","bot":"fast"},{"id":"c11d5116e0183636","name":"Ann","bot":null}],"system":"sayc","team":null},{"number":2,"players":[{"id":"bot2a","name":"Bot 2a","bot":"fast"},{"id":"bot2b","name":"Bot 2b","bot":"fast"}],"system":"sayc","team":null},{"number":3,"players":[{"id":"bot3a","name":"Bot 3a","bot":"fast"},{"id":"bot3b","name":"Bot 3b","bot":"fast"}],"system":"sayc","team":null},{"number":4,"players":[{"id":"bot4a","name":"Bot 4a","bot":"fast"},{"id":"bot4b","name":"Bot 4b","bot":"fast"}],"system":"sayc","team":null}],"teams":[],"set_id":"e2dd0f2bc7d1a7cef2a43d788674fee5"}',NULL);
INSERT INTO "duplicate_act" VALUES('da788541bfb52694283c',4,1.7982123311389379501e+09,'announced','{"set_id":"9ac87f6bdc7b380e0e85dc99d873eb6c","invited":{"1S":"c11d5116e0183636"},"seconds":180.0}','62381564643bf72a1a4427c80dec3a68');
INSERT INTO "duplicate_act" VALUES('da788541bfb52694283c',5,1.79821233118037700649e+09,'reopened','{}',NULL);
INSERT INTO "duplicate_act" VALUES('da788541bfb52694283c',6,1.79821233122835040093e+09,'committed','{"slot":"1S","hash":"00e0f20084217aafb23612beb7421a4e8366b63a778316b6074ec5fda6e9c95e"}',NULL);
INSERT INTO "duplicate_act" VALUES('da788541bfb52694283c',7,1.79821233122835040093e+09,'locked','{"record":{"text":"overcall/1 lock 9ac87f6bdc7b380e0e85dc99d873eb6c\nprev 0000000000000000000000000000000000000000000000000000000000000000\nterms 99a4cbf66ffdf0ce71d0f17836c8c654cc5f1abd17250200b54099ede4af461e\nboard 1 N none e2f12b44c5c00e9df938332f01b2afcd3467690b3143d41bdbaad27c68101949\nboard 2 E ns e1e3a29471062b21a7ac2bc3f492a2d739d142047607e79bad4c746e624bb33e\nseat 1N bot1a -\nseat 1E bot3a -\nseat 1S c11d5116e0183636 00e0f20084217aafb23612beb7421a4e8366b63a778316b6074ec5fda6e9c95e\nseat 1W bot3b -\nseat 2N bot2a -\nseat 2E bot4a -\nseat 2S bot2b -\nseat 2W bot4b -\n","signature":"06e185a3e809c2d2f21d5aaf5476c4b6c6147b1480166985cd7ab0c50f029877d0f6a9108a45d1a57da5389d95fad7b891159fa709313d0b70ebdd9e76140805"},"server_seeds":["f7d6968fc2b2221dee6fada89e902915fe5595bab6631924785b0bad24040e0d","cd5040db8368b0a1a5803cfa7036073311a2f8e0a3cadca1ca30a72db1bf51d3"],"seconds":180.0}','b6a09eee55165e92418032d6671aa98f');
INSERT INTO "duplicate_act" VALUES('da788541bfb52694283c',8,1.79821233125529456138e+09,'seeded','{"slot":"1S","seed":"a095c2357f20b556f746bdf8f0eea83fd8c8561277e2788a9c49840353326501"}',NULL);
INSERT INTO "duplicate_act" VALUES('da788541bfb52694283c',9,1.79821233125529456138e+09,'started','{"record":{"text":"overcall/1 start 91ec85100f0ea1fdb17d31b369404907aadd644bb3b08c14da97f86d35a636a8\nseed 1S a095c2357f20b556f746bdf8f0eea83fd8c8561277e2788a9c49840353326501\n","signature":"008a8cd4a8ce97e1fabdc408d4173b7db782c703d1c4897986d0eac8ada46f0a193c96e90f36c694b799de912949de5a80e23fd675568cd744deeec343e4530c"}}',NULL);
INSERT INTO "duplicate_act" VALUES('da788541bfb52694283c',10,1.79821233125529456138e+09,'round_opened','{"tables":["22b6f549ac66d55c6b3f","8f6e9d12f1f617b9bdb0"]}','a0ed62c1aa8759cffc856d3efd6c6e1f');
INSERT INTO "duplicate_act" VALUES('da788541bfb52694283c',11,1.79821233513781070711e+09,'finished','{"board":1,"table":1,"players":{"N":{"id":"bot1a","name":"Bot 1a","bot":"fast"},"E":{"id":"bot3a","name":"Bot 3a","bot":"fast"},"S":{"id":"c11d5116e0183636","name":"Ann","bot":null},"W":{"id":"bot3b","name":"Bot 3b","bot":"fast"}},"played":{"board":{"id":"9ac87f6bdc7b380e0e85dc99d873eb6c-1-1","number":1,"dealer":"N","vulnerable":"none","deal":"N:J87.T52.7.AKT954 A6.AKQJ874.J52.8 QT932.93.986.J63 K54.6.AKQT43.Q72","players":{"N":{"id":"bot1a","name":"Bot 1a","bot":"fast"},"E":{"id":"bot3a","name":"Bot 3a","bot":"fast"},"S":{"id":"c11d5116e0183636","name":"Ann","bot":null},"W":{"id":"bot3b","name":"Bot 3b","bot":"fast"}},"systems":{"ns":"sayc","ew":"sayc"},"scoring":"matchpoints","calls":[{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null},{"seat":"E","call":"1H","by_bot":true,"meaning":{"explanation":"5+ hearts, with 12-21 HCP, or 10-11 HCP and the rule of 20","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[5,13],"D":[0,6],"C":[0,6]}}},"words":null},{"seat":"S","call":"P","by_bot":false,"meaning":null,"words":null},{"seat":"W","call":"2D","by_bot":true,"meaning":{"explanation":"11+ points, 4+ diamonds; forcing","alert":false,"shows":{"hcp":[9,37],"lengths":{"S":[0,6],"H":[0,4],"D":[4,13],"C":[0,6]}}},"words":null},{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null},{"seat":"E","call":"3H","by_bot":true,"meaning":{"explanation":"17+ points, 6+ hearts; game forcing","alert":false,"shows":{"hcp":[15,21],"lengths":{"S":[0,3],"H":[6,11],"D":[0,6],"C":[0,6]}}},"words":null},{"seat":"S","call":"P","by_bot":false,"meaning":null,"words":null},{"seat":"W","call":"3NT","by_bot":true,"meaning":{"explanation":"To play","alert":false,"shows":{"hcp":[9,37],"lengths":{"S":[0,6],"H":[0,4],"D":[4,13],"C":[0,6]}}},"words":null},{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null},{"seat":"E","call":"4H","by_bot":true,"meaning":{"explanation":"To play: 17+ points, 6+ hearts","alert":false,"shows":{"hcp":[15,21],"lengths":{"S":[0,3],"H":[6,11],"D":[0,6],"C":[0,6]}}},"words":null},{"seat":"S","call":"P","by_bot":false,"meaning":null,"words":null},{"seat":"W","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (9+ HCP)","alert":false,"shows":{"hcp":[9,37],"lengths":{"S":[0,6],"H":[0,4],"D":[4,13],"C":[0,6]}}},"words":null},{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null}],"cards":["SQ","S4","S8","SA","HJ","H9","H6","H2","HQ","H3","D3","H5","HK","ST","C2","HT","S6","S9","SK","S7","DQ","D7","D2","D9","DK","C9","D5","D8","DA","C4","DJ","D6","D4","C5","C8","S3","DT","CT","H4","S2","H7","CJ","S5","SJ","H8","C6","C7","CK","HA","C3","CQ","CA"],"contract":"4H","declarer":"E","outcome":{"end":"played","tricks":13,"score_ns":-510},"lock":"91ec85100f0ea1fdb17d31b369404907aadd644bb3b08c14da97f86d35a636a8","finished_at":1798212335.1229653},"table_id":"22b6f549ac66d55c6b3f","seq":73,"people":["c11d5116e0183636"]},"record":{"text":"overcall/1 result 91ec85100f0ea1fdb17d31b369404907aadd644bb3b08c14da97f86d35a636a8\nboard 1\ntable 1\nplayers bot1a bot3a c11d5116e0183636 bot3b\ndeal N:J87.T52.7.AKT954 A6.AKQJ874.J52.8 QT932.93.986.J63 K54.6.AKQT43.Q72\ncalls P 1H P 2D P 3H P 3NT P 4H P P P\ncards SQ S4 S8 SA HJ H9 H6 H2 HQ H3 D3 H5 HK ST C2 HT S6 S9 SK S7 DQ D7 D2 D9 DK C9 D5 D8 DA C4 DJ D6 D4 C5 C8 S3 DT CT H4 S2 H7 CJ S5 SJ H8 C6 C7 CK HA C3 CQ CA\nend played\ntricks 13\n","signature":"3387cb0c3b7786c9da637f55dae3309d0107c53ba934cf27d010ac43f953c356f627a64b23ba4d63a8fe5b988d9114ddc4f278fd423b30677dd2eb293070ca0b"}}',NULL);
INSERT INTO "duplicate_act" VALUES('da788541bfb52694283c',12,1.79821233538921880718e+09,'finished','{"board":1,"table":2,"players":{"N":{"id":"bot2a","name":"Bot 2a","bot":"fast"},"E":{"id":"bot4a","name":"Bot 4a","bot":"fast"},"S":{"id":"bot2b","name":"Bot 2b","bot":"fast"},"W":{"id":"bot4b","name":"Bot 4b","bot":"fast"}},"played":{"board":{"id":"9ac87f6bdc7b380e0e85dc99d873eb6c-1-2","number":1,"dealer":"N","vulnerable":"none","deal":"N:J87.T52.7.AKT954 A6.AKQJ874.J52.8 QT932.93.986.J63 K54.6.AKQT43.Q72","players":{"N":{"id":"bot2a","name":"Bot 2a","bot":"fast"},"E":{"id":"bot4a","name":"Bot 4a","bot":"fast"},"S":{"id":"bot2b","name":"Bot 2b","bot":"fast"},"W":{"id":"bot4b","name":"Bot 4b","bot":"fast"}},"systems":{"ns":"sayc","ew":"sayc"},"scoring":"matchpoints","calls":[{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null},{"seat":"E","call":"1H","by_bot":true,"meaning":{"explanation":"5+ hearts, with 12-21 HCP, or 10-11 HCP and the rule of 20","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[5,13],"D":[0,6],"C":[0,6]}}},"words":null},{"seat":"S","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-17 HCP)","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,11],"H":[0,13],"D":[0,12],"C":[0,12]}}},"words":null},{"seat":"W","call":"2D","by_bot":true,"meaning":{"explanation":"11+ points, 4+ diamonds; forcing","alert":false,"shows":{"hcp":[9,37],"lengths":{"S":[0,6],"H":[0,4],"D":[4,13],"C":[0,6]}}},"words":null},{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null},{"seat":"E","call":"3H","by_bot":true,"meaning":{"explanation":"17+ points, 6+ hearts; game forcing","alert":false,"shows":{"hcp":[15,21],"lengths":{"S":[0,3],"H":[6,11],"D":[0,6],"C":[0,6]}}},"words":null},{"seat":"S","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-17 HCP)","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,11],"H":[0,13],"D":[0,12],"C":[0,12]}}},"words":null},{"seat":"W","call":"3NT","by_bot":true,"meaning":{"explanation":"To play","alert":false,"shows":{"hcp":[9,37],"lengths":{"S":[0,6],"H":[0,4],"D":[4,13],"C":[0,6]}}},"words":null},{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null},{"seat":"E","call":"4H","by_bot":true,"meaning":{"explanation":"To play: 17+ points, 6+ hearts","alert":false,"shows":{"hcp":[15,21],"lengths":{"S":[0,3],"H":[6,11],"D":[0,6],"C":[0,6]}}},"words":null},{"seat":"S","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-17 HCP)","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,11],"H":[0,13],"D":[0,12],"C":[0,12]}}},"words":null},{"seat":"W","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (9+ HCP)","alert":false,"shows":{"hcp":[9,37],"lengths":{"S":[0,6],"H":[0,4],"D":[4,13],"C":[0,6]}}},"words":null},{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null}],"cards":["ST","S4","S8","SA","HJ","H3","H6","H2","HQ","H9","D3","H5","HK","S2","C2","HT","S6","S3","SK","S7","DQ","D7","D2","D6","DK","C9","D5","D8","DA","C4","DJ","D9","D4","C5","C8","C3","DT","CT","H4","S9","H7","C6","C7","SJ","H8","CJ","S5","CK","HA","SQ","CQ","CA"],"contract":"4H","declarer":"E","outcome":{"end":"played","tricks":13,"score_ns":-510},"lock":"91ec85100f0ea1fdb17d31b369404907aadd644bb3b08c14da97f86d35a636a8","finished_at":1798212335.369465},"table_id":"8f6e9d12f1f617b9bdb0","seq":72,"people":[]},"record":{"text":"overcall/1 result 91ec85100f0ea1fdb17d31b369404907aadd644bb3b08c14da97f86d35a636a8\nboard 1\ntable 2\nplayers bot2a bot4a bot2b bot4b\ndeal N:J87.T52.7.AKT954 A6.AKQJ874.J52.8 QT932.93.986.J63 K54.6.AKQT43.Q72\ncalls P 1H P 2D P 3H P 3NT P 4H P P P\ncards ST S4 S8 SA HJ H3 H6 H2 HQ H9 D3 H5 HK S2 C2 HT S6 S3 SK S7 DQ D7 D2 D6 DK C9 D5 D8 DA C4 DJ D9 D4 C5 C8 C3 DT CT H4 S9 H7 C6 C7 SJ H8 CJ S5 CK HA SQ CQ CA\nend played\ntricks 13\n","signature":"8cd8e322d0a986bae3c78390b5c13950f26f52ac3e18f19bc04acb2322a62987a90a5d85155d6f1566e1dfa941926e261f12174e83a140bdd3a2aa5909ad4903"}}',NULL);
INSERT INTO "duplicate_act" VALUES('da788541bfb52694283c',13,1.79821233538921880718e+09,'revealed','{"board":1,"record":{"text":"overcall/1 reveal 91ec85100f0ea1fdb17d31b369404907aadd644bb3b08c14da97f86d35a636a8\nboard 1 f7d6968fc2b2221dee6fada89e902915fe5595bab6631924785b0bad24040e0d\n","signature":"4ce739ea291020f9dd1b0fd6e52b050f5e7fa6e25b11c61d916b25a61ead3fa67b5e8144347605a1b6fad9eb2933226e17f9c3a4a68eae9402a94272b2331601"}}',NULL);
INSERT INTO "duplicate_act" VALUES('da788541bfb52694283c',14,1.79821233547312951087e+09,'adjusted','{"board":1,"table":2,"award":{"score_ns":null,"ns":60,"ew":40},"reason":"A card was seen","record":{"text":"overcall/1 ruling 91ec85100f0ea1fdb17d31b369404907aadd644bb3b08c14da97f86d35a636a8\nnumber 1\nboard 1\ntable 2\naward average 60 40\n","signature":"91587d79ced423e65a725adcab83c98fd6b32c567240dd1e3c8da2bd2d9d008574093ba0ba60ad87809b7c8911795bdc6ed77f74adbcaffae8e5678288b4a400"}}','59172fea8e0e785497fda9c546c757e3');
INSERT INTO "duplicate_act" VALUES('da788541bfb52694283c',15,1.79821233551347255705e+09,'paused','{}','8db20c3dc581d46ae0612220fd55c32b');
CREATE TABLE duplicate_event (
	id VARCHAR NOT NULL, 
	creation_key VARCHAR, 
	created_at FLOAT NOT NULL, 
	unattended BOOLEAN NOT NULL, 
	voids INTEGER NOT NULL, 
	abandoned INTEGER NOT NULL, 
	summary TEXT NOT NULL, 
	CONSTRAINT pk_duplicate_event PRIMARY KEY (id)
);
INSERT INTO "duplicate_event" VALUES('da788541bfb52694283c','62381564643bf72a1a4427c80dec3a68',1.7982123311389379501e+09,0,0,0,'{"id":"da788541bfb52694283c","title":"Duplicate for one","organiser":{"id":"c11d5116e0183636","name":"Ann"},"form":"matchpoints","stage":"round","created_at":1798212331.138938}');
CREATE TABLE duplicate_member (
	player_id VARCHAR NOT NULL, 
	event_id VARCHAR NOT NULL, 
	CONSTRAINT pk_duplicate_member PRIMARY KEY (player_id, event_id), 
	CONSTRAINT fk_duplicate_member_player_id FOREIGN KEY(player_id) REFERENCES player (id), 
	CONSTRAINT fk_duplicate_member_event_id FOREIGN KEY(event_id) REFERENCES duplicate_event (id)
);
INSERT INTO "duplicate_member" VALUES('c11d5116e0183636','da788541bfb52694283c');
CREATE TABLE game_table (
	id VARCHAR NOT NULL, 
	creation_key VARCHAR, 
	created_at FLOAT NOT NULL, 
	changed_at FLOAT NOT NULL, 
	listed BOOLEAN NOT NULL, 
	unattended BOOLEAN NOT NULL, 
	voids INTEGER NOT NULL, 
	abandoned INTEGER NOT NULL, 
	summary TEXT NOT NULL, 
	checkpoint TEXT, 
	CONSTRAINT pk_game_table PRIMARY KEY (id)
);
INSERT INTO "game_table" VALUES('aa7ea5e2e86d362aa4c6','68c108fc04d3619f59581fdd1dd53df9',1.79821232845266771316e+09,1.79821233129050016405e+09,0,0,0,0,'{"id":"aa7ea5e2e86d362aa4c6","title":"","seats":{"N":{"id":"botn","name":"Bot North","bot":"fast"},"E":{"id":"bote","name":"Bot East","bot":"fast"},"S":{"id":"c11d5116e0183636","name":"Ann","bot":null},"W":{"id":"botw","name":"Bot West","bot":"fast"}},"systems":{"ns":"weak@b69259199cdfed95","ew":"sayc"},"tally":{"boards":1,"ns":0,"ew":210,"voids":0,"abandoned":0}}','{"id":"aa7ea5e2e86d362aa4c6","seq":78,"options":{"title":"","listed":false,"scoring":"imps","boards":null,"spectators_see_all":false,"hide_partner_meanings":false,"hints":true,"undo":true,"bots_yield":true,"bots_claim":false,"pace_ms":0,"rest_seconds":null,"idle_seconds":null,"away_seconds":null},"systems":{"ns":"weak@b69259199cdfed95","ew":"sayc"},"host":"c11d5116e0183636","seats":{"N":{"id":"botn","name":"Bot North","bot":"fast"},"E":{"id":"bote","name":"Bot East","bot":"fast"},"S":{"id":"c11d5116e0183636","name":"Ann","bot":null},"W":{"id":"botw","name":"Bot West","bot":"fast"}},"away":{},"displaced":{},"programs":{},"present":{"c11d5116e0183636":{"id":"c11d5116e0183636","name":"Ann"}},"ready":["c11d5116e0183636"],"banned":[],"tally":{"boards":1,"ns":0,"ew":210,"voids":0,"abandoned":0},"next_board":2,"prev_lock":"f9d50933ae7aed86178c6284e9c2e857182b0b488fbf1af100fd4cc9884e4eed","voids_in_a_row":{},"records_from":78,"prepared":[]}');
INSERT INTO "game_table" VALUES('22b6f549ac66d55c6b3f',NULL,1798212331.25824,1.79821233584165143968e+09,0,0,0,0,'{"id":"22b6f549ac66d55c6b3f","title":"Duplicate for one","seats":{"N":{"id":"bot1a","name":"Bot 1a","bot":"fast"},"E":{"id":"bot3a","name":"Bot 3a","bot":"fast"},"S":{"id":"c11d5116e0183636","name":"Ann","bot":null},"W":{"id":"bot3b","name":"Bot 3b","bot":"fast"}},"systems":{"ns":"sayc","ew":"sayc"},"tally":{"boards":1,"ns":0,"ew":510,"voids":0,"abandoned":0}}',NULL);
INSERT INTO "game_table" VALUES('8f6e9d12f1f617b9bdb0',NULL,1.79821233125848150254e+09,1.79821233554414343838e+09,0,0,0,0,'{"id":"8f6e9d12f1f617b9bdb0","title":"Duplicate for one","seats":{"N":{"id":"bot2a","name":"Bot 2a","bot":"fast"},"E":{"id":"bot4a","name":"Bot 4a","bot":"fast"},"S":{"id":"bot2b","name":"Bot 2b","bot":"fast"},"W":{"id":"bot4b","name":"Bot 4b","bot":"fast"}},"systems":{"ns":"sayc","ew":"sayc"},"tally":{"boards":1,"ns":0,"ew":510,"voids":0,"abandoned":0}}',NULL);
CREATE TABLE player (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	token_hash VARCHAR NOT NULL, 
	created_at FLOAT NOT NULL, 
	CONSTRAINT pk_player PRIMARY KEY (id), 
	CONSTRAINT uq_player_token_hash UNIQUE (token_hash)
);
INSERT INTO "player" VALUES('c11d5116e0183636','Ann','28b1f43a127d8b1c83fa6b6c8f9d52f9d9639a47d3890e40e1a97f546814076c',1.79821232538609147074e+09);
CREATE TABLE seating (
	table_id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	CONSTRAINT pk_seating PRIMARY KEY (table_id, player_id), 
	CONSTRAINT fk_seating_player_id FOREIGN KEY(player_id) REFERENCES player (id), 
	CONSTRAINT fk_seating_table_id FOREIGN KEY(table_id) REFERENCES game_table (id)
);
INSERT INTO "seating" VALUES('aa7ea5e2e86d362aa4c6','c11d5116e0183636');
CREATE TABLE secret (
	name VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	CONSTRAINT pk_secret PRIMARY KEY (name)
);
INSERT INTO "secret" VALUES('signing_key','98f61fb3d5e6de2cd6a31d47305a34c426b7d8c6e9d6aa73887a672200a01810');
CREATE TABLE table_event (
	table_id VARCHAR NOT NULL, 
	seq INTEGER NOT NULL, 
	kind VARCHAR NOT NULL, 
	body TEXT NOT NULL, 
	command_key VARCHAR, 
	CONSTRAINT pk_table_event PRIMARY KEY (table_id, seq), 
	CONSTRAINT fk_table_event_table_id FOREIGN KEY(table_id) REFERENCES game_table (id)
)
 WITHOUT ROWID

;
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',1,'assigned','{"event":"da788541bfb52694283c","organiser":"c11d5116e0183636","round":1,"table":1,"ns":1,"ew":3,"set_id":"9ac87f6bdc7b380e0e85dc99d873eb6c","lock":"91ec85100f0ea1fdb17d31b369404907aadd644bb3b08c14da97f86d35a636a8","boards":[{"number":1,"dealer":"N","vulnerable":"none","deal":"N:J87.T52.7.AKT954 A6.AKQJ874.J52.8 QT932.93.986.J63 K54.6.AKQT43.Q72"},{"number":2,"dealer":"E","vulnerable":"ns","deal":"N:74.KT6542..A9432 KQ63.Q7.K54.KT76 JT5.93.AQJT873.8 A982.AJ8.962.QJ5"}],"options":{"title":"Duplicate for one","listed":false,"scoring":"matchpoints","boards":2,"spectators_see_all":false,"hide_partner_meanings":true,"hints":false,"undo":false,"bots_yield":false,"bots_claim":false,"pace_ms":0,"rest_seconds":null,"idle_seconds":null,"away_seconds":null},"systems":{"ns":"sayc","ew":"sayc"}}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',2,'sat','{"seat":"N","player":{"id":"bot1a","name":"Bot 1a","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',3,'sat','{"seat":"E","player":{"id":"bot3a","name":"Bot 3a","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',4,'sat','{"seat":"S","player":{"id":"c11d5116e0183636","name":"Ann","bot":null}}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',5,'sat','{"seat":"W","player":{"id":"bot3b","name":"Bot 3b","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',6,'connected','{"player":{"id":"c11d5116e0183636","name":"Ann"}}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',7,'dealt','{"board_id":"9ac87f6bdc7b380e0e85dc99d873eb6c-1-1"}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',8,'called','{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',9,'called','{"seat":"E","call":"1H","by_bot":true,"meaning":{"explanation":"5+ hearts, with 12-21 HCP, or 10-11 HCP and the rule of 20","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[5,13],"D":[0,6],"C":[0,6]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',10,'called','{"seat":"S","call":"P","by_bot":false,"meaning":null,"words":null}','e25804c3d5e764f44adc8f5107c9a8a9');
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',11,'called','{"seat":"W","call":"2D","by_bot":true,"meaning":{"explanation":"11+ points, 4+ diamonds; forcing","alert":false,"shows":{"hcp":[9,37],"lengths":{"S":[0,6],"H":[0,4],"D":[4,13],"C":[0,6]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',12,'called','{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',13,'called','{"seat":"E","call":"3H","by_bot":true,"meaning":{"explanation":"17+ points, 6+ hearts; game forcing","alert":false,"shows":{"hcp":[15,21],"lengths":{"S":[0,3],"H":[6,11],"D":[0,6],"C":[0,6]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',14,'called','{"seat":"S","call":"P","by_bot":false,"meaning":null,"words":null}','2158194a0876400988061b160cad4a96');
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',15,'called','{"seat":"W","call":"3NT","by_bot":true,"meaning":{"explanation":"To play","alert":false,"shows":{"hcp":[9,37],"lengths":{"S":[0,6],"H":[0,4],"D":[4,13],"C":[0,6]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',16,'called','{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',17,'called','{"seat":"E","call":"4H","by_bot":true,"meaning":{"explanation":"To play: 17+ points, 6+ hearts","alert":false,"shows":{"hcp":[15,21],"lengths":{"S":[0,3],"H":[6,11],"D":[0,6],"C":[0,6]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',18,'called','{"seat":"S","call":"P","by_bot":false,"meaning":null,"words":null}','687e82002d7c8f50bc2ff636d1aa2d92');
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',19,'called','{"seat":"W","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (9+ HCP)","alert":false,"shows":{"hcp":[9,37],"lengths":{"S":[0,6],"H":[0,4],"D":[4,13],"C":[0,6]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',20,'called','{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',21,'played','{"seat":"S","card":"SQ"}','87b1939fd9d406a4a3a278425a7a9cf5');
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',22,'played','{"seat":"W","card":"S4"}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',23,'played','{"seat":"N","card":"S8"}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',24,'played','{"seat":"E","card":"SA"}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',25,'played','{"seat":"E","card":"HJ"}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',26,'played','{"seat":"S","card":"H9"}','0279fbf66bcca3855a718d997dd6dd68');
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',27,'played','{"seat":"W","card":"H6"}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',28,'played','{"seat":"N","card":"H2"}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',29,'played','{"seat":"E","card":"HQ"}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',30,'played','{"seat":"S","card":"H3"}','91ea565d4a04de935cfcda448e5a49bb');
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',31,'played','{"seat":"W","card":"D3"}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',32,'played','{"seat":"N","card":"H5"}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',33,'played','{"seat":"E","card":"HK"}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',34,'played','{"seat":"S","card":"ST"}','0989589925b12135e690b2cac01fb85b');
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',35,'played','{"seat":"W","card":"C2"}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',36,'played','{"seat":"N","card":"HT"}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',37,'played','{"seat":"E","card":"S6"}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',38,'played','{"seat":"S","card":"S9"}','41f7659b2de078209e3d5083c675fc2c');
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',39,'played','{"seat":"W","card":"SK"}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',40,'played','{"seat":"N","card":"S7"}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',41,'played','{"seat":"W","card":"DQ"}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',42,'played','{"seat":"N","card":"D7"}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',43,'played','{"seat":"E","card":"D2"}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',44,'played','{"seat":"S","card":"D9"}','f35f397b6917174a30e7d8174bc52ba4');
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',45,'played','{"seat":"W","card":"DK"}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',46,'played','{"seat":"N","card":"C9"}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',47,'played','{"seat":"E","card":"D5"}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',48,'played','{"seat":"S","card":"D8"}','3beb5e5a2a2263d8d519b54f206413f2');
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',49,'played','{"seat":"W","card":"DA"}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',50,'played','{"seat":"N","card":"C4"}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',51,'played','{"seat":"E","card":"DJ"}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',52,'played','{"seat":"S","card":"D6"}','b4f39f1c02446f57a7c4e816a4442756');
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',53,'played','{"seat":"W","card":"D4"}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',54,'played','{"seat":"N","card":"C5"}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',55,'played','{"seat":"E","card":"C8"}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',56,'played','{"seat":"S","card":"S3"}','f0fd89b1a34dc6635f69139e3aa3da21');
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',57,'played','{"seat":"W","card":"DT"}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',58,'played','{"seat":"N","card":"CT"}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',59,'played','{"seat":"E","card":"H4"}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',60,'played','{"seat":"S","card":"S2"}','cc0323c6f592b399dabcef02baeff081');
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',61,'played','{"seat":"E","card":"H7"}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',62,'played','{"seat":"S","card":"CJ"}','ec749bef8cd180b328c656da4ce3a915');
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',63,'played','{"seat":"W","card":"S5"}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',64,'played','{"seat":"N","card":"SJ"}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',65,'played','{"seat":"E","card":"H8"}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',66,'played','{"seat":"S","card":"C6"}','e0eea9636e4c3d35db492b567b73f03f');
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',67,'played','{"seat":"W","card":"C7"}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',68,'played','{"seat":"N","card":"CK"}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',69,'played','{"seat":"E","card":"HA"}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',70,'played','{"seat":"S","card":"C3"}','ffaf278a6e3e7a8c453b82c95909e8c9');
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',71,'played','{"seat":"W","card":"CQ"}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',72,'played','{"seat":"N","card":"CA"}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',73,'ended','{"at":1798212335.1229653,"abandoned":null}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',74,'ready','{"player":{"id":"c11d5116e0183636","name":"Ann"}}','d01d121ed2189a1045add1ec56a03e98');
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',75,'dealt','{"board_id":"9ac87f6bdc7b380e0e85dc99d873eb6c-2-1"}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',76,'called','{"seat":"E","call":"1C","by_bot":true,"meaning":{"explanation":"3+ clubs, with 12-21 HCP, or 10-11 HCP and the rule of 20","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[0,6],"D":[0,6],"C":[3,13]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',77,'paused','{}',NULL);
INSERT INTO "table_event" VALUES('22b6f549ac66d55c6b3f',78,'disconnected','{"player":{"id":"c11d5116e0183636","name":"Ann"}}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',1,'assigned','{"event":"da788541bfb52694283c","organiser":"c11d5116e0183636","round":1,"table":2,"ns":2,"ew":4,"set_id":"9ac87f6bdc7b380e0e85dc99d873eb6c","lock":"91ec85100f0ea1fdb17d31b369404907aadd644bb3b08c14da97f86d35a636a8","boards":[{"number":1,"dealer":"N","vulnerable":"none","deal":"N:J87.T52.7.AKT954 A6.AKQJ874.J52.8 QT932.93.986.J63 K54.6.AKQT43.Q72"},{"number":2,"dealer":"E","vulnerable":"ns","deal":"N:74.KT6542..A9432 KQ63.Q7.K54.KT76 JT5.93.AQJT873.8 A982.AJ8.962.QJ5"}],"options":{"title":"Duplicate for one","listed":false,"scoring":"matchpoints","boards":2,"spectators_see_all":false,"hide_partner_meanings":true,"hints":false,"undo":false,"bots_yield":false,"bots_claim":false,"pace_ms":0,"rest_seconds":null,"idle_seconds":null,"away_seconds":null},"systems":{"ns":"sayc","ew":"sayc"}}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',2,'sat','{"seat":"N","player":{"id":"bot2a","name":"Bot 2a","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',3,'sat','{"seat":"E","player":{"id":"bot4a","name":"Bot 4a","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',4,'sat','{"seat":"S","player":{"id":"bot2b","name":"Bot 2b","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',5,'sat','{"seat":"W","player":{"id":"bot4b","name":"Bot 4b","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',6,'dealt','{"board_id":"9ac87f6bdc7b380e0e85dc99d873eb6c-1-2"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',7,'called','{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',8,'called','{"seat":"E","call":"1H","by_bot":true,"meaning":{"explanation":"5+ hearts, with 12-21 HCP, or 10-11 HCP and the rule of 20","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[5,13],"D":[0,6],"C":[0,6]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',9,'called','{"seat":"S","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-17 HCP)","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,11],"H":[0,13],"D":[0,12],"C":[0,12]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',10,'called','{"seat":"W","call":"2D","by_bot":true,"meaning":{"explanation":"11+ points, 4+ diamonds; forcing","alert":false,"shows":{"hcp":[9,37],"lengths":{"S":[0,6],"H":[0,4],"D":[4,13],"C":[0,6]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',11,'called','{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',12,'called','{"seat":"E","call":"3H","by_bot":true,"meaning":{"explanation":"17+ points, 6+ hearts; game forcing","alert":false,"shows":{"hcp":[15,21],"lengths":{"S":[0,3],"H":[6,11],"D":[0,6],"C":[0,6]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',13,'called','{"seat":"S","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-17 HCP)","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,11],"H":[0,13],"D":[0,12],"C":[0,12]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',14,'called','{"seat":"W","call":"3NT","by_bot":true,"meaning":{"explanation":"To play","alert":false,"shows":{"hcp":[9,37],"lengths":{"S":[0,6],"H":[0,4],"D":[4,13],"C":[0,6]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',15,'called','{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',16,'called','{"seat":"E","call":"4H","by_bot":true,"meaning":{"explanation":"To play: 17+ points, 6+ hearts","alert":false,"shows":{"hcp":[15,21],"lengths":{"S":[0,3],"H":[6,11],"D":[0,6],"C":[0,6]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',17,'called','{"seat":"S","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-17 HCP)","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,11],"H":[0,13],"D":[0,12],"C":[0,12]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',18,'called','{"seat":"W","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (9+ HCP)","alert":false,"shows":{"hcp":[9,37],"lengths":{"S":[0,6],"H":[0,4],"D":[4,13],"C":[0,6]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',19,'called','{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',20,'played','{"seat":"S","card":"ST"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',21,'played','{"seat":"W","card":"S4"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',22,'played','{"seat":"N","card":"S8"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',23,'played','{"seat":"E","card":"SA"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',24,'played','{"seat":"E","card":"HJ"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',25,'played','{"seat":"S","card":"H3"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',26,'played','{"seat":"W","card":"H6"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',27,'played','{"seat":"N","card":"H2"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',28,'played','{"seat":"E","card":"HQ"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',29,'played','{"seat":"S","card":"H9"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',30,'played','{"seat":"W","card":"D3"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',31,'played','{"seat":"N","card":"H5"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',32,'played','{"seat":"E","card":"HK"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',33,'played','{"seat":"S","card":"S2"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',34,'played','{"seat":"W","card":"C2"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',35,'played','{"seat":"N","card":"HT"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',36,'played','{"seat":"E","card":"S6"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',37,'played','{"seat":"S","card":"S3"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',38,'played','{"seat":"W","card":"SK"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',39,'played','{"seat":"N","card":"S7"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',40,'played','{"seat":"W","card":"DQ"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',41,'played','{"seat":"N","card":"D7"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',42,'played','{"seat":"E","card":"D2"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',43,'played','{"seat":"S","card":"D6"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',44,'played','{"seat":"W","card":"DK"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',45,'played','{"seat":"N","card":"C9"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',46,'played','{"seat":"E","card":"D5"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',47,'played','{"seat":"S","card":"D8"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',48,'played','{"seat":"W","card":"DA"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',49,'played','{"seat":"N","card":"C4"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',50,'played','{"seat":"E","card":"DJ"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',51,'played','{"seat":"S","card":"D9"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',52,'played','{"seat":"W","card":"D4"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',53,'played','{"seat":"N","card":"C5"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',54,'played','{"seat":"E","card":"C8"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',55,'played','{"seat":"S","card":"C3"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',56,'played','{"seat":"W","card":"DT"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',57,'played','{"seat":"N","card":"CT"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',58,'played','{"seat":"E","card":"H4"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',59,'played','{"seat":"S","card":"S9"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',60,'played','{"seat":"E","card":"H7"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',61,'played','{"seat":"S","card":"C6"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',62,'played','{"seat":"W","card":"C7"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',63,'played','{"seat":"N","card":"SJ"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',64,'played','{"seat":"E","card":"H8"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',65,'played','{"seat":"S","card":"CJ"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',66,'played','{"seat":"W","card":"S5"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',67,'played','{"seat":"N","card":"CK"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',68,'played','{"seat":"E","card":"HA"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',69,'played','{"seat":"S","card":"SQ"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',70,'played','{"seat":"W","card":"CQ"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',71,'played','{"seat":"N","card":"CA"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',72,'ended','{"at":1798212335.369465,"abandoned":null}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',73,'dealt','{"board_id":"9ac87f6bdc7b380e0e85dc99d873eb6c-2-2"}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',74,'called','{"seat":"E","call":"1C","by_bot":true,"meaning":{"explanation":"3+ clubs, with 12-21 HCP, or 10-11 HCP and the rule of 20","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[0,6],"D":[0,6],"C":[3,13]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',75,'called','{"seat":"S","call":"3D","by_bot":true,"meaning":{"explanation":"Weak jump overcall: 5-10 HCP, 7+ diamonds, some diamond honours","alert":false,"shows":{"hcp":[5,10],"lengths":{"S":[0,6],"H":[0,6],"D":[7,13],"C":[0,6]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('8f6e9d12f1f617b9bdb0',76,'paused','{}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',1,'opened','{"player":{"id":"c11d5116e0183636","name":"Ann"},"options":{"title":"","listed":false,"scoring":"imps","boards":null,"spectators_see_all":false,"hide_partner_meanings":false,"hints":true,"undo":true,"bots_yield":true,"bots_claim":false,"pace_ms":0,"rest_seconds":null,"idle_seconds":null,"away_seconds":null},"systems":{"ns":"weak@b69259199cdfed95","ew":"sayc"}}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',2,'sat','{"seat":"N","player":{"id":"botn","name":"Bot North","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',3,'sat','{"seat":"E","player":{"id":"bote","name":"Bot East","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',4,'sat','{"seat":"S","player":{"id":"c11d5116e0183636","name":"Ann","bot":null}}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',5,'sat','{"seat":"W","player":{"id":"botw","name":"Bot West","bot":"fast"}}','68c108fc04d3619f59581fdd1dd53df9');
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',6,'connected','{"player":{"id":"c11d5116e0183636","name":"Ann"}}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',7,'announced','{"set_id":"ca179f241bc54ea31afc283246c442c0","invited":["S"]}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',8,'chat','{"player":{"id":"c11d5116e0183636","name":"Ann"},"text":"Good evening ♠","aside":false}','0308532c9116de37daa64c413ad78cfd');
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',9,'committed','{"seat":"S","hash":null}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',10,'locked','{"record":{"text":"overcall/1 lock ca179f241bc54ea31afc283246c442c0\nprev 0000000000000000000000000000000000000000000000000000000000000000\nterms -\nboard 1 N none 7ad1d287d703f1d6b2228a0d29f1bee825aa4d4dbf8d01283ced354c22f37691\nseat 1N botn -\nseat 1E bote -\nseat 1S c11d5116e0183636 -\nseat 1W botw -\n","signature":"cc5189bc36c7c56810e826c49710a4ffb35e29f72baf99ca7d2c2c5ef64410ba84a1d524b7b39682f604f75e2ad567d0d8c7e0a9ce509173a6401d8a0aa5700f"},"server_seed":"2ed9e5d737157d05f55cb27f7e91464220260ad0ea39b6833a21f6dc9e01e3c6"}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',11,'started','{"record":{"text":"overcall/1 start f9d50933ae7aed86178c6284e9c2e857182b0b488fbf1af100fd4cc9884e4eed\n","signature":"00089c2f0733af949c817f36fb4ce05f1e7a49c4097112cd4bafd4eba2fd49e19cdef5bb56536bb7c35b7a024ed7738265c0bedebd172f1f8fcc479dd1a3cd05"}}','87253e42d9885f6e0622eb150c14bdd7');
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',12,'called','{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',13,'called','{"seat":"E","call":"1H","by_bot":true,"meaning":{"explanation":"5+ hearts, with 12-21 HCP, or 10-11 HCP and the rule of 20","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[5,13],"D":[0,6],"C":[0,6]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',14,'called','{"seat":"S","call":"P","by_bot":false,"meaning":null,"words":null}','3c31b18b7686a38cc2c58b2ce87ef274');
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',15,'called','{"seat":"W","call":"1S","by_bot":true,"meaning":{"explanation":"6+ points, 4+ spades; forcing","alert":false,"shows":{"hcp":[5,37],"lengths":{"S":[4,13],"H":[0,4],"D":[0,9],"C":[0,9]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',16,'called','{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',17,'called','{"seat":"E","call":"2D","by_bot":true,"meaning":{"explanation":"10-18 HCP, 4+ diamonds","alert":false,"shows":{"hcp":[10,18],"lengths":{"S":[0,3],"H":[5,9],"D":[4,6],"C":[0,3]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',18,'called','{"seat":"S","call":"P","by_bot":false,"meaning":null,"words":null}','ba3ad551151bda8321d8adf91ef8a696');
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',19,'called','{"seat":"W","call":"2NT","by_bot":true,"meaning":{"explanation":"11-12 HCP; invitational","alert":false,"shows":{"hcp":[11,12],"lengths":{"S":[4,10],"H":[1,2],"D":[1,5],"C":[1,5]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',20,'called','{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',21,'called','{"seat":"E","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (10-18 HCP)","alert":false,"shows":{"hcp":[10,18],"lengths":{"S":[0,3],"H":[5,9],"D":[4,6],"C":[0,3]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',22,'called','{"seat":"S","call":"P","by_bot":false,"meaning":null,"words":null}','67ec6014c1e1b7c14b2c5d15d4d02bbe');
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',23,'played','{"seat":"N","card":"S5"}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',24,'played','{"seat":"E","card":"H7"}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',25,'played','{"seat":"S","card":"SK"}','59fa3b09482ef6e5054cb771c7932f83');
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',26,'played','{"seat":"W","card":"SA"}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',27,'played','{"seat":"W","card":"DK"}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',28,'played','{"seat":"N","card":"D5"}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',29,'played','{"seat":"E","card":"D2"}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',30,'played','{"seat":"S","card":"D9"}','d608e4e1159c1ae037c5d230e2f15a7d');
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',31,'played','{"seat":"W","card":"D6"}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',32,'played','{"seat":"N","card":"D7"}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',33,'played','{"seat":"E","card":"DQ"}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',34,'played','{"seat":"S","card":"D3"}','b7be4ed7121603bb5b44d93f334ae94e');
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',35,'played','{"seat":"E","card":"H8"}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',36,'played','{"seat":"S","card":"HQ"}','07eeb284fb4c99f7d2affb127013d3ef');
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',37,'played','{"seat":"W","card":"HA"}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',38,'played','{"seat":"N","card":"H4"}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',39,'played','{"seat":"W","card":"H3"}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',40,'played','{"seat":"N","card":"H2"}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',41,'played','{"seat":"E","card":"HJ"}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',42,'played','{"seat":"S","card":"HT"}','c1ec1e00e29f5cfe59bd340949256cb2');
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',43,'played','{"seat":"E","card":"H9"}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',44,'played','{"seat":"S","card":"H6"}','641d2801685f5b9a475aa7c9363ff88d');
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',45,'played','{"seat":"W","card":"S7"}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',46,'played','{"seat":"N","card":"S2"}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',47,'played','{"seat":"E","card":"HK"}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',48,'played','{"seat":"S","card":"H5"}','83e796d130665266c7074c9ffb4f7169');
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',49,'played','{"seat":"W","card":"C3"}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',50,'played','{"seat":"N","card":"S3"}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',51,'played','{"seat":"E","card":"DA"}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',52,'played','{"seat":"S","card":"SQ"}','13234c24596b9f10975cf80e59e97e2e');
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',53,'played','{"seat":"W","card":"D8"}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',54,'played','{"seat":"N","card":"DJ"}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',55,'played','{"seat":"E","card":"D4"}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',56,'played','{"seat":"S","card":"SJ"}','84ad760c89fbc35c9cf1fee25e316a7c');
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',57,'played','{"seat":"W","card":"C4"}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',58,'played','{"seat":"N","card":"S4"}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',59,'played','{"seat":"E","card":"DT"}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',60,'played','{"seat":"S","card":"ST"}','43d088b83b7c4e0483d8410abc2374db');
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',61,'played','{"seat":"W","card":"C5"}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',62,'played','{"seat":"N","card":"S6"}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',63,'played','{"seat":"E","card":"C8"}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',64,'played','{"seat":"S","card":"CA"}','6b724dd748faa7ba74dee434d514a2c5');
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',65,'played','{"seat":"W","card":"CJ"}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',66,'played','{"seat":"N","card":"C6"}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',67,'played','{"seat":"S","card":"C9"}','5b8cf39fbfe1bf6c4b885fd718cb08e6');
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',68,'played','{"seat":"W","card":"S8"}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',69,'played','{"seat":"N","card":"CK"}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',70,'played','{"seat":"E","card":"CT"}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',71,'played','{"seat":"N","card":"C7"}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',72,'played','{"seat":"E","card":"CQ"}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',73,'played','{"seat":"S","card":"C2"}','3378e26109244b18610c8aa37aff5e2c');
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',74,'played','{"seat":"W","card":"S9"}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',75,'ended','{"at":1798212331.0751572,"abandoned":null}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',76,'published','{"record":{"text":"overcall/1 result f9d50933ae7aed86178c6284e9c2e857182b0b488fbf1af100fd4cc9884e4eed\nboard 1\ntable 1\nplayers botn bote c11d5116e0183636 botw\ndeal N:65432.42.J75.K76 .KJ987.AQT42.QT8 KQJT.QT65.93.A92 A987.A3.K86.J543\ncalls P 1H P 1S P 2D P 2NT P P P\ncards S5 H7 SK SA DK D5 D2 D9 D6 D7 DQ D3 H8 HQ HA H4 H3 H2 HJ HT H9 H6 S7 S2 HK H5 C3 S3 DA SQ D8 DJ D4 SJ C4 S4 DT ST C5 S6 C8 CA CJ C6 C9 S8 CK CT C7 CQ C2 S9\nend played\ntricks 11\n","signature":"7e1bc5a94d71083753502dc37717195f8e72860b0476f972e95ed97b400eb6c9c1d09328e9470a51db3c6f728a721987df7bbbe71e62b926dcab4c5653f5f30b"}}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',77,'published','{"record":{"text":"overcall/1 reveal f9d50933ae7aed86178c6284e9c2e857182b0b488fbf1af100fd4cc9884e4eed\nboard 1 2ed9e5d737157d05f55cb27f7e91464220260ad0ea39b6833a21f6dc9e01e3c6\n","signature":"50d720f1cc6830443ef9b5e55aacaf2d5e5edca5cbb0f5eb1fee74542d356d671702a574696deb224e977e2a795aea970e44bd2aa6dc4742d4e69197b1f8a50d"}}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',78,'ready','{"player":{"id":"c11d5116e0183636","name":"Ann"}}','f52f03f9594b13895459876c02af91e0');
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',79,'announced','{"set_id":"4af38e8e7336532f9774a586c8102a8f","invited":["S"]}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',80,'committed','{"seat":"S","hash":null}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',81,'locked','{"record":{"text":"overcall/1 lock 4af38e8e7336532f9774a586c8102a8f\nprev f9d50933ae7aed86178c6284e9c2e857182b0b488fbf1af100fd4cc9884e4eed\nterms -\nboard 2 E ns f056160360294bbfcffe1314526e8eb197bc483bdf21197c78582476f74a59dc\nseat 1N botn -\nseat 1E bote -\nseat 1S c11d5116e0183636 -\nseat 1W botw -\n","signature":"0384337ae9cd6163229708a9a2d0ba7fa25bf9dd6abef38ca54dc2f3f89dddfd71880fc133f0de4ae3843438178a736e53199e3d564a855d866b7fbd3458ab08"},"server_seed":"263f759114ed32cae9120a6dd31d382e8a0db991512759fe870e746da5a6cca6"}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',82,'started','{"record":{"text":"overcall/1 start 7918df5b744e31b09d00f46efb678aa255d62d5d402489aa1300f20ad5003cd9\n","signature":"107527632d9a8a48db0cbd8cb6ba96b574ec92175180aac4a70b2d6b5819651957ee70cf8b837aac885e659bd7085d08ce817451689613df172a8f5258758302"}}','424b2c0b77ae531fce71236b37aea3de');
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',83,'called','{"seat":"E","call":"2H","by_bot":true,"meaning":{"explanation":"Weak two: 5-10 HCP, 6 hearts, 0-3 spades, some heart honours","alert":false,"shows":{"hcp":[5,10],"lengths":{"S":[0,3],"H":[6,6],"D":[0,7],"C":[0,7]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('aa7ea5e2e86d362aa4c6',84,'disconnected','{"player":{"id":"c11d5116e0183636","name":"Ann"}}',NULL);
CREATE TABLE tenant (
	token VARCHAR NOT NULL, 
	ballast TEXT NOT NULL, 
	CONSTRAINT pk_tenant PRIMARY KEY (token)
);
INSERT INTO "tenant" VALUES('47503afa74a2c84b','');
CREATE INDEX ix_game_table_creation_key ON game_table (creation_key);
CREATE INDEX ix_game_table_listed_changed_at ON game_table (listed, changed_at);
CREATE INDEX ix_game_table_unattended ON game_table (unattended);
CREATE INDEX ix_board_finished_at ON board (finished_at);
CREATE INDEX ix_board_table_id_last_seq ON board (table_id, last_seq);
CREATE INDEX ix_seating_player_id ON seating (player_id);
CREATE INDEX ix_game_table_voids_abandoned ON game_table (voids, abandoned) WHERE voids + abandoned > 0;
CREATE INDEX ix_duplicate_event_creation_key ON duplicate_event (creation_key);
CREATE INDEX ix_duplicate_event_unattended ON duplicate_event (unattended);
CREATE INDEX ix_duplicate_event_voids_abandoned ON duplicate_event (voids, abandoned) WHERE voids + abandoned > 0;
COMMIT;
