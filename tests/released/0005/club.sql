BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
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
INSERT INTO "bidding_system_owner" VALUES('4046456f180da57e','weak@b69259199cdfed95');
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
INSERT INTO "board" VALUES('05487658395c8a270779b31b6cf6f5db-1-1','cacbdaaa5690af8a63f6',1,77,1.79867562833500051495e+09,'N:AT97542.A6.T.A65 K3.KQ.9853.QJT92 QJ8.J942.KQJ742. 6.T8753.A6.K8743','{"id":"05487658395c8a270779b31b6cf6f5db-1-1","number":1,"dealer":"N","vulnerable":"none","deal":"N:AT97542.A6.T.A65 K3.KQ.9853.QJT92 QJ8.J942.KQJ742. 6.T8753.A6.K8743","players":{"N":{"id":"botn","name":"Bot North","bot":"fast"},"E":{"id":"bote","name":"Bot East","bot":"fast"},"S":{"id":"4046456f180da57e","name":"Ann","bot":null},"W":{"id":"botw","name":"Bot West","bot":"fast"}},"systems":{"ns":"weak@b69259199cdfed95","ew":"sayc"},"scoring":"imps","calls":[{"seat":"N","call":"1S","by_bot":true,"meaning":{"explanation":"5+ spades, with 12-21 HCP, or 10-11 HCP and the rule of 20","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[5,13],"H":[0,6],"D":[0,6],"C":[0,6]}}},"words":null},{"seat":"E","call":"2C","by_bot":true,"meaning":{"explanation":"Overcall: 10-19 points, 5+ clubs","alert":false,"shows":{"hcp":[7,17],"lengths":{"S":[0,6],"H":[0,6],"D":[0,6],"C":[5,13]}}},"words":null},{"seat":"S","call":"P","by_bot":false,"meaning":null,"words":null},{"seat":"W","call":"3C","by_bot":true,"meaning":{"explanation":"Raise: 7-12 points, 3+ clubs","alert":false,"shows":{"hcp":[3,12],"lengths":{"S":[0,10],"H":[0,10],"D":[0,10],"C":[3,12]}}},"words":null},{"seat":"N","call":"3S","by_bot":true,"meaning":{"explanation":"Rebid: 12+ points, 6+ spades","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[6,13],"H":[0,6],"D":[0,6],"C":[0,6]}}},"words":null},{"seat":"E","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (7-17 HCP)","alert":false,"shows":{"hcp":[7,17],"lengths":{"S":[0,6],"H":[0,6],"D":[0,6],"C":[5,13]}}},"words":null},{"seat":"S","call":"P","by_bot":false,"meaning":null,"words":null},{"seat":"W","call":"4C","by_bot":true,"meaning":{"explanation":"Competitive: 9+ points and 3+ clubs, or 4+ clubs","alert":false,"shows":{"hcp":[3,12],"lengths":{"S":[0,10],"H":[0,10],"D":[0,10],"C":[3,12]}}},"words":null},{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (10-21 HCP)","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[6,13],"H":[0,6],"D":[0,6],"C":[0,6]}}},"words":null},{"seat":"E","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (7-17 HCP)","alert":false,"shows":{"hcp":[7,17],"lengths":{"S":[0,6],"H":[0,6],"D":[0,6],"C":[5,13]}}},"words":null},{"seat":"S","call":"P","by_bot":false,"meaning":null,"words":null}],"cards":["SQ","S6","S9","SK","C2","SJ","C7","CA","HA","HQ","HJ","H3","C5","C9","S8","C3","CT","H9","C4","C6","HK","H4","H5","H6","S3","H2","C8","S2","H7","S7","D3","DK","H8","S4","D5","DQ","HT","S5","D8","DJ","DA","DT","D9","D7","D6","ST","CJ","D4","CQ","D2","CK","SA"],"contract":"4C","declarer":"E","outcome":{"end":"played","tricks":11,"score_ns":-150},"lock":"1c490c573b61d57641281f616874159c829c4ff07ef7e2ec18930d333cd6919e","finished_at":1798675628.3350005}',NULL);
INSERT INTO "board" VALUES('76eb6621553a6c81e4d539220f15d143-1-1','53ffd1f28fabeb7c4873',67,67,1.79867563221874642367e+09,'N:Q9873.A9.AJ72.A3 AKJ42.74.T9865.6 T6.JT8532.K.J542 5.KQ6.Q43.KQT987','{"id":"76eb6621553a6c81e4d539220f15d143-1-1","number":1,"dealer":"N","vulnerable":"none","deal":"N:Q9873.A9.AJ72.A3 AKJ42.74.T9865.6 T6.JT8532.K.J542 5.KQ6.Q43.KQT987","players":{"N":{"id":"bot1a","name":"Bot 1a","bot":"fast"},"E":{"id":"bot3a","name":"Bot 3a","bot":"fast"},"S":{"id":"4046456f180da57e","name":"Ann","bot":null},"W":{"id":"bot3b","name":"Bot 3b","bot":"fast"}},"systems":{"ns":"sayc","ew":"sayc"},"scoring":"matchpoints","calls":[{"seat":"N","call":"1S","by_bot":true,"meaning":{"explanation":"5+ spades, with 12-21 HCP, or 10-11 HCP and the rule of 20","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[5,13],"H":[0,6],"D":[0,6],"C":[0,6]}}},"words":null},{"seat":"E","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-17 HCP)","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,13],"H":[0,11],"D":[0,12],"C":[0,12]}}},"words":null},{"seat":"S","call":"P","by_bot":false,"meaning":null,"words":null},{"seat":"W","call":"2C","by_bot":true,"meaning":{"explanation":"Balancing: 10-16 points, 5+ clubs","alert":false,"shows":{"hcp":[7,15],"lengths":{"S":[0,8],"H":[0,8],"D":[0,8],"C":[5,13]}}},"words":null},{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (10-21 HCP)","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[5,13],"H":[0,6],"D":[0,6],"C":[0,6]}}},"words":null},{"seat":"E","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-17 HCP)","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,13],"H":[0,11],"D":[0,12],"C":[0,12]}}},"words":null},{"seat":"S","call":"P","by_bot":false,"meaning":null,"words":null}],"cards":["S7","SK","ST","S5","SA","S6","H6","S3","C6","CJ","CQ","CA","SQ","S2","HJ","C7","C8","C3","D5","C5","C9","S8","H4","C4","CT","D2","H7","C2","DQ","DA","D6","DK","DJ","D8","HT","D3","HA","S4","H8","HQ","H9","SJ","H5","HK","D4","D7","D9","H3","DT","H2","CK","S9"],"contract":"2C","declarer":"W","outcome":{"end":"played","tricks":9,"score_ns":-110},"lock":"2f9e57be502318e4115168e1b726f5e652c91935499ab90322caa792a1106e8b","finished_at":1798675632.2187464}','cd29d6b4eb8adc674b68');
INSERT INTO "board" VALUES('76eb6621553a6c81e4d539220f15d143-1-2','1cb121c4bf0eabf569fe',69,69,1.79867563237402129172e+09,NULL,'{"id":"76eb6621553a6c81e4d539220f15d143-1-2","number":1,"dealer":"N","vulnerable":"none","deal":"N:Q9873.A9.AJ72.A3 AKJ42.74.T9865.6 T6.JT8532.K.J542 5.KQ6.Q43.KQT987","players":{"N":{"id":"bot2a","name":"Bot 2a","bot":"fast"},"E":{"id":"bot4a","name":"Bot 4a","bot":"fast"},"S":{"id":"bot2b","name":"Bot 2b","bot":"fast"},"W":{"id":"bot4b","name":"Bot 4b","bot":"fast"}},"systems":{"ns":"sayc","ew":"sayc"},"scoring":"matchpoints","calls":[{"seat":"N","call":"1S","by_bot":true,"meaning":{"explanation":"5+ spades, with 12-21 HCP, or 10-11 HCP and the rule of 20","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[5,13],"H":[0,6],"D":[0,6],"C":[0,6]}}},"words":null},{"seat":"E","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-17 HCP)","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,13],"H":[0,11],"D":[0,12],"C":[0,12]}}},"words":null},{"seat":"S","call":"1NT","by_bot":true,"meaning":{"explanation":"6-10 points, 0-2 spades","alert":false,"shows":{"hcp":[5,10],"lengths":{"S":[0,2],"H":[0,12],"D":[0,12],"C":[0,12]}}},"words":null},{"seat":"W","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show","alert":false,"shows":{"hcp":[0,37],"lengths":{"S":[0,13],"H":[0,13],"D":[0,13],"C":[0,13]}}},"words":null},{"seat":"N","call":"2D","by_bot":true,"meaning":{"explanation":"10-18 HCP, with 5+ diamonds, or 4+ diamonds and 5+ spades","alert":false,"shows":{"hcp":[10,18],"lengths":{"S":[5,9],"H":[0,4],"D":[4,6],"C":[0,3]}}},"words":null},{"seat":"E","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-17 HCP)","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,13],"H":[0,11],"D":[0,12],"C":[0,12]}}},"words":null},{"seat":"S","call":"2H","by_bot":true,"meaning":{"explanation":"To play: 5-10 HCP, 0-3 diamonds, with 6+ hearts and 0-2 spades, or 5+ hearts and 0-1 spades; sign-off","alert":false,"shows":{"hcp":[5,9],"lengths":{"S":[0,2],"H":[5,12],"D":[0,3],"C":[0,5]}}},"words":null},{"seat":"W","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show","alert":false,"shows":{"hcp":[0,37],"lengths":{"S":[0,13],"H":[0,13],"D":[0,13],"C":[0,13]}}},"words":null},{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (10-18 HCP)","alert":false,"shows":{"hcp":[10,18],"lengths":{"S":[5,9],"H":[0,4],"D":[4,6],"C":[0,3]}}},"words":null},{"seat":"E","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-17 HCP)","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,13],"H":[0,11],"D":[0,12],"C":[0,12]}}},"words":null}],"cards":["CK","C3","C6","C2","S5","S7","SK","S6","SA","ST","C7","S3","S2","C4","H6","S8","C9","CA","H4","C5","SJ","HT","HQ","S9","CQ","H9","D5","CJ","HA","H7","H2","HK","SQ","S4","H3","C8","DK","D3","D2","D9","H5","D4","D7","D6","H8","CT","DJ","D8","HJ","DQ","DA","DT"],"contract":"2H","declarer":"S","outcome":{"end":"played","tricks":7,"score_ns":-50},"lock":"2f9e57be502318e4115168e1b726f5e652c91935499ab90322caa792a1106e8b","finished_at":1798675632.3740213}','cd29d6b4eb8adc674b68');
CREATE TABLE board_meanings (
	board_id VARCHAR NOT NULL, 
	document TEXT NOT NULL, 
	CONSTRAINT pk_board_meanings PRIMARY KEY (board_id)
);
INSERT INTO "board_meanings" VALUES('05487658395c8a270779b31b6cf6f5db-1-1','{"meanings":[{"explanation":"5+ spades, with 12-21 HCP, or 10-11 HCP and the rule of 20","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[5,13],"H":[0,6],"D":[0,6],"C":[0,6]}}},{"explanation":"Overcall: 10-19 points, 5+ clubs","alert":false,"shows":{"hcp":[7,17],"lengths":{"S":[0,6],"H":[0,6],"D":[0,6],"C":[5,13]}}},{"explanation":"Nothing to show","alert":false,"shows":{"hcp":[0,37],"lengths":{"S":[0,10],"H":[0,12],"D":[0,12],"C":[0,13]}}},{"explanation":"Raise: 7-12 points, 3+ clubs","alert":false,"shows":{"hcp":[3,12],"lengths":{"S":[0,10],"H":[0,10],"D":[0,10],"C":[3,12]}}},{"explanation":"Rebid: 12+ points, 6+ spades","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[6,13],"H":[0,6],"D":[0,6],"C":[0,6]}}},{"explanation":"Nothing to add (7-17 HCP)","alert":false,"shows":{"hcp":[7,17],"lengths":{"S":[0,6],"H":[0,6],"D":[0,6],"C":[5,13]}}},{"explanation":"Nothing to show","alert":false,"shows":{"hcp":[0,37],"lengths":{"S":[0,10],"H":[0,12],"D":[0,12],"C":[0,13]}}},{"explanation":"Competitive: 9+ points and 3+ clubs, or 4+ clubs","alert":false,"shows":{"hcp":[3,12],"lengths":{"S":[0,10],"H":[0,10],"D":[0,10],"C":[3,12]}}},{"explanation":"Nothing to add (10-21 HCP)","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[6,13],"H":[0,6],"D":[0,6],"C":[0,6]}}},{"explanation":"Nothing to add (7-17 HCP)","alert":false,"shows":{"hcp":[7,17],"lengths":{"S":[0,6],"H":[0,6],"D":[0,6],"C":[5,13]}}},{"explanation":"Nothing to show","alert":false,"shows":{"hcp":[0,37],"lengths":{"S":[0,10],"H":[0,12],"D":[0,12],"C":[0,13]}}}],"next":{},"edition":"f33a72537fc0f4f7"}');
INSERT INTO "board_meanings" VALUES('76eb6621553a6c81e4d539220f15d143-1-1','{"meanings":[{"explanation":"5+ spades, with 12-21 HCP, or 10-11 HCP and the rule of 20","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[5,13],"H":[0,6],"D":[0,6],"C":[0,6]}}},{"explanation":"Nothing to show (0-17 HCP)","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,13],"H":[0,11],"D":[0,12],"C":[0,12]}}},{"explanation":"Nothing to show (0-10 HCP)","alert":false,"shows":{"hcp":[0,10],"lengths":{"S":[0,7],"H":[0,12],"D":[0,12],"C":[0,12]}}},{"explanation":"Balancing: 10-16 points, 5+ clubs","alert":false,"shows":{"hcp":[7,15],"lengths":{"S":[0,8],"H":[0,8],"D":[0,8],"C":[5,13]}}},{"explanation":"Nothing to add (10-21 HCP)","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[5,13],"H":[0,6],"D":[0,6],"C":[0,6]}}},{"explanation":"Nothing to show (0-17 HCP)","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,13],"H":[0,11],"D":[0,12],"C":[0,12]}}},{"explanation":"Nothing to show (0-10 HCP)","alert":false,"shows":{"hcp":[0,10],"lengths":{"S":[0,7],"H":[0,12],"D":[0,12],"C":[0,12]}}}],"next":{},"edition":"f33a72537fc0f4f7"}');
INSERT INTO "board_meanings" VALUES('76eb6621553a6c81e4d539220f15d143-1-2','{"meanings":[{"explanation":"5+ spades, with 12-21 HCP, or 10-11 HCP and the rule of 20","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[5,13],"H":[0,6],"D":[0,6],"C":[0,6]}}},{"explanation":"Nothing to show (0-17 HCP)","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,13],"H":[0,11],"D":[0,12],"C":[0,12]}}},{"explanation":"6-10 points, 0-2 spades","alert":false,"shows":{"hcp":[5,10],"lengths":{"S":[0,2],"H":[0,12],"D":[0,12],"C":[0,12]}}},{"explanation":"Nothing to show","alert":false,"shows":{"hcp":[0,37],"lengths":{"S":[0,13],"H":[0,13],"D":[0,13],"C":[0,13]}}},{"explanation":"10-18 HCP, with 5+ diamonds, or 4+ diamonds and 5+ spades","alert":false,"shows":{"hcp":[10,18],"lengths":{"S":[5,9],"H":[0,4],"D":[4,6],"C":[0,3]}}},{"explanation":"Nothing to show (0-17 HCP)","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,13],"H":[0,11],"D":[0,12],"C":[0,12]}}},{"explanation":"To play: 5-10 HCP, 0-3 diamonds, with 6+ hearts and 0-2 spades, or 5+ hearts and 0-1 spades; sign-off","alert":false,"shows":{"hcp":[5,9],"lengths":{"S":[0,2],"H":[5,12],"D":[0,3],"C":[0,5]}}},{"explanation":"Nothing to show","alert":false,"shows":{"hcp":[0,37],"lengths":{"S":[0,13],"H":[0,13],"D":[0,13],"C":[0,13]}}},{"explanation":"Nothing to add (10-18 HCP)","alert":false,"shows":{"hcp":[10,18],"lengths":{"S":[5,9],"H":[0,4],"D":[4,6],"C":[0,3]}}},{"explanation":"Nothing to show (0-17 HCP)","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,13],"H":[0,11],"D":[0,12],"C":[0,12]}}}],"next":{},"edition":"f33a72537fc0f4f7"}');
CREATE TABLE board_player (
	player_id VARCHAR NOT NULL, 
	finished_at FLOAT NOT NULL, 
	board_id VARCHAR NOT NULL, 
	CONSTRAINT pk_board_player PRIMARY KEY (player_id, finished_at, board_id), 
	CONSTRAINT fk_board_player_board_id FOREIGN KEY(board_id) REFERENCES board (id), 
	CONSTRAINT fk_board_player_player_id FOREIGN KEY(player_id) REFERENCES player (id)
);
INSERT INTO "board_player" VALUES('4046456f180da57e',1.79867562833500051495e+09,'05487658395c8a270779b31b6cf6f5db-1-1');
INSERT INTO "board_player" VALUES('4046456f180da57e',1.79867563221874642367e+09,'76eb6621553a6c81e4d539220f15d143-1-1');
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
INSERT INTO "duplicate_act" VALUES('cd29d6b4eb8adc674b68',1,1.7986756285079119205e+09,'created','{"organiser":{"id":"4046456f180da57e","name":"Ann"},"options":{"title":"Duplicate for one","form":"matchpoints","movement":"mitchell","tables":2,"rounds":1,"boards_per_round":2,"sit_out":false,"admit_all":false,"bots":"fast","system":"sayc","hints":false,"undo":false,"hide_partner_meanings":true,"seconds_per_board":null,"break_seconds":20.0,"rest_seconds":null,"pace_ms":0,"idle_seconds":null,"away_seconds":null},"solo":true}',NULL);
INSERT INTO "duplicate_act" VALUES('cd29d6b4eb8adc674b68',2,1.7986756285079119205e+09,'entered','{"entrant":{"id":"4046456f180da57e","name":"Ann","admitted":true,"partner":"bot","team":"","system":null}}',NULL);
INSERT INTO "duplicate_act" VALUES('cd29d6b4eb8adc674b68',3,1.7986756285079119205e+09,'began','{"terms":{"form":"matchpoints","movement":"mitchell","pairs":4,"rounds":[{"number":1,"boards":[1,2],"pairings":[{"table":1,"ns":1,"ew":3},{"table":2,"ns":2,"ew":4}]}]},"pairs":[{"number":1,"players":[{"id":"bot1a","name":"Bot 1a","bot":"fast"},{"id":"4046456f180da57e","name":"Ann","bot":null}],"system":"sayc","team":null,"earlier":[[],[]]},{"number":2,"players":[{"id":"bot2a","name":"Bot 2a","bot":"fast"},{"id":"bot2b","name":"Bot 2b","bot":"fast"}],"system":"sayc","team":null,"earlier":[[],[]]},{"number":3,"players":[{"id":"bot3a","name":"Bot 3a","bot":"fast"},{"id":"bot3b","name":"Bot 3b","bot":"fast"}],"system":"sayc","team":null,"earlier":[[],[]]},{"number":4,"players":[{"id":"bot4a","name":"Bot 4a","bot":"fast"},{"id":"bot4b","name":"Bot 4b","bot":"fast"}],"system":"sayc","team":null,"earlier":[[],[]]}],"teams":[],"set_id":"bdccc036f0ee185cc5f7dbff6fb5b751"}',NULL);
INSERT INTO "duplicate_act" VALUES('cd29d6b4eb8adc674b68',4,1.7986756285079119205e+09,'announced','{"set_id":"76eb6621553a6c81e4d539220f15d143","invited":{"1S":"4046456f180da57e"},"seconds":180.0}','292e50f6f9d0a86533c00aa28c9cff23');
INSERT INTO "duplicate_act" VALUES('cd29d6b4eb8adc674b68',5,1.79867562852040123941e+09,'reopened','{}',NULL);
INSERT INTO "duplicate_act" VALUES('cd29d6b4eb8adc674b68',6,1.79867562853093433377e+09,'committed','{"slot":"1S","hash":"b41ca64ea246ff8a47027a30d8ff62fb2cc2d853443da6a642b806dee0e63d33"}',NULL);
INSERT INTO "duplicate_act" VALUES('cd29d6b4eb8adc674b68',7,1.79867562853093433377e+09,'locked','{"record":{"text":"overcall/1 lock 76eb6621553a6c81e4d539220f15d143\nprev 0000000000000000000000000000000000000000000000000000000000000000\nterms 99a4cbf66ffdf0ce71d0f17836c8c654cc5f1abd17250200b54099ede4af461e\nboard 1 N none 01864c676787d04b890d727914e507eea482feade9b9fe9719fb517c6411cc95\nboard 2 E ns 07787f03c2ed66bf37756d8083c7536685f1de4c9e4e75cababfdee34895603a\nseat 1N bot1a -\nseat 1E bot3a -\nseat 1S 4046456f180da57e b41ca64ea246ff8a47027a30d8ff62fb2cc2d853443da6a642b806dee0e63d33\nseat 1W bot3b -\nseat 2N bot2a -\nseat 2E bot4a -\nseat 2S bot2b -\nseat 2W bot4b -\n","signature":"5e4fd10383624f5357ae7ee6f71db6a1a935fdc5cbaad023f480acdaa48a2f344869b0a2bba81e8889c3e4c8e419f3d56b8b2bb1b653e431343160920939ef0c"},"server_seeds":["f363a1d29a6f2a0f3acdf11f9bf3b8b2cf48cf96144ea62d992aa49c3c045317","e9470b765ec3049d4da1cd78ab8bebf5aacf34411125a0e48cd87a72fac3e400"],"seconds":180.0}','2b35d69bb37f8b3fa71a3d212465b37b');
INSERT INTO "duplicate_act" VALUES('cd29d6b4eb8adc674b68',8,1.79867562854017496104e+09,'seeded','{"slot":"1S","seed":"813c9dab7c21bb3c4790efcb1e62c9a1ed48f228edc587597bada2bda73d9a8a"}',NULL);
INSERT INTO "duplicate_act" VALUES('cd29d6b4eb8adc674b68',9,1.79867562854017496104e+09,'started','{"record":{"text":"overcall/1 start 2f9e57be502318e4115168e1b726f5e652c91935499ab90322caa792a1106e8b\nseed 1S 813c9dab7c21bb3c4790efcb1e62c9a1ed48f228edc587597bada2bda73d9a8a\n","signature":"f655f9dcf60315194301208668da618be0caccbb828ef07eadc3e95cd68e3f4790ff12b2c81090eafdbae6fe5ebd8b68350edeeeb381e1c9ccc2396236ed2800"}}',NULL);
INSERT INTO "duplicate_act" VALUES('cd29d6b4eb8adc674b68',10,1.79867562854017496104e+09,'round_opened','{"tables":["53ffd1f28fabeb7c4873","1cb121c4bf0eabf569fe"]}','445ce31279b892c7432afa7c8ed920b1');
INSERT INTO "duplicate_act" VALUES('cd29d6b4eb8adc674b68',11,1.79867563223593163491e+09,'finished','{"board":1,"table":1,"players":{"N":{"id":"bot1a","name":"Bot 1a","bot":"fast"},"E":{"id":"bot3a","name":"Bot 3a","bot":"fast"},"S":{"id":"4046456f180da57e","name":"Ann","bot":null},"W":{"id":"bot3b","name":"Bot 3b","bot":"fast"}},"played":{"board":{"id":"76eb6621553a6c81e4d539220f15d143-1-1","number":1,"dealer":"N","vulnerable":"none","deal":"N:Q9873.A9.AJ72.A3 AKJ42.74.T9865.6 T6.JT8532.K.J542 5.KQ6.Q43.KQT987","players":{"N":{"id":"bot1a","name":"Bot 1a","bot":"fast"},"E":{"id":"bot3a","name":"Bot 3a","bot":"fast"},"S":{"id":"4046456f180da57e","name":"Ann","bot":null},"W":{"id":"bot3b","name":"Bot 3b","bot":"fast"}},"systems":{"ns":"sayc","ew":"sayc"},"scoring":"matchpoints","calls":[{"seat":"N","call":"1S","by_bot":true,"meaning":{"explanation":"5+ spades, with 12-21 HCP, or 10-11 HCP and the rule of 20","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[5,13],"H":[0,6],"D":[0,6],"C":[0,6]}}},"words":null},{"seat":"E","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-17 HCP)","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,13],"H":[0,11],"D":[0,12],"C":[0,12]}}},"words":null},{"seat":"S","call":"P","by_bot":false,"meaning":null,"words":null},{"seat":"W","call":"2C","by_bot":true,"meaning":{"explanation":"Balancing: 10-16 points, 5+ clubs","alert":false,"shows":{"hcp":[7,15],"lengths":{"S":[0,8],"H":[0,8],"D":[0,8],"C":[5,13]}}},"words":null},{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (10-21 HCP)","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[5,13],"H":[0,6],"D":[0,6],"C":[0,6]}}},"words":null},{"seat":"E","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-17 HCP)","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,13],"H":[0,11],"D":[0,12],"C":[0,12]}}},"words":null},{"seat":"S","call":"P","by_bot":false,"meaning":null,"words":null}],"cards":["S7","SK","ST","S5","SA","S6","H6","S3","C6","CJ","CQ","CA","SQ","S2","HJ","C7","C8","C3","D5","C5","C9","S8","H4","C4","CT","D2","H7","C2","DQ","DA","D6","DK","DJ","D8","HT","D3","HA","S4","H8","HQ","H9","SJ","H5","HK","D4","D7","D9","H3","DT","H2","CK","S9"],"contract":"2C","declarer":"W","outcome":{"end":"played","tricks":9,"score_ns":-110},"lock":"2f9e57be502318e4115168e1b726f5e652c91935499ab90322caa792a1106e8b","finished_at":1798675632.2187464},"table_id":"53ffd1f28fabeb7c4873","seq":67,"people":["4046456f180da57e"]},"record":{"text":"overcall/1 result 2f9e57be502318e4115168e1b726f5e652c91935499ab90322caa792a1106e8b\nboard 1\ntable 1\nplayers bot1a bot3a 4046456f180da57e bot3b\ndeal N:Q9873.A9.AJ72.A3 AKJ42.74.T9865.6 T6.JT8532.K.J542 5.KQ6.Q43.KQT987\ncalls 1S P P 2C P P P\ncards S7 SK ST S5 SA S6 H6 S3 C6 CJ CQ CA SQ S2 HJ C7 C8 C3 D5 C5 C9 S8 H4 C4 CT D2 H7 C2 DQ DA D6 DK DJ D8 HT D3 HA S4 H8 HQ H9 SJ H5 HK D4 D7 D9 H3 DT H2 CK S9\nend played\ntricks 9\n","signature":"4dca104f68d697946bdd4ee7ac4384156cc15a3b1a94d133b76934a065d7013c4e59ab9e266a2b7871c07df8168417b0e171fbf59312ccdee714efccdf0e2109"}}',NULL);
INSERT INTO "duplicate_act" VALUES('cd29d6b4eb8adc674b68',12,1.79867563237662124635e+09,'finished','{"board":1,"table":2,"players":{"N":{"id":"bot2a","name":"Bot 2a","bot":"fast"},"E":{"id":"bot4a","name":"Bot 4a","bot":"fast"},"S":{"id":"bot2b","name":"Bot 2b","bot":"fast"},"W":{"id":"bot4b","name":"Bot 4b","bot":"fast"}},"played":{"board":{"id":"76eb6621553a6c81e4d539220f15d143-1-2","number":1,"dealer":"N","vulnerable":"none","deal":"N:Q9873.A9.AJ72.A3 AKJ42.74.T9865.6 T6.JT8532.K.J542 5.KQ6.Q43.KQT987","players":{"N":{"id":"bot2a","name":"Bot 2a","bot":"fast"},"E":{"id":"bot4a","name":"Bot 4a","bot":"fast"},"S":{"id":"bot2b","name":"Bot 2b","bot":"fast"},"W":{"id":"bot4b","name":"Bot 4b","bot":"fast"}},"systems":{"ns":"sayc","ew":"sayc"},"scoring":"matchpoints","calls":[{"seat":"N","call":"1S","by_bot":true,"meaning":{"explanation":"5+ spades, with 12-21 HCP, or 10-11 HCP and the rule of 20","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[5,13],"H":[0,6],"D":[0,6],"C":[0,6]}}},"words":null},{"seat":"E","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-17 HCP)","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,13],"H":[0,11],"D":[0,12],"C":[0,12]}}},"words":null},{"seat":"S","call":"1NT","by_bot":true,"meaning":{"explanation":"6-10 points, 0-2 spades","alert":false,"shows":{"hcp":[5,10],"lengths":{"S":[0,2],"H":[0,12],"D":[0,12],"C":[0,12]}}},"words":null},{"seat":"W","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show","alert":false,"shows":{"hcp":[0,37],"lengths":{"S":[0,13],"H":[0,13],"D":[0,13],"C":[0,13]}}},"words":null},{"seat":"N","call":"2D","by_bot":true,"meaning":{"explanation":"10-18 HCP, with 5+ diamonds, or 4+ diamonds and 5+ spades","alert":false,"shows":{"hcp":[10,18],"lengths":{"S":[5,9],"H":[0,4],"D":[4,6],"C":[0,3]}}},"words":null},{"seat":"E","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-17 HCP)","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,13],"H":[0,11],"D":[0,12],"C":[0,12]}}},"words":null},{"seat":"S","call":"2H","by_bot":true,"meaning":{"explanation":"To play: 5-10 HCP, 0-3 diamonds, with 6+ hearts and 0-2 spades, or 5+ hearts and 0-1 spades; sign-off","alert":false,"shows":{"hcp":[5,9],"lengths":{"S":[0,2],"H":[5,12],"D":[0,3],"C":[0,5]}}},"words":null},{"seat":"W","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show","alert":false,"shows":{"hcp":[0,37],"lengths":{"S":[0,13],"H":[0,13],"D":[0,13],"C":[0,13]}}},"words":null},{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (10-18 HCP)","alert":false,"shows":{"hcp":[10,18],"lengths":{"S":[5,9],"H":[0,4],"D":[4,6],"C":[0,3]}}},"words":null},{"seat":"E","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-17 HCP)","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,13],"H":[0,11],"D":[0,12],"C":[0,12]}}},"words":null}],"cards":["CK","C3","C6","C2","S5","S7","SK","S6","SA","ST","C7","S3","S2","C4","H6","S8","C9","CA","H4","C5","SJ","HT","HQ","S9","CQ","H9","D5","CJ","HA","H7","H2","HK","SQ","S4","H3","C8","DK","D3","D2","D9","H5","D4","D7","D6","H8","CT","DJ","D8","HJ","DQ","DA","DT"],"contract":"2H","declarer":"S","outcome":{"end":"played","tricks":7,"score_ns":-50},"lock":"2f9e57be502318e4115168e1b726f5e652c91935499ab90322caa792a1106e8b","finished_at":1798675632.3740213},"table_id":"1cb121c4bf0eabf569fe","seq":69,"people":[]},"record":{"text":"overcall/1 result 2f9e57be502318e4115168e1b726f5e652c91935499ab90322caa792a1106e8b\nboard 1\ntable 2\nplayers bot2a bot4a bot2b bot4b\ndeal N:Q9873.A9.AJ72.A3 AKJ42.74.T9865.6 T6.JT8532.K.J542 5.KQ6.Q43.KQT987\ncalls 1S P 1NT P 2D P 2H P P P\ncards CK C3 C6 C2 S5 S7 SK S6 SA ST C7 S3 S2 C4 H6 S8 C9 CA H4 C5 SJ HT HQ S9 CQ H9 D5 CJ HA H7 H2 HK SQ S4 H3 C8 DK D3 D2 D9 H5 D4 D7 D6 H8 CT DJ D8 HJ DQ DA DT\nend played\ntricks 7\n","signature":"b397d94d08dfaa55f0a30fc2116517afc27c8c0a7fbaaf18d2b367d74c206702a60c18738a9211dd0ba51ab0c089940f9ac523230626b6b5d665a15c7c11bf0f"}}',NULL);
INSERT INTO "duplicate_act" VALUES('cd29d6b4eb8adc674b68',13,1.79867563237662124635e+09,'revealed','{"board":1,"record":{"text":"overcall/1 reveal 2f9e57be502318e4115168e1b726f5e652c91935499ab90322caa792a1106e8b\nboard 1 f363a1d29a6f2a0f3acdf11f9bf3b8b2cf48cf96144ea62d992aa49c3c045317\n","signature":"d7d6fbad0dda741ecf5c79eb18568dad8c97f3eaf4210334e01f495076e0e95976af1de0ec363bb09a5a5f8321a6542c5ad9326eaaf99249330b9d8205a2160c"}}',NULL);
INSERT INTO "duplicate_act" VALUES('cd29d6b4eb8adc674b68',14,1.79867563238737416262e+09,'adjusted','{"board":1,"table":2,"award":{"score_ns":null,"ns":60,"ew":40},"reason":"A card was seen","record":{"text":"overcall/1 ruling 2f9e57be502318e4115168e1b726f5e652c91935499ab90322caa792a1106e8b\nnumber 1\nboard 1\ntable 2\naward average 60 40\n","signature":"a8863489abbcad1aeb2c62f957e574a0c6e76f10aff6c14d3e2f95072d16aad509f0d9e619efe7947de306b18898b775221516bdee8465e62268bb56192ea70c"}}','00c83553a5ac50984d4bf44a3509856d');
INSERT INTO "duplicate_act" VALUES('cd29d6b4eb8adc674b68',15,1.79867563239739394189e+09,'paused','{}','19c0206eea328828bde20d4617bf952e');
CREATE TABLE duplicate_event (
	id VARCHAR NOT NULL, 
	creation_key VARCHAR, 
	created_at FLOAT NOT NULL, 
	unattended BOOLEAN NOT NULL, 
	voids INTEGER NOT NULL, 
	abandoned INTEGER NOT NULL, 
	summary TEXT NOT NULL, restored_at_seq INTEGER, last_seq INTEGER, 
	CONSTRAINT pk_duplicate_event PRIMARY KEY (id)
);
INSERT INTO "duplicate_event" VALUES('cd29d6b4eb8adc674b68','292e50f6f9d0a86533c00aa28c9cff23',1.7986756285079119205e+09,0,0,0,'{"id":"cd29d6b4eb8adc674b68","title":"Duplicate for one","organiser":{"id":"4046456f180da57e","name":"Ann"},"form":"matchpoints","stage":"round","created_at":1798675628.507912}',NULL,15);
CREATE TABLE duplicate_member (
	player_id VARCHAR NOT NULL, 
	event_id VARCHAR NOT NULL, 
	CONSTRAINT pk_duplicate_member PRIMARY KEY (player_id, event_id), 
	CONSTRAINT fk_duplicate_member_player_id FOREIGN KEY(player_id) REFERENCES player (id), 
	CONSTRAINT fk_duplicate_member_event_id FOREIGN KEY(event_id) REFERENCES duplicate_event (id)
);
INSERT INTO "duplicate_member" VALUES('4046456f180da57e','cd29d6b4eb8adc674b68');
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
	checkpoint TEXT, last_seq INTEGER, 
	CONSTRAINT pk_game_table PRIMARY KEY (id)
);
INSERT INTO "game_table" VALUES('cacbdaaa5690af8a63f6','5c598a048fa567ddfaeca32ff6b361f6',1.79867562682048201562e+09,1.79867562856075811385e+09,0,0,0,0,'{"id":"cacbdaaa5690af8a63f6","title":"","seats":{"N":{"id":"botn","name":"Bot North","bot":"fast"},"E":{"id":"bote","name":"Bot East","bot":"fast"},"S":{"id":"4046456f180da57e","name":"Ann","bot":null},"W":{"id":"botw","name":"Bot West","bot":"fast"}},"systems":{"ns":"weak@b69259199cdfed95","ew":"sayc"},"tally":{"boards":1,"ns":0,"ew":150,"voids":0,"abandoned":0}}','{"id":"cacbdaaa5690af8a63f6","seq":78,"options":{"title":"","listed":false,"scoring":"imps","boards":null,"spectators_see_all":false,"hide_partner_meanings":false,"hints":true,"undo":true,"bots_yield":true,"bots_claim":false,"pace_ms":0,"rest_seconds":null,"idle_seconds":null,"away_seconds":null},"systems":{"ns":"weak@b69259199cdfed95","ew":"sayc"},"host":"4046456f180da57e","seats":{"N":{"id":"botn","name":"Bot North","bot":"fast"},"E":{"id":"bote","name":"Bot East","bot":"fast"},"S":{"id":"4046456f180da57e","name":"Ann","bot":null},"W":{"id":"botw","name":"Bot West","bot":"fast"}},"away":{},"displaced":{},"booked":{},"programs":{},"present":{"4046456f180da57e":{"id":"4046456f180da57e","name":"Ann"}},"ready":["4046456f180da57e"],"banned":[],"tally":{"boards":1,"ns":0,"ew":150,"voids":0,"abandoned":0},"scores":{"4046456f180da57e":{"we":0,"they":150}},"next_board":2,"prev_lock":"1c490c573b61d57641281f616874159c829c4ff07ef7e2ec18930d333cd6919e","voids_in_a_row":{},"records_from":78,"prepared":[]}',84);
INSERT INTO "game_table" VALUES('53ffd1f28fabeb7c4873',NULL,1.79867562854345059393e+09,1.79867563263511967661e+09,0,0,0,0,'{"id":"53ffd1f28fabeb7c4873","title":"Duplicate for one","seats":{"N":{"id":"bot1a","name":"Bot 1a","bot":"fast"},"E":{"id":"bot3a","name":"Bot 3a","bot":"fast"},"S":{"id":"4046456f180da57e","name":"Ann","bot":null},"W":{"id":"bot3b","name":"Bot 3b","bot":"fast"}},"systems":{"ns":"sayc","ew":"sayc"},"tally":{"boards":1,"ns":0,"ew":110,"voids":0,"abandoned":0}}',NULL,72);
INSERT INTO "game_table" VALUES('1cb121c4bf0eabf569fe',NULL,1.79867562854388689987e+09,1.79867563240298151969e+09,0,0,0,0,'{"id":"1cb121c4bf0eabf569fe","title":"Duplicate for one","seats":{"N":{"id":"bot2a","name":"Bot 2a","bot":"fast"},"E":{"id":"bot4a","name":"Bot 4a","bot":"fast"},"S":{"id":"bot2b","name":"Bot 2b","bot":"fast"},"W":{"id":"bot4b","name":"Bot 4b","bot":"fast"}},"systems":{"ns":"sayc","ew":"sayc"},"tally":{"boards":1,"ns":0,"ew":50,"voids":0,"abandoned":0}}',NULL,73);
CREATE TABLE player (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	token_hash VARCHAR NOT NULL, 
	created_at FLOAT NOT NULL, 
	CONSTRAINT pk_player PRIMARY KEY (id), 
	CONSTRAINT uq_player_token_hash UNIQUE (token_hash)
);
INSERT INTO "player" VALUES('4046456f180da57e','Ann','fd10bf7f65c38e85bf42390ce1109b9181a0475070074d4b4d436a11e35d26eb',1.79867562673589420317e+09);
CREATE TABLE seating (
	table_id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	CONSTRAINT pk_seating PRIMARY KEY (table_id, player_id), 
	CONSTRAINT fk_seating_player_id FOREIGN KEY(player_id) REFERENCES player (id), 
	CONSTRAINT fk_seating_table_id FOREIGN KEY(table_id) REFERENCES game_table (id)
);
INSERT INTO "seating" VALUES('cacbdaaa5690af8a63f6','4046456f180da57e');
CREATE TABLE secret (
	name VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	CONSTRAINT pk_secret PRIMARY KEY (name)
);
INSERT INTO "secret" VALUES('signing_key','ec09826dd18ab3c75c3e8401c30157e86b661a2a15720c1d3919f0d3c229599c');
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
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',1,'assigned','{"event":"cd29d6b4eb8adc674b68","organiser":"4046456f180da57e","round":1,"table":2,"ns":2,"ew":4,"set_id":"76eb6621553a6c81e4d539220f15d143","lock":"2f9e57be502318e4115168e1b726f5e652c91935499ab90322caa792a1106e8b","boards":[{"number":1,"dealer":"N","vulnerable":"none","deal":"N:Q9873.A9.AJ72.A3 AKJ42.74.T9865.6 T6.JT8532.K.J542 5.KQ6.Q43.KQT987"},{"number":2,"dealer":"E","vulnerable":"ns","deal":"N:T875.Q4.QT62.AT5 K6.AKT93.J94.Q63 Q43.85.8753.KJ74 AJ92.J762.AK.982"}],"options":{"title":"Duplicate for one","listed":false,"scoring":"matchpoints","boards":2,"spectators_see_all":false,"hide_partner_meanings":true,"hints":false,"undo":false,"bots_yield":false,"bots_claim":false,"pace_ms":0,"rest_seconds":null,"idle_seconds":null,"away_seconds":null},"systems":{"ns":"sayc","ew":"sayc"}}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',2,'sat','{"seat":"N","player":{"id":"bot2a","name":"Bot 2a","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',3,'sat','{"seat":"E","player":{"id":"bot4a","name":"Bot 4a","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',4,'sat','{"seat":"S","player":{"id":"bot2b","name":"Bot 2b","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',5,'sat','{"seat":"W","player":{"id":"bot4b","name":"Bot 4b","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',6,'dealt','{"board_id":"76eb6621553a6c81e4d539220f15d143-1-2"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',7,'called','{"seat":"N","call":"1S","by_bot":true,"meaning":{"explanation":"5+ spades, with 12-21 HCP, or 10-11 HCP and the rule of 20","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[5,13],"H":[0,6],"D":[0,6],"C":[0,6]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',8,'called','{"seat":"E","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-17 HCP)","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,13],"H":[0,11],"D":[0,12],"C":[0,12]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',9,'called','{"seat":"S","call":"1NT","by_bot":true,"meaning":{"explanation":"6-10 points, 0-2 spades","alert":false,"shows":{"hcp":[5,10],"lengths":{"S":[0,2],"H":[0,12],"D":[0,12],"C":[0,12]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',10,'called','{"seat":"W","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show","alert":false,"shows":{"hcp":[0,37],"lengths":{"S":[0,13],"H":[0,13],"D":[0,13],"C":[0,13]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',11,'called','{"seat":"N","call":"2D","by_bot":true,"meaning":{"explanation":"10-18 HCP, with 5+ diamonds, or 4+ diamonds and 5+ spades","alert":false,"shows":{"hcp":[10,18],"lengths":{"S":[5,9],"H":[0,4],"D":[4,6],"C":[0,3]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',12,'called','{"seat":"E","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-17 HCP)","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,13],"H":[0,11],"D":[0,12],"C":[0,12]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',13,'called','{"seat":"S","call":"2H","by_bot":true,"meaning":{"explanation":"To play: 5-10 HCP, 0-3 diamonds, with 6+ hearts and 0-2 spades, or 5+ hearts and 0-1 spades; sign-off","alert":false,"shows":{"hcp":[5,9],"lengths":{"S":[0,2],"H":[5,12],"D":[0,3],"C":[0,5]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',14,'called','{"seat":"W","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show","alert":false,"shows":{"hcp":[0,37],"lengths":{"S":[0,13],"H":[0,13],"D":[0,13],"C":[0,13]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',15,'called','{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (10-18 HCP)","alert":false,"shows":{"hcp":[10,18],"lengths":{"S":[5,9],"H":[0,4],"D":[4,6],"C":[0,3]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',16,'called','{"seat":"E","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-17 HCP)","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,13],"H":[0,11],"D":[0,12],"C":[0,12]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',17,'played','{"seat":"W","card":"CK"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',18,'played','{"seat":"N","card":"C3"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',19,'played','{"seat":"E","card":"C6"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',20,'played','{"seat":"S","card":"C2"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',21,'played','{"seat":"W","card":"S5"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',22,'played','{"seat":"N","card":"S7"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',23,'played','{"seat":"E","card":"SK"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',24,'played','{"seat":"S","card":"S6"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',25,'played','{"seat":"E","card":"SA"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',26,'played','{"seat":"S","card":"ST"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',27,'played','{"seat":"W","card":"C7"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',28,'played','{"seat":"N","card":"S3"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',29,'played','{"seat":"E","card":"S2"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',30,'played','{"seat":"S","card":"C4"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',31,'played','{"seat":"W","card":"H6"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',32,'played','{"seat":"N","card":"S8"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',33,'played','{"seat":"W","card":"C9"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',34,'played','{"seat":"N","card":"CA"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',35,'played','{"seat":"E","card":"H4"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',36,'played','{"seat":"S","card":"C5"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',37,'played','{"seat":"E","card":"SJ"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',38,'played','{"seat":"S","card":"HT"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',39,'played','{"seat":"W","card":"HQ"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',40,'played','{"seat":"N","card":"S9"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',41,'played','{"seat":"W","card":"CQ"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',42,'played','{"seat":"N","card":"H9"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',43,'played','{"seat":"E","card":"D5"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',44,'played','{"seat":"S","card":"CJ"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',45,'played','{"seat":"N","card":"HA"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',46,'played','{"seat":"E","card":"H7"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',47,'played','{"seat":"S","card":"H2"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',48,'played','{"seat":"W","card":"HK"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',49,'played','{"seat":"N","card":"SQ"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',50,'played','{"seat":"E","card":"S4"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',51,'played','{"seat":"S","card":"H3"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',52,'played','{"seat":"W","card":"C8"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',53,'played','{"seat":"S","card":"DK"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',54,'played','{"seat":"W","card":"D3"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',55,'played','{"seat":"N","card":"D2"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',56,'played','{"seat":"E","card":"D9"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',57,'played','{"seat":"S","card":"H5"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',58,'played','{"seat":"W","card":"D4"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',59,'played','{"seat":"N","card":"D7"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',60,'played','{"seat":"E","card":"D6"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',61,'played','{"seat":"S","card":"H8"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',62,'played','{"seat":"W","card":"CT"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',63,'played','{"seat":"N","card":"DJ"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',64,'played','{"seat":"E","card":"D8"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',65,'played','{"seat":"S","card":"HJ"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',66,'played','{"seat":"W","card":"DQ"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',67,'played','{"seat":"N","card":"DA"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',68,'played','{"seat":"E","card":"DT"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',69,'ended','{"at":1798675632.3740213,"abandoned":null}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',70,'dealt','{"board_id":"76eb6621553a6c81e4d539220f15d143-2-2"}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',71,'called','{"seat":"E","call":"1H","by_bot":true,"meaning":{"explanation":"5+ hearts, with 12-21 HCP, or 10-11 HCP and the rule of 20","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[5,13],"D":[0,6],"C":[0,6]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',72,'called','{"seat":"S","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-17 HCP)","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,11],"H":[0,13],"D":[0,12],"C":[0,12]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('1cb121c4bf0eabf569fe',73,'paused','{}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',1,'assigned','{"event":"cd29d6b4eb8adc674b68","organiser":"4046456f180da57e","round":1,"table":1,"ns":1,"ew":3,"set_id":"76eb6621553a6c81e4d539220f15d143","lock":"2f9e57be502318e4115168e1b726f5e652c91935499ab90322caa792a1106e8b","boards":[{"number":1,"dealer":"N","vulnerable":"none","deal":"N:Q9873.A9.AJ72.A3 AKJ42.74.T9865.6 T6.JT8532.K.J542 5.KQ6.Q43.KQT987"},{"number":2,"dealer":"E","vulnerable":"ns","deal":"N:T875.Q4.QT62.AT5 K6.AKT93.J94.Q63 Q43.85.8753.KJ74 AJ92.J762.AK.982"}],"options":{"title":"Duplicate for one","listed":false,"scoring":"matchpoints","boards":2,"spectators_see_all":false,"hide_partner_meanings":true,"hints":false,"undo":false,"bots_yield":false,"bots_claim":false,"pace_ms":0,"rest_seconds":null,"idle_seconds":null,"away_seconds":null},"systems":{"ns":"sayc","ew":"sayc"}}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',2,'sat','{"seat":"N","player":{"id":"bot1a","name":"Bot 1a","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',3,'sat','{"seat":"E","player":{"id":"bot3a","name":"Bot 3a","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',4,'sat','{"seat":"S","player":{"id":"4046456f180da57e","name":"Ann","bot":null}}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',5,'sat','{"seat":"W","player":{"id":"bot3b","name":"Bot 3b","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',6,'connected','{"player":{"id":"4046456f180da57e","name":"Ann"}}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',7,'dealt','{"board_id":"76eb6621553a6c81e4d539220f15d143-1-1"}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',8,'called','{"seat":"N","call":"1S","by_bot":true,"meaning":{"explanation":"5+ spades, with 12-21 HCP, or 10-11 HCP and the rule of 20","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[5,13],"H":[0,6],"D":[0,6],"C":[0,6]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',9,'called','{"seat":"E","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-17 HCP)","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,13],"H":[0,11],"D":[0,12],"C":[0,12]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',10,'called','{"seat":"S","call":"P","by_bot":false,"meaning":null,"words":null}','82c1df7fd3e66db6e8d256f1861d5f83');
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',11,'called','{"seat":"W","call":"2C","by_bot":true,"meaning":{"explanation":"Balancing: 10-16 points, 5+ clubs","alert":false,"shows":{"hcp":[7,15],"lengths":{"S":[0,8],"H":[0,8],"D":[0,8],"C":[5,13]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',12,'called','{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (10-21 HCP)","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[5,13],"H":[0,6],"D":[0,6],"C":[0,6]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',13,'called','{"seat":"E","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-17 HCP)","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,13],"H":[0,11],"D":[0,12],"C":[0,12]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',14,'called','{"seat":"S","call":"P","by_bot":false,"meaning":null,"words":null}','5e402fa59f85738d39a5e945ac108b44');
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',15,'played','{"seat":"N","card":"S7"}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',16,'played','{"seat":"E","card":"SK"}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',17,'played','{"seat":"S","card":"ST"}','9cceb567333efab45943fa7dcf8e887c');
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',18,'played','{"seat":"W","card":"S5"}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',19,'played','{"seat":"E","card":"SA"}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',20,'played','{"seat":"S","card":"S6"}','f39c2ed4a8d3038bf2ad020560fd6fdb');
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',21,'played','{"seat":"W","card":"H6"}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',22,'played','{"seat":"N","card":"S3"}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',23,'played','{"seat":"E","card":"C6"}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',24,'played','{"seat":"S","card":"CJ"}','45624e52ae55a3c5c398aaa27b3f0bc7');
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',25,'played','{"seat":"W","card":"CQ"}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',26,'played','{"seat":"N","card":"CA"}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',27,'played','{"seat":"N","card":"SQ"}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',28,'played','{"seat":"E","card":"S2"}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',29,'played','{"seat":"S","card":"HJ"}','80e6df388121945cbeea9f5d4507ccc8');
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',30,'played','{"seat":"W","card":"C7"}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',31,'played','{"seat":"W","card":"C8"}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',32,'played','{"seat":"N","card":"C3"}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',33,'played','{"seat":"E","card":"D5"}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',34,'played','{"seat":"S","card":"C5"}','fee7d2a1288aad6fb3ead554722c0ee1');
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',35,'played','{"seat":"W","card":"C9"}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',36,'played','{"seat":"N","card":"S8"}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',37,'played','{"seat":"E","card":"H4"}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',38,'played','{"seat":"S","card":"C4"}','2eea666250a094410a4e3bebfdce51d8');
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',39,'played','{"seat":"W","card":"CT"}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',40,'played','{"seat":"N","card":"D2"}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',41,'played','{"seat":"E","card":"H7"}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',42,'played','{"seat":"S","card":"C2"}','a7361eebc388b4e39f0632f2684801cd');
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',43,'played','{"seat":"W","card":"DQ"}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',44,'played','{"seat":"N","card":"DA"}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',45,'played','{"seat":"E","card":"D6"}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',46,'played','{"seat":"S","card":"DK"}','5a44337170bb3ac06821d2110971876f');
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',47,'played','{"seat":"N","card":"DJ"}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',48,'played','{"seat":"E","card":"D8"}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',49,'played','{"seat":"S","card":"HT"}','347e126876048a40c680cfe8955af933');
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',50,'played','{"seat":"W","card":"D3"}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',51,'played','{"seat":"N","card":"HA"}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',52,'played','{"seat":"E","card":"S4"}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',53,'played','{"seat":"S","card":"H8"}','40fd6eb743eb919898bade83a5909f40');
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',54,'played','{"seat":"W","card":"HQ"}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',55,'played','{"seat":"N","card":"H9"}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',56,'played','{"seat":"E","card":"SJ"}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',57,'played','{"seat":"S","card":"H5"}','c61143fe5fc6f52668da92b844fd442f');
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',58,'played','{"seat":"W","card":"HK"}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',59,'played','{"seat":"W","card":"D4"}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',60,'played','{"seat":"N","card":"D7"}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',61,'played','{"seat":"E","card":"D9"}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',62,'played','{"seat":"S","card":"H3"}','226033a82910323362095a524841c8d8');
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',63,'played','{"seat":"E","card":"DT"}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',64,'played','{"seat":"S","card":"H2"}','3a11e26f6fde3fdae4fee5f20289b350');
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',65,'played','{"seat":"W","card":"CK"}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',66,'played','{"seat":"N","card":"S9"}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',67,'ended','{"at":1798675632.2187464,"abandoned":null}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',68,'ready','{"player":{"id":"4046456f180da57e","name":"Ann"}}','aa04c7f20b0c085808152cd8413ebb33');
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',69,'dealt','{"board_id":"76eb6621553a6c81e4d539220f15d143-2-1"}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',70,'called','{"seat":"E","call":"1H","by_bot":true,"meaning":{"explanation":"5+ hearts, with 12-21 HCP, or 10-11 HCP and the rule of 20","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[5,13],"D":[0,6],"C":[0,6]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',71,'paused','{}',NULL);
INSERT INTO "table_event" VALUES('53ffd1f28fabeb7c4873',72,'disconnected','{"player":{"id":"4046456f180da57e","name":"Ann"}}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',1,'opened','{"player":{"id":"4046456f180da57e","name":"Ann"},"options":{"title":"","listed":false,"scoring":"imps","boards":null,"spectators_see_all":false,"hide_partner_meanings":false,"hints":true,"undo":true,"bots_yield":true,"bots_claim":false,"pace_ms":0,"rest_seconds":null,"idle_seconds":null,"away_seconds":null},"systems":{"ns":"weak@b69259199cdfed95","ew":"sayc"}}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',2,'sat','{"seat":"N","player":{"id":"botn","name":"Bot North","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',3,'sat','{"seat":"E","player":{"id":"bote","name":"Bot East","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',4,'sat','{"seat":"S","player":{"id":"4046456f180da57e","name":"Ann","bot":null}}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',5,'sat','{"seat":"W","player":{"id":"botw","name":"Bot West","bot":"fast"}}','5c598a048fa567ddfaeca32ff6b361f6');
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',6,'connected','{"player":{"id":"4046456f180da57e","name":"Ann"}}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',7,'announced','{"set_id":"05487658395c8a270779b31b6cf6f5db","invited":["S"]}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',8,'chat','{"player":{"id":"4046456f180da57e","name":"Ann"},"text":"Good evening ♠","aside":false}','f6bcc9dcb183552b1d42422c73d93918');
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',9,'committed','{"seat":"S","hash":null}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',10,'locked','{"record":{"text":"overcall/1 lock 05487658395c8a270779b31b6cf6f5db\nprev 0000000000000000000000000000000000000000000000000000000000000000\nterms -\nboard 1 N none 791d93dbb8917555513de7111a2aeb0e1d28528edde2aff1fb0269d82e22c233\nseat 1N botn -\nseat 1E bote -\nseat 1S 4046456f180da57e -\nseat 1W botw -\n","signature":"a5242bac160df395d40a41de703403e764177acf9cdacb83a3fad4d88abacf2d45d73b5ecf27f49cb7a05e540245b3a284ac2a0117703dd81b58479be1ca9100"},"server_seed":"29c7476842309a608111ca58109746510e62b69208fb109998c911ad34f60e4c"}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',11,'started','{"record":{"text":"overcall/1 start 1c490c573b61d57641281f616874159c829c4ff07ef7e2ec18930d333cd6919e\n","signature":"190b57ec1b0c83ea47e1f8d576b247b7ffb7ec5891c4fecbf182e106f6ea2c1fb27055d8512823751c32e1f5498f5157c77b4be2339ec43e188baf4a8e951f03"}}','3c0485eba0309aa65601a5b5373fd75e');
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',12,'called','{"seat":"N","call":"1S","by_bot":true,"meaning":{"explanation":"5+ spades, with 12-21 HCP, or 10-11 HCP and the rule of 20","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[5,13],"H":[0,6],"D":[0,6],"C":[0,6]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',13,'called','{"seat":"E","call":"2C","by_bot":true,"meaning":{"explanation":"Overcall: 10-19 points, 5+ clubs","alert":false,"shows":{"hcp":[7,17],"lengths":{"S":[0,6],"H":[0,6],"D":[0,6],"C":[5,13]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',14,'called','{"seat":"S","call":"P","by_bot":false,"meaning":null,"words":null}','17d461b4bbb72c6b71863bea4a9f069d');
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',15,'called','{"seat":"W","call":"3C","by_bot":true,"meaning":{"explanation":"Raise: 7-12 points, 3+ clubs","alert":false,"shows":{"hcp":[3,12],"lengths":{"S":[0,10],"H":[0,10],"D":[0,10],"C":[3,12]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',16,'called','{"seat":"N","call":"3S","by_bot":true,"meaning":{"explanation":"Rebid: 12+ points, 6+ spades","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[6,13],"H":[0,6],"D":[0,6],"C":[0,6]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',17,'called','{"seat":"E","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (7-17 HCP)","alert":false,"shows":{"hcp":[7,17],"lengths":{"S":[0,6],"H":[0,6],"D":[0,6],"C":[5,13]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',18,'called','{"seat":"S","call":"P","by_bot":false,"meaning":null,"words":null}','f52405b4f1b54f1bf6886466f0a9fc77');
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',19,'called','{"seat":"W","call":"4C","by_bot":true,"meaning":{"explanation":"Competitive: 9+ points and 3+ clubs, or 4+ clubs","alert":false,"shows":{"hcp":[3,12],"lengths":{"S":[0,10],"H":[0,10],"D":[0,10],"C":[3,12]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',20,'called','{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (10-21 HCP)","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[6,13],"H":[0,6],"D":[0,6],"C":[0,6]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',21,'called','{"seat":"E","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (7-17 HCP)","alert":false,"shows":{"hcp":[7,17],"lengths":{"S":[0,6],"H":[0,6],"D":[0,6],"C":[5,13]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',22,'called','{"seat":"S","call":"P","by_bot":false,"meaning":null,"words":null}','daba1884f7ff654c471d2fd65d959dc7');
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',23,'played','{"seat":"S","card":"SQ"}','5bcc190873c5a9b6a9b9547e42bdc6fd');
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',24,'played','{"seat":"W","card":"S6"}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',25,'played','{"seat":"N","card":"S9"}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',26,'played','{"seat":"E","card":"SK"}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',27,'played','{"seat":"E","card":"C2"}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',28,'played','{"seat":"S","card":"SJ"}','41bf4864619024ff56db7c6fc8af3e3d');
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',29,'played','{"seat":"W","card":"C7"}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',30,'played','{"seat":"N","card":"CA"}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',31,'played','{"seat":"N","card":"HA"}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',32,'played','{"seat":"E","card":"HQ"}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',33,'played','{"seat":"S","card":"HJ"}','7ed8d414d77fb188cac152f8725dc2ed');
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',34,'played','{"seat":"W","card":"H3"}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',35,'played','{"seat":"N","card":"C5"}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',36,'played','{"seat":"E","card":"C9"}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',37,'played','{"seat":"S","card":"S8"}','0c31a89000900a86ccf914014f7da272');
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',38,'played','{"seat":"W","card":"C3"}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',39,'played','{"seat":"E","card":"CT"}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',40,'played','{"seat":"S","card":"H9"}','7a26e867dea42f85a9da7f3d6e1f280d');
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',41,'played','{"seat":"W","card":"C4"}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',42,'played','{"seat":"N","card":"C6"}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',43,'played','{"seat":"E","card":"HK"}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',44,'played','{"seat":"S","card":"H4"}','9a35f3ba1ba98e32f1bfeaed8af96107');
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',45,'played','{"seat":"W","card":"H5"}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',46,'played','{"seat":"N","card":"H6"}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',47,'played','{"seat":"E","card":"S3"}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',48,'played','{"seat":"S","card":"H2"}','c13893b742b781bb631f8d12d5ba17cc');
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',49,'played','{"seat":"W","card":"C8"}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',50,'played','{"seat":"N","card":"S2"}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',51,'played','{"seat":"W","card":"H7"}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',52,'played','{"seat":"N","card":"S7"}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',53,'played','{"seat":"E","card":"D3"}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',54,'played','{"seat":"S","card":"DK"}','a768618e97144f3d412f4bf69ebc9239');
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',55,'played','{"seat":"W","card":"H8"}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',56,'played','{"seat":"N","card":"S4"}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',57,'played','{"seat":"E","card":"D5"}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',58,'played','{"seat":"S","card":"DQ"}','4543693bc5916b2c0d5bfade3a676526');
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',59,'played','{"seat":"W","card":"HT"}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',60,'played','{"seat":"N","card":"S5"}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',61,'played','{"seat":"E","card":"D8"}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',62,'played','{"seat":"S","card":"DJ"}','4edd03b56b9f7de7b24cc04ecf358057');
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',63,'played','{"seat":"W","card":"DA"}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',64,'played','{"seat":"N","card":"DT"}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',65,'played','{"seat":"E","card":"D9"}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',66,'played','{"seat":"S","card":"D7"}','c3291fdb603443ffaafb78dc7d07b6b7');
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',67,'played','{"seat":"W","card":"D6"}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',68,'played','{"seat":"N","card":"ST"}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',69,'played','{"seat":"E","card":"CJ"}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',70,'played','{"seat":"S","card":"D4"}','b72041c055c4798b8c26b1f9b723f328');
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',71,'played','{"seat":"E","card":"CQ"}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',72,'played','{"seat":"S","card":"D2"}','1abd9b9bc38f83ba302e43523a3e4c86');
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',73,'played','{"seat":"W","card":"CK"}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',74,'played','{"seat":"N","card":"SA"}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',75,'ended','{"at":1798675628.3350005,"abandoned":null}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',76,'published','{"record":{"text":"overcall/1 result 1c490c573b61d57641281f616874159c829c4ff07ef7e2ec18930d333cd6919e\nboard 1\ntable 1\nplayers botn bote 4046456f180da57e botw\ndeal N:AT97542.A6.T.A65 K3.KQ.9853.QJT92 QJ8.J942.KQJ742. 6.T8753.A6.K8743\ncalls 1S 2C P 3C 3S P P 4C P P P\ncards SQ S6 S9 SK C2 SJ C7 CA HA HQ HJ H3 C5 C9 S8 C3 CT H9 C4 C6 HK H4 H5 H6 S3 H2 C8 S2 H7 S7 D3 DK H8 S4 D5 DQ HT S5 D8 DJ DA DT D9 D7 D6 ST CJ D4 CQ D2 CK SA\nend played\ntricks 11\n","signature":"2a5ea02a771ecd1a8d78414fc567c40c8ccd315350fe210e3b772ca0de7eacf90dcfc13899aa3ecd2688ea65d3dc1bad7444ab7fc8d5625825179bf414b75800"}}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',77,'published','{"record":{"text":"overcall/1 reveal 1c490c573b61d57641281f616874159c829c4ff07ef7e2ec18930d333cd6919e\nboard 1 29c7476842309a608111ca58109746510e62b69208fb109998c911ad34f60e4c\n","signature":"1a0d4774b29483c0b6fc9ee0f5856f75337c6cbd6634f5514df57d26bf60789dc091bf95559df753a1a77169ebaf1b49d3c95d75ae8f189715683fc542385a03"}}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',78,'ready','{"player":{"id":"4046456f180da57e","name":"Ann"}}','8332aff9174bd63cd588bc7718341442');
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',79,'announced','{"set_id":"0649c332acd7dac9f3e88a2f1363065c","invited":["S"]}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',80,'committed','{"seat":"S","hash":null}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',81,'locked','{"record":{"text":"overcall/1 lock 0649c332acd7dac9f3e88a2f1363065c\nprev 1c490c573b61d57641281f616874159c829c4ff07ef7e2ec18930d333cd6919e\nterms -\nboard 2 E ns ab46597d4cc7fbc1ca9506f9161db25286b51daa38bcebf5b572704b42bda222\nseat 1N botn -\nseat 1E bote -\nseat 1S 4046456f180da57e -\nseat 1W botw -\n","signature":"85f9e16ecd7a70c460f66f76e801e58a748cf68e48c3aa69b438b11b1f1a87e1cb115b6b0fab1ec6f3104404a83018d895f9bd961b957d2cf8e8a986dd7c3c03"},"server_seed":"0b7bad6c6ded2ebb0529f3eba319bb2b9a30ff4d1078c8a318c3bc00319975f0"}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',82,'started','{"record":{"text":"overcall/1 start 80d59381e8d15890d4591ac8ef79e4442de2df5cc05e9a8101f03d6dec45912e\n","signature":"c8e9e476f1e6cb8254f5e0cd8ea2363956536607116979f5ba925eb5c0d58a478ad632513d3411b3556d4613e45203f5e30a839020ed2f2325d8c4cc1bc2d403"}}','9d592805af93650454a9147d7a14153d');
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',83,'called','{"seat":"E","call":"1C","by_bot":true,"meaning":{"explanation":"3+ clubs, with 12-21 HCP, or 10-11 HCP and the rule of 20","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[0,6],"D":[0,6],"C":[3,13]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('cacbdaaa5690af8a63f6',84,'disconnected','{"player":{"id":"4046456f180da57e","name":"Ann"}}',NULL);
CREATE TABLE tenant (
	token VARCHAR NOT NULL, 
	ballast TEXT NOT NULL, marks INTEGER, 
	CONSTRAINT pk_tenant PRIMARY KEY (token)
);
INSERT INTO "tenant" VALUES('1aca885849370694','',6);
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
