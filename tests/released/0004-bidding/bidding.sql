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
	private BOOLEAN NOT NULL, 
	situation INTEGER NOT NULL, 
	PRIMARY KEY (clause, place, situation), 
	FOREIGN KEY(situation) REFERENCES bidding_situation (id)
);
INSERT INTO "bidding_condition" VALUES(0,0,'signed-off','','',1.0,999.0,0.0,'',0,2);
INSERT INTO "bidding_condition" VALUES(1,0,'ours','','',1.0,999.0,0.0,'',0,2);
INSERT INTO "bidding_condition" VALUES(2,0,'doubled','','',-99.0,0.0,0.0,'',0,2);
INSERT INTO "bidding_condition" VALUES(3,0,'forced','','',-99.0,0.0,0.0,'',0,2);
INSERT INTO "bidding_condition" VALUES(0,0,'preempted','','',1.0,999.0,0.0,'',0,3);
INSERT INTO "bidding_condition" VALUES(1,0,'forced','','',-99.0,0.0,0.0,'',0,3);
INSERT INTO "bidding_condition" VALUES(2,0,'invited','','',-99.0,0.0,0.0,'',0,3);
INSERT INTO "bidding_condition" VALUES(0,0,'ours','','',1.0,999.0,0.0,'',0,4);
INSERT INTO "bidding_condition" VALUES(1,0,'level','','',6.0,7.0,0.0,'',0,4);
INSERT INTO "bidding_condition" VALUES(2,0,'forced','','',-99.0,0.0,0.0,'',0,4);
INSERT INTO "bidding_condition" VALUES(0,0,'forced','','',-99.0,0.0,0.0,'',0,5);
INSERT INTO "bidding_condition" VALUES(0,0,'forcing-pass','','',1.0,999.0,0.0,'',0,6);
INSERT INTO "bidding_condition" VALUES(1,0,'forced','','',-99.0,0.0,0.0,'',0,6);
INSERT INTO "bidding_condition" VALUES(2,0,'cooperation','','',1.0,999.0,0.0,'',0,6);
INSERT INTO "bidding_condition" VALUES(0,0,'ours','','',1.0,999.0,0.0,'',0,10);
INSERT INTO "bidding_condition" VALUES(1,0,'game','','',1.0,999.0,0.0,'',0,10);
INSERT INTO "bidding_condition" VALUES(2,0,'forced','','',-99.0,0.0,0.0,'',0,10);
INSERT INTO "bidding_condition" VALUES(3,0,'standing','M','',1.0,999.0,0.0,'',0,10);
INSERT INTO "bidding_condition" VALUES(4,0,'agreed','M','',1.0,999.0,0.0,'',0,10);
INSERT INTO "bidding_condition" VALUES(5,0,'partners-bid','','',1.0,999.0,0.0,'',0,10);
INSERT INTO "bidding_condition" VALUES(6,0,'doubled','','',-99.0,0.0,0.0,'',0,10);
INSERT INTO "bidding_condition" VALUES(0,0,'ours','','',1.0,999.0,0.0,'',0,11);
INSERT INTO "bidding_condition" VALUES(1,0,'game','','',1.0,999.0,0.0,'',0,11);
INSERT INTO "bidding_condition" VALUES(2,0,'forced','','',-99.0,0.0,0.0,'',0,11);
INSERT INTO "bidding_condition" VALUES(3,0,'standing','x','',1.0,999.0,0.0,'',0,11);
INSERT INTO "bidding_condition" VALUES(4,0,'cooperation','','',1.0,999.0,0.0,'',0,11);
INSERT INTO "bidding_condition" VALUES(0,0,'ours','','',1.0,999.0,0.0,'',0,12);
INSERT INTO "bidding_condition" VALUES(1,0,'game','','',1.0,999.0,0.0,'',0,12);
INSERT INTO "bidding_condition" VALUES(2,0,'forced','','',-99.0,0.0,0.0,'',0,12);
INSERT INTO "bidding_condition" VALUES(0,0,'ours','','',1.0,999.0,0.0,'',0,13);
INSERT INTO "bidding_condition" VALUES(1,0,'forced','','',-99.0,0.0,0.0,'',0,13);
INSERT INTO "bidding_condition" VALUES(2,0,'invited','','',1.0,999.0,0.0,'',0,13);
INSERT INTO "bidding_condition" VALUES(0,0,'ours','','',1.0,999.0,0.0,'',0,14);
INSERT INTO "bidding_condition" VALUES(1,0,'forced','','',-99.0,0.0,0.0,'',0,14);
INSERT INTO "bidding_condition" VALUES(2,0,'cooperation','','',1.0,999.0,0.0,'',0,14);
INSERT INTO "bidding_condition" VALUES(3,0,'doubled','','',-99.0,0.0,0.0,'',0,14);
INSERT INTO "bidding_condition" VALUES(0,0,'forced','','',-99.0,0.0,0.0,'',0,15);
INSERT INTO "bidding_condition" VALUES(1,0,'cooperation','','',1.0,999.0,0.0,'',0,15);
INSERT INTO "bidding_condition" VALUES(2,0,'game','','',-99.0,0.0,0.0,'',0,15);
INSERT INTO "bidding_condition" VALUES(3,0,'doubled','','',-99.0,0.0,0.0,'',0,15);
INSERT INTO "bidding_condition" VALUES(3,1,'ours','','',1.0,999.0,0.0,'',0,15);
INSERT INTO "bidding_condition" VALUES(0,0,'forced','','',-99.0,0.0,0.0,'',0,16);
INSERT INTO "bidding_condition" VALUES(1,0,'own-calls','','',-99.0,0.0,0.0,'',0,16);
INSERT INTO "bidding_condition" VALUES(0,0,'forced','','',-99.0,0.0,0.0,'',0,17);
INSERT INTO "bidding_condition" VALUES(0,0,'ours','','',1.0,999.0,0.0,'',0,18);
INSERT INTO "bidding_condition" VALUES(1,0,'level','','',1.0,3.0,0.0,'',0,18);
INSERT INTO "bidding_condition" VALUES(2,0,'major-agreed','','',-99.0,0.0,0.0,'',0,18);
INSERT INTO "bidding_condition" VALUES(3,0,'forced','','',-99.0,0.0,0.0,'',0,18);
INSERT INTO "bidding_condition" VALUES(4,0,'our-hand','','',-99.0,0.0,0.0,'',0,18);
INSERT INTO "bidding_condition" VALUES(0,0,'ours','','',1.0,999.0,0.0,'',0,19);
INSERT INTO "bidding_condition" VALUES(1,0,'level','','',1.0,3.0,0.0,'',0,19);
INSERT INTO "bidding_condition" VALUES(2,0,'major-agreed','','',-99.0,0.0,0.0,'',0,19);
INSERT INTO "bidding_condition" VALUES(3,0,'forced','','',-99.0,0.0,0.0,'',0,19);
INSERT INTO "bidding_condition" VALUES(4,0,'our-hand','','',-99.0,0.0,0.0,'',0,19);
INSERT INTO "bidding_condition" VALUES(0,0,'ours','','',1.0,999.0,0.0,'',0,20);
INSERT INTO "bidding_condition" VALUES(1,0,'doubled','','',1.0,999.0,0.0,'',0,20);
INSERT INTO "bidding_condition" VALUES(0,0,'agreed','M','',1.0,999.0,0.0,'',0,21);
INSERT INTO "bidding_condition" VALUES(0,0,'agreed','M','',1.0,999.0,0.0,'',0,22);
INSERT INTO "bidding_condition" VALUES(1,0,'game-forced','','',-99.0,0.0,0.0,'',0,22);
INSERT INTO "bidding_condition" VALUES(2,0,'level','','',2.0,3.0,0.0,'',0,22);
INSERT INTO "bidding_condition" VALUES(0,0,'agreed','M','',1.0,999.0,0.0,'',0,23);
INSERT INTO "bidding_condition" VALUES(1,0,'level','','',1.0,4.0,0.0,'',0,23);
INSERT INTO "bidding_condition" VALUES(2,0,'ours','','',1.0,999.0,0.0,'',0,23);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',3.0,4.0,0.0,'',0,24);
INSERT INTO "bidding_condition" VALUES(1,0,'agreed','M','',1.0,999.0,0.0,'',0,24);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',3.0,4.0,0.0,'',0,25);
INSERT INTO "bidding_condition" VALUES(1,0,'part-score','','',1.0,999.0,0.0,'',0,25);
INSERT INTO "bidding_condition" VALUES(2,0,'agreed','M','',1.0,999.0,0.0,'',0,25);
INSERT INTO "bidding_condition" VALUES(0,0,'agreed','M','',1.0,999.0,0.0,'',0,26);
INSERT INTO "bidding_condition" VALUES(1,0,'level','','',3.0,4.0,0.0,'',0,26);
INSERT INTO "bidding_condition" VALUES(2,0,'ours','','',1.0,999.0,0.0,'',0,26);
INSERT INTO "bidding_condition" VALUES(3,0,'slam-try','','',1.0,999.0,0.0,'',0,26);
INSERT INTO "bidding_condition" VALUES(0,0,'agreed','M','',1.0,999.0,0.0,'',0,27);
INSERT INTO "bidding_condition" VALUES(1,0,'level','','',3.0,4.0,0.0,'',0,27);
INSERT INTO "bidding_condition" VALUES(0,0,'agreed','M','',1.0,999.0,0.0,'',0,28);
INSERT INTO "bidding_condition" VALUES(1,0,'level','','',4.0,5.0,0.0,'',0,28);
INSERT INTO "bidding_condition" VALUES(2,0,'ours','','',1.0,999.0,0.0,'',0,28);
INSERT INTO "bidding_condition" VALUES(0,0,'agreed','M','',1.0,999.0,0.0,'',0,29);
INSERT INTO "bidding_condition" VALUES(1,0,'ours','','',1.0,999.0,0.0,'',0,29);
INSERT INTO "bidding_condition" VALUES(2,0,'level','','',3.0,4.0,0.0,'',0,29);
INSERT INTO "bidding_condition" VALUES(3,0,'wanted','x','',1.0,999.0,0.0,'',0,29);
INSERT INTO "bidding_condition" VALUES(0,0,'agreed','M','',1.0,999.0,0.0,'',0,30);
INSERT INTO "bidding_condition" VALUES(1,0,'ours','','',1.0,999.0,0.0,'',0,30);
INSERT INTO "bidding_condition" VALUES(2,0,'level','','',3.0,4.0,0.0,'',0,30);
INSERT INTO "bidding_condition" VALUES(0,0,'agreed','m','',1.0,999.0,0.0,'',0,31);
INSERT INTO "bidding_condition" VALUES(1,0,'ours','','',1.0,999.0,0.0,'',0,31);
INSERT INTO "bidding_condition" VALUES(2,0,'cooperation','','',1.0,999.0,0.0,'',0,31);
INSERT INTO "bidding_condition" VALUES(3,0,'game','','',-99.0,0.0,0.0,'',0,31);
INSERT INTO "bidding_condition" VALUES(0,0,'game-forced','','',1.0,999.0,0.0,'',0,32);
INSERT INTO "bidding_condition" VALUES(0,0,'forced','','',1.0,999.0,0.0,'',0,33);
INSERT INTO "bidding_condition" VALUES(1,0,'ours','','',1.0,999.0,0.0,'',0,33);
INSERT INTO "bidding_condition" VALUES(2,0,'agreed','x','',1.0,999.0,0.0,'',0,33);
INSERT INTO "bidding_condition" VALUES(0,0,'forced','','',1.0,999.0,0.0,'',0,34);
INSERT INTO "bidding_condition" VALUES(1,0,'game-forced','','',-99.0,0.0,0.0,'',0,34);
INSERT INTO "bidding_condition" VALUES(2,0,'major-agreed','','',-99.0,0.0,0.0,'',0,34);
INSERT INTO "bidding_condition" VALUES(0,0,'invited','','',1.0,999.0,0.0,'',0,35);
INSERT INTO "bidding_condition" VALUES(1,0,'ours','','',1.0,999.0,0.0,'',0,35);
INSERT INTO "bidding_condition" VALUES(2,0,'game','','',-99.0,0.0,0.0,'',0,35);
INSERT INTO "bidding_condition" VALUES(3,0,'partner-last','M','',1.0,999.0,0.0,'',0,35);
INSERT INTO "bidding_condition" VALUES(4,0,'agreed','M','',-99.0,0.0,0.0,'',0,35);
INSERT INTO "bidding_condition" VALUES(0,0,'game-forced','','',-99.0,0.0,0.0,'',0,36);
INSERT INTO "bidding_condition" VALUES(1,0,'suit-agreed','','',-99.0,0.0,0.0,'',0,36);
INSERT INTO "bidding_condition" VALUES(2,0,'own-suit','M','',-99.0,0.0,0.0,'',0,36);
INSERT INTO "bidding_condition" VALUES(3,0,'partner','M','',-99.0,4.0,0.0,'',0,36);
INSERT INTO "bidding_condition" VALUES(4,0,'artificial','','',-99.0,0.0,0.0,'',0,36);
INSERT INTO "bidding_condition" VALUES(0,0,'invited','','',1.0,999.0,0.0,'',0,37);
INSERT INTO "bidding_condition" VALUES(1,0,'major-agreed','','',-99.0,0.0,0.0,'',0,37);
INSERT INTO "bidding_condition" VALUES(0,0,'invited','','',1.0,999.0,0.0,'',0,38);
INSERT INTO "bidding_condition" VALUES(1,0,'level','','',3.0,3.0,0.0,'',0,38);
INSERT INTO "bidding_condition" VALUES(2,0,'suit-agreed','','',-99.0,0.0,0.0,'',0,38);
INSERT INTO "bidding_condition" VALUES(0,0,'ours','','',1.0,999.0,0.0,'',0,39);
INSERT INTO "bidding_condition" VALUES(1,0,'game','','',-99.0,0.0,0.0,'',0,39);
INSERT INTO "bidding_condition" VALUES(2,0,'cooperation','','',1.0,999.0,0.0,'',0,39);
INSERT INTO "bidding_condition" VALUES(3,0,'game-forced','','',-99.0,0.0,0.0,'',0,39);
INSERT INTO "bidding_condition" VALUES(4,0,'major-agreed','','',-99.0,0.0,0.0,'',0,39);
INSERT INTO "bidding_condition" VALUES(0,0,'game','','',-99.0,0.0,0.0,'',0,40);
INSERT INTO "bidding_condition" VALUES(1,0,'cooperation','','',1.0,999.0,0.0,'',0,40);
INSERT INTO "bidding_condition" VALUES(2,0,'major-agreed','','',-99.0,0.0,0.0,'',0,40);
INSERT INTO "bidding_condition" VALUES(0,0,'ours','','',-99.0,0.0,0.0,'',0,41);
INSERT INTO "bidding_condition" VALUES(1,0,'standing-level','','',1.0,999.0,0.0,'',0,41);
INSERT INTO "bidding_condition" VALUES(0,0,'ours','','',-99.0,0.0,0.0,'',0,42);
INSERT INTO "bidding_condition" VALUES(1,0,'artificial','','',1.0,999.0,0.0,'',0,42);
INSERT INTO "bidding_condition" VALUES(2,0,'standing','x','',1.0,999.0,0.0,'',0,42);
INSERT INTO "bidding_condition" VALUES(3,0,'forced','','',-99.0,0.0,0.0,'',0,42);
INSERT INTO "bidding_condition" VALUES(4,0,'opposing','x','',-99.0,0.0,0.0,'',0,42);
INSERT INTO "bidding_condition" VALUES(0,0,'ours','','',-99.0,0.0,0.0,'',0,43);
INSERT INTO "bidding_condition" VALUES(1,0,'forced','','',1.0,999.0,0.0,'',0,43);
INSERT INTO "bidding_condition" VALUES(0,0,'ours','','',-99.0,0.0,0.0,'',0,44);
INSERT INTO "bidding_condition" VALUES(1,0,'game','','',1.0,999.0,0.0,'',0,44);
INSERT INTO "bidding_condition" VALUES(2,0,'artificial','','',-99.0,0.0,0.0,'',0,44);
INSERT INTO "bidding_condition" VALUES(3,0,'standing','x','',1.0,999.0,0.0,'',0,44);
INSERT INTO "bidding_condition" VALUES(0,0,'ours','','',-99.0,0.0,0.0,'',0,45);
INSERT INTO "bidding_condition" VALUES(1,0,'game','','',1.0,999.0,0.0,'',0,45);
INSERT INTO "bidding_condition" VALUES(2,0,'artificial','','',-99.0,0.0,0.0,'',0,45);
INSERT INTO "bidding_condition" VALUES(0,0,'ours','','',-99.0,0.0,0.0,'',0,46);
INSERT INTO "bidding_condition" VALUES(1,0,'standing','x','',1.0,999.0,0.0,'',0,46);
INSERT INTO "bidding_condition" VALUES(2,0,'artificial','','',-99.0,0.0,0.0,'',0,46);
INSERT INTO "bidding_condition" VALUES(0,0,'ours','','',-99.0,0.0,0.0,'',0,47);
INSERT INTO "bidding_condition" VALUES(1,0,'notrump','','',1.0,999.0,0.0,'',0,47);
INSERT INTO "bidding_condition" VALUES(2,0,'artificial','','',-99.0,0.0,0.0,'',0,47);
INSERT INTO "bidding_condition" VALUES(0,0,'ours','','',-99.0,0.0,0.0,'',0,48);
INSERT INTO "bidding_condition" VALUES(1,0,'cooperation','','',1.0,999.0,0.0,'',0,48);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,3.0,0.0,'',0,49);
INSERT INTO "bidding_condition" VALUES(1,0,'major-agreed','','',-99.0,0.0,0.0,'',0,49);
INSERT INTO "bidding_condition" VALUES(0,0,'major-agreed','','',-99.0,0.0,0.0,'',0,50);
INSERT INTO "bidding_condition" VALUES(1,0,'forced','','',-99.0,0.0,0.0,'',0,50);
INSERT INTO "bidding_condition" VALUES(0,0,'agreed','M','',1.0,999.0,0.0,'',0,51);
INSERT INTO "bidding_condition" VALUES(1,0,'forced','','',-99.0,0.0,0.0,'',0,51);
INSERT INTO "bidding_condition" VALUES(0,0,'major-agreed','','',-99.0,0.0,0.0,'',0,52);
INSERT INTO "bidding_condition" VALUES(1,0,'forced','','',-99.0,0.0,0.0,'',0,52);
INSERT INTO "bidding_condition" VALUES(2,0,'partner-suit','S','',1.0,999.0,0.0,'',0,52);
INSERT INTO "bidding_condition" VALUES(2,1,'own-suit','S','',1.0,999.0,0.0,'',0,52);
INSERT INTO "bidding_condition" VALUES(0,0,'game','','',-99.0,0.0,0.0,'',0,53);
INSERT INTO "bidding_condition" VALUES(0,1,'ours','','',-99.0,0.0,0.0,'',0,53);
INSERT INTO "bidding_condition" VALUES(0,2,'forced','','',1.0,999.0,0.0,'',0,53);
INSERT INTO "bidding_condition" VALUES(1,0,'standing-level','','',1.0,999.0,0.0,'',0,53);
INSERT INTO "bidding_condition" VALUES(0,0,'ours','','',1.0,999.0,0.0,'',0,54);
INSERT INTO "bidding_condition" VALUES(1,0,'standing-level','','',5.0,5.0,0.0,'',0,54);
INSERT INTO "bidding_condition" VALUES(2,0,'trumps','x','',1.0,999.0,0.0,'',0,54);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',5.0,6.0,0.0,'',0,55);
INSERT INTO "bidding_condition" VALUES(0,0,'agreed','M','',1.0,999.0,0.0,'',0,56);
INSERT INTO "bidding_condition" VALUES(1,0,'cooperation','','',1.0,999.0,0.0,'',0,56);
INSERT INTO "bidding_condition" VALUES(0,0,'cooperation','','',1.0,999.0,0.0,'',0,57);
INSERT INTO "bidding_condition" VALUES(1,0,'standing-level','','',3.0,999.0,0.0,'',0,57);
INSERT INTO "bidding_condition" VALUES(1,1,'own-calls','','',2.0,999.0,0.0,'',0,57);
INSERT INTO "bidding_condition" VALUES(1,2,'partner-limited','','',1.0,999.0,0.0,'',0,57);
INSERT INTO "bidding_condition" VALUES(0,0,'cooperation','','',1.0,999.0,0.0,'',0,58);
INSERT INTO "bidding_condition" VALUES(0,0,'forced','','',1.0,999.0,0.0,'',0,59);
INSERT INTO "bidding_condition" VALUES(1,0,'level','','',3.0,5.0,0.0,'',0,59);
INSERT INTO "bidding_condition" VALUES(0,0,'agreed','M','',1.0,999.0,0.0,'',0,60);
INSERT INTO "bidding_condition" VALUES(0,0,'major-agreed','','',-99.0,0.0,0.0,'',0,61);
INSERT INTO "bidding_condition" VALUES(1,0,'level','','',1.0,2.0,0.0,'',0,61);
INSERT INTO "bidding_condition" VALUES(0,0,'ours','','',1.0,999.0,0.0,'',0,62);
INSERT INTO "bidding_condition" VALUES(1,0,'competition','','',-99.0,0.0,0.0,'',0,62);
INSERT INTO "bidding_condition" VALUES(2,0,'own-calls','','',1.0,999.0,0.0,'',0,62);
INSERT INTO "bidding_condition" VALUES(3,0,'cooperation','','',1.0,999.0,0.0,'',0,62);
INSERT INTO "bidding_condition" VALUES(0,0,'standing-level','','',1.0,999.0,0.0,'',0,63);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,2.0,0.0,'',0,65);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,1.0,0.0,'',0,66);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',2.0,2.0,0.0,'',0,67);
INSERT INTO "bidding_condition" VALUES(0,0,'game-forced','','',-99.0,0.0,0.0,'',0,69);
INSERT INTO "bidding_condition" VALUES(1,0,'major-agreed','','',-99.0,0.0,0.0,'',0,69);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',2.0,3.0,0.0,'',0,74);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',2.0,3.0,0.0,'',0,81);
INSERT INTO "bidding_condition" VALUES(0,0,'skipped','','',-99.0,0.0,0.0,'',0,82);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',2.0,2.0,0.0,'',0,86);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',3.0,3.0,0.0,'',0,88);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,3.0,0.0,'',0,89);
INSERT INTO "bidding_condition" VALUES(1,0,'cooperation','','',-99.0,0.0,0.0,'',0,89);
INSERT INTO "bidding_condition" VALUES(0,0,'trumps','M','',1.0,999.0,0.0,'',0,92);
INSERT INTO "bidding_condition" VALUES(1,0,'shown','M','',5.0,999.0,0.0,'',0,92);
INSERT INTO "bidding_condition" VALUES(1,1,'major-agreed','','',1.0,999.0,0.0,'',0,92);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',5.0,5.0,0.0,'',0,97);
INSERT INTO "bidding_condition" VALUES(0,0,'ours','','',-99.0,0.0,0.0,'',0,98);
INSERT INTO "bidding_condition" VALUES(0,0,'ours','','',1.0,999.0,0.0,'',0,99);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',2.0,3.0,0.0,'',0,110);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',2.0,3.0,0.0,'',0,111);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',2.0,3.0,0.0,'',0,112);
INSERT INTO "bidding_condition" VALUES(0,0,'forced','','',1.0,999.0,0.0,'',0,117);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',3.0,3.0,0.0,'',0,118);
INSERT INTO "bidding_condition" VALUES(0,0,'passed','','',1.0,999.0,0.0,'',0,120);
INSERT INTO "bidding_condition" VALUES(0,0,'partner-passed','','',1.0,999.0,0.0,'',0,129);
INSERT INTO "bidding_condition" VALUES(1,0,'above','M','x',1.0,999.0,0.0,'',0,129);
INSERT INTO "bidding_condition" VALUES(2,0,'artificial','','',-99.0,0.0,0.0,'',0,129);
INSERT INTO "bidding_condition" VALUES(0,0,'passed','','',-99.0,0.0,0.0,'',0,130);
INSERT INTO "bidding_condition" VALUES(1,0,'partner-passed','','',-99.0,0.0,0.0,'',0,130);
INSERT INTO "bidding_condition" VALUES(2,0,'game-forced','','',1.0,999.0,0.0,'',0,130);
INSERT INTO "bidding_condition" VALUES(0,0,'partner-passed','','',-99.0,0.0,0.0,'',0,131);
INSERT INTO "bidding_condition" VALUES(1,0,'major-agreed','','',-99.0,0.0,0.0,'',0,131);
INSERT INTO "bidding_condition" VALUES(0,0,'above','x','M',1.0,999.0,0.0,'',0,137);
INSERT INTO "bidding_condition" VALUES(0,0,'game-forced','','',-99.0,0.0,0.0,'',0,138);
INSERT INTO "bidding_condition" VALUES(1,0,'suit-agreed','','',-99.0,0.0,0.0,'',0,138);
INSERT INTO "bidding_condition" VALUES(0,0,'major','x','',1.0,999.0,0.0,'',0,139);
INSERT INTO "bidding_condition" VALUES(1,0,'game-forced','','',-99.0,0.0,0.0,'',0,139);
INSERT INTO "bidding_condition" VALUES(2,0,'suit-agreed','','',-99.0,0.0,0.0,'',0,139);
INSERT INTO "bidding_condition" VALUES(0,0,'game-forced','','',-99.0,0.0,0.0,'',0,140);
INSERT INTO "bidding_condition" VALUES(1,0,'above','x','z',1.0,999.0,0.0,'',0,140);
INSERT INTO "bidding_condition" VALUES(1,1,'level','','',1.0,1.0,0.0,'',0,140);
INSERT INTO "bidding_condition" VALUES(0,0,'above','x','z',1.0,999.0,0.0,'',0,141);
INSERT INTO "bidding_condition" VALUES(0,1,'level','','',1.0,1.0,0.0,'',0,141);
INSERT INTO "bidding_condition" VALUES(0,0,'above','x','y',1.0,999.0,0.0,'',0,143);
INSERT INTO "bidding_condition" VALUES(0,0,'above','z','x',1.0,999.0,0.0,'',0,144);
INSERT INTO "bidding_condition" VALUES(1,0,'above','y','z',1.0,999.0,0.0,'',0,144);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,3.0,0.0,'',0,152);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',4.0,4.0,0.0,'',0,153);
INSERT INTO "bidding_condition" VALUES(1,0,'above','M','x',1.0,999.0,0.0,'',0,153);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,3.0,0.0,'',0,157);
INSERT INTO "bidding_condition" VALUES(0,0,'artificial','','',1.0,999.0,0.0,'',0,158);
INSERT INTO "bidding_condition" VALUES(1,0,'level','','',2.0,2.0,0.0,'',0,158);
INSERT INTO "bidding_condition" VALUES(0,0,'game-forced','','',-99.0,0.0,0.0,'',0,160);
INSERT INTO "bidding_condition" VALUES(0,0,'game-forced','','',-99.0,0.0,0.0,'',0,161);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,3.0,0.0,'',0,163);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,3.0,0.0,'',0,165);
INSERT INTO "bidding_condition" VALUES(0,0,'cooperation','','',-99.0,0.0,0.0,'',0,175);
INSERT INTO "bidding_condition" VALUES(1,0,'own-calls','','',-99.0,0.0,0.0,'',0,175);
INSERT INTO "bidding_condition" VALUES(2,0,'new','C','',1.0,999.0,0.0,'',0,175);
INSERT INTO "bidding_condition" VALUES(3,0,'new','D','',1.0,999.0,0.0,'',0,175);
INSERT INTO "bidding_condition" VALUES(4,0,'level','','',1.0,4.0,0.0,'',0,175);
INSERT INTO "bidding_condition" VALUES(0,0,'cooperation','','',-99.0,0.0,0.0,'',0,176);
INSERT INTO "bidding_condition" VALUES(1,0,'own-calls','','',-99.0,0.0,0.0,'',0,176);
INSERT INTO "bidding_condition" VALUES(2,0,'new','C','',1.0,999.0,0.0,'',0,176);
INSERT INTO "bidding_condition" VALUES(3,0,'new','D','',1.0,999.0,0.0,'',0,176);
INSERT INTO "bidding_condition" VALUES(4,0,'level','','',2.0,4.0,0.0,'',0,176);
INSERT INTO "bidding_condition" VALUES(0,0,'cooperation','','',-99.0,0.0,0.0,'',0,186);
INSERT INTO "bidding_condition" VALUES(1,0,'own-calls','','',-99.0,0.0,0.0,'',0,186);
INSERT INTO "bidding_condition" VALUES(2,0,'part-score','','',1.0,999.0,0.0,'',0,186);
INSERT INTO "bidding_condition" VALUES(2,1,'standing','H','',1.0,999.0,0.0,'',0,186);
INSERT INTO "bidding_condition" VALUES(3,0,'our-hand','','',-99.0,0.0,0.0,'',0,186);
INSERT INTO "bidding_condition" VALUES(0,0,'part-score','','',1.0,999.0,0.0,'',0,188);
INSERT INTO "bidding_condition" VALUES(0,1,'standing','H','',1.0,999.0,0.0,'',0,188);
INSERT INTO "bidding_condition" VALUES(0,0,'cooperation','','',-99.0,0.0,0.0,'',0,189);
INSERT INTO "bidding_condition" VALUES(1,0,'own-calls','','',-99.0,0.0,0.0,'',0,189);
INSERT INTO "bidding_condition" VALUES(2,0,'level','','',1.0,4.0,0.0,'',0,189);
INSERT INTO "bidding_condition" VALUES(0,0,'cooperation','','',-99.0,0.0,0.0,'',0,190);
INSERT INTO "bidding_condition" VALUES(1,0,'own-calls','','',-99.0,0.0,0.0,'',0,190);
INSERT INTO "bidding_condition" VALUES(2,0,'level','','',1.0,3.0,0.0,'',0,190);
INSERT INTO "bidding_condition" VALUES(0,0,'cooperation','','',-99.0,0.0,0.0,'',0,192);
INSERT INTO "bidding_condition" VALUES(1,0,'own-calls','','',-99.0,0.0,0.0,'',0,192);
INSERT INTO "bidding_condition" VALUES(2,0,'level','','',1.0,2.0,0.0,'',0,192);
INSERT INTO "bidding_condition" VALUES(3,0,'artificial','','',1.0,999.0,0.0,'',0,192);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,2.0,0.0,'',0,193);
INSERT INTO "bidding_condition" VALUES(0,0,'own-calls','','',-99.0,0.0,0.0,'',0,195);
INSERT INTO "bidding_condition" VALUES(0,0,'own-calls','','',1.0,999.0,0.0,'',0,196);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',2.0,3.0,0.0,'',0,197);
INSERT INTO "bidding_condition" VALUES(1,0,'own-calls','','',-99.0,0.0,0.0,'',0,197);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,4.0,0.0,'',0,198);
INSERT INTO "bidding_condition" VALUES(1,0,'own-calls','','',-99.0,0.0,0.0,'',0,198);
INSERT INTO "bidding_condition" VALUES(0,0,'own-calls','','',1.0,1.0,0.0,'',0,201);
INSERT INTO "bidding_condition" VALUES(1,0,'cooperation','','',1.0,1.0,0.0,'',0,201);
INSERT INTO "bidding_condition" VALUES(2,0,'partner-limited','','',-99.0,0.0,0.0,'',0,201);
INSERT INTO "bidding_condition" VALUES(2,1,'partner-points','','',-99.0,5.0,0.0,'',0,201);
INSERT INTO "bidding_condition" VALUES(3,0,'level','','',1.0,3.0,0.0,'',0,201);
INSERT INTO "bidding_condition" VALUES(4,0,'game-forced','','',-99.0,0.0,0.0,'',0,201);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',2.0,3.0,0.0,'',0,202);
INSERT INTO "bidding_condition" VALUES(1,0,'own-calls','','',-99.0,0.0,0.0,'',0,202);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',3.0,3.0,0.0,'',0,203);
INSERT INTO "bidding_condition" VALUES(1,0,'own-calls','','',-99.0,0.0,0.0,'',0,203);
INSERT INTO "bidding_condition" VALUES(2,0,'competition','','',1.0,1.0,0.0,'',0,203);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',3.0,3.0,0.0,'',0,204);
INSERT INTO "bidding_condition" VALUES(1,0,'own-calls','','',-99.0,0.0,0.0,'',0,204);
INSERT INTO "bidding_condition" VALUES(2,0,'competition','','',1.0,1.0,0.0,'',0,204);
INSERT INTO "bidding_condition" VALUES(0,0,'own-calls','','',-99.0,0.0,0.0,'',0,205);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,2.0,0.0,'',0,206);
INSERT INTO "bidding_condition" VALUES(1,0,'own-calls','','',-99.0,0.0,0.0,'',0,206);
INSERT INTO "bidding_condition" VALUES(0,0,'cooperation','','',-99.0,0.0,0.0,'',0,210);
INSERT INTO "bidding_condition" VALUES(1,0,'own-calls','','',1.0,999.0,0.0,'',0,210);
INSERT INTO "bidding_condition" VALUES(2,0,'level','','',1.0,3.0,0.0,'',0,210);
INSERT INTO "bidding_condition" VALUES(3,0,'penalty-doubles','','',-99.0,0.0,0.0,'',0,210);
INSERT INTO "bidding_condition" VALUES(4,0,'preempted','','',-99.0,0.0,0.0,'',0,210);
INSERT INTO "bidding_condition" VALUES(0,0,'cooperation','','',-99.0,0.0,0.0,'',0,211);
INSERT INTO "bidding_condition" VALUES(1,0,'own-calls','','',1.0,999.0,0.0,'',0,211);
INSERT INTO "bidding_condition" VALUES(2,0,'level','','',1.0,3.0,0.0,'',0,211);
INSERT INTO "bidding_condition" VALUES(3,0,'penalty-doubles','','',-99.0,0.0,0.0,'',0,211);
INSERT INTO "bidding_condition" VALUES(4,0,'preempted','','',-99.0,0.0,0.0,'',0,211);
INSERT INTO "bidding_condition" VALUES(0,0,'cooperation','','',1.0,999.0,0.0,'',0,212);
INSERT INTO "bidding_condition" VALUES(1,0,'level','','',1.0,3.0,0.0,'',0,212);
INSERT INTO "bidding_condition" VALUES(2,0,'level','','',1.0,2.0,0.0,'',0,212);
INSERT INTO "bidding_condition" VALUES(2,1,'their-fit','','',1.0,999.0,0.0,'',0,212);
INSERT INTO "bidding_condition" VALUES(3,0,'suit-agreed','','',-99.0,0.0,0.0,'',0,212);
INSERT INTO "bidding_condition" VALUES(4,0,'game-forced','','',-99.0,0.0,0.0,'',0,212);
INSERT INTO "bidding_condition" VALUES(5,0,'penalty-doubles','','',-99.0,0.0,0.0,'',0,212);
INSERT INTO "bidding_condition" VALUES(0,0,'cooperation','','',1.0,999.0,0.0,'',0,213);
INSERT INTO "bidding_condition" VALUES(1,0,'level','','',1.0,3.0,0.0,'',0,213);
INSERT INTO "bidding_condition" VALUES(2,0,'their-fit','','',1.0,999.0,0.0,'',0,213);
INSERT INTO "bidding_condition" VALUES(3,0,'suit-agreed','','',-99.0,0.0,0.0,'',0,213);
INSERT INTO "bidding_condition" VALUES(4,0,'game-forced','','',-99.0,0.0,0.0,'',0,213);
INSERT INTO "bidding_condition" VALUES(5,0,'penalty-doubles','','',-99.0,0.0,0.0,'',0,213);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,3.0,0.0,'',0,214);
INSERT INTO "bidding_condition" VALUES(1,0,'major-agreed','','',-99.0,0.0,0.0,'',0,214);
INSERT INTO "bidding_condition" VALUES(0,0,'cooperation','','',1.0,999.0,0.0,'',0,215);
INSERT INTO "bidding_condition" VALUES(1,0,'level','','',1.0,4.0,0.0,'',0,215);
INSERT INTO "bidding_condition" VALUES(2,0,'trumps','x','',1.0,999.0,0.0,'',0,215);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,2.0,0.0,'',0,226);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,3.0,0.0,'',0,227);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,3.0,0.0,'',0,229);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,3.0,0.0,'',0,230);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',2.0,3.0,0.0,'',0,237);
INSERT INTO "bidding_condition" VALUES(0,0,'passed','','',-99.0,0.0,0.0,'',0,240);
INSERT INTO "bidding_condition" VALUES(0,0,'passed','','',-99.0,0.0,0.0,'',0,241);
INSERT INTO "bidding_condition" VALUES(0,0,'passed','','',-99.0,0.0,0.0,'',0,247);
INSERT INTO "bidding_condition" VALUES(0,0,'agreed','M','',1.0,999.0,0.0,'',0,248);
INSERT INTO "bidding_condition" VALUES(1,0,'captain','','',1.0,999.0,0.0,'',0,248);
INSERT INTO "bidding_condition" VALUES(2,0,'ours','','',-99.0,0.0,0.0,'',0,248);
INSERT INTO "bidding_condition" VALUES(3,0,'level','','',3.0,3.0,0.0,'',0,248);
CREATE TABLE bidding_pattern_call (
	situation INTEGER NOT NULL, 
	place INTEGER NOT NULL, 
	call VARCHAR NOT NULL, 
	PRIMARY KEY (situation, place, call), 
	FOREIGN KEY(situation) REFERENCES bidding_situation (id)
);
INSERT INTO "bidding_pattern_call" VALUES(5,0,'@penalty');
INSERT INTO "bidding_pattern_call" VALUES(5,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(7,0,'@control-ask:x');
INSERT INTO "bidding_pattern_call" VALUES(7,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(7,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(8,0,'@slam-invitation:x');
INSERT INTO "bidding_pattern_call" VALUES(8,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(8,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(9,0,'@quantitative');
INSERT INTO "bidding_pattern_call" VALUES(9,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(9,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(18,0,'@penalty');
INSERT INTO "bidding_pattern_call" VALUES(19,0,'X');
INSERT INTO "bidding_pattern_call" VALUES(19,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(19,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(21,0,'@game-try:x');
INSERT INTO "bidding_pattern_call" VALUES(21,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(21,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(24,0,'@splinter:M');
INSERT INTO "bidding_pattern_call" VALUES(24,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(24,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(25,0,'@control:M');
INSERT INTO "bidding_pattern_call" VALUES(25,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(25,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(36,0,'3M');
INSERT INTO "bidding_pattern_call" VALUES(36,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(36,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(37,0,'2NT');
INSERT INTO "bidding_pattern_call" VALUES(37,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(37,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(38,0,'jump-y');
INSERT INTO "bidding_pattern_call" VALUES(38,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(38,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(49,0,'any-NT');
INSERT INTO "bidding_pattern_call" VALUES(49,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(50,0,'3NT');
INSERT INTO "bidding_pattern_call" VALUES(50,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(50,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(51,0,'3NT');
INSERT INTO "bidding_pattern_call" VALUES(51,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(51,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(52,0,'4H');
INSERT INTO "bidding_pattern_call" VALUES(52,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(52,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(55,0,'@control:x');
INSERT INTO "bidding_pattern_call" VALUES(55,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(55,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(61,0,'any-M');
INSERT INTO "bidding_pattern_call" VALUES(61,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(65,0,'@notrump');
INSERT INTO "bidding_pattern_call" VALUES(65,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(65,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(66,0,'@notrump');
INSERT INTO "bidding_pattern_call" VALUES(66,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(66,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(67,0,'@notrump');
INSERT INTO "bidding_pattern_call" VALUES(67,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(68,0,'@grand-invitation');
INSERT INTO "bidding_pattern_call" VALUES(68,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(68,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(69,0,'@notrump');
INSERT INTO "bidding_pattern_call" VALUES(69,0,'@stayman-none');
INSERT INTO "bidding_pattern_call" VALUES(69,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(69,2,'2NT');
INSERT INTO "bidding_pattern_call" VALUES(69,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(70,0,'@minor-relay');
INSERT INTO "bidding_pattern_call" VALUES(70,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(70,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(71,0,'@minor-relayed');
INSERT INTO "bidding_pattern_call" VALUES(71,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(71,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(72,0,'@stayman');
INSERT INTO "bidding_pattern_call" VALUES(72,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(72,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(73,0,'@stayman');
INSERT INTO "bidding_pattern_call" VALUES(73,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(74,0,'@stayman');
INSERT INTO "bidding_pattern_call" VALUES(74,1,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(75,0,'@stayman-major:M');
INSERT INTO "bidding_pattern_call" VALUES(75,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(75,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(76,0,'@stayman-none');
INSERT INTO "bidding_pattern_call" VALUES(76,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(76,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(77,0,'@five-cards:M');
INSERT INTO "bidding_pattern_call" VALUES(77,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(77,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(78,0,'@transfer:M');
INSERT INTO "bidding_pattern_call" VALUES(78,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(78,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(79,0,'@transfer:M');
INSERT INTO "bidding_pattern_call" VALUES(79,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(80,0,'@transfer:M');
INSERT INTO "bidding_pattern_call" VALUES(80,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(80,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(80,2,'XX');
INSERT INTO "bidding_pattern_call" VALUES(80,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(81,0,'@transfer:M');
INSERT INTO "bidding_pattern_call" VALUES(81,1,'bid');
INSERT INTO "bidding_pattern_call" VALUES(82,0,'@accepted:M');
INSERT INTO "bidding_pattern_call" VALUES(82,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(82,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(83,0,'@pick-a-slam:M');
INSERT INTO "bidding_pattern_call" VALUES(83,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(83,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(84,0,'@accepted:M');
INSERT INTO "bidding_pattern_call" VALUES(84,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(84,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(84,2,'2NT');
INSERT INTO "bidding_pattern_call" VALUES(84,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(85,0,'@choice:M');
INSERT INTO "bidding_pattern_call" VALUES(85,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(85,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(86,0,'@notrump');
INSERT INTO "bidding_pattern_call" VALUES(86,1,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(87,0,'@cue-stayman');
INSERT INTO "bidding_pattern_call" VALUES(87,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(87,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(88,0,'@notrump');
INSERT INTO "bidding_pattern_call" VALUES(88,1,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(89,0,'@notrump');
INSERT INTO "bidding_pattern_call" VALUES(89,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(89,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(89,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(89,3,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(90,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(90,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(90,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(90,2,'@two-over-one');
INSERT INTO "bidding_pattern_call" VALUES(90,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(90,4,'1NT');
INSERT INTO "bidding_pattern_call" VALUES(90,4,'2NT');
INSERT INTO "bidding_pattern_call" VALUES(90,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(91,0,'@gerber');
INSERT INTO "bidding_pattern_call" VALUES(91,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(91,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(92,0,'@gerber-reply');
INSERT INTO "bidding_pattern_call" VALUES(92,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(92,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(93,0,'@gerber-reply');
INSERT INTO "bidding_pattern_call" VALUES(93,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(93,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(94,0,'@gerber-kings');
INSERT INTO "bidding_pattern_call" VALUES(94,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(94,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(95,0,'@kings-reply');
INSERT INTO "bidding_pattern_call" VALUES(95,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(95,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(96,0,'@blackwood:x');
INSERT INTO "bidding_pattern_call" VALUES(96,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(96,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(97,0,'@blackwood:x');
INSERT INTO "bidding_pattern_call" VALUES(97,1,'bid');
INSERT INTO "bidding_pattern_call" VALUES(98,0,'@aces:x');
INSERT INTO "bidding_pattern_call" VALUES(98,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(99,0,'@aces:x');
INSERT INTO "bidding_pattern_call" VALUES(99,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(99,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(100,0,'@blackwood:x');
INSERT INTO "bidding_pattern_call" VALUES(100,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(100,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(100,2,'5C');
INSERT INTO "bidding_pattern_call" VALUES(100,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(100,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(100,4,'5x');
INSERT INTO "bidding_pattern_call" VALUES(100,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(100,5,'X');
INSERT INTO "bidding_pattern_call" VALUES(101,0,'@notrump-stop');
INSERT INTO "bidding_pattern_call" VALUES(101,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(101,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(102,0,'@grand-slam-force:x');
INSERT INTO "bidding_pattern_call" VALUES(102,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(102,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(103,0,'@king-ask:x');
INSERT INTO "bidding_pattern_call" VALUES(103,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(103,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(104,0,'@kings:x');
INSERT INTO "bidding_pattern_call" VALUES(104,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(104,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(105,0,'@strong-two');
INSERT INTO "bidding_pattern_call" VALUES(105,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(105,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(106,0,'@strong-two');
INSERT INTO "bidding_pattern_call" VALUES(106,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(106,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(106,2,'@waiting');
INSERT INTO "bidding_pattern_call" VALUES(106,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(106,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(107,0,'@strong-two');
INSERT INTO "bidding_pattern_call" VALUES(107,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(107,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(107,2,'@waiting');
INSERT INTO "bidding_pattern_call" VALUES(107,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(107,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(107,4,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(107,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(108,0,'@strong-two');
INSERT INTO "bidding_pattern_call" VALUES(108,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(108,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(108,2,'2NT');
INSERT INTO "bidding_pattern_call" VALUES(108,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(109,0,'@strong-two');
INSERT INTO "bidding_pattern_call" VALUES(109,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(109,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(109,2,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(109,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(110,0,'@strong-two');
INSERT INTO "bidding_pattern_call" VALUES(110,1,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(110,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(110,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(111,0,'@strong-two');
INSERT INTO "bidding_pattern_call" VALUES(111,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(111,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(111,2,'@waiting');
INSERT INTO "bidding_pattern_call" VALUES(111,3,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(112,0,'@strong-two');
INSERT INTO "bidding_pattern_call" VALUES(112,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(112,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(112,2,'@waiting');
INSERT INTO "bidding_pattern_call" VALUES(112,3,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(112,4,'P');
INSERT INTO "bidding_pattern_call" VALUES(112,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(113,0,'@strong-two');
INSERT INTO "bidding_pattern_call" VALUES(113,1,'bid');
INSERT INTO "bidding_pattern_call" VALUES(113,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(113,3,'bid');
INSERT INTO "bidding_pattern_call" VALUES(113,4,'P');
INSERT INTO "bidding_pattern_call" VALUES(113,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(114,0,'@strong-two');
INSERT INTO "bidding_pattern_call" VALUES(114,1,'bid');
INSERT INTO "bidding_pattern_call" VALUES(115,0,'@weak-two:x');
INSERT INTO "bidding_pattern_call" VALUES(115,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(115,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(116,0,'@feature-ask:x');
INSERT INTO "bidding_pattern_call" VALUES(116,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(116,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(117,0,'@weak-two:x');
INSERT INTO "bidding_pattern_call" VALUES(117,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(117,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(117,2,'any-y');
INSERT INTO "bidding_pattern_call" VALUES(117,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(117,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(118,0,'@preempt:x');
INSERT INTO "bidding_pattern_call" VALUES(118,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(118,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(119,0,'@preempt:x');
INSERT INTO "bidding_pattern_call" VALUES(119,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(119,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(119,2,'3M');
INSERT INTO "bidding_pattern_call" VALUES(119,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(119,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(120,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(120,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(121,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(121,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(122,0,'1m');
INSERT INTO "bidding_pattern_call" VALUES(122,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(123,0,'@jacoby:M');
INSERT INTO "bidding_pattern_call" VALUES(123,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(123,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(124,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(124,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(124,2,'@raise:M');
INSERT INTO "bidding_pattern_call" VALUES(124,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(124,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(125,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(125,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(125,2,'1M');
INSERT INTO "bidding_pattern_call" VALUES(125,3,'any');
INSERT INTO "bidding_pattern_call" VALUES(126,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(126,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(126,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(126,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(126,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(127,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(127,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(127,2,'1NT');
INSERT INTO "bidding_pattern_call" VALUES(127,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(127,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(128,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(128,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(128,2,'@two-over-one:y');
INSERT INTO "bidding_pattern_call" VALUES(128,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(128,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(129,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(129,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(129,2,'2x');
INSERT INTO "bidding_pattern_call" VALUES(129,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(130,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(130,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(130,2,'jump-y');
INSERT INTO "bidding_pattern_call" VALUES(130,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(131,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(131,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(131,2,'2NT');
INSERT INTO "bidding_pattern_call" VALUES(131,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(132,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(132,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(132,2,'1M');
INSERT INTO "bidding_pattern_call" VALUES(132,3,'any');
INSERT INTO "bidding_pattern_call" VALUES(132,4,'@raise:M');
INSERT INTO "bidding_pattern_call" VALUES(132,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(132,5,'X');
INSERT INTO "bidding_pattern_call" VALUES(133,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(133,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(133,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(133,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(133,4,'1NT');
INSERT INTO "bidding_pattern_call" VALUES(133,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(133,5,'X');
INSERT INTO "bidding_pattern_call" VALUES(134,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(134,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(134,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(134,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(134,4,'1NT');
INSERT INTO "bidding_pattern_call" VALUES(134,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(134,6,'2NT');
INSERT INTO "bidding_pattern_call" VALUES(134,7,'P');
INSERT INTO "bidding_pattern_call" VALUES(135,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(135,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(135,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(135,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(135,4,'@rebid-2nt');
INSERT INTO "bidding_pattern_call" VALUES(135,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(135,5,'X');
INSERT INTO "bidding_pattern_call" VALUES(136,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(136,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(136,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(136,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(136,4,'1M');
INSERT INTO "bidding_pattern_call" VALUES(136,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(136,5,'X');
INSERT INTO "bidding_pattern_call" VALUES(137,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(137,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(137,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(137,2,'1NT');
INSERT INTO "bidding_pattern_call" VALUES(137,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(137,4,'2M');
INSERT INTO "bidding_pattern_call" VALUES(137,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(137,5,'X');
INSERT INTO "bidding_pattern_call" VALUES(138,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(138,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(138,2,'@two-over-one');
INSERT INTO "bidding_pattern_call" VALUES(138,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(138,4,'2x');
INSERT INTO "bidding_pattern_call" VALUES(138,4,'2M');
INSERT INTO "bidding_pattern_call" VALUES(138,4,'2NT');
INSERT INTO "bidding_pattern_call" VALUES(138,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(138,5,'X');
INSERT INTO "bidding_pattern_call" VALUES(139,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(139,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(139,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(139,2,'2y');
INSERT INTO "bidding_pattern_call" VALUES(139,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(139,4,'cheap-z');
INSERT INTO "bidding_pattern_call" VALUES(139,4,'2x');
INSERT INTO "bidding_pattern_call" VALUES(139,4,'2NT');
INSERT INTO "bidding_pattern_call" VALUES(139,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(139,5,'X');
INSERT INTO "bidding_pattern_call" VALUES(140,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(140,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(140,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(140,2,'2y');
INSERT INTO "bidding_pattern_call" VALUES(140,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(140,4,'cheap-z');
INSERT INTO "bidding_pattern_call" VALUES(140,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(140,5,'X');
INSERT INTO "bidding_pattern_call" VALUES(141,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(141,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(141,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(141,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(141,4,'cheap-z');
INSERT INTO "bidding_pattern_call" VALUES(141,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(141,5,'X');
INSERT INTO "bidding_pattern_call" VALUES(142,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(142,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(142,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(142,2,'2y');
INSERT INTO "bidding_pattern_call" VALUES(142,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(142,4,'any-z');
INSERT INTO "bidding_pattern_call" VALUES(142,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(142,6,'@fourth-suit');
INSERT INTO "bidding_pattern_call" VALUES(142,7,'P');
INSERT INTO "bidding_pattern_call" VALUES(142,7,'X');
INSERT INTO "bidding_pattern_call" VALUES(143,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(143,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(143,2,'1NT');
INSERT INTO "bidding_pattern_call" VALUES(143,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(143,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(143,4,'2y');
INSERT INTO "bidding_pattern_call" VALUES(143,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(143,5,'X');
INSERT INTO "bidding_pattern_call" VALUES(144,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(144,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(144,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(144,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(144,4,'2z');
INSERT INTO "bidding_pattern_call" VALUES(144,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(144,5,'X');
INSERT INTO "bidding_pattern_call" VALUES(145,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(145,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(145,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(145,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(145,4,'3x');
INSERT INTO "bidding_pattern_call" VALUES(145,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(145,5,'X');
INSERT INTO "bidding_pattern_call" VALUES(146,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(146,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(146,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(146,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(146,4,'2x');
INSERT INTO "bidding_pattern_call" VALUES(146,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(146,5,'X');
INSERT INTO "bidding_pattern_call" VALUES(147,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(147,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(148,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(148,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(148,2,'@redouble');
INSERT INTO "bidding_pattern_call" VALUES(148,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(149,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(149,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(149,2,'@redouble');
INSERT INTO "bidding_pattern_call" VALUES(149,3,'any-y');
INSERT INTO "bidding_pattern_call" VALUES(150,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(150,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(150,2,'@redouble');
INSERT INTO "bidding_pattern_call" VALUES(150,3,'any-y');
INSERT INTO "bidding_pattern_call" VALUES(150,4,'P');
INSERT INTO "bidding_pattern_call" VALUES(150,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(151,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(151,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(151,2,'@redouble');
INSERT INTO "bidding_pattern_call" VALUES(151,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(151,4,'P');
INSERT INTO "bidding_pattern_call" VALUES(151,5,'any-y');
INSERT INTO "bidding_pattern_call" VALUES(152,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(152,1,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(153,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(153,1,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(154,0,'@slam-cue:M');
INSERT INTO "bidding_pattern_call" VALUES(154,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(154,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(155,0,'1C');
INSERT INTO "bidding_pattern_call" VALUES(155,1,'1D');
INSERT INTO "bidding_pattern_call" VALUES(156,0,'1m');
INSERT INTO "bidding_pattern_call" VALUES(156,1,'1H');
INSERT INTO "bidding_pattern_call" VALUES(157,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(157,1,'any-y');
INSERT INTO "bidding_pattern_call" VALUES(158,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(158,1,'bid');
INSERT INTO "bidding_pattern_call" VALUES(159,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(159,1,'1NT');
INSERT INTO "bidding_pattern_call" VALUES(160,0,'@cue-raise:M');
INSERT INTO "bidding_pattern_call" VALUES(160,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(160,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(161,0,'1m');
INSERT INTO "bidding_pattern_call" VALUES(161,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(161,2,'@cue-raise:m');
INSERT INTO "bidding_pattern_call" VALUES(161,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(161,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(162,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(162,1,'any-y');
INSERT INTO "bidding_pattern_call" VALUES(162,2,'@negative');
INSERT INTO "bidding_pattern_call" VALUES(162,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(162,3,'XX');
INSERT INTO "bidding_pattern_call" VALUES(163,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(163,1,'any-y');
INSERT INTO "bidding_pattern_call" VALUES(163,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(163,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(163,3,'any-y');
INSERT INTO "bidding_pattern_call" VALUES(164,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(164,1,'4y');
INSERT INTO "bidding_pattern_call" VALUES(164,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(164,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(165,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(165,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(165,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(165,3,'any-y');
INSERT INTO "bidding_pattern_call" VALUES(166,0,'1m');
INSERT INTO "bidding_pattern_call" VALUES(167,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(168,0,'1m');
INSERT INTO "bidding_pattern_call" VALUES(168,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(168,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(169,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(169,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(169,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(170,0,'2m');
INSERT INTO "bidding_pattern_call" VALUES(170,0,'3m');
INSERT INTO "bidding_pattern_call" VALUES(171,0,'2m');
INSERT INTO "bidding_pattern_call" VALUES(171,0,'3m');
INSERT INTO "bidding_pattern_call" VALUES(171,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(171,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(172,0,'2M');
INSERT INTO "bidding_pattern_call" VALUES(172,0,'3M');
INSERT INTO "bidding_pattern_call" VALUES(172,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(172,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(173,0,'2M');
INSERT INTO "bidding_pattern_call" VALUES(173,0,'3M');
INSERT INTO "bidding_pattern_call" VALUES(174,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(174,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(174,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(175,0,'bid');
INSERT INTO "bidding_pattern_call" VALUES(176,0,'any-M');
INSERT INTO "bidding_pattern_call" VALUES(176,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(176,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(177,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(178,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(178,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(178,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(179,0,'1NT');
INSERT INTO "bidding_pattern_call" VALUES(180,0,'1NT');
INSERT INTO "bidding_pattern_call" VALUES(180,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(180,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(181,0,'2x');
INSERT INTO "bidding_pattern_call" VALUES(182,0,'2x');
INSERT INTO "bidding_pattern_call" VALUES(182,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(182,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(183,0,'3x');
INSERT INTO "bidding_pattern_call" VALUES(184,0,'3x');
INSERT INTO "bidding_pattern_call" VALUES(184,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(184,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(185,0,'4x');
INSERT INTO "bidding_pattern_call" VALUES(186,0,'4x');
INSERT INTO "bidding_pattern_call" VALUES(186,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(186,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(187,0,'4S');
INSERT INTO "bidding_pattern_call" VALUES(187,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(187,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(188,0,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(188,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(188,2,'4x');
INSERT INTO "bidding_pattern_call" VALUES(189,0,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(190,0,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(190,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(190,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(191,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(191,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(191,2,'1NT');
INSERT INTO "bidding_pattern_call" VALUES(192,0,'bid');
INSERT INTO "bidding_pattern_call" VALUES(193,0,'@takeout:x');
INSERT INTO "bidding_pattern_call" VALUES(193,1,'XX');
INSERT INTO "bidding_pattern_call" VALUES(194,0,'@takeout:x');
INSERT INTO "bidding_pattern_call" VALUES(194,1,'XX');
INSERT INTO "bidding_pattern_call" VALUES(194,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(194,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(195,0,'@takeout:x');
INSERT INTO "bidding_pattern_call" VALUES(195,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(196,0,'@takeout:x');
INSERT INTO "bidding_pattern_call" VALUES(196,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(197,0,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(197,1,'@takeout');
INSERT INTO "bidding_pattern_call" VALUES(197,2,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(198,0,'@takeout:x');
INSERT INTO "bidding_pattern_call" VALUES(198,1,'bid');
INSERT INTO "bidding_pattern_call" VALUES(198,1,'XX');
INSERT INTO "bidding_pattern_call" VALUES(199,0,'@takeout');
INSERT INTO "bidding_pattern_call" VALUES(199,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(199,2,'1NT');
INSERT INTO "bidding_pattern_call" VALUES(199,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(200,0,'@strong-cue');
INSERT INTO "bidding_pattern_call" VALUES(200,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(200,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(201,0,'@takeout:x');
INSERT INTO "bidding_pattern_call" VALUES(201,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(201,2,'cheap-y');
INSERT INTO "bidding_pattern_call" VALUES(201,3,'any');
INSERT INTO "bidding_pattern_call" VALUES(202,0,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(202,1,'@overcall');
INSERT INTO "bidding_pattern_call" VALUES(202,2,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(203,0,'@overcall:M');
INSERT INTO "bidding_pattern_call" VALUES(203,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(204,0,'@overcall:m');
INSERT INTO "bidding_pattern_call" VALUES(204,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(205,0,'@balance:y');
INSERT INTO "bidding_pattern_call" VALUES(205,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(206,0,'@overcall:y');
INSERT INTO "bidding_pattern_call" VALUES(206,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(207,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(207,1,'@michaels');
INSERT INTO "bidding_pattern_call" VALUES(207,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(207,2,'X');
INSERT INTO "bidding_pattern_call" VALUES(208,0,'@minor-ask');
INSERT INTO "bidding_pattern_call" VALUES(208,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(208,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(209,0,'@michaels');
INSERT INTO "bidding_pattern_call" VALUES(209,0,'@unusual');
INSERT INTO "bidding_pattern_call" VALUES(209,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(209,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(210,0,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(211,0,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(211,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(211,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(212,0,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(212,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(212,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(213,0,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(214,0,'any-NT');
INSERT INTO "bidding_pattern_call" VALUES(214,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(217,0,'@strong-club');
INSERT INTO "bidding_pattern_call" VALUES(217,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(217,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(218,0,'@strong-club');
INSERT INTO "bidding_pattern_call" VALUES(218,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(218,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(218,2,'@club-negative');
INSERT INTO "bidding_pattern_call" VALUES(218,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(218,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(219,0,'@club-rebid:M');
INSERT INTO "bidding_pattern_call" VALUES(219,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(220,0,'@club-rebid:m');
INSERT INTO "bidding_pattern_call" VALUES(220,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(221,0,'@strong-club');
INSERT INTO "bidding_pattern_call" VALUES(221,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(221,2,'@positive:x');
INSERT INTO "bidding_pattern_call" VALUES(221,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(221,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(222,0,'@club-fit:M');
INSERT INTO "bidding_pattern_call" VALUES(222,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(223,0,'@strong-club');
INSERT INTO "bidding_pattern_call" VALUES(223,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(223,2,'@positive');
INSERT INTO "bidding_pattern_call" VALUES(223,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(223,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(223,4,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(223,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(224,0,'@strong-club');
INSERT INTO "bidding_pattern_call" VALUES(224,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(224,2,'@positive');
INSERT INTO "bidding_pattern_call" VALUES(224,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(224,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(224,4,'1NT');
INSERT INTO "bidding_pattern_call" VALUES(224,4,'2NT');
INSERT INTO "bidding_pattern_call" VALUES(224,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(225,0,'@strong-club');
INSERT INTO "bidding_pattern_call" VALUES(225,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(225,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(225,2,'@positive-notrump');
INSERT INTO "bidding_pattern_call" VALUES(225,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(226,0,'@strong-club');
INSERT INTO "bidding_pattern_call" VALUES(226,1,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(227,0,'@strong-club');
INSERT INTO "bidding_pattern_call" VALUES(227,1,'bid');
INSERT INTO "bidding_pattern_call" VALUES(228,0,'@club-double');
INSERT INTO "bidding_pattern_call" VALUES(228,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(229,0,'@strong-club');
INSERT INTO "bidding_pattern_call" VALUES(229,1,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(229,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(229,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(229,3,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(230,0,'@strong-club');
INSERT INTO "bidding_pattern_call" VALUES(230,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(230,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(230,2,'@club-negative');
INSERT INTO "bidding_pattern_call" VALUES(230,3,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(231,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(231,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(232,0,'1D');
INSERT INTO "bidding_pattern_call" VALUES(232,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(233,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(233,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(233,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(233,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(233,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(234,0,'@club-opening');
INSERT INTO "bidding_pattern_call" VALUES(234,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(235,0,'@club-ask');
INSERT INTO "bidding_pattern_call" VALUES(235,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(235,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(236,0,'@club-ask');
INSERT INTO "bidding_pattern_call" VALUES(236,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(236,2,'any');
INSERT INTO "bidding_pattern_call" VALUES(236,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(237,0,'@club-opening');
INSERT INTO "bidding_pattern_call" VALUES(237,1,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(238,0,'@three-suiter');
INSERT INTO "bidding_pattern_call" VALUES(238,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(238,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(239,0,'@shape-ask');
INSERT INTO "bidding_pattern_call" VALUES(239,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(239,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(240,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(240,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(241,0,'1D');
INSERT INTO "bidding_pattern_call" VALUES(241,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(242,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(242,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(242,2,'@forcing-notrump');
INSERT INTO "bidding_pattern_call" VALUES(242,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(243,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(243,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(243,2,'@forcing-notrump');
INSERT INTO "bidding_pattern_call" VALUES(243,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(243,4,'2x');
INSERT INTO "bidding_pattern_call" VALUES(243,4,'2M');
INSERT INTO "bidding_pattern_call" VALUES(243,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(244,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(244,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(244,2,'@forcing-notrump');
INSERT INTO "bidding_pattern_call" VALUES(244,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(244,4,'2m');
INSERT INTO "bidding_pattern_call" VALUES(244,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(245,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(245,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(245,2,'@game-force:y');
INSERT INTO "bidding_pattern_call" VALUES(245,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(246,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(246,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(246,2,'@game-force');
INSERT INTO "bidding_pattern_call" VALUES(246,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(246,4,'any');
INSERT INTO "bidding_pattern_call" VALUES(246,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(247,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(247,1,'P');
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
	understood BOOLEAN NOT NULL, 
	penalties BOOLEAN NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(situation) REFERENCES bidding_situation (id)
);
INSERT INTO "bidding_row" VALUES(1,1,0,'1x','','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(2,1,1,'cheap-NT','','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(3,1,2,'any-x','Pre-empt','',0,0,0,'preempt','x',1,0);
INSERT INTO "bidding_row" VALUES(4,1,3,'3NT','To play','',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(5,2,0,'P','Partner has placed the contract.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(6,3,0,'P','Has said it all with the pre-empt.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(7,4,0,'P','Content with the slam.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(8,5,0,'P','Stands the double.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(9,5,1,'P','Stands the double.','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(10,6,0,'P','Forcing pass: leaves the decision to partner.','forcing',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(11,7,0,'6x','Their suit is controlled','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(12,7,1,'P','No control of their suit.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(13,8,0,'6x','Accepts','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(14,8,1,'6x','Accepts','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(15,8,2,'P','Declines the invitation.','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(16,9,0,'6M','Accepts','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(17,9,1,'6NT','Accepts','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(18,9,2,'6x','Accepts','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(19,9,3,'6NT','Accepts','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(20,9,4,'P','Declines the invitation.','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(21,9,5,'5x','Accepts, if there is a fit in this suit','forcing',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(22,10,0,'P','Content with game.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(23,11,0,'P','Content with game.','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(24,12,0,'P','Content with game.','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(25,13,0,'P','Declines the invitation.','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(26,14,0,'P','No game in view.','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(27,15,0,'P','Nothing to add.','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(28,16,0,'P','Nothing to show.','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(29,17,0,'P','Nothing to add.','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(30,18,0,'cheap-x','Escapes from the double','sign-off',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(31,18,1,'XX','Asks partner to escape.','forcing',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(32,19,0,'cheap-x','Escapes from the double','sign-off',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(33,19,1,'XX','Asks partner to escape.','forcing',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(34,20,0,'XX','Extra strength','',0,0,0,'','',1,1);
INSERT INTO "bidding_row" VALUES(35,21,0,'4M','Accepts the game try','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(36,21,1,'4M','Accepts the game try','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(37,21,2,'3M','Declines the game try','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(38,21,3,'3y','Undecided, with values in this suit','forcing',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(39,22,0,'cheap-x','Game try, asks for help in this suit','forcing',0,1,0,'game-try','x',0,0);
INSERT INTO "bidding_row" VALUES(40,22,1,'cheap-x','Game try','forcing',1,0,0,'game-try','x',1,0);
INSERT INTO "bidding_row" VALUES(41,22,2,'2NT','Invites game','invitational',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(42,22,3,'3M','Invites game','invitational',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(43,23,0,'cheap-M','Hopes of slam','',0,1,0,'slam-try','',0,0);
INSERT INTO "bidding_row" VALUES(44,23,1,'3x','A second suit, with hopes of slam','forcing',0,0,0,'slam-try','',1,0);
INSERT INTO "bidding_row" VALUES(45,23,2,'jump-x','Splinter','game forcing',1,0,0,'splinter','M',1,0);
INSERT INTO "bidding_row" VALUES(46,24,0,'4M','Back to our suit, with nothing more to show.','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(47,25,0,'4C','Control bid','game forcing',1,0,0,'control','M',0,0);
INSERT INTO "bidding_row" VALUES(48,25,1,'4D','Control bid','game forcing',1,0,0,'control','M',0,0);
INSERT INTO "bidding_row" VALUES(49,25,2,'4H','Control bid','game forcing',1,0,0,'control','M',0,0);
INSERT INTO "bidding_row" VALUES(50,25,3,'4C','Control bid','game forcing',1,1,0,'control','M',0,0);
INSERT INTO "bidding_row" VALUES(51,25,4,'4D','Control bid','game forcing',1,1,0,'control','M',0,0);
INSERT INTO "bidding_row" VALUES(52,25,5,'4H','Control bid','game forcing',1,1,0,'control','M',0,0);
INSERT INTO "bidding_row" VALUES(53,26,0,'3S','Control bid','game forcing',1,1,0,'control','M',0,0);
INSERT INTO "bidding_row" VALUES(54,26,1,'4C','Control bid','game forcing',1,1,0,'control','M',0,0);
INSERT INTO "bidding_row" VALUES(55,26,2,'4D','Control bid','game forcing',1,1,0,'control','M',0,0);
INSERT INTO "bidding_row" VALUES(56,26,3,'4H','Control bid','game forcing',1,1,0,'control','M',0,0);
INSERT INTO "bidding_row" VALUES(57,27,0,'3S','Control bid, with hopes of slam','game forcing',1,1,0,'control','M',0,0);
INSERT INTO "bidding_row" VALUES(58,27,1,'4C','Control bid, with hopes of slam','game forcing',1,1,0,'control','M',0,0);
INSERT INTO "bidding_row" VALUES(59,27,2,'4D','Control bid, with hopes of slam','game forcing',1,1,0,'control','M',0,0);
INSERT INTO "bidding_row" VALUES(60,27,3,'4H','Control bid, with hopes of slam','game forcing',1,1,0,'control','M',0,0);
INSERT INTO "bidding_row" VALUES(61,28,0,'cheap-x','Control bid, with hopes of slam','forcing',1,1,0,'control','M',0,0);
INSERT INTO "bidding_row" VALUES(62,28,1,'4S','Control bid, with hopes of slam','forcing',1,0,0,'control','M',1,0);
INSERT INTO "bidding_row" VALUES(63,29,0,'5M','Asks for a slam if their suit is controlled.','invitational',0,1,0,'control-ask','M',0,0);
INSERT INTO "bidding_row" VALUES(64,30,0,'5M','Invites slam','invitational',0,1,0,'slam-invitation','M',0,0);
INSERT INTO "bidding_row" VALUES(65,31,0,'cheap-x','A stopper, looking for notrump','forcing',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(66,31,1,'cheap-x','Control bid, with hopes of slam','game forcing',1,0,0,'control','m',1,0);
INSERT INTO "bidding_row" VALUES(67,31,2,'4m','Hopes of slam','',0,1,0,'slam-try','',0,0);
INSERT INTO "bidding_row" VALUES(68,32,0,'4M','Support, a minimum','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(69,32,1,'cheap-M','Support','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(70,32,2,'cheap-m','Support','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(71,32,3,'cheap-x','Natural','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(72,32,4,'cheap-x','Natural','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(73,32,5,'cheap-m','Natural','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(74,32,6,'cheap-x','Cue bid, asks for a stopper','forcing',1,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(75,32,7,'2NT','Natural','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(76,32,8,'jump-x','A fine suit','',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(77,33,0,'cheap-x','Back to our suit, with nothing more to show.','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(78,33,1,'cheap-x','Back to our suit, with nothing more to show.','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(79,34,0,'cheap-x','Support','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(80,34,1,'cheap-x','Preference','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(81,34,2,'cheap-x','Natural','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(82,34,3,'cheap-m','Natural','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(83,34,4,'cheap-x','Natural','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(84,34,5,'cheap-x','Natural','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(85,34,6,'cheap-NT','Natural','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(86,35,0,'4M','Accepts','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(87,35,1,'4M','Accepts','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(88,36,0,'4m','Preference','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(89,37,0,'3M','Accepts, with three trumps','game forcing',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(90,38,0,'3x','Accepts, with a suit of my own','game forcing',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(91,39,0,'cheap-x','Raise','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(92,39,1,'cheap-x','Invites game','invitational',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(93,39,2,'cheap-x','Invites game','invitational',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(94,39,3,'jump-x','Invites game','invitational',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(95,39,4,'cheap-x','Preference','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(96,39,5,'cheap-x','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(97,39,6,'cheap-x','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(98,39,7,'jump-x','Invites game','invitational',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(99,39,8,'1x','Natural','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(100,39,9,'2x','New suit','forcing',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(101,39,10,'2x','Natural','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(102,39,11,'3x','New suit','forcing',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(103,39,12,'3x','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(104,39,13,'4m','New suit','forcing',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(105,39,14,'jump-x','Jump shift','game forcing',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(106,39,15,'1NT','Natural','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(107,39,16,'2NT','Invites game','invitational',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(108,40,0,'cheap-x','Cue bid, a strong hand','game forcing',1,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(109,41,0,'cheap-x','Competing, and no invitation.','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(110,41,1,'cheap-x','Competing','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(111,41,2,'cheap-x','Raise','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(112,41,3,'cheap-x','Raise','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(113,41,4,'cheap-m','Raise','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(114,41,5,'jump-x','Invites game','invitational',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(115,41,6,'cheap-x','A long suit','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(116,41,7,'cheap-x','A long suit','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(117,41,8,'cheap-m','A long suit','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(118,41,9,'jump-x','A long suit, and extra strength','invitational',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(119,41,10,'1x','Natural','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(120,41,11,'2x','Natural','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(121,41,12,'2x','Natural','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(122,41,13,'3x','Natural','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(123,41,14,'3x','Natural','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(124,41,15,'4m','Natural','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(125,41,16,'1NT','Natural','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(126,41,17,'2NT','Natural','invitational',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(127,41,18,'cheap-NT','Natural','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(128,41,19,'4M','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(129,41,20,'5x','To play, or to save','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(130,42,0,'X','Shows the suit doubled, for the lead','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(131,43,0,'X','Penalty: they may not play undoubled.','',0,1,0,'penalty','',0,1);
INSERT INTO "bidding_row" VALUES(132,44,0,'X','Penalty','',0,0,0,'penalty','',0,1);
INSERT INTO "bidding_row" VALUES(133,44,1,'X','Penalty','',0,1,0,'penalty','',0,1);
INSERT INTO "bidding_row" VALUES(134,45,0,'X','Penalty','',0,1,0,'penalty','',0,1);
INSERT INTO "bidding_row" VALUES(135,46,0,'X','Penalty','',0,1,0,'penalty','',0,1);
INSERT INTO "bidding_row" VALUES(136,47,0,'X','Penalty','',0,1,0,'penalty','',0,1);
INSERT INTO "bidding_row" VALUES(137,48,0,'X','Extra strength','',0,1,0,'','',0,1);
INSERT INTO "bidding_row" VALUES(138,49,0,'4NT','Invites 6NT','invitational',0,1,0,'quantitative','',0,0);
INSERT INTO "bidding_row" VALUES(139,50,0,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(140,50,1,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(141,50,2,'4M','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(142,50,3,'4m','Hopes of slam','forcing',0,1,0,'slam-try','',0,0);
INSERT INTO "bidding_row" VALUES(143,50,4,'5m','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(144,51,0,'4M','Prefers our suit','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(145,52,0,'4S','Preference','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(146,52,1,'4S','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(147,53,0,'4M','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(148,53,1,'4M','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(149,53,2,'3NT','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(150,53,3,'3NT','Choice of games','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(151,53,4,'5m','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(152,54,0,'6y','Looking for a grand slam','forcing',1,0,0,'control','x',1,0);
INSERT INTO "bidding_row" VALUES(153,55,0,'cheap-x','Back to our suit.','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(154,55,1,'6x','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(155,56,0,'6x','Offers another slam','',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(156,57,0,'6x','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(157,58,0,'6NT','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(158,58,1,'7NT','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(159,59,0,'cheap-x','Has to bid, and has nothing new to say.','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(160,59,1,'cheap-x','Has to bid','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(161,60,0,'any-x','A control, on the way to our suit','forcing',1,0,0,'control','M',1,0);
INSERT INTO "bidding_row" VALUES(162,61,0,'4m','Splinter','game forcing',1,0,0,'splinter','M',1,0);
INSERT INTO "bidding_row" VALUES(163,62,0,'4m','Hopes of slam','game forcing',0,0,0,'slam-try','',1,0);
INSERT INTO "bidding_row" VALUES(164,63,0,'any-x','Support','',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(165,63,1,'any-x','A long suit','',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(166,63,2,'any-x','Natural','',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(167,63,3,'any-x','Cue bid, a strong hand','forcing',1,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(168,63,4,'any-x','To play','',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(169,63,5,'any-NT','Natural','',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(170,63,6,'5NT','Asks partner to pick a slam','forcing',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(171,63,7,'any-NT','To play','',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(172,64,0,'2C','Strong and artificial: a very big hand, or game in hand.','forcing',1,0,0,'strong-two','',0,0);
INSERT INTO "bidding_row" VALUES(173,64,1,'2NT','','',0,0,0,'notrump','',0,0);
INSERT INTO "bidding_row" VALUES(174,64,2,'1NT','','',0,0,0,'notrump','',0,0);
INSERT INTO "bidding_row" VALUES(175,64,3,'1M','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(176,64,4,'1D','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(177,64,5,'1C','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(178,64,6,'4M','Pre-empt','',0,0,0,'preempt','M',0,0);
INSERT INTO "bidding_row" VALUES(179,64,7,'5m','Pre-empt','',0,0,0,'preempt','m',0,0);
INSERT INTO "bidding_row" VALUES(180,64,8,'4m','Pre-empt','',0,0,0,'preempt','m',0,0);
INSERT INTO "bidding_row" VALUES(181,64,9,'3x','Pre-empt','',0,0,0,'preempt','x',0,0);
INSERT INTO "bidding_row" VALUES(182,64,10,'2M','Weak two','',0,0,0,'weak-two','M',0,0);
INSERT INTO "bidding_row" VALUES(183,64,11,'2D','Weak two','',0,0,0,'weak-two','D',0,0);
INSERT INTO "bidding_row" VALUES(184,64,12,'1M','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(185,64,13,'P','No opening bid','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(186,64,14,'4M','Pre-empt','',0,1,0,'preempt','M',0,0);
INSERT INTO "bidding_row" VALUES(187,64,15,'3x','Pre-empt','',0,1,0,'preempt','x',0,0);
INSERT INTO "bidding_row" VALUES(188,64,16,'3C','Pre-empt','',0,1,0,'preempt','C',0,0);
INSERT INTO "bidding_row" VALUES(189,64,17,'2x','Weak two','',0,1,0,'weak-two','x',0,0);
INSERT INTO "bidding_row" VALUES(190,64,18,'P','No opening bid','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(191,64,19,'2x','A good six-card suit','',0,0,0,'weak-two','x',1,0);
INSERT INTO "bidding_row" VALUES(192,64,20,'3NT','','',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(193,65,0,'4C','Gerber, asks for aces','forcing',1,0,0,'gerber','',0,0);
INSERT INTO "bidding_row" VALUES(194,65,1,'3M','Slam try','game forcing',0,0,0,'slam-try','',0,0);
INSERT INTO "bidding_row" VALUES(195,65,2,'cheap-H','Transfer','forcing',1,0,0,'transfer','S',0,0);
INSERT INTO "bidding_row" VALUES(196,65,3,'cheap-D','Transfer','forcing',1,0,0,'transfer','H',0,0);
INSERT INTO "bidding_row" VALUES(197,65,4,'2C','Stayman, asks for a major','forcing',1,0,0,'stayman','',0,0);
INSERT INTO "bidding_row" VALUES(198,65,5,'3C','Stayman, asks for a major','game forcing',1,0,0,'stayman','',0,0);
INSERT INTO "bidding_row" VALUES(199,65,6,'7NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(200,65,7,'5NT','Forces to 6NT, and invites 7NT','forcing',0,0,0,'grand-invitation','',0,0);
INSERT INTO "bidding_row" VALUES(201,65,8,'6NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(202,65,9,'4NT','Invites 6NT','invitational',0,0,0,'quantitative','',0,0);
INSERT INTO "bidding_row" VALUES(203,65,10,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(204,65,11,'4M','To play','sign-off',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(205,66,0,'3m','Invites 3NT','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(206,66,1,'2NT','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(207,66,2,'2S','Weak, with a long minor','forcing',1,0,0,'minor-relay','',0,0);
INSERT INTO "bidding_row" VALUES(208,66,3,'P','No game in view.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(209,67,0,'P','No game in view.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(210,68,0,'7NT','Accepts','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(211,68,1,'6NT','Declines the grand slam','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(212,69,0,'3NT','Accepts','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(213,69,1,'3NT','Accepts','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(214,69,2,'P','Declines the invitation.','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(215,70,0,'3C','Relay: pass or correct to diamonds','',1,0,0,'minor-relayed','',0,0);
INSERT INTO "bidding_row" VALUES(216,71,0,'3D','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(217,71,1,'P','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(218,72,0,'cheap-H','','',0,0,0,'stayman-major','H',0,0);
INSERT INTO "bidding_row" VALUES(219,72,1,'cheap-S','','',0,0,0,'stayman-major','S',0,0);
INSERT INTO "bidding_row" VALUES(220,72,2,'cheap-D','No four-card major','forcing',1,0,0,'stayman-none','',0,0);
INSERT INTO "bidding_row" VALUES(221,73,0,'P','No four-card major','',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(222,73,1,'XX','Good clubs','',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(223,74,0,'cheap-M','','',0,0,0,'stayman-major','M',0,0);
INSERT INTO "bidding_row" VALUES(224,74,1,'cheap-M','','',0,1,0,'stayman-major','M',0,0);
INSERT INTO "bidding_row" VALUES(225,74,2,'X','Penalty','',0,1,0,'penalty','',0,1);
INSERT INTO "bidding_row" VALUES(226,75,0,'4C','Gerber, asks for aces','forcing',1,0,0,'gerber','',0,0);
INSERT INTO "bidding_row" VALUES(227,75,1,'3M','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(228,75,2,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(229,75,3,'2NT','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(230,75,4,'3m','','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(231,75,5,'3NT','To play, with the other major','',0,0,0,'choice','oM',0,0);
INSERT INTO "bidding_row" VALUES(232,75,6,'4NT','Invites 6NT','invitational',0,0,0,'quantitative','',0,0);
INSERT INTO "bidding_row" VALUES(233,76,0,'3M','','game forcing',0,0,0,'five-cards','M',0,0);
INSERT INTO "bidding_row" VALUES(234,76,1,'2M','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(235,76,2,'2NT','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(236,76,3,'3m','','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(237,76,4,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(238,76,5,'4NT','Invites 6NT','invitational',0,0,0,'quantitative','',0,0);
INSERT INTO "bidding_row" VALUES(239,77,0,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(240,77,1,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(241,78,0,'3M','Super-accept','',0,0,0,'accepted','M',0,0);
INSERT INTO "bidding_row" VALUES(242,78,1,'4M','Super-accept','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(243,78,2,'cheap-M','Completes the transfer.','',0,0,0,'accepted','M',0,0);
INSERT INTO "bidding_row" VALUES(244,78,3,'4M','Super-accept','',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(245,79,0,'P','Only two trumps','',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(246,79,1,'XX','Strength in the suit doubled.','',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(247,80,0,'cheap-M','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(248,80,1,'XX','Asks partner to complete the transfer.','forcing',1,0,0,'transfer','M',1,0);
INSERT INTO "bidding_row" VALUES(249,81,0,'2M','Support','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(250,81,1,'3M','Support','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(251,81,2,'3M','Support','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(252,82,0,'3oM','Both majors','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(253,82,1,'2oM','Both majors','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(254,82,2,'3H','Both majors','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(255,82,3,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(256,82,4,'3M','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(257,82,5,'3m','','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(258,82,6,'4NT','Invites slam','invitational',0,0,0,'quantitative','',0,0);
INSERT INTO "bidding_row" VALUES(259,82,7,'5NT','Asks partner to pick a slam','forcing',0,0,0,'pick-a-slam','M',0,0);
INSERT INTO "bidding_row" VALUES(260,82,8,'4C','Gerber, asks for aces','forcing',1,0,0,'gerber','',0,0);
INSERT INTO "bidding_row" VALUES(261,82,9,'3NT','Choice of games','',0,0,0,'choice','M',0,0);
INSERT INTO "bidding_row" VALUES(262,82,10,'2NT','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(263,82,11,'P','No game in view.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(264,83,0,'6M','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(265,83,1,'6NT','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(266,84,0,'4M','Accepts','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(267,84,1,'3M','Declines the invitation','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(268,84,2,'3NT','Accepts','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(269,84,3,'3NT','Accepts','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(270,84,4,'P','Declines the invitation.','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(271,85,0,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(272,85,1,'P','Prefers notrump','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(273,86,0,'4M','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(274,86,1,'3M','','game forcing',0,0,0,'five-cards','M',0,0);
INSERT INTO "bidding_row" VALUES(275,86,2,'3x','Cue bid, asks for a major','game forcing',1,0,0,'cue-stayman','',0,0);
INSERT INTO "bidding_row" VALUES(276,86,3,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(277,86,4,'3m','','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(278,86,5,'2y','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(279,86,6,'X','Penalty','',0,1,0,'penalty','',0,1);
INSERT INTO "bidding_row" VALUES(280,86,7,'2NT','Invites game','invitational',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(281,87,0,'cheap-M','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(282,87,1,'3NT','No four-card major to show.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(283,88,0,'4M','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(284,88,1,'3M','','game forcing',0,0,0,'five-cards','M',0,0);
INSERT INTO "bidding_row" VALUES(285,88,2,'3NT','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(286,89,0,'P','Has said it all with the notrump bid.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(287,90,0,'4C','Gerber, asks for aces','forcing',1,1,0,'gerber','',0,0);
INSERT INTO "bidding_row" VALUES(288,90,1,'4NT','Invites 6NT','invitational',0,0,0,'quantitative','',0,0);
INSERT INTO "bidding_row" VALUES(289,91,0,'4D','','forcing',1,0,0,'gerber-reply','',0,0);
INSERT INTO "bidding_row" VALUES(290,91,1,'4H','','forcing',1,0,0,'gerber-reply','',0,0);
INSERT INTO "bidding_row" VALUES(291,91,2,'4S','','forcing',1,0,0,'gerber-reply','',0,0);
INSERT INTO "bidding_row" VALUES(292,91,3,'4NT','','',1,0,0,'gerber-reply','',0,0);
INSERT INTO "bidding_row" VALUES(293,92,0,'6M','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(294,92,1,'cheap-M','Two aces are missing.','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(295,93,0,'7NT','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(296,93,1,'5C','All the aces, asks for kings','forcing',1,0,0,'gerber-kings','',0,0);
INSERT INTO "bidding_row" VALUES(297,93,2,'6m','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(298,93,3,'6NT','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(299,93,4,'P','Two aces are missing.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(300,93,5,'cheap-NT','Two aces are missing.','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(301,94,0,'5D','','forcing',1,0,0,'kings-reply','',0,0);
INSERT INTO "bidding_row" VALUES(302,94,1,'5H','','forcing',1,0,0,'kings-reply','',0,0);
INSERT INTO "bidding_row" VALUES(303,94,2,'5S','','forcing',1,0,0,'kings-reply','',0,0);
INSERT INTO "bidding_row" VALUES(304,94,3,'5NT','','forcing',1,0,0,'kings-reply','',0,0);
INSERT INTO "bidding_row" VALUES(305,95,0,'7NT','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(306,95,1,'6NT','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(307,96,0,'5C','','',1,0,0,'aces','x',0,0);
INSERT INTO "bidding_row" VALUES(308,96,1,'5D','','',1,0,0,'aces','x',0,0);
INSERT INTO "bidding_row" VALUES(309,96,2,'5H','','',1,0,0,'aces','x',0,0);
INSERT INTO "bidding_row" VALUES(310,96,3,'5S','','',1,0,0,'aces','x',0,0);
INSERT INTO "bidding_row" VALUES(311,97,0,'X','No ace','',1,0,0,'aces','x',0,0);
INSERT INTO "bidding_row" VALUES(312,97,1,'P','One ace','',1,0,0,'aces','x',0,0);
INSERT INTO "bidding_row" VALUES(313,97,2,'step-1','Two or more aces','',1,0,0,'aces','x',0,0);
INSERT INTO "bidding_row" VALUES(314,98,0,'6x','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(315,98,1,'X','Two aces are missing.','',0,0,0,'penalty','',0,1);
INSERT INTO "bidding_row" VALUES(316,98,2,'P','Two aces are missing.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(317,99,0,'P','Two aces are missing.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(318,99,1,'5x','Two aces are missing.','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(319,99,2,'5y','Two aces are missing: asks for 5NT.','forcing',1,0,0,'notrump-stop','',0,0);
INSERT INTO "bidding_row" VALUES(320,99,3,'5NT','All the aces, asks for kings','forcing',1,0,0,'king-ask','x',0,0);
INSERT INTO "bidding_row" VALUES(321,99,4,'P','An ace is missing.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(322,99,5,'5x','An ace is missing.','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(323,99,6,'6NT','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(324,99,7,'6x','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(325,99,8,'5x','Stops short of slam.','sign-off',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(326,100,0,'6x','All four aces.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(327,101,0,'5NT','As asked.','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(328,102,0,'7x','Accepts','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(329,102,1,'6x','Declines','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(330,103,0,'6C','','',1,0,0,'kings','x',0,0);
INSERT INTO "bidding_row" VALUES(331,103,1,'6D','','',1,0,0,'kings','x',0,0);
INSERT INTO "bidding_row" VALUES(332,103,2,'6H','','',1,0,0,'kings','x',0,0);
INSERT INTO "bidding_row" VALUES(333,103,3,'6S','','',1,0,0,'kings','x',0,0);
INSERT INTO "bidding_row" VALUES(334,104,0,'7x','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(335,104,1,'P','To play.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(336,104,2,'6x','To play.','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(337,104,3,'6NT','To play.','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(338,105,0,'2M','Positive','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(339,105,1,'3m','Positive','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(340,105,2,'2NT','Positive','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(341,105,3,'2D','Waiting.','forcing',1,0,0,'waiting','',0,0);
INSERT INTO "bidding_row" VALUES(342,106,0,'2NT','','',0,0,0,'notrump','',0,0);
INSERT INTO "bidding_row" VALUES(343,106,1,'3NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(344,106,2,'cheap-x','','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(345,106,3,'2NT','','',0,0,0,'notrump','',0,0);
INSERT INTO "bidding_row" VALUES(346,106,4,'3NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(347,107,0,'4x','Support, a weak hand','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(348,107,1,'cheap-x','Support','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(349,107,2,'cheap-M','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(350,107,3,'cheap-x','Support','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(351,107,4,'3C','Nothing to show: the second negative','forcing',1,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(352,107,5,'3D','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(353,107,6,'cheap-NT','Nothing to show','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(354,108,0,'3x','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(355,109,0,'cheap-x','Support','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(356,109,1,'cheap-y','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(357,109,2,'cheap-NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(358,110,0,'2NT','','',0,0,0,'notrump','',0,0);
INSERT INTO "bidding_row" VALUES(359,110,1,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(360,110,2,'cheap-y','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(361,110,3,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,0,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(362,111,0,'2NT','','',0,0,0,'notrump','',0,0);
INSERT INTO "bidding_row" VALUES(363,111,1,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(364,111,2,'cheap-y','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(365,111,3,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,0,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(366,112,0,'cheap-y','Opener''s pass was forcing','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(367,112,1,'X','Opener''s pass was forcing, and there is no long suit to bid.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(368,113,0,'cheap-y','Opener''s pass was forcing','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(369,113,1,'X','Opener''s pass was forcing, and there is no long suit to bid.','',0,0,0,'','',0,1);
INSERT INTO "bidding_row" VALUES(370,114,0,'cheap-x','Positive','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(371,114,1,'X','Values, no good suit','',0,0,0,'','',0,1);
INSERT INTO "bidding_row" VALUES(372,115,0,'4x','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(373,115,1,'cheap-y','New suit','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(374,115,2,'2NT','Asks for a feature','forcing',1,0,0,'feature-ask','x',0,0);
INSERT INTO "bidding_row" VALUES(375,115,3,'3x','Pre-emptive','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(376,115,4,'3x','Pre-emptive','sign-off',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(377,115,5,'P','No game in view.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(378,116,0,'3x','Minimum','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(379,116,1,'3y','Feature: an ace or a king','forcing',1,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(380,116,2,'3NT','Maximum, no feature','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(381,117,0,'cheap-y','Support','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(382,117,1,'cheap-x','No support','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(383,118,0,'4x','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(384,118,1,'3M','New suit','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(385,118,2,'P','No game in view.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(386,119,0,'4M','Support','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(387,119,1,'4x','No support','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(388,120,0,'3M','Limit raise','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(389,120,1,'2m','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(390,120,2,'2H','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(391,120,3,'2NT','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(392,120,4,'1S','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(393,120,5,'1NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(394,120,6,'jump-x','A fit, and a good suit','forcing',1,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(395,121,0,'double-jump-x','Splinter','game forcing',1,0,0,'splinter','M',0,0);
INSERT INTO "bidding_row" VALUES(396,121,1,'2NT','Jacoby 2NT, a forcing raise','game forcing',1,0,0,'jacoby','M',0,0);
INSERT INTO "bidding_row" VALUES(397,121,2,'4M','Pre-emptive','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(398,121,3,'3M','Limit raise','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(399,121,4,'2M','Raise','',0,0,0,'raise','M',0,0);
INSERT INTO "bidding_row" VALUES(400,121,5,'jump-x','Jump shift','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(401,121,6,'2x','','forcing',0,0,0,'two-over-one','x',0,0);
INSERT INTO "bidding_row" VALUES(402,121,7,'1S','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(403,121,8,'2x','','forcing',0,0,0,'two-over-one','x',0,0);
INSERT INTO "bidding_row" VALUES(404,121,9,'2m','','forcing',0,0,0,'two-over-one','m',0,0);
INSERT INTO "bidding_row" VALUES(405,121,10,'2C','','forcing',0,0,0,'two-over-one','C',0,0);
INSERT INTO "bidding_row" VALUES(406,121,11,'1NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(407,121,12,'1S','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(408,121,13,'P','Too weak to respond.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(409,121,14,'3NT','','',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(410,122,0,'jump-x','Jump shift','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(411,122,1,'2C','','forcing',0,0,0,'two-over-one','C',0,0);
INSERT INTO "bidding_row" VALUES(412,122,2,'1D','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(413,122,3,'1S','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(414,122,4,'1H','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(415,122,5,'2NT','','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(416,122,6,'2NT','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(417,122,7,'3NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(418,122,8,'3m','Limit raise','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(419,122,9,'2C','','forcing',0,0,0,'two-over-one','C',0,0);
INSERT INTO "bidding_row" VALUES(420,122,10,'1D','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(421,122,11,'2m','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(422,122,12,'1NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(423,122,13,'1D','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(424,122,14,'2C','','forcing',0,0,0,'two-over-one','C',0,0);
INSERT INTO "bidding_row" VALUES(425,122,15,'1M','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(426,122,16,'P','Too weak to respond.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(427,123,0,'4x','A second suit','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(428,123,1,'3x','A singleton or void','forcing',1,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(429,123,2,'3M','Strong, no singleton','',0,0,0,'slam-try','',0,0);
INSERT INTO "bidding_row" VALUES(430,123,3,'3NT','Medium, no singleton','forcing',1,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(431,123,4,'4M','Minimum, no singleton','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(432,124,0,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(433,124,1,'P','No game in view.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(434,125,0,'double-jump-y','Splinter','game forcing',1,0,0,'splinter','M',0,0);
INSERT INTO "bidding_row" VALUES(435,125,1,'4M','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(436,125,2,'3M','Raise','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(437,125,3,'2M','Raise','',0,0,0,'raise','M',0,0);
INSERT INTO "bidding_row" VALUES(438,125,4,'3M','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(439,125,5,'2M','Raise','',0,1,0,'raise','M',0,0);
INSERT INTO "bidding_row" VALUES(440,126,0,'2NT','','',0,0,0,'rebid-2nt','',0,0);
INSERT INTO "bidding_row" VALUES(441,126,1,'jump-z','Jump shift','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(442,126,2,'1z','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(443,126,3,'1NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(444,126,4,'2z','Reverse','forcing',0,0,0,'reverse','',0,0);
INSERT INTO "bidding_row" VALUES(445,126,5,'3y','Raise','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(446,126,6,'2y','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(447,126,7,'3NT','To play, with a long suit','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(448,126,8,'4x','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(449,126,9,'3x','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(450,126,10,'2z','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(451,126,11,'2z','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(452,126,12,'2x','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(453,126,13,'2z','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(454,126,14,'2y','Raise','',0,0,0,'raise','y',0,0);
INSERT INTO "bidding_row" VALUES(455,126,15,'2x','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(456,126,16,'1NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(457,127,0,'jump-y','Jump shift','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(458,127,1,'4x','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(459,127,2,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(460,127,3,'2y','Reverse','forcing',0,0,0,'reverse','',0,0);
INSERT INTO "bidding_row" VALUES(461,127,4,'3x','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(462,127,5,'2NT','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(463,127,6,'2y','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(464,127,7,'2x','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(465,127,8,'2y','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(466,127,9,'P','No game in view.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(467,128,0,'4y','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(468,128,1,'3y','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(469,128,2,'2z','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(470,128,3,'2z','Reverse','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(471,128,4,'3x','','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(472,128,5,'3z','','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(473,128,6,'3z','Jump shift','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(474,128,7,'3NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(475,128,8,'2x','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(476,128,9,'2NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(477,128,10,'3y','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(478,128,11,'2NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(479,128,12,'cheap-x','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(480,128,13,'3NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(481,128,14,'4y','Raise','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(482,129,0,'4H','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(483,129,1,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(484,129,2,'3M','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(485,129,3,'2M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(486,129,4,'2y','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(487,129,5,'P','No game opposite a passed hand.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(488,129,6,'2NT','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(489,130,0,'cheap-y','Support','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(490,130,1,'cheap-x','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(491,130,2,'cheap-z','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(492,130,3,'cheap-NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(493,130,4,'cheap-x','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(494,131,0,'3y','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(495,132,0,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(496,132,1,'4M','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(497,132,2,'3NT','Choice of games','',0,0,0,'choice','M',0,0);
INSERT INTO "bidding_row" VALUES(498,132,3,'P','No game in view.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(499,133,0,'4y','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(500,133,1,'3y','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(501,133,2,'jump-z','','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(502,133,3,'2z','Reverse','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(503,133,4,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(504,133,5,'2NT','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(505,133,6,'2y','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(506,133,7,'2z','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(507,133,8,'2y','To play','sign-off',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(508,134,0,'3y','Accepts, with three trumps','game forcing',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(509,134,1,'3NT','Accepts','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(510,134,2,'3NT','Accepts','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(511,135,0,'4y','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(512,135,1,'3M','','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(513,135,2,'3y','','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(514,135,3,'3M','','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(515,135,4,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(516,136,0,'4M','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(517,136,1,'3M','Raise','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(518,136,2,'2M','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(519,137,0,'4M','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(520,137,1,'3M','Raise','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(521,138,0,'4M','Support, a minimum','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(522,138,1,'3M','Support','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(523,139,0,'4x','Support','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(524,140,0,'4y','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(525,140,1,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(526,140,2,'cheap-C','Fourth suit forcing: asks for more, and says nothing of clubs.','game forcing',1,0,0,'fourth-suit','C',0,0);
INSERT INTO "bidding_row" VALUES(527,140,3,'cheap-D','Fourth suit forcing: asks for more, and says nothing of diamonds.','game forcing',1,0,0,'fourth-suit','D',0,0);
INSERT INTO "bidding_row" VALUES(528,140,4,'cheap-H','Fourth suit forcing: asks for more, and says nothing of hearts.','game forcing',1,0,0,'fourth-suit','H',0,0);
INSERT INTO "bidding_row" VALUES(529,140,5,'1S','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(530,140,6,'2S','Fourth suit forcing: asks for more, and says nothing of spades.','game forcing',1,0,0,'fourth-suit','S',0,0);
INSERT INTO "bidding_row" VALUES(531,141,0,'3x','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(532,141,1,'3y','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(533,141,2,'2NT','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(534,141,3,'3x','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(535,141,4,'3z','Raise','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(536,141,5,'2y','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(537,141,6,'1NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(538,141,7,'2x','Preference','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(539,141,8,'P','Prefers this suit, with no game in view.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(540,142,0,'cheap-y','Support','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(541,142,1,'cheap-z','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(542,142,2,'cheap-x','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(543,142,3,'cheap-NT','The fourth suit is stopped','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(544,142,4,'cheap-y','Support','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(545,142,5,'cheap-x','Nothing more to show.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(546,143,0,'cheap-z','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(547,143,1,'2x','Preference','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(548,143,2,'3y','Raise','invitational',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(549,143,3,'2NT','A maximum','invitational',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(550,144,0,'4z','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(551,144,1,'3z','Raise','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(552,144,2,'cheap-y','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(553,144,3,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(554,144,4,'3x','Preference','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(555,144,5,'2NT','A weak hand.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(556,145,0,'3y','Accepts, with a suit of my own','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(557,145,1,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(558,146,0,'4y','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(559,146,1,'3y','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(560,146,2,'cheap-z','New suit','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(561,146,3,'2NT','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(562,146,4,'3x','Raise','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(563,147,0,'2NT','Jordan: a limit raise or better','forcing',1,0,0,'cue-raise','x',0,0);
INSERT INTO "bidding_row" VALUES(564,147,1,'1M','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(565,147,2,'XX','Strength','',0,0,0,'redouble','',0,1);
INSERT INTO "bidding_row" VALUES(566,147,3,'4x','Pre-emptive','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(567,147,4,'3x','Pre-emptive','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(568,147,5,'2x','Raise','',0,0,0,'raise','x',0,0);
INSERT INTO "bidding_row" VALUES(569,147,6,'1y','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(570,147,7,'1M','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(571,147,8,'2x','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(572,147,9,'2y','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(573,147,10,'1NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(574,147,11,'jump-y','Weak','',0,1,0,'preempt','y',0,0);
INSERT INTO "bidding_row" VALUES(575,147,12,'double-jump-y','Splinter','game forcing',1,0,0,'splinter','x',1,0);
INSERT INTO "bidding_row" VALUES(576,148,0,'P','Waits for partner.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(577,149,0,'X','Penalty','',0,0,0,'penalty','',0,0);
INSERT INTO "bidding_row" VALUES(578,149,1,'P','Forcing pass: leaves the decision to partner.','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(579,150,0,'X','Penalty','',0,1,0,'penalty','',0,0);
INSERT INTO "bidding_row" VALUES(580,150,1,'cheap-z','Natural','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(581,151,0,'X','Penalty','',0,1,0,'penalty','',0,0);
INSERT INTO "bidding_row" VALUES(582,152,0,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(583,152,1,'jump-x','Splinter','game forcing',1,0,0,'splinter','M',0,0);
INSERT INTO "bidding_row" VALUES(584,152,2,'4m','Splinter','game forcing',1,0,0,'splinter','M',1,0);
INSERT INTO "bidding_row" VALUES(585,152,3,'4x','Cue raise: a good raise to game','game forcing',1,0,0,'cue-raise','M',0,0);
INSERT INTO "bidding_row" VALUES(586,152,4,'cheap-x','Cue raise: a limit raise or better','forcing',1,0,0,'cue-raise','M',0,0);
INSERT INTO "bidding_row" VALUES(587,152,5,'3x','Cue raise: a good raise to game','game forcing',1,0,0,'cue-raise','M',0,0);
INSERT INTO "bidding_row" VALUES(588,152,6,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(589,152,7,'jump-M','Pre-emptive','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(590,152,8,'2M','Raise','',0,0,0,'raise','M',0,0);
INSERT INTO "bidding_row" VALUES(591,152,9,'cheap-M','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(592,153,0,'5x','Cue raise, with hopes of slam','forcing',1,1,0,'slam-cue','M',0,0);
INSERT INTO "bidding_row" VALUES(593,154,0,'5M','Minimum','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(594,154,1,'6M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(595,155,0,'X','Negative','forcing',0,0,0,'negative','',0,0);
INSERT INTO "bidding_row" VALUES(596,155,1,'1S','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(597,155,2,'1H','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(598,156,0,'X','Negative','forcing',0,0,0,'negative','',0,0);
INSERT INTO "bidding_row" VALUES(599,156,1,'1S','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(600,157,0,'2M','','forcing',0,0,0,'two-over-one','M',0,0);
INSERT INTO "bidding_row" VALUES(601,157,1,'3M','','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(602,157,2,'1M','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(603,157,3,'2m','','forcing',0,0,0,'two-over-one','m',0,0);
INSERT INTO "bidding_row" VALUES(604,157,4,'X','Negative','forcing',0,0,0,'negative','',0,0);
INSERT INTO "bidding_row" VALUES(605,157,5,'X','Negative','forcing',0,0,0,'negative','',0,0);
INSERT INTO "bidding_row" VALUES(606,157,6,'X','Negative','forcing',0,0,0,'negative','',0,0);
INSERT INTO "bidding_row" VALUES(607,157,7,'2m','','forcing',0,0,0,'two-over-one','m',0,0);
INSERT INTO "bidding_row" VALUES(608,157,8,'X','Negative','forcing',0,0,0,'negative','',0,0);
INSERT INTO "bidding_row" VALUES(609,157,9,'X','Negative','forcing',0,0,0,'negative','',0,0);
INSERT INTO "bidding_row" VALUES(610,157,10,'P','Nothing to show, or their suit is our best.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(611,157,11,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(612,157,12,'3m','','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(613,157,13,'cheap-y','Cue bid: a limit raise or better','forcing',1,0,0,'cue-raise','x',0,0);
INSERT INTO "bidding_row" VALUES(614,157,14,'2NT','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(615,157,15,'1NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(616,157,16,'jump-x','Pre-emptive','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(617,157,17,'2x','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(618,157,18,'3x','Raise','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(619,157,19,'2m','','forcing',0,1,0,'two-over-one','m',0,0);
INSERT INTO "bidding_row" VALUES(620,157,20,'X','Negative','forcing',0,1,0,'negative','',0,0);
INSERT INTO "bidding_row" VALUES(621,157,21,'jump-z','Weak','',0,0,0,'preempt','z',1,0);
INSERT INTO "bidding_row" VALUES(622,158,0,'4x','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(623,158,1,'cheap-y','Cue raise: a limit raise or better','forcing',1,0,0,'cue-raise','x',0,0);
INSERT INTO "bidding_row" VALUES(624,158,2,'3x','Raise','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(625,158,3,'X','Strength, and defence','',0,0,0,'','',0,1);
INSERT INTO "bidding_row" VALUES(626,159,0,'X','Penalty','',0,0,0,'penalty','',0,1);
INSERT INTO "bidding_row" VALUES(627,159,1,'2x','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(628,159,2,'2y','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(629,160,0,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(630,160,1,'cheap-M','Minimum','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(631,160,2,'cheap-M','Minimum','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(632,160,3,'4M','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(633,161,0,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(634,161,1,'2NT','Minimum','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(635,161,2,'cheap-m','Minimum','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(636,162,0,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(637,162,1,'jump-M','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(638,162,2,'cheap-M','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(639,162,3,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(640,162,4,'P','For penalties','',0,1,0,'','',0,1);
INSERT INTO "bidding_row" VALUES(641,162,5,'cheap-y','Cue bid, a strong hand','game forcing',1,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(642,162,6,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(643,162,7,'3NT','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(644,162,8,'jump-NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(645,162,9,'jump-x','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(646,162,10,'cheap-x','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(647,162,11,'cheap-NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(648,162,12,'cheap-NT','','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(649,162,13,'cheap-z','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(650,162,14,'cheap-x','','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(651,163,0,'1NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(652,163,1,'2NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(653,163,2,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,0,0,'takeout','y',0,0);
INSERT INTO "bidding_row" VALUES(654,163,3,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,1,0,'takeout','y',0,0);
INSERT INTO "bidding_row" VALUES(655,164,0,'X','Takeout, with extra strength.','forcing',0,1,0,'takeout','y',0,0);
INSERT INTO "bidding_row" VALUES(656,165,0,'1NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(657,165,1,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,1,0,'takeout','y',0,0);
INSERT INTO "bidding_row" VALUES(658,166,0,'2m','Michaels: both majors','forcing',1,0,0,'michaels','',0,0);
INSERT INTO "bidding_row" VALUES(659,166,1,'2NT','Unusual: the two lowest unbid suits','forcing',1,0,0,'unusual','',0,0);
INSERT INTO "bidding_row" VALUES(660,167,0,'2M','Michaels: the other major and a minor','forcing',1,0,0,'michaels','',0,0);
INSERT INTO "bidding_row" VALUES(661,167,1,'2NT','Unusual: both minors','forcing',1,0,0,'unusual','',0,0);
INSERT INTO "bidding_row" VALUES(662,167,2,'2NT','Unusual: both minors','forcing',1,1,0,'unusual','',0,0);
INSERT INTO "bidding_row" VALUES(663,168,0,'2m','Michaels: both majors','forcing',1,0,0,'michaels','',0,0);
INSERT INTO "bidding_row" VALUES(664,169,0,'2M','Michaels: the other major and a minor','forcing',1,0,0,'michaels','',0,0);
INSERT INTO "bidding_row" VALUES(665,170,0,'cheap-m','Michaels: both majors','forcing',1,0,0,'michaels','',0,0);
INSERT INTO "bidding_row" VALUES(666,171,0,'cheap-m','Michaels: both majors','forcing',1,0,0,'michaels','',0,0);
INSERT INTO "bidding_row" VALUES(667,172,0,'cheap-M','Michaels: the other major and a minor','forcing',1,0,0,'michaels','',1,0);
INSERT INTO "bidding_row" VALUES(668,173,0,'cheap-M','Michaels: the other major and a minor','forcing',1,0,0,'michaels','',1,0);
INSERT INTO "bidding_row" VALUES(669,174,0,'2NT','Unusual: the unbid suits','forcing',1,1,0,'unusual','',0,0);
INSERT INTO "bidding_row" VALUES(670,174,1,'2y','Natural, although they have bid it','',0,1,0,'overcall','y',0,0);
INSERT INTO "bidding_row" VALUES(671,175,0,'2NT','Unusual: both minors','forcing',1,1,0,'unusual','',0,0);
INSERT INTO "bidding_row" VALUES(672,175,1,'4NT','Unusual: both minors','forcing',1,1,0,'unusual','',0,0);
INSERT INTO "bidding_row" VALUES(673,176,0,'2NT','Unusual: both minors','forcing',1,0,0,'unusual','',0,0);
INSERT INTO "bidding_row" VALUES(674,176,1,'2NT','Unusual: both minors','forcing',1,1,0,'unusual','',0,0);
INSERT INTO "bidding_row" VALUES(675,176,2,'4NT','Unusual: both minors','forcing',1,1,0,'unusual','',0,0);
INSERT INTO "bidding_row" VALUES(676,177,0,'1NT','','',0,0,0,'notrump','',0,0);
INSERT INTO "bidding_row" VALUES(677,177,1,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,0,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(678,177,2,'4M','Pre-empt','',0,0,0,'preempt','M',0,0);
INSERT INTO "bidding_row" VALUES(679,177,3,'4m','Pre-empt','',0,0,0,'preempt','m',0,0);
INSERT INTO "bidding_row" VALUES(680,177,4,'3y','Weak jump overcall','',0,0,0,'preempt','y',0,0);
INSERT INTO "bidding_row" VALUES(681,177,5,'jump-y','Weak jump overcall','',0,0,0,'weak-two','y',0,0);
INSERT INTO "bidding_row" VALUES(682,177,6,'1y','Overcall','',0,0,0,'overcall','y',0,0);
INSERT INTO "bidding_row" VALUES(683,177,7,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,0,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(684,177,8,'2y','Overcall','',0,0,0,'overcall','y',0,0);
INSERT INTO "bidding_row" VALUES(685,177,9,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,0,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(686,177,10,'P','Nothing to show, or their suit is our best.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(687,177,11,'4M','Pre-empt','',0,1,0,'preempt','M',0,0);
INSERT INTO "bidding_row" VALUES(688,177,12,'1y','Overcall','',0,1,0,'overcall','y',0,0);
INSERT INTO "bidding_row" VALUES(689,177,13,'2y','Overcall','',0,1,0,'overcall','y',0,0);
INSERT INTO "bidding_row" VALUES(690,177,14,'jump-y','Weak jump overcall','',0,1,0,'weak-two','y',0,0);
INSERT INTO "bidding_row" VALUES(691,177,15,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,1,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(692,177,16,'3NT','To play, with a long suit','',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(693,178,0,'1NT','Balancing','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(694,178,1,'2NT','','',0,0,0,'notrump','',0,0);
INSERT INTO "bidding_row" VALUES(695,178,2,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,0,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(696,178,3,'jump-y','A good hand','',0,0,0,'overcall','y',0,0);
INSERT INTO "bidding_row" VALUES(697,178,4,'1y','Balancing','',0,0,0,'overcall','y',0,0);
INSERT INTO "bidding_row" VALUES(698,178,5,'2y','Balancing','',0,0,0,'overcall','y',0,0);
INSERT INTO "bidding_row" VALUES(699,178,6,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,0,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(700,178,7,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,1,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(701,178,8,'1y','Balancing','',0,1,0,'overcall','y',0,0);
INSERT INTO "bidding_row" VALUES(702,178,9,'2y','Balancing','',0,1,0,'overcall','y',0,0);
INSERT INTO "bidding_row" VALUES(703,179,0,'X','Penalty','',0,0,0,'penalty','',0,1);
INSERT INTO "bidding_row" VALUES(704,179,1,'2x','Overcall','',0,0,0,'overcall','x',0,0);
INSERT INTO "bidding_row" VALUES(705,179,2,'X','Penalty','',0,1,0,'penalty','',0,1);
INSERT INTO "bidding_row" VALUES(706,179,3,'2x','Overcall','',0,1,0,'overcall','x',0,0);
INSERT INTO "bidding_row" VALUES(707,179,4,'2NT','Unusual: both minors','forcing',1,1,0,'unusual','',0,0);
INSERT INTO "bidding_row" VALUES(708,179,5,'3x','Pre-empt','',0,1,0,'preempt','x',0,0);
INSERT INTO "bidding_row" VALUES(709,180,0,'X','Penalty','',0,1,0,'penalty','',0,1);
INSERT INTO "bidding_row" VALUES(710,180,1,'2x','Balancing','',0,1,0,'overcall','x',0,0);
INSERT INTO "bidding_row" VALUES(711,181,0,'2NT','','',0,0,0,'notrump','',0,0);
INSERT INTO "bidding_row" VALUES(712,181,1,'4M','A strong hand','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(713,181,2,'3M','A strong hand','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(714,182,0,'2NT','','',0,0,0,'notrump','',0,0);
INSERT INTO "bidding_row" VALUES(715,183,0,'4M','A strong hand','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(716,183,1,'3M','Overcall','',0,0,0,'overcall','M',0,0);
INSERT INTO "bidding_row" VALUES(717,183,2,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(718,183,3,'3M','Overcall','',0,1,0,'overcall','M',0,0);
INSERT INTO "bidding_row" VALUES(719,183,4,'3NT','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(720,184,0,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(721,184,1,'3NT','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(722,185,0,'4M','Overcall','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(723,185,1,'X','Takeout, or a strong hand.','forcing',0,0,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(724,185,2,'X','Takeout, or a strong hand.','forcing',0,1,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(725,185,3,'X','A strong hand, with defence','',0,0,0,'','',0,1);
INSERT INTO "bidding_row" VALUES(726,185,4,'X','A strong hand, with defence','',0,1,0,'','',0,1);
INSERT INTO "bidding_row" VALUES(727,185,5,'4M','Overcall','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(728,186,0,'X','Takeout, or a strong hand.','forcing',0,1,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(729,187,0,'X','A strong hand, with defence','',0,1,0,'','',0,1);
INSERT INTO "bidding_row" VALUES(730,188,0,'X','Takeout, or a strong hand.','forcing',0,1,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(731,189,0,'3NT','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(732,189,1,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,0,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(733,189,2,'1NT','','',0,0,0,'notrump','',0,0);
INSERT INTO "bidding_row" VALUES(734,189,3,'1y','Overcall','',0,0,0,'overcall','y',0,0);
INSERT INTO "bidding_row" VALUES(735,189,4,'2y','Overcall','',0,0,0,'overcall','y',0,0);
INSERT INTO "bidding_row" VALUES(736,189,5,'3y','Overcall','',0,0,0,'overcall','y',0,0);
INSERT INTO "bidding_row" VALUES(737,189,6,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,0,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(738,189,7,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,1,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(739,189,8,'1y','Overcall','',0,1,0,'overcall','y',0,0);
INSERT INTO "bidding_row" VALUES(740,189,9,'2y','Overcall','',0,1,0,'overcall','y',0,0);
INSERT INTO "bidding_row" VALUES(741,189,10,'3y','Overcall','',0,1,0,'overcall','y',0,0);
INSERT INTO "bidding_row" VALUES(742,189,11,'jump-y','Pre-empt','',0,1,0,'preempt','y',0,0);
INSERT INTO "bidding_row" VALUES(743,190,0,'3NT','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(744,190,1,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,0,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(745,190,2,'cheap-y','Balancing','',0,0,0,'balance','y',0,0);
INSERT INTO "bidding_row" VALUES(746,190,3,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,0,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(747,190,4,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,1,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(748,190,5,'cheap-y','Balancing','',0,1,0,'balance','y',0,0);
INSERT INTO "bidding_row" VALUES(749,190,6,'cheap-y','Balancing','',0,1,0,'balance','y',0,0);
INSERT INTO "bidding_row" VALUES(750,191,0,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,0,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(751,191,1,'2y','Overcall','',0,0,0,'overcall','y',0,0);
INSERT INTO "bidding_row" VALUES(752,191,2,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,0,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(753,191,3,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,1,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(754,191,4,'2y','Overcall','',0,1,0,'overcall','y',0,0);
INSERT INTO "bidding_row" VALUES(755,192,0,'1x','Overcall','',0,0,0,'overcall','x',0,0);
INSERT INTO "bidding_row" VALUES(756,192,1,'2x','Overcall','',0,1,0,'overcall','x',0,0);
INSERT INTO "bidding_row" VALUES(757,192,2,'jump-x','Pre-empt','',0,1,0,'preempt','x',0,0);
INSERT INTO "bidding_row" VALUES(758,192,3,'X','Shows the suit doubled','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(759,193,0,'1M','Running from the redouble','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(760,193,1,'cheap-y','Running from the redouble','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(761,194,0,'cheap-y','Running from the redouble','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(762,195,0,'P','For penalties','',0,0,0,'','',0,1);
INSERT INTO "bidding_row" VALUES(763,195,1,'P','For penalties','',0,1,0,'','',0,1);
INSERT INTO "bidding_row" VALUES(764,195,2,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(765,195,3,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(766,195,4,'cheap-x','Cue bid, a strong hand','game forcing',1,0,0,'strong-cue','',0,0);
INSERT INTO "bidding_row" VALUES(767,195,5,'jump-M','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(768,195,6,'jump-NT','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(769,195,7,'cheap-M','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(770,195,8,'4M','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(771,195,9,'1NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(772,195,10,'jump-m','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(773,195,11,'cheap-y','Preference','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(774,195,12,'2NT','','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(775,195,13,'3NT','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(776,195,14,'cheap-m','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(777,195,15,'cheap-m','','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(778,195,16,'cheap-y','Preference','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(779,195,17,'cheap-y','','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(780,196,0,'P','For penalties','',0,1,0,'','',0,1);
INSERT INTO "bidding_row" VALUES(781,197,0,'X','Responsive: values, and no clear suit to bid.','forcing',0,0,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(782,197,1,'X','Responsive: values, and no clear suit to bid.','forcing',0,1,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(783,198,0,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(784,198,1,'jump-M','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(785,198,2,'cheap-M','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(786,198,3,'4M','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(787,198,4,'cheap-M','','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(788,198,5,'cheap-M','','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(789,198,6,'cheap-m','','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(790,199,0,'P','No game in view.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(791,200,0,'cheap-M','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(792,201,0,'4y','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(793,201,1,'jump-y','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(794,201,2,'cheap-y','Raise, with extra strength','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(795,201,3,'cheap-y','Raise, with extra strength','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(796,201,4,'jump-z','A very strong hand','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(797,201,5,'cheap-z','Too strong to overcall','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(798,201,6,'cheap-NT','Too strong to overcall','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(799,201,7,'jump-NT','Too strong to overcall','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(800,201,8,'cheap-x','Cue bid, a very strong hand','forcing',1,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(801,201,9,'P','No more than the double showed.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(802,202,0,'X','Responsive: the unbid suits','forcing',0,1,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(803,203,0,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(804,203,1,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(805,203,2,'3S','New suit','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(806,204,0,'3M','New suit','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(807,204,1,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(808,205,0,'P','Partner was only balancing.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(809,206,0,'4y','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(810,206,1,'4x','Splinter','game forcing',1,0,0,'splinter','y',0,0);
INSERT INTO "bidding_row" VALUES(811,206,2,'cheap-x','Cue raise: a limit raise or better','forcing',1,0,0,'cue-raise','y',0,0);
INSERT INTO "bidding_row" VALUES(812,206,3,'3x','Cue raise: a good raise to game','game forcing',1,0,0,'cue-raise','y',0,0);
INSERT INTO "bidding_row" VALUES(813,206,4,'jump-y','Pre-emptive','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(814,206,5,'2y','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(815,206,6,'cheap-y','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(816,206,7,'cheap-y','Raise','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(817,206,8,'cheap-z','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(818,206,9,'cheap-z','','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(819,206,10,'2M','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(820,206,11,'1NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(821,206,12,'2NT','Invites game','invitational',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(822,206,13,'cheap-x','Cue bid: a good raise, or a strong hand','forcing',1,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(823,207,0,'2NT','Asks for the minor','forcing',1,0,0,'minor-ask','',0,0);
INSERT INTO "bidding_row" VALUES(824,208,0,'4m','A strong hand','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(825,208,1,'3m','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(826,209,0,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(827,209,1,'jump-M','Invites game','invitational',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(828,209,2,'cheap-x','Preference','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(829,209,3,'cheap-x','Preference','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(830,209,4,'cheap-x','A suit of my own','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(831,210,0,'X','Takeout, with extra strength.','forcing',0,1,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(832,211,0,'X','Takeout, with extra strength.','forcing',0,0,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(833,211,1,'X','Takeout, with extra strength.','forcing',0,1,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(834,212,0,'X','Takeout, with extra strength.','forcing',0,1,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(835,213,0,'X','Takeout, with extra strength.','forcing',0,1,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(836,214,0,'4NT','','',0,0,1,'','',0,0);
INSERT INTO "bidding_row" VALUES(837,215,0,'4NT','Blackwood, asks for aces.','forcing',1,0,0,'blackwood','x',0,0);
INSERT INTO "bidding_row" VALUES(838,215,1,'4NT','Blackwood, asks for aces.','forcing',1,1,0,'blackwood','x',0,0);
INSERT INTO "bidding_row" VALUES(839,215,2,'5NT','Grand slam force, asks for top honours.','forcing',1,1,0,'grand-slam-force','x',0,0);
INSERT INTO "bidding_row" VALUES(840,216,0,'2NT','','',0,0,0,'notrump','',0,0);
INSERT INTO "bidding_row" VALUES(841,216,1,'1C','Strong, artificial','forcing',1,0,0,'strong-club','',0,0);
INSERT INTO "bidding_row" VALUES(842,216,2,'1M','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(843,216,3,'1NT','','',0,0,0,'notrump','',0,0);
INSERT INTO "bidding_row" VALUES(844,216,4,'2D','Three suits, short in diamonds','',1,0,0,'three-suiter','',0,0);
INSERT INTO "bidding_row" VALUES(845,216,5,'2C','','',0,0,0,'club-opening','',0,0);
INSERT INTO "bidding_row" VALUES(846,216,6,'1D','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(847,216,7,'4M','Pre-empt','',0,0,0,'preempt','M',0,0);
INSERT INTO "bidding_row" VALUES(848,216,8,'5m','Pre-empt','',0,0,0,'preempt','m',0,0);
INSERT INTO "bidding_row" VALUES(849,216,9,'4m','Pre-empt','',0,0,0,'preempt','m',0,0);
INSERT INTO "bidding_row" VALUES(850,216,10,'3x','Pre-empt','',0,0,0,'preempt','x',0,0);
INSERT INTO "bidding_row" VALUES(851,216,11,'2M','Weak two','',0,0,0,'weak-two','M',0,0);
INSERT INTO "bidding_row" VALUES(852,216,12,'P','No opening bid','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(853,216,13,'4M','Pre-empt','',0,1,0,'preempt','M',0,0);
INSERT INTO "bidding_row" VALUES(854,216,14,'3x','Pre-empt','',0,1,0,'preempt','x',0,0);
INSERT INTO "bidding_row" VALUES(855,216,15,'3m','Pre-empt','',0,1,0,'preempt','m',0,0);
INSERT INTO "bidding_row" VALUES(856,216,16,'2M','Weak two','',0,1,0,'weak-two','M',0,0);
INSERT INTO "bidding_row" VALUES(857,216,17,'P','No opening bid','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(858,217,0,'1D','Negative','forcing',1,0,0,'club-negative','',0,0);
INSERT INTO "bidding_row" VALUES(859,217,1,'1M','Positive','game forcing',0,0,0,'positive','M',0,0);
INSERT INTO "bidding_row" VALUES(860,217,2,'2m','Positive','game forcing',0,0,0,'positive','m',0,0);
INSERT INTO "bidding_row" VALUES(861,217,3,'2NT','Positive','game forcing',0,0,0,'positive-notrump','',0,0);
INSERT INTO "bidding_row" VALUES(862,217,4,'1NT','Positive','game forcing',0,0,0,'positive-notrump','',0,0);
INSERT INTO "bidding_row" VALUES(863,217,5,'2M','Positive, 4-4-4-1','game forcing',0,0,0,'positive','M',0,0);
INSERT INTO "bidding_row" VALUES(864,218,0,'2NT','','',0,0,0,'notrump','',0,0);
INSERT INTO "bidding_row" VALUES(865,218,1,'3NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(866,218,2,'1NT','','',0,0,0,'notrump','',0,0);
INSERT INTO "bidding_row" VALUES(867,218,3,'jump-x','','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(868,218,4,'1M','','',0,0,0,'club-rebid','M',0,0);
INSERT INTO "bidding_row" VALUES(869,218,5,'2m','','',0,0,0,'club-rebid','m',0,0);
INSERT INTO "bidding_row" VALUES(870,218,6,'1M','','',0,0,0,'club-rebid','M',0,0);
INSERT INTO "bidding_row" VALUES(871,218,7,'2NT','','',0,0,0,'notrump','',0,0);
INSERT INTO "bidding_row" VALUES(872,219,0,'4M','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(873,219,1,'3M','Raise','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(874,219,2,'2M','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(875,219,3,'1S','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(876,219,4,'2x','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(877,219,5,'1NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(878,220,0,'2M','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(879,220,1,'3m','Raise','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(880,220,2,'2NT','','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(881,221,0,'cheap-x','Support','',0,0,0,'club-fit','x',0,0);
INSERT INTO "bidding_row" VALUES(882,221,1,'cheap-y','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(883,221,2,'cheap-x','Support','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(884,221,3,'cheap-NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(885,221,4,'cheap-y','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(886,222,0,'4M','Minimum','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(887,222,1,'3M','Extra strength','',0,0,0,'slam-try','',0,0);
INSERT INTO "bidding_row" VALUES(888,223,0,'cheap-x','Support','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(889,223,1,'4x','Support, minimum','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(890,223,2,'cheap-M','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(891,223,3,'cheap-y','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(892,224,0,'cheap-M','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(893,224,1,'cheap-x','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(894,224,2,'cheap-m','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(895,225,0,'4C','Gerber, asks for aces','forcing',1,0,0,'gerber','',0,0);
INSERT INTO "bidding_row" VALUES(896,225,1,'cheap-M','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(897,225,2,'cheap-C','Stayman, asks for a major','forcing',1,0,0,'stayman','',0,0);
INSERT INTO "bidding_row" VALUES(898,225,3,'2D','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(899,226,0,'cheap-y','Positive','game forcing',0,0,0,'positive','y',0,0);
INSERT INTO "bidding_row" VALUES(900,226,1,'cheap-NT','Positive','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(901,226,2,'cheap-x','Positive, no stopper','game forcing',1,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(902,226,3,'X','Some values','forcing',0,0,0,'club-double','',0,0);
INSERT INTO "bidding_row" VALUES(903,226,4,'P','Weak, or long in their suit','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(904,227,0,'cheap-y','Positive','game forcing',0,0,0,'positive','y',0,0);
INSERT INTO "bidding_row" VALUES(905,227,1,'X','Values','',0,0,0,'','',0,1);
INSERT INTO "bidding_row" VALUES(906,228,0,'P','For penalties','',0,1,0,'','',0,1);
INSERT INTO "bidding_row" VALUES(907,229,0,'cheap-NT','','',0,0,0,'notrump','',0,0);
INSERT INTO "bidding_row" VALUES(908,229,1,'cheap-y','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(909,229,2,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,0,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(910,230,0,'1NT','','',0,0,0,'notrump','',0,0);
INSERT INTO "bidding_row" VALUES(911,230,1,'cheap-y','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(912,230,2,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,1,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(913,231,0,'P','No game in view','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(914,232,0,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(915,232,1,'2NT','','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(916,232,2,'2D','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(917,232,3,'3D','Pre-emptive','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(918,233,0,'3y','Raise, a maximum','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(919,233,1,'3x','A maximum','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(920,233,2,'2z','Reverse, a maximum','forcing',0,0,0,'reverse','',0,0);
INSERT INTO "bidding_row" VALUES(921,234,0,'2D','Asks for a major','forcing',1,0,0,'club-ask','',0,0);
INSERT INTO "bidding_row" VALUES(922,234,1,'2M','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(923,234,2,'3C','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(924,234,3,'2NT','','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(925,234,4,'P','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(926,235,0,'2M','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(927,235,1,'3NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(928,235,2,'2NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(929,235,3,'3C','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(930,236,0,'cheap-M','','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(931,237,0,'cheap-M','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(932,237,1,'X','Negative','forcing',0,1,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(933,238,0,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(934,238,1,'2NT','Asks for the shape','forcing',1,0,0,'shape-ask','',0,0);
INSERT INTO "bidding_row" VALUES(935,238,2,'2M','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(936,238,3,'P','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(937,238,4,'3C','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(938,238,5,'2M','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(939,238,6,'3C','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(940,239,0,'3C','Three spades','forcing',1,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(941,239,1,'3D','Three hearts','forcing',1,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(942,239,2,'3H','Both majors, minimum','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(943,239,3,'3S','Both majors, maximum','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(944,240,0,'double-jump-x','Splinter','game forcing',1,0,0,'splinter','M',0,0);
INSERT INTO "bidding_row" VALUES(945,240,1,'2NT','Jacoby 2NT, a forcing raise','game forcing',1,0,0,'jacoby','M',0,0);
INSERT INTO "bidding_row" VALUES(946,240,2,'3M','Limit raise','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(947,240,3,'2x','','game forcing',0,0,0,'game-force','x',0,0);
INSERT INTO "bidding_row" VALUES(948,240,4,'2m','','game forcing',0,0,0,'game-force','m',0,0);
INSERT INTO "bidding_row" VALUES(949,240,5,'2C','','game forcing',0,0,0,'game-force','C',0,0);
INSERT INTO "bidding_row" VALUES(950,240,6,'1NT','Forcing notrump','forcing',1,0,0,'forcing-notrump','',0,0);
INSERT INTO "bidding_row" VALUES(951,241,0,'2C','','game forcing',0,0,0,'game-force','C',0,0);
INSERT INTO "bidding_row" VALUES(952,241,1,'2NT','','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(953,242,0,'jump-x','Jump shift','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(954,242,1,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(955,242,2,'2NT','','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(956,242,3,'2S','Reverse','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(957,242,4,'3M','','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(958,242,5,'2H','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(959,242,6,'2M','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(960,242,7,'2m','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(961,242,8,'2C','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(962,243,0,'3M','Limit raise','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(963,244,0,'2NT','','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(964,245,0,'3y','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(965,245,1,'2z','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(966,245,2,'2x','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(967,245,3,'2NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(968,245,4,'3y','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(969,245,5,'3z','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(970,245,6,'2x','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(971,246,0,'cheap-M','Support','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(972,247,0,'3C','Bergen','forcing',1,0,0,'raise','M',0,0);
INSERT INTO "bidding_row" VALUES(973,247,1,'3D','Bergen','forcing',1,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(974,248,0,'X','Penalty','',0,1,0,'','',0,1);
INSERT INTO "bidding_row" VALUES(975,249,0,'1NT','Weak','',0,0,0,'','',0,0);
CREATE TABLE bidding_schema (
	version INTEGER NOT NULL, 
	PRIMARY KEY (version)
);
INSERT INTO "bidding_schema" VALUES(2);
CREATE TABLE bidding_situation (
	id INTEGER NOT NULL, 
	system VARCHAR NOT NULL, 
	priority INTEGER NOT NULL, 
	anywhere BOOLEAN NOT NULL, 
	"exclusive" BOOLEAN NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(system) REFERENCES bidding_system (name)
);
INSERT INTO "bidding_situation" VALUES(1,'natural-base',0,0,0);
INSERT INTO "bidding_situation" VALUES(2,'natural-base',1,1,0);
INSERT INTO "bidding_situation" VALUES(3,'natural-base',2,1,0);
INSERT INTO "bidding_situation" VALUES(4,'natural-base',3,1,0);
INSERT INTO "bidding_situation" VALUES(5,'natural-base',4,1,0);
INSERT INTO "bidding_situation" VALUES(6,'natural-base',5,1,0);
INSERT INTO "bidding_situation" VALUES(7,'natural-base',6,1,0);
INSERT INTO "bidding_situation" VALUES(8,'natural-base',7,1,0);
INSERT INTO "bidding_situation" VALUES(9,'natural-base',8,1,0);
INSERT INTO "bidding_situation" VALUES(10,'natural-base',9,1,0);
INSERT INTO "bidding_situation" VALUES(11,'natural-base',10,1,0);
INSERT INTO "bidding_situation" VALUES(12,'natural-base',11,1,0);
INSERT INTO "bidding_situation" VALUES(13,'natural-base',12,1,0);
INSERT INTO "bidding_situation" VALUES(14,'natural-base',13,1,0);
INSERT INTO "bidding_situation" VALUES(15,'natural-base',14,1,0);
INSERT INTO "bidding_situation" VALUES(16,'natural-base',15,1,0);
INSERT INTO "bidding_situation" VALUES(17,'natural-base',16,1,0);
INSERT INTO "bidding_situation" VALUES(18,'natural-base',17,1,0);
INSERT INTO "bidding_situation" VALUES(19,'natural-base',18,1,0);
INSERT INTO "bidding_situation" VALUES(20,'natural-base',19,1,0);
INSERT INTO "bidding_situation" VALUES(21,'natural-base',20,1,0);
INSERT INTO "bidding_situation" VALUES(22,'natural-base',21,1,0);
INSERT INTO "bidding_situation" VALUES(23,'natural-base',22,1,0);
INSERT INTO "bidding_situation" VALUES(24,'natural-base',23,1,0);
INSERT INTO "bidding_situation" VALUES(25,'natural-base',24,1,0);
INSERT INTO "bidding_situation" VALUES(26,'natural-base',25,1,0);
INSERT INTO "bidding_situation" VALUES(27,'natural-base',26,1,0);
INSERT INTO "bidding_situation" VALUES(28,'natural-base',27,1,0);
INSERT INTO "bidding_situation" VALUES(29,'natural-base',28,1,0);
INSERT INTO "bidding_situation" VALUES(30,'natural-base',29,1,0);
INSERT INTO "bidding_situation" VALUES(31,'natural-base',30,1,0);
INSERT INTO "bidding_situation" VALUES(32,'natural-base',31,1,0);
INSERT INTO "bidding_situation" VALUES(33,'natural-base',32,1,0);
INSERT INTO "bidding_situation" VALUES(34,'natural-base',33,1,0);
INSERT INTO "bidding_situation" VALUES(35,'natural-base',34,1,0);
INSERT INTO "bidding_situation" VALUES(36,'natural-base',35,1,0);
INSERT INTO "bidding_situation" VALUES(37,'natural-base',36,1,0);
INSERT INTO "bidding_situation" VALUES(38,'natural-base',37,1,0);
INSERT INTO "bidding_situation" VALUES(39,'natural-base',38,1,0);
INSERT INTO "bidding_situation" VALUES(40,'natural-base',39,1,0);
INSERT INTO "bidding_situation" VALUES(41,'natural-base',40,1,0);
INSERT INTO "bidding_situation" VALUES(42,'natural-base',41,1,0);
INSERT INTO "bidding_situation" VALUES(43,'natural-base',42,1,0);
INSERT INTO "bidding_situation" VALUES(44,'natural-base',43,1,0);
INSERT INTO "bidding_situation" VALUES(45,'natural-base',44,1,0);
INSERT INTO "bidding_situation" VALUES(46,'natural-base',45,1,0);
INSERT INTO "bidding_situation" VALUES(47,'natural-base',46,1,0);
INSERT INTO "bidding_situation" VALUES(48,'natural-base',47,1,0);
INSERT INTO "bidding_situation" VALUES(49,'natural-base',48,1,0);
INSERT INTO "bidding_situation" VALUES(50,'natural-base',49,1,0);
INSERT INTO "bidding_situation" VALUES(51,'natural-base',50,1,0);
INSERT INTO "bidding_situation" VALUES(52,'natural-base',51,1,0);
INSERT INTO "bidding_situation" VALUES(53,'natural-base',52,1,0);
INSERT INTO "bidding_situation" VALUES(54,'natural-base',53,1,0);
INSERT INTO "bidding_situation" VALUES(55,'natural-base',54,1,0);
INSERT INTO "bidding_situation" VALUES(56,'natural-base',55,1,0);
INSERT INTO "bidding_situation" VALUES(57,'natural-base',56,1,0);
INSERT INTO "bidding_situation" VALUES(58,'natural-base',57,1,0);
INSERT INTO "bidding_situation" VALUES(59,'natural-base',58,1,0);
INSERT INTO "bidding_situation" VALUES(60,'natural-base',59,1,0);
INSERT INTO "bidding_situation" VALUES(61,'natural-base',60,1,0);
INSERT INTO "bidding_situation" VALUES(62,'natural-base',61,1,0);
INSERT INTO "bidding_situation" VALUES(63,'natural-base',62,1,0);
INSERT INTO "bidding_situation" VALUES(64,'sayc',0,0,0);
INSERT INTO "bidding_situation" VALUES(65,'sayc',1,1,0);
INSERT INTO "bidding_situation" VALUES(66,'sayc',2,1,0);
INSERT INTO "bidding_situation" VALUES(67,'sayc',3,1,0);
INSERT INTO "bidding_situation" VALUES(68,'sayc',4,1,1);
INSERT INTO "bidding_situation" VALUES(69,'sayc',5,1,0);
INSERT INTO "bidding_situation" VALUES(70,'sayc',6,1,0);
INSERT INTO "bidding_situation" VALUES(71,'sayc',7,1,0);
INSERT INTO "bidding_situation" VALUES(72,'sayc',8,1,0);
INSERT INTO "bidding_situation" VALUES(73,'sayc',9,1,0);
INSERT INTO "bidding_situation" VALUES(74,'sayc',10,1,0);
INSERT INTO "bidding_situation" VALUES(75,'sayc',11,1,0);
INSERT INTO "bidding_situation" VALUES(76,'sayc',12,1,0);
INSERT INTO "bidding_situation" VALUES(77,'sayc',13,1,0);
INSERT INTO "bidding_situation" VALUES(78,'sayc',14,1,0);
INSERT INTO "bidding_situation" VALUES(79,'sayc',15,1,0);
INSERT INTO "bidding_situation" VALUES(80,'sayc',16,1,0);
INSERT INTO "bidding_situation" VALUES(81,'sayc',17,1,0);
INSERT INTO "bidding_situation" VALUES(82,'sayc',18,1,0);
INSERT INTO "bidding_situation" VALUES(83,'sayc',19,1,1);
INSERT INTO "bidding_situation" VALUES(84,'sayc',20,1,0);
INSERT INTO "bidding_situation" VALUES(85,'sayc',21,1,0);
INSERT INTO "bidding_situation" VALUES(86,'sayc',22,1,0);
INSERT INTO "bidding_situation" VALUES(87,'sayc',23,1,0);
INSERT INTO "bidding_situation" VALUES(88,'sayc',24,1,0);
INSERT INTO "bidding_situation" VALUES(89,'sayc',25,1,0);
INSERT INTO "bidding_situation" VALUES(90,'sayc',26,0,0);
INSERT INTO "bidding_situation" VALUES(91,'sayc',27,1,0);
INSERT INTO "bidding_situation" VALUES(92,'sayc',28,1,0);
INSERT INTO "bidding_situation" VALUES(93,'sayc',29,1,1);
INSERT INTO "bidding_situation" VALUES(94,'sayc',30,1,1);
INSERT INTO "bidding_situation" VALUES(95,'sayc',31,1,1);
INSERT INTO "bidding_situation" VALUES(96,'sayc',32,1,1);
INSERT INTO "bidding_situation" VALUES(97,'sayc',33,1,0);
INSERT INTO "bidding_situation" VALUES(98,'sayc',34,1,0);
INSERT INTO "bidding_situation" VALUES(99,'sayc',35,1,1);
INSERT INTO "bidding_situation" VALUES(100,'sayc',36,1,0);
INSERT INTO "bidding_situation" VALUES(101,'sayc',37,1,1);
INSERT INTO "bidding_situation" VALUES(102,'sayc',38,1,1);
INSERT INTO "bidding_situation" VALUES(103,'sayc',39,1,1);
INSERT INTO "bidding_situation" VALUES(104,'sayc',40,1,1);
INSERT INTO "bidding_situation" VALUES(105,'sayc',41,0,0);
INSERT INTO "bidding_situation" VALUES(106,'sayc',42,0,0);
INSERT INTO "bidding_situation" VALUES(107,'sayc',43,0,0);
INSERT INTO "bidding_situation" VALUES(108,'sayc',44,0,0);
INSERT INTO "bidding_situation" VALUES(109,'sayc',45,0,0);
INSERT INTO "bidding_situation" VALUES(110,'sayc',46,0,0);
INSERT INTO "bidding_situation" VALUES(111,'sayc',47,0,0);
INSERT INTO "bidding_situation" VALUES(112,'sayc',48,0,0);
INSERT INTO "bidding_situation" VALUES(113,'sayc',49,0,0);
INSERT INTO "bidding_situation" VALUES(114,'sayc',50,0,0);
INSERT INTO "bidding_situation" VALUES(115,'sayc',51,0,0);
INSERT INTO "bidding_situation" VALUES(116,'sayc',52,1,0);
INSERT INTO "bidding_situation" VALUES(117,'sayc',53,0,0);
INSERT INTO "bidding_situation" VALUES(118,'sayc',54,0,0);
INSERT INTO "bidding_situation" VALUES(119,'sayc',55,0,0);
INSERT INTO "bidding_situation" VALUES(120,'sayc',56,0,0);
INSERT INTO "bidding_situation" VALUES(121,'sayc',57,0,0);
INSERT INTO "bidding_situation" VALUES(122,'sayc',58,0,0);
INSERT INTO "bidding_situation" VALUES(123,'sayc',59,1,0);
INSERT INTO "bidding_situation" VALUES(124,'sayc',60,0,0);
INSERT INTO "bidding_situation" VALUES(125,'sayc',61,0,0);
INSERT INTO "bidding_situation" VALUES(126,'sayc',62,0,0);
INSERT INTO "bidding_situation" VALUES(127,'sayc',63,0,0);
INSERT INTO "bidding_situation" VALUES(128,'sayc',64,0,0);
INSERT INTO "bidding_situation" VALUES(129,'sayc',65,0,0);
INSERT INTO "bidding_situation" VALUES(130,'sayc',66,0,0);
INSERT INTO "bidding_situation" VALUES(131,'sayc',67,0,0);
INSERT INTO "bidding_situation" VALUES(132,'sayc',68,0,0);
INSERT INTO "bidding_situation" VALUES(133,'sayc',69,0,0);
INSERT INTO "bidding_situation" VALUES(134,'sayc',70,0,0);
INSERT INTO "bidding_situation" VALUES(135,'sayc',71,0,0);
INSERT INTO "bidding_situation" VALUES(136,'sayc',72,0,0);
INSERT INTO "bidding_situation" VALUES(137,'sayc',73,0,0);
INSERT INTO "bidding_situation" VALUES(138,'sayc',74,0,0);
INSERT INTO "bidding_situation" VALUES(139,'sayc',75,0,0);
INSERT INTO "bidding_situation" VALUES(140,'sayc',76,0,0);
INSERT INTO "bidding_situation" VALUES(141,'sayc',77,0,0);
INSERT INTO "bidding_situation" VALUES(142,'sayc',78,1,0);
INSERT INTO "bidding_situation" VALUES(143,'sayc',79,0,0);
INSERT INTO "bidding_situation" VALUES(144,'sayc',80,0,0);
INSERT INTO "bidding_situation" VALUES(145,'sayc',81,0,0);
INSERT INTO "bidding_situation" VALUES(146,'sayc',82,0,0);
INSERT INTO "bidding_situation" VALUES(147,'sayc',83,0,0);
INSERT INTO "bidding_situation" VALUES(148,'sayc',84,0,0);
INSERT INTO "bidding_situation" VALUES(149,'sayc',85,0,0);
INSERT INTO "bidding_situation" VALUES(150,'sayc',86,0,0);
INSERT INTO "bidding_situation" VALUES(151,'sayc',87,0,0);
INSERT INTO "bidding_situation" VALUES(152,'sayc',88,0,0);
INSERT INTO "bidding_situation" VALUES(153,'sayc',89,0,0);
INSERT INTO "bidding_situation" VALUES(154,'sayc',90,1,0);
INSERT INTO "bidding_situation" VALUES(155,'sayc',91,0,0);
INSERT INTO "bidding_situation" VALUES(156,'sayc',92,0,0);
INSERT INTO "bidding_situation" VALUES(157,'sayc',93,0,0);
INSERT INTO "bidding_situation" VALUES(158,'sayc',94,0,0);
INSERT INTO "bidding_situation" VALUES(159,'sayc',95,0,0);
INSERT INTO "bidding_situation" VALUES(160,'sayc',96,1,0);
INSERT INTO "bidding_situation" VALUES(161,'sayc',97,0,0);
INSERT INTO "bidding_situation" VALUES(162,'sayc',98,0,0);
INSERT INTO "bidding_situation" VALUES(163,'sayc',99,0,0);
INSERT INTO "bidding_situation" VALUES(164,'sayc',100,0,0);
INSERT INTO "bidding_situation" VALUES(165,'sayc',101,0,0);
INSERT INTO "bidding_situation" VALUES(166,'sayc',102,0,0);
INSERT INTO "bidding_situation" VALUES(167,'sayc',103,0,0);
INSERT INTO "bidding_situation" VALUES(168,'sayc',104,0,0);
INSERT INTO "bidding_situation" VALUES(169,'sayc',105,0,0);
INSERT INTO "bidding_situation" VALUES(170,'sayc',106,0,0);
INSERT INTO "bidding_situation" VALUES(171,'sayc',107,0,0);
INSERT INTO "bidding_situation" VALUES(172,'sayc',108,0,0);
INSERT INTO "bidding_situation" VALUES(173,'sayc',109,0,0);
INSERT INTO "bidding_situation" VALUES(174,'sayc',110,0,0);
INSERT INTO "bidding_situation" VALUES(175,'sayc',111,1,0);
INSERT INTO "bidding_situation" VALUES(176,'sayc',112,1,0);
INSERT INTO "bidding_situation" VALUES(177,'sayc',113,0,0);
INSERT INTO "bidding_situation" VALUES(178,'sayc',114,0,0);
INSERT INTO "bidding_situation" VALUES(179,'sayc',115,0,0);
INSERT INTO "bidding_situation" VALUES(180,'sayc',116,0,0);
INSERT INTO "bidding_situation" VALUES(181,'sayc',117,0,0);
INSERT INTO "bidding_situation" VALUES(182,'sayc',118,0,0);
INSERT INTO "bidding_situation" VALUES(183,'sayc',119,0,0);
INSERT INTO "bidding_situation" VALUES(184,'sayc',120,0,0);
INSERT INTO "bidding_situation" VALUES(185,'sayc',121,0,0);
INSERT INTO "bidding_situation" VALUES(186,'sayc',122,1,0);
INSERT INTO "bidding_situation" VALUES(187,'sayc',123,0,0);
INSERT INTO "bidding_situation" VALUES(188,'sayc',124,0,0);
INSERT INTO "bidding_situation" VALUES(189,'sayc',125,1,0);
INSERT INTO "bidding_situation" VALUES(190,'sayc',126,1,0);
INSERT INTO "bidding_situation" VALUES(191,'sayc',127,0,0);
INSERT INTO "bidding_situation" VALUES(192,'sayc',128,1,0);
INSERT INTO "bidding_situation" VALUES(193,'sayc',129,1,0);
INSERT INTO "bidding_situation" VALUES(194,'sayc',130,1,0);
INSERT INTO "bidding_situation" VALUES(195,'sayc',131,1,0);
INSERT INTO "bidding_situation" VALUES(196,'sayc',132,1,0);
INSERT INTO "bidding_situation" VALUES(197,'sayc',133,1,0);
INSERT INTO "bidding_situation" VALUES(198,'sayc',134,1,0);
INSERT INTO "bidding_situation" VALUES(199,'sayc',135,1,0);
INSERT INTO "bidding_situation" VALUES(200,'sayc',136,1,0);
INSERT INTO "bidding_situation" VALUES(201,'sayc',137,1,0);
INSERT INTO "bidding_situation" VALUES(202,'sayc',138,1,0);
INSERT INTO "bidding_situation" VALUES(203,'sayc',139,1,0);
INSERT INTO "bidding_situation" VALUES(204,'sayc',140,1,0);
INSERT INTO "bidding_situation" VALUES(205,'sayc',141,1,0);
INSERT INTO "bidding_situation" VALUES(206,'sayc',142,1,0);
INSERT INTO "bidding_situation" VALUES(207,'sayc',143,0,0);
INSERT INTO "bidding_situation" VALUES(208,'sayc',144,1,0);
INSERT INTO "bidding_situation" VALUES(209,'sayc',145,1,0);
INSERT INTO "bidding_situation" VALUES(210,'sayc',146,1,0);
INSERT INTO "bidding_situation" VALUES(211,'sayc',147,1,0);
INSERT INTO "bidding_situation" VALUES(212,'sayc',148,1,0);
INSERT INTO "bidding_situation" VALUES(213,'sayc',149,1,0);
INSERT INTO "bidding_situation" VALUES(214,'sayc',150,1,0);
INSERT INTO "bidding_situation" VALUES(215,'sayc',151,1,0);
INSERT INTO "bidding_situation" VALUES(216,'precision',0,0,1);
INSERT INTO "bidding_situation" VALUES(217,'precision',1,0,1);
INSERT INTO "bidding_situation" VALUES(218,'precision',2,0,0);
INSERT INTO "bidding_situation" VALUES(219,'precision',3,1,0);
INSERT INTO "bidding_situation" VALUES(220,'precision',4,1,0);
INSERT INTO "bidding_situation" VALUES(221,'precision',5,0,0);
INSERT INTO "bidding_situation" VALUES(222,'precision',6,1,0);
INSERT INTO "bidding_situation" VALUES(223,'precision',7,0,0);
INSERT INTO "bidding_situation" VALUES(224,'precision',8,0,0);
INSERT INTO "bidding_situation" VALUES(225,'precision',9,0,0);
INSERT INTO "bidding_situation" VALUES(226,'precision',10,0,0);
INSERT INTO "bidding_situation" VALUES(227,'precision',11,0,0);
INSERT INTO "bidding_situation" VALUES(228,'precision',12,1,0);
INSERT INTO "bidding_situation" VALUES(229,'precision',13,0,0);
INSERT INTO "bidding_situation" VALUES(230,'precision',14,0,0);
INSERT INTO "bidding_situation" VALUES(231,'precision',15,0,0);
INSERT INTO "bidding_situation" VALUES(232,'precision',16,0,0);
INSERT INTO "bidding_situation" VALUES(233,'precision',17,0,0);
INSERT INTO "bidding_situation" VALUES(234,'precision',18,0,0);
INSERT INTO "bidding_situation" VALUES(235,'precision',19,1,0);
INSERT INTO "bidding_situation" VALUES(236,'precision',20,1,0);
INSERT INTO "bidding_situation" VALUES(237,'precision',21,0,0);
INSERT INTO "bidding_situation" VALUES(238,'precision',22,0,0);
INSERT INTO "bidding_situation" VALUES(239,'precision',23,1,0);
INSERT INTO "bidding_situation" VALUES(240,'two-over-one',0,0,0);
INSERT INTO "bidding_situation" VALUES(241,'two-over-one',1,0,0);
INSERT INTO "bidding_situation" VALUES(242,'two-over-one',2,0,0);
INSERT INTO "bidding_situation" VALUES(243,'two-over-one',3,0,0);
INSERT INTO "bidding_situation" VALUES(244,'two-over-one',4,0,0);
INSERT INTO "bidding_situation" VALUES(245,'two-over-one',5,0,0);
INSERT INTO "bidding_situation" VALUES(246,'two-over-one',6,0,0);
INSERT INTO "bidding_situation" VALUES(247,'weak',0,0,0);
INSERT INTO "bidding_situation" VALUES(248,'weak',1,1,0);
INSERT INTO "bidding_situation" VALUES(249,'weak',2,0,0);
CREATE TABLE bidding_system (
	name VARCHAR NOT NULL, 
	title VARCHAR NOT NULL, 
	extends VARCHAR, 
	shipped BOOLEAN NOT NULL, 
	source VARCHAR NOT NULL, 
	PRIMARY KEY (name), 
	FOREIGN KEY(extends) REFERENCES bidding_system (name)
);
INSERT INTO "bidding_system" VALUES('natural-base','Natural meanings, under every system',NULL,1,'# What a call means when no system says otherwise. These rows lie under every system, so a system changes
# one by giving the call a meaning of its own. The first situation to give a call a meaning keeps that call.
#
# Most rows are "optional": they say which calls a hand may make, and judgement picks one. A pass has a
# ceiling like any other call, and that is what makes a hand with the values for game bid on.

system natural-base
title Natural meanings, under every system
format 2

opening
  1x     12-21 points, 4+ x, longest x, optional
  cheap-NT 15-17 hcp, balanced, optional
  any-x  "Pre-empt" 4-11 hcp, 6+ x, 2-5 level, understood, as preempt:x
  3NT    "To play" 16+ hcp, understood

# ---------------------------------------------------------------- Passes

after ... if signed-off, ours, not doubled, not forced
  P "Partner has placed the contract."

after ... if preempted, not forced, not invited
  P "Has said it all with the pre-empt."

after ... if ours, 6-7 level, not forced
  P "Content with the slam."

after ... @penalty (P) if not forced
  P "Stands the double." when not long-suit or 8+ hcp or game
  P "Stands the double." optional

after ... if forcing-pass, not forced, 1+ cooperation
  P "Forcing pass: leaves the decision to partner." optional, forcing

after ... @control-ask:x (P/X)
  6x "Their suit is controlled" control theirs
  P  "No control of their suit."

after ... @slam-invitation:x (P/X)
  6x "Accepts" 2+ support x extra, when 3+ support x extra or 50+ slam-chance x
     or 1+ support x extra ~0, when limited, 1+ aces, 1+ top-honours x
  6x "Accepts" 1+ support x extra, optional
  P  "Declines the invitation." optional

after ... @quantitative (P/X)
  6M  "Accepts" 2+ hcp extra, 8+ M together, when 33+ hcp together
  6NT "Accepts" 33+ hcp together
      or 3+ hcp extra ~0, 32+ hcp together ~0
  6x  "Accepts" 1+ hcp extra, 8+ x together, optional
  6NT "Accepts" 1+ hcp extra, optional
  P   "Declines the invitation." 0-32 hcp together, optional
  5x  "Accepts, if there is a fit in this suit" 1+ hcp extra, 4+ x, understood, forcing

after ... if ours, game, not forced, standing M, agreed M, partners-bid, not doubled
  P "Content with game." when 0-2 support M extra, 0-30 support M together

after ... if ours, game, not forced, standing x, 1+ cooperation
  P "Content with game." 0-32 support x together or 0-7 x together, 0-32 hcp together, optional

after ... if ours, game, not forced
  P "Content with game." 0-32 hcp together, optional

after ... if ours, not forced, invited
  P "Declines the invitation." 0-24 points together, 0-7 H together or 0-24 support H together, 0-7 S together or 0-24 support S together, optional

after ... if ours, not forced, 1+ cooperation, not doubled
  P "No game in view." 0-24 points together, 0-7 H together or 0-24 support H together, 0-7 S together or 0-24 support S together, optional, when 0-22 hcp together or 0-25 points at-best or 3+ level

after ... if not forced, 1+ cooperation, not game, not doubled or ours
  P "Nothing to add." 0-24 points together, 0-7 H together or 0-25 support H together, 0-7 S together or 0-25 support S together, optional
    or 4+ theirs, not balancing, not major-agreed
    or defending, not balancing, not major-agreed, not ours

after ... if not forced, 0 own-calls
  P "Nothing to show." optional

after ... if not forced
  P "Nothing to add." optional

# ---------------------------------------------------------------- We have been doubled

after ... (@penalty) if ours, 1-3 level, not major-agreed, not forced, not our-hand
  cheap-x "Escapes from the double" 5+ x or 7+ x together, not standing x, not opposing x, 1-4 level, optional, sign-off, when 6+ x or 7+ x together or 2 level, 8+ x together or 7+ x or 2-3 level
  XX      "Asks partner to escape." 1-2 level, not notrump, understood, forcing

after ... (X) P (P) if ours, 1-3 level, not major-agreed, not forced, not our-hand
  cheap-x "Escapes from the double" 4+ x or 7+ x together, not standing x, not opposing x, 1-4 level, optional, sign-off, when 5+ x or 7+ x together, 6+ x or 7+ x together or 1-2 level, 8+ x together or 7+ x or 1-3 level
  XX      "Asks partner to escape." 1-2 level, understood, forcing

after ... if ours, doubled
  XX "Extra strength" 21+ hcp expected, understood, penalties

# ---------------------------------------------------------------- A major is agreed

after ... @game-try:x (P/X) if agreed M
  4M "Accepts the game try" 3+ support M extra, 0-31 support M together
     or 2+ support M extra, 3+ quality x or 0-2 x, 0-31 support M together
     or 1+ support M extra, 0-1 x, 0-31 support M together
  4M "Accepts the game try" 1+ support M extra, optional, when 2+ support M extra or 3+ quality x or 0-2 x
  3M "Declines the game try" 0-2 support M extra, optional
  3y "Undecided, with values in this suit" 1+ support M extra, M above y, understood, forcing

after ... if agreed M, not game-forced, 2-3 level
  cheap-x "Game try, asks for help in this suit" 22+ support M together, 3+ x, 2-3 level, M above x or 2 level, not opposing x, optional, forcing, as game-try:x, when 0-24 support M together, 25+ support M at-best, 0-1 top-honours x or 4+ x, not forced, not invited
  cheap-x "Game try" 22+ support M together, 2-3 level, M above x or 2 level, opposing x, understood, alert, forcing, as game-try:x
  2NT     "Invites game" 22-25 hcp together, semi-balanced, stopper theirs, optional, invitational, when not forced, 0-8 M together
  3M      "Invites game" 22-25 support M together, ours, standing M, optional, invitational, when 0-24 support M together, 25+ support M at-best

after ... if agreed M, 1-4 level, ours
  cheap-M "Hopes of slam" 27+ support M together, game-forced, part-score, optional, as slam-try
  3x      "A second suit, with hopes of slam" 27+ support M together, 3+ x, M above x, 0 skips, game-forced, understood, forcing, as slam-try
  jump-x  "Splinter" 27+ support M together, 0-1 x, 3-4 level, not own-suit x, not partner-suit x, M above x or 3 level, understood, alert, game forcing, as splinter:M

# Honours opposite a splinter are wasted. With none there, a few extra points make a slam.
after ... @splinter:M (P/X) if 3-4 level, agreed M
  4M "Back to our suit, with nothing more to show." optional, when 0-55 slam-chance M

# A control is the ace, the king, a singleton or a void. The cheapest comes first.
# Below game it costs nothing to answer one, so a hand with an ace to show must.
after ... @control:M (P/X) if 3-4 level, part-score, agreed M
  4C "Control bid" control C, alert, game forcing, as control:M, when not cued C, 4+ quality C, 1+ aces, 0-32 support M together
  4D "Control bid" control D, alert, game forcing, as control:M, when not cued D, 4+ quality D, 1+ aces, not control C or 4 standing-level, 0-32 support M together
  4H "Control bid" control H, agreed S, not own-suit H, not partner-suit H, alert, game forcing, as control:M, when 4+ quality H, 1+ aces, not control C or 4 standing-level, not control D or standing D, 0-32 support M together
  4C "Control bid" control C, optional, alert, game forcing, as control:M, when not cued C, not control S or agreed S or standing S or 4 standing-level
  4D "Control bid" control D, optional, alert, game forcing, as control:M, when not cued D, not control C or cued C or 4 standing-level
  4H "Control bid" control H, agreed S, not own-suit H, not partner-suit H, optional, alert, game forcing, as control:M, when not control C or cued C or 4 standing-level, not control D or cued D or standing D

after ... if agreed M, 3-4 level, ours, slam-try
  3S "Control bid" control S, agreed H, optional, alert, game forcing, as control:M, when 18+ slam-chance M, not cued S
  4C "Control bid" control C, optional, alert, game forcing, as control:M, when 18+ slam-chance M, not cued C, not control S or agreed S or standing S or 4 standing-level
  4D "Control bid" control D, optional, alert, game forcing, as control:M, when 18+ slam-chance M, not cued D, not control C or cued C or 4 standing-level
  4H "Control bid" control H, agreed S, not own-suit H, not partner-suit H, optional, alert, game forcing, as control:M, when 18+ slam-chance M, not control C or cued C or 4 standing-level, not control D or cued D or standing D

after ... if agreed M, 3-4 level
  3S "Control bid, with hopes of slam" 27+ support M together, control S, agreed H, not partner-suit S, optional, alert, game forcing, as control:M, when 30+ support M at-best, ours
  4C "Control bid, with hopes of slam" 27+ support M together, control C, optional, alert, game forcing, as control:M, when 30+ support M at-best, ours, not control S or agreed S or standing S or partner-suit S
  4D "Control bid, with hopes of slam" 27+ support M together, control D, optional, alert, game forcing, as control:M, when 30+ support M at-best, ours, not control C or 4 standing-level
  4H "Control bid, with hopes of slam" 27+ support M together, control H, agreed S, not own-suit H, not partner-suit H, optional, alert, game forcing, as control:M, when 30+ support M at-best, ours, not control C or 4 standing-level, not control D or standing D

after ... if agreed M, 4-5 level, ours
  cheap-x "Control bid, with hopes of slam" 29+ support M together, control x, 5 level, M above x, minor x or not own-suit x, optional, alert, forcing, as control:M, when 0 shortest or slam-try, 45+ slam-chance M, not cued x, 0 shortest or 5 standing-level, 4 standing-level or slam-try
  4S      "Control bid, with hopes of slam" 29+ support M together, control S, agreed H, not own-suit S, not partner-suit S, understood, alert, forcing, as control:M

after ... if agreed M, ours, 3-4 level, wanted x
  5M "Asks for a slam if their suit is controlled." 29+ support M together, not control x, 1+ skips or not forced, optional, invitational, as control-ask:M, when 31+ support M together, 3+ aces, 50+ slam-chance M

after ... if agreed M, ours, 3-4 level
  5M "Invites slam" 30-32 support M together, not forced or 1+ skips, optional, invitational, as slam-invitation:M, when 33+ support M at-best, 35-65 slam-chance M, not forced

# ---------------------------------------------------------------- A minor is agreed

after ... if agreed m, ours, 1+ cooperation, not game
  cheap-x "A stopper, looking for notrump" 23+ points together, stopper x, 2-3 level, not opposing x, not own-suit x, not partner-suit x, optional, forcing, when 25+ points at-best
  cheap-x "Control bid, with hopes of slam" 28+ support m together, control x, 4 level, not own-suit x or minor x, not partner-suit x or minor x, understood, alert, game forcing, as control:m
  4m      "Hopes of slam" 28+ support m together, game-forced, optional, as slam-try

# ---------------------------------------------------------------- We must reach game

after ... if game-forced
  4M      "Support, a minimum" 8+ M together, 0-26 support M together, 3+ partner M, not agreed M, 1+ skips
  cheap-M "Support" 8+ M together, 3+ partner M, not agreed M, part-score
  cheap-m "Support" 8+ m expected, partner-suit m, not agreed m, part-score, not major-agreed, optional
  cheap-x "Natural" 5+ x, 1+ x extra, own-suit x, not partner-suit x, not agreed x, part-score, not major-agreed, optional, when 6+ x or 1-3 level
  cheap-x "Natural" 4+ x, new x, 1-3 level, not major-agreed, optional
  cheap-m "Natural" 5+ m, new m, 4 level, not major-agreed, optional
  cheap-x "Cue bid, asks for a stopper" not stopper x, opposing x, 2-3 level, not major-agreed, optional, alert, forcing
  2NT     "Natural" stopper theirs together, 1+ shortest, not major-agreed, optional
  jump-x  "A fine suit" 6+ x, 2+ points extra, own-suit x, not partner-suit x, part-score, understood

# ---------------------------------------------------------------- Partner has forced for one round

after ... if forced, ours, agreed x
  cheap-x "Back to our suit, with nothing more to show." 0-24 support x together, part-score, not game-forced, optional
  cheap-x "Back to our suit, with nothing more to show." 0-32 support x together, not part-score, 4-6 level, optional

after ... if forced, not game-forced, not major-agreed
  cheap-x "Support" 8+ x expected, 0-24 support x together, partner-last x, part-score, optional
  cheap-x "Preference" 7+ x together, 0-24 support x together, partner-suit x, not partner-last x, part-score, optional
  cheap-x "Natural" 5+ x, 1+ x extra or 1-2 level, 0-24 points together, own-suit x, not partner-suit x, part-score, optional
  cheap-m "Natural" 6+ m, own-suit m, not partner-suit m, 3 level, optional
  cheap-x "Natural" 4+ x, 0-25 points together, new x, 1-2 level, optional
  cheap-x "Natural" 4+ x, new x, 3-4 level, part-score, limited or not ours, optional
  cheap-NT "Natural" 0-24 points together, stopper theirs together, 1-2 level, optional, when 1+ shortest, not suit-agreed or stopper unbid

# ---------------------------------------------------------------- The highest bid is ours, below game

after ... if invited, ours, not game, partner-last M, not agreed M
  4M "Accepts" 8+ M together, 24-31 support M together, when 26-29 support M together
  4M "Accepts" 8+ M together, 23-31 support M together, optional, when 23+ support M together or 9+ M together
     or 7+ M together, 24-31 support M together, when 0-1 shortest or not stopper unbid

after ... 3M (P/X) if not game-forced, not suit-agreed, not own-suit M, 0-4 partner M, not artificial
  4m "Preference" 4+ m, 0-2 M, 0-24 support m together, partner-suit m, when not stopper theirs or 0-21 hcp together

after ... 2NT (P/X) if invited, not major-agreed
  3M "Accepts, with three trumps" 24+ points together, 3 M, 4 partner M, optional, game forcing, when 25+ hcp together, 0-2 shortest

after ... jump-y (P/X) if invited, 3 level, not suit-agreed
  3x "Accepts, with a suit of my own" 24+ points together, 5+ x, own-suit x, optional, game forcing, when 1+ x extra, 0-2 y or minor y

after ... if ours, not game, 1+ cooperation, not game-forced, not major-agreed
  cheap-x "Raise" 8+ x expected, 17-22 support x together, standing x, partner-last x, 2 level, optional
  cheap-x "Invites game" 8+ x expected, 22-25 support x together, standing x, partners-bid, 3 level, optional, invitational, when 25+ support x at-best, major x or 22+ hcp together
  cheap-x "Invites game" 8+ x together, 25-27 support x together, standing x, partners-bid, 4 level, minor x, optional, invitational, when 0-1 shortest
  jump-x  "Invites game" 8+ x expected, 22-25 support x together, partner-suit x, 3 level, optional, invitational, when major x or 22+ hcp together
  cheap-x "Preference" 7+ x together, 0-23 support x together, partner-suit x, not standing x, 1-3 level, optional, when 8+ x together or 1-2 level or not notrump, 0-1 shortest or major x or not notrump
  cheap-x "To play" 6+ x, 0-23 points together, own-suit x, not partner-suit x, not standing x, 1-3 level, optional
  cheap-x "To play" 7+ x, 0-24 points together, own-suit x, not partner-suit x, not standing x, 4 level, minor x, optional
  jump-x  "Invites game" 6+ x, 22-25 points together, own-suit x, not partner-suit x, 3 level, optional, invitational
  1x      "Natural" 4+ x, new x, optional
  2x      "New suit" 4+ x, 23+ points together, new x, 0 skips, responder, not passed, not notrump, not limited, optional, forcing
  2x      "Natural" 4+ x, 0-24 points together, new x, 0 skips, not responder or passed or notrump or limited, optional, when 5+ x or 1+ own-calls, 5+ x or not balanced, 18+ points expected or 6+ x
  3x      "New suit" 4+ x, 24+ points together, new x, 0 skips, not limited, optional, forcing, when 5+ x or not balanced
  3x      "To play" 5+ x, new x, 0 skips, limited, optional, when 6+ x
  4m      "New suit" 5+ m, 26+ points together, new m, 0 skips, optional, forcing, when 6+ m
  jump-x  "Jump shift" 4+ x, 25+ points together, new x, 2-3 level, not limited, optional, game forcing, when 5+ x, 1+ own-calls
  1NT     "Natural" 17+ hcp expected, 0-22 hcp together, stopper theirs, optional, when 1+ shortest
  2NT     "Invites game" 22-24 points together, stopper theirs together, optional, invitational, when 25+ points at-best, 21+ hcp together, 1+ shortest, 0-7 H together, 0-7 S together

after ... if not game, 1+ cooperation, not major-agreed
  cheap-x "Cue bid, a strong hand" 24+ points together, opposing x, 2-3 level, optional, alert, game forcing, when 23+ hcp together, 0-6 H, 0-6 S, not stopper x or 28+ points together, 0-7 H together or 29+ points together, 0-7 S together or 29+ points together

# ---------------------------------------------------------------- The highest bid is theirs

after ... if not ours, 1+ standing-level
  cheap-x "Competing, and no invitation." 0-25 support x together, agreed x, part-score, 2-3 level, optional, when 9+ x together or 2 level or balancing or minor x, 8+ x together
  cheap-x "Competing" 9+ x together, agreed x, minor x, 4 level, optional
  cheap-x "Raise" 8+ x expected, 15-23 support x together, 3+ partner x or partner-suit x, not agreed x, 1-2 level, optional
          or 7+ x together, 18-23 support x together, 5+ partner x, balancing, not agreed x, 2 level
  cheap-x "Raise" 8+ x expected, 18-24 support x together, 3+ partner x or partner-suit x, not agreed x, 3 level, optional
          or 9+ x together, 0-24 support x together, 5+ partner x, not agreed x, 3 level
  cheap-m "Raise" 9+ m expected, 20-27 support m together, partner-suit m, not agreed m, 4 level, optional
          or 10+ m together, 0-27 support m together, 5+ partner m, not agreed m, 4 level
  jump-x  "Invites game" 8+ x together, 22-25 support x together, partner-suit x, not agreed x, 3 level, optional, invitational
  cheap-x "A long suit" 6+ x, 0-24 points together, own-suit x, not partner-suit x, 0-2 partner x, not agreed x, 1-2 level, optional
  cheap-x "A long suit" 6+ x, 0-25 points together, own-suit x, not partner-suit x, 0-2 partner x, not agreed x, 3 level, optional, when 7+ x or 20+ points expected, 5+ quality x or 7+ x or 15+ hcp
  cheap-m "A long suit" 6+ m, 0-27 points together, own-suit m, not partner-suit m, 0-2 partner m, not agreed m, 4 level, optional, when 7+ m or 24+ points expected, 20+ points expected
  jump-x  "A long suit, and extra strength" 6+ x, 4+ points extra, 0-25 points together, own-suit x, not partner-suit x, not agreed x, 3 level, optional, invitational, when 16+ points
  1x      "Natural" 4+ x, 14+ points expected, new x, 0-2 partner x, optional, when 5+ x or 1+ cooperation or 1+ own-calls
  2x      "Natural" 4+ x, 17+ points expected, new x, 0-2 partner x, 0 skips, 1+ own-calls, not major-agreed, optional, when 0-25 points together, not balanced, 5+ x or 21+ points expected
  2x      "Natural" 5+ x, 16+ points expected, new x, 0-2 partner x, 0 skips, 0 own-calls, optional, when 0-24 points together
  3x      "Natural" 4+ x, 21+ points expected, new x, 0-2 partner x, 0 skips, 1+ own-calls, not major-agreed, optional, when 5+ x or 24+ points expected, not balanced
  3x      "Natural" 5+ x, 20+ points expected, new x, 0-2 partner x, 0 skips, 0 own-calls, optional, when 6+ x or 23+ points expected
  4m      "Natural" 5+ m, 22+ points expected, new m, 0-2 partner m, 0 skips, not major-agreed, optional, when 6+ m or 1+ own-calls
  1NT     "Natural" 19+ hcp expected, 0-23 hcp together, stopper theirs, 1+ cooperation, optional, when 1+ shortest
  2NT     "Natural" 22+ hcp expected, 0-24 hcp together, stopper theirs, not major-agreed, 1+ cooperation, optional, invitational, when 1+ shortest, 21+ hcp together
  cheap-NT "Natural" 18-20 hcp, stopper theirs, 0 cooperation, 1+ own-calls, 1-2 level, optional, when 1+ shortest
  4M      "To play" 8+ M together, 23+ support M expected, 0-31 support M together, not opposing M, optional
          or 9+ M together, 19+ support M expected, 0-31 support M together, 0 skips, 3+ partner M
          or 10+ M together, 0-31 support M together, 3+ partner M
          or 6+ M, 22+ points expected, 0-31 points together, not opposing M, when 7+ M or 24+ points expected, 7+ M together or 6+ quality M
          or 5+ M, 24+ points expected, 0 skips, new M, 1+ own-calls, when 0-1 shortest
          or 7+ M together, forced, 0 skips, 3+ partner M
  5x      "To play, or to save" 9+ x together, 3+ partner x, minor x or 0 skips, agreed x or not major-agreed, optional, when 10+ x together or 26+ support x expected, 0-1 shortest or 11+ x together or forced or minor x, 0 skips or 11+ x together or 26+ support x expected
          or 8+ x together, 27+ support x expected, minor x or 0 skips, agreed x or not major-agreed, not opposing x, when 0-1 shortest or minor x
          or 7+ x, 23+ points expected, minor x or 0 skips, agreed x or not major-agreed, not opposing x

after ... if not ours, artificial, standing x, not forced, not opposing x
  X "Shows the suit doubled, for the lead" 4+ x, 5+ quality x, optional, when 5+ x or 4+ level, 6+ quality x

after ... if not ours, forced
  X "Penalty: they may not play undoubled." optional, penalties, as penalty

after ... if not ours, game, not artificial, standing x
  X "Penalty" 17+ hcp expected, penalties, as penalty, when 4+ x, 6+ quality x, 2+ sure, 1+ own-calls or 2+ competition
  X "Penalty" 17+ hcp expected, optional, penalties, as penalty, when 21+ hcp expected or 2+ sure, 8+ hcp or 1+ cooperation

after ... if not ours, game, not artificial
  X "Penalty" 17+ hcp expected, optional, penalties, as penalty, when 21+ hcp expected, 8+ hcp or 1+ cooperation

after ... if not ours, standing x, not artificial
  X "Penalty" 20+ hcp expected, 4+ x or 3+ level or our-hand, optional, penalties, as penalty, when 2+ x, 3+ x or 23+ hcp together, 1+ cooperation, 7+ hcp

after ... if not ours, notrump, not artificial
  X "Penalty" 22+ hcp expected, optional, penalties, as penalty

after ... if not ours, 1+ cooperation
  X "Extra strength" 22+ hcp expected, optional, penalties

# ---------------------------------------------------------------- Games and slams

after ... any-NT (P) if 1-3 level, not major-agreed
  4NT "Invites 6NT" 30-32 hcp together, optional, invitational, as quantitative, when 33+ hcp at-best, 1+ shortest

after ... 3NT (P/X) if not major-agreed, not forced
  4M "To play" 8+ M together, 0-31 support M together, 4+ partner M, when 0-2 shortest
  4M "To play" 6+ M, 0-34 points together, 0-3 partner M, not opposing M, when 7+ M, 1+ M extra, not preempted, 7+ M together
  4M "To play" 6+ M, 0-31 points together, 0-3 partner M, not opposing M, optional, when 8+ M together or 7+ M or 0-1 shortest, 1+ M extra
  4m "Hopes of slam" 5+ m or 8+ m together, 29+ points together, not doubled, optional, forcing, as slam-try, when 6+ m or 8+ m together, 3+ m, 32+ points at-best, 45+ slam-chance m, 2+ points extra
  5m "To play" 7+ m or 9+ m together, optional, when 0 shortest, 1+ m extra

after ... 3NT (P/X) if agreed M, not forced
  4M "Prefers our suit" 0-31 support M together, when 8+ M together, 0-2 shortest

after ... 4H (P/X) if not major-agreed, not forced, partner-suit S or own-suit S
  4S "Preference" S>H, 7+ S together, partner-suit S, optional, when 0-7 H together
  4S "To play" 7+ S, not partner-suit S, optional, when 0-6 H together

after ... if not game or not ours or forced, 1+ standing-level
  4M  "To play" 24+ support M expected or game-forced, 0-31 support M together, agreed M, optional, when 22+ support M together
  4M  "To play" 8+ M together, 24+ support M expected or game-forced, 0-31 support M together, not agreed M, not opposing M, optional, when 21+ support M together
      or 6+ M, 24+ points expected, 0-31 points together, not agreed M, not opposing M, not major-agreed, when 7+ M together or 7+ M or 8+ quality M
      or 7+ M together or 5+ M, forced, 0 skips, not agreed M, not opposing M, not major-agreed, when 0-1 shortest or 1+ competition or 4+ standing-level, 7+ M together or not stopper theirs or 4 standing-level
      or 5+ M, 25+ points expected, 0 skips, not agreed M, not opposing M, not major-agreed, when 1+ M extra, 0-1 shortest
  3NT "To play" 24+ points expected or game-forced, 0-32 hcp together, stopper theirs together, not major-agreed, optional, when 21+ hcp expected, 0-7 H together or 3+ shortest, 0-7 S together or 3+ shortest, 23+ points together or not ours or 20+ hcp together, 2+ unbid or 0 skips
  3NT "Choice of games" 25+ hcp together, 0-30 hcp together, semi-balanced, stopper theirs, major-agreed, optional, when 0-7 H together, 0-7 S together, balanced
  5m  "To play" 8+ m together or 6+ m, 26+ support m expected or game-forced, 0-32 support m together, not major-agreed, not opposing m, optional, when 8+ m together or 7+ m, 0-1 shortest or 1+ competition or 4+ standing-level, not game-forced or agreed m or 0 skips
      or 7+ m together or 5+ m, forced, 0 skips, not major-agreed, not opposing m

after ... if ours, 5 standing-level, trumps x
  6y "Looking for a grand slam" new y, x above y, understood, alert, forcing, as control:x

after ... @control:x (P/X) if 5-6 level
  cheap-x "Back to our suit." optional
  6x      "To play" 1+ skips, optional, when control side together, 50+ slam-chance x

after ... if agreed M, 1+ cooperation
  6x "Offers another slam" 6+ x or 8+ x together, 30+ support x expected, not opposing x, understood

after ... if 1+ cooperation, 3+ standing-level or 2+ own-calls or partner-limited
  6x  "To play" 8+ x together or 6+ x, 30+ support x expected, not opposing x, optional, when 8+ x together or 8+ quality x, 29+ support x together, 55+ slam-chance x, 5+ standing-level or notrump or 33+ hcp together or not trumps x, 3+ aces together or 4+ standing-level or 33+ hcp together
      or 8+ x together or 6+ x, 30+ support x expected, not opposing x, when 8+ x together or 8+ quality x, 29+ support x together, 55+ slam-chance x, control side together, 3+ aces together or 0 shortest

after ... if 1+ cooperation
  6NT "To play" 32+ hcp expected, stopper theirs together, optional, when 32+ hcp together, 1+ shortest
  7NT "To play" 36+ hcp expected, optional, when 37+ hcp together

after ... if forced, 3-5 level
  cheap-x "Has to bid, and has nothing new to say." 5+ x or 7+ x together, own-suit x or partner-suit x, 4-6 level, optional
  cheap-x "Has to bid" 4+ x, new x, 4-5 level, optional

# ---------------------------------------------------------------- Calls that the bots only understand

after ... if agreed M
  any-x "A control, on the way to our suit" control x, 4-5 level, minor x or 5 level or not own-suit x, minor x or 5 level or not partner-suit x, understood, alert, forcing, as control:M

after ... any-M (any) if not major-agreed, 1-2 level
  4m "Splinter" 24+ support M together, 8+ M together, 0-1 m, 2+ skips, not own-suit m, not partner-suit m, understood, alert, game forcing, as splinter:M
     or 24+ support M together, 8+ M together, 0-1 m, 1 skips, 0 competition, new m

after ... if ours, 0 competition, 1+ own-calls, 1+ cooperation
  4m "Hopes of slam" 27+ support m together, 8+ m together, 1+ skips, understood, game forcing, as slam-try

after ... if 1+ standing-level
  any-x  "Support" 7+ x together, 3+ partner x, 1-5 level, understood
  any-x  "A long suit" 6+ x, own-suit x, 0-2 partner x, 1-5 level, understood
  any-x  "Natural" 5+ x, not own-suit x, not opposing x, 0-2 partner x, 1-5 level, 0-1 skips or not part-score, understood
  any-x  "Cue bid, a strong hand" 23+ points expected, opposing x, 0-2 partner x, not own-suit x, 1-5 level, 0-1 skips, understood, alert, forcing
  any-x  "To play" 29+ points expected, 6-7 level, understood
  any-NT "Natural" 1-3 level, understood
  5NT    "Asks partner to pick a slam" 31+ points expected, 1+ cooperation, understood, forcing
  any-NT "To play" 30+ hcp expected, 6-7 level, understood
');
INSERT INTO "bidding_system" VALUES('sayc','Standard American Yellow Card',NULL,1,'# A situation ("opening", or "after" and the calls so far) has rows, tried from the top.
# A row is a call, its name, and what it promises. The opponents'' calls stand in brackets.
# M is a major, m a minor, oM and om the other one; x, y and z are any suits.
# Judgement weighs a row marked "optional". The bots never make a call marked "understood".
# Terms after "when" say when a bot chooses the call, and promise partner nothing.
# A call with no row here has its meaning in natural-base. docs/systems.md has the whole format.

system sayc
title Standard American Yellow Card
format 2

# ---------------------------------------------------------------- Openings

opening
  2C  "Strong and artificial: a very big hand, or game in hand." 22+ hcp, alert, forcing, as strong-two
      or 19+ hcp, 10+ tricks, 3+ sure, not balanced
  2NT 20-21 hcp, balanced, as notrump
  1NT 15-17 hcp, balanced, as notrump
  1M  12-21 hcp, 5+ M, top M
      or 10-12 hcp ~0, 20+ opening-count, 5+ M, top M
  1D  12-21 hcp, 3+ D, D>C or 4+ D, D>=C
      or 11-12 hcp ~0, 20+ opening-count, 3+ D, D>=C
  1C  12-21 hcp, 3+ C, C>=D
      or 11-12 hcp ~0, 20+ opening-count, 3+ C, C>=D
  4M  "Pre-empt" 4-10 hcp, 8+ M, as preempt:M
  5m  "Pre-empt" 4-10 hcp, 8+ m, 8+ tricks, 1-3 seat, as preempt:m
  4m  "Pre-empt" 4-10 hcp, 8+ m, 1-3 seat, as preempt:m
  3x  "Pre-empt" 4-10 hcp, 7 x, 3+ quality x, 6+ hcp or not vulnerable, 1-3 seat, as preempt:x
  2M  "Weak two" 5-10 hcp, 6 M, 0-3 oM, 3+ quality M, 1-3 seat, as weak-two:M
  2D  "Weak two" 5-10 hcp, 6 D, 0-3 H, 0-3 S, 3+ quality D, 1-3 seat, as weak-two:D
  1M  10-11 hcp ~0, 5+ M, top M, 3 seat, when 5+ quality M
  P   "No opening bid" 0-11 hcp, when not long-suit
  4M  "Pre-empt" 4-10 hcp, 7+ M, optional, as preempt:M, when 0-1 shortest, 5+ quality M
  3x  "Pre-empt" 3-10 hcp, 7+ x, 1-3 seat, optional, as preempt:x
  3C  "Pre-empt" 5-10 hcp, 6+ C, 3 seat, optional, as preempt:C, when 5+ quality C
  2x  "Weak two" 5-11 hcp, 6 x, x above C, 1-3 seat, optional, as weak-two:x, when 2+ quality x
  P   "No opening bid" 0-11 hcp, optional
  2x  "A good six-card suit" 10-13 hcp, 6+ x, x above C, 4 seat, understood, as weak-two:x
  3NT 25-27 hcp, balanced, understood

# ---------------------------------------------------------------- Notrump
# The ranges are counted with partner''s ("together"), so they follow the opening''s range.

after ... @notrump (P/X) if 1-2 level
  4C      "Gerber, asks for aces" 32+ points together, alert, forcing, as gerber, when 33+ points together, 0-3 H, 0-3 S, 5+ C or 5+ D, 1+ aces
  3M      "Slam try" 30+ points together, 6+ M, 1+ skips, game forcing, as slam-try
  cheap-H "Transfer" 5+ S, S>=H, alert, forcing, as transfer:S
  cheap-D "Transfer" 5+ H, alert, forcing, as transfer:H
  2C      "Stayman, asks for a major" 23+ hcp together, 4 H or 4 S, alert, forcing, as stayman, when 0-2 shortest
  3C      "Stayman, asks for a major" 24+ hcp together, 4 H or 4 S, 0 skips, alert, game forcing, as stayman, when 0-2 shortest
  7NT     "To play" 37+ hcp together
  5NT     "Forces to 6NT, and invites 7NT" 35-36 hcp together, forcing, as grand-invitation
  6NT     "To play" 33-34 hcp together
  4NT     "Invites 6NT" 31-32 hcp together, invitational, as quantitative
  3NT     "To play" 25+ points together, 23-30 hcp together
  4M      "To play" 6+ M, 23-30 points together, understood, sign-off

after ... @notrump (P/X) if 1 level
  3m  "Invites 3NT" 21-23 hcp together, 6+ m, invitational, when 22+ hcp together, 5+ quality m
  2NT "Invites game" 23-24 hcp together, invitational, when 24+ points together
  2S  "Weak, with a long minor" 0-22 hcp together, 6+ C or 6+ D, alert, forcing, as minor-relay, when 7+ C or 7+ D or 0-3 hcp
  P   "No game in view." 0-23 points together

after ... @notrump if 2 level
  P "No game in view." 0-24 points together

after ... @grand-invitation (P/X) only
  7NT "Accepts" 37+ hcp together, sign-off
  6NT "Declines the grand slam" 0-36 hcp together, sign-off

after ... @notrump/@stayman-none 2NT if not game-forced, not major-agreed
  3NT "Accepts" 1+ hcp extra, when 2+ hcp extra or 2+ points extra
  3NT "Accepts" 1+ hcp extra, optional
  P   "Declines the invitation." 0-1 hcp extra, optional

after ... @minor-relay (P/X)
  3C "Relay: pass or correct to diamonds" alert, as minor-relayed

after ... @minor-relayed (P/X)
  3D "To play" 6+ D, D>C, sign-off
  P  "To play" 6+ C

after ... @stayman (P/X)
  cheap-H 4+ H, as stayman-major:H
  cheap-S 4+ S, as stayman-major:S
  cheap-D "No four-card major" 0-3 H, 0-3 S, alert, forcing, as stayman-none

after ... @stayman (X)
  P  "No four-card major" 0-3 H, 0-3 S, understood
  XX "Good clubs" 4+ C, understood

after ... @stayman (any-x) if 2-3 level
  cheap-M 4+ M, not opposing M, 2 level, as stayman-major:M
  cheap-M 4+ M, not opposing M, 3 level, optional, as stayman-major:M
  X       "Penalty" 4+ x, optional, penalties, as penalty

after ... @stayman-major:M (P/X)
  4C      "Gerber, asks for aces" 31+ support M together, 4+ M, 1+ skips, alert, forcing, as gerber
  3M      "Invites game" 23-24 support M together, 4+ M, invitational
  4M      "To play" 25-30 support M together, 4+ M
  2NT     "Invites game" 23-24 points together, 0-3 M, invitational
  3m      29+ points together, 5+ m, 0-3 M, game forcing
  3NT     "To play, with the other major" 24+ points together, 0-30 hcp together, 0-3 M, 4 oM, as choice:oM
  4NT     "Invites 6NT" 31-32 hcp together, 0-3 M, invitational, as quantitative

after ... @stayman-none (P/X)
  3M  25+ points together, 5+ M, game forcing, as five-cards:M
  2M  "Invites game" 23-24 points together, 5+ M, invitational
  2NT "Invites game" 23-24 points together, invitational
  3m  29+ points together, 5+ m, game forcing
  3NT "To play" 24+ points together, 0-30 hcp together
  4NT "Invites 6NT" 31-32 hcp together, invitational, as quantitative

after ... @five-cards:M (P/X)
  4M  "To play" 3+ M
  3NT "To play" 0-2 M

after ... @transfer:M (P/X)
  3M      "Super-accept" 2+ hcp extra, 4+ M, 0-2 shortest, 1 skips, as accepted:M
  4M      "Super-accept" 4+ M, 1 skips, when 0-2 shortest, 3+ aces or 1+ hcp extra
  cheap-M "Completes the transfer." as accepted:M
  4M      "Super-accept" 1+ hcp extra, 4+ M, understood

after ... @transfer:M (X)
  P  "Only two trumps" 2 M, understood
  XX "Strength in the suit doubled." understood

after ... @transfer:M (X) P/XX (P)
  cheap-M "To play" 0-23 points together, sign-off
  XX      "Asks partner to complete the transfer." understood, alert, forcing, as transfer:M

after ... @transfer:M (bid) if 2-3 level
  2M "Support" 3+ M
  3M "Support" 4+ M
  3M "Support" 3+ M, 1+ hcp extra, 0 skips, optional

after ... @accepted:M (P/X) if 0 skipped
  3oM "Both majors" 25+ points together, 5+ oM, game forcing
  2oM "Both majors" 23-24 points together, 4+ oM, invitational
  3H  "Both majors" 25+ points together, 4 H, 5+ S, game forcing
  4M  "To play" 25-30 points together, 6+ M
  3M  "Invites game" 23-24 points together, 6+ M, invitational
  3m  25+ points together, 4+ m, game forcing, when 26+ points together, 0-1 shortest or 30+ points together
  4NT "Invites slam" 31-32 hcp together, 5 M, invitational, as quantitative
  5NT "Asks partner to pick a slam" 33-36 hcp together, 5 M, forcing, as pick-a-slam:M
  4C  "Gerber, asks for aces" 31+ points together, 6+ M, 1+ skips, alert, forcing, as gerber
  3NT "Choice of games" 25+ points together, 24-30 hcp together, 5 M, as choice:M
  2NT "Invites game" 23-24 hcp together, 5 M, invitational
  P   "No game in view." 0-22 hcp together

after ... @pick-a-slam:M (P/X) only
  6M  "To play" 3+ M, sign-off
  6NT "To play" 0-2 M, sign-off

after ... @accepted:M (P/X) 2NT
  4M  "Accepts" 2+ support M extra, 3+ M
      or 2+ hcp extra ~0, 3+ M
  3M  "Declines the invitation" 3+ M, sign-off
  3NT "Accepts" 1+ hcp extra, 0-2 M, when 2+ points extra
  3NT "Accepts" 1+ hcp extra, 0-2 M, optional
  P   "Declines the invitation." 0-1 hcp extra, 0-2 M, optional

after ... @choice:M (P/X)
  4M "To play" 8+ M together
  P  "Prefers notrump" 0-7 M together

after ... @notrump (any-x) if 2 level
  4M  "To play" 24-30 points together, 6+ M, sign-off
  3M  25+ points together, 5+ M, game forcing, as five-cards:M
  3x  "Cue bid, asks for a major" 25+ points together, 4 M, alert, game forcing, as cue-stayman, when 0-3 x
  3NT "To play" 25+ points together, 0-31 hcp together, when stopper x or 0-4 C, stopper x or 0-4 D
  3m  25+ points together, 5+ m, game forcing
  2y  "To play" 19-24 points together, 5+ y, top y, sign-off, when 20+ points together
  X   "Penalty" 22+ hcp together, 3+ x, optional, penalties, as penalty
  2NT "Invites game" 23-24 hcp together, stopper x, optional, invitational

after ... @cue-stayman (P/X)
  cheap-M 4+ M, not opposing M
  3NT     "No four-card major to show."

after ... @notrump (any-x) if 3 level
  4M  "To play" 23-30 points together, 6+ M, sign-off
  3M  24+ points together, 5+ M, game forcing, as five-cards:M
  3NT "To play" 25+ points together, 0-31 hcp together, optional

after ... @notrump (any) P (P/any-x) if 1-3 level, 0 cooperation
  P "Has said it all with the notrump bid." when 3+ theirs, 0-4 H, 0-4 S

# ---------------------------------------------------------------- Slams

after 1x 1y/@two-over-one 1NT/2NT
  4C  "Gerber, asks for aces" 32+ points together, optional, alert, forcing, as gerber, when 33+ points together, long-suit, 1+ aces
  4NT "Invites 6NT" 31-32 hcp together, invitational, as quantitative, when 33+ hcp at-best, not long-suit

after ... @gerber (P/X)
  4D  0 aces or 4 aces, alert, forcing, as gerber-reply
  4H  1 aces, alert, forcing, as gerber-reply
  4S  2 aces, alert, forcing, as gerber-reply
  4NT 3 aces, alert, as gerber-reply

after ... @gerber-reply (P/X) if trumps M, 5+ shown M or major-agreed
  6M      "To play" 3+ aces together, 8+ M together, 0-36 hcp together, sign-off
  cheap-M "Two aces are missing." 0-2 aces together, 8+ M together, 4-5 level, sign-off

after ... @gerber-reply (P/X) only
  7NT       "To play" 4 aces together, 37+ hcp together, sign-off
  5C        "All the aces, asks for kings" 4 aces together, 35+ hcp together, alert, forcing, as gerber-kings
  6m        "To play" 3+ aces together, 6+ m, 0-32 hcp together, sign-off
  6NT       "To play" 3+ aces together, sign-off
  P         "Two aces are missing." notrump
  cheap-NT  "Two aces are missing." 4 level, sign-off

after ... @gerber-kings (P/X) only
  5D  0 kings or 4 kings, alert, forcing, as kings-reply
  5H  1 kings, alert, forcing, as kings-reply
  5S  2 kings, alert, forcing, as kings-reply
  5NT 3 kings, alert, forcing, as kings-reply

after ... @kings-reply (P/X) only
  7NT "To play" 4 kings together, sign-off
  6NT "To play" sign-off

after ... @blackwood:x (P/X) only
  5C 0 aces or 4 aces, alert, as aces:x
  5D 1 aces, alert, as aces:x
  5H 2 aces, alert, as aces:x
  5S 3 aces, alert, as aces:x

after ... @blackwood:x (bid) if 5 level
  X      "No ace" 0 aces, alert, as aces:x
  P      "One ace" 1 aces, alert, as aces:x
  step-1 "Two or more aces" 2+ aces, alert, as aces:x

after ... @aces:x (P) if not ours
  6x "To play" 3+ aces together, sign-off
  X  "Two aces are missing." penalties, as penalty
  P  "Two aces are missing." doubled

after ... @aces:x (P/X) only if ours
  P       "Two aces are missing." 0-2 aces together, standing x
  5x      "Two aces are missing." 0-2 aces together, sign-off
  5y      "Two aces are missing: asks for 5NT." 0-2 aces together, new y, y above x, alert, forcing, as notrump-stop
  5NT     "All the aces, asks for kings" 4 aces together, alert, forcing, as king-ask:x, when 40+ grand-chance x
  P       "An ace is missing." 3 aces together, standing x, when 0-25 slam-chance x
  5x      "An ace is missing." 3 aces together, sign-off, when 0-25 slam-chance x
  6NT     "To play" 3+ aces together, sign-off, when 33+ hcp together, 0-7 x together
  6x      "To play" sign-off
  5x      "Stops short of slam." sign-off, optional

after ... @blackwood:x (P/X) 5C (P/X) 5x (P/X)
  6x "All four aces." 4 aces

after ... @notrump-stop (P/X) only
  5NT "As asked." sign-off

after ... @grand-slam-force:x (P/X) only
  7x "Accepts" 2+ top-honours x, sign-off
  6x "Declines" 0-1 top-honours x, sign-off

after ... @king-ask:x (P/X) only
  6C 0 kings or 4 kings, alert, as kings:x
  6D 1 kings, alert, as kings:x
  6H 2 kings, alert, as kings:x
  6S 3 kings, alert, as kings:x

after ... @kings:x (P/X) only
  7x  "To play" 3+ kings together, sign-off, when 66+ grand-chance x
  P   "To play." standing x
  6x  "To play." sign-off
  6NT "To play." sign-off

# ---------------------------------------------------------------- The strong two clubs

after @strong-two (P/X)
  2M  "Positive" 8+ hcp, 5+ M, top M, 5+ quality M, game forcing
  3m  "Positive" 8+ hcp, 5+ m, 5+ quality m, game forcing, when 6+ m or 7+ quality m
  2NT "Positive" 8+ hcp, balanced, game forcing, when 0-11 hcp
  2D  "Waiting." alert, forcing, as waiting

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
  3C       "Nothing to show: the second negative" 0-4 hcp, major x, understood, alert, forcing
  3D       6+ hcp, 5+ D, top D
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

after @strong-two (bid) P (bid) P (P)
  cheap-y "Opener''s pass was forcing" 6+ y, new y, 3-5 level
  X       "Opener''s pass was forcing, and there is no long suit to bid." penalties

after @strong-two (bid)
  cheap-x "Positive" 7+ hcp, 5+ x, top x, new x, 2-3 level, game forcing
  X       "Values, no good suit" 7+ hcp, penalties

# ---------------------------------------------------------------- Weak twos and pre-empts

after @weak-two:x (P/X)
  4x  "To play" 4+ x, 0-17 hcp, major x, sign-off
      or 17-21 support x, 15+ hcp, 2+ x, major x
  cheap-y "New suit" 15+ hcp, 5+ y, top y, forcing, when 16+ hcp, 0-2 x or minor x, 5+ quality y
  2NT "Asks for a feature" 14+ hcp, alert, forcing, as feature-ask:x, when 15-19 hcp, 2+ x
  3x  "Pre-emptive" 0-14 hcp, 3+ x, sign-off, when 6+ hcp, 0-2 shortest or not vulnerable
  3x  "Pre-emptive" 0-14 hcp, 3+ x, sign-off, optional
  P   "No game in view." 0-14 hcp, 0-2 x

after ... @feature-ask:x (P/X)
  3x  "Minimum" 5-8 hcp ~0
  3y  "Feature: an ace or a king" 9-11 hcp ~0, control y, 2+ y, alert, forcing
  3NT "Maximum, no feature" 9-11 hcp ~0

after @weak-two:x (P/X) any-y (P/X) if forced
  cheap-y "Support" 3+ y, part-score or major y
          or 2 y, 2+ quality y, part-score or major y
  cheap-x "No support" 0-2 y

after @preempt:x (P/X) if 3 level
  4x "To play" 3+ x, major x, 0-19 hcp, sign-off, when 4+ x or 0-1 shortest or not vulnerable or 14+ hcp
     or 16-20 hcp, 1+ x, major x
  3M "New suit" 15+ hcp, 5+ M, top M, forcing, when 16+ hcp, 0-1 x or minor x, 6+ M or 6+ quality M
  P  "No game in view." 0-13 hcp, 0-2 x

after @preempt:x (P/X) 3M (P/X)
  4M  "Support" 3+ M
      or 2 M, 2+ quality M
  4x  "No support" 0-2 M

# ---------------------------------------------------------------- Responses to one of a suit

after 1M if passed
  3M  "Limit raise" 11-13 support M, 9+ hcp, 3+ M, invitational
  2m  10-12 points, 9+ hcp, 5+ m, top m, 0-2 M, 0-3 S or M above H
  2H  10-12 points, 9+ hcp, 5+ H, 0-2 M, M above H
  2NT "Invites game" 11-12 hcp, balanced, 0-2 M, 0-3 S, invitational
  1S  6+ points, 5+ hcp, 4+ S, 0-2 M
  1NT 6-11 hcp, 0-2 M, 0-3 S or M above H
  jump-x "A fit, and a good suit" 9-11 hcp, 4+ x, 3+ M, M above x or 2 level, understood, alert, forcing

after 1M
  double-jump-x "Splinter" 10-14 hcp, 13+ support M, 4+ M, 0-1 x, not passed, alert, game forcing, as splinter:M, when minor x or x above M, not long-suit
  2NT "Jacoby 2NT, a forcing raise" 13+ support M, 11+ hcp, 4+ M, alert, game forcing, as jacoby:M
  4M  "Pre-emptive" 2-9 hcp, 5+ M, 0-1 shortest
  3M  "Limit raise" 11-12 support M, 8+ hcp, 3+ M, invitational
  2M  "Raise" 6-10 support M, 5+ hcp, 3+ M, as raise:M
  jump-x "Jump shift" 17+ hcp, 5+ x, not passed, game forcing, when 18+ hcp, 6+ x, 7+ quality x
  2x  12+ points, 11+ hcp ~0, 5+ x, top x, x>S, M above x, forcing, as two-over-one:x
  1S  6+ points, 5+ hcp, 4+ S, forcing
  2x  11+ points, 10+ hcp, 5+ x, top x, M above x, forcing, as two-over-one:x
  2m  11+ points, 10+ hcp, 4+ m, forcing, as two-over-one:m
  2C  11+ points, 10+ hcp, 3+ C, 3+ M or 4 H, forcing, as two-over-one:C
  1NT 6-10 hcp, 0-2 M
  1S  6+ points, 4+ hcp, 6+ S, forcing
  P   "Too weak to respond." 0-5 hcp
  3NT 15-17 hcp, balanced, 2 M, understood

after 1m
  jump-x "Jump shift" 17+ hcp, 5+ x, not passed, game forcing, when 18+ hcp, 6+ x, 7+ quality x
  2C  13+ points, 11+ hcp, 5+ C, C>H, C>S, m above C, forcing, as two-over-one:C
  1D  6+ points, 5+ hcp, 5+ D, D>H, D>S, 12+ points or 0-3 H, 12+ points or 0-3 S, forcing
  1S  6+ points, 5+ hcp, 4+ S, S>H or 5+ S, S>=H, forcing
  1H  6+ points, 5+ hcp, 4+ H, forcing
  2NT 13-15 hcp, balanced, 0-3 H, 0-3 S, not passed, game forcing
  2NT "Invites game" 11-12 hcp, balanced, 0-3 H, 0-3 S, passed, invitational
  3NT 16-17 hcp, balanced, 0-3 H, 0-3 S
  3m  "Limit raise" 11-13 points, 10-12 hcp, 5+ m, invitational
      or 11-12 hcp, 4+ m, m above C
  2C  11+ points, 10+ hcp, 4+ C, m above C, forcing, as two-over-one:C
  1D  6+ points, 5+ hcp, 4+ D, forcing, when 0-4 C
  2m  "Raise" 6-10 points, 5+ hcp, 5+ m
      or 6-10 hcp, 4+ m, m above C, not balanced
  1NT 6-10 hcp, 0-3 H, 0-3 S
  1D  11+ hcp, 3+ D, forcing
  2C  13+ hcp, 3+ C, m above C, forcing, as two-over-one:C
  1M  6+ points, 3+ hcp, 6+ M, forcing
  P   "Too weak to respond." 0-5 hcp

after ... @jacoby:M (P/X)
  4x  "A second suit" 5+ x, 5+ quality x, M above x, forcing
  3x  "A singleton or void" 0-1 x, alert, forcing
  3M  "Strong, no singleton" 17+ points, 2+ shortest, as slam-try
  3NT "Medium, no singleton" 15-16 points, 2+ shortest, alert, forcing
  4M  "Minimum, no singleton" 0-14 points, 2+ shortest

after 1M (any) @raise:M (P/X)
  4M "To play" 25-30 support M together
     or 24-30 support M together, 6+ M
  P  "No game in view." 0-21 support M together

# ---------------------------------------------------------------- Opener''s rebid
# A notrump rebid leaves out the hands that would have opened 1NT, so it too follows the opening''s range.

after 1x (any) 1M (any)
  double-jump-y "Splinter" 19+ support M, 15+ hcp, 4+ M, 0-1 y, 0 competition, 3-4 level, alert, game forcing, as splinter:M
  4M  "Raise" 19+ support M, 15+ hcp, 8+ M together, 1+ skips
  3M  "Raise" 16-18 support M, 13+ hcp, 8+ M together, 1+ skips, invitational
  2M  "Raise" 0-15 support M, 8+ M together, as raise:M
  3M  "Raise" 14-18 support M, 8+ M together, 0 skips
  2M  "Raise" 0-15 support M, 3 M, 1+ competition, not ours, 0-2 shortest, optional, as raise:M

after 1x (any) 1y (P/X)
  2NT 18-19 hcp, balanced, stopper theirs, as rebid-2nt
  jump-z "Jump shift" 19+ points, 18+ hcp, 4+ z, new z, x above z or z above y, game forcing
  1z  0-18 hcp, 4+ z, new z
  1NT 12-17 hcp, balanced, stopper theirs
  2z  "Reverse" 17+ points, 16+ hcp, 4+ z, x>z, z above x, y above z, new z, forcing, as reverse
  3y  "Raise" 16-18 support y, 13+ hcp, 4+ y, invitational
  2y  "Raise" 0-15 support y, 4+ y
  3NT "To play, with a long suit" 18+ hcp, 6+ x, minor x, stopper theirs
  4x  "To play" 20+ points, 6+ x, major x
  3x  "Invites game" 17-20 points, 15+ hcp, 6+ x, invitational, when 16+ hcp or 7+ x, 5+ quality x or 17+ hcp
  2z  0-18 hcp, 5+ z, x above z, new z
  2z  0-18 hcp, 4+ z, x above z, new z, not balanced, when 15+ hcp
  2x  0-16 hcp, 0-18 points, 6+ x
  2z  0-18 hcp, 4+ z, x above z, new z, not balanced
  2y  "Raise" 0-15 support y, 3 y, 0-1 shortest, as raise:y
  2x  0-16 points, 5 x, not balanced or 1+ competition, when 0-1 shortest or not stopper theirs or 15+ hcp
  1NT 11-14 hcp

after 1x (any) 1NT (P/X)
  jump-y "Jump shift" 19+ points, 18+ hcp, 4+ y, x above y, new y, game forcing
  4x  "To play" 19+ points, 6+ x, major x
  3NT "To play" 19+ hcp, semi-balanced
  2y  "Reverse" 17+ points, 16+ hcp, 4+ y, x>y, y above x, new y, forcing, as reverse
  3x  "Invites game" 17-19 points, 15+ hcp, 6+ x, invitational
  2NT "Invites game" 17-18 hcp, semi-balanced, invitational, when balanced or minor x
  2y  0-18 hcp, 5+ y, x above y, new y
  2x  0-15 hcp, 0-18 points, 6+ x
  2y  0-18 hcp, 4+ y, 5+ x, x above y, new y
  P   "No game in view." 0-16 hcp

after 1x (any) @two-over-one:y (P/X)
  4y  "Raise" 15-19 support y, 13+ hcp, 3+ y, major y
  3y  "Raise" 0-14 support y, 3+ y, major y
  2z  0-18 hcp, 4+ z, x above z, new z, forcing
  2z  "Reverse" 15+ points, 14+ hcp, 4+ z, x>z, z above x, new z, game forcing
  3x  16+ points, 15+ hcp, 6+ x, 1+ skips, game forcing
  3z  15+ points, 14+ hcp, 4+ z, new z, not balanced, 0 skips, game forcing
  3z  "Jump shift" 19+ hcp, 4+ z, new z, x above z, 1 skips, game forcing
  3NT 15-19 hcp, balanced, stopper theirs
  2x  0-16 points, 6+ x, forcing
  2NT 12-14 hcp, balanced, stopper theirs, when minor x or stopper unbid, minor x or 0-5 quality x
  3y  "Raise" 0-16 hcp, 4+ y, minor y
      or 0-15 hcp, 3 y, 0-1 shortest, 4 x, minor y
  2NT 12-14 hcp, stopper theirs, minor x, when 4 x
  cheap-x 0-16 points, 5+ x, forcing
  3NT 15-19 hcp, stopper theirs, 0-3 y
  4y  "Raise" 15+ hcp, 4+ y, minor y, game forcing

after 1M 2x if partner-passed, M above x, not artificial
  4H "Raise" 15-19 support H, 3+ H, standing H
  4M "To play" 17+ points, 6+ M
  3M "Invites game" 15-16 points, 6+ M, invitational
  2M "To play" 0-14 points, 6+ M
  2y 12-18 hcp, 4+ y, new y, M above y, when 14+ hcp or major y or 0-1 x
  P  "No game opposite a passed hand." 0-13 hcp, 2+ x
  2NT "Invites game" 14 hcp, semi-balanced, invitational

# The jump shift takes charge of the auction, so opener only describes.
after 1x jump-y if not passed, not partner-passed, game-forced
  cheap-y  "Support" 3+ y, when major y or 4+ y, major y or 3 level
  cheap-x  5+ x, when 6+ x or 3 level
  cheap-z  4+ z, new z, 2-3 level
  cheap-NT semi-balanced
  cheap-x  5+ x

after 1x 2NT if not partner-passed, not major-agreed
  3y 4+ y, 0-1 shortest, when 5+ y or major y or 15+ hcp

# ---------------------------------------------------------------- Responder''s rebid

after 1x (any) 1M (any) @raise:M (P/X)
  4M "To play" 24-30 support M together, when 26+ support M together, 8+ M together or 0-1 shortest
  4M "To play" 24-30 support M together, optional, when 8+ M together or 0-1 shortest
  3NT "Choice of games" 25-30 hcp together, 4 M, semi-balanced, 0-7 M together, as choice:M
  P  "No game in view." 0-21 support M together

after 1x 1y 1NT (P/X)
  4y  "To play" 25-30 points together, 6+ y, major y, sign-off, when 26+ points together
  3y  "Invites game" 23-25 points together, 6+ y, invitational
  jump-z 25+ points together, 5+ y, 4+ z, y above z, game forcing, when major z or 5+ z or 29+ points together
  2z  "Reverse" 24+ points together, 4+ z, y>z, z above y, new z, forcing
  3NT "To play" 25+ points together, 0-30 hcp together
  2NT "Invites game" 22-24 points together, invitational, when 11+ hcp or 23+ hcp together
  2y  "To play" 0-22 points together, 5+ y, sign-off, when 6+ y
  2z  "To play" 0-22 points together, 5+ y, 4+ z, y above z, new z, when major z or not semi-balanced
  2y  "To play" 0-22 points together, 5+ y, sign-off, optional, when not balanced

after 1x 1y 1NT 2NT
  3y  "Accepts, with three trumps" 2+ hcp extra, 3 y, major y, optional, game forcing, when 0-2 shortest
  3NT "Accepts" 2+ hcp extra ~0
  3NT "Accepts" 1+ hcp extra, optional

after 1x 1y @rebid-2nt (P/X)
  4y  "To play" 0-30 points together, 6+ y, major y
  3M  4+ M, 5+ y, y above M, game forcing
  3y  5+ y, major y, game forcing
  3M  4+ M, game forcing
  3NT "To play" 25+ points together, 0-30 hcp together

after 1x 1y 1M (P/X)
  4M "Raise" 13-17 support M, 11+ hcp, 4+ M
  3M "Raise" 11-12 support M, 9+ hcp, 4+ M, invitational
  2M "Raise" 6-10 support M, 4+ M

after 1x 1y/1NT 2M (P/X) if x above M
  4M "Raise" 13-17 support M, 4+ M
  3M "Raise" 10-12 support M, 4+ M, invitational

# With three trumps and less than an opening bid, responder would have raised at once.
after 1M @two-over-one 2x/2M/2NT (P/X) if not game-forced, not suit-agreed
  4M "Support, a minimum" 13-15 support M, 11-14 hcp, 8+ M together
  3M "Support" 13+ support M, 3+ M, game forcing

after 1x 1y/2y cheap-z/2x/2NT (P/X) if major x, not game-forced, not suit-agreed
  4x "Support" 13-18 support x, 11+ hcp, 8+ x together

after 1x 1y/2y cheap-z (P/X) if not game-forced, x above z or 1 level
  4y      "To play" 14-18 points, 6+ y, major y, when 7+ y or 8+ quality y
          or 12-18 points, 8+ y, major y
  3NT     "To play" 13-17 hcp, stopper unbid, when 0-4 y or minor y, 1+ shortest, 0-4 unbid
  cheap-C "Fourth suit forcing: asks for more, and says nothing of clubs." 12+ hcp, new C, not passed, alert, game forcing, as fourth-suit:C, when 13+ hcp
  cheap-D "Fourth suit forcing: asks for more, and says nothing of diamonds." 12+ hcp, new D, not passed, alert, game forcing, as fourth-suit:D, when 13+ hcp
  cheap-H "Fourth suit forcing: asks for more, and says nothing of hearts." 12+ hcp, new H, not passed, alert, game forcing, as fourth-suit:H, when 13+ hcp
  1S      6+ hcp, 4+ S, new S, forcing
  2S      "Fourth suit forcing: asks for more, and says nothing of spades." 12+ hcp, new S, not passed, alert, game forcing, as fourth-suit:S, when 13+ hcp

after 1x 1y cheap-z (P/X) if x above z or 1 level
  3x  "Invites game" 11-12 support x, 10+ hcp, 8+ x together, major x, invitational
  3y  "Invites game" 12-14 points, 10+ hcp, 6+ y, invitational
  2NT "Invites game" 11-12 hcp, invitational, when stopper unbid, 1+ shortest
  3x  "Invites game" 10-12 hcp, 8+ x expected, minor x, invitational
  3z  "Raise" 10-12 support z, 9+ hcp, 4+ z, invitational
  2y  "To play" 6-12 points, 0-10 hcp, 6+ y
  1NT 6-10 hcp, 0-3 z, when stopper unbid or 0-3 x
  2x  "Preference" 0-10 hcp, 2+ x, x>=z, when 3+ x or 2 standing-level, 4+ x or 2 standing-level or major x
  P   "Prefers this suit, with no game in view." 0-9 hcp, z>x, 3+ z, 2 level

after ... 1x 1y/2y any-z @fourth-suit (P/X)
  cheap-y  "Support" 3+ y, major y
  cheap-z  5+ z
  cheap-x  6+ x
  cheap-NT "The fourth suit is stopped" stopper unbid
  cheap-y  "Support" 3+ y
  cheap-x  "Nothing more to show." 4+ x

after 1x (any) 1NT (P/X) 2y (P/X) if x above y
  cheap-z "To play" 0-10 hcp, 6+ z, 0-2 x, 0-3 y, not opposing z, sign-off, when 0-1 x or 2 level or 7+ z
          or 0-10 hcp, 5+ z, 0-1 x, 0-3 y, 2 level, not opposing z
  2x      "Preference" 2+ x, when x>=y or 3 y, x>=y or 8+ hcp
  3y      "Raise" 7-11 hcp, 4+ y, optional, invitational, when 9+ hcp or 5+ y
  2NT     "A maximum" 9-11 hcp, optional, invitational, when 10+ hcp, stopper unbid, 0-3 y

after 1x 1y 2z (P/X) if z above x, y above z
  4z      "Raise" 5-11 hcp, 4+ z, major z
  3z      "Raise" 8+ hcp, 4+ z, game forcing
  cheap-y 5+ y, major y, forcing
  3NT     "To play" 8-13 hcp, stopper unbid, when 0-3 x
  3x      "Preference" 8+ hcp, 3+ x, game forcing
  2NT     "A weak hand." 0-8 hcp, when 0-7 hcp

after 1x 1y 3x (P/X)
  3y  "Accepts, with a suit of my own" 7+ hcp, 5+ y, major y, game forcing, when 6+ y or 8+ hcp, 6+ y or 4+ quality y, 0-1 x or minor x
  3NT "To play" 8-14 hcp, when minor x or 0-1 x, stopper unbid or 0-2 x, 0-5 y

after 1x 1y 2x (P/X)
  4y      "To play" 14-18 points, 6+ y, major y, when 7+ y or 7+ quality y
  3y      "Invites game" 12-13 points, 10+ hcp, 6+ y, invitational
  cheap-z "New suit" 11+ hcp, 3+ z, new z, forcing, when 12+ hcp, 5+ y, major y, 0-2 x or minor x
  2NT     "Invites game" 11-12 hcp, invitational, when 0-1 x or minor x, stopper unbid or 0-2 x
  3x      "Raise" 10-12 support x, 10+ hcp, 2+ x, invitational

# ---------------------------------------------------------------- They overcall our opening

after 1x (X)
  2NT "Jordan: a limit raise or better" 10+ support x, 9+ hcp, 8+ x together, 4+ x, alert, forcing, as cue-raise:x
  1M  6+ points, 5+ hcp, 5+ M, top M, forcing, when 0-2 x or minor x
  XX  "Strength" 10+ hcp, penalties, as redouble
  4x  "Pre-emptive" 0-9 hcp, 5+ x, major x, 0-1 shortest
  3x  "Pre-emptive" 3-8 hcp, 9+ x expected, 4+ x, when 0-2 shortest, 5+ x or major x
  2x  "Raise" 6-10 support x, 5-9 hcp, 3+ x, major x, as raise:x
  1y  6+ points, 5+ hcp, 4+ y, top y, forcing
  1M  6+ points, 5+ hcp, 4+ M, forcing
  2x  "Raise" 6-10 support x, 5-9 hcp, 4+ x, minor x, when 5+ x or not balanced
  2y  "To play" 5-9 hcp, 5+ y, x above y, when 6+ y, 6+ hcp
  1NT 6-9 hcp, semi-balanced, when 7+ hcp
  jump-y "Weak" 3-8 hcp, 6+ y, optional, as preempt:y, when 5+ quality y
  double-jump-y "Splinter" 10-14 hcp, 13+ support x, 4+ x, 0-1 y, major x, understood, alert, game forcing, as splinter:x

after 1x (X) @redouble (P)
  P "Waits for partner." when not long-suit or 13+ hcp

after 1x (X) @redouble (any-y)
  X "Penalty" 4+ y, as penalty
  P "Forcing pass: leaves the decision to partner." forcing, when 0-5 x or 13+ hcp, 0-6 x

after 1x (X) @redouble (any-y) P (P)
  X "Penalty" 3+ y, optional, as penalty
  cheap-z "Natural" 5+ z, top z, new z, 1-2 level, forcing, when 0-2 y, 0-2 x

after 1x (X) @redouble (P) P (any-y)
  X "Penalty" 3+ y, optional, as penalty

after 1M (any-x) if 1-3 level
  4M      "To play" 3-10 hcp, 5+ M
          or 6-10 hcp, 4+ M, 0 shortest
  jump-x  "Splinter" 10-14 hcp, 13+ support M, 4+ M, 0-1 x, 3-4 level, M above x or 3 level, alert, game forcing, as splinter:M
  4m      "Splinter" 10-14 hcp, 13+ support M, 4+ M, 0-1 m, 1+ skips, new m, understood, alert, game forcing, as splinter:M
  4x      "Cue raise: a good raise to game" 15+ support M, 13+ hcp, 3+ M, 0 skips, M above x, alert, game forcing, as cue-raise:M
  cheap-x "Cue raise: a limit raise or better" 11+ support M, 9+ hcp, 3+ M, 2-3 level, M above x or 2 level, alert, forcing, as cue-raise:M
  3x      "Cue raise: a good raise to game" 13+ support M, 12+ hcp, 3+ M, 0 skips, x above M, alert, game forcing, as cue-raise:M
  4M      "To play" 12-17 support M, 3+ M
  jump-M  "Pre-emptive" 3-7 hcp, 4+ M, 3 level
  2M      "Raise" 6-10 support M, 5+ hcp, 3+ M, as raise:M
  cheap-M "Raise" 8-12 support M, 6+ hcp, 3+ M, 3 level

after 1M (any-x) if 4 level, M above x
  5x "Cue raise, with hopes of slam" 18+ support M, 3+ M, control x, optional, alert, forcing, as slam-cue:M

after ... @slam-cue:M (P/X)
  5M "Minimum" 0-15 points
  6M "To play" 16+ points

after 1C (1D)
  X "Negative" 6+ hcp, 4+ H, 4+ S, forcing, as negative, when 4 H, 4 S
  1S 6+ points, 5+ hcp, 4+ S, S>H or 5+ S, S>=H, forcing
  1H 6+ points, 5+ hcp, 4+ H, forcing

after 1m (1H)
  X  "Negative" 6+ hcp, 4 S, forcing, as negative
  1S 6+ points, 5+ hcp, 5+ S, forcing

after 1x (any-y) if 1-3 level
  2M 11+ points, 9+ hcp, 5+ M, top M, 0 skips, forcing, as two-over-one:M
  3M 12+ points, 11+ hcp, 5+ M, top M, 0 skips, game forcing
  1M 6+ points, 5+ hcp, 5+ M, forcing
  2m 13+ points, 11+ hcp, 5+ m, top m, 0 skips, forcing, as two-over-one:m, when 6+ m
  X  "Negative" 6+ hcp, 4+ M, 1 level, forcing, as negative, when 7+ hcp
  X  "Negative" 8+ hcp, 4+ M, 2 level, forcing, as negative, when 0-3 y or 0-3 quality y, 0-4 y
  X  "Negative" 10+ hcp, 4+ M, 3 level, forcing, as negative, when 0-3 y
  2m 11+ points, 10+ hcp, 5+ m, top m, 0 skips, forcing, as two-over-one:m
  X  "Negative" 8+ hcp, 4+ C, 4+ D, major x, major y, 1-2 level, forcing, as negative
  X  "Negative" 11+ hcp, 3+ C, 3+ D, major x, major y, 3 level, forcing, as negative, when 0-2 y or not stopper y
  P  "Nothing to show, or their suit is our best." when 5+ y, 5+ quality y or 6+ y, 0-14 hcp, 2-3 level
  3NT "To play" 13-17 hcp, stopper y
  3m 13+ points, 11+ hcp, 5+ m, top m, 0 skips, game forcing
  cheap-y "Cue bid: a limit raise or better" 11+ hcp, 4+ x, minor x, 2-3 level, alert, forcing, as cue-raise:x, when 5+ x or not stopper y or 13+ hcp
          or 13+ hcp, minor x, 2-3 level, not stopper y
  2NT "Invites game" 11-12 hcp, stopper y, invitational, when 1+ shortest
  1NT 7-10 hcp, stopper y, when 1+ shortest
  jump-x "Pre-emptive" 3-8 hcp, 5+ x, minor x, 3 level, optional
  2x  "Raise" 6-10 support x, 5+ hcp, 4+ x, minor x
  3x  "Raise" 7-11 hcp, 4+ x, minor x, 0 skips, optional
  2m  10+ hcp, 4 m, 0 skips, optional, forcing, as two-over-one:m, when 12+ hcp
  X   "Negative" 6+ hcp, 4+ M, 1 level, optional, forcing, as negative
      or 7+ hcp, 4+ M, 2 level, when 0-2 y
  jump-z "Weak" 3-8 hcp, 6+ z, 2-3 level, understood, as preempt:z

after 1x (bid) if artificial, 2 level
  4x "To play" 4+ x, major x, 4-15 hcp, when 5+ x or 12+ support x, 6+ hcp or 0-1 shortest
     or 3+ x, major x, 13-17 support x
  cheap-y "Cue raise: a limit raise or better" 11+ support x, 10+ hcp, 8+ x expected, opposing y, 2-3 level, x above y or 2 level, alert, forcing, as cue-raise:x
  3x "Raise" 7-11 support x, 6+ hcp, 8+ x expected, optional
  X  "Strength, and defence" 10+ hcp, 0-2 x or minor x, penalties

after 1x (1NT)
  X  "Penalty" 9+ hcp, penalties, as penalty
  2x "Raise" 5-9 support x, 8+ x together
  2y "To play" 4-9 hcp, 5+ y, sign-off, when 6+ y, 6+ points

after ... @cue-raise:M (P/X) if not game-forced
  4M      "To play" 25-29 support M together
  cheap-M "Minimum" 0-24 support M together, part-score, when 0-23 support M together
  cheap-M "Minimum" 0-24 support M together, part-score, optional
  4M      "To play" 24-31 support M together, optional

after 1m (any) @cue-raise:m (P/X) if not game-forced
  3NT     "To play" 14-19 hcp, stopper theirs, when 1+ shortest
  2NT     "Minimum" 11-14 hcp, stopper theirs, when 1+ shortest
  cheap-m "Minimum" 0-14 points, 2-3 level

after 1x (any-y) @negative (P/XX)
  4M      "To play" 18+ support M, 15+ hcp, 4+ M, 1+ skips, when 4+ partner M
  jump-M  "Invites game" 15-17 support M, 13+ hcp, 4+ M, 2-3 level, invitational
  cheap-M 0-17 support M, 4+ M, 1-3 level, when 2 level or 4+ partner M or 1 level or 15+ hcp
  4M      "To play" 4+ M, 0 skips
  P       "For penalties" 4+ y, 4+ quality y, optional, penalties
          or 3+ y, 3+ level
  cheap-y "Cue bid, a strong hand" 18+ hcp, not stopper y, 2-3 level, alert, game forcing
  3NT     "To play" 25+ hcp together, stopper y
  3NT     "To play" stopper y, 0 skips, optional
  jump-NT 18-19 hcp, stopper y, 2 level
  jump-x  "Invites game" 17-19 points, 15+ hcp, 6+ x, 3 level, invitational
  cheap-x 0-16 points, 6+ x, 1-3 level
  cheap-NT 11-14 hcp, stopper y, semi-balanced, 1-2 level, when 0-3 quality y or 0-3 y or 1 level
  cheap-NT 11-14 hcp, stopper y, 1-2 level, optional
  cheap-z 0-17 hcp, 4+ z, 1-3 level, x above z, minor z, when 0-3 y or 0-3 quality y
  cheap-x 0-17 hcp, 5+ x, part-score, optional

after 1x (any-y) P (P/any-y) if 1-3 level
  1NT 18-19 hcp, balanced, stopper y
  2NT 18-19 hcp, balanced, stopper y, 0 skips, balancing, when 3+ y
  X  "Takeout: the unbid suits, or a strong hand." 0-2 y, 3+ unbid, 1-2 level, balancing, forcing, as takeout:y
     or 17+ hcp, 0-2 y, 0-6 x
     or 15+ hcp, 0-1 y, 3+ unbid, 0-6 x
  X  "Takeout: the unbid suits, or a strong hand." 13+ hcp, 0-2 y, 3+ unbid, optional, forcing, as takeout:y
     or 18+ hcp, 0-3 y
     or 0-1 y, 1-2 level, balancing

after 1x (4y) P (P)
  X "Takeout, with extra strength." 14+ hcp, 0-1 y, 3+ unbid, optional, forcing, as takeout:y

after 1x P (any-y) if 1-3 level
  1NT 18-19 hcp, balanced, stopper y
  X "Takeout: the unbid suits, or a strong hand." 15+ hcp, 0-2 y, 3+ unbid, optional, forcing, as takeout:y

# ---------------------------------------------------------------- They open

after (1m)
  2m  "Michaels: both majors" 8+ hcp, 5+ H, 5+ S, alert, forcing, as michaels
  2NT "Unusual: the two lowest unbid suits" 8+ hcp, 5+ om, 5+ H, alert, forcing, as unusual

after (1M)
  2M  "Michaels: the other major and a minor" 8+ hcp, 5+ oM, 5+ C or 5+ D, alert, forcing, as michaels
  2NT "Unusual: both minors" 8+ hcp, 5+ C, 5+ D, alert, forcing, as unusual
  2NT "Unusual: both minors" 6+ hcp, 5+ C, 5+ D, optional, alert, forcing, as unusual

after (1m) P (P)
  2m  "Michaels: both majors" 8+ hcp, 5+ H, 5+ S, alert, forcing, as michaels

after (1M) P (P)
  2M  "Michaels: the other major and a minor" 10+ hcp, 5+ oM, 5+ C or 5+ D, alert, forcing, as michaels

after (2m/3m)
  cheap-m "Michaels: both majors" 13+ hcp, 5+ H, 5+ S, alert, forcing, as michaels

after (2m/3m) P (P)
  cheap-m "Michaels: both majors" 11+ hcp, 5+ H, 5+ S, alert, forcing, as michaels

after (2M/3M) P (P)
  cheap-M "Michaels: the other major and a minor" 12+ hcp, 5+ oM, 5+ C or 5+ D, understood, alert, forcing, as michaels

after (2M/3M)
  cheap-M "Michaels: the other major and a minor" 14+ hcp, 5+ oM, 5+ C or 5+ D, understood, alert, forcing, as michaels

after (1x) P (1y)
  2NT "Unusual: the unbid suits" 8+ hcp, 5+ unbid, optional, alert, forcing, as unusual
  2y  "Natural, although they have bid it" 9-17 hcp, 6+ y, optional, as overcall:y, when 6+ quality y

after ... (bid) if 0 cooperation, 0 own-calls, new C, new D, 1-4 level
  2NT "Unusual: both minors" 8+ hcp, 5+ C, 5+ D, 2+ competition, optional, alert, forcing, as unusual
  4NT "Unusual: both minors" 11+ hcp, 5+ C, 5+ D, optional, alert, forcing, as unusual, when 4 standing-level

after ... (any-M) P (P) if 0 cooperation, 0 own-calls, new C, new D, 2-4 level
  2NT "Unusual: both minors" 7+ hcp, 4+ C, 4+ D, 2+ competition, alert, forcing, as unusual, when 5+ C, 5+ D, their-fit, 2 level
  2NT "Unusual: both minors" 7+ hcp, 4+ C, 4+ D, 2+ competition, optional, alert, forcing, as unusual, when 5+ C, 5+ D
  4NT "Unusual: both minors" 11+ hcp, 5+ C, 5+ D, optional, alert, forcing, as unusual, when 4 standing-level

after (1x)
  1NT 15-18 hcp, balanced, stopper x, as notrump
  X   "Takeout: the unbid suits, or a strong hand." 18+ hcp, forcing, as takeout:x
  4M  "Pre-empt" 6-13 hcp, 8+ M, as preempt:M
  4m  "Pre-empt" 5-11 hcp, 8+ m, new m, as preempt:m
  3y  "Weak jump overcall" 5-10 hcp, 7+ y, 4+ quality y, 1+ skips, as preempt:y
  jump-y "Weak jump overcall" 5-10 hcp, 6 y, 4+ quality y, 2 level, as weak-two:y
  1y  "Overcall" 9-17 hcp, 5+ y, top y, as overcall:y, when 3+ quality y or 11+ hcp
  X   "Takeout: the unbid suits, or a strong hand." 11+ hcp, 0-2 x, 3+ unbid, forcing, as takeout:x, when 12+ hcp, 4 M, 0-4 oM, not long-suit
  2y  "Overcall" 11-17 hcp, 5+ y, top y, 0 skips, as overcall:y, when 13+ points, 6+ quality y or long-suit
  X   "Takeout: the unbid suits, or a strong hand." 12+ hcp, 0-2 x, 3+ unbid, 0-4 H, 0-4 S, forcing, as takeout:x
      or 11+ hcp, 0-1 x, 3+ unbid, 0-4 H, 0-4 S
  P   "Nothing to show, or their suit is our best." when 0-14 hcp, defending
  4M  "Pre-empt" 6-14 hcp, 7+ M, optional, as preempt:M
  1y  "Overcall" 8-17 hcp, 5+ y, top y, optional, as overcall:y
  2y  "Overcall" 10-17 hcp, 5+ y, top y, 0 skips, optional, as overcall:y, when 4+ quality y or long-suit or 14+ hcp
  jump-y "Weak jump overcall" 5-10 hcp, 6+ y, optional, as weak-two:y, when 4+ quality y
  X   "Takeout: the unbid suits, or a strong hand." 11+ hcp, 0-3 x, 3+ unbid, optional, forcing, as takeout:x, when 0-2 x or 13+ hcp
      or 15+ hcp, 0-3 x, 2+ unbid, when 0-2 x or not stopper x
  3NT "To play, with a long suit" 14+ hcp, long-suit, stopper x, understood

after (1x) P (P)
  1NT "Balancing" 11-15 hcp, balanced, stopper x
  2NT 19-21 hcp, balanced, stopper x, as notrump
  X   "Takeout: the unbid suits, or a strong hand." 16+ hcp, forcing, as takeout:x
  jump-y "A good hand" 12-16 hcp, 6+ y, 2-3 level, as overcall:y, when 2 level, 13+ hcp
  1y  "Balancing" 7-15 hcp, 5+ y, as overcall:y, when first y
  2y  "Balancing" 9-15 hcp, 5+ y, 0 skips, as overcall:y, when first y, 11+ points
  X   "Takeout: the unbid suits, or a strong hand." 9+ hcp, 0-2 x, 3+ unbid, forcing, as takeout:x
  X   "Takeout: the unbid suits, or a strong hand." 11+ hcp, 0-3 x, optional, forcing, as takeout:x
      or 8+ hcp, 0-1 x, 3+ unbid
  1y  "Balancing" 7-15 hcp, 4+ y, optional, as overcall:y, when 5+ y or 5+ quality y
  2y  "Balancing" 8-15 hcp, 5+ y, 0 skips, optional, as overcall:y

after (1NT)
  X  "Penalty" 15+ hcp, penalties, as penalty, when 16+ hcp, not long-suit or 18+ hcp
  2x "Overcall" 9-17 hcp, 6+ x, top x, as overcall:x, when 5+ quality x or 12+ hcp
  X  "Penalty" 15+ hcp, optional, penalties, as penalty
  2x "Overcall" 8-17 hcp, 5+ x, top x, not balanced, optional, as overcall:x, when 4+ quality x
  2NT "Unusual: both minors" 8+ hcp, 5+ C, 5+ D, optional, alert, forcing, as unusual
  3x "Pre-empt" 5-11 hcp, 7+ x, optional, as preempt:x

after (1NT) P (P)
  X  "Penalty" 15+ hcp, optional, penalties, as penalty
  2x "Balancing" 7-16 hcp, 5+ x, top x, not balanced, optional, as overcall:x

# Against a pre-empt, a jump shows a strong hand. In the last seat, every call can be about a king lighter.
after (2x)
  2NT 15-18 hcp, balanced, stopper x, as notrump
  4M  "A strong hand" 16-21 hcp, 6+ M, when 7+ M or 19+ hcp, 6+ quality M
  3M  "A strong hand" 16-19 hcp, 6+ M, 1 skips, invitational, when 17+ hcp, 6+ quality M

after (2x) P (P)
  2NT 14-17 hcp, balanced, stopper x, as notrump

after (3x)
  4M  "A strong hand" 15-22 hcp, 6+ M, 1 skips, when 19+ points, 6+ quality M
  3M  "Overcall" 12-18 hcp, 5+ M, top M, as overcall:M, when 15+ points, 6+ M or 5+ quality M
  3NT "To play" 16-23 hcp, stopper x, when 3+ x or 0-3 H or standing H, 3+ x or 0-3 S or standing S, 1+ shortest, 0-5 H, 0-5 S
  3M  "Overcall" 11-18 hcp, 5+ M, top M, optional, as overcall:M, when 13+ points, 6+ M or 5+ quality M
  3NT "To play" 15-23 hcp, stopper x, optional

after (3x) P (P)
  3NT "To play" 15-22 hcp, stopper x, when 3+ x or 0-3 H or standing H, 3+ x or 0-3 S or standing S, 1+ shortest, 0-4 H, 0-4 S
  3NT "To play" 14-22 hcp, stopper x, optional

after (4x)
  4M "Overcall" 11-22 hcp, 5+ M, when 6+ M, 15+ points
  X  "Takeout, or a strong hand." 14+ hcp, 0-2 x, part-score or standing H, forcing, as takeout:x, when 16+ hcp, 3+ unbid or 19+ hcp
  X  "Takeout, or a strong hand." 14+ hcp, 0-3 x, part-score or standing H, optional, forcing, as takeout:x, when 0-2 x or 18+ hcp
  X  "A strong hand, with defence" 15+ hcp, standing S, penalties, when 17+ hcp, not long-suit
  X  "A strong hand, with defence" 15+ hcp, standing S, optional, penalties
  4M "Overcall" 11-22 hcp, 5+ M, optional, when 6+ M or 15+ hcp

after ... (4x) P (P) if 0 cooperation, 0 own-calls, part-score or standing H, not our-hand
  X  "Takeout, or a strong hand." 12+ hcp, 0-2 x, optional, forcing, as takeout:x, when 3+ unbid, 0-1 x or 15+ hcp

after (4S) P (P)
  X  "A strong hand, with defence" 14+ hcp, optional, penalties

after (any-x) P (4x) if part-score or standing H
  X  "Takeout, or a strong hand." 13+ hcp, 0-2 x, optional, forcing, as takeout:x, when 3+ unbid, 0-1 x or 15+ hcp

# Neither of us has called yet, and their last bid is in a suit.
after ... (any-x) if 0 cooperation, 0 own-calls, 1-4 level
  3NT "To play" 16+ hcp, stopper theirs, 1+ shortest, 2-3 standing-level, 1 competition, optional, when 19+ hcp or long-suit
  X   "Takeout: the unbid suits, or a strong hand." 19+ hcp, 1-3 level, forcing, as takeout:x, when 0-3 x
  1NT 15-18 hcp, balanced, stopper theirs, as notrump
  1y  "Overcall" 9-18 hcp, 5+ y, new y, as overcall:y, when first y, 4+ quality y or 12+ hcp
  2y  "Overcall" 11-18 hcp, 5+ y, new y, 0 skips, as overcall:y, when first y, 13+ points, 6+ y or 5+ quality y
  3y  "Overcall" 12-18 hcp, 5+ y, new y, 0 skips, as overcall:y, when first y, 16+ points, 6+ y or 7+ quality y, 1 competition or 6+ y
  X   "Takeout: the unbid suits, or a strong hand." 13+ hcp, 0-2 x, 3+ unbid, 1-2 level, 1 competition or their-fit, forcing, as takeout:x
      or 15+ hcp, 0-2 x, 3+ unbid, 1-3 level
      or 12+ hcp, 0-2 x, 4+ unbid, 1-2 level
      or 13+ hcp, 0-1 x, 3+ unbid, 1-3 level, 1 competition
  X   "Takeout: the unbid suits, or a strong hand." 11+ hcp, 0-2 x, 3+ unbid, 1-3 level, optional, forcing, as takeout:x, when 4+ unbid or 1 competition or their-fit
      or 16+ hcp, 0-3 x, 1-3 level
      or 14+ hcp, 0-2 x, 3+ unbid, minor x
      or 11+ hcp, 4+ unbid, 1 level
  1y  "Overcall" 8-18 hcp, 5+ y, top y, new y, optional, as overcall:y
  2y  "Overcall" 9-18 hcp, 5+ y, top y, new y, 0 skips, optional, as overcall:y, when 11+ points, 4+ quality y or 6+ y
  3y  "Overcall" 10-18 hcp, 5+ y, top y, new y, 0 skips, optional, as overcall:y, when 12+ points, 6+ y or 14+ hcp
  jump-y "Pre-empt" 5-10 hcp, 6+ y, new y, 2-3 level, 2+ competition, optional, as preempt:y, when 5+ quality y, 7+ y or 2 level

after ... (any-x) P (P) if 0 cooperation, 0 own-calls, 1-3 level
  3NT "To play" 16+ hcp, stopper theirs, 1+ shortest, 1 competition, optional
  X   "Takeout: the unbid suits, or a strong hand." 17+ hcp, 0-3 x, forcing, as takeout:x
  cheap-y "Balancing" 10-16 hcp, 5+ y, new y, 2-3 level, as balance:y, when first y, 13+ points or 2 level, 1 competition or their-fit, 1 competition or 2 level, 4+ quality y, major y or 6+ y
  X   "Takeout: the unbid suits, or a strong hand." 12+ hcp, 0-2 x, 3+ unbid, 1 competition, forcing, as takeout:x
      or 10+ hcp, 0-2 x, 3+ unbid, 2 level, their-fit
      or 10+ hcp, 0-1 x, 3+ unbid, 2 level, 1 competition
  X   "Takeout: the unbid suits, or a strong hand." 8+ hcp, 0-2 x, 3+ unbid, optional, forcing, as takeout:x, when 10+ hcp or 1-2 level
  cheap-y "Balancing" 7-16 hcp, 5+ y, top y, new y, 1-2 level, optional, as balance:y
  cheap-y "Balancing" 8-16 hcp, 5+ y, top y, new y, 3 level, optional, as balance:y, when 10+ points

after (1x) P (1NT)
  X  "Takeout: the unbid suits, or a strong hand." 12+ hcp, 0-2 x, 3+ unbid, forcing, as takeout:x, when 14+ hcp, 0-4 H, 0-4 S
  2y "Overcall" 10-17 hcp, 5+ y, top y, as overcall:y, when 15+ points, 5+ quality y, major y or 6+ y
  X  "Takeout: the unbid suits, or a strong hand." 18+ hcp, forcing, as takeout:x, when 0-3 x
  X  "Takeout: the unbid suits, or a strong hand." 12+ hcp, 0-2 x, 3+ unbid, optional, forcing, as takeout:x
  2y "Overcall" 10-17 hcp, 5+ y, top y, optional, as overcall:y, when 4+ quality y or 6+ y

# Against an artificial bid, a suit is natural and a double shows the suit that they named.
after ... (bid) if 0 cooperation, 0 own-calls, 1-2 level, artificial
  1x "Overcall" 8-17 hcp, 5+ x, top x, new x, as overcall:x
  2x "Overcall" 10-18 points, 5+ x, top x, new x, 0 skips, optional, as overcall:x, when 5+ quality x or 6+ x
  jump-x "Pre-empt" 5-10 hcp, 6+ x, new x, 2-3 level, optional, as preempt:x, when 5+ quality x
  X  "Shows the suit doubled" 5+ x, 6+ quality x, standing x, when 8+ hcp

# ---------------------------------------------------------------- Partner has doubled or overcalled

after ... @takeout:x (XX) if 1-2 level
  1M      "Running from the redouble" 0-10 hcp, 4+ M, new M
  cheap-y "Running from the redouble" 0-10 hcp, 4+ y, longest y, new y

after ... @takeout:x (XX) P (P)
  cheap-y "Running from the redouble" 4+ y, longest y, new y

after ... @takeout:x (P) if 0 own-calls
  P        "For penalties" 5+ x, 5+ quality x, penalties
  P        "For penalties" 4+ x, 3+ quality x, 2+ level, optional, penalties
           or 3+ x, 3+ level
           or 4+ level
  4M       "To play" 23+ points together, 5+ M, top M, new M, 1+ skips, when 0-29 points together
           or 23+ points together, 4+ M, 0-3 oM or not new oM, new M, 1+ skips, when 0-29 points together
  3NT      "To play" 24+ hcp together, stopper theirs, when 0-3 H or not new H, 0-3 S or not new S, 0-31 hcp together
           or 22+ hcp together, stopper theirs, 0 skips, when 0-3 H or not new H, 0-3 S or not new S, 0-31 hcp together
  cheap-x  "Cue bid, a strong hand" 23+ hcp together, 2-4 level, part-score, alert, game forcing, as strong-cue
  jump-M   "Invites game" 20-22 points together, 4+ M, M>=oM or not new oM, 2-3 level, new M, invitational
  jump-NT  "Invites game" 22-23 hcp together, stopper theirs, 2 level, invitational
  cheap-M  0-22 points together, 4+ M, M>=oM or not new oM, new M, 1-3 level
  4M       4+ M, M>=oM or not new oM, new M, 0 skips, when 3 standing-level or 5+ M or 0-2 x
  1NT      6-11 hcp, stopper theirs, when 7+ hcp, not long-suit
  jump-m   "Invites game" 20-23 points together, 4+ m, 2-3 level, new m, invitational, when 5+ m or 2 level
  cheap-y  "Preference" 0-22 points together, 8+ y together, 4+ partner y, not new y
  2NT      19-23 hcp together, stopper theirs, 0 skips, optional
  3NT      "To play" 21+ hcp together, stopper theirs, 0 skips, optional
  cheap-m  0-23 points together, 4+ m, m>=om or not new om, new m, 1-4 level, when 1-3 level or 5+ m or 0-2 x
  cheap-m  4+ m, m>=om or not new om, new m, 4-5 level, optional, when 5+ m or 4 level
  cheap-y  "Preference" 0-22 points together, 2+ y, 3+ partner y, not new y, optional
  cheap-y  0-22 points together, 3 y, new y, 1-3 level, optional, when 4+ x

after ... @takeout:x (P) if 1+ own-calls
  P        "For penalties" 4+ x, 3+ quality x, optional, penalties
           or 3+ x, 3+ level
           or 4+ level

after ... (any-x) @takeout (any-x) if 2-3 level, 0 own-calls
  X "Responsive: values, and no clear suit to bid." 7+ hcp, 0-3 x, forcing, as takeout:x, when 9+ hcp, 2 level, 4+ C, 4+ D, major x, 0-3 H, 0-3 S
     or 7+ hcp, 0-3 x, when 8-11 hcp, 4 H, 4 S, minor x
  X "Responsive: values, and no clear suit to bid." 7+ hcp, 0-3 x, optional, forcing, as takeout:x, when 8+ hcp, 3+ unbid or 11+ hcp

after ... @takeout:x (bid/XX) if 1-4 level, 0 own-calls
  4M      "To play" 23+ points together, 4+ M, new M, when 5+ M or 24+ points together, 0-29 points together
  jump-M  "Invites game" 20-23 points together, 4+ M, M>=oM or not new oM, new M, 2-3 level, invitational, when 21+ points together, 5+ M or 2 level
  cheap-M 6-12 points, 4+ M, M>=oM or not new oM, new M, 1-2 level, when 7+ points or 1 level
  4M      "To play" 19+ points together, 4+ M, new M, optional, when 5+ M or 22+ points together
  cheap-M 4-12 points, 4+ M, M>=oM or not new oM, new M, 1-2 level, optional
  cheap-M 7-12 points, 4+ M, M>=oM or not new oM, new M, 3 level, 0 skips, optional
  cheap-m 6-12 points, 4+ m, m>=om or not new om, new m, 1-3 level, optional, when 5+ m or 1-2 level or 9+ hcp

after ... @takeout (P) 1NT
  P "No game in view." 0-15 hcp, 0-4 H, 0-4 S, not long-suit

after ... @strong-cue (P/X)
  cheap-M 4+ M, new M

after ... @takeout:x (any) cheap-y (any) if 1 own-calls, 1 cooperation, not partner-limited or 0-5 partner-points, 1-3 level, not game-forced
  4y       "To play" 22+ support y, 4+ y, major y, when 0-31 support y together
           or 19+ support y, 4+ y, major y, 0 skips, ours, when 20+ support y, 0-31 support y together
  jump-y   "Invites game" 19-21 support y, 16+ hcp, 4+ y, 3 level, invitational
  cheap-y  "Raise, with extra strength" 16-18 support y, 14+ hcp, 4+ y, 2 level, ours, invitational, when 17+ support y
  cheap-y  "Raise, with extra strength" 17-21 support y, 15+ hcp, 4+ y, 3 level, ours, invitational
  jump-z   "A very strong hand" 21+ hcp, 6+ z, new z, 2-3 level, game forcing
  cheap-z  "Too strong to overcall" 17-22 hcp, 5+ z, top z, new z, 1-3 level
  cheap-NT "Too strong to overcall" 18-21 hcp, stopper theirs, 1-2 level, when 19+ hcp or 1 level, 1+ shortest
  jump-NT  "Too strong to overcall" 21-23 hcp, stopper theirs, 2 level, invitational
  cheap-x  "Cue bid, a very strong hand" 19+ hcp, 2-3 level, optional, alert, forcing, when 20+ hcp
  P        "No more than the double showed." 0-15 hcp, ours, 0-3 partner-points

after ... (any-x) @overcall (any-x) if 2-3 level, 0 own-calls
  X "Responsive: the unbid suits" 8+ hcp, 0-3 x, 4+ unbid, optional, forcing, as takeout:x

after ... @overcall:M (P) if 3 level, 0 own-calls, 1 competition
  4M  "To play" 10-17 support M, 3+ M, when 11+ support M
      or 11-17 hcp, 2 M, when 12+ hcp, not stopper theirs
  3NT "To play" 11-17 hcp, 0-2 M, stopper theirs, when 12+ hcp
  3S  "New suit" 10+ hcp, 5+ S, 0-2 M, new S, forcing, when 11+ hcp

after ... @overcall:m (P) if 3 level, 0 own-calls, 1 competition
  3M  "New suit" 10+ hcp, 5+ M, top M, new M, forcing, when 11+ hcp
  3NT "To play" 10-17 hcp, stopper theirs, when 12+ hcp

# Partner has already bid some of this hand''s points.
after ... @balance:y (P) if 0 own-calls
  P "Partner was only balancing." when 0-12 hcp, 2+ y, 0-3 y or 0-10 hcp

after ... @overcall:y (any) if 1-2 level, 0 own-calls
  4y      "To play" 4-11 hcp, 5+ y, major y
  4x      "Splinter" 11-14 hcp, 15+ support y, 4+ y, 0-1 x, wanted x, major y, y above x, 1+ skips, alert, game forcing, as splinter:y
  cheap-x "Cue raise: a limit raise or better" 11+ support y, 9+ hcp, 3+ y, wanted x, major y, y above x or 2 level, 2-3 level, alert, forcing, as cue-raise:y
  3x      "Cue raise: a good raise to game" 14+ support y, 12+ hcp, 3+ y, wanted x, major y, x above y, 0 skips, alert, game forcing, as cue-raise:y
  jump-y  "Pre-emptive" 3-7 hcp, 4+ y, 3 level, when 0-2 shortest
  2y      "Raise" 6-10 support y, 5+ hcp, 3+ y
  cheap-y "Raise" 8-12 support y, 6+ hcp, 3+ y, 3 level, when 4+ y or 9+ support y, major y or 0-1 shortest or not ours
  cheap-y "Raise" 7-12 support y, 6+ hcp, 3+ y, 3 level, optional
  cheap-z 8-16 hcp, 5+ z, top z, new z, 1 level, when 0-2 y or major z
  cheap-z 9-16 hcp, 5+ z, top z, new z, 2 level, optional, when 0-2 y or major z, 6+ z or 11+ hcp
  2M      9-16 hcp, 5+ M, top M, new M, 0 skips, when 6+ M, 0-2 y
  1NT     8-12 hcp, stopper theirs, when 9+ hcp, not long-suit or 0-1 y
  2NT     "Invites game" 21-24 points together, 10+ hcp, stopper theirs, optional, invitational
  cheap-x "Cue bid: a good raise, or a strong hand" 11+ hcp, 3+ y or 14+ hcp, wanted x, minor y, 2-3 level, optional, alert, forcing

after (1M) @michaels (P/X)
  2NT "Asks for the minor" 0-2 oM, alert, forcing, as minor-ask

after ... @minor-ask (P/X)
  4m "A strong hand" 17+ hcp, 5+ m, invitational
  3m 5+ m

after ... @michaels/@unusual (P/X)
  4M      "To play" 9+ M together, 5+ partner M, 1+ skips, when 11+ support M or 10+ M together
          or 8+ M together, 15+ support M, 5+ partner M, 1+ skips
  jump-M  "Invites game" 8+ M together, 9-14 support M, 5+ partner M, 3 level, optional, invitational
  cheap-x "Preference" 2+ x, 5+ partner x, x>=y, 5+ partner y, 0-14 hcp, optional, when x>y or y above x or major x, x>y or y above x or minor y
  cheap-x "Preference" 3+ x, 5+ partner x, 0-14 hcp, 1 partner-suits, optional
  cheap-x "A suit of my own" 6+ x, 0-2 partner x, not opposing x, 2-3 level, optional, when 7+ x or 7+ quality x

# ---------------------------------------------------------------- Later doubles
# Until we have a fit or have begun to double for penalties, a double of a low part-score is for takeout.

after ... (any-x) if 0 cooperation, 1+ own-calls, 1-3 level, not penalty-doubles, not preempted
  X "Takeout, with extra strength." 15+ hcp, 0-2 x, optional, forcing, as takeout:x, when 3+ unbid, 2+ hcp extra, not long-suit or 17+ hcp

after ... (any-x) P (P) if 0 cooperation, 1+ own-calls, 1-3 level, not penalty-doubles, not preempted
  X "Takeout, with extra strength." 14+ hcp, 0-2 x, forcing, as takeout:x, when 17+ hcp, 0-1 x or 1-2 level, 3+ unbid, not long-suit, 0-4 H, 0-4 S
  X "Takeout, with extra strength." 14+ hcp, 0-2 x, optional, forcing, as takeout:x, when 3+ unbid, not long-suit or 17+ hcp

after ... (any-x) P (P) if 1+ cooperation, 1-3 level, 1-2 level or their-fit, not suit-agreed, not game-forced, not penalty-doubles
  X "Takeout, with extra strength." 20+ hcp together, 0-3 x, optional, forcing, as takeout:x, when not long-suit or 24+ hcp together

after ... (any-x) if 1+ cooperation, 1-3 level, their-fit, not suit-agreed, not game-forced, not penalty-doubles
  X "Takeout, with extra strength." 21+ hcp together, 0-3 x, optional, forcing, as takeout:x, when not long-suit or 24+ hcp together

# ---------------------------------------------------------------- Asking for aces

# Over a natural notrump, 4NT keeps its natural meaning and invites slam.
after ... any-NT (P) if 1-3 level, not major-agreed
  4NT never

after ... if 1+ cooperation, 1-4 level, trumps x
  4NT "Blackwood, asks for aces." 28+ support x expected, alert, forcing, as blackwood:x, when 8+ x together, 33+ support x together, 1+ shortest, control side together, 60+ slam-chance x
  4NT "Blackwood, asks for aces." 28+ support x expected, optional, alert, forcing, as blackwood:x, when 8+ x together or 7+ x, 26+ support x together, 1+ shortest, 1+ aces, control side together, 35+ slam-chance x
      or 28+ support x expected, when 8+ x together or 6+ x, 29+ hcp together, 1+ shortest, 50+ slam-chance x, control side together or not major-agreed or 4 standing-level
  5NT "Grand slam force, asks for top honours." 33+ support x expected, suit-agreed or partner-last x, optional, alert, forcing, as grand-slam-force:x, when 8+ x together, 1 top-honours x, 4 aces together or 0 shortest, 80+ grand-chance x
');
INSERT INTO "bidding_system" VALUES('precision','Precision Club','sayc',1,'# Wei''s Precision. Notrump bidding, slam bidding and defence are those of SAYC. So are the responses
# to 1D, 1H and 1S, where nothing here replaces them. "1x" never matches an alerted bid, so none of
# SAYC''s rows for one of a suit apply to the strong club.

system precision
title Precision Club
extends sayc
format 2

opening only
  2NT 22-23 hcp, balanced, as notrump
  1C  "Strong, artificial" 16+ hcp, alert, forcing, as strong-club
  1M  11-15 hcp, 5+ M, top M
      or 11 hcp ~0, 5+ M, top M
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
  P   "No opening bid" 0-11 hcp, when not long-suit
  4M  "Pre-empt" 4-10 hcp, 7+ M, optional, as preempt:M, when 0-1 shortest, 5+ quality M
  3x  "Pre-empt" 3-10 hcp, 7+ x, 1-3 seat, optional, as preempt:x
  3m  "Pre-empt" 5-10 hcp, 6+ m, 1-3 seat, optional, as preempt:m, when 6+ quality m, 3 seat or not vulnerable
  2M  "Weak two" 5-10 hcp, 6 M, 1-3 seat, optional, as weak-two:M, when 2+ quality M
  P   "No opening bid" 0-11 hcp, optional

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
  3M      "Extra strength" 12+ support M, as slam-try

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
  X       "Values" 7+ hcp, penalties

after ... @club-double
  P "For penalties" 4+ theirs, optional, penalties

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
format 2

after 1M if not passed
  double-jump-x "Splinter" 10-14 hcp, 13+ support M, 4+ M, 0-1 x, alert, game forcing, as splinter:M, when minor x or x above M
  2NT "Jacoby 2NT, a forcing raise" 13+ support M, 11+ hcp, 4+ M, alert, game forcing, as jacoby:M
  3M  "Limit raise" 11-12 support M, 8+ hcp, 4+ M, invitational
  2x  13+ points, 12+ hcp, 5+ x, top x, x>S, M above x, game forcing, as game-force:x
  2m  13+ points, 12+ hcp, 4+ m, 0-3 S or M above H, game forcing, as game-force:m
  2C  13+ points, 12+ hcp, 3+ C, 0-3 S or M above H, game forcing, as game-force:C
  1NT "Forcing notrump" 6-12 hcp, 0-2 M, 0-3 S, alert, forcing, as forcing-notrump
      or 11-12 support M, 3 M, 0-3 S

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
  3M  "Limit raise" 11-12 support M, 3 M, invitational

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
format 2

after 1M if not passed
  3C "Bergen" 7-10 support M, 4+ M, alert, forcing, as raise:M, when 0-2 shortest
  3D "Bergen" 10-12 support M, 4+ M, understood, alert, forcing

after ... if agreed M, captain, not ours, 3 level
  X "Penalty" 22+ hcp expected, optional, penalties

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
	private BOOLEAN NOT NULL, 
	"row" INTEGER NOT NULL, 
	alternative INTEGER NOT NULL, 
	PRIMARY KEY (clause, place, "row", alternative), 
	FOREIGN KEY("row") REFERENCES bidding_row (id)
);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',12.0,21.0,1.0,'',0,1,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',4.0,999.0,0.0,'',0,1,0);
INSERT INTO "bidding_term" VALUES(2,0,'longest','x','',1.0,999.0,0.0,'',0,1,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,17.0,1.0,'',0,2,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,2,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,11.0,1.0,'',0,3,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',6.0,999.0,0.0,'',0,3,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,5.0,0.0,'',0,3,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,999.0,1.0,'',0,4,0);
INSERT INTO "bidding_term" VALUES(0,0,'long-suit','','',-99.0,0.0,0.0,'',1,8,0);
INSERT INTO "bidding_term" VALUES(0,1,'hcp','','',8.0,999.0,1.0,'',1,8,0);
INSERT INTO "bidding_term" VALUES(0,2,'game','','',1.0,999.0,0.0,'',1,8,0);
INSERT INTO "bidding_term" VALUES(0,0,'control','theirs','',1.0,999.0,0.0,'',0,11,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',2.0,999.0,1.0,'extra',0,13,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','x','',3.0,999.0,1.0,'extra',1,13,0);
INSERT INTO "bidding_term" VALUES(1,1,'slam-chance','x','',50.0,999.0,5.0,'',1,13,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',1.0,999.0,0.0,'extra',0,13,1);
INSERT INTO "bidding_term" VALUES(1,0,'limited','','',1.0,999.0,0.0,'',1,13,1);
INSERT INTO "bidding_term" VALUES(2,0,'aces','','',1.0,999.0,0.0,'',1,13,1);
INSERT INTO "bidding_term" VALUES(3,0,'top-honours','x','',1.0,999.0,0.0,'',1,13,1);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',1.0,999.0,1.0,'extra',0,14,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',2.0,999.0,1.0,'extra',0,16,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',8.0,999.0,0.0,'together',0,16,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',33.0,999.0,1.0,'together',1,16,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',33.0,999.0,1.0,'together',0,17,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',3.0,999.0,0.0,'extra',0,17,1);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',32.0,999.0,0.0,'together',0,17,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',1.0,999.0,1.0,'extra',0,18,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',8.0,999.0,0.0,'together',0,18,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',1.0,999.0,1.0,'extra',0,19,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,32.0,1.0,'together',0,20,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',1.0,999.0,1.0,'extra',0,21,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',4.0,999.0,0.0,'',0,21,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',-99.0,2.0,1.0,'extra',1,22,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',-99.0,30.0,1.0,'together',1,22,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',-99.0,32.0,1.0,'together',0,23,0);
INSERT INTO "bidding_term" VALUES(0,1,'length','x','',-99.0,7.0,0.0,'together',0,23,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',-99.0,32.0,1.0,'together',0,23,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,32.0,1.0,'together',0,24,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,24.0,1.0,'together',0,25,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',-99.0,7.0,0.0,'together',0,25,0);
INSERT INTO "bidding_term" VALUES(1,1,'support','H','',-99.0,24.0,1.0,'together',0,25,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,7.0,0.0,'together',0,25,0);
INSERT INTO "bidding_term" VALUES(2,1,'support','S','',-99.0,24.0,1.0,'together',0,25,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,24.0,1.0,'together',0,26,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',-99.0,7.0,0.0,'together',0,26,0);
INSERT INTO "bidding_term" VALUES(1,1,'support','H','',-99.0,24.0,1.0,'together',0,26,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,7.0,0.0,'together',0,26,0);
INSERT INTO "bidding_term" VALUES(2,1,'support','S','',-99.0,24.0,1.0,'together',0,26,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',-99.0,22.0,1.0,'together',1,26,0);
INSERT INTO "bidding_term" VALUES(3,1,'points','','',-99.0,25.0,1.0,'at-best',1,26,0);
INSERT INTO "bidding_term" VALUES(3,2,'level','','',3.0,999.0,0.0,'',1,26,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,24.0,1.0,'together',0,27,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',-99.0,7.0,0.0,'together',0,27,0);
INSERT INTO "bidding_term" VALUES(1,1,'support','H','',-99.0,25.0,1.0,'together',0,27,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,7.0,0.0,'together',0,27,0);
INSERT INTO "bidding_term" VALUES(2,1,'support','S','',-99.0,25.0,1.0,'together',0,27,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','theirs','',4.0,999.0,0.0,'',0,27,1);
INSERT INTO "bidding_term" VALUES(1,0,'balancing','','',-99.0,0.0,0.0,'',0,27,1);
INSERT INTO "bidding_term" VALUES(2,0,'major-agreed','','',-99.0,0.0,0.0,'',0,27,1);
INSERT INTO "bidding_term" VALUES(0,0,'defending','','',1.0,999.0,0.0,'',0,27,2);
INSERT INTO "bidding_term" VALUES(1,0,'balancing','','',-99.0,0.0,0.0,'',0,27,2);
INSERT INTO "bidding_term" VALUES(2,0,'major-agreed','','',-99.0,0.0,0.0,'',0,27,2);
INSERT INTO "bidding_term" VALUES(3,0,'ours','','',-99.0,0.0,0.0,'',0,27,2);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',5.0,999.0,0.0,'',0,30,0);
INSERT INTO "bidding_term" VALUES(0,1,'length','x','',7.0,999.0,0.0,'together',0,30,0);
INSERT INTO "bidding_term" VALUES(1,0,'standing','x','',-99.0,0.0,0.0,'',0,30,0);
INSERT INTO "bidding_term" VALUES(2,0,'opposing','x','',-99.0,0.0,0.0,'',0,30,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',1.0,4.0,0.0,'',0,30,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','x','',6.0,999.0,0.0,'',1,30,0);
INSERT INTO "bidding_term" VALUES(4,1,'length','x','',7.0,999.0,0.0,'together',1,30,0);
INSERT INTO "bidding_term" VALUES(4,2,'level','','',2.0,2.0,0.0,'',1,30,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','x','',8.0,999.0,0.0,'together',1,30,0);
INSERT INTO "bidding_term" VALUES(5,1,'length','x','',7.0,999.0,0.0,'',1,30,0);
INSERT INTO "bidding_term" VALUES(5,2,'level','','',2.0,3.0,0.0,'',1,30,0);
INSERT INTO "bidding_term" VALUES(0,0,'level','','',1.0,2.0,0.0,'',0,31,0);
INSERT INTO "bidding_term" VALUES(1,0,'notrump','','',-99.0,0.0,0.0,'',0,31,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',4.0,999.0,0.0,'',0,32,0);
INSERT INTO "bidding_term" VALUES(0,1,'length','x','',7.0,999.0,0.0,'together',0,32,0);
INSERT INTO "bidding_term" VALUES(1,0,'standing','x','',-99.0,0.0,0.0,'',0,32,0);
INSERT INTO "bidding_term" VALUES(2,0,'opposing','x','',-99.0,0.0,0.0,'',0,32,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',1.0,4.0,0.0,'',0,32,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','x','',5.0,999.0,0.0,'',1,32,0);
INSERT INTO "bidding_term" VALUES(4,1,'length','x','',7.0,999.0,0.0,'together',1,32,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','x','',6.0,999.0,0.0,'',1,32,0);
INSERT INTO "bidding_term" VALUES(5,1,'length','x','',7.0,999.0,0.0,'together',1,32,0);
INSERT INTO "bidding_term" VALUES(5,2,'level','','',1.0,2.0,0.0,'',1,32,0);
INSERT INTO "bidding_term" VALUES(6,0,'length','x','',8.0,999.0,0.0,'together',1,32,0);
INSERT INTO "bidding_term" VALUES(6,1,'length','x','',7.0,999.0,0.0,'',1,32,0);
INSERT INTO "bidding_term" VALUES(6,2,'level','','',1.0,3.0,0.0,'',1,32,0);
INSERT INTO "bidding_term" VALUES(0,0,'level','','',1.0,2.0,0.0,'',0,33,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',21.0,999.0,1.0,'expected',0,34,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',3.0,999.0,1.0,'extra',0,35,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',-99.0,31.0,1.0,'together',0,35,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',2.0,999.0,1.0,'extra',0,35,1);
INSERT INTO "bidding_term" VALUES(1,0,'quality','x','',3.0,999.0,1.0,'',0,35,1);
INSERT INTO "bidding_term" VALUES(1,1,'length','x','',-99.0,2.0,0.0,'',0,35,1);
INSERT INTO "bidding_term" VALUES(2,0,'support','M','',-99.0,31.0,1.0,'together',0,35,1);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',1.0,999.0,1.0,'extra',0,35,2);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,1.0,0.0,'',0,35,2);
INSERT INTO "bidding_term" VALUES(2,0,'support','M','',-99.0,31.0,1.0,'together',0,35,2);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',1.0,999.0,1.0,'extra',0,36,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',2.0,999.0,1.0,'extra',1,36,0);
INSERT INTO "bidding_term" VALUES(1,1,'quality','x','',3.0,999.0,1.0,'',1,36,0);
INSERT INTO "bidding_term" VALUES(1,2,'length','x','',-99.0,2.0,0.0,'',1,36,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',-99.0,2.0,1.0,'extra',0,37,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',1.0,999.0,1.0,'extra',0,38,0);
INSERT INTO "bidding_term" VALUES(1,0,'above','M','y',1.0,999.0,0.0,'',0,38,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',22.0,999.0,1.0,'together',0,39,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',3.0,999.0,0.0,'',0,39,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,3.0,0.0,'',0,39,0);
INSERT INTO "bidding_term" VALUES(3,0,'above','M','x',1.0,999.0,0.0,'',0,39,0);
INSERT INTO "bidding_term" VALUES(3,1,'level','','',2.0,2.0,0.0,'',0,39,0);
INSERT INTO "bidding_term" VALUES(4,0,'opposing','x','',-99.0,0.0,0.0,'',0,39,0);
INSERT INTO "bidding_term" VALUES(5,0,'support','M','',-99.0,24.0,1.0,'together',1,39,0);
INSERT INTO "bidding_term" VALUES(6,0,'support','M','',25.0,999.0,1.0,'at-best',1,39,0);
INSERT INTO "bidding_term" VALUES(7,0,'top-honours','x','',-99.0,1.0,0.0,'',1,39,0);
INSERT INTO "bidding_term" VALUES(7,1,'length','x','',4.0,999.0,0.0,'',1,39,0);
INSERT INTO "bidding_term" VALUES(8,0,'forced','','',-99.0,0.0,0.0,'',1,39,0);
INSERT INTO "bidding_term" VALUES(9,0,'invited','','',-99.0,0.0,0.0,'',1,39,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',22.0,999.0,1.0,'together',0,40,0);
INSERT INTO "bidding_term" VALUES(1,0,'level','','',2.0,3.0,0.0,'',0,40,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','M','x',1.0,999.0,0.0,'',0,40,0);
INSERT INTO "bidding_term" VALUES(2,1,'level','','',2.0,2.0,0.0,'',0,40,0);
INSERT INTO "bidding_term" VALUES(3,0,'opposing','x','',1.0,999.0,0.0,'',0,40,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,25.0,1.0,'together',0,41,0);
INSERT INTO "bidding_term" VALUES(1,0,'semi-balanced','','',1.0,999.0,0.0,'',0,41,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','theirs','',1.0,999.0,0.0,'',0,41,0);
INSERT INTO "bidding_term" VALUES(3,0,'forced','','',-99.0,0.0,0.0,'',1,41,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','M','',-99.0,8.0,0.0,'together',1,41,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',22.0,25.0,1.0,'together',0,42,0);
INSERT INTO "bidding_term" VALUES(1,0,'ours','','',1.0,999.0,0.0,'',0,42,0);
INSERT INTO "bidding_term" VALUES(2,0,'standing','M','',1.0,999.0,0.0,'',0,42,0);
INSERT INTO "bidding_term" VALUES(3,0,'support','M','',-99.0,24.0,1.0,'together',1,42,0);
INSERT INTO "bidding_term" VALUES(4,0,'support','M','',25.0,999.0,1.0,'at-best',1,42,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',27.0,999.0,1.0,'together',0,43,0);
INSERT INTO "bidding_term" VALUES(1,0,'game-forced','','',1.0,999.0,0.0,'',0,43,0);
INSERT INTO "bidding_term" VALUES(2,0,'part-score','','',1.0,999.0,0.0,'',0,43,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',27.0,999.0,1.0,'together',0,44,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',3.0,999.0,0.0,'',0,44,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','M','x',1.0,999.0,0.0,'',0,44,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',-99.0,0.0,0.0,'',0,44,0);
INSERT INTO "bidding_term" VALUES(4,0,'game-forced','','',1.0,999.0,0.0,'',0,44,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',27.0,999.0,1.0,'together',0,45,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,1.0,0.0,'',0,45,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',3.0,4.0,0.0,'',0,45,0);
INSERT INTO "bidding_term" VALUES(3,0,'own-suit','x','',-99.0,0.0,0.0,'',0,45,0);
INSERT INTO "bidding_term" VALUES(4,0,'partner-suit','x','',-99.0,0.0,0.0,'',0,45,0);
INSERT INTO "bidding_term" VALUES(5,0,'above','M','x',1.0,999.0,0.0,'',0,45,0);
INSERT INTO "bidding_term" VALUES(5,1,'level','','',3.0,3.0,0.0,'',0,45,0);
INSERT INTO "bidding_term" VALUES(0,0,'slam-chance','M','',-99.0,55.0,5.0,'',1,46,0);
INSERT INTO "bidding_term" VALUES(0,0,'control','C','',1.0,999.0,0.0,'',0,47,0);
INSERT INTO "bidding_term" VALUES(1,0,'cued','C','',-99.0,0.0,0.0,'',1,47,0);
INSERT INTO "bidding_term" VALUES(2,0,'quality','C','',4.0,999.0,1.0,'',1,47,0);
INSERT INTO "bidding_term" VALUES(3,0,'aces','','',1.0,999.0,0.0,'',1,47,0);
INSERT INTO "bidding_term" VALUES(4,0,'support','M','',-99.0,32.0,1.0,'together',1,47,0);
INSERT INTO "bidding_term" VALUES(0,0,'control','D','',1.0,999.0,0.0,'',0,48,0);
INSERT INTO "bidding_term" VALUES(1,0,'cued','D','',-99.0,0.0,0.0,'',1,48,0);
INSERT INTO "bidding_term" VALUES(2,0,'quality','D','',4.0,999.0,1.0,'',1,48,0);
INSERT INTO "bidding_term" VALUES(3,0,'aces','','',1.0,999.0,0.0,'',1,48,0);
INSERT INTO "bidding_term" VALUES(4,0,'control','C','',-99.0,0.0,0.0,'',1,48,0);
INSERT INTO "bidding_term" VALUES(4,1,'standing-level','','',4.0,4.0,0.0,'',1,48,0);
INSERT INTO "bidding_term" VALUES(5,0,'support','M','',-99.0,32.0,1.0,'together',1,48,0);
INSERT INTO "bidding_term" VALUES(0,0,'control','H','',1.0,999.0,0.0,'',0,49,0);
INSERT INTO "bidding_term" VALUES(1,0,'agreed','S','',1.0,999.0,0.0,'',0,49,0);
INSERT INTO "bidding_term" VALUES(2,0,'own-suit','H','',-99.0,0.0,0.0,'',0,49,0);
INSERT INTO "bidding_term" VALUES(3,0,'partner-suit','H','',-99.0,0.0,0.0,'',0,49,0);
INSERT INTO "bidding_term" VALUES(4,0,'quality','H','',4.0,999.0,1.0,'',1,49,0);
INSERT INTO "bidding_term" VALUES(5,0,'aces','','',1.0,999.0,0.0,'',1,49,0);
INSERT INTO "bidding_term" VALUES(6,0,'control','C','',-99.0,0.0,0.0,'',1,49,0);
INSERT INTO "bidding_term" VALUES(6,1,'standing-level','','',4.0,4.0,0.0,'',1,49,0);
INSERT INTO "bidding_term" VALUES(7,0,'control','D','',-99.0,0.0,0.0,'',1,49,0);
INSERT INTO "bidding_term" VALUES(7,1,'standing','D','',1.0,999.0,0.0,'',1,49,0);
INSERT INTO "bidding_term" VALUES(8,0,'support','M','',-99.0,32.0,1.0,'together',1,49,0);
INSERT INTO "bidding_term" VALUES(0,0,'control','C','',1.0,999.0,0.0,'',0,50,0);
INSERT INTO "bidding_term" VALUES(1,0,'cued','C','',-99.0,0.0,0.0,'',1,50,0);
INSERT INTO "bidding_term" VALUES(2,0,'control','S','',-99.0,0.0,0.0,'',1,50,0);
INSERT INTO "bidding_term" VALUES(2,1,'agreed','S','',1.0,999.0,0.0,'',1,50,0);
INSERT INTO "bidding_term" VALUES(2,2,'standing','S','',1.0,999.0,0.0,'',1,50,0);
INSERT INTO "bidding_term" VALUES(2,3,'standing-level','','',4.0,4.0,0.0,'',1,50,0);
INSERT INTO "bidding_term" VALUES(0,0,'control','D','',1.0,999.0,0.0,'',0,51,0);
INSERT INTO "bidding_term" VALUES(1,0,'cued','D','',-99.0,0.0,0.0,'',1,51,0);
INSERT INTO "bidding_term" VALUES(2,0,'control','C','',-99.0,0.0,0.0,'',1,51,0);
INSERT INTO "bidding_term" VALUES(2,1,'cued','C','',1.0,999.0,0.0,'',1,51,0);
INSERT INTO "bidding_term" VALUES(2,2,'standing-level','','',4.0,4.0,0.0,'',1,51,0);
INSERT INTO "bidding_term" VALUES(0,0,'control','H','',1.0,999.0,0.0,'',0,52,0);
INSERT INTO "bidding_term" VALUES(1,0,'agreed','S','',1.0,999.0,0.0,'',0,52,0);
INSERT INTO "bidding_term" VALUES(2,0,'own-suit','H','',-99.0,0.0,0.0,'',0,52,0);
INSERT INTO "bidding_term" VALUES(3,0,'partner-suit','H','',-99.0,0.0,0.0,'',0,52,0);
INSERT INTO "bidding_term" VALUES(4,0,'control','C','',-99.0,0.0,0.0,'',1,52,0);
INSERT INTO "bidding_term" VALUES(4,1,'cued','C','',1.0,999.0,0.0,'',1,52,0);
INSERT INTO "bidding_term" VALUES(4,2,'standing-level','','',4.0,4.0,0.0,'',1,52,0);
INSERT INTO "bidding_term" VALUES(5,0,'control','D','',-99.0,0.0,0.0,'',1,52,0);
INSERT INTO "bidding_term" VALUES(5,1,'cued','D','',1.0,999.0,0.0,'',1,52,0);
INSERT INTO "bidding_term" VALUES(5,2,'standing','D','',1.0,999.0,0.0,'',1,52,0);
INSERT INTO "bidding_term" VALUES(0,0,'control','S','',1.0,999.0,0.0,'',0,53,0);
INSERT INTO "bidding_term" VALUES(1,0,'agreed','H','',1.0,999.0,0.0,'',0,53,0);
INSERT INTO "bidding_term" VALUES(2,0,'slam-chance','M','',18.0,999.0,5.0,'',1,53,0);
INSERT INTO "bidding_term" VALUES(3,0,'cued','S','',-99.0,0.0,0.0,'',1,53,0);
INSERT INTO "bidding_term" VALUES(0,0,'control','C','',1.0,999.0,0.0,'',0,54,0);
INSERT INTO "bidding_term" VALUES(1,0,'slam-chance','M','',18.0,999.0,5.0,'',1,54,0);
INSERT INTO "bidding_term" VALUES(2,0,'cued','C','',-99.0,0.0,0.0,'',1,54,0);
INSERT INTO "bidding_term" VALUES(3,0,'control','S','',-99.0,0.0,0.0,'',1,54,0);
INSERT INTO "bidding_term" VALUES(3,1,'agreed','S','',1.0,999.0,0.0,'',1,54,0);
INSERT INTO "bidding_term" VALUES(3,2,'standing','S','',1.0,999.0,0.0,'',1,54,0);
INSERT INTO "bidding_term" VALUES(3,3,'standing-level','','',4.0,4.0,0.0,'',1,54,0);
INSERT INTO "bidding_term" VALUES(0,0,'control','D','',1.0,999.0,0.0,'',0,55,0);
INSERT INTO "bidding_term" VALUES(1,0,'slam-chance','M','',18.0,999.0,5.0,'',1,55,0);
INSERT INTO "bidding_term" VALUES(2,0,'cued','D','',-99.0,0.0,0.0,'',1,55,0);
INSERT INTO "bidding_term" VALUES(3,0,'control','C','',-99.0,0.0,0.0,'',1,55,0);
INSERT INTO "bidding_term" VALUES(3,1,'cued','C','',1.0,999.0,0.0,'',1,55,0);
INSERT INTO "bidding_term" VALUES(3,2,'standing-level','','',4.0,4.0,0.0,'',1,55,0);
INSERT INTO "bidding_term" VALUES(0,0,'control','H','',1.0,999.0,0.0,'',0,56,0);
INSERT INTO "bidding_term" VALUES(1,0,'agreed','S','',1.0,999.0,0.0,'',0,56,0);
INSERT INTO "bidding_term" VALUES(2,0,'own-suit','H','',-99.0,0.0,0.0,'',0,56,0);
INSERT INTO "bidding_term" VALUES(3,0,'partner-suit','H','',-99.0,0.0,0.0,'',0,56,0);
INSERT INTO "bidding_term" VALUES(4,0,'slam-chance','M','',18.0,999.0,5.0,'',1,56,0);
INSERT INTO "bidding_term" VALUES(5,0,'control','C','',-99.0,0.0,0.0,'',1,56,0);
INSERT INTO "bidding_term" VALUES(5,1,'cued','C','',1.0,999.0,0.0,'',1,56,0);
INSERT INTO "bidding_term" VALUES(5,2,'standing-level','','',4.0,4.0,0.0,'',1,56,0);
INSERT INTO "bidding_term" VALUES(6,0,'control','D','',-99.0,0.0,0.0,'',1,56,0);
INSERT INTO "bidding_term" VALUES(6,1,'cued','D','',1.0,999.0,0.0,'',1,56,0);
INSERT INTO "bidding_term" VALUES(6,2,'standing','D','',1.0,999.0,0.0,'',1,56,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',27.0,999.0,1.0,'together',0,57,0);
INSERT INTO "bidding_term" VALUES(1,0,'control','S','',1.0,999.0,0.0,'',0,57,0);
INSERT INTO "bidding_term" VALUES(2,0,'agreed','H','',1.0,999.0,0.0,'',0,57,0);
INSERT INTO "bidding_term" VALUES(3,0,'partner-suit','S','',-99.0,0.0,0.0,'',0,57,0);
INSERT INTO "bidding_term" VALUES(4,0,'support','M','',30.0,999.0,1.0,'at-best',1,57,0);
INSERT INTO "bidding_term" VALUES(5,0,'ours','','',1.0,999.0,0.0,'',1,57,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',27.0,999.0,1.0,'together',0,58,0);
INSERT INTO "bidding_term" VALUES(1,0,'control','C','',1.0,999.0,0.0,'',0,58,0);
INSERT INTO "bidding_term" VALUES(2,0,'support','M','',30.0,999.0,1.0,'at-best',1,58,0);
INSERT INTO "bidding_term" VALUES(3,0,'ours','','',1.0,999.0,0.0,'',1,58,0);
INSERT INTO "bidding_term" VALUES(4,0,'control','S','',-99.0,0.0,0.0,'',1,58,0);
INSERT INTO "bidding_term" VALUES(4,1,'agreed','S','',1.0,999.0,0.0,'',1,58,0);
INSERT INTO "bidding_term" VALUES(4,2,'standing','S','',1.0,999.0,0.0,'',1,58,0);
INSERT INTO "bidding_term" VALUES(4,3,'partner-suit','S','',1.0,999.0,0.0,'',1,58,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',27.0,999.0,1.0,'together',0,59,0);
INSERT INTO "bidding_term" VALUES(1,0,'control','D','',1.0,999.0,0.0,'',0,59,0);
INSERT INTO "bidding_term" VALUES(2,0,'support','M','',30.0,999.0,1.0,'at-best',1,59,0);
INSERT INTO "bidding_term" VALUES(3,0,'ours','','',1.0,999.0,0.0,'',1,59,0);
INSERT INTO "bidding_term" VALUES(4,0,'control','C','',-99.0,0.0,0.0,'',1,59,0);
INSERT INTO "bidding_term" VALUES(4,1,'standing-level','','',4.0,4.0,0.0,'',1,59,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',27.0,999.0,1.0,'together',0,60,0);
INSERT INTO "bidding_term" VALUES(1,0,'control','H','',1.0,999.0,0.0,'',0,60,0);
INSERT INTO "bidding_term" VALUES(2,0,'agreed','S','',1.0,999.0,0.0,'',0,60,0);
INSERT INTO "bidding_term" VALUES(3,0,'own-suit','H','',-99.0,0.0,0.0,'',0,60,0);
INSERT INTO "bidding_term" VALUES(4,0,'partner-suit','H','',-99.0,0.0,0.0,'',0,60,0);
INSERT INTO "bidding_term" VALUES(5,0,'support','M','',30.0,999.0,1.0,'at-best',1,60,0);
INSERT INTO "bidding_term" VALUES(6,0,'ours','','',1.0,999.0,0.0,'',1,60,0);
INSERT INTO "bidding_term" VALUES(7,0,'control','C','',-99.0,0.0,0.0,'',1,60,0);
INSERT INTO "bidding_term" VALUES(7,1,'standing-level','','',4.0,4.0,0.0,'',1,60,0);
INSERT INTO "bidding_term" VALUES(8,0,'control','D','',-99.0,0.0,0.0,'',1,60,0);
INSERT INTO "bidding_term" VALUES(8,1,'standing','D','',1.0,999.0,0.0,'',1,60,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',29.0,999.0,1.0,'together',0,61,0);
INSERT INTO "bidding_term" VALUES(1,0,'control','x','',1.0,999.0,0.0,'',0,61,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',5.0,5.0,0.0,'',0,61,0);
INSERT INTO "bidding_term" VALUES(3,0,'above','M','x',1.0,999.0,0.0,'',0,61,0);
INSERT INTO "bidding_term" VALUES(4,0,'minor','x','',1.0,999.0,0.0,'',0,61,0);
INSERT INTO "bidding_term" VALUES(4,1,'own-suit','x','',-99.0,0.0,0.0,'',0,61,0);
INSERT INTO "bidding_term" VALUES(5,0,'shortest','','',-99.0,0.0,0.0,'',1,61,0);
INSERT INTO "bidding_term" VALUES(5,1,'slam-try','','',1.0,999.0,0.0,'',1,61,0);
INSERT INTO "bidding_term" VALUES(6,0,'slam-chance','M','',45.0,999.0,5.0,'',1,61,0);
INSERT INTO "bidding_term" VALUES(7,0,'cued','x','',-99.0,0.0,0.0,'',1,61,0);
INSERT INTO "bidding_term" VALUES(8,0,'shortest','','',-99.0,0.0,0.0,'',1,61,0);
INSERT INTO "bidding_term" VALUES(8,1,'standing-level','','',5.0,5.0,0.0,'',1,61,0);
INSERT INTO "bidding_term" VALUES(9,0,'standing-level','','',4.0,4.0,0.0,'',1,61,0);
INSERT INTO "bidding_term" VALUES(9,1,'slam-try','','',1.0,999.0,0.0,'',1,61,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',29.0,999.0,1.0,'together',0,62,0);
INSERT INTO "bidding_term" VALUES(1,0,'control','S','',1.0,999.0,0.0,'',0,62,0);
INSERT INTO "bidding_term" VALUES(2,0,'agreed','H','',1.0,999.0,0.0,'',0,62,0);
INSERT INTO "bidding_term" VALUES(3,0,'own-suit','S','',-99.0,0.0,0.0,'',0,62,0);
INSERT INTO "bidding_term" VALUES(4,0,'partner-suit','S','',-99.0,0.0,0.0,'',0,62,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',29.0,999.0,1.0,'together',0,63,0);
INSERT INTO "bidding_term" VALUES(1,0,'control','x','',-99.0,0.0,0.0,'',0,63,0);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',1.0,999.0,0.0,'',0,63,0);
INSERT INTO "bidding_term" VALUES(2,1,'forced','','',-99.0,0.0,0.0,'',0,63,0);
INSERT INTO "bidding_term" VALUES(3,0,'support','M','',31.0,999.0,1.0,'together',1,63,0);
INSERT INTO "bidding_term" VALUES(4,0,'aces','','',3.0,999.0,0.0,'',1,63,0);
INSERT INTO "bidding_term" VALUES(5,0,'slam-chance','M','',50.0,999.0,5.0,'',1,63,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',30.0,32.0,1.0,'together',0,64,0);
INSERT INTO "bidding_term" VALUES(1,0,'forced','','',-99.0,0.0,0.0,'',0,64,0);
INSERT INTO "bidding_term" VALUES(1,1,'skips','','',1.0,999.0,0.0,'',0,64,0);
INSERT INTO "bidding_term" VALUES(2,0,'support','M','',33.0,999.0,1.0,'at-best',1,64,0);
INSERT INTO "bidding_term" VALUES(3,0,'slam-chance','M','',35.0,65.0,5.0,'',1,64,0);
INSERT INTO "bidding_term" VALUES(4,0,'forced','','',-99.0,0.0,0.0,'',1,64,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',23.0,999.0,1.0,'together',0,65,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','x','',1.0,999.0,0.0,'',0,65,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,3.0,0.0,'',0,65,0);
INSERT INTO "bidding_term" VALUES(3,0,'opposing','x','',-99.0,0.0,0.0,'',0,65,0);
INSERT INTO "bidding_term" VALUES(4,0,'own-suit','x','',-99.0,0.0,0.0,'',0,65,0);
INSERT INTO "bidding_term" VALUES(5,0,'partner-suit','x','',-99.0,0.0,0.0,'',0,65,0);
INSERT INTO "bidding_term" VALUES(6,0,'points','','',25.0,999.0,1.0,'at-best',1,65,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','m','',28.0,999.0,1.0,'together',0,66,0);
INSERT INTO "bidding_term" VALUES(1,0,'control','x','',1.0,999.0,0.0,'',0,66,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',4.0,4.0,0.0,'',0,66,0);
INSERT INTO "bidding_term" VALUES(3,0,'own-suit','x','',-99.0,0.0,0.0,'',0,66,0);
INSERT INTO "bidding_term" VALUES(3,1,'minor','x','',1.0,999.0,0.0,'',0,66,0);
INSERT INTO "bidding_term" VALUES(4,0,'partner-suit','x','',-99.0,0.0,0.0,'',0,66,0);
INSERT INTO "bidding_term" VALUES(4,1,'minor','x','',1.0,999.0,0.0,'',0,66,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','m','',28.0,999.0,1.0,'together',0,67,0);
INSERT INTO "bidding_term" VALUES(1,0,'game-forced','','',1.0,999.0,0.0,'',0,67,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',8.0,999.0,0.0,'together',0,68,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',-99.0,26.0,1.0,'together',0,68,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner','M','',3.0,999.0,0.0,'',0,68,0);
INSERT INTO "bidding_term" VALUES(3,0,'agreed','M','',-99.0,0.0,0.0,'',0,68,0);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',1.0,999.0,0.0,'',0,68,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',8.0,999.0,0.0,'together',0,69,0);
INSERT INTO "bidding_term" VALUES(1,0,'partner','M','',3.0,999.0,0.0,'',0,69,0);
INSERT INTO "bidding_term" VALUES(2,0,'agreed','M','',-99.0,0.0,0.0,'',0,69,0);
INSERT INTO "bidding_term" VALUES(3,0,'part-score','','',1.0,999.0,0.0,'',0,69,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','m','',8.0,999.0,0.0,'expected',0,70,0);
INSERT INTO "bidding_term" VALUES(1,0,'partner-suit','m','',1.0,999.0,0.0,'',0,70,0);
INSERT INTO "bidding_term" VALUES(2,0,'agreed','m','',-99.0,0.0,0.0,'',0,70,0);
INSERT INTO "bidding_term" VALUES(3,0,'part-score','','',1.0,999.0,0.0,'',0,70,0);
INSERT INTO "bidding_term" VALUES(4,0,'major-agreed','','',-99.0,0.0,0.0,'',0,70,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',5.0,999.0,0.0,'',0,71,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',1.0,999.0,0.0,'extra',0,71,0);
INSERT INTO "bidding_term" VALUES(2,0,'own-suit','x','',1.0,999.0,0.0,'',0,71,0);
INSERT INTO "bidding_term" VALUES(3,0,'partner-suit','x','',-99.0,0.0,0.0,'',0,71,0);
INSERT INTO "bidding_term" VALUES(4,0,'agreed','x','',-99.0,0.0,0.0,'',0,71,0);
INSERT INTO "bidding_term" VALUES(5,0,'part-score','','',1.0,999.0,0.0,'',0,71,0);
INSERT INTO "bidding_term" VALUES(6,0,'major-agreed','','',-99.0,0.0,0.0,'',0,71,0);
INSERT INTO "bidding_term" VALUES(7,0,'length','x','',6.0,999.0,0.0,'',1,71,0);
INSERT INTO "bidding_term" VALUES(7,1,'level','','',1.0,3.0,0.0,'',1,71,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',4.0,999.0,0.0,'',0,72,0);
INSERT INTO "bidding_term" VALUES(1,0,'new','x','',1.0,999.0,0.0,'',0,72,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',1.0,3.0,0.0,'',0,72,0);
INSERT INTO "bidding_term" VALUES(3,0,'major-agreed','','',-99.0,0.0,0.0,'',0,72,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','m','',5.0,999.0,0.0,'',0,73,0);
INSERT INTO "bidding_term" VALUES(1,0,'new','m','',1.0,999.0,0.0,'',0,73,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',4.0,4.0,0.0,'',0,73,0);
INSERT INTO "bidding_term" VALUES(3,0,'major-agreed','','',-99.0,0.0,0.0,'',0,73,0);
INSERT INTO "bidding_term" VALUES(0,0,'stopper','x','',-99.0,0.0,0.0,'',0,74,0);
INSERT INTO "bidding_term" VALUES(1,0,'opposing','x','',1.0,999.0,0.0,'',0,74,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,3.0,0.0,'',0,74,0);
INSERT INTO "bidding_term" VALUES(3,0,'major-agreed','','',-99.0,0.0,0.0,'',0,74,0);
INSERT INTO "bidding_term" VALUES(0,0,'stopper','theirs','',1.0,999.0,0.0,'together',0,75,0);
INSERT INTO "bidding_term" VALUES(1,0,'shortest','','',1.0,999.0,0.0,'',0,75,0);
INSERT INTO "bidding_term" VALUES(2,0,'major-agreed','','',-99.0,0.0,0.0,'',0,75,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',6.0,999.0,0.0,'',0,76,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',2.0,999.0,1.0,'extra',0,76,0);
INSERT INTO "bidding_term" VALUES(2,0,'own-suit','x','',1.0,999.0,0.0,'',0,76,0);
INSERT INTO "bidding_term" VALUES(3,0,'partner-suit','x','',-99.0,0.0,0.0,'',0,76,0);
INSERT INTO "bidding_term" VALUES(4,0,'part-score','','',1.0,999.0,0.0,'',0,76,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',-99.0,24.0,1.0,'together',0,77,0);
INSERT INTO "bidding_term" VALUES(1,0,'part-score','','',1.0,999.0,0.0,'',0,77,0);
INSERT INTO "bidding_term" VALUES(2,0,'game-forced','','',-99.0,0.0,0.0,'',0,77,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',-99.0,32.0,1.0,'together',0,78,0);
INSERT INTO "bidding_term" VALUES(1,0,'part-score','','',-99.0,0.0,0.0,'',0,78,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',4.0,6.0,0.0,'',0,78,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',8.0,999.0,0.0,'expected',0,79,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','x','',-99.0,24.0,1.0,'together',0,79,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner-last','x','',1.0,999.0,0.0,'',0,79,0);
INSERT INTO "bidding_term" VALUES(3,0,'part-score','','',1.0,999.0,0.0,'',0,79,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',7.0,999.0,0.0,'together',0,80,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','x','',-99.0,24.0,1.0,'together',0,80,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner-suit','x','',1.0,999.0,0.0,'',0,80,0);
INSERT INTO "bidding_term" VALUES(3,0,'partner-last','x','',-99.0,0.0,0.0,'',0,80,0);
INSERT INTO "bidding_term" VALUES(4,0,'part-score','','',1.0,999.0,0.0,'',0,80,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',5.0,999.0,0.0,'',0,81,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',1.0,999.0,0.0,'extra',0,81,0);
INSERT INTO "bidding_term" VALUES(1,1,'level','','',1.0,2.0,0.0,'',0,81,0);
INSERT INTO "bidding_term" VALUES(2,0,'points','','',-99.0,24.0,1.0,'together',0,81,0);
INSERT INTO "bidding_term" VALUES(3,0,'own-suit','x','',1.0,999.0,0.0,'',0,81,0);
INSERT INTO "bidding_term" VALUES(4,0,'partner-suit','x','',-99.0,0.0,0.0,'',0,81,0);
INSERT INTO "bidding_term" VALUES(5,0,'part-score','','',1.0,999.0,0.0,'',0,81,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','m','',6.0,999.0,0.0,'',0,82,0);
INSERT INTO "bidding_term" VALUES(1,0,'own-suit','m','',1.0,999.0,0.0,'',0,82,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner-suit','m','',-99.0,0.0,0.0,'',0,82,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',3.0,3.0,0.0,'',0,82,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',4.0,999.0,0.0,'',0,83,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',-99.0,25.0,1.0,'together',0,83,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','x','',1.0,999.0,0.0,'',0,83,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',1.0,2.0,0.0,'',0,83,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',4.0,999.0,0.0,'',0,84,0);
INSERT INTO "bidding_term" VALUES(1,0,'new','x','',1.0,999.0,0.0,'',0,84,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',3.0,4.0,0.0,'',0,84,0);
INSERT INTO "bidding_term" VALUES(3,0,'part-score','','',1.0,999.0,0.0,'',0,84,0);
INSERT INTO "bidding_term" VALUES(4,0,'limited','','',1.0,999.0,0.0,'',0,84,0);
INSERT INTO "bidding_term" VALUES(4,1,'ours','','',-99.0,0.0,0.0,'',0,84,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,24.0,1.0,'together',0,85,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'together',0,85,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',1.0,2.0,0.0,'',0,85,0);
INSERT INTO "bidding_term" VALUES(3,0,'shortest','','',1.0,999.0,0.0,'',1,85,0);
INSERT INTO "bidding_term" VALUES(4,0,'suit-agreed','','',-99.0,0.0,0.0,'',1,85,0);
INSERT INTO "bidding_term" VALUES(4,1,'stopper','unbid','',1.0,999.0,0.0,'',1,85,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',8.0,999.0,0.0,'together',0,86,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',24.0,31.0,1.0,'together',0,86,0);
INSERT INTO "bidding_term" VALUES(2,0,'support','M','',26.0,29.0,1.0,'together',1,86,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',8.0,999.0,0.0,'together',0,87,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',23.0,31.0,1.0,'together',0,87,0);
INSERT INTO "bidding_term" VALUES(2,0,'support','M','',23.0,999.0,1.0,'together',1,87,0);
INSERT INTO "bidding_term" VALUES(2,1,'length','M','',9.0,999.0,0.0,'together',1,87,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',7.0,999.0,0.0,'together',0,87,1);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',24.0,31.0,1.0,'together',0,87,1);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',-99.0,1.0,0.0,'',1,87,1);
INSERT INTO "bidding_term" VALUES(2,1,'stopper','unbid','',-99.0,0.0,0.0,'',1,87,1);
INSERT INTO "bidding_term" VALUES(0,0,'length','m','',4.0,999.0,0.0,'',0,88,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',-99.0,2.0,0.0,'',0,88,0);
INSERT INTO "bidding_term" VALUES(2,0,'support','m','',-99.0,24.0,1.0,'together',0,88,0);
INSERT INTO "bidding_term" VALUES(3,0,'partner-suit','m','',1.0,999.0,0.0,'',0,88,0);
INSERT INTO "bidding_term" VALUES(4,0,'stopper','theirs','',-99.0,0.0,0.0,'',1,88,0);
INSERT INTO "bidding_term" VALUES(4,1,'hcp','','',-99.0,21.0,1.0,'together',1,88,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',24.0,999.0,1.0,'together',0,89,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',3.0,3.0,0.0,'',0,89,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner','M','',4.0,4.0,0.0,'',0,89,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',25.0,999.0,1.0,'together',1,89,0);
INSERT INTO "bidding_term" VALUES(4,0,'shortest','','',-99.0,2.0,0.0,'',1,89,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',24.0,999.0,1.0,'together',0,90,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,999.0,0.0,'',0,90,0);
INSERT INTO "bidding_term" VALUES(2,0,'own-suit','x','',1.0,999.0,0.0,'',0,90,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',1.0,999.0,0.0,'extra',1,90,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','y','',-99.0,2.0,0.0,'',1,90,0);
INSERT INTO "bidding_term" VALUES(4,1,'minor','y','',1.0,999.0,0.0,'',1,90,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',8.0,999.0,0.0,'expected',0,91,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','x','',17.0,22.0,1.0,'together',0,91,0);
INSERT INTO "bidding_term" VALUES(2,0,'standing','x','',1.0,999.0,0.0,'',0,91,0);
INSERT INTO "bidding_term" VALUES(3,0,'partner-last','x','',1.0,999.0,0.0,'',0,91,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',2.0,2.0,0.0,'',0,91,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',8.0,999.0,0.0,'expected',0,92,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','x','',22.0,25.0,1.0,'together',0,92,0);
INSERT INTO "bidding_term" VALUES(2,0,'standing','x','',1.0,999.0,0.0,'',0,92,0);
INSERT INTO "bidding_term" VALUES(3,0,'partners-bid','','',1.0,999.0,0.0,'',0,92,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',3.0,3.0,0.0,'',0,92,0);
INSERT INTO "bidding_term" VALUES(5,0,'support','x','',25.0,999.0,1.0,'at-best',1,92,0);
INSERT INTO "bidding_term" VALUES(6,0,'major','x','',1.0,999.0,0.0,'',1,92,0);
INSERT INTO "bidding_term" VALUES(6,1,'hcp','','',22.0,999.0,1.0,'together',1,92,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',8.0,999.0,0.0,'together',0,93,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','x','',25.0,27.0,1.0,'together',0,93,0);
INSERT INTO "bidding_term" VALUES(2,0,'standing','x','',1.0,999.0,0.0,'',0,93,0);
INSERT INTO "bidding_term" VALUES(3,0,'partners-bid','','',1.0,999.0,0.0,'',0,93,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',4.0,4.0,0.0,'',0,93,0);
INSERT INTO "bidding_term" VALUES(5,0,'minor','x','',1.0,999.0,0.0,'',0,93,0);
INSERT INTO "bidding_term" VALUES(6,0,'shortest','','',-99.0,1.0,0.0,'',1,93,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',8.0,999.0,0.0,'expected',0,94,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','x','',22.0,25.0,1.0,'together',0,94,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner-suit','x','',1.0,999.0,0.0,'',0,94,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',3.0,3.0,0.0,'',0,94,0);
INSERT INTO "bidding_term" VALUES(4,0,'major','x','',1.0,999.0,0.0,'',1,94,0);
INSERT INTO "bidding_term" VALUES(4,1,'hcp','','',22.0,999.0,1.0,'together',1,94,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',7.0,999.0,0.0,'together',0,95,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','x','',-99.0,23.0,1.0,'together',0,95,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner-suit','x','',1.0,999.0,0.0,'',0,95,0);
INSERT INTO "bidding_term" VALUES(3,0,'standing','x','',-99.0,0.0,0.0,'',0,95,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',1.0,3.0,0.0,'',0,95,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','x','',8.0,999.0,0.0,'together',1,95,0);
INSERT INTO "bidding_term" VALUES(5,1,'level','','',1.0,2.0,0.0,'',1,95,0);
INSERT INTO "bidding_term" VALUES(5,2,'notrump','','',-99.0,0.0,0.0,'',1,95,0);
INSERT INTO "bidding_term" VALUES(6,0,'shortest','','',-99.0,1.0,0.0,'',1,95,0);
INSERT INTO "bidding_term" VALUES(6,1,'major','x','',1.0,999.0,0.0,'',1,95,0);
INSERT INTO "bidding_term" VALUES(6,2,'notrump','','',-99.0,0.0,0.0,'',1,95,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',6.0,999.0,0.0,'',0,96,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',-99.0,23.0,1.0,'together',0,96,0);
INSERT INTO "bidding_term" VALUES(2,0,'own-suit','x','',1.0,999.0,0.0,'',0,96,0);
INSERT INTO "bidding_term" VALUES(3,0,'partner-suit','x','',-99.0,0.0,0.0,'',0,96,0);
INSERT INTO "bidding_term" VALUES(4,0,'standing','x','',-99.0,0.0,0.0,'',0,96,0);
INSERT INTO "bidding_term" VALUES(5,0,'level','','',1.0,3.0,0.0,'',0,96,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',7.0,999.0,0.0,'',0,97,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',-99.0,24.0,1.0,'together',0,97,0);
INSERT INTO "bidding_term" VALUES(2,0,'own-suit','x','',1.0,999.0,0.0,'',0,97,0);
INSERT INTO "bidding_term" VALUES(3,0,'partner-suit','x','',-99.0,0.0,0.0,'',0,97,0);
INSERT INTO "bidding_term" VALUES(4,0,'standing','x','',-99.0,0.0,0.0,'',0,97,0);
INSERT INTO "bidding_term" VALUES(5,0,'level','','',4.0,4.0,0.0,'',0,97,0);
INSERT INTO "bidding_term" VALUES(6,0,'minor','x','',1.0,999.0,0.0,'',0,97,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',6.0,999.0,0.0,'',0,98,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',22.0,25.0,1.0,'together',0,98,0);
INSERT INTO "bidding_term" VALUES(2,0,'own-suit','x','',1.0,999.0,0.0,'',0,98,0);
INSERT INTO "bidding_term" VALUES(3,0,'partner-suit','x','',-99.0,0.0,0.0,'',0,98,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',3.0,3.0,0.0,'',0,98,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',4.0,999.0,0.0,'',0,99,0);
INSERT INTO "bidding_term" VALUES(1,0,'new','x','',1.0,999.0,0.0,'',0,99,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',4.0,999.0,0.0,'',0,100,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',23.0,999.0,1.0,'together',0,100,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','x','',1.0,999.0,0.0,'',0,100,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',-99.0,0.0,0.0,'',0,100,0);
INSERT INTO "bidding_term" VALUES(4,0,'responder','','',1.0,999.0,0.0,'',0,100,0);
INSERT INTO "bidding_term" VALUES(5,0,'passed','','',-99.0,0.0,0.0,'',0,100,0);
INSERT INTO "bidding_term" VALUES(6,0,'notrump','','',-99.0,0.0,0.0,'',0,100,0);
INSERT INTO "bidding_term" VALUES(7,0,'limited','','',-99.0,0.0,0.0,'',0,100,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',4.0,999.0,0.0,'',0,101,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',-99.0,24.0,1.0,'together',0,101,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','x','',1.0,999.0,0.0,'',0,101,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',-99.0,0.0,0.0,'',0,101,0);
INSERT INTO "bidding_term" VALUES(4,0,'responder','','',-99.0,0.0,0.0,'',0,101,0);
INSERT INTO "bidding_term" VALUES(4,1,'passed','','',1.0,999.0,0.0,'',0,101,0);
INSERT INTO "bidding_term" VALUES(4,2,'notrump','','',1.0,999.0,0.0,'',0,101,0);
INSERT INTO "bidding_term" VALUES(4,3,'limited','','',1.0,999.0,0.0,'',0,101,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','x','',5.0,999.0,0.0,'',1,101,0);
INSERT INTO "bidding_term" VALUES(5,1,'own-calls','','',1.0,999.0,0.0,'',1,101,0);
INSERT INTO "bidding_term" VALUES(6,0,'length','x','',5.0,999.0,0.0,'',1,101,0);
INSERT INTO "bidding_term" VALUES(6,1,'balanced','','',-99.0,0.0,0.0,'',1,101,0);
INSERT INTO "bidding_term" VALUES(7,0,'points','','',18.0,999.0,1.0,'expected',1,101,0);
INSERT INTO "bidding_term" VALUES(7,1,'length','x','',6.0,999.0,0.0,'',1,101,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',4.0,999.0,0.0,'',0,102,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',24.0,999.0,1.0,'together',0,102,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','x','',1.0,999.0,0.0,'',0,102,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',-99.0,0.0,0.0,'',0,102,0);
INSERT INTO "bidding_term" VALUES(4,0,'limited','','',-99.0,0.0,0.0,'',0,102,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','x','',5.0,999.0,0.0,'',1,102,0);
INSERT INTO "bidding_term" VALUES(5,1,'balanced','','',-99.0,0.0,0.0,'',1,102,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',5.0,999.0,0.0,'',0,103,0);
INSERT INTO "bidding_term" VALUES(1,0,'new','x','',1.0,999.0,0.0,'',0,103,0);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',-99.0,0.0,0.0,'',0,103,0);
INSERT INTO "bidding_term" VALUES(3,0,'limited','','',1.0,999.0,0.0,'',0,103,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','x','',6.0,999.0,0.0,'',1,103,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','m','',5.0,999.0,0.0,'',0,104,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',26.0,999.0,1.0,'together',0,104,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','m','',1.0,999.0,0.0,'',0,104,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',-99.0,0.0,0.0,'',0,104,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','m','',6.0,999.0,0.0,'',1,104,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',4.0,999.0,0.0,'',0,105,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',25.0,999.0,1.0,'together',0,105,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','x','',1.0,999.0,0.0,'',0,105,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,3.0,0.0,'',0,105,0);
INSERT INTO "bidding_term" VALUES(4,0,'limited','','',-99.0,0.0,0.0,'',0,105,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','x','',5.0,999.0,0.0,'',1,105,0);
INSERT INTO "bidding_term" VALUES(6,0,'own-calls','','',1.0,999.0,0.0,'',1,105,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',17.0,999.0,1.0,'expected',0,106,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',-99.0,22.0,1.0,'together',0,106,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','theirs','',1.0,999.0,0.0,'',0,106,0);
INSERT INTO "bidding_term" VALUES(3,0,'shortest','','',1.0,999.0,0.0,'',1,106,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',22.0,24.0,1.0,'together',0,107,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'together',0,107,0);
INSERT INTO "bidding_term" VALUES(2,0,'points','','',25.0,999.0,1.0,'at-best',1,107,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',21.0,999.0,1.0,'together',1,107,0);
INSERT INTO "bidding_term" VALUES(4,0,'shortest','','',1.0,999.0,0.0,'',1,107,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','H','',-99.0,7.0,0.0,'together',1,107,0);
INSERT INTO "bidding_term" VALUES(6,0,'length','S','',-99.0,7.0,0.0,'together',1,107,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',24.0,999.0,1.0,'together',0,108,0);
INSERT INTO "bidding_term" VALUES(1,0,'opposing','x','',1.0,999.0,0.0,'',0,108,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,3.0,0.0,'',0,108,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',23.0,999.0,1.0,'together',1,108,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','H','',-99.0,6.0,0.0,'',1,108,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','S','',-99.0,6.0,0.0,'',1,108,0);
INSERT INTO "bidding_term" VALUES(6,0,'stopper','x','',-99.0,0.0,0.0,'',1,108,0);
INSERT INTO "bidding_term" VALUES(6,1,'points','','',28.0,999.0,1.0,'together',1,108,0);
INSERT INTO "bidding_term" VALUES(7,0,'length','H','',-99.0,7.0,0.0,'together',1,108,0);
INSERT INTO "bidding_term" VALUES(7,1,'points','','',29.0,999.0,1.0,'together',1,108,0);
INSERT INTO "bidding_term" VALUES(8,0,'length','S','',-99.0,7.0,0.0,'together',1,108,0);
INSERT INTO "bidding_term" VALUES(8,1,'points','','',29.0,999.0,1.0,'together',1,108,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',-99.0,25.0,1.0,'together',0,109,0);
INSERT INTO "bidding_term" VALUES(1,0,'agreed','x','',1.0,999.0,0.0,'',0,109,0);
INSERT INTO "bidding_term" VALUES(2,0,'part-score','','',1.0,999.0,0.0,'',0,109,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,3.0,0.0,'',0,109,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','x','',9.0,999.0,0.0,'together',1,109,0);
INSERT INTO "bidding_term" VALUES(4,1,'level','','',2.0,2.0,0.0,'',1,109,0);
INSERT INTO "bidding_term" VALUES(4,2,'balancing','','',1.0,999.0,0.0,'',1,109,0);
INSERT INTO "bidding_term" VALUES(4,3,'minor','x','',1.0,999.0,0.0,'',1,109,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','x','',8.0,999.0,0.0,'together',1,109,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',9.0,999.0,0.0,'together',0,110,0);
INSERT INTO "bidding_term" VALUES(1,0,'agreed','x','',1.0,999.0,0.0,'',0,110,0);
INSERT INTO "bidding_term" VALUES(2,0,'minor','x','',1.0,999.0,0.0,'',0,110,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',4.0,4.0,0.0,'',0,110,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',8.0,999.0,0.0,'expected',0,111,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','x','',15.0,23.0,1.0,'together',0,111,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner','x','',3.0,999.0,0.0,'',0,111,0);
INSERT INTO "bidding_term" VALUES(2,1,'partner-suit','x','',1.0,999.0,0.0,'',0,111,0);
INSERT INTO "bidding_term" VALUES(3,0,'agreed','x','',-99.0,0.0,0.0,'',0,111,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',1.0,2.0,0.0,'',0,111,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',7.0,999.0,0.0,'together',0,111,1);
INSERT INTO "bidding_term" VALUES(1,0,'support','x','',18.0,23.0,1.0,'together',0,111,1);
INSERT INTO "bidding_term" VALUES(2,0,'partner','x','',5.0,999.0,0.0,'',0,111,1);
INSERT INTO "bidding_term" VALUES(3,0,'balancing','','',1.0,999.0,0.0,'',0,111,1);
INSERT INTO "bidding_term" VALUES(4,0,'agreed','x','',-99.0,0.0,0.0,'',0,111,1);
INSERT INTO "bidding_term" VALUES(5,0,'level','','',2.0,2.0,0.0,'',0,111,1);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',8.0,999.0,0.0,'expected',0,112,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','x','',18.0,24.0,1.0,'together',0,112,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner','x','',3.0,999.0,0.0,'',0,112,0);
INSERT INTO "bidding_term" VALUES(2,1,'partner-suit','x','',1.0,999.0,0.0,'',0,112,0);
INSERT INTO "bidding_term" VALUES(3,0,'agreed','x','',-99.0,0.0,0.0,'',0,112,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',3.0,3.0,0.0,'',0,112,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',9.0,999.0,0.0,'together',0,112,1);
INSERT INTO "bidding_term" VALUES(1,0,'support','x','',-99.0,24.0,1.0,'together',0,112,1);
INSERT INTO "bidding_term" VALUES(2,0,'partner','x','',5.0,999.0,0.0,'',0,112,1);
INSERT INTO "bidding_term" VALUES(3,0,'agreed','x','',-99.0,0.0,0.0,'',0,112,1);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',3.0,3.0,0.0,'',0,112,1);
INSERT INTO "bidding_term" VALUES(0,0,'length','m','',9.0,999.0,0.0,'expected',0,113,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','m','',20.0,27.0,1.0,'together',0,113,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner-suit','m','',1.0,999.0,0.0,'',0,113,0);
INSERT INTO "bidding_term" VALUES(3,0,'agreed','m','',-99.0,0.0,0.0,'',0,113,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',4.0,4.0,0.0,'',0,113,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','m','',10.0,999.0,0.0,'together',0,113,1);
INSERT INTO "bidding_term" VALUES(1,0,'support','m','',-99.0,27.0,1.0,'together',0,113,1);
INSERT INTO "bidding_term" VALUES(2,0,'partner','m','',5.0,999.0,0.0,'',0,113,1);
INSERT INTO "bidding_term" VALUES(3,0,'agreed','m','',-99.0,0.0,0.0,'',0,113,1);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',4.0,4.0,0.0,'',0,113,1);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',8.0,999.0,0.0,'together',0,114,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','x','',22.0,25.0,1.0,'together',0,114,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner-suit','x','',1.0,999.0,0.0,'',0,114,0);
INSERT INTO "bidding_term" VALUES(3,0,'agreed','x','',-99.0,0.0,0.0,'',0,114,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',3.0,3.0,0.0,'',0,114,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',6.0,999.0,0.0,'',0,115,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',-99.0,24.0,1.0,'together',0,115,0);
INSERT INTO "bidding_term" VALUES(2,0,'own-suit','x','',1.0,999.0,0.0,'',0,115,0);
INSERT INTO "bidding_term" VALUES(3,0,'partner-suit','x','',-99.0,0.0,0.0,'',0,115,0);
INSERT INTO "bidding_term" VALUES(4,0,'partner','x','',-99.0,2.0,0.0,'',0,115,0);
INSERT INTO "bidding_term" VALUES(5,0,'agreed','x','',-99.0,0.0,0.0,'',0,115,0);
INSERT INTO "bidding_term" VALUES(6,0,'level','','',1.0,2.0,0.0,'',0,115,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',6.0,999.0,0.0,'',0,116,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',-99.0,25.0,1.0,'together',0,116,0);
INSERT INTO "bidding_term" VALUES(2,0,'own-suit','x','',1.0,999.0,0.0,'',0,116,0);
INSERT INTO "bidding_term" VALUES(3,0,'partner-suit','x','',-99.0,0.0,0.0,'',0,116,0);
INSERT INTO "bidding_term" VALUES(4,0,'partner','x','',-99.0,2.0,0.0,'',0,116,0);
INSERT INTO "bidding_term" VALUES(5,0,'agreed','x','',-99.0,0.0,0.0,'',0,116,0);
INSERT INTO "bidding_term" VALUES(6,0,'level','','',3.0,3.0,0.0,'',0,116,0);
INSERT INTO "bidding_term" VALUES(7,0,'length','x','',7.0,999.0,0.0,'',1,116,0);
INSERT INTO "bidding_term" VALUES(7,1,'points','','',20.0,999.0,1.0,'expected',1,116,0);
INSERT INTO "bidding_term" VALUES(8,0,'quality','x','',5.0,999.0,1.0,'',1,116,0);
INSERT INTO "bidding_term" VALUES(8,1,'length','x','',7.0,999.0,0.0,'',1,116,0);
INSERT INTO "bidding_term" VALUES(8,2,'hcp','','',15.0,999.0,1.0,'',1,116,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','m','',6.0,999.0,0.0,'',0,117,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',-99.0,27.0,1.0,'together',0,117,0);
INSERT INTO "bidding_term" VALUES(2,0,'own-suit','m','',1.0,999.0,0.0,'',0,117,0);
INSERT INTO "bidding_term" VALUES(3,0,'partner-suit','m','',-99.0,0.0,0.0,'',0,117,0);
INSERT INTO "bidding_term" VALUES(4,0,'partner','m','',-99.0,2.0,0.0,'',0,117,0);
INSERT INTO "bidding_term" VALUES(5,0,'agreed','m','',-99.0,0.0,0.0,'',0,117,0);
INSERT INTO "bidding_term" VALUES(6,0,'level','','',4.0,4.0,0.0,'',0,117,0);
INSERT INTO "bidding_term" VALUES(7,0,'length','m','',7.0,999.0,0.0,'',1,117,0);
INSERT INTO "bidding_term" VALUES(7,1,'points','','',24.0,999.0,1.0,'expected',1,117,0);
INSERT INTO "bidding_term" VALUES(8,0,'points','','',20.0,999.0,1.0,'expected',1,117,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',6.0,999.0,0.0,'',0,118,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',4.0,999.0,1.0,'extra',0,118,0);
INSERT INTO "bidding_term" VALUES(2,0,'points','','',-99.0,25.0,1.0,'together',0,118,0);
INSERT INTO "bidding_term" VALUES(3,0,'own-suit','x','',1.0,999.0,0.0,'',0,118,0);
INSERT INTO "bidding_term" VALUES(4,0,'partner-suit','x','',-99.0,0.0,0.0,'',0,118,0);
INSERT INTO "bidding_term" VALUES(5,0,'agreed','x','',-99.0,0.0,0.0,'',0,118,0);
INSERT INTO "bidding_term" VALUES(6,0,'level','','',3.0,3.0,0.0,'',0,118,0);
INSERT INTO "bidding_term" VALUES(7,0,'points','','',16.0,999.0,1.0,'',1,118,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',4.0,999.0,0.0,'',0,119,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',14.0,999.0,1.0,'expected',0,119,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','x','',1.0,999.0,0.0,'',0,119,0);
INSERT INTO "bidding_term" VALUES(3,0,'partner','x','',-99.0,2.0,0.0,'',0,119,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','x','',5.0,999.0,0.0,'',1,119,0);
INSERT INTO "bidding_term" VALUES(4,1,'cooperation','','',1.0,999.0,0.0,'',1,119,0);
INSERT INTO "bidding_term" VALUES(4,2,'own-calls','','',1.0,999.0,0.0,'',1,119,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',4.0,999.0,0.0,'',0,120,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',17.0,999.0,1.0,'expected',0,120,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','x','',1.0,999.0,0.0,'',0,120,0);
INSERT INTO "bidding_term" VALUES(3,0,'partner','x','',-99.0,2.0,0.0,'',0,120,0);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',-99.0,0.0,0.0,'',0,120,0);
INSERT INTO "bidding_term" VALUES(5,0,'own-calls','','',1.0,999.0,0.0,'',0,120,0);
INSERT INTO "bidding_term" VALUES(6,0,'major-agreed','','',-99.0,0.0,0.0,'',0,120,0);
INSERT INTO "bidding_term" VALUES(7,0,'points','','',-99.0,25.0,1.0,'together',1,120,0);
INSERT INTO "bidding_term" VALUES(8,0,'balanced','','',-99.0,0.0,0.0,'',1,120,0);
INSERT INTO "bidding_term" VALUES(9,0,'length','x','',5.0,999.0,0.0,'',1,120,0);
INSERT INTO "bidding_term" VALUES(9,1,'points','','',21.0,999.0,1.0,'expected',1,120,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',5.0,999.0,0.0,'',0,121,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',16.0,999.0,1.0,'expected',0,121,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','x','',1.0,999.0,0.0,'',0,121,0);
INSERT INTO "bidding_term" VALUES(3,0,'partner','x','',-99.0,2.0,0.0,'',0,121,0);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',-99.0,0.0,0.0,'',0,121,0);
INSERT INTO "bidding_term" VALUES(5,0,'own-calls','','',-99.0,0.0,0.0,'',0,121,0);
INSERT INTO "bidding_term" VALUES(6,0,'points','','',-99.0,24.0,1.0,'together',1,121,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',4.0,999.0,0.0,'',0,122,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',21.0,999.0,1.0,'expected',0,122,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','x','',1.0,999.0,0.0,'',0,122,0);
INSERT INTO "bidding_term" VALUES(3,0,'partner','x','',-99.0,2.0,0.0,'',0,122,0);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',-99.0,0.0,0.0,'',0,122,0);
INSERT INTO "bidding_term" VALUES(5,0,'own-calls','','',1.0,999.0,0.0,'',0,122,0);
INSERT INTO "bidding_term" VALUES(6,0,'major-agreed','','',-99.0,0.0,0.0,'',0,122,0);
INSERT INTO "bidding_term" VALUES(7,0,'length','x','',5.0,999.0,0.0,'',1,122,0);
INSERT INTO "bidding_term" VALUES(7,1,'points','','',24.0,999.0,1.0,'expected',1,122,0);
INSERT INTO "bidding_term" VALUES(8,0,'balanced','','',-99.0,0.0,0.0,'',1,122,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',5.0,999.0,0.0,'',0,123,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',20.0,999.0,1.0,'expected',0,123,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','x','',1.0,999.0,0.0,'',0,123,0);
INSERT INTO "bidding_term" VALUES(3,0,'partner','x','',-99.0,2.0,0.0,'',0,123,0);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',-99.0,0.0,0.0,'',0,123,0);
INSERT INTO "bidding_term" VALUES(5,0,'own-calls','','',-99.0,0.0,0.0,'',0,123,0);
INSERT INTO "bidding_term" VALUES(6,0,'length','x','',6.0,999.0,0.0,'',1,123,0);
INSERT INTO "bidding_term" VALUES(6,1,'points','','',23.0,999.0,1.0,'expected',1,123,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','m','',5.0,999.0,0.0,'',0,124,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',22.0,999.0,1.0,'expected',0,124,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','m','',1.0,999.0,0.0,'',0,124,0);
INSERT INTO "bidding_term" VALUES(3,0,'partner','m','',-99.0,2.0,0.0,'',0,124,0);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',-99.0,0.0,0.0,'',0,124,0);
INSERT INTO "bidding_term" VALUES(5,0,'major-agreed','','',-99.0,0.0,0.0,'',0,124,0);
INSERT INTO "bidding_term" VALUES(6,0,'length','m','',6.0,999.0,0.0,'',1,124,0);
INSERT INTO "bidding_term" VALUES(6,1,'own-calls','','',1.0,999.0,0.0,'',1,124,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',19.0,999.0,1.0,'expected',0,125,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',-99.0,23.0,1.0,'together',0,125,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','theirs','',1.0,999.0,0.0,'',0,125,0);
INSERT INTO "bidding_term" VALUES(3,0,'cooperation','','',1.0,999.0,0.0,'',0,125,0);
INSERT INTO "bidding_term" VALUES(4,0,'shortest','','',1.0,999.0,0.0,'',1,125,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,999.0,1.0,'expected',0,126,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',-99.0,24.0,1.0,'together',0,126,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','theirs','',1.0,999.0,0.0,'',0,126,0);
INSERT INTO "bidding_term" VALUES(3,0,'major-agreed','','',-99.0,0.0,0.0,'',0,126,0);
INSERT INTO "bidding_term" VALUES(4,0,'cooperation','','',1.0,999.0,0.0,'',0,126,0);
INSERT INTO "bidding_term" VALUES(5,0,'shortest','','',1.0,999.0,0.0,'',1,126,0);
INSERT INTO "bidding_term" VALUES(6,0,'hcp','','',21.0,999.0,1.0,'together',1,126,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',18.0,20.0,1.0,'',0,127,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,127,0);
INSERT INTO "bidding_term" VALUES(2,0,'cooperation','','',-99.0,0.0,0.0,'',0,127,0);
INSERT INTO "bidding_term" VALUES(3,0,'own-calls','','',1.0,999.0,0.0,'',0,127,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',1.0,2.0,0.0,'',0,127,0);
INSERT INTO "bidding_term" VALUES(5,0,'shortest','','',1.0,999.0,0.0,'',1,127,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',8.0,999.0,0.0,'together',0,128,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',23.0,999.0,1.0,'expected',0,128,0);
INSERT INTO "bidding_term" VALUES(2,0,'support','M','',-99.0,31.0,1.0,'together',0,128,0);
INSERT INTO "bidding_term" VALUES(3,0,'opposing','M','',-99.0,0.0,0.0,'',0,128,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',9.0,999.0,0.0,'together',0,128,1);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',19.0,999.0,1.0,'expected',0,128,1);
INSERT INTO "bidding_term" VALUES(2,0,'support','M','',-99.0,31.0,1.0,'together',0,128,1);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',-99.0,0.0,0.0,'',0,128,1);
INSERT INTO "bidding_term" VALUES(4,0,'partner','M','',3.0,999.0,0.0,'',0,128,1);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',10.0,999.0,0.0,'together',0,128,2);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',-99.0,31.0,1.0,'together',0,128,2);
INSERT INTO "bidding_term" VALUES(2,0,'partner','M','',3.0,999.0,0.0,'',0,128,2);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',6.0,999.0,0.0,'',0,128,3);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',22.0,999.0,1.0,'expected',0,128,3);
INSERT INTO "bidding_term" VALUES(2,0,'points','','',-99.0,31.0,1.0,'together',0,128,3);
INSERT INTO "bidding_term" VALUES(3,0,'opposing','M','',-99.0,0.0,0.0,'',0,128,3);
INSERT INTO "bidding_term" VALUES(4,0,'length','M','',7.0,999.0,0.0,'',1,128,3);
INSERT INTO "bidding_term" VALUES(4,1,'points','','',24.0,999.0,1.0,'expected',1,128,3);
INSERT INTO "bidding_term" VALUES(5,0,'length','M','',7.0,999.0,0.0,'together',1,128,3);
INSERT INTO "bidding_term" VALUES(5,1,'quality','M','',6.0,999.0,1.0,'',1,128,3);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',5.0,999.0,0.0,'',0,128,4);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',24.0,999.0,1.0,'expected',0,128,4);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',-99.0,0.0,0.0,'',0,128,4);
INSERT INTO "bidding_term" VALUES(3,0,'new','M','',1.0,999.0,0.0,'',0,128,4);
INSERT INTO "bidding_term" VALUES(4,0,'own-calls','','',1.0,999.0,0.0,'',0,128,4);
INSERT INTO "bidding_term" VALUES(5,0,'shortest','','',-99.0,1.0,0.0,'',1,128,4);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',7.0,999.0,0.0,'together',0,128,5);
INSERT INTO "bidding_term" VALUES(1,0,'forced','','',1.0,999.0,0.0,'',0,128,5);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',-99.0,0.0,0.0,'',0,128,5);
INSERT INTO "bidding_term" VALUES(3,0,'partner','M','',3.0,999.0,0.0,'',0,128,5);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',9.0,999.0,0.0,'together',0,129,0);
INSERT INTO "bidding_term" VALUES(1,0,'partner','x','',3.0,999.0,0.0,'',0,129,0);
INSERT INTO "bidding_term" VALUES(2,0,'minor','x','',1.0,999.0,0.0,'',0,129,0);
INSERT INTO "bidding_term" VALUES(2,1,'skips','','',-99.0,0.0,0.0,'',0,129,0);
INSERT INTO "bidding_term" VALUES(3,0,'agreed','x','',1.0,999.0,0.0,'',0,129,0);
INSERT INTO "bidding_term" VALUES(3,1,'major-agreed','','',-99.0,0.0,0.0,'',0,129,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','x','',10.0,999.0,0.0,'together',1,129,0);
INSERT INTO "bidding_term" VALUES(4,1,'support','x','',26.0,999.0,1.0,'expected',1,129,0);
INSERT INTO "bidding_term" VALUES(5,0,'shortest','','',-99.0,1.0,0.0,'',1,129,0);
INSERT INTO "bidding_term" VALUES(5,1,'length','x','',11.0,999.0,0.0,'together',1,129,0);
INSERT INTO "bidding_term" VALUES(5,2,'forced','','',1.0,999.0,0.0,'',1,129,0);
INSERT INTO "bidding_term" VALUES(5,3,'minor','x','',1.0,999.0,0.0,'',1,129,0);
INSERT INTO "bidding_term" VALUES(6,0,'skips','','',-99.0,0.0,0.0,'',1,129,0);
INSERT INTO "bidding_term" VALUES(6,1,'length','x','',11.0,999.0,0.0,'together',1,129,0);
INSERT INTO "bidding_term" VALUES(6,2,'support','x','',26.0,999.0,1.0,'expected',1,129,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',8.0,999.0,0.0,'together',0,129,1);
INSERT INTO "bidding_term" VALUES(1,0,'support','x','',27.0,999.0,1.0,'expected',0,129,1);
INSERT INTO "bidding_term" VALUES(2,0,'minor','x','',1.0,999.0,0.0,'',0,129,1);
INSERT INTO "bidding_term" VALUES(2,1,'skips','','',-99.0,0.0,0.0,'',0,129,1);
INSERT INTO "bidding_term" VALUES(3,0,'agreed','x','',1.0,999.0,0.0,'',0,129,1);
INSERT INTO "bidding_term" VALUES(3,1,'major-agreed','','',-99.0,0.0,0.0,'',0,129,1);
INSERT INTO "bidding_term" VALUES(4,0,'opposing','x','',-99.0,0.0,0.0,'',0,129,1);
INSERT INTO "bidding_term" VALUES(5,0,'shortest','','',-99.0,1.0,0.0,'',1,129,1);
INSERT INTO "bidding_term" VALUES(5,1,'minor','x','',1.0,999.0,0.0,'',1,129,1);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',7.0,999.0,0.0,'',0,129,2);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',23.0,999.0,1.0,'expected',0,129,2);
INSERT INTO "bidding_term" VALUES(2,0,'minor','x','',1.0,999.0,0.0,'',0,129,2);
INSERT INTO "bidding_term" VALUES(2,1,'skips','','',-99.0,0.0,0.0,'',0,129,2);
INSERT INTO "bidding_term" VALUES(3,0,'agreed','x','',1.0,999.0,0.0,'',0,129,2);
INSERT INTO "bidding_term" VALUES(3,1,'major-agreed','','',-99.0,0.0,0.0,'',0,129,2);
INSERT INTO "bidding_term" VALUES(4,0,'opposing','x','',-99.0,0.0,0.0,'',0,129,2);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',4.0,999.0,0.0,'',0,130,0);
INSERT INTO "bidding_term" VALUES(1,0,'quality','x','',5.0,999.0,1.0,'',0,130,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',5.0,999.0,0.0,'',1,130,0);
INSERT INTO "bidding_term" VALUES(2,1,'level','','',4.0,999.0,0.0,'',1,130,0);
INSERT INTO "bidding_term" VALUES(3,0,'quality','x','',6.0,999.0,1.0,'',1,130,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',17.0,999.0,1.0,'expected',0,132,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',4.0,999.0,0.0,'',1,132,0);
INSERT INTO "bidding_term" VALUES(2,0,'quality','x','',6.0,999.0,1.0,'',1,132,0);
INSERT INTO "bidding_term" VALUES(3,0,'sure','','',2.0,999.0,0.0,'',1,132,0);
INSERT INTO "bidding_term" VALUES(4,0,'own-calls','','',1.0,999.0,0.0,'',1,132,0);
INSERT INTO "bidding_term" VALUES(4,1,'competition','','',2.0,999.0,0.0,'',1,132,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',17.0,999.0,1.0,'expected',0,133,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',21.0,999.0,1.0,'expected',1,133,0);
INSERT INTO "bidding_term" VALUES(1,1,'sure','','',2.0,999.0,0.0,'',1,133,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',8.0,999.0,1.0,'',1,133,0);
INSERT INTO "bidding_term" VALUES(2,1,'cooperation','','',1.0,999.0,0.0,'',1,133,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',17.0,999.0,1.0,'expected',0,134,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',21.0,999.0,1.0,'expected',1,134,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',8.0,999.0,1.0,'',1,134,0);
INSERT INTO "bidding_term" VALUES(2,1,'cooperation','','',1.0,999.0,0.0,'',1,134,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',20.0,999.0,1.0,'expected',0,135,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',4.0,999.0,0.0,'',0,135,0);
INSERT INTO "bidding_term" VALUES(1,1,'level','','',3.0,999.0,0.0,'',0,135,0);
INSERT INTO "bidding_term" VALUES(1,2,'our-hand','','',1.0,999.0,0.0,'',0,135,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',2.0,999.0,0.0,'',1,135,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',3.0,999.0,0.0,'',1,135,0);
INSERT INTO "bidding_term" VALUES(3,1,'hcp','','',23.0,999.0,1.0,'together',1,135,0);
INSERT INTO "bidding_term" VALUES(4,0,'cooperation','','',1.0,999.0,0.0,'',1,135,0);
INSERT INTO "bidding_term" VALUES(5,0,'hcp','','',7.0,999.0,1.0,'',1,135,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,999.0,1.0,'expected',0,136,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,999.0,1.0,'expected',0,137,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',30.0,32.0,1.0,'together',0,138,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',33.0,999.0,1.0,'at-best',1,138,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',1.0,999.0,0.0,'',1,138,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',8.0,999.0,0.0,'together',0,139,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',-99.0,31.0,1.0,'together',0,139,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner','M','',4.0,999.0,0.0,'',0,139,0);
INSERT INTO "bidding_term" VALUES(3,0,'shortest','','',-99.0,2.0,0.0,'',1,139,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',6.0,999.0,0.0,'',0,140,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',-99.0,34.0,1.0,'together',0,140,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner','M','',-99.0,3.0,0.0,'',0,140,0);
INSERT INTO "bidding_term" VALUES(3,0,'opposing','M','',-99.0,0.0,0.0,'',0,140,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','M','',7.0,999.0,0.0,'',1,140,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','M','',1.0,999.0,0.0,'extra',1,140,0);
INSERT INTO "bidding_term" VALUES(6,0,'preempted','','',-99.0,0.0,0.0,'',1,140,0);
INSERT INTO "bidding_term" VALUES(7,0,'length','M','',7.0,999.0,0.0,'together',1,140,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',6.0,999.0,0.0,'',0,141,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',-99.0,31.0,1.0,'together',0,141,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner','M','',-99.0,3.0,0.0,'',0,141,0);
INSERT INTO "bidding_term" VALUES(3,0,'opposing','M','',-99.0,0.0,0.0,'',0,141,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','M','',8.0,999.0,0.0,'together',1,141,0);
INSERT INTO "bidding_term" VALUES(4,1,'length','M','',7.0,999.0,0.0,'',1,141,0);
INSERT INTO "bidding_term" VALUES(4,2,'shortest','','',-99.0,1.0,0.0,'',1,141,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','M','',1.0,999.0,0.0,'extra',1,141,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','m','',5.0,999.0,0.0,'',0,142,0);
INSERT INTO "bidding_term" VALUES(0,1,'length','m','',8.0,999.0,0.0,'together',0,142,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',29.0,999.0,1.0,'together',0,142,0);
INSERT INTO "bidding_term" VALUES(2,0,'doubled','','',-99.0,0.0,0.0,'',0,142,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','m','',6.0,999.0,0.0,'',1,142,0);
INSERT INTO "bidding_term" VALUES(3,1,'length','m','',8.0,999.0,0.0,'together',1,142,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','m','',3.0,999.0,0.0,'',1,142,0);
INSERT INTO "bidding_term" VALUES(5,0,'points','','',32.0,999.0,1.0,'at-best',1,142,0);
INSERT INTO "bidding_term" VALUES(6,0,'slam-chance','m','',45.0,999.0,5.0,'',1,142,0);
INSERT INTO "bidding_term" VALUES(7,0,'points','','',2.0,999.0,1.0,'extra',1,142,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','m','',7.0,999.0,0.0,'',0,143,0);
INSERT INTO "bidding_term" VALUES(0,1,'length','m','',9.0,999.0,0.0,'together',0,143,0);
INSERT INTO "bidding_term" VALUES(1,0,'shortest','','',-99.0,0.0,0.0,'',1,143,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','m','',1.0,999.0,0.0,'extra',1,143,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',-99.0,31.0,1.0,'together',0,144,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',8.0,999.0,0.0,'together',1,144,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',-99.0,2.0,0.0,'',1,144,0);
INSERT INTO "bidding_term" VALUES(0,0,'longer','S','H',1.0,999.0,0.0,'',0,145,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','S','',7.0,999.0,0.0,'together',0,145,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner-suit','S','',1.0,999.0,0.0,'',0,145,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','H','',-99.0,7.0,0.0,'together',1,145,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','S','',7.0,999.0,0.0,'',0,146,0);
INSERT INTO "bidding_term" VALUES(1,0,'partner-suit','S','',-99.0,0.0,0.0,'',0,146,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',-99.0,6.0,0.0,'together',1,146,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',24.0,999.0,1.0,'expected',0,147,0);
INSERT INTO "bidding_term" VALUES(0,1,'game-forced','','',1.0,999.0,0.0,'',0,147,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',-99.0,31.0,1.0,'together',0,147,0);
INSERT INTO "bidding_term" VALUES(2,0,'agreed','M','',1.0,999.0,0.0,'',0,147,0);
INSERT INTO "bidding_term" VALUES(3,0,'support','M','',22.0,999.0,1.0,'together',1,147,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',8.0,999.0,0.0,'together',0,148,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',24.0,999.0,1.0,'expected',0,148,0);
INSERT INTO "bidding_term" VALUES(1,1,'game-forced','','',1.0,999.0,0.0,'',0,148,0);
INSERT INTO "bidding_term" VALUES(2,0,'support','M','',-99.0,31.0,1.0,'together',0,148,0);
INSERT INTO "bidding_term" VALUES(3,0,'agreed','M','',-99.0,0.0,0.0,'',0,148,0);
INSERT INTO "bidding_term" VALUES(4,0,'opposing','M','',-99.0,0.0,0.0,'',0,148,0);
INSERT INTO "bidding_term" VALUES(5,0,'support','M','',21.0,999.0,1.0,'together',1,148,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',6.0,999.0,0.0,'',0,148,1);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',24.0,999.0,1.0,'expected',0,148,1);
INSERT INTO "bidding_term" VALUES(2,0,'points','','',-99.0,31.0,1.0,'together',0,148,1);
INSERT INTO "bidding_term" VALUES(3,0,'agreed','M','',-99.0,0.0,0.0,'',0,148,1);
INSERT INTO "bidding_term" VALUES(4,0,'opposing','M','',-99.0,0.0,0.0,'',0,148,1);
INSERT INTO "bidding_term" VALUES(5,0,'major-agreed','','',-99.0,0.0,0.0,'',0,148,1);
INSERT INTO "bidding_term" VALUES(6,0,'length','M','',7.0,999.0,0.0,'together',1,148,1);
INSERT INTO "bidding_term" VALUES(6,1,'length','M','',7.0,999.0,0.0,'',1,148,1);
INSERT INTO "bidding_term" VALUES(6,2,'quality','M','',8.0,999.0,1.0,'',1,148,1);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',7.0,999.0,0.0,'together',0,148,2);
INSERT INTO "bidding_term" VALUES(0,1,'length','M','',5.0,999.0,0.0,'',0,148,2);
INSERT INTO "bidding_term" VALUES(1,0,'forced','','',1.0,999.0,0.0,'',0,148,2);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',-99.0,0.0,0.0,'',0,148,2);
INSERT INTO "bidding_term" VALUES(3,0,'agreed','M','',-99.0,0.0,0.0,'',0,148,2);
INSERT INTO "bidding_term" VALUES(4,0,'opposing','M','',-99.0,0.0,0.0,'',0,148,2);
INSERT INTO "bidding_term" VALUES(5,0,'major-agreed','','',-99.0,0.0,0.0,'',0,148,2);
INSERT INTO "bidding_term" VALUES(6,0,'shortest','','',-99.0,1.0,0.0,'',1,148,2);
INSERT INTO "bidding_term" VALUES(6,1,'competition','','',1.0,999.0,0.0,'',1,148,2);
INSERT INTO "bidding_term" VALUES(6,2,'standing-level','','',4.0,999.0,0.0,'',1,148,2);
INSERT INTO "bidding_term" VALUES(7,0,'length','M','',7.0,999.0,0.0,'together',1,148,2);
INSERT INTO "bidding_term" VALUES(7,1,'stopper','theirs','',-99.0,0.0,0.0,'',1,148,2);
INSERT INTO "bidding_term" VALUES(7,2,'standing-level','','',4.0,4.0,0.0,'',1,148,2);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',5.0,999.0,0.0,'',0,148,3);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',25.0,999.0,1.0,'expected',0,148,3);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',-99.0,0.0,0.0,'',0,148,3);
INSERT INTO "bidding_term" VALUES(3,0,'agreed','M','',-99.0,0.0,0.0,'',0,148,3);
INSERT INTO "bidding_term" VALUES(4,0,'opposing','M','',-99.0,0.0,0.0,'',0,148,3);
INSERT INTO "bidding_term" VALUES(5,0,'major-agreed','','',-99.0,0.0,0.0,'',0,148,3);
INSERT INTO "bidding_term" VALUES(6,0,'length','M','',1.0,999.0,0.0,'extra',1,148,3);
INSERT INTO "bidding_term" VALUES(7,0,'shortest','','',-99.0,1.0,0.0,'',1,148,3);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',24.0,999.0,1.0,'expected',0,149,0);
INSERT INTO "bidding_term" VALUES(0,1,'game-forced','','',1.0,999.0,0.0,'',0,149,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',-99.0,32.0,1.0,'together',0,149,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','theirs','',1.0,999.0,0.0,'together',0,149,0);
INSERT INTO "bidding_term" VALUES(3,0,'major-agreed','','',-99.0,0.0,0.0,'',0,149,0);
INSERT INTO "bidding_term" VALUES(4,0,'hcp','','',21.0,999.0,1.0,'expected',1,149,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','H','',-99.0,7.0,0.0,'together',1,149,0);
INSERT INTO "bidding_term" VALUES(5,1,'shortest','','',3.0,999.0,0.0,'',1,149,0);
INSERT INTO "bidding_term" VALUES(6,0,'length','S','',-99.0,7.0,0.0,'together',1,149,0);
INSERT INTO "bidding_term" VALUES(6,1,'shortest','','',3.0,999.0,0.0,'',1,149,0);
INSERT INTO "bidding_term" VALUES(7,0,'points','','',23.0,999.0,1.0,'together',1,149,0);
INSERT INTO "bidding_term" VALUES(7,1,'ours','','',-99.0,0.0,0.0,'',1,149,0);
INSERT INTO "bidding_term" VALUES(7,2,'hcp','','',20.0,999.0,1.0,'together',1,149,0);
INSERT INTO "bidding_term" VALUES(8,0,'length','unbid','',2.0,999.0,0.0,'',1,149,0);
INSERT INTO "bidding_term" VALUES(8,1,'skips','','',-99.0,0.0,0.0,'',1,149,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',25.0,999.0,1.0,'together',0,150,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',-99.0,30.0,1.0,'together',0,150,0);
INSERT INTO "bidding_term" VALUES(2,0,'semi-balanced','','',1.0,999.0,0.0,'',0,150,0);
INSERT INTO "bidding_term" VALUES(3,0,'stopper','theirs','',1.0,999.0,0.0,'',0,150,0);
INSERT INTO "bidding_term" VALUES(4,0,'major-agreed','','',1.0,999.0,0.0,'',0,150,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','H','',-99.0,7.0,0.0,'together',1,150,0);
INSERT INTO "bidding_term" VALUES(6,0,'length','S','',-99.0,7.0,0.0,'together',1,150,0);
INSERT INTO "bidding_term" VALUES(7,0,'balanced','','',1.0,999.0,0.0,'',1,150,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','m','',8.0,999.0,0.0,'together',0,151,0);
INSERT INTO "bidding_term" VALUES(0,1,'length','m','',6.0,999.0,0.0,'',0,151,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','m','',26.0,999.0,1.0,'expected',0,151,0);
INSERT INTO "bidding_term" VALUES(1,1,'game-forced','','',1.0,999.0,0.0,'',0,151,0);
INSERT INTO "bidding_term" VALUES(2,0,'support','m','',-99.0,32.0,1.0,'together',0,151,0);
INSERT INTO "bidding_term" VALUES(3,0,'major-agreed','','',-99.0,0.0,0.0,'',0,151,0);
INSERT INTO "bidding_term" VALUES(4,0,'opposing','m','',-99.0,0.0,0.0,'',0,151,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','m','',8.0,999.0,0.0,'together',1,151,0);
INSERT INTO "bidding_term" VALUES(5,1,'length','m','',7.0,999.0,0.0,'',1,151,0);
INSERT INTO "bidding_term" VALUES(6,0,'shortest','','',-99.0,1.0,0.0,'',1,151,0);
INSERT INTO "bidding_term" VALUES(6,1,'competition','','',1.0,999.0,0.0,'',1,151,0);
INSERT INTO "bidding_term" VALUES(6,2,'standing-level','','',4.0,999.0,0.0,'',1,151,0);
INSERT INTO "bidding_term" VALUES(7,0,'game-forced','','',-99.0,0.0,0.0,'',1,151,0);
INSERT INTO "bidding_term" VALUES(7,1,'agreed','m','',1.0,999.0,0.0,'',1,151,0);
INSERT INTO "bidding_term" VALUES(7,2,'skips','','',-99.0,0.0,0.0,'',1,151,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','m','',7.0,999.0,0.0,'together',0,151,1);
INSERT INTO "bidding_term" VALUES(0,1,'length','m','',5.0,999.0,0.0,'',0,151,1);
INSERT INTO "bidding_term" VALUES(1,0,'forced','','',1.0,999.0,0.0,'',0,151,1);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',-99.0,0.0,0.0,'',0,151,1);
INSERT INTO "bidding_term" VALUES(3,0,'major-agreed','','',-99.0,0.0,0.0,'',0,151,1);
INSERT INTO "bidding_term" VALUES(4,0,'opposing','m','',-99.0,0.0,0.0,'',0,151,1);
INSERT INTO "bidding_term" VALUES(0,0,'new','y','',1.0,999.0,0.0,'',0,152,0);
INSERT INTO "bidding_term" VALUES(1,0,'above','x','y',1.0,999.0,0.0,'',0,152,0);
INSERT INTO "bidding_term" VALUES(0,0,'skips','','',1.0,999.0,0.0,'',0,154,0);
INSERT INTO "bidding_term" VALUES(1,0,'control','side','',1.0,999.0,0.0,'together',1,154,0);
INSERT INTO "bidding_term" VALUES(2,0,'slam-chance','x','',50.0,999.0,5.0,'',1,154,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',6.0,999.0,0.0,'',0,155,0);
INSERT INTO "bidding_term" VALUES(0,1,'length','x','',8.0,999.0,0.0,'together',0,155,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','x','',30.0,999.0,1.0,'expected',0,155,0);
INSERT INTO "bidding_term" VALUES(2,0,'opposing','x','',-99.0,0.0,0.0,'',0,155,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',8.0,999.0,0.0,'together',0,156,0);
INSERT INTO "bidding_term" VALUES(0,1,'length','x','',6.0,999.0,0.0,'',0,156,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','x','',30.0,999.0,1.0,'expected',0,156,0);
INSERT INTO "bidding_term" VALUES(2,0,'opposing','x','',-99.0,0.0,0.0,'',0,156,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',8.0,999.0,0.0,'together',1,156,0);
INSERT INTO "bidding_term" VALUES(3,1,'quality','x','',8.0,999.0,1.0,'',1,156,0);
INSERT INTO "bidding_term" VALUES(4,0,'support','x','',29.0,999.0,1.0,'together',1,156,0);
INSERT INTO "bidding_term" VALUES(5,0,'slam-chance','x','',55.0,999.0,5.0,'',1,156,0);
INSERT INTO "bidding_term" VALUES(6,0,'standing-level','','',5.0,999.0,0.0,'',1,156,0);
INSERT INTO "bidding_term" VALUES(6,1,'notrump','','',1.0,999.0,0.0,'',1,156,0);
INSERT INTO "bidding_term" VALUES(6,2,'hcp','','',33.0,999.0,1.0,'together',1,156,0);
INSERT INTO "bidding_term" VALUES(6,3,'trumps','x','',-99.0,0.0,0.0,'',1,156,0);
INSERT INTO "bidding_term" VALUES(7,0,'aces','','',3.0,999.0,0.0,'together',1,156,0);
INSERT INTO "bidding_term" VALUES(7,1,'standing-level','','',4.0,999.0,0.0,'',1,156,0);
INSERT INTO "bidding_term" VALUES(7,2,'hcp','','',33.0,999.0,1.0,'together',1,156,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',8.0,999.0,0.0,'together',0,156,1);
INSERT INTO "bidding_term" VALUES(0,1,'length','x','',6.0,999.0,0.0,'',0,156,1);
INSERT INTO "bidding_term" VALUES(1,0,'support','x','',30.0,999.0,1.0,'expected',0,156,1);
INSERT INTO "bidding_term" VALUES(2,0,'opposing','x','',-99.0,0.0,0.0,'',0,156,1);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',8.0,999.0,0.0,'together',1,156,1);
INSERT INTO "bidding_term" VALUES(3,1,'quality','x','',8.0,999.0,1.0,'',1,156,1);
INSERT INTO "bidding_term" VALUES(4,0,'support','x','',29.0,999.0,1.0,'together',1,156,1);
INSERT INTO "bidding_term" VALUES(5,0,'slam-chance','x','',55.0,999.0,5.0,'',1,156,1);
INSERT INTO "bidding_term" VALUES(6,0,'control','side','',1.0,999.0,0.0,'together',1,156,1);
INSERT INTO "bidding_term" VALUES(7,0,'aces','','',3.0,999.0,0.0,'together',1,156,1);
INSERT INTO "bidding_term" VALUES(7,1,'shortest','','',-99.0,0.0,0.0,'',1,156,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',32.0,999.0,1.0,'expected',0,157,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'together',0,157,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',32.0,999.0,1.0,'together',1,157,0);
INSERT INTO "bidding_term" VALUES(3,0,'shortest','','',1.0,999.0,0.0,'',1,157,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',36.0,999.0,1.0,'expected',0,158,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',37.0,999.0,1.0,'together',1,158,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',5.0,999.0,0.0,'',0,159,0);
INSERT INTO "bidding_term" VALUES(0,1,'length','x','',7.0,999.0,0.0,'together',0,159,0);
INSERT INTO "bidding_term" VALUES(1,0,'own-suit','x','',1.0,999.0,0.0,'',0,159,0);
INSERT INTO "bidding_term" VALUES(1,1,'partner-suit','x','',1.0,999.0,0.0,'',0,159,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',4.0,6.0,0.0,'',0,159,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',4.0,999.0,0.0,'',0,160,0);
INSERT INTO "bidding_term" VALUES(1,0,'new','x','',1.0,999.0,0.0,'',0,160,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',4.0,5.0,0.0,'',0,160,0);
INSERT INTO "bidding_term" VALUES(0,0,'control','x','',1.0,999.0,0.0,'',0,161,0);
INSERT INTO "bidding_term" VALUES(1,0,'level','','',4.0,5.0,0.0,'',0,161,0);
INSERT INTO "bidding_term" VALUES(2,0,'minor','x','',1.0,999.0,0.0,'',0,161,0);
INSERT INTO "bidding_term" VALUES(2,1,'level','','',5.0,5.0,0.0,'',0,161,0);
INSERT INTO "bidding_term" VALUES(2,2,'own-suit','x','',-99.0,0.0,0.0,'',0,161,0);
INSERT INTO "bidding_term" VALUES(3,0,'minor','x','',1.0,999.0,0.0,'',0,161,0);
INSERT INTO "bidding_term" VALUES(3,1,'level','','',5.0,5.0,0.0,'',0,161,0);
INSERT INTO "bidding_term" VALUES(3,2,'partner-suit','x','',-99.0,0.0,0.0,'',0,161,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',24.0,999.0,1.0,'together',0,162,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',8.0,999.0,0.0,'together',0,162,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','m','',-99.0,1.0,0.0,'',0,162,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',2.0,999.0,0.0,'',0,162,0);
INSERT INTO "bidding_term" VALUES(4,0,'own-suit','m','',-99.0,0.0,0.0,'',0,162,0);
INSERT INTO "bidding_term" VALUES(5,0,'partner-suit','m','',-99.0,0.0,0.0,'',0,162,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',24.0,999.0,1.0,'together',0,162,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',8.0,999.0,0.0,'together',0,162,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','m','',-99.0,1.0,0.0,'',0,162,1);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',1.0,1.0,0.0,'',0,162,1);
INSERT INTO "bidding_term" VALUES(4,0,'competition','','',-99.0,0.0,0.0,'',0,162,1);
INSERT INTO "bidding_term" VALUES(5,0,'new','m','',1.0,999.0,0.0,'',0,162,1);
INSERT INTO "bidding_term" VALUES(0,0,'support','m','',27.0,999.0,1.0,'together',0,163,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',8.0,999.0,0.0,'together',0,163,0);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',1.0,999.0,0.0,'',0,163,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',7.0,999.0,0.0,'together',0,164,0);
INSERT INTO "bidding_term" VALUES(1,0,'partner','x','',3.0,999.0,0.0,'',0,164,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',1.0,5.0,0.0,'',0,164,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',6.0,999.0,0.0,'',0,165,0);
INSERT INTO "bidding_term" VALUES(1,0,'own-suit','x','',1.0,999.0,0.0,'',0,165,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner','x','',-99.0,2.0,0.0,'',0,165,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',1.0,5.0,0.0,'',0,165,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',5.0,999.0,0.0,'',0,166,0);
INSERT INTO "bidding_term" VALUES(1,0,'own-suit','x','',-99.0,0.0,0.0,'',0,166,0);
INSERT INTO "bidding_term" VALUES(2,0,'opposing','x','',-99.0,0.0,0.0,'',0,166,0);
INSERT INTO "bidding_term" VALUES(3,0,'partner','x','',-99.0,2.0,0.0,'',0,166,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',1.0,5.0,0.0,'',0,166,0);
INSERT INTO "bidding_term" VALUES(5,0,'skips','','',-99.0,1.0,0.0,'',0,166,0);
INSERT INTO "bidding_term" VALUES(5,1,'part-score','','',-99.0,0.0,0.0,'',0,166,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',23.0,999.0,1.0,'expected',0,167,0);
INSERT INTO "bidding_term" VALUES(1,0,'opposing','x','',1.0,999.0,0.0,'',0,167,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner','x','',-99.0,2.0,0.0,'',0,167,0);
INSERT INTO "bidding_term" VALUES(3,0,'own-suit','x','',-99.0,0.0,0.0,'',0,167,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',1.0,5.0,0.0,'',0,167,0);
INSERT INTO "bidding_term" VALUES(5,0,'skips','','',-99.0,1.0,0.0,'',0,167,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',29.0,999.0,1.0,'expected',0,168,0);
INSERT INTO "bidding_term" VALUES(1,0,'level','','',6.0,7.0,0.0,'',0,168,0);
INSERT INTO "bidding_term" VALUES(0,0,'level','','',1.0,3.0,0.0,'',0,169,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',31.0,999.0,1.0,'expected',0,170,0);
INSERT INTO "bidding_term" VALUES(1,0,'cooperation','','',1.0,999.0,0.0,'',0,170,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',30.0,999.0,1.0,'expected',0,171,0);
INSERT INTO "bidding_term" VALUES(1,0,'level','','',6.0,7.0,0.0,'',0,171,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,999.0,1.0,'',0,172,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',19.0,999.0,1.0,'',0,172,1);
INSERT INTO "bidding_term" VALUES(1,0,'tricks','','',10.0,999.0,0.5,'',0,172,1);
INSERT INTO "bidding_term" VALUES(2,0,'sure','','',3.0,999.0,0.0,'',0,172,1);
INSERT INTO "bidding_term" VALUES(3,0,'balanced','','',-99.0,0.0,0.0,'',0,172,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',20.0,21.0,1.0,'',0,173,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,173,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,17.0,1.0,'',0,174,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,174,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,21.0,1.0,'',0,175,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,175,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','M','',1.0,999.0,0.0,'',0,175,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,12.0,0.0,'',0,175,1);
INSERT INTO "bidding_term" VALUES(1,0,'opening-count','','',20.0,999.0,1.0,'',0,175,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',5.0,999.0,0.0,'',0,175,1);
INSERT INTO "bidding_term" VALUES(3,0,'top','M','',1.0,999.0,0.0,'',0,175,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,21.0,1.0,'',0,176,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','D','',3.0,999.0,0.0,'',0,176,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','D','C',1.0,999.0,0.0,'',0,176,0);
INSERT INTO "bidding_term" VALUES(2,1,'length','D','',4.0,999.0,0.0,'',0,176,0);
INSERT INTO "bidding_term" VALUES(3,0,'longer','D','C',0.0,999.0,0.0,'',0,176,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,12.0,0.0,'',0,176,1);
INSERT INTO "bidding_term" VALUES(1,0,'opening-count','','',20.0,999.0,1.0,'',0,176,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','D','',3.0,999.0,0.0,'',0,176,1);
INSERT INTO "bidding_term" VALUES(3,0,'longer','D','C',0.0,999.0,0.0,'',0,176,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,21.0,1.0,'',0,177,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',3.0,999.0,0.0,'',0,177,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','C','D',0.0,999.0,0.0,'',0,177,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,12.0,0.0,'',0,177,1);
INSERT INTO "bidding_term" VALUES(1,0,'opening-count','','',20.0,999.0,1.0,'',0,177,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','C','',3.0,999.0,0.0,'',0,177,1);
INSERT INTO "bidding_term" VALUES(3,0,'longer','C','D',0.0,999.0,0.0,'',0,177,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,10.0,1.0,'',0,178,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',8.0,999.0,0.0,'',0,178,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,10.0,1.0,'',0,179,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',8.0,999.0,0.0,'',0,179,0);
INSERT INTO "bidding_term" VALUES(2,0,'tricks','','',8.0,999.0,0.5,'',0,179,0);
INSERT INTO "bidding_term" VALUES(3,0,'seat','','',1.0,3.0,0.0,'',0,179,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,10.0,1.0,'',0,180,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',8.0,999.0,0.0,'',0,180,0);
INSERT INTO "bidding_term" VALUES(2,0,'seat','','',1.0,3.0,0.0,'',0,180,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,10.0,1.0,'',0,181,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',7.0,7.0,0.0,'',0,181,0);
INSERT INTO "bidding_term" VALUES(2,0,'quality','x','',3.0,999.0,1.0,'',0,181,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',6.0,999.0,1.0,'',0,181,0);
INSERT INTO "bidding_term" VALUES(3,1,'vulnerable','','',-99.0,0.0,0.0,'',0,181,0);
INSERT INTO "bidding_term" VALUES(4,0,'seat','','',1.0,3.0,0.0,'',0,181,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,10.0,1.0,'',0,182,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,6.0,0.0,'',0,182,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','oM','',-99.0,3.0,0.0,'',0,182,0);
INSERT INTO "bidding_term" VALUES(3,0,'quality','M','',3.0,999.0,1.0,'',0,182,0);
INSERT INTO "bidding_term" VALUES(4,0,'seat','','',1.0,3.0,0.0,'',0,182,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,10.0,1.0,'',0,183,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','D','',6.0,6.0,0.0,'',0,183,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',-99.0,3.0,0.0,'',0,183,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,3.0,0.0,'',0,183,0);
INSERT INTO "bidding_term" VALUES(4,0,'quality','D','',3.0,999.0,1.0,'',0,183,0);
INSERT INTO "bidding_term" VALUES(5,0,'seat','','',1.0,3.0,0.0,'',0,183,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,11.0,0.0,'',0,184,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,184,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','M','',1.0,999.0,0.0,'',0,184,0);
INSERT INTO "bidding_term" VALUES(3,0,'seat','','',3.0,3.0,0.0,'',0,184,0);
INSERT INTO "bidding_term" VALUES(4,0,'quality','M','',5.0,999.0,1.0,'',1,184,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,11.0,1.0,'',0,185,0);
INSERT INTO "bidding_term" VALUES(1,0,'long-suit','','',-99.0,0.0,0.0,'',1,185,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,10.0,1.0,'',0,186,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',7.0,999.0,0.0,'',0,186,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',-99.0,1.0,0.0,'',1,186,0);
INSERT INTO "bidding_term" VALUES(3,0,'quality','M','',5.0,999.0,1.0,'',1,186,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',3.0,10.0,1.0,'',0,187,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',7.0,999.0,0.0,'',0,187,0);
INSERT INTO "bidding_term" VALUES(2,0,'seat','','',1.0,3.0,0.0,'',0,187,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,10.0,1.0,'',0,188,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',6.0,999.0,0.0,'',0,188,0);
INSERT INTO "bidding_term" VALUES(2,0,'seat','','',3.0,3.0,0.0,'',0,188,0);
INSERT INTO "bidding_term" VALUES(3,0,'quality','C','',5.0,999.0,1.0,'',1,188,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,11.0,1.0,'',0,189,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',6.0,6.0,0.0,'',0,189,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','x','C',1.0,999.0,0.0,'',0,189,0);
INSERT INTO "bidding_term" VALUES(3,0,'seat','','',1.0,3.0,0.0,'',0,189,0);
INSERT INTO "bidding_term" VALUES(4,0,'quality','x','',2.0,999.0,1.0,'',1,189,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,11.0,1.0,'',0,190,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,13.0,1.0,'',0,191,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',6.0,999.0,0.0,'',0,191,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','x','C',1.0,999.0,0.0,'',0,191,0);
INSERT INTO "bidding_term" VALUES(3,0,'seat','','',4.0,4.0,0.0,'',0,191,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',25.0,27.0,1.0,'',0,192,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,192,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',32.0,999.0,1.0,'together',0,193,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',33.0,999.0,1.0,'together',1,193,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',-99.0,3.0,0.0,'',1,193,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,3.0,0.0,'',1,193,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','C','',5.0,999.0,0.0,'',1,193,0);
INSERT INTO "bidding_term" VALUES(4,1,'length','D','',5.0,999.0,0.0,'',1,193,0);
INSERT INTO "bidding_term" VALUES(5,0,'aces','','',1.0,999.0,0.0,'',1,193,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',30.0,999.0,1.0,'together',0,194,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,999.0,0.0,'',0,194,0);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',1.0,999.0,0.0,'',0,194,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','S','',5.0,999.0,0.0,'',0,195,0);
INSERT INTO "bidding_term" VALUES(1,0,'longer','S','H',0.0,999.0,0.0,'',0,195,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','H','',5.0,999.0,0.0,'',0,196,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',23.0,999.0,1.0,'together',0,197,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',4.0,4.0,0.0,'',0,197,0);
INSERT INTO "bidding_term" VALUES(1,1,'length','S','',4.0,4.0,0.0,'',0,197,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',-99.0,2.0,0.0,'',1,197,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',24.0,999.0,1.0,'together',0,198,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',4.0,4.0,0.0,'',0,198,0);
INSERT INTO "bidding_term" VALUES(1,1,'length','S','',4.0,4.0,0.0,'',0,198,0);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',-99.0,0.0,0.0,'',0,198,0);
INSERT INTO "bidding_term" VALUES(3,0,'shortest','','',-99.0,2.0,0.0,'',1,198,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',37.0,999.0,1.0,'together',0,199,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',35.0,36.0,1.0,'together',0,200,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',33.0,34.0,1.0,'together',0,201,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',31.0,32.0,1.0,'together',0,202,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,999.0,1.0,'together',0,203,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',23.0,30.0,1.0,'together',0,203,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',6.0,999.0,0.0,'',0,204,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',23.0,30.0,1.0,'together',0,204,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',21.0,23.0,1.0,'together',0,205,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',6.0,999.0,0.0,'',0,205,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',22.0,999.0,1.0,'together',1,205,0);
INSERT INTO "bidding_term" VALUES(3,0,'quality','m','',5.0,999.0,1.0,'',1,205,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',23.0,24.0,1.0,'together',0,206,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',24.0,999.0,1.0,'together',1,206,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,22.0,1.0,'together',0,207,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',6.0,999.0,0.0,'',0,207,0);
INSERT INTO "bidding_term" VALUES(1,1,'length','D','',6.0,999.0,0.0,'',0,207,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','C','',7.0,999.0,0.0,'',1,207,0);
INSERT INTO "bidding_term" VALUES(2,1,'length','D','',7.0,999.0,0.0,'',1,207,0);
INSERT INTO "bidding_term" VALUES(2,2,'hcp','','',-99.0,3.0,1.0,'',1,207,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,23.0,1.0,'together',0,208,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,24.0,1.0,'together',0,209,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',37.0,999.0,1.0,'together',0,210,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,36.0,1.0,'together',0,211,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',1.0,999.0,1.0,'extra',0,212,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',2.0,999.0,1.0,'extra',1,212,0);
INSERT INTO "bidding_term" VALUES(1,1,'points','','',2.0,999.0,1.0,'extra',1,212,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',1.0,999.0,1.0,'extra',0,213,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,1.0,1.0,'extra',0,214,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','D','',6.0,999.0,0.0,'',0,216,0);
INSERT INTO "bidding_term" VALUES(1,0,'longer','D','C',1.0,999.0,0.0,'',0,216,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','C','',6.0,999.0,0.0,'',0,217,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','H','',4.0,999.0,0.0,'',0,218,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','S','',4.0,999.0,0.0,'',0,219,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','H','',-99.0,3.0,0.0,'',0,220,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','S','',-99.0,3.0,0.0,'',0,220,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','H','',-99.0,3.0,0.0,'',0,221,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','S','',-99.0,3.0,0.0,'',0,221,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','C','',4.0,999.0,0.0,'',0,222,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',4.0,999.0,0.0,'',0,223,0);
INSERT INTO "bidding_term" VALUES(1,0,'opposing','M','',-99.0,0.0,0.0,'',0,223,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,2.0,0.0,'',0,223,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',4.0,999.0,0.0,'',0,224,0);
INSERT INTO "bidding_term" VALUES(1,0,'opposing','M','',-99.0,0.0,0.0,'',0,224,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',3.0,3.0,0.0,'',0,224,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',4.0,999.0,0.0,'',0,225,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',31.0,999.0,1.0,'together',0,226,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,226,0);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',1.0,999.0,0.0,'',0,226,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',23.0,24.0,1.0,'together',0,227,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,227,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',25.0,30.0,1.0,'together',0,228,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,228,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',23.0,24.0,1.0,'together',0,229,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',-99.0,3.0,0.0,'',0,229,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',29.0,999.0,1.0,'together',0,230,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',5.0,999.0,0.0,'',0,230,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',-99.0,3.0,0.0,'',0,230,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',24.0,999.0,1.0,'together',0,231,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',-99.0,30.0,1.0,'together',0,231,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',-99.0,3.0,0.0,'',0,231,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','oM','',4.0,4.0,0.0,'',0,231,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',31.0,32.0,1.0,'together',0,232,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',-99.0,3.0,0.0,'',0,232,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,999.0,1.0,'together',0,233,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,233,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',23.0,24.0,1.0,'together',0,234,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,234,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',23.0,24.0,1.0,'together',0,235,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',29.0,999.0,1.0,'together',0,236,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',5.0,999.0,0.0,'',0,236,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',24.0,999.0,1.0,'together',0,237,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',-99.0,30.0,1.0,'together',0,237,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',31.0,32.0,1.0,'together',0,238,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',3.0,999.0,0.0,'',0,239,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',-99.0,2.0,0.0,'',0,240,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',2.0,999.0,1.0,'extra',0,241,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,241,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',-99.0,2.0,0.0,'',0,241,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',1.0,1.0,0.0,'',0,241,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',4.0,999.0,0.0,'',0,242,0);
INSERT INTO "bidding_term" VALUES(1,0,'skips','','',1.0,1.0,0.0,'',0,242,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',-99.0,2.0,0.0,'',1,242,0);
INSERT INTO "bidding_term" VALUES(3,0,'aces','','',3.0,999.0,0.0,'',1,242,0);
INSERT INTO "bidding_term" VALUES(3,1,'hcp','','',1.0,999.0,1.0,'extra',1,242,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',1.0,999.0,1.0,'extra',0,244,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,244,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',2.0,2.0,0.0,'',0,245,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,23.0,1.0,'together',0,247,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',3.0,999.0,0.0,'',0,249,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',4.0,999.0,0.0,'',0,250,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',3.0,999.0,0.0,'',0,251,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',1.0,999.0,1.0,'extra',0,251,0);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',-99.0,0.0,0.0,'',0,251,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,999.0,1.0,'together',0,252,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','oM','',5.0,999.0,0.0,'',0,252,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',23.0,24.0,1.0,'together',0,253,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','oM','',4.0,999.0,0.0,'',0,253,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,999.0,1.0,'together',0,254,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',4.0,4.0,0.0,'',0,254,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',5.0,999.0,0.0,'',0,254,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,30.0,1.0,'together',0,255,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,999.0,0.0,'',0,255,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',23.0,24.0,1.0,'together',0,256,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,999.0,0.0,'',0,256,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,999.0,1.0,'together',0,257,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',4.0,999.0,0.0,'',0,257,0);
INSERT INTO "bidding_term" VALUES(2,0,'points','','',26.0,999.0,1.0,'together',1,257,0);
INSERT INTO "bidding_term" VALUES(3,0,'shortest','','',-99.0,1.0,0.0,'',1,257,0);
INSERT INTO "bidding_term" VALUES(3,1,'points','','',30.0,999.0,1.0,'together',1,257,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',31.0,32.0,1.0,'together',0,258,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,5.0,0.0,'',0,258,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',33.0,36.0,1.0,'together',0,259,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,5.0,0.0,'',0,259,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',31.0,999.0,1.0,'together',0,260,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,999.0,0.0,'',0,260,0);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',1.0,999.0,0.0,'',0,260,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,999.0,1.0,'together',0,261,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',24.0,30.0,1.0,'together',0,261,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',5.0,5.0,0.0,'',0,261,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',23.0,24.0,1.0,'together',0,262,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,5.0,0.0,'',0,262,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,22.0,1.0,'together',0,263,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',3.0,999.0,0.0,'',0,264,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',-99.0,2.0,0.0,'',0,265,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',2.0,999.0,1.0,'extra',0,266,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',3.0,999.0,0.0,'',0,266,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',2.0,999.0,0.0,'extra',0,266,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',3.0,999.0,0.0,'',0,266,1);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',3.0,999.0,0.0,'',0,267,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',1.0,999.0,1.0,'extra',0,268,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',-99.0,2.0,0.0,'',0,268,0);
INSERT INTO "bidding_term" VALUES(2,0,'points','','',2.0,999.0,1.0,'extra',1,268,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',1.0,999.0,1.0,'extra',0,269,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',-99.0,2.0,0.0,'',0,269,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,1.0,1.0,'extra',0,270,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',-99.0,2.0,0.0,'',0,270,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',8.0,999.0,0.0,'together',0,271,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',-99.0,7.0,0.0,'together',0,272,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',24.0,30.0,1.0,'together',0,273,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,999.0,0.0,'',0,273,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,999.0,1.0,'together',0,274,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,274,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,999.0,1.0,'together',0,275,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,4.0,0.0,'',0,275,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',-99.0,3.0,0.0,'',1,275,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,999.0,1.0,'together',0,276,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',-99.0,31.0,1.0,'together',0,276,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','x','',1.0,999.0,0.0,'',1,276,0);
INSERT INTO "bidding_term" VALUES(2,1,'length','C','',-99.0,4.0,0.0,'',1,276,0);
INSERT INTO "bidding_term" VALUES(3,0,'stopper','x','',1.0,999.0,0.0,'',1,276,0);
INSERT INTO "bidding_term" VALUES(3,1,'length','D','',-99.0,4.0,0.0,'',1,276,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,999.0,1.0,'together',0,277,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',5.0,999.0,0.0,'',0,277,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',19.0,24.0,1.0,'together',0,278,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,278,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',0,278,0);
INSERT INTO "bidding_term" VALUES(3,0,'points','','',20.0,999.0,1.0,'together',1,278,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,999.0,1.0,'together',0,279,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',3.0,999.0,0.0,'',0,279,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',23.0,24.0,1.0,'together',0,280,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','x','',1.0,999.0,0.0,'',0,280,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',4.0,999.0,0.0,'',0,281,0);
INSERT INTO "bidding_term" VALUES(1,0,'opposing','M','',-99.0,0.0,0.0,'',0,281,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',23.0,30.0,1.0,'together',0,283,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,999.0,0.0,'',0,283,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',24.0,999.0,1.0,'together',0,284,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,284,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,999.0,1.0,'together',0,285,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',-99.0,31.0,1.0,'together',0,285,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','theirs','',3.0,999.0,0.0,'',1,286,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',-99.0,4.0,0.0,'',1,286,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,4.0,0.0,'',1,286,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',32.0,999.0,1.0,'together',0,287,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',33.0,999.0,1.0,'together',1,287,0);
INSERT INTO "bidding_term" VALUES(2,0,'long-suit','','',1.0,999.0,0.0,'',1,287,0);
INSERT INTO "bidding_term" VALUES(3,0,'aces','','',1.0,999.0,0.0,'',1,287,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',31.0,32.0,1.0,'together',0,288,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',33.0,999.0,1.0,'at-best',1,288,0);
INSERT INTO "bidding_term" VALUES(2,0,'long-suit','','',-99.0,0.0,0.0,'',1,288,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',-99.0,0.0,0.0,'',0,289,0);
INSERT INTO "bidding_term" VALUES(0,1,'aces','','',4.0,4.0,0.0,'',0,289,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',1.0,1.0,0.0,'',0,290,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',2.0,2.0,0.0,'',0,291,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',3.0,3.0,0.0,'',0,292,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',3.0,999.0,0.0,'together',0,293,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',8.0,999.0,0.0,'together',0,293,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',-99.0,36.0,1.0,'together',0,293,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',-99.0,2.0,0.0,'together',0,294,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',8.0,999.0,0.0,'together',0,294,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',4.0,5.0,0.0,'',0,294,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',4.0,4.0,0.0,'together',0,295,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',37.0,999.0,1.0,'together',0,295,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',4.0,4.0,0.0,'together',0,296,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',35.0,999.0,1.0,'together',0,296,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',3.0,999.0,0.0,'together',0,297,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',6.0,999.0,0.0,'',0,297,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',-99.0,32.0,1.0,'together',0,297,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',3.0,999.0,0.0,'together',0,298,0);
INSERT INTO "bidding_term" VALUES(0,0,'notrump','','',1.0,999.0,0.0,'',0,299,0);
INSERT INTO "bidding_term" VALUES(0,0,'level','','',4.0,4.0,0.0,'',0,300,0);
INSERT INTO "bidding_term" VALUES(0,0,'kings','','',-99.0,0.0,0.0,'',0,301,0);
INSERT INTO "bidding_term" VALUES(0,1,'kings','','',4.0,4.0,0.0,'',0,301,0);
INSERT INTO "bidding_term" VALUES(0,0,'kings','','',1.0,1.0,0.0,'',0,302,0);
INSERT INTO "bidding_term" VALUES(0,0,'kings','','',2.0,2.0,0.0,'',0,303,0);
INSERT INTO "bidding_term" VALUES(0,0,'kings','','',3.0,3.0,0.0,'',0,304,0);
INSERT INTO "bidding_term" VALUES(0,0,'kings','','',4.0,4.0,0.0,'together',0,305,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',-99.0,0.0,0.0,'',0,307,0);
INSERT INTO "bidding_term" VALUES(0,1,'aces','','',4.0,4.0,0.0,'',0,307,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',1.0,1.0,0.0,'',0,308,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',2.0,2.0,0.0,'',0,309,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',3.0,3.0,0.0,'',0,310,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',-99.0,0.0,0.0,'',0,311,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',1.0,1.0,0.0,'',0,312,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',2.0,999.0,0.0,'',0,313,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',3.0,999.0,0.0,'together',0,314,0);
INSERT INTO "bidding_term" VALUES(0,0,'doubled','','',1.0,999.0,0.0,'',0,316,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',-99.0,2.0,0.0,'together',0,317,0);
INSERT INTO "bidding_term" VALUES(1,0,'standing','x','',1.0,999.0,0.0,'',0,317,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',-99.0,2.0,0.0,'together',0,318,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',-99.0,2.0,0.0,'together',0,319,0);
INSERT INTO "bidding_term" VALUES(1,0,'new','y','',1.0,999.0,0.0,'',0,319,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','y','x',1.0,999.0,0.0,'',0,319,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',4.0,4.0,0.0,'together',0,320,0);
INSERT INTO "bidding_term" VALUES(1,0,'grand-chance','x','',40.0,999.0,5.0,'',1,320,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',3.0,3.0,0.0,'together',0,321,0);
INSERT INTO "bidding_term" VALUES(1,0,'standing','x','',1.0,999.0,0.0,'',0,321,0);
INSERT INTO "bidding_term" VALUES(2,0,'slam-chance','x','',-99.0,25.0,5.0,'',1,321,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',3.0,3.0,0.0,'together',0,322,0);
INSERT INTO "bidding_term" VALUES(1,0,'slam-chance','x','',-99.0,25.0,5.0,'',1,322,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',3.0,999.0,0.0,'together',0,323,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',33.0,999.0,1.0,'together',1,323,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',-99.0,7.0,0.0,'together',1,323,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',4.0,4.0,0.0,'',0,326,0);
INSERT INTO "bidding_term" VALUES(0,0,'top-honours','x','',2.0,999.0,0.0,'',0,328,0);
INSERT INTO "bidding_term" VALUES(0,0,'top-honours','x','',-99.0,1.0,0.0,'',0,329,0);
INSERT INTO "bidding_term" VALUES(0,0,'kings','','',-99.0,0.0,0.0,'',0,330,0);
INSERT INTO "bidding_term" VALUES(0,1,'kings','','',4.0,4.0,0.0,'',0,330,0);
INSERT INTO "bidding_term" VALUES(0,0,'kings','','',1.0,1.0,0.0,'',0,331,0);
INSERT INTO "bidding_term" VALUES(0,0,'kings','','',2.0,2.0,0.0,'',0,332,0);
INSERT INTO "bidding_term" VALUES(0,0,'kings','','',3.0,3.0,0.0,'',0,333,0);
INSERT INTO "bidding_term" VALUES(0,0,'kings','','',3.0,999.0,0.0,'together',0,334,0);
INSERT INTO "bidding_term" VALUES(1,0,'grand-chance','x','',66.0,999.0,5.0,'',1,334,0);
INSERT INTO "bidding_term" VALUES(0,0,'standing','x','',1.0,999.0,0.0,'',0,335,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,338,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,338,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','M','',1.0,999.0,0.0,'',0,338,0);
INSERT INTO "bidding_term" VALUES(3,0,'quality','M','',5.0,999.0,1.0,'',0,338,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,339,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',5.0,999.0,0.0,'',0,339,0);
INSERT INTO "bidding_term" VALUES(2,0,'quality','m','',5.0,999.0,1.0,'',0,339,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','m','',6.0,999.0,0.0,'',1,339,0);
INSERT INTO "bidding_term" VALUES(3,1,'quality','m','',7.0,999.0,1.0,'',1,339,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,340,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,340,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',-99.0,11.0,1.0,'',1,340,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,24.0,1.0,'',0,342,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,342,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',25.0,27.0,1.0,'',0,343,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,343,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',5.0,999.0,0.0,'',0,344,0);
INSERT INTO "bidding_term" VALUES(1,0,'top','x','',1.0,999.0,0.0,'',0,344,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,24.0,1.0,'',0,345,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',25.0,999.0,1.0,'',0,346,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',-99.0,4.0,1.0,'',0,347,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',3.0,999.0,0.0,'',0,347,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','x','',1.0,999.0,0.0,'',0,347,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',5.0,999.0,1.0,'',0,348,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',3.0,999.0,0.0,'',0,348,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','x','',1.0,999.0,0.0,'',0,348,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,999.0,1.0,'',0,349,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,349,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','M','',1.0,999.0,0.0,'',0,349,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',5.0,999.0,1.0,'',0,350,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',4.0,999.0,0.0,'',0,350,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,4.0,1.0,'',0,351,0);
INSERT INTO "bidding_term" VALUES(1,0,'major','x','',1.0,999.0,0.0,'',0,351,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,999.0,1.0,'',0,352,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','D','',5.0,999.0,0.0,'',0,352,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','D','',1.0,999.0,0.0,'',0,352,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,9.0,1.0,'',0,353,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',5.0,999.0,0.0,'',0,354,0);
INSERT INTO "bidding_term" VALUES(1,0,'top','x','',1.0,999.0,0.0,'',0,354,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',3.0,999.0,0.0,'',0,355,0);
INSERT INTO "bidding_term" VALUES(1,0,'major','x','',1.0,999.0,0.0,'',0,355,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',5.0,999.0,0.0,'',0,356,0);
INSERT INTO "bidding_term" VALUES(1,0,'top','y','',1.0,999.0,0.0,'',0,356,0);
INSERT INTO "bidding_term" VALUES(0,0,'balanced','','',1.0,999.0,0.0,'',0,357,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,24.0,1.0,'',0,358,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,358,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','x','',1.0,999.0,0.0,'',0,358,0);
INSERT INTO "bidding_term" VALUES(0,0,'balanced','','',1.0,999.0,0.0,'',0,359,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','x','',1.0,999.0,0.0,'',0,359,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',5.0,999.0,0.0,'',0,360,0);
INSERT INTO "bidding_term" VALUES(1,0,'top','y','',1.0,999.0,0.0,'',0,360,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','y','',1.0,999.0,0.0,'',0,360,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,24.0,1.0,'',0,362,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,362,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','x','',1.0,999.0,0.0,'',0,362,0);
INSERT INTO "bidding_term" VALUES(0,0,'balanced','','',1.0,999.0,0.0,'',0,363,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','x','',1.0,999.0,0.0,'',0,363,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',5.0,999.0,0.0,'',0,364,0);
INSERT INTO "bidding_term" VALUES(1,0,'top','y','',1.0,999.0,0.0,'',0,364,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','y','',1.0,999.0,0.0,'',0,364,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',5.0,999.0,0.0,'',0,366,0);
INSERT INTO "bidding_term" VALUES(1,0,'top','y','',1.0,999.0,0.0,'',0,366,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','y','',1.0,999.0,0.0,'',0,366,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',6.0,999.0,0.0,'',0,368,0);
INSERT INTO "bidding_term" VALUES(1,0,'new','y','',1.0,999.0,0.0,'',0,368,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',3.0,5.0,0.0,'',0,368,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,999.0,1.0,'',0,370,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,999.0,0.0,'',0,370,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','x','',1.0,999.0,0.0,'',0,370,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','x','',1.0,999.0,0.0,'',0,370,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',2.0,3.0,0.0,'',0,370,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,999.0,1.0,'',0,371,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',4.0,999.0,0.0,'',0,372,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',-99.0,17.0,1.0,'',0,372,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','x','',1.0,999.0,0.0,'',0,372,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',17.0,21.0,1.0,'',0,372,1);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',15.0,999.0,1.0,'',0,372,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',2.0,999.0,0.0,'',0,372,1);
INSERT INTO "bidding_term" VALUES(3,0,'major','x','',1.0,999.0,0.0,'',0,372,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,999.0,1.0,'',0,373,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,373,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',0,373,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',16.0,999.0,1.0,'',1,373,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','x','',-99.0,2.0,0.0,'',1,373,0);
INSERT INTO "bidding_term" VALUES(4,1,'minor','x','',1.0,999.0,0.0,'',1,373,0);
INSERT INTO "bidding_term" VALUES(5,0,'quality','y','',5.0,999.0,1.0,'',1,373,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,999.0,1.0,'',0,374,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',15.0,19.0,1.0,'',1,374,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',2.0,999.0,0.0,'',1,374,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,14.0,1.0,'',0,375,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',3.0,999.0,0.0,'',0,375,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',6.0,999.0,1.0,'',1,375,0);
INSERT INTO "bidding_term" VALUES(3,0,'shortest','','',-99.0,2.0,0.0,'',1,375,0);
INSERT INTO "bidding_term" VALUES(3,1,'vulnerable','','',-99.0,0.0,0.0,'',1,375,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,14.0,1.0,'',0,376,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',3.0,999.0,0.0,'',0,376,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,14.0,1.0,'',0,377,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',0,377,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,8.0,0.0,'',0,378,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',9.0,11.0,0.0,'',0,379,0);
INSERT INTO "bidding_term" VALUES(1,0,'control','y','',1.0,999.0,0.0,'',0,379,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',2.0,999.0,0.0,'',0,379,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',9.0,11.0,0.0,'',0,380,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',3.0,999.0,0.0,'',0,381,0);
INSERT INTO "bidding_term" VALUES(1,0,'part-score','','',1.0,999.0,0.0,'',0,381,0);
INSERT INTO "bidding_term" VALUES(1,1,'major','y','',1.0,999.0,0.0,'',0,381,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',2.0,2.0,0.0,'',0,381,1);
INSERT INTO "bidding_term" VALUES(1,0,'quality','y','',2.0,999.0,1.0,'',0,381,1);
INSERT INTO "bidding_term" VALUES(2,0,'part-score','','',1.0,999.0,0.0,'',0,381,1);
INSERT INTO "bidding_term" VALUES(2,1,'major','y','',1.0,999.0,0.0,'',0,381,1);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',-99.0,2.0,0.0,'',0,382,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',3.0,999.0,0.0,'',0,383,0);
INSERT INTO "bidding_term" VALUES(1,0,'major','x','',1.0,999.0,0.0,'',0,383,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',-99.0,19.0,1.0,'',0,383,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',4.0,999.0,0.0,'',1,383,0);
INSERT INTO "bidding_term" VALUES(3,1,'shortest','','',-99.0,1.0,0.0,'',1,383,0);
INSERT INTO "bidding_term" VALUES(3,2,'vulnerable','','',-99.0,0.0,0.0,'',1,383,0);
INSERT INTO "bidding_term" VALUES(3,3,'hcp','','',14.0,999.0,1.0,'',1,383,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,20.0,1.0,'',0,383,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',1.0,999.0,0.0,'',0,383,1);
INSERT INTO "bidding_term" VALUES(2,0,'major','x','',1.0,999.0,0.0,'',0,383,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,999.0,1.0,'',0,384,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,384,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','M','',1.0,999.0,0.0,'',0,384,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',16.0,999.0,1.0,'',1,384,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','x','',-99.0,1.0,0.0,'',1,384,0);
INSERT INTO "bidding_term" VALUES(4,1,'minor','x','',1.0,999.0,0.0,'',1,384,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','M','',6.0,999.0,0.0,'',1,384,0);
INSERT INTO "bidding_term" VALUES(5,1,'quality','M','',6.0,999.0,1.0,'',1,384,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,13.0,1.0,'',0,385,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',0,385,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',3.0,999.0,0.0,'',0,386,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',2.0,2.0,0.0,'',0,386,1);
INSERT INTO "bidding_term" VALUES(1,0,'quality','M','',2.0,999.0,1.0,'',0,386,1);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',-99.0,2.0,0.0,'',0,387,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',11.0,13.0,1.0,'',0,388,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',9.0,999.0,1.0,'',0,388,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',3.0,999.0,0.0,'',0,388,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',10.0,12.0,1.0,'',0,389,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',9.0,999.0,1.0,'',0,389,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','m','',5.0,999.0,0.0,'',0,389,0);
INSERT INTO "bidding_term" VALUES(3,0,'top','m','',1.0,999.0,0.0,'',0,389,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','M','',-99.0,2.0,0.0,'',0,389,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','S','',-99.0,3.0,0.0,'',0,389,0);
INSERT INTO "bidding_term" VALUES(5,1,'above','M','H',1.0,999.0,0.0,'',0,389,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',10.0,12.0,1.0,'',0,390,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',9.0,999.0,1.0,'',0,390,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',5.0,999.0,0.0,'',0,390,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','M','',-99.0,2.0,0.0,'',0,390,0);
INSERT INTO "bidding_term" VALUES(4,0,'above','M','H',1.0,999.0,0.0,'',0,390,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,12.0,1.0,'',0,391,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,391,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',-99.0,2.0,0.0,'',0,391,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,3.0,0.0,'',0,391,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,999.0,1.0,'',0,392,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',0,392,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',4.0,999.0,0.0,'',0,392,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','M','',-99.0,2.0,0.0,'',0,392,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,11.0,1.0,'',0,393,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',-99.0,2.0,0.0,'',0,393,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,3.0,0.0,'',0,393,0);
INSERT INTO "bidding_term" VALUES(2,1,'above','M','H',1.0,999.0,0.0,'',0,393,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',9.0,11.0,1.0,'',0,394,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',4.0,999.0,0.0,'',0,394,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',3.0,999.0,0.0,'',0,394,0);
INSERT INTO "bidding_term" VALUES(3,0,'above','M','x',1.0,999.0,0.0,'',0,394,0);
INSERT INTO "bidding_term" VALUES(3,1,'level','','',2.0,2.0,0.0,'',0,394,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,14.0,1.0,'',0,395,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',13.0,999.0,1.0,'',0,395,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',4.0,999.0,0.0,'',0,395,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',-99.0,1.0,0.0,'',0,395,0);
INSERT INTO "bidding_term" VALUES(4,0,'passed','','',-99.0,0.0,0.0,'',0,395,0);
INSERT INTO "bidding_term" VALUES(5,0,'minor','x','',1.0,999.0,0.0,'',1,395,0);
INSERT INTO "bidding_term" VALUES(5,1,'above','x','M',1.0,999.0,0.0,'',1,395,0);
INSERT INTO "bidding_term" VALUES(6,0,'long-suit','','',-99.0,0.0,0.0,'',1,395,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',13.0,999.0,1.0,'',0,396,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',11.0,999.0,1.0,'',0,396,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',4.0,999.0,0.0,'',0,396,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',2.0,9.0,1.0,'',0,397,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,397,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',-99.0,1.0,0.0,'',0,397,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',11.0,12.0,1.0,'',0,398,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',8.0,999.0,1.0,'',0,398,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',3.0,999.0,0.0,'',0,398,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',6.0,10.0,1.0,'',0,399,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',0,399,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',3.0,999.0,0.0,'',0,399,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',17.0,999.0,1.0,'',0,400,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,999.0,0.0,'',0,400,0);
INSERT INTO "bidding_term" VALUES(2,0,'passed','','',-99.0,0.0,0.0,'',0,400,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',18.0,999.0,1.0,'',1,400,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','x','',6.0,999.0,0.0,'',1,400,0);
INSERT INTO "bidding_term" VALUES(5,0,'quality','x','',7.0,999.0,1.0,'',1,400,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',12.0,999.0,1.0,'',0,401,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',11.0,999.0,0.0,'',0,401,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',5.0,999.0,0.0,'',0,401,0);
INSERT INTO "bidding_term" VALUES(3,0,'top','x','',1.0,999.0,0.0,'',0,401,0);
INSERT INTO "bidding_term" VALUES(4,0,'longer','x','S',1.0,999.0,0.0,'',0,401,0);
INSERT INTO "bidding_term" VALUES(5,0,'above','M','x',1.0,999.0,0.0,'',0,401,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,999.0,1.0,'',0,402,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',0,402,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',4.0,999.0,0.0,'',0,402,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',11.0,999.0,1.0,'',0,403,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',10.0,999.0,1.0,'',0,403,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',5.0,999.0,0.0,'',0,403,0);
INSERT INTO "bidding_term" VALUES(3,0,'top','x','',1.0,999.0,0.0,'',0,403,0);
INSERT INTO "bidding_term" VALUES(4,0,'above','M','x',1.0,999.0,0.0,'',0,403,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',11.0,999.0,1.0,'',0,404,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',10.0,999.0,1.0,'',0,404,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','m','',4.0,999.0,0.0,'',0,404,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',11.0,999.0,1.0,'',0,405,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',10.0,999.0,1.0,'',0,405,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','C','',3.0,999.0,0.0,'',0,405,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','M','',3.0,999.0,0.0,'',0,405,0);
INSERT INTO "bidding_term" VALUES(3,1,'length','H','',4.0,4.0,0.0,'',0,405,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,10.0,1.0,'',0,406,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',-99.0,2.0,0.0,'',0,406,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,999.0,1.0,'',0,407,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',4.0,999.0,1.0,'',0,407,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',6.0,999.0,0.0,'',0,407,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,5.0,1.0,'',0,408,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,17.0,1.0,'',0,409,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,409,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',2.0,2.0,0.0,'',0,409,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',17.0,999.0,1.0,'',0,410,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,999.0,0.0,'',0,410,0);
INSERT INTO "bidding_term" VALUES(2,0,'passed','','',-99.0,0.0,0.0,'',0,410,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',18.0,999.0,1.0,'',1,410,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','x','',6.0,999.0,0.0,'',1,410,0);
INSERT INTO "bidding_term" VALUES(5,0,'quality','x','',7.0,999.0,1.0,'',1,410,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',13.0,999.0,1.0,'',0,411,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',11.0,999.0,1.0,'',0,411,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','C','',5.0,999.0,0.0,'',0,411,0);
INSERT INTO "bidding_term" VALUES(3,0,'longer','C','H',1.0,999.0,0.0,'',0,411,0);
INSERT INTO "bidding_term" VALUES(4,0,'longer','C','S',1.0,999.0,0.0,'',0,411,0);
INSERT INTO "bidding_term" VALUES(5,0,'above','m','C',1.0,999.0,0.0,'',0,411,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,999.0,1.0,'',0,412,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',0,412,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','D','',5.0,999.0,0.0,'',0,412,0);
INSERT INTO "bidding_term" VALUES(3,0,'longer','D','H',1.0,999.0,0.0,'',0,412,0);
INSERT INTO "bidding_term" VALUES(4,0,'longer','D','S',1.0,999.0,0.0,'',0,412,0);
INSERT INTO "bidding_term" VALUES(5,0,'points','','',12.0,999.0,1.0,'',0,412,0);
INSERT INTO "bidding_term" VALUES(5,1,'length','H','',-99.0,3.0,0.0,'',0,412,0);
INSERT INTO "bidding_term" VALUES(6,0,'points','','',12.0,999.0,1.0,'',0,412,0);
INSERT INTO "bidding_term" VALUES(6,1,'length','S','',-99.0,3.0,0.0,'',0,412,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,999.0,1.0,'',0,413,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',0,413,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',4.0,999.0,0.0,'',0,413,0);
INSERT INTO "bidding_term" VALUES(3,0,'longer','S','H',1.0,999.0,0.0,'',0,413,0);
INSERT INTO "bidding_term" VALUES(3,1,'length','S','',5.0,999.0,0.0,'',0,413,0);
INSERT INTO "bidding_term" VALUES(4,0,'longer','S','H',0.0,999.0,0.0,'',0,413,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,999.0,1.0,'',0,414,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',0,414,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',4.0,999.0,0.0,'',0,414,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,15.0,1.0,'',0,415,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,415,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',-99.0,3.0,0.0,'',0,415,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,3.0,0.0,'',0,415,0);
INSERT INTO "bidding_term" VALUES(4,0,'passed','','',-99.0,0.0,0.0,'',0,415,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,12.0,1.0,'',0,416,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,416,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',-99.0,3.0,0.0,'',0,416,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,3.0,0.0,'',0,416,0);
INSERT INTO "bidding_term" VALUES(4,0,'passed','','',1.0,999.0,0.0,'',0,416,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,17.0,1.0,'',0,417,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,417,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',-99.0,3.0,0.0,'',0,417,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,3.0,0.0,'',0,417,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',11.0,13.0,1.0,'',0,418,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',10.0,12.0,1.0,'',0,418,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','m','',5.0,999.0,0.0,'',0,418,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,12.0,1.0,'',0,418,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',4.0,999.0,0.0,'',0,418,1);
INSERT INTO "bidding_term" VALUES(2,0,'above','m','C',1.0,999.0,0.0,'',0,418,1);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',11.0,999.0,1.0,'',0,419,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',10.0,999.0,1.0,'',0,419,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','C','',4.0,999.0,0.0,'',0,419,0);
INSERT INTO "bidding_term" VALUES(3,0,'above','m','C',1.0,999.0,0.0,'',0,419,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,999.0,1.0,'',0,420,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',0,420,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','D','',4.0,999.0,0.0,'',0,420,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','C','',-99.0,4.0,0.0,'',1,420,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,10.0,1.0,'',0,421,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',0,421,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','m','',5.0,999.0,0.0,'',0,421,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,10.0,1.0,'',0,421,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',4.0,999.0,0.0,'',0,421,1);
INSERT INTO "bidding_term" VALUES(2,0,'above','m','C',1.0,999.0,0.0,'',0,421,1);
INSERT INTO "bidding_term" VALUES(3,0,'balanced','','',-99.0,0.0,0.0,'',0,421,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,10.0,1.0,'',0,422,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',-99.0,3.0,0.0,'',0,422,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,3.0,0.0,'',0,422,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,999.0,1.0,'',0,423,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','D','',3.0,999.0,0.0,'',0,423,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,999.0,1.0,'',0,424,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',3.0,999.0,0.0,'',0,424,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','m','C',1.0,999.0,0.0,'',0,424,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,999.0,1.0,'',0,425,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',3.0,999.0,1.0,'',0,425,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',6.0,999.0,0.0,'',0,425,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,5.0,1.0,'',0,426,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',5.0,999.0,0.0,'',0,427,0);
INSERT INTO "bidding_term" VALUES(1,0,'quality','x','',5.0,999.0,1.0,'',0,427,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','M','x',1.0,999.0,0.0,'',0,427,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',-99.0,1.0,0.0,'',0,428,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',17.0,999.0,1.0,'',0,429,0);
INSERT INTO "bidding_term" VALUES(1,0,'shortest','','',2.0,999.0,0.0,'',0,429,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',15.0,16.0,1.0,'',0,430,0);
INSERT INTO "bidding_term" VALUES(1,0,'shortest','','',2.0,999.0,0.0,'',0,430,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,14.0,1.0,'',0,431,0);
INSERT INTO "bidding_term" VALUES(1,0,'shortest','','',2.0,999.0,0.0,'',0,431,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',25.0,30.0,1.0,'together',0,432,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',24.0,30.0,1.0,'together',0,432,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,999.0,0.0,'',0,432,1);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',-99.0,21.0,1.0,'together',0,433,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',19.0,999.0,1.0,'',0,434,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',15.0,999.0,1.0,'',0,434,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',4.0,999.0,0.0,'',0,434,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','y','',-99.0,1.0,0.0,'',0,434,0);
INSERT INTO "bidding_term" VALUES(4,0,'competition','','',-99.0,0.0,0.0,'',0,434,0);
INSERT INTO "bidding_term" VALUES(5,0,'level','','',3.0,4.0,0.0,'',0,434,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',19.0,999.0,1.0,'',0,435,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',15.0,999.0,1.0,'',0,435,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',8.0,999.0,0.0,'together',0,435,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',1.0,999.0,0.0,'',0,435,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',16.0,18.0,1.0,'',0,436,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',13.0,999.0,1.0,'',0,436,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',8.0,999.0,0.0,'together',0,436,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',1.0,999.0,0.0,'',0,436,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',-99.0,15.0,1.0,'',0,437,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',8.0,999.0,0.0,'together',0,437,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',14.0,18.0,1.0,'',0,438,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',8.0,999.0,0.0,'together',0,438,0);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',-99.0,0.0,0.0,'',0,438,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',-99.0,15.0,1.0,'',0,439,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',3.0,3.0,0.0,'',0,439,0);
INSERT INTO "bidding_term" VALUES(2,0,'competition','','',1.0,999.0,0.0,'',0,439,0);
INSERT INTO "bidding_term" VALUES(3,0,'ours','','',-99.0,0.0,0.0,'',0,439,0);
INSERT INTO "bidding_term" VALUES(4,0,'shortest','','',-99.0,2.0,0.0,'',0,439,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',18.0,19.0,1.0,'',0,440,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,440,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','theirs','',1.0,999.0,0.0,'',0,440,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',19.0,999.0,1.0,'',0,441,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',18.0,999.0,1.0,'',0,441,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','z','',4.0,999.0,0.0,'',0,441,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','z','',1.0,999.0,0.0,'',0,441,0);
INSERT INTO "bidding_term" VALUES(4,0,'above','x','z',1.0,999.0,0.0,'',0,441,0);
INSERT INTO "bidding_term" VALUES(4,1,'above','z','y',1.0,999.0,0.0,'',0,441,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,18.0,1.0,'',0,442,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',4.0,999.0,0.0,'',0,442,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','z','',1.0,999.0,0.0,'',0,442,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,17.0,1.0,'',0,443,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,443,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','theirs','',1.0,999.0,0.0,'',0,443,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',17.0,999.0,1.0,'',0,444,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',16.0,999.0,1.0,'',0,444,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','z','',4.0,999.0,0.0,'',0,444,0);
INSERT INTO "bidding_term" VALUES(3,0,'longer','x','z',1.0,999.0,0.0,'',0,444,0);
INSERT INTO "bidding_term" VALUES(4,0,'above','z','x',1.0,999.0,0.0,'',0,444,0);
INSERT INTO "bidding_term" VALUES(5,0,'above','y','z',1.0,999.0,0.0,'',0,444,0);
INSERT INTO "bidding_term" VALUES(6,0,'new','z','',1.0,999.0,0.0,'',0,444,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','y','',16.0,18.0,1.0,'',0,445,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',13.0,999.0,1.0,'',0,445,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',4.0,999.0,0.0,'',0,445,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','y','',-99.0,15.0,1.0,'',0,446,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',4.0,999.0,0.0,'',0,446,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',18.0,999.0,1.0,'',0,447,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',6.0,999.0,0.0,'',0,447,0);
INSERT INTO "bidding_term" VALUES(2,0,'minor','x','',1.0,999.0,0.0,'',0,447,0);
INSERT INTO "bidding_term" VALUES(3,0,'stopper','theirs','',1.0,999.0,0.0,'',0,447,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',20.0,999.0,1.0,'',0,448,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',6.0,999.0,0.0,'',0,448,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','x','',1.0,999.0,0.0,'',0,448,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',17.0,20.0,1.0,'',0,449,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',15.0,999.0,1.0,'',0,449,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',6.0,999.0,0.0,'',0,449,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',16.0,999.0,1.0,'',1,449,0);
INSERT INTO "bidding_term" VALUES(3,1,'length','x','',7.0,999.0,0.0,'',1,449,0);
INSERT INTO "bidding_term" VALUES(4,0,'quality','x','',5.0,999.0,1.0,'',1,449,0);
INSERT INTO "bidding_term" VALUES(4,1,'hcp','','',17.0,999.0,1.0,'',1,449,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,18.0,1.0,'',0,450,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',5.0,999.0,0.0,'',0,450,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','x','z',1.0,999.0,0.0,'',0,450,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','z','',1.0,999.0,0.0,'',0,450,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,18.0,1.0,'',0,451,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',4.0,999.0,0.0,'',0,451,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','x','z',1.0,999.0,0.0,'',0,451,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','z','',1.0,999.0,0.0,'',0,451,0);
INSERT INTO "bidding_term" VALUES(4,0,'balanced','','',-99.0,0.0,0.0,'',0,451,0);
INSERT INTO "bidding_term" VALUES(5,0,'hcp','','',15.0,999.0,1.0,'',1,451,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,16.0,1.0,'',0,452,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',-99.0,18.0,1.0,'',0,452,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',6.0,999.0,0.0,'',0,452,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,18.0,1.0,'',0,453,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',4.0,999.0,0.0,'',0,453,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','x','z',1.0,999.0,0.0,'',0,453,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','z','',1.0,999.0,0.0,'',0,453,0);
INSERT INTO "bidding_term" VALUES(4,0,'balanced','','',-99.0,0.0,0.0,'',0,453,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','y','',-99.0,15.0,1.0,'',0,454,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',3.0,3.0,0.0,'',0,454,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',-99.0,1.0,0.0,'',0,454,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,16.0,1.0,'',0,455,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,5.0,0.0,'',0,455,0);
INSERT INTO "bidding_term" VALUES(2,0,'balanced','','',-99.0,0.0,0.0,'',0,455,0);
INSERT INTO "bidding_term" VALUES(2,1,'competition','','',1.0,999.0,0.0,'',0,455,0);
INSERT INTO "bidding_term" VALUES(3,0,'shortest','','',-99.0,1.0,0.0,'',1,455,0);
INSERT INTO "bidding_term" VALUES(3,1,'stopper','theirs','',-99.0,0.0,0.0,'',1,455,0);
INSERT INTO "bidding_term" VALUES(3,2,'hcp','','',15.0,999.0,1.0,'',1,455,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,14.0,1.0,'',0,456,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',19.0,999.0,1.0,'',0,457,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',18.0,999.0,1.0,'',0,457,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',4.0,999.0,0.0,'',0,457,0);
INSERT INTO "bidding_term" VALUES(3,0,'above','x','y',1.0,999.0,0.0,'',0,457,0);
INSERT INTO "bidding_term" VALUES(4,0,'new','y','',1.0,999.0,0.0,'',0,457,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',19.0,999.0,1.0,'',0,458,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',6.0,999.0,0.0,'',0,458,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','x','',1.0,999.0,0.0,'',0,458,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',19.0,999.0,1.0,'',0,459,0);
INSERT INTO "bidding_term" VALUES(1,0,'semi-balanced','','',1.0,999.0,0.0,'',0,459,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',17.0,999.0,1.0,'',0,460,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',16.0,999.0,1.0,'',0,460,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',4.0,999.0,0.0,'',0,460,0);
INSERT INTO "bidding_term" VALUES(3,0,'longer','x','y',1.0,999.0,0.0,'',0,460,0);
INSERT INTO "bidding_term" VALUES(4,0,'above','y','x',1.0,999.0,0.0,'',0,460,0);
INSERT INTO "bidding_term" VALUES(5,0,'new','y','',1.0,999.0,0.0,'',0,460,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',17.0,19.0,1.0,'',0,461,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',15.0,999.0,1.0,'',0,461,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',6.0,999.0,0.0,'',0,461,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',17.0,18.0,1.0,'',0,462,0);
INSERT INTO "bidding_term" VALUES(1,0,'semi-balanced','','',1.0,999.0,0.0,'',0,462,0);
INSERT INTO "bidding_term" VALUES(2,0,'balanced','','',1.0,999.0,0.0,'',1,462,0);
INSERT INTO "bidding_term" VALUES(2,1,'minor','x','',1.0,999.0,0.0,'',1,462,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,18.0,1.0,'',0,463,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,463,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','x','y',1.0,999.0,0.0,'',0,463,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','y','',1.0,999.0,0.0,'',0,463,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,15.0,1.0,'',0,464,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',-99.0,18.0,1.0,'',0,464,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',6.0,999.0,0.0,'',0,464,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,18.0,1.0,'',0,465,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',4.0,999.0,0.0,'',0,465,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',5.0,999.0,0.0,'',0,465,0);
INSERT INTO "bidding_term" VALUES(3,0,'above','x','y',1.0,999.0,0.0,'',0,465,0);
INSERT INTO "bidding_term" VALUES(4,0,'new','y','',1.0,999.0,0.0,'',0,465,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,16.0,1.0,'',0,466,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','y','',15.0,19.0,1.0,'',0,467,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',13.0,999.0,1.0,'',0,467,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',3.0,999.0,0.0,'',0,467,0);
INSERT INTO "bidding_term" VALUES(3,0,'major','y','',1.0,999.0,0.0,'',0,467,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','y','',-99.0,14.0,1.0,'',0,468,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',3.0,999.0,0.0,'',0,468,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','y','',1.0,999.0,0.0,'',0,468,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,18.0,1.0,'',0,469,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',4.0,999.0,0.0,'',0,469,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','x','z',1.0,999.0,0.0,'',0,469,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','z','',1.0,999.0,0.0,'',0,469,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',15.0,999.0,1.0,'',0,470,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',14.0,999.0,1.0,'',0,470,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','z','',4.0,999.0,0.0,'',0,470,0);
INSERT INTO "bidding_term" VALUES(3,0,'longer','x','z',1.0,999.0,0.0,'',0,470,0);
INSERT INTO "bidding_term" VALUES(4,0,'above','z','x',1.0,999.0,0.0,'',0,470,0);
INSERT INTO "bidding_term" VALUES(5,0,'new','z','',1.0,999.0,0.0,'',0,470,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',16.0,999.0,1.0,'',0,471,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',15.0,999.0,1.0,'',0,471,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',6.0,999.0,0.0,'',0,471,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',1.0,999.0,0.0,'',0,471,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',15.0,999.0,1.0,'',0,472,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',14.0,999.0,1.0,'',0,472,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','z','',4.0,999.0,0.0,'',0,472,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','z','',1.0,999.0,0.0,'',0,472,0);
INSERT INTO "bidding_term" VALUES(4,0,'balanced','','',-99.0,0.0,0.0,'',0,472,0);
INSERT INTO "bidding_term" VALUES(5,0,'skips','','',-99.0,0.0,0.0,'',0,472,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',19.0,999.0,1.0,'',0,473,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',4.0,999.0,0.0,'',0,473,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','z','',1.0,999.0,0.0,'',0,473,0);
INSERT INTO "bidding_term" VALUES(3,0,'above','x','z',1.0,999.0,0.0,'',0,473,0);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',1.0,1.0,0.0,'',0,473,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,19.0,1.0,'',0,474,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,474,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','theirs','',1.0,999.0,0.0,'',0,474,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,16.0,1.0,'',0,475,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',6.0,999.0,0.0,'',0,475,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,14.0,1.0,'',0,476,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,476,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','theirs','',1.0,999.0,0.0,'',0,476,0);
INSERT INTO "bidding_term" VALUES(3,0,'minor','x','',1.0,999.0,0.0,'',1,476,0);
INSERT INTO "bidding_term" VALUES(3,1,'stopper','unbid','',1.0,999.0,0.0,'',1,476,0);
INSERT INTO "bidding_term" VALUES(4,0,'minor','x','',1.0,999.0,0.0,'',1,476,0);
INSERT INTO "bidding_term" VALUES(4,1,'quality','x','',-99.0,5.0,1.0,'',1,476,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,16.0,1.0,'',0,477,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',4.0,999.0,0.0,'',0,477,0);
INSERT INTO "bidding_term" VALUES(2,0,'minor','y','',1.0,999.0,0.0,'',0,477,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,15.0,1.0,'',0,477,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',3.0,3.0,0.0,'',0,477,1);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',-99.0,1.0,0.0,'',0,477,1);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',4.0,4.0,0.0,'',0,477,1);
INSERT INTO "bidding_term" VALUES(4,0,'minor','y','',1.0,999.0,0.0,'',0,477,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,14.0,1.0,'',0,478,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,478,0);
INSERT INTO "bidding_term" VALUES(2,0,'minor','x','',1.0,999.0,0.0,'',0,478,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',4.0,4.0,0.0,'',1,478,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,16.0,1.0,'',0,479,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,999.0,0.0,'',0,479,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,19.0,1.0,'',0,480,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,480,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',-99.0,3.0,0.0,'',0,480,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,999.0,1.0,'',0,481,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',4.0,999.0,0.0,'',0,481,0);
INSERT INTO "bidding_term" VALUES(2,0,'minor','y','',1.0,999.0,0.0,'',0,481,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','H','',15.0,19.0,1.0,'',0,482,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',3.0,999.0,0.0,'',0,482,0);
INSERT INTO "bidding_term" VALUES(2,0,'standing','H','',1.0,999.0,0.0,'',0,482,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',17.0,999.0,1.0,'',0,483,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,999.0,0.0,'',0,483,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',15.0,16.0,1.0,'',0,484,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,999.0,0.0,'',0,484,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,14.0,1.0,'',0,485,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,999.0,0.0,'',0,485,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,18.0,1.0,'',0,486,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',4.0,999.0,0.0,'',0,486,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','y','',1.0,999.0,0.0,'',0,486,0);
INSERT INTO "bidding_term" VALUES(3,0,'above','M','y',1.0,999.0,0.0,'',0,486,0);
INSERT INTO "bidding_term" VALUES(4,0,'hcp','','',14.0,999.0,1.0,'',1,486,0);
INSERT INTO "bidding_term" VALUES(4,1,'major','y','',1.0,999.0,0.0,'',1,486,0);
INSERT INTO "bidding_term" VALUES(4,2,'length','x','',-99.0,1.0,0.0,'',1,486,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,13.0,1.0,'',0,487,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',2.0,999.0,0.0,'',0,487,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,14.0,1.0,'',0,488,0);
INSERT INTO "bidding_term" VALUES(1,0,'semi-balanced','','',1.0,999.0,0.0,'',0,488,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',3.0,999.0,0.0,'',0,489,0);
INSERT INTO "bidding_term" VALUES(1,0,'major','y','',1.0,999.0,0.0,'',1,489,0);
INSERT INTO "bidding_term" VALUES(1,1,'length','y','',4.0,999.0,0.0,'',1,489,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','y','',1.0,999.0,0.0,'',1,489,0);
INSERT INTO "bidding_term" VALUES(2,1,'level','','',3.0,3.0,0.0,'',1,489,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',5.0,999.0,0.0,'',0,490,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',6.0,999.0,0.0,'',1,490,0);
INSERT INTO "bidding_term" VALUES(1,1,'level','','',3.0,3.0,0.0,'',1,490,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','z','',4.0,999.0,0.0,'',0,491,0);
INSERT INTO "bidding_term" VALUES(1,0,'new','z','',1.0,999.0,0.0,'',0,491,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,3.0,0.0,'',0,491,0);
INSERT INTO "bidding_term" VALUES(0,0,'semi-balanced','','',1.0,999.0,0.0,'',0,492,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',5.0,999.0,0.0,'',0,493,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',4.0,999.0,0.0,'',0,494,0);
INSERT INTO "bidding_term" VALUES(1,0,'shortest','','',-99.0,1.0,0.0,'',0,494,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',5.0,999.0,0.0,'',1,494,0);
INSERT INTO "bidding_term" VALUES(2,1,'major','y','',1.0,999.0,0.0,'',1,494,0);
INSERT INTO "bidding_term" VALUES(2,2,'hcp','','',15.0,999.0,1.0,'',1,494,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',24.0,30.0,1.0,'together',0,495,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',26.0,999.0,1.0,'together',1,495,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',8.0,999.0,0.0,'together',1,495,0);
INSERT INTO "bidding_term" VALUES(2,1,'shortest','','',-99.0,1.0,0.0,'',1,495,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',24.0,30.0,1.0,'together',0,496,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',8.0,999.0,0.0,'together',1,496,0);
INSERT INTO "bidding_term" VALUES(1,1,'shortest','','',-99.0,1.0,0.0,'',1,496,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',25.0,30.0,1.0,'together',0,497,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,4.0,0.0,'',0,497,0);
INSERT INTO "bidding_term" VALUES(2,0,'semi-balanced','','',1.0,999.0,0.0,'',0,497,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','M','',-99.0,7.0,0.0,'together',0,497,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',-99.0,21.0,1.0,'together',0,498,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,30.0,1.0,'together',0,499,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',6.0,999.0,0.0,'',0,499,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','y','',1.0,999.0,0.0,'',0,499,0);
INSERT INTO "bidding_term" VALUES(3,0,'points','','',26.0,999.0,1.0,'together',1,499,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',23.0,25.0,1.0,'together',0,500,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',6.0,999.0,0.0,'',0,500,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,999.0,1.0,'together',0,501,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,501,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','z','',4.0,999.0,0.0,'',0,501,0);
INSERT INTO "bidding_term" VALUES(3,0,'above','y','z',1.0,999.0,0.0,'',0,501,0);
INSERT INTO "bidding_term" VALUES(4,0,'major','z','',1.0,999.0,0.0,'',1,501,0);
INSERT INTO "bidding_term" VALUES(4,1,'length','z','',5.0,999.0,0.0,'',1,501,0);
INSERT INTO "bidding_term" VALUES(4,2,'points','','',29.0,999.0,1.0,'together',1,501,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',24.0,999.0,1.0,'together',0,502,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',4.0,999.0,0.0,'',0,502,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','y','z',1.0,999.0,0.0,'',0,502,0);
INSERT INTO "bidding_term" VALUES(3,0,'above','z','y',1.0,999.0,0.0,'',0,502,0);
INSERT INTO "bidding_term" VALUES(4,0,'new','z','',1.0,999.0,0.0,'',0,502,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,999.0,1.0,'together',0,503,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',-99.0,30.0,1.0,'together',0,503,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',22.0,24.0,1.0,'together',0,504,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',11.0,999.0,1.0,'',1,504,0);
INSERT INTO "bidding_term" VALUES(1,1,'hcp','','',23.0,999.0,1.0,'together',1,504,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,22.0,1.0,'together',0,505,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,505,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',6.0,999.0,0.0,'',1,505,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,22.0,1.0,'together',0,506,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,506,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','z','',4.0,999.0,0.0,'',0,506,0);
INSERT INTO "bidding_term" VALUES(3,0,'above','y','z',1.0,999.0,0.0,'',0,506,0);
INSERT INTO "bidding_term" VALUES(4,0,'new','z','',1.0,999.0,0.0,'',0,506,0);
INSERT INTO "bidding_term" VALUES(5,0,'major','z','',1.0,999.0,0.0,'',1,506,0);
INSERT INTO "bidding_term" VALUES(5,1,'semi-balanced','','',-99.0,0.0,0.0,'',1,506,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,22.0,1.0,'together',0,507,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,507,0);
INSERT INTO "bidding_term" VALUES(2,0,'balanced','','',-99.0,0.0,0.0,'',1,507,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',2.0,999.0,1.0,'extra',0,508,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',3.0,3.0,0.0,'',0,508,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','y','',1.0,999.0,0.0,'',0,508,0);
INSERT INTO "bidding_term" VALUES(3,0,'shortest','','',-99.0,2.0,0.0,'',1,508,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',2.0,999.0,0.0,'extra',0,509,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',1.0,999.0,1.0,'extra',0,510,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,30.0,1.0,'together',0,511,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',6.0,999.0,0.0,'',0,511,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','y','',1.0,999.0,0.0,'',0,511,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',4.0,999.0,0.0,'',0,512,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,512,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','y','M',1.0,999.0,0.0,'',0,512,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',5.0,999.0,0.0,'',0,513,0);
INSERT INTO "bidding_term" VALUES(1,0,'major','y','',1.0,999.0,0.0,'',0,513,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',4.0,999.0,0.0,'',0,514,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,999.0,1.0,'together',0,515,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',-99.0,30.0,1.0,'together',0,515,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',13.0,17.0,1.0,'',0,516,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',11.0,999.0,1.0,'',0,516,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',4.0,999.0,0.0,'',0,516,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',11.0,12.0,1.0,'',0,517,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',9.0,999.0,1.0,'',0,517,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',4.0,999.0,0.0,'',0,517,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',6.0,10.0,1.0,'',0,518,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,518,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',13.0,17.0,1.0,'',0,519,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,519,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',10.0,12.0,1.0,'',0,520,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,520,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',13.0,15.0,1.0,'',0,521,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',11.0,14.0,1.0,'',0,521,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',8.0,999.0,0.0,'together',0,521,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',13.0,999.0,1.0,'',0,522,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',3.0,999.0,0.0,'',0,522,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',13.0,18.0,1.0,'',0,523,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',11.0,999.0,1.0,'',0,523,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',8.0,999.0,0.0,'together',0,523,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',14.0,18.0,1.0,'',0,524,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',6.0,999.0,0.0,'',0,524,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','y','',1.0,999.0,0.0,'',0,524,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','y','',7.0,999.0,0.0,'',1,524,0);
INSERT INTO "bidding_term" VALUES(3,1,'quality','y','',8.0,999.0,1.0,'',1,524,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',12.0,18.0,1.0,'',0,524,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',8.0,999.0,0.0,'',0,524,1);
INSERT INTO "bidding_term" VALUES(2,0,'major','y','',1.0,999.0,0.0,'',0,524,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,17.0,1.0,'',0,525,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','unbid','',1.0,999.0,0.0,'',0,525,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',-99.0,4.0,0.0,'',1,525,0);
INSERT INTO "bidding_term" VALUES(2,1,'minor','y','',1.0,999.0,0.0,'',1,525,0);
INSERT INTO "bidding_term" VALUES(3,0,'shortest','','',1.0,999.0,0.0,'',1,525,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','unbid','',-99.0,4.0,0.0,'',1,525,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,999.0,1.0,'',0,526,0);
INSERT INTO "bidding_term" VALUES(1,0,'new','C','',1.0,999.0,0.0,'',0,526,0);
INSERT INTO "bidding_term" VALUES(2,0,'passed','','',-99.0,0.0,0.0,'',0,526,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',13.0,999.0,1.0,'',1,526,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,999.0,1.0,'',0,527,0);
INSERT INTO "bidding_term" VALUES(1,0,'new','D','',1.0,999.0,0.0,'',0,527,0);
INSERT INTO "bidding_term" VALUES(2,0,'passed','','',-99.0,0.0,0.0,'',0,527,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',13.0,999.0,1.0,'',1,527,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,999.0,1.0,'',0,528,0);
INSERT INTO "bidding_term" VALUES(1,0,'new','H','',1.0,999.0,0.0,'',0,528,0);
INSERT INTO "bidding_term" VALUES(2,0,'passed','','',-99.0,0.0,0.0,'',0,528,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',13.0,999.0,1.0,'',1,528,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,999.0,1.0,'',0,529,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','S','',4.0,999.0,0.0,'',0,529,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','S','',1.0,999.0,0.0,'',0,529,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,999.0,1.0,'',0,530,0);
INSERT INTO "bidding_term" VALUES(1,0,'new','S','',1.0,999.0,0.0,'',0,530,0);
INSERT INTO "bidding_term" VALUES(2,0,'passed','','',-99.0,0.0,0.0,'',0,530,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',13.0,999.0,1.0,'',1,530,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',11.0,12.0,1.0,'',0,531,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',10.0,999.0,1.0,'',0,531,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',8.0,999.0,0.0,'together',0,531,0);
INSERT INTO "bidding_term" VALUES(3,0,'major','x','',1.0,999.0,0.0,'',0,531,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',12.0,14.0,1.0,'',0,532,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',10.0,999.0,1.0,'',0,532,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',6.0,999.0,0.0,'',0,532,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,12.0,1.0,'',0,533,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','unbid','',1.0,999.0,0.0,'',1,533,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',1.0,999.0,0.0,'',1,533,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,12.0,1.0,'',0,534,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',8.0,999.0,0.0,'expected',0,534,0);
INSERT INTO "bidding_term" VALUES(2,0,'minor','x','',1.0,999.0,0.0,'',0,534,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','z','',10.0,12.0,1.0,'',0,535,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',9.0,999.0,1.0,'',0,535,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','z','',4.0,999.0,0.0,'',0,535,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,12.0,1.0,'',0,536,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',-99.0,10.0,1.0,'',0,536,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',6.0,999.0,0.0,'',0,536,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,10.0,1.0,'',0,537,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',-99.0,3.0,0.0,'',0,537,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','unbid','',1.0,999.0,0.0,'',1,537,0);
INSERT INTO "bidding_term" VALUES(2,1,'length','x','',-99.0,3.0,0.0,'',1,537,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,10.0,1.0,'',0,538,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',2.0,999.0,0.0,'',0,538,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','x','z',0.0,999.0,0.0,'',0,538,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',3.0,999.0,0.0,'',1,538,0);
INSERT INTO "bidding_term" VALUES(3,1,'standing-level','','',2.0,2.0,0.0,'',1,538,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','x','',4.0,999.0,0.0,'',1,538,0);
INSERT INTO "bidding_term" VALUES(4,1,'standing-level','','',2.0,2.0,0.0,'',1,538,0);
INSERT INTO "bidding_term" VALUES(4,2,'major','x','',1.0,999.0,0.0,'',1,538,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,9.0,1.0,'',0,539,0);
INSERT INTO "bidding_term" VALUES(1,0,'longer','z','x',1.0,999.0,0.0,'',0,539,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','z','',3.0,999.0,0.0,'',0,539,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,2.0,0.0,'',0,539,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',3.0,999.0,0.0,'',0,540,0);
INSERT INTO "bidding_term" VALUES(1,0,'major','y','',1.0,999.0,0.0,'',0,540,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','z','',5.0,999.0,0.0,'',0,541,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',6.0,999.0,0.0,'',0,542,0);
INSERT INTO "bidding_term" VALUES(0,0,'stopper','unbid','',1.0,999.0,0.0,'',0,543,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',3.0,999.0,0.0,'',0,544,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',4.0,999.0,0.0,'',0,545,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,10.0,1.0,'',0,546,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',6.0,999.0,0.0,'',0,546,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',-99.0,2.0,0.0,'',0,546,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','y','',-99.0,3.0,0.0,'',0,546,0);
INSERT INTO "bidding_term" VALUES(4,0,'opposing','z','',-99.0,0.0,0.0,'',0,546,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','x','',-99.0,1.0,0.0,'',1,546,0);
INSERT INTO "bidding_term" VALUES(5,1,'level','','',2.0,2.0,0.0,'',1,546,0);
INSERT INTO "bidding_term" VALUES(5,2,'length','z','',7.0,999.0,0.0,'',1,546,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,10.0,1.0,'',0,546,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',5.0,999.0,0.0,'',0,546,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',-99.0,1.0,0.0,'',0,546,1);
INSERT INTO "bidding_term" VALUES(3,0,'length','y','',-99.0,3.0,0.0,'',0,546,1);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',2.0,2.0,0.0,'',0,546,1);
INSERT INTO "bidding_term" VALUES(5,0,'opposing','z','',-99.0,0.0,0.0,'',0,546,1);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',2.0,999.0,0.0,'',0,547,0);
INSERT INTO "bidding_term" VALUES(1,0,'longer','x','y',0.0,999.0,0.0,'',1,547,0);
INSERT INTO "bidding_term" VALUES(1,1,'length','y','',3.0,3.0,0.0,'',1,547,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','x','y',0.0,999.0,0.0,'',1,547,0);
INSERT INTO "bidding_term" VALUES(2,1,'hcp','','',8.0,999.0,1.0,'',1,547,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,11.0,1.0,'',0,548,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',4.0,999.0,0.0,'',0,548,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',9.0,999.0,1.0,'',1,548,0);
INSERT INTO "bidding_term" VALUES(2,1,'length','y','',5.0,999.0,0.0,'',1,548,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',9.0,11.0,1.0,'',0,549,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',10.0,999.0,1.0,'',1,549,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','unbid','',1.0,999.0,0.0,'',1,549,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','y','',-99.0,3.0,0.0,'',1,549,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,11.0,1.0,'',0,550,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',4.0,999.0,0.0,'',0,550,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','z','',1.0,999.0,0.0,'',0,550,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,551,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',4.0,999.0,0.0,'',0,551,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',5.0,999.0,0.0,'',0,552,0);
INSERT INTO "bidding_term" VALUES(1,0,'major','y','',1.0,999.0,0.0,'',0,552,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,13.0,1.0,'',0,553,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','unbid','',1.0,999.0,0.0,'',0,553,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',-99.0,3.0,0.0,'',1,553,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,554,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',3.0,999.0,0.0,'',0,554,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,8.0,1.0,'',0,555,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',-99.0,7.0,1.0,'',1,555,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,999.0,1.0,'',0,556,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,556,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','y','',1.0,999.0,0.0,'',0,556,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','y','',6.0,999.0,0.0,'',1,556,0);
INSERT INTO "bidding_term" VALUES(3,1,'hcp','','',8.0,999.0,1.0,'',1,556,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','y','',6.0,999.0,0.0,'',1,556,0);
INSERT INTO "bidding_term" VALUES(4,1,'quality','y','',4.0,999.0,1.0,'',1,556,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','x','',-99.0,1.0,0.0,'',1,556,0);
INSERT INTO "bidding_term" VALUES(5,1,'minor','x','',1.0,999.0,0.0,'',1,556,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,14.0,1.0,'',0,557,0);
INSERT INTO "bidding_term" VALUES(1,0,'minor','x','',1.0,999.0,0.0,'',1,557,0);
INSERT INTO "bidding_term" VALUES(1,1,'length','x','',-99.0,1.0,0.0,'',1,557,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','unbid','',1.0,999.0,0.0,'',1,557,0);
INSERT INTO "bidding_term" VALUES(2,1,'length','x','',-99.0,2.0,0.0,'',1,557,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','y','',-99.0,5.0,0.0,'',1,557,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',14.0,18.0,1.0,'',0,558,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',6.0,999.0,0.0,'',0,558,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','y','',1.0,999.0,0.0,'',0,558,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','y','',7.0,999.0,0.0,'',1,558,0);
INSERT INTO "bidding_term" VALUES(3,1,'quality','y','',7.0,999.0,1.0,'',1,558,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',12.0,13.0,1.0,'',0,559,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',10.0,999.0,1.0,'',0,559,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',6.0,999.0,0.0,'',0,559,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,999.0,1.0,'',0,560,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',3.0,999.0,0.0,'',0,560,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','z','',1.0,999.0,0.0,'',0,560,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',12.0,999.0,1.0,'',1,560,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','y','',5.0,999.0,0.0,'',1,560,0);
INSERT INTO "bidding_term" VALUES(5,0,'major','y','',1.0,999.0,0.0,'',1,560,0);
INSERT INTO "bidding_term" VALUES(6,0,'length','x','',-99.0,2.0,0.0,'',1,560,0);
INSERT INTO "bidding_term" VALUES(6,1,'minor','x','',1.0,999.0,0.0,'',1,560,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,12.0,1.0,'',0,561,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,1.0,0.0,'',1,561,0);
INSERT INTO "bidding_term" VALUES(1,1,'minor','x','',1.0,999.0,0.0,'',1,561,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','unbid','',1.0,999.0,0.0,'',1,561,0);
INSERT INTO "bidding_term" VALUES(2,1,'length','x','',-99.0,2.0,0.0,'',1,561,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',10.0,12.0,1.0,'',0,562,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',10.0,999.0,1.0,'',0,562,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',2.0,999.0,0.0,'',0,562,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',10.0,999.0,1.0,'',0,563,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',9.0,999.0,1.0,'',0,563,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',8.0,999.0,0.0,'together',0,563,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',4.0,999.0,0.0,'',0,563,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,999.0,1.0,'',0,564,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',0,564,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',5.0,999.0,0.0,'',0,564,0);
INSERT INTO "bidding_term" VALUES(3,0,'top','M','',1.0,999.0,0.0,'',0,564,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','x','',-99.0,2.0,0.0,'',1,564,0);
INSERT INTO "bidding_term" VALUES(4,1,'minor','x','',1.0,999.0,0.0,'',1,564,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,999.0,1.0,'',0,565,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,9.0,1.0,'',0,566,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,999.0,0.0,'',0,566,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','x','',1.0,999.0,0.0,'',0,566,0);
INSERT INTO "bidding_term" VALUES(3,0,'shortest','','',-99.0,1.0,0.0,'',0,566,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',3.0,8.0,1.0,'',0,567,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',9.0,999.0,0.0,'expected',0,567,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',4.0,999.0,0.0,'',0,567,0);
INSERT INTO "bidding_term" VALUES(3,0,'shortest','','',-99.0,2.0,0.0,'',1,567,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','x','',5.0,999.0,0.0,'',1,567,0);
INSERT INTO "bidding_term" VALUES(4,1,'major','x','',1.0,999.0,0.0,'',1,567,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',6.0,10.0,1.0,'',0,568,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,9.0,1.0,'',0,568,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',3.0,999.0,0.0,'',0,568,0);
INSERT INTO "bidding_term" VALUES(3,0,'major','x','',1.0,999.0,0.0,'',0,568,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,999.0,1.0,'',0,569,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',0,569,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',4.0,999.0,0.0,'',0,569,0);
INSERT INTO "bidding_term" VALUES(3,0,'top','y','',1.0,999.0,0.0,'',0,569,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,999.0,1.0,'',0,570,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',0,570,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',4.0,999.0,0.0,'',0,570,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',6.0,10.0,1.0,'',0,571,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,9.0,1.0,'',0,571,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',4.0,999.0,0.0,'',0,571,0);
INSERT INTO "bidding_term" VALUES(3,0,'minor','x','',1.0,999.0,0.0,'',0,571,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','x','',5.0,999.0,0.0,'',1,571,0);
INSERT INTO "bidding_term" VALUES(4,1,'balanced','','',-99.0,0.0,0.0,'',1,571,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,9.0,1.0,'',0,572,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,572,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','x','y',1.0,999.0,0.0,'',0,572,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','y','',6.0,999.0,0.0,'',1,572,0);
INSERT INTO "bidding_term" VALUES(4,0,'hcp','','',6.0,999.0,1.0,'',1,572,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,9.0,1.0,'',0,573,0);
INSERT INTO "bidding_term" VALUES(1,0,'semi-balanced','','',1.0,999.0,0.0,'',0,573,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',7.0,999.0,1.0,'',1,573,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',3.0,8.0,1.0,'',0,574,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',6.0,999.0,0.0,'',0,574,0);
INSERT INTO "bidding_term" VALUES(2,0,'quality','y','',5.0,999.0,1.0,'',1,574,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,14.0,1.0,'',0,575,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','x','',13.0,999.0,1.0,'',0,575,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',4.0,999.0,0.0,'',0,575,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','y','',-99.0,1.0,0.0,'',0,575,0);
INSERT INTO "bidding_term" VALUES(4,0,'major','x','',1.0,999.0,0.0,'',0,575,0);
INSERT INTO "bidding_term" VALUES(0,0,'long-suit','','',-99.0,0.0,0.0,'',1,576,0);
INSERT INTO "bidding_term" VALUES(0,1,'hcp','','',13.0,999.0,1.0,'',1,576,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',4.0,999.0,0.0,'',0,577,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',-99.0,5.0,0.0,'',1,578,0);
INSERT INTO "bidding_term" VALUES(0,1,'hcp','','',13.0,999.0,1.0,'',1,578,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,6.0,0.0,'',1,578,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',3.0,999.0,0.0,'',0,579,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','z','',5.0,999.0,0.0,'',0,580,0);
INSERT INTO "bidding_term" VALUES(1,0,'top','z','',1.0,999.0,0.0,'',0,580,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','z','',1.0,999.0,0.0,'',0,580,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',1.0,2.0,0.0,'',0,580,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','y','',-99.0,2.0,0.0,'',1,580,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','x','',-99.0,2.0,0.0,'',1,580,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',3.0,999.0,0.0,'',0,581,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',3.0,10.0,1.0,'',0,582,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,582,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,10.0,1.0,'',0,582,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,582,1);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',-99.0,0.0,0.0,'',0,582,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,14.0,1.0,'',0,583,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',13.0,999.0,1.0,'',0,583,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',4.0,999.0,0.0,'',0,583,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',-99.0,1.0,0.0,'',0,583,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',3.0,4.0,0.0,'',0,583,0);
INSERT INTO "bidding_term" VALUES(5,0,'above','M','x',1.0,999.0,0.0,'',0,583,0);
INSERT INTO "bidding_term" VALUES(5,1,'level','','',3.0,3.0,0.0,'',0,583,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,14.0,1.0,'',0,584,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',13.0,999.0,1.0,'',0,584,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',4.0,999.0,0.0,'',0,584,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','m','',-99.0,1.0,0.0,'',0,584,0);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',1.0,999.0,0.0,'',0,584,0);
INSERT INTO "bidding_term" VALUES(5,0,'new','m','',1.0,999.0,0.0,'',0,584,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',15.0,999.0,1.0,'',0,585,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',13.0,999.0,1.0,'',0,585,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',3.0,999.0,0.0,'',0,585,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',-99.0,0.0,0.0,'',0,585,0);
INSERT INTO "bidding_term" VALUES(4,0,'above','M','x',1.0,999.0,0.0,'',0,585,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',11.0,999.0,1.0,'',0,586,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',9.0,999.0,1.0,'',0,586,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',3.0,999.0,0.0,'',0,586,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,3.0,0.0,'',0,586,0);
INSERT INTO "bidding_term" VALUES(4,0,'above','M','x',1.0,999.0,0.0,'',0,586,0);
INSERT INTO "bidding_term" VALUES(4,1,'level','','',2.0,2.0,0.0,'',0,586,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',13.0,999.0,1.0,'',0,587,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',12.0,999.0,1.0,'',0,587,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',3.0,999.0,0.0,'',0,587,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',-99.0,0.0,0.0,'',0,587,0);
INSERT INTO "bidding_term" VALUES(4,0,'above','x','M',1.0,999.0,0.0,'',0,587,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',12.0,17.0,1.0,'',0,588,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',3.0,999.0,0.0,'',0,588,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',3.0,7.0,1.0,'',0,589,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,589,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',3.0,3.0,0.0,'',0,589,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',6.0,10.0,1.0,'',0,590,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',0,590,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',3.0,999.0,0.0,'',0,590,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',8.0,12.0,1.0,'',0,591,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',6.0,999.0,1.0,'',0,591,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',3.0,999.0,0.0,'',0,591,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',3.0,3.0,0.0,'',0,591,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',18.0,999.0,1.0,'',0,592,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',3.0,999.0,0.0,'',0,592,0);
INSERT INTO "bidding_term" VALUES(2,0,'control','x','',1.0,999.0,0.0,'',0,592,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,15.0,1.0,'',0,593,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',16.0,999.0,1.0,'',0,594,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,999.0,1.0,'',0,595,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',4.0,999.0,0.0,'',0,595,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',4.0,999.0,0.0,'',0,595,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','H','',4.0,4.0,0.0,'',1,595,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','S','',4.0,4.0,0.0,'',1,595,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,999.0,1.0,'',0,596,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',0,596,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',4.0,999.0,0.0,'',0,596,0);
INSERT INTO "bidding_term" VALUES(3,0,'longer','S','H',1.0,999.0,0.0,'',0,596,0);
INSERT INTO "bidding_term" VALUES(3,1,'length','S','',5.0,999.0,0.0,'',0,596,0);
INSERT INTO "bidding_term" VALUES(4,0,'longer','S','H',0.0,999.0,0.0,'',0,596,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,999.0,1.0,'',0,597,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',0,597,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',4.0,999.0,0.0,'',0,597,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,999.0,1.0,'',0,598,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','S','',4.0,4.0,0.0,'',0,598,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,999.0,1.0,'',0,599,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',0,599,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',5.0,999.0,0.0,'',0,599,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',11.0,999.0,1.0,'',0,600,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',9.0,999.0,1.0,'',0,600,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',5.0,999.0,0.0,'',0,600,0);
INSERT INTO "bidding_term" VALUES(3,0,'top','M','',1.0,999.0,0.0,'',0,600,0);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',-99.0,0.0,0.0,'',0,600,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',12.0,999.0,1.0,'',0,601,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',11.0,999.0,1.0,'',0,601,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',5.0,999.0,0.0,'',0,601,0);
INSERT INTO "bidding_term" VALUES(3,0,'top','M','',1.0,999.0,0.0,'',0,601,0);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',-99.0,0.0,0.0,'',0,601,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,999.0,1.0,'',0,602,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',0,602,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',5.0,999.0,0.0,'',0,602,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',13.0,999.0,1.0,'',0,603,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',11.0,999.0,1.0,'',0,603,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','m','',5.0,999.0,0.0,'',0,603,0);
INSERT INTO "bidding_term" VALUES(3,0,'top','m','',1.0,999.0,0.0,'',0,603,0);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',-99.0,0.0,0.0,'',0,603,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','m','',6.0,999.0,0.0,'',1,603,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,999.0,1.0,'',0,604,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,604,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',1.0,1.0,0.0,'',0,604,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',7.0,999.0,1.0,'',1,604,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,605,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,605,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,2.0,0.0,'',0,605,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','y','',-99.0,3.0,0.0,'',1,605,0);
INSERT INTO "bidding_term" VALUES(3,1,'quality','y','',-99.0,3.0,1.0,'',1,605,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','y','',-99.0,4.0,0.0,'',1,605,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,999.0,1.0,'',0,606,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,606,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',3.0,3.0,0.0,'',0,606,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','y','',-99.0,3.0,0.0,'',1,606,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',11.0,999.0,1.0,'',0,607,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',10.0,999.0,1.0,'',0,607,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','m','',5.0,999.0,0.0,'',0,607,0);
INSERT INTO "bidding_term" VALUES(3,0,'top','m','',1.0,999.0,0.0,'',0,607,0);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',-99.0,0.0,0.0,'',0,607,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,608,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',4.0,999.0,0.0,'',0,608,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','D','',4.0,999.0,0.0,'',0,608,0);
INSERT INTO "bidding_term" VALUES(3,0,'major','x','',1.0,999.0,0.0,'',0,608,0);
INSERT INTO "bidding_term" VALUES(4,0,'major','y','',1.0,999.0,0.0,'',0,608,0);
INSERT INTO "bidding_term" VALUES(5,0,'level','','',1.0,2.0,0.0,'',0,608,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,999.0,1.0,'',0,609,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',3.0,999.0,0.0,'',0,609,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','D','',3.0,999.0,0.0,'',0,609,0);
INSERT INTO "bidding_term" VALUES(3,0,'major','x','',1.0,999.0,0.0,'',0,609,0);
INSERT INTO "bidding_term" VALUES(4,0,'major','y','',1.0,999.0,0.0,'',0,609,0);
INSERT INTO "bidding_term" VALUES(5,0,'level','','',3.0,3.0,0.0,'',0,609,0);
INSERT INTO "bidding_term" VALUES(6,0,'length','y','',-99.0,2.0,0.0,'',1,609,0);
INSERT INTO "bidding_term" VALUES(6,1,'stopper','y','',-99.0,0.0,0.0,'',1,609,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',5.0,999.0,0.0,'',1,610,0);
INSERT INTO "bidding_term" VALUES(1,0,'quality','y','',5.0,999.0,1.0,'',1,610,0);
INSERT INTO "bidding_term" VALUES(1,1,'length','y','',6.0,999.0,0.0,'',1,610,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',-99.0,14.0,1.0,'',1,610,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,3.0,0.0,'',1,610,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,17.0,1.0,'',0,611,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','y','',1.0,999.0,0.0,'',0,611,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',13.0,999.0,1.0,'',0,612,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',11.0,999.0,1.0,'',0,612,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','m','',5.0,999.0,0.0,'',0,612,0);
INSERT INTO "bidding_term" VALUES(3,0,'top','m','',1.0,999.0,0.0,'',0,612,0);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',-99.0,0.0,0.0,'',0,612,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,999.0,1.0,'',0,613,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',4.0,999.0,0.0,'',0,613,0);
INSERT INTO "bidding_term" VALUES(2,0,'minor','x','',1.0,999.0,0.0,'',0,613,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,3.0,0.0,'',0,613,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','x','',5.0,999.0,0.0,'',1,613,0);
INSERT INTO "bidding_term" VALUES(4,1,'stopper','y','',-99.0,0.0,0.0,'',1,613,0);
INSERT INTO "bidding_term" VALUES(4,2,'hcp','','',13.0,999.0,1.0,'',1,613,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,999.0,1.0,'',0,613,1);
INSERT INTO "bidding_term" VALUES(1,0,'minor','x','',1.0,999.0,0.0,'',0,613,1);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,3.0,0.0,'',0,613,1);
INSERT INTO "bidding_term" VALUES(3,0,'stopper','y','',-99.0,0.0,0.0,'',0,613,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,12.0,1.0,'',0,614,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','y','',1.0,999.0,0.0,'',0,614,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',1.0,999.0,0.0,'',1,614,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,10.0,1.0,'',0,615,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','y','',1.0,999.0,0.0,'',0,615,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',1.0,999.0,0.0,'',1,615,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',3.0,8.0,1.0,'',0,616,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,999.0,0.0,'',0,616,0);
INSERT INTO "bidding_term" VALUES(2,0,'minor','x','',1.0,999.0,0.0,'',0,616,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',3.0,3.0,0.0,'',0,616,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',6.0,10.0,1.0,'',0,617,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',0,617,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',4.0,999.0,0.0,'',0,617,0);
INSERT INTO "bidding_term" VALUES(3,0,'minor','x','',1.0,999.0,0.0,'',0,617,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,11.0,1.0,'',0,618,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',4.0,999.0,0.0,'',0,618,0);
INSERT INTO "bidding_term" VALUES(2,0,'minor','x','',1.0,999.0,0.0,'',0,618,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',-99.0,0.0,0.0,'',0,618,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,999.0,1.0,'',0,619,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',4.0,4.0,0.0,'',0,619,0);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',-99.0,0.0,0.0,'',0,619,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',12.0,999.0,1.0,'',1,619,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,999.0,1.0,'',0,620,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,620,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',1.0,1.0,0.0,'',0,620,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,999.0,1.0,'',0,620,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,620,1);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,2.0,0.0,'',0,620,1);
INSERT INTO "bidding_term" VALUES(3,0,'length','y','',-99.0,2.0,0.0,'',1,620,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',3.0,8.0,1.0,'',0,621,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',6.0,999.0,0.0,'',0,621,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,3.0,0.0,'',0,621,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',4.0,999.0,0.0,'',0,622,0);
INSERT INTO "bidding_term" VALUES(1,0,'major','x','',1.0,999.0,0.0,'',0,622,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',4.0,15.0,1.0,'',0,622,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',5.0,999.0,0.0,'',1,622,0);
INSERT INTO "bidding_term" VALUES(3,1,'support','x','',12.0,999.0,1.0,'',1,622,0);
INSERT INTO "bidding_term" VALUES(4,0,'hcp','','',6.0,999.0,1.0,'',1,622,0);
INSERT INTO "bidding_term" VALUES(4,1,'shortest','','',-99.0,1.0,0.0,'',1,622,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',3.0,999.0,0.0,'',0,622,1);
INSERT INTO "bidding_term" VALUES(1,0,'major','x','',1.0,999.0,0.0,'',0,622,1);
INSERT INTO "bidding_term" VALUES(2,0,'support','x','',13.0,17.0,1.0,'',0,622,1);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',11.0,999.0,1.0,'',0,623,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',10.0,999.0,1.0,'',0,623,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',8.0,999.0,0.0,'expected',0,623,0);
INSERT INTO "bidding_term" VALUES(3,0,'opposing','y','',1.0,999.0,0.0,'',0,623,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',2.0,3.0,0.0,'',0,623,0);
INSERT INTO "bidding_term" VALUES(5,0,'above','x','y',1.0,999.0,0.0,'',0,623,0);
INSERT INTO "bidding_term" VALUES(5,1,'level','','',2.0,2.0,0.0,'',0,623,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',7.0,11.0,1.0,'',0,624,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',6.0,999.0,1.0,'',0,624,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',8.0,999.0,0.0,'expected',0,624,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,999.0,1.0,'',0,625,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',0,625,0);
INSERT INTO "bidding_term" VALUES(1,1,'minor','x','',1.0,999.0,0.0,'',0,625,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',9.0,999.0,1.0,'',0,626,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',5.0,9.0,1.0,'',0,627,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',8.0,999.0,0.0,'together',0,627,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,9.0,1.0,'',0,628,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,628,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',6.0,999.0,0.0,'',1,628,0);
INSERT INTO "bidding_term" VALUES(3,0,'points','','',6.0,999.0,1.0,'',1,628,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',25.0,29.0,1.0,'together',0,629,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',-99.0,24.0,1.0,'together',0,630,0);
INSERT INTO "bidding_term" VALUES(1,0,'part-score','','',1.0,999.0,0.0,'',0,630,0);
INSERT INTO "bidding_term" VALUES(2,0,'support','M','',-99.0,23.0,1.0,'together',1,630,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',-99.0,24.0,1.0,'together',0,631,0);
INSERT INTO "bidding_term" VALUES(1,0,'part-score','','',1.0,999.0,0.0,'',0,631,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',24.0,31.0,1.0,'together',0,632,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,19.0,1.0,'',0,633,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,633,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',1.0,999.0,0.0,'',1,633,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,14.0,1.0,'',0,634,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,634,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',1.0,999.0,0.0,'',1,634,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,14.0,1.0,'',0,635,0);
INSERT INTO "bidding_term" VALUES(1,0,'level','','',2.0,3.0,0.0,'',0,635,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',18.0,999.0,1.0,'',0,636,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',15.0,999.0,1.0,'',0,636,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',4.0,999.0,0.0,'',0,636,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',1.0,999.0,0.0,'',0,636,0);
INSERT INTO "bidding_term" VALUES(4,0,'partner','M','',4.0,999.0,0.0,'',1,636,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',15.0,17.0,1.0,'',0,637,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',13.0,999.0,1.0,'',0,637,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',4.0,999.0,0.0,'',0,637,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,3.0,0.0,'',0,637,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',-99.0,17.0,1.0,'',0,638,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,638,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',1.0,3.0,0.0,'',0,638,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,2.0,0.0,'',1,638,0);
INSERT INTO "bidding_term" VALUES(3,1,'partner','M','',4.0,999.0,0.0,'',1,638,0);
INSERT INTO "bidding_term" VALUES(3,2,'level','','',1.0,1.0,0.0,'',1,638,0);
INSERT INTO "bidding_term" VALUES(3,3,'hcp','','',15.0,999.0,1.0,'',1,638,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',4.0,999.0,0.0,'',0,639,0);
INSERT INTO "bidding_term" VALUES(1,0,'skips','','',-99.0,0.0,0.0,'',0,639,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',4.0,999.0,0.0,'',0,640,0);
INSERT INTO "bidding_term" VALUES(1,0,'quality','y','',4.0,999.0,1.0,'',0,640,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',3.0,999.0,0.0,'',0,640,1);
INSERT INTO "bidding_term" VALUES(1,0,'level','','',3.0,999.0,0.0,'',0,640,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',18.0,999.0,1.0,'',0,641,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','y','',-99.0,0.0,0.0,'',0,641,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,3.0,0.0,'',0,641,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',25.0,999.0,1.0,'together',0,642,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','y','',1.0,999.0,0.0,'',0,642,0);
INSERT INTO "bidding_term" VALUES(0,0,'stopper','y','',1.0,999.0,0.0,'',0,643,0);
INSERT INTO "bidding_term" VALUES(1,0,'skips','','',-99.0,0.0,0.0,'',0,643,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',18.0,19.0,1.0,'',0,644,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','y','',1.0,999.0,0.0,'',0,644,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,2.0,0.0,'',0,644,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',17.0,19.0,1.0,'',0,645,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',15.0,999.0,1.0,'',0,645,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',6.0,999.0,0.0,'',0,645,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',3.0,3.0,0.0,'',0,645,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,16.0,1.0,'',0,646,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',6.0,999.0,0.0,'',0,646,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',1.0,3.0,0.0,'',0,646,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,14.0,1.0,'',0,647,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','y','',1.0,999.0,0.0,'',0,647,0);
INSERT INTO "bidding_term" VALUES(2,0,'semi-balanced','','',1.0,999.0,0.0,'',0,647,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',1.0,2.0,0.0,'',0,647,0);
INSERT INTO "bidding_term" VALUES(4,0,'quality','y','',-99.0,3.0,1.0,'',1,647,0);
INSERT INTO "bidding_term" VALUES(4,1,'length','y','',-99.0,3.0,0.0,'',1,647,0);
INSERT INTO "bidding_term" VALUES(4,2,'level','','',1.0,1.0,0.0,'',1,647,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,14.0,1.0,'',0,648,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','y','',1.0,999.0,0.0,'',0,648,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',1.0,2.0,0.0,'',0,648,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,17.0,1.0,'',0,649,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',4.0,999.0,0.0,'',0,649,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',1.0,3.0,0.0,'',0,649,0);
INSERT INTO "bidding_term" VALUES(3,0,'above','x','z',1.0,999.0,0.0,'',0,649,0);
INSERT INTO "bidding_term" VALUES(4,0,'minor','z','',1.0,999.0,0.0,'',0,649,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','y','',-99.0,3.0,0.0,'',1,649,0);
INSERT INTO "bidding_term" VALUES(5,1,'quality','y','',-99.0,3.0,1.0,'',1,649,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,17.0,1.0,'',0,650,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,999.0,0.0,'',0,650,0);
INSERT INTO "bidding_term" VALUES(2,0,'part-score','','',1.0,999.0,0.0,'',0,650,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',18.0,19.0,1.0,'',0,651,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,651,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','y','',1.0,999.0,0.0,'',0,651,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',18.0,19.0,1.0,'',0,652,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,652,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','y','',1.0,999.0,0.0,'',0,652,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',-99.0,0.0,0.0,'',0,652,0);
INSERT INTO "bidding_term" VALUES(4,0,'balancing','','',1.0,999.0,0.0,'',0,652,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','y','',3.0,999.0,0.0,'',1,652,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',-99.0,2.0,0.0,'',0,653,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','unbid','',3.0,999.0,0.0,'',0,653,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',1.0,2.0,0.0,'',0,653,0);
INSERT INTO "bidding_term" VALUES(3,0,'balancing','','',1.0,999.0,0.0,'',0,653,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',17.0,999.0,1.0,'',0,653,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',-99.0,2.0,0.0,'',0,653,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',-99.0,6.0,0.0,'',0,653,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,999.0,1.0,'',0,653,2);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',-99.0,1.0,0.0,'',0,653,2);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',0,653,2);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',-99.0,6.0,0.0,'',0,653,2);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,999.0,1.0,'',0,654,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',-99.0,2.0,0.0,'',0,654,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',0,654,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',18.0,999.0,1.0,'',0,654,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',-99.0,3.0,0.0,'',0,654,1);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',-99.0,1.0,0.0,'',0,654,2);
INSERT INTO "bidding_term" VALUES(1,0,'level','','',1.0,2.0,0.0,'',0,654,2);
INSERT INTO "bidding_term" VALUES(2,0,'balancing','','',1.0,999.0,0.0,'',0,654,2);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,999.0,1.0,'',0,655,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',-99.0,1.0,0.0,'',0,655,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',0,655,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',18.0,19.0,1.0,'',0,656,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,656,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','y','',1.0,999.0,0.0,'',0,656,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,999.0,1.0,'',0,657,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',-99.0,2.0,0.0,'',0,657,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',0,657,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,658,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',5.0,999.0,0.0,'',0,658,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',5.0,999.0,0.0,'',0,658,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,659,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','om','',5.0,999.0,0.0,'',0,659,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',5.0,999.0,0.0,'',0,659,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,660,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','oM','',5.0,999.0,0.0,'',0,660,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','C','',5.0,999.0,0.0,'',0,660,0);
INSERT INTO "bidding_term" VALUES(2,1,'length','D','',5.0,999.0,0.0,'',0,660,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,661,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',5.0,999.0,0.0,'',0,661,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','D','',5.0,999.0,0.0,'',0,661,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,999.0,1.0,'',0,662,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',5.0,999.0,0.0,'',0,662,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','D','',5.0,999.0,0.0,'',0,662,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,663,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',5.0,999.0,0.0,'',0,663,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',5.0,999.0,0.0,'',0,663,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,999.0,1.0,'',0,664,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','oM','',5.0,999.0,0.0,'',0,664,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','C','',5.0,999.0,0.0,'',0,664,0);
INSERT INTO "bidding_term" VALUES(2,1,'length','D','',5.0,999.0,0.0,'',0,664,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,999.0,1.0,'',0,665,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',5.0,999.0,0.0,'',0,665,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',5.0,999.0,0.0,'',0,665,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,999.0,1.0,'',0,666,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',5.0,999.0,0.0,'',0,666,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',5.0,999.0,0.0,'',0,666,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,999.0,1.0,'',0,667,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','oM','',5.0,999.0,0.0,'',0,667,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','C','',5.0,999.0,0.0,'',0,667,0);
INSERT INTO "bidding_term" VALUES(2,1,'length','D','',5.0,999.0,0.0,'',0,667,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,999.0,1.0,'',0,668,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','oM','',5.0,999.0,0.0,'',0,668,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','C','',5.0,999.0,0.0,'',0,668,0);
INSERT INTO "bidding_term" VALUES(2,1,'length','D','',5.0,999.0,0.0,'',0,668,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,669,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','unbid','',5.0,999.0,0.0,'',0,669,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',9.0,17.0,1.0,'',0,670,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',6.0,999.0,0.0,'',0,670,0);
INSERT INTO "bidding_term" VALUES(2,0,'quality','y','',6.0,999.0,1.0,'',1,670,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,671,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',5.0,999.0,0.0,'',0,671,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','D','',5.0,999.0,0.0,'',0,671,0);
INSERT INTO "bidding_term" VALUES(3,0,'competition','','',2.0,999.0,0.0,'',0,671,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,999.0,1.0,'',0,672,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',5.0,999.0,0.0,'',0,672,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','D','',5.0,999.0,0.0,'',0,672,0);
INSERT INTO "bidding_term" VALUES(3,0,'standing-level','','',4.0,4.0,0.0,'',1,672,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,999.0,1.0,'',0,673,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',4.0,999.0,0.0,'',0,673,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','D','',4.0,999.0,0.0,'',0,673,0);
INSERT INTO "bidding_term" VALUES(3,0,'competition','','',2.0,999.0,0.0,'',0,673,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','C','',5.0,999.0,0.0,'',1,673,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','D','',5.0,999.0,0.0,'',1,673,0);
INSERT INTO "bidding_term" VALUES(6,0,'their-fit','','',1.0,999.0,0.0,'',1,673,0);
INSERT INTO "bidding_term" VALUES(7,0,'level','','',2.0,2.0,0.0,'',1,673,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,999.0,1.0,'',0,674,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',4.0,999.0,0.0,'',0,674,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','D','',4.0,999.0,0.0,'',0,674,0);
INSERT INTO "bidding_term" VALUES(3,0,'competition','','',2.0,999.0,0.0,'',0,674,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','C','',5.0,999.0,0.0,'',1,674,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','D','',5.0,999.0,0.0,'',1,674,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,999.0,1.0,'',0,675,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',5.0,999.0,0.0,'',0,675,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','D','',5.0,999.0,0.0,'',0,675,0);
INSERT INTO "bidding_term" VALUES(3,0,'standing-level','','',4.0,4.0,0.0,'',1,675,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,18.0,1.0,'',0,676,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,676,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','x','',1.0,999.0,0.0,'',0,676,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',18.0,999.0,1.0,'',0,677,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,13.0,1.0,'',0,678,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',8.0,999.0,0.0,'',0,678,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,11.0,1.0,'',0,679,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',8.0,999.0,0.0,'',0,679,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','m','',1.0,999.0,0.0,'',0,679,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,10.0,1.0,'',0,680,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',7.0,999.0,0.0,'',0,680,0);
INSERT INTO "bidding_term" VALUES(2,0,'quality','y','',4.0,999.0,1.0,'',0,680,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',1.0,999.0,0.0,'',0,680,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,10.0,1.0,'',0,681,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',6.0,6.0,0.0,'',0,681,0);
INSERT INTO "bidding_term" VALUES(2,0,'quality','y','',4.0,999.0,1.0,'',0,681,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,2.0,0.0,'',0,681,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',9.0,17.0,1.0,'',0,682,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,682,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',0,682,0);
INSERT INTO "bidding_term" VALUES(3,0,'quality','y','',3.0,999.0,1.0,'',1,682,0);
INSERT INTO "bidding_term" VALUES(3,1,'hcp','','',11.0,999.0,1.0,'',1,682,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,999.0,1.0,'',0,683,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',0,683,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',0,683,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',12.0,999.0,1.0,'',1,683,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','M','',4.0,4.0,0.0,'',1,683,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','oM','',-99.0,4.0,0.0,'',1,683,0);
INSERT INTO "bidding_term" VALUES(6,0,'long-suit','','',-99.0,0.0,0.0,'',1,683,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,17.0,1.0,'',0,684,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,684,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',0,684,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',-99.0,0.0,0.0,'',0,684,0);
INSERT INTO "bidding_term" VALUES(4,0,'points','','',13.0,999.0,1.0,'',1,684,0);
INSERT INTO "bidding_term" VALUES(5,0,'quality','y','',6.0,999.0,1.0,'',1,684,0);
INSERT INTO "bidding_term" VALUES(5,1,'long-suit','','',1.0,999.0,0.0,'',1,684,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,999.0,1.0,'',0,685,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',0,685,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',0,685,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','H','',-99.0,4.0,0.0,'',0,685,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','S','',-99.0,4.0,0.0,'',0,685,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,999.0,1.0,'',0,685,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,1.0,0.0,'',0,685,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',0,685,1);
INSERT INTO "bidding_term" VALUES(3,0,'length','H','',-99.0,4.0,0.0,'',0,685,1);
INSERT INTO "bidding_term" VALUES(4,0,'length','S','',-99.0,4.0,0.0,'',0,685,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,14.0,1.0,'',1,686,0);
INSERT INTO "bidding_term" VALUES(1,0,'defending','','',1.0,999.0,0.0,'',1,686,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,14.0,1.0,'',0,687,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',7.0,999.0,0.0,'',0,687,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,17.0,1.0,'',0,688,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,688,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',0,688,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,17.0,1.0,'',0,689,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,689,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',0,689,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',-99.0,0.0,0.0,'',0,689,0);
INSERT INTO "bidding_term" VALUES(4,0,'quality','y','',4.0,999.0,1.0,'',1,689,0);
INSERT INTO "bidding_term" VALUES(4,1,'long-suit','','',1.0,999.0,0.0,'',1,689,0);
INSERT INTO "bidding_term" VALUES(4,2,'hcp','','',14.0,999.0,1.0,'',1,689,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,10.0,1.0,'',0,690,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',6.0,999.0,0.0,'',0,690,0);
INSERT INTO "bidding_term" VALUES(2,0,'quality','y','',4.0,999.0,1.0,'',1,690,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,999.0,1.0,'',0,691,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,3.0,0.0,'',0,691,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',0,691,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',-99.0,2.0,0.0,'',1,691,0);
INSERT INTO "bidding_term" VALUES(3,1,'hcp','','',13.0,999.0,1.0,'',1,691,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,999.0,1.0,'',0,691,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,3.0,0.0,'',0,691,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',2.0,999.0,0.0,'',0,691,1);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',-99.0,2.0,0.0,'',1,691,1);
INSERT INTO "bidding_term" VALUES(3,1,'stopper','x','',-99.0,0.0,0.0,'',1,691,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,999.0,1.0,'',0,692,0);
INSERT INTO "bidding_term" VALUES(1,0,'long-suit','','',1.0,999.0,0.0,'',0,692,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','x','',1.0,999.0,0.0,'',0,692,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,15.0,1.0,'',0,693,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,693,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','x','',1.0,999.0,0.0,'',0,693,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',19.0,21.0,1.0,'',0,694,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,694,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','x','',1.0,999.0,0.0,'',0,694,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,999.0,1.0,'',0,695,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,16.0,1.0,'',0,696,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',6.0,999.0,0.0,'',0,696,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,3.0,0.0,'',0,696,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,2.0,0.0,'',1,696,0);
INSERT INTO "bidding_term" VALUES(4,0,'hcp','','',13.0,999.0,1.0,'',1,696,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,15.0,1.0,'',0,697,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,697,0);
INSERT INTO "bidding_term" VALUES(2,0,'first','y','',1.0,999.0,0.0,'',1,697,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',9.0,15.0,1.0,'',0,698,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,698,0);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',-99.0,0.0,0.0,'',0,698,0);
INSERT INTO "bidding_term" VALUES(3,0,'first','y','',1.0,999.0,0.0,'',1,698,0);
INSERT INTO "bidding_term" VALUES(4,0,'points','','',11.0,999.0,1.0,'',1,698,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',9.0,999.0,1.0,'',0,699,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',0,699,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',0,699,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,999.0,1.0,'',0,700,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,3.0,0.0,'',0,700,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,700,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,1.0,0.0,'',0,700,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',0,700,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,15.0,1.0,'',0,701,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',4.0,999.0,0.0,'',0,701,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',5.0,999.0,0.0,'',1,701,0);
INSERT INTO "bidding_term" VALUES(2,1,'quality','y','',5.0,999.0,1.0,'',1,701,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,15.0,1.0,'',0,702,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,702,0);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',-99.0,0.0,0.0,'',0,702,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,999.0,1.0,'',0,703,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',16.0,999.0,1.0,'',1,703,0);
INSERT INTO "bidding_term" VALUES(2,0,'long-suit','','',-99.0,0.0,0.0,'',1,703,0);
INSERT INTO "bidding_term" VALUES(2,1,'hcp','','',18.0,999.0,1.0,'',1,703,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',9.0,17.0,1.0,'',0,704,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',6.0,999.0,0.0,'',0,704,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','x','',1.0,999.0,0.0,'',0,704,0);
INSERT INTO "bidding_term" VALUES(3,0,'quality','x','',5.0,999.0,1.0,'',1,704,0);
INSERT INTO "bidding_term" VALUES(3,1,'hcp','','',12.0,999.0,1.0,'',1,704,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,999.0,1.0,'',0,705,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,17.0,1.0,'',0,706,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,999.0,0.0,'',0,706,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','x','',1.0,999.0,0.0,'',0,706,0);
INSERT INTO "bidding_term" VALUES(3,0,'balanced','','',-99.0,0.0,0.0,'',0,706,0);
INSERT INTO "bidding_term" VALUES(4,0,'quality','x','',4.0,999.0,1.0,'',1,706,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,707,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',5.0,999.0,0.0,'',0,707,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','D','',5.0,999.0,0.0,'',0,707,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,11.0,1.0,'',0,708,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',7.0,999.0,0.0,'',0,708,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,999.0,1.0,'',0,709,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,16.0,1.0,'',0,710,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,999.0,0.0,'',0,710,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','x','',1.0,999.0,0.0,'',0,710,0);
INSERT INTO "bidding_term" VALUES(3,0,'balanced','','',-99.0,0.0,0.0,'',0,710,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,18.0,1.0,'',0,711,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,711,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','x','',1.0,999.0,0.0,'',0,711,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,21.0,1.0,'',0,712,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,999.0,0.0,'',0,712,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',7.0,999.0,0.0,'',1,712,0);
INSERT INTO "bidding_term" VALUES(2,1,'hcp','','',19.0,999.0,1.0,'',1,712,0);
INSERT INTO "bidding_term" VALUES(3,0,'quality','M','',6.0,999.0,1.0,'',1,712,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,19.0,1.0,'',0,713,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,999.0,0.0,'',0,713,0);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',1.0,1.0,0.0,'',0,713,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',17.0,999.0,1.0,'',1,713,0);
INSERT INTO "bidding_term" VALUES(4,0,'quality','M','',6.0,999.0,1.0,'',1,713,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,17.0,1.0,'',0,714,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,714,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','x','',1.0,999.0,0.0,'',0,714,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,22.0,1.0,'',0,715,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,999.0,0.0,'',0,715,0);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',1.0,1.0,0.0,'',0,715,0);
INSERT INTO "bidding_term" VALUES(3,0,'points','','',19.0,999.0,1.0,'',1,715,0);
INSERT INTO "bidding_term" VALUES(4,0,'quality','M','',6.0,999.0,1.0,'',1,715,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,18.0,1.0,'',0,716,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,716,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','M','',1.0,999.0,0.0,'',0,716,0);
INSERT INTO "bidding_term" VALUES(3,0,'points','','',15.0,999.0,1.0,'',1,716,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','M','',6.0,999.0,0.0,'',1,716,0);
INSERT INTO "bidding_term" VALUES(4,1,'quality','M','',5.0,999.0,1.0,'',1,716,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,23.0,1.0,'',0,717,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','x','',1.0,999.0,0.0,'',0,717,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',3.0,999.0,0.0,'',1,717,0);
INSERT INTO "bidding_term" VALUES(2,1,'length','H','',-99.0,3.0,0.0,'',1,717,0);
INSERT INTO "bidding_term" VALUES(2,2,'standing','H','',1.0,999.0,0.0,'',1,717,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',3.0,999.0,0.0,'',1,717,0);
INSERT INTO "bidding_term" VALUES(3,1,'length','S','',-99.0,3.0,0.0,'',1,717,0);
INSERT INTO "bidding_term" VALUES(3,2,'standing','S','',1.0,999.0,0.0,'',1,717,0);
INSERT INTO "bidding_term" VALUES(4,0,'shortest','','',1.0,999.0,0.0,'',1,717,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','H','',-99.0,5.0,0.0,'',1,717,0);
INSERT INTO "bidding_term" VALUES(6,0,'length','S','',-99.0,5.0,0.0,'',1,717,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,18.0,1.0,'',0,718,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,718,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','M','',1.0,999.0,0.0,'',0,718,0);
INSERT INTO "bidding_term" VALUES(3,0,'points','','',13.0,999.0,1.0,'',1,718,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','M','',6.0,999.0,0.0,'',1,718,0);
INSERT INTO "bidding_term" VALUES(4,1,'quality','M','',5.0,999.0,1.0,'',1,718,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,23.0,1.0,'',0,719,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','x','',1.0,999.0,0.0,'',0,719,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,22.0,1.0,'',0,720,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','x','',1.0,999.0,0.0,'',0,720,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',3.0,999.0,0.0,'',1,720,0);
INSERT INTO "bidding_term" VALUES(2,1,'length','H','',-99.0,3.0,0.0,'',1,720,0);
INSERT INTO "bidding_term" VALUES(2,2,'standing','H','',1.0,999.0,0.0,'',1,720,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',3.0,999.0,0.0,'',1,720,0);
INSERT INTO "bidding_term" VALUES(3,1,'length','S','',-99.0,3.0,0.0,'',1,720,0);
INSERT INTO "bidding_term" VALUES(3,2,'standing','S','',1.0,999.0,0.0,'',1,720,0);
INSERT INTO "bidding_term" VALUES(4,0,'shortest','','',1.0,999.0,0.0,'',1,720,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','H','',-99.0,4.0,0.0,'',1,720,0);
INSERT INTO "bidding_term" VALUES(6,0,'length','S','',-99.0,4.0,0.0,'',1,720,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,22.0,1.0,'',0,721,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','x','',1.0,999.0,0.0,'',0,721,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,22.0,1.0,'',0,722,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,722,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',6.0,999.0,0.0,'',1,722,0);
INSERT INTO "bidding_term" VALUES(3,0,'points','','',15.0,999.0,1.0,'',1,722,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,999.0,1.0,'',0,723,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',0,723,0);
INSERT INTO "bidding_term" VALUES(2,0,'part-score','','',1.0,999.0,0.0,'',0,723,0);
INSERT INTO "bidding_term" VALUES(2,1,'standing','H','',1.0,999.0,0.0,'',0,723,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',16.0,999.0,1.0,'',1,723,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','unbid','',3.0,999.0,0.0,'',1,723,0);
INSERT INTO "bidding_term" VALUES(4,1,'hcp','','',19.0,999.0,1.0,'',1,723,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,999.0,1.0,'',0,724,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,3.0,0.0,'',0,724,0);
INSERT INTO "bidding_term" VALUES(2,0,'part-score','','',1.0,999.0,0.0,'',0,724,0);
INSERT INTO "bidding_term" VALUES(2,1,'standing','H','',1.0,999.0,0.0,'',0,724,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',-99.0,2.0,0.0,'',1,724,0);
INSERT INTO "bidding_term" VALUES(3,1,'hcp','','',18.0,999.0,1.0,'',1,724,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,999.0,1.0,'',0,725,0);
INSERT INTO "bidding_term" VALUES(1,0,'standing','S','',1.0,999.0,0.0,'',0,725,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',17.0,999.0,1.0,'',1,725,0);
INSERT INTO "bidding_term" VALUES(3,0,'long-suit','','',-99.0,0.0,0.0,'',1,725,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,999.0,1.0,'',0,726,0);
INSERT INTO "bidding_term" VALUES(1,0,'standing','S','',1.0,999.0,0.0,'',0,726,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,22.0,1.0,'',0,727,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,727,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',6.0,999.0,0.0,'',1,727,0);
INSERT INTO "bidding_term" VALUES(2,1,'hcp','','',15.0,999.0,1.0,'',1,727,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,999.0,1.0,'',0,728,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',0,728,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',1,728,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',-99.0,1.0,0.0,'',1,728,0);
INSERT INTO "bidding_term" VALUES(3,1,'hcp','','',15.0,999.0,1.0,'',1,728,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,999.0,1.0,'',0,729,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,999.0,1.0,'',0,730,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',0,730,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',1,730,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',-99.0,1.0,0.0,'',1,730,0);
INSERT INTO "bidding_term" VALUES(3,1,'hcp','','',15.0,999.0,1.0,'',1,730,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,999.0,1.0,'',0,731,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,731,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',1.0,999.0,0.0,'',0,731,0);
INSERT INTO "bidding_term" VALUES(3,0,'standing-level','','',2.0,3.0,0.0,'',0,731,0);
INSERT INTO "bidding_term" VALUES(4,0,'competition','','',1.0,1.0,0.0,'',0,731,0);
INSERT INTO "bidding_term" VALUES(5,0,'hcp','','',19.0,999.0,1.0,'',1,731,0);
INSERT INTO "bidding_term" VALUES(5,1,'long-suit','','',1.0,999.0,0.0,'',1,731,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',19.0,999.0,1.0,'',0,732,0);
INSERT INTO "bidding_term" VALUES(1,0,'level','','',1.0,3.0,0.0,'',0,732,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',-99.0,3.0,0.0,'',1,732,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,18.0,1.0,'',0,733,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,733,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','theirs','',1.0,999.0,0.0,'',0,733,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',9.0,18.0,1.0,'',0,734,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,734,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','y','',1.0,999.0,0.0,'',0,734,0);
INSERT INTO "bidding_term" VALUES(3,0,'first','y','',1.0,999.0,0.0,'',1,734,0);
INSERT INTO "bidding_term" VALUES(4,0,'quality','y','',4.0,999.0,1.0,'',1,734,0);
INSERT INTO "bidding_term" VALUES(4,1,'hcp','','',12.0,999.0,1.0,'',1,734,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,18.0,1.0,'',0,735,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,735,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','y','',1.0,999.0,0.0,'',0,735,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',-99.0,0.0,0.0,'',0,735,0);
INSERT INTO "bidding_term" VALUES(4,0,'first','y','',1.0,999.0,0.0,'',1,735,0);
INSERT INTO "bidding_term" VALUES(5,0,'points','','',13.0,999.0,1.0,'',1,735,0);
INSERT INTO "bidding_term" VALUES(6,0,'length','y','',6.0,999.0,0.0,'',1,735,0);
INSERT INTO "bidding_term" VALUES(6,1,'quality','y','',5.0,999.0,1.0,'',1,735,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,18.0,1.0,'',0,736,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,736,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','y','',1.0,999.0,0.0,'',0,736,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',-99.0,0.0,0.0,'',0,736,0);
INSERT INTO "bidding_term" VALUES(4,0,'first','y','',1.0,999.0,0.0,'',1,736,0);
INSERT INTO "bidding_term" VALUES(5,0,'points','','',16.0,999.0,1.0,'',1,736,0);
INSERT INTO "bidding_term" VALUES(6,0,'length','y','',6.0,999.0,0.0,'',1,736,0);
INSERT INTO "bidding_term" VALUES(6,1,'quality','y','',7.0,999.0,1.0,'',1,736,0);
INSERT INTO "bidding_term" VALUES(7,0,'competition','','',1.0,1.0,0.0,'',1,736,0);
INSERT INTO "bidding_term" VALUES(7,1,'length','y','',6.0,999.0,0.0,'',1,736,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,999.0,1.0,'',0,737,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',0,737,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',0,737,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',1.0,2.0,0.0,'',0,737,0);
INSERT INTO "bidding_term" VALUES(4,0,'competition','','',1.0,1.0,0.0,'',0,737,0);
INSERT INTO "bidding_term" VALUES(4,1,'their-fit','','',1.0,999.0,0.0,'',0,737,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,999.0,1.0,'',0,737,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',0,737,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',0,737,1);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',1.0,3.0,0.0,'',0,737,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,999.0,1.0,'',0,737,2);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',0,737,2);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',4.0,999.0,0.0,'',0,737,2);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',1.0,2.0,0.0,'',0,737,2);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,999.0,1.0,'',0,737,3);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,1.0,0.0,'',0,737,3);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',0,737,3);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',1.0,3.0,0.0,'',0,737,3);
INSERT INTO "bidding_term" VALUES(4,0,'competition','','',1.0,1.0,0.0,'',0,737,3);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,999.0,1.0,'',0,738,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',0,738,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',0,738,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',1.0,3.0,0.0,'',0,738,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','unbid','',4.0,999.0,0.0,'',1,738,0);
INSERT INTO "bidding_term" VALUES(4,1,'competition','','',1.0,1.0,0.0,'',1,738,0);
INSERT INTO "bidding_term" VALUES(4,2,'their-fit','','',1.0,999.0,0.0,'',1,738,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,999.0,1.0,'',0,738,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,3.0,0.0,'',0,738,1);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',1.0,3.0,0.0,'',0,738,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,999.0,1.0,'',0,738,2);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',0,738,2);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',0,738,2);
INSERT INTO "bidding_term" VALUES(3,0,'minor','x','',1.0,999.0,0.0,'',0,738,2);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,999.0,1.0,'',0,738,3);
INSERT INTO "bidding_term" VALUES(1,0,'length','unbid','',4.0,999.0,0.0,'',0,738,3);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',1.0,1.0,0.0,'',0,738,3);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,18.0,1.0,'',0,739,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,739,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',0,739,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','y','',1.0,999.0,0.0,'',0,739,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',9.0,18.0,1.0,'',0,740,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,740,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',0,740,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','y','',1.0,999.0,0.0,'',0,740,0);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',-99.0,0.0,0.0,'',0,740,0);
INSERT INTO "bidding_term" VALUES(5,0,'points','','',11.0,999.0,1.0,'',1,740,0);
INSERT INTO "bidding_term" VALUES(6,0,'quality','y','',4.0,999.0,1.0,'',1,740,0);
INSERT INTO "bidding_term" VALUES(6,1,'length','y','',6.0,999.0,0.0,'',1,740,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,18.0,1.0,'',0,741,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,741,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',0,741,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','y','',1.0,999.0,0.0,'',0,741,0);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',-99.0,0.0,0.0,'',0,741,0);
INSERT INTO "bidding_term" VALUES(5,0,'points','','',12.0,999.0,1.0,'',1,741,0);
INSERT INTO "bidding_term" VALUES(6,0,'length','y','',6.0,999.0,0.0,'',1,741,0);
INSERT INTO "bidding_term" VALUES(6,1,'hcp','','',14.0,999.0,1.0,'',1,741,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,10.0,1.0,'',0,742,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',6.0,999.0,0.0,'',0,742,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','y','',1.0,999.0,0.0,'',0,742,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,3.0,0.0,'',0,742,0);
INSERT INTO "bidding_term" VALUES(4,0,'competition','','',2.0,999.0,0.0,'',0,742,0);
INSERT INTO "bidding_term" VALUES(5,0,'quality','y','',5.0,999.0,1.0,'',1,742,0);
INSERT INTO "bidding_term" VALUES(6,0,'length','y','',7.0,999.0,0.0,'',1,742,0);
INSERT INTO "bidding_term" VALUES(6,1,'level','','',2.0,2.0,0.0,'',1,742,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,999.0,1.0,'',0,743,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,743,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',1.0,999.0,0.0,'',0,743,0);
INSERT INTO "bidding_term" VALUES(3,0,'competition','','',1.0,1.0,0.0,'',0,743,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',17.0,999.0,1.0,'',0,744,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,3.0,0.0,'',0,744,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,16.0,1.0,'',0,745,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,745,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','y','',1.0,999.0,0.0,'',0,745,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,3.0,0.0,'',0,745,0);
INSERT INTO "bidding_term" VALUES(4,0,'first','y','',1.0,999.0,0.0,'',1,745,0);
INSERT INTO "bidding_term" VALUES(5,0,'points','','',13.0,999.0,1.0,'',1,745,0);
INSERT INTO "bidding_term" VALUES(5,1,'level','','',2.0,2.0,0.0,'',1,745,0);
INSERT INTO "bidding_term" VALUES(6,0,'competition','','',1.0,1.0,0.0,'',1,745,0);
INSERT INTO "bidding_term" VALUES(6,1,'their-fit','','',1.0,999.0,0.0,'',1,745,0);
INSERT INTO "bidding_term" VALUES(7,0,'competition','','',1.0,1.0,0.0,'',1,745,0);
INSERT INTO "bidding_term" VALUES(7,1,'level','','',2.0,2.0,0.0,'',1,745,0);
INSERT INTO "bidding_term" VALUES(8,0,'quality','y','',4.0,999.0,1.0,'',1,745,0);
INSERT INTO "bidding_term" VALUES(9,0,'major','y','',1.0,999.0,0.0,'',1,745,0);
INSERT INTO "bidding_term" VALUES(9,1,'length','y','',6.0,999.0,0.0,'',1,745,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,999.0,1.0,'',0,746,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',0,746,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',0,746,0);
INSERT INTO "bidding_term" VALUES(3,0,'competition','','',1.0,1.0,0.0,'',0,746,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,999.0,1.0,'',0,746,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',0,746,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',0,746,1);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,2.0,0.0,'',0,746,1);
INSERT INTO "bidding_term" VALUES(4,0,'their-fit','','',1.0,999.0,0.0,'',0,746,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,999.0,1.0,'',0,746,2);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,1.0,0.0,'',0,746,2);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',0,746,2);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,2.0,0.0,'',0,746,2);
INSERT INTO "bidding_term" VALUES(4,0,'competition','','',1.0,1.0,0.0,'',0,746,2);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,747,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',0,747,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',0,747,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',10.0,999.0,1.0,'',1,747,0);
INSERT INTO "bidding_term" VALUES(3,1,'level','','',1.0,2.0,0.0,'',1,747,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,16.0,1.0,'',0,748,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,748,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',0,748,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','y','',1.0,999.0,0.0,'',0,748,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',1.0,2.0,0.0,'',0,748,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,16.0,1.0,'',0,749,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,749,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',0,749,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','y','',1.0,999.0,0.0,'',0,749,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',3.0,3.0,0.0,'',0,749,0);
INSERT INTO "bidding_term" VALUES(5,0,'points','','',10.0,999.0,1.0,'',1,749,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,999.0,1.0,'',0,750,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',0,750,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',0,750,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',14.0,999.0,1.0,'',1,750,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','H','',-99.0,4.0,0.0,'',1,750,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','S','',-99.0,4.0,0.0,'',1,750,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,17.0,1.0,'',0,751,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,751,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',0,751,0);
INSERT INTO "bidding_term" VALUES(3,0,'points','','',15.0,999.0,1.0,'',1,751,0);
INSERT INTO "bidding_term" VALUES(4,0,'quality','y','',5.0,999.0,1.0,'',1,751,0);
INSERT INTO "bidding_term" VALUES(5,0,'major','y','',1.0,999.0,0.0,'',1,751,0);
INSERT INTO "bidding_term" VALUES(5,1,'length','y','',6.0,999.0,0.0,'',1,751,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',18.0,999.0,1.0,'',0,752,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,3.0,0.0,'',1,752,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,999.0,1.0,'',0,753,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',0,753,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',0,753,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,17.0,1.0,'',0,754,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,754,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',0,754,0);
INSERT INTO "bidding_term" VALUES(3,0,'quality','y','',4.0,999.0,1.0,'',1,754,0);
INSERT INTO "bidding_term" VALUES(3,1,'length','y','',6.0,999.0,0.0,'',1,754,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,17.0,1.0,'',0,755,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,999.0,0.0,'',0,755,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','x','',1.0,999.0,0.0,'',0,755,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','x','',1.0,999.0,0.0,'',0,755,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',10.0,18.0,1.0,'',0,756,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,999.0,0.0,'',0,756,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','x','',1.0,999.0,0.0,'',0,756,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','x','',1.0,999.0,0.0,'',0,756,0);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',-99.0,0.0,0.0,'',0,756,0);
INSERT INTO "bidding_term" VALUES(5,0,'quality','x','',5.0,999.0,1.0,'',1,756,0);
INSERT INTO "bidding_term" VALUES(5,1,'length','x','',6.0,999.0,0.0,'',1,756,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,10.0,1.0,'',0,757,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',6.0,999.0,0.0,'',0,757,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','x','',1.0,999.0,0.0,'',0,757,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,3.0,0.0,'',0,757,0);
INSERT INTO "bidding_term" VALUES(4,0,'quality','x','',5.0,999.0,1.0,'',1,757,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',5.0,999.0,0.0,'',0,758,0);
INSERT INTO "bidding_term" VALUES(1,0,'quality','x','',6.0,999.0,1.0,'',0,758,0);
INSERT INTO "bidding_term" VALUES(2,0,'standing','x','',1.0,999.0,0.0,'',0,758,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',8.0,999.0,1.0,'',1,758,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,10.0,1.0,'',0,759,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,759,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','M','',1.0,999.0,0.0,'',0,759,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,10.0,1.0,'',0,760,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',4.0,999.0,0.0,'',0,760,0);
INSERT INTO "bidding_term" VALUES(2,0,'longest','y','',1.0,999.0,0.0,'',0,760,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','y','',1.0,999.0,0.0,'',0,760,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',4.0,999.0,0.0,'',0,761,0);
INSERT INTO "bidding_term" VALUES(1,0,'longest','y','',1.0,999.0,0.0,'',0,761,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','y','',1.0,999.0,0.0,'',0,761,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',5.0,999.0,0.0,'',0,762,0);
INSERT INTO "bidding_term" VALUES(1,0,'quality','x','',5.0,999.0,1.0,'',0,762,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',4.0,999.0,0.0,'',0,763,0);
INSERT INTO "bidding_term" VALUES(1,0,'quality','x','',3.0,999.0,1.0,'',0,763,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,999.0,0.0,'',0,763,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',3.0,999.0,0.0,'',0,763,1);
INSERT INTO "bidding_term" VALUES(1,0,'level','','',3.0,999.0,0.0,'',0,763,1);
INSERT INTO "bidding_term" VALUES(0,0,'level','','',4.0,999.0,0.0,'',0,763,2);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',23.0,999.0,1.0,'together',0,764,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,764,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','M','',1.0,999.0,0.0,'',0,764,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','M','',1.0,999.0,0.0,'',0,764,0);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',1.0,999.0,0.0,'',0,764,0);
INSERT INTO "bidding_term" VALUES(5,0,'points','','',-99.0,29.0,1.0,'together',1,764,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',23.0,999.0,1.0,'together',0,764,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,764,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','oM','',-99.0,3.0,0.0,'',0,764,1);
INSERT INTO "bidding_term" VALUES(2,1,'new','oM','',-99.0,0.0,0.0,'',0,764,1);
INSERT INTO "bidding_term" VALUES(3,0,'new','M','',1.0,999.0,0.0,'',0,764,1);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',1.0,999.0,0.0,'',0,764,1);
INSERT INTO "bidding_term" VALUES(5,0,'points','','',-99.0,29.0,1.0,'together',1,764,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',24.0,999.0,1.0,'together',0,765,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,765,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',-99.0,3.0,0.0,'',1,765,0);
INSERT INTO "bidding_term" VALUES(2,1,'new','H','',-99.0,0.0,0.0,'',1,765,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,3.0,0.0,'',1,765,0);
INSERT INTO "bidding_term" VALUES(3,1,'new','S','',-99.0,0.0,0.0,'',1,765,0);
INSERT INTO "bidding_term" VALUES(4,0,'hcp','','',-99.0,31.0,1.0,'together',1,765,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,999.0,1.0,'together',0,765,1);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,765,1);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',-99.0,0.0,0.0,'',0,765,1);
INSERT INTO "bidding_term" VALUES(3,0,'length','H','',-99.0,3.0,0.0,'',1,765,1);
INSERT INTO "bidding_term" VALUES(3,1,'new','H','',-99.0,0.0,0.0,'',1,765,1);
INSERT INTO "bidding_term" VALUES(4,0,'length','S','',-99.0,3.0,0.0,'',1,765,1);
INSERT INTO "bidding_term" VALUES(4,1,'new','S','',-99.0,0.0,0.0,'',1,765,1);
INSERT INTO "bidding_term" VALUES(5,0,'hcp','','',-99.0,31.0,1.0,'together',1,765,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',23.0,999.0,1.0,'together',0,766,0);
INSERT INTO "bidding_term" VALUES(1,0,'level','','',2.0,4.0,0.0,'',0,766,0);
INSERT INTO "bidding_term" VALUES(2,0,'part-score','','',1.0,999.0,0.0,'',0,766,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',20.0,22.0,1.0,'together',0,767,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,767,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','M','oM',0.0,999.0,0.0,'',0,767,0);
INSERT INTO "bidding_term" VALUES(2,1,'new','oM','',-99.0,0.0,0.0,'',0,767,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,3.0,0.0,'',0,767,0);
INSERT INTO "bidding_term" VALUES(4,0,'new','M','',1.0,999.0,0.0,'',0,767,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,23.0,1.0,'together',0,768,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,768,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,2.0,0.0,'',0,768,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,22.0,1.0,'together',0,769,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,769,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','M','oM',0.0,999.0,0.0,'',0,769,0);
INSERT INTO "bidding_term" VALUES(2,1,'new','oM','',-99.0,0.0,0.0,'',0,769,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','M','',1.0,999.0,0.0,'',0,769,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',1.0,3.0,0.0,'',0,769,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',4.0,999.0,0.0,'',0,770,0);
INSERT INTO "bidding_term" VALUES(1,0,'longer','M','oM',0.0,999.0,0.0,'',0,770,0);
INSERT INTO "bidding_term" VALUES(1,1,'new','oM','',-99.0,0.0,0.0,'',0,770,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','M','',1.0,999.0,0.0,'',0,770,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',-99.0,0.0,0.0,'',0,770,0);
INSERT INTO "bidding_term" VALUES(4,0,'standing-level','','',3.0,3.0,0.0,'',1,770,0);
INSERT INTO "bidding_term" VALUES(4,1,'length','M','',5.0,999.0,0.0,'',1,770,0);
INSERT INTO "bidding_term" VALUES(4,2,'length','x','',-99.0,2.0,0.0,'',1,770,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,11.0,1.0,'',0,771,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,771,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',7.0,999.0,1.0,'',1,771,0);
INSERT INTO "bidding_term" VALUES(3,0,'long-suit','','',-99.0,0.0,0.0,'',1,771,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',20.0,23.0,1.0,'together',0,772,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',4.0,999.0,0.0,'',0,772,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,3.0,0.0,'',0,772,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','m','',1.0,999.0,0.0,'',0,772,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','m','',5.0,999.0,0.0,'',1,772,0);
INSERT INTO "bidding_term" VALUES(4,1,'level','','',2.0,2.0,0.0,'',1,772,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,22.0,1.0,'together',0,773,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',8.0,999.0,0.0,'together',0,773,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner','y','',4.0,999.0,0.0,'',0,773,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','y','',-99.0,0.0,0.0,'',0,773,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',19.0,23.0,1.0,'together',0,774,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,774,0);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',-99.0,0.0,0.0,'',0,774,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',21.0,999.0,1.0,'together',0,775,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,775,0);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',-99.0,0.0,0.0,'',0,775,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,23.0,1.0,'together',0,776,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',4.0,999.0,0.0,'',0,776,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','m','om',0.0,999.0,0.0,'',0,776,0);
INSERT INTO "bidding_term" VALUES(2,1,'new','om','',-99.0,0.0,0.0,'',0,776,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','m','',1.0,999.0,0.0,'',0,776,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',1.0,4.0,0.0,'',0,776,0);
INSERT INTO "bidding_term" VALUES(5,0,'level','','',1.0,3.0,0.0,'',1,776,0);
INSERT INTO "bidding_term" VALUES(5,1,'length','m','',5.0,999.0,0.0,'',1,776,0);
INSERT INTO "bidding_term" VALUES(5,2,'length','x','',-99.0,2.0,0.0,'',1,776,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','m','',4.0,999.0,0.0,'',0,777,0);
INSERT INTO "bidding_term" VALUES(1,0,'longer','m','om',0.0,999.0,0.0,'',0,777,0);
INSERT INTO "bidding_term" VALUES(1,1,'new','om','',-99.0,0.0,0.0,'',0,777,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','m','',1.0,999.0,0.0,'',0,777,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',4.0,5.0,0.0,'',0,777,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','m','',5.0,999.0,0.0,'',1,777,0);
INSERT INTO "bidding_term" VALUES(4,1,'level','','',4.0,4.0,0.0,'',1,777,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,22.0,1.0,'together',0,778,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',2.0,999.0,0.0,'',0,778,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner','y','',3.0,999.0,0.0,'',0,778,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','y','',-99.0,0.0,0.0,'',0,778,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,22.0,1.0,'together',0,779,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',3.0,3.0,0.0,'',0,779,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','y','',1.0,999.0,0.0,'',0,779,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',1.0,3.0,0.0,'',0,779,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','x','',4.0,999.0,0.0,'',1,779,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',4.0,999.0,0.0,'',0,780,0);
INSERT INTO "bidding_term" VALUES(1,0,'quality','x','',3.0,999.0,1.0,'',0,780,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',3.0,999.0,0.0,'',0,780,1);
INSERT INTO "bidding_term" VALUES(1,0,'level','','',3.0,999.0,0.0,'',0,780,1);
INSERT INTO "bidding_term" VALUES(0,0,'level','','',4.0,999.0,0.0,'',0,780,2);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,999.0,1.0,'',0,781,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,3.0,0.0,'',0,781,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',9.0,999.0,1.0,'',1,781,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,2.0,0.0,'',1,781,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','C','',4.0,999.0,0.0,'',1,781,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','D','',4.0,999.0,0.0,'',1,781,0);
INSERT INTO "bidding_term" VALUES(6,0,'major','x','',1.0,999.0,0.0,'',1,781,0);
INSERT INTO "bidding_term" VALUES(7,0,'length','H','',-99.0,3.0,0.0,'',1,781,0);
INSERT INTO "bidding_term" VALUES(8,0,'length','S','',-99.0,3.0,0.0,'',1,781,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,999.0,1.0,'',0,781,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,3.0,0.0,'',0,781,1);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',8.0,11.0,1.0,'',1,781,1);
INSERT INTO "bidding_term" VALUES(3,0,'length','H','',4.0,4.0,0.0,'',1,781,1);
INSERT INTO "bidding_term" VALUES(4,0,'length','S','',4.0,4.0,0.0,'',1,781,1);
INSERT INTO "bidding_term" VALUES(5,0,'minor','x','',1.0,999.0,0.0,'',1,781,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,999.0,1.0,'',0,782,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,3.0,0.0,'',0,782,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',8.0,999.0,1.0,'',1,782,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','unbid','',3.0,999.0,0.0,'',1,782,0);
INSERT INTO "bidding_term" VALUES(3,1,'hcp','','',11.0,999.0,1.0,'',1,782,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',23.0,999.0,1.0,'together',0,783,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,783,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','M','',1.0,999.0,0.0,'',0,783,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','M','',5.0,999.0,0.0,'',1,783,0);
INSERT INTO "bidding_term" VALUES(3,1,'points','','',24.0,999.0,1.0,'together',1,783,0);
INSERT INTO "bidding_term" VALUES(4,0,'points','','',-99.0,29.0,1.0,'together',1,783,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',20.0,23.0,1.0,'together',0,784,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,784,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','M','oM',0.0,999.0,0.0,'',0,784,0);
INSERT INTO "bidding_term" VALUES(2,1,'new','oM','',-99.0,0.0,0.0,'',0,784,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','M','',1.0,999.0,0.0,'',0,784,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',2.0,3.0,0.0,'',0,784,0);
INSERT INTO "bidding_term" VALUES(5,0,'points','','',21.0,999.0,1.0,'together',1,784,0);
INSERT INTO "bidding_term" VALUES(6,0,'length','M','',5.0,999.0,0.0,'',1,784,0);
INSERT INTO "bidding_term" VALUES(6,1,'level','','',2.0,2.0,0.0,'',1,784,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,12.0,1.0,'',0,785,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,785,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','M','oM',0.0,999.0,0.0,'',0,785,0);
INSERT INTO "bidding_term" VALUES(2,1,'new','oM','',-99.0,0.0,0.0,'',0,785,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','M','',1.0,999.0,0.0,'',0,785,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',1.0,2.0,0.0,'',0,785,0);
INSERT INTO "bidding_term" VALUES(5,0,'points','','',7.0,999.0,1.0,'',1,785,0);
INSERT INTO "bidding_term" VALUES(5,1,'level','','',1.0,1.0,0.0,'',1,785,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',19.0,999.0,1.0,'together',0,786,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,786,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','M','',1.0,999.0,0.0,'',0,786,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','M','',5.0,999.0,0.0,'',1,786,0);
INSERT INTO "bidding_term" VALUES(3,1,'points','','',22.0,999.0,1.0,'together',1,786,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',4.0,12.0,1.0,'',0,787,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,787,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','M','oM',0.0,999.0,0.0,'',0,787,0);
INSERT INTO "bidding_term" VALUES(2,1,'new','oM','',-99.0,0.0,0.0,'',0,787,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','M','',1.0,999.0,0.0,'',0,787,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',1.0,2.0,0.0,'',0,787,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',7.0,12.0,1.0,'',0,788,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,788,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','M','oM',0.0,999.0,0.0,'',0,788,0);
INSERT INTO "bidding_term" VALUES(2,1,'new','oM','',-99.0,0.0,0.0,'',0,788,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','M','',1.0,999.0,0.0,'',0,788,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',3.0,3.0,0.0,'',0,788,0);
INSERT INTO "bidding_term" VALUES(5,0,'skips','','',-99.0,0.0,0.0,'',0,788,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,12.0,1.0,'',0,789,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',4.0,999.0,0.0,'',0,789,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','m','om',0.0,999.0,0.0,'',0,789,0);
INSERT INTO "bidding_term" VALUES(2,1,'new','om','',-99.0,0.0,0.0,'',0,789,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','m','',1.0,999.0,0.0,'',0,789,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',1.0,3.0,0.0,'',0,789,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','m','',5.0,999.0,0.0,'',1,789,0);
INSERT INTO "bidding_term" VALUES(5,1,'level','','',1.0,2.0,0.0,'',1,789,0);
INSERT INTO "bidding_term" VALUES(5,2,'hcp','','',9.0,999.0,1.0,'',1,789,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,15.0,1.0,'',0,790,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',-99.0,4.0,0.0,'',0,790,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,4.0,0.0,'',0,790,0);
INSERT INTO "bidding_term" VALUES(3,0,'long-suit','','',-99.0,0.0,0.0,'',0,790,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',4.0,999.0,0.0,'',0,791,0);
INSERT INTO "bidding_term" VALUES(1,0,'new','M','',1.0,999.0,0.0,'',0,791,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','y','',22.0,999.0,1.0,'',0,792,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',4.0,999.0,0.0,'',0,792,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','y','',1.0,999.0,0.0,'',0,792,0);
INSERT INTO "bidding_term" VALUES(3,0,'support','y','',-99.0,31.0,1.0,'together',1,792,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','y','',19.0,999.0,1.0,'',0,792,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',4.0,999.0,0.0,'',0,792,1);
INSERT INTO "bidding_term" VALUES(2,0,'major','y','',1.0,999.0,0.0,'',0,792,1);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',-99.0,0.0,0.0,'',0,792,1);
INSERT INTO "bidding_term" VALUES(4,0,'ours','','',1.0,999.0,0.0,'',0,792,1);
INSERT INTO "bidding_term" VALUES(5,0,'support','y','',20.0,999.0,1.0,'',1,792,1);
INSERT INTO "bidding_term" VALUES(6,0,'support','y','',-99.0,31.0,1.0,'together',1,792,1);
INSERT INTO "bidding_term" VALUES(0,0,'support','y','',19.0,21.0,1.0,'',0,793,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',16.0,999.0,1.0,'',0,793,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',4.0,999.0,0.0,'',0,793,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',3.0,3.0,0.0,'',0,793,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','y','',16.0,18.0,1.0,'',0,794,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',14.0,999.0,1.0,'',0,794,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',4.0,999.0,0.0,'',0,794,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,2.0,0.0,'',0,794,0);
INSERT INTO "bidding_term" VALUES(4,0,'ours','','',1.0,999.0,0.0,'',0,794,0);
INSERT INTO "bidding_term" VALUES(5,0,'support','y','',17.0,999.0,1.0,'',1,794,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','y','',17.0,21.0,1.0,'',0,795,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',15.0,999.0,1.0,'',0,795,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',4.0,999.0,0.0,'',0,795,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',3.0,3.0,0.0,'',0,795,0);
INSERT INTO "bidding_term" VALUES(4,0,'ours','','',1.0,999.0,0.0,'',0,795,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',21.0,999.0,1.0,'',0,796,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',6.0,999.0,0.0,'',0,796,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','z','',1.0,999.0,0.0,'',0,796,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,3.0,0.0,'',0,796,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',17.0,22.0,1.0,'',0,797,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',5.0,999.0,0.0,'',0,797,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','z','',1.0,999.0,0.0,'',0,797,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','z','',1.0,999.0,0.0,'',0,797,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',1.0,3.0,0.0,'',0,797,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',18.0,21.0,1.0,'',0,798,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,798,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',1.0,2.0,0.0,'',0,798,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',19.0,999.0,1.0,'',1,798,0);
INSERT INTO "bidding_term" VALUES(3,1,'level','','',1.0,1.0,0.0,'',1,798,0);
INSERT INTO "bidding_term" VALUES(4,0,'shortest','','',1.0,999.0,0.0,'',1,798,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',21.0,23.0,1.0,'',0,799,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,799,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,2.0,0.0,'',0,799,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',19.0,999.0,1.0,'',0,800,0);
INSERT INTO "bidding_term" VALUES(1,0,'level','','',2.0,3.0,0.0,'',0,800,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',20.0,999.0,1.0,'',1,800,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,15.0,1.0,'',0,801,0);
INSERT INTO "bidding_term" VALUES(1,0,'ours','','',1.0,999.0,0.0,'',0,801,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner-points','','',-99.0,3.0,0.0,'',0,801,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,802,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,3.0,0.0,'',0,802,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',4.0,999.0,0.0,'',0,802,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',10.0,17.0,1.0,'',0,803,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',3.0,999.0,0.0,'',0,803,0);
INSERT INTO "bidding_term" VALUES(2,0,'support','M','',11.0,999.0,1.0,'',1,803,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,17.0,1.0,'',0,803,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',2.0,2.0,0.0,'',0,803,1);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',12.0,999.0,1.0,'',1,803,1);
INSERT INTO "bidding_term" VALUES(3,0,'stopper','theirs','',-99.0,0.0,0.0,'',1,803,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,17.0,1.0,'',0,804,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',-99.0,2.0,0.0,'',0,804,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','theirs','',1.0,999.0,0.0,'',0,804,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',12.0,999.0,1.0,'',1,804,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,999.0,1.0,'',0,805,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','S','',5.0,999.0,0.0,'',0,805,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',-99.0,2.0,0.0,'',0,805,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','S','',1.0,999.0,0.0,'',0,805,0);
INSERT INTO "bidding_term" VALUES(4,0,'hcp','','',11.0,999.0,1.0,'',1,805,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,999.0,1.0,'',0,806,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,806,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','M','',1.0,999.0,0.0,'',0,806,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','M','',1.0,999.0,0.0,'',0,806,0);
INSERT INTO "bidding_term" VALUES(4,0,'hcp','','',11.0,999.0,1.0,'',1,806,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,17.0,1.0,'',0,807,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,807,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',12.0,999.0,1.0,'',1,807,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,12.0,1.0,'',1,808,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',2.0,999.0,0.0,'',1,808,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',-99.0,3.0,0.0,'',1,808,0);
INSERT INTO "bidding_term" VALUES(2,1,'hcp','','',-99.0,10.0,1.0,'',1,808,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,11.0,1.0,'',0,809,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,809,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','y','',1.0,999.0,0.0,'',0,809,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,14.0,1.0,'',0,810,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','y','',15.0,999.0,1.0,'',0,810,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',4.0,999.0,0.0,'',0,810,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',-99.0,1.0,0.0,'',0,810,0);
INSERT INTO "bidding_term" VALUES(4,0,'wanted','x','',1.0,999.0,0.0,'',0,810,0);
INSERT INTO "bidding_term" VALUES(5,0,'major','y','',1.0,999.0,0.0,'',0,810,0);
INSERT INTO "bidding_term" VALUES(6,0,'above','y','x',1.0,999.0,0.0,'',0,810,0);
INSERT INTO "bidding_term" VALUES(7,0,'skips','','',1.0,999.0,0.0,'',0,810,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','y','',11.0,999.0,1.0,'',0,811,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',9.0,999.0,1.0,'',0,811,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',3.0,999.0,0.0,'',0,811,0);
INSERT INTO "bidding_term" VALUES(3,0,'wanted','x','',1.0,999.0,0.0,'',0,811,0);
INSERT INTO "bidding_term" VALUES(4,0,'major','y','',1.0,999.0,0.0,'',0,811,0);
INSERT INTO "bidding_term" VALUES(5,0,'above','y','x',1.0,999.0,0.0,'',0,811,0);
INSERT INTO "bidding_term" VALUES(5,1,'level','','',2.0,2.0,0.0,'',0,811,0);
INSERT INTO "bidding_term" VALUES(6,0,'level','','',2.0,3.0,0.0,'',0,811,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','y','',14.0,999.0,1.0,'',0,812,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',12.0,999.0,1.0,'',0,812,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',3.0,999.0,0.0,'',0,812,0);
INSERT INTO "bidding_term" VALUES(3,0,'wanted','x','',1.0,999.0,0.0,'',0,812,0);
INSERT INTO "bidding_term" VALUES(4,0,'major','y','',1.0,999.0,0.0,'',0,812,0);
INSERT INTO "bidding_term" VALUES(5,0,'above','x','y',1.0,999.0,0.0,'',0,812,0);
INSERT INTO "bidding_term" VALUES(6,0,'skips','','',-99.0,0.0,0.0,'',0,812,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',3.0,7.0,1.0,'',0,813,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',4.0,999.0,0.0,'',0,813,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',3.0,3.0,0.0,'',0,813,0);
INSERT INTO "bidding_term" VALUES(3,0,'shortest','','',-99.0,2.0,0.0,'',1,813,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','y','',6.0,10.0,1.0,'',0,814,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',0,814,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',3.0,999.0,0.0,'',0,814,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','y','',8.0,12.0,1.0,'',0,815,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',6.0,999.0,1.0,'',0,815,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',3.0,999.0,0.0,'',0,815,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',3.0,3.0,0.0,'',0,815,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','y','',4.0,999.0,0.0,'',1,815,0);
INSERT INTO "bidding_term" VALUES(4,1,'support','y','',9.0,999.0,1.0,'',1,815,0);
INSERT INTO "bidding_term" VALUES(5,0,'major','y','',1.0,999.0,0.0,'',1,815,0);
INSERT INTO "bidding_term" VALUES(5,1,'shortest','','',-99.0,1.0,0.0,'',1,815,0);
INSERT INTO "bidding_term" VALUES(5,2,'ours','','',-99.0,0.0,0.0,'',1,815,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','y','',7.0,12.0,1.0,'',0,816,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',6.0,999.0,1.0,'',0,816,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',3.0,999.0,0.0,'',0,816,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',3.0,3.0,0.0,'',0,816,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,16.0,1.0,'',0,817,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',5.0,999.0,0.0,'',0,817,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','z','',1.0,999.0,0.0,'',0,817,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','z','',1.0,999.0,0.0,'',0,817,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',1.0,1.0,0.0,'',0,817,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','y','',-99.0,2.0,0.0,'',1,817,0);
INSERT INTO "bidding_term" VALUES(5,1,'major','z','',1.0,999.0,0.0,'',1,817,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',9.0,16.0,1.0,'',0,818,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',5.0,999.0,0.0,'',0,818,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','z','',1.0,999.0,0.0,'',0,818,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','z','',1.0,999.0,0.0,'',0,818,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',2.0,2.0,0.0,'',0,818,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','y','',-99.0,2.0,0.0,'',1,818,0);
INSERT INTO "bidding_term" VALUES(5,1,'major','z','',1.0,999.0,0.0,'',1,818,0);
INSERT INTO "bidding_term" VALUES(6,0,'length','z','',6.0,999.0,0.0,'',1,818,0);
INSERT INTO "bidding_term" VALUES(6,1,'hcp','','',11.0,999.0,1.0,'',1,818,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',9.0,16.0,1.0,'',0,819,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,819,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','M','',1.0,999.0,0.0,'',0,819,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','M','',1.0,999.0,0.0,'',0,819,0);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',-99.0,0.0,0.0,'',0,819,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','M','',6.0,999.0,0.0,'',1,819,0);
INSERT INTO "bidding_term" VALUES(6,0,'length','y','',-99.0,2.0,0.0,'',1,819,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,12.0,1.0,'',0,820,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,820,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',9.0,999.0,1.0,'',1,820,0);
INSERT INTO "bidding_term" VALUES(3,0,'long-suit','','',-99.0,0.0,0.0,'',1,820,0);
INSERT INTO "bidding_term" VALUES(3,1,'length','y','',-99.0,1.0,0.0,'',1,820,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',21.0,24.0,1.0,'together',0,821,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',10.0,999.0,1.0,'',0,821,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','theirs','',1.0,999.0,0.0,'',0,821,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,999.0,1.0,'',0,822,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',3.0,999.0,0.0,'',0,822,0);
INSERT INTO "bidding_term" VALUES(1,1,'hcp','','',14.0,999.0,1.0,'',0,822,0);
INSERT INTO "bidding_term" VALUES(2,0,'wanted','x','',1.0,999.0,0.0,'',0,822,0);
INSERT INTO "bidding_term" VALUES(3,0,'minor','y','',1.0,999.0,0.0,'',0,822,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',2.0,3.0,0.0,'',0,822,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','oM','',-99.0,2.0,0.0,'',0,823,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',17.0,999.0,1.0,'',0,824,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',5.0,999.0,0.0,'',0,824,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','m','',5.0,999.0,0.0,'',0,825,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',9.0,999.0,0.0,'together',0,826,0);
INSERT INTO "bidding_term" VALUES(1,0,'partner','M','',5.0,999.0,0.0,'',0,826,0);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',1.0,999.0,0.0,'',0,826,0);
INSERT INTO "bidding_term" VALUES(3,0,'support','M','',11.0,999.0,1.0,'',1,826,0);
INSERT INTO "bidding_term" VALUES(3,1,'length','M','',10.0,999.0,0.0,'together',1,826,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',8.0,999.0,0.0,'together',0,826,1);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',15.0,999.0,1.0,'',0,826,1);
INSERT INTO "bidding_term" VALUES(2,0,'partner','M','',5.0,999.0,0.0,'',0,826,1);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',1.0,999.0,0.0,'',0,826,1);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',8.0,999.0,0.0,'together',0,827,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',9.0,14.0,1.0,'',0,827,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner','M','',5.0,999.0,0.0,'',0,827,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',3.0,3.0,0.0,'',0,827,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',2.0,999.0,0.0,'',0,828,0);
INSERT INTO "bidding_term" VALUES(1,0,'partner','x','',5.0,999.0,0.0,'',0,828,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','x','y',0.0,999.0,0.0,'',0,828,0);
INSERT INTO "bidding_term" VALUES(3,0,'partner','y','',5.0,999.0,0.0,'',0,828,0);
INSERT INTO "bidding_term" VALUES(4,0,'hcp','','',-99.0,14.0,1.0,'',0,828,0);
INSERT INTO "bidding_term" VALUES(5,0,'longer','x','y',1.0,999.0,0.0,'',1,828,0);
INSERT INTO "bidding_term" VALUES(5,1,'above','y','x',1.0,999.0,0.0,'',1,828,0);
INSERT INTO "bidding_term" VALUES(5,2,'major','x','',1.0,999.0,0.0,'',1,828,0);
INSERT INTO "bidding_term" VALUES(6,0,'longer','x','y',1.0,999.0,0.0,'',1,828,0);
INSERT INTO "bidding_term" VALUES(6,1,'above','y','x',1.0,999.0,0.0,'',1,828,0);
INSERT INTO "bidding_term" VALUES(6,2,'minor','y','',1.0,999.0,0.0,'',1,828,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',3.0,999.0,0.0,'',0,829,0);
INSERT INTO "bidding_term" VALUES(1,0,'partner','x','',5.0,999.0,0.0,'',0,829,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',-99.0,14.0,1.0,'',0,829,0);
INSERT INTO "bidding_term" VALUES(3,0,'partner-suits','','',1.0,1.0,0.0,'',0,829,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',6.0,999.0,0.0,'',0,830,0);
INSERT INTO "bidding_term" VALUES(1,0,'partner','x','',-99.0,2.0,0.0,'',0,830,0);
INSERT INTO "bidding_term" VALUES(2,0,'opposing','x','',-99.0,0.0,0.0,'',0,830,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,3.0,0.0,'',0,830,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','x','',7.0,999.0,0.0,'',1,830,0);
INSERT INTO "bidding_term" VALUES(4,1,'quality','x','',7.0,999.0,1.0,'',1,830,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,999.0,1.0,'',0,831,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',0,831,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',1,831,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',2.0,999.0,1.0,'extra',1,831,0);
INSERT INTO "bidding_term" VALUES(4,0,'long-suit','','',-99.0,0.0,0.0,'',1,831,0);
INSERT INTO "bidding_term" VALUES(4,1,'hcp','','',17.0,999.0,1.0,'',1,831,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,999.0,1.0,'',0,832,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',0,832,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',17.0,999.0,1.0,'',1,832,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',-99.0,1.0,0.0,'',1,832,0);
INSERT INTO "bidding_term" VALUES(3,1,'level','','',1.0,2.0,0.0,'',1,832,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','unbid','',3.0,999.0,0.0,'',1,832,0);
INSERT INTO "bidding_term" VALUES(5,0,'long-suit','','',-99.0,0.0,0.0,'',1,832,0);
INSERT INTO "bidding_term" VALUES(6,0,'length','H','',-99.0,4.0,0.0,'',1,832,0);
INSERT INTO "bidding_term" VALUES(7,0,'length','S','',-99.0,4.0,0.0,'',1,832,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,999.0,1.0,'',0,833,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',0,833,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',1,833,0);
INSERT INTO "bidding_term" VALUES(3,0,'long-suit','','',-99.0,0.0,0.0,'',1,833,0);
INSERT INTO "bidding_term" VALUES(3,1,'hcp','','',17.0,999.0,1.0,'',1,833,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',20.0,999.0,1.0,'together',0,834,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,3.0,0.0,'',0,834,0);
INSERT INTO "bidding_term" VALUES(2,0,'long-suit','','',-99.0,0.0,0.0,'',1,834,0);
INSERT INTO "bidding_term" VALUES(2,1,'hcp','','',24.0,999.0,1.0,'together',1,834,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',21.0,999.0,1.0,'together',0,835,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,3.0,0.0,'',0,835,0);
INSERT INTO "bidding_term" VALUES(2,0,'long-suit','','',-99.0,0.0,0.0,'',1,835,0);
INSERT INTO "bidding_term" VALUES(2,1,'hcp','','',24.0,999.0,1.0,'together',1,835,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',28.0,999.0,1.0,'expected',0,837,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',8.0,999.0,0.0,'together',1,837,0);
INSERT INTO "bidding_term" VALUES(2,0,'support','x','',33.0,999.0,1.0,'together',1,837,0);
INSERT INTO "bidding_term" VALUES(3,0,'shortest','','',1.0,999.0,0.0,'',1,837,0);
INSERT INTO "bidding_term" VALUES(4,0,'control','side','',1.0,999.0,0.0,'together',1,837,0);
INSERT INTO "bidding_term" VALUES(5,0,'slam-chance','x','',60.0,999.0,5.0,'',1,837,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',28.0,999.0,1.0,'expected',0,838,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',8.0,999.0,0.0,'together',1,838,0);
INSERT INTO "bidding_term" VALUES(1,1,'length','x','',7.0,999.0,0.0,'',1,838,0);
INSERT INTO "bidding_term" VALUES(2,0,'support','x','',26.0,999.0,1.0,'together',1,838,0);
INSERT INTO "bidding_term" VALUES(3,0,'shortest','','',1.0,999.0,0.0,'',1,838,0);
INSERT INTO "bidding_term" VALUES(4,0,'aces','','',1.0,999.0,0.0,'',1,838,0);
INSERT INTO "bidding_term" VALUES(5,0,'control','side','',1.0,999.0,0.0,'together',1,838,0);
INSERT INTO "bidding_term" VALUES(6,0,'slam-chance','x','',35.0,999.0,5.0,'',1,838,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',28.0,999.0,1.0,'expected',0,838,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',8.0,999.0,0.0,'together',1,838,1);
INSERT INTO "bidding_term" VALUES(1,1,'length','x','',6.0,999.0,0.0,'',1,838,1);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',29.0,999.0,1.0,'together',1,838,1);
INSERT INTO "bidding_term" VALUES(3,0,'shortest','','',1.0,999.0,0.0,'',1,838,1);
INSERT INTO "bidding_term" VALUES(4,0,'slam-chance','x','',50.0,999.0,5.0,'',1,838,1);
INSERT INTO "bidding_term" VALUES(5,0,'control','side','',1.0,999.0,0.0,'together',1,838,1);
INSERT INTO "bidding_term" VALUES(5,1,'major-agreed','','',-99.0,0.0,0.0,'',1,838,1);
INSERT INTO "bidding_term" VALUES(5,2,'standing-level','','',4.0,4.0,0.0,'',1,838,1);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',33.0,999.0,1.0,'expected',0,839,0);
INSERT INTO "bidding_term" VALUES(1,0,'suit-agreed','','',1.0,999.0,0.0,'',0,839,0);
INSERT INTO "bidding_term" VALUES(1,1,'partner-last','x','',1.0,999.0,0.0,'',0,839,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',8.0,999.0,0.0,'together',1,839,0);
INSERT INTO "bidding_term" VALUES(3,0,'top-honours','x','',1.0,1.0,0.0,'',1,839,0);
INSERT INTO "bidding_term" VALUES(4,0,'aces','','',4.0,4.0,0.0,'together',1,839,0);
INSERT INTO "bidding_term" VALUES(4,1,'shortest','','',-99.0,0.0,0.0,'',1,839,0);
INSERT INTO "bidding_term" VALUES(5,0,'grand-chance','x','',80.0,999.0,5.0,'',1,839,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,23.0,1.0,'',0,840,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,840,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,999.0,1.0,'',0,841,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,15.0,1.0,'',0,842,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,842,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','M','',1.0,999.0,0.0,'',0,842,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,11.0,0.0,'',0,842,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,842,1);
INSERT INTO "bidding_term" VALUES(2,0,'top','M','',1.0,999.0,0.0,'',0,842,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,15.0,1.0,'',0,843,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,843,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,15.0,1.0,'',0,844,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','D','',-99.0,1.0,0.0,'',0,844,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',3.0,4.0,0.0,'',0,844,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',3.0,4.0,0.0,'',0,844,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','C','',4.0,5.0,0.0,'',0,844,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,15.0,1.0,'',0,845,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',6.0,999.0,0.0,'',0,845,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','C','D',1.0,999.0,0.0,'',0,845,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,15.0,1.0,'',0,845,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',5.0,5.0,0.0,'',0,845,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',4.0,4.0,0.0,'',0,845,1);
INSERT INTO "bidding_term" VALUES(2,1,'length','S','',4.0,4.0,0.0,'',0,845,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,15.0,1.0,'',0,846,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','D','',4.0,999.0,0.0,'',0,846,0);
INSERT INTO "bidding_term" VALUES(2,0,'balanced','','',-99.0,0.0,0.0,'',0,846,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,15.0,1.0,'',0,846,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','D','',2.0,999.0,0.0,'',0,846,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,10.0,1.0,'',0,847,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',8.0,999.0,0.0,'',0,847,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,10.0,1.0,'',0,848,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',8.0,999.0,0.0,'',0,848,0);
INSERT INTO "bidding_term" VALUES(2,0,'tricks','','',8.0,999.0,0.5,'',0,848,0);
INSERT INTO "bidding_term" VALUES(3,0,'seat','','',1.0,3.0,0.0,'',0,848,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,10.0,1.0,'',0,849,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',8.0,999.0,0.0,'',0,849,0);
INSERT INTO "bidding_term" VALUES(2,0,'seat','','',1.0,3.0,0.0,'',0,849,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,10.0,1.0,'',0,850,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',7.0,7.0,0.0,'',0,850,0);
INSERT INTO "bidding_term" VALUES(2,0,'quality','x','',3.0,999.0,1.0,'',0,850,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',5.0,999.0,1.0,'',0,850,0);
INSERT INTO "bidding_term" VALUES(3,1,'vulnerable','','',-99.0,0.0,0.0,'',0,850,0);
INSERT INTO "bidding_term" VALUES(4,0,'seat','','',1.0,3.0,0.0,'',0,850,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,10.0,1.0,'',0,851,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,6.0,0.0,'',0,851,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','oM','',-99.0,3.0,0.0,'',0,851,0);
INSERT INTO "bidding_term" VALUES(3,0,'quality','M','',3.0,999.0,1.0,'',0,851,0);
INSERT INTO "bidding_term" VALUES(4,0,'seat','','',1.0,3.0,0.0,'',0,851,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,11.0,1.0,'',0,852,0);
INSERT INTO "bidding_term" VALUES(1,0,'long-suit','','',-99.0,0.0,0.0,'',1,852,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,10.0,1.0,'',0,853,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',7.0,999.0,0.0,'',0,853,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',-99.0,1.0,0.0,'',1,853,0);
INSERT INTO "bidding_term" VALUES(3,0,'quality','M','',5.0,999.0,1.0,'',1,853,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',3.0,10.0,1.0,'',0,854,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',7.0,999.0,0.0,'',0,854,0);
INSERT INTO "bidding_term" VALUES(2,0,'seat','','',1.0,3.0,0.0,'',0,854,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,10.0,1.0,'',0,855,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',6.0,999.0,0.0,'',0,855,0);
INSERT INTO "bidding_term" VALUES(2,0,'seat','','',1.0,3.0,0.0,'',0,855,0);
INSERT INTO "bidding_term" VALUES(3,0,'quality','m','',6.0,999.0,1.0,'',1,855,0);
INSERT INTO "bidding_term" VALUES(4,0,'seat','','',3.0,3.0,0.0,'',1,855,0);
INSERT INTO "bidding_term" VALUES(4,1,'vulnerable','','',-99.0,0.0,0.0,'',1,855,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,10.0,1.0,'',0,856,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,6.0,0.0,'',0,856,0);
INSERT INTO "bidding_term" VALUES(2,0,'seat','','',1.0,3.0,0.0,'',0,856,0);
INSERT INTO "bidding_term" VALUES(3,0,'quality','M','',2.0,999.0,1.0,'',1,856,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,11.0,1.0,'',0,857,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,7.0,1.0,'',0,858,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,859,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,859,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','M','',1.0,999.0,0.0,'',0,859,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,860,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',5.0,999.0,0.0,'',0,860,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','m','',1.0,999.0,0.0,'',0,860,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,999.0,1.0,'',0,861,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,861,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,13.0,1.0,'',0,862,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,862,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,863,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,4.0,0.0,'',0,863,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',1.0,1.0,0.0,'',0,863,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',20.0,21.0,1.0,'',0,864,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,864,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',24.0,27.0,1.0,'',0,865,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,865,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,19.0,1.0,'',0,866,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,866,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',-99.0,4.0,0.0,'',0,866,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,4.0,0.0,'',0,866,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,999.0,1.0,'',0,867,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,999.0,0.0,'',0,867,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','x','',1.0,999.0,0.0,'',0,867,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,21.0,1.0,'',0,868,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,868,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','M','',1.0,999.0,0.0,'',0,868,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,21.0,1.0,'',0,869,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',5.0,999.0,0.0,'',0,869,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','m','',1.0,999.0,0.0,'',0,869,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,21.0,1.0,'',0,870,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,4.0,0.0,'',0,870,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,999.0,1.0,'',0,871,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',8.0,999.0,1.0,'',0,872,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,872,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',7.0,999.0,1.0,'',0,873,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',3.0,999.0,0.0,'',0,873,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',4.0,6.0,1.0,'',0,874,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',3.0,999.0,0.0,'',0,874,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,7.0,1.0,'',0,875,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','S','',4.0,999.0,0.0,'',0,875,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,7.0,1.0,'',0,876,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,999.0,0.0,'',0,876,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','x','',1.0,999.0,0.0,'',0,876,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',-99.0,0.0,0.0,'',0,876,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,7.0,1.0,'',0,877,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,7.0,1.0,'',0,878,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,878,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','M','',1.0,999.0,0.0,'',0,878,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,7.0,1.0,'',0,879,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',3.0,999.0,0.0,'',0,879,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,7.0,1.0,'',0,880,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',8.0,999.0,0.0,'together',0,881,0);
INSERT INTO "bidding_term" VALUES(1,0,'major','x','',1.0,999.0,0.0,'',0,881,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,3.0,0.0,'',0,881,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',5.0,999.0,0.0,'',0,882,0);
INSERT INTO "bidding_term" VALUES(1,0,'top','y','',1.0,999.0,0.0,'',0,882,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','y','',1.0,999.0,0.0,'',0,882,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',1.0,3.0,0.0,'',0,882,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',4.0,999.0,0.0,'',0,883,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',-99.0,0.0,0.0,'',0,883,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',3.0,3.0,0.0,'',0,883,0);
INSERT INTO "bidding_term" VALUES(0,0,'semi-balanced','','',1.0,999.0,0.0,'',0,884,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,884,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',1.0,3.0,0.0,'',0,884,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',4.0,999.0,0.0,'',0,885,0);
INSERT INTO "bidding_term" VALUES(1,0,'new','y','',1.0,999.0,0.0,'',0,885,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',1.0,3.0,0.0,'',0,885,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',-99.0,11.0,1.0,'',0,886,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',12.0,999.0,1.0,'',0,887,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',8.0,999.0,0.0,'together',0,888,0);
INSERT INTO "bidding_term" VALUES(1,0,'major','x','',1.0,999.0,0.0,'',0,888,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,3.0,0.0,'',0,888,0);
INSERT INTO "bidding_term" VALUES(3,0,'support','x','',11.0,999.0,1.0,'',0,888,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',8.0,999.0,0.0,'together',0,889,0);
INSERT INTO "bidding_term" VALUES(1,0,'major','x','',1.0,999.0,0.0,'',0,889,0);
INSERT INTO "bidding_term" VALUES(2,0,'support','x','',-99.0,10.0,1.0,'',0,889,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',4.0,999.0,0.0,'',0,890,0);
INSERT INTO "bidding_term" VALUES(1,0,'new','M','',1.0,999.0,0.0,'',0,890,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',1.0,3.0,0.0,'',0,890,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',6.0,999.0,0.0,'',0,891,0);
INSERT INTO "bidding_term" VALUES(1,0,'shown','y','',5.0,999.0,0.0,'',0,891,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,3.0,0.0,'',0,891,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',4.0,999.0,0.0,'',0,892,0);
INSERT INTO "bidding_term" VALUES(1,0,'new','M','',1.0,999.0,0.0,'',0,892,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',6.0,999.0,0.0,'',0,893,0);
INSERT INTO "bidding_term" VALUES(1,0,'shown','x','',5.0,999.0,0.0,'',0,893,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','x','',1.0,999.0,0.0,'',0,893,0);
INSERT INTO "bidding_term" VALUES(2,1,'hcp','','',12.0,999.0,1.0,'',0,893,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','m','',4.0,999.0,0.0,'',0,894,0);
INSERT INTO "bidding_term" VALUES(1,0,'new','m','',1.0,999.0,0.0,'',0,894,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',-99.0,1.0,0.0,'',0,894,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',33.0,999.0,1.0,'together',0,895,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',-99.0,3.0,0.0,'',0,895,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,3.0,0.0,'',0,895,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','C','',5.0,999.0,0.0,'',0,895,0);
INSERT INTO "bidding_term" VALUES(3,1,'length','D','',5.0,999.0,0.0,'',0,895,0);
INSERT INTO "bidding_term" VALUES(4,0,'aces','','',1.0,999.0,0.0,'',0,895,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',5.0,999.0,0.0,'',0,896,0);
INSERT INTO "bidding_term" VALUES(1,0,'top','M','',1.0,999.0,0.0,'',0,896,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','H','',4.0,4.0,0.0,'',0,897,0);
INSERT INTO "bidding_term" VALUES(0,1,'length','S','',4.0,4.0,0.0,'',0,897,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','D','',5.0,999.0,0.0,'',0,898,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',-99.0,0.0,0.0,'',0,898,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,899,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,899,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',0,899,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,13.0,1.0,'',0,900,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','x','',1.0,999.0,0.0,'',0,900,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',9.0,999.0,1.0,'',0,901,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','x','',-99.0,0.0,0.0,'',0,901,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,8.0,1.0,'',0,902,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,4.0,1.0,'',0,903,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',5.0,999.0,0.0,'',0,903,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,904,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,904,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',0,904,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','y','',1.0,999.0,0.0,'',0,904,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',1.0,3.0,0.0,'',0,904,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,999.0,1.0,'',0,905,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','theirs','',4.0,999.0,0.0,'',0,906,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,19.0,1.0,'',0,907,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,907,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','x','',1.0,999.0,0.0,'',0,907,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',1.0,1.0,0.0,'',0,907,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',5.0,999.0,0.0,'',0,908,0);
INSERT INTO "bidding_term" VALUES(1,0,'top','y','',1.0,999.0,0.0,'',0,908,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',1.0,2.0,0.0,'',0,908,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',-99.0,2.0,0.0,'',0,909,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','unbid','',3.0,999.0,0.0,'',0,909,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',20.0,999.0,1.0,'',0,909,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,19.0,1.0,'',0,910,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,910,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','x','',1.0,999.0,0.0,'',0,910,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',5.0,999.0,0.0,'',0,911,0);
INSERT INTO "bidding_term" VALUES(1,0,'top','y','',1.0,999.0,0.0,'',0,911,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',1.0,2.0,0.0,'',0,911,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',-99.0,2.0,0.0,'',0,912,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','unbid','',3.0,999.0,0.0,'',0,912,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',20.0,999.0,1.0,'',0,912,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,7.0,1.0,'',0,913,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',-99.0,2.0,0.0,'',0,913,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,4.0,0.0,'',0,913,0);
INSERT INTO "bidding_term" VALUES(2,1,'above','M','H',1.0,999.0,0.0,'',0,913,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','M','',2.0,999.0,0.0,'',0,913,0);
INSERT INTO "bidding_term" VALUES(3,1,'hcp','','',-99.0,5.0,1.0,'',0,913,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,16.0,1.0,'',0,914,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,914,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',-99.0,3.0,0.0,'',0,914,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,3.0,0.0,'',0,914,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,12.0,1.0,'',0,915,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,915,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',-99.0,3.0,0.0,'',0,915,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,3.0,0.0,'',0,915,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',11.0,999.0,1.0,'',0,916,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','D','',5.0,999.0,0.0,'',0,916,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',-99.0,3.0,0.0,'',0,916,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,3.0,0.0,'',0,916,0);
INSERT INTO "bidding_term" VALUES(4,0,'longer','D','C',0.0,999.0,0.0,'',0,916,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,9.0,1.0,'',0,917,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','D','',6.0,999.0,0.0,'',0,917,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',-99.0,3.0,0.0,'',0,917,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,3.0,0.0,'',0,917,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','y','',16.0,999.0,1.0,'',0,918,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',4.0,999.0,0.0,'',0,918,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','y','',1.0,999.0,0.0,'',0,918,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,15.0,1.0,'',0,919,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',6.0,999.0,0.0,'',0,919,0);
INSERT INTO "bidding_term" VALUES(2,0,'quality','x','',7.0,999.0,1.0,'',0,919,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','y','',-99.0,3.0,0.0,'',0,919,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','unbid','',-99.0,4.0,0.0,'',0,919,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,15.0,1.0,'',0,920,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',5.0,999.0,0.0,'',0,920,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',6.0,999.0,0.0,'',0,920,0);
INSERT INTO "bidding_term" VALUES(3,0,'above','z','x',1.0,999.0,0.0,'',0,920,0);
INSERT INTO "bidding_term" VALUES(4,0,'above','y','z',1.0,999.0,0.0,'',0,920,0);
INSERT INTO "bidding_term" VALUES(5,0,'new','z','',1.0,999.0,0.0,'',0,920,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,999.0,1.0,'',0,921,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',-99.0,4.0,0.0,'',0,921,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,4.0,0.0,'',0,921,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',13.0,999.0,1.0,'',0,921,1);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',8.0,12.0,1.0,'',0,922,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,922,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','M','',1.0,999.0,0.0,'',0,922,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,10.0,1.0,'',0,923,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',3.0,999.0,0.0,'',0,923,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,11.0,1.0,'',0,924,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,10.0,1.0,'',0,925,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',4.0,4.0,0.0,'',0,926,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,15.0,1.0,'',0,927,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',6.0,999.0,0.0,'',0,927,0);
INSERT INTO "bidding_term" VALUES(2,0,'quality','C','',7.0,999.0,1.0,'',0,927,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,15.0,1.0,'',0,928,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',6.0,999.0,0.0,'',0,928,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,12.0,1.0,'',0,929,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',6.0,999.0,0.0,'',0,929,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',13.0,999.0,1.0,'',0,930,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,930,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','M','',1.0,999.0,0.0,'',0,930,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,3.0,0.0,'',0,930,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',10.0,999.0,1.0,'',0,931,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,931,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','M','',1.0,999.0,0.0,'',0,931,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,2.0,0.0,'',0,931,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',9.0,999.0,1.0,'',0,932,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,932,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',13.0,999.0,1.0,'',0,933,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,933,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,999.0,1.0,'',0,934,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,10.0,1.0,'',0,935,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,935,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','M','oM',0.0,999.0,0.0,'',0,935,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,10.0,1.0,'',0,936,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','D','',6.0,999.0,0.0,'',0,936,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,10.0,1.0,'',0,937,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',4.0,999.0,0.0,'',0,937,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,10.0,1.0,'',0,938,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',3.0,3.0,0.0,'',0,938,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,10.0,1.0,'',0,939,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','S','',3.0,3.0,0.0,'',0,940,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',4.0,4.0,0.0,'',0,940,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','C','',5.0,5.0,0.0,'',0,940,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','H','',3.0,3.0,0.0,'',0,941,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','S','',4.0,4.0,0.0,'',0,941,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','C','',5.0,5.0,0.0,'',0,941,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,13.0,1.0,'',0,942,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',4.0,4.0,0.0,'',0,942,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',4.0,4.0,0.0,'',0,942,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,15.0,1.0,'',0,943,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',4.0,4.0,0.0,'',0,943,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',4.0,4.0,0.0,'',0,943,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,14.0,1.0,'',0,944,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',13.0,999.0,1.0,'',0,944,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',4.0,999.0,0.0,'',0,944,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',-99.0,1.0,0.0,'',0,944,0);
INSERT INTO "bidding_term" VALUES(4,0,'minor','x','',1.0,999.0,0.0,'',1,944,0);
INSERT INTO "bidding_term" VALUES(4,1,'above','x','M',1.0,999.0,0.0,'',1,944,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',13.0,999.0,1.0,'',0,945,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',11.0,999.0,1.0,'',0,945,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',4.0,999.0,0.0,'',0,945,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',11.0,12.0,1.0,'',0,946,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',8.0,999.0,1.0,'',0,946,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',4.0,999.0,0.0,'',0,946,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',13.0,999.0,1.0,'',0,947,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',12.0,999.0,1.0,'',0,947,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',5.0,999.0,0.0,'',0,947,0);
INSERT INTO "bidding_term" VALUES(3,0,'top','x','',1.0,999.0,0.0,'',0,947,0);
INSERT INTO "bidding_term" VALUES(4,0,'longer','x','S',1.0,999.0,0.0,'',0,947,0);
INSERT INTO "bidding_term" VALUES(5,0,'above','M','x',1.0,999.0,0.0,'',0,947,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',13.0,999.0,1.0,'',0,948,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',12.0,999.0,1.0,'',0,948,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','m','',4.0,999.0,0.0,'',0,948,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,3.0,0.0,'',0,948,0);
INSERT INTO "bidding_term" VALUES(3,1,'above','M','H',1.0,999.0,0.0,'',0,948,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',13.0,999.0,1.0,'',0,949,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',12.0,999.0,1.0,'',0,949,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','C','',3.0,999.0,0.0,'',0,949,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,3.0,0.0,'',0,949,0);
INSERT INTO "bidding_term" VALUES(3,1,'above','M','H',1.0,999.0,0.0,'',0,949,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,12.0,1.0,'',0,950,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',-99.0,2.0,0.0,'',0,950,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,3.0,0.0,'',0,950,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',11.0,12.0,1.0,'',0,950,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',3.0,3.0,0.0,'',0,950,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,3.0,0.0,'',0,950,1);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',13.0,999.0,1.0,'',0,951,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',12.0,999.0,1.0,'',0,951,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','C','',4.0,999.0,0.0,'',0,951,0);
INSERT INTO "bidding_term" VALUES(3,0,'longer','C','H',1.0,999.0,0.0,'',0,951,0);
INSERT INTO "bidding_term" VALUES(4,0,'longer','C','S',1.0,999.0,0.0,'',0,951,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,12.0,1.0,'',0,952,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',-99.0,3.0,0.0,'',0,952,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,3.0,0.0,'',0,952,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','D','',-99.0,4.0,0.0,'',0,952,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',19.0,999.0,1.0,'',0,953,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',4.0,999.0,0.0,'',0,953,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','M','x',1.0,999.0,0.0,'',0,953,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',19.0,999.0,1.0,'',0,954,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,999.0,0.0,'',0,954,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',18.0,19.0,1.0,'',0,955,0);
INSERT INTO "bidding_term" VALUES(1,0,'semi-balanced','','',1.0,999.0,0.0,'',0,955,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',5.0,5.0,0.0,'',0,955,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',17.0,999.0,1.0,'',0,956,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','S','',4.0,999.0,0.0,'',0,956,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','S','M',1.0,999.0,0.0,'',0,956,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',17.0,18.0,1.0,'',0,957,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,999.0,0.0,'',0,957,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,18.0,1.0,'',0,958,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',4.0,999.0,0.0,'',0,958,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','M','H',1.0,999.0,0.0,'',0,958,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,16.0,1.0,'',0,959,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,999.0,0.0,'',0,959,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,18.0,1.0,'',0,960,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',3.0,999.0,0.0,'',0,960,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','m','om',0.0,999.0,0.0,'',0,960,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,16.0,1.0,'',0,961,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','S','',4.0,4.0,0.0,'',0,961,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',5.0,5.0,0.0,'',0,961,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','D','',2.0,2.0,0.0,'',0,961,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','C','',2.0,2.0,0.0,'',0,961,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',11.0,12.0,1.0,'',0,962,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',3.0,3.0,0.0,'',0,962,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,12.0,1.0,'',0,963,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',-99.0,2.0,0.0,'',0,963,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',3.0,999.0,0.0,'',0,964,0);
INSERT INTO "bidding_term" VALUES(1,0,'major','y','',1.0,999.0,0.0,'',0,964,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','z','',4.0,999.0,0.0,'',0,965,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',6.0,999.0,0.0,'',0,966,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,14.0,1.0,'',0,967,0);
INSERT INTO "bidding_term" VALUES(0,1,'hcp','','',18.0,19.0,1.0,'',0,967,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,967,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',4.0,999.0,0.0,'',0,968,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',15.0,999.0,1.0,'',0,969,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',4.0,999.0,0.0,'',0,969,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','y','z',1.0,999.0,0.0,'',0,969,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',5.0,999.0,0.0,'',0,970,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',8.0,999.0,0.0,'together',0,971,0);
INSERT INTO "bidding_term" VALUES(1,0,'level','','',2.0,3.0,0.0,'',0,971,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',7.0,10.0,1.0,'',0,972,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,972,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',-99.0,2.0,0.0,'',1,972,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',10.0,12.0,1.0,'',0,973,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,973,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,999.0,1.0,'expected',0,974,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,14.0,1.0,'',0,975,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,975,0);
CREATE INDEX ix_bidding_situation_system ON bidding_situation (system);
CREATE INDEX ix_bidding_row_situation ON bidding_row (situation);
COMMIT;
