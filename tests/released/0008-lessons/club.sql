BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0008');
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
INSERT INTO "board" VALUES('fb7c9b503f081c9d9c02a10e2650ecd4-1-1','09d2d7108b6b0e827ab8',21,21,1798713995.6167183,NULL,'{"id":"fb7c9b503f081c9d9c02a10e2650ecd4-1-1","number":1,"dealer":"S","vulnerable":"none","deal":"N:KJ74.Q853.K63.Q8 85.JT9.QT92.KT74 AQT2.A42.A87.J53 963.K76.J54.A962","players":{"N":{"id":"f808b1cc517edeff","name":"Bob","bot":null},"E":{"id":"bot2b","name":"Bot 2b","bot":"fast"},"S":{"id":"bot1a","name":"Bot 1a","bot":"fast"},"W":{"id":"bot2a","name":"Bot 2a","bot":"fast"}},"systems":{"ns":"sayc","ew":"sayc"},"scoring":"matchpoints","calls":[{"seat":"S","call":"1NT","by_bot":true,"meaning":null,"words":null},{"seat":"W","call":"P","by_bot":true,"meaning":null,"words":null},{"seat":"N","call":"2C","by_bot":true,"meaning":null,"words":null},{"seat":"E","call":"P","by_bot":true,"meaning":null,"words":null},{"seat":"S","call":"2S","by_bot":true,"meaning":{"explanation":"Four spades","alert":true,"shows":null},"words":null},{"seat":"W","call":"P","by_bot":true,"meaning":null,"words":null},{"seat":"N","call":"4S","by_bot":false,"meaning":null,"words":null},{"seat":"E","call":"P","by_bot":true,"meaning":null,"words":null},{"seat":"S","call":"P","by_bot":true,"meaning":null,"words":null},{"seat":"W","call":"P","by_bot":true,"meaning":null,"words":null}],"cards":[],"contract":"4S","declarer":"S","outcome":{"end":"bid","tricks":null,"score_ns":null},"lock":null,"finished_at":1798713995.6167183,"notes":{"commentary":"Partner opens 1NT. Decide what you would say.\n\nAsk for a major with 2♣. Partner shows ♠s. And now?\n\nYou have a fit, so bid the game. East''s ♦Q does no harm.","calls":["1NT","P","2C","P","2S","P","4S","P","P","P"],"cards":[],"contract":"4S","declarer":"S","attempts":[{"position":2,"player":"f808b1cc517edeff","move":"3NT","file":["2C"]},{"position":6,"player":"f808b1cc517edeff","move":"4S","file":["4S"]}]}}','1f1a7ab991fac63baa4a');
INSERT INTO "board" VALUES('6764d6d1d24160bd3043146f40682125-1-1','95b5de3e90eee8be0868',21,21,1798713995.9010038,NULL,'{"id":"6764d6d1d24160bd3043146f40682125-1-1","number":1,"dealer":"S","vulnerable":"none","deal":"N:KJ74.Q853.K63.Q8 85.JT9.QT92.KT74 AQT2.A42.A87.J53 963.K76.J54.A962","players":{"N":{"id":"9ae64492fa3e3d33","name":"Ann","bot":null},"E":{"id":"bot2b","name":"Bot 2b","bot":"fast"},"S":{"id":"bot1a","name":"Bot 1a","bot":"fast"},"W":{"id":"bot2a","name":"Bot 2a","bot":"fast"}},"systems":{"ns":"sayc","ew":"sayc"},"scoring":"matchpoints","calls":[{"seat":"S","call":"1NT","by_bot":true,"meaning":null,"words":null},{"seat":"W","call":"P","by_bot":true,"meaning":null,"words":null},{"seat":"N","call":"2C","by_bot":false,"meaning":null,"words":null},{"seat":"E","call":"P","by_bot":true,"meaning":null,"words":null},{"seat":"S","call":"2S","by_bot":true,"meaning":{"explanation":"Four spades","alert":true,"shows":null},"words":null},{"seat":"W","call":"P","by_bot":true,"meaning":null,"words":null},{"seat":"N","call":"4S","by_bot":true,"meaning":null,"words":null},{"seat":"E","call":"P","by_bot":true,"meaning":null,"words":null},{"seat":"S","call":"P","by_bot":true,"meaning":null,"words":null},{"seat":"W","call":"P","by_bot":true,"meaning":null,"words":null}],"cards":[],"contract":"4S","declarer":"S","outcome":{"end":"bid","tricks":null,"score_ns":null},"lock":null,"finished_at":1798713995.9010038,"notes":{"commentary":"Partner opens 1NT. Decide what you would say.\n\nAsk for a major with 2♣. Partner shows ♠s. And now?\n\nYou have a fit, so bid the game. East''s ♦Q does no harm.","calls":["1NT","P","2C","P","2S","P","4S","P","P","P"],"cards":[],"contract":"4S","declarer":"S","attempts":[{"position":2,"player":"9ae64492fa3e3d33","move":"2C","file":["2C"]},{"position":6,"player":"9ae64492fa3e3d33","move":"4H","file":["4S"]}]}}','a7f5d60e82a4dbdad600');
CREATE TABLE board_meanings (
	board_id VARCHAR NOT NULL, 
	document TEXT NOT NULL, 
	CONSTRAINT pk_board_meanings PRIMARY KEY (board_id)
);
INSERT INTO "board_meanings" VALUES('fb7c9b503f081c9d9c02a10e2650ecd4-1-1','{"meanings":[{"explanation":"15-17 HCP, balanced","alert":false,"shows":{"hcp":[15,17],"lengths":{"S":[2,5],"H":[2,5],"D":[2,5],"C":[2,5]}}},{"explanation":"Nothing to show","alert":false,"shows":{"hcp":[0,37],"lengths":{"S":[0,13],"H":[0,13],"D":[0,13],"C":[0,13]}}},{"explanation":"Stayman, asks for a major: 8+ HCP, 4 hearts or 4 spades; forcing","alert":true,"shows":{"hcp":[8,37],"lengths":{"S":[0,4],"H":[0,4],"D":[0,9],"C":[0,9]}}},{"explanation":"Nothing to show","alert":false,"shows":{"hcp":[0,37],"lengths":{"S":[0,13],"H":[0,13],"D":[0,13],"C":[0,13]}}},{"explanation":"4+ spades","alert":false,"shows":{"hcp":[15,17],"lengths":{"S":[4,5],"H":[2,3],"D":[2,4],"C":[2,4]}}},{"explanation":"Nothing to show","alert":false,"shows":{"hcp":[0,37],"lengths":{"S":[0,13],"H":[0,13],"D":[0,13],"C":[0,13]}}},{"explanation":"To play: 10-15 points, 4 spades","alert":false,"shows":{"hcp":[8,15],"lengths":{"S":[4,4],"H":[0,4],"D":[0,9],"C":[0,9]}}},{"explanation":"Nothing to show","alert":false,"shows":{"hcp":[0,37],"lengths":{"S":[0,13],"H":[0,13],"D":[0,13],"C":[0,13]}}},{"explanation":"Content with game (15-17 HCP)","alert":false,"shows":{"hcp":[15,17],"lengths":{"S":[4,5],"H":[2,3],"D":[2,4],"C":[2,4]}}},{"explanation":"Nothing to show","alert":false,"shows":{"hcp":[0,37],"lengths":{"S":[0,13],"H":[0,13],"D":[0,13],"C":[0,13]}}}],"next":{},"edition":"82e7f725578bf16a"}');
INSERT INTO "board_meanings" VALUES('6764d6d1d24160bd3043146f40682125-1-1','{"meanings":[{"explanation":"15-17 HCP, balanced","alert":false,"shows":{"hcp":[15,17],"lengths":{"S":[2,5],"H":[2,5],"D":[2,5],"C":[2,5]}}},{"explanation":"Nothing to show","alert":false,"shows":{"hcp":[0,37],"lengths":{"S":[0,13],"H":[0,13],"D":[0,13],"C":[0,13]}}},{"explanation":"Stayman, asks for a major: 8+ HCP, 4 hearts or 4 spades; forcing","alert":true,"shows":{"hcp":[8,37],"lengths":{"S":[0,4],"H":[0,4],"D":[0,9],"C":[0,9]}}},{"explanation":"Nothing to show","alert":false,"shows":{"hcp":[0,37],"lengths":{"S":[0,13],"H":[0,13],"D":[0,13],"C":[0,13]}}},{"explanation":"4+ spades","alert":false,"shows":{"hcp":[15,17],"lengths":{"S":[4,5],"H":[2,3],"D":[2,4],"C":[2,4]}}},{"explanation":"Nothing to show","alert":false,"shows":{"hcp":[0,37],"lengths":{"S":[0,13],"H":[0,13],"D":[0,13],"C":[0,13]}}},{"explanation":"To play: 10-15 points, 4 spades","alert":false,"shows":{"hcp":[8,15],"lengths":{"S":[4,4],"H":[0,4],"D":[0,9],"C":[0,9]}}},{"explanation":"Nothing to show","alert":false,"shows":{"hcp":[0,37],"lengths":{"S":[0,13],"H":[0,13],"D":[0,13],"C":[0,13]}}},{"explanation":"Content with game (15-17 HCP)","alert":false,"shows":{"hcp":[15,17],"lengths":{"S":[4,5],"H":[2,3],"D":[2,4],"C":[2,4]}}},{"explanation":"Nothing to show","alert":false,"shows":{"hcp":[0,37],"lengths":{"S":[0,13],"H":[0,13],"D":[0,13],"C":[0,13]}}}],"next":{},"edition":"82e7f725578bf16a"}');
INSERT INTO "board_meanings" VALUES('8fe8315e2c2b4fcf810682e45b8808b4-2-1','{"meanings":[{"explanation":"15-17 HCP, balanced","alert":false,"shows":{"hcp":[15,17],"lengths":{"S":[2,5],"H":[2,5],"D":[2,5],"C":[2,5]}}},{"explanation":"Nothing to show","alert":false,"shows":{"hcp":[0,37],"lengths":{"S":[0,13],"H":[0,13],"D":[0,13],"C":[0,13]}}},{"explanation":"To play: 10-15 points","alert":false,"shows":{"hcp":[8,15],"lengths":{"S":[0,4],"H":[0,4],"D":[0,13],"C":[0,13]}}},{"explanation":"Nothing to show","alert":false,"shows":{"hcp":[0,37],"lengths":{"S":[0,13],"H":[0,13],"D":[0,13],"C":[0,13]}}},{"explanation":"Content with game (15-17 HCP)","alert":false,"shows":{"hcp":[15,17],"lengths":{"S":[2,5],"H":[2,5],"D":[2,5],"C":[2,5]}}},{"explanation":"Nothing to show","alert":false,"shows":{"hcp":[0,37],"lengths":{"S":[0,13],"H":[0,13],"D":[0,13],"C":[0,13]}}}],"next":{},"edition":"82e7f725578bf16a"}');
CREATE TABLE board_player (
	player_id VARCHAR NOT NULL, 
	finished_at FLOAT NOT NULL, 
	board_id VARCHAR NOT NULL, 
	CONSTRAINT pk_board_player PRIMARY KEY (player_id, finished_at, board_id), 
	CONSTRAINT fk_board_player_board_id FOREIGN KEY(board_id) REFERENCES board (id), 
	CONSTRAINT fk_board_player_player_id FOREIGN KEY(player_id) REFERENCES player (id)
);
INSERT INTO "board_player" VALUES('f808b1cc517edeff',1798713995.6167183,'fb7c9b503f081c9d9c02a10e2650ecd4-1-1');
INSERT INTO "board_player" VALUES('9ae64492fa3e3d33',1798713995.9010038,'6764d6d1d24160bd3043146f40682125-1-1');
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
INSERT INTO "duplicate_act" VALUES('1f1a7ab991fac63baa4a',1,1798713995.3334715,'created','{"organiser":{"id":"411ff127a01314ed","name":"Mary"},"options":{"title":"","lesson":true,"form":"matchpoints","movement":"howell","tables":2,"rounds":null,"boards_per_round":2,"sit_out":false,"admit_all":true,"bots":"fast","system":"unstated","allowed_systems":[],"handicaps":{},"hints":false,"undo":false,"hide_partner_meanings":true,"seconds_per_board":450.0,"break_seconds":20.0,"rest_seconds":10.0,"pace_ms":0,"idle_seconds":180.0,"away_seconds":60.0},"solo":false}','82bac50158e262e9098a8456f7a3ff5d');
INSERT INTO "duplicate_act" VALUES('1f1a7ab991fac63baa4a',2,1798713995.4235759,'prepared','{"boards":[{"number":1,"dealer":"S","vulnerable":"none","deal":"N:KJ74.Q853.K63.Q8 85.JT9.QT92.KT74 AQT2.A42.A87.J53 963.K76.J54.A962","calls":[],"cards":[],"meanings":{},"repeats":null,"teaching":{"student":"N","calls":["1NT","P","2C","P","2S","P","4S","P","P","P"],"meanings":{"4":{"explanation":"Four spades","alert":true,"shows":null}},"cards":[],"contract":"4S","declarer":"S","questions":[{"position":2,"answers":["2C"],"prompt":"Partner opens 1NT. Decide what you would say.","nudge":"","feedback":""},{"position":6,"answers":["4S"],"prompt":"Ask for a major with 2♣. Partner shows ♠s. And now?","nudge":"","feedback":"You have a fit, so bid the game."}],"commentary":"Partner opens 1NT. Decide what you would say.\n\nAsk for a major with 2♣. Partner shows ♠s. And now?\n\nYou have a fit, so bid the game. East''s ♦Q does no harm."},"to_order":false},{"number":2,"dealer":"S","vulnerable":"none","deal":"N:KQ4.642.A3.QT874 T972.T5.QJT95.92 AJ3.A83.K74.AJ65 865.KQJ97.862.K3","calls":[],"cards":[],"meanings":{},"repeats":null,"teaching":{"student":"W","calls":["1NT","P","3NT","P","P","P"],"meanings":{},"cards":["HK"],"contract":"3NT","declarer":"S","questions":[{"position":6,"answers":["HK","HQ"],"prompt":"It is your lead.","nudge":"Not a club, surely? Try again.","feedback":""}],"commentary":"It is your lead.\n\nNot a club, surely? Try again.\n\nThe ♥K sets up four tricks, and East''s ♠10 is idle."},"to_order":false},{"number":5,"dealer":"E","vulnerable":"ns","deal":"N:KJ74.Q853.K63.Q8 85.JT9.QT92.KT74 AQT2.A42.A87.J53 963.K76.J54.A962","calls":[],"cards":[],"meanings":{},"repeats":null,"teaching":{"student":null,"calls":[],"meanings":{},"cards":["S3","S4"],"contract":"4SX","declarer":"S","questions":[],"commentary":"Draw trumps, and lead towards the queen."},"to_order":false},{"number":7,"dealer":"S","vulnerable":"both","deal":"N:KQ4.642.A3.QT874 T972.T5.QJT95.92 AJ3.A83.K74.AJ65 865.KQJ97.862.K3","calls":[],"cards":[],"meanings":{},"repeats":null,"to_order":false}]}','9d0ce69ccef9325c3965c1416766a9d8');
INSERT INTO "duplicate_act" VALUES('1f1a7ab991fac63baa4a',3,1798713995.439816,'lesson_set','{"player":{"id":"411ff127a01314ed","name":"Mary"},"text":"Count your points.","rules":{"seat":"file","start":"file","together":false},"homework":false}','4685b3118d90e4b13438b6a8db5f1a96');
INSERT INTO "duplicate_act" VALUES('a7f5d60e82a4dbdad600',1,1798713995.4718218,'created','{"organiser":{"id":"411ff127a01314ed","name":"Mary"},"options":{"title":"Stayman","lesson":true,"form":"matchpoints","movement":"howell","tables":2,"rounds":null,"boards_per_round":2,"sit_out":false,"admit_all":true,"bots":"fast","system":"unstated","allowed_systems":[],"handicaps":{},"hints":false,"undo":false,"hide_partner_meanings":true,"seconds_per_board":450.0,"break_seconds":20.0,"rest_seconds":10.0,"pace_ms":0,"idle_seconds":180.0,"away_seconds":60.0},"solo":false}',NULL);
INSERT INTO "duplicate_act" VALUES('a7f5d60e82a4dbdad600',2,1798713995.4718218,'lesson_set','{"player":{"id":"411ff127a01314ed","name":"Mary"},"text":"Count your points.","rules":{"seat":"file","start":"file","together":false},"homework":true}',NULL);
INSERT INTO "duplicate_act" VALUES('a7f5d60e82a4dbdad600',3,1798713995.4718218,'prepared','{"boards":[{"number":1,"dealer":"S","vulnerable":"none","deal":"N:KJ74.Q853.K63.Q8 85.JT9.QT92.KT74 AQT2.A42.A87.J53 963.K76.J54.A962","calls":[],"cards":[],"meanings":{},"repeats":null,"teaching":{"student":"N","calls":["1NT","P","2C","P","2S","P","4S","P","P","P"],"meanings":{"4":{"explanation":"Four spades","alert":true,"shows":null}},"cards":[],"contract":"4S","declarer":"S","questions":[{"position":2,"answers":["2C"],"prompt":"Partner opens 1NT. Decide what you would say.","nudge":"","feedback":""},{"position":6,"answers":["4S"],"prompt":"Ask for a major with 2♣. Partner shows ♠s. And now?","nudge":"","feedback":"You have a fit, so bid the game."}],"commentary":"Partner opens 1NT. Decide what you would say.\n\nAsk for a major with 2♣. Partner shows ♠s. And now?\n\nYou have a fit, so bid the game. East''s ♦Q does no harm."},"to_order":false},{"number":2,"dealer":"S","vulnerable":"none","deal":"N:KQ4.642.A3.QT874 T972.T5.QJT95.92 AJ3.A83.K74.AJ65 865.KQJ97.862.K3","calls":[],"cards":[],"meanings":{},"repeats":null,"teaching":{"student":"W","calls":["1NT","P","3NT","P","P","P"],"meanings":{},"cards":["HK"],"contract":"3NT","declarer":"S","questions":[{"position":6,"answers":["HK","HQ"],"prompt":"It is your lead.","nudge":"Not a club, surely? Try again.","feedback":""}],"commentary":"It is your lead.\n\nNot a club, surely? Try again.\n\nThe ♥K sets up four tricks, and East''s ♠10 is idle."},"to_order":false},{"number":5,"dealer":"E","vulnerable":"ns","deal":"N:KJ74.Q853.K63.Q8 85.JT9.QT92.KT74 AQT2.A42.A87.J53 963.K76.J54.A962","calls":[],"cards":[],"meanings":{},"repeats":null,"teaching":{"student":null,"calls":[],"meanings":{},"cards":["S3","S4"],"contract":"4SX","declarer":"S","questions":[],"commentary":"Draw trumps, and lead towards the queen."},"to_order":false},{"number":7,"dealer":"S","vulnerable":"both","deal":"N:KQ4.642.A3.QT874 T972.T5.QJT95.92 AJ3.A83.K74.AJ65 865.KQJ97.862.K3","calls":[],"cards":[],"meanings":{},"repeats":null,"to_order":false}]}',NULL);
INSERT INTO "duplicate_act" VALUES('a7f5d60e82a4dbdad600',4,1798713995.4718218,'began','{"terms":{"form":"matchpoints","movement":"mitchell","pairs":0,"rounds":[{"number":1,"boards":[1,2,5,7],"pairings":[]}],"version":2,"handicaps":[],"late_board":null},"pairs":[],"teams":[],"set_id":"3190f9ec39187674d0d8110f7eb093ac","kept":{},"by_clock":false}',NULL);
INSERT INTO "duplicate_act" VALUES('a7f5d60e82a4dbdad600',5,1798713995.4718218,'class_opened','{}','0bb622399e54d854c60cf3803b362e72');
INSERT INTO "duplicate_act" VALUES('1f1a7ab991fac63baa4a',4,1798713995.4850049,'began','{"terms":{"form":"matchpoints","movement":"mitchell","pairs":0,"rounds":[{"number":1,"boards":[1,2,5,7],"pairings":[]}],"version":2,"handicaps":[],"late_board":null},"pairs":[],"teams":[],"set_id":"c322e1ad058824c47f199aa1f0084435","kept":{},"by_clock":false}',NULL);
INSERT INTO "duplicate_act" VALUES('1f1a7ab991fac63baa4a',5,1798713995.4850049,'class_opened','{}','07d6d53f66035debf35e5a8af2e0beaf');
INSERT INTO "duplicate_act" VALUES('1f1a7ab991fac63baa4a',6,1798713995.4947135,'attendance','{"present":true}',NULL);
INSERT INTO "duplicate_act" VALUES('1f1a7ab991fac63baa4a',7,1798713995.5116932,'entered','{"entrant":{"id":"f808b1cc517edeff","name":"Bob","admitted":true,"partner":null,"team":"","system":null,"link":null,"replaced":false,"guest":false,"table":null,"side":"ns"}}',NULL);
INSERT INTO "duplicate_act" VALUES('1f1a7ab991fac63baa4a',8,1798713995.5116932,'pupil_seated','{"pupil":"f808b1cc517edeff","table":1,"place":"pupil"}',NULL);
INSERT INTO "duplicate_act" VALUES('1f1a7ab991fac63baa4a',9,1798713995.5116932,'table_added','{"table_id":"09d2d7108b6b0e827ab8"}','20a059ef72a8245460d7c1f6cbd904df');
INSERT INTO "duplicate_act" VALUES('1f1a7ab991fac63baa4a',10,1798713995.6678102,'class_ordered','{"table":null,"order":{"number":0,"action":"take_back","player":{"id":"411ff127a01314ed","name":"Mary"},"text":"","board":0,"step":null,"kept":0,"tricks":null,"undoes":0,"side":"ns"}}','0fce2111a59520cea6df5533261c2924');
INSERT INTO "duplicate_act" VALUES('1f1a7ab991fac63baa4a',11,1798713995.708849,'paused','{}','879d6762db904de9fca45588ee7322f4');
INSERT INTO "duplicate_act" VALUES('1f1a7ab991fac63baa4a',12,1798713995.7256155,'hands_shown','{"board":1,"seats":["S"]}','c93435d5200d2b65f332ced145aba14e');
INSERT INTO "duplicate_act" VALUES('a7f5d60e82a4dbdad600',6,1798713995.8130658,'entered','{"entrant":{"id":"9ae64492fa3e3d33","name":"Ann","admitted":true,"partner":null,"team":"","system":null,"link":null,"replaced":false,"guest":false,"table":null,"side":"ns"}}',NULL);
INSERT INTO "duplicate_act" VALUES('a7f5d60e82a4dbdad600',7,1798713995.8130658,'pupil_seated','{"pupil":"9ae64492fa3e3d33","table":1,"place":"pupil"}',NULL);
INSERT INTO "duplicate_act" VALUES('a7f5d60e82a4dbdad600',8,1798713995.8130658,'table_added','{"table_id":"95b5de3e90eee8be0868"}','f543d12d2f115e7b04e38801d396aba5');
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
INSERT INTO "duplicate_event" VALUES('1f1a7ab991fac63baa4a','82bac50158e262e9098a8456f7a3ff5d',1798713995.3334715,0,0,0,'{"id":"1f1a7ab991fac63baa4a","title":"","organiser":{"id":"411ff127a01314ed","name":"Mary"},"form":"matchpoints","stage":"round","created_at":1798713995.3334715,"solo":false,"round":1,"boards":4,"revealed":0,"schedule":null,"entrants":1,"lesson":"class","calls":0}',NULL,12,0);
INSERT INTO "duplicate_event" VALUES('a7f5d60e82a4dbdad600','0bb622399e54d854c60cf3803b362e72',1798713995.4718218,0,0,0,'{"id":"a7f5d60e82a4dbdad600","title":"Stayman","organiser":{"id":"411ff127a01314ed","name":"Mary"},"form":"matchpoints","stage":"round","created_at":1798713995.4718218,"solo":false,"round":1,"boards":4,"revealed":0,"schedule":null,"entrants":1,"lesson":"homework","calls":0}',NULL,8,0);
CREATE TABLE duplicate_member (
	player_id VARCHAR NOT NULL, 
	event_id VARCHAR NOT NULL, entered BOOLEAN DEFAULT 0 NOT NULL, directs BOOLEAN DEFAULT 0 NOT NULL, playing BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_duplicate_member PRIMARY KEY (player_id, event_id), 
	CONSTRAINT fk_duplicate_member_player_id FOREIGN KEY(player_id) REFERENCES player (id), 
	CONSTRAINT fk_duplicate_member_event_id FOREIGN KEY(event_id) REFERENCES duplicate_event (id)
);
INSERT INTO "duplicate_member" VALUES('411ff127a01314ed','1f1a7ab991fac63baa4a',0,1,0);
INSERT INTO "duplicate_member" VALUES('411ff127a01314ed','a7f5d60e82a4dbdad600',0,1,0);
INSERT INTO "duplicate_member" VALUES('f808b1cc517edeff','1f1a7ab991fac63baa4a',1,0,0);
INSERT INTO "duplicate_member" VALUES('9ae64492fa3e3d33','a7f5d60e82a4dbdad600',1,0,0);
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
INSERT INTO "game_table" VALUES('09d2d7108b6b0e827ab8',NULL,1798713995.520422,1798713996.4942262,0,0,0,0,'{"id":"09d2d7108b6b0e827ab8","title":"","seats":{"N":{"id":"f808b1cc517edeff","name":"Bob","bot":null},"E":{"id":"bot2b","name":"Bot 2b","bot":"fast"},"S":{"id":"bot1a","name":"Bot 1a","bot":"fast"},"W":{"id":"bot2a","name":"Bot 2a","bot":"fast"}},"systems":{"ns":"sayc","ew":"sayc"},"tally":{"boards":0,"ns":0,"ew":0,"voids":0,"abandoned":0},"finished":false,"changed_at":1798713996.4942262}',NULL,24);
INSERT INTO "game_table" VALUES('95b5de3e90eee8be0868',NULL,1798713995.8139329,1798713996.5047929,0,0,0,0,'{"id":"95b5de3e90eee8be0868","title":"Stayman","seats":{"N":{"id":"bot2b","name":"Bot 2b","bot":"fast"},"E":{"id":"bot1a","name":"Bot 1a","bot":"fast"},"S":{"id":"bot2a","name":"Bot 2a","bot":"fast"},"W":{"id":"9ae64492fa3e3d33","name":"Ann","bot":null}},"systems":{"ns":"sayc","ew":"sayc"},"tally":{"boards":1,"ns":0,"ew":0,"voids":0,"abandoned":0},"finished":false,"changed_at":1798713996.504793}',NULL,32);
CREATE TABLE kept_lesson (
	event_id VARCHAR NOT NULL, 
	teacher_id VARCHAR NOT NULL, 
	CONSTRAINT pk_kept_lesson PRIMARY KEY (event_id), 
	CONSTRAINT fk_kept_lesson_event_id FOREIGN KEY(event_id) REFERENCES duplicate_event (id), 
	CONSTRAINT fk_kept_lesson_teacher_id FOREIGN KEY(teacher_id) REFERENCES player (id)
);
INSERT INTO "kept_lesson" VALUES('a7f5d60e82a4dbdad600','411ff127a01314ed');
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
INSERT INTO "player" VALUES('411ff127a01314ed','Mary','e90c739ad4558b52d3f25c8e7059ec9f898fd4fd8aefdc23b12860a29fd9081c',1798713995.2922509);
INSERT INTO "player" VALUES('9ae64492fa3e3d33','Ann','6930c05552751defebdde16473def4df0a86f36824d096d75b625e8f3d8f5f29',1798713995.3121865);
INSERT INTO "player" VALUES('f808b1cc517edeff','Bob','1313426e66dbbcce3359fe32bc3093e3c4ffd86b6d9456c35c941ad7760a655f',1798713995.3237824);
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
INSERT INTO "secret" VALUES('signing_key','64d827eb0cb71a3904d4b9bfcbbe19eb9c745e495d2632da6d31c120ad754721');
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
INSERT INTO "table_event" VALUES('09d2d7108b6b0e827ab8',1,'assigned','{"event":"1f1a7ab991fac63baa4a","organiser":"411ff127a01314ed","round":1,"table":1,"ns":1,"ew":2,"set_id":"c322e1ad058824c47f199aa1f0084435","lock":null,"boards":[{"number":1,"dealer":"S","vulnerable":"none","deal":"N:KJ74.Q853.K63.Q8 85.JT9.QT92.KT74 AQT2.A42.A87.J53 963.K76.J54.A962","calls":[],"cards":[],"meanings":{},"repeats":null,"teaching":{"student":"N","calls":["1NT","P","2C","P","2S","P","4S","P","P","P"],"meanings":{"4":{"explanation":"Four spades","alert":true,"shows":null}},"cards":[],"contract":"4S","declarer":"S","questions":[{"position":2,"answers":["2C"],"prompt":"Partner opens 1NT. Decide what you would say.","nudge":"","feedback":""},{"position":6,"answers":["4S"],"prompt":"Ask for a major with 2♣. Partner shows ♠s. And now?","nudge":"","feedback":"You have a fit, so bid the game."}],"commentary":"Partner opens 1NT. Decide what you would say.\n\nAsk for a major with 2♣. Partner shows ♠s. And now?\n\nYou have a fit, so bid the game. East''s ♦Q does no harm."},"to_order":false},{"number":2,"dealer":"S","vulnerable":"none","deal":"N:KQ4.642.A3.QT874 T972.T5.QJT95.92 AJ3.A83.K74.AJ65 865.KQJ97.862.K3","calls":[],"cards":[],"meanings":{},"repeats":null,"teaching":{"student":"W","calls":["1NT","P","3NT","P","P","P"],"meanings":{},"cards":["HK"],"contract":"3NT","declarer":"S","questions":[{"position":6,"answers":["HK","HQ"],"prompt":"It is your lead.","nudge":"Not a club, surely? Try again.","feedback":""}],"commentary":"It is your lead.\n\nNot a club, surely? Try again.\n\nThe ♥K sets up four tricks, and East''s ♠10 is idle."},"to_order":false},{"number":5,"dealer":"E","vulnerable":"ns","deal":"N:KJ74.Q853.K63.Q8 85.JT9.QT92.KT74 AQT2.A42.A87.J53 963.K76.J54.A962","calls":[],"cards":[],"meanings":{},"repeats":null,"teaching":{"student":null,"calls":[],"meanings":{},"cards":["S3","S4"],"contract":"4SX","declarer":"S","questions":[],"commentary":"Draw trumps, and lead towards the queen."},"to_order":false},{"number":7,"dealer":"S","vulnerable":"both","deal":"N:KQ4.642.A3.QT874 T972.T5.QJT95.92 AJ3.A83.K74.AJ65 865.KQJ97.862.K3","calls":[],"cards":[],"meanings":{},"repeats":null,"to_order":false}],"options":{"title":"","listed":false,"scoring":"matchpoints","boards":null,"spectators_see_all":true,"hide_partner_meanings":true,"hints":false,"undo":false,"bots_yield":false,"bots_claim":false,"bidding_only":false,"silent_opponents":false,"pace_ms":0,"rest_seconds":10.0,"idle_seconds":180.0,"away_seconds":60.0},"systems":{"ns":"unstated","ew":"unstated"},"links":{},"skipped":0,"attended":false,"lesson":{"seat":"file","start":"file","together":false}}',NULL);
INSERT INTO "table_event" VALUES('09d2d7108b6b0e827ab8',2,'sat','{"seat":"N","player":{"id":"bot1a","name":"Bot 1a","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('09d2d7108b6b0e827ab8',3,'sat','{"seat":"E","player":{"id":"bot2a","name":"Bot 2a","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('09d2d7108b6b0e827ab8',4,'sat','{"seat":"S","player":{"id":"f808b1cc517edeff","name":"Bob","bot":null}}',NULL);
INSERT INTO "table_event" VALUES('09d2d7108b6b0e827ab8',5,'sat','{"seat":"W","player":{"id":"bot2b","name":"Bot 2b","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('09d2d7108b6b0e827ab8',6,'turned','{"steps":2}',NULL);
INSERT INTO "table_event" VALUES('09d2d7108b6b0e827ab8',7,'dealt','{"board_id":"fb7c9b503f081c9d9c02a10e2650ecd4-1-1","board":null}',NULL);
INSERT INTO "table_event" VALUES('09d2d7108b6b0e827ab8',8,'called','{"seat":"S","call":"1NT","by_bot":true,"meaning":null,"words":null}',NULL);
INSERT INTO "table_event" VALUES('09d2d7108b6b0e827ab8',9,'called','{"seat":"W","call":"P","by_bot":true,"meaning":null,"words":null}',NULL);
INSERT INTO "table_event" VALUES('09d2d7108b6b0e827ab8',10,'connected','{"player":{"id":"f808b1cc517edeff","name":"Bob"}}',NULL);
INSERT INTO "table_event" VALUES('09d2d7108b6b0e827ab8',11,'attempted','{"pupil":"f808b1cc517edeff","move":"3NT"}',NULL);
INSERT INTO "table_event" VALUES('09d2d7108b6b0e827ab8',12,'called','{"seat":"N","call":"2C","by_bot":true,"meaning":null,"words":null}',NULL);
INSERT INTO "table_event" VALUES('09d2d7108b6b0e827ab8',13,'called','{"seat":"E","call":"P","by_bot":true,"meaning":null,"words":null}',NULL);
INSERT INTO "table_event" VALUES('09d2d7108b6b0e827ab8',14,'called','{"seat":"S","call":"2S","by_bot":true,"meaning":{"explanation":"Four spades","alert":true,"shows":null},"words":null}',NULL);
INSERT INTO "table_event" VALUES('09d2d7108b6b0e827ab8',15,'called','{"seat":"W","call":"P","by_bot":true,"meaning":null,"words":null}','712066565c4caaae1260163d0c1ce643');
INSERT INTO "table_event" VALUES('09d2d7108b6b0e827ab8',16,'attempted','{"pupil":"f808b1cc517edeff","move":"4S"}',NULL);
INSERT INTO "table_event" VALUES('09d2d7108b6b0e827ab8',17,'called','{"seat":"N","call":"4S","by_bot":false,"meaning":null,"words":null}',NULL);
INSERT INTO "table_event" VALUES('09d2d7108b6b0e827ab8',18,'called','{"seat":"E","call":"P","by_bot":true,"meaning":null,"words":null}',NULL);
INSERT INTO "table_event" VALUES('09d2d7108b6b0e827ab8',19,'called','{"seat":"S","call":"P","by_bot":true,"meaning":null,"words":null}',NULL);
INSERT INTO "table_event" VALUES('09d2d7108b6b0e827ab8',20,'called','{"seat":"W","call":"P","by_bot":true,"meaning":null,"words":null}','b5c16b3ba26ea6366875e0f1a35c43c1');
INSERT INTO "table_event" VALUES('09d2d7108b6b0e827ab8',21,'ended','{"at":1798713995.6167183,"abandoned":null}','d32b56243a085832fd3396770b8e5152');
INSERT INTO "table_event" VALUES('09d2d7108b6b0e827ab8',22,'ordered','{"order":{"number":0,"action":"take_back","player":{"id":"411ff127a01314ed","name":"Mary"},"text":"","board":0,"step":null,"kept":6,"tricks":null,"undoes":0,"side":"ns"},"done":true,"board":1}',NULL);
INSERT INTO "table_event" VALUES('09d2d7108b6b0e827ab8',23,'paused','{}',NULL);
INSERT INTO "table_event" VALUES('09d2d7108b6b0e827ab8',24,'disconnected','{"player":{"id":"f808b1cc517edeff","name":"Bob"}}',NULL);
INSERT INTO "table_event" VALUES('95b5de3e90eee8be0868',1,'assigned','{"event":"a7f5d60e82a4dbdad600","organiser":"411ff127a01314ed","round":1,"table":1,"ns":1,"ew":2,"set_id":"3190f9ec39187674d0d8110f7eb093ac","lock":null,"boards":[{"number":1,"dealer":"S","vulnerable":"none","deal":"N:KJ74.Q853.K63.Q8 85.JT9.QT92.KT74 AQT2.A42.A87.J53 963.K76.J54.A962","calls":[],"cards":[],"meanings":{},"repeats":null,"teaching":{"student":"N","calls":["1NT","P","2C","P","2S","P","4S","P","P","P"],"meanings":{"4":{"explanation":"Four spades","alert":true,"shows":null}},"cards":[],"contract":"4S","declarer":"S","questions":[{"position":2,"answers":["2C"],"prompt":"Partner opens 1NT. Decide what you would say.","nudge":"","feedback":""},{"position":6,"answers":["4S"],"prompt":"Ask for a major with 2♣. Partner shows ♠s. And now?","nudge":"","feedback":"You have a fit, so bid the game."}],"commentary":"Partner opens 1NT. Decide what you would say.\n\nAsk for a major with 2♣. Partner shows ♠s. And now?\n\nYou have a fit, so bid the game. East''s ♦Q does no harm."},"to_order":false},{"number":2,"dealer":"S","vulnerable":"none","deal":"N:KQ4.642.A3.QT874 T972.T5.QJT95.92 AJ3.A83.K74.AJ65 865.KQJ97.862.K3","calls":[],"cards":[],"meanings":{},"repeats":null,"teaching":{"student":"W","calls":["1NT","P","3NT","P","P","P"],"meanings":{},"cards":["HK"],"contract":"3NT","declarer":"S","questions":[{"position":6,"answers":["HK","HQ"],"prompt":"It is your lead.","nudge":"Not a club, surely? Try again.","feedback":""}],"commentary":"It is your lead.\n\nNot a club, surely? Try again.\n\nThe ♥K sets up four tricks, and East''s ♠10 is idle."},"to_order":false},{"number":5,"dealer":"E","vulnerable":"ns","deal":"N:KJ74.Q853.K63.Q8 85.JT9.QT92.KT74 AQT2.A42.A87.J53 963.K76.J54.A962","calls":[],"cards":[],"meanings":{},"repeats":null,"teaching":{"student":null,"calls":[],"meanings":{},"cards":["S3","S4"],"contract":"4SX","declarer":"S","questions":[],"commentary":"Draw trumps, and lead towards the queen."},"to_order":false},{"number":7,"dealer":"S","vulnerable":"both","deal":"N:KQ4.642.A3.QT874 T972.T5.QJT95.92 AJ3.A83.K74.AJ65 865.KQJ97.862.K3","calls":[],"cards":[],"meanings":{},"repeats":null,"to_order":false}],"options":{"title":"Stayman","listed":false,"scoring":"matchpoints","boards":null,"spectators_see_all":true,"hide_partner_meanings":true,"hints":false,"undo":false,"bots_yield":false,"bots_claim":false,"bidding_only":false,"silent_opponents":false,"pace_ms":0,"rest_seconds":10.0,"idle_seconds":180.0,"away_seconds":60.0},"systems":{"ns":"unstated","ew":"unstated"},"links":{},"skipped":0,"attended":false,"lesson":{"seat":"file","start":"file","together":false}}',NULL);
INSERT INTO "table_event" VALUES('95b5de3e90eee8be0868',2,'sat','{"seat":"N","player":{"id":"bot1a","name":"Bot 1a","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('95b5de3e90eee8be0868',3,'sat','{"seat":"E","player":{"id":"bot2a","name":"Bot 2a","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('95b5de3e90eee8be0868',4,'sat','{"seat":"S","player":{"id":"9ae64492fa3e3d33","name":"Ann","bot":null}}',NULL);
INSERT INTO "table_event" VALUES('95b5de3e90eee8be0868',5,'sat','{"seat":"W","player":{"id":"bot2b","name":"Bot 2b","bot":"fast"}}',NULL);
INSERT INTO "table_event" VALUES('95b5de3e90eee8be0868',6,'turned','{"steps":2}',NULL);
INSERT INTO "table_event" VALUES('95b5de3e90eee8be0868',7,'dealt','{"board_id":"6764d6d1d24160bd3043146f40682125-1-1","board":null}',NULL);
INSERT INTO "table_event" VALUES('95b5de3e90eee8be0868',8,'called','{"seat":"S","call":"1NT","by_bot":true,"meaning":null,"words":null}',NULL);
INSERT INTO "table_event" VALUES('95b5de3e90eee8be0868',9,'called','{"seat":"W","call":"P","by_bot":true,"meaning":null,"words":null}',NULL);
INSERT INTO "table_event" VALUES('95b5de3e90eee8be0868',10,'connected','{"player":{"id":"9ae64492fa3e3d33","name":"Ann"}}',NULL);
INSERT INTO "table_event" VALUES('95b5de3e90eee8be0868',11,'attempted','{"pupil":"9ae64492fa3e3d33","move":"2C"}',NULL);
INSERT INTO "table_event" VALUES('95b5de3e90eee8be0868',12,'called','{"seat":"N","call":"2C","by_bot":false,"meaning":null,"words":null}',NULL);
INSERT INTO "table_event" VALUES('95b5de3e90eee8be0868',13,'called','{"seat":"E","call":"P","by_bot":true,"meaning":null,"words":null}',NULL);
INSERT INTO "table_event" VALUES('95b5de3e90eee8be0868',14,'called','{"seat":"S","call":"2S","by_bot":true,"meaning":{"explanation":"Four spades","alert":true,"shows":null},"words":null}',NULL);
INSERT INTO "table_event" VALUES('95b5de3e90eee8be0868',15,'called','{"seat":"W","call":"P","by_bot":true,"meaning":null,"words":null}','0bebbca4381dd5f21f9464b4379f7acd');
INSERT INTO "table_event" VALUES('95b5de3e90eee8be0868',16,'attempted','{"pupil":"9ae64492fa3e3d33","move":"4H"}',NULL);
INSERT INTO "table_event" VALUES('95b5de3e90eee8be0868',17,'called','{"seat":"N","call":"4S","by_bot":true,"meaning":null,"words":null}',NULL);
INSERT INTO "table_event" VALUES('95b5de3e90eee8be0868',18,'called','{"seat":"E","call":"P","by_bot":true,"meaning":null,"words":null}',NULL);
INSERT INTO "table_event" VALUES('95b5de3e90eee8be0868',19,'called','{"seat":"S","call":"P","by_bot":true,"meaning":null,"words":null}',NULL);
INSERT INTO "table_event" VALUES('95b5de3e90eee8be0868',20,'called','{"seat":"W","call":"P","by_bot":true,"meaning":null,"words":null}','a8e2fe40fa4f62c9d4612ff96c9eb330');
INSERT INTO "table_event" VALUES('95b5de3e90eee8be0868',21,'ended','{"at":1798713995.9010038,"abandoned":null}','432b5d80c16c21a2142660168d872b93');
INSERT INTO "table_event" VALUES('95b5de3e90eee8be0868',22,'ready','{"player":{"id":"9ae64492fa3e3d33","name":"Ann"}}','06cf54b63752461df909e75e2950d2a1');
INSERT INTO "table_event" VALUES('95b5de3e90eee8be0868',23,'turned','{"steps":3}',NULL);
INSERT INTO "table_event" VALUES('95b5de3e90eee8be0868',24,'dealt','{"board_id":"8fe8315e2c2b4fcf810682e45b8808b4-2-1","board":null}',NULL);
INSERT INTO "table_event" VALUES('95b5de3e90eee8be0868',25,'called','{"seat":"S","call":"1NT","by_bot":true,"meaning":null,"words":null}',NULL);
INSERT INTO "table_event" VALUES('95b5de3e90eee8be0868',26,'called','{"seat":"W","call":"P","by_bot":true,"meaning":null,"words":null}',NULL);
INSERT INTO "table_event" VALUES('95b5de3e90eee8be0868',27,'called','{"seat":"N","call":"3NT","by_bot":true,"meaning":null,"words":null}',NULL);
INSERT INTO "table_event" VALUES('95b5de3e90eee8be0868',28,'called','{"seat":"E","call":"P","by_bot":true,"meaning":null,"words":null}',NULL);
INSERT INTO "table_event" VALUES('95b5de3e90eee8be0868',29,'called','{"seat":"S","call":"P","by_bot":true,"meaning":null,"words":null}',NULL);
INSERT INTO "table_event" VALUES('95b5de3e90eee8be0868',30,'called','{"seat":"W","call":"P","by_bot":true,"meaning":null,"words":null}',NULL);
INSERT INTO "table_event" VALUES('95b5de3e90eee8be0868',31,'attempted','{"pupil":"9ae64492fa3e3d33","move":"C3"}','9af3e8df98011e1f9a9d61426481890b');
INSERT INTO "table_event" VALUES('95b5de3e90eee8be0868',32,'disconnected','{"player":{"id":"9ae64492fa3e3d33","name":"Ann"}}',NULL);
CREATE TABLE tenant (
	token VARCHAR NOT NULL, 
	ballast TEXT NOT NULL, marks INTEGER, name VARCHAR, release VARCHAR, contact VARCHAR, 
	CONSTRAINT pk_tenant PRIMARY KEY (token)
);
INSERT INTO "tenant" VALUES('938dcd131b23ab7e','',6,NULL,'0.1.0',NULL);
CREATE TABLE unit (
	id VARCHAR NOT NULL, 
	owner VARCHAR NOT NULL, 
	CONSTRAINT pk_unit PRIMARY KEY (id)
);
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
CREATE INDEX ix_unit_owner ON unit (owner);
COMMIT;
