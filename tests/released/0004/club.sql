BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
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
INSERT INTO "bidding_system_owner" VALUES('845a8c818eb38668','weak@b69259199cdfed95');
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
INSERT INTO "board" VALUES('5b84213e56f0c208c2acc1834a9a156c-1-1','68e59684c29a3b20bdbb',1,74,1.79857133124119710921e+09,'N:KQ862.QJ752.63.J T5.AT43.A98.Q654 43.K6.K752.KT872 AJ97.98.QJT4.A93','{"id":"5b84213e56f0c208c2acc1834a9a156c-1-1","number":1,"dealer":"N","vulnerable":"none","deal":"N:KQ862.QJ752.63.J T5.AT43.A98.Q654 43.K6.K752.KT872 AJ97.98.QJT4.A93","players":{"N":{"id":"botn","name":"Bot North","bot":"fast"},"E":{"id":"bote","name":"Bot East","bot":"fast"},"S":{"id":"845a8c818eb38668","name":"Ann","bot":null},"W":{"id":"botw","name":"Bot West","bot":"fast"}},"systems":{"ns":"weak@b69259199cdfed95","ew":"sayc"},"scoring":"imps","calls":[{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null},{"seat":"E","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null},{"seat":"S","call":"P","by_bot":false,"meaning":null,"words":null},{"seat":"W","call":"1D","by_bot":true,"meaning":{"explanation":"3+ diamonds, with 12-21 HCP, or 10-11 HCP and the rule of 20","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[0,6],"D":[3,13],"C":[0,6]}}},"words":null},{"seat":"N","call":"2D","by_bot":true,"meaning":{"explanation":"Michaels: both majors, 8+ HCP, 5+ hearts, 5+ spades; forcing","alert":true,"shows":{"hcp":[8,9],"lengths":{"S":[5,7],"H":[5,7],"D":[0,3],"C":[0,3]}}},"words":null},{"seat":"E","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null},{"seat":"S","call":"P","by_bot":false,"meaning":null,"words":null},{"seat":"W","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (10-21 HCP)","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[0,6],"D":[3,13],"C":[0,6]}}},"words":null}],"cards":["ST","S3","SA","S2","SJ","SQ","S5","S4","CJ","C6","C2","CA","H9","H2","HA","H6","H3","HK","H8","H5","C7","C3","D3","C4","HJ","H4","C8","D4","C9","D6","C5","CT","HQ","HT","CK","DT","S9","SK","D8","DK","D2","DJ","S6","D9","S7","S8","DA","D5","CQ","D7","DQ","H7"],"contract":"2D","declarer":"N","outcome":{"end":"played","tricks":5,"score_ns":-150},"lock":"97a96722712dce8742b5e375cb79fd2f55daaa7831c2fc2c063dd8d21f48ee7a","finished_at":1798571331.241197}',NULL);
INSERT INTO "board" VALUES('680ad8330e21ca2366fad385ee711964-1-1','bf445ab828c6b72b9bb7',69,69,1.79857133542250895502e+09,'N:K642.T964.J6.K95 983.AQ3.KQ7.JT73 Q7.K85.AT982.A84 AJT5.J72.543.Q62','{"id":"680ad8330e21ca2366fad385ee711964-1-1","number":1,"dealer":"N","vulnerable":"none","deal":"N:K642.T964.J6.K95 983.AQ3.KQ7.JT73 Q7.K85.AT982.A84 AJT5.J72.543.Q62","players":{"N":{"id":"bot1a","name":"Bot 1a","bot":"fast"},"E":{"id":"bot3a","name":"Bot 3a","bot":"fast"},"S":{"id":"845a8c818eb38668","name":"Ann","bot":null},"W":{"id":"bot3b","name":"Bot 3b","bot":"fast"}},"systems":{"ns":"sayc","ew":"sayc"},"scoring":"matchpoints","calls":[{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null},{"seat":"E","call":"1C","by_bot":true,"meaning":{"explanation":"3+ clubs, with 12-21 HCP, or 10-11 HCP and the rule of 20","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[0,6],"D":[0,6],"C":[3,13]}}},"words":null},{"seat":"S","call":"P","by_bot":false,"meaning":null,"words":null},{"seat":"W","call":"1S","by_bot":true,"meaning":{"explanation":"6+ points, 4+ spades; forcing","alert":false,"shows":{"hcp":[5,37],"lengths":{"S":[4,13],"H":[0,6],"D":[0,9],"C":[0,9]}}},"words":null},{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null},{"seat":"E","call":"1NT","by_bot":true,"meaning":{"explanation":"12-15 HCP","alert":false,"shows":{"hcp":[12,14],"lengths":{"S":[0,3],"H":[0,6],"D":[0,6],"C":[3,12]}}},"words":null},{"seat":"S","call":"P","by_bot":false,"meaning":null,"words":null},{"seat":"W","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (5+ HCP)","alert":false,"shows":{"hcp":[5,37],"lengths":{"S":[4,11],"H":[0,5],"D":[0,9],"C":[0,9]}}},"words":null},{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null}],"cards":["SQ","SA","S6","S3","C2","C5","CT","CA","S7","ST","SK","S8","H4","H3","HK","H2","H8","H7","H9","HQ","S9","H5","SJ","S2","S5","S4","HA","DA","HJ","H6","D7","DT","C6","CK","C3","C8","HT","C7","D9","D3","D6","DQ","D8","D4","CJ","C4","CQ","C9","D5","DJ","DK","D2"],"contract":"1NT","declarer":"E","outcome":{"end":"played","tricks":8,"score_ns":-120},"lock":"d5f8414aa36b88d11c43899295001f7b02f320312928938de63a2b8360af4318","finished_at":1798571335.422509}','a77a3c717113a73a18e0');
INSERT INTO "board" VALUES('680ad8330e21ca2366fad385ee711964-1-2','de86c2ea847e43308888',68,68,1.79857133557498216624e+09,NULL,'{"id":"680ad8330e21ca2366fad385ee711964-1-2","number":1,"dealer":"N","vulnerable":"none","deal":"N:K642.T964.J6.K95 983.AQ3.KQ7.JT73 Q7.K85.AT982.A84 AJT5.J72.543.Q62","players":{"N":{"id":"bot2a","name":"Bot 2a","bot":"fast"},"E":{"id":"bot4a","name":"Bot 4a","bot":"fast"},"S":{"id":"bot2b","name":"Bot 2b","bot":"fast"},"W":{"id":"bot4b","name":"Bot 4b","bot":"fast"}},"systems":{"ns":"sayc","ew":"sayc"},"scoring":"matchpoints","calls":[{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null},{"seat":"E","call":"1C","by_bot":true,"meaning":{"explanation":"3+ clubs, with 12-21 HCP, or 10-11 HCP and the rule of 20","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[0,6],"D":[0,6],"C":[3,13]}}},"words":null},{"seat":"S","call":"1D","by_bot":true,"meaning":{"explanation":"Overcall: 7-17 HCP, 5+ diamonds","alert":false,"shows":{"hcp":[7,17],"lengths":{"S":[0,6],"H":[0,6],"D":[5,13],"C":[0,6]}}},"words":null},{"seat":"W","call":"1S","by_bot":true,"meaning":{"explanation":"6+ points, 4+ spades; forcing","alert":false,"shows":{"hcp":[3,37],"lengths":{"S":[4,13],"H":[0,8],"D":[0,9],"C":[0,9]}}},"words":null},{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,10],"C":[0,11]}}},"words":null},{"seat":"E","call":"1NT","by_bot":true,"meaning":{"explanation":"12-15 HCP","alert":false,"shows":{"hcp":[12,14],"lengths":{"S":[0,3],"H":[0,6],"D":[0,6],"C":[3,12]}}},"words":null},{"seat":"S","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (7-17 HCP)","alert":false,"shows":{"hcp":[7,17],"lengths":{"S":[0,6],"H":[0,6],"D":[5,13],"C":[0,6]}}},"words":null},{"seat":"W","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (3+ HCP)","alert":false,"shows":{"hcp":[3,37],"lengths":{"S":[4,13],"H":[0,8],"D":[0,9],"C":[0,9]}}},"words":null},{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,10],"C":[0,11]}}},"words":null}],"cards":["DT","D3","DJ","DQ","C3","C4","CQ","CK","D6","D7","D8","D4","DA","D5","H4","DK","D9","H2","S2","C7","D2","C2","C5","S3","H5","HJ","H9","H3","S5","SK","S8","S7","C9","CT","CA","C6","C8","H7","S4","CJ","S9","SQ","SA","S6","ST","H6","HQ","H8","SJ","HT","HA","HK"],"contract":"1NT","declarer":"E","outcome":{"end":"played","tricks":6,"score_ns":50},"lock":"d5f8414aa36b88d11c43899295001f7b02f320312928938de63a2b8360af4318","finished_at":1798571335.5749822}','a77a3c717113a73a18e0');
CREATE TABLE board_meanings (
	board_id VARCHAR NOT NULL, 
	document TEXT NOT NULL, 
	CONSTRAINT pk_board_meanings PRIMARY KEY (board_id)
);
INSERT INTO "board_meanings" VALUES('5b84213e56f0c208c2acc1834a9a156c-1-1','{"meanings":[{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},{"explanation":"3+ diamonds, with 12-21 HCP, or 10-11 HCP and the rule of 20","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[0,6],"D":[3,13],"C":[0,6]}}},{"explanation":"Michaels: both majors, 8+ HCP, 5+ hearts, 5+ spades; forcing","alert":true,"shows":{"hcp":[8,9],"lengths":{"S":[5,7],"H":[5,7],"D":[0,3],"C":[0,3]}}},{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},{"explanation":"Nothing to add (10-21 HCP)","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[0,6],"D":[3,13],"C":[0,6]}}}],"next":{},"edition":"f33a72537fc0f4f7"}');
INSERT INTO "board_meanings" VALUES('680ad8330e21ca2366fad385ee711964-1-2','{"meanings":[{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},{"explanation":"3+ clubs, with 12-21 HCP, or 10-11 HCP and the rule of 20","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[0,6],"D":[0,6],"C":[3,13]}}},{"explanation":"Overcall: 7-17 HCP, 5+ diamonds","alert":false,"shows":{"hcp":[7,17],"lengths":{"S":[0,6],"H":[0,6],"D":[5,13],"C":[0,6]}}},{"explanation":"6+ points, 4+ spades; forcing","alert":false,"shows":{"hcp":[3,37],"lengths":{"S":[4,13],"H":[0,8],"D":[0,9],"C":[0,9]}}},{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,10],"C":[0,11]}}},{"explanation":"12-15 HCP","alert":false,"shows":{"hcp":[12,14],"lengths":{"S":[0,3],"H":[0,6],"D":[0,6],"C":[3,12]}}},{"explanation":"Nothing to add (7-17 HCP)","alert":false,"shows":{"hcp":[7,17],"lengths":{"S":[0,6],"H":[0,6],"D":[5,13],"C":[0,6]}}},{"explanation":"Nothing to add (3+ HCP)","alert":false,"shows":{"hcp":[3,37],"lengths":{"S":[4,13],"H":[0,8],"D":[0,9],"C":[0,9]}}},{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,10],"C":[0,11]}}}],"next":{},"edition":"f33a72537fc0f4f7"}');
INSERT INTO "board_meanings" VALUES('680ad8330e21ca2366fad385ee711964-1-1','{"meanings":[{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},{"explanation":"3+ clubs, with 12-21 HCP, or 10-11 HCP and the rule of 20","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[0,6],"D":[0,6],"C":[3,13]}}},{"explanation":"Nothing to show (0-17 HCP)","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,11],"H":[0,11],"D":[0,12],"C":[0,13]}}},{"explanation":"6+ points, 4+ spades; forcing","alert":false,"shows":{"hcp":[5,37],"lengths":{"S":[4,13],"H":[0,6],"D":[0,9],"C":[0,9]}}},{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},{"explanation":"12-15 HCP","alert":false,"shows":{"hcp":[12,14],"lengths":{"S":[0,3],"H":[0,6],"D":[0,6],"C":[3,12]}}},{"explanation":"Nothing to show (0-17 HCP)","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,11],"H":[0,11],"D":[0,12],"C":[0,13]}}},{"explanation":"Nothing to add (5+ HCP)","alert":false,"shows":{"hcp":[5,37],"lengths":{"S":[4,11],"H":[0,5],"D":[0,9],"C":[0,9]}}},{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}}],"next":{},"edition":"f33a72537fc0f4f7"}');
CREATE TABLE board_player (
	player_id VARCHAR NOT NULL, 
	finished_at FLOAT NOT NULL, 
	board_id VARCHAR NOT NULL, 
	CONSTRAINT pk_board_player PRIMARY KEY (player_id, finished_at, board_id), 
	CONSTRAINT fk_board_player_board_id FOREIGN KEY(board_id) REFERENCES board (id), 
	CONSTRAINT fk_board_player_player_id FOREIGN KEY(player_id) REFERENCES player (id)
);
INSERT INTO "board_player" VALUES('845a8c818eb38668',1.79857133124119710921e+09,'5b84213e56f0c208c2acc1834a9a156c-1-1');
INSERT INTO "board_player" VALUES('845a8c818eb38668',1.79857133542250895502e+09,'680ad8330e21ca2366fad385ee711964-1-1');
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
INSERT INTO "duplicate_act" VALUES('a77a3c717113a73a18e0',1,1.79857133153946328156e+09,'created','{"organiser":{"id":"845a8c818eb38668","name":"Ann"},"options":{"title":"Duplicate for one","form":"matchpoints","movement":"mitchell","tables":2,"rounds":1,"boards_per_round":2,"sit_out":false,"admit_all":false,"bots":"fast","system":"sayc","hints":false,"undo":false,"hide_partner_meanings":true,"seconds_per_board":null,"break_seconds":20.0,"rest_seconds":null,"pace_ms":0,"idle_seconds":null,"away_seconds":null},"solo":true}',NULL);
INSERT INTO "duplicate_act" VALUES('a77a3c717113a73a18e0',2,1.79857133153946328156e+09,'entered','{"entrant":{"id":"845a8c818eb38668","name":"Ann","admitted":true,"partner":"bot","team":"","system":null}}',NULL);
INSERT INTO "duplicate_act" VALUES('a77a3c717113a73a18e0',3,1.79857133153946328156e+09,'began','{"terms":{"form":"matchpoints","movement":"mitchell","pairs":4,"rounds":[{"number":1,"boards":[1,2],"pairings":[{"table":1,"ns":1,"ew":3},{"table":2,"ns":2,"ew":4}]}]},"pairs":[{"number":1,"players":[{"id":"bot1a","name":"Bot 1a","bot":"fast"},{"id":"845a8c818eb38668","name":"Ann","bot":null}],"system":"sayc","team":null,"earlier":[[],[]]},{"number":2,"players":[{"id":"bot2a","name":"Bot 2a","bot":"fast"},{"id":"bot2b","name":"Bot 2b","bot":"fast"}],"system":"sayc","team":null,"earlier":[[],[]]},{"number":3,"players":[{"id":"bot3a","name":"Bot 3a","bot":"fast"},{"id":"bot3b","name":"Bot 3b","bot":"fast"}],"system":"sayc","team":null,"earlier":[[],[]]},{"number":4,"players":[{"id":"bot4a","name":"Bot 4a","bot":"fast"},{"id":"bot4b","name":"Bot 4b","bot":"fast"}],"system":"sayc","team":null,"earlier":[[],[]]}],"teams":[],"set_id":"0aa9e6bc0190c9b5b029b521e44a66f1"}',NULL);
INSERT INTO "duplicate_act" VALUES('a77a3c717113a73a18e0',4,1.79857133153946328156e+09,'announced','{"set_id":"680ad8330e21ca2366fad385ee711964","invited":{"1S":"845a8c818eb38668"},"seconds":180.0}','ea4d5893a3ddf53181387c10f822c7b9');
INSERT INTO "duplicate_act" VALUES('a77a3c717113a73a18e0',5,1.798571331564356327e+09,'reopened','{}',NULL);
INSERT INTO "duplicate_act" VALUES('a77a3c717113a73a18e0',6,1.79857133157765197752e+09,'committed','{"slot":"1S","hash":"4b65212c1e101344a209cb30d0fea599b19f3ed7b3d81406d75a1859f6711681"}',NULL);
INSERT INTO "duplicate_act" VALUES('a77a3c717113a73a18e0',7,1.79857133157765197752e+09,'locked','{"record":{"text":"overcall/1 lock 680ad8330e21ca2366fad385ee711964\nprev 0000000000000000000000000000000000000000000000000000000000000000\nterms 99a4cbf66ffdf0ce71d0f17836c8c654cc5f1abd17250200b54099ede4af461e\nboard 1 N none 20797986a63df26af5506cedb4f4e162aaa641cd8fe2adf77811d020fee8a20d\nboard 2 E ns 89cee8fbd111e96034a746c529f18e26698e3253318badcecbff7dc73d4cf4ad\nseat 1N bot1a -\nseat 1E bot3a -\nseat 1S 845a8c818eb38668 4b65212c1e101344a209cb30d0fea599b19f3ed7b3d81406d75a1859f6711681\nseat 1W bot3b -\nseat 2N bot2a -\nseat 2E bot4a -\nseat 2S bot2b -\nseat 2W bot4b -\n","signature":"799268cb0990f7ed1d1294dd8bcca0e5980f7b5e1cca00aeae11e6bca3e219d70a1215ebe7b467c451d74ef88af992fcb22530133231cf04e190378785eb1601"},"server_seeds":["e7c665eb1bd58d8ef5b13f68eb1c90a39de2474eb615e516b2ded65b392c7fe8","cb987b80486a74c08ef4c1be4c9b6d2a7ad8cbc058d995268a073d3af8eed393"],"seconds":180.0}','17cf2ea2fd19664cda535c4934f9a658');
INSERT INTO "duplicate_act" VALUES('a77a3c717113a73a18e0',8,1.79857133159300827977e+09,'seeded','{"slot":"1S","seed":"ce90e077624c22cd6741275abd0edbf612fb6b9bb034bd576de08cac1dd80e3c"}',NULL);
INSERT INTO "duplicate_act" VALUES('a77a3c717113a73a18e0',9,1.79857133159300827977e+09,'started','{"record":{"text":"overcall/1 start d5f8414aa36b88d11c43899295001f7b02f320312928938de63a2b8360af4318\nseed 1S ce90e077624c22cd6741275abd0edbf612fb6b9bb034bd576de08cac1dd80e3c\n","signature":"0ae89fa06731c50b55bbbb72d94de30bd4bec56266dab0571ef6f27557844e881c8027005e706ed3894a1554ce676beced5891bf0280d0a3e89647b7c7fcd504"}}',NULL);
INSERT INTO "duplicate_act" VALUES('a77a3c717113a73a18e0',10,1.79857133159300827977e+09,'round_opened','{"tables":["bf445ab828c6b72b9bb7","de86c2ea847e43308888"]}','41b5afcf0b66a5110b22130c1b1fcc52');
INSERT INTO "duplicate_act" VALUES('a77a3c717113a73a18e0',11,1.79857133543910217288e+09,'finished','{"board":1,"table":1,"players":{"N":{"id":"bot1a","name":"Bot 1a","bot":"fast"},"E":{"id":"bot3a","name":"Bot 3a","bot":"fast"},"S":{"id":"845a8c818eb38668","name":"Ann","bot":null},"W":{"id":"bot3b","name":"Bot 3b","bot":"fast"}},"played":{"board":{"id":"680ad8330e21ca2366fad385ee711964-1-1","number":1,"dealer":"N","vulnerable":"none","deal":"N:K642.T964.J6.K95 983.AQ3.KQ7.JT73 Q7.K85.AT982.A84 AJT5.J72.543.Q62","players":{"N":{"id":"bot1a","name":"Bot 1a","bot":"fast"},"E":{"id":"bot3a","name":"Bot 3a","bot":"fast"},"S":{"id":"845a8c818eb38668","name":"Ann","bot":null},"W":{"id":"bot3b","name":"Bot 3b","bot":"fast"}},"systems":{"ns":"sayc","ew":"sayc"},"scoring":"matchpoints","calls":[{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null},{"seat":"E","call":"1C","by_bot":true,"meaning":{"explanation":"3+ clubs, with 12-21 HCP, or 10-11 HCP and the rule of 20","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[0,6],"D":[0,6],"C":[3,13]}}},"words":null},{"seat":"S","call":"P","by_bot":false,"meaning":null,"words":null},{"seat":"W","call":"1S","by_bot":true,"meaning":{"explanation":"6+ points, 4+ spades; forcing","alert":false,"shows":{"hcp":[5,37],"lengths":{"S":[4,13],"H":[0,6],"D":[0,9],"C":[0,9]}}},"words":null},{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null},{"seat":"E","call":"1NT","by_bot":true,"meaning":{"explanation":"12-15 HCP","alert":false,"shows":{"hcp":[12,14],"lengths":{"S":[0,3],"H":[0,6],"D":[0,6],"C":[3,12]}}},"words":null},{"seat":"S","call":"P","by_bot":false,"meaning":null,"words":null},{"seat":"W","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (5+ HCP)","alert":false,"shows":{"hcp":[5,37],"lengths":{"S":[4,11],"H":[0,5],"D":[0,9],"C":[0,9]}}},"words":null},{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null}],"cards":["SQ","SA","S6","S3","C2","C5","CT","CA","S7","ST","SK","S8","H4","H3","HK","H2","H8","H7","H9","HQ","S9","H5","SJ","S2","S5","S4","HA","DA","HJ","H6","D7","DT","C6","CK","C3","C8","HT","C7","D9","D3","D6","DQ","D8","D4","CJ","C4","CQ","C9","D5","DJ","DK","D2"],"contract":"1NT","declarer":"E","outcome":{"end":"played","tricks":8,"score_ns":-120},"lock":"d5f8414aa36b88d11c43899295001f7b02f320312928938de63a2b8360af4318","finished_at":1798571335.422509},"table_id":"bf445ab828c6b72b9bb7","seq":69,"people":["845a8c818eb38668"]},"record":{"text":"overcall/1 result d5f8414aa36b88d11c43899295001f7b02f320312928938de63a2b8360af4318\nboard 1\ntable 1\nplayers bot1a bot3a 845a8c818eb38668 bot3b\ndeal N:K642.T964.J6.K95 983.AQ3.KQ7.JT73 Q7.K85.AT982.A84 AJT5.J72.543.Q62\ncalls P 1C P 1S P 1NT P P P\ncards SQ SA S6 S3 C2 C5 CT CA S7 ST SK S8 H4 H3 HK H2 H8 H7 H9 HQ S9 H5 SJ S2 S5 S4 HA DA HJ H6 D7 DT C6 CK C3 C8 HT C7 D9 D3 D6 DQ D8 D4 CJ C4 CQ C9 D5 DJ DK D2\nend played\ntricks 8\n","signature":"8a21a5297f340f13623eb149c1b1003eb67017e8ea52be431dc002a036d429dec0b79d4c9f80343aea4167eb67d9e3aa8085ef1033f0439844508f13f4a73104"}}',NULL);
INSERT INTO "duplicate_act" VALUES('a77a3c717113a73a18e0',12,1.79857133558639645581e+09,'finished','{"board":1,"table":2,"players":{"N":{"id":"bot2a","name":"Bot 2a","bot":"fast"},"E":{"id":"bot4a","name":"Bot 4a","bot":"fast"},"S":{"id":"bot2b","name":"Bot 2b","bot":"fast"},"W":{"id":"bot4b","name":"Bot 4b","bot":"fast"}},"played":{"board":{"id":"680ad8330e21ca2366fad385ee711964-1-2","number":1,"dealer":"N","vulnerable":"none","deal":"N:K642.T964.J6.K95 983.AQ3.KQ7.JT73 Q7.K85.AT982.A84 AJT5.J72.543.Q62","players":{"N":{"id":"bot2a","name":"Bot 2a","bot":"fast"},"E":{"id":"bot4a","name":"Bot 4a","bot":"fast"},"S":{"id":"bot2b","name":"Bot 2b","bot":"fast"},"W":{"id":"bot4b","name":"Bot 4b","bot":"fast"}},"systems":{"ns":"sayc","ew":"sayc"},"scoring":"matchpoints","calls":[{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null},{"seat":"E","call":"1C","by_bot":true,"meaning":{"explanation":"3+ clubs, with 12-21 HCP, or 10-11 HCP and the rule of 20","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[0,6],"D":[0,6],"C":[3,13]}}},"words":null},{"seat":"S","call":"1D","by_bot":true,"meaning":{"explanation":"Overcall: 7-17 HCP, 5+ diamonds","alert":false,"shows":{"hcp":[7,17],"lengths":{"S":[0,6],"H":[0,6],"D":[5,13],"C":[0,6]}}},"words":null},{"seat":"W","call":"1S","by_bot":true,"meaning":{"explanation":"6+ points, 4+ spades; forcing","alert":false,"shows":{"hcp":[3,37],"lengths":{"S":[4,13],"H":[0,8],"D":[0,9],"C":[0,9]}}},"words":null},{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,10],"C":[0,11]}}},"words":null},{"seat":"E","call":"1NT","by_bot":true,"meaning":{"explanation":"12-15 HCP","alert":false,"shows":{"hcp":[12,14],"lengths":{"S":[0,3],"H":[0,6],"D":[0,6],"C":[3,12]}}},"words":null},{"seat":"S","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (7-17 HCP)","alert":false,"shows":{"hcp":[7,17],"lengths":{"S":[0,6],"H":[0,6],"D":[5,13],"C":[0,6]}}},"words":null},{"seat":"W","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (3+ HCP)","alert":false,"shows":{"hcp":[3,37],"lengths":{"S":[4,13],"H":[0,8],"D":[0,9],"C":[0,9]}}},"words":null},{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,10],"C":[0,11]}}},"words":null}],"cards":["DT","D3","DJ","DQ","C3","C4","CQ","CK","D6","D7","D8","D4","DA","D5","H4","DK","D9","H2","S2","C7","D2","C2","C5","S3","H5","HJ","H9","H3","S5","SK","S8","S7","C9","CT","CA","C6","C8","H7","S4","CJ","S9","SQ","SA","S6","ST","H6","HQ","H8","SJ","HT","HA","HK"],"contract":"1NT","declarer":"E","outcome":{"end":"played","tricks":6,"score_ns":50},"lock":"d5f8414aa36b88d11c43899295001f7b02f320312928938de63a2b8360af4318","finished_at":1798571335.5749822},"table_id":"de86c2ea847e43308888","seq":68,"people":[]},"record":{"text":"overcall/1 result d5f8414aa36b88d11c43899295001f7b02f320312928938de63a2b8360af4318\nboard 1\ntable 2\nplayers bot2a bot4a bot2b bot4b\ndeal N:K642.T964.J6.K95 983.AQ3.KQ7.JT73 Q7.K85.AT982.A84 AJT5.J72.543.Q62\ncalls P 1C 1D 1S P 1NT P P P\ncards DT D3 DJ DQ C3 C4 CQ CK D6 D7 D8 D4 DA D5 H4 DK D9 H2 S2 C7 D2 C2 C5 S3 H5 HJ H9 H3 S5 SK S8 S7 C9 CT CA C6 C8 H7 S4 CJ S9 SQ SA S6 ST H6 HQ H8 SJ HT HA HK\nend played\ntricks 6\n","signature":"8fa24db5d7ffa8707c4097c5c87715ec69a1edb9583bab7c312c5edaa0431bced90300143985efb0758423e066c7a0b72b9637064df32f2e12e989089ad9500b"}}',NULL);
INSERT INTO "duplicate_act" VALUES('a77a3c717113a73a18e0',13,1.79857133558639645581e+09,'revealed','{"board":1,"record":{"text":"overcall/1 reveal d5f8414aa36b88d11c43899295001f7b02f320312928938de63a2b8360af4318\nboard 1 e7c665eb1bd58d8ef5b13f68eb1c90a39de2474eb615e516b2ded65b392c7fe8\n","signature":"da334fa429dcb5ae7a18eae938882a0071d7a31f72e99db7d6169ac0c46d3f8d38d9c63916eedfa90547da0ccc43276d5d3a232fbff03f66569499db59d62e0f"}}',NULL);
INSERT INTO "duplicate_act" VALUES('a77a3c717113a73a18e0',14,1.79857133561170363421e+09,'adjusted','{"board":1,"table":2,"award":{"score_ns":null,"ns":60,"ew":40},"reason":"A card was seen","record":{"text":"overcall/1 ruling d5f8414aa36b88d11c43899295001f7b02f320312928938de63a2b8360af4318\nnumber 1\nboard 1\ntable 2\naward average 60 40\n","signature":"afb81ae8f9045bcb896ac5808b00a8e9ebf289a05a8c71d2196e51c5eaf45c492add38b64660a5759b98418ef3861a38e6a78bf1ac5a30457fb8a4a425b3b302"}}','e75b36c1655f67980f0cd2198e72300f');
INSERT INTO "duplicate_act" VALUES('a77a3c717113a73a18e0',15,1.79857133562924075128e+09,'paused','{}','a9ac6fa74c416c323fd4ceffc07fa83a');
CREATE TABLE duplicate_event (
	id VARCHAR NOT NULL, 
	creation_key VARCHAR, 
	created_at FLOAT NOT NULL, 
	unattended BOOLEAN NOT NULL, 
	voids INTEGER NOT NULL, 
	abandoned INTEGER NOT NULL, 
	summary TEXT NOT NULL, restored_at_seq INTEGER, 
	CONSTRAINT pk_duplicate_event PRIMARY KEY (id)
);
INSERT INTO "duplicate_event" VALUES('a77a3c717113a73a18e0','ea4d5893a3ddf53181387c10f822c7b9',1.79857133153946328156e+09,0,0,0,'{"id":"a77a3c717113a73a18e0","title":"Duplicate for one","organiser":{"id":"845a8c818eb38668","name":"Ann"},"form":"matchpoints","stage":"round","created_at":1798571331.5394633}',NULL);
CREATE TABLE duplicate_member (
	player_id VARCHAR NOT NULL, 
	event_id VARCHAR NOT NULL, 
	CONSTRAINT pk_duplicate_member PRIMARY KEY (player_id, event_id), 
	CONSTRAINT fk_duplicate_member_player_id FOREIGN KEY(player_id) REFERENCES player (id), 
	CONSTRAINT fk_duplicate_member_event_id FOREIGN KEY(event_id) REFERENCES duplicate_event (id)
);
INSERT INTO "duplicate_member" VALUES('845a8c818eb38668','a77a3c717113a73a18e0');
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
INSERT INTO "game_table" VALUES('68e59684c29a3b20bdbb','3d7c79410f54354c47cee8c608ae2176',1.79857132695309185985e+09,1.79857133166690587996e+09,0,0,0,0,'{"id":"68e59684c29a3b20bdbb","title":"","seats":{"N":{"id":"botn","name":"Bot North","bot":"fast"},"E":{"id":"bote","name":"Bot East","bot":"fast"},"S":{"id":"845a8c818eb38668","name":"Ann","bot":null},"W":{"id":"botw","name":"Bot West","bot":"fast"}},"systems":{"ns":"weak@b69259199cdfed95","ew":"sayc"},"tally":{"boards":1,"ns":0,"ew":150,"voids":0,"abandoned":0}}','{"id":"68e59684c29a3b20bdbb","seq":75,"options":{"title":"","listed":false,"scoring":"imps","boards":null,"spectators_see_all":false,"hide_partner_meanings":false,"hints":true,"undo":true,"bots_yield":true,"bots_claim":false,"pace_ms":0,"rest_seconds":null,"idle_seconds":null,"away_seconds":null},"systems":{"ns":"weak@b69259199cdfed95","ew":"sayc"},"host":"845a8c818eb38668","seats":{"N":{"id":"botn","name":"Bot North","bot":"fast"},"E":{"id":"bote","name":"Bot East","bot":"fast"},"S":{"id":"845a8c818eb38668","name":"Ann","bot":null},"W":{"id":"botw","name":"Bot West","bot":"fast"}},"away":{},"displaced":{},"booked":{},"programs":{},"present":{"845a8c818eb38668":{"id":"845a8c818eb38668","name":"Ann"}},"ready":["845a8c818eb38668"],"banned":[],"tally":{"boards":1,"ns":0,"ew":150,"voids":0,"abandoned":0},"scores":{"845a8c818eb38668":{"we":0,"they":150}},"next_board":2,"prev_lock":"97a96722712dce8742b5e375cb79fd2f55daaa7831c2fc2c063dd8d21f48ee7a","voids_in_a_row":{},"records_from":75,"prepared":[]}');
INSERT INTO "game_table" VALUES('bf445ab828c6b72b9bb7',NULL,1.79857133160061502452e+09,1.79857133591334629064e+09,0,0,0,0,'{"id":"bf445ab828c6b72b9bb7","title":"Duplicate for one","seats":{"N":{"id":"bot1a","name":"Bot 1a","bot":"fast"},"E":{"id":"bot3a","name":"Bot 3a","bot":"fast"},"S":{"id":"845a8c818eb38668","name":"Ann","bot":null},"W":{"id":"bot3b","name":"Bot 3b","bot":"fast"}},"systems":{"ns":"sayc","ew":"sayc"},"tally":{"boards":1,"ns":0,"ew":120,"voids":0,"abandoned":0}}',NULL);
INSERT INTO "game_table" VALUES('de86c2ea847e43308888',NULL,1.79857133160107445718e+09,1.79857133564209580424e+09,0,0,0,0,'{"id":"de86c2ea847e43308888","title":"Duplicate for one","seats":{"N":{"id":"bot2a","name":"Bot 2a","bot":"fast"},"E":{"id":"bot4a","name":"Bot 4a","bot":"fast"},"S":{"id":"bot2b","name":"Bot 2b","bot":"fast"},"W":{"id":"bot4b","name":"Bot 4b","bot":"fast"}},"systems":{"ns":"sayc","ew":"sayc"},"tally":{"boards":1,"ns":50,"ew":0,"voids":0,"abandoned":0}}',NULL);
CREATE TABLE player (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	token_hash VARCHAR NOT NULL, 
	created_at FLOAT NOT NULL, 
	CONSTRAINT pk_player PRIMARY KEY (id), 
	CONSTRAINT uq_player_token_hash UNIQUE (token_hash)
);
INSERT INTO "player" VALUES('845a8c818eb38668','Ann','457751af4f99a02518e991d9e8962b3e4e6cd75f60c2d2e6291cccff7c1dc2eb',1.79857132682640337949e+09);
CREATE TABLE seating (
	table_id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	CONSTRAINT pk_seating PRIMARY KEY (table_id, player_id), 
	CONSTRAINT fk_seating_player_id FOREIGN KEY(player_id) REFERENCES player (id), 
	CONSTRAINT fk_seating_table_id FOREIGN KEY(table_id) REFERENCES game_table (id)
);
INSERT INTO "seating" VALUES('68e59684c29a3b20bdbb','845a8c818eb38668');
CREATE TABLE secret (
	name VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	CONSTRAINT pk_secret PRIMARY KEY (name)
);
INSERT INTO "secret" VALUES('signing_key','8415530435eb9cc77782f3ded1c9a0280b1731f801bf1969cac804cb1d0e22db');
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
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',1,'opened','{"player":{"id":"845a8c818eb38668","name":"Ann"},"options":{"title":"","listed":false,"scoring":"imps","boards":null,"spectators_see_all":false,"hide_partner_meanings":false,"hints":true,"undo":true,"bots_yield":true,"bots_claim":false,"pace_ms":0,"rest_seconds":null,"idle_seconds":null,"away_seconds":null},"systems":{"ns":"weak@b69259199cdfed95","ew":"sayc"}}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',2,'sat','{"seat":"N","player":{"id":"botn","name":"Bot North","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',3,'sat','{"seat":"E","player":{"id":"bote","name":"Bot East","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',4,'sat','{"seat":"S","player":{"id":"845a8c818eb38668","name":"Ann","bot":null}}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',5,'sat','{"seat":"W","player":{"id":"botw","name":"Bot West","bot":"fast"}}','3d7c79410f54354c47cee8c608ae2176');
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',6,'connected','{"player":{"id":"845a8c818eb38668","name":"Ann"}}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',7,'announced','{"set_id":"5b84213e56f0c208c2acc1834a9a156c","invited":["S"]}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',8,'chat','{"player":{"id":"845a8c818eb38668","name":"Ann"},"text":"Good evening ♠","aside":false}','b774e0c3ad486ceaa88f8064b9ecc7b3');
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',9,'committed','{"seat":"S","hash":null}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',10,'locked','{"record":{"text":"overcall/1 lock 5b84213e56f0c208c2acc1834a9a156c\nprev 0000000000000000000000000000000000000000000000000000000000000000\nterms -\nboard 1 N none c5c2610a25fc3949575ee700f7d5408198b98322cb9e48802dee08ca33700836\nseat 1N botn -\nseat 1E bote -\nseat 1S 845a8c818eb38668 -\nseat 1W botw -\n","signature":"b62a33fb93d652a701ecac13be31ee70e96e57b4c057c7f62b76b5b35bef4e1bbc8968b9b61de5177d9bcde4da2b0264ecdd03c1de2faa302cc64a4bec404b02"},"server_seed":"bf52d78cf653959e9696ff6404fbe57d15e264d18222a1375e2522a2b9936629"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',11,'started','{"record":{"text":"overcall/1 start 97a96722712dce8742b5e375cb79fd2f55daaa7831c2fc2c063dd8d21f48ee7a\n","signature":"168aed9d6cdac28182c00e5c50cdabf45085ca1fcce29edef53460258b3148cc394c8bf1b85aec4c8659f571e7fccf7206ecd0b0e9e1d9bbe42f627c4b99e401"}}','4bd791347e1916dfc28b143f03e2fee8');
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',12,'called','{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',13,'called','{"seat":"E","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',14,'called','{"seat":"S","call":"P","by_bot":false,"meaning":null,"words":null}','c1c9c5912c038e695af27b27db5653af');
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',15,'called','{"seat":"W","call":"1D","by_bot":true,"meaning":{"explanation":"3+ diamonds, with 12-21 HCP, or 10-11 HCP and the rule of 20","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[0,6],"D":[3,13],"C":[0,6]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',16,'called','{"seat":"N","call":"2D","by_bot":true,"meaning":{"explanation":"Michaels: both majors, 8+ HCP, 5+ hearts, 5+ spades; forcing","alert":true,"shows":{"hcp":[8,9],"lengths":{"S":[5,7],"H":[5,7],"D":[0,3],"C":[0,3]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',17,'called','{"seat":"E","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',18,'called','{"seat":"S","call":"P","by_bot":false,"meaning":null,"words":null}','f0d40f7948fa938f8532fe16d0907582');
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',19,'called','{"seat":"W","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (10-21 HCP)","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[0,6],"D":[3,13],"C":[0,6]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',20,'played','{"seat":"E","card":"ST"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',21,'played','{"seat":"S","card":"S3"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',22,'played','{"seat":"W","card":"SA"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',23,'played','{"seat":"N","card":"S2"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',24,'played','{"seat":"W","card":"SJ"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',25,'played','{"seat":"N","card":"SQ"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',26,'played','{"seat":"E","card":"S5"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',27,'played','{"seat":"S","card":"S4"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',28,'played','{"seat":"N","card":"CJ"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',29,'played','{"seat":"E","card":"C6"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',30,'played','{"seat":"S","card":"C2"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',31,'played','{"seat":"W","card":"CA"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',32,'played','{"seat":"W","card":"H9"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',33,'played','{"seat":"N","card":"H2"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',34,'played','{"seat":"E","card":"HA"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',35,'played','{"seat":"S","card":"H6"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',36,'played','{"seat":"E","card":"H3"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',37,'played','{"seat":"S","card":"HK"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',38,'played','{"seat":"W","card":"H8"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',39,'played','{"seat":"N","card":"H5"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',40,'played','{"seat":"S","card":"C7"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',41,'played','{"seat":"W","card":"C3"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',42,'played','{"seat":"N","card":"D3"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',43,'played','{"seat":"E","card":"C4"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',44,'played','{"seat":"N","card":"HJ"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',45,'played','{"seat":"E","card":"H4"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',46,'played','{"seat":"S","card":"C8"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',47,'played','{"seat":"W","card":"D4"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',48,'played','{"seat":"W","card":"C9"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',49,'played','{"seat":"N","card":"D6"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',50,'played','{"seat":"E","card":"C5"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',51,'played','{"seat":"S","card":"CT"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',52,'played','{"seat":"N","card":"HQ"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',53,'played','{"seat":"E","card":"HT"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',54,'played','{"seat":"S","card":"CK"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',55,'played','{"seat":"W","card":"DT"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',56,'played','{"seat":"W","card":"S9"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',57,'played','{"seat":"N","card":"SK"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',58,'played','{"seat":"E","card":"D8"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',59,'played','{"seat":"S","card":"DK"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',60,'played','{"seat":"S","card":"D2"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',61,'played','{"seat":"W","card":"DJ"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',62,'played','{"seat":"N","card":"S6"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',63,'played','{"seat":"E","card":"D9"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',64,'played','{"seat":"W","card":"S7"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',65,'played','{"seat":"N","card":"S8"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',66,'played','{"seat":"E","card":"DA"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',67,'played','{"seat":"S","card":"D5"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',68,'played','{"seat":"E","card":"CQ"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',69,'played','{"seat":"S","card":"D7"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',70,'played','{"seat":"W","card":"DQ"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',71,'played','{"seat":"N","card":"H7"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',72,'ended','{"at":1798571331.241197,"abandoned":null}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',73,'published','{"record":{"text":"overcall/1 result 97a96722712dce8742b5e375cb79fd2f55daaa7831c2fc2c063dd8d21f48ee7a\nboard 1\ntable 1\nplayers botn bote 845a8c818eb38668 botw\ndeal N:KQ862.QJ752.63.J T5.AT43.A98.Q654 43.K6.K752.KT872 AJ97.98.QJT4.A93\ncalls P P P 1D 2D P P P\ncards ST S3 SA S2 SJ SQ S5 S4 CJ C6 C2 CA H9 H2 HA H6 H3 HK H8 H5 C7 C3 D3 C4 HJ H4 C8 D4 C9 D6 C5 CT HQ HT CK DT S9 SK D8 DK D2 DJ S6 D9 S7 S8 DA D5 CQ D7 DQ H7\nend played\ntricks 5\n","signature":"1e5d451ee7361cd8885654a35b64256e2c6a636742aa7fe0c64bbf79d5aea233ff425e4c94996aa7e70099ba2f4fbfcf4a6f7ab5f555569615a98aaf5781be06"}}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',74,'published','{"record":{"text":"overcall/1 reveal 97a96722712dce8742b5e375cb79fd2f55daaa7831c2fc2c063dd8d21f48ee7a\nboard 1 bf52d78cf653959e9696ff6404fbe57d15e264d18222a1375e2522a2b9936629\n","signature":"32e9faeda60e3f7de0cf21874a028178eca67c0d52c9359cc21796f62f5cb3645ae18dc658166e804ac7c6b9c9bcad71e77f5142999e6919bc51da78d3878c08"}}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',75,'ready','{"player":{"id":"845a8c818eb38668","name":"Ann"}}','470ce4278b52e2bd0d89af1af6f4c376');
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',76,'announced','{"set_id":"309943c8ddc6f236c49aa67e6aeb2357","invited":["S"]}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',77,'committed','{"seat":"S","hash":null}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',78,'locked','{"record":{"text":"overcall/1 lock 309943c8ddc6f236c49aa67e6aeb2357\nprev 97a96722712dce8742b5e375cb79fd2f55daaa7831c2fc2c063dd8d21f48ee7a\nterms -\nboard 2 E ns 9abf374dbaa3baad62b8d13ed08de1815d2cb7b8653179f061af731bc1684ff9\nseat 1N botn -\nseat 1E bote -\nseat 1S 845a8c818eb38668 -\nseat 1W botw -\n","signature":"e8f2eea9e1f159b9d4a6abe58921901044db9413309cc6f7c636186a6eba2d0e170e0bec2514620b4def1123e886c87cd467783542a037a66cc45fea946e5c04"},"server_seed":"63b0849914021a1e76dd3974d9d43e0df9ea830e17a794bab70e598b82ae5bec"}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',79,'started','{"record":{"text":"overcall/1 start 5fedd6314229070751ee1fae6bce172235b203f6af562861bd27e78b992237f5\n","signature":"05a2845e1823ed84d03b50e071b5ceb676f275a5a0df1df568975a88bd9470f7f4280ff22429549a639f04a26cdd556d9474d4f7f7a3b9f0c6808af252ddd501"}}','dfe3d43781e1cf955bd9abd5da1d0f8b');
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',80,'called','{"seat":"E","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('68e59684c29a3b20bdbb',81,'disconnected','{"player":{"id":"845a8c818eb38668","name":"Ann"}}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',1,'assigned','{"event":"a77a3c717113a73a18e0","organiser":"845a8c818eb38668","round":1,"table":1,"ns":1,"ew":3,"set_id":"680ad8330e21ca2366fad385ee711964","lock":"d5f8414aa36b88d11c43899295001f7b02f320312928938de63a2b8360af4318","boards":[{"number":1,"dealer":"N","vulnerable":"none","deal":"N:K642.T964.J6.K95 983.AQ3.KQ7.JT73 Q7.K85.AT982.A84 AJT5.J72.543.Q62"},{"number":2,"dealer":"E","vulnerable":"ns","deal":"N:QJ3.T75.KT5.QJ87 A8762.KQ832..K65 94.J964.J963.T94 KT5.A.AQ8742.A32"}],"options":{"title":"Duplicate for one","listed":false,"scoring":"matchpoints","boards":2,"spectators_see_all":false,"hide_partner_meanings":true,"hints":false,"undo":false,"bots_yield":false,"bots_claim":false,"pace_ms":0,"rest_seconds":null,"idle_seconds":null,"away_seconds":null},"systems":{"ns":"sayc","ew":"sayc"}}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',2,'sat','{"seat":"N","player":{"id":"bot1a","name":"Bot 1a","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',3,'sat','{"seat":"E","player":{"id":"bot3a","name":"Bot 3a","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',4,'sat','{"seat":"S","player":{"id":"845a8c818eb38668","name":"Ann","bot":null}}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',5,'sat','{"seat":"W","player":{"id":"bot3b","name":"Bot 3b","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',6,'connected','{"player":{"id":"845a8c818eb38668","name":"Ann"}}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',7,'dealt','{"board_id":"680ad8330e21ca2366fad385ee711964-1-1"}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',8,'called','{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',9,'called','{"seat":"E","call":"1C","by_bot":true,"meaning":{"explanation":"3+ clubs, with 12-21 HCP, or 10-11 HCP and the rule of 20","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[0,6],"D":[0,6],"C":[3,13]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',10,'called','{"seat":"S","call":"P","by_bot":false,"meaning":null,"words":null}','632f205ae0df5fbce96750a1cb731fce');
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',11,'called','{"seat":"W","call":"1S","by_bot":true,"meaning":{"explanation":"6+ points, 4+ spades; forcing","alert":false,"shows":{"hcp":[5,37],"lengths":{"S":[4,13],"H":[0,6],"D":[0,9],"C":[0,9]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',12,'called','{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',13,'called','{"seat":"E","call":"1NT","by_bot":true,"meaning":{"explanation":"12-15 HCP","alert":false,"shows":{"hcp":[12,14],"lengths":{"S":[0,3],"H":[0,6],"D":[0,6],"C":[3,12]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',14,'called','{"seat":"S","call":"P","by_bot":false,"meaning":null,"words":null}','c4f31d40c2cf3e744b332734b5fe2ea2');
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',15,'called','{"seat":"W","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (5+ HCP)","alert":false,"shows":{"hcp":[5,37],"lengths":{"S":[4,11],"H":[0,5],"D":[0,9],"C":[0,9]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',16,'called','{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',17,'played','{"seat":"S","card":"SQ"}','14884c76a97a3f9f4ccf6ea31c8b241b');
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',18,'played','{"seat":"W","card":"SA"}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',19,'played','{"seat":"N","card":"S6"}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',20,'played','{"seat":"E","card":"S3"}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',21,'played','{"seat":"W","card":"C2"}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',22,'played','{"seat":"N","card":"C5"}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',23,'played','{"seat":"E","card":"CT"}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',24,'played','{"seat":"S","card":"CA"}','6c448f38b3d37fd01405bd32201f79e3');
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',25,'played','{"seat":"S","card":"S7"}','43d3a9efc3f289f98b4d6040aba9fd3d');
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',26,'played','{"seat":"W","card":"ST"}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',27,'played','{"seat":"N","card":"SK"}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',28,'played','{"seat":"E","card":"S8"}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',29,'played','{"seat":"N","card":"H4"}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',30,'played','{"seat":"E","card":"H3"}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',31,'played','{"seat":"S","card":"HK"}','a05f1aecb5cc45f27881660ed80fb597');
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',32,'played','{"seat":"W","card":"H2"}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',33,'played','{"seat":"S","card":"H8"}','486693d9011c9e29f27a58d689052bbc');
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',34,'played','{"seat":"W","card":"H7"}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',35,'played','{"seat":"N","card":"H9"}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',36,'played','{"seat":"E","card":"HQ"}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',37,'played','{"seat":"E","card":"S9"}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',38,'played','{"seat":"S","card":"H5"}','88ccb2b085fe8658905b8cfae37a08bd');
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',39,'played','{"seat":"W","card":"SJ"}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',40,'played','{"seat":"N","card":"S2"}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',41,'played','{"seat":"W","card":"S5"}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',42,'played','{"seat":"N","card":"S4"}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',43,'played','{"seat":"E","card":"HA"}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',44,'played','{"seat":"S","card":"DA"}','2d36e9a10d32060acd62f1828f4872af');
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',45,'played','{"seat":"W","card":"HJ"}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',46,'played','{"seat":"N","card":"H6"}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',47,'played','{"seat":"E","card":"D7"}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',48,'played','{"seat":"S","card":"DT"}','97b097f28310b3ac748e7546c2edeb6a');
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',49,'played','{"seat":"W","card":"C6"}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',50,'played','{"seat":"N","card":"CK"}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',51,'played','{"seat":"E","card":"C3"}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',52,'played','{"seat":"S","card":"C8"}','e2532a955c27101d4a95adcbafe2e4f0');
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',53,'played','{"seat":"N","card":"HT"}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',54,'played','{"seat":"E","card":"C7"}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',55,'played','{"seat":"S","card":"D9"}','8d1550b4368d2d5a38ab990570e13321');
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',56,'played','{"seat":"W","card":"D3"}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',57,'played','{"seat":"N","card":"D6"}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',58,'played','{"seat":"E","card":"DQ"}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',59,'played','{"seat":"S","card":"D8"}','a9fc6b38776e5bf56703926b387c3c7f');
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',60,'played','{"seat":"W","card":"D4"}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',61,'played','{"seat":"E","card":"CJ"}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',62,'played','{"seat":"S","card":"C4"}','7100bec8b38cff92d47e945c38e6a12e');
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',63,'played','{"seat":"W","card":"CQ"}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',64,'played','{"seat":"N","card":"C9"}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',65,'played','{"seat":"W","card":"D5"}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',66,'played','{"seat":"N","card":"DJ"}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',67,'played','{"seat":"E","card":"DK"}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',68,'played','{"seat":"S","card":"D2"}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',69,'ended','{"at":1798571335.422509,"abandoned":null}','53ea7ab09bfbe21beeddf58921ee61c3');
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',70,'ready','{"player":{"id":"845a8c818eb38668","name":"Ann"}}','60b07b708c615b273c4e6b45210b382d');
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',71,'dealt','{"board_id":"680ad8330e21ca2366fad385ee711964-2-1"}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',72,'called','{"seat":"E","call":"1S","by_bot":true,"meaning":{"explanation":"5+ spades, with 12-21 HCP, or 10-11 HCP and the rule of 20","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[5,13],"H":[0,6],"D":[0,6],"C":[0,6]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',73,'paused','{}',NULL);
INSERT INTO "table_event" VALUES('bf445ab828c6b72b9bb7',74,'disconnected','{"player":{"id":"845a8c818eb38668","name":"Ann"}}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',1,'assigned','{"event":"a77a3c717113a73a18e0","organiser":"845a8c818eb38668","round":1,"table":2,"ns":2,"ew":4,"set_id":"680ad8330e21ca2366fad385ee711964","lock":"d5f8414aa36b88d11c43899295001f7b02f320312928938de63a2b8360af4318","boards":[{"number":1,"dealer":"N","vulnerable":"none","deal":"N:K642.T964.J6.K95 983.AQ3.KQ7.JT73 Q7.K85.AT982.A84 AJT5.J72.543.Q62"},{"number":2,"dealer":"E","vulnerable":"ns","deal":"N:QJ3.T75.KT5.QJ87 A8762.KQ832..K65 94.J964.J963.T94 KT5.A.AQ8742.A32"}],"options":{"title":"Duplicate for one","listed":false,"scoring":"matchpoints","boards":2,"spectators_see_all":false,"hide_partner_meanings":true,"hints":false,"undo":false,"bots_yield":false,"bots_claim":false,"pace_ms":0,"rest_seconds":null,"idle_seconds":null,"away_seconds":null},"systems":{"ns":"sayc","ew":"sayc"}}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',2,'sat','{"seat":"N","player":{"id":"bot2a","name":"Bot 2a","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',3,'sat','{"seat":"E","player":{"id":"bot4a","name":"Bot 4a","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',4,'sat','{"seat":"S","player":{"id":"bot2b","name":"Bot 2b","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',5,'sat','{"seat":"W","player":{"id":"bot4b","name":"Bot 4b","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',6,'dealt','{"board_id":"680ad8330e21ca2366fad385ee711964-1-2"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',7,'called','{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',8,'called','{"seat":"E","call":"1C","by_bot":true,"meaning":{"explanation":"3+ clubs, with 12-21 HCP, or 10-11 HCP and the rule of 20","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[0,6],"D":[0,6],"C":[3,13]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',9,'called','{"seat":"S","call":"1D","by_bot":true,"meaning":{"explanation":"Overcall: 7-17 HCP, 5+ diamonds","alert":false,"shows":{"hcp":[7,17],"lengths":{"S":[0,6],"H":[0,6],"D":[5,13],"C":[0,6]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',10,'called','{"seat":"W","call":"1S","by_bot":true,"meaning":{"explanation":"6+ points, 4+ spades; forcing","alert":false,"shows":{"hcp":[3,37],"lengths":{"S":[4,13],"H":[0,8],"D":[0,9],"C":[0,9]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',11,'called','{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,10],"C":[0,11]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',12,'called','{"seat":"E","call":"1NT","by_bot":true,"meaning":{"explanation":"12-15 HCP","alert":false,"shows":{"hcp":[12,14],"lengths":{"S":[0,3],"H":[0,6],"D":[0,6],"C":[3,12]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',13,'called','{"seat":"S","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (7-17 HCP)","alert":false,"shows":{"hcp":[7,17],"lengths":{"S":[0,6],"H":[0,6],"D":[5,13],"C":[0,6]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',14,'called','{"seat":"W","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (3+ HCP)","alert":false,"shows":{"hcp":[3,37],"lengths":{"S":[4,13],"H":[0,8],"D":[0,9],"C":[0,9]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',15,'called','{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-11 HCP)","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,10],"C":[0,11]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',16,'played','{"seat":"S","card":"DT"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',17,'played','{"seat":"W","card":"D3"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',18,'played','{"seat":"N","card":"DJ"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',19,'played','{"seat":"E","card":"DQ"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',20,'played','{"seat":"E","card":"C3"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',21,'played','{"seat":"S","card":"C4"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',22,'played','{"seat":"W","card":"CQ"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',23,'played','{"seat":"N","card":"CK"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',24,'played','{"seat":"N","card":"D6"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',25,'played','{"seat":"E","card":"D7"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',26,'played','{"seat":"S","card":"D8"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',27,'played','{"seat":"W","card":"D4"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',28,'played','{"seat":"S","card":"DA"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',29,'played','{"seat":"W","card":"D5"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',30,'played','{"seat":"N","card":"H4"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',31,'played','{"seat":"E","card":"DK"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',32,'played','{"seat":"S","card":"D9"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',33,'played','{"seat":"W","card":"H2"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',34,'played','{"seat":"N","card":"S2"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',35,'played','{"seat":"E","card":"C7"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',36,'played','{"seat":"S","card":"D2"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',37,'played','{"seat":"W","card":"C2"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',38,'played','{"seat":"N","card":"C5"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',39,'played','{"seat":"E","card":"S3"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',40,'played','{"seat":"S","card":"H5"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',41,'played','{"seat":"W","card":"HJ"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',42,'played','{"seat":"N","card":"H9"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',43,'played','{"seat":"E","card":"H3"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',44,'played','{"seat":"W","card":"S5"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',45,'played','{"seat":"N","card":"SK"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',46,'played','{"seat":"E","card":"S8"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',47,'played','{"seat":"S","card":"S7"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',48,'played','{"seat":"N","card":"C9"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',49,'played','{"seat":"E","card":"CT"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',50,'played','{"seat":"S","card":"CA"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',51,'played','{"seat":"W","card":"C6"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',52,'played','{"seat":"S","card":"C8"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',53,'played','{"seat":"W","card":"H7"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',54,'played','{"seat":"N","card":"S4"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',55,'played','{"seat":"E","card":"CJ"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',56,'played','{"seat":"E","card":"S9"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',57,'played','{"seat":"S","card":"SQ"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',58,'played','{"seat":"W","card":"SA"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',59,'played','{"seat":"N","card":"S6"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',60,'played','{"seat":"W","card":"ST"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',61,'played','{"seat":"N","card":"H6"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',62,'played','{"seat":"E","card":"HQ"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',63,'played','{"seat":"S","card":"H8"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',64,'played','{"seat":"W","card":"SJ"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',65,'played','{"seat":"N","card":"HT"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',66,'played','{"seat":"E","card":"HA"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',67,'played','{"seat":"S","card":"HK"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',68,'ended','{"at":1798571335.5749822,"abandoned":null}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',69,'dealt','{"board_id":"680ad8330e21ca2366fad385ee711964-2-2"}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',70,'called','{"seat":"E","call":"1S","by_bot":true,"meaning":{"explanation":"5+ spades, with 12-21 HCP, or 10-11 HCP and the rule of 20","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[5,13],"H":[0,6],"D":[0,6],"C":[0,6]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',71,'called','{"seat":"S","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show (0-17 HCP)","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,13],"H":[0,11],"D":[0,12],"C":[0,12]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('de86c2ea847e43308888',72,'paused','{}',NULL);
CREATE TABLE tenant (
	token VARCHAR NOT NULL, 
	ballast TEXT NOT NULL, marks INTEGER, 
	CONSTRAINT pk_tenant PRIMARY KEY (token)
);
INSERT INTO "tenant" VALUES('1317bdabcdd0979d','',6);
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
