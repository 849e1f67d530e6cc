BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0007');
CREATE TABLE bidding_system (
	name VARCHAR NOT NULL, 
	title VARCHAR NOT NULL, 
	text TEXT NOT NULL, 
	CONSTRAINT pk_bidding_system PRIMARY KEY (name)
);
CREATE TABLE bidding_system_owner (
	player_id VARCHAR NOT NULL, 
	system VARCHAR NOT NULL, 
	CONSTRAINT pk_bidding_system_owner PRIMARY KEY (player_id, system), 
	CONSTRAINT fk_bidding_system_owner_player_id FOREIGN KEY(player_id) REFERENCES player (id), 
	CONSTRAINT fk_bidding_system_owner_system FOREIGN KEY(system) REFERENCES bidding_system (name)
);
CREATE TABLE board (
	id VARCHAR NOT NULL, 
	table_id VARCHAR NOT NULL, 
	first_seq INTEGER NOT NULL, 
	last_seq INTEGER NOT NULL, 
	finished_at FLOAT NOT NULL, 
	shuffled_deal VARCHAR, 
	document TEXT NOT NULL, 
	event_id VARCHAR, 
	CONSTRAINT pk_board PRIMARY KEY (id), 
	CONSTRAINT fk_board_table_id FOREIGN KEY(table_id) REFERENCES game_table (id)
);
INSERT INTO "board" VALUES('d123a6aacb18cc8cf30322ec77f40d15-1-1','d25c21f1be0bd88f424e',66,66,1.79871292430144572253e+09,'N:QJ543..AK962.J54 A7.QJ53.T753.Q82 T9862.KT72.J84.7 K.A9864.Q.AKT963','{"id":"d123a6aacb18cc8cf30322ec77f40d15-1-1","number":1,"dealer":"N","vulnerable":"none","deal":"N:QJ543..AK962.J54 A7.QJ53.T753.Q82 T9862.KT72.J84.7 K.A9864.Q.AKT963","players":{"N":{"id":"bot4a","name":"Bot 4a","bot":"fast"},"E":{"id":"bot2a","name":"Bot 2a","bot":"fast"},"S":{"id":"bot4b","name":"Bot 4b","bot":"fast"},"W":{"id":"6fb5e22fe82bc44a","name":"Bob","bot":null}},"systems":{"ns":"sayc","ew":"sayc"},"scoring":"matchpoints","calls":[{"seat":"N","call":"1S","by_bot":true,"meaning":{"explanation":"10-21 HCP, 5+ spades","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[5,13],"H":[0,6],"D":[0,6],"C":[0,6]}}},"words":null},{"seat":"E","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show, or their suit is our best","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,13],"H":[0,12],"D":[0,12],"C":[0,12]}}},"words":null},{"seat":"S","call":"4S","by_bot":true,"meaning":{"explanation":"Pre-emptive: 2-9 HCP, 5+ spades, a singleton or void","alert":false,"shows":{"hcp":[2,9],"lengths":{"S":[5,12],"H":[0,8],"D":[0,8],"C":[0,8]}}},"words":null},{"seat":"W","call":"P","by_bot":false,"meaning":null,"words":null},{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Content with game (10-21 HCP)","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[5,13],"H":[0,6],"D":[0,6],"C":[0,6]}}},"words":null},{"seat":"E","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,13],"H":[0,12],"D":[0,12],"C":[0,12]}}},"words":null}],"cards":["HQ","HK","HA","S3","S4","S7","S8","SK","H9","S5","H3","H2","DK","D7","D4","DQ","D2","D3","DJ","H8","D8","H6","DA","D5","D6","DT","S2","H4","H7","CA","SJ","H5","D9","SA","C7","CK","HJ","HT","CT","SQ","C4","C2","S6","C9","S9","C6","C5","C8","ST","C3","CJ","CQ"],"contract":"4S","declarer":"N","outcome":{"end":"played","tricks":11,"score_ns":450},"lock":"4da2050da4fc84cd94fbcb2b9ce5c2e8affde5172fe3f1f7d8275e295e9e87ca","finished_at":1798712924.3014457}','dc9f1baca29272653b09');
INSERT INTO "board" VALUES('d123a6aacb18cc8cf30322ec77f40d15-1-2','f01020a463b1bcf5651e',66,66,1.79871292425300431249e+09,NULL,'{"id":"d123a6aacb18cc8cf30322ec77f40d15-1-2","number":1,"dealer":"N","vulnerable":"none","deal":"N:QJ543..AK962.J54 A7.QJ53.T753.Q82 T9862.KT72.J84.7 K.A9864.Q.AKT963","players":{"N":{"id":"bot5a","name":"Bot 5a","bot":"fast"},"E":{"id":"bot1a","name":"Bot 1a","bot":"fast"},"S":{"id":"bot5b","name":"Bot 5b","bot":"fast"},"W":{"id":"8dbdeb8ed52007f1","name":"Ann","bot":null}},"systems":{"ns":"sayc","ew":"sayc"},"scoring":"matchpoints","calls":[{"seat":"N","call":"1S","by_bot":true,"meaning":{"explanation":"10-21 HCP, 5+ spades","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[5,13],"H":[0,6],"D":[0,6],"C":[0,6]}}},"words":null},{"seat":"E","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show, or their suit is our best","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,13],"H":[0,12],"D":[0,12],"C":[0,12]}}},"words":null},{"seat":"S","call":"4S","by_bot":true,"meaning":{"explanation":"Pre-emptive: 2-9 HCP, 5+ spades, a singleton or void","alert":false,"shows":{"hcp":[2,9],"lengths":{"S":[5,12],"H":[0,8],"D":[0,8],"C":[0,8]}}},"words":null},{"seat":"W","call":"P","by_bot":false,"meaning":null,"words":null},{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Content with game (10-21 HCP)","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[5,13],"H":[0,6],"D":[0,6],"C":[0,6]}}},"words":null},{"seat":"E","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,13],"H":[0,12],"D":[0,12],"C":[0,12]}}},"words":null}],"cards":["HQ","HK","HA","S3","S4","S7","S8","SK","H9","S5","H3","H2","DK","D7","D4","DQ","D2","D3","DJ","H8","H7","H6","SJ","H5","DA","D5","D8","H4","D6","DT","S2","CA","HT","CK","SQ","HJ","D9","C8","C7","CT","C4","CQ","S6","C9","S9","C6","C5","SA","C2","ST","C3","CJ"],"contract":"4S","declarer":"N","outcome":{"end":"played","tricks":11,"score_ns":450},"lock":"4da2050da4fc84cd94fbcb2b9ce5c2e8affde5172fe3f1f7d8275e295e9e87ca","finished_at":1798712924.2530043}','dc9f1baca29272653b09');
INSERT INTO "board" VALUES('d123a6aacb18cc8cf30322ec77f40d15-1-3','0bd627babd375d81a2b7',65,65,1.79871292947852635382e+09,NULL,'{"id":"d123a6aacb18cc8cf30322ec77f40d15-1-3","number":1,"dealer":"N","vulnerable":"none","deal":"N:QJ543..AK962.J54 A7.QJ53.T753.Q82 T9862.KT72.J84.7 K.A9864.Q.AKT963","players":{"N":{"id":"bot3a","name":"Bot 3a","bot":"fast"},"E":{"id":"bot6a","name":"Bot 6a","bot":"fast"},"S":{"id":"bot3b","name":"Bot 3b","bot":"fast"},"W":{"id":"bot6b","name":"Bot 6b","bot":"fast"}},"systems":{"ns":"sayc","ew":"sayc"},"scoring":"matchpoints","calls":[{"seat":"N","call":"1S","by_bot":true,"meaning":{"explanation":"10-21 HCP, 5+ spades","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[5,13],"H":[0,6],"D":[0,6],"C":[0,6]}}},"words":null},{"seat":"E","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show, or their suit is our best","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,13],"H":[0,12],"D":[0,12],"C":[0,12]}}},"words":null},{"seat":"S","call":"4S","by_bot":true,"meaning":{"explanation":"Pre-emptive: 2-9 HCP, 5+ spades, a singleton or void","alert":false,"shows":{"hcp":[2,9],"lengths":{"S":[5,12],"H":[0,8],"D":[0,8],"C":[0,8]}}},"words":null},{"seat":"W","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show","alert":false,"shows":{"hcp":[0,37],"lengths":{"S":[0,13],"H":[0,13],"D":[0,13],"C":[0,13]}}},"words":null},{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Content with game (10-21 HCP)","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[5,13],"H":[0,6],"D":[0,6],"C":[0,6]}}},"words":null},{"seat":"E","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,13],"H":[0,12],"D":[0,12],"C":[0,12]}}},"words":null}],"cards":["HQ","HK","HA","S3","S4","S7","S8","SK","CA","C4","C8","C7","H6","S5","H3","H2","C5","C2","S2","C3","D4","DQ","DK","D7","CJ","CQ","S6","C6","H7","H4","SJ","H5","D2","D3","DJ","H9","HT","H8","SQ","HJ","DA","D5","D8","C9","D6","DT","S9","CT","ST","CK","D9","SA"],"contract":"4S","declarer":"N","outcome":{"end":"played","tricks":10,"score_ns":420},"lock":"4da2050da4fc84cd94fbcb2b9ce5c2e8affde5172fe3f1f7d8275e295e9e87ca","finished_at":1798712929.4785264}','dc9f1baca29272653b09');
INSERT INTO "board" VALUES('d123a6aacb18cc8cf30322ec77f40d15-2-1','d25c21f1be0bd88f424e',129,129,1.79871293088400936123e+09,'N:QJ.KJ987.T832.63 AT63.AQT63.K95.T K8.2.Q764.AKQ872 97542.54.AJ.J954','{"id":"d123a6aacb18cc8cf30322ec77f40d15-2-1","number":2,"dealer":"E","vulnerable":"ns","deal":"N:QJ.KJ987.T832.63 AT63.AQT63.K95.T K8.2.Q764.AKQ872 97542.54.AJ.J954","players":{"N":{"id":"bot4a","name":"Bot 4a","bot":"fast"},"E":{"id":"bot2a","name":"Bot 2a","bot":"fast"},"S":{"id":"bot4b","name":"Bot 4b","bot":"fast"},"W":{"id":"6fb5e22fe82bc44a","name":"Bob","bot":null}},"systems":{"ns":"sayc","ew":"sayc"},"scoring":"matchpoints","calls":[{"seat":"E","call":"1H","by_bot":true,"meaning":{"explanation":"10-21 HCP, 5+ hearts","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[5,13],"D":[0,6],"C":[0,6]}}},"words":null},{"seat":"S","call":"2C","by_bot":true,"meaning":{"explanation":"Overcall: 10-17 HCP, 5+ clubs","alert":false,"shows":{"hcp":[10,17],"lengths":{"S":[0,4],"H":[0,6],"D":[0,4],"C":[5,12]}}},"words":null},{"seat":"W","call":"P","by_bot":false,"meaning":null,"words":null},{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"No game in view (0-13 HCP)","alert":false,"shows":{"hcp":[0,13],"lengths":{"S":[0,12],"H":[0,12],"D":[0,13],"C":[0,13]}}},"words":null},{"seat":"E","call":"X","by_bot":true,"meaning":{"explanation":"Takeout: the unbid suits, or a strong hand (10-21 HCP); forcing","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[5,13],"D":[0,6],"C":[0,3]}}},"words":null},{"seat":"S","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (10-17 HCP)","alert":false,"shows":{"hcp":[10,17],"lengths":{"S":[0,4],"H":[0,6],"D":[0,4],"C":[5,12]}}},"words":null},{"seat":"W","call":"P","by_bot":false,"meaning":null,"words":null},{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (0-13 HCP)","alert":false,"shows":{"hcp":[0,13],"lengths":{"S":[0,12],"H":[0,12],"D":[0,13],"C":[0,13]}}},"words":null}],"cards":["S9","SJ","SA","S8","S3","SK","S7","SQ","H2","H5","H7","HT","D5","D6","DA","D2","S5","C3","S6","D4","D3","DK","D7","DJ","D9","DQ","S4","D8","CQ","CJ","C6","CT","CK","C9","H8","H6","C7","C5","H9","H3","C8","C4","HJ","HQ","C2","S2","HK","ST","CA","H4","DT","HA"],"contract":"2CX","declarer":"S","outcome":{"end":"played","tricks":9,"score_ns":380},"lock":"4da2050da4fc84cd94fbcb2b9ce5c2e8affde5172fe3f1f7d8275e295e9e87ca","finished_at":1798712930.8840094}','dc9f1baca29272653b09');
INSERT INTO "board" VALUES('d123a6aacb18cc8cf30322ec77f40d15-2-2','f01020a463b1bcf5651e',129,129,1.79871293069797825807e+09,NULL,'{"id":"d123a6aacb18cc8cf30322ec77f40d15-2-2","number":2,"dealer":"E","vulnerable":"ns","deal":"N:QJ.KJ987.T832.63 AT63.AQT63.K95.T K8.2.Q764.AKQ872 97542.54.AJ.J954","players":{"N":{"id":"bot5a","name":"Bot 5a","bot":"fast"},"E":{"id":"bot1a","name":"Bot 1a","bot":"fast"},"S":{"id":"bot5b","name":"Bot 5b","bot":"fast"},"W":{"id":"8dbdeb8ed52007f1","name":"Ann","bot":null}},"systems":{"ns":"sayc","ew":"sayc"},"scoring":"matchpoints","calls":[{"seat":"E","call":"1H","by_bot":true,"meaning":{"explanation":"10-21 HCP, 5+ hearts","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[5,13],"D":[0,6],"C":[0,6]}}},"words":null},{"seat":"S","call":"2C","by_bot":true,"meaning":{"explanation":"Overcall: 10-17 HCP, 5+ clubs","alert":false,"shows":{"hcp":[10,17],"lengths":{"S":[0,4],"H":[0,6],"D":[0,4],"C":[5,12]}}},"words":null},{"seat":"W","call":"P","by_bot":false,"meaning":null,"words":null},{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"No game in view (0-13 HCP)","alert":false,"shows":{"hcp":[0,13],"lengths":{"S":[0,12],"H":[0,12],"D":[0,13],"C":[0,13]}}},"words":null},{"seat":"E","call":"X","by_bot":true,"meaning":{"explanation":"Takeout: the unbid suits, or a strong hand (10-21 HCP); forcing","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[5,13],"D":[0,6],"C":[0,3]}}},"words":null},{"seat":"S","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (10-17 HCP)","alert":false,"shows":{"hcp":[10,17],"lengths":{"S":[0,4],"H":[0,6],"D":[0,4],"C":[5,12]}}},"words":null},{"seat":"W","call":"P","by_bot":false,"meaning":null,"words":null},{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (0-13 HCP)","alert":false,"shows":{"hcp":[0,13],"lengths":{"S":[0,12],"H":[0,12],"D":[0,13],"C":[0,13]}}},"words":null}],"cards":["S9","SJ","SA","S8","S3","SK","S7","SQ","H2","H5","HK","HA","HQ","C2","H4","H7","CQ","CJ","C3","CT","CK","C9","C6","H6","C7","C5","D2","H3","C8","C4","D3","HT","D4","DA","D8","D5","S5","DT","S6","CA","D6","DJ","H8","D9","S4","H9","ST","D7","DK","DQ","S2","HJ"],"contract":"2CX","declarer":"S","outcome":{"end":"played","tricks":7,"score_ns":-200},"lock":"4da2050da4fc84cd94fbcb2b9ce5c2e8affde5172fe3f1f7d8275e295e9e87ca","finished_at":1798712930.6979783}','dc9f1baca29272653b09');
INSERT INTO "board" VALUES('d123a6aacb18cc8cf30322ec77f40d15-2-3','0bd627babd375d81a2b7',129,129,1.79871293281351876257e+09,NULL,'{"id":"d123a6aacb18cc8cf30322ec77f40d15-2-3","number":2,"dealer":"E","vulnerable":"ns","deal":"N:QJ.KJ987.T832.63 AT63.AQT63.K95.T K8.2.Q764.AKQ872 97542.54.AJ.J954","players":{"N":{"id":"bot3a","name":"Bot 3a","bot":"fast"},"E":{"id":"bot6a","name":"Bot 6a","bot":"fast"},"S":{"id":"bot3b","name":"Bot 3b","bot":"fast"},"W":{"id":"bot6b","name":"Bot 6b","bot":"fast"}},"systems":{"ns":"sayc","ew":"sayc"},"scoring":"matchpoints","calls":[{"seat":"E","call":"1H","by_bot":true,"meaning":{"explanation":"10-21 HCP, 5+ hearts","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[5,13],"D":[0,6],"C":[0,6]}}},"words":null},{"seat":"S","call":"2C","by_bot":true,"meaning":{"explanation":"Overcall: 10-17 HCP, 5+ clubs","alert":false,"shows":{"hcp":[10,17],"lengths":{"S":[0,4],"H":[0,6],"D":[0,4],"C":[5,12]}}},"words":null},{"seat":"W","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show, or their suit is our best","alert":false,"shows":{"hcp":[0,37],"lengths":{"S":[0,12],"H":[0,10],"D":[0,12],"C":[0,13]}}},"words":null},{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"No game in view (0-13 HCP)","alert":false,"shows":{"hcp":[0,13],"lengths":{"S":[0,12],"H":[0,12],"D":[0,13],"C":[0,13]}}},"words":null},{"seat":"E","call":"X","by_bot":true,"meaning":{"explanation":"Takeout: the unbid suits, or a strong hand (10-21 HCP); forcing","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[5,13],"D":[0,6],"C":[0,3]}}},"words":null},{"seat":"S","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (10-17 HCP)","alert":false,"shows":{"hcp":[10,17],"lengths":{"S":[0,4],"H":[0,6],"D":[0,4],"C":[5,12]}}},"words":null},{"seat":"W","call":"2S","by_bot":true,"meaning":{"explanation":"0-10 points, 3+ spades","alert":false,"shows":{"hcp":[0,9],"lengths":{"S":[3,11],"H":[0,9],"D":[0,9],"C":[0,10]}}},"words":null},{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (0-13 HCP)","alert":false,"shows":{"hcp":[0,13],"lengths":{"S":[0,12],"H":[0,12],"D":[0,13],"C":[0,13]}}},"words":null},{"seat":"E","call":"P","by_bot":true,"meaning":{"explanation":"No game in view (10-21 HCP)","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[5,13],"D":[0,6],"C":[0,3]}}},"words":null},{"seat":"S","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (10-17 HCP)","alert":false,"shows":{"hcp":[10,17],"lengths":{"S":[0,4],"H":[0,6],"D":[0,4],"C":[5,12]}}},"words":null}],"cards":["C6","CT","CQ","C4","CA","C5","C3","S3","S6","SK","S2","SJ","S8","S4","SQ","SA","D5","DQ","DA","D8","DJ","D2","D9","D4","H4","H7","HQ","H2","DK","D6","H5","D3","H3","C8","S5","H8","C9","H9","ST","C2","HA","C7","CJ","HJ","H6","D7","S7","HK","S9","DT","HT","CK"],"contract":"2S","declarer":"W","outcome":{"end":"played","tricks":11,"score_ns":-200},"lock":"4da2050da4fc84cd94fbcb2b9ce5c2e8affde5172fe3f1f7d8275e295e9e87ca","finished_at":1798712932.8135188}','dc9f1baca29272653b09');
CREATE TABLE board_meanings (
	board_id VARCHAR NOT NULL, 
	document TEXT NOT NULL, 
	CONSTRAINT pk_board_meanings PRIMARY KEY (board_id)
);
INSERT INTO "board_meanings" VALUES('d123a6aacb18cc8cf30322ec77f40d15-1-1','{"meanings":[{"explanation":"10-21 HCP, 5+ spades","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[5,13],"H":[0,6],"D":[0,6],"C":[0,6]}}},{"explanation":"Nothing to show, or their suit is our best","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,13],"H":[0,12],"D":[0,12],"C":[0,12]}}},{"explanation":"Pre-emptive: 2-9 HCP, 5+ spades, a singleton or void","alert":false,"shows":{"hcp":[2,9],"lengths":{"S":[5,12],"H":[0,8],"D":[0,8],"C":[0,8]}}},{"explanation":"Nothing to show","alert":false,"shows":{"hcp":[0,37],"lengths":{"S":[0,13],"H":[0,13],"D":[0,13],"C":[0,13]}}},{"explanation":"Content with game (10-21 HCP)","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[5,13],"H":[0,6],"D":[0,6],"C":[0,6]}}},{"explanation":"Nothing to show","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,13],"H":[0,12],"D":[0,12],"C":[0,12]}}}],"next":{},"edition":"82e7f725578bf16a"}');
INSERT INTO "board_meanings" VALUES('d123a6aacb18cc8cf30322ec77f40d15-1-2','{"meanings":[{"explanation":"10-21 HCP, 5+ spades","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[5,13],"H":[0,6],"D":[0,6],"C":[0,6]}}},{"explanation":"Nothing to show, or their suit is our best","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,13],"H":[0,12],"D":[0,12],"C":[0,12]}}},{"explanation":"Pre-emptive: 2-9 HCP, 5+ spades, a singleton or void","alert":false,"shows":{"hcp":[2,9],"lengths":{"S":[5,12],"H":[0,8],"D":[0,8],"C":[0,8]}}},{"explanation":"Nothing to show","alert":false,"shows":{"hcp":[0,37],"lengths":{"S":[0,13],"H":[0,13],"D":[0,13],"C":[0,13]}}},{"explanation":"Content with game (10-21 HCP)","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[5,13],"H":[0,6],"D":[0,6],"C":[0,6]}}},{"explanation":"Nothing to show","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,13],"H":[0,12],"D":[0,12],"C":[0,12]}}}],"next":{},"edition":"82e7f725578bf16a"}');
INSERT INTO "board_meanings" VALUES('d123a6aacb18cc8cf30322ec77f40d15-1-3','{"meanings":[{"explanation":"10-21 HCP, 5+ spades","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[5,13],"H":[0,6],"D":[0,6],"C":[0,6]}}},{"explanation":"Nothing to show, or their suit is our best","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,13],"H":[0,12],"D":[0,12],"C":[0,12]}}},{"explanation":"Pre-emptive: 2-9 HCP, 5+ spades, a singleton or void","alert":false,"shows":{"hcp":[2,9],"lengths":{"S":[5,12],"H":[0,8],"D":[0,8],"C":[0,8]}}},{"explanation":"Nothing to show","alert":false,"shows":{"hcp":[0,37],"lengths":{"S":[0,13],"H":[0,13],"D":[0,13],"C":[0,13]}}},{"explanation":"Content with game (10-21 HCP)","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[5,13],"H":[0,6],"D":[0,6],"C":[0,6]}}},{"explanation":"Nothing to show","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,13],"H":[0,12],"D":[0,12],"C":[0,12]}}}],"next":{},"edition":"82e7f725578bf16a"}');
INSERT INTO "board_meanings" VALUES('d123a6aacb18cc8cf30322ec77f40d15-2-2','{"meanings":[{"explanation":"10-21 HCP, 5+ hearts","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[5,13],"D":[0,6],"C":[0,6]}}},{"explanation":"Overcall: 10-17 HCP, 5+ clubs","alert":false,"shows":{"hcp":[10,17],"lengths":{"S":[0,4],"H":[0,6],"D":[0,4],"C":[5,12]}}},{"explanation":"Nothing to show, or their suit is our best","alert":false,"shows":{"hcp":[0,37],"lengths":{"S":[0,12],"H":[0,10],"D":[0,12],"C":[0,13]}}},{"explanation":"No game in view (0-13 HCP)","alert":false,"shows":{"hcp":[0,13],"lengths":{"S":[0,12],"H":[0,12],"D":[0,13],"C":[0,13]}}},{"explanation":"Takeout: the unbid suits, or a strong hand (10-21 HCP); forcing","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[5,13],"D":[0,6],"C":[0,3]}}},{"explanation":"Nothing to add (10-17 HCP)","alert":false,"shows":{"hcp":[10,17],"lengths":{"S":[0,4],"H":[0,6],"D":[0,4],"C":[5,12]}}},{"explanation":"For penalties: 4+ clubs","alert":false,"shows":{"hcp":[0,37],"lengths":{"S":[0,9],"H":[0,8],"D":[0,9],"C":[4,13]}}},{"explanation":"Nothing to add (0-13 HCP)","alert":false,"shows":{"hcp":[0,13],"lengths":{"S":[0,12],"H":[0,12],"D":[0,13],"C":[0,13]}}}],"next":{},"edition":"82e7f725578bf16a"}');
INSERT INTO "board_meanings" VALUES('d123a6aacb18cc8cf30322ec77f40d15-2-1','{"meanings":[{"explanation":"10-21 HCP, 5+ hearts","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[5,13],"D":[0,6],"C":[0,6]}}},{"explanation":"Overcall: 10-17 HCP, 5+ clubs","alert":false,"shows":{"hcp":[10,17],"lengths":{"S":[0,4],"H":[0,6],"D":[0,4],"C":[5,12]}}},{"explanation":"Nothing to show, or their suit is our best","alert":false,"shows":{"hcp":[0,37],"lengths":{"S":[0,12],"H":[0,10],"D":[0,12],"C":[0,13]}}},{"explanation":"No game in view (0-13 HCP)","alert":false,"shows":{"hcp":[0,13],"lengths":{"S":[0,12],"H":[0,12],"D":[0,13],"C":[0,13]}}},{"explanation":"Takeout: the unbid suits, or a strong hand (10-21 HCP); forcing","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[5,13],"D":[0,6],"C":[0,3]}}},{"explanation":"Nothing to add (10-17 HCP)","alert":false,"shows":{"hcp":[10,17],"lengths":{"S":[0,4],"H":[0,6],"D":[0,4],"C":[5,12]}}},{"explanation":"For penalties: 4+ clubs","alert":false,"shows":{"hcp":[0,37],"lengths":{"S":[0,9],"H":[0,8],"D":[0,9],"C":[4,13]}}},{"explanation":"Nothing to add (0-13 HCP)","alert":false,"shows":{"hcp":[0,13],"lengths":{"S":[0,12],"H":[0,12],"D":[0,13],"C":[0,13]}}}],"next":{},"edition":"82e7f725578bf16a"}');
INSERT INTO "board_meanings" VALUES('d123a6aacb18cc8cf30322ec77f40d15-2-3','{"meanings":[{"explanation":"10-21 HCP, 5+ hearts","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[5,13],"D":[0,6],"C":[0,6]}}},{"explanation":"Overcall: 10-17 HCP, 5+ clubs","alert":false,"shows":{"hcp":[10,17],"lengths":{"S":[0,4],"H":[0,6],"D":[0,4],"C":[5,12]}}},{"explanation":"Nothing to show, or their suit is our best","alert":false,"shows":{"hcp":[0,37],"lengths":{"S":[0,12],"H":[0,10],"D":[0,12],"C":[0,13]}}},{"explanation":"No game in view (0-13 HCP)","alert":false,"shows":{"hcp":[0,13],"lengths":{"S":[0,12],"H":[0,12],"D":[0,13],"C":[0,13]}}},{"explanation":"Takeout: the unbid suits, or a strong hand (10-21 HCP); forcing","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[5,13],"D":[0,6],"C":[0,3]}}},{"explanation":"Nothing to add (10-17 HCP)","alert":false,"shows":{"hcp":[10,17],"lengths":{"S":[0,4],"H":[0,6],"D":[0,4],"C":[5,12]}}},{"explanation":"0-10 points, 3+ spades","alert":false,"shows":{"hcp":[0,9],"lengths":{"S":[3,11],"H":[0,9],"D":[0,9],"C":[0,10]}}},{"explanation":"Nothing to add (0-13 HCP)","alert":false,"shows":{"hcp":[0,13],"lengths":{"S":[0,12],"H":[0,12],"D":[0,13],"C":[0,13]}}},{"explanation":"No game in view (10-21 HCP)","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[5,13],"D":[0,6],"C":[0,3]}}},{"explanation":"Nothing to add (10-17 HCP)","alert":false,"shows":{"hcp":[10,17],"lengths":{"S":[0,4],"H":[0,6],"D":[0,4],"C":[5,12]}}}],"next":{},"edition":"82e7f725578bf16a"}');
CREATE TABLE board_player (
	player_id VARCHAR NOT NULL, 
	finished_at FLOAT NOT NULL, 
	board_id VARCHAR NOT NULL, 
	CONSTRAINT pk_board_player PRIMARY KEY (player_id, finished_at, board_id), 
	CONSTRAINT fk_board_player_board_id FOREIGN KEY(board_id) REFERENCES board (id), 
	CONSTRAINT fk_board_player_player_id FOREIGN KEY(player_id) REFERENCES player (id)
);
INSERT INTO "board_player" VALUES('6fb5e22fe82bc44a',1.79871292430144572253e+09,'d123a6aacb18cc8cf30322ec77f40d15-1-1');
INSERT INTO "board_player" VALUES('8dbdeb8ed52007f1',1.79871292425300431249e+09,'d123a6aacb18cc8cf30322ec77f40d15-1-2');
INSERT INTO "board_player" VALUES('6fb5e22fe82bc44a',1.79871293088400936123e+09,'d123a6aacb18cc8cf30322ec77f40d15-2-1');
INSERT INTO "board_player" VALUES('8dbdeb8ed52007f1',1.79871293069797825807e+09,'d123a6aacb18cc8cf30322ec77f40d15-2-2');
CREATE TABLE club (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	time_zone VARCHAR, 
	guests VARCHAR NOT NULL, 
	number VARCHAR NOT NULL, 
	needs_compacting BOOLEAN NOT NULL, 
	CONSTRAINT pk_club PRIMARY KEY (id)
);
CREATE TABLE club_event (
	event_id VARCHAR NOT NULL, 
	series_id VARCHAR, 
	week INTEGER, 
	starts_at FLOAT NOT NULL, 
	stage VARCHAR NOT NULL, 
	due_at FLOAT, 
	ranked BOOLEAN NOT NULL, 
	CONSTRAINT pk_club_event PRIMARY KEY (event_id), 
	CONSTRAINT fk_club_event_event_id FOREIGN KEY(event_id) REFERENCES duplicate_event (id), 
	CONSTRAINT fk_club_event_series_id FOREIGN KEY(series_id) REFERENCES series (id)
);
CREATE TABLE club_result (
	event_id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	partner_id VARCHAR, 
	place INTEGER NOT NULL, 
	field INTEGER NOT NULL, 
	score FLOAT NOT NULL, 
	own_work BOOLEAN NOT NULL, shared BOOLEAN DEFAULT 0 NOT NULL, victory_points FLOAT, penalty FLOAT, missed INTEGER, handicap FLOAT, handicap_place INTEGER, handicap_shared BOOLEAN, 
	CONSTRAINT pk_club_result PRIMARY KEY (event_id, player_id), 
	CONSTRAINT fk_club_result_event_id FOREIGN KEY(event_id) REFERENCES club_event (event_id), 
	CONSTRAINT fk_club_result_player_id FOREIGN KEY(player_id) REFERENCES player (id)
);
CREATE TABLE device (
	id VARCHAR NOT NULL, 
	member_id VARCHAR NOT NULL, 
	token_hash VARCHAR NOT NULL, 
	cookie_hash VARCHAR NOT NULL, 
	feed_hash VARCHAR NOT NULL, 
	label VARCHAR NOT NULL, 
	issued_by VARCHAR, 
	issued_at FLOAT NOT NULL, 
	signed_in_at FLOAT NOT NULL, 
	seen_at FLOAT NOT NULL, 
	signed_out_at FLOAT, 
	CONSTRAINT pk_device PRIMARY KEY (id), 
	CONSTRAINT fk_device_member_id FOREIGN KEY(member_id) REFERENCES member (player_id), 
	CONSTRAINT uq_device_token_hash UNIQUE (token_hash), 
	CONSTRAINT uq_device_cookie_hash UNIQUE (cookie_hash), 
	CONSTRAINT uq_device_feed_hash UNIQUE (feed_hash)
);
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
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',1,1798712916.9026,'created','{"organiser":{"id":"98f4591a86b9f50b","name":"Olga"},"options":{"title":"Swiss pairs","form":"matchpoints","movement":"swiss","tables":3,"rounds":2,"boards_per_round":2,"sit_out":false,"admit_all":true,"bots":"fast","system":"unstated","allowed_systems":[],"handicaps":{},"hints":false,"undo":false,"hide_partner_meanings":true,"seconds_per_board":null,"break_seconds":3600.0,"rest_seconds":null,"pace_ms":0,"idle_seconds":null,"away_seconds":null},"solo":false}','40de49936145eff3b807db473fdc9d91');
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',2,1.79871291698931670189e+09,'entered','{"entrant":{"id":"8dbdeb8ed52007f1","name":"Ann","admitted":true,"partner":"bot","team":"","system":null,"link":null,"replaced":false,"guest":false,"table":null,"side":"ns"}}','c894132ce370b34dfcd962d1f2edc95f');
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',3,1.79871291700257277491e+09,'entered','{"entrant":{"id":"6fb5e22fe82bc44a","name":"Bob","admitted":true,"partner":"bot","team":"","system":null,"link":null,"replaced":false,"guest":false,"table":null,"side":"ns"}}','dd51368fa9c8542942576aaebfb026ce');
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',4,1.79871291705863785748e+09,'configured','{"options":{"title":"Swiss pairs","form":"matchpoints","movement":"swiss","tables":3,"rounds":2,"boards_per_round":2,"sit_out":false,"admit_all":true,"bots":"fast","system":"unstated","allowed_systems":[],"handicaps":{"8dbdeb8ed52007f1":3.5},"hints":false,"undo":false,"hide_partner_meanings":true,"seconds_per_board":null,"break_seconds":3600.0,"rest_seconds":null,"pace_ms":0,"idle_seconds":null,"away_seconds":null}}','ab7e650ebd2f889465edc718349a58e2');
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',5,1.79871291707934689526e+09,'began','{"terms":{"form":"matchpoints","movement":"swiss","pairs":6,"rounds":[{"number":1,"boards":[1,2],"pairings":[]},{"number":2,"boards":[3,4],"pairings":[]}],"version":2,"handicaps":[175,0,0,0,0,0],"late_board":null},"pairs":[{"number":1,"players":[{"id":"bot1a","name":"Bot 1a","bot":"fast"},{"id":"8dbdeb8ed52007f1","name":"Ann","bot":null}],"system":"unstated","link":null,"team":null,"earlier":[[],[]],"from_board":null},{"number":2,"players":[{"id":"bot2a","name":"Bot 2a","bot":"fast"},{"id":"6fb5e22fe82bc44a","name":"Bob","bot":null}],"system":"unstated","link":null,"team":null,"earlier":[[],[]],"from_board":null},{"number":3,"players":[{"id":"bot3a","name":"Bot 3a","bot":"fast"},{"id":"bot3b","name":"Bot 3b","bot":"fast"}],"system":"unstated","link":null,"team":null,"earlier":[[],[]],"from_board":null},{"number":4,"players":[{"id":"bot4a","name":"Bot 4a","bot":"fast"},{"id":"bot4b","name":"Bot 4b","bot":"fast"}],"system":"unstated","link":null,"team":null,"earlier":[[],[]],"from_board":null},{"number":5,"players":[{"id":"bot5a","name":"Bot 5a","bot":"fast"},{"id":"bot5b","name":"Bot 5b","bot":"fast"}],"system":"unstated","link":null,"team":null,"earlier":[[],[]],"from_board":null},{"number":6,"players":[{"id":"bot6a","name":"Bot 6a","bot":"fast"},{"id":"bot6b","name":"Bot 6b","bot":"fast"}],"system":"unstated","link":null,"team":null,"earlier":[[],[]],"from_board":null}],"teams":[],"set_id":"77dd2a2cb10c966c9e93cfb2680b160b","kept":{},"by_clock":false}',NULL);
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',6,1.79871291707934689526e+09,'announced','{"set_id":"d123a6aacb18cc8cf30322ec77f40d15","invited":{"1S":"8dbdeb8ed52007f1","1W":"6fb5e22fe82bc44a"},"seconds":180.0}','589c89523e937220c5d69cbd18a3a58b');
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',7,1.7987129170953071117e+09,'attendance','{"present":true}',NULL);
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',8,1.79871291711661529543e+09,'committed','{"slot":"1S","hash":"54a9753cb9c740185d66d0ea3b6d529998386fdd737c01add1d9e74115145508"}','db28b9adc21950efa6bf3eb881ea8cd0');
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',9,1.79871291712477755549e+09,'committed','{"slot":"1W","hash":"dd39c080721ab023b30575a0aee4952ce7155f620ac1ea0e70236267db0e96be"}',NULL);
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',10,1.79871291712477755549e+09,'locked','{"record":{"text":"overcall/2 lock d123a6aacb18cc8cf30322ec77f40d15\nprev 0000000000000000000000000000000000000000000000000000000000000000\nterms a8f9f991aa7e279b6677bbd123b8252f044454b9214485a8d215efa0b32cb7d4\nboard 1 N none 0284b2665140b29356f5bbb884b59de9fabb1fbd9c0ee4e676b3bfbb8f816ab5\nboard 2 E ns fe173f2fd4823f2aa2fc127d8574e8d64cbcd2511f94d5d5b8ff2b4b84223d3b\nboard 3 S ew d263c54ae76edd7361424e1460d6626cdd4ef98a2d88d638b495be8c03487f09\nboard 4 W both 9bc89779cbc8a510b4c114a2f17e35d79526abe9d7a8451540ef8c2c2293ef37\nseat 1N bot1a -\nseat 1E bot2a -\nseat 1S 8dbdeb8ed52007f1 54a9753cb9c740185d66d0ea3b6d529998386fdd737c01add1d9e74115145508\nseat 1W 6fb5e22fe82bc44a dd39c080721ab023b30575a0aee4952ce7155f620ac1ea0e70236267db0e96be\nseat 2N bot3a -\nseat 2E bot4a -\nseat 2S bot3b -\nseat 2W bot4b -\nseat 3N bot5a -\nseat 3E bot6a -\nseat 3S bot5b -\nseat 3W bot6b -\n","signature":"cbf581e55d2aaaa6bf81f9b989649e086b05531e54b3caea374546402e477ba7d3c44f52edbae37a5f643dab3b5673d46649d4193aeff137c1ff141af3bf0701"},"server_seeds":["bb5a80a39561af759f670138aea70c7d1b9fe95a14d1a70f1ce6b3057f0d148e","31c6d802680c01e119e73d6ac5632ffc532c62f28065a577b2b98b6045ff6a8d","dbe2f9138ac672ab51c3154786986daef46e506e6c170bcb4fbec796553e70a7","6dee221ca8cd6ae255d27de6d51d11da3f9fb4569ce0a2dc5e8af4f66881d3ec"],"seconds":180.0}','fd06035ee03d2dc34ecd82767faac9d1');
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',11,1.79871291714470911025e+09,'seeded','{"slot":"1W","seed":"445ef96dbfa4a101a3a266ed3aa7ffa882ea170cd112a97c425a9e8f7f26853d"}','b29be959a811ca0c8da04b829f0f1072');
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',12,1.79871291716102838518e+09,'seeded','{"slot":"1S","seed":"f67ee2f9deb85b49abdd342e1e1c108902119fdd7795d67bf7e16a34296a70c7"}',NULL);
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',13,1.79871291716102838518e+09,'started','{"record":{"text":"overcall/2 start 4da2050da4fc84cd94fbcb2b9ce5c2e8affde5172fe3f1f7d8275e295e9e87ca\nseed 1S f67ee2f9deb85b49abdd342e1e1c108902119fdd7795d67bf7e16a34296a70c7\nseed 1W 445ef96dbfa4a101a3a266ed3aa7ffa882ea170cd112a97c425a9e8f7f26853d\n","signature":"5a57152b98892b7f491d2c65f3433a4023f3c6467a3ace060023587f2d74d8e88ce81c3432f5dc3ea60d8e6c77246625d77a4a656c85c76b4cc5486bc2f86e00"}}',NULL);
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',14,1.79871291716102838518e+09,'drawn','{"record":{"text":"overcall/2 draw 4da2050da4fc84cd94fbcb2b9ce5c2e8affde5172fe3f1f7d8275e295e9e87ca\nround 1\nrulings 0\ntable 1 4 2\ntable 2 5 1\ntable 3 3 6\n","signature":"00e4263613a968be036341d2b74bbe84cb5fd09b989b1cb07041b1007a5d37c5f9c468bd428e7a5cb0629569251d9f35ca31869b518115b4497a9e1066724d08"}}',NULL);
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',15,1.79871291716102838518e+09,'round_opened','{"tables":["d25c21f1be0bd88f424e","f01020a463b1bcf5651e","0bd627babd375d81a2b7"]}','ba1fbcda66256dbf6223255f6cc608b3');
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',16,1.79871292428066754344e+09,'finished','{"board":1,"table":2,"players":{"N":{"id":"bot5a","name":"Bot 5a","bot":"fast"},"E":{"id":"bot1a","name":"Bot 1a","bot":"fast"},"S":{"id":"bot5b","name":"Bot 5b","bot":"fast"},"W":{"id":"8dbdeb8ed52007f1","name":"Ann","bot":null}},"played":{"board":{"id":"d123a6aacb18cc8cf30322ec77f40d15-1-2","number":1,"dealer":"N","vulnerable":"none","deal":"N:QJ543..AK962.J54 A7.QJ53.T753.Q82 T9862.KT72.J84.7 K.A9864.Q.AKT963","players":{"N":{"id":"bot5a","name":"Bot 5a","bot":"fast"},"E":{"id":"bot1a","name":"Bot 1a","bot":"fast"},"S":{"id":"bot5b","name":"Bot 5b","bot":"fast"},"W":{"id":"8dbdeb8ed52007f1","name":"Ann","bot":null}},"systems":{"ns":"sayc","ew":"sayc"},"scoring":"matchpoints","calls":[{"seat":"N","call":"1S","by_bot":true,"meaning":{"explanation":"10-21 HCP, 5+ spades","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[5,13],"H":[0,6],"D":[0,6],"C":[0,6]}}},"words":null},{"seat":"E","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show, or their suit is our best","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,13],"H":[0,12],"D":[0,12],"C":[0,12]}}},"words":null},{"seat":"S","call":"4S","by_bot":true,"meaning":{"explanation":"Pre-emptive: 2-9 HCP, 5+ spades, a singleton or void","alert":false,"shows":{"hcp":[2,9],"lengths":{"S":[5,12],"H":[0,8],"D":[0,8],"C":[0,8]}}},"words":null},{"seat":"W","call":"P","by_bot":false,"meaning":null,"words":null},{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Content with game (10-21 HCP)","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[5,13],"H":[0,6],"D":[0,6],"C":[0,6]}}},"words":null},{"seat":"E","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,13],"H":[0,12],"D":[0,12],"C":[0,12]}}},"words":null}],"cards":["HQ","HK","HA","S3","S4","S7","S8","SK","H9","S5","H3","H2","DK","D7","D4","DQ","D2","D3","DJ","H8","H7","H6","SJ","H5","DA","D5","D8","H4","D6","DT","S2","CA","HT","CK","SQ","HJ","D9","C8","C7","CT","C4","CQ","S6","C9","S9","C6","C5","SA","C2","ST","C3","CJ"],"contract":"4S","declarer":"N","outcome":{"end":"played","tricks":11,"score_ns":450},"lock":"4da2050da4fc84cd94fbcb2b9ce5c2e8affde5172fe3f1f7d8275e295e9e87ca","finished_at":1798712924.2530043},"table_id":"f01020a463b1bcf5651e","seq":66,"people":["8dbdeb8ed52007f1"]},"record":{"text":"overcall/2 result 4da2050da4fc84cd94fbcb2b9ce5c2e8affde5172fe3f1f7d8275e295e9e87ca\nboard 1\ntable 2\nplayers bot5a bot1a bot5b 8dbdeb8ed52007f1\ndeal N:QJ543..AK962.J54 A7.QJ53.T753.Q82 T9862.KT72.J84.7 K.A9864.Q.AKT963\ncalls 1S P 4S P P P\ncards HQ HK HA S3 S4 S7 S8 SK H9 S5 H3 H2 DK D7 D4 DQ D2 D3 DJ H8 H7 H6 SJ H5 DA D5 D8 H4 D6 DT S2 CA HT CK SQ HJ D9 C8 C7 CT C4 CQ S6 C9 S9 C6 C5 SA C2 ST C3 CJ\nend played\ntricks 11\n","signature":"c44276174cd3b79385ff0424b1d6ed4530492d6b887c9f8c47407707667f8b9e6aeb3cba9f5284b3b926c724a264e319bcb0f98bd5948f151523584b65cdb305"}}',NULL);
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',17,1.79871292432408237454e+09,'finished','{"board":1,"table":1,"players":{"N":{"id":"bot4a","name":"Bot 4a","bot":"fast"},"E":{"id":"bot2a","name":"Bot 2a","bot":"fast"},"S":{"id":"bot4b","name":"Bot 4b","bot":"fast"},"W":{"id":"6fb5e22fe82bc44a","name":"Bob","bot":null}},"played":{"board":{"id":"d123a6aacb18cc8cf30322ec77f40d15-1-1","number":1,"dealer":"N","vulnerable":"none","deal":"N:QJ543..AK962.J54 A7.QJ53.T753.Q82 T9862.KT72.J84.7 K.A9864.Q.AKT963","players":{"N":{"id":"bot4a","name":"Bot 4a","bot":"fast"},"E":{"id":"bot2a","name":"Bot 2a","bot":"fast"},"S":{"id":"bot4b","name":"Bot 4b","bot":"fast"},"W":{"id":"6fb5e22fe82bc44a","name":"Bob","bot":null}},"systems":{"ns":"sayc","ew":"sayc"},"scoring":"matchpoints","calls":[{"seat":"N","call":"1S","by_bot":true,"meaning":{"explanation":"10-21 HCP, 5+ spades","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[5,13],"H":[0,6],"D":[0,6],"C":[0,6]}}},"words":null},{"seat":"E","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show, or their suit is our best","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,13],"H":[0,12],"D":[0,12],"C":[0,12]}}},"words":null},{"seat":"S","call":"4S","by_bot":true,"meaning":{"explanation":"Pre-emptive: 2-9 HCP, 5+ spades, a singleton or void","alert":false,"shows":{"hcp":[2,9],"lengths":{"S":[5,12],"H":[0,8],"D":[0,8],"C":[0,8]}}},"words":null},{"seat":"W","call":"P","by_bot":false,"meaning":null,"words":null},{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Content with game (10-21 HCP)","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[5,13],"H":[0,6],"D":[0,6],"C":[0,6]}}},"words":null},{"seat":"E","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,13],"H":[0,12],"D":[0,12],"C":[0,12]}}},"words":null}],"cards":["HQ","HK","HA","S3","S4","S7","S8","SK","H9","S5","H3","H2","DK","D7","D4","DQ","D2","D3","DJ","H8","D8","H6","DA","D5","D6","DT","S2","H4","H7","CA","SJ","H5","D9","SA","C7","CK","HJ","HT","CT","SQ","C4","C2","S6","C9","S9","C6","C5","C8","ST","C3","CJ","CQ"],"contract":"4S","declarer":"N","outcome":{"end":"played","tricks":11,"score_ns":450},"lock":"4da2050da4fc84cd94fbcb2b9ce5c2e8affde5172fe3f1f7d8275e295e9e87ca","finished_at":1798712924.3014457},"table_id":"d25c21f1be0bd88f424e","seq":66,"people":["6fb5e22fe82bc44a"]},"record":{"text":"overcall/2 result 4da2050da4fc84cd94fbcb2b9ce5c2e8affde5172fe3f1f7d8275e295e9e87ca\nboard 1\ntable 1\nplayers bot4a bot2a bot4b 6fb5e22fe82bc44a\ndeal N:QJ543..AK962.J54 A7.QJ53.T753.Q82 T9862.KT72.J84.7 K.A9864.Q.AKT963\ncalls 1S P 4S P P P\ncards HQ HK HA S3 S4 S7 S8 SK H9 S5 H3 H2 DK D7 D4 DQ D2 D3 DJ H8 D8 H6 DA D5 D6 DT S2 H4 H7 CA SJ H5 D9 SA C7 CK HJ HT CT SQ C4 C2 S6 C9 S9 C6 C5 C8 ST C3 CJ CQ\nend played\ntricks 11\n","signature":"afc95434073c6252f36d45a4d0013735d888c8e34e1b86628eed753c9a87905a66b7a4d9f4b7e82c4d96375126d5c0bf6f3295e4e4ff2c7985e56f3d20feb405"}}',NULL);
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',18,1.79871292948933672907e+09,'finished','{"board":1,"table":3,"players":{"N":{"id":"bot3a","name":"Bot 3a","bot":"fast"},"E":{"id":"bot6a","name":"Bot 6a","bot":"fast"},"S":{"id":"bot3b","name":"Bot 3b","bot":"fast"},"W":{"id":"bot6b","name":"Bot 6b","bot":"fast"}},"played":{"board":{"id":"d123a6aacb18cc8cf30322ec77f40d15-1-3","number":1,"dealer":"N","vulnerable":"none","deal":"N:QJ543..AK962.J54 A7.QJ53.T753.Q82 T9862.KT72.J84.7 K.A9864.Q.AKT963","players":{"N":{"id":"bot3a","name":"Bot 3a","bot":"fast"},"E":{"id":"bot6a","name":"Bot 6a","bot":"fast"},"S":{"id":"bot3b","name":"Bot 3b","bot":"fast"},"W":{"id":"bot6b","name":"Bot 6b","bot":"fast"}},"systems":{"ns":"sayc","ew":"sayc"},"scoring":"matchpoints","calls":[{"seat":"N","call":"1S","by_bot":true,"meaning":{"explanation":"10-21 HCP, 5+ spades","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[5,13],"H":[0,6],"D":[0,6],"C":[0,6]}}},"words":null},{"seat":"E","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show, or their suit is our best","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,13],"H":[0,12],"D":[0,12],"C":[0,12]}}},"words":null},{"seat":"S","call":"4S","by_bot":true,"meaning":{"explanation":"Pre-emptive: 2-9 HCP, 5+ spades, a singleton or void","alert":false,"shows":{"hcp":[2,9],"lengths":{"S":[5,12],"H":[0,8],"D":[0,8],"C":[0,8]}}},"words":null},{"seat":"W","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show","alert":false,"shows":{"hcp":[0,37],"lengths":{"S":[0,13],"H":[0,13],"D":[0,13],"C":[0,13]}}},"words":null},{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Content with game (10-21 HCP)","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[5,13],"H":[0,6],"D":[0,6],"C":[0,6]}}},"words":null},{"seat":"E","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,13],"H":[0,12],"D":[0,12],"C":[0,12]}}},"words":null}],"cards":["HQ","HK","HA","S3","S4","S7","S8","SK","CA","C4","C8","C7","H6","S5","H3","H2","C5","C2","S2","C3","D4","DQ","DK","D7","CJ","CQ","S6","C6","H7","H4","SJ","H5","D2","D3","DJ","H9","HT","H8","SQ","HJ","DA","D5","D8","C9","D6","DT","S9","CT","ST","CK","D9","SA"],"contract":"4S","declarer":"N","outcome":{"end":"played","tricks":10,"score_ns":420},"lock":"4da2050da4fc84cd94fbcb2b9ce5c2e8affde5172fe3f1f7d8275e295e9e87ca","finished_at":1798712929.4785264},"table_id":"0bd627babd375d81a2b7","seq":65,"people":[]},"record":{"text":"overcall/2 result 4da2050da4fc84cd94fbcb2b9ce5c2e8affde5172fe3f1f7d8275e295e9e87ca\nboard 1\ntable 3\nplayers bot3a bot6a bot3b bot6b\ndeal N:QJ543..AK962.J54 A7.QJ53.T753.Q82 T9862.KT72.J84.7 K.A9864.Q.AKT963\ncalls 1S P 4S P P P\ncards HQ HK HA S3 S4 S7 S8 SK CA C4 C8 C7 H6 S5 H3 H2 C5 C2 S2 C3 D4 DQ DK D7 CJ CQ S6 C6 H7 H4 SJ H5 D2 D3 DJ H9 HT H8 SQ HJ DA D5 D8 C9 D6 DT S9 CT ST CK D9 SA\nend played\ntricks 10\n","signature":"76d8aea5e917023ace9ffa96b2ee4caf1229075d5f6a7d7e8c388f8a753eb53a14475c7acd7a61d74ef3b465e6d33164ef9303baea88e33edd96f880e9a24308"}}',NULL);
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',19,1.79871292948933672907e+09,'revealed','{"board":1,"record":{"text":"overcall/2 reveal 4da2050da4fc84cd94fbcb2b9ce5c2e8affde5172fe3f1f7d8275e295e9e87ca\nboard 1 bb5a80a39561af759f670138aea70c7d1b9fe95a14d1a70f1ce6b3057f0d148e\n","signature":"38dc65f88d8fb6ae1063ba6f42b5cd9ad2df3f8dc6917dffc3311365c5ac64b39268e0c0d0e302bca69a8cce5ad5a73c1e3f91c3f6d66db115ca18c15a63c10e"}}',NULL);
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',20,1.79871293071323847768e+09,'finished','{"board":2,"table":2,"players":{"N":{"id":"bot5a","name":"Bot 5a","bot":"fast"},"E":{"id":"bot1a","name":"Bot 1a","bot":"fast"},"S":{"id":"bot5b","name":"Bot 5b","bot":"fast"},"W":{"id":"8dbdeb8ed52007f1","name":"Ann","bot":null}},"played":{"board":{"id":"d123a6aacb18cc8cf30322ec77f40d15-2-2","number":2,"dealer":"E","vulnerable":"ns","deal":"N:QJ.KJ987.T832.63 AT63.AQT63.K95.T K8.2.Q764.AKQ872 97542.54.AJ.J954","players":{"N":{"id":"bot5a","name":"Bot 5a","bot":"fast"},"E":{"id":"bot1a","name":"Bot 1a","bot":"fast"},"S":{"id":"bot5b","name":"Bot 5b","bot":"fast"},"W":{"id":"8dbdeb8ed52007f1","name":"Ann","bot":null}},"systems":{"ns":"sayc","ew":"sayc"},"scoring":"matchpoints","calls":[{"seat":"E","call":"1H","by_bot":true,"meaning":{"explanation":"10-21 HCP, 5+ hearts","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[5,13],"D":[0,6],"C":[0,6]}}},"words":null},{"seat":"S","call":"2C","by_bot":true,"meaning":{"explanation":"Overcall: 10-17 HCP, 5+ clubs","alert":false,"shows":{"hcp":[10,17],"lengths":{"S":[0,4],"H":[0,6],"D":[0,4],"C":[5,12]}}},"words":null},{"seat":"W","call":"P","by_bot":false,"meaning":null,"words":null},{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"No game in view (0-13 HCP)","alert":false,"shows":{"hcp":[0,13],"lengths":{"S":[0,12],"H":[0,12],"D":[0,13],"C":[0,13]}}},"words":null},{"seat":"E","call":"X","by_bot":true,"meaning":{"explanation":"Takeout: the unbid suits, or a strong hand (10-21 HCP); forcing","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[5,13],"D":[0,6],"C":[0,3]}}},"words":null},{"seat":"S","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (10-17 HCP)","alert":false,"shows":{"hcp":[10,17],"lengths":{"S":[0,4],"H":[0,6],"D":[0,4],"C":[5,12]}}},"words":null},{"seat":"W","call":"P","by_bot":false,"meaning":null,"words":null},{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (0-13 HCP)","alert":false,"shows":{"hcp":[0,13],"lengths":{"S":[0,12],"H":[0,12],"D":[0,13],"C":[0,13]}}},"words":null}],"cards":["S9","SJ","SA","S8","S3","SK","S7","SQ","H2","H5","HK","HA","HQ","C2","H4","H7","CQ","CJ","C3","CT","CK","C9","C6","H6","C7","C5","D2","H3","C8","C4","D3","HT","D4","DA","D8","D5","S5","DT","S6","CA","D6","DJ","H8","D9","S4","H9","ST","D7","DK","DQ","S2","HJ"],"contract":"2CX","declarer":"S","outcome":{"end":"played","tricks":7,"score_ns":-200},"lock":"4da2050da4fc84cd94fbcb2b9ce5c2e8affde5172fe3f1f7d8275e295e9e87ca","finished_at":1798712930.6979783},"table_id":"f01020a463b1bcf5651e","seq":129,"people":["8dbdeb8ed52007f1"]},"record":{"text":"overcall/2 result 4da2050da4fc84cd94fbcb2b9ce5c2e8affde5172fe3f1f7d8275e295e9e87ca\nboard 2\ntable 2\nplayers bot5a bot1a bot5b 8dbdeb8ed52007f1\ndeal N:QJ.KJ987.T832.63 AT63.AQT63.K95.T K8.2.Q764.AKQ872 97542.54.AJ.J954\ncalls 1H 2C P P X P P P\ncards S9 SJ SA S8 S3 SK S7 SQ H2 H5 HK HA HQ C2 H4 H7 CQ CJ C3 CT CK C9 C6 H6 C7 C5 D2 H3 C8 C4 D3 HT D4 DA D8 D5 S5 DT S6 CA D6 DJ H8 D9 S4 H9 ST D7 DK DQ S2 HJ\nend played\ntricks 7\n","signature":"df0842aa4312766c4b05c7dce3463a707b27075225ab8a593bc06baff1da11226e29acfc00e3893aafbed067ff226c568d07ff3995fb0bd9b56cb65f97884d09"}}',NULL);
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',21,1.79871293089575815197e+09,'finished','{"board":2,"table":1,"players":{"N":{"id":"bot4a","name":"Bot 4a","bot":"fast"},"E":{"id":"bot2a","name":"Bot 2a","bot":"fast"},"S":{"id":"bot4b","name":"Bot 4b","bot":"fast"},"W":{"id":"6fb5e22fe82bc44a","name":"Bob","bot":null}},"played":{"board":{"id":"d123a6aacb18cc8cf30322ec77f40d15-2-1","number":2,"dealer":"E","vulnerable":"ns","deal":"N:QJ.KJ987.T832.63 AT63.AQT63.K95.T K8.2.Q764.AKQ872 97542.54.AJ.J954","players":{"N":{"id":"bot4a","name":"Bot 4a","bot":"fast"},"E":{"id":"bot2a","name":"Bot 2a","bot":"fast"},"S":{"id":"bot4b","name":"Bot 4b","bot":"fast"},"W":{"id":"6fb5e22fe82bc44a","name":"Bob","bot":null}},"systems":{"ns":"sayc","ew":"sayc"},"scoring":"matchpoints","calls":[{"seat":"E","call":"1H","by_bot":true,"meaning":{"explanation":"10-21 HCP, 5+ hearts","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[5,13],"D":[0,6],"C":[0,6]}}},"words":null},{"seat":"S","call":"2C","by_bot":true,"meaning":{"explanation":"Overcall: 10-17 HCP, 5+ clubs","alert":false,"shows":{"hcp":[10,17],"lengths":{"S":[0,4],"H":[0,6],"D":[0,4],"C":[5,12]}}},"words":null},{"seat":"W","call":"P","by_bot":false,"meaning":null,"words":null},{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"No game in view (0-13 HCP)","alert":false,"shows":{"hcp":[0,13],"lengths":{"S":[0,12],"H":[0,12],"D":[0,13],"C":[0,13]}}},"words":null},{"seat":"E","call":"X","by_bot":true,"meaning":{"explanation":"Takeout: the unbid suits, or a strong hand (10-21 HCP); forcing","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[5,13],"D":[0,6],"C":[0,3]}}},"words":null},{"seat":"S","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (10-17 HCP)","alert":false,"shows":{"hcp":[10,17],"lengths":{"S":[0,4],"H":[0,6],"D":[0,4],"C":[5,12]}}},"words":null},{"seat":"W","call":"P","by_bot":false,"meaning":null,"words":null},{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (0-13 HCP)","alert":false,"shows":{"hcp":[0,13],"lengths":{"S":[0,12],"H":[0,12],"D":[0,13],"C":[0,13]}}},"words":null}],"cards":["S9","SJ","SA","S8","S3","SK","S7","SQ","H2","H5","H7","HT","D5","D6","DA","D2","S5","C3","S6","D4","D3","DK","D7","DJ","D9","DQ","S4","D8","CQ","CJ","C6","CT","CK","C9","H8","H6","C7","C5","H9","H3","C8","C4","HJ","HQ","C2","S2","HK","ST","CA","H4","DT","HA"],"contract":"2CX","declarer":"S","outcome":{"end":"played","tricks":9,"score_ns":380},"lock":"4da2050da4fc84cd94fbcb2b9ce5c2e8affde5172fe3f1f7d8275e295e9e87ca","finished_at":1798712930.8840094},"table_id":"d25c21f1be0bd88f424e","seq":129,"people":["6fb5e22fe82bc44a"]},"record":{"text":"overcall/2 result 4da2050da4fc84cd94fbcb2b9ce5c2e8affde5172fe3f1f7d8275e295e9e87ca\nboard 2\ntable 1\nplayers bot4a bot2a bot4b 6fb5e22fe82bc44a\ndeal N:QJ.KJ987.T832.63 AT63.AQT63.K95.T K8.2.Q764.AKQ872 97542.54.AJ.J954\ncalls 1H 2C P P X P P P\ncards S9 SJ SA S8 S3 SK S7 SQ H2 H5 H7 HT D5 D6 DA D2 S5 C3 S6 D4 D3 DK D7 DJ D9 DQ S4 D8 CQ CJ C6 CT CK C9 H8 H6 C7 C5 H9 H3 C8 C4 HJ HQ C2 S2 HK ST CA H4 DT HA\nend played\ntricks 9\n","signature":"bdc0383679440f811bbb978ae357e6865d518a12d178bf041a28f75667cb734482a22fc80c2c88d9e25952a363567d99287a4ab6435fb5b72e7c081a3f67e70a"}}',NULL);
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',22,1.7987129328290123939e+09,'finished','{"board":2,"table":3,"players":{"N":{"id":"bot3a","name":"Bot 3a","bot":"fast"},"E":{"id":"bot6a","name":"Bot 6a","bot":"fast"},"S":{"id":"bot3b","name":"Bot 3b","bot":"fast"},"W":{"id":"bot6b","name":"Bot 6b","bot":"fast"}},"played":{"board":{"id":"d123a6aacb18cc8cf30322ec77f40d15-2-3","number":2,"dealer":"E","vulnerable":"ns","deal":"N:QJ.KJ987.T832.63 AT63.AQT63.K95.T K8.2.Q764.AKQ872 97542.54.AJ.J954","players":{"N":{"id":"bot3a","name":"Bot 3a","bot":"fast"},"E":{"id":"bot6a","name":"Bot 6a","bot":"fast"},"S":{"id":"bot3b","name":"Bot 3b","bot":"fast"},"W":{"id":"bot6b","name":"Bot 6b","bot":"fast"}},"systems":{"ns":"sayc","ew":"sayc"},"scoring":"matchpoints","calls":[{"seat":"E","call":"1H","by_bot":true,"meaning":{"explanation":"10-21 HCP, 5+ hearts","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[5,13],"D":[0,6],"C":[0,6]}}},"words":null},{"seat":"S","call":"2C","by_bot":true,"meaning":{"explanation":"Overcall: 10-17 HCP, 5+ clubs","alert":false,"shows":{"hcp":[10,17],"lengths":{"S":[0,4],"H":[0,6],"D":[0,4],"C":[5,12]}}},"words":null},{"seat":"W","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show, or their suit is our best","alert":false,"shows":{"hcp":[0,37],"lengths":{"S":[0,12],"H":[0,10],"D":[0,12],"C":[0,13]}}},"words":null},{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"No game in view (0-13 HCP)","alert":false,"shows":{"hcp":[0,13],"lengths":{"S":[0,12],"H":[0,12],"D":[0,13],"C":[0,13]}}},"words":null},{"seat":"E","call":"X","by_bot":true,"meaning":{"explanation":"Takeout: the unbid suits, or a strong hand (10-21 HCP); forcing","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[5,13],"D":[0,6],"C":[0,3]}}},"words":null},{"seat":"S","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (10-17 HCP)","alert":false,"shows":{"hcp":[10,17],"lengths":{"S":[0,4],"H":[0,6],"D":[0,4],"C":[5,12]}}},"words":null},{"seat":"W","call":"2S","by_bot":true,"meaning":{"explanation":"0-10 points, 3+ spades","alert":false,"shows":{"hcp":[0,9],"lengths":{"S":[3,11],"H":[0,9],"D":[0,9],"C":[0,10]}}},"words":null},{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (0-13 HCP)","alert":false,"shows":{"hcp":[0,13],"lengths":{"S":[0,12],"H":[0,12],"D":[0,13],"C":[0,13]}}},"words":null},{"seat":"E","call":"P","by_bot":true,"meaning":{"explanation":"No game in view (10-21 HCP)","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[5,13],"D":[0,6],"C":[0,3]}}},"words":null},{"seat":"S","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (10-17 HCP)","alert":false,"shows":{"hcp":[10,17],"lengths":{"S":[0,4],"H":[0,6],"D":[0,4],"C":[5,12]}}},"words":null}],"cards":["C6","CT","CQ","C4","CA","C5","C3","S3","S6","SK","S2","SJ","S8","S4","SQ","SA","D5","DQ","DA","D8","DJ","D2","D9","D4","H4","H7","HQ","H2","DK","D6","H5","D3","H3","C8","S5","H8","C9","H9","ST","C2","HA","C7","CJ","HJ","H6","D7","S7","HK","S9","DT","HT","CK"],"contract":"2S","declarer":"W","outcome":{"end":"played","tricks":11,"score_ns":-200},"lock":"4da2050da4fc84cd94fbcb2b9ce5c2e8affde5172fe3f1f7d8275e295e9e87ca","finished_at":1798712932.8135188},"table_id":"0bd627babd375d81a2b7","seq":129,"people":[]},"record":{"text":"overcall/2 result 4da2050da4fc84cd94fbcb2b9ce5c2e8affde5172fe3f1f7d8275e295e9e87ca\nboard 2\ntable 3\nplayers bot3a bot6a bot3b bot6b\ndeal N:QJ.KJ987.T832.63 AT63.AQT63.K95.T K8.2.Q764.AKQ872 97542.54.AJ.J954\ncalls 1H 2C P P X P 2S P P P\ncards C6 CT CQ C4 CA C5 C3 S3 S6 SK S2 SJ S8 S4 SQ SA D5 DQ DA D8 DJ D2 D9 D4 H4 H7 HQ H2 DK D6 H5 D3 H3 C8 S5 H8 C9 H9 ST C2 HA C7 CJ HJ H6 D7 S7 HK S9 DT HT CK\nend played\ntricks 11\n","signature":"3a40852fca36f842b87c504d29528c07e2ee1453b02495efb484f4b7957e2abcf9c59422a9762327cf4046e0e7795f98a2d4e870e8df26bbc7d92862041d7c00"}}',NULL);
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',23,1.7987129328290123939e+09,'revealed','{"board":2,"record":{"text":"overcall/2 reveal 4da2050da4fc84cd94fbcb2b9ce5c2e8affde5172fe3f1f7d8275e295e9e87ca\nboard 2 31c6d802680c01e119e73d6ac5632ffc532c62f28065a577b2b98b6045ff6a8d\n","signature":"cc35843730e0b67794466ce1b96838e30301d2d5ca829168791605d69df403c74188017b84677973147492ff7a9264983b9da563447dea5119719798d3dfad08"}}',NULL);
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',24,1.7987129328290123939e+09,'round_closed','{}',NULL);
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',25,1.79871293286075615886e+09,'ruled','{"what":"adjust","draft":"overcall/2 ruling 4da2050da4fc84cd94fbcb2b9ce5c2e8affde5172fe3f1f7d8275e295e9e87ca\nnumber 1\ndraws 0\ndirector -\nboard 1\ntable 1\naward weighted 70 620 30 -100\n","director":{"id":"98f4591a86b9f50b","name":"Olga"},"reason":"A hesitation","order":null}',NULL);
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',26,1.79871293286075615886e+09,'signed','{"ruling":1,"record":{"text":"overcall/2 ruling 4da2050da4fc84cd94fbcb2b9ce5c2e8affde5172fe3f1f7d8275e295e9e87ca\nnumber 1\ndraws 1\ndirector 98f4591a86b9f50b\nboard 1\ntable 1\naward weighted 70 620 30 -100\n","signature":"5959364712a6809c42126031546320116a7cc7322af6aba5097fab55b9962912accbf5caaa16b5365238dd2e318c751770b28a6e319d27d842360c7835671303"}}','639b4e5ed6c1fd3fb783fcaf74864a7a');
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',27,1.79871293288508152957e+09,'ruled','{"what":"adjust","draft":"overcall/2 ruling 4da2050da4fc84cd94fbcb2b9ce5c2e8affde5172fe3f1f7d8275e295e9e87ca\nnumber 1\ndraws 0\ndirector -\nboard 2\ntable 2\naward split score -100 / average 45\n","director":{"id":"98f4591a86b9f50b","name":"Olga"},"reason":"A wild double","order":null}',NULL);
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',28,1.79871293288508152957e+09,'signed','{"ruling":2,"record":{"text":"overcall/2 ruling 4da2050da4fc84cd94fbcb2b9ce5c2e8affde5172fe3f1f7d8275e295e9e87ca\nnumber 2\ndraws 1\ndirector 98f4591a86b9f50b\nboard 2\ntable 2\naward split score -100 / average 45\n","signature":"ee59df6829ba7fa6e0c89ad92737963379df287b9bb6ffbba2ece3452f1b370c6f032694457859d8450c8eff9c91fbaa72fc9888c0f5ee214360bec83beb7c0c"}}','55239247395799c124ca077fc6117d9a');
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',29,1.79871293291314816474e+09,'ruled','{"what":"penalty","draft":"overcall/2 ruling 4da2050da4fc84cd94fbcb2b9ce5c2e8affde5172fe3f1f7d8275e295e9e87ca\nnumber 1\ndraws 0\ndirector -\npenalty 3 1.00\n","director":{"id":"98f4591a86b9f50b","name":"Olga"},"reason":"Slow play","order":null}',NULL);
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',30,1.79871293291314816474e+09,'signed','{"ruling":3,"record":{"text":"overcall/2 ruling 4da2050da4fc84cd94fbcb2b9ce5c2e8affde5172fe3f1f7d8275e295e9e87ca\nnumber 3\ndraws 1\ndirector 98f4591a86b9f50b\npenalty 3 1.00\n","signature":"c192e77d07f1dc59b5478d6e5f2ba1727ba0fb134fc057e2ecba7d2ee75dbfd2498469a0d400117e02d4c4dbece45c8e2d25b48520d19af5c80f9b23b5713d0f"}}','1e2ba048719357791ec8de1ea6740284');
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',31,1.79871293295333361627e+09,'entered','{"entrant":{"id":"dfa2c9cfb9b75ec3","name":"Cy","admitted":true,"partner":null,"team":"","system":null,"link":null,"replaced":false,"guest":false,"table":null,"side":"ns"}}','0625bf1364e1abf3ed2f2b97f02087af');
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',32,1.79871293297033524511e+09,'late_booked','{"booking":{"pair":{"number":3,"players":[{"id":"bot3a","name":"Bot 3a","bot":"fast"},{"id":"dfa2c9cfb9b75ec3","name":"Cy","bot":null}],"system":"unstated","link":null,"team":null,"earlier":[[],[]],"from_board":null},"board":3,"handicap":0,"director":{"id":"98f4591a86b9f50b","name":"Olga"},"reason":"A late bus"}}',NULL);
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',33,1.79871293297033524511e+09,'late_admitted','{"pair":3,"waits":false}',NULL);
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',34,1.79871293297033524511e+09,'ruled','{"what":"late_pair","draft":"overcall/2 ruling 4da2050da4fc84cd94fbcb2b9ce5c2e8affde5172fe3f1f7d8275e295e9e87ca\nnumber 1\ndraws 0\ndirector -\nlate 3 3 bot3a dfa2c9cfb9b75ec3 0.00\n","director":{"id":"98f4591a86b9f50b","name":"Olga"},"reason":"A late bus","order":null}',NULL);
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',35,1.79871293297033524511e+09,'signed','{"ruling":4,"record":{"text":"overcall/2 ruling 4da2050da4fc84cd94fbcb2b9ce5c2e8affde5172fe3f1f7d8275e295e9e87ca\nnumber 4\ndraws 1\ndirector 98f4591a86b9f50b\nlate 3 3 bot3a dfa2c9cfb9b75ec3 0.00\n","signature":"c930f8c53ab8a2702114504ee3481ee176a9442813467babb76f9c2de21790dfb1d92dcdfd3492db4ee3620a8d2a33c4b7b3cf093d00552e8bdde41d33f8780f"}}','99c46f62568feb8a7fdcdf722445f7f5');
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',36,1.79871293300220203396e+09,'break_cut','{}','a4685db6aa27990c6980588647ebf0e1');
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',37,1.79871293301856231688e+09,'drawn','{"record":{"text":"overcall/2 draw 4da2050da4fc84cd94fbcb2b9ce5c2e8affde5172fe3f1f7d8275e295e9e87ca\nround 2\nrulings 4\ntable 1 6 4\ntable 2 5 3\ntable 3 1 2\n","signature":"4a891aba19b80d2131acfdef7edcfb4f9fd357adf3b0799ee5181506843c6b18c288e7045180a39b1c3d9e72948ed62ee59abdb6139ffa6878f7cd208106de05"}}',NULL);
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',38,1.79871293301856231688e+09,'round_opened','{"tables":["a835bb64ffb82f82f21b","455b57095ae105b73a01","0a6b93e3d8c42766b340"]}',NULL);
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',39,1.79871293317755651477e+09,'paused','{}','3382609679ca3385dcdee366fcb422f0');
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',40,1.79871293323279857635e+09,'ruled','{"what":"reverse","draft":"overcall/2 ruling 4da2050da4fc84cd94fbcb2b9ce5c2e8affde5172fe3f1f7d8275e295e9e87ca\nnumber 1\ndraws 0\ndirector -\nreverse 3\n","director":{"id":"98f4591a86b9f50b","name":"Olga"},"reason":"It was the other pair","order":null}',NULL);
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',41,1.79871293323279857635e+09,'signed','{"ruling":5,"record":{"text":"overcall/2 ruling 4da2050da4fc84cd94fbcb2b9ce5c2e8affde5172fe3f1f7d8275e295e9e87ca\nnumber 5\ndraws 2\ndirector 98f4591a86b9f50b\nreverse 3\n","signature":"cffb0addbae8891bf4870282cf2294484c51b7a3612992bac9292302f22af59f56a653425ab9029a271dec6b21bd5b65767e8167f5551a35ff4d6470b2ab3e0f"}}','66fe5b2504e94d5d42559ae9625f93fa');
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',42,1.79871293325625848766e+09,'calling','{"table":3,"caller":{"id":"8dbdeb8ed52007f1","name":"Ann"}}','9548c11242e5f36f8eac05fa664163ee');
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',43,1.79871293328606820108e+09,'watched','{}',NULL);
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',44,1.79871293328606820108e+09,'visiting','{"director":{"id":"98f4591a86b9f50b","name":"Olga"},"table":3}','a683db16d02ce1ad9f7340e008696ca6');
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',45,1.79871293334529495236e+09,'talked','{"table":3,"player":{"id":"98f4591a86b9f50b","name":"Olga"},"from_director":true,"to":{"id":"8dbdeb8ed52007f1","name":"Ann"},"text":"What happened?"}','74d0e625d1b8e964c46b3e3eefb43dd0');
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',46,1.7987129333739783764e+09,'ordered','{"table":3,"order":{"number":45,"action":"take_back","player":{"id":"98f4591a86b9f50b","name":"Olga"},"text":"A slip of the finger","board":3,"step":null,"kept":0,"tricks":null,"undoes":0,"side":"ns"},"percentages":[50,50],"reverses":null}','e61effbf6d382acccd3327e386d1a541');
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',47,1.7987129333854346275e+09,'order_settled','{"table":3,"done":true,"reopened":3}',NULL);
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',48,1.7987129333854346275e+09,'ruled','{"what":"take_back","draft":"overcall/2 ruling 4da2050da4fc84cd94fbcb2b9ce5c2e8affde5172fe3f1f7d8275e295e9e87ca\nnumber 1\ndraws 0\ndirector -\nboard 3\ntable 3\ncalls P\ncards -\nkept 0\n","director":{"id":"98f4591a86b9f50b","name":"Olga"},"reason":"A slip of the finger","order":45}',NULL);
INSERT INTO "duplicate_act" VALUES('dc9f1baca29272653b09',49,1.79871293339733099941e+09,'ruled','{"what":"adjust","draft":"overcall/2 ruling 4da2050da4fc84cd94fbcb2b9ce5c2e8affde5172fe3f1f7d8275e295e9e87ca\nnumber 1\ndraws 0\ndirector -\nboard 4\ntable 3\naward average 55 45\n","director":{"id":"98f4591a86b9f50b","name":"Olga"},"reason":"A card was seen","order":null}','26c8889d8adb550e17cae2f9c0d4cda3');
CREATE TABLE duplicate_event (
	id VARCHAR NOT NULL, 
	creation_key VARCHAR, 
	created_at FLOAT NOT NULL, 
	unattended BOOLEAN NOT NULL, 
	voids INTEGER NOT NULL, 
	abandoned INTEGER NOT NULL, 
	summary TEXT NOT NULL, restored_at_seq INTEGER, last_seq INTEGER, rewrites INTEGER DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_duplicate_event PRIMARY KEY (id)
);
INSERT INTO "duplicate_event" VALUES('dc9f1baca29272653b09','40de49936145eff3b807db473fdc9d91',1798712916.9026,0,0,0,'{"id":"dc9f1baca29272653b09","title":"Swiss pairs","organiser":{"id":"98f4591a86b9f50b","name":"Olga"},"form":"matchpoints","stage":"round","created_at":1798712916.9026,"solo":false,"round":2,"boards":4,"revealed":2,"schedule":null,"entrants":3,"calls":1}',NULL,49,0);
CREATE TABLE duplicate_member (
	player_id VARCHAR NOT NULL, 
	event_id VARCHAR NOT NULL, entered BOOLEAN DEFAULT 0 NOT NULL, directs BOOLEAN DEFAULT 0 NOT NULL, playing BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_duplicate_member PRIMARY KEY (player_id, event_id), 
	CONSTRAINT fk_duplicate_member_player_id FOREIGN KEY(player_id) REFERENCES player (id), 
	CONSTRAINT fk_duplicate_member_event_id FOREIGN KEY(event_id) REFERENCES duplicate_event (id)
);
INSERT INTO "duplicate_member" VALUES('98f4591a86b9f50b','dc9f1baca29272653b09',0,1,0);
INSERT INTO "duplicate_member" VALUES('8dbdeb8ed52007f1','dc9f1baca29272653b09',1,0,1);
INSERT INTO "duplicate_member" VALUES('6fb5e22fe82bc44a','dc9f1baca29272653b09',1,0,1);
INSERT INTO "duplicate_member" VALUES('dfa2c9cfb9b75ec3','dc9f1baca29272653b09',1,0,1);
CREATE TABLE former_guest (
	player_id VARCHAR NOT NULL, 
	member_id VARCHAR NOT NULL, 
	CONSTRAINT pk_former_guest PRIMARY KEY (player_id), 
	CONSTRAINT fk_former_guest_player_id FOREIGN KEY(player_id) REFERENCES player (id), 
	CONSTRAINT fk_former_guest_member_id FOREIGN KEY(member_id) REFERENCES member (player_id)
);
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
INSERT INTO "game_table" VALUES('d25c21f1be0bd88f424e',NULL,1.79871291718315935142e+09,1.79871293407368159286e+09,0,0,0,0,'{"id":"d25c21f1be0bd88f424e","title":"Swiss pairs","seats":{"N":{"id":"bot4a","name":"Bot 4a","bot":"fast"},"E":{"id":"bot2a","name":"Bot 2a","bot":"fast"},"S":{"id":"bot4b","name":"Bot 4b","bot":"fast"},"W":{"id":"6fb5e22fe82bc44a","name":"Bob","bot":null}},"systems":{"ns":"sayc","ew":"sayc"},"tally":{"boards":2,"ns":830,"ew":0,"voids":0,"abandoned":0},"finished":true,"changed_at":1798712934.0736816}',NULL,132);
INSERT INTO "game_table" VALUES('f01020a463b1bcf5651e',NULL,1.79871291718890309336e+09,1.79871293315240645413e+09,0,0,0,0,'{"id":"f01020a463b1bcf5651e","title":"Swiss pairs","seats":{"N":{"id":"bot5a","name":"Bot 5a","bot":"fast"},"E":{"id":"bot1a","name":"Bot 1a","bot":"fast"},"S":{"id":"bot5b","name":"Bot 5b","bot":"fast"},"W":{"id":"8dbdeb8ed52007f1","name":"Ann","bot":null}},"systems":{"ns":"sayc","ew":"sayc"},"tally":{"boards":2,"ns":450,"ew":200,"voids":0,"abandoned":0},"finished":true,"changed_at":1798712933.1524065}',NULL,132);
INSERT INTO "game_table" VALUES('0bd627babd375d81a2b7',NULL,1.7987129171893675327e+09,1.79871293283715367313e+09,0,0,0,0,'{"id":"0bd627babd375d81a2b7","title":"Swiss pairs","seats":{"N":{"id":"bot3a","name":"Bot 3a","bot":"fast"},"E":{"id":"bot6a","name":"Bot 6a","bot":"fast"},"S":{"id":"bot3b","name":"Bot 3b","bot":"fast"},"W":{"id":"bot6b","name":"Bot 6b","bot":"fast"}},"systems":{"ns":"sayc","ew":"sayc"},"tally":{"boards":2,"ns":420,"ew":200,"voids":0,"abandoned":0},"finished":true,"changed_at":1798712932.8371537}',NULL,130);
INSERT INTO "game_table" VALUES('a835bb64ffb82f82f21b',NULL,1.79871293303591465954e+09,1.79871293330071806908e+09,0,0,0,0,'{"id":"a835bb64ffb82f82f21b","title":"Swiss pairs","seats":{"N":{"id":"bot6a","name":"Bot 6a","bot":"fast"},"E":{"id":"bot4a","name":"Bot 4a","bot":"fast"},"S":{"id":"bot6b","name":"Bot 6b","bot":"fast"},"W":{"id":"bot4b","name":"Bot 4b","bot":"fast"}},"systems":{"ns":"sayc","ew":"sayc"},"tally":{"boards":0,"ns":0,"ew":0,"voids":0,"abandoned":0},"finished":false,"changed_at":1798712933.300718}',NULL,11);
INSERT INTO "game_table" VALUES('455b57095ae105b73a01',NULL,1.79871293303646969793e+09,1.79871293330109524727e+09,0,0,0,0,'{"id":"455b57095ae105b73a01","title":"Swiss pairs","seats":{"N":{"id":"bot5a","name":"Bot 5a","bot":"fast"},"E":{"id":"bot3a","name":"Bot 3a","bot":"fast"},"S":{"id":"bot5b","name":"Bot 5b","bot":"fast"},"W":{"id":"dfa2c9cfb9b75ec3","name":"Cy","bot":null}},"systems":{"ns":"sayc","ew":"sayc"},"tally":{"boards":0,"ns":0,"ew":0,"voids":0,"abandoned":0},"finished":false,"changed_at":1798712933.3010952}',NULL,9);
INSERT INTO "game_table" VALUES('0a6b93e3d8c42766b340',NULL,1.79871293303691554064e+09,1.79871293408797287933e+09,0,0,0,0,'{"id":"0a6b93e3d8c42766b340","title":"Swiss pairs","seats":{"N":{"id":"bot1a","name":"Bot 1a","bot":"fast"},"E":{"id":"bot2a","name":"Bot 2a","bot":"fast"},"S":{"id":"8dbdeb8ed52007f1","name":"Ann","bot":null},"W":{"id":"6fb5e22fe82bc44a","name":"Bob","bot":null}},"systems":{"ns":"sayc","ew":"sayc"},"tally":{"boards":0,"ns":0,"ew":0,"voids":0,"abandoned":0},"finished":false,"changed_at":1798712934.0879729}',NULL,13);
CREATE TABLE kept_lesson (
	event_id VARCHAR NOT NULL, 
	teacher_id VARCHAR NOT NULL, 
	CONSTRAINT pk_kept_lesson PRIMARY KEY (event_id), 
	CONSTRAINT fk_kept_lesson_event_id FOREIGN KEY(event_id) REFERENCES duplicate_event (id), 
	CONSTRAINT fk_kept_lesson_teacher_id FOREIGN KEY(teacher_id) REFERENCES player (id)
);
CREATE TABLE member (
	player_id VARCHAR NOT NULL, 
	role VARCHAR NOT NULL, 
	number VARCHAR, 
	email VARCHAR, 
	CONSTRAINT pk_member PRIMARY KEY (player_id), 
	CONSTRAINT fk_member_player_id FOREIGN KEY(player_id) REFERENCES player (id), 
	CONSTRAINT uq_member_number UNIQUE (number)
);
CREATE TABLE player (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	token_hash VARCHAR NOT NULL, 
	created_at FLOAT NOT NULL, 
	CONSTRAINT pk_player PRIMARY KEY (id), 
	CONSTRAINT uq_player_token_hash UNIQUE (token_hash)
);
INSERT INTO "player" VALUES('98f4591a86b9f50b','Olga','3363836e7b75e44eee5af8c848f646eefb46e3e2183dcd01e8d79299f606a4e4',1.79871291689098215102e+09);
INSERT INTO "player" VALUES('8dbdeb8ed52007f1','Ann','f055e6bccfe74f43edd589c6536b8ede4829bd7139d92b07dde2474652276635',1.79871291694957733155e+09);
INSERT INTO "player" VALUES('6fb5e22fe82bc44a','Bob','b7f979b842d72fe7fcce87a69c6e619bb15cfd6993e8955148ae567b739d895e',1.79871291697233557705e+09);
INSERT INTO "player" VALUES('dfa2c9cfb9b75ec3','Cy','a3b2d4b98c20d8304da2b8a6e41c72e282a608fc85c9366c1c5e72ecae32f66d',1798712932.94374);
CREATE TABLE seating (
	table_id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	CONSTRAINT pk_seating PRIMARY KEY (table_id, player_id), 
	CONSTRAINT fk_seating_player_id FOREIGN KEY(player_id) REFERENCES player (id), 
	CONSTRAINT fk_seating_table_id FOREIGN KEY(table_id) REFERENCES game_table (id)
);
CREATE TABLE secret (
	name VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	CONSTRAINT pk_secret PRIMARY KEY (name)
);
INSERT INTO "secret" VALUES('signing_key','5565154ce04d314a4c71b91c2d96c5af7cad7be9eb26f993533f96a286b15d83');
CREATE TABLE series (
	id VARCHAR NOT NULL, 
	settings TEXT NOT NULL, 
	weeks_made INTEGER NOT NULL, 
	due_at FLOAT, 
	best INTEGER NOT NULL, 
	since VARCHAR, 
	CONSTRAINT pk_series PRIMARY KEY (id)
);
CREATE TABLE sign_in_link (
	id VARCHAR NOT NULL, 
	member_id VARCHAR NOT NULL, 
	secret_hash VARCHAR NOT NULL, 
	code_hash VARCHAR NOT NULL, 
	issued_by VARCHAR, 
	issued_at FLOAT NOT NULL, 
	expires_at FLOAT NOT NULL, 
	CONSTRAINT pk_sign_in_link PRIMARY KEY (id), 
	CONSTRAINT fk_sign_in_link_member_id FOREIGN KEY(member_id) REFERENCES member (player_id), 
	CONSTRAINT uq_sign_in_link_secret_hash UNIQUE (secret_hash), 
	CONSTRAINT uq_sign_in_link_code_hash UNIQUE (code_hash)
);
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
INSERT INTO "table_event" VALUES('0a6b93e3d8c42766b340',1,'assigned','{"event":"dc9f1baca29272653b09","organiser":"98f4591a86b9f50b","round":2,"table":3,"ns":1,"ew":2,"set_id":"d123a6aacb18cc8cf30322ec77f40d15","lock":"4da2050da4fc84cd94fbcb2b9ce5c2e8affde5172fe3f1f7d8275e295e9e87ca","boards":[{"number":3,"dealer":"S","vulnerable":"ew","deal":"N:QJ2.J63.K98764.2 AKT973.A85..AJ63 854.KT2.JT532.KT 6.Q974.AQ.Q98754","calls":[],"cards":[],"meanings":{},"repeats":null},{"number":4,"dealer":"W","vulnerable":"both","deal":"N:5432.T74.T83.KJ3 JT8.J9865.QJ96.8 9.KQ32.754.T7654 AKQ76.A.AK2.AQ92","calls":[],"cards":[],"meanings":{},"repeats":null}],"options":{"title":"Swiss pairs","listed":false,"scoring":"matchpoints","boards":2,"spectators_see_all":false,"hide_partner_meanings":true,"hints":false,"undo":false,"bots_yield":false,"bots_claim":false,"bidding_only":false,"silent_opponents":false,"pace_ms":0,"rest_seconds":null,"idle_seconds":null,"away_seconds":null},"systems":{"ns":"unstated","ew":"unstated"},"links":{},"skipped":0,"attended":true}',NULL);
INSERT INTO "table_event" VALUES('0a6b93e3d8c42766b340',2,'sat','{"seat":"N","player":{"id":"bot1a","name":"Bot 1a","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('0a6b93e3d8c42766b340',3,'sat','{"seat":"E","player":{"id":"bot2a","name":"Bot 2a","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('0a6b93e3d8c42766b340',4,'sat','{"seat":"S","player":{"id":"8dbdeb8ed52007f1","name":"Ann","bot":null}}',NULL);
INSERT INTO "table_event" VALUES('0a6b93e3d8c42766b340',5,'sat','{"seat":"W","player":{"id":"6fb5e22fe82bc44a","name":"Bob","bot":null}}',NULL);
INSERT INTO "table_event" VALUES('0a6b93e3d8c42766b340',6,'dealt','{"board_id":"d123a6aacb18cc8cf30322ec77f40d15-3-3","board":null}',NULL);
INSERT INTO "table_event" VALUES('0a6b93e3d8c42766b340',7,'connected','{"player":{"id":"8dbdeb8ed52007f1","name":"Ann"}}',NULL);
INSERT INTO "table_event" VALUES('0a6b93e3d8c42766b340',8,'called','{"seat":"S","call":"P","by_bot":false,"meaning":null,"words":null}','8398d449eb399d1b57e10cd5397c6062');
INSERT INTO "table_event" VALUES('0a6b93e3d8c42766b340',9,'paused','{}',NULL);
INSERT INTO "table_event" VALUES('0a6b93e3d8c42766b340',10,'held','{"held":true}',NULL);
INSERT INTO "table_event" VALUES('0a6b93e3d8c42766b340',11,'watch_allowed','{"player":{"id":"98f4591a86b9f50b","name":"Olga"}}',NULL);
INSERT INTO "table_event" VALUES('0a6b93e3d8c42766b340',12,'ordered','{"order":{"number":45,"action":"take_back","player":{"id":"98f4591a86b9f50b","name":"Olga"},"text":"A slip of the finger","board":3,"step":null,"kept":0,"tricks":null,"undoes":0,"side":"ns"},"done":true,"board":3}',NULL);
INSERT INTO "table_event" VALUES('0a6b93e3d8c42766b340',13,'disconnected','{"player":{"id":"8dbdeb8ed52007f1","name":"Ann"}}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',1,'assigned','{"event":"dc9f1baca29272653b09","organiser":"98f4591a86b9f50b","round":1,"table":3,"ns":3,"ew":6,"set_id":"d123a6aacb18cc8cf30322ec77f40d15","lock":"4da2050da4fc84cd94fbcb2b9ce5c2e8affde5172fe3f1f7d8275e295e9e87ca","boards":[{"number":1,"dealer":"N","vulnerable":"none","deal":"N:QJ543..AK962.J54 A7.QJ53.T753.Q82 T9862.KT72.J84.7 K.A9864.Q.AKT963","calls":[],"cards":[],"meanings":{},"repeats":null},{"number":2,"dealer":"E","vulnerable":"ns","deal":"N:QJ.KJ987.T832.63 AT63.AQT63.K95.T K8.2.Q764.AKQ872 97542.54.AJ.J954","calls":[],"cards":[],"meanings":{},"repeats":null}],"options":{"title":"Swiss pairs","listed":false,"scoring":"matchpoints","boards":2,"spectators_see_all":false,"hide_partner_meanings":true,"hints":false,"undo":false,"bots_yield":false,"bots_claim":false,"bidding_only":false,"silent_opponents":false,"pace_ms":0,"rest_seconds":null,"idle_seconds":null,"away_seconds":null},"systems":{"ns":"unstated","ew":"unstated"},"links":{},"skipped":0,"attended":true}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',2,'sat','{"seat":"N","player":{"id":"bot3a","name":"Bot 3a","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',3,'sat','{"seat":"E","player":{"id":"bot6a","name":"Bot 6a","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',4,'sat','{"seat":"S","player":{"id":"bot3b","name":"Bot 3b","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',5,'sat','{"seat":"W","player":{"id":"bot6b","name":"Bot 6b","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',6,'dealt','{"board_id":"d123a6aacb18cc8cf30322ec77f40d15-1-3","board":null}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',7,'called','{"seat":"N","call":"1S","by_bot":true,"meaning":{"explanation":"10-21 HCP, 5+ spades","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[5,13],"H":[0,6],"D":[0,6],"C":[0,6]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',8,'called','{"seat":"E","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show, or their suit is our best","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,13],"H":[0,12],"D":[0,12],"C":[0,12]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',9,'called','{"seat":"S","call":"4S","by_bot":true,"meaning":{"explanation":"Pre-emptive: 2-9 HCP, 5+ spades, a singleton or void","alert":false,"shows":{"hcp":[2,9],"lengths":{"S":[5,12],"H":[0,8],"D":[0,8],"C":[0,8]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',10,'called','{"seat":"W","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show","alert":false,"shows":{"hcp":[0,37],"lengths":{"S":[0,13],"H":[0,13],"D":[0,13],"C":[0,13]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',11,'called','{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Content with game (10-21 HCP)","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[5,13],"H":[0,6],"D":[0,6],"C":[0,6]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',12,'called','{"seat":"E","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,13],"H":[0,12],"D":[0,12],"C":[0,12]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',13,'played','{"seat":"E","card":"HQ"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',14,'played','{"seat":"S","card":"HK"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',15,'played','{"seat":"W","card":"HA"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',16,'played','{"seat":"N","card":"S3"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',17,'played','{"seat":"N","card":"S4"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',18,'played','{"seat":"E","card":"S7"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',19,'played','{"seat":"S","card":"S8"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',20,'played','{"seat":"W","card":"SK"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',21,'played','{"seat":"W","card":"CA"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',22,'played','{"seat":"N","card":"C4"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',23,'played','{"seat":"E","card":"C8"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',24,'played','{"seat":"S","card":"C7"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',25,'played','{"seat":"W","card":"H6"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',26,'played','{"seat":"N","card":"S5"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',27,'played','{"seat":"E","card":"H3"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',28,'played','{"seat":"S","card":"H2"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',29,'played','{"seat":"N","card":"C5"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',30,'played','{"seat":"E","card":"C2"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',31,'played','{"seat":"S","card":"S2"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',32,'played','{"seat":"W","card":"C3"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',33,'played','{"seat":"S","card":"D4"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',34,'played','{"seat":"W","card":"DQ"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',35,'played','{"seat":"N","card":"DK"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',36,'played','{"seat":"E","card":"D7"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',37,'played','{"seat":"N","card":"CJ"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',38,'played','{"seat":"E","card":"CQ"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',39,'played','{"seat":"S","card":"S6"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',40,'played','{"seat":"W","card":"C6"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',41,'played','{"seat":"S","card":"H7"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',42,'played','{"seat":"W","card":"H4"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',43,'played','{"seat":"N","card":"SJ"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',44,'played','{"seat":"E","card":"H5"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',45,'played','{"seat":"N","card":"D2"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',46,'played','{"seat":"E","card":"D3"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',47,'played','{"seat":"S","card":"DJ"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',48,'played','{"seat":"W","card":"H9"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',49,'played','{"seat":"S","card":"HT"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',50,'played','{"seat":"W","card":"H8"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',51,'played','{"seat":"N","card":"SQ"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',52,'played','{"seat":"E","card":"HJ"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',53,'played','{"seat":"N","card":"DA"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',54,'played','{"seat":"E","card":"D5"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',55,'played','{"seat":"S","card":"D8"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',56,'played','{"seat":"W","card":"C9"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',57,'played','{"seat":"N","card":"D6"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',58,'played','{"seat":"E","card":"DT"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',59,'played','{"seat":"S","card":"S9"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',60,'played','{"seat":"W","card":"CT"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',61,'played','{"seat":"S","card":"ST"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',62,'played','{"seat":"W","card":"CK"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',63,'played','{"seat":"N","card":"D9"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',64,'played','{"seat":"E","card":"SA"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',65,'ended','{"at":1798712929.4785264,"abandoned":null}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',66,'dealt','{"board_id":"d123a6aacb18cc8cf30322ec77f40d15-2-3","board":null}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',67,'called','{"seat":"E","call":"1H","by_bot":true,"meaning":{"explanation":"10-21 HCP, 5+ hearts","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[5,13],"D":[0,6],"C":[0,6]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',68,'called','{"seat":"S","call":"2C","by_bot":true,"meaning":{"explanation":"Overcall: 10-17 HCP, 5+ clubs","alert":false,"shows":{"hcp":[10,17],"lengths":{"S":[0,4],"H":[0,6],"D":[0,4],"C":[5,12]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',69,'called','{"seat":"W","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show, or their suit is our best","alert":false,"shows":{"hcp":[0,37],"lengths":{"S":[0,12],"H":[0,10],"D":[0,12],"C":[0,13]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',70,'called','{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"No game in view (0-13 HCP)","alert":false,"shows":{"hcp":[0,13],"lengths":{"S":[0,12],"H":[0,12],"D":[0,13],"C":[0,13]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',71,'called','{"seat":"E","call":"X","by_bot":true,"meaning":{"explanation":"Takeout: the unbid suits, or a strong hand (10-21 HCP); forcing","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[5,13],"D":[0,6],"C":[0,3]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',72,'called','{"seat":"S","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (10-17 HCP)","alert":false,"shows":{"hcp":[10,17],"lengths":{"S":[0,4],"H":[0,6],"D":[0,4],"C":[5,12]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',73,'called','{"seat":"W","call":"2S","by_bot":true,"meaning":{"explanation":"0-10 points, 3+ spades","alert":false,"shows":{"hcp":[0,9],"lengths":{"S":[3,11],"H":[0,9],"D":[0,9],"C":[0,10]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',74,'called','{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (0-13 HCP)","alert":false,"shows":{"hcp":[0,13],"lengths":{"S":[0,12],"H":[0,12],"D":[0,13],"C":[0,13]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',75,'called','{"seat":"E","call":"P","by_bot":true,"meaning":{"explanation":"No game in view (10-21 HCP)","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[5,13],"D":[0,6],"C":[0,3]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',76,'called','{"seat":"S","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (10-17 HCP)","alert":false,"shows":{"hcp":[10,17],"lengths":{"S":[0,4],"H":[0,6],"D":[0,4],"C":[5,12]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',77,'played','{"seat":"N","card":"C6"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',78,'played','{"seat":"E","card":"CT"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',79,'played','{"seat":"S","card":"CQ"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',80,'played','{"seat":"W","card":"C4"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',81,'played','{"seat":"S","card":"CA"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',82,'played','{"seat":"W","card":"C5"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',83,'played','{"seat":"N","card":"C3"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',84,'played','{"seat":"E","card":"S3"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',85,'played','{"seat":"E","card":"S6"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',86,'played','{"seat":"S","card":"SK"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',87,'played','{"seat":"W","card":"S2"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',88,'played','{"seat":"N","card":"SJ"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',89,'played','{"seat":"S","card":"S8"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',90,'played','{"seat":"W","card":"S4"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',91,'played','{"seat":"N","card":"SQ"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',92,'played','{"seat":"E","card":"SA"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',93,'played','{"seat":"E","card":"D5"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',94,'played','{"seat":"S","card":"DQ"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',95,'played','{"seat":"W","card":"DA"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',96,'played','{"seat":"N","card":"D8"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',97,'played','{"seat":"W","card":"DJ"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',98,'played','{"seat":"N","card":"D2"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',99,'played','{"seat":"E","card":"D9"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',100,'played','{"seat":"S","card":"D4"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',101,'played','{"seat":"W","card":"H4"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',102,'played','{"seat":"N","card":"H7"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',103,'played','{"seat":"E","card":"HQ"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',104,'played','{"seat":"S","card":"H2"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',105,'played','{"seat":"E","card":"DK"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',106,'played','{"seat":"S","card":"D6"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',107,'played','{"seat":"W","card":"H5"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',108,'played','{"seat":"N","card":"D3"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',109,'played','{"seat":"E","card":"H3"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',110,'played','{"seat":"S","card":"C8"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',111,'played','{"seat":"W","card":"S5"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',112,'played','{"seat":"N","card":"H8"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',113,'played','{"seat":"W","card":"C9"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',114,'played','{"seat":"N","card":"H9"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',115,'played','{"seat":"E","card":"ST"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',116,'played','{"seat":"S","card":"C2"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',117,'played','{"seat":"E","card":"HA"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',118,'played','{"seat":"S","card":"C7"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',119,'played','{"seat":"W","card":"CJ"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',120,'played','{"seat":"N","card":"HJ"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',121,'played','{"seat":"E","card":"H6"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',122,'played','{"seat":"S","card":"D7"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',123,'played','{"seat":"W","card":"S7"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',124,'played','{"seat":"N","card":"HK"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',125,'played','{"seat":"W","card":"S9"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',126,'played','{"seat":"N","card":"DT"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',127,'played','{"seat":"E","card":"HT"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',128,'played','{"seat":"S","card":"CK"}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',129,'ended','{"at":1798712932.8135188,"abandoned":null}',NULL);
INSERT INTO "table_event" VALUES('0bd627babd375d81a2b7',130,'revealed','{}',NULL);
INSERT INTO "table_event" VALUES('455b57095ae105b73a01',1,'assigned','{"event":"dc9f1baca29272653b09","organiser":"98f4591a86b9f50b","round":2,"table":2,"ns":5,"ew":3,"set_id":"d123a6aacb18cc8cf30322ec77f40d15","lock":"4da2050da4fc84cd94fbcb2b9ce5c2e8affde5172fe3f1f7d8275e295e9e87ca","boards":[{"number":3,"dealer":"S","vulnerable":"ew","deal":"N:QJ2.J63.K98764.2 AKT973.A85..AJ63 854.KT2.JT532.KT 6.Q974.AQ.Q98754","calls":[],"cards":[],"meanings":{},"repeats":null},{"number":4,"dealer":"W","vulnerable":"both","deal":"N:5432.T74.T83.KJ3 JT8.J9865.QJ96.8 9.KQ32.754.T7654 AKQ76.A.AK2.AQ92","calls":[],"cards":[],"meanings":{},"repeats":null}],"options":{"title":"Swiss pairs","listed":false,"scoring":"matchpoints","boards":2,"spectators_see_all":false,"hide_partner_meanings":true,"hints":false,"undo":false,"bots_yield":false,"bots_claim":false,"bidding_only":false,"silent_opponents":false,"pace_ms":0,"rest_seconds":null,"idle_seconds":null,"away_seconds":null},"systems":{"ns":"unstated","ew":"unstated"},"links":{},"skipped":0,"attended":true}',NULL);
INSERT INTO "table_event" VALUES('455b57095ae105b73a01',2,'sat','{"seat":"N","player":{"id":"bot5a","name":"Bot 5a","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('455b57095ae105b73a01',3,'sat','{"seat":"E","player":{"id":"bot3a","name":"Bot 3a","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('455b57095ae105b73a01',4,'sat','{"seat":"S","player":{"id":"bot5b","name":"Bot 5b","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('455b57095ae105b73a01',5,'sat','{"seat":"W","player":{"id":"dfa2c9cfb9b75ec3","name":"Cy","bot":null}}',NULL);
INSERT INTO "table_event" VALUES('455b57095ae105b73a01',6,'dealt','{"board_id":"d123a6aacb18cc8cf30322ec77f40d15-3-2","board":null}',NULL);
INSERT INTO "table_event" VALUES('455b57095ae105b73a01',7,'called','{"seat":"S","call":"P","by_bot":true,"meaning":{"explanation":"No opening bid: 0-11 HCP","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('455b57095ae105b73a01',8,'paused','{}',NULL);
INSERT INTO "table_event" VALUES('455b57095ae105b73a01',9,'watch_allowed','{"player":{"id":"98f4591a86b9f50b","name":"Olga"}}',NULL);
INSERT INTO "table_event" VALUES('a835bb64ffb82f82f21b',1,'assigned','{"event":"dc9f1baca29272653b09","organiser":"98f4591a86b9f50b","round":2,"table":1,"ns":6,"ew":4,"set_id":"d123a6aacb18cc8cf30322ec77f40d15","lock":"4da2050da4fc84cd94fbcb2b9ce5c2e8affde5172fe3f1f7d8275e295e9e87ca","boards":[{"number":3,"dealer":"S","vulnerable":"ew","deal":"N:QJ2.J63.K98764.2 AKT973.A85..AJ63 854.KT2.JT532.KT 6.Q974.AQ.Q98754","calls":[],"cards":[],"meanings":{},"repeats":null},{"number":4,"dealer":"W","vulnerable":"both","deal":"N:5432.T74.T83.KJ3 JT8.J9865.QJ96.8 9.KQ32.754.T7654 AKQ76.A.AK2.AQ92","calls":[],"cards":[],"meanings":{},"repeats":null}],"options":{"title":"Swiss pairs","listed":false,"scoring":"matchpoints","boards":2,"spectators_see_all":false,"hide_partner_meanings":true,"hints":false,"undo":false,"bots_yield":false,"bots_claim":false,"bidding_only":false,"silent_opponents":false,"pace_ms":0,"rest_seconds":null,"idle_seconds":null,"away_seconds":null},"systems":{"ns":"unstated","ew":"unstated"},"links":{},"skipped":0,"attended":true}',NULL);
INSERT INTO "table_event" VALUES('a835bb64ffb82f82f21b',2,'sat','{"seat":"N","player":{"id":"bot6a","name":"Bot 6a","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('a835bb64ffb82f82f21b',3,'sat','{"seat":"E","player":{"id":"bot4a","name":"Bot 4a","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('a835bb64ffb82f82f21b',4,'sat','{"seat":"S","player":{"id":"bot6b","name":"Bot 6b","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('a835bb64ffb82f82f21b',5,'sat','{"seat":"W","player":{"id":"bot4b","name":"Bot 4b","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('a835bb64ffb82f82f21b',6,'dealt','{"board_id":"d123a6aacb18cc8cf30322ec77f40d15-3-1","board":null}',NULL);
INSERT INTO "table_event" VALUES('a835bb64ffb82f82f21b',7,'called','{"seat":"S","call":"P","by_bot":true,"meaning":{"explanation":"No opening bid: 0-11 HCP","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('a835bb64ffb82f82f21b',8,'called','{"seat":"W","call":"P","by_bot":true,"meaning":{"explanation":"No opening bid: 0-11 HCP","alert":false,"shows":{"hcp":[0,11],"lengths":{"S":[0,11],"H":[0,11],"D":[0,11],"C":[0,11]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('a835bb64ffb82f82f21b',9,'called','{"seat":"N","call":"2D","by_bot":true,"meaning":{"explanation":"Weak two: 5-10 HCP, 6 diamonds","alert":false,"shows":{"hcp":[5,10],"lengths":{"S":[0,7],"H":[0,7],"D":[6,6],"C":[0,7]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('a835bb64ffb82f82f21b',10,'paused','{}',NULL);
INSERT INTO "table_event" VALUES('a835bb64ffb82f82f21b',11,'watch_allowed','{"player":{"id":"98f4591a86b9f50b","name":"Olga"}}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',1,'assigned','{"event":"dc9f1baca29272653b09","organiser":"98f4591a86b9f50b","round":1,"table":1,"ns":4,"ew":2,"set_id":"d123a6aacb18cc8cf30322ec77f40d15","lock":"4da2050da4fc84cd94fbcb2b9ce5c2e8affde5172fe3f1f7d8275e295e9e87ca","boards":[{"number":1,"dealer":"N","vulnerable":"none","deal":"N:QJ543..AK962.J54 A7.QJ53.T753.Q82 T9862.KT72.J84.7 K.A9864.Q.AKT963","calls":[],"cards":[],"meanings":{},"repeats":null},{"number":2,"dealer":"E","vulnerable":"ns","deal":"N:QJ.KJ987.T832.63 AT63.AQT63.K95.T K8.2.Q764.AKQ872 97542.54.AJ.J954","calls":[],"cards":[],"meanings":{},"repeats":null}],"options":{"title":"Swiss pairs","listed":false,"scoring":"matchpoints","boards":2,"spectators_see_all":false,"hide_partner_meanings":true,"hints":false,"undo":false,"bots_yield":false,"bots_claim":false,"bidding_only":false,"silent_opponents":false,"pace_ms":0,"rest_seconds":null,"idle_seconds":null,"away_seconds":null},"systems":{"ns":"unstated","ew":"unstated"},"links":{},"skipped":0,"attended":true}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',2,'sat','{"seat":"N","player":{"id":"bot4a","name":"Bot 4a","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',3,'sat','{"seat":"E","player":{"id":"bot2a","name":"Bot 2a","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',4,'sat','{"seat":"S","player":{"id":"bot4b","name":"Bot 4b","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',5,'sat','{"seat":"W","player":{"id":"6fb5e22fe82bc44a","name":"Bob","bot":null}}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',6,'connected','{"player":{"id":"6fb5e22fe82bc44a","name":"Bob"}}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',7,'dealt','{"board_id":"d123a6aacb18cc8cf30322ec77f40d15-1-1","board":null}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',8,'called','{"seat":"N","call":"1S","by_bot":true,"meaning":{"explanation":"10-21 HCP, 5+ spades","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[5,13],"H":[0,6],"D":[0,6],"C":[0,6]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',9,'called','{"seat":"E","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show, or their suit is our best","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,13],"H":[0,12],"D":[0,12],"C":[0,12]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',10,'called','{"seat":"S","call":"4S","by_bot":true,"meaning":{"explanation":"Pre-emptive: 2-9 HCP, 5+ spades, a singleton or void","alert":false,"shows":{"hcp":[2,9],"lengths":{"S":[5,12],"H":[0,8],"D":[0,8],"C":[0,8]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',11,'called','{"seat":"W","call":"P","by_bot":false,"meaning":null,"words":null}','5f8316401625b46116ff7c6a38784e59');
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',12,'called','{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Content with game (10-21 HCP)","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[5,13],"H":[0,6],"D":[0,6],"C":[0,6]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',13,'called','{"seat":"E","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,13],"H":[0,12],"D":[0,12],"C":[0,12]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',14,'played','{"seat":"E","card":"HQ"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',15,'played','{"seat":"S","card":"HK"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',16,'played','{"seat":"W","card":"HA"}','1339b704dadab434218d153397b804e7');
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',17,'played','{"seat":"N","card":"S3"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',18,'played','{"seat":"N","card":"S4"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',19,'played','{"seat":"E","card":"S7"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',20,'played','{"seat":"S","card":"S8"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',21,'played','{"seat":"W","card":"SK"}','38e985c6e6aae9a14f889dda96ff2b28');
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',22,'played','{"seat":"W","card":"H9"}','b5ad6a5ee25f1ccd69ba7978aa3180a0');
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',23,'played','{"seat":"N","card":"S5"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',24,'played','{"seat":"E","card":"H3"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',25,'played','{"seat":"S","card":"H2"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',26,'played','{"seat":"N","card":"DK"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',27,'played','{"seat":"E","card":"D7"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',28,'played','{"seat":"S","card":"D4"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',29,'played','{"seat":"W","card":"DQ"}','7e092f2db2021728e51c73fac7abd160');
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',30,'played','{"seat":"N","card":"D2"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',31,'played','{"seat":"E","card":"D3"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',32,'played','{"seat":"S","card":"DJ"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',33,'played','{"seat":"W","card":"H8"}','3da6323c4c745eabf8578c12aa594d6c');
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',34,'played','{"seat":"S","card":"D8"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',35,'played','{"seat":"W","card":"H6"}','8dab292ba85e4f7fc1fd7a9fc8caaddf');
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',36,'played','{"seat":"N","card":"DA"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',37,'played','{"seat":"E","card":"D5"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',38,'played','{"seat":"N","card":"D6"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',39,'played','{"seat":"E","card":"DT"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',40,'played','{"seat":"S","card":"S2"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',41,'played','{"seat":"W","card":"H4"}','d8c601837edca58085153aa30417385c');
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',42,'played','{"seat":"S","card":"H7"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',43,'played','{"seat":"W","card":"CA"}','e236b40c161568417326305cb9dd5610');
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',44,'played','{"seat":"N","card":"SJ"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',45,'played','{"seat":"E","card":"H5"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',46,'played','{"seat":"N","card":"D9"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',47,'played','{"seat":"E","card":"SA"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',48,'played','{"seat":"S","card":"C7"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',49,'played','{"seat":"W","card":"CK"}','af8ce7de63ed575827fe4a1a1309b4bc');
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',50,'played','{"seat":"E","card":"HJ"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',51,'played','{"seat":"S","card":"HT"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',52,'played','{"seat":"W","card":"CT"}','a744e3208e517f92991e8cf749b15ccb');
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',53,'played','{"seat":"N","card":"SQ"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',54,'played','{"seat":"N","card":"C4"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',55,'played','{"seat":"E","card":"C2"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',56,'played','{"seat":"S","card":"S6"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',57,'played','{"seat":"W","card":"C9"}','d5de8e044f91a49a8db07025ee23ad63');
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',58,'played','{"seat":"S","card":"S9"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',59,'played','{"seat":"W","card":"C6"}','bf8bb1d8460b28fb79817d947fac309b');
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',60,'played','{"seat":"N","card":"C5"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',61,'played','{"seat":"E","card":"C8"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',62,'played','{"seat":"S","card":"ST"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',63,'played','{"seat":"W","card":"C3"}','4bf242fab674caf7d9d067113155e841');
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',64,'played','{"seat":"N","card":"CJ"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',65,'played','{"seat":"E","card":"CQ"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',66,'ended','{"at":1798712924.3014457,"abandoned":null}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',67,'ready','{"player":{"id":"6fb5e22fe82bc44a","name":"Bob"}}','fdbb29978bd9cdce6e35eab25e10d3ac');
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',68,'dealt','{"board_id":"d123a6aacb18cc8cf30322ec77f40d15-2-1","board":null}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',69,'called','{"seat":"E","call":"1H","by_bot":true,"meaning":{"explanation":"10-21 HCP, 5+ hearts","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[5,13],"D":[0,6],"C":[0,6]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',70,'called','{"seat":"S","call":"2C","by_bot":true,"meaning":{"explanation":"Overcall: 10-17 HCP, 5+ clubs","alert":false,"shows":{"hcp":[10,17],"lengths":{"S":[0,4],"H":[0,6],"D":[0,4],"C":[5,12]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',71,'called','{"seat":"W","call":"P","by_bot":false,"meaning":null,"words":null}','46b6d01082f626e4623b3335313a3426');
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',72,'called','{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"No game in view (0-13 HCP)","alert":false,"shows":{"hcp":[0,13],"lengths":{"S":[0,12],"H":[0,12],"D":[0,13],"C":[0,13]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',73,'called','{"seat":"E","call":"X","by_bot":true,"meaning":{"explanation":"Takeout: the unbid suits, or a strong hand (10-21 HCP); forcing","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[5,13],"D":[0,6],"C":[0,3]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',74,'called','{"seat":"S","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (10-17 HCP)","alert":false,"shows":{"hcp":[10,17],"lengths":{"S":[0,4],"H":[0,6],"D":[0,4],"C":[5,12]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',75,'called','{"seat":"W","call":"P","by_bot":false,"meaning":null,"words":null}','a32f6391efa2da4afe2fe48076fe7b51');
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',76,'called','{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (0-13 HCP)","alert":false,"shows":{"hcp":[0,13],"lengths":{"S":[0,12],"H":[0,12],"D":[0,13],"C":[0,13]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',77,'played','{"seat":"W","card":"S9"}','fafd03967b4af939f544c69b9edb9728');
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',78,'played','{"seat":"N","card":"SJ"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',79,'played','{"seat":"E","card":"SA"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',80,'played','{"seat":"S","card":"S8"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',81,'played','{"seat":"E","card":"S3"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',82,'played','{"seat":"S","card":"SK"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',83,'played','{"seat":"W","card":"S7"}','00907cf85f542fe968b1986eba11b32a');
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',84,'played','{"seat":"N","card":"SQ"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',85,'played','{"seat":"S","card":"H2"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',86,'played','{"seat":"W","card":"H5"}','e75394b18dbba9396f330bbf3e3ed4b7');
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',87,'played','{"seat":"N","card":"H7"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',88,'played','{"seat":"E","card":"HT"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',89,'played','{"seat":"E","card":"D5"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',90,'played','{"seat":"S","card":"D6"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',91,'played','{"seat":"W","card":"DA"}','68945f6a52e265c68ac87aaaac090eb6');
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',92,'played','{"seat":"N","card":"D2"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',93,'played','{"seat":"W","card":"S5"}','b4b6e32aa750efcf2285d83b5682e02d');
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',94,'played','{"seat":"N","card":"C3"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',95,'played','{"seat":"E","card":"S6"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',96,'played','{"seat":"S","card":"D4"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',97,'played','{"seat":"N","card":"D3"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',98,'played','{"seat":"E","card":"DK"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',99,'played','{"seat":"S","card":"D7"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',100,'played','{"seat":"W","card":"DJ"}','33170b4dec1f5812814e9bd74c333e76');
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',101,'played','{"seat":"E","card":"D9"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',102,'played','{"seat":"S","card":"DQ"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',103,'played','{"seat":"W","card":"S4"}','e701a530aa141a60dc6a9899e762d715');
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',104,'played','{"seat":"N","card":"D8"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',105,'played','{"seat":"S","card":"CQ"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',106,'played','{"seat":"W","card":"CJ"}','80c2d525fb9bdb892b4612d6c949082e');
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',107,'played','{"seat":"N","card":"C6"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',108,'played','{"seat":"E","card":"CT"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',109,'played','{"seat":"S","card":"CK"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',110,'played','{"seat":"W","card":"C9"}','b76eba59a362b7984e40438944d059f9');
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',111,'played','{"seat":"N","card":"H8"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',112,'played','{"seat":"E","card":"H6"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',113,'played','{"seat":"S","card":"C7"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',114,'played','{"seat":"W","card":"C5"}','f693e4aa90f2ee0a0b851a8e8cc3750a');
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',115,'played','{"seat":"N","card":"H9"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',116,'played','{"seat":"E","card":"H3"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',117,'played','{"seat":"S","card":"C8"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',118,'played','{"seat":"W","card":"C4"}','514a99c6adf9f601826421fb6cd669ca');
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',119,'played','{"seat":"N","card":"HJ"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',120,'played','{"seat":"E","card":"HQ"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',121,'played','{"seat":"S","card":"C2"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',122,'played','{"seat":"W","card":"S2"}','d34852e11fd1799e5f6bbf2210aee9ac');
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',123,'played','{"seat":"N","card":"HK"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',124,'played','{"seat":"E","card":"ST"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',125,'played','{"seat":"S","card":"CA"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',126,'played','{"seat":"W","card":"H4"}','63e807deceffb5673d0685d321b4e2eb');
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',127,'played','{"seat":"N","card":"DT"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',128,'played','{"seat":"E","card":"HA"}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',129,'ended','{"at":1798712930.8840094,"abandoned":null}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',130,'ready','{"player":{"id":"6fb5e22fe82bc44a","name":"Bob"}}','092ffc5caf9a02fc041221faf0eef419');
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',131,'revealed','{}',NULL);
INSERT INTO "table_event" VALUES('d25c21f1be0bd88f424e',132,'disconnected','{"player":{"id":"6fb5e22fe82bc44a","name":"Bob"}}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',1,'assigned','{"event":"dc9f1baca29272653b09","organiser":"98f4591a86b9f50b","round":1,"table":2,"ns":5,"ew":1,"set_id":"d123a6aacb18cc8cf30322ec77f40d15","lock":"4da2050da4fc84cd94fbcb2b9ce5c2e8affde5172fe3f1f7d8275e295e9e87ca","boards":[{"number":1,"dealer":"N","vulnerable":"none","deal":"N:QJ543..AK962.J54 A7.QJ53.T753.Q82 T9862.KT72.J84.7 K.A9864.Q.AKT963","calls":[],"cards":[],"meanings":{},"repeats":null},{"number":2,"dealer":"E","vulnerable":"ns","deal":"N:QJ.KJ987.T832.63 AT63.AQT63.K95.T K8.2.Q764.AKQ872 97542.54.AJ.J954","calls":[],"cards":[],"meanings":{},"repeats":null}],"options":{"title":"Swiss pairs","listed":false,"scoring":"matchpoints","boards":2,"spectators_see_all":false,"hide_partner_meanings":true,"hints":false,"undo":false,"bots_yield":false,"bots_claim":false,"bidding_only":false,"silent_opponents":false,"pace_ms":0,"rest_seconds":null,"idle_seconds":null,"away_seconds":null},"systems":{"ns":"unstated","ew":"unstated"},"links":{},"skipped":0,"attended":true}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',2,'sat','{"seat":"N","player":{"id":"bot5a","name":"Bot 5a","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',3,'sat','{"seat":"E","player":{"id":"bot1a","name":"Bot 1a","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',4,'sat','{"seat":"S","player":{"id":"bot5b","name":"Bot 5b","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',5,'sat','{"seat":"W","player":{"id":"8dbdeb8ed52007f1","name":"Ann","bot":null}}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',6,'connected','{"player":{"id":"8dbdeb8ed52007f1","name":"Ann"}}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',7,'dealt','{"board_id":"d123a6aacb18cc8cf30322ec77f40d15-1-2","board":null}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',8,'called','{"seat":"N","call":"1S","by_bot":true,"meaning":{"explanation":"10-21 HCP, 5+ spades","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[5,13],"H":[0,6],"D":[0,6],"C":[0,6]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',9,'called','{"seat":"E","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show, or their suit is our best","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,13],"H":[0,12],"D":[0,12],"C":[0,12]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',10,'called','{"seat":"S","call":"4S","by_bot":true,"meaning":{"explanation":"Pre-emptive: 2-9 HCP, 5+ spades, a singleton or void","alert":false,"shows":{"hcp":[2,9],"lengths":{"S":[5,12],"H":[0,8],"D":[0,8],"C":[0,8]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',11,'called','{"seat":"W","call":"P","by_bot":false,"meaning":null,"words":null}','03708d8e07716d078a8cb9fc45a21d28');
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',12,'called','{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Content with game (10-21 HCP)","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[5,13],"H":[0,6],"D":[0,6],"C":[0,6]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',13,'called','{"seat":"E","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to show","alert":false,"shows":{"hcp":[0,17],"lengths":{"S":[0,13],"H":[0,12],"D":[0,12],"C":[0,12]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',14,'played','{"seat":"E","card":"HQ"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',15,'played','{"seat":"S","card":"HK"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',16,'played','{"seat":"W","card":"HA"}','ed526bb288b361f04d7e4892f84db97f');
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',17,'played','{"seat":"N","card":"S3"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',18,'played','{"seat":"N","card":"S4"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',19,'played','{"seat":"E","card":"S7"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',20,'played','{"seat":"S","card":"S8"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',21,'played','{"seat":"W","card":"SK"}','6927f0753f56550a971f8f6ee1f45d83');
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',22,'played','{"seat":"W","card":"H9"}','b506e2b98df7f8f8fadef05b6071c096');
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',23,'played','{"seat":"N","card":"S5"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',24,'played','{"seat":"E","card":"H3"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',25,'played','{"seat":"S","card":"H2"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',26,'played','{"seat":"N","card":"DK"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',27,'played','{"seat":"E","card":"D7"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',28,'played','{"seat":"S","card":"D4"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',29,'played','{"seat":"W","card":"DQ"}','4583c4d803561d17c8af871dec70fdd7');
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',30,'played','{"seat":"N","card":"D2"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',31,'played','{"seat":"E","card":"D3"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',32,'played','{"seat":"S","card":"DJ"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',33,'played','{"seat":"W","card":"H8"}','a37e3d94aa90802712061d541ccc1bd8');
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',34,'played','{"seat":"S","card":"H7"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',35,'played','{"seat":"W","card":"H6"}','27c10013177131aede15a645e8987ea6');
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',36,'played','{"seat":"N","card":"SJ"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',37,'played','{"seat":"E","card":"H5"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',38,'played','{"seat":"N","card":"DA"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',39,'played','{"seat":"E","card":"D5"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',40,'played','{"seat":"S","card":"D8"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',41,'played','{"seat":"W","card":"H4"}','073950d7c50d75e8c1ccb492e29a1781');
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',42,'played','{"seat":"N","card":"D6"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',43,'played','{"seat":"E","card":"DT"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',44,'played','{"seat":"S","card":"S2"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',45,'played','{"seat":"W","card":"CA"}','ddc8dbc987a67c85dea56c1d57db9831');
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',46,'played','{"seat":"S","card":"HT"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',47,'played','{"seat":"W","card":"CK"}','b3e4d25211bb96647a15d8c4c33985f3');
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',48,'played','{"seat":"N","card":"SQ"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',49,'played','{"seat":"E","card":"HJ"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',50,'played','{"seat":"N","card":"D9"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',51,'played','{"seat":"E","card":"C8"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',52,'played','{"seat":"S","card":"C7"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',53,'played','{"seat":"W","card":"CT"}','22fabaaf2e8f2f042beb4a226c4438f8');
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',54,'played','{"seat":"N","card":"C4"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',55,'played','{"seat":"E","card":"CQ"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',56,'played','{"seat":"S","card":"S6"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',57,'played','{"seat":"W","card":"C9"}','8ecd0b6e812b0d27531ea2004ca33454');
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',58,'played','{"seat":"S","card":"S9"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',59,'played','{"seat":"W","card":"C6"}','de13642d289adbb7207163aebc6bf4a2');
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',60,'played','{"seat":"N","card":"C5"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',61,'played','{"seat":"E","card":"SA"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',62,'played','{"seat":"E","card":"C2"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',63,'played','{"seat":"S","card":"ST"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',64,'played','{"seat":"W","card":"C3"}','2edcc410eed7e5e0ddfd523c6bfbf702');
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',65,'played','{"seat":"N","card":"CJ"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',66,'ended','{"at":1798712924.2530043,"abandoned":null}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',67,'ready','{"player":{"id":"8dbdeb8ed52007f1","name":"Ann"}}','681a83cb3b7aca99e77df5bb2a038340');
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',68,'dealt','{"board_id":"d123a6aacb18cc8cf30322ec77f40d15-2-2","board":null}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',69,'called','{"seat":"E","call":"1H","by_bot":true,"meaning":{"explanation":"10-21 HCP, 5+ hearts","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[5,13],"D":[0,6],"C":[0,6]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',70,'called','{"seat":"S","call":"2C","by_bot":true,"meaning":{"explanation":"Overcall: 10-17 HCP, 5+ clubs","alert":false,"shows":{"hcp":[10,17],"lengths":{"S":[0,4],"H":[0,6],"D":[0,4],"C":[5,12]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',71,'called','{"seat":"W","call":"P","by_bot":false,"meaning":null,"words":null}','555439b07bc08c758804c5b4dd847867');
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',72,'called','{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"No game in view (0-13 HCP)","alert":false,"shows":{"hcp":[0,13],"lengths":{"S":[0,12],"H":[0,12],"D":[0,13],"C":[0,13]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',73,'called','{"seat":"E","call":"X","by_bot":true,"meaning":{"explanation":"Takeout: the unbid suits, or a strong hand (10-21 HCP); forcing","alert":false,"shows":{"hcp":[10,21],"lengths":{"S":[0,6],"H":[5,13],"D":[0,6],"C":[0,3]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',74,'called','{"seat":"S","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (10-17 HCP)","alert":false,"shows":{"hcp":[10,17],"lengths":{"S":[0,4],"H":[0,6],"D":[0,4],"C":[5,12]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',75,'called','{"seat":"W","call":"P","by_bot":false,"meaning":null,"words":null}','b5452f171b66e90a2eadcecf08d7637a');
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',76,'called','{"seat":"N","call":"P","by_bot":true,"meaning":{"explanation":"Nothing to add (0-13 HCP)","alert":false,"shows":{"hcp":[0,13],"lengths":{"S":[0,12],"H":[0,12],"D":[0,13],"C":[0,13]}}},"words":null}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',77,'played','{"seat":"W","card":"S9"}','6f87108137f95e44beeb6be30d0ef245');
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',78,'played','{"seat":"N","card":"SJ"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',79,'played','{"seat":"E","card":"SA"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',80,'played','{"seat":"S","card":"S8"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',81,'played','{"seat":"E","card":"S3"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',82,'played','{"seat":"S","card":"SK"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',83,'played','{"seat":"W","card":"S7"}','72cbd3ad9dc34d27bf5381d4ac8c5ca5');
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',84,'played','{"seat":"N","card":"SQ"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',85,'played','{"seat":"S","card":"H2"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',86,'played','{"seat":"W","card":"H5"}','1ad75509699aa0c301095e42aad9192e');
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',87,'played','{"seat":"N","card":"HK"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',88,'played','{"seat":"E","card":"HA"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',89,'played','{"seat":"E","card":"HQ"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',90,'played','{"seat":"S","card":"C2"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',91,'played','{"seat":"W","card":"H4"}','970ea620c8849e8fccbcc917675c1910');
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',92,'played','{"seat":"N","card":"H7"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',93,'played','{"seat":"S","card":"CQ"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',94,'played','{"seat":"W","card":"CJ"}','73dbc5d0df912c5e1ae9eb14138757aa');
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',95,'played','{"seat":"N","card":"C3"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',96,'played','{"seat":"E","card":"CT"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',97,'played','{"seat":"S","card":"CK"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',98,'played','{"seat":"W","card":"C9"}','e6e199fd359d16efb149f4bf9d153d8c');
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',99,'played','{"seat":"N","card":"C6"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',100,'played','{"seat":"E","card":"H6"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',101,'played','{"seat":"S","card":"C7"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',102,'played','{"seat":"W","card":"C5"}','135f34c8f8e5dcdf23a51000e44cf7df');
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',103,'played','{"seat":"N","card":"D2"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',104,'played','{"seat":"E","card":"H3"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',105,'played','{"seat":"S","card":"C8"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',106,'played','{"seat":"W","card":"C4"}','c93151ce98828b549e013957c1c0e42b');
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',107,'played','{"seat":"N","card":"D3"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',108,'played','{"seat":"E","card":"HT"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',109,'played','{"seat":"S","card":"D4"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',110,'played','{"seat":"W","card":"DA"}','19255752fa4f1fb1f2e66e2005b217c9');
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',111,'played','{"seat":"N","card":"D8"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',112,'played','{"seat":"E","card":"D5"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',113,'played','{"seat":"W","card":"S5"}','068f12a381c4dc30365ce3c0185ff03e');
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',114,'played','{"seat":"N","card":"DT"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',115,'played','{"seat":"E","card":"S6"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',116,'played','{"seat":"S","card":"CA"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',117,'played','{"seat":"S","card":"D6"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',118,'played','{"seat":"W","card":"DJ"}','23c6498b1f32ded98ce11cec4c2795e7');
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',119,'played','{"seat":"N","card":"H8"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',120,'played','{"seat":"E","card":"D9"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',121,'played','{"seat":"W","card":"S4"}','ad00449c3fcb896e3d94a739b6396f52');
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',122,'played','{"seat":"N","card":"H9"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',123,'played','{"seat":"E","card":"ST"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',124,'played','{"seat":"S","card":"D7"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',125,'played','{"seat":"E","card":"DK"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',126,'played','{"seat":"S","card":"DQ"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',127,'played','{"seat":"W","card":"S2"}','0806356c0b22855546661129caf2d55b');
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',128,'played','{"seat":"N","card":"HJ"}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',129,'ended','{"at":1798712930.6979783,"abandoned":null}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',130,'ready','{"player":{"id":"8dbdeb8ed52007f1","name":"Ann"}}','7dcd1653713e8fac38f93e10ca19e5b3');
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',131,'revealed','{}',NULL);
INSERT INTO "table_event" VALUES('f01020a463b1bcf5651e',132,'disconnected','{"player":{"id":"8dbdeb8ed52007f1","name":"Ann"}}',NULL);
CREATE TABLE tenant (
	token VARCHAR NOT NULL, 
	ballast TEXT NOT NULL, marks INTEGER, 
	CONSTRAINT pk_tenant PRIMARY KEY (token)
);
INSERT INTO "tenant" VALUES('867e842cb284e23e','',10);
CREATE TABLE wrong_code (
	account VARCHAR NOT NULL, 
	forgiven_at FLOAT NOT NULL, 
	CONSTRAINT pk_wrong_code PRIMARY KEY (account)
);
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
CREATE INDEX ix_member_role ON member (role);
CREATE INDEX ix_wrong_code_forgiven_at ON wrong_code (forgiven_at);
CREATE INDEX ix_former_guest_member_id ON former_guest (member_id);
CREATE INDEX ix_sign_in_link_member_id ON sign_in_link (member_id);
CREATE INDEX ix_device_member_id ON device (member_id);
CREATE INDEX ix_series_due_at ON series (due_at);
CREATE INDEX ix_club_event_due_at ON club_event (due_at);
CREATE INDEX ix_club_event_stage_starts_at ON club_event (stage, starts_at);
CREATE INDEX ix_club_event_series_id_starts_at ON club_event (series_id, starts_at);
CREATE INDEX ix_club_result_player_id ON club_result (player_id);
CREATE INDEX ix_duplicate_member_event_id ON duplicate_member (event_id);
CREATE INDEX ix_kept_lesson_teacher_id ON kept_lesson (teacher_id);
COMMIT;
