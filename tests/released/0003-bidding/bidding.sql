BEGIN TRANSACTION;
CREATE TABLE bidding_condition (
	clause INTEGER NOT NULL, 
	place INTEGER NOT NULL, 
	feature VARCHAR NOT NULL, 
	suit VARCHAR NOT NULL, 
	other_suit VARCHAR NOT NULL, 
	low FLOAT NOT NULL, 
	high FLOAT NOT NULL, 
	soft FLOAT NOT NULL, 
	relative VARCHAR NOT NULL, 
	situation INTEGER NOT NULL, 
	PRIMARY KEY (clause, place, situation), 
	FOREIGN KEY(situation) REFERENCES bidding_situation (id)
);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,2.0,0.0,'',2);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,1.0,0.0,'',3);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',2.0,2.0,0.0,'',4);
INSERT INTO "bidding_condition" VALUES(0,0,'game-forced','','',-99.0,0.0,0.0,'',5);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',2.0,3.0,0.0,'',13);
INSERT INTO "bidding_condition" VALUES(0,0,'skipped','','',-99.0,0.0,0.0,'',14);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',5.0,5.0,0.0,'',27);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',2.0,3.0,0.0,'',38);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',2.0,3.0,0.0,'',39);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',2.0,3.0,0.0,'',40);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',3.0,3.0,0.0,'',45);
INSERT INTO "bidding_condition" VALUES(0,0,'passed','','',1.0,999.0,0.0,'',46);
INSERT INTO "bidding_condition" VALUES(0,0,'partner-passed','','',-99.0,0.0,0.0,'',55);
INSERT INTO "bidding_condition" VALUES(0,0,'above','x','M',1.0,999.0,0.0,'',60);
INSERT INTO "bidding_condition" VALUES(0,0,'game-forced','','',-99.0,0.0,0.0,'',61);
INSERT INTO "bidding_condition" VALUES(0,0,'game-forced','','',-99.0,0.0,0.0,'',62);
INSERT INTO "bidding_condition" VALUES(1,0,'above','x','z',1.0,999.0,0.0,'',62);
INSERT INTO "bidding_condition" VALUES(1,1,'level','','',1.0,1.0,0.0,'',62);
INSERT INTO "bidding_condition" VALUES(0,0,'above','x','z',1.0,999.0,0.0,'',63);
INSERT INTO "bidding_condition" VALUES(0,1,'level','','',1.0,1.0,0.0,'',63);
INSERT INTO "bidding_condition" VALUES(0,0,'above','x','y',1.0,999.0,0.0,'',65);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,3.0,0.0,'',71);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,4.0,0.0,'',72);
INSERT INTO "bidding_condition" VALUES(1,0,'above','M','x',1.0,999.0,0.0,'',72);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,3.0,0.0,'',76);
INSERT INTO "bidding_condition" VALUES(0,0,'artificial','','',1.0,999.0,0.0,'',77);
INSERT INTO "bidding_condition" VALUES(1,0,'level','','',2.0,2.0,0.0,'',77);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,3.0,0.0,'',81);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,3.0,0.0,'',82);
INSERT INTO "bidding_condition" VALUES(0,0,'cooperation','','',-99.0,0.0,0.0,'',87);
INSERT INTO "bidding_condition" VALUES(1,0,'own-calls','','',-99.0,0.0,0.0,'',87);
INSERT INTO "bidding_condition" VALUES(2,0,'new','C','',1.0,999.0,0.0,'',87);
INSERT INTO "bidding_condition" VALUES(3,0,'new','D','',1.0,999.0,0.0,'',87);
INSERT INTO "bidding_condition" VALUES(4,0,'level','','',1.0,4.0,0.0,'',87);
INSERT INTO "bidding_condition" VALUES(0,0,'cooperation','','',-99.0,0.0,0.0,'',88);
INSERT INTO "bidding_condition" VALUES(1,0,'own-calls','','',-99.0,0.0,0.0,'',88);
INSERT INTO "bidding_condition" VALUES(2,0,'new','C','',1.0,999.0,0.0,'',88);
INSERT INTO "bidding_condition" VALUES(3,0,'new','D','',1.0,999.0,0.0,'',88);
INSERT INTO "bidding_condition" VALUES(4,0,'level','','',2.0,4.0,0.0,'',88);
INSERT INTO "bidding_condition" VALUES(0,0,'cooperation','','',-99.0,0.0,0.0,'',95);
INSERT INTO "bidding_condition" VALUES(1,0,'own-calls','','',-99.0,0.0,0.0,'',95);
INSERT INTO "bidding_condition" VALUES(2,0,'level','','',1.0,4.0,0.0,'',95);
INSERT INTO "bidding_condition" VALUES(0,0,'cooperation','','',-99.0,0.0,0.0,'',96);
INSERT INTO "bidding_condition" VALUES(1,0,'own-calls','','',-99.0,0.0,0.0,'',96);
INSERT INTO "bidding_condition" VALUES(2,0,'level','','',1.0,3.0,0.0,'',96);
INSERT INTO "bidding_condition" VALUES(0,0,'cooperation','','',-99.0,0.0,0.0,'',98);
INSERT INTO "bidding_condition" VALUES(1,0,'own-calls','','',-99.0,0.0,0.0,'',98);
INSERT INTO "bidding_condition" VALUES(2,0,'level','','',1.0,2.0,0.0,'',98);
INSERT INTO "bidding_condition" VALUES(3,0,'artificial','','',1.0,999.0,0.0,'',98);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,2.0,0.0,'',99);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,3.0,0.0,'',102);
INSERT INTO "bidding_condition" VALUES(0,0,'own-calls','','',1.0,1.0,0.0,'',105);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,2.0,0.0,'',106);
INSERT INTO "bidding_condition" VALUES(1,0,'own-calls','','',-99.0,0.0,0.0,'',106);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',2.0,3.0,0.0,'',109);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',2.0,3.0,0.0,'',110);
INSERT INTO "bidding_condition" VALUES(0,0,'cooperation','','',-99.0,0.0,0.0,'',111);
INSERT INTO "bidding_condition" VALUES(1,0,'own-calls','','',1.0,999.0,0.0,'',111);
INSERT INTO "bidding_condition" VALUES(2,0,'level','','',1.0,3.0,0.0,'',111);
INSERT INTO "bidding_condition" VALUES(0,0,'cooperation','','',-99.0,0.0,0.0,'',112);
INSERT INTO "bidding_condition" VALUES(1,0,'own-calls','','',1.0,999.0,0.0,'',112);
INSERT INTO "bidding_condition" VALUES(2,0,'level','','',1.0,3.0,0.0,'',112);
INSERT INTO "bidding_condition" VALUES(0,0,'cooperation','','',1.0,999.0,0.0,'',113);
INSERT INTO "bidding_condition" VALUES(1,0,'level','','',1.0,2.0,0.0,'',113);
INSERT INTO "bidding_condition" VALUES(2,0,'fit','','',-99.0,0.0,0.0,'',113);
INSERT INTO "bidding_condition" VALUES(3,0,'game-forced','','',-99.0,0.0,0.0,'',113);
INSERT INTO "bidding_condition" VALUES(0,0,'cooperation','','',1.0,999.0,0.0,'',114);
INSERT INTO "bidding_condition" VALUES(1,0,'level','','',3.0,4.0,0.0,'',114);
INSERT INTO "bidding_condition" VALUES(2,0,'game-forced','','',1.0,999.0,0.0,'',114);
INSERT INTO "bidding_condition" VALUES(3,0,'fit','','',1.0,999.0,0.0,'',114);
INSERT INTO "bidding_condition" VALUES(0,0,'cooperation','','',1.0,999.0,0.0,'',115);
INSERT INTO "bidding_condition" VALUES(1,0,'level','','',1.0,4.0,0.0,'',115);
INSERT INTO "bidding_condition" VALUES(0,0,'cooperation','','',1.0,999.0,0.0,'',116);
INSERT INTO "bidding_condition" VALUES(1,0,'competition','','',-99.0,0.0,0.0,'',116);
INSERT INTO "bidding_condition" VALUES(2,0,'level','','',2.0,4.0,0.0,'',116);
INSERT INTO "bidding_condition" VALUES(3,0,'fit','','',1.0,999.0,0.0,'',116);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,2.0,0.0,'',127);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,3.0,0.0,'',128);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,3.0,0.0,'',130);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,3.0,0.0,'',131);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',2.0,3.0,0.0,'',138);
INSERT INTO "bidding_condition" VALUES(0,0,'passed','','',-99.0,0.0,0.0,'',141);
INSERT INTO "bidding_condition" VALUES(0,0,'passed','','',-99.0,0.0,0.0,'',142);
CREATE TABLE bidding_pattern_call (
	situation INTEGER NOT NULL, 
	place INTEGER NOT NULL, 
	call VARCHAR NOT NULL, 
	PRIMARY KEY (situation, place, call), 
	FOREIGN KEY(situation) REFERENCES bidding_situation (id)
);
INSERT INTO "bidding_pattern_call" VALUES(2,0,'@notrump');
INSERT INTO "bidding_pattern_call" VALUES(2,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(2,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(3,0,'@notrump');
INSERT INTO "bidding_pattern_call" VALUES(3,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(3,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(4,0,'@notrump');
INSERT INTO "bidding_pattern_call" VALUES(4,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(5,0,'@notrump');
INSERT INTO "bidding_pattern_call" VALUES(5,0,'@stayman-none');
INSERT INTO "bidding_pattern_call" VALUES(5,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(5,2,'2NT');
INSERT INTO "bidding_pattern_call" VALUES(5,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(6,0,'@minor-relay');
INSERT INTO "bidding_pattern_call" VALUES(6,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(6,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(7,0,'@minor-relayed');
INSERT INTO "bidding_pattern_call" VALUES(7,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(7,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(8,0,'@stayman');
INSERT INTO "bidding_pattern_call" VALUES(8,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(8,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(9,0,'@stayman-major:M');
INSERT INTO "bidding_pattern_call" VALUES(9,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(10,0,'@stayman-none');
INSERT INTO "bidding_pattern_call" VALUES(10,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(11,0,'@five-cards:M');
INSERT INTO "bidding_pattern_call" VALUES(11,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(12,0,'@transfer:M');
INSERT INTO "bidding_pattern_call" VALUES(12,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(12,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(13,0,'@transfer:M');
INSERT INTO "bidding_pattern_call" VALUES(13,1,'bid');
INSERT INTO "bidding_pattern_call" VALUES(14,0,'@accepted:M');
INSERT INTO "bidding_pattern_call" VALUES(14,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(15,0,'@accepted:M');
INSERT INTO "bidding_pattern_call" VALUES(15,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(15,2,'2NT');
INSERT INTO "bidding_pattern_call" VALUES(15,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(16,0,'@choice:M');
INSERT INTO "bidding_pattern_call" VALUES(16,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(17,0,'@notrump');
INSERT INTO "bidding_pattern_call" VALUES(17,1,'2x');
INSERT INTO "bidding_pattern_call" VALUES(18,0,'@notrump');
INSERT INTO "bidding_pattern_call" VALUES(18,1,'3x');
INSERT INTO "bidding_pattern_call" VALUES(19,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(19,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(19,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(19,2,'@two-over-one');
INSERT INTO "bidding_pattern_call" VALUES(19,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(19,4,'1NT');
INSERT INTO "bidding_pattern_call" VALUES(19,4,'2NT');
INSERT INTO "bidding_pattern_call" VALUES(19,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(20,0,'@gerber');
INSERT INTO "bidding_pattern_call" VALUES(20,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(20,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(21,0,'@gerber-reply');
INSERT INTO "bidding_pattern_call" VALUES(21,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(22,0,'@gerber-kings');
INSERT INTO "bidding_pattern_call" VALUES(22,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(22,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(23,0,'@kings-reply');
INSERT INTO "bidding_pattern_call" VALUES(23,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(24,0,'@quantitative');
INSERT INTO "bidding_pattern_call" VALUES(24,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(25,0,'@slam-invitation:M');
INSERT INTO "bidding_pattern_call" VALUES(25,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(26,0,'@blackwood:x');
INSERT INTO "bidding_pattern_call" VALUES(26,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(26,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(27,0,'@blackwood:x');
INSERT INTO "bidding_pattern_call" VALUES(27,1,'bid');
INSERT INTO "bidding_pattern_call" VALUES(28,0,'@aces:x');
INSERT INTO "bidding_pattern_call" VALUES(28,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(28,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(29,0,'@notrump-stop');
INSERT INTO "bidding_pattern_call" VALUES(29,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(29,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(30,0,'@grand-slam-force:x');
INSERT INTO "bidding_pattern_call" VALUES(30,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(30,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(31,0,'@king-ask:x');
INSERT INTO "bidding_pattern_call" VALUES(31,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(31,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(32,0,'@kings:x');
INSERT INTO "bidding_pattern_call" VALUES(32,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(32,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(33,0,'@strong-two');
INSERT INTO "bidding_pattern_call" VALUES(33,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(33,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(34,0,'@strong-two');
INSERT INTO "bidding_pattern_call" VALUES(34,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(34,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(34,2,'@waiting');
INSERT INTO "bidding_pattern_call" VALUES(34,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(34,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(35,0,'@strong-two');
INSERT INTO "bidding_pattern_call" VALUES(35,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(35,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(35,2,'@waiting');
INSERT INTO "bidding_pattern_call" VALUES(35,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(35,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(35,4,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(35,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(36,0,'@strong-two');
INSERT INTO "bidding_pattern_call" VALUES(36,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(36,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(36,2,'2NT');
INSERT INTO "bidding_pattern_call" VALUES(36,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(37,0,'@strong-two');
INSERT INTO "bidding_pattern_call" VALUES(37,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(37,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(37,2,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(37,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(38,0,'@strong-two');
INSERT INTO "bidding_pattern_call" VALUES(38,1,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(38,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(38,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(39,0,'@strong-two');
INSERT INTO "bidding_pattern_call" VALUES(39,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(39,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(39,2,'@waiting');
INSERT INTO "bidding_pattern_call" VALUES(39,3,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(40,0,'@strong-two');
INSERT INTO "bidding_pattern_call" VALUES(40,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(40,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(40,2,'@waiting');
INSERT INTO "bidding_pattern_call" VALUES(40,3,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(40,4,'P');
INSERT INTO "bidding_pattern_call" VALUES(40,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(41,0,'@strong-two');
INSERT INTO "bidding_pattern_call" VALUES(41,1,'bid');
INSERT INTO "bidding_pattern_call" VALUES(42,0,'@weak-two:x');
INSERT INTO "bidding_pattern_call" VALUES(42,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(42,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(43,0,'@feature-ask:x');
INSERT INTO "bidding_pattern_call" VALUES(43,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(43,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(44,0,'@preempt');
INSERT INTO "bidding_pattern_call" VALUES(44,0,'@weak-two');
INSERT INTO "bidding_pattern_call" VALUES(44,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(44,2,'3NT');
INSERT INTO "bidding_pattern_call" VALUES(44,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(45,0,'@preempt:x');
INSERT INTO "bidding_pattern_call" VALUES(45,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(46,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(46,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(47,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(47,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(48,0,'1m');
INSERT INTO "bidding_pattern_call" VALUES(48,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(49,0,'@jacoby:M');
INSERT INTO "bidding_pattern_call" VALUES(49,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(49,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(50,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(50,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(50,2,'@raise:M');
INSERT INTO "bidding_pattern_call" VALUES(50,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(51,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(51,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(51,2,'1M');
INSERT INTO "bidding_pattern_call" VALUES(51,3,'any');
INSERT INTO "bidding_pattern_call" VALUES(52,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(52,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(52,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(52,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(52,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(53,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(53,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(53,2,'1NT');
INSERT INTO "bidding_pattern_call" VALUES(53,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(54,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(54,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(54,2,'@two-over-one:y');
INSERT INTO "bidding_pattern_call" VALUES(54,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(54,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(55,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(55,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(55,2,'2NT');
INSERT INTO "bidding_pattern_call" VALUES(55,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(56,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(56,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(56,2,'1M');
INSERT INTO "bidding_pattern_call" VALUES(56,3,'any');
INSERT INTO "bidding_pattern_call" VALUES(56,4,'@raise:M');
INSERT INTO "bidding_pattern_call" VALUES(56,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(57,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(57,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(57,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(57,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(57,4,'1NT');
INSERT INTO "bidding_pattern_call" VALUES(57,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(58,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(58,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(58,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(58,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(58,4,'@rebid-2nt');
INSERT INTO "bidding_pattern_call" VALUES(58,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(59,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(59,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(59,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(59,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(59,4,'1M');
INSERT INTO "bidding_pattern_call" VALUES(59,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(60,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(60,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(60,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(60,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(60,4,'2M');
INSERT INTO "bidding_pattern_call" VALUES(60,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(61,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(61,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(61,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(61,2,'2y');
INSERT INTO "bidding_pattern_call" VALUES(61,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(61,4,'cheap-x');
INSERT INTO "bidding_pattern_call" VALUES(61,4,'cheap-M');
INSERT INTO "bidding_pattern_call" VALUES(61,4,'2NT');
INSERT INTO "bidding_pattern_call" VALUES(61,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(62,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(62,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(62,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(62,2,'2y');
INSERT INTO "bidding_pattern_call" VALUES(62,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(62,4,'cheap-z');
INSERT INTO "bidding_pattern_call" VALUES(62,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(63,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(63,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(63,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(63,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(63,4,'cheap-z');
INSERT INTO "bidding_pattern_call" VALUES(63,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(64,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(64,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(64,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(64,2,'2y');
INSERT INTO "bidding_pattern_call" VALUES(64,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(64,4,'any-z');
INSERT INTO "bidding_pattern_call" VALUES(64,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(64,6,'@fourth-suit');
INSERT INTO "bidding_pattern_call" VALUES(64,7,'P');
INSERT INTO "bidding_pattern_call" VALUES(64,7,'X');
INSERT INTO "bidding_pattern_call" VALUES(65,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(65,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(65,2,'1NT');
INSERT INTO "bidding_pattern_call" VALUES(65,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(65,4,'2y');
INSERT INTO "bidding_pattern_call" VALUES(65,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(66,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(66,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(66,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(66,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(66,4,'@reverse');
INSERT INTO "bidding_pattern_call" VALUES(66,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(67,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(67,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(67,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(67,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(67,4,'2x');
INSERT INTO "bidding_pattern_call" VALUES(67,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(68,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(68,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(69,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(69,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(69,2,'@redouble');
INSERT INTO "bidding_pattern_call" VALUES(69,3,'any-y');
INSERT INTO "bidding_pattern_call" VALUES(69,4,'P');
INSERT INTO "bidding_pattern_call" VALUES(69,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(70,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(70,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(70,2,'@redouble');
INSERT INTO "bidding_pattern_call" VALUES(70,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(70,4,'P');
INSERT INTO "bidding_pattern_call" VALUES(70,5,'any-y');
INSERT INTO "bidding_pattern_call" VALUES(71,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(71,1,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(72,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(72,1,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(73,0,'@slam-cue:M');
INSERT INTO "bidding_pattern_call" VALUES(73,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(73,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(74,0,'1C');
INSERT INTO "bidding_pattern_call" VALUES(74,1,'1D');
INSERT INTO "bidding_pattern_call" VALUES(75,0,'1m');
INSERT INTO "bidding_pattern_call" VALUES(75,1,'1H');
INSERT INTO "bidding_pattern_call" VALUES(76,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(76,1,'any-y');
INSERT INTO "bidding_pattern_call" VALUES(77,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(77,1,'bid');
INSERT INTO "bidding_pattern_call" VALUES(78,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(78,1,'1NT');
INSERT INTO "bidding_pattern_call" VALUES(79,0,'@cue-raise:M');
INSERT INTO "bidding_pattern_call" VALUES(79,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(79,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(80,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(80,1,'any-y');
INSERT INTO "bidding_pattern_call" VALUES(80,2,'@negative');
INSERT INTO "bidding_pattern_call" VALUES(80,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(81,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(81,1,'any-y');
INSERT INTO "bidding_pattern_call" VALUES(81,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(81,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(81,3,'any-y');
INSERT INTO "bidding_pattern_call" VALUES(82,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(82,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(82,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(82,3,'any-y');
INSERT INTO "bidding_pattern_call" VALUES(83,0,'1m');
INSERT INTO "bidding_pattern_call" VALUES(84,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(85,0,'3m');
INSERT INTO "bidding_pattern_call" VALUES(86,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(86,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(86,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(87,0,'bid');
INSERT INTO "bidding_pattern_call" VALUES(88,0,'any-M');
INSERT INTO "bidding_pattern_call" VALUES(88,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(88,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(89,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(90,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(90,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(90,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(91,0,'1NT');
INSERT INTO "bidding_pattern_call" VALUES(92,0,'1NT');
INSERT INTO "bidding_pattern_call" VALUES(92,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(92,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(93,0,'2x');
INSERT INTO "bidding_pattern_call" VALUES(94,0,'2x');
INSERT INTO "bidding_pattern_call" VALUES(94,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(94,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(95,0,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(96,0,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(96,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(96,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(97,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(97,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(97,2,'1NT');
INSERT INTO "bidding_pattern_call" VALUES(98,0,'bid');
INSERT INTO "bidding_pattern_call" VALUES(99,0,'@takeout:x');
INSERT INTO "bidding_pattern_call" VALUES(99,1,'XX');
INSERT INTO "bidding_pattern_call" VALUES(100,0,'@takeout:x');
INSERT INTO "bidding_pattern_call" VALUES(100,1,'XX');
INSERT INTO "bidding_pattern_call" VALUES(100,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(100,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(101,0,'@takeout:x');
INSERT INTO "bidding_pattern_call" VALUES(101,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(102,0,'@takeout:x');
INSERT INTO "bidding_pattern_call" VALUES(102,1,'bid');
INSERT INTO "bidding_pattern_call" VALUES(102,1,'XX');
INSERT INTO "bidding_pattern_call" VALUES(103,0,'@takeout');
INSERT INTO "bidding_pattern_call" VALUES(103,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(103,2,'1NT');
INSERT INTO "bidding_pattern_call" VALUES(103,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(104,0,'@strong-cue');
INSERT INTO "bidding_pattern_call" VALUES(104,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(104,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(105,0,'@takeout');
INSERT INTO "bidding_pattern_call" VALUES(105,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(105,2,'any-y');
INSERT INTO "bidding_pattern_call" VALUES(105,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(106,0,'@overcall:y');
INSERT INTO "bidding_pattern_call" VALUES(106,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(107,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(107,1,'@michaels');
INSERT INTO "bidding_pattern_call" VALUES(107,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(108,0,'@minor-ask');
INSERT INTO "bidding_pattern_call" VALUES(108,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(108,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(109,0,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(109,1,'@takeout');
INSERT INTO "bidding_pattern_call" VALUES(109,2,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(110,0,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(110,1,'@overcall');
INSERT INTO "bidding_pattern_call" VALUES(110,2,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(111,0,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(112,0,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(112,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(112,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(113,0,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(113,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(113,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(118,0,'@strong-club');
INSERT INTO "bidding_pattern_call" VALUES(118,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(118,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(119,0,'@strong-club');
INSERT INTO "bidding_pattern_call" VALUES(119,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(119,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(119,2,'@club-negative');
INSERT INTO "bidding_pattern_call" VALUES(119,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(119,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(120,0,'@club-rebid:M');
INSERT INTO "bidding_pattern_call" VALUES(120,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(121,0,'@club-rebid:m');
INSERT INTO "bidding_pattern_call" VALUES(121,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(122,0,'@strong-club');
INSERT INTO "bidding_pattern_call" VALUES(122,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(122,2,'@positive:x');
INSERT INTO "bidding_pattern_call" VALUES(122,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(122,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(123,0,'@club-fit:M');
INSERT INTO "bidding_pattern_call" VALUES(123,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(124,0,'@strong-club');
INSERT INTO "bidding_pattern_call" VALUES(124,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(124,2,'@positive');
INSERT INTO "bidding_pattern_call" VALUES(124,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(124,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(124,4,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(124,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(125,0,'@strong-club');
INSERT INTO "bidding_pattern_call" VALUES(125,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(125,2,'@positive');
INSERT INTO "bidding_pattern_call" VALUES(125,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(125,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(125,4,'1NT');
INSERT INTO "bidding_pattern_call" VALUES(125,4,'2NT');
INSERT INTO "bidding_pattern_call" VALUES(125,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(126,0,'@strong-club');
INSERT INTO "bidding_pattern_call" VALUES(126,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(126,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(126,2,'@positive-notrump');
INSERT INTO "bidding_pattern_call" VALUES(126,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(127,0,'@strong-club');
INSERT INTO "bidding_pattern_call" VALUES(127,1,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(128,0,'@strong-club');
INSERT INTO "bidding_pattern_call" VALUES(128,1,'bid');
INSERT INTO "bidding_pattern_call" VALUES(129,0,'@club-double');
INSERT INTO "bidding_pattern_call" VALUES(129,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(130,0,'@strong-club');
INSERT INTO "bidding_pattern_call" VALUES(130,1,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(130,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(130,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(130,3,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(131,0,'@strong-club');
INSERT INTO "bidding_pattern_call" VALUES(131,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(131,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(131,2,'@club-negative');
INSERT INTO "bidding_pattern_call" VALUES(131,3,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(132,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(132,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(133,0,'1D');
INSERT INTO "bidding_pattern_call" VALUES(133,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(134,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(134,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(134,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(134,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(134,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(135,0,'@club-opening');
INSERT INTO "bidding_pattern_call" VALUES(135,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(136,0,'@club-ask');
INSERT INTO "bidding_pattern_call" VALUES(136,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(136,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(137,0,'@club-ask');
INSERT INTO "bidding_pattern_call" VALUES(137,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(137,2,'any');
INSERT INTO "bidding_pattern_call" VALUES(137,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(138,0,'@club-opening');
INSERT INTO "bidding_pattern_call" VALUES(138,1,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(139,0,'@three-suiter');
INSERT INTO "bidding_pattern_call" VALUES(139,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(139,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(140,0,'@shape-ask');
INSERT INTO "bidding_pattern_call" VALUES(140,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(140,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(141,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(141,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(142,0,'1D');
INSERT INTO "bidding_pattern_call" VALUES(142,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(143,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(143,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(143,2,'@forcing-notrump');
INSERT INTO "bidding_pattern_call" VALUES(143,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(144,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(144,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(144,2,'@forcing-notrump');
INSERT INTO "bidding_pattern_call" VALUES(144,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(144,4,'2x');
INSERT INTO "bidding_pattern_call" VALUES(144,4,'2M');
INSERT INTO "bidding_pattern_call" VALUES(144,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(145,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(145,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(145,2,'@forcing-notrump');
INSERT INTO "bidding_pattern_call" VALUES(145,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(145,4,'2m');
INSERT INTO "bidding_pattern_call" VALUES(145,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(146,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(146,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(146,2,'@game-force:y');
INSERT INTO "bidding_pattern_call" VALUES(146,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(147,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(147,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(147,2,'@game-force');
INSERT INTO "bidding_pattern_call" VALUES(147,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(147,4,'any');
INSERT INTO "bidding_pattern_call" VALUES(147,5,'P');
CREATE TABLE bidding_row (
	id INTEGER NOT NULL, 
	situation INTEGER NOT NULL, 
	priority INTEGER NOT NULL, 
	call VARCHAR NOT NULL, 
	label VARCHAR NOT NULL, 
	force VARCHAR NOT NULL, 
	alert BOOLEAN NOT NULL, 
	optional BOOLEAN NOT NULL, 
	never BOOLEAN NOT NULL, 
	role VARCHAR NOT NULL, 
	role_suit VARCHAR NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(situation) REFERENCES bidding_situation (id)
);
INSERT INTO "bidding_row" VALUES(1,1,0,'2C','Strong and artificial: a very big hand, or game in hand.','forcing',1,0,0,'strong-two','');
INSERT INTO "bidding_row" VALUES(2,1,1,'2NT','','',0,0,0,'notrump','');
INSERT INTO "bidding_row" VALUES(3,1,2,'1NT','','',0,0,0,'notrump','');
INSERT INTO "bidding_row" VALUES(4,1,3,'1M','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(5,1,4,'1D','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(6,1,5,'1C','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(7,1,6,'4M','Pre-empt','',0,0,0,'preempt','M');
INSERT INTO "bidding_row" VALUES(8,1,7,'5m','Pre-empt','',0,0,0,'preempt','m');
INSERT INTO "bidding_row" VALUES(9,1,8,'4m','Pre-empt','',0,0,0,'preempt','m');
INSERT INTO "bidding_row" VALUES(10,1,9,'3x','Pre-empt','',0,0,0,'preempt','x');
INSERT INTO "bidding_row" VALUES(11,1,10,'2M','Weak two','',0,0,0,'weak-two','M');
INSERT INTO "bidding_row" VALUES(12,1,11,'2D','Weak two','',0,0,0,'weak-two','D');
INSERT INTO "bidding_row" VALUES(13,1,12,'P','No opening bid','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(14,2,0,'4C','Gerber, asks for aces','forcing',1,0,0,'gerber','');
INSERT INTO "bidding_row" VALUES(15,2,1,'3M','Slam try','game forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(16,2,2,'cheap-H','Transfer','forcing',1,0,0,'transfer','S');
INSERT INTO "bidding_row" VALUES(17,2,3,'cheap-D','Transfer','forcing',1,0,0,'transfer','H');
INSERT INTO "bidding_row" VALUES(18,2,4,'2C','Stayman, asks for a major','forcing',1,0,0,'stayman','');
INSERT INTO "bidding_row" VALUES(19,2,5,'3C','Stayman, asks for a major','game forcing',1,0,0,'stayman','');
INSERT INTO "bidding_row" VALUES(20,2,6,'7NT','To play','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(21,2,7,'6NT','To play','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(22,2,8,'4NT','Invites 6NT','invitational',0,0,0,'quantitative','');
INSERT INTO "bidding_row" VALUES(23,2,9,'3NT','To play','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(24,3,0,'3m','','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(25,3,1,'2NT','','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(26,3,2,'2S','Weak, with a long minor','forcing',1,0,0,'minor-relay','');
INSERT INTO "bidding_row" VALUES(27,3,3,'P','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(28,4,0,'P','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(29,5,0,'3NT','Accepts','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(30,5,1,'P','Minimum.','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(31,6,0,'3C','Relay: pass or correct to diamonds','',1,0,0,'minor-relayed','');
INSERT INTO "bidding_row" VALUES(32,7,0,'3D','To play','sign-off',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(33,7,1,'P','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(34,8,0,'cheap-H','','',0,0,0,'stayman-major','H');
INSERT INTO "bidding_row" VALUES(35,8,1,'cheap-S','','',0,0,0,'stayman-major','S');
INSERT INTO "bidding_row" VALUES(36,8,2,'cheap-D','No four-card major','forcing',1,0,0,'stayman-none','');
INSERT INTO "bidding_row" VALUES(37,9,0,'3M','','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(38,9,1,'4M','To play','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(39,9,2,'2NT','','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(40,9,3,'3m','','game forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(41,9,4,'3NT','To play, with the other major','',0,0,0,'choice','oM');
INSERT INTO "bidding_row" VALUES(42,9,5,'4NT','Invites 6NT','invitational',0,0,0,'quantitative','');
INSERT INTO "bidding_row" VALUES(43,10,0,'3M','','game forcing',0,0,0,'five-cards','M');
INSERT INTO "bidding_row" VALUES(44,10,1,'2M','','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(45,10,2,'2NT','','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(46,10,3,'3m','','game forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(47,10,4,'3NT','To play','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(48,10,5,'4NT','Invites 6NT','invitational',0,0,0,'quantitative','');
INSERT INTO "bidding_row" VALUES(49,11,0,'4M','To play','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(50,11,1,'3NT','To play','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(51,12,0,'3M','Super-accept','',0,0,0,'accepted','M');
INSERT INTO "bidding_row" VALUES(52,12,1,'cheap-M','Completes the transfer','',0,0,0,'accepted','M');
INSERT INTO "bidding_row" VALUES(53,13,0,'3M','Support','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(54,13,1,'3M','Support','',0,1,0,'','');
INSERT INTO "bidding_row" VALUES(55,13,2,'4M','To play','',0,1,0,'','');
INSERT INTO "bidding_row" VALUES(56,14,0,'3oM','Both majors','game forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(57,14,1,'2oM','Both majors','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(58,14,2,'3H','Both majors','game forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(59,14,3,'4M','To play','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(60,14,4,'3M','','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(61,14,5,'3m','','game forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(62,14,6,'4NT','Invites slam','invitational',0,0,0,'quantitative','');
INSERT INTO "bidding_row" VALUES(63,14,7,'3NT','Choice of games','',0,0,0,'choice','M');
INSERT INTO "bidding_row" VALUES(64,14,8,'2NT','','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(65,14,9,'P','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(66,15,0,'4M','Accepts','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(67,15,1,'3M','Minimum','sign-off',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(68,15,2,'3NT','Accepts','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(69,15,3,'P','Minimum.','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(70,16,0,'4M','To play','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(71,16,1,'P','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(72,17,0,'3x','Cue bid, asks for a major','game forcing',1,0,0,'','');
INSERT INTO "bidding_row" VALUES(73,17,1,'3M','','game forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(74,17,2,'2y','To play','sign-off',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(75,17,3,'X','Penalty','',0,1,0,'','');
INSERT INTO "bidding_row" VALUES(76,18,0,'3M','','game forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(77,19,0,'4C','Gerber, asks for aces','forcing',1,0,0,'gerber','');
INSERT INTO "bidding_row" VALUES(78,19,1,'4NT','Invites 6NT','invitational',0,0,0,'quantitative','');
INSERT INTO "bidding_row" VALUES(79,20,0,'4D','','',1,0,0,'gerber-reply','');
INSERT INTO "bidding_row" VALUES(80,20,1,'4H','','',1,0,0,'gerber-reply','');
INSERT INTO "bidding_row" VALUES(81,20,2,'4S','','',1,0,0,'gerber-reply','');
INSERT INTO "bidding_row" VALUES(82,20,3,'4NT','','',1,0,0,'gerber-reply','');
INSERT INTO "bidding_row" VALUES(83,21,0,'7NT','To play','sign-off',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(84,21,1,'5C','All the aces, asks for kings','forcing',1,0,0,'gerber-kings','');
INSERT INTO "bidding_row" VALUES(85,21,2,'6NT','To play','sign-off',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(86,21,3,'P','Two aces are missing','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(87,21,4,'cheap-NT','Two aces are missing','sign-off',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(88,22,0,'5D','','forcing',1,0,0,'kings-reply','');
INSERT INTO "bidding_row" VALUES(89,22,1,'5H','','forcing',1,0,0,'kings-reply','');
INSERT INTO "bidding_row" VALUES(90,22,2,'5S','','forcing',1,0,0,'kings-reply','');
INSERT INTO "bidding_row" VALUES(91,22,3,'5NT','','forcing',1,0,0,'kings-reply','');
INSERT INTO "bidding_row" VALUES(92,23,0,'7NT','To play','sign-off',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(93,23,1,'6NT','To play','sign-off',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(94,24,0,'6M','Accepts','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(95,24,1,'6NT','Accepts','',0,1,0,'','');
INSERT INTO "bidding_row" VALUES(96,25,0,'6M','Accepts','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(97,25,1,'P','Minimum.','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(98,26,0,'5C','','',1,0,0,'aces','x');
INSERT INTO "bidding_row" VALUES(99,26,1,'5D','','',1,0,0,'aces','x');
INSERT INTO "bidding_row" VALUES(100,26,2,'5H','','',1,0,0,'aces','x');
INSERT INTO "bidding_row" VALUES(101,26,3,'5S','','',1,0,0,'aces','x');
INSERT INTO "bidding_row" VALUES(102,27,0,'X','No ace','',1,0,0,'aces','x');
INSERT INTO "bidding_row" VALUES(103,27,1,'P','One ace','',1,0,0,'aces','x');
INSERT INTO "bidding_row" VALUES(104,27,2,'step-1','Two or more aces','',1,0,0,'aces','x');
INSERT INTO "bidding_row" VALUES(105,28,0,'P','Two aces are missing','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(106,28,1,'5x','Two aces are missing','sign-off',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(107,28,2,'5y','Two aces are missing: asks for 5NT','forcing',1,0,0,'notrump-stop','');
INSERT INTO "bidding_row" VALUES(108,28,3,'7x','To play','sign-off',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(109,28,4,'5NT','All the aces, asks for kings','forcing',1,0,0,'king-ask','x');
INSERT INTO "bidding_row" VALUES(110,28,5,'6NT','To play','sign-off',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(111,28,6,'6x','To play','sign-off',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(112,28,7,'6NT','To play','sign-off',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(113,29,0,'5NT','As asked.','sign-off',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(114,30,0,'7x','','sign-off',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(115,30,1,'6x','','sign-off',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(116,31,0,'6C','','',1,0,0,'kings','x');
INSERT INTO "bidding_row" VALUES(117,31,1,'6D','','',1,0,0,'kings','x');
INSERT INTO "bidding_row" VALUES(118,31,2,'6H','','',1,0,0,'kings','x');
INSERT INTO "bidding_row" VALUES(119,31,3,'6S','','',1,0,0,'kings','x');
INSERT INTO "bidding_row" VALUES(120,32,0,'7x','To play','sign-off',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(121,32,1,'P','To play','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(122,32,2,'6x','To play','sign-off',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(123,32,3,'6NT','To play','sign-off',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(124,33,0,'2M','Positive','game forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(125,33,1,'3m','Positive','game forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(126,33,2,'2NT','Positive','game forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(127,33,3,'2D','Waiting','forcing',1,0,0,'waiting','');
INSERT INTO "bidding_row" VALUES(128,34,0,'2NT','','',0,0,0,'notrump','');
INSERT INTO "bidding_row" VALUES(129,34,1,'3NT','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(130,34,2,'cheap-x','','game forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(131,34,3,'2NT','','',0,0,0,'notrump','');
INSERT INTO "bidding_row" VALUES(132,34,4,'3NT','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(133,35,0,'4x','Support, a weak hand','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(134,35,1,'cheap-x','Support','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(135,35,2,'cheap-M','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(136,35,3,'cheap-x','Support','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(137,35,4,'3m','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(138,35,5,'cheap-NT','Nothing to show','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(139,36,0,'3x','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(140,37,0,'cheap-x','Support','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(141,37,1,'cheap-y','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(142,37,2,'cheap-NT','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(143,38,0,'2NT','','',0,0,0,'notrump','');
INSERT INTO "bidding_row" VALUES(144,38,1,'3NT','To play','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(145,38,2,'cheap-y','','forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(146,38,3,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,0,0,'takeout','x');
INSERT INTO "bidding_row" VALUES(147,39,0,'2NT','','',0,0,0,'notrump','');
INSERT INTO "bidding_row" VALUES(148,39,1,'3NT','To play','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(149,39,2,'cheap-y','','forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(150,39,3,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,0,0,'takeout','x');
INSERT INTO "bidding_row" VALUES(151,40,0,'cheap-y','Opener''s pass was forcing','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(152,40,1,'X','Opener''s pass was forcing, and there is no long suit to bid.','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(153,41,0,'cheap-x','Positive','game forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(154,41,1,'X','Values, no good suit','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(155,42,0,'4x','To play','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(156,42,1,'cheap-y','','forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(157,42,2,'2NT','Asks for a feature','forcing',1,0,0,'feature-ask','x');
INSERT INTO "bidding_row" VALUES(158,42,3,'3x','Pre-emptive','sign-off',0,1,0,'','');
INSERT INTO "bidding_row" VALUES(159,43,0,'3x','Minimum','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(160,43,1,'3y','Feature: an ace or a king','forcing',1,0,0,'','');
INSERT INTO "bidding_row" VALUES(161,43,2,'3NT','Maximum, no feature','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(162,44,0,'P','Partner has placed the contract.','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(163,45,0,'3M','','forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(164,46,0,'3M','Limit raise','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(165,46,1,'2m','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(166,46,2,'2H','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(167,46,3,'2NT','','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(168,47,0,'double-jump-x','Splinter','game forcing',1,0,0,'splinter','M');
INSERT INTO "bidding_row" VALUES(169,47,1,'2NT','Jacoby 2NT','game forcing',1,0,0,'jacoby','M');
INSERT INTO "bidding_row" VALUES(170,47,2,'4M','Pre-emptive','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(171,47,3,'3M','Limit raise','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(172,47,4,'2M','Raise','',0,0,0,'raise','M');
INSERT INTO "bidding_row" VALUES(173,47,5,'jump-x','Jump shift','game forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(174,47,6,'2x','','forcing',0,0,0,'two-over-one','x');
INSERT INTO "bidding_row" VALUES(175,47,7,'1S','','forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(176,47,8,'2x','','forcing',0,0,0,'two-over-one','x');
INSERT INTO "bidding_row" VALUES(177,47,9,'2m','','forcing',0,0,0,'two-over-one','m');
INSERT INTO "bidding_row" VALUES(178,47,10,'2C','','forcing',0,0,0,'two-over-one','C');
INSERT INTO "bidding_row" VALUES(179,47,11,'1NT','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(180,47,12,'P','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(181,48,0,'jump-M','Jump shift','game forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(182,48,1,'2C','','forcing',0,0,0,'two-over-one','C');
INSERT INTO "bidding_row" VALUES(183,48,2,'1D','','forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(184,48,3,'1S','','forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(185,48,4,'1H','','forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(186,48,5,'2NT','','game forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(187,48,6,'3NT','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(188,48,7,'3m','Limit raise','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(189,48,8,'2C','','forcing',0,0,0,'two-over-one','C');
INSERT INTO "bidding_row" VALUES(190,48,9,'1D','','forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(191,48,10,'2m','Raise','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(192,48,11,'1NT','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(193,48,12,'1D','','forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(194,48,13,'2C','','forcing',0,0,0,'two-over-one','C');
INSERT INTO "bidding_row" VALUES(195,48,14,'P','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(196,49,0,'4x','A second suit','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(197,49,1,'3x','A singleton or void','forcing',1,0,0,'','');
INSERT INTO "bidding_row" VALUES(198,49,2,'3M','Strong, no singleton','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(199,49,3,'3NT','Medium, no singleton','forcing',1,0,0,'','');
INSERT INTO "bidding_row" VALUES(200,49,4,'4M','Minimum, no singleton','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(201,50,0,'4M','To play','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(202,50,1,'3M','Game try','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(203,50,2,'P','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(204,51,0,'double-jump-y','Splinter','game forcing',1,0,0,'splinter','M');
INSERT INTO "bidding_row" VALUES(205,51,1,'4M','Raise','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(206,51,2,'3M','Raise','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(207,51,3,'2M','Raise','',0,0,0,'raise','M');
INSERT INTO "bidding_row" VALUES(208,52,0,'2NT','','',0,0,0,'rebid-2nt','');
INSERT INTO "bidding_row" VALUES(209,52,1,'jump-z','Jump shift','game forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(210,52,2,'1z','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(211,52,3,'1NT','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(212,52,4,'2z','Reverse','forcing',0,0,0,'reverse','');
INSERT INTO "bidding_row" VALUES(213,52,5,'3y','Raise','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(214,52,6,'2y','Raise','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(215,52,7,'3NT','To play, with a long suit','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(216,52,8,'4x','To play','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(217,52,9,'3x','','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(218,52,10,'2z','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(219,52,11,'2x','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(220,52,12,'2z','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(221,52,13,'2y','Raise','',0,0,0,'raise','y');
INSERT INTO "bidding_row" VALUES(222,52,14,'2x','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(223,52,15,'1NT','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(224,53,0,'jump-y','Jump shift','game forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(225,53,1,'4x','To play','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(226,53,2,'3NT','To play','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(227,53,3,'2y','Reverse','forcing',0,0,0,'reverse','');
INSERT INTO "bidding_row" VALUES(228,53,4,'3x','','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(229,53,5,'2NT','','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(230,53,6,'2y','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(231,53,7,'2x','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(232,53,8,'2y','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(233,53,9,'P','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(234,54,0,'4y','Raise','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(235,54,1,'3y','Raise','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(236,54,2,'2z','','forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(237,54,3,'2z','Reverse','game forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(238,54,4,'3x','','game forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(239,54,5,'3z','','game forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(240,54,6,'3NT','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(241,54,7,'2x','','forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(242,54,8,'2NT','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(243,54,9,'3y','Raise','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(244,54,10,'2NT','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(245,54,11,'cheap-x','','forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(246,55,0,'3y','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(247,56,0,'4M','To play','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(248,56,1,'3M','','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(249,56,2,'3NT','Choice of games','',0,0,0,'choice','M');
INSERT INTO "bidding_row" VALUES(250,56,3,'2NT','','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(251,57,0,'4y','To play','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(252,57,1,'3y','','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(253,57,2,'jump-z','','game forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(254,57,3,'2z','Reverse','forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(255,57,4,'3NT','To play','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(256,57,5,'4NT','Invites 6NT','invitational',0,0,0,'quantitative','');
INSERT INTO "bidding_row" VALUES(257,57,6,'2NT','','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(258,57,7,'2y','To play','sign-off',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(259,57,8,'2z','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(260,58,0,'4y','To play','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(261,58,1,'3y','','game forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(262,58,2,'3M','','game forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(263,58,3,'4NT','Invites 6NT','invitational',0,0,0,'quantitative','');
INSERT INTO "bidding_row" VALUES(264,58,4,'3NT','To play','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(265,59,0,'4M','Raise','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(266,59,1,'3M','Raise','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(267,59,2,'2M','Raise','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(268,60,0,'4M','Raise','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(269,60,1,'3M','Raise','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(270,61,0,'4M','Support','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(271,62,0,'cheap-C','Fourth suit forcing','game forcing',1,0,0,'fourth-suit','C');
INSERT INTO "bidding_row" VALUES(272,62,1,'cheap-D','Fourth suit forcing','game forcing',1,0,0,'fourth-suit','D');
INSERT INTO "bidding_row" VALUES(273,62,2,'cheap-H','Fourth suit forcing','game forcing',1,0,0,'fourth-suit','H');
INSERT INTO "bidding_row" VALUES(274,62,3,'2S','Fourth suit forcing','game forcing',1,0,0,'fourth-suit','S');
INSERT INTO "bidding_row" VALUES(275,63,0,'3y','','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(276,63,1,'3x','','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(277,63,2,'2NT','','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(278,63,3,'3z','Raise','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(279,63,4,'2y','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(280,63,5,'1NT','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(281,64,0,'cheap-y','Support','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(282,64,1,'cheap-z','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(283,64,2,'cheap-x','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(284,64,3,'cheap-NT','The fourth suit is stopped','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(285,64,4,'cheap-y','Support','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(286,64,5,'cheap-x','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(287,65,0,'cheap-z','To play','sign-off',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(288,66,0,'cheap-y','','forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(289,66,1,'2NT','Weak','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(290,66,2,'3NT','To play','',0,1,0,'','');
INSERT INTO "bidding_row" VALUES(291,67,0,'cheap-z','','forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(292,67,1,'2NT','','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(293,67,2,'3x','Raise','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(294,68,0,'2NT','Jordan: a limit raise or better','forcing',1,0,0,'','');
INSERT INTO "bidding_row" VALUES(295,68,1,'XX','Strength','',0,0,0,'redouble','');
INSERT INTO "bidding_row" VALUES(296,68,2,'4x','Pre-emptive','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(297,68,3,'3x','Pre-emptive','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(298,68,4,'2x','Raise','',0,0,0,'raise','x');
INSERT INTO "bidding_row" VALUES(299,68,5,'1y','','forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(300,68,6,'1M','','forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(301,68,7,'2x','Raise','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(302,68,8,'2y','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(303,68,9,'1NT','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(304,69,0,'X','Penalty','',0,1,0,'','');
INSERT INTO "bidding_row" VALUES(305,70,0,'X','Penalty','',0,1,0,'','');
INSERT INTO "bidding_row" VALUES(306,71,0,'4M','To play','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(307,71,1,'jump-x','Splinter','game forcing',1,0,0,'splinter','M');
INSERT INTO "bidding_row" VALUES(308,71,2,'4m','Splinter','game forcing',1,0,0,'splinter','M');
INSERT INTO "bidding_row" VALUES(309,71,3,'4x','Cue raise: a good raise to game','forcing',1,0,0,'cue-raise','M');
INSERT INTO "bidding_row" VALUES(310,71,4,'cheap-x','Cue raise: a limit raise or better','forcing',1,0,0,'cue-raise','M');
INSERT INTO "bidding_row" VALUES(311,71,5,'4M','To play','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(312,71,6,'jump-M','Pre-emptive','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(313,71,7,'2M','Raise','',0,0,0,'raise','M');
INSERT INTO "bidding_row" VALUES(314,71,8,'cheap-M','Raise','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(315,72,0,'5x','Cue raise, with hopes of slam','forcing',1,1,0,'slam-cue','M');
INSERT INTO "bidding_row" VALUES(316,73,0,'5M','Minimum','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(317,73,1,'6M','To play','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(318,74,0,'X','Negative','forcing',0,0,0,'negative','');
INSERT INTO "bidding_row" VALUES(319,74,1,'1S','','forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(320,74,2,'1H','','forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(321,75,0,'X','Negative','forcing',0,0,0,'negative','');
INSERT INTO "bidding_row" VALUES(322,75,1,'1S','','forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(323,76,0,'2M','','forcing',0,0,0,'two-over-one','M');
INSERT INTO "bidding_row" VALUES(324,76,1,'3M','','game forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(325,76,2,'1M','','forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(326,76,3,'X','Negative','forcing',0,0,0,'negative','');
INSERT INTO "bidding_row" VALUES(327,76,4,'X','Negative','forcing',0,0,0,'negative','');
INSERT INTO "bidding_row" VALUES(328,76,5,'X','Negative','forcing',0,0,0,'negative','');
INSERT INTO "bidding_row" VALUES(329,76,6,'2m','','forcing',0,0,0,'two-over-one','m');
INSERT INTO "bidding_row" VALUES(330,76,7,'X','Negative','forcing',0,0,0,'negative','');
INSERT INTO "bidding_row" VALUES(331,76,8,'3NT','To play','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(332,76,9,'3m','','game forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(333,76,10,'cheap-y','Cue raise: a limit raise or better','forcing',1,0,0,'cue-raise','x');
INSERT INTO "bidding_row" VALUES(334,76,11,'2NT','','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(335,76,12,'1NT','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(336,76,13,'2x','Raise','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(337,76,14,'X','Negative','forcing',0,0,0,'negative','');
INSERT INTO "bidding_row" VALUES(338,77,0,'X','Strength, and defence','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(339,78,0,'X','Penalty','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(340,78,1,'2x','Raise','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(341,78,2,'2y','To play','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(342,79,0,'4M','To play','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(343,79,1,'cheap-M','Minimum','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(344,80,0,'4M','','',0,1,0,'','');
INSERT INTO "bidding_row" VALUES(345,80,1,'jump-M','','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(346,80,2,'cheap-M','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(347,80,3,'P','For penalties','',0,1,0,'','');
INSERT INTO "bidding_row" VALUES(348,80,4,'cheap-y','Cue bid, a strong hand','game forcing',1,0,0,'','');
INSERT INTO "bidding_row" VALUES(349,80,5,'3NT','To play','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(350,80,6,'jump-NT','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(351,80,7,'jump-x','','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(352,80,8,'cheap-x','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(353,80,9,'cheap-NT','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(354,80,10,'cheap-z','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(355,80,11,'cheap-x','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(356,81,0,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,0,0,'takeout','y');
INSERT INTO "bidding_row" VALUES(357,81,1,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,1,0,'takeout','y');
INSERT INTO "bidding_row" VALUES(358,81,2,'1NT','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(359,82,0,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,1,0,'takeout','y');
INSERT INTO "bidding_row" VALUES(360,82,1,'1NT','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(361,83,0,'2m','Michaels: both majors','forcing',1,0,0,'michaels','');
INSERT INTO "bidding_row" VALUES(362,83,1,'2NT','Unusual: the two lowest unbid suits','forcing',1,0,0,'unusual','');
INSERT INTO "bidding_row" VALUES(363,84,0,'2M','Michaels: the other major and a minor','forcing',1,0,0,'michaels','');
INSERT INTO "bidding_row" VALUES(364,84,1,'2NT','Unusual: both minors','forcing',1,0,0,'unusual','');
INSERT INTO "bidding_row" VALUES(365,84,2,'2NT','Unusual: both minors','forcing',1,1,0,'unusual','');
INSERT INTO "bidding_row" VALUES(366,85,0,'4m','Michaels: both majors','forcing',1,0,0,'michaels','');
INSERT INTO "bidding_row" VALUES(367,86,0,'2NT','Unusual: the unbid suits','forcing',1,1,0,'unusual','');
INSERT INTO "bidding_row" VALUES(368,87,0,'2NT','Unusual: both minors','forcing',1,1,0,'unusual','');
INSERT INTO "bidding_row" VALUES(369,87,1,'4NT','Unusual: both minors','forcing',1,1,0,'unusual','');
INSERT INTO "bidding_row" VALUES(370,88,0,'2NT','Unusual: both minors','forcing',1,1,0,'unusual','');
INSERT INTO "bidding_row" VALUES(371,88,1,'4NT','Unusual: both minors','forcing',1,1,0,'unusual','');
INSERT INTO "bidding_row" VALUES(372,89,0,'1NT','','',0,0,0,'notrump','');
INSERT INTO "bidding_row" VALUES(373,89,1,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,0,0,'takeout','x');
INSERT INTO "bidding_row" VALUES(374,89,2,'4M','Pre-empt','',0,0,0,'preempt','M');
INSERT INTO "bidding_row" VALUES(375,89,3,'4M','Pre-empt','',0,1,0,'preempt','M');
INSERT INTO "bidding_row" VALUES(376,89,4,'3y','Weak jump overcall','',0,0,0,'preempt','y');
INSERT INTO "bidding_row" VALUES(377,89,5,'jump-y','Weak jump overcall','',0,0,0,'weak-two','y');
INSERT INTO "bidding_row" VALUES(378,89,6,'1y','Overcall','',0,0,0,'overcall','y');
INSERT INTO "bidding_row" VALUES(379,89,7,'2y','Overcall','',0,0,0,'overcall','y');
INSERT INTO "bidding_row" VALUES(380,89,8,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,0,0,'takeout','x');
INSERT INTO "bidding_row" VALUES(381,89,9,'P','Their suit is our best','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(382,89,10,'1y','Overcall','',0,1,0,'overcall','y');
INSERT INTO "bidding_row" VALUES(383,89,11,'2y','Overcall','',0,1,0,'overcall','y');
INSERT INTO "bidding_row" VALUES(384,89,12,'jump-y','Weak jump overcall','',0,1,0,'weak-two','y');
INSERT INTO "bidding_row" VALUES(385,89,13,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,1,0,'takeout','x');
INSERT INTO "bidding_row" VALUES(386,90,0,'1NT','Balancing','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(387,90,1,'2NT','','',0,0,0,'notrump','');
INSERT INTO "bidding_row" VALUES(388,90,2,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,0,0,'takeout','x');
INSERT INTO "bidding_row" VALUES(389,90,3,'jump-y','','',0,0,0,'overcall','y');
INSERT INTO "bidding_row" VALUES(390,90,4,'1y','Balancing','',0,0,0,'overcall','y');
INSERT INTO "bidding_row" VALUES(391,90,5,'2y','Balancing','',0,0,0,'overcall','y');
INSERT INTO "bidding_row" VALUES(392,90,6,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,0,0,'takeout','x');
INSERT INTO "bidding_row" VALUES(393,90,7,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,1,0,'takeout','x');
INSERT INTO "bidding_row" VALUES(394,90,8,'1y','Balancing','',0,1,0,'overcall','y');
INSERT INTO "bidding_row" VALUES(395,91,0,'X','Penalty','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(396,91,1,'2x','Overcall','',0,0,0,'overcall','x');
INSERT INTO "bidding_row" VALUES(397,91,2,'2x','Overcall','',0,1,0,'overcall','x');
INSERT INTO "bidding_row" VALUES(398,91,3,'2NT','Unusual: both minors','forcing',1,1,0,'unusual','');
INSERT INTO "bidding_row" VALUES(399,91,4,'3x','Pre-empt','',0,1,0,'preempt','x');
INSERT INTO "bidding_row" VALUES(400,92,0,'X','Penalty','',0,1,0,'','');
INSERT INTO "bidding_row" VALUES(401,92,1,'2x','Balancing','',0,1,0,'overcall','x');
INSERT INTO "bidding_row" VALUES(402,93,0,'2NT','','',0,0,0,'notrump','');
INSERT INTO "bidding_row" VALUES(403,94,0,'2NT','','',0,0,0,'notrump','');
INSERT INTO "bidding_row" VALUES(404,95,0,'3NT','To play','',0,1,0,'','');
INSERT INTO "bidding_row" VALUES(405,95,1,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,0,0,'takeout','x');
INSERT INTO "bidding_row" VALUES(406,95,2,'1NT','','',0,0,0,'notrump','');
INSERT INTO "bidding_row" VALUES(407,95,3,'1y','Overcall','',0,0,0,'overcall','y');
INSERT INTO "bidding_row" VALUES(408,95,4,'2y','Overcall','',0,0,0,'overcall','y');
INSERT INTO "bidding_row" VALUES(409,95,5,'3y','Overcall','',0,0,0,'overcall','y');
INSERT INTO "bidding_row" VALUES(410,95,6,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,0,0,'takeout','x');
INSERT INTO "bidding_row" VALUES(411,95,7,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,1,0,'takeout','x');
INSERT INTO "bidding_row" VALUES(412,95,8,'1y','Overcall','',0,1,0,'overcall','y');
INSERT INTO "bidding_row" VALUES(413,95,9,'2y','Overcall','',0,1,0,'overcall','y');
INSERT INTO "bidding_row" VALUES(414,95,10,'3y','Overcall','',0,1,0,'overcall','y');
INSERT INTO "bidding_row" VALUES(415,95,11,'jump-y','Pre-empt','',0,1,0,'preempt','y');
INSERT INTO "bidding_row" VALUES(416,96,0,'3NT','To play','',0,1,0,'','');
INSERT INTO "bidding_row" VALUES(417,96,1,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,0,0,'takeout','x');
INSERT INTO "bidding_row" VALUES(418,96,2,'cheap-y','Balancing','',0,0,0,'overcall','y');
INSERT INTO "bidding_row" VALUES(419,96,3,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,1,0,'takeout','x');
INSERT INTO "bidding_row" VALUES(420,96,4,'cheap-y','Balancing','',0,1,0,'overcall','y');
INSERT INTO "bidding_row" VALUES(421,96,5,'cheap-y','Balancing','',0,1,0,'overcall','y');
INSERT INTO "bidding_row" VALUES(422,97,0,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,1,0,'takeout','x');
INSERT INTO "bidding_row" VALUES(423,97,1,'2y','Overcall','',0,1,0,'overcall','y');
INSERT INTO "bidding_row" VALUES(424,98,0,'1x','Overcall','',0,0,0,'overcall','x');
INSERT INTO "bidding_row" VALUES(425,98,1,'2x','Overcall','',0,1,0,'overcall','x');
INSERT INTO "bidding_row" VALUES(426,98,2,'jump-x','Pre-empt','',0,1,0,'preempt','x');
INSERT INTO "bidding_row" VALUES(427,98,3,'X','Shows the suit doubled','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(428,99,0,'cheap-y','Running from the redouble','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(429,100,0,'cheap-y','Running from the redouble','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(430,101,0,'P','For penalties','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(431,101,1,'P','For penalties','',0,1,0,'','');
INSERT INTO "bidding_row" VALUES(432,101,2,'4M','To play','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(433,101,3,'3NT','To play','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(434,101,4,'cheap-x','Cue bid, a strong hand','game forcing',1,0,0,'strong-cue','');
INSERT INTO "bidding_row" VALUES(435,101,5,'jump-M','','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(436,101,6,'jump-NT','','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(437,101,7,'cheap-M','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(438,101,8,'1NT','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(439,101,9,'jump-m','','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(440,101,10,'cheap-y','Preference','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(441,101,11,'2NT','','',0,1,0,'','');
INSERT INTO "bidding_row" VALUES(442,101,12,'cheap-m','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(443,101,13,'cheap-y','Preference','',0,1,0,'','');
INSERT INTO "bidding_row" VALUES(444,101,14,'cheap-y','','',0,1,0,'','');
INSERT INTO "bidding_row" VALUES(445,102,0,'4M','To play','',0,1,0,'','');
INSERT INTO "bidding_row" VALUES(446,102,1,'cheap-M','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(447,102,2,'cheap-M','','',0,1,0,'','');
INSERT INTO "bidding_row" VALUES(448,102,3,'cheap-M','','',0,1,0,'','');
INSERT INTO "bidding_row" VALUES(449,102,4,'cheap-m','','',0,1,0,'','');
INSERT INTO "bidding_row" VALUES(450,103,0,'P','Minimum.','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(451,104,0,'cheap-M','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(452,105,0,'cheap-z','Too strong to overcall','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(453,105,1,'cheap-NT','Too strong to overcall','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(454,105,2,'cheap-y','Raise','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(455,106,0,'4y','To play','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(456,106,1,'4x','Splinter','game forcing',1,0,0,'splinter','y');
INSERT INTO "bidding_row" VALUES(457,106,2,'cheap-x','Cue raise: a limit raise or better','forcing',1,0,0,'cue-raise','y');
INSERT INTO "bidding_row" VALUES(458,106,3,'jump-y','Pre-emptive','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(459,106,4,'2y','Raise','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(460,106,5,'cheap-y','Raise','',0,1,0,'','');
INSERT INTO "bidding_row" VALUES(461,106,6,'cheap-z','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(462,106,7,'cheap-z','','',0,1,0,'','');
INSERT INTO "bidding_row" VALUES(463,106,8,'1NT','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(464,106,9,'cheap-x','Cue bid, a strong hand','forcing',1,1,0,'','');
INSERT INTO "bidding_row" VALUES(465,107,0,'2NT','Asks for the minor','forcing',1,0,0,'minor-ask','');
INSERT INTO "bidding_row" VALUES(466,108,0,'3m','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(467,109,0,'X','Responsive','forcing',0,1,0,'takeout','x');
INSERT INTO "bidding_row" VALUES(468,110,0,'X','Responsive','forcing',0,1,0,'takeout','x');
INSERT INTO "bidding_row" VALUES(469,111,0,'X','Takeout, extra values','forcing',0,1,0,'takeout','x');
INSERT INTO "bidding_row" VALUES(470,112,0,'X','Takeout, extra values','forcing',0,1,0,'takeout','x');
INSERT INTO "bidding_row" VALUES(471,113,0,'X','Takeout, extra values','forcing',0,1,0,'takeout','x');
INSERT INTO "bidding_row" VALUES(472,114,0,'cheap-x','Control, with hopes of slam','forcing',1,1,0,'','');
INSERT INTO "bidding_row" VALUES(473,115,0,'4NT','Blackwood, asks for aces','forcing',1,1,0,'blackwood','x');
INSERT INTO "bidding_row" VALUES(474,115,1,'5NT','Grand slam force, asks for top honours','forcing',1,1,0,'grand-slam-force','x');
INSERT INTO "bidding_row" VALUES(475,116,0,'5M','Invites slam','invitational',0,1,0,'slam-invitation','M');
INSERT INTO "bidding_row" VALUES(476,117,0,'2NT','','',0,0,0,'notrump','');
INSERT INTO "bidding_row" VALUES(477,117,1,'1C','Strong, artificial','forcing',1,0,0,'strong-club','');
INSERT INTO "bidding_row" VALUES(478,117,2,'1M','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(479,117,3,'1NT','','',0,0,0,'notrump','');
INSERT INTO "bidding_row" VALUES(480,117,4,'2D','Three suits, short in diamonds','',1,0,0,'three-suiter','');
INSERT INTO "bidding_row" VALUES(481,117,5,'2C','','',0,0,0,'club-opening','');
INSERT INTO "bidding_row" VALUES(482,117,6,'1D','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(483,117,7,'4M','Pre-empt','',0,0,0,'preempt','M');
INSERT INTO "bidding_row" VALUES(484,117,8,'5m','Pre-empt','',0,0,0,'preempt','m');
INSERT INTO "bidding_row" VALUES(485,117,9,'4m','Pre-empt','',0,0,0,'preempt','m');
INSERT INTO "bidding_row" VALUES(486,117,10,'3x','Pre-empt','',0,0,0,'preempt','x');
INSERT INTO "bidding_row" VALUES(487,117,11,'2M','Weak two','',0,0,0,'weak-two','M');
INSERT INTO "bidding_row" VALUES(488,117,12,'P','No opening bid','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(489,118,0,'1D','Negative','forcing',1,0,0,'club-negative','');
INSERT INTO "bidding_row" VALUES(490,118,1,'1M','Positive','game forcing',0,0,0,'positive','M');
INSERT INTO "bidding_row" VALUES(491,118,2,'2m','Positive','game forcing',0,0,0,'positive','m');
INSERT INTO "bidding_row" VALUES(492,118,3,'2NT','Positive','game forcing',0,0,0,'positive-notrump','');
INSERT INTO "bidding_row" VALUES(493,118,4,'1NT','Positive','game forcing',0,0,0,'positive-notrump','');
INSERT INTO "bidding_row" VALUES(494,118,5,'2M','Positive, 4-4-4-1','game forcing',0,0,0,'positive','M');
INSERT INTO "bidding_row" VALUES(495,119,0,'2NT','','',0,0,0,'notrump','');
INSERT INTO "bidding_row" VALUES(496,119,1,'3NT','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(497,119,2,'1NT','','',0,0,0,'notrump','');
INSERT INTO "bidding_row" VALUES(498,119,3,'jump-x','','game forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(499,119,4,'1M','','',0,0,0,'club-rebid','M');
INSERT INTO "bidding_row" VALUES(500,119,5,'2m','','',0,0,0,'club-rebid','m');
INSERT INTO "bidding_row" VALUES(501,119,6,'1M','','',0,0,0,'club-rebid','M');
INSERT INTO "bidding_row" VALUES(502,119,7,'2NT','','',0,0,0,'notrump','');
INSERT INTO "bidding_row" VALUES(503,120,0,'4M','Raise','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(504,120,1,'3M','Raise','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(505,120,2,'2M','Raise','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(506,120,3,'1S','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(507,120,4,'2x','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(508,120,5,'1NT','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(509,121,0,'2M','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(510,121,1,'3m','Raise','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(511,121,2,'2NT','','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(512,122,0,'cheap-x','Support','',0,0,0,'club-fit','x');
INSERT INTO "bidding_row" VALUES(513,122,1,'cheap-y','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(514,122,2,'cheap-x','Support','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(515,122,3,'cheap-NT','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(516,122,4,'cheap-y','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(517,123,0,'4M','Minimum','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(518,123,1,'cheap-x','Control, extra values','forcing',1,0,0,'','');
INSERT INTO "bidding_row" VALUES(519,124,0,'cheap-x','Support','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(520,124,1,'4x','Support, minimum','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(521,124,2,'cheap-M','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(522,124,3,'cheap-y','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(523,125,0,'cheap-M','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(524,125,1,'cheap-x','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(525,125,2,'cheap-m','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(526,126,0,'4C','Gerber, asks for aces','forcing',1,0,0,'gerber','');
INSERT INTO "bidding_row" VALUES(527,126,1,'cheap-M','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(528,126,2,'cheap-C','Stayman, asks for a major','forcing',1,0,0,'stayman','');
INSERT INTO "bidding_row" VALUES(529,126,3,'2D','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(530,127,0,'cheap-y','Positive','game forcing',0,0,0,'positive','y');
INSERT INTO "bidding_row" VALUES(531,127,1,'cheap-NT','Positive','game forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(532,127,2,'cheap-x','Positive, no stopper','game forcing',1,0,0,'','');
INSERT INTO "bidding_row" VALUES(533,127,3,'X','Some values','forcing',0,0,0,'club-double','');
INSERT INTO "bidding_row" VALUES(534,127,4,'P','Weak, or long in their suit','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(535,128,0,'cheap-y','Positive','game forcing',0,0,0,'positive','y');
INSERT INTO "bidding_row" VALUES(536,128,1,'X','Values','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(537,129,0,'P','For penalties','',0,1,0,'','');
INSERT INTO "bidding_row" VALUES(538,130,0,'cheap-NT','','',0,0,0,'notrump','');
INSERT INTO "bidding_row" VALUES(539,130,1,'cheap-y','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(540,130,2,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,0,0,'takeout','x');
INSERT INTO "bidding_row" VALUES(541,131,0,'1NT','','',0,0,0,'notrump','');
INSERT INTO "bidding_row" VALUES(542,131,1,'cheap-y','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(543,131,2,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,1,0,'takeout','x');
INSERT INTO "bidding_row" VALUES(544,132,0,'P','No game in view','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(545,133,0,'3NT','To play','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(546,133,1,'2NT','','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(547,133,2,'2D','','forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(548,133,3,'3D','Pre-emptive','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(549,134,0,'3y','Raise, a maximum','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(550,134,1,'3x','A maximum','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(551,134,2,'2z','Reverse, a maximum','forcing',0,0,0,'reverse','');
INSERT INTO "bidding_row" VALUES(552,135,0,'2D','Asks for a major','forcing',1,0,0,'club-ask','');
INSERT INTO "bidding_row" VALUES(553,135,1,'2M','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(554,135,2,'3C','Raise','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(555,135,3,'2NT','','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(556,135,4,'P','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(557,136,0,'2M','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(558,136,1,'3NT','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(559,136,2,'2NT','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(560,136,3,'3C','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(561,137,0,'cheap-M','','game forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(562,138,0,'cheap-M','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(563,138,1,'X','Negative','forcing',0,1,0,'takeout','x');
INSERT INTO "bidding_row" VALUES(564,139,0,'4M','To play','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(565,139,1,'2NT','Asks for the shape','forcing',1,0,0,'shape-ask','');
INSERT INTO "bidding_row" VALUES(566,139,2,'2M','To play','sign-off',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(567,139,3,'P','To play','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(568,139,4,'3C','To play','sign-off',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(569,139,5,'2M','To play','sign-off',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(570,139,6,'3C','To play','sign-off',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(571,140,0,'3C','Three spades','forcing',1,0,0,'','');
INSERT INTO "bidding_row" VALUES(572,140,1,'3D','Three hearts','forcing',1,0,0,'','');
INSERT INTO "bidding_row" VALUES(573,140,2,'3H','Both majors, minimum','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(574,140,3,'3S','Both majors, maximum','game forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(575,141,0,'double-jump-x','Splinter','game forcing',1,0,0,'splinter','M');
INSERT INTO "bidding_row" VALUES(576,141,1,'2NT','Jacoby 2NT','game forcing',1,0,0,'jacoby','M');
INSERT INTO "bidding_row" VALUES(577,141,2,'3M','Limit raise','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(578,141,3,'2x','','game forcing',0,0,0,'game-force','x');
INSERT INTO "bidding_row" VALUES(579,141,4,'2m','','game forcing',0,0,0,'game-force','m');
INSERT INTO "bidding_row" VALUES(580,141,5,'2C','','game forcing',0,0,0,'game-force','C');
INSERT INTO "bidding_row" VALUES(581,141,6,'1NT','Forcing notrump','forcing',1,0,0,'forcing-notrump','');
INSERT INTO "bidding_row" VALUES(582,142,0,'2C','','game forcing',0,0,0,'game-force','C');
INSERT INTO "bidding_row" VALUES(583,142,1,'2NT','','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(584,143,0,'jump-x','Jump shift','game forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(585,143,1,'4M','To play','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(586,143,2,'2NT','','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(587,143,3,'2S','Reverse','forcing',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(588,143,4,'3M','','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(589,143,5,'2H','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(590,143,6,'2M','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(591,143,7,'2m','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(592,143,8,'2C','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(593,144,0,'3M','Limit raise','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(594,145,0,'2NT','','invitational',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(595,146,0,'3y','Raise','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(596,146,1,'2z','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(597,146,2,'2x','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(598,146,3,'2NT','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(599,146,4,'3y','Raise','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(600,146,5,'3z','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(601,146,6,'2x','','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(602,147,0,'cheap-M','Support','',0,0,0,'','');
INSERT INTO "bidding_row" VALUES(603,148,0,'1NT','Weak','',0,0,0,'','');
CREATE TABLE bidding_schema (
	version INTEGER NOT NULL, 
	PRIMARY KEY (version)
);
INSERT INTO "bidding_schema" VALUES(1);
CREATE TABLE bidding_situation (
	id INTEGER NOT NULL, 
	system VARCHAR NOT NULL, 
	priority INTEGER NOT NULL, 
	anywhere BOOLEAN NOT NULL, 
	"exclusive" BOOLEAN NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(system) REFERENCES bidding_system (name)
);
INSERT INTO "bidding_situation" VALUES(1,'sayc',0,0,0);
INSERT INTO "bidding_situation" VALUES(2,'sayc',1,1,0);
INSERT INTO "bidding_situation" VALUES(3,'sayc',2,1,0);
INSERT INTO "bidding_situation" VALUES(4,'sayc',3,1,0);
INSERT INTO "bidding_situation" VALUES(5,'sayc',4,1,0);
INSERT INTO "bidding_situation" VALUES(6,'sayc',5,1,0);
INSERT INTO "bidding_situation" VALUES(7,'sayc',6,1,0);
INSERT INTO "bidding_situation" VALUES(8,'sayc',7,1,0);
INSERT INTO "bidding_situation" VALUES(9,'sayc',8,1,0);
INSERT INTO "bidding_situation" VALUES(10,'sayc',9,1,0);
INSERT INTO "bidding_situation" VALUES(11,'sayc',10,1,0);
INSERT INTO "bidding_situation" VALUES(12,'sayc',11,1,0);
INSERT INTO "bidding_situation" VALUES(13,'sayc',12,1,0);
INSERT INTO "bidding_situation" VALUES(14,'sayc',13,1,0);
INSERT INTO "bidding_situation" VALUES(15,'sayc',14,1,0);
INSERT INTO "bidding_situation" VALUES(16,'sayc',15,1,0);
INSERT INTO "bidding_situation" VALUES(17,'sayc',16,1,0);
INSERT INTO "bidding_situation" VALUES(18,'sayc',17,1,0);
INSERT INTO "bidding_situation" VALUES(19,'sayc',18,0,0);
INSERT INTO "bidding_situation" VALUES(20,'sayc',19,1,0);
INSERT INTO "bidding_situation" VALUES(21,'sayc',20,1,1);
INSERT INTO "bidding_situation" VALUES(22,'sayc',21,1,1);
INSERT INTO "bidding_situation" VALUES(23,'sayc',22,1,1);
INSERT INTO "bidding_situation" VALUES(24,'sayc',23,1,0);
INSERT INTO "bidding_situation" VALUES(25,'sayc',24,1,0);
INSERT INTO "bidding_situation" VALUES(26,'sayc',25,1,1);
INSERT INTO "bidding_situation" VALUES(27,'sayc',26,1,0);
INSERT INTO "bidding_situation" VALUES(28,'sayc',27,1,1);
INSERT INTO "bidding_situation" VALUES(29,'sayc',28,1,1);
INSERT INTO "bidding_situation" VALUES(30,'sayc',29,1,1);
INSERT INTO "bidding_situation" VALUES(31,'sayc',30,1,1);
INSERT INTO "bidding_situation" VALUES(32,'sayc',31,1,1);
INSERT INTO "bidding_situation" VALUES(33,'sayc',32,0,0);
INSERT INTO "bidding_situation" VALUES(34,'sayc',33,0,0);
INSERT INTO "bidding_situation" VALUES(35,'sayc',34,0,0);
INSERT INTO "bidding_situation" VALUES(36,'sayc',35,0,0);
INSERT INTO "bidding_situation" VALUES(37,'sayc',36,0,0);
INSERT INTO "bidding_situation" VALUES(38,'sayc',37,0,0);
INSERT INTO "bidding_situation" VALUES(39,'sayc',38,0,0);
INSERT INTO "bidding_situation" VALUES(40,'sayc',39,0,0);
INSERT INTO "bidding_situation" VALUES(41,'sayc',40,0,0);
INSERT INTO "bidding_situation" VALUES(42,'sayc',41,0,0);
INSERT INTO "bidding_situation" VALUES(43,'sayc',42,1,0);
INSERT INTO "bidding_situation" VALUES(44,'sayc',43,1,0);
INSERT INTO "bidding_situation" VALUES(45,'sayc',44,0,0);
INSERT INTO "bidding_situation" VALUES(46,'sayc',45,0,0);
INSERT INTO "bidding_situation" VALUES(47,'sayc',46,0,0);
INSERT INTO "bidding_situation" VALUES(48,'sayc',47,0,0);
INSERT INTO "bidding_situation" VALUES(49,'sayc',48,1,0);
INSERT INTO "bidding_situation" VALUES(50,'sayc',49,0,0);
INSERT INTO "bidding_situation" VALUES(51,'sayc',50,0,0);
INSERT INTO "bidding_situation" VALUES(52,'sayc',51,0,0);
INSERT INTO "bidding_situation" VALUES(53,'sayc',52,0,0);
INSERT INTO "bidding_situation" VALUES(54,'sayc',53,0,0);
INSERT INTO "bidding_situation" VALUES(55,'sayc',54,0,0);
INSERT INTO "bidding_situation" VALUES(56,'sayc',55,0,0);
INSERT INTO "bidding_situation" VALUES(57,'sayc',56,0,0);
INSERT INTO "bidding_situation" VALUES(58,'sayc',57,0,0);
INSERT INTO "bidding_situation" VALUES(59,'sayc',58,0,0);
INSERT INTO "bidding_situation" VALUES(60,'sayc',59,0,0);
INSERT INTO "bidding_situation" VALUES(61,'sayc',60,0,0);
INSERT INTO "bidding_situation" VALUES(62,'sayc',61,0,0);
INSERT INTO "bidding_situation" VALUES(63,'sayc',62,0,0);
INSERT INTO "bidding_situation" VALUES(64,'sayc',63,1,0);
INSERT INTO "bidding_situation" VALUES(65,'sayc',64,0,0);
INSERT INTO "bidding_situation" VALUES(66,'sayc',65,0,0);
INSERT INTO "bidding_situation" VALUES(67,'sayc',66,0,0);
INSERT INTO "bidding_situation" VALUES(68,'sayc',67,0,0);
INSERT INTO "bidding_situation" VALUES(69,'sayc',68,0,0);
INSERT INTO "bidding_situation" VALUES(70,'sayc',69,0,0);
INSERT INTO "bidding_situation" VALUES(71,'sayc',70,0,0);
INSERT INTO "bidding_situation" VALUES(72,'sayc',71,0,0);
INSERT INTO "bidding_situation" VALUES(73,'sayc',72,1,0);
INSERT INTO "bidding_situation" VALUES(74,'sayc',73,0,0);
INSERT INTO "bidding_situation" VALUES(75,'sayc',74,0,0);
INSERT INTO "bidding_situation" VALUES(76,'sayc',75,0,0);
INSERT INTO "bidding_situation" VALUES(77,'sayc',76,0,0);
INSERT INTO "bidding_situation" VALUES(78,'sayc',77,0,0);
INSERT INTO "bidding_situation" VALUES(79,'sayc',78,1,0);
INSERT INTO "bidding_situation" VALUES(80,'sayc',79,0,0);
INSERT INTO "bidding_situation" VALUES(81,'sayc',80,0,0);
INSERT INTO "bidding_situation" VALUES(82,'sayc',81,0,0);
INSERT INTO "bidding_situation" VALUES(83,'sayc',82,0,0);
INSERT INTO "bidding_situation" VALUES(84,'sayc',83,0,0);
INSERT INTO "bidding_situation" VALUES(85,'sayc',84,0,0);
INSERT INTO "bidding_situation" VALUES(86,'sayc',85,0,0);
INSERT INTO "bidding_situation" VALUES(87,'sayc',86,1,0);
INSERT INTO "bidding_situation" VALUES(88,'sayc',87,1,0);
INSERT INTO "bidding_situation" VALUES(89,'sayc',88,0,0);
INSERT INTO "bidding_situation" VALUES(90,'sayc',89,0,0);
INSERT INTO "bidding_situation" VALUES(91,'sayc',90,0,0);
INSERT INTO "bidding_situation" VALUES(92,'sayc',91,0,0);
INSERT INTO "bidding_situation" VALUES(93,'sayc',92,0,0);
INSERT INTO "bidding_situation" VALUES(94,'sayc',93,0,0);
INSERT INTO "bidding_situation" VALUES(95,'sayc',94,1,0);
INSERT INTO "bidding_situation" VALUES(96,'sayc',95,1,0);
INSERT INTO "bidding_situation" VALUES(97,'sayc',96,0,0);
INSERT INTO "bidding_situation" VALUES(98,'sayc',97,1,0);
INSERT INTO "bidding_situation" VALUES(99,'sayc',98,1,0);
INSERT INTO "bidding_situation" VALUES(100,'sayc',99,1,0);
INSERT INTO "bidding_situation" VALUES(101,'sayc',100,1,0);
INSERT INTO "bidding_situation" VALUES(102,'sayc',101,1,0);
INSERT INTO "bidding_situation" VALUES(103,'sayc',102,1,0);
INSERT INTO "bidding_situation" VALUES(104,'sayc',103,1,0);
INSERT INTO "bidding_situation" VALUES(105,'sayc',104,1,0);
INSERT INTO "bidding_situation" VALUES(106,'sayc',105,1,0);
INSERT INTO "bidding_situation" VALUES(107,'sayc',106,0,0);
INSERT INTO "bidding_situation" VALUES(108,'sayc',107,1,0);
INSERT INTO "bidding_situation" VALUES(109,'sayc',108,1,0);
INSERT INTO "bidding_situation" VALUES(110,'sayc',109,1,0);
INSERT INTO "bidding_situation" VALUES(111,'sayc',110,1,0);
INSERT INTO "bidding_situation" VALUES(112,'sayc',111,1,0);
INSERT INTO "bidding_situation" VALUES(113,'sayc',112,1,0);
INSERT INTO "bidding_situation" VALUES(114,'sayc',113,1,0);
INSERT INTO "bidding_situation" VALUES(115,'sayc',114,1,0);
INSERT INTO "bidding_situation" VALUES(116,'sayc',115,1,0);
INSERT INTO "bidding_situation" VALUES(117,'precision',0,0,1);
INSERT INTO "bidding_situation" VALUES(118,'precision',1,0,1);
INSERT INTO "bidding_situation" VALUES(119,'precision',2,0,0);
INSERT INTO "bidding_situation" VALUES(120,'precision',3,1,0);
INSERT INTO "bidding_situation" VALUES(121,'precision',4,1,0);
INSERT INTO "bidding_situation" VALUES(122,'precision',5,0,0);
INSERT INTO "bidding_situation" VALUES(123,'precision',6,1,0);
INSERT INTO "bidding_situation" VALUES(124,'precision',7,0,0);
INSERT INTO "bidding_situation" VALUES(125,'precision',8,0,0);
INSERT INTO "bidding_situation" VALUES(126,'precision',9,0,0);
INSERT INTO "bidding_situation" VALUES(127,'precision',10,0,0);
INSERT INTO "bidding_situation" VALUES(128,'precision',11,0,0);
INSERT INTO "bidding_situation" VALUES(129,'precision',12,1,0);
INSERT INTO "bidding_situation" VALUES(130,'precision',13,0,0);
INSERT INTO "bidding_situation" VALUES(131,'precision',14,0,0);
INSERT INTO "bidding_situation" VALUES(132,'precision',15,0,0);
INSERT INTO "bidding_situation" VALUES(133,'precision',16,0,0);
INSERT INTO "bidding_situation" VALUES(134,'precision',17,0,0);
INSERT INTO "bidding_situation" VALUES(135,'precision',18,0,0);
INSERT INTO "bidding_situation" VALUES(136,'precision',19,1,0);
INSERT INTO "bidding_situation" VALUES(137,'precision',20,1,0);
INSERT INTO "bidding_situation" VALUES(138,'precision',21,0,0);
INSERT INTO "bidding_situation" VALUES(139,'precision',22,0,0);
INSERT INTO "bidding_situation" VALUES(140,'precision',23,1,0);
INSERT INTO "bidding_situation" VALUES(141,'two-over-one',0,0,0);
INSERT INTO "bidding_situation" VALUES(142,'two-over-one',1,0,0);
INSERT INTO "bidding_situation" VALUES(143,'two-over-one',2,0,0);
INSERT INTO "bidding_situation" VALUES(144,'two-over-one',3,0,0);
INSERT INTO "bidding_situation" VALUES(145,'two-over-one',4,0,0);
INSERT INTO "bidding_situation" VALUES(146,'two-over-one',5,0,0);
INSERT INTO "bidding_situation" VALUES(147,'two-over-one',6,0,0);
INSERT INTO "bidding_situation" VALUES(148,'weak',0,0,0);
CREATE TABLE bidding_system (
	name VARCHAR NOT NULL, 
	title VARCHAR NOT NULL, 
	extends VARCHAR, 
	shipped BOOLEAN NOT NULL, 
	source VARCHAR NOT NULL, 
	PRIMARY KEY (name), 
	FOREIGN KEY(extends) REFERENCES bidding_system (name)
);
INSERT INTO "bidding_system" VALUES('sayc','Standard American Yellow Card',NULL,1,'# A situation ("opening", or "after" and the calls so far) has rows, tried from the top.
# A row is a call, its name, and what it promises. The opponents'' calls stand in brackets.
# M is a major, m a minor, oM and om the other one; x, y and z are any suits.
# A hand that fits no row is left to judgement, and so is a row marked "optional".
# docs/systems.md has the whole format.

system sayc
title Standard American Yellow Card

# ---------------------------------------------------------------- Openings

opening
  2C  "Strong and artificial: a very big hand, or game in hand." 22+ hcp, alert, forcing, as strong-two
      or 19+ hcp, 10+ tricks, 3+ sure, not balanced
  2NT 20-21 hcp, balanced, as notrump
  1NT 15-17 hcp, balanced, as notrump
  1M  12-21 hcp, 5+ M, top M
      or 10-11 hcp, 20+ opening-count, 5+ M, top M
  1D  12-21 hcp, 3+ D, D>C or 4+ D, D>=C
      or 10-11 hcp, 20+ opening-count, 3+ D, D>=C
  1C  12-21 hcp, 3+ C, C>=D
      or 10-11 hcp, 20+ opening-count, 3+ C, C>=D
  4M  "Pre-empt" 4-10 hcp, 8+ M, as preempt:M
  5m  "Pre-empt" 4-10 hcp, 8+ m, 8+ tricks, 1-3 seat, as preempt:m
  4m  "Pre-empt" 4-10 hcp, 8+ m, 1-3 seat, as preempt:m
  3x  "Pre-empt" 4-10 hcp, 7 x, 3+ quality x, 5+ hcp or not vulnerable, 1-3 seat, as preempt:x
  2M  "Weak two" 5-10 hcp, 6 M, 0-3 oM, 3+ quality M, 1-3 seat, as weak-two:M
  2D  "Weak two" 5-10 hcp, 6 D, 0-3 H, 0-3 S, 3+ quality D, 1-3 seat, as weak-two:D
  P   "No opening bid" 0-11 hcp

# ---------------------------------------------------------------- Notrump
# The ranges are counted with partner''s ("together"), so they follow the opening''s range.

after ... @notrump (P/X) if 1-2 level
  4C      "Gerber, asks for aces" 33+ hcp together, 0-3 H, 0-3 S, 5+ C or 5+ D, 1+ aces, alert, forcing, as gerber
  3M      "Slam try" 30+ points together, 6+ M, 1+ skips, game forcing
  cheap-H "Transfer" 5+ S, S>=H, alert, forcing, as transfer:S
  cheap-D "Transfer" 5+ H, alert, forcing, as transfer:H
  2C      "Stayman, asks for a major" 23+ hcp together, 4 H or 4 S, 0-2 shortest, alert, forcing, as stayman
  3C      "Stayman, asks for a major" 24+ hcp together, 4 H or 4 S, 0-2 shortest, 0 skips, alert, game forcing, as stayman
  7NT     "To play" 37+ hcp together
  6NT     "To play" 33-36 hcp together
  4NT     "Invites 6NT" 31-32 hcp together, invitational, as quantitative
  3NT     "To play" 25-30 points together, 23+ hcp together

after ... @notrump (P/X) if 1 level
  3m  22-23 hcp together, 6+ m, invitational
  2NT 24 points together, invitational
  2S  "Weak, with a long minor" 0-21 hcp together, 6+ C or 6+ D, alert, forcing, as minor-relay
  P   0-23 points together

after ... @notrump if 2 level
  P 0-24 points together

after ... @notrump/@stayman-none 2NT if not game-forced
  3NT "Accepts" 1+ hcp extra
  P   "Minimum."

after ... @minor-relay (P/X)
  3C "Relay: pass or correct to diamonds" alert, as minor-relayed

after ... @minor-relayed (P/X)
  3D "To play" 6+ D, D>C, sign-off
  P  6+ C

after ... @stayman (P/X)
  cheap-H 4+ H, as stayman-major:H
  cheap-S 4+ S, as stayman-major:S
  cheap-D "No four-card major" 0-3 H, 0-3 S, alert, forcing, as stayman-none

after ... @stayman-major:M
  3M      23-24 support M together, 4+ M, invitational
  4M      "To play" 25-30 support M together, 4+ M
  2NT     23-24 points together, 0-3 M, invitational
  3m      29+ points together, 5+ m, 0-3 M, game forcing
  3NT     "To play, with the other major" 24-30 points together, 0-3 M, 4 oM, as choice:oM
  4NT     "Invites 6NT" 31-32 hcp together, 0-3 M, invitational, as quantitative

after ... @stayman-none
  3M  25+ points together, 5+ M, game forcing, as five-cards:M
  2M  23-24 points together, 5+ M, invitational
  2NT 23-24 points together, invitational
  3m  29+ points together, 5+ m, game forcing
  3NT "To play" 24-30 points together
  4NT "Invites 6NT" 31-32 hcp together, invitational, as quantitative

after ... @five-cards:M
  4M  "To play" 3+ M
  3NT "To play" 0-2 M

after ... @transfer:M (P/X)
  3M      "Super-accept" 2+ hcp extra, 4+ M, 0-2 shortest, 1 skips, as accepted:M
  cheap-M "Completes the transfer" as accepted:M

after ... @transfer:M (bid) if 2-3 level
  3M "Support" 4+ M
  3M "Support" 3+ M, optional
  4M "To play" 5+ M, optional

after ... @accepted:M if 0 skipped
  3oM "Both majors" 25+ points together, 5+ oM, game forcing
  2oM "Both majors" 23-24 points together, 4+ oM, invitational
  3H  "Both majors" 25+ points together, 4 H, 5+ S, game forcing
  4M  "To play" 25-30 points together, 6+ M
  3M  23-24 points together, 6+ M, invitational
  3m  26+ points together, 4+ m, 0-1 shortest, game forcing
  4NT "Invites slam" 31-32 hcp together, 5 M, invitational, as quantitative
  3NT "Choice of games" 25-31 points together, 24+ hcp together, 5 M, as choice:M
  2NT 24-25 points together, 5 M, invitational
  P   0-22 points together

after ... @accepted:M 2NT
  4M  "Accepts" 1+ hcp extra, 3+ M
  3M  "Minimum" 3+ M, sign-off
  3NT "Accepts" 1+ hcp extra
  P   "Minimum."

after ... @choice:M
  4M "To play" 8+ M together
  P  0-7 M together

after ... @notrump (2x)
  3x  "Cue bid, asks for a major" 25+ points together, 4 H or 4 S, 0-2 x, alert, game forcing
  3M  25+ points together, 5 M, game forcing
  2y  "To play" 19-24 points together, 5+ y, top y, sign-off
  X   "Penalty" 22+ hcp together, 3+ x, optional

after ... @notrump (3x)
  3M 24+ points together, 5+ M, game forcing

# ---------------------------------------------------------------- Slams

after 1x 1y/@two-over-one 1NT/2NT
  4C  "Gerber, asks for aces" 33+ hcp together, 0-3 H, 0-3 S, 5+ C or 5+ D, 1+ aces, alert, forcing, as gerber
  4NT "Invites 6NT" 31-32 hcp together, invitational, as quantitative

after ... @gerber (P/X)
  4D  0 aces or 4 aces, alert, as gerber-reply
  4H  1 aces, alert, as gerber-reply
  4S  2 aces, alert, as gerber-reply
  4NT 3 aces, alert, as gerber-reply

after ... @gerber-reply only
  7NT       "To play" 4 aces together, 37+ hcp together, sign-off
  5C        "All the aces, asks for kings" 4 aces together, 35+ hcp together, alert, forcing, as gerber-kings
  6NT       "To play" 3+ aces together, sign-off
  P         "Two aces are missing" 3 partner-aces
  cheap-NT  "Two aces are missing" sign-off

after ... @gerber-kings (P/X) only
  5D  0 kings or 4 kings, alert, forcing, as kings-reply
  5H  1 kings, alert, forcing, as kings-reply
  5S  2 kings, alert, forcing, as kings-reply
  5NT 3 kings, alert, forcing, as kings-reply

after ... @kings-reply only
  7NT "To play" 4 kings together, sign-off
  6NT "To play" sign-off

after ... @quantitative
  6M  "Accepts" 1+ hcp extra, 8+ M together
  6NT "Accepts" 1+ hcp extra, optional

after ... @slam-invitation:M
  6M "Accepts" 1+ support M extra
  P  "Minimum."

after ... @blackwood:x (P/X) only
  5C 0 aces or 4 aces, alert, as aces:x
  5D 1 aces, alert, as aces:x
  5H 2 aces, alert, as aces:x
  5S 3 aces, alert, as aces:x

after ... @blackwood:x (bid) if 5 level
  X      "No ace" 0 aces, alert, as aces:x
  P      "One ace" 1 aces, alert, as aces:x
  step-1 "Two or more aces" 2+ aces, alert, as aces:x

after ... @aces:x (P/X) only
  P       "Two aces are missing" 0-2 aces together, standing x
  5x      "Two aces are missing" 0-2 aces together, sign-off
  5y      "Two aces are missing: asks for 5NT" 0-2 aces together, new y, y above x, alert, forcing, as notrump-stop
  7x      "To play" 4 aces together, 85+ grand-chance x, sign-off
  5NT     "All the aces, asks for kings" 4 aces together, 45+ grand-chance x, alert, forcing, as king-ask:x
  6NT     "To play" 3+ aces together, 33+ hcp together, 0-7 x together, sign-off
  6x      "To play" sign-off
  6NT     "To play" sign-off

after ... @notrump-stop (P/X) only
  5NT "As asked." sign-off

after ... @grand-slam-force:x (P/X) only
  7x 2+ top-honours x, sign-off
  6x 0-1 top-honours x, sign-off

after ... @king-ask:x (P/X) only
  6C 0 kings or 4 kings, alert, as kings:x
  6D 1 kings, alert, as kings:x
  6H 2 kings, alert, as kings:x
  6S 3 kings, alert, as kings:x

after ... @kings:x (P/X) only
  7x  "To play" 3+ kings together, 62+ grand-chance x, sign-off
  P   "To play" standing x
  6x  "To play" sign-off
  6NT "To play" sign-off

# ---------------------------------------------------------------- The strong two clubs

after @strong-two (P/X)
  2M  "Positive" 8+ hcp, 5+ M, top M, 5+ quality M, game forcing
  3m  "Positive" 8+ hcp, 6+ m, 5+ quality m, game forcing
  2NT "Positive" 8-11 hcp, balanced, game forcing
  2D  "Waiting" alert, forcing, as waiting

after @strong-two (P/X) @waiting (P/X)
  2NT 22-24 hcp, balanced, as notrump
  3NT 25-27 hcp, balanced
  cheap-x 5+ x, top x, game forcing
  2NT 22-24 hcp, as notrump
  3NT 25+ hcp

after @strong-two (P/X) @waiting (P/X) any-x
  4x       "Support, a weak hand" 0-4 support x, 3+ x, major x
  cheap-x  "Support" 5+ support x, 3+ x, major x
  cheap-M  4+ hcp, 5+ M, top M
  cheap-x  "Support" 5+ support x, 4+ x
  3m       6+ hcp, 5+ m, top m
  cheap-NT "Nothing to show" 0-9 hcp

after @strong-two (P/X) 2NT
  3x 5+ x, top x

after @strong-two (P/X) any-x
  cheap-x  "Support" 3+ x, major x
  cheap-y  5+ y, top y
  cheap-NT balanced

after @strong-two (any-x) P (P) if 2-3 level
  2NT     22-24 hcp, balanced, stopper x, as notrump
  3NT     "To play" balanced, stopper x
  cheap-y 5+ y, top y, new y, forcing
  X       "Takeout: the unbid suits, or a strong hand." forcing, as takeout:x

after @strong-two (P/X) @waiting (any-x) if 2-3 level
  2NT     22-24 hcp, balanced, stopper x, as notrump
  3NT     "To play" balanced, stopper x
  cheap-y 5+ y, top y, new y, forcing
  X       "Takeout: the unbid suits, or a strong hand." forcing, as takeout:x

after @strong-two (P/X) @waiting (any-x) P (P) if 2-3 level
  cheap-y "Opener''s pass was forcing" 5+ y, top y, new y
  X       "Opener''s pass was forcing, and there is no long suit to bid."

after @strong-two (bid)
  cheap-x "Positive" 7+ hcp, 5+ x, top x, new x, 2-3 level, game forcing
  X       "Values, no good suit" 7+ hcp

# ---------------------------------------------------------------- Weak twos and pre-empts

after @weak-two:x (P/X)
  4x  "To play" 4+ x, 0-17 hcp, major x
      or 17-20 support x, 15+ hcp, 2+ x, major x
  cheap-y 16+ hcp, 5+ y, top y, 0-2 x, 5+ quality y, forcing
  2NT "Asks for a feature" 15-19 hcp, 2+ x, alert, forcing, as feature-ask:x
  3x  "Pre-emptive" 4-14 hcp, 3+ x, sign-off, optional

after ... @feature-ask:x (P/X)
  3x  "Minimum" 5-8 hcp
  3y  "Feature: an ace or a king" 9-11 hcp, 3+ quality y, alert, forcing
  3NT "Maximum, no feature" 9-11 hcp

after ... @preempt/@weak-two (any) 3NT
  P "Partner has placed the contract."

after @preempt:x if 3 level
  3M 16+ hcp, 5+ M, top M, 0-1 x, forcing

# ---------------------------------------------------------------- Responses to one of a suit

after 1M if passed
  3M  "Limit raise" 10-12 support M, 3+ M, invitational
  2m  10-12 points, 5+ m, top m, 0-2 M
  2H  10-12 points, 5+ H, 0-2 M
  2NT 11-12 hcp, balanced, 0-2 M, 0-3 S, invitational

after 1M
  double-jump-x "Splinter" 10-14 hcp, 13+ support M, 4+ M, 0-1 x, not passed, alert, game forcing, as splinter:M
  2NT "Jacoby 2NT" 13+ support M, 11+ hcp, 4+ M, alert, game forcing, as jacoby:M
  4M  "Pre-emptive" 0-9 hcp, 5+ M, 0-1 shortest
  3M  "Limit raise" 10-12 support M, 3+ M, invitational
  2M  "Raise" 6-9 support M, 3+ M, as raise:M
  jump-x "Jump shift" 18+ hcp, 6+ x, 7+ quality x, game forcing
  2x  12+ points, 5+ x, top x, x>S, M above x, forcing, as two-over-one:x
  1S  6+ points, 5+ hcp, 4+ S, forcing
  2x  11+ points, 10+ hcp, 5+ x, top x, M above x, forcing, as two-over-one:x
  2m  11+ points, 10+ hcp, 4+ m, forcing, as two-over-one:m
  2C  11+ points, 10+ hcp, 3+ C, forcing, as two-over-one:C
  1NT 6-10 points, 5+ hcp, 0-2 M
  P   0-5 hcp

after 1m
  jump-M "Jump shift" 18+ hcp, 6+ M, 7+ quality M, not passed, game forcing
  2C  13+ points, 5+ C, C>H, C>S, m above C, forcing, as two-over-one:C
  1D  6+ points, 5+ hcp, 5+ D, D>H, D>S, 12+ points or 0-3 H, 12+ points or 0-3 S, forcing
  1S  6+ points, 5+ hcp, 4+ S, S>H or 5+ S, S>=H, forcing
  1H  6+ points, 5+ hcp, 4+ H, forcing
  2NT 13-15 hcp, balanced, 0-3 H, 0-3 S, not passed, game forcing
  3NT 16-17 hcp, balanced, 0-3 H, 0-3 S
  3m  "Limit raise" 11-13 points, 0-12 hcp, 5+ m, invitational
      or 11-12 points, 4+ m, m above C
  2C  11+ points, 4+ C, m above C, forcing, as two-over-one:C
  1D  6+ points, 5+ hcp, 4+ D, 0-4 C, forcing
  2m  "Raise" 6-10 points, 5+ m
      or 6-10 points, 4+ m, m above C, not balanced
  1NT 6-10 hcp, 0-3 H, 0-3 S
  1D  11+ points, 3+ D, forcing
  2C  13+ points, 3+ C, m above C, forcing, as two-over-one:C
  P   0-5 hcp

after ... @jacoby:M (P/X)
  4x  "A second suit" 5+ x, 5+ quality x, M above x
  3x  "A singleton or void" 0-1 x, alert, forcing
  3M  "Strong, no singleton" 17+ points, 2+ shortest
  3NT "Medium, no singleton" 15-16 points, 2+ shortest, alert, forcing
  4M  "Minimum, no singleton" 0-14 points, 2+ shortest

after 1M (any) @raise:M
  4M "To play" 25-29 support M together
  3M "Game try" 23-24 support M together, invitational
  P  0-22 support M together

# ---------------------------------------------------------------- Opener''s rebid

after 1x (any) 1M (any)
  double-jump-y "Splinter" 19+ support M, 4+ M, 0-1 y, 0 competition, 3-4 level, alert, game forcing, as splinter:M
  4M  "Raise" 19+ support M, 8+ M together
  3M  "Raise" 16-18 support M, 8+ M together, invitational
  2M  "Raise" 0-15 support M, 8+ M together, as raise:M

after 1x (any) 1y (P/X)
  2NT 18-19 hcp, balanced, stopper theirs, as rebid-2nt
  jump-z "Jump shift" 19+ hcp, 4+ z, new z, x above z or z above y, game forcing
  1z  0-18 hcp, 4+ z, new z
  1NT 12-14 hcp, balanced, stopper theirs
  2z  "Reverse" 17+ points, 16+ hcp, 4+ z, x>z, z above x, y above z, new z, forcing, as reverse
  3y  "Raise" 16-18 support y, 4+ y, invitational
  2y  "Raise" 0-15 support y, 4+ y
  3NT "To play, with a long suit" 18+ hcp, 6+ x, minor x, stopper theirs
  4x  "To play" 20+ points, 6+ x, major x
  3x  17-19 points, 15+ hcp, 6+ x, invitational
  2z  0-18 hcp, 5+ z, x above z, new z
  2x  0-16 points, 6+ x
  2z  0-18 hcp, 4+ z, x above z, new z
  2y  "Raise" 0-15 support y, 3 y, 0-1 shortest, as raise:y
  2x  0-16 points, 5 x, not balanced or 1+ competition
  1NT 11-15 hcp

after 1x (any) 1NT
  jump-y "Jump shift" 19+ hcp, 4+ y, x above y, new y, game forcing
  4x  "To play" 19+ points, 6+ x, major x
  3NT "To play" 19+ hcp, semi-balanced
  2y  "Reverse" 17+ points, 16+ hcp, 4+ y, x>y, y above x, new y, forcing, as reverse
  3x  17-19 points, 15+ hcp, 6+ x, invitational
  2NT 17-18 hcp, semi-balanced, invitational
  2y  0-18 hcp, 5+ y, x above y, new y
  2x  0-16 points, 6+ x
  2y  0-18 hcp, 4+ y, 5+ x, x above y, new y
  P   0-16 hcp

after 1x (any) @two-over-one:y (P/X)
  4y  "Raise" 15+ support y, 3+ y, major y
  3y  "Raise" 0-14 support y, 3+ y, major y
  2z  0-18 points, 4+ z, x above z, new z, forcing
  2z  "Reverse" 15+ points, 4+ z, x>z, z above x, new z, game forcing
  3x  16+ points, 15+ hcp, 6+ x, game forcing
  3z  15+ points, 4+ z, new z, y above z or z above x, game forcing
  3NT 18-19 hcp, balanced, stopper theirs
  2x  0-16 points, 6+ x, forcing
  2NT 12-14 hcp, balanced, stopper theirs
  3y  "Raise" 0-16 hcp, 4+ y
  2NT 12-14 hcp, 4 x
  cheap-x 0-16 points, 5+ x, forcing

after 1x 2NT if not partner-passed
  3y 4+ y, 0-1 shortest

# ---------------------------------------------------------------- Responder''s rebid

after 1x (any) 1M (any) @raise:M
  4M "To play" 25-29 support M together, 8+ M together
  3M 23-24 support M together, 8+ M together, invitational
  3NT "Choice of games" 25-29 hcp together, 4 M, 0-7 M together, as choice:M
  2NT 23-24 hcp together, 4 M, invitational

after 1x 1y 1NT
  4y  "To play" 25-30 points together, 6+ y, major y
  3y  23-24 points together, 6+ y, invitational
  jump-z 25+ points together, 5+ y, 4+ z, y above z, game forcing
  2z  "Reverse" 24+ points together, 5+ y, 4+ z, z above y, forcing
  3NT "To play" 25-30 points together
  4NT "Invites 6NT" 31-32 hcp together, invitational, as quantitative
  2NT 23-24 hcp together, invitational
  2y  "To play" 0-22 points together, 6+ y, sign-off
  2z  0-22 points together, 5+ y, 4+ z, y above z

after 1x 1y @rebid-2nt
  4y  "To play" 0-30 points together, 6+ y, major y
  3y  5+ y, major y, game forcing
  3M  4+ M, game forcing
  4NT "Invites 6NT" 31-32 hcp together, invitational, as quantitative
  3NT "To play" 24-30 hcp together

after 1x 1y 1M
  4M "Raise" 13-17 support M, 4+ M
  3M "Raise" 11-12 support M, 4+ M, invitational
  2M "Raise" 6-10 support M, 4+ M

after 1x 1y 2M if x above M
  4M "Raise" 13-17 support M, 4+ M
  3M "Raise" 10-12 support M, 4+ M, invitational

after 1M 1y/2y cheap-x/cheap-M/2NT if not game-forced
  4M "Support" 13-17 support M, 8+ M together

after 1x 1y/2y cheap-z if not game-forced, x above z or 1 level
  cheap-C "Fourth suit forcing" 13+ hcp, new C, not passed, alert, game forcing, as fourth-suit:C
  cheap-D "Fourth suit forcing" 13+ hcp, new D, not passed, alert, game forcing, as fourth-suit:D
  cheap-H "Fourth suit forcing" 13+ hcp, new H, not passed, alert, game forcing, as fourth-suit:H
  2S      "Fourth suit forcing" 13+ hcp, new S, not passed, alert, game forcing, as fourth-suit:S

after 1x 1y cheap-z if x above z or 1 level
  3y  11-13 points, 6+ y, invitational
  3x  11-12 support x, 8+ x together, invitational
  2NT 11-12 hcp, 1+ shortest, invitational
  3z  "Raise" 10-12 support z, 4+ z, invitational
  2y  6-10 points, 6+ y
  1NT 6-10 hcp, 0-3 z

after ... 1x 1y/2y any-z @fourth-suit (P/X)
  cheap-y  "Support" 3+ y, major y
  cheap-z  5+ z
  cheap-x  6+ x
  cheap-NT "The fourth suit is stopped" stopper unbid
  cheap-y  "Support" 3+ y
  cheap-x  4+ x

after 1x 1NT 2y if x above y
  cheap-z "To play" 0-10 hcp, 6+ z, 0-2 x, 0-3 y, sign-off
          or 0-10 hcp, 5+ z, 0-1 x, 0-3 y, 2 level

after 1x 1y @reverse
  cheap-y 5+ y, major y, forcing
  2NT     "Weak" 0-7 hcp
  3NT     "To play" 8-13 hcp, stopper unbid, optional

after 1x 1y 2x
  cheap-z 12+ hcp, 3+ z, 5+ y, new z, 0-2 x or minor x, forcing
  2NT     11-12 hcp, 0-1 x or minor x, invitational
  3x      "Raise" 10-12 support x, 2+ x, invitational

# ---------------------------------------------------------------- They overcall our opening

after 1x (X)
  2NT "Jordan: a limit raise or better" 10+ support x, 8+ x together, 4+ x, alert, forcing
  XX  "Strength" 10+ hcp, as redouble
  4x  "Pre-emptive" 0-9 hcp, 5+ x, major x, 0-1 shortest
  3x  "Pre-emptive" 4-8 hcp, 9+ x together, 0-2 shortest
  2x  "Raise" 6-9 support x, 3+ x, major x, as raise:x
  1y  6+ points, 4+ y, top y, forcing
  1M  6+ points, 4+ M, forcing
  2x  "Raise" 6-9 support x, 8+ x together
  2y  6-10 points, 6+ y, x above y
  1NT 7-9 hcp, semi-balanced

after 1x (X) @redouble (any-y) P (P)
  X "Penalty" 3+ y, optional

after 1x (X) @redouble (P) P (any-y)
  X "Penalty" 3+ y, optional

after 1M (any-x) if 1-3 level
  4M      "To play" 3-10 hcp, 5+ M
  jump-x  "Splinter" 10-14 hcp, 13+ support M, 4+ M, 0-1 x, 3-4 level, M above x or 3 level, alert, game forcing, as splinter:M
  4m      "Splinter" 10-14 hcp, 13+ support M, 4+ M, 0-1 m, 1+ skips, new m, alert, game forcing, as splinter:M
  4x      "Cue raise: a good raise to game" 15+ support M, 3+ M, 0 skips, M above x, alert, forcing, as cue-raise:M
  cheap-x "Cue raise: a limit raise or better" 11+ support M, 9+ hcp, 3+ M, 2-3 level, M above x or 2 level, alert, forcing, as cue-raise:M
  4M      "To play" 12-17 support M, 3+ M
  jump-M  "Pre-emptive" 3-7 hcp, 4+ M, 3 level
  2M      "Raise" 6-10 support M, 3+ M, as raise:M
  cheap-M "Raise" 8-11 support M, 3+ M, 3 level

after 1M (any-x) if 1-4 level, M above x
  5x "Cue raise, with hopes of slam" 18+ support M, 3+ M, control x, optional, alert, forcing, as slam-cue:M

after ... @slam-cue:M (P/X)
  5M "Minimum" 0-15 points
  6M "To play" 16+ points

after 1C (1D)
  X "Negative" 6+ hcp, 4 H, 4 S, forcing, as negative
  1S 6+ points, 4+ S, S>H or 5+ S, forcing
  1H 6+ points, 4+ H, forcing

after 1m (1H)
  X  "Negative" 6+ hcp, 4 S, forcing, as negative
  1S 6+ points, 5+ S, forcing

after 1x (any-y) if 1-3 level
  2M 11+ points, 9+ hcp, 5+ M, top M, 0 skips, forcing, as two-over-one:M
  3M 12+ points, 11+ hcp, 5+ M, top M, 0 skips, game forcing
  1M 6+ points, 5+ M, forcing
  X  "Negative" 7+ hcp, 4+ M, 1 level, forcing, as negative
  X  "Negative" 8+ hcp, 4+ M, 2 level, forcing, as negative
  X  "Negative" 10+ hcp, 4+ M, 3 level, forcing, as negative
  2m 11+ points, 10+ hcp, 5+ m, top m, 0 skips, forcing, as two-over-one:m
  X  "Negative" 8+ hcp, 4+ C, 4+ D, major x, major y, 1-2 level, forcing, as negative
  3NT "To play" 13-17 hcp, stopper y
  3m 13+ points, 11+ hcp, 5+ m, top m, 0 skips, game forcing
  cheap-y "Cue raise: a limit raise or better" 11+ hcp, 4+ x, minor x, 2-3 level, alert, forcing, as cue-raise:x
  2NT 11-12 hcp, stopper y, invitational
  1NT 7-10 hcp, stopper y
  2x  "Raise" 6-10 support x, 4+ x, minor x
  X   "Negative" 12+ hcp, 0-3 y, forcing, as negative

after 1M (bid) if artificial, 2 level
  X "Strength, and defence" 10+ hcp, 0-2 M

after 1x (1NT)
  X  "Penalty" 9+ hcp
  2x "Raise" 5-9 support x, 8+ x together
  2y "To play" 5-9 points, 6+ y

after ... @cue-raise:M (P/X)
  4M      "To play" 25-29 support M together
  cheap-M "Minimum" 0-24 support M together

after 1x (any-y) @negative
  4M      18+ support M, 4+ M, 4+ partner M or 0 skips, optional
  jump-M  15-17 support M, 4+ M, 2-3 level, invitational
  cheap-M 0-17 support M, 4+ M, 1-3 level
  P       "For penalties" 4+ y, 4+ quality y, optional
  cheap-y "Cue bid, a strong hand" 18+ hcp, not stopper y, 2-3 level, alert, game forcing
  3NT     "To play" 25+ hcp together, stopper y
  jump-NT 18-19 hcp, stopper y, 2 level
  jump-x  16-18 points, 6+ x, 3 level, invitational
  cheap-x 0-16 points, 6+ x
  cheap-NT 11-14 hcp, stopper y, semi-balanced, 1-2 level
  cheap-z 0-17 hcp, 4+ z, 1-3 level, x above z
  cheap-x 0-17 hcp, 5+ x

after 1x (any-y) P (P/any-y) if 1-3 level
  X  "Takeout: the unbid suits, or a strong hand." 0-2 y, 3+ unbid, 1-2 level, balancing, forcing, as takeout:y
     or 17+ hcp, 0-2 y
  X  "Takeout: the unbid suits, or a strong hand." 13+ hcp, 0-2 y, 3+ unbid, optional, forcing, as takeout:y
  1NT 18-19 hcp, balanced, stopper y

after 1x P (any-y) if 1-3 level
  X "Takeout: the unbid suits, or a strong hand." 15+ hcp, 0-2 y, 3+ unbid, optional, forcing, as takeout:y
  1NT 18-19 hcp, balanced, stopper y

# ---------------------------------------------------------------- They open

after (1m)
  2m  "Michaels: both majors" 8+ hcp, 5+ H, 5+ S, alert, forcing, as michaels
  2NT "Unusual: the two lowest unbid suits" 8+ hcp, 5+ om, 5+ H, alert, forcing, as unusual

after (1M)
  2M  "Michaels: the other major and a minor" 9+ hcp, 5+ oM, 5+ C or 5+ D, alert, forcing, as michaels
  2NT "Unusual: both minors" 8+ hcp, 5+ C, 5+ D, alert, forcing, as unusual
  2NT "Unusual: both minors" 5+ hcp, 5+ C, 5+ D, optional, alert, forcing, as unusual

after (3m)
  4m  "Michaels: both majors" 14+ hcp, 5+ H, 5+ S, alert, forcing, as michaels

after (1x) P (1y)
  2NT "Unusual: the unbid suits" 8+ hcp, 5+ unbid, optional, alert, forcing, as unusual

after ... (bid) if 0 cooperation, 0 own-calls, new C, new D, 1-4 level
  2NT "Unusual: both minors" 8+ hcp, 5+ C, 5+ D, 2+ competition, optional, alert, forcing, as unusual
  4NT "Unusual: both minors" 11+ hcp, 5+ C, 5+ D, optional, alert, forcing, as unusual

after ... (any-M) P (P) if 0 cooperation, 0 own-calls, new C, new D, 2-4 level
  2NT "Unusual: both minors" 8+ hcp, 5+ C, 5+ D, 2+ competition, optional, alert, forcing, as unusual
  4NT "Unusual: both minors" 11+ hcp, 5+ C, 5+ D, optional, alert, forcing, as unusual

after (1x)
  1NT 15-18 hcp, balanced, stopper x, as notrump
  X   "Takeout: the unbid suits, or a strong hand." 18+ hcp, forcing, as takeout:x
  4M  "Pre-empt" 6-13 hcp, 8+ M, as preempt:M
  4M  "Pre-empt" 6-15 hcp, 7+ M, optional, as preempt:M
  3y  "Weak jump overcall" 5-10 hcp, 7+ y, 4+ quality y, 1+ skips, as preempt:y
  jump-y "Weak jump overcall" 5-10 hcp, 6 y, 4+ quality y, 2 level, as weak-two:y
  1y  "Overcall" 9-17 hcp, 5+ y, top y, as overcall:y
  2y  "Overcall" 13-19 points, 5+ y, top y, 4+ quality y or long-suit, 0 skips, as overcall:y
  X   "Takeout: the unbid suits, or a strong hand." 12+ hcp, 0-2 x, 3+ unbid, forcing, as takeout:x
      or 10+ hcp, 0-1 x, 3+ unbid
      or 13+ hcp, 0-3 x, 3+ unbid, 0-2 quality x or 15+ hcp
  P   "Their suit is our best" 0-14 hcp, defending
  1y  "Overcall" 7-17 hcp, 5+ y, top y, optional, as overcall:y
  2y  "Overcall" 10-19 points, 5+ y, top y, 0 skips, optional, as overcall:y
  jump-y "Weak jump overcall" 5-10 hcp, 6 y, optional, as weak-two:y
  X   "Takeout: the unbid suits, or a strong hand." 11+ hcp, 0-3 x, 3+ unbid, optional, forcing, as takeout:x
      or 15+ hcp, 0-2 x

after (1x) P (P)
  1NT "Balancing" 11-15 hcp, balanced, stopper x
  2NT 19-21 hcp, balanced, stopper x, as notrump
  X   "Takeout: the unbid suits, or a strong hand." 16+ hcp, forcing, as takeout:x
  jump-y 13-16 points, 6+ y, 2 level, as overcall:y
  1y  "Balancing" 7-15 hcp, 5+ y, first y, as overcall:y
  2y  "Balancing" 10-16 points, 5+ y, first y, 0 skips, as overcall:y
  X   "Takeout: the unbid suits, or a strong hand." 9+ hcp, 0-2 x, 3+ unbid, forcing, as takeout:x
  X   "Takeout: the unbid suits, or a strong hand." 11+ hcp, 0-3 x, optional, forcing, as takeout:x
  1y  "Balancing" 7-15 hcp, 4+ y, optional, as overcall:y

after (1NT)
  X  "Penalty" 16+ hcp
  2x "Overcall" 11-17 points, 6+ x, top x, as overcall:x
  2x "Overcall" 9-17 points, 5+ x, top x, not balanced, optional, as overcall:x
  2NT "Unusual: both minors" 8+ hcp, 5+ C, 5+ D, optional, alert, forcing, as unusual
  3x "Pre-empt" 5-11 hcp, 7+ x, optional, as preempt:x

after (1NT) P (P)
  X  "Penalty" 15+ hcp, optional
  2x "Balancing" 8-17 points, 5+ x, top x, not balanced, optional, as overcall:x

after (2x)
  2NT 15-18 hcp, balanced, stopper x, as notrump

after (2x) P (P)
  2NT 14-17 hcp, balanced, stopper x, as notrump

# Neither of us has called yet, and their last bid is in a suit.
after ... (any-x) if 0 cooperation, 0 own-calls, 1-4 level
  3NT "To play" 16+ hcp, stopper theirs, 1+ shortest, 2-3 level, optional
  X   "Takeout: the unbid suits, or a strong hand." 19+ hcp, 0-3 x, 1-3 level, forcing, as takeout:x
  1NT 15-18 hcp, balanced, stopper theirs, as notrump
  1y  "Overcall" 9-18 hcp, 5+ y, first y, new y, as overcall:y
  2y  "Overcall" 13-19 points, 5+ y, first y, new y, 0 skips, as overcall:y
  3y  "Overcall" 15-20 points, 5+ y, first y, new y, 6+ y or 6+ quality y, 0 skips, 1 competition, as overcall:y
  X   "Takeout: the unbid suits, or a strong hand." 13+ hcp, 0-2 x, 3+ unbid, 1-2 level, 1 competition, forcing, as takeout:x
      or 15+ hcp, 0-2 x, 3+ unbid, 1-3 level
      or 12+ hcp, 0-2 x, 4+ unbid, 1-2 level
  X   "Takeout: the unbid suits, or a strong hand." 11+ hcp, 0-2 x, 3+ unbid, 1-3 level, optional, forcing, as takeout:x
      or 16+ hcp, 0-3 x, 1-3 level
      or 14+ hcp, 0-2 x, 3+ unbid, minor x
  1y  "Overcall" 7-18 hcp, 5+ y, top y, new y, optional, as overcall:y
  2y  "Overcall" 10-19 points, 5+ y, top y, new y, 0 skips, optional, as overcall:y
  3y  "Overcall" 12-20 points, 5+ y, top y, new y, 0 skips, optional, as overcall:y
  jump-y "Pre-empt" 5-10 hcp, 6+ y, new y, 2-3 level, 2+ competition, optional, as preempt:y

after ... (any-x) P (P) if 0 cooperation, 0 own-calls, 1-3 level
  3NT "To play" 16+ hcp, stopper theirs, 1+ shortest, optional
  X   "Takeout: the unbid suits, or a strong hand." 17+ hcp, 0-3 x, forcing, as takeout:x
      or 12+ hcp, 0-2 x, 3+ unbid, 1 competition
  cheap-y "Balancing" 13-18 points, 5+ y, first y, new y, 1 competition, 2-3 level, as overcall:y
  X   "Takeout: the unbid suits, or a strong hand." 9+ hcp, 0-2 x, 3+ unbid, optional, forcing, as takeout:x
  cheap-y "Balancing" 8-18 points, 5+ y, top y, new y, 1-2 level, optional, as overcall:y
  cheap-y "Balancing" 10-18 points, 5+ y, top y, new y, 3 level, optional, as overcall:y

after (1x) P (1NT)
  X  "Takeout: the unbid suits, or a strong hand." 12+ hcp, 0-2 x, 3+ unbid, optional, forcing, as takeout:x
     or 18+ hcp
  2y "Overcall" 10-19 points, 5+ y, top y, optional, as overcall:y

# Against an artificial bid, a suit is natural and a double shows the suit that they named.
after ... (bid) if 0 cooperation, 0 own-calls, 1-2 level, artificial
  1x "Overcall" 8-17 hcp, 5+ x, top x, new x, as overcall:x
  2x "Overcall" 10-18 points, 5+ x, top x, new x, 0 skips, optional, as overcall:x
  jump-x "Pre-empt" 5-10 hcp, 6+ x, new x, 2-3 level, optional, as preempt:x
  X  "Shows the suit doubled" 8+ hcp, 5+ x, 6+ quality x, standing x

# ---------------------------------------------------------------- Partner has doubled or overcalled

after ... @takeout:x (XX) if 1-2 level
  cheap-y "Running from the redouble" 0-10 hcp, 4+ y, longest y, new y

after ... @takeout:x (XX) P (P)
  cheap-y "Running from the redouble" 4+ y, longest y, new y

after ... @takeout:x (P)
  P        "For penalties" 5+ x, 5+ quality x
  P        "For penalties" 4+ x, 3+ quality x, 2+ level, optional
           or 3+ x, 3+ level
           or 4+ level
  4M       "To play" 23+ points together, 5+ M, top M, new M
           or 23+ points together, 4+ M, 0-3 oM or not new oM, new M
  3NT      "To play" 24+ hcp together, stopper theirs, 0-3 H or not new H, 0-3 S or not new S
  cheap-x  "Cue bid, a strong hand" 23+ hcp together, 2-3 level, alert, game forcing, as strong-cue
  jump-M   19-22 points together, 4+ M, M>=oM or not new oM, 2-3 level, new M, invitational
  jump-NT  21-23 hcp together, stopper theirs, 2 level, invitational
  cheap-M  0-22 points together, 4+ M, M>=oM or not new oM, new M
  1NT      7-10 hcp, stopper theirs
  jump-m   20-23 points together, 5+ m, 2-3 level, new m, invitational
  cheap-y  "Preference" 0-22 points together, 8+ y together, 4+ partner y, not new y
  2NT      19-23 hcp together, stopper theirs, 0 skips, optional
  cheap-m  0-23 points together, 4+ m, m>=om or not new om, new m
  cheap-y  "Preference" 0-22 points together, 2+ y, 3+ partner y, not new y, optional
  cheap-y  0-22 points together, 3 y, new y, optional

after ... @takeout:x (bid/XX) if 1-3 level
  4M      "To play" 22+ points together, 4+ M, new M, optional
  cheap-M 6-11 points, 4+ M, M>=oM or not new oM, new M, 1-2 level
  cheap-M 4-11 points, 4+ M, M>=oM or not new oM, new M, 1-2 level, optional
  cheap-M 7-12 points, 4+ M, M>=oM or not new oM, new M, 3 level, optional
  cheap-m 6-12 points, 4+ m, m>=om or not new om, new m, 1-3 level, optional

after ... @takeout (P) 1NT
  P "Minimum." 0-15 hcp, 0-4 H, 0-4 S, not long-suit

after ... @strong-cue (P/X)
  cheap-M 4+ M, new M

after ... @takeout (any) any-y if 1 own-calls
  cheap-z  "Too strong to overcall" 17+ hcp, 5+ z, top z, new z, 0-3 y, 1-3 level
  cheap-NT "Too strong to overcall" 18-21 hcp, stopper theirs, 0-3 y or minor y, 1-2 level
  cheap-y  "Raise" 20-24 support y together, 16+ support y, 4+ y, 2-3 level, invitational

after ... @overcall:y (any) if 1-2 level, 0 own-calls
  4y      "To play" 5-11 hcp, 5+ y, major y
  4x      "Splinter" 11-14 hcp, 15+ support y, 4+ y, 0-1 x, wanted x, major y, y above x, 1+ skips, alert, game forcing, as splinter:y
  cheap-x "Cue raise: a limit raise or better" 11+ support y, 10+ hcp, 3+ y, wanted x, major y, y above x or 2 level, 2-3 level, alert, forcing, as cue-raise:y
  jump-y  "Pre-emptive" 3-7 hcp, 4+ y, 3 level
  2y      "Raise" 6-10 support y, 3+ y
  cheap-y "Raise" 7-12 support y, 3+ y, 3 level, optional
  cheap-z 9-16 points, 5+ z, top z, new z, 0-2 y or major z, 1 level
  cheap-z 10-16 points, 5+ z, top z, new z, 0-2 y or major z, 2 level, optional
  1NT     8-12 hcp, stopper theirs
  cheap-x "Cue bid, a strong hand" 14+ hcp, wanted x, minor y, 2-3 level, optional, alert, forcing

after (1M) @michaels
  2NT "Asks for the minor" 0-2 oM, alert, forcing, as minor-ask

after ... @minor-ask (P/X)
  3m 5+ m

after ... (any-x) @takeout (any-x) if 2-3 level
  X "Responsive" 8+ hcp, 0-3 x, 3+ unbid, optional, forcing, as takeout:x

after ... (any-x) @overcall (any-x) if 2-3 level
  X "Responsive" 9+ hcp, 0-3 x, 4+ unbid, optional, forcing, as takeout:x

# ---------------------------------------------------------------- Anywhere

after ... (any-x) if 0 cooperation, 1+ own-calls, 1-3 level
  X "Takeout, extra values" 15+ hcp, 0-2 x, 3+ unbid, optional, forcing, as takeout:x

after ... (any-x) P (P) if 0 cooperation, 1+ own-calls, 1-3 level
  X "Takeout, extra values" 14+ hcp, 0-2 x, 3+ unbid, optional, forcing, as takeout:x

after ... (any-x) P (P) if 1+ cooperation, 1-2 level, not fit, not game-forced
  X "Takeout, extra values" 21+ hcp together, 0-3 x, optional, forcing, as takeout:x

after ... if 1+ cooperation, 3-4 level, game-forced, fit
  cheap-x "Control, with hopes of slam" 27+ support M together, control x, 0-2 partner x, 0-3 shown x, 4 level, M above x, trumps M, 3+ partner M, 3+ shown M, optional, alert, forcing

after ... if 1+ cooperation, 1-4 level
  4NT "Blackwood, asks for aces" 8+ x together or 6+ x, 24+ support x together, 1+ shortest, 1-3 aces, 35+ slam-chance x, trumps x, optional, alert, forcing, as blackwood:x
  5NT "Grand slam force, asks for top honours" 33+ support x together, 4+ x, 1 top-honours x, 85+ grand-chance x, trumps x, 4+ partner x or fit, optional, alert, forcing, as grand-slam-force:x

after ... if 1+ cooperation, 0 competition, 2-4 level, fit
  5M "Invites slam" 31-32 support M together, 8+ M together, trumps M, 25-60 slam-chance M, optional, invitational, as slam-invitation:M
');
INSERT INTO "bidding_system" VALUES('precision','Precision Club','sayc',1,'# Wei''s Precision. Notrump bidding, slam bidding and defence are those of SAYC. So are the responses
# to 1D, 1H and 1S, where nothing here replaces them. "1x" never matches an alerted bid, so none of
# SAYC''s rows for one of a suit apply to the strong club.

system precision
title Precision Club
extends sayc

opening only
  2NT 22-23 hcp, balanced, as notrump
  1C  "Strong, artificial" 16+ hcp, alert, forcing, as strong-club
  1M  11-15 hcp, 5+ M, M>oM or M above oM, M>=oM
  1NT 13-15 hcp, balanced, as notrump
  2D  "Three suits, short in diamonds" 11-15 hcp, 0-1 D, 3-4 H, 3-4 S, 4-5 C, alert, as three-suiter
  2C  11-15 hcp, 6+ C, C>D, as club-opening
      or 11-15 hcp, 5 C, 4 H or 4 S
  1D  11-15 hcp, 4+ D, not balanced
      or 12-15 hcp, 2+ D
  4M  "Pre-empt" 4-10 hcp, 8+ M, as preempt:M
  5m  "Pre-empt" 4-10 hcp, 8+ m, 8+ tricks, 1-3 seat, as preempt:m
  4m  "Pre-empt" 4-10 hcp, 8+ m, 1-3 seat, as preempt:m
  3x  "Pre-empt" 4-10 hcp, 7 x, 3+ quality x, 5+ hcp or not vulnerable, 1-3 seat, as preempt:x
  2M  "Weak two" 5-10 hcp, 6 M, 0-3 oM, 3+ quality M, 1-3 seat, as weak-two:M
  P   "No opening bid" 0-11 hcp

# ---------------------------------------------------------------- The strong club

after @strong-club (P/X) only
  1D  "Negative" 0-7 hcp, alert, forcing, as club-negative
  1M  "Positive" 8+ hcp, 5+ M, top M, game forcing, as positive:M
  2m  "Positive" 8+ hcp, 5+ m, top m, game forcing, as positive:m
  2NT "Positive" 14+ hcp, balanced, game forcing, as positive-notrump
  1NT "Positive" 8-13 hcp, balanced, game forcing, as positive-notrump
  2M  "Positive, 4-4-4-1" 8+ hcp, 4 M, 1 shortest, game forcing, as positive:M

after @strong-club (P/X) @club-negative (P/X)
  2NT 20-21 hcp, balanced, as notrump
  3NT 24-27 hcp, balanced
  1NT 16-19 hcp, balanced, 0-4 H, 0-4 S, as notrump
  jump-x 22+ hcp, 5+ x, top x, game forcing
  1M  16-21 hcp, 5+ M, top M, as club-rebid:M
  2m  16-21 hcp, 5+ m, top m, as club-rebid:m
  1M  16-21 hcp, 4 M, as club-rebid:M
  2NT 22+ hcp, as notrump

after ... @club-rebid:M
  4M  "Raise" 8+ support M, 4+ M
  3M  "Raise" 7+ support M, 3+ M, invitational
  2M  "Raise" 4-6 support M, 3+ M
  1S  4-7 hcp, 4+ S
  2x  5-7 hcp, 5+ x, top x, 0 skips
  1NT 4-7 hcp

after ... @club-rebid:m
  2M  4-7 hcp, 5+ M, top M
  3m  "Raise" 5-7 hcp, 3+ m, invitational
  2NT 6-7 hcp, invitational

after @strong-club (any) @positive:x (P/X)
  cheap-x  "Support" 8+ x together, major x, 2-3 level, as club-fit:x
  cheap-y  5+ y, top y, new y, 1-3 level
  cheap-x  "Support" 4+ x, not balanced, 3 level
  cheap-NT semi-balanced, stopper theirs, 1-3 level
  cheap-y  4+ y, new y, 1-3 level

after ... @club-fit:M
  4M      "Minimum" 0-11 support M
  cheap-x "Control, extra values" 12+ support M, 0-13 hcp, control x, 2-3 level, alert, forcing

after @strong-club (any) @positive (P/X) any-x
  cheap-x  "Support" 8+ x together, major x, 2-3 level, 11+ support x
  4x       "Support, minimum" 8+ x together, major x, 0-10 support x
  cheap-M  4+ M, new M, 1-3 level
  cheap-y  6+ y, 5+ shown y, 2-3 level

after @strong-club (any) @positive (P/X) 1NT/2NT
  cheap-M  4+ M, new M
  cheap-x  6+ x, 5+ shown x, major x or 12+ hcp
  cheap-m  4+ m, new m, 0-1 shortest

after @strong-club (P/X) @positive-notrump
  4C      "Gerber, asks for aces" 33+ hcp together, 0-3 H, 0-3 S, 5+ C or 5+ D, 1+ aces, alert, forcing, as gerber
  cheap-M 5+ M, top M
  cheap-C "Stayman, asks for a major" 4 H or 4 S, alert, forcing, as stayman
  2D      5+ D, not balanced

after @strong-club (any-x) if 1-2 level
  cheap-y  "Positive" 8+ hcp, 5+ y, top y, game forcing, as positive:y
  cheap-NT "Positive" 8-13 hcp, stopper x, game forcing
  cheap-x  "Positive, no stopper" 9+ hcp, not stopper x, alert, game forcing
  X        "Some values" 5-8 hcp, forcing, as club-double
  P        "Weak, or long in their suit" 0-4 hcp
           or 5+ x

after @strong-club (bid) if 1-3 level
  cheap-y "Positive" 8+ hcp, 5+ y, top y, new y, 1-3 level, game forcing, as positive:y
  X       "Values" 7+ hcp

after ... @club-double
  P "For penalties" 4+ theirs, optional

after @strong-club (any-x) P (P/any-x) if 1-3 level
  cheap-NT 16-19 hcp, balanced, stopper x, 1 level, as notrump
  cheap-y  5+ y, top y, 1-2 level
  X        "Takeout: the unbid suits, or a strong hand." 0-2 x, 3+ unbid, forcing, as takeout:x
           or 20+ hcp

after @strong-club (P/X) @club-negative (any-x) if 1-3 level
  1NT      16-19 hcp, balanced, stopper x, as notrump
  cheap-y  5+ y, top y, 1-2 level
  X        "Takeout: the unbid suits, or a strong hand." 0-2 x, 3+ unbid, optional, forcing, as takeout:x
           or 20+ hcp

# ---------------------------------------------------------------- The limited openings

after 1M
  P "No game in view" 0-7 hcp, 0-2 M, 0-4 S or M above H, 2+ M or 0-5 hcp

after 1D
  3NT "To play" 13-16 hcp, balanced, 0-3 H, 0-3 S
  2NT 11-12 hcp, balanced, 0-3 H, 0-3 S, invitational
  2D  11+ points, 5+ D, 0-3 H, 0-3 S, D>=C, forcing
  3D  "Pre-emptive" 4-9 hcp, 6+ D, 0-3 H, 0-3 S

after 1x (any) 1y (P/X)
  3y  "Raise, a maximum" 16+ support y, 4+ y, major y, invitational
  3x  "A maximum" 14-15 hcp, 6+ x, 7+ quality x, 0-3 y, 0-4 unbid, invitational
  2z  "Reverse, a maximum" 13-15 hcp, 5+ z, 6+ x, z above x, y above z, new z, forcing, as reverse

after @club-opening
  2D  "Asks for a major" 11+ hcp, 0-4 H, 0-4 S, alert, forcing, as club-ask
      or 13+ points
  2M  8-12 points, 5+ M, top M
  3C  "Raise" 6-10 hcp, 3+ C
  2NT 10-11 hcp, invitational
  P   0-10 hcp

after ... @club-ask (P/X)
  2M  4 M
  3NT 14-15 hcp, 6+ C, 7+ quality C
  2NT 13-15 hcp, 6+ C
  3C  11-12 hcp, 6+ C

after ... @club-ask any
  cheap-M 13+ points, 5+ M, new M, 2-3 level, game forcing

after @club-opening (any-x) if 2-3 level
  cheap-M 10+ points, 5+ M, top M, 2 level
  X       "Negative" 9+ hcp, 4+ M, optional, forcing, as takeout:x

after @three-suiter (P/X)
  4M  "To play" 13+ points, 5+ M
  2NT "Asks for the shape" 11+ hcp, alert, forcing, as shape-ask
  2M  "To play" 0-10 hcp, 4+ M, M>=oM, sign-off
  P   "To play" 0-10 hcp, 6+ D
  3C  "To play" 0-10 hcp, 4+ C, sign-off
  2M  "To play" 0-10 hcp, 3 M, sign-off
  3C  "To play" 0-10 hcp, sign-off

after ... @shape-ask (P/X)
  3C "Three spades" 3 S, 4 H, 5 C, alert, forcing
  3D "Three hearts" 3 H, 4 S, 5 C, alert, forcing
  3H "Both majors, minimum" 11-13 hcp, 4 H, 4 S
  3S "Both majors, maximum" 14-15 hcp, 4 H, 4 S, game forcing
');
INSERT INTO "bidding_system" VALUES('two-over-one','Two-over-one game force','sayc',1,'# Only what differs from SAYC. These situations outrank those of the system that they extend.

system two-over-one
title Two-over-one game force
extends sayc

after 1M if not passed
  double-jump-x "Splinter" 10-14 hcp, 13+ support M, 4+ M, 0-1 x, alert, game forcing, as splinter:M
  2NT "Jacoby 2NT" 13+ support M, 11+ hcp, 4+ M, alert, game forcing, as jacoby:M
  3M  "Limit raise" 10-12 support M, 4+ M, invitational
  2x  13+ points, 12+ hcp, 5+ x, top x, x>S, M above x, game forcing, as game-force:x
  2m  13+ points, 12+ hcp, 4+ m, 0-3 S or M above H, game forcing, as game-force:m
  2C  13+ points, 12+ hcp, 3+ C, 0-3 S or M above H, game forcing, as game-force:C
  1NT "Forcing notrump" 6-12 hcp, 0-2 M, 0-3 S, alert, forcing, as forcing-notrump
      or 10-12 support M, 3 M, 0-3 S

after 1D if not passed
  2C  13+ points, 12+ hcp, 4+ C, C>H, C>S, game forcing, as game-force:C
  2NT 11-12 hcp, 0-3 H, 0-3 S, 0-4 D, invitational

after 1M @forcing-notrump
  jump-x "Jump shift" 19+ hcp, 4+ x, M above x, game forcing
  4M  "To play" 19+ points, 6+ M
  2NT 18-19 hcp, semi-balanced, 5 M, invitational
  2S  "Reverse" 17+ points, 4+ S, S above M, forcing
  3M  17-18 points, 6+ M, invitational
  2H  0-18 hcp, 4+ H, M above H
  2M  0-16 points, 6+ M
  2m  0-18 hcp, 3+ m, m>=om
  2C  0-16 hcp, 4 S, 5 H, 2 D, 2 C

after 1M @forcing-notrump 2x/2M
  3M  "Limit raise" 10-12 support M, 3 M, invitational

after 1M @forcing-notrump 2m
  2NT 11-12 hcp, 0-2 M, invitational

after 1x @game-force:y
  3y  "Raise" 3+ y, major y
  2z  4+ z
  2x  6+ x
  2NT 12-14 hcp or 18-19 hcp, balanced
  3y  "Raise" 4+ y
  3z  15+ points, 4+ z, y above z
  2x  5+ x

after 1M @game-force any
  cheap-M "Support" 8+ M together, 2-3 level
');
INSERT INTO "bidding_system" VALUES('weak','Weak notrump','sayc',0,'system weak
title Weak notrump
extends sayc

opening
  1NT "Weak" 12-14 hcp, balanced
');
CREATE TABLE bidding_term (
	clause INTEGER NOT NULL, 
	place INTEGER NOT NULL, 
	feature VARCHAR NOT NULL, 
	suit VARCHAR NOT NULL, 
	other_suit VARCHAR NOT NULL, 
	low FLOAT NOT NULL, 
	high FLOAT NOT NULL, 
	soft FLOAT NOT NULL, 
	relative VARCHAR NOT NULL, 
	"row" INTEGER NOT NULL, 
	alternative INTEGER NOT NULL, 
	PRIMARY KEY (clause, place, "row", alternative), 
	FOREIGN KEY("row") REFERENCES bidding_row (id)
);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,999.0,1.0,'',1,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',19.0,999.0,1.0,'',1,1);
INSERT INTO "bidding_term" VALUES(1,0,'tricks','','',10.0,999.0,0.5,'',1,1);
INSERT INTO "bidding_term" VALUES(2,0,'sure','','',3.0,999.0,0.0,'',1,1);
INSERT INTO "bidding_term" VALUES(3,0,'balanced','','',-99.0,0.0,0.0,'',1,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',20.0,21.0,1.0,'',2,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',2,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,17.0,1.0,'',3,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',3,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,21.0,1.0,'',4,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',4,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','M','',1.0,999.0,0.0,'',4,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,11.0,1.0,'',4,1);
INSERT INTO "bidding_term" VALUES(1,0,'opening-count','','',20.0,999.0,1.0,'',4,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',5.0,999.0,0.0,'',4,1);
INSERT INTO "bidding_term" VALUES(3,0,'top','M','',1.0,999.0,0.0,'',4,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,21.0,1.0,'',5,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','D','',3.0,999.0,0.0,'',5,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','D','C',1.0,999.0,0.0,'',5,0);
INSERT INTO "bidding_term" VALUES(2,1,'length','D','',4.0,999.0,0.0,'',5,0);
INSERT INTO "bidding_term" VALUES(3,0,'longer','D','C',0.0,999.0,0.0,'',5,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,11.0,1.0,'',5,1);
INSERT INTO "bidding_term" VALUES(1,0,'opening-count','','',20.0,999.0,1.0,'',5,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','D','',3.0,999.0,0.0,'',5,1);
INSERT INTO "bidding_term" VALUES(3,0,'longer','D','C',0.0,999.0,0.0,'',5,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,21.0,1.0,'',6,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',3.0,999.0,0.0,'',6,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','C','D',0.0,999.0,0.0,'',6,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,11.0,1.0,'',6,1);
INSERT INTO "bidding_term" VALUES(1,0,'opening-count','','',20.0,999.0,1.0,'',6,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','C','',3.0,999.0,0.0,'',6,1);
INSERT INTO "bidding_term" VALUES(3,0,'longer','C','D',0.0,999.0,0.0,'',6,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,10.0,1.0,'',7,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',8.0,999.0,0.0,'',7,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,10.0,1.0,'',8,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',8.0,999.0,0.0,'',8,0);
INSERT INTO "bidding_term" VALUES(2,0,'tricks','','',8.0,999.0,0.5,'',8,0);
INSERT INTO "bidding_term" VALUES(3,0,'seat','','',1.0,3.0,0.0,'',8,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,10.0,1.0,'',9,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',8.0,999.0,0.0,'',9,0);
INSERT INTO "bidding_term" VALUES(2,0,'seat','','',1.0,3.0,0.0,'',9,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,10.0,1.0,'',10,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',7.0,7.0,0.0,'',10,0);
INSERT INTO "bidding_term" VALUES(2,0,'quality','x','',3.0,999.0,1.0,'',10,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',5.0,999.0,1.0,'',10,0);
INSERT INTO "bidding_term" VALUES(3,1,'vulnerable','','',-99.0,0.0,0.0,'',10,0);
INSERT INTO "bidding_term" VALUES(4,0,'seat','','',1.0,3.0,0.0,'',10,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,10.0,1.0,'',11,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,6.0,0.0,'',11,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','oM','',-99.0,3.0,0.0,'',11,0);
INSERT INTO "bidding_term" VALUES(3,0,'quality','M','',3.0,999.0,1.0,'',11,0);
INSERT INTO "bidding_term" VALUES(4,0,'seat','','',1.0,3.0,0.0,'',11,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,10.0,1.0,'',12,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','D','',6.0,6.0,0.0,'',12,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',-99.0,3.0,0.0,'',12,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,3.0,0.0,'',12,0);
INSERT INTO "bidding_term" VALUES(4,0,'quality','D','',3.0,999.0,1.0,'',12,0);
INSERT INTO "bidding_term" VALUES(5,0,'seat','','',1.0,3.0,0.0,'',12,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,11.0,1.0,'',13,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',33.0,999.0,1.0,'together',14,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',-99.0,3.0,0.0,'',14,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,3.0,0.0,'',14,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','C','',5.0,999.0,0.0,'',14,0);
INSERT INTO "bidding_term" VALUES(3,1,'length','D','',5.0,999.0,0.0,'',14,0);
INSERT INTO "bidding_term" VALUES(4,0,'aces','','',1.0,999.0,0.0,'',14,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',30.0,999.0,1.0,'together',15,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,999.0,0.0,'',15,0);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',1.0,999.0,0.0,'',15,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','S','',5.0,999.0,0.0,'',16,0);
INSERT INTO "bidding_term" VALUES(1,0,'longer','S','H',0.0,999.0,0.0,'',16,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','H','',5.0,999.0,0.0,'',17,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',23.0,999.0,1.0,'together',18,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',4.0,4.0,0.0,'',18,0);
INSERT INTO "bidding_term" VALUES(1,1,'length','S','',4.0,4.0,0.0,'',18,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',-99.0,2.0,0.0,'',18,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',24.0,999.0,1.0,'together',19,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',4.0,4.0,0.0,'',19,0);
INSERT INTO "bidding_term" VALUES(1,1,'length','S','',4.0,4.0,0.0,'',19,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',-99.0,2.0,0.0,'',19,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',-99.0,0.0,0.0,'',19,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',37.0,999.0,1.0,'together',20,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',33.0,36.0,1.0,'together',21,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',31.0,32.0,1.0,'together',22,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,30.0,1.0,'together',23,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',23.0,999.0,1.0,'together',23,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,23.0,1.0,'together',24,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',6.0,999.0,0.0,'',24,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',24.0,24.0,1.0,'together',25,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,21.0,1.0,'together',26,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',6.0,999.0,0.0,'',26,0);
INSERT INTO "bidding_term" VALUES(1,1,'length','D','',6.0,999.0,0.0,'',26,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,23.0,1.0,'together',27,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,24.0,1.0,'together',28,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',1.0,999.0,1.0,'extra',29,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','D','',6.0,999.0,0.0,'',32,0);
INSERT INTO "bidding_term" VALUES(1,0,'longer','D','C',1.0,999.0,0.0,'',32,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','C','',6.0,999.0,0.0,'',33,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','H','',4.0,999.0,0.0,'',34,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','S','',4.0,999.0,0.0,'',35,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','H','',-99.0,3.0,0.0,'',36,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','S','',-99.0,3.0,0.0,'',36,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',23.0,24.0,1.0,'together',37,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',37,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',25.0,30.0,1.0,'together',38,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',38,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',23.0,24.0,1.0,'together',39,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',-99.0,3.0,0.0,'',39,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',29.0,999.0,1.0,'together',40,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',5.0,999.0,0.0,'',40,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',-99.0,3.0,0.0,'',40,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',24.0,30.0,1.0,'together',41,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',-99.0,3.0,0.0,'',41,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','oM','',4.0,4.0,0.0,'',41,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',31.0,32.0,1.0,'together',42,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',-99.0,3.0,0.0,'',42,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,999.0,1.0,'together',43,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',43,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',23.0,24.0,1.0,'together',44,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',44,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',23.0,24.0,1.0,'together',45,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',29.0,999.0,1.0,'together',46,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',5.0,999.0,0.0,'',46,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',24.0,30.0,1.0,'together',47,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',31.0,32.0,1.0,'together',48,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',3.0,999.0,0.0,'',49,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',-99.0,2.0,0.0,'',50,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',2.0,999.0,1.0,'extra',51,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',51,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',-99.0,2.0,0.0,'',51,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',1.0,1.0,0.0,'',51,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',4.0,999.0,0.0,'',53,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',3.0,999.0,0.0,'',54,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',5.0,999.0,0.0,'',55,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,999.0,1.0,'together',56,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','oM','',5.0,999.0,0.0,'',56,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',23.0,24.0,1.0,'together',57,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','oM','',4.0,999.0,0.0,'',57,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,999.0,1.0,'together',58,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',4.0,4.0,0.0,'',58,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',5.0,999.0,0.0,'',58,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,30.0,1.0,'together',59,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,999.0,0.0,'',59,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',23.0,24.0,1.0,'together',60,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,999.0,0.0,'',60,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',26.0,999.0,1.0,'together',61,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',4.0,999.0,0.0,'',61,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',-99.0,1.0,0.0,'',61,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',31.0,32.0,1.0,'together',62,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,5.0,0.0,'',62,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,31.0,1.0,'together',63,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',24.0,999.0,1.0,'together',63,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',5.0,5.0,0.0,'',63,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',24.0,25.0,1.0,'together',64,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,5.0,0.0,'',64,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,22.0,1.0,'together',65,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',1.0,999.0,1.0,'extra',66,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',3.0,999.0,0.0,'',66,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',3.0,999.0,0.0,'',67,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',1.0,999.0,1.0,'extra',68,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',8.0,999.0,0.0,'together',70,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',-99.0,7.0,0.0,'together',71,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,999.0,1.0,'together',72,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',4.0,4.0,0.0,'',72,0);
INSERT INTO "bidding_term" VALUES(1,1,'length','S','',4.0,4.0,0.0,'',72,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',-99.0,2.0,0.0,'',72,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,999.0,1.0,'together',73,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,5.0,0.0,'',73,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',19.0,24.0,1.0,'together',74,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',74,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',74,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,999.0,1.0,'together',75,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',3.0,999.0,0.0,'',75,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',24.0,999.0,1.0,'together',76,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',76,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',33.0,999.0,1.0,'together',77,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',-99.0,3.0,0.0,'',77,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,3.0,0.0,'',77,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','C','',5.0,999.0,0.0,'',77,0);
INSERT INTO "bidding_term" VALUES(3,1,'length','D','',5.0,999.0,0.0,'',77,0);
INSERT INTO "bidding_term" VALUES(4,0,'aces','','',1.0,999.0,0.0,'',77,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',31.0,32.0,1.0,'together',78,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',-99.0,0.0,0.0,'',79,0);
INSERT INTO "bidding_term" VALUES(0,1,'aces','','',4.0,4.0,0.0,'',79,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',1.0,1.0,0.0,'',80,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',2.0,2.0,0.0,'',81,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',3.0,3.0,0.0,'',82,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',4.0,4.0,0.0,'together',83,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',37.0,999.0,1.0,'together',83,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',4.0,4.0,0.0,'together',84,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',35.0,999.0,1.0,'together',84,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',3.0,999.0,0.0,'together',85,0);
INSERT INTO "bidding_term" VALUES(0,0,'partner-aces','','',3.0,3.0,0.0,'',86,0);
INSERT INTO "bidding_term" VALUES(0,0,'kings','','',-99.0,0.0,0.0,'',88,0);
INSERT INTO "bidding_term" VALUES(0,1,'kings','','',4.0,4.0,0.0,'',88,0);
INSERT INTO "bidding_term" VALUES(0,0,'kings','','',1.0,1.0,0.0,'',89,0);
INSERT INTO "bidding_term" VALUES(0,0,'kings','','',2.0,2.0,0.0,'',90,0);
INSERT INTO "bidding_term" VALUES(0,0,'kings','','',3.0,3.0,0.0,'',91,0);
INSERT INTO "bidding_term" VALUES(0,0,'kings','','',4.0,4.0,0.0,'together',92,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',1.0,999.0,1.0,'extra',94,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',8.0,999.0,0.0,'together',94,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',1.0,999.0,1.0,'extra',95,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',1.0,999.0,1.0,'extra',96,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',-99.0,0.0,0.0,'',98,0);
INSERT INTO "bidding_term" VALUES(0,1,'aces','','',4.0,4.0,0.0,'',98,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',1.0,1.0,0.0,'',99,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',2.0,2.0,0.0,'',100,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',3.0,3.0,0.0,'',101,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',-99.0,0.0,0.0,'',102,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',1.0,1.0,0.0,'',103,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',2.0,999.0,0.0,'',104,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',-99.0,2.0,0.0,'together',105,0);
INSERT INTO "bidding_term" VALUES(1,0,'standing','x','',1.0,999.0,0.0,'',105,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',-99.0,2.0,0.0,'together',106,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',-99.0,2.0,0.0,'together',107,0);
INSERT INTO "bidding_term" VALUES(1,0,'new','y','',1.0,999.0,0.0,'',107,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','y','x',1.0,999.0,0.0,'',107,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',4.0,4.0,0.0,'together',108,0);
INSERT INTO "bidding_term" VALUES(1,0,'grand-chance','x','',85.0,999.0,5.0,'',108,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',4.0,4.0,0.0,'together',109,0);
INSERT INTO "bidding_term" VALUES(1,0,'grand-chance','x','',45.0,999.0,5.0,'',109,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',3.0,999.0,0.0,'together',110,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',33.0,999.0,1.0,'together',110,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',-99.0,7.0,0.0,'together',110,0);
INSERT INTO "bidding_term" VALUES(0,0,'top-honours','x','',2.0,999.0,0.0,'',114,0);
INSERT INTO "bidding_term" VALUES(0,0,'top-honours','x','',-99.0,1.0,0.0,'',115,0);
INSERT INTO "bidding_term" VALUES(0,0,'kings','','',-99.0,0.0,0.0,'',116,0);
INSERT INTO "bidding_term" VALUES(0,1,'kings','','',4.0,4.0,0.0,'',116,0);
INSERT INTO "bidding_term" VALUES(0,0,'kings','','',1.0,1.0,0.0,'',117,0);
INSERT INTO "bidding_term" VALUES(0,0,'kings','','',2.0,2.0,0.0,'',118,0);
INSERT INTO "bidding_term" VALUES(0,0,'kings','','',3.0,3.0,0.0,'',119,0);
INSERT INTO "bidding_term" VALUES(0,0,'kings','','',3.0,999.0,0.0,'together',120,0);
INSERT INTO "bidding_term" VALUES(1,0,'grand-chance','x','',62.0,999.0,5.0,'',120,0);
INSERT INTO "bidding_term" VALUES(0,0,'standing','x','',1.0,999.0,0.0,'',121,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',124,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',124,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','M','',1.0,999.0,0.0,'',124,0);
INSERT INTO "bidding_term" VALUES(3,0,'quality','M','',5.0,999.0,1.0,'',124,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',125,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',6.0,999.0,0.0,'',125,0);
INSERT INTO "bidding_term" VALUES(2,0,'quality','m','',5.0,999.0,1.0,'',125,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,11.0,1.0,'',126,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',126,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,24.0,1.0,'',128,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',128,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',25.0,27.0,1.0,'',129,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',129,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',5.0,999.0,0.0,'',130,0);
INSERT INTO "bidding_term" VALUES(1,0,'top','x','',1.0,999.0,0.0,'',130,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,24.0,1.0,'',131,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',25.0,999.0,1.0,'',132,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',-99.0,4.0,1.0,'',133,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',3.0,999.0,0.0,'',133,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','x','',1.0,999.0,0.0,'',133,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',5.0,999.0,1.0,'',134,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',3.0,999.0,0.0,'',134,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','x','',1.0,999.0,0.0,'',134,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,999.0,1.0,'',135,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',135,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','M','',1.0,999.0,0.0,'',135,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',5.0,999.0,1.0,'',136,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',4.0,999.0,0.0,'',136,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,999.0,1.0,'',137,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',5.0,999.0,0.0,'',137,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','m','',1.0,999.0,0.0,'',137,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,9.0,1.0,'',138,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',5.0,999.0,0.0,'',139,0);
INSERT INTO "bidding_term" VALUES(1,0,'top','x','',1.0,999.0,0.0,'',139,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',3.0,999.0,0.0,'',140,0);
INSERT INTO "bidding_term" VALUES(1,0,'major','x','',1.0,999.0,0.0,'',140,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',5.0,999.0,0.0,'',141,0);
INSERT INTO "bidding_term" VALUES(1,0,'top','y','',1.0,999.0,0.0,'',141,0);
INSERT INTO "bidding_term" VALUES(0,0,'balanced','','',1.0,999.0,0.0,'',142,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,24.0,1.0,'',143,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',143,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','x','',1.0,999.0,0.0,'',143,0);
INSERT INTO "bidding_term" VALUES(0,0,'balanced','','',1.0,999.0,0.0,'',144,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','x','',1.0,999.0,0.0,'',144,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',5.0,999.0,0.0,'',145,0);
INSERT INTO "bidding_term" VALUES(1,0,'top','y','',1.0,999.0,0.0,'',145,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','y','',1.0,999.0,0.0,'',145,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,24.0,1.0,'',147,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',147,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','x','',1.0,999.0,0.0,'',147,0);
INSERT INTO "bidding_term" VALUES(0,0,'balanced','','',1.0,999.0,0.0,'',148,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','x','',1.0,999.0,0.0,'',148,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',5.0,999.0,0.0,'',149,0);
INSERT INTO "bidding_term" VALUES(1,0,'top','y','',1.0,999.0,0.0,'',149,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','y','',1.0,999.0,0.0,'',149,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',5.0,999.0,0.0,'',151,0);
INSERT INTO "bidding_term" VALUES(1,0,'top','y','',1.0,999.0,0.0,'',151,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','y','',1.0,999.0,0.0,'',151,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,999.0,1.0,'',153,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,999.0,0.0,'',153,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','x','',1.0,999.0,0.0,'',153,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','x','',1.0,999.0,0.0,'',153,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',2.0,3.0,0.0,'',153,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,999.0,1.0,'',154,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',4.0,999.0,0.0,'',155,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',-99.0,17.0,1.0,'',155,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','x','',1.0,999.0,0.0,'',155,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',17.0,20.0,1.0,'',155,1);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',15.0,999.0,1.0,'',155,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',2.0,999.0,0.0,'',155,1);
INSERT INTO "bidding_term" VALUES(3,0,'major','x','',1.0,999.0,0.0,'',155,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,999.0,1.0,'',156,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',156,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',156,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',-99.0,2.0,0.0,'',156,0);
INSERT INTO "bidding_term" VALUES(4,0,'quality','y','',5.0,999.0,1.0,'',156,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,19.0,1.0,'',157,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',2.0,999.0,0.0,'',157,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,14.0,1.0,'',158,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',3.0,999.0,0.0,'',158,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,8.0,1.0,'',159,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',9.0,11.0,1.0,'',160,0);
INSERT INTO "bidding_term" VALUES(1,0,'quality','y','',3.0,999.0,1.0,'',160,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',9.0,11.0,1.0,'',161,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,999.0,1.0,'',163,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',163,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','M','',1.0,999.0,0.0,'',163,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',-99.0,1.0,0.0,'',163,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',10.0,12.0,1.0,'',164,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',3.0,999.0,0.0,'',164,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',10.0,12.0,1.0,'',165,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',5.0,999.0,0.0,'',165,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','m','',1.0,999.0,0.0,'',165,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','M','',-99.0,2.0,0.0,'',165,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',10.0,12.0,1.0,'',166,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',5.0,999.0,0.0,'',166,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',-99.0,2.0,0.0,'',166,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,12.0,1.0,'',167,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',167,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',-99.0,2.0,0.0,'',167,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,3.0,0.0,'',167,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,14.0,1.0,'',168,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',13.0,999.0,1.0,'',168,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',4.0,999.0,0.0,'',168,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',-99.0,1.0,0.0,'',168,0);
INSERT INTO "bidding_term" VALUES(4,0,'passed','','',-99.0,0.0,0.0,'',168,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',13.0,999.0,1.0,'',169,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',11.0,999.0,1.0,'',169,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',4.0,999.0,0.0,'',169,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,9.0,1.0,'',170,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',170,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',-99.0,1.0,0.0,'',170,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',10.0,12.0,1.0,'',171,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',3.0,999.0,0.0,'',171,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',6.0,9.0,1.0,'',172,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',3.0,999.0,0.0,'',172,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',18.0,999.0,1.0,'',173,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',6.0,999.0,0.0,'',173,0);
INSERT INTO "bidding_term" VALUES(2,0,'quality','x','',7.0,999.0,1.0,'',173,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',12.0,999.0,1.0,'',174,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,999.0,0.0,'',174,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','x','',1.0,999.0,0.0,'',174,0);
INSERT INTO "bidding_term" VALUES(3,0,'longer','x','S',1.0,999.0,0.0,'',174,0);
INSERT INTO "bidding_term" VALUES(4,0,'above','M','x',1.0,999.0,0.0,'',174,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,999.0,1.0,'',175,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',175,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',4.0,999.0,0.0,'',175,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',11.0,999.0,1.0,'',176,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',10.0,999.0,1.0,'',176,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',5.0,999.0,0.0,'',176,0);
INSERT INTO "bidding_term" VALUES(3,0,'top','x','',1.0,999.0,0.0,'',176,0);
INSERT INTO "bidding_term" VALUES(4,0,'above','M','x',1.0,999.0,0.0,'',176,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',11.0,999.0,1.0,'',177,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',10.0,999.0,1.0,'',177,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','m','',4.0,999.0,0.0,'',177,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',11.0,999.0,1.0,'',178,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',10.0,999.0,1.0,'',178,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','C','',3.0,999.0,0.0,'',178,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,10.0,1.0,'',179,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',179,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',-99.0,2.0,0.0,'',179,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,5.0,1.0,'',180,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',18.0,999.0,1.0,'',181,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,999.0,0.0,'',181,0);
INSERT INTO "bidding_term" VALUES(2,0,'quality','M','',7.0,999.0,1.0,'',181,0);
INSERT INTO "bidding_term" VALUES(3,0,'passed','','',-99.0,0.0,0.0,'',181,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',13.0,999.0,1.0,'',182,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',5.0,999.0,0.0,'',182,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','C','H',1.0,999.0,0.0,'',182,0);
INSERT INTO "bidding_term" VALUES(3,0,'longer','C','S',1.0,999.0,0.0,'',182,0);
INSERT INTO "bidding_term" VALUES(4,0,'above','m','C',1.0,999.0,0.0,'',182,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,999.0,1.0,'',183,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',183,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','D','',5.0,999.0,0.0,'',183,0);
INSERT INTO "bidding_term" VALUES(3,0,'longer','D','H',1.0,999.0,0.0,'',183,0);
INSERT INTO "bidding_term" VALUES(4,0,'longer','D','S',1.0,999.0,0.0,'',183,0);
INSERT INTO "bidding_term" VALUES(5,0,'points','','',12.0,999.0,1.0,'',183,0);
INSERT INTO "bidding_term" VALUES(5,1,'length','H','',-99.0,3.0,0.0,'',183,0);
INSERT INTO "bidding_term" VALUES(6,0,'points','','',12.0,999.0,1.0,'',183,0);
INSERT INTO "bidding_term" VALUES(6,1,'length','S','',-99.0,3.0,0.0,'',183,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,999.0,1.0,'',184,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',184,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',4.0,999.0,0.0,'',184,0);
INSERT INTO "bidding_term" VALUES(3,0,'longer','S','H',1.0,999.0,0.0,'',184,0);
INSERT INTO "bidding_term" VALUES(3,1,'length','S','',5.0,999.0,0.0,'',184,0);
INSERT INTO "bidding_term" VALUES(4,0,'longer','S','H',0.0,999.0,0.0,'',184,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,999.0,1.0,'',185,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',185,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',4.0,999.0,0.0,'',185,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,15.0,1.0,'',186,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',186,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',-99.0,3.0,0.0,'',186,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,3.0,0.0,'',186,0);
INSERT INTO "bidding_term" VALUES(4,0,'passed','','',-99.0,0.0,0.0,'',186,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,17.0,1.0,'',187,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',187,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',-99.0,3.0,0.0,'',187,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,3.0,0.0,'',187,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',11.0,13.0,1.0,'',188,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',-99.0,12.0,1.0,'',188,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','m','',5.0,999.0,0.0,'',188,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',11.0,12.0,1.0,'',188,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',4.0,999.0,0.0,'',188,1);
INSERT INTO "bidding_term" VALUES(2,0,'above','m','C',1.0,999.0,0.0,'',188,1);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',11.0,999.0,1.0,'',189,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',4.0,999.0,0.0,'',189,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','m','C',1.0,999.0,0.0,'',189,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,999.0,1.0,'',190,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',190,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','D','',4.0,999.0,0.0,'',190,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','C','',-99.0,4.0,0.0,'',190,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,10.0,1.0,'',191,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',5.0,999.0,0.0,'',191,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,10.0,1.0,'',191,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',4.0,999.0,0.0,'',191,1);
INSERT INTO "bidding_term" VALUES(2,0,'above','m','C',1.0,999.0,0.0,'',191,1);
INSERT INTO "bidding_term" VALUES(3,0,'balanced','','',-99.0,0.0,0.0,'',191,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,10.0,1.0,'',192,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',-99.0,3.0,0.0,'',192,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,3.0,0.0,'',192,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',11.0,999.0,1.0,'',193,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','D','',3.0,999.0,0.0,'',193,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',13.0,999.0,1.0,'',194,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',3.0,999.0,0.0,'',194,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','m','C',1.0,999.0,0.0,'',194,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,5.0,1.0,'',195,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',5.0,999.0,0.0,'',196,0);
INSERT INTO "bidding_term" VALUES(1,0,'quality','x','',5.0,999.0,1.0,'',196,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','M','x',1.0,999.0,0.0,'',196,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',-99.0,1.0,0.0,'',197,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',17.0,999.0,1.0,'',198,0);
INSERT INTO "bidding_term" VALUES(1,0,'shortest','','',2.0,999.0,0.0,'',198,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',15.0,16.0,1.0,'',199,0);
INSERT INTO "bidding_term" VALUES(1,0,'shortest','','',2.0,999.0,0.0,'',199,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,14.0,1.0,'',200,0);
INSERT INTO "bidding_term" VALUES(1,0,'shortest','','',2.0,999.0,0.0,'',200,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',25.0,29.0,1.0,'together',201,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',23.0,24.0,1.0,'together',202,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',-99.0,22.0,1.0,'together',203,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',19.0,999.0,1.0,'',204,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',204,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',-99.0,1.0,0.0,'',204,0);
INSERT INTO "bidding_term" VALUES(3,0,'competition','','',-99.0,0.0,0.0,'',204,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',3.0,4.0,0.0,'',204,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',19.0,999.0,1.0,'',205,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',8.0,999.0,0.0,'together',205,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',16.0,18.0,1.0,'',206,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',8.0,999.0,0.0,'together',206,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',-99.0,15.0,1.0,'',207,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',8.0,999.0,0.0,'together',207,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',18.0,19.0,1.0,'',208,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',208,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','theirs','',1.0,999.0,0.0,'',208,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',19.0,999.0,1.0,'',209,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',4.0,999.0,0.0,'',209,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','z','',1.0,999.0,0.0,'',209,0);
INSERT INTO "bidding_term" VALUES(3,0,'above','x','z',1.0,999.0,0.0,'',209,0);
INSERT INTO "bidding_term" VALUES(3,1,'above','z','y',1.0,999.0,0.0,'',209,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,18.0,1.0,'',210,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',4.0,999.0,0.0,'',210,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','z','',1.0,999.0,0.0,'',210,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,14.0,1.0,'',211,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',211,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','theirs','',1.0,999.0,0.0,'',211,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',17.0,999.0,1.0,'',212,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',16.0,999.0,1.0,'',212,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','z','',4.0,999.0,0.0,'',212,0);
INSERT INTO "bidding_term" VALUES(3,0,'longer','x','z',1.0,999.0,0.0,'',212,0);
INSERT INTO "bidding_term" VALUES(4,0,'above','z','x',1.0,999.0,0.0,'',212,0);
INSERT INTO "bidding_term" VALUES(5,0,'above','y','z',1.0,999.0,0.0,'',212,0);
INSERT INTO "bidding_term" VALUES(6,0,'new','z','',1.0,999.0,0.0,'',212,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','y','',16.0,18.0,1.0,'',213,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',4.0,999.0,0.0,'',213,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','y','',-99.0,15.0,1.0,'',214,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',4.0,999.0,0.0,'',214,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',18.0,999.0,1.0,'',215,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',6.0,999.0,0.0,'',215,0);
INSERT INTO "bidding_term" VALUES(2,0,'minor','x','',1.0,999.0,0.0,'',215,0);
INSERT INTO "bidding_term" VALUES(3,0,'stopper','theirs','',1.0,999.0,0.0,'',215,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',20.0,999.0,1.0,'',216,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',6.0,999.0,0.0,'',216,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','x','',1.0,999.0,0.0,'',216,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',17.0,19.0,1.0,'',217,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',15.0,999.0,1.0,'',217,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',6.0,999.0,0.0,'',217,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,18.0,1.0,'',218,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',5.0,999.0,0.0,'',218,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','x','z',1.0,999.0,0.0,'',218,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','z','',1.0,999.0,0.0,'',218,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,16.0,1.0,'',219,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',6.0,999.0,0.0,'',219,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,18.0,1.0,'',220,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',4.0,999.0,0.0,'',220,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','x','z',1.0,999.0,0.0,'',220,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','z','',1.0,999.0,0.0,'',220,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','y','',-99.0,15.0,1.0,'',221,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',3.0,3.0,0.0,'',221,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',-99.0,1.0,0.0,'',221,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,16.0,1.0,'',222,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,5.0,0.0,'',222,0);
INSERT INTO "bidding_term" VALUES(2,0,'balanced','','',-99.0,0.0,0.0,'',222,0);
INSERT INTO "bidding_term" VALUES(2,1,'competition','','',1.0,999.0,0.0,'',222,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,15.0,1.0,'',223,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',19.0,999.0,1.0,'',224,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',4.0,999.0,0.0,'',224,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','x','y',1.0,999.0,0.0,'',224,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','y','',1.0,999.0,0.0,'',224,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',19.0,999.0,1.0,'',225,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',6.0,999.0,0.0,'',225,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','x','',1.0,999.0,0.0,'',225,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',19.0,999.0,1.0,'',226,0);
INSERT INTO "bidding_term" VALUES(1,0,'semi-balanced','','',1.0,999.0,0.0,'',226,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',17.0,999.0,1.0,'',227,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',16.0,999.0,1.0,'',227,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',4.0,999.0,0.0,'',227,0);
INSERT INTO "bidding_term" VALUES(3,0,'longer','x','y',1.0,999.0,0.0,'',227,0);
INSERT INTO "bidding_term" VALUES(4,0,'above','y','x',1.0,999.0,0.0,'',227,0);
INSERT INTO "bidding_term" VALUES(5,0,'new','y','',1.0,999.0,0.0,'',227,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',17.0,19.0,1.0,'',228,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',15.0,999.0,1.0,'',228,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',6.0,999.0,0.0,'',228,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',17.0,18.0,1.0,'',229,0);
INSERT INTO "bidding_term" VALUES(1,0,'semi-balanced','','',1.0,999.0,0.0,'',229,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,18.0,1.0,'',230,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',230,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','x','y',1.0,999.0,0.0,'',230,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','y','',1.0,999.0,0.0,'',230,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,16.0,1.0,'',231,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',6.0,999.0,0.0,'',231,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,18.0,1.0,'',232,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',4.0,999.0,0.0,'',232,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',5.0,999.0,0.0,'',232,0);
INSERT INTO "bidding_term" VALUES(3,0,'above','x','y',1.0,999.0,0.0,'',232,0);
INSERT INTO "bidding_term" VALUES(4,0,'new','y','',1.0,999.0,0.0,'',232,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,16.0,1.0,'',233,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','y','',15.0,999.0,1.0,'',234,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',3.0,999.0,0.0,'',234,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','y','',1.0,999.0,0.0,'',234,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','y','',-99.0,14.0,1.0,'',235,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',3.0,999.0,0.0,'',235,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','y','',1.0,999.0,0.0,'',235,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,18.0,1.0,'',236,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',4.0,999.0,0.0,'',236,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','x','z',1.0,999.0,0.0,'',236,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','z','',1.0,999.0,0.0,'',236,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',15.0,999.0,1.0,'',237,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',4.0,999.0,0.0,'',237,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','x','z',1.0,999.0,0.0,'',237,0);
INSERT INTO "bidding_term" VALUES(3,0,'above','z','x',1.0,999.0,0.0,'',237,0);
INSERT INTO "bidding_term" VALUES(4,0,'new','z','',1.0,999.0,0.0,'',237,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',16.0,999.0,1.0,'',238,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',15.0,999.0,1.0,'',238,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',6.0,999.0,0.0,'',238,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',15.0,999.0,1.0,'',239,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',4.0,999.0,0.0,'',239,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','z','',1.0,999.0,0.0,'',239,0);
INSERT INTO "bidding_term" VALUES(3,0,'above','y','z',1.0,999.0,0.0,'',239,0);
INSERT INTO "bidding_term" VALUES(3,1,'above','z','x',1.0,999.0,0.0,'',239,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',18.0,19.0,1.0,'',240,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',240,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','theirs','',1.0,999.0,0.0,'',240,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,16.0,1.0,'',241,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',6.0,999.0,0.0,'',241,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,14.0,1.0,'',242,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',242,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','theirs','',1.0,999.0,0.0,'',242,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,16.0,1.0,'',243,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',4.0,999.0,0.0,'',243,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,14.0,1.0,'',244,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',4.0,4.0,0.0,'',244,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,16.0,1.0,'',245,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,999.0,0.0,'',245,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',4.0,999.0,0.0,'',246,0);
INSERT INTO "bidding_term" VALUES(1,0,'shortest','','',-99.0,1.0,0.0,'',246,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',25.0,29.0,1.0,'together',247,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',8.0,999.0,0.0,'together',247,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',23.0,24.0,1.0,'together',248,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',8.0,999.0,0.0,'together',248,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',25.0,29.0,1.0,'together',249,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,4.0,0.0,'',249,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',-99.0,7.0,0.0,'together',249,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',23.0,24.0,1.0,'together',250,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,4.0,0.0,'',250,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,30.0,1.0,'together',251,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',6.0,999.0,0.0,'',251,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','y','',1.0,999.0,0.0,'',251,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',23.0,24.0,1.0,'together',252,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',6.0,999.0,0.0,'',252,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,999.0,1.0,'together',253,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',253,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','z','',4.0,999.0,0.0,'',253,0);
INSERT INTO "bidding_term" VALUES(3,0,'above','y','z',1.0,999.0,0.0,'',253,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',24.0,999.0,1.0,'together',254,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',254,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','z','',4.0,999.0,0.0,'',254,0);
INSERT INTO "bidding_term" VALUES(3,0,'above','z','y',1.0,999.0,0.0,'',254,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,30.0,1.0,'together',255,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',31.0,32.0,1.0,'together',256,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',23.0,24.0,1.0,'together',257,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,22.0,1.0,'together',258,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',6.0,999.0,0.0,'',258,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,22.0,1.0,'together',259,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',259,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','z','',4.0,999.0,0.0,'',259,0);
INSERT INTO "bidding_term" VALUES(3,0,'above','y','z',1.0,999.0,0.0,'',259,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,30.0,1.0,'together',260,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',6.0,999.0,0.0,'',260,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','y','',1.0,999.0,0.0,'',260,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',5.0,999.0,0.0,'',261,0);
INSERT INTO "bidding_term" VALUES(1,0,'major','y','',1.0,999.0,0.0,'',261,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',4.0,999.0,0.0,'',262,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',31.0,32.0,1.0,'together',263,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',24.0,30.0,1.0,'together',264,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',13.0,17.0,1.0,'',265,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',265,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',11.0,12.0,1.0,'',266,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',266,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',6.0,10.0,1.0,'',267,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',267,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',13.0,17.0,1.0,'',268,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',268,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',10.0,12.0,1.0,'',269,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',269,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',13.0,17.0,1.0,'',270,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',8.0,999.0,0.0,'together',270,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,999.0,1.0,'',271,0);
INSERT INTO "bidding_term" VALUES(1,0,'new','C','',1.0,999.0,0.0,'',271,0);
INSERT INTO "bidding_term" VALUES(2,0,'passed','','',-99.0,0.0,0.0,'',271,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,999.0,1.0,'',272,0);
INSERT INTO "bidding_term" VALUES(1,0,'new','D','',1.0,999.0,0.0,'',272,0);
INSERT INTO "bidding_term" VALUES(2,0,'passed','','',-99.0,0.0,0.0,'',272,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,999.0,1.0,'',273,0);
INSERT INTO "bidding_term" VALUES(1,0,'new','H','',1.0,999.0,0.0,'',273,0);
INSERT INTO "bidding_term" VALUES(2,0,'passed','','',-99.0,0.0,0.0,'',273,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,999.0,1.0,'',274,0);
INSERT INTO "bidding_term" VALUES(1,0,'new','S','',1.0,999.0,0.0,'',274,0);
INSERT INTO "bidding_term" VALUES(2,0,'passed','','',-99.0,0.0,0.0,'',274,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',11.0,13.0,1.0,'',275,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',6.0,999.0,0.0,'',275,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',11.0,12.0,1.0,'',276,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',8.0,999.0,0.0,'together',276,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,12.0,1.0,'',277,0);
INSERT INTO "bidding_term" VALUES(1,0,'shortest','','',1.0,999.0,0.0,'',277,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','z','',10.0,12.0,1.0,'',278,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',4.0,999.0,0.0,'',278,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,10.0,1.0,'',279,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',6.0,999.0,0.0,'',279,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,10.0,1.0,'',280,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',-99.0,3.0,0.0,'',280,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',3.0,999.0,0.0,'',281,0);
INSERT INTO "bidding_term" VALUES(1,0,'major','y','',1.0,999.0,0.0,'',281,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','z','',5.0,999.0,0.0,'',282,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',6.0,999.0,0.0,'',283,0);
INSERT INTO "bidding_term" VALUES(0,0,'stopper','unbid','',1.0,999.0,0.0,'',284,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',3.0,999.0,0.0,'',285,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',4.0,999.0,0.0,'',286,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,10.0,1.0,'',287,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',6.0,999.0,0.0,'',287,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',-99.0,2.0,0.0,'',287,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','y','',-99.0,3.0,0.0,'',287,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,10.0,1.0,'',287,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',5.0,999.0,0.0,'',287,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',-99.0,1.0,0.0,'',287,1);
INSERT INTO "bidding_term" VALUES(3,0,'length','y','',-99.0,3.0,0.0,'',287,1);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',2.0,2.0,0.0,'',287,1);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',5.0,999.0,0.0,'',288,0);
INSERT INTO "bidding_term" VALUES(1,0,'major','y','',1.0,999.0,0.0,'',288,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,7.0,1.0,'',289,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,13.0,1.0,'',290,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','unbid','',1.0,999.0,0.0,'',290,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,999.0,1.0,'',291,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',3.0,999.0,0.0,'',291,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',5.0,999.0,0.0,'',291,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','z','',1.0,999.0,0.0,'',291,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','x','',-99.0,2.0,0.0,'',291,0);
INSERT INTO "bidding_term" VALUES(4,1,'minor','x','',1.0,999.0,0.0,'',291,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,12.0,1.0,'',292,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,1.0,0.0,'',292,0);
INSERT INTO "bidding_term" VALUES(1,1,'minor','x','',1.0,999.0,0.0,'',292,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',10.0,12.0,1.0,'',293,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',2.0,999.0,0.0,'',293,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',10.0,999.0,1.0,'',294,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',8.0,999.0,0.0,'together',294,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',4.0,999.0,0.0,'',294,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,999.0,1.0,'',295,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,9.0,1.0,'',296,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,999.0,0.0,'',296,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','x','',1.0,999.0,0.0,'',296,0);
INSERT INTO "bidding_term" VALUES(3,0,'shortest','','',-99.0,1.0,0.0,'',296,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,8.0,1.0,'',297,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',9.0,999.0,0.0,'together',297,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',-99.0,2.0,0.0,'',297,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',6.0,9.0,1.0,'',298,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',3.0,999.0,0.0,'',298,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','x','',1.0,999.0,0.0,'',298,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,999.0,1.0,'',299,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',4.0,999.0,0.0,'',299,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',299,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,999.0,1.0,'',300,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',300,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',6.0,9.0,1.0,'',301,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',8.0,999.0,0.0,'together',301,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,10.0,1.0,'',302,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',6.0,999.0,0.0,'',302,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','x','y',1.0,999.0,0.0,'',302,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,9.0,1.0,'',303,0);
INSERT INTO "bidding_term" VALUES(1,0,'semi-balanced','','',1.0,999.0,0.0,'',303,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',3.0,999.0,0.0,'',304,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',3.0,999.0,0.0,'',305,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',3.0,10.0,1.0,'',306,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',306,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,14.0,1.0,'',307,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',13.0,999.0,1.0,'',307,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',4.0,999.0,0.0,'',307,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',-99.0,1.0,0.0,'',307,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',3.0,4.0,0.0,'',307,0);
INSERT INTO "bidding_term" VALUES(5,0,'above','M','x',1.0,999.0,0.0,'',307,0);
INSERT INTO "bidding_term" VALUES(5,1,'level','','',3.0,3.0,0.0,'',307,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,14.0,1.0,'',308,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',13.0,999.0,1.0,'',308,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',4.0,999.0,0.0,'',308,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','m','',-99.0,1.0,0.0,'',308,0);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',1.0,999.0,0.0,'',308,0);
INSERT INTO "bidding_term" VALUES(5,0,'new','m','',1.0,999.0,0.0,'',308,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',15.0,999.0,1.0,'',309,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',3.0,999.0,0.0,'',309,0);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',-99.0,0.0,0.0,'',309,0);
INSERT INTO "bidding_term" VALUES(3,0,'above','M','x',1.0,999.0,0.0,'',309,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',11.0,999.0,1.0,'',310,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',9.0,999.0,1.0,'',310,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',3.0,999.0,0.0,'',310,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,3.0,0.0,'',310,0);
INSERT INTO "bidding_term" VALUES(4,0,'above','M','x',1.0,999.0,0.0,'',310,0);
INSERT INTO "bidding_term" VALUES(4,1,'level','','',2.0,2.0,0.0,'',310,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',12.0,17.0,1.0,'',311,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',3.0,999.0,0.0,'',311,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',3.0,7.0,1.0,'',312,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',312,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',3.0,3.0,0.0,'',312,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',6.0,10.0,1.0,'',313,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',3.0,999.0,0.0,'',313,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',8.0,11.0,1.0,'',314,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',3.0,999.0,0.0,'',314,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',3.0,3.0,0.0,'',314,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',18.0,999.0,1.0,'',315,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',3.0,999.0,0.0,'',315,0);
INSERT INTO "bidding_term" VALUES(2,0,'control','x','',1.0,999.0,0.0,'',315,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,15.0,1.0,'',316,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',16.0,999.0,1.0,'',317,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,999.0,1.0,'',318,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',4.0,4.0,0.0,'',318,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',4.0,4.0,0.0,'',318,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,999.0,1.0,'',319,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','S','',4.0,999.0,0.0,'',319,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','S','H',1.0,999.0,0.0,'',319,0);
INSERT INTO "bidding_term" VALUES(2,1,'length','S','',5.0,999.0,0.0,'',319,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,999.0,1.0,'',320,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',4.0,999.0,0.0,'',320,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,999.0,1.0,'',321,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','S','',4.0,4.0,0.0,'',321,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,999.0,1.0,'',322,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','S','',5.0,999.0,0.0,'',322,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',11.0,999.0,1.0,'',323,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',9.0,999.0,1.0,'',323,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',5.0,999.0,0.0,'',323,0);
INSERT INTO "bidding_term" VALUES(3,0,'top','M','',1.0,999.0,0.0,'',323,0);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',-99.0,0.0,0.0,'',323,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',12.0,999.0,1.0,'',324,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',11.0,999.0,1.0,'',324,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',5.0,999.0,0.0,'',324,0);
INSERT INTO "bidding_term" VALUES(3,0,'top','M','',1.0,999.0,0.0,'',324,0);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',-99.0,0.0,0.0,'',324,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,999.0,1.0,'',325,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',325,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,999.0,1.0,'',326,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',326,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',1.0,1.0,0.0,'',326,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',327,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',327,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,2.0,0.0,'',327,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,999.0,1.0,'',328,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',328,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',3.0,3.0,0.0,'',328,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',11.0,999.0,1.0,'',329,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',10.0,999.0,1.0,'',329,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','m','',5.0,999.0,0.0,'',329,0);
INSERT INTO "bidding_term" VALUES(3,0,'top','m','',1.0,999.0,0.0,'',329,0);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',-99.0,0.0,0.0,'',329,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',330,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',4.0,999.0,0.0,'',330,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','D','',4.0,999.0,0.0,'',330,0);
INSERT INTO "bidding_term" VALUES(3,0,'major','x','',1.0,999.0,0.0,'',330,0);
INSERT INTO "bidding_term" VALUES(4,0,'major','y','',1.0,999.0,0.0,'',330,0);
INSERT INTO "bidding_term" VALUES(5,0,'level','','',1.0,2.0,0.0,'',330,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,17.0,1.0,'',331,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','y','',1.0,999.0,0.0,'',331,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',13.0,999.0,1.0,'',332,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',11.0,999.0,1.0,'',332,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','m','',5.0,999.0,0.0,'',332,0);
INSERT INTO "bidding_term" VALUES(3,0,'top','m','',1.0,999.0,0.0,'',332,0);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',-99.0,0.0,0.0,'',332,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,999.0,1.0,'',333,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',4.0,999.0,0.0,'',333,0);
INSERT INTO "bidding_term" VALUES(2,0,'minor','x','',1.0,999.0,0.0,'',333,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,3.0,0.0,'',333,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,12.0,1.0,'',334,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','y','',1.0,999.0,0.0,'',334,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,10.0,1.0,'',335,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','y','',1.0,999.0,0.0,'',335,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',6.0,10.0,1.0,'',336,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',4.0,999.0,0.0,'',336,0);
INSERT INTO "bidding_term" VALUES(2,0,'minor','x','',1.0,999.0,0.0,'',336,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,999.0,1.0,'',337,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',-99.0,3.0,0.0,'',337,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,999.0,1.0,'',338,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',-99.0,2.0,0.0,'',338,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',9.0,999.0,1.0,'',339,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',5.0,9.0,1.0,'',340,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',8.0,999.0,0.0,'together',340,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',5.0,9.0,1.0,'',341,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',6.0,999.0,0.0,'',341,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',25.0,29.0,1.0,'together',342,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',-99.0,24.0,1.0,'together',343,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',18.0,999.0,1.0,'',344,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',344,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner','M','',4.0,999.0,0.0,'',344,0);
INSERT INTO "bidding_term" VALUES(2,1,'skips','','',-99.0,0.0,0.0,'',344,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',15.0,17.0,1.0,'',345,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',345,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,3.0,0.0,'',345,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',-99.0,17.0,1.0,'',346,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',346,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',1.0,3.0,0.0,'',346,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',4.0,999.0,0.0,'',347,0);
INSERT INTO "bidding_term" VALUES(1,0,'quality','y','',4.0,999.0,1.0,'',347,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',18.0,999.0,1.0,'',348,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','y','',-99.0,0.0,0.0,'',348,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,3.0,0.0,'',348,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',25.0,999.0,1.0,'together',349,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','y','',1.0,999.0,0.0,'',349,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',18.0,19.0,1.0,'',350,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','y','',1.0,999.0,0.0,'',350,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,2.0,0.0,'',350,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',16.0,18.0,1.0,'',351,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',6.0,999.0,0.0,'',351,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',3.0,3.0,0.0,'',351,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,16.0,1.0,'',352,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',6.0,999.0,0.0,'',352,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,14.0,1.0,'',353,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','y','',1.0,999.0,0.0,'',353,0);
INSERT INTO "bidding_term" VALUES(2,0,'semi-balanced','','',1.0,999.0,0.0,'',353,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',1.0,2.0,0.0,'',353,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,17.0,1.0,'',354,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',4.0,999.0,0.0,'',354,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',1.0,3.0,0.0,'',354,0);
INSERT INTO "bidding_term" VALUES(3,0,'above','x','z',1.0,999.0,0.0,'',354,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,17.0,1.0,'',355,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,999.0,0.0,'',355,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',-99.0,2.0,0.0,'',356,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','unbid','',3.0,999.0,0.0,'',356,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',1.0,2.0,0.0,'',356,0);
INSERT INTO "bidding_term" VALUES(3,0,'balancing','','',1.0,999.0,0.0,'',356,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',17.0,999.0,1.0,'',356,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',-99.0,2.0,0.0,'',356,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,999.0,1.0,'',357,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',-99.0,2.0,0.0,'',357,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',357,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',18.0,19.0,1.0,'',358,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',358,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','y','',1.0,999.0,0.0,'',358,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,999.0,1.0,'',359,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',-99.0,2.0,0.0,'',359,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',359,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',18.0,19.0,1.0,'',360,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',360,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','y','',1.0,999.0,0.0,'',360,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',361,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',5.0,999.0,0.0,'',361,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',5.0,999.0,0.0,'',361,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',362,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','om','',5.0,999.0,0.0,'',362,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',5.0,999.0,0.0,'',362,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',9.0,999.0,1.0,'',363,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','oM','',5.0,999.0,0.0,'',363,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','C','',5.0,999.0,0.0,'',363,0);
INSERT INTO "bidding_term" VALUES(2,1,'length','D','',5.0,999.0,0.0,'',363,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',364,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',5.0,999.0,0.0,'',364,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','D','',5.0,999.0,0.0,'',364,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,999.0,1.0,'',365,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',5.0,999.0,0.0,'',365,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','D','',5.0,999.0,0.0,'',365,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,999.0,1.0,'',366,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',5.0,999.0,0.0,'',366,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',5.0,999.0,0.0,'',366,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',367,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','unbid','',5.0,999.0,0.0,'',367,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',368,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',5.0,999.0,0.0,'',368,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','D','',5.0,999.0,0.0,'',368,0);
INSERT INTO "bidding_term" VALUES(3,0,'competition','','',2.0,999.0,0.0,'',368,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,999.0,1.0,'',369,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',5.0,999.0,0.0,'',369,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','D','',5.0,999.0,0.0,'',369,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',370,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',5.0,999.0,0.0,'',370,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','D','',5.0,999.0,0.0,'',370,0);
INSERT INTO "bidding_term" VALUES(3,0,'competition','','',2.0,999.0,0.0,'',370,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,999.0,1.0,'',371,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',5.0,999.0,0.0,'',371,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','D','',5.0,999.0,0.0,'',371,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,18.0,1.0,'',372,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',372,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','x','',1.0,999.0,0.0,'',372,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',18.0,999.0,1.0,'',373,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,13.0,1.0,'',374,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',8.0,999.0,0.0,'',374,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,15.0,1.0,'',375,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',7.0,999.0,0.0,'',375,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,10.0,1.0,'',376,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',7.0,999.0,0.0,'',376,0);
INSERT INTO "bidding_term" VALUES(2,0,'quality','y','',4.0,999.0,1.0,'',376,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',1.0,999.0,0.0,'',376,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,10.0,1.0,'',377,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',6.0,6.0,0.0,'',377,0);
INSERT INTO "bidding_term" VALUES(2,0,'quality','y','',4.0,999.0,1.0,'',377,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,2.0,0.0,'',377,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',9.0,17.0,1.0,'',378,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',378,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',378,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',13.0,19.0,1.0,'',379,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',379,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',379,0);
INSERT INTO "bidding_term" VALUES(3,0,'quality','y','',4.0,999.0,1.0,'',379,0);
INSERT INTO "bidding_term" VALUES(3,1,'long-suit','','',1.0,999.0,0.0,'',379,0);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',-99.0,0.0,0.0,'',379,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,999.0,1.0,'',380,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',380,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',380,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,999.0,1.0,'',380,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,1.0,0.0,'',380,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',380,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,999.0,1.0,'',380,2);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,3.0,0.0,'',380,2);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',380,2);
INSERT INTO "bidding_term" VALUES(3,0,'quality','x','',-99.0,2.0,1.0,'',380,2);
INSERT INTO "bidding_term" VALUES(3,1,'hcp','','',15.0,999.0,1.0,'',380,2);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,14.0,1.0,'',381,0);
INSERT INTO "bidding_term" VALUES(1,0,'defending','','',1.0,999.0,0.0,'',381,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,17.0,1.0,'',382,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',382,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',382,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',10.0,19.0,1.0,'',383,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',383,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',383,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',-99.0,0.0,0.0,'',383,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,10.0,1.0,'',384,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',6.0,6.0,0.0,'',384,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,999.0,1.0,'',385,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,3.0,0.0,'',385,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',385,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,999.0,1.0,'',385,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',385,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,15.0,1.0,'',386,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',386,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','x','',1.0,999.0,0.0,'',386,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',19.0,21.0,1.0,'',387,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',387,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','x','',1.0,999.0,0.0,'',387,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,999.0,1.0,'',388,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',13.0,16.0,1.0,'',389,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',6.0,999.0,0.0,'',389,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,2.0,0.0,'',389,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,15.0,1.0,'',390,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',390,0);
INSERT INTO "bidding_term" VALUES(2,0,'first','y','',1.0,999.0,0.0,'',390,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',10.0,16.0,1.0,'',391,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',391,0);
INSERT INTO "bidding_term" VALUES(2,0,'first','y','',1.0,999.0,0.0,'',391,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',-99.0,0.0,0.0,'',391,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',9.0,999.0,1.0,'',392,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',392,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',392,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,999.0,1.0,'',393,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,3.0,0.0,'',393,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,15.0,1.0,'',394,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',4.0,999.0,0.0,'',394,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,999.0,1.0,'',395,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',11.0,17.0,1.0,'',396,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',6.0,999.0,0.0,'',396,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','x','',1.0,999.0,0.0,'',396,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',9.0,17.0,1.0,'',397,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,999.0,0.0,'',397,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','x','',1.0,999.0,0.0,'',397,0);
INSERT INTO "bidding_term" VALUES(3,0,'balanced','','',-99.0,0.0,0.0,'',397,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',398,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',5.0,999.0,0.0,'',398,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','D','',5.0,999.0,0.0,'',398,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,11.0,1.0,'',399,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',7.0,999.0,0.0,'',399,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,999.0,1.0,'',400,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',8.0,17.0,1.0,'',401,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,999.0,0.0,'',401,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','x','',1.0,999.0,0.0,'',401,0);
INSERT INTO "bidding_term" VALUES(3,0,'balanced','','',-99.0,0.0,0.0,'',401,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,18.0,1.0,'',402,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',402,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','x','',1.0,999.0,0.0,'',402,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,17.0,1.0,'',403,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',403,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','x','',1.0,999.0,0.0,'',403,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,999.0,1.0,'',404,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',404,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',1.0,999.0,0.0,'',404,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,3.0,0.0,'',404,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',19.0,999.0,1.0,'',405,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,3.0,0.0,'',405,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',1.0,3.0,0.0,'',405,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,18.0,1.0,'',406,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',406,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','theirs','',1.0,999.0,0.0,'',406,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',9.0,18.0,1.0,'',407,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',407,0);
INSERT INTO "bidding_term" VALUES(2,0,'first','y','',1.0,999.0,0.0,'',407,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','y','',1.0,999.0,0.0,'',407,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',13.0,19.0,1.0,'',408,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',408,0);
INSERT INTO "bidding_term" VALUES(2,0,'first','y','',1.0,999.0,0.0,'',408,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','y','',1.0,999.0,0.0,'',408,0);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',-99.0,0.0,0.0,'',408,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',15.0,20.0,1.0,'',409,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',409,0);
INSERT INTO "bidding_term" VALUES(2,0,'first','y','',1.0,999.0,0.0,'',409,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','y','',1.0,999.0,0.0,'',409,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','y','',6.0,999.0,0.0,'',409,0);
INSERT INTO "bidding_term" VALUES(4,1,'quality','y','',6.0,999.0,1.0,'',409,0);
INSERT INTO "bidding_term" VALUES(5,0,'skips','','',-99.0,0.0,0.0,'',409,0);
INSERT INTO "bidding_term" VALUES(6,0,'competition','','',1.0,1.0,0.0,'',409,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,999.0,1.0,'',410,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',410,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',410,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',1.0,2.0,0.0,'',410,0);
INSERT INTO "bidding_term" VALUES(4,0,'competition','','',1.0,1.0,0.0,'',410,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,999.0,1.0,'',410,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',410,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',410,1);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',1.0,3.0,0.0,'',410,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,999.0,1.0,'',410,2);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',410,2);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',4.0,999.0,0.0,'',410,2);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',1.0,2.0,0.0,'',410,2);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,999.0,1.0,'',411,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',411,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',411,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',1.0,3.0,0.0,'',411,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,999.0,1.0,'',411,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,3.0,0.0,'',411,1);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',1.0,3.0,0.0,'',411,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,999.0,1.0,'',411,2);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',411,2);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',411,2);
INSERT INTO "bidding_term" VALUES(3,0,'minor','x','',1.0,999.0,0.0,'',411,2);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,18.0,1.0,'',412,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',412,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',412,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','y','',1.0,999.0,0.0,'',412,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',10.0,19.0,1.0,'',413,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',413,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',413,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','y','',1.0,999.0,0.0,'',413,0);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',-99.0,0.0,0.0,'',413,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',12.0,20.0,1.0,'',414,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',414,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',414,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','y','',1.0,999.0,0.0,'',414,0);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',-99.0,0.0,0.0,'',414,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,10.0,1.0,'',415,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',6.0,999.0,0.0,'',415,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','y','',1.0,999.0,0.0,'',415,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,3.0,0.0,'',415,0);
INSERT INTO "bidding_term" VALUES(4,0,'competition','','',2.0,999.0,0.0,'',415,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,999.0,1.0,'',416,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',416,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',1.0,999.0,0.0,'',416,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',17.0,999.0,1.0,'',417,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,3.0,0.0,'',417,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,999.0,1.0,'',417,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',417,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',417,1);
INSERT INTO "bidding_term" VALUES(3,0,'competition','','',1.0,1.0,0.0,'',417,1);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',13.0,18.0,1.0,'',418,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',418,0);
INSERT INTO "bidding_term" VALUES(2,0,'first','y','',1.0,999.0,0.0,'',418,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','y','',1.0,999.0,0.0,'',418,0);
INSERT INTO "bidding_term" VALUES(4,0,'competition','','',1.0,1.0,0.0,'',418,0);
INSERT INTO "bidding_term" VALUES(5,0,'level','','',2.0,3.0,0.0,'',418,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',9.0,999.0,1.0,'',419,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',419,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',419,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',8.0,18.0,1.0,'',420,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',420,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',420,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','y','',1.0,999.0,0.0,'',420,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',1.0,2.0,0.0,'',420,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',10.0,18.0,1.0,'',421,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',421,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',421,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','y','',1.0,999.0,0.0,'',421,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',3.0,3.0,0.0,'',421,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,999.0,1.0,'',422,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',422,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',422,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',18.0,999.0,1.0,'',422,1);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',10.0,19.0,1.0,'',423,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',423,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',423,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,17.0,1.0,'',424,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,999.0,0.0,'',424,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','x','',1.0,999.0,0.0,'',424,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','x','',1.0,999.0,0.0,'',424,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',10.0,18.0,1.0,'',425,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,999.0,0.0,'',425,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','x','',1.0,999.0,0.0,'',425,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','x','',1.0,999.0,0.0,'',425,0);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',-99.0,0.0,0.0,'',425,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,10.0,1.0,'',426,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',6.0,999.0,0.0,'',426,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','x','',1.0,999.0,0.0,'',426,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,3.0,0.0,'',426,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',427,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,999.0,0.0,'',427,0);
INSERT INTO "bidding_term" VALUES(2,0,'quality','x','',6.0,999.0,1.0,'',427,0);
INSERT INTO "bidding_term" VALUES(3,0,'standing','x','',1.0,999.0,0.0,'',427,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,10.0,1.0,'',428,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',4.0,999.0,0.0,'',428,0);
INSERT INTO "bidding_term" VALUES(2,0,'longest','y','',1.0,999.0,0.0,'',428,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','y','',1.0,999.0,0.0,'',428,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',4.0,999.0,0.0,'',429,0);
INSERT INTO "bidding_term" VALUES(1,0,'longest','y','',1.0,999.0,0.0,'',429,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','y','',1.0,999.0,0.0,'',429,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',5.0,999.0,0.0,'',430,0);
INSERT INTO "bidding_term" VALUES(1,0,'quality','x','',5.0,999.0,1.0,'',430,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',4.0,999.0,0.0,'',431,0);
INSERT INTO "bidding_term" VALUES(1,0,'quality','x','',3.0,999.0,1.0,'',431,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,999.0,0.0,'',431,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',3.0,999.0,0.0,'',431,1);
INSERT INTO "bidding_term" VALUES(1,0,'level','','',3.0,999.0,0.0,'',431,1);
INSERT INTO "bidding_term" VALUES(0,0,'level','','',4.0,999.0,0.0,'',431,2);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',23.0,999.0,1.0,'together',432,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',432,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','M','',1.0,999.0,0.0,'',432,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','M','',1.0,999.0,0.0,'',432,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',23.0,999.0,1.0,'together',432,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',432,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','oM','',-99.0,3.0,0.0,'',432,1);
INSERT INTO "bidding_term" VALUES(2,1,'new','oM','',-99.0,0.0,0.0,'',432,1);
INSERT INTO "bidding_term" VALUES(3,0,'new','M','',1.0,999.0,0.0,'',432,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',24.0,999.0,1.0,'together',433,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',433,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',-99.0,3.0,0.0,'',433,0);
INSERT INTO "bidding_term" VALUES(2,1,'new','H','',-99.0,0.0,0.0,'',433,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,3.0,0.0,'',433,0);
INSERT INTO "bidding_term" VALUES(3,1,'new','S','',-99.0,0.0,0.0,'',433,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',23.0,999.0,1.0,'together',434,0);
INSERT INTO "bidding_term" VALUES(1,0,'level','','',2.0,3.0,0.0,'',434,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',19.0,22.0,1.0,'together',435,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',435,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','M','oM',0.0,999.0,0.0,'',435,0);
INSERT INTO "bidding_term" VALUES(2,1,'new','oM','',-99.0,0.0,0.0,'',435,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,3.0,0.0,'',435,0);
INSERT INTO "bidding_term" VALUES(4,0,'new','M','',1.0,999.0,0.0,'',435,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',21.0,23.0,1.0,'together',436,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',436,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,2.0,0.0,'',436,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,22.0,1.0,'together',437,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',437,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','M','oM',0.0,999.0,0.0,'',437,0);
INSERT INTO "bidding_term" VALUES(2,1,'new','oM','',-99.0,0.0,0.0,'',437,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','M','',1.0,999.0,0.0,'',437,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,10.0,1.0,'',438,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',438,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',20.0,23.0,1.0,'together',439,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',5.0,999.0,0.0,'',439,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,3.0,0.0,'',439,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','m','',1.0,999.0,0.0,'',439,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,22.0,1.0,'together',440,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',8.0,999.0,0.0,'together',440,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner','y','',4.0,999.0,0.0,'',440,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','y','',-99.0,0.0,0.0,'',440,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',19.0,23.0,1.0,'together',441,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',441,0);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',-99.0,0.0,0.0,'',441,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,23.0,1.0,'together',442,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',4.0,999.0,0.0,'',442,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','m','om',0.0,999.0,0.0,'',442,0);
INSERT INTO "bidding_term" VALUES(2,1,'new','om','',-99.0,0.0,0.0,'',442,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','m','',1.0,999.0,0.0,'',442,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,22.0,1.0,'together',443,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',2.0,999.0,0.0,'',443,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner','y','',3.0,999.0,0.0,'',443,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','y','',-99.0,0.0,0.0,'',443,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,22.0,1.0,'together',444,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',3.0,3.0,0.0,'',444,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','y','',1.0,999.0,0.0,'',444,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',22.0,999.0,1.0,'together',445,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',445,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','M','',1.0,999.0,0.0,'',445,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,11.0,1.0,'',446,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',446,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','M','oM',0.0,999.0,0.0,'',446,0);
INSERT INTO "bidding_term" VALUES(2,1,'new','oM','',-99.0,0.0,0.0,'',446,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','M','',1.0,999.0,0.0,'',446,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',1.0,2.0,0.0,'',446,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',4.0,11.0,1.0,'',447,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',447,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','M','oM',0.0,999.0,0.0,'',447,0);
INSERT INTO "bidding_term" VALUES(2,1,'new','oM','',-99.0,0.0,0.0,'',447,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','M','',1.0,999.0,0.0,'',447,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',1.0,2.0,0.0,'',447,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',7.0,12.0,1.0,'',448,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',448,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','M','oM',0.0,999.0,0.0,'',448,0);
INSERT INTO "bidding_term" VALUES(2,1,'new','oM','',-99.0,0.0,0.0,'',448,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','M','',1.0,999.0,0.0,'',448,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',3.0,3.0,0.0,'',448,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,12.0,1.0,'',449,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',4.0,999.0,0.0,'',449,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','m','om',0.0,999.0,0.0,'',449,0);
INSERT INTO "bidding_term" VALUES(2,1,'new','om','',-99.0,0.0,0.0,'',449,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','m','',1.0,999.0,0.0,'',449,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',1.0,3.0,0.0,'',449,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,15.0,1.0,'',450,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',-99.0,4.0,0.0,'',450,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,4.0,0.0,'',450,0);
INSERT INTO "bidding_term" VALUES(3,0,'long-suit','','',-99.0,0.0,0.0,'',450,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',4.0,999.0,0.0,'',451,0);
INSERT INTO "bidding_term" VALUES(1,0,'new','M','',1.0,999.0,0.0,'',451,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',17.0,999.0,1.0,'',452,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',5.0,999.0,0.0,'',452,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','z','',1.0,999.0,0.0,'',452,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','z','',1.0,999.0,0.0,'',452,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','y','',-99.0,3.0,0.0,'',452,0);
INSERT INTO "bidding_term" VALUES(5,0,'level','','',1.0,3.0,0.0,'',452,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',18.0,21.0,1.0,'',453,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',453,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',-99.0,3.0,0.0,'',453,0);
INSERT INTO "bidding_term" VALUES(2,1,'minor','y','',1.0,999.0,0.0,'',453,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',1.0,2.0,0.0,'',453,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','y','',20.0,24.0,1.0,'together',454,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','y','',16.0,999.0,1.0,'',454,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',4.0,999.0,0.0,'',454,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,3.0,0.0,'',454,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,11.0,1.0,'',455,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',455,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','y','',1.0,999.0,0.0,'',455,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,14.0,1.0,'',456,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','y','',15.0,999.0,1.0,'',456,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',4.0,999.0,0.0,'',456,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',-99.0,1.0,0.0,'',456,0);
INSERT INTO "bidding_term" VALUES(4,0,'wanted','x','',1.0,999.0,0.0,'',456,0);
INSERT INTO "bidding_term" VALUES(5,0,'major','y','',1.0,999.0,0.0,'',456,0);
INSERT INTO "bidding_term" VALUES(6,0,'above','y','x',1.0,999.0,0.0,'',456,0);
INSERT INTO "bidding_term" VALUES(7,0,'skips','','',1.0,999.0,0.0,'',456,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','y','',11.0,999.0,1.0,'',457,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',10.0,999.0,1.0,'',457,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',3.0,999.0,0.0,'',457,0);
INSERT INTO "bidding_term" VALUES(3,0,'wanted','x','',1.0,999.0,0.0,'',457,0);
INSERT INTO "bidding_term" VALUES(4,0,'major','y','',1.0,999.0,0.0,'',457,0);
INSERT INTO "bidding_term" VALUES(5,0,'above','y','x',1.0,999.0,0.0,'',457,0);
INSERT INTO "bidding_term" VALUES(5,1,'level','','',2.0,2.0,0.0,'',457,0);
INSERT INTO "bidding_term" VALUES(6,0,'level','','',2.0,3.0,0.0,'',457,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',3.0,7.0,1.0,'',458,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',4.0,999.0,0.0,'',458,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',3.0,3.0,0.0,'',458,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','y','',6.0,10.0,1.0,'',459,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',3.0,999.0,0.0,'',459,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','y','',7.0,12.0,1.0,'',460,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',3.0,999.0,0.0,'',460,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',3.0,3.0,0.0,'',460,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',9.0,16.0,1.0,'',461,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',5.0,999.0,0.0,'',461,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','z','',1.0,999.0,0.0,'',461,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','z','',1.0,999.0,0.0,'',461,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','y','',-99.0,2.0,0.0,'',461,0);
INSERT INTO "bidding_term" VALUES(4,1,'major','z','',1.0,999.0,0.0,'',461,0);
INSERT INTO "bidding_term" VALUES(5,0,'level','','',1.0,1.0,0.0,'',461,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',10.0,16.0,1.0,'',462,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',5.0,999.0,0.0,'',462,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','z','',1.0,999.0,0.0,'',462,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','z','',1.0,999.0,0.0,'',462,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','y','',-99.0,2.0,0.0,'',462,0);
INSERT INTO "bidding_term" VALUES(4,1,'major','z','',1.0,999.0,0.0,'',462,0);
INSERT INTO "bidding_term" VALUES(5,0,'level','','',2.0,2.0,0.0,'',462,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,12.0,1.0,'',463,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',463,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,999.0,1.0,'',464,0);
INSERT INTO "bidding_term" VALUES(1,0,'wanted','x','',1.0,999.0,0.0,'',464,0);
INSERT INTO "bidding_term" VALUES(2,0,'minor','y','',1.0,999.0,0.0,'',464,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,3.0,0.0,'',464,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','oM','',-99.0,2.0,0.0,'',465,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','m','',5.0,999.0,0.0,'',466,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',467,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,3.0,0.0,'',467,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',467,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',9.0,999.0,1.0,'',468,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,3.0,0.0,'',468,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',4.0,999.0,0.0,'',468,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,999.0,1.0,'',469,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',469,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',469,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,999.0,1.0,'',470,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',470,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',470,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',21.0,999.0,1.0,'together',471,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,3.0,0.0,'',471,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',27.0,999.0,1.0,'together',472,0);
INSERT INTO "bidding_term" VALUES(1,0,'control','x','',1.0,999.0,0.0,'',472,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner','x','',-99.0,2.0,0.0,'',472,0);
INSERT INTO "bidding_term" VALUES(3,0,'shown','x','',-99.0,3.0,0.0,'',472,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',4.0,4.0,0.0,'',472,0);
INSERT INTO "bidding_term" VALUES(5,0,'above','M','x',1.0,999.0,0.0,'',472,0);
INSERT INTO "bidding_term" VALUES(6,0,'trumps','M','',1.0,999.0,0.0,'',472,0);
INSERT INTO "bidding_term" VALUES(7,0,'partner','M','',3.0,999.0,0.0,'',472,0);
INSERT INTO "bidding_term" VALUES(8,0,'shown','M','',3.0,999.0,0.0,'',472,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',8.0,999.0,0.0,'together',473,0);
INSERT INTO "bidding_term" VALUES(0,1,'length','x','',6.0,999.0,0.0,'',473,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','x','',24.0,999.0,1.0,'together',473,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',1.0,999.0,0.0,'',473,0);
INSERT INTO "bidding_term" VALUES(3,0,'aces','','',1.0,3.0,0.0,'',473,0);
INSERT INTO "bidding_term" VALUES(4,0,'slam-chance','x','',35.0,999.0,5.0,'',473,0);
INSERT INTO "bidding_term" VALUES(5,0,'trumps','x','',1.0,999.0,0.0,'',473,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',33.0,999.0,1.0,'together',474,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',4.0,999.0,0.0,'',474,0);
INSERT INTO "bidding_term" VALUES(2,0,'top-honours','x','',1.0,1.0,0.0,'',474,0);
INSERT INTO "bidding_term" VALUES(3,0,'grand-chance','x','',85.0,999.0,5.0,'',474,0);
INSERT INTO "bidding_term" VALUES(4,0,'trumps','x','',1.0,999.0,0.0,'',474,0);
INSERT INTO "bidding_term" VALUES(5,0,'partner','x','',4.0,999.0,0.0,'',474,0);
INSERT INTO "bidding_term" VALUES(5,1,'fit','','',1.0,999.0,0.0,'',474,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',31.0,32.0,1.0,'together',475,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',8.0,999.0,0.0,'together',475,0);
INSERT INTO "bidding_term" VALUES(2,0,'trumps','M','',1.0,999.0,0.0,'',475,0);
INSERT INTO "bidding_term" VALUES(3,0,'slam-chance','M','',25.0,60.0,5.0,'',475,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,23.0,1.0,'',476,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',476,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,999.0,1.0,'',477,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,15.0,1.0,'',478,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',478,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','M','oM',1.0,999.0,0.0,'',478,0);
INSERT INTO "bidding_term" VALUES(2,1,'above','M','oM',1.0,999.0,0.0,'',478,0);
INSERT INTO "bidding_term" VALUES(3,0,'longer','M','oM',0.0,999.0,0.0,'',478,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,15.0,1.0,'',479,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',479,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,15.0,1.0,'',480,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','D','',-99.0,1.0,0.0,'',480,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',3.0,4.0,0.0,'',480,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',3.0,4.0,0.0,'',480,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','C','',4.0,5.0,0.0,'',480,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,15.0,1.0,'',481,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',6.0,999.0,0.0,'',481,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','C','D',1.0,999.0,0.0,'',481,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,15.0,1.0,'',481,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',5.0,5.0,0.0,'',481,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',4.0,4.0,0.0,'',481,1);
INSERT INTO "bidding_term" VALUES(2,1,'length','S','',4.0,4.0,0.0,'',481,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,15.0,1.0,'',482,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','D','',4.0,999.0,0.0,'',482,0);
INSERT INTO "bidding_term" VALUES(2,0,'balanced','','',-99.0,0.0,0.0,'',482,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,15.0,1.0,'',482,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','D','',2.0,999.0,0.0,'',482,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,10.0,1.0,'',483,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',8.0,999.0,0.0,'',483,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,10.0,1.0,'',484,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',8.0,999.0,0.0,'',484,0);
INSERT INTO "bidding_term" VALUES(2,0,'tricks','','',8.0,999.0,0.5,'',484,0);
INSERT INTO "bidding_term" VALUES(3,0,'seat','','',1.0,3.0,0.0,'',484,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,10.0,1.0,'',485,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',8.0,999.0,0.0,'',485,0);
INSERT INTO "bidding_term" VALUES(2,0,'seat','','',1.0,3.0,0.0,'',485,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,10.0,1.0,'',486,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',7.0,7.0,0.0,'',486,0);
INSERT INTO "bidding_term" VALUES(2,0,'quality','x','',3.0,999.0,1.0,'',486,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',5.0,999.0,1.0,'',486,0);
INSERT INTO "bidding_term" VALUES(3,1,'vulnerable','','',-99.0,0.0,0.0,'',486,0);
INSERT INTO "bidding_term" VALUES(4,0,'seat','','',1.0,3.0,0.0,'',486,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,10.0,1.0,'',487,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,6.0,0.0,'',487,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','oM','',-99.0,3.0,0.0,'',487,0);
INSERT INTO "bidding_term" VALUES(3,0,'quality','M','',3.0,999.0,1.0,'',487,0);
INSERT INTO "bidding_term" VALUES(4,0,'seat','','',1.0,3.0,0.0,'',487,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,11.0,1.0,'',488,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,7.0,1.0,'',489,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',490,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',490,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','M','',1.0,999.0,0.0,'',490,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',491,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',5.0,999.0,0.0,'',491,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','m','',1.0,999.0,0.0,'',491,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,999.0,1.0,'',492,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',492,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,13.0,1.0,'',493,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',493,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',494,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,4.0,0.0,'',494,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',1.0,1.0,0.0,'',494,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',20.0,21.0,1.0,'',495,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',495,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',24.0,27.0,1.0,'',496,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',496,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,19.0,1.0,'',497,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',497,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',-99.0,4.0,0.0,'',497,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,4.0,0.0,'',497,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,999.0,1.0,'',498,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,999.0,0.0,'',498,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','x','',1.0,999.0,0.0,'',498,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,21.0,1.0,'',499,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',499,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','M','',1.0,999.0,0.0,'',499,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,21.0,1.0,'',500,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',5.0,999.0,0.0,'',500,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','m','',1.0,999.0,0.0,'',500,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,21.0,1.0,'',501,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,4.0,0.0,'',501,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,999.0,1.0,'',502,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',8.0,999.0,1.0,'',503,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',503,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',7.0,999.0,1.0,'',504,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',3.0,999.0,0.0,'',504,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',4.0,6.0,1.0,'',505,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',3.0,999.0,0.0,'',505,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,7.0,1.0,'',506,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','S','',4.0,999.0,0.0,'',506,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,7.0,1.0,'',507,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,999.0,0.0,'',507,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','x','',1.0,999.0,0.0,'',507,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',-99.0,0.0,0.0,'',507,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,7.0,1.0,'',508,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,7.0,1.0,'',509,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',509,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','M','',1.0,999.0,0.0,'',509,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,7.0,1.0,'',510,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',3.0,999.0,0.0,'',510,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,7.0,1.0,'',511,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',8.0,999.0,0.0,'together',512,0);
INSERT INTO "bidding_term" VALUES(1,0,'major','x','',1.0,999.0,0.0,'',512,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,3.0,0.0,'',512,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',5.0,999.0,0.0,'',513,0);
INSERT INTO "bidding_term" VALUES(1,0,'top','y','',1.0,999.0,0.0,'',513,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','y','',1.0,999.0,0.0,'',513,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',1.0,3.0,0.0,'',513,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',4.0,999.0,0.0,'',514,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',-99.0,0.0,0.0,'',514,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',3.0,3.0,0.0,'',514,0);
INSERT INTO "bidding_term" VALUES(0,0,'semi-balanced','','',1.0,999.0,0.0,'',515,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',515,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',1.0,3.0,0.0,'',515,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',4.0,999.0,0.0,'',516,0);
INSERT INTO "bidding_term" VALUES(1,0,'new','y','',1.0,999.0,0.0,'',516,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',1.0,3.0,0.0,'',516,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',-99.0,11.0,1.0,'',517,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',12.0,999.0,1.0,'',518,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',-99.0,13.0,1.0,'',518,0);
INSERT INTO "bidding_term" VALUES(2,0,'control','x','',1.0,999.0,0.0,'',518,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,3.0,0.0,'',518,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',8.0,999.0,0.0,'together',519,0);
INSERT INTO "bidding_term" VALUES(1,0,'major','x','',1.0,999.0,0.0,'',519,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,3.0,0.0,'',519,0);
INSERT INTO "bidding_term" VALUES(3,0,'support','x','',11.0,999.0,1.0,'',519,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',8.0,999.0,0.0,'together',520,0);
INSERT INTO "bidding_term" VALUES(1,0,'major','x','',1.0,999.0,0.0,'',520,0);
INSERT INTO "bidding_term" VALUES(2,0,'support','x','',-99.0,10.0,1.0,'',520,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',4.0,999.0,0.0,'',521,0);
INSERT INTO "bidding_term" VALUES(1,0,'new','M','',1.0,999.0,0.0,'',521,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',1.0,3.0,0.0,'',521,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',6.0,999.0,0.0,'',522,0);
INSERT INTO "bidding_term" VALUES(1,0,'shown','y','',5.0,999.0,0.0,'',522,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,3.0,0.0,'',522,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',4.0,999.0,0.0,'',523,0);
INSERT INTO "bidding_term" VALUES(1,0,'new','M','',1.0,999.0,0.0,'',523,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',6.0,999.0,0.0,'',524,0);
INSERT INTO "bidding_term" VALUES(1,0,'shown','x','',5.0,999.0,0.0,'',524,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','x','',1.0,999.0,0.0,'',524,0);
INSERT INTO "bidding_term" VALUES(2,1,'hcp','','',12.0,999.0,1.0,'',524,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','m','',4.0,999.0,0.0,'',525,0);
INSERT INTO "bidding_term" VALUES(1,0,'new','m','',1.0,999.0,0.0,'',525,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',-99.0,1.0,0.0,'',525,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',33.0,999.0,1.0,'together',526,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',-99.0,3.0,0.0,'',526,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,3.0,0.0,'',526,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','C','',5.0,999.0,0.0,'',526,0);
INSERT INTO "bidding_term" VALUES(3,1,'length','D','',5.0,999.0,0.0,'',526,0);
INSERT INTO "bidding_term" VALUES(4,0,'aces','','',1.0,999.0,0.0,'',526,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',5.0,999.0,0.0,'',527,0);
INSERT INTO "bidding_term" VALUES(1,0,'top','M','',1.0,999.0,0.0,'',527,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','H','',4.0,4.0,0.0,'',528,0);
INSERT INTO "bidding_term" VALUES(0,1,'length','S','',4.0,4.0,0.0,'',528,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','D','',5.0,999.0,0.0,'',529,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',-99.0,0.0,0.0,'',529,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',530,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',530,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',530,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,13.0,1.0,'',531,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','x','',1.0,999.0,0.0,'',531,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',9.0,999.0,1.0,'',532,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','x','',-99.0,0.0,0.0,'',532,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,8.0,1.0,'',533,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,4.0,1.0,'',534,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',5.0,999.0,0.0,'',534,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',535,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',535,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',535,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','y','',1.0,999.0,0.0,'',535,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',1.0,3.0,0.0,'',535,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,999.0,1.0,'',536,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','theirs','',4.0,999.0,0.0,'',537,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,19.0,1.0,'',538,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',538,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','x','',1.0,999.0,0.0,'',538,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',1.0,1.0,0.0,'',538,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',5.0,999.0,0.0,'',539,0);
INSERT INTO "bidding_term" VALUES(1,0,'top','y','',1.0,999.0,0.0,'',539,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',1.0,2.0,0.0,'',539,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',-99.0,2.0,0.0,'',540,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','unbid','',3.0,999.0,0.0,'',540,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',20.0,999.0,1.0,'',540,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,19.0,1.0,'',541,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',541,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','x','',1.0,999.0,0.0,'',541,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',5.0,999.0,0.0,'',542,0);
INSERT INTO "bidding_term" VALUES(1,0,'top','y','',1.0,999.0,0.0,'',542,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',1.0,2.0,0.0,'',542,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',-99.0,2.0,0.0,'',543,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','unbid','',3.0,999.0,0.0,'',543,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',20.0,999.0,1.0,'',543,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,7.0,1.0,'',544,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',-99.0,2.0,0.0,'',544,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,4.0,0.0,'',544,0);
INSERT INTO "bidding_term" VALUES(2,1,'above','M','H',1.0,999.0,0.0,'',544,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','M','',2.0,999.0,0.0,'',544,0);
INSERT INTO "bidding_term" VALUES(3,1,'hcp','','',-99.0,5.0,1.0,'',544,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,16.0,1.0,'',545,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',545,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',-99.0,3.0,0.0,'',545,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,3.0,0.0,'',545,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,12.0,1.0,'',546,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',546,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',-99.0,3.0,0.0,'',546,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,3.0,0.0,'',546,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',11.0,999.0,1.0,'',547,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','D','',5.0,999.0,0.0,'',547,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',-99.0,3.0,0.0,'',547,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,3.0,0.0,'',547,0);
INSERT INTO "bidding_term" VALUES(4,0,'longer','D','C',0.0,999.0,0.0,'',547,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,9.0,1.0,'',548,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','D','',6.0,999.0,0.0,'',548,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',-99.0,3.0,0.0,'',548,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,3.0,0.0,'',548,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','y','',16.0,999.0,1.0,'',549,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',4.0,999.0,0.0,'',549,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','y','',1.0,999.0,0.0,'',549,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,15.0,1.0,'',550,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',6.0,999.0,0.0,'',550,0);
INSERT INTO "bidding_term" VALUES(2,0,'quality','x','',7.0,999.0,1.0,'',550,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','y','',-99.0,3.0,0.0,'',550,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','unbid','',-99.0,4.0,0.0,'',550,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,15.0,1.0,'',551,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',5.0,999.0,0.0,'',551,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',6.0,999.0,0.0,'',551,0);
INSERT INTO "bidding_term" VALUES(3,0,'above','z','x',1.0,999.0,0.0,'',551,0);
INSERT INTO "bidding_term" VALUES(4,0,'above','y','z',1.0,999.0,0.0,'',551,0);
INSERT INTO "bidding_term" VALUES(5,0,'new','z','',1.0,999.0,0.0,'',551,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,999.0,1.0,'',552,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',-99.0,4.0,0.0,'',552,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,4.0,0.0,'',552,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',13.0,999.0,1.0,'',552,1);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',8.0,12.0,1.0,'',553,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',553,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','M','',1.0,999.0,0.0,'',553,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,10.0,1.0,'',554,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',3.0,999.0,0.0,'',554,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,11.0,1.0,'',555,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,10.0,1.0,'',556,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',4.0,4.0,0.0,'',557,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,15.0,1.0,'',558,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',6.0,999.0,0.0,'',558,0);
INSERT INTO "bidding_term" VALUES(2,0,'quality','C','',7.0,999.0,1.0,'',558,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,15.0,1.0,'',559,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',6.0,999.0,0.0,'',559,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,12.0,1.0,'',560,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',6.0,999.0,0.0,'',560,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',13.0,999.0,1.0,'',561,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',561,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','M','',1.0,999.0,0.0,'',561,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,3.0,0.0,'',561,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',10.0,999.0,1.0,'',562,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',562,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','M','',1.0,999.0,0.0,'',562,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,2.0,0.0,'',562,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',9.0,999.0,1.0,'',563,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',563,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',13.0,999.0,1.0,'',564,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',564,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,999.0,1.0,'',565,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,10.0,1.0,'',566,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',566,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','M','oM',0.0,999.0,0.0,'',566,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,10.0,1.0,'',567,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','D','',6.0,999.0,0.0,'',567,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,10.0,1.0,'',568,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',4.0,999.0,0.0,'',568,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,10.0,1.0,'',569,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',3.0,3.0,0.0,'',569,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,10.0,1.0,'',570,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','S','',3.0,3.0,0.0,'',571,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',4.0,4.0,0.0,'',571,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','C','',5.0,5.0,0.0,'',571,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','H','',3.0,3.0,0.0,'',572,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','S','',4.0,4.0,0.0,'',572,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','C','',5.0,5.0,0.0,'',572,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,13.0,1.0,'',573,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',4.0,4.0,0.0,'',573,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',4.0,4.0,0.0,'',573,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,15.0,1.0,'',574,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',4.0,4.0,0.0,'',574,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',4.0,4.0,0.0,'',574,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,14.0,1.0,'',575,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',13.0,999.0,1.0,'',575,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',4.0,999.0,0.0,'',575,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',-99.0,1.0,0.0,'',575,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',13.0,999.0,1.0,'',576,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',11.0,999.0,1.0,'',576,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',4.0,999.0,0.0,'',576,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',10.0,12.0,1.0,'',577,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',577,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',13.0,999.0,1.0,'',578,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',12.0,999.0,1.0,'',578,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',5.0,999.0,0.0,'',578,0);
INSERT INTO "bidding_term" VALUES(3,0,'top','x','',1.0,999.0,0.0,'',578,0);
INSERT INTO "bidding_term" VALUES(4,0,'longer','x','S',1.0,999.0,0.0,'',578,0);
INSERT INTO "bidding_term" VALUES(5,0,'above','M','x',1.0,999.0,0.0,'',578,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',13.0,999.0,1.0,'',579,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',12.0,999.0,1.0,'',579,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','m','',4.0,999.0,0.0,'',579,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,3.0,0.0,'',579,0);
INSERT INTO "bidding_term" VALUES(3,1,'above','M','H',1.0,999.0,0.0,'',579,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',13.0,999.0,1.0,'',580,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',12.0,999.0,1.0,'',580,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','C','',3.0,999.0,0.0,'',580,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,3.0,0.0,'',580,0);
INSERT INTO "bidding_term" VALUES(3,1,'above','M','H',1.0,999.0,0.0,'',580,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,12.0,1.0,'',581,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',-99.0,2.0,0.0,'',581,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,3.0,0.0,'',581,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',10.0,12.0,1.0,'',581,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',3.0,3.0,0.0,'',581,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,3.0,0.0,'',581,1);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',13.0,999.0,1.0,'',582,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',12.0,999.0,1.0,'',582,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','C','',4.0,999.0,0.0,'',582,0);
INSERT INTO "bidding_term" VALUES(3,0,'longer','C','H',1.0,999.0,0.0,'',582,0);
INSERT INTO "bidding_term" VALUES(4,0,'longer','C','S',1.0,999.0,0.0,'',582,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,12.0,1.0,'',583,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',-99.0,3.0,0.0,'',583,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,3.0,0.0,'',583,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','D','',-99.0,4.0,0.0,'',583,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',19.0,999.0,1.0,'',584,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',4.0,999.0,0.0,'',584,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','M','x',1.0,999.0,0.0,'',584,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',19.0,999.0,1.0,'',585,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,999.0,0.0,'',585,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',18.0,19.0,1.0,'',586,0);
INSERT INTO "bidding_term" VALUES(1,0,'semi-balanced','','',1.0,999.0,0.0,'',586,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',5.0,5.0,0.0,'',586,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',17.0,999.0,1.0,'',587,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','S','',4.0,999.0,0.0,'',587,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','S','M',1.0,999.0,0.0,'',587,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',17.0,18.0,1.0,'',588,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,999.0,0.0,'',588,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,18.0,1.0,'',589,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',4.0,999.0,0.0,'',589,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','M','H',1.0,999.0,0.0,'',589,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,16.0,1.0,'',590,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,999.0,0.0,'',590,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,18.0,1.0,'',591,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',3.0,999.0,0.0,'',591,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','m','om',0.0,999.0,0.0,'',591,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,16.0,1.0,'',592,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','S','',4.0,4.0,0.0,'',592,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',5.0,5.0,0.0,'',592,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','D','',2.0,2.0,0.0,'',592,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','C','',2.0,2.0,0.0,'',592,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',10.0,12.0,1.0,'',593,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',3.0,3.0,0.0,'',593,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,12.0,1.0,'',594,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',-99.0,2.0,0.0,'',594,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',3.0,999.0,0.0,'',595,0);
INSERT INTO "bidding_term" VALUES(1,0,'major','y','',1.0,999.0,0.0,'',595,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','z','',4.0,999.0,0.0,'',596,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',6.0,999.0,0.0,'',597,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,14.0,1.0,'',598,0);
INSERT INTO "bidding_term" VALUES(0,1,'hcp','','',18.0,19.0,1.0,'',598,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',598,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',4.0,999.0,0.0,'',599,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',15.0,999.0,1.0,'',600,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',4.0,999.0,0.0,'',600,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','y','z',1.0,999.0,0.0,'',600,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',5.0,999.0,0.0,'',601,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',8.0,999.0,0.0,'together',602,0);
INSERT INTO "bidding_term" VALUES(1,0,'level','','',2.0,3.0,0.0,'',602,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,14.0,1.0,'',603,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',603,0);
CREATE INDEX ix_bidding_situation_system ON bidding_situation (system);
CREATE INDEX ix_bidding_row_situation ON bidding_row (situation);
COMMIT;
