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
INSERT INTO "bidding_condition" VALUES(1,0,'standing','x','',1.0,999.0,0.0,'',0,18);
INSERT INTO "bidding_condition" VALUES(2,0,'partner','x','',6.0,999.0,0.0,'',0,18);
INSERT INTO "bidding_condition" VALUES(3,0,'forced','','',-99.0,0.0,0.0,'',0,18);
INSERT INTO "bidding_condition" VALUES(0,0,'ours','','',1.0,999.0,0.0,'',0,19);
INSERT INTO "bidding_condition" VALUES(1,0,'level','','',1.0,3.0,0.0,'',0,19);
INSERT INTO "bidding_condition" VALUES(2,0,'major-agreed','','',-99.0,0.0,0.0,'',0,19);
INSERT INTO "bidding_condition" VALUES(3,0,'forced','','',-99.0,0.0,0.0,'',0,19);
INSERT INTO "bidding_condition" VALUES(4,0,'our-hand','','',-99.0,0.0,0.0,'',0,19);
INSERT INTO "bidding_condition" VALUES(0,0,'ours','','',1.0,999.0,0.0,'',0,20);
INSERT INTO "bidding_condition" VALUES(1,0,'level','','',1.0,3.0,0.0,'',0,20);
INSERT INTO "bidding_condition" VALUES(2,0,'major-agreed','','',-99.0,0.0,0.0,'',0,20);
INSERT INTO "bidding_condition" VALUES(3,0,'forced','','',-99.0,0.0,0.0,'',0,20);
INSERT INTO "bidding_condition" VALUES(4,0,'our-hand','','',-99.0,0.0,0.0,'',0,20);
INSERT INTO "bidding_condition" VALUES(0,0,'ours','','',1.0,999.0,0.0,'',0,21);
INSERT INTO "bidding_condition" VALUES(1,0,'doubled','','',1.0,999.0,0.0,'',0,21);
INSERT INTO "bidding_condition" VALUES(0,0,'agreed','M','',1.0,999.0,0.0,'',0,22);
INSERT INTO "bidding_condition" VALUES(0,0,'agreed','M','',1.0,999.0,0.0,'',0,23);
INSERT INTO "bidding_condition" VALUES(1,0,'game-forced','','',-99.0,0.0,0.0,'',0,23);
INSERT INTO "bidding_condition" VALUES(2,0,'level','','',2.0,3.0,0.0,'',0,23);
INSERT INTO "bidding_condition" VALUES(0,0,'agreed','M','',1.0,999.0,0.0,'',0,24);
INSERT INTO "bidding_condition" VALUES(1,0,'level','','',1.0,4.0,0.0,'',0,24);
INSERT INTO "bidding_condition" VALUES(2,0,'ours','','',1.0,999.0,0.0,'',0,24);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',3.0,4.0,0.0,'',0,25);
INSERT INTO "bidding_condition" VALUES(1,0,'agreed','M','',1.0,999.0,0.0,'',0,25);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',3.0,4.0,0.0,'',0,26);
INSERT INTO "bidding_condition" VALUES(1,0,'part-score','','',1.0,999.0,0.0,'',0,26);
INSERT INTO "bidding_condition" VALUES(2,0,'agreed','M','',1.0,999.0,0.0,'',0,26);
INSERT INTO "bidding_condition" VALUES(0,0,'agreed','M','',1.0,999.0,0.0,'',0,27);
INSERT INTO "bidding_condition" VALUES(1,0,'level','','',3.0,4.0,0.0,'',0,27);
INSERT INTO "bidding_condition" VALUES(2,0,'ours','','',1.0,999.0,0.0,'',0,27);
INSERT INTO "bidding_condition" VALUES(3,0,'slam-try','','',1.0,999.0,0.0,'',0,27);
INSERT INTO "bidding_condition" VALUES(0,0,'agreed','M','',1.0,999.0,0.0,'',0,28);
INSERT INTO "bidding_condition" VALUES(1,0,'level','','',3.0,4.0,0.0,'',0,28);
INSERT INTO "bidding_condition" VALUES(0,0,'agreed','M','',1.0,999.0,0.0,'',0,29);
INSERT INTO "bidding_condition" VALUES(1,0,'level','','',4.0,5.0,0.0,'',0,29);
INSERT INTO "bidding_condition" VALUES(2,0,'ours','','',1.0,999.0,0.0,'',0,29);
INSERT INTO "bidding_condition" VALUES(0,0,'agreed','M','',1.0,999.0,0.0,'',0,30);
INSERT INTO "bidding_condition" VALUES(1,0,'ours','','',1.0,999.0,0.0,'',0,30);
INSERT INTO "bidding_condition" VALUES(2,0,'level','','',3.0,4.0,0.0,'',0,30);
INSERT INTO "bidding_condition" VALUES(3,0,'wanted','x','',1.0,999.0,0.0,'',0,30);
INSERT INTO "bidding_condition" VALUES(0,0,'agreed','M','',1.0,999.0,0.0,'',0,31);
INSERT INTO "bidding_condition" VALUES(1,0,'ours','','',1.0,999.0,0.0,'',0,31);
INSERT INTO "bidding_condition" VALUES(2,0,'level','','',3.0,4.0,0.0,'',0,31);
INSERT INTO "bidding_condition" VALUES(0,0,'agreed','m','',1.0,999.0,0.0,'',0,32);
INSERT INTO "bidding_condition" VALUES(1,0,'ours','','',1.0,999.0,0.0,'',0,32);
INSERT INTO "bidding_condition" VALUES(2,0,'cooperation','','',1.0,999.0,0.0,'',0,32);
INSERT INTO "bidding_condition" VALUES(3,0,'game','','',-99.0,0.0,0.0,'',0,32);
INSERT INTO "bidding_condition" VALUES(0,0,'game-forced','','',1.0,999.0,0.0,'',0,33);
INSERT INTO "bidding_condition" VALUES(0,0,'forced','','',1.0,999.0,0.0,'',0,34);
INSERT INTO "bidding_condition" VALUES(1,0,'ours','','',1.0,999.0,0.0,'',0,34);
INSERT INTO "bidding_condition" VALUES(2,0,'agreed','x','',1.0,999.0,0.0,'',0,34);
INSERT INTO "bidding_condition" VALUES(0,0,'forced','','',1.0,999.0,0.0,'',0,35);
INSERT INTO "bidding_condition" VALUES(1,0,'game-forced','','',-99.0,0.0,0.0,'',0,35);
INSERT INTO "bidding_condition" VALUES(2,0,'major-agreed','','',-99.0,0.0,0.0,'',0,35);
INSERT INTO "bidding_condition" VALUES(0,0,'invited','','',1.0,999.0,0.0,'',0,36);
INSERT INTO "bidding_condition" VALUES(1,0,'ours','','',1.0,999.0,0.0,'',0,36);
INSERT INTO "bidding_condition" VALUES(2,0,'game','','',-99.0,0.0,0.0,'',0,36);
INSERT INTO "bidding_condition" VALUES(3,0,'partner-last','M','',1.0,999.0,0.0,'',0,36);
INSERT INTO "bidding_condition" VALUES(4,0,'agreed','M','',-99.0,0.0,0.0,'',0,36);
INSERT INTO "bidding_condition" VALUES(0,0,'game-forced','','',-99.0,0.0,0.0,'',0,37);
INSERT INTO "bidding_condition" VALUES(1,0,'forced','','',-99.0,0.0,0.0,'',0,37);
INSERT INTO "bidding_condition" VALUES(2,0,'suit-agreed','','',-99.0,0.0,0.0,'',0,37);
INSERT INTO "bidding_condition" VALUES(3,0,'own-suit','M','',-99.0,0.0,0.0,'',0,37);
INSERT INTO "bidding_condition" VALUES(4,0,'partner','M','',-99.0,4.0,0.0,'',0,37);
INSERT INTO "bidding_condition" VALUES(5,0,'partner-suit','M','',1.0,999.0,0.0,'',0,37);
INSERT INTO "bidding_condition" VALUES(0,0,'invited','','',1.0,999.0,0.0,'',0,38);
INSERT INTO "bidding_condition" VALUES(1,0,'major-agreed','','',-99.0,0.0,0.0,'',0,38);
INSERT INTO "bidding_condition" VALUES(0,0,'invited','','',1.0,999.0,0.0,'',0,39);
INSERT INTO "bidding_condition" VALUES(1,0,'level','','',3.0,3.0,0.0,'',0,39);
INSERT INTO "bidding_condition" VALUES(2,0,'suit-agreed','','',-99.0,0.0,0.0,'',0,39);
INSERT INTO "bidding_condition" VALUES(0,0,'ours','','',1.0,999.0,0.0,'',0,40);
INSERT INTO "bidding_condition" VALUES(1,0,'game','','',-99.0,0.0,0.0,'',0,40);
INSERT INTO "bidding_condition" VALUES(2,0,'cooperation','','',1.0,999.0,0.0,'',0,40);
INSERT INTO "bidding_condition" VALUES(3,0,'game-forced','','',-99.0,0.0,0.0,'',0,40);
INSERT INTO "bidding_condition" VALUES(4,0,'major-agreed','','',-99.0,0.0,0.0,'',0,40);
INSERT INTO "bidding_condition" VALUES(0,0,'game','','',-99.0,0.0,0.0,'',0,41);
INSERT INTO "bidding_condition" VALUES(1,0,'cooperation','','',1.0,999.0,0.0,'',0,41);
INSERT INTO "bidding_condition" VALUES(2,0,'major-agreed','','',-99.0,0.0,0.0,'',0,41);
INSERT INTO "bidding_condition" VALUES(0,0,'ours','','',-99.0,0.0,0.0,'',0,42);
INSERT INTO "bidding_condition" VALUES(1,0,'standing-level','','',1.0,999.0,0.0,'',0,42);
INSERT INTO "bidding_condition" VALUES(0,0,'ours','','',-99.0,0.0,0.0,'',0,43);
INSERT INTO "bidding_condition" VALUES(1,0,'artificial','','',1.0,999.0,0.0,'',0,43);
INSERT INTO "bidding_condition" VALUES(2,0,'standing','x','',1.0,999.0,0.0,'',0,43);
INSERT INTO "bidding_condition" VALUES(3,0,'forced','','',-99.0,0.0,0.0,'',0,43);
INSERT INTO "bidding_condition" VALUES(4,0,'opposing','x','',-99.0,0.0,0.0,'',0,43);
INSERT INTO "bidding_condition" VALUES(0,0,'ours','','',-99.0,0.0,0.0,'',0,44);
INSERT INTO "bidding_condition" VALUES(1,0,'forced','','',1.0,999.0,0.0,'',0,44);
INSERT INTO "bidding_condition" VALUES(0,0,'ours','','',-99.0,0.0,0.0,'',0,45);
INSERT INTO "bidding_condition" VALUES(1,0,'game','','',1.0,999.0,0.0,'',0,45);
INSERT INTO "bidding_condition" VALUES(2,0,'artificial','','',-99.0,0.0,0.0,'',0,45);
INSERT INTO "bidding_condition" VALUES(3,0,'standing','x','',1.0,999.0,0.0,'',0,45);
INSERT INTO "bidding_condition" VALUES(0,0,'ours','','',-99.0,0.0,0.0,'',0,46);
INSERT INTO "bidding_condition" VALUES(1,0,'game','','',1.0,999.0,0.0,'',0,46);
INSERT INTO "bidding_condition" VALUES(2,0,'artificial','','',-99.0,0.0,0.0,'',0,46);
INSERT INTO "bidding_condition" VALUES(0,0,'ours','','',-99.0,0.0,0.0,'',0,47);
INSERT INTO "bidding_condition" VALUES(1,0,'standing','x','',1.0,999.0,0.0,'',0,47);
INSERT INTO "bidding_condition" VALUES(2,0,'artificial','','',-99.0,0.0,0.0,'',0,47);
INSERT INTO "bidding_condition" VALUES(0,0,'ours','','',-99.0,0.0,0.0,'',0,48);
INSERT INTO "bidding_condition" VALUES(1,0,'notrump','','',1.0,999.0,0.0,'',0,48);
INSERT INTO "bidding_condition" VALUES(2,0,'artificial','','',-99.0,0.0,0.0,'',0,48);
INSERT INTO "bidding_condition" VALUES(0,0,'ours','','',-99.0,0.0,0.0,'',0,49);
INSERT INTO "bidding_condition" VALUES(1,0,'cooperation','','',1.0,999.0,0.0,'',0,49);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,3.0,0.0,'',0,50);
INSERT INTO "bidding_condition" VALUES(1,0,'major-agreed','','',-99.0,0.0,0.0,'',0,50);
INSERT INTO "bidding_condition" VALUES(0,0,'major-agreed','','',-99.0,0.0,0.0,'',0,51);
INSERT INTO "bidding_condition" VALUES(1,0,'forced','','',-99.0,0.0,0.0,'',0,51);
INSERT INTO "bidding_condition" VALUES(0,0,'agreed','M','',1.0,999.0,0.0,'',0,52);
INSERT INTO "bidding_condition" VALUES(1,0,'forced','','',-99.0,0.0,0.0,'',0,52);
INSERT INTO "bidding_condition" VALUES(0,0,'major-agreed','','',-99.0,0.0,0.0,'',0,53);
INSERT INTO "bidding_condition" VALUES(1,0,'forced','','',-99.0,0.0,0.0,'',0,53);
INSERT INTO "bidding_condition" VALUES(2,0,'partner-suit','S','',1.0,999.0,0.0,'',0,53);
INSERT INTO "bidding_condition" VALUES(2,1,'own-suit','S','',1.0,999.0,0.0,'',0,53);
INSERT INTO "bidding_condition" VALUES(0,0,'game','','',-99.0,0.0,0.0,'',0,54);
INSERT INTO "bidding_condition" VALUES(0,1,'ours','','',-99.0,0.0,0.0,'',0,54);
INSERT INTO "bidding_condition" VALUES(0,2,'forced','','',1.0,999.0,0.0,'',0,54);
INSERT INTO "bidding_condition" VALUES(1,0,'standing-level','','',1.0,999.0,0.0,'',0,54);
INSERT INTO "bidding_condition" VALUES(0,0,'ours','','',1.0,999.0,0.0,'',0,55);
INSERT INTO "bidding_condition" VALUES(1,0,'standing-level','','',5.0,5.0,0.0,'',0,55);
INSERT INTO "bidding_condition" VALUES(2,0,'trumps','x','',1.0,999.0,0.0,'',0,55);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',5.0,6.0,0.0,'',0,56);
INSERT INTO "bidding_condition" VALUES(0,0,'agreed','M','',1.0,999.0,0.0,'',0,57);
INSERT INTO "bidding_condition" VALUES(1,0,'cooperation','','',1.0,999.0,0.0,'',0,57);
INSERT INTO "bidding_condition" VALUES(0,0,'cooperation','','',1.0,999.0,0.0,'',0,58);
INSERT INTO "bidding_condition" VALUES(1,0,'standing-level','','',3.0,999.0,0.0,'',0,58);
INSERT INTO "bidding_condition" VALUES(1,1,'own-calls','','',2.0,999.0,0.0,'',0,58);
INSERT INTO "bidding_condition" VALUES(1,2,'partner-limited','','',1.0,999.0,0.0,'',0,58);
INSERT INTO "bidding_condition" VALUES(0,0,'cooperation','','',1.0,999.0,0.0,'',0,59);
INSERT INTO "bidding_condition" VALUES(0,0,'ours','','',-99.0,0.0,0.0,'',0,60);
INSERT INTO "bidding_condition" VALUES(1,0,'standing-level','','',5.0,7.0,0.0,'',0,60);
INSERT INTO "bidding_condition" VALUES(2,0,'cooperation','','',-99.0,0.0,0.0,'',0,60);
INSERT INTO "bidding_condition" VALUES(0,0,'forced','','',1.0,999.0,0.0,'',0,61);
INSERT INTO "bidding_condition" VALUES(1,0,'level','','',3.0,5.0,0.0,'',0,61);
INSERT INTO "bidding_condition" VALUES(0,0,'agreed','M','',1.0,999.0,0.0,'',0,62);
INSERT INTO "bidding_condition" VALUES(0,0,'major-agreed','','',-99.0,0.0,0.0,'',0,63);
INSERT INTO "bidding_condition" VALUES(1,0,'level','','',1.0,2.0,0.0,'',0,63);
INSERT INTO "bidding_condition" VALUES(0,0,'major-agreed','','',-99.0,0.0,0.0,'',0,64);
INSERT INTO "bidding_condition" VALUES(1,0,'level','','',1.0,3.0,0.0,'',0,64);
INSERT INTO "bidding_condition" VALUES(2,0,'partner-suit','M','',1.0,999.0,0.0,'',0,64);
INSERT INTO "bidding_condition" VALUES(0,0,'ours','','',1.0,999.0,0.0,'',0,65);
INSERT INTO "bidding_condition" VALUES(1,0,'competition','','',-99.0,0.0,0.0,'',0,65);
INSERT INTO "bidding_condition" VALUES(2,0,'own-calls','','',1.0,999.0,0.0,'',0,65);
INSERT INTO "bidding_condition" VALUES(3,0,'cooperation','','',1.0,999.0,0.0,'',0,65);
INSERT INTO "bidding_condition" VALUES(0,0,'standing-level','','',1.0,999.0,0.0,'',0,66);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,1.0,0.0,'',0,67);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,3.0,0.0,'',0,70);
INSERT INTO "bidding_condition" VALUES(1,0,'level','','',1.0,2.0,0.0,'',0,70);
INSERT INTO "bidding_condition" VALUES(1,1,'standing','C','',1.0,999.0,0.0,'',0,70);
INSERT INTO "bidding_condition" VALUES(0,0,'wanted','x','',1.0,999.0,0.0,'',0,75);
INSERT INTO "bidding_condition" VALUES(1,0,'above','x','C',1.0,999.0,0.0,'',0,75);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,1.0,0.0,'',0,80);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',2.0,3.0,0.0,'',0,83);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',2.0,2.0,0.0,'',0,85);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',3.0,3.0,0.0,'',0,87);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,2.0,0.0,'',0,92);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,2.0,0.0,'',0,97);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,1.0,0.0,'',0,99);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',2.0,3.0,0.0,'',0,105);
INSERT INTO "bidding_condition" VALUES(0,0,'skipped','','',-99.0,0.0,0.0,'',0,106);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,2.0,0.0,'',0,109);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',2.0,3.0,0.0,'',0,112);
INSERT INTO "bidding_condition" VALUES(0,0,'passed','','',1.0,999.0,0.0,'',0,115);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',2.0,3.0,0.0,'',0,117);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,3.0,0.0,'',0,122);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,2.0,0.0,'',0,123);
INSERT INTO "bidding_condition" VALUES(1,0,'own-calls','','',-99.0,0.0,0.0,'',0,123);
INSERT INTO "bidding_condition" VALUES(0,0,'passed','','',-99.0,0.0,0.0,'',0,124);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',3.0,4.0,0.0,'',0,126);
INSERT INTO "bidding_condition" VALUES(0,0,'passed','','',-99.0,0.0,0.0,'',0,127);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',3.0,4.0,0.0,'',0,129);
INSERT INTO "bidding_condition" VALUES(0,0,'passed','','',-99.0,0.0,0.0,'',0,135);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',3.0,3.0,0.0,'',0,140);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',2.0,3.0,0.0,'',0,142);
INSERT INTO "bidding_condition" VALUES(0,0,'game','','',-99.0,0.0,0.0,'',0,143);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',2.0,2.0,0.0,'',0,146);
INSERT INTO "bidding_condition" VALUES(0,0,'game-forced','','',-99.0,0.0,0.0,'',0,147);
INSERT INTO "bidding_condition" VALUES(1,0,'above','x','z',1.0,999.0,0.0,'',0,147);
INSERT INTO "bidding_condition" VALUES(1,1,'level','','',1.0,1.0,0.0,'',0,147);
INSERT INTO "bidding_condition" VALUES(0,0,'passed','','',-99.0,0.0,0.0,'',0,149);
INSERT INTO "bidding_condition" VALUES(0,0,'passed','','',-99.0,0.0,0.0,'',0,153);
INSERT INTO "bidding_condition" VALUES(0,0,'cooperation','','',1.0,1.0,0.0,'',0,165);
INSERT INTO "bidding_condition" VALUES(1,0,'partner-passed','','',-99.0,0.0,0.0,'',0,165);
INSERT INTO "bidding_condition" VALUES(2,0,'game','','',-99.0,0.0,0.0,'',0,165);
INSERT INTO "bidding_condition" VALUES(3,0,'competition','','',-99.0,1.0,0.0,'',0,165);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',2.0,3.0,0.0,'',0,169);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',2.0,3.0,0.0,'',0,170);
INSERT INTO "bidding_condition" VALUES(0,0,'game-forced','','',1.0,999.0,0.0,'',0,173);
INSERT INTO "bidding_condition" VALUES(1,0,'suit-agreed','','',-99.0,0.0,0.0,'',0,173);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',5.0,5.0,0.0,'',0,176);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',5.0,5.0,0.0,'',0,177);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,2.0,0.0,'',0,178);
INSERT INTO "bidding_condition" VALUES(0,0,'skipped','','',-99.0,0.0,0.0,'',0,180);
INSERT INTO "bidding_condition" VALUES(0,0,'trumps','M','',1.0,999.0,0.0,'',0,183);
INSERT INTO "bidding_condition" VALUES(1,0,'shown','M','',5.0,999.0,0.0,'',0,183);
INSERT INTO "bidding_condition" VALUES(1,1,'major-agreed','','',1.0,999.0,0.0,'',0,183);
INSERT INTO "bidding_condition" VALUES(0,0,'ours','','',-99.0,0.0,0.0,'',0,188);
INSERT INTO "bidding_condition" VALUES(0,0,'ours','','',1.0,999.0,0.0,'',0,189);
INSERT INTO "bidding_condition" VALUES(0,0,'cooperation','','',1.0,999.0,0.0,'',0,194);
INSERT INTO "bidding_condition" VALUES(1,0,'level','','',1.0,4.0,0.0,'',0,194);
INSERT INTO "bidding_condition" VALUES(2,0,'trumps','x','',1.0,999.0,0.0,'',0,194);
INSERT INTO "bidding_condition" VALUES(3,0,'notrump','','',-99.0,0.0,0.0,'',0,194);
INSERT INTO "bidding_condition" VALUES(3,1,'major-agreed','','',1.0,999.0,0.0,'',0,194);
INSERT INTO "bidding_condition" VALUES(3,2,'ours','','',-99.0,0.0,0.0,'',0,194);
INSERT INTO "bidding_condition" VALUES(3,3,'doubled','','',1.0,999.0,0.0,'',0,194);
INSERT INTO "bidding_condition" VALUES(3,4,'level','','',4.0,4.0,0.0,'',0,194);
INSERT INTO "bidding_condition" VALUES(0,0,'ours','','',-99.0,0.0,0.0,'',0,196);
INSERT INTO "bidding_condition" VALUES(0,0,'ours','','',1.0,999.0,0.0,'',0,197);
INSERT INTO "bidding_condition" VALUES(1,0,'level','','',5.0,5.0,0.0,'',0,197);
INSERT INTO "bidding_condition" VALUES(0,0,'ours','','',1.0,999.0,0.0,'',0,198);
INSERT INTO "bidding_condition" VALUES(1,0,'level','','',5.0,5.0,0.0,'',0,198);
INSERT INTO "bidding_condition" VALUES(0,0,'ours','','',1.0,999.0,0.0,'',0,199);
INSERT INTO "bidding_condition" VALUES(0,0,'ours','','',1.0,999.0,0.0,'',0,200);
INSERT INTO "bidding_condition" VALUES(0,0,'cooperation','','',1.0,999.0,0.0,'',0,206);
INSERT INTO "bidding_condition" VALUES(1,0,'level','','',1.0,4.0,0.0,'',0,206);
INSERT INTO "bidding_condition" VALUES(2,0,'trumps','x','',1.0,999.0,0.0,'',0,206);
INSERT INTO "bidding_condition" VALUES(3,0,'notrump','','',-99.0,0.0,0.0,'',0,206);
INSERT INTO "bidding_condition" VALUES(3,1,'major-agreed','','',1.0,999.0,0.0,'',0,206);
INSERT INTO "bidding_condition" VALUES(3,2,'ours','','',-99.0,0.0,0.0,'',0,206);
INSERT INTO "bidding_condition" VALUES(3,3,'doubled','','',1.0,999.0,0.0,'',0,206);
INSERT INTO "bidding_condition" VALUES(3,4,'level','','',4.0,4.0,0.0,'',0,206);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,2.0,0.0,'',0,208);
INSERT INTO "bidding_condition" VALUES(1,0,'level','','',1.0,1.0,0.0,'',0,208);
INSERT INTO "bidding_condition" VALUES(1,1,'above','M','y',1.0,999.0,0.0,'',0,208);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,3.0,0.0,'',0,214);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',2.0,3.0,0.0,'',0,216);
INSERT INTO "bidding_condition" VALUES(1,0,'own-calls','','',-99.0,0.0,0.0,'',0,216);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',2.0,3.0,0.0,'',0,217);
INSERT INTO "bidding_condition" VALUES(1,0,'own-calls','','',-99.0,0.0,0.0,'',0,217);
INSERT INTO "bidding_condition" VALUES(0,0,'cooperation','','',-99.0,0.0,0.0,'',0,232);
INSERT INTO "bidding_condition" VALUES(1,0,'own-calls','','',-99.0,0.0,0.0,'',0,232);
INSERT INTO "bidding_condition" VALUES(2,0,'new','C','',1.0,999.0,0.0,'',0,232);
INSERT INTO "bidding_condition" VALUES(3,0,'new','D','',1.0,999.0,0.0,'',0,232);
INSERT INTO "bidding_condition" VALUES(4,0,'level','','',1.0,4.0,0.0,'',0,232);
INSERT INTO "bidding_condition" VALUES(0,0,'cooperation','','',-99.0,0.0,0.0,'',0,233);
INSERT INTO "bidding_condition" VALUES(1,0,'own-calls','','',-99.0,0.0,0.0,'',0,233);
INSERT INTO "bidding_condition" VALUES(2,0,'new','C','',1.0,999.0,0.0,'',0,233);
INSERT INTO "bidding_condition" VALUES(3,0,'new','D','',1.0,999.0,0.0,'',0,233);
INSERT INTO "bidding_condition" VALUES(4,0,'level','','',2.0,4.0,0.0,'',0,233);
INSERT INTO "bidding_condition" VALUES(0,0,'cooperation','','',-99.0,0.0,0.0,'',0,238);
INSERT INTO "bidding_condition" VALUES(1,0,'own-calls','','',-99.0,0.0,0.0,'',0,238);
INSERT INTO "bidding_condition" VALUES(2,0,'competition','','',1.0,1.0,0.0,'',0,238);
INSERT INTO "bidding_condition" VALUES(3,0,'ours','','',-99.0,0.0,0.0,'',0,238);
INSERT INTO "bidding_condition" VALUES(4,0,'notrump','','',1.0,999.0,0.0,'',0,238);
INSERT INTO "bidding_condition" VALUES(5,0,'level','','',1.0,1.0,0.0,'',0,238);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',2.0,2.0,0.0,'',0,239);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',2.0,3.0,0.0,'',0,241);
INSERT INTO "bidding_condition" VALUES(0,0,'cooperation','','',-99.0,0.0,0.0,'',0,242);
INSERT INTO "bidding_condition" VALUES(1,0,'own-calls','','',-99.0,0.0,0.0,'',0,242);
INSERT INTO "bidding_condition" VALUES(2,0,'competition','','',1.0,1.0,0.0,'',0,242);
INSERT INTO "bidding_condition" VALUES(3,0,'ours','','',-99.0,0.0,0.0,'',0,242);
INSERT INTO "bidding_condition" VALUES(4,0,'notrump','','',1.0,999.0,0.0,'',0,242);
INSERT INTO "bidding_condition" VALUES(5,0,'level','','',1.0,1.0,0.0,'',0,242);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',2.0,2.0,0.0,'',0,247);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',2.0,2.0,0.0,'',0,249);
INSERT INTO "bidding_condition" VALUES(0,0,'cooperation','','',-99.0,0.0,0.0,'',0,250);
INSERT INTO "bidding_condition" VALUES(1,0,'own-calls','','',-99.0,0.0,0.0,'',0,250);
INSERT INTO "bidding_condition" VALUES(2,0,'competition','','',1.0,1.0,0.0,'',0,250);
INSERT INTO "bidding_condition" VALUES(3,0,'ours','','',-99.0,0.0,0.0,'',0,250);
INSERT INTO "bidding_condition" VALUES(4,0,'notrump','','',1.0,999.0,0.0,'',0,250);
INSERT INTO "bidding_condition" VALUES(5,0,'level','','',1.0,1.0,0.0,'',0,250);
INSERT INTO "bidding_condition" VALUES(0,0,'own-calls','','',-99.0,0.0,0.0,'',0,256);
INSERT INTO "bidding_condition" VALUES(1,0,'cooperation','','',1.0,1.0,0.0,'',0,256);
INSERT INTO "bidding_condition" VALUES(2,0,'competition','','',1.0,1.0,0.0,'',0,256);
INSERT INTO "bidding_condition" VALUES(3,0,'level','','',2.0,2.0,0.0,'',0,256);
INSERT INTO "bidding_condition" VALUES(4,0,'above','x','C',1.0,999.0,0.0,'',0,256);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,2.0,0.0,'',0,260);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,1.0,0.0,'',0,261);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',2.0,2.0,0.0,'',0,262);
INSERT INTO "bidding_condition" VALUES(0,0,'game-forced','','',-99.0,0.0,0.0,'',0,264);
INSERT INTO "bidding_condition" VALUES(1,0,'major-agreed','','',-99.0,0.0,0.0,'',0,264);
INSERT INTO "bidding_condition" VALUES(0,0,'wanted','x','',1.0,999.0,0.0,'',0,267);
INSERT INTO "bidding_condition" VALUES(0,0,'artificial','','',1.0,999.0,0.0,'',0,268);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',3.0,3.0,0.0,'',0,270);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,3.0,0.0,'',0,271);
INSERT INTO "bidding_condition" VALUES(1,0,'cooperation','','',-99.0,0.0,0.0,'',0,271);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',2.0,3.0,0.0,'',0,279);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',2.0,3.0,0.0,'',0,280);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',2.0,3.0,0.0,'',0,281);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',3.0,3.0,0.0,'',0,284);
INSERT INTO "bidding_condition" VALUES(0,0,'passed','','',1.0,999.0,0.0,'',0,286);
INSERT INTO "bidding_condition" VALUES(0,0,'partner-passed','','',1.0,999.0,0.0,'',0,294);
INSERT INTO "bidding_condition" VALUES(1,0,'above','M','x',1.0,999.0,0.0,'',0,294);
INSERT INTO "bidding_condition" VALUES(2,0,'artificial','','',-99.0,0.0,0.0,'',0,294);
INSERT INTO "bidding_condition" VALUES(0,0,'passed','','',-99.0,0.0,0.0,'',0,295);
INSERT INTO "bidding_condition" VALUES(1,0,'partner-passed','','',-99.0,0.0,0.0,'',0,295);
INSERT INTO "bidding_condition" VALUES(2,0,'game-forced','','',1.0,999.0,0.0,'',0,295);
INSERT INTO "bidding_condition" VALUES(0,0,'partner-passed','','',-99.0,0.0,0.0,'',0,296);
INSERT INTO "bidding_condition" VALUES(1,0,'major-agreed','','',-99.0,0.0,0.0,'',0,296);
INSERT INTO "bidding_condition" VALUES(0,0,'above','x','M',1.0,999.0,0.0,'',0,303);
INSERT INTO "bidding_condition" VALUES(0,0,'game-forced','','',-99.0,0.0,0.0,'',0,304);
INSERT INTO "bidding_condition" VALUES(1,0,'suit-agreed','','',-99.0,0.0,0.0,'',0,304);
INSERT INTO "bidding_condition" VALUES(0,0,'major','x','',1.0,999.0,0.0,'',0,305);
INSERT INTO "bidding_condition" VALUES(1,0,'game-forced','','',-99.0,0.0,0.0,'',0,305);
INSERT INTO "bidding_condition" VALUES(2,0,'suit-agreed','','',-99.0,0.0,0.0,'',0,305);
INSERT INTO "bidding_condition" VALUES(0,0,'game-forced','','',-99.0,0.0,0.0,'',0,306);
INSERT INTO "bidding_condition" VALUES(1,0,'above','x','z',1.0,999.0,0.0,'',0,306);
INSERT INTO "bidding_condition" VALUES(1,1,'level','','',1.0,1.0,0.0,'',0,306);
INSERT INTO "bidding_condition" VALUES(0,0,'above','x','z',1.0,999.0,0.0,'',0,307);
INSERT INTO "bidding_condition" VALUES(0,1,'level','','',1.0,1.0,0.0,'',0,307);
INSERT INTO "bidding_condition" VALUES(0,0,'above','x','y',1.0,999.0,0.0,'',0,308);
INSERT INTO "bidding_condition" VALUES(0,0,'above','z','x',1.0,999.0,0.0,'',0,309);
INSERT INTO "bidding_condition" VALUES(1,0,'above','y','z',1.0,999.0,0.0,'',0,309);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,3.0,0.0,'',0,317);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',4.0,4.0,0.0,'',0,318);
INSERT INTO "bidding_condition" VALUES(1,0,'above','M','x',1.0,999.0,0.0,'',0,318);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,3.0,0.0,'',0,320);
INSERT INTO "bidding_condition" VALUES(0,0,'artificial','','',1.0,999.0,0.0,'',0,321);
INSERT INTO "bidding_condition" VALUES(1,0,'level','','',2.0,2.0,0.0,'',0,321);
INSERT INTO "bidding_condition" VALUES(0,0,'game-forced','','',-99.0,0.0,0.0,'',0,323);
INSERT INTO "bidding_condition" VALUES(0,0,'game-forced','','',-99.0,0.0,0.0,'',0,324);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,3.0,0.0,'',0,325);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,3.0,0.0,'',0,327);
INSERT INTO "bidding_condition" VALUES(0,0,'cooperation','','',-99.0,0.0,0.0,'',0,338);
INSERT INTO "bidding_condition" VALUES(1,0,'own-calls','','',-99.0,0.0,0.0,'',0,338);
INSERT INTO "bidding_condition" VALUES(2,0,'part-score','','',1.0,999.0,0.0,'',0,338);
INSERT INTO "bidding_condition" VALUES(2,1,'standing','H','',1.0,999.0,0.0,'',0,338);
INSERT INTO "bidding_condition" VALUES(3,0,'our-hand','','',-99.0,0.0,0.0,'',0,338);
INSERT INTO "bidding_condition" VALUES(0,0,'part-score','','',1.0,999.0,0.0,'',0,340);
INSERT INTO "bidding_condition" VALUES(0,1,'standing','H','',1.0,999.0,0.0,'',0,340);
INSERT INTO "bidding_condition" VALUES(0,0,'cooperation','','',-99.0,0.0,0.0,'',0,341);
INSERT INTO "bidding_condition" VALUES(1,0,'own-calls','','',-99.0,0.0,0.0,'',0,341);
INSERT INTO "bidding_condition" VALUES(2,0,'level','','',1.0,4.0,0.0,'',0,341);
INSERT INTO "bidding_condition" VALUES(0,0,'cooperation','','',-99.0,0.0,0.0,'',0,342);
INSERT INTO "bidding_condition" VALUES(1,0,'own-calls','','',-99.0,0.0,0.0,'',0,342);
INSERT INTO "bidding_condition" VALUES(2,0,'level','','',1.0,3.0,0.0,'',0,342);
INSERT INTO "bidding_condition" VALUES(0,0,'cooperation','','',-99.0,0.0,0.0,'',0,344);
INSERT INTO "bidding_condition" VALUES(1,0,'own-calls','','',-99.0,0.0,0.0,'',0,344);
INSERT INTO "bidding_condition" VALUES(2,0,'level','','',1.0,2.0,0.0,'',0,344);
INSERT INTO "bidding_condition" VALUES(3,0,'artificial','','',1.0,999.0,0.0,'',0,344);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,2.0,0.0,'',0,345);
INSERT INTO "bidding_condition" VALUES(0,0,'own-calls','','',-99.0,0.0,0.0,'',0,347);
INSERT INTO "bidding_condition" VALUES(0,0,'own-calls','','',1.0,999.0,0.0,'',0,348);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,4.0,0.0,'',0,349);
INSERT INTO "bidding_condition" VALUES(1,0,'own-calls','','',-99.0,0.0,0.0,'',0,349);
INSERT INTO "bidding_condition" VALUES(0,0,'own-calls','','',1.0,1.0,0.0,'',0,352);
INSERT INTO "bidding_condition" VALUES(1,0,'cooperation','','',1.0,1.0,0.0,'',0,352);
INSERT INTO "bidding_condition" VALUES(2,0,'partner-limited','','',-99.0,0.0,0.0,'',0,352);
INSERT INTO "bidding_condition" VALUES(2,1,'partner-points','','',-99.0,5.0,0.0,'',0,352);
INSERT INTO "bidding_condition" VALUES(3,0,'level','','',1.0,3.0,0.0,'',0,352);
INSERT INTO "bidding_condition" VALUES(4,0,'game-forced','','',-99.0,0.0,0.0,'',0,352);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',3.0,3.0,0.0,'',0,353);
INSERT INTO "bidding_condition" VALUES(1,0,'own-calls','','',-99.0,0.0,0.0,'',0,353);
INSERT INTO "bidding_condition" VALUES(2,0,'competition','','',1.0,1.0,0.0,'',0,353);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',3.0,3.0,0.0,'',0,354);
INSERT INTO "bidding_condition" VALUES(1,0,'own-calls','','',-99.0,0.0,0.0,'',0,354);
INSERT INTO "bidding_condition" VALUES(2,0,'competition','','',1.0,1.0,0.0,'',0,354);
INSERT INTO "bidding_condition" VALUES(0,0,'own-calls','','',-99.0,0.0,0.0,'',0,355);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,2.0,0.0,'',0,356);
INSERT INTO "bidding_condition" VALUES(1,0,'own-calls','','',-99.0,0.0,0.0,'',0,356);
INSERT INTO "bidding_condition" VALUES(0,0,'cooperation','','',-99.0,0.0,0.0,'',0,358);
INSERT INTO "bidding_condition" VALUES(1,0,'own-calls','','',1.0,999.0,0.0,'',0,358);
INSERT INTO "bidding_condition" VALUES(2,0,'level','','',1.0,3.0,0.0,'',0,358);
INSERT INTO "bidding_condition" VALUES(3,0,'penalty-doubles','','',-99.0,0.0,0.0,'',0,358);
INSERT INTO "bidding_condition" VALUES(4,0,'preempted','','',-99.0,0.0,0.0,'',0,358);
INSERT INTO "bidding_condition" VALUES(0,0,'cooperation','','',-99.0,0.0,0.0,'',0,359);
INSERT INTO "bidding_condition" VALUES(1,0,'own-calls','','',1.0,999.0,0.0,'',0,359);
INSERT INTO "bidding_condition" VALUES(2,0,'level','','',1.0,3.0,0.0,'',0,359);
INSERT INTO "bidding_condition" VALUES(3,0,'penalty-doubles','','',-99.0,0.0,0.0,'',0,359);
INSERT INTO "bidding_condition" VALUES(4,0,'preempted','','',-99.0,0.0,0.0,'',0,359);
INSERT INTO "bidding_condition" VALUES(0,0,'cooperation','','',1.0,999.0,0.0,'',0,360);
INSERT INTO "bidding_condition" VALUES(1,0,'level','','',1.0,3.0,0.0,'',0,360);
INSERT INTO "bidding_condition" VALUES(2,0,'level','','',1.0,2.0,0.0,'',0,360);
INSERT INTO "bidding_condition" VALUES(2,1,'their-fit','','',1.0,999.0,0.0,'',0,360);
INSERT INTO "bidding_condition" VALUES(3,0,'suit-agreed','','',-99.0,0.0,0.0,'',0,360);
INSERT INTO "bidding_condition" VALUES(4,0,'game-forced','','',-99.0,0.0,0.0,'',0,360);
INSERT INTO "bidding_condition" VALUES(5,0,'penalty-doubles','','',-99.0,0.0,0.0,'',0,360);
INSERT INTO "bidding_condition" VALUES(0,0,'cooperation','','',1.0,999.0,0.0,'',0,361);
INSERT INTO "bidding_condition" VALUES(1,0,'level','','',1.0,3.0,0.0,'',0,361);
INSERT INTO "bidding_condition" VALUES(2,0,'their-fit','','',1.0,999.0,0.0,'',0,361);
INSERT INTO "bidding_condition" VALUES(3,0,'suit-agreed','','',-99.0,0.0,0.0,'',0,361);
INSERT INTO "bidding_condition" VALUES(4,0,'game-forced','','',-99.0,0.0,0.0,'',0,361);
INSERT INTO "bidding_condition" VALUES(5,0,'penalty-doubles','','',-99.0,0.0,0.0,'',0,361);
INSERT INTO "bidding_condition" VALUES(0,0,'cooperation','','',1.0,999.0,0.0,'',0,362);
INSERT INTO "bidding_condition" VALUES(1,0,'level','','',1.0,4.0,0.0,'',0,362);
INSERT INTO "bidding_condition" VALUES(2,0,'trumps','x','',1.0,999.0,0.0,'',0,362);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,2.0,0.0,'',0,373);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,3.0,0.0,'',0,374);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,3.0,0.0,'',0,376);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,3.0,0.0,'',0,377);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',2.0,3.0,0.0,'',0,384);
INSERT INTO "bidding_condition" VALUES(0,0,'passed','','',-99.0,0.0,0.0,'',0,387);
INSERT INTO "bidding_condition" VALUES(0,0,'passed','','',-99.0,0.0,0.0,'',0,388);
INSERT INTO "bidding_condition" VALUES(0,0,'passed','','',-99.0,0.0,0.0,'',0,389);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,1.0,0.0,'',0,394);
INSERT INTO "bidding_condition" VALUES(0,0,'passed','','',1.0,999.0,0.0,'',0,395);
INSERT INTO "bidding_condition" VALUES(0,0,'passed','','',1.0,999.0,0.0,'',0,396);
INSERT INTO "bidding_condition" VALUES(0,0,'partner-passed','','',1.0,999.0,0.0,'',0,400);
INSERT INTO "bidding_condition" VALUES(0,0,'game-forced','','',-99.0,0.0,0.0,'',0,405);
INSERT INTO "bidding_condition" VALUES(1,0,'suit-agreed','','',-99.0,0.0,0.0,'',0,405);
INSERT INTO "bidding_condition" VALUES(2,0,'above','M','x',1.0,999.0,0.0,'',0,405);
INSERT INTO "bidding_condition" VALUES(2,1,'standing','M','',1.0,999.0,0.0,'',0,405);
INSERT INTO "bidding_condition" VALUES(0,0,'cooperation','','',-99.0,0.0,0.0,'',0,411);
INSERT INTO "bidding_condition" VALUES(1,0,'own-calls','','',-99.0,0.0,0.0,'',0,411);
INSERT INTO "bidding_condition" VALUES(2,0,'level','','',1.0,3.0,0.0,'',0,411);
INSERT INTO "bidding_condition" VALUES(0,0,'level','','',1.0,3.0,0.0,'',0,412);
INSERT INTO "bidding_condition" VALUES(1,0,'suit-agreed','','',-99.0,0.0,0.0,'',0,412);
INSERT INTO "bidding_condition" VALUES(0,0,'cooperation','','',1.0,999.0,0.0,'',0,413);
INSERT INTO "bidding_condition" VALUES(1,0,'level','','',1.0,4.0,0.0,'',0,413);
INSERT INTO "bidding_condition" VALUES(0,0,'passed','','',-99.0,0.0,0.0,'',0,416);
INSERT INTO "bidding_condition" VALUES(0,0,'agreed','M','',1.0,999.0,0.0,'',0,417);
INSERT INTO "bidding_condition" VALUES(1,0,'captain','','',1.0,999.0,0.0,'',0,417);
INSERT INTO "bidding_condition" VALUES(2,0,'ours','','',-99.0,0.0,0.0,'',0,417);
INSERT INTO "bidding_condition" VALUES(3,0,'level','','',3.0,3.0,0.0,'',0,417);
CREATE TABLE bidding_heading (
	system VARCHAR NOT NULL, 
	keyword VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	PRIMARY KEY (system, keyword), 
	FOREIGN KEY(system) REFERENCES bidding_system (name)
);
INSERT INTO "bidding_heading" VALUES('natural-base','format','2');
INSERT INTO "bidding_heading" VALUES('convention:run-out','area','Notrump');
INSERT INTO "bidding_heading" VALUES('convention:run-out','about','When our 1NT is doubled, every suit is natural and weak. A redouble asks opener to start bidding four-card suits.');
INSERT INTO "bidding_heading" VALUES('convention:run-out','example','After 1NT and their double, 2♦ is to play. With a weak 4-4 hand, redouble.');
INSERT INTO "bidding_heading" VALUES('convention:run-out','auction','1NT (X) XX 2C');
INSERT INTO "bidding_heading" VALUES('convention:run-out','outranks','stayman, transfers, smolen, minor-transfers');
INSERT INTO "bidding_heading" VALUES('convention:texas','area','Notrump');
INSERT INTO "bidding_heading" VALUES('convention:texas','about','Over 1NT or 2NT, 4♦ shows six hearts and 4♥ shows six spades, with the values for game. They still apply over an overcall up to 3♣.');
INSERT INTO "bidding_heading" VALUES('convention:texas','example','After 1NT and 4♥, opener bids 4♠. Responder passes, or goes on with 4NT.');
INSERT INTO "bidding_heading" VALUES('convention:texas','auction','1NT 4H 4S');
INSERT INTO "bidding_heading" VALUES('convention:texas','needs','transfers');
INSERT INTO "bidding_heading" VALUES('convention:lebensohl','area','Notrump');
INSERT INTO "bidding_heading" VALUES('convention:lebensohl','about','After an overcall of our 1NT, 2NT makes opener bid 3♣. A suit at the three level is forcing at once, and weaker through 2NT. A cue bid or 3NT shows a stopper only through 2NT.');
INSERT INTO "bidding_heading" VALUES('convention:lebensohl','example','After 1NT and their 2♠, bid 2NT and then 3♦ to play there, or 2NT and then 3NT with a spade stopper.');
INSERT INTO "bidding_heading" VALUES('convention:lebensohl','auction','1NT (2S) 2NT 3C 3D');
INSERT INTO "bidding_heading" VALUES('convention:minor-transfers','area','Notrump');
INSERT INTO "bidding_heading" VALUES('convention:minor-transfers','about','Over 1NT, 2♠ shows six clubs and 3♣ shows six diamonds, in a weak hand or a strong one.');
INSERT INTO "bidding_heading" VALUES('convention:minor-transfers','example','After 1NT and 2♠, opener bids 3♣. Responder passes with a weak hand, and any other bid forces to game.');
INSERT INTO "bidding_heading" VALUES('convention:minor-transfers','auction','1NT 2S 3C');
INSERT INTO "bidding_heading" VALUES('convention:minor-transfers','needs','transfers');
INSERT INTO "bidding_heading" VALUES('convention:puppet-stayman','area','Notrump');
INSERT INTO "bidding_heading" VALUES('convention:puppet-stayman','about','Over 2NT, 3♣ asks first for a five-card major, and then for a four-card one.');
INSERT INTO "bidding_heading" VALUES('convention:puppet-stayman','example','Opener bids 3♥ or 3♠ with five, 3♦ with a four-card major, and 3NT with neither. Over 3♦, responder bids the major that is not held.');
INSERT INTO "bidding_heading" VALUES('convention:puppet-stayman','auction','2NT 3C 3D 3H 4S');
INSERT INTO "bidding_heading" VALUES('convention:puppet-stayman','needs','stayman');
INSERT INTO "bidding_heading" VALUES('convention:puppet-stayman','outranks','smolen');
INSERT INTO "bidding_heading" VALUES('convention:smolen','area','Notrump');
INSERT INTO "bidding_heading" VALUES('convention:smolen','about','After Stayman is answered in diamonds, three of a major forces to game with four cards there and five in the other major.');
INSERT INTO "bidding_heading" VALUES('convention:smolen','example','After 1NT, 2♣ and 2♦, responder''s 3♥ shows four hearts and five spades, so that opener plays the hand.');
INSERT INTO "bidding_heading" VALUES('convention:smolen','auction','1NT 2C 2D 3H 4S');
INSERT INTO "bidding_heading" VALUES('convention:smolen','needs','stayman');
INSERT INTO "bidding_heading" VALUES('convention:transfers','area','Notrump');
INSERT INTO "bidding_heading" VALUES('convention:transfers','about','Over 1NT or 2NT, diamonds show five hearts, and hearts show five spades. Opener bids the suit shown.');
INSERT INTO "bidding_heading" VALUES('convention:transfers','example','After 1NT and 2♦, opener bids 2♥. A reply of 2♠ shows a weak hand with a long minor.');
INSERT INTO "bidding_heading" VALUES('convention:transfers','auction','1NT 2D 2H 2NT');
INSERT INTO "bidding_heading" VALUES('convention:transfers','outranks','ace-asking');
INSERT INTO "bidding_heading" VALUES('convention:stayman','area','Notrump');
INSERT INTO "bidding_heading" VALUES('convention:stayman','about','Over 1NT or 2NT, the cheapest bid in clubs asks opener for a four-card major.');
INSERT INTO "bidding_heading" VALUES('convention:stayman','example','After 1NT and 2♣, opener bids 2♥ or 2♠ with four cards there, and otherwise 2♦.');
INSERT INTO "bidding_heading" VALUES('convention:stayman','auction','1NT 2C 2D 2NT');
INSERT INTO "bidding_heading" VALUES('convention:stayman','outranks','ace-asking');
INSERT INTO "bidding_heading" VALUES('convention:drury','area','Raises');
INSERT INTO "bidding_heading" VALUES('convention:drury','about','A passed hand bids 2♣ with a limit raise of partner''s major. Opener goes back to the major with a light opening.');
INSERT INTO "bidding_heading" VALUES('convention:drury','example','After a pass, 1♠ and 2♣, opener''s 2♠ is a minimum, and 2♦ shows a full opening bid.');
INSERT INTO "bidding_heading" VALUES('convention:drury','auction','P 1S 2C 2D 2S');
INSERT INTO "bidding_heading" VALUES('convention:splinters','area','Raises');
INSERT INTO "bidding_heading" VALUES('convention:splinters','about','A double jump in a new suit raises partner''s major to game, and shows a singleton or void in the suit bid.');
INSERT INTO "bidding_heading" VALUES('convention:splinters','example','After 1♠, a bid of 4♣ shows four spades, 10 to 14 points and one club at most.');
INSERT INTO "bidding_heading" VALUES('convention:splinters','auction','1S 4C 4S');
INSERT INTO "bidding_heading" VALUES('convention:jacoby-2nt','area','Raises');
INSERT INTO "bidding_heading" VALUES('convention:jacoby-2nt','about','Over one of a major, 2NT forces to game with four trumps. Opener shows a singleton, a second suit or the strength of the hand.');
INSERT INTO "bidding_heading" VALUES('convention:jacoby-2nt','example','After 1♠ and 2NT, opener''s 3♦ shows a singleton or void in diamonds, and 4♠ a minimum.');
INSERT INTO "bidding_heading" VALUES('convention:jacoby-2nt','auction','1S 2NT 3D');
INSERT INTO "bidding_heading" VALUES('convention:bergen','area','Raises');
INSERT INTO "bidding_heading" VALUES('convention:bergen','about','With four trumps opposite one of a major, 3♣ shows 7 to 10 points, 3♦ a limit raise, and three of the major a weak hand.');
INSERT INTO "bidding_heading" VALUES('convention:bergen','example','After 1♥, bid 3♣ with four hearts and 8 points.');
INSERT INTO "bidding_heading" VALUES('convention:bergen','auction','1H 3C 3H');
INSERT INTO "bidding_heading" VALUES('convention:inverted-minors','area','Raises');
INSERT INTO "bidding_heading" VALUES('convention:inverted-minors','about','A single raise of a minor is strong and forcing, and a jump raise is weak. With them, 2NT invites game and 3NT shows 13 to 15 points.');
INSERT INTO "bidding_heading" VALUES('convention:inverted-minors','example','After 1♦, bid 2♦ with 10 points or more and no major, and 3♦ with five diamonds and about 6.');
INSERT INTO "bidding_heading" VALUES('convention:inverted-minors','auction','1D 2D 2NT');
INSERT INTO "bidding_heading" VALUES('convention:weak-jump-shifts','area','Raises');
INSERT INTO "bidding_heading" VALUES('convention:weak-jump-shifts','about','A jump in a new suit over one of a suit shows six cards and a very weak hand.');
INSERT INTO "bidding_heading" VALUES('convention:weak-jump-shifts','example','After 1♦, bid 2♠ with six spades and 4 points.');
INSERT INTO "bidding_heading" VALUES('convention:weak-jump-shifts','auction','1D 2S');
INSERT INTO "bidding_heading" VALUES('convention:new-minor-forcing','area','Rebids');
INSERT INTO "bidding_heading" VALUES('convention:new-minor-forcing','about','After a response in a major and opener''s rebid in notrump, the minor that has not been bid asks for three-card support or the other major.');
INSERT INTO "bidding_heading" VALUES('convention:new-minor-forcing','example','After 1♦, 1♠ and 1NT, bid 2♣ with five spades and 11 points or more.');
INSERT INTO "bidding_heading" VALUES('convention:new-minor-forcing','auction','1D 1S 1NT 2C 2S');
INSERT INTO "bidding_heading" VALUES('convention:new-minor-forcing','choice','major-enquiry');
INSERT INTO "bidding_heading" VALUES('convention:checkback','area','Rebids');
INSERT INTO "bidding_heading" VALUES('convention:checkback','about','After a response in a major and opener''s rebid in notrump, clubs always ask for three-card support or the other major.');
INSERT INTO "bidding_heading" VALUES('convention:checkback','example','After 1♣, 1♥ and 1NT, bid 2♣ with five hearts and 11 points or more.');
INSERT INTO "bidding_heading" VALUES('convention:checkback','auction','1H 1S 1NT 2C 2D');
INSERT INTO "bidding_heading" VALUES('convention:checkback','choice','major-enquiry');
INSERT INTO "bidding_heading" VALUES('convention:fourth-suit','area','Rebids');
INSERT INTO "bidding_heading" VALUES('convention:fourth-suit','about','When three suits have been bid, responder''s bid of the fourth forces to game, and says nothing about that suit.');
INSERT INTO "bidding_heading" VALUES('convention:fourth-suit','example','After 1♦, 1♠ and 2♣, responder''s 2♥ asks opener for three spades, a heart stopper or more shape.');
INSERT INTO "bidding_heading" VALUES('convention:fourth-suit','auction','1D 1S 2C 2H 2S');
INSERT INTO "bidding_heading" VALUES('convention:forcing-notrump','area','Rebids');
INSERT INTO "bidding_heading" VALUES('convention:forcing-notrump','about','Over one of a major, 1NT shows 6 to 12 points and forces opener to bid again, if need be in a three-card minor.');
INSERT INTO "bidding_heading" VALUES('convention:forcing-notrump','example','After 1♠ and 1NT, opener bids 2♣ with a balanced minimum. Responder''s 3♠ then shows a limit raise with three trumps.');
INSERT INTO "bidding_heading" VALUES('convention:forcing-notrump','auction','1S 1NT 2C 3S');
INSERT INTO "bidding_heading" VALUES('convention:forcing-notrump','choice','notrump-response');
INSERT INTO "bidding_heading" VALUES('convention:semi-forcing-notrump','area','Rebids');
INSERT INTO "bidding_heading" VALUES('convention:semi-forcing-notrump','about','Over one of a major, 1NT shows 6 to 12 points, and opener passes it only with a balanced minimum.');
INSERT INTO "bidding_heading" VALUES('convention:semi-forcing-notrump','example','After 1♠ and 1NT, opener passes with 12 points and 5-3-3-2 shape.');
INSERT INTO "bidding_heading" VALUES('convention:semi-forcing-notrump','auction','1S 1NT 2C 3S');
INSERT INTO "bidding_heading" VALUES('convention:semi-forcing-notrump','choice','notrump-response');
INSERT INTO "bidding_heading" VALUES('convention:gambling-3nt','area','Two-level openings');
INSERT INTO "bidding_heading" VALUES('convention:gambling-3nt','about','An opening 3NT shows a solid minor of seven cards, with no outside ace or king.');
INSERT INTO "bidding_heading" VALUES('convention:gambling-3nt','example','Partner passes with the other suits stopped, or bids 4♣ for opener to pass or correct.');
INSERT INTO "bidding_heading" VALUES('convention:gambling-3nt','auction','3NT 4C 4D');
INSERT INTO "bidding_heading" VALUES('convention:ogust','area','Two-level openings');
INSERT INTO "bidding_heading" VALUES('convention:ogust','about','Over a weak two, 2NT asks how good the hand and the suit are.');
INSERT INTO "bidding_heading" VALUES('convention:ogust','example','Opener bids 3♣ with a poor hand and a poor suit, 3♦ with only a good suit, 3♥ with only a good hand, 3♠ with both, and 3NT with the three top honours.');
INSERT INTO "bidding_heading" VALUES('convention:ogust','auction','2H 2NT 3C 3H');
INSERT INTO "bidding_heading" VALUES('convention:ogust','needs','weak-twos');
INSERT INTO "bidding_heading" VALUES('convention:weak-twos','area','Two-level openings');
INSERT INTO "bidding_heading" VALUES('convention:weak-twos','about','2♦, 2♥ and 2♠ show six cards and 5 to 10 points. A reply of 2NT asks for an outside ace or king.');
INSERT INTO "bidding_heading" VALUES('convention:weak-twos','example','After 2♥ and 2NT, opener bids 3♥ with a minimum, or 3♣ with a maximum and the ace or king of clubs.');
INSERT INTO "bidding_heading" VALUES('convention:weak-twos','auction','2H 2NT 3H');
INSERT INTO "bidding_heading" VALUES('convention:weak-twos','choice','two-openings');
INSERT INTO "bidding_heading" VALUES('convention:benjamin','area','Two-level openings');
INSERT INTO "bidding_heading" VALUES('convention:benjamin','about','2♥ and 2♠ are weak. 2♣ shows eight playing tricks in some suit, and 2♦ is the strongest opening.');
INSERT INTO "bidding_heading" VALUES('convention:benjamin','example','After 2♣, responder bids 2♦, and opener names the suit. After 2♦, responder waits with 2♥.');
INSERT INTO "bidding_heading" VALUES('convention:benjamin','auction','2C 2D 2S');
INSERT INTO "bidding_heading" VALUES('convention:benjamin','choice','two-openings');
INSERT INTO "bidding_heading" VALUES('convention:strong-twos','area','Two-level openings');
INSERT INTO "bidding_heading" VALUES('convention:strong-twos','about','2♦, 2♥ and 2♠ show a strong hand with eight playing tricks, and force for one round. 2NT is the weak reply.');
INSERT INTO "bidding_heading" VALUES('convention:strong-twos','example','Open 2♠ with AKQJ84 of spades and two outside aces.');
INSERT INTO "bidding_heading" VALUES('convention:strong-twos','auction','2S 2NT 3S');
INSERT INTO "bidding_heading" VALUES('convention:strong-twos','choice','two-openings');
INSERT INTO "bidding_heading" VALUES('convention:dopi','area','Slams');
INSERT INTO "bidding_heading" VALUES('convention:dopi','about','When they bid over our 4NT, a double shows no ace or key card, a pass shows one, and the next bid shows two.');
INSERT INTO "bidding_heading" VALUES('convention:dopi','example','After 4NT and their 5♦, pass with one ace.');
INSERT INTO "bidding_heading" VALUES('convention:dopi','auction','1S 3S 4NT (5D) X');
INSERT INTO "bidding_heading" VALUES('convention:dopi','needs','ace-asking');
INSERT INTO "bidding_heading" VALUES('convention:gerber','area','Slams');
INSERT INTO "bidding_heading" VALUES('convention:gerber','about','A jump to 4♣ over a natural notrump asks for aces.');
INSERT INTO "bidding_heading" VALUES('convention:gerber','example','After 1NT and 4♣, opener bids 4♦ with no ace or four, 4♥ with one, 4♠ with two and 4NT with three.');
INSERT INTO "bidding_heading" VALUES('convention:gerber','auction','1NT 4C 4S');
INSERT INTO "bidding_heading" VALUES('convention:blackwood','area','Slams');
INSERT INTO "bidding_heading" VALUES('convention:blackwood','about','4NT asks for aces, and 5NT after it asks for kings.');
INSERT INTO "bidding_heading" VALUES('convention:blackwood','example','Reply 5♣ with no ace or four, 5♦ with one, 5♥ with two and 5♠ with three.');
INSERT INTO "bidding_heading" VALUES('convention:blackwood','auction','1S 3S 4NT 5D 6S');
INSERT INTO "bidding_heading" VALUES('convention:blackwood','choice','ace-asking');
INSERT INTO "bidding_heading" VALUES('convention:key-card-1430','area','Slams');
INSERT INTO "bidding_heading" VALUES('convention:key-card-1430','about','4NT asks for the five key cards, which are the aces and the king of trumps. The next step then asks for the trump queen, and 5NT for a king.');
INSERT INTO "bidding_heading" VALUES('convention:key-card-1430','example','Reply 5♣ with one or four, 5♦ with none or three, 5♥ with two, and 5♠ with two and the trump queen.');
INSERT INTO "bidding_heading" VALUES('convention:key-card-1430','auction','1S 3S 4NT 5C 5D 5S');
INSERT INTO "bidding_heading" VALUES('convention:key-card-1430','choice','ace-asking');
INSERT INTO "bidding_heading" VALUES('convention:key-card-3014','area','Slams');
INSERT INTO "bidding_heading" VALUES('convention:key-card-3014','about','4NT asks for the five key cards, as in 1430, but the first two replies change places.');
INSERT INTO "bidding_heading" VALUES('convention:key-card-3014','example','Reply 5♣ with none or three, 5♦ with one or four, 5♥ with two, and 5♠ with two and the trump queen.');
INSERT INTO "bidding_heading" VALUES('convention:key-card-3014','auction','1S 3S 4NT 5D 5H 5S');
INSERT INTO "bidding_heading" VALUES('convention:key-card-3014','choice','ace-asking');
INSERT INTO "bidding_heading" VALUES('convention:support-doubles','area','Competition');
INSERT INTO "bidding_heading" VALUES('convention:support-doubles','about','When they come in over a response in a major, opener''s double or redouble shows exactly three trumps. A raise shows four.');
INSERT INTO "bidding_heading" VALUES('convention:support-doubles','example','After 1♦, 1♥ and their 1♠, opener doubles with three hearts.');
INSERT INTO "bidding_heading" VALUES('convention:support-doubles','auction','1D 1H (1S) X 2H');
INSERT INTO "bidding_heading" VALUES('convention:negative-doubles','area','Competition');
INSERT INTO "bidding_heading" VALUES('convention:negative-doubles','about','When they overcall our opening in a suit, up to 3♠, a double shows the unbid major and is not for penalties.');
INSERT INTO "bidding_heading" VALUES('convention:negative-doubles','example','After 1♦ and their 1♠, double with four hearts and 6 points or more.');
INSERT INTO "bidding_heading" VALUES('convention:negative-doubles','auction','1D (1S) X 2H');
INSERT INTO "bidding_heading" VALUES('convention:responsive-doubles','area','Competition');
INSERT INTO "bidding_heading" VALUES('convention:responsive-doubles','about','When partner has doubled or overcalled and they raise their suit, a double shows values and no clear suit to bid.');
INSERT INTO "bidding_heading" VALUES('convention:responsive-doubles','example','After their 1♥, partner''s double and their 2♥, double with 9 points and both minors.');
INSERT INTO "bidding_heading" VALUES('convention:responsive-doubles','auction','(1H) X (2H) X');
INSERT INTO "bidding_heading" VALUES('convention:michaels','area','Competition');
INSERT INTO "bidding_heading" VALUES('convention:michaels','about','A bid of their opening suit shows five cards in each of two suits: both majors over a minor, and otherwise the other major and a minor.');
INSERT INTO "bidding_heading" VALUES('convention:michaels','example','Over their 1♦, bid 2♦ with five hearts and five spades.');
INSERT INTO "bidding_heading" VALUES('convention:michaels','auction','(1H) 2H 2NT 3C');
INSERT INTO "bidding_heading" VALUES('convention:unusual-notrump','area','Competition');
INSERT INTO "bidding_heading" VALUES('convention:unusual-notrump','about','A jump to 2NT over their opening shows five cards in each of the two lowest unbid suits.');
INSERT INTO "bidding_heading" VALUES('convention:unusual-notrump','example','Over their 1♠, bid 2NT with five clubs and five diamonds.');
INSERT INTO "bidding_heading" VALUES('convention:unusual-notrump','auction','(1S) 2NT 3C');
INSERT INTO "bidding_heading" VALUES('convention:two-suiter-defence','area','Competition');
INSERT INTO "bidding_heading" VALUES('convention:two-suiter-defence','about','When they show two suits over our opening, a bid of their lower suit shows our lower suit, and of their higher our higher, with at least an invitation. Natural bids only compete.');
INSERT INTO "bidding_heading" VALUES('convention:two-suiter-defence','example','After 1♠ and their 2NT, bid 3♦ with a limit raise in spades, and 3♣ with hearts and a good hand.');
INSERT INTO "bidding_heading" VALUES('convention:two-suiter-defence','auction','1S (2NT) 3D 3S');
INSERT INTO "bidding_heading" VALUES('convention:landy','area','Competition');
INSERT INTO "bidding_heading" VALUES('convention:landy','about','Over their 1NT, 2♣ shows both majors.');
INSERT INTO "bidding_heading" VALUES('convention:landy','example','Bid 2♣ with five spades, four hearts and 11 points. Partner picks a major, or bids 2♦ with no preference.');
INSERT INTO "bidding_heading" VALUES('convention:landy','auction','(1NT) 2C 2H');
INSERT INTO "bidding_heading" VALUES('convention:landy','choice','notrump-defence');
INSERT INTO "bidding_heading" VALUES('convention:cappelletti','area','Competition');
INSERT INTO "bidding_heading" VALUES('convention:cappelletti','about','Over their 1NT, 2♣ shows one long suit, 2♦ both majors, and two of a major that suit and a minor. A double is for penalties.');
INSERT INTO "bidding_heading" VALUES('convention:cappelletti','example','Bid 2♣ with six hearts. Partner bids 2♦ to find out the suit.');
INSERT INTO "bidding_heading" VALUES('convention:cappelletti','auction','(1NT) 2C 2D 2H');
INSERT INTO "bidding_heading" VALUES('convention:cappelletti','choice','notrump-defence');
INSERT INTO "bidding_heading" VALUES('convention:cappelletti','outranks','michaels');
INSERT INTO "bidding_heading" VALUES('convention:dont','area','Competition');
INSERT INTO "bidding_heading" VALUES('convention:dont','about','Over their 1NT, a double shows one long suit. Two of a suit shows that suit and a higher one, and 2♠ is natural.');
INSERT INTO "bidding_heading" VALUES('convention:dont','example','Bid 2♦ with five diamonds and four spades. Partner passes, or bids 2♥ for you to pass or correct.');
INSERT INTO "bidding_heading" VALUES('convention:dont','auction','(1NT) X 2C 2H');
INSERT INTO "bidding_heading" VALUES('convention:dont','choice','notrump-defence');
INSERT INTO "bidding_heading" VALUES('convention:lebensohl-over-weak-twos','area','Competition');
INSERT INTO "bidding_heading" VALUES('convention:lebensohl-over-weak-twos','about','When partner doubles their weak two, 2NT asks for 3♣ and is usually a weak hand. A suit at the three level shows about 8 to 11 points.');
INSERT INTO "bidding_heading" VALUES('convention:lebensohl-over-weak-twos','example','After their 2♠ and partner''s double, bid 2NT and then 3♦ with a weak hand and diamonds.');
INSERT INTO "bidding_heading" VALUES('convention:lebensohl-over-weak-twos','auction','(2S) X 2NT 3C 3D');
INSERT INTO "bidding_heading" VALUES('convention:fourth-best','area','Leads and signals');
INSERT INTO "bidding_heading" VALUES('convention:fourth-best','about','From length we lead the fourth highest card.');
INSERT INTO "bidding_heading" VALUES('convention:fourth-best','example','From K8642 lead the four.');
INSERT INTO "bidding_heading" VALUES('convention:fourth-best','choice','length-leads');
INSERT INTO "bidding_heading" VALUES('convention:third-and-fifth','area','Leads and signals');
INSERT INTO "bidding_heading" VALUES('convention:third-and-fifth','about','We lead the third highest card from an even number, and the lowest from an odd number.');
INSERT INTO "bidding_heading" VALUES('convention:third-and-fifth','example','From K864 lead the six, and from K8642 the two.');
INSERT INTO "bidding_heading" VALUES('convention:third-and-fifth','choice','length-leads');
INSERT INTO "bidding_heading" VALUES('convention:ace-from-ace-king','area','Leads and signals');
INSERT INTO "bidding_heading" VALUES('convention:ace-from-ace-king','about','From the ace and king we lead the ace.');
INSERT INTO "bidding_heading" VALUES('convention:ace-from-ace-king','example','From AK74 lead the ace.');
INSERT INTO "bidding_heading" VALUES('convention:ace-from-ace-king','choice','ace-king-leads');
INSERT INTO "bidding_heading" VALUES('convention:king-from-ace-king','area','Leads and signals');
INSERT INTO "bidding_heading" VALUES('convention:king-from-ace-king','about','From the ace and king we lead the king.');
INSERT INTO "bidding_heading" VALUES('convention:king-from-ace-king','example','From AK74 lead the king.');
INSERT INTO "bidding_heading" VALUES('convention:king-from-ace-king','choice','ace-king-leads');
INSERT INTO "bidding_heading" VALUES('convention:standard-attitude','area','Leads and signals');
INSERT INTO "bidding_heading" VALUES('convention:standard-attitude','about','On partner''s lead, a high card encourages and a low card discourages.');
INSERT INTO "bidding_heading" VALUES('convention:standard-attitude','example','Partner leads the ace. From Q82 play the eight.');
INSERT INTO "bidding_heading" VALUES('convention:standard-attitude','choice','attitude');
INSERT INTO "bidding_heading" VALUES('convention:upside-down-attitude','area','Leads and signals');
INSERT INTO "bidding_heading" VALUES('convention:upside-down-attitude','about','On partner''s lead, a low card encourages and a high card discourages.');
INSERT INTO "bidding_heading" VALUES('convention:upside-down-attitude','example','Partner leads the ace. From Q82 play the two.');
INSERT INTO "bidding_heading" VALUES('convention:upside-down-attitude','choice','attitude');
INSERT INTO "bidding_heading" VALUES('convention:standard-count','area','Leads and signals');
INSERT INTO "bidding_heading" VALUES('convention:standard-count','about','On declarer''s lead, a high card shows an even number, and a low card an odd number.');
INSERT INTO "bidding_heading" VALUES('convention:standard-count','example','From 83 play the eight.');
INSERT INTO "bidding_heading" VALUES('convention:standard-count','choice','count');
INSERT INTO "bidding_heading" VALUES('convention:upside-down-count','area','Leads and signals');
INSERT INTO "bidding_heading" VALUES('convention:upside-down-count','about','On declarer''s lead, a low card shows an even number, and a high card an odd number.');
INSERT INTO "bidding_heading" VALUES('convention:upside-down-count','example','From 83 play the three.');
INSERT INTO "bidding_heading" VALUES('convention:upside-down-count','choice','count');
INSERT INTO "bidding_heading" VALUES('convention:natural-discards','area','Leads and signals');
INSERT INTO "bidding_heading" VALUES('convention:natural-discards','about','The first discard shows attitude to the suit that is thrown.');
INSERT INTO "bidding_heading" VALUES('convention:natural-discards','example','With standard attitude, a high heart asks for a heart.');
INSERT INTO "bidding_heading" VALUES('convention:natural-discards','choice','discards');
INSERT INTO "bidding_heading" VALUES('convention:lavinthal','area','Leads and signals');
INSERT INTO "bidding_heading" VALUES('convention:lavinthal','about','The first discard is from a suit that is not wanted. A high card asks for the higher of the other two suits, and a low card for the lower.');
INSERT INTO "bidding_heading" VALUES('convention:lavinthal','example','On a trump in spades, the eight of clubs asks for a heart, and the two for a diamond.');
INSERT INTO "bidding_heading" VALUES('convention:lavinthal','choice','discards');
INSERT INTO "bidding_heading" VALUES('convention:odd-even','area','Leads and signals');
INSERT INTO "bidding_heading" VALUES('convention:odd-even','about','An odd first discard asks for that suit. An even one does not, and its size points to one of the other two.');
INSERT INTO "bidding_heading" VALUES('convention:odd-even','example','The three of hearts asks for a heart.');
INSERT INTO "bidding_heading" VALUES('convention:odd-even','choice','discards');
INSERT INTO "bidding_heading" VALUES('convention:suit-preference','area','Leads and signals');
INSERT INTO "bidding_heading" VALUES('convention:suit-preference','about','When we give partner a ruff, a high card asks for the higher side suit back, and a low card for the lower.');
INSERT INTO "bidding_heading" VALUES('convention:suit-preference','example','With spades as trumps, lead the nine of clubs for partner to ruff and return a heart.');
INSERT INTO "bidding_heading" VALUES('sayc','about','Five-card majors, the longer minor, a strong 2♣, limit raises and strong jump shifts. A new suit at the two level shows 10 points or more.');
INSERT INTO "bidding_heading" VALUES('sayc','format','2');
INSERT INTO "bidding_heading" VALUES('precision','about','1♣ is artificial, with 16 points or more. Other openings stop at 15, with five-card majors, a natural 2♣ and a three-suited 2♦.');
INSERT INTO "bidding_heading" VALUES('precision','format','2');
INSERT INTO "bidding_heading" VALUES('two-over-one','about','Five-card majors, the longer minor and a strong 2♣. A new suit at the two level forces to game, unless responder has passed.');
INSERT INTO "bidding_heading" VALUES('two-over-one','format','2');
INSERT INTO "bidding_heading" VALUES('acol','about','Four-card majors, limit raises, a strong 2♣ and a 2NT opening of 20 to 22. A new suit at the two level shows about 10 points.');
INSERT INTO "bidding_heading" VALUES('acol','format','2');
INSERT INTO "bidding_heading" VALUES('acol','notrump','12-14');
INSERT INTO "bidding_heading" VALUES('unstated','format','2');
INSERT INTO "bidding_heading" VALUES('convention:flannery','auction','2D');
INSERT INTO "bidding_heading" VALUES('weak','format','2');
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
INSERT INTO "bidding_pattern_call" VALUES(18,0,'X');
INSERT INTO "bidding_pattern_call" VALUES(18,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(18,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(19,0,'@penalty');
INSERT INTO "bidding_pattern_call" VALUES(20,0,'X');
INSERT INTO "bidding_pattern_call" VALUES(20,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(20,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(22,0,'@game-try:x');
INSERT INTO "bidding_pattern_call" VALUES(22,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(22,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(25,0,'@splinter:M');
INSERT INTO "bidding_pattern_call" VALUES(25,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(25,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(26,0,'@control:M');
INSERT INTO "bidding_pattern_call" VALUES(26,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(26,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(37,0,'3M');
INSERT INTO "bidding_pattern_call" VALUES(37,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(37,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(38,0,'2NT');
INSERT INTO "bidding_pattern_call" VALUES(38,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(38,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(39,0,'jump-y');
INSERT INTO "bidding_pattern_call" VALUES(39,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(39,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(50,0,'any-NT');
INSERT INTO "bidding_pattern_call" VALUES(50,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(51,0,'3NT');
INSERT INTO "bidding_pattern_call" VALUES(51,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(51,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(52,0,'3NT');
INSERT INTO "bidding_pattern_call" VALUES(52,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(52,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(53,0,'4H');
INSERT INTO "bidding_pattern_call" VALUES(53,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(53,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(56,0,'@control:x');
INSERT INTO "bidding_pattern_call" VALUES(56,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(56,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(63,0,'any-M');
INSERT INTO "bidding_pattern_call" VALUES(63,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(64,0,'any-M');
INSERT INTO "bidding_pattern_call" VALUES(64,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(67,0,'@notrump');
INSERT INTO "bidding_pattern_call" VALUES(67,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(68,0,'@run-out');
INSERT INTO "bidding_pattern_call" VALUES(68,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(69,0,'@running:x');
INSERT INTO "bidding_pattern_call" VALUES(69,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(69,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(70,0,'@notrump');
INSERT INTO "bidding_pattern_call" VALUES(70,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(71,0,'@texas:M');
INSERT INTO "bidding_pattern_call" VALUES(71,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(71,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(72,0,'@texas:M');
INSERT INTO "bidding_pattern_call" VALUES(72,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(72,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(72,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(73,0,'@texas:M');
INSERT INTO "bidding_pattern_call" VALUES(73,1,'bid');
INSERT INTO "bidding_pattern_call" VALUES(74,0,'@texas-accepted');
INSERT INTO "bidding_pattern_call" VALUES(74,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(74,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(75,0,'@notrump');
INSERT INTO "bidding_pattern_call" VALUES(75,1,'2D');
INSERT INTO "bidding_pattern_call" VALUES(75,1,'2H');
INSERT INTO "bidding_pattern_call" VALUES(75,1,'2S');
INSERT INTO "bidding_pattern_call" VALUES(76,0,'@lebensohl:x');
INSERT INTO "bidding_pattern_call" VALUES(76,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(76,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(77,0,'@lebensohl:x');
INSERT INTO "bidding_pattern_call" VALUES(77,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(77,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(77,2,'@lebensohl-relay');
INSERT INTO "bidding_pattern_call" VALUES(77,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(77,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(78,0,'@lebensohl:x');
INSERT INTO "bidding_pattern_call" VALUES(78,1,'bid');
INSERT INTO "bidding_pattern_call" VALUES(78,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(78,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(79,0,'@unstopped:x');
INSERT INTO "bidding_pattern_call" VALUES(79,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(79,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(80,0,'@notrump');
INSERT INTO "bidding_pattern_call" VALUES(80,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(80,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(81,0,'@minor-transfer:m');
INSERT INTO "bidding_pattern_call" VALUES(81,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(81,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(82,0,'@minor-transfer:m');
INSERT INTO "bidding_pattern_call" VALUES(82,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(82,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(82,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(83,0,'@minor-transfer:m');
INSERT INTO "bidding_pattern_call" VALUES(83,1,'bid');
INSERT INTO "bidding_pattern_call" VALUES(84,0,'@minor-accepted:m');
INSERT INTO "bidding_pattern_call" VALUES(84,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(84,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(85,0,'@notrump');
INSERT INTO "bidding_pattern_call" VALUES(85,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(85,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(86,0,'@puppet');
INSERT INTO "bidding_pattern_call" VALUES(86,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(86,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(87,0,'@puppet');
INSERT INTO "bidding_pattern_call" VALUES(87,1,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(88,0,'@puppet-five:M');
INSERT INTO "bidding_pattern_call" VALUES(88,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(88,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(89,0,'@puppet-four');
INSERT INTO "bidding_pattern_call" VALUES(89,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(89,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(90,0,'@puppet-both');
INSERT INTO "bidding_pattern_call" VALUES(90,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(90,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(91,0,'@puppet-held:M');
INSERT INTO "bidding_pattern_call" VALUES(91,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(91,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(92,0,'@notrump');
INSERT INTO "bidding_pattern_call" VALUES(92,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(92,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(93,0,'@stayman-none');
INSERT INTO "bidding_pattern_call" VALUES(93,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(93,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(94,0,'@smolen:M');
INSERT INTO "bidding_pattern_call" VALUES(94,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(94,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(95,0,'@smolen:M');
INSERT INTO "bidding_pattern_call" VALUES(95,1,'bid');
INSERT INTO "bidding_pattern_call" VALUES(96,0,'@smolen-refused:M');
INSERT INTO "bidding_pattern_call" VALUES(96,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(96,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(97,0,'@notrump');
INSERT INTO "bidding_pattern_call" VALUES(97,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(97,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(98,0,'@game-transfer');
INSERT INTO "bidding_pattern_call" VALUES(98,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(98,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(99,0,'@notrump');
INSERT INTO "bidding_pattern_call" VALUES(99,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(99,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(100,0,'@minor-relay');
INSERT INTO "bidding_pattern_call" VALUES(100,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(100,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(101,0,'@minor-relayed');
INSERT INTO "bidding_pattern_call" VALUES(101,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(101,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(102,0,'@transfer:M');
INSERT INTO "bidding_pattern_call" VALUES(102,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(102,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(103,0,'@transfer:M');
INSERT INTO "bidding_pattern_call" VALUES(103,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(104,0,'@transfer:M');
INSERT INTO "bidding_pattern_call" VALUES(104,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(104,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(104,2,'XX');
INSERT INTO "bidding_pattern_call" VALUES(104,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(105,0,'@transfer:M');
INSERT INTO "bidding_pattern_call" VALUES(105,1,'bid');
INSERT INTO "bidding_pattern_call" VALUES(106,0,'@accepted:M');
INSERT INTO "bidding_pattern_call" VALUES(106,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(106,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(107,0,'@pick-a-slam:M');
INSERT INTO "bidding_pattern_call" VALUES(107,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(107,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(108,0,'@accepted:M');
INSERT INTO "bidding_pattern_call" VALUES(108,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(108,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(108,2,'2NT');
INSERT INTO "bidding_pattern_call" VALUES(108,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(109,0,'@notrump');
INSERT INTO "bidding_pattern_call" VALUES(109,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(109,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(110,0,'@stayman');
INSERT INTO "bidding_pattern_call" VALUES(110,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(110,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(111,0,'@stayman');
INSERT INTO "bidding_pattern_call" VALUES(111,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(112,0,'@stayman');
INSERT INTO "bidding_pattern_call" VALUES(112,1,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(113,0,'@stayman-major:M');
INSERT INTO "bidding_pattern_call" VALUES(113,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(113,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(114,0,'@stayman-none');
INSERT INTO "bidding_pattern_call" VALUES(114,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(114,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(115,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(115,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(115,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(116,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(116,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(116,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(116,2,'@drury');
INSERT INTO "bidding_pattern_call" VALUES(116,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(116,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(117,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(117,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(117,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(117,2,'@drury');
INSERT INTO "bidding_pattern_call" VALUES(117,3,'bid');
INSERT INTO "bidding_pattern_call" VALUES(118,0,'@drury-sound:M');
INSERT INTO "bidding_pattern_call" VALUES(118,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(118,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(119,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(119,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(120,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(120,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(120,2,'1M');
INSERT INTO "bidding_pattern_call" VALUES(120,3,'any');
INSERT INTO "bidding_pattern_call" VALUES(121,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(121,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(122,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(122,1,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(123,0,'@overcall:y');
INSERT INTO "bidding_pattern_call" VALUES(123,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(124,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(124,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(125,0,'@jacoby:M');
INSERT INTO "bidding_pattern_call" VALUES(125,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(125,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(126,0,'@jacoby:M');
INSERT INTO "bidding_pattern_call" VALUES(126,1,'bid');
INSERT INTO "bidding_pattern_call" VALUES(127,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(127,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(128,0,'@bergen:M');
INSERT INTO "bidding_pattern_call" VALUES(128,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(128,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(129,0,'@bergen:M');
INSERT INTO "bidding_pattern_call" VALUES(129,1,'bid');
INSERT INTO "bidding_pattern_call" VALUES(130,0,'1m');
INSERT INTO "bidding_pattern_call" VALUES(130,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(131,0,'1m');
INSERT INTO "bidding_pattern_call" VALUES(131,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(131,2,'@inverted');
INSERT INTO "bidding_pattern_call" VALUES(131,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(131,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(132,0,'1m');
INSERT INTO "bidding_pattern_call" VALUES(132,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(132,2,'@inverted');
INSERT INTO "bidding_pattern_call" VALUES(132,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(132,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(132,4,'2NT');
INSERT INTO "bidding_pattern_call" VALUES(132,4,'3m');
INSERT INTO "bidding_pattern_call" VALUES(132,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(132,5,'X');
INSERT INTO "bidding_pattern_call" VALUES(133,0,'1m');
INSERT INTO "bidding_pattern_call" VALUES(133,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(133,2,'@inverted');
INSERT INTO "bidding_pattern_call" VALUES(133,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(133,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(133,4,'2x');
INSERT INTO "bidding_pattern_call" VALUES(133,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(133,5,'X');
INSERT INTO "bidding_pattern_call" VALUES(134,0,'1m');
INSERT INTO "bidding_pattern_call" VALUES(134,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(134,2,'@weak-raise');
INSERT INTO "bidding_pattern_call" VALUES(134,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(134,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(135,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(135,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(136,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(136,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(136,2,'@preempt:y');
INSERT INTO "bidding_pattern_call" VALUES(136,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(136,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(137,0,'1m');
INSERT INTO "bidding_pattern_call" VALUES(137,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(137,2,'1M');
INSERT INTO "bidding_pattern_call" VALUES(137,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(137,4,'1NT');
INSERT INTO "bidding_pattern_call" VALUES(137,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(138,0,'1H');
INSERT INTO "bidding_pattern_call" VALUES(138,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(138,2,'1S');
INSERT INTO "bidding_pattern_call" VALUES(138,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(138,4,'1NT');
INSERT INTO "bidding_pattern_call" VALUES(138,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(139,0,'1m');
INSERT INTO "bidding_pattern_call" VALUES(139,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(139,2,'1M');
INSERT INTO "bidding_pattern_call" VALUES(139,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(139,4,'@rebid-2nt');
INSERT INTO "bidding_pattern_call" VALUES(139,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(140,0,'@checkback:M');
INSERT INTO "bidding_pattern_call" VALUES(140,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(140,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(141,0,'@checkback:M');
INSERT INTO "bidding_pattern_call" VALUES(141,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(141,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(142,0,'@checkback:M');
INSERT INTO "bidding_pattern_call" VALUES(142,1,'bid');
INSERT INTO "bidding_pattern_call" VALUES(143,0,'@checked');
INSERT INTO "bidding_pattern_call" VALUES(143,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(143,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(144,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(144,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(144,2,'1M');
INSERT INTO "bidding_pattern_call" VALUES(144,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(144,4,'1NT');
INSERT INTO "bidding_pattern_call" VALUES(144,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(145,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(145,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(145,2,'1M');
INSERT INTO "bidding_pattern_call" VALUES(145,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(145,4,'@rebid-2nt');
INSERT INTO "bidding_pattern_call" VALUES(145,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(146,0,'@checkback:M');
INSERT INTO "bidding_pattern_call" VALUES(146,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(146,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(147,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(147,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(147,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(147,2,'2y');
INSERT INTO "bidding_pattern_call" VALUES(147,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(147,4,'cheap-z');
INSERT INTO "bidding_pattern_call" VALUES(147,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(147,5,'X');
INSERT INTO "bidding_pattern_call" VALUES(148,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(148,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(148,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(148,2,'2y');
INSERT INTO "bidding_pattern_call" VALUES(148,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(148,4,'any-z');
INSERT INTO "bidding_pattern_call" VALUES(148,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(148,6,'@fourth-suit');
INSERT INTO "bidding_pattern_call" VALUES(148,7,'P');
INSERT INTO "bidding_pattern_call" VALUES(148,7,'X');
INSERT INTO "bidding_pattern_call" VALUES(149,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(149,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(150,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(150,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(150,2,'@forcing-notrump');
INSERT INTO "bidding_pattern_call" VALUES(150,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(150,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(151,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(151,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(151,2,'@forcing-notrump');
INSERT INTO "bidding_pattern_call" VALUES(151,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(151,4,'2x');
INSERT INTO "bidding_pattern_call" VALUES(151,4,'2M');
INSERT INTO "bidding_pattern_call" VALUES(151,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(152,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(152,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(152,2,'@forcing-notrump');
INSERT INTO "bidding_pattern_call" VALUES(152,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(152,4,'2m');
INSERT INTO "bidding_pattern_call" VALUES(152,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(153,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(153,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(154,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(154,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(154,2,'@forcing-notrump');
INSERT INTO "bidding_pattern_call" VALUES(154,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(154,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(156,0,'@gambling');
INSERT INTO "bidding_pattern_call" VALUES(156,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(156,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(157,0,'@gambling');
INSERT INTO "bidding_pattern_call" VALUES(157,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(157,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(157,2,'@pass-or-correct');
INSERT INTO "bidding_pattern_call" VALUES(157,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(157,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(158,0,'@gambling');
INSERT INTO "bidding_pattern_call" VALUES(158,1,'bid');
INSERT INTO "bidding_pattern_call" VALUES(158,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(158,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(159,0,'@weak-two:x');
INSERT INTO "bidding_pattern_call" VALUES(159,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(159,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(160,0,'@ogust:x');
INSERT INTO "bidding_pattern_call" VALUES(160,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(160,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(161,0,'@ogust-reply:x');
INSERT INTO "bidding_pattern_call" VALUES(161,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(161,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(163,0,'@weak-two:x');
INSERT INTO "bidding_pattern_call" VALUES(163,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(163,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(164,0,'@feature-ask:x');
INSERT INTO "bidding_pattern_call" VALUES(164,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(164,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(165,0,'@weak-two:x');
INSERT INTO "bidding_pattern_call" VALUES(165,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(165,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(165,2,'any-y');
INSERT INTO "bidding_pattern_call" VALUES(165,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(165,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(167,0,'@strong-two');
INSERT INTO "bidding_pattern_call" VALUES(167,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(167,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(168,0,'@benjamin');
INSERT INTO "bidding_pattern_call" VALUES(168,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(168,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(169,0,'@benjamin');
INSERT INTO "bidding_pattern_call" VALUES(169,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(169,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(169,2,'@benjamin-relay');
INSERT INTO "bidding_pattern_call" VALUES(169,3,'any');
INSERT INTO "bidding_pattern_call" VALUES(170,0,'@benjamin');
INSERT INTO "bidding_pattern_call" VALUES(170,1,'bid');
INSERT INTO "bidding_pattern_call" VALUES(170,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(170,3,'any');
INSERT INTO "bidding_pattern_call" VALUES(172,0,'@acol-two:x');
INSERT INTO "bidding_pattern_call" VALUES(172,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(172,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(173,0,'@acol-two:x');
INSERT INTO "bidding_pattern_call" VALUES(173,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(173,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(173,2,'any-y');
INSERT INTO "bidding_pattern_call" VALUES(173,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(173,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(174,0,'@acol-two:x');
INSERT INTO "bidding_pattern_call" VALUES(174,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(174,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(174,2,'@two-negative');
INSERT INTO "bidding_pattern_call" VALUES(174,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(174,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(175,0,'@acol-two:x');
INSERT INTO "bidding_pattern_call" VALUES(175,1,'bid');
INSERT INTO "bidding_pattern_call" VALUES(175,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(175,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(176,0,'@blackwood:x');
INSERT INTO "bidding_pattern_call" VALUES(176,1,'bid');
INSERT INTO "bidding_pattern_call" VALUES(177,0,'@key-card:x');
INSERT INTO "bidding_pattern_call" VALUES(177,1,'bid');
INSERT INTO "bidding_pattern_call" VALUES(178,0,'@notrump');
INSERT INTO "bidding_pattern_call" VALUES(178,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(178,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(179,0,'@stayman-major:M');
INSERT INTO "bidding_pattern_call" VALUES(179,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(179,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(180,0,'@accepted:M');
INSERT INTO "bidding_pattern_call" VALUES(180,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(180,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(181,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(181,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(181,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(181,2,'@two-over-one');
INSERT INTO "bidding_pattern_call" VALUES(181,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(181,4,'1NT');
INSERT INTO "bidding_pattern_call" VALUES(181,4,'2NT');
INSERT INTO "bidding_pattern_call" VALUES(181,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(182,0,'@gerber');
INSERT INTO "bidding_pattern_call" VALUES(182,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(182,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(183,0,'@gerber-reply');
INSERT INTO "bidding_pattern_call" VALUES(183,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(183,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(184,0,'@gerber-reply');
INSERT INTO "bidding_pattern_call" VALUES(184,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(184,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(185,0,'@gerber-kings');
INSERT INTO "bidding_pattern_call" VALUES(185,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(185,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(186,0,'@kings-reply');
INSERT INTO "bidding_pattern_call" VALUES(186,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(186,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(187,0,'@blackwood:x');
INSERT INTO "bidding_pattern_call" VALUES(187,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(187,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(188,0,'@aces:x');
INSERT INTO "bidding_pattern_call" VALUES(188,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(189,0,'@aces:x');
INSERT INTO "bidding_pattern_call" VALUES(189,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(189,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(190,0,'@blackwood:x');
INSERT INTO "bidding_pattern_call" VALUES(190,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(190,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(190,2,'5C');
INSERT INTO "bidding_pattern_call" VALUES(190,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(190,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(190,4,'5x');
INSERT INTO "bidding_pattern_call" VALUES(190,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(190,5,'X');
INSERT INTO "bidding_pattern_call" VALUES(191,0,'@notrump-stop');
INSERT INTO "bidding_pattern_call" VALUES(191,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(191,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(192,0,'@king-ask:x');
INSERT INTO "bidding_pattern_call" VALUES(192,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(192,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(193,0,'@kings:x');
INSERT INTO "bidding_pattern_call" VALUES(193,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(193,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(195,0,'@key-card:x');
INSERT INTO "bidding_pattern_call" VALUES(195,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(195,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(196,0,'@keys:x');
INSERT INTO "bidding_pattern_call" VALUES(196,0,'@keys-no-queen:x');
INSERT INTO "bidding_pattern_call" VALUES(196,0,'@keys-and-queen:x');
INSERT INTO "bidding_pattern_call" VALUES(196,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(197,0,'@keys:x');
INSERT INTO "bidding_pattern_call" VALUES(197,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(197,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(198,0,'@keys-no-queen:x');
INSERT INTO "bidding_pattern_call" VALUES(198,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(198,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(199,0,'@keys:x');
INSERT INTO "bidding_pattern_call" VALUES(199,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(199,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(200,0,'@keys:x');
INSERT INTO "bidding_pattern_call" VALUES(200,0,'@keys-no-queen:x');
INSERT INTO "bidding_pattern_call" VALUES(200,0,'@keys-and-queen:x');
INSERT INTO "bidding_pattern_call" VALUES(200,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(200,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(201,0,'@keys:x');
INSERT INTO "bidding_pattern_call" VALUES(201,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(201,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(201,2,'@keys-stop');
INSERT INTO "bidding_pattern_call" VALUES(201,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(201,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(202,0,'@queen-ask:x');
INSERT INTO "bidding_pattern_call" VALUES(202,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(202,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(203,0,'@no-queen:x');
INSERT INTO "bidding_pattern_call" VALUES(203,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(203,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(204,0,'@with-queen:x');
INSERT INTO "bidding_pattern_call" VALUES(204,0,'@named-king:x');
INSERT INTO "bidding_pattern_call" VALUES(204,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(204,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(205,0,'@named-king-ask:x');
INSERT INTO "bidding_pattern_call" VALUES(205,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(205,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(207,0,'@key-card:x');
INSERT INTO "bidding_pattern_call" VALUES(207,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(207,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(208,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(208,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(208,2,'1M');
INSERT INTO "bidding_pattern_call" VALUES(208,3,'any-y');
INSERT INTO "bidding_pattern_call" VALUES(209,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(209,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(209,2,'1M');
INSERT INTO "bidding_pattern_call" VALUES(209,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(210,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(210,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(210,2,'1M');
INSERT INTO "bidding_pattern_call" VALUES(210,3,'any');
INSERT INTO "bidding_pattern_call" VALUES(210,4,'@support-double');
INSERT INTO "bidding_pattern_call" VALUES(210,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(211,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(211,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(211,2,'1M');
INSERT INTO "bidding_pattern_call" VALUES(211,3,'any');
INSERT INTO "bidding_pattern_call" VALUES(211,4,'@support-double');
INSERT INTO "bidding_pattern_call" VALUES(211,5,'bid');
INSERT INTO "bidding_pattern_call" VALUES(212,0,'1C');
INSERT INTO "bidding_pattern_call" VALUES(212,1,'1D');
INSERT INTO "bidding_pattern_call" VALUES(213,0,'1m');
INSERT INTO "bidding_pattern_call" VALUES(213,1,'1H');
INSERT INTO "bidding_pattern_call" VALUES(214,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(214,1,'any-y');
INSERT INTO "bidding_pattern_call" VALUES(215,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(215,1,'any-y');
INSERT INTO "bidding_pattern_call" VALUES(215,2,'@negative');
INSERT INTO "bidding_pattern_call" VALUES(215,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(215,3,'XX');
INSERT INTO "bidding_pattern_call" VALUES(216,0,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(216,1,'@takeout');
INSERT INTO "bidding_pattern_call" VALUES(216,2,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(217,0,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(217,1,'@overcall');
INSERT INTO "bidding_pattern_call" VALUES(217,2,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(218,0,'1m');
INSERT INTO "bidding_pattern_call" VALUES(219,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(220,0,'1m');
INSERT INTO "bidding_pattern_call" VALUES(220,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(220,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(221,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(221,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(221,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(222,0,'2m');
INSERT INTO "bidding_pattern_call" VALUES(222,0,'3m');
INSERT INTO "bidding_pattern_call" VALUES(223,0,'2m');
INSERT INTO "bidding_pattern_call" VALUES(223,0,'3m');
INSERT INTO "bidding_pattern_call" VALUES(223,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(223,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(224,0,'2M');
INSERT INTO "bidding_pattern_call" VALUES(224,0,'3M');
INSERT INTO "bidding_pattern_call" VALUES(224,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(224,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(225,0,'2M');
INSERT INTO "bidding_pattern_call" VALUES(225,0,'3M');
INSERT INTO "bidding_pattern_call" VALUES(226,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(226,1,'@michaels');
INSERT INTO "bidding_pattern_call" VALUES(226,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(226,2,'X');
INSERT INTO "bidding_pattern_call" VALUES(227,0,'@minor-ask');
INSERT INTO "bidding_pattern_call" VALUES(227,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(227,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(228,0,'1m');
INSERT INTO "bidding_pattern_call" VALUES(229,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(230,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(230,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(230,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(231,0,'1NT');
INSERT INTO "bidding_pattern_call" VALUES(232,0,'bid');
INSERT INTO "bidding_pattern_call" VALUES(233,0,'any-M');
INSERT INTO "bidding_pattern_call" VALUES(233,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(233,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(234,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(234,1,'@unusual');
INSERT INTO "bidding_pattern_call" VALUES(235,0,'1m');
INSERT INTO "bidding_pattern_call" VALUES(235,1,'@michaels');
INSERT INTO "bidding_pattern_call" VALUES(236,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(236,1,'@michaels');
INSERT INTO "bidding_pattern_call" VALUES(237,0,'@shown-suit:x');
INSERT INTO "bidding_pattern_call" VALUES(237,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(237,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(239,0,'@both-majors');
INSERT INTO "bidding_pattern_call" VALUES(239,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(239,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(240,0,'@longer-major');
INSERT INTO "bidding_pattern_call" VALUES(240,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(240,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(241,0,'@both-majors');
INSERT INTO "bidding_pattern_call" VALUES(241,1,'bid');
INSERT INTO "bidding_pattern_call" VALUES(243,0,'@one-suit');
INSERT INTO "bidding_pattern_call" VALUES(243,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(243,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(244,0,'@one-suit');
INSERT INTO "bidding_pattern_call" VALUES(244,1,'bid');
INSERT INTO "bidding_pattern_call" VALUES(245,0,'@suit-relay');
INSERT INTO "bidding_pattern_call" VALUES(245,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(245,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(246,0,'@long-suit');
INSERT INTO "bidding_pattern_call" VALUES(246,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(246,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(247,0,'@one-suit');
INSERT INTO "bidding_pattern_call" VALUES(247,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(247,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(247,3,'any');
INSERT INTO "bidding_pattern_call" VALUES(248,0,'@major-and-minor:M');
INSERT INTO "bidding_pattern_call" VALUES(248,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(248,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(249,0,'@minor-ask');
INSERT INTO "bidding_pattern_call" VALUES(249,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(249,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(251,0,'@dont-double');
INSERT INTO "bidding_pattern_call" VALUES(251,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(251,1,'XX');
INSERT INTO "bidding_pattern_call" VALUES(252,0,'@dont-double');
INSERT INTO "bidding_pattern_call" VALUES(252,1,'bid');
INSERT INTO "bidding_pattern_call" VALUES(253,0,'@and-higher:x');
INSERT INTO "bidding_pattern_call" VALUES(253,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(253,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(254,0,'@dont-double');
INSERT INTO "bidding_pattern_call" VALUES(254,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(254,2,'@pass-or-next');
INSERT INTO "bidding_pattern_call" VALUES(254,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(254,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(255,0,'@pass-or-next:x');
INSERT INTO "bidding_pattern_call" VALUES(255,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(255,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(256,0,'@takeout:x');
INSERT INTO "bidding_pattern_call" VALUES(256,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(257,0,'@weak-two-lebensohl:x');
INSERT INTO "bidding_pattern_call" VALUES(257,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(257,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(258,0,'@weak-two-lebensohl:x');
INSERT INTO "bidding_pattern_call" VALUES(258,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(258,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(258,2,'@lebensohl-relay');
INSERT INTO "bidding_pattern_call" VALUES(258,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(258,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(260,0,'@notrump');
INSERT INTO "bidding_pattern_call" VALUES(260,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(260,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(261,0,'@notrump');
INSERT INTO "bidding_pattern_call" VALUES(261,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(261,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(262,0,'@notrump');
INSERT INTO "bidding_pattern_call" VALUES(262,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(263,0,'@grand-invitation');
INSERT INTO "bidding_pattern_call" VALUES(263,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(263,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(264,0,'@notrump');
INSERT INTO "bidding_pattern_call" VALUES(264,0,'@stayman-none');
INSERT INTO "bidding_pattern_call" VALUES(264,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(264,2,'2NT');
INSERT INTO "bidding_pattern_call" VALUES(264,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(265,0,'@five-cards:M');
INSERT INTO "bidding_pattern_call" VALUES(265,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(265,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(266,0,'@choice:M');
INSERT INTO "bidding_pattern_call" VALUES(266,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(266,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(267,0,'@notrump');
INSERT INTO "bidding_pattern_call" VALUES(267,1,'2C');
INSERT INTO "bidding_pattern_call" VALUES(267,1,'2D');
INSERT INTO "bidding_pattern_call" VALUES(267,1,'2H');
INSERT INTO "bidding_pattern_call" VALUES(267,1,'2S');
INSERT INTO "bidding_pattern_call" VALUES(268,0,'@notrump');
INSERT INTO "bidding_pattern_call" VALUES(268,1,'2C');
INSERT INTO "bidding_pattern_call" VALUES(268,1,'2D');
INSERT INTO "bidding_pattern_call" VALUES(269,0,'@cue-stayman');
INSERT INTO "bidding_pattern_call" VALUES(269,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(269,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(270,0,'@notrump');
INSERT INTO "bidding_pattern_call" VALUES(270,1,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(271,0,'@notrump');
INSERT INTO "bidding_pattern_call" VALUES(271,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(271,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(271,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(271,3,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(272,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(272,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(272,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(272,2,'@two-over-one');
INSERT INTO "bidding_pattern_call" VALUES(272,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(272,4,'1NT');
INSERT INTO "bidding_pattern_call" VALUES(272,4,'2NT');
INSERT INTO "bidding_pattern_call" VALUES(272,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(273,0,'@grand-slam-force:x');
INSERT INTO "bidding_pattern_call" VALUES(273,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(273,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(274,0,'@strong-two');
INSERT INTO "bidding_pattern_call" VALUES(274,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(274,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(275,0,'@strong-two');
INSERT INTO "bidding_pattern_call" VALUES(275,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(275,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(275,2,'@waiting');
INSERT INTO "bidding_pattern_call" VALUES(275,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(275,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(276,0,'@strong-two');
INSERT INTO "bidding_pattern_call" VALUES(276,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(276,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(276,2,'@waiting');
INSERT INTO "bidding_pattern_call" VALUES(276,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(276,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(276,4,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(276,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(277,0,'@strong-two');
INSERT INTO "bidding_pattern_call" VALUES(277,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(277,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(277,2,'2NT');
INSERT INTO "bidding_pattern_call" VALUES(277,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(278,0,'@strong-two');
INSERT INTO "bidding_pattern_call" VALUES(278,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(278,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(278,2,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(278,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(279,0,'@strong-two');
INSERT INTO "bidding_pattern_call" VALUES(279,1,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(279,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(279,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(280,0,'@strong-two');
INSERT INTO "bidding_pattern_call" VALUES(280,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(280,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(280,2,'@waiting');
INSERT INTO "bidding_pattern_call" VALUES(280,3,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(281,0,'@strong-two');
INSERT INTO "bidding_pattern_call" VALUES(281,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(281,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(281,2,'@waiting');
INSERT INTO "bidding_pattern_call" VALUES(281,3,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(281,4,'P');
INSERT INTO "bidding_pattern_call" VALUES(281,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(282,0,'@strong-two');
INSERT INTO "bidding_pattern_call" VALUES(282,1,'bid');
INSERT INTO "bidding_pattern_call" VALUES(282,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(282,3,'bid');
INSERT INTO "bidding_pattern_call" VALUES(282,4,'P');
INSERT INTO "bidding_pattern_call" VALUES(282,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(283,0,'@strong-two');
INSERT INTO "bidding_pattern_call" VALUES(283,1,'bid');
INSERT INTO "bidding_pattern_call" VALUES(284,0,'@preempt:x');
INSERT INTO "bidding_pattern_call" VALUES(284,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(284,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(285,0,'@preempt:x');
INSERT INTO "bidding_pattern_call" VALUES(285,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(285,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(285,2,'3M');
INSERT INTO "bidding_pattern_call" VALUES(285,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(285,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(286,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(286,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(287,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(287,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(288,0,'1m');
INSERT INTO "bidding_pattern_call" VALUES(288,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(289,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(289,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(289,2,'@raise:M');
INSERT INTO "bidding_pattern_call" VALUES(289,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(289,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(290,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(290,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(290,2,'1M');
INSERT INTO "bidding_pattern_call" VALUES(290,3,'any');
INSERT INTO "bidding_pattern_call" VALUES(291,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(291,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(291,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(291,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(291,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(292,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(292,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(292,2,'1NT');
INSERT INTO "bidding_pattern_call" VALUES(292,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(292,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(293,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(293,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(293,2,'@two-over-one:y');
INSERT INTO "bidding_pattern_call" VALUES(293,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(293,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(294,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(294,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(294,2,'2x');
INSERT INTO "bidding_pattern_call" VALUES(294,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(295,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(295,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(295,2,'jump-y');
INSERT INTO "bidding_pattern_call" VALUES(295,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(296,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(296,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(296,2,'2NT');
INSERT INTO "bidding_pattern_call" VALUES(296,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(297,0,'1m');
INSERT INTO "bidding_pattern_call" VALUES(297,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(297,2,'3m');
INSERT INTO "bidding_pattern_call" VALUES(297,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(298,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(298,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(298,2,'1M');
INSERT INTO "bidding_pattern_call" VALUES(298,3,'any');
INSERT INTO "bidding_pattern_call" VALUES(298,4,'@raise:M');
INSERT INTO "bidding_pattern_call" VALUES(298,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(298,5,'X');
INSERT INTO "bidding_pattern_call" VALUES(299,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(299,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(299,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(299,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(299,4,'1NT');
INSERT INTO "bidding_pattern_call" VALUES(299,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(299,5,'X');
INSERT INTO "bidding_pattern_call" VALUES(300,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(300,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(300,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(300,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(300,4,'1NT');
INSERT INTO "bidding_pattern_call" VALUES(300,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(300,6,'2NT');
INSERT INTO "bidding_pattern_call" VALUES(300,7,'P');
INSERT INTO "bidding_pattern_call" VALUES(301,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(301,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(301,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(301,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(301,4,'@rebid-2nt');
INSERT INTO "bidding_pattern_call" VALUES(301,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(301,5,'X');
INSERT INTO "bidding_pattern_call" VALUES(302,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(302,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(302,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(302,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(302,4,'1M');
INSERT INTO "bidding_pattern_call" VALUES(302,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(302,5,'X');
INSERT INTO "bidding_pattern_call" VALUES(303,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(303,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(303,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(303,2,'1NT');
INSERT INTO "bidding_pattern_call" VALUES(303,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(303,4,'2M');
INSERT INTO "bidding_pattern_call" VALUES(303,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(303,5,'X');
INSERT INTO "bidding_pattern_call" VALUES(304,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(304,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(304,2,'@two-over-one');
INSERT INTO "bidding_pattern_call" VALUES(304,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(304,4,'2x');
INSERT INTO "bidding_pattern_call" VALUES(304,4,'2M');
INSERT INTO "bidding_pattern_call" VALUES(304,4,'2NT');
INSERT INTO "bidding_pattern_call" VALUES(304,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(304,5,'X');
INSERT INTO "bidding_pattern_call" VALUES(305,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(305,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(305,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(305,2,'2y');
INSERT INTO "bidding_pattern_call" VALUES(305,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(305,4,'cheap-z');
INSERT INTO "bidding_pattern_call" VALUES(305,4,'2x');
INSERT INTO "bidding_pattern_call" VALUES(305,4,'2NT');
INSERT INTO "bidding_pattern_call" VALUES(305,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(305,5,'X');
INSERT INTO "bidding_pattern_call" VALUES(306,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(306,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(306,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(306,2,'2y');
INSERT INTO "bidding_pattern_call" VALUES(306,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(306,4,'cheap-z');
INSERT INTO "bidding_pattern_call" VALUES(306,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(306,5,'X');
INSERT INTO "bidding_pattern_call" VALUES(307,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(307,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(307,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(307,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(307,4,'cheap-z');
INSERT INTO "bidding_pattern_call" VALUES(307,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(307,5,'X');
INSERT INTO "bidding_pattern_call" VALUES(308,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(308,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(308,2,'1NT');
INSERT INTO "bidding_pattern_call" VALUES(308,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(308,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(308,4,'2y');
INSERT INTO "bidding_pattern_call" VALUES(308,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(308,5,'X');
INSERT INTO "bidding_pattern_call" VALUES(309,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(309,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(309,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(309,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(309,4,'2z');
INSERT INTO "bidding_pattern_call" VALUES(309,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(309,5,'X');
INSERT INTO "bidding_pattern_call" VALUES(310,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(310,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(310,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(310,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(310,4,'3x');
INSERT INTO "bidding_pattern_call" VALUES(310,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(310,5,'X');
INSERT INTO "bidding_pattern_call" VALUES(311,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(311,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(311,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(311,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(311,4,'2x');
INSERT INTO "bidding_pattern_call" VALUES(311,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(311,5,'X');
INSERT INTO "bidding_pattern_call" VALUES(312,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(312,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(313,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(313,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(313,2,'@redouble');
INSERT INTO "bidding_pattern_call" VALUES(313,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(314,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(314,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(314,2,'@redouble');
INSERT INTO "bidding_pattern_call" VALUES(314,3,'any-y');
INSERT INTO "bidding_pattern_call" VALUES(315,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(315,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(315,2,'@redouble');
INSERT INTO "bidding_pattern_call" VALUES(315,3,'any-y');
INSERT INTO "bidding_pattern_call" VALUES(315,4,'P');
INSERT INTO "bidding_pattern_call" VALUES(315,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(316,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(316,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(316,2,'@redouble');
INSERT INTO "bidding_pattern_call" VALUES(316,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(316,4,'P');
INSERT INTO "bidding_pattern_call" VALUES(316,5,'any-y');
INSERT INTO "bidding_pattern_call" VALUES(317,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(317,1,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(318,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(318,1,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(319,0,'@slam-cue:M');
INSERT INTO "bidding_pattern_call" VALUES(319,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(319,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(320,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(320,1,'any-y');
INSERT INTO "bidding_pattern_call" VALUES(321,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(321,1,'bid');
INSERT INTO "bidding_pattern_call" VALUES(322,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(322,1,'1NT');
INSERT INTO "bidding_pattern_call" VALUES(323,0,'@cue-raise:M');
INSERT INTO "bidding_pattern_call" VALUES(323,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(323,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(324,0,'1m');
INSERT INTO "bidding_pattern_call" VALUES(324,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(324,2,'@cue-raise:m');
INSERT INTO "bidding_pattern_call" VALUES(324,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(324,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(325,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(325,1,'any-y');
INSERT INTO "bidding_pattern_call" VALUES(325,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(325,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(325,3,'any-y');
INSERT INTO "bidding_pattern_call" VALUES(326,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(326,1,'4y');
INSERT INTO "bidding_pattern_call" VALUES(326,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(326,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(327,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(327,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(327,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(327,3,'any-y');
INSERT INTO "bidding_pattern_call" VALUES(328,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(328,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(328,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(329,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(330,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(330,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(330,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(331,0,'1NT');
INSERT INTO "bidding_pattern_call" VALUES(332,0,'1NT');
INSERT INTO "bidding_pattern_call" VALUES(332,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(332,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(333,0,'2x');
INSERT INTO "bidding_pattern_call" VALUES(334,0,'2x');
INSERT INTO "bidding_pattern_call" VALUES(334,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(334,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(335,0,'3x');
INSERT INTO "bidding_pattern_call" VALUES(336,0,'3x');
INSERT INTO "bidding_pattern_call" VALUES(336,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(336,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(337,0,'4x');
INSERT INTO "bidding_pattern_call" VALUES(338,0,'4x');
INSERT INTO "bidding_pattern_call" VALUES(338,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(338,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(339,0,'4S');
INSERT INTO "bidding_pattern_call" VALUES(339,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(339,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(340,0,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(340,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(340,2,'4x');
INSERT INTO "bidding_pattern_call" VALUES(341,0,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(342,0,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(342,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(342,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(343,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(343,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(343,2,'1NT');
INSERT INTO "bidding_pattern_call" VALUES(344,0,'bid');
INSERT INTO "bidding_pattern_call" VALUES(345,0,'@takeout:x');
INSERT INTO "bidding_pattern_call" VALUES(345,1,'XX');
INSERT INTO "bidding_pattern_call" VALUES(346,0,'@takeout:x');
INSERT INTO "bidding_pattern_call" VALUES(346,1,'XX');
INSERT INTO "bidding_pattern_call" VALUES(346,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(346,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(347,0,'@takeout:x');
INSERT INTO "bidding_pattern_call" VALUES(347,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(348,0,'@takeout:x');
INSERT INTO "bidding_pattern_call" VALUES(348,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(349,0,'@takeout:x');
INSERT INTO "bidding_pattern_call" VALUES(349,1,'bid');
INSERT INTO "bidding_pattern_call" VALUES(349,1,'XX');
INSERT INTO "bidding_pattern_call" VALUES(350,0,'@takeout');
INSERT INTO "bidding_pattern_call" VALUES(350,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(350,2,'1NT');
INSERT INTO "bidding_pattern_call" VALUES(350,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(351,0,'@strong-cue');
INSERT INTO "bidding_pattern_call" VALUES(351,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(351,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(352,0,'@takeout:x');
INSERT INTO "bidding_pattern_call" VALUES(352,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(352,2,'cheap-y');
INSERT INTO "bidding_pattern_call" VALUES(352,3,'any');
INSERT INTO "bidding_pattern_call" VALUES(353,0,'@overcall:M');
INSERT INTO "bidding_pattern_call" VALUES(353,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(354,0,'@overcall:m');
INSERT INTO "bidding_pattern_call" VALUES(354,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(355,0,'@balance:y');
INSERT INTO "bidding_pattern_call" VALUES(355,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(356,0,'@overcall:y');
INSERT INTO "bidding_pattern_call" VALUES(356,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(357,0,'@michaels');
INSERT INTO "bidding_pattern_call" VALUES(357,0,'@unusual');
INSERT INTO "bidding_pattern_call" VALUES(357,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(357,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(358,0,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(359,0,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(359,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(359,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(360,0,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(360,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(360,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(361,0,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(364,0,'@strong-club');
INSERT INTO "bidding_pattern_call" VALUES(364,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(364,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(365,0,'@strong-club');
INSERT INTO "bidding_pattern_call" VALUES(365,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(365,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(365,2,'@club-negative');
INSERT INTO "bidding_pattern_call" VALUES(365,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(365,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(366,0,'@club-rebid:M');
INSERT INTO "bidding_pattern_call" VALUES(366,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(367,0,'@club-rebid:m');
INSERT INTO "bidding_pattern_call" VALUES(367,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(368,0,'@strong-club');
INSERT INTO "bidding_pattern_call" VALUES(368,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(368,2,'@positive:x');
INSERT INTO "bidding_pattern_call" VALUES(368,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(368,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(369,0,'@club-fit:M');
INSERT INTO "bidding_pattern_call" VALUES(369,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(370,0,'@strong-club');
INSERT INTO "bidding_pattern_call" VALUES(370,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(370,2,'@positive');
INSERT INTO "bidding_pattern_call" VALUES(370,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(370,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(370,4,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(370,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(371,0,'@strong-club');
INSERT INTO "bidding_pattern_call" VALUES(371,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(371,2,'@positive');
INSERT INTO "bidding_pattern_call" VALUES(371,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(371,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(371,4,'1NT');
INSERT INTO "bidding_pattern_call" VALUES(371,4,'2NT');
INSERT INTO "bidding_pattern_call" VALUES(371,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(372,0,'@strong-club');
INSERT INTO "bidding_pattern_call" VALUES(372,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(372,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(372,2,'@positive-notrump');
INSERT INTO "bidding_pattern_call" VALUES(372,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(373,0,'@strong-club');
INSERT INTO "bidding_pattern_call" VALUES(373,1,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(374,0,'@strong-club');
INSERT INTO "bidding_pattern_call" VALUES(374,1,'bid');
INSERT INTO "bidding_pattern_call" VALUES(375,0,'@club-double');
INSERT INTO "bidding_pattern_call" VALUES(375,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(376,0,'@strong-club');
INSERT INTO "bidding_pattern_call" VALUES(376,1,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(376,2,'P');
INSERT INTO "bidding_pattern_call" VALUES(376,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(376,3,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(377,0,'@strong-club');
INSERT INTO "bidding_pattern_call" VALUES(377,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(377,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(377,2,'@club-negative');
INSERT INTO "bidding_pattern_call" VALUES(377,3,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(378,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(378,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(379,0,'1D');
INSERT INTO "bidding_pattern_call" VALUES(379,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(380,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(380,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(380,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(380,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(380,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(381,0,'@club-opening');
INSERT INTO "bidding_pattern_call" VALUES(381,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(382,0,'@club-ask');
INSERT INTO "bidding_pattern_call" VALUES(382,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(382,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(383,0,'@club-ask');
INSERT INTO "bidding_pattern_call" VALUES(383,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(383,2,'any');
INSERT INTO "bidding_pattern_call" VALUES(383,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(384,0,'@club-opening');
INSERT INTO "bidding_pattern_call" VALUES(384,1,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(385,0,'@three-suiter');
INSERT INTO "bidding_pattern_call" VALUES(385,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(385,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(386,0,'@shape-ask');
INSERT INTO "bidding_pattern_call" VALUES(386,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(386,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(387,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(387,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(388,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(388,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(389,0,'1D');
INSERT INTO "bidding_pattern_call" VALUES(389,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(390,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(390,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(390,2,'@game-force:y');
INSERT INTO "bidding_pattern_call" VALUES(390,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(391,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(391,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(391,2,'@game-force');
INSERT INTO "bidding_pattern_call" VALUES(391,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(391,4,'any');
INSERT INTO "bidding_pattern_call" VALUES(391,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(393,0,'@strong-two');
INSERT INTO "bidding_pattern_call" VALUES(393,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(393,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(393,2,'@waiting');
INSERT INTO "bidding_pattern_call" VALUES(393,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(393,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(394,0,'@notrump');
INSERT INTO "bidding_pattern_call" VALUES(394,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(395,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(395,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(396,0,'1D');
INSERT INTO "bidding_pattern_call" VALUES(396,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(397,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(397,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(398,0,'1m');
INSERT INTO "bidding_pattern_call" VALUES(398,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(399,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(399,1,'4m');
INSERT INTO "bidding_pattern_call" VALUES(399,1,'4H');
INSERT INTO "bidding_pattern_call" VALUES(400,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(400,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(400,2,'1S');
INSERT INTO "bidding_pattern_call" VALUES(400,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(401,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(401,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(401,2,'1y');
INSERT INTO "bidding_pattern_call" VALUES(401,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(401,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(402,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(402,1,'any');
INSERT INTO "bidding_pattern_call" VALUES(402,2,'@two-over-one:y');
INSERT INTO "bidding_pattern_call" VALUES(402,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(402,3,'X');
INSERT INTO "bidding_pattern_call" VALUES(403,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(403,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(403,2,'@two-over-one');
INSERT INTO "bidding_pattern_call" VALUES(403,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(403,4,'2NT');
INSERT INTO "bidding_pattern_call" VALUES(403,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(404,0,'@three-trumps:M');
INSERT INTO "bidding_pattern_call" VALUES(404,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(404,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(405,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(405,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(405,2,'1S');
INSERT INTO "bidding_pattern_call" VALUES(405,2,'@two-over-one');
INSERT INTO "bidding_pattern_call" VALUES(405,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(405,4,'2x');
INSERT INTO "bidding_pattern_call" VALUES(405,4,'2M');
INSERT INTO "bidding_pattern_call" VALUES(405,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(405,5,'X');
INSERT INTO "bidding_pattern_call" VALUES(406,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(406,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(406,2,'@two-over-one:y');
INSERT INTO "bidding_pattern_call" VALUES(406,3,'P');
INSERT INTO "bidding_pattern_call" VALUES(406,4,'2M');
INSERT INTO "bidding_pattern_call" VALUES(406,5,'P');
INSERT INTO "bidding_pattern_call" VALUES(406,5,'X');
INSERT INTO "bidding_pattern_call" VALUES(408,0,'@notrump');
INSERT INTO "bidding_pattern_call" VALUES(408,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(408,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(409,0,'1x');
INSERT INTO "bidding_pattern_call" VALUES(409,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(410,0,'1NT');
INSERT INTO "bidding_pattern_call" VALUES(411,0,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(412,0,'any-x');
INSERT INTO "bidding_pattern_call" VALUES(414,0,'@ace-ask');
INSERT INTO "bidding_pattern_call" VALUES(414,1,'P');
INSERT INTO "bidding_pattern_call" VALUES(414,1,'X');
INSERT INTO "bidding_pattern_call" VALUES(416,0,'1M');
INSERT INTO "bidding_pattern_call" VALUES(416,1,'P');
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
INSERT INTO "bidding_row" VALUES(23,10,1,'P','Content with game.','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(24,11,0,'P','Content with game.','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(25,12,0,'P','Content with game.','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(26,13,0,'P','Declines the invitation.','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(27,14,0,'P','No game in view.','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(28,15,0,'P','Nothing to add.','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(29,16,0,'P','Nothing to show.','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(30,17,0,'P','Nothing to add.','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(31,18,0,'P','Leaves partner in the long suit.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(32,18,1,'P','Leaves partner in the long suit.','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(33,19,0,'cheap-x','Escapes from the double','sign-off',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(34,19,1,'XX','Asks partner to escape.','forcing',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(35,20,0,'cheap-x','Escapes from the double','sign-off',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(36,20,1,'XX','Asks partner to escape.','forcing',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(37,21,0,'XX','Extra strength','',0,0,0,'','',1,1);
INSERT INTO "bidding_row" VALUES(38,22,0,'4M','Accepts the game try','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(39,22,1,'4M','Accepts the game try','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(40,22,2,'3M','Declines the game try','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(41,22,3,'3y','Undecided, with values in this suit','forcing',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(42,23,0,'cheap-x','Game try, asks for help in this suit','forcing',0,1,0,'game-try','x',0,0);
INSERT INTO "bidding_row" VALUES(43,23,1,'cheap-x','Game try','forcing',1,0,0,'game-try','x',1,0);
INSERT INTO "bidding_row" VALUES(44,23,2,'2NT','Invites game','invitational',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(45,23,3,'3M','Invites game','invitational',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(46,24,0,'cheap-M','Hopes of slam','',0,1,0,'slam-try','',0,0);
INSERT INTO "bidding_row" VALUES(47,24,1,'3x','A second suit, with hopes of slam','forcing',0,0,0,'slam-try','',1,0);
INSERT INTO "bidding_row" VALUES(48,24,2,'jump-x','Splinter','game forcing',1,0,0,'splinter','M',1,0);
INSERT INTO "bidding_row" VALUES(49,25,0,'4M','Back to our suit, with nothing more to show.','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(50,26,0,'4C','Control bid','game forcing',1,0,0,'control','M',0,0);
INSERT INTO "bidding_row" VALUES(51,26,1,'4D','Control bid','game forcing',1,0,0,'control','M',0,0);
INSERT INTO "bidding_row" VALUES(52,26,2,'4H','Control bid','game forcing',1,0,0,'control','M',0,0);
INSERT INTO "bidding_row" VALUES(53,26,3,'4C','Control bid','game forcing',1,1,0,'control','M',0,0);
INSERT INTO "bidding_row" VALUES(54,26,4,'4D','Control bid','game forcing',1,1,0,'control','M',0,0);
INSERT INTO "bidding_row" VALUES(55,26,5,'4H','Control bid','game forcing',1,1,0,'control','M',0,0);
INSERT INTO "bidding_row" VALUES(56,27,0,'3S','Control bid','game forcing',1,1,0,'control','M',0,0);
INSERT INTO "bidding_row" VALUES(57,27,1,'4C','Control bid','game forcing',1,1,0,'control','M',0,0);
INSERT INTO "bidding_row" VALUES(58,27,2,'4D','Control bid','game forcing',1,1,0,'control','M',0,0);
INSERT INTO "bidding_row" VALUES(59,27,3,'4H','Control bid','game forcing',1,1,0,'control','M',0,0);
INSERT INTO "bidding_row" VALUES(60,28,0,'3S','Control bid, with hopes of slam','game forcing',1,1,0,'control','M',0,0);
INSERT INTO "bidding_row" VALUES(61,28,1,'4C','Control bid, with hopes of slam','game forcing',1,1,0,'control','M',0,0);
INSERT INTO "bidding_row" VALUES(62,28,2,'4D','Control bid, with hopes of slam','game forcing',1,1,0,'control','M',0,0);
INSERT INTO "bidding_row" VALUES(63,28,3,'4H','Control bid, with hopes of slam','game forcing',1,1,0,'control','M',0,0);
INSERT INTO "bidding_row" VALUES(64,29,0,'cheap-x','Control bid, with hopes of slam','forcing',1,1,0,'control','M',0,0);
INSERT INTO "bidding_row" VALUES(65,29,1,'4S','Control bid, with hopes of slam','forcing',1,0,0,'control','M',1,0);
INSERT INTO "bidding_row" VALUES(66,30,0,'5M','Asks for a slam if their suit is controlled.','invitational',0,1,0,'control-ask','M',0,0);
INSERT INTO "bidding_row" VALUES(67,31,0,'5M','Invites slam','invitational',0,1,0,'slam-invitation','M',0,0);
INSERT INTO "bidding_row" VALUES(68,32,0,'cheap-x','A stopper, looking for notrump','forcing',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(69,32,1,'cheap-x','Control bid, with hopes of slam','game forcing',1,1,0,'control','m',0,0);
INSERT INTO "bidding_row" VALUES(70,32,2,'4m','Hopes of slam','game forcing',0,1,0,'slam-try','',0,0);
INSERT INTO "bidding_row" VALUES(71,33,0,'4M','Support, a minimum','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(72,33,1,'cheap-M','Support','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(73,33,2,'cheap-m','Support','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(74,33,3,'cheap-x','Natural','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(75,33,4,'cheap-x','Natural','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(76,33,5,'cheap-m','Natural','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(77,33,6,'cheap-x','Cue bid, asks for a stopper','forcing',1,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(78,33,7,'2NT','Natural','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(79,33,8,'jump-x','A fine suit','',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(80,34,0,'cheap-x','Back to our suit, with nothing more to show.','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(81,34,1,'cheap-x','Back to our suit, with nothing more to show.','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(82,35,0,'cheap-x','Support','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(83,35,1,'cheap-x','Preference','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(84,35,2,'cheap-x','Natural','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(85,35,3,'cheap-m','Natural','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(86,35,4,'cheap-x','Natural','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(87,35,5,'cheap-x','Natural','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(88,35,6,'cheap-x','Has to bid, and has nothing new to say.','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(89,35,7,'cheap-NT','Natural','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(90,36,0,'4M','Accepts','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(91,36,1,'4M','Accepts','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(92,37,0,'4m','Preference','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(93,37,1,'4m','Preference','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(94,38,0,'3M','Accepts, with three trumps','game forcing',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(95,39,0,'3x','Accepts, with a suit of my own','game forcing',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(96,40,0,'cheap-x','Raise','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(97,40,1,'cheap-x','Invites game','invitational',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(98,40,2,'cheap-x','Invites game','invitational',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(99,40,3,'jump-x','Invites game','invitational',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(100,40,4,'cheap-x','Preference','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(101,40,5,'cheap-x','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(102,40,6,'cheap-x','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(103,40,7,'jump-x','Invites game','invitational',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(104,40,8,'3x','Invites game','invitational',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(105,40,9,'1x','Natural','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(106,40,10,'2x','New suit','forcing',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(107,40,11,'2x','Natural','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(108,40,12,'3x','New suit','forcing',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(109,40,13,'3x','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(110,40,14,'4m','New suit','forcing',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(111,40,15,'jump-x','Jump shift','game forcing',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(112,40,16,'1NT','Natural','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(113,40,17,'2NT','Invites game','invitational',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(114,41,0,'cheap-x','Cue bid, a strong hand','game forcing',1,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(115,42,0,'3M','Competing, and no invitation.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(116,42,1,'cheap-x','Competing, and no invitation.','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(117,42,2,'cheap-x','Competing','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(118,42,3,'cheap-x','Raise','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(119,42,4,'cheap-x','Raise','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(120,42,5,'cheap-m','Raise','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(121,42,6,'jump-x','Invites game','invitational',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(122,42,7,'cheap-x','A long suit','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(123,42,8,'cheap-x','A long suit','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(124,42,9,'cheap-m','A long suit','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(125,42,10,'jump-x','A long suit, and extra strength','invitational',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(126,42,11,'1x','Natural','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(127,42,12,'2x','Natural','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(128,42,13,'2x','Natural','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(129,42,14,'3x','Natural','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(130,42,15,'3x','Natural','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(131,42,16,'4m','Natural','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(132,42,17,'1NT','Natural','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(133,42,18,'2NT','Natural','invitational',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(134,42,19,'cheap-NT','Natural','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(135,42,20,'4M','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(136,42,21,'5x','To play, or to save','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(137,43,0,'X','Shows the suit doubled, for the lead','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(138,44,0,'X','Penalty: they may not play undoubled.','',0,1,0,'penalty','',0,1);
INSERT INTO "bidding_row" VALUES(139,45,0,'X','Penalty','',0,0,0,'penalty','',0,1);
INSERT INTO "bidding_row" VALUES(140,45,1,'X','Penalty','',0,1,0,'penalty','',0,1);
INSERT INTO "bidding_row" VALUES(141,46,0,'X','Penalty','',0,1,0,'penalty','',0,1);
INSERT INTO "bidding_row" VALUES(142,47,0,'X','Penalty','',0,1,0,'penalty','',0,1);
INSERT INTO "bidding_row" VALUES(143,48,0,'X','Penalty','',0,1,0,'penalty','',0,1);
INSERT INTO "bidding_row" VALUES(144,49,0,'X','Extra strength','',0,1,0,'','',0,1);
INSERT INTO "bidding_row" VALUES(145,50,0,'4NT','Invites 6NT','invitational',0,1,0,'quantitative','',0,0);
INSERT INTO "bidding_row" VALUES(146,51,0,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(147,51,1,'4M','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(148,51,2,'4M','To play','sign-off',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(149,51,3,'4m','Hopes of slam','forcing',0,1,0,'slam-try','',0,0);
INSERT INTO "bidding_row" VALUES(150,51,4,'5m','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(151,52,0,'4M','Prefers our suit','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(152,52,1,'4M','Prefers our suit','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(153,53,0,'4S','Preference','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(154,53,1,'4S','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(155,54,0,'4M','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(156,54,1,'4M','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(157,54,2,'3NT','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(158,54,3,'3NT','Choice of games','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(159,54,4,'5m','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(160,55,0,'6y','Looking for a grand slam','forcing',1,0,0,'control','x',1,0);
INSERT INTO "bidding_row" VALUES(161,56,0,'cheap-x','Back to our suit.','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(162,56,1,'6x','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(163,57,0,'6x','Offers another slam','',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(164,58,0,'6x','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(165,59,0,'6NT','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(166,59,1,'7NT','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(167,60,0,'cheap-x','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(168,61,0,'cheap-x','Has to bid, and has nothing new to say.','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(169,61,1,'cheap-x','Has to bid','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(170,62,0,'any-x','A control, on the way to our suit','forcing',1,0,0,'control','M',1,0);
INSERT INTO "bidding_row" VALUES(171,63,0,'4m','Splinter','game forcing',1,0,0,'splinter','M',1,0);
INSERT INTO "bidding_row" VALUES(172,64,0,'5M','Invites slam','invitational',0,0,0,'slam-invitation','M',1,0);
INSERT INTO "bidding_row" VALUES(173,65,0,'4m','Hopes of slam','game forcing',0,0,0,'slam-try','',1,0);
INSERT INTO "bidding_row" VALUES(174,66,0,'any-x','Support','',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(175,66,1,'any-x','A long suit','',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(176,66,2,'any-x','Natural','',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(177,66,3,'any-x','Cue bid, a strong hand','forcing',1,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(178,66,4,'any-x','To play','',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(179,66,5,'any-NT','Natural','',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(180,66,6,'5NT','Asks partner to pick a slam','forcing',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(181,66,7,'any-NT','To play','',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(182,67,0,'2x','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(183,67,1,'XX','Asks for the cheapest four-card suit.','forcing',1,0,0,'run-out','',0,0);
INSERT INTO "bidding_row" VALUES(184,67,2,'P','Content to play here.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(185,67,3,'P','Content to play here.','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(186,68,0,'2x','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(187,68,1,'2x','','',0,0,0,'running','x',0,0);
INSERT INTO "bidding_row" VALUES(188,69,0,'P','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(189,69,1,'2y','Another try','',0,0,0,'running','y',0,0);
INSERT INTO "bidding_row" VALUES(190,69,2,'P','Nowhere else to go.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(191,70,0,'4H','Texas transfer','forcing',1,0,0,'texas','S',0,0);
INSERT INTO "bidding_row" VALUES(192,70,1,'4D','Texas transfer','forcing',1,0,0,'texas','H',0,0);
INSERT INTO "bidding_row" VALUES(193,71,0,'4M','Completes the transfer.','',0,0,0,'texas-accepted','M',0,0);
INSERT INTO "bidding_row" VALUES(194,72,0,'4M','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(195,73,0,'4M','Completes the transfer.','',0,0,0,'texas-accepted','M',0,0);
INSERT INTO "bidding_row" VALUES(196,73,1,'5M','Support','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(197,74,0,'P','Content with game.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(198,75,0,'3M','','game forcing',0,0,0,'five-cards','M',0,0);
INSERT INTO "bidding_row" VALUES(199,75,1,'3x','Cue bid, asks for a major and denies a stopper','game forcing',1,0,0,'cue-stayman','',0,0);
INSERT INTO "bidding_row" VALUES(200,75,2,'3m','','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(201,75,3,'3NT','The values for game, with no stopper','',0,0,0,'unstopped','x',0,0);
INSERT INTO "bidding_row" VALUES(202,75,4,'2M','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(203,75,5,'2NT','Lebensohl: asks for 3C. A weak hand with a long suit, an invitation, or a game with a stopper.','forcing',1,0,0,'lebensohl','x',0,0);
INSERT INTO "bidding_row" VALUES(204,76,0,'3C','The relay that partner asked for.','',1,0,0,'lebensohl-relay','C',0,0);
INSERT INTO "bidding_row" VALUES(205,77,0,'3x','Cue bid, asks for a major and shows a stopper','game forcing',1,0,0,'cue-stayman','',0,0);
INSERT INTO "bidding_row" VALUES(206,77,1,'3NT','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(207,77,2,'3y','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(208,77,3,'3y','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(209,77,4,'P','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(210,78,0,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(211,79,0,'P','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(212,79,1,'4M','No stopper','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(213,79,2,'4m','No stopper','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(214,79,3,'4M','No stopper','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(215,80,0,'2S','Transfer','forcing',1,0,0,'minor-transfer','C',0,0);
INSERT INTO "bidding_row" VALUES(216,80,1,'3C','Transfer','forcing',1,0,0,'minor-transfer','D',0,0);
INSERT INTO "bidding_row" VALUES(217,81,0,'3m','Completes the transfer.','',0,0,0,'minor-accepted','m',0,0);
INSERT INTO "bidding_row" VALUES(218,82,0,'3m','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(219,83,0,'3m','Support','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(220,84,0,'P','No game in view.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(221,84,1,'3M','A singleton or void','game forcing',1,0,0,'slam-try','',0,0);
INSERT INTO "bidding_row" VALUES(222,84,2,'4m','Hopes of slam','game forcing',0,0,0,'slam-try','',0,0);
INSERT INTO "bidding_row" VALUES(223,84,3,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(224,85,0,'3C','Puppet Stayman, asks for a major','game forcing',1,0,0,'puppet','',0,0);
INSERT INTO "bidding_row" VALUES(225,86,0,'3M','','',0,0,0,'puppet-five','M',0,0);
INSERT INTO "bidding_row" VALUES(226,86,1,'3D','A four-card major, and no longer one','forcing',1,0,0,'puppet-four','',0,0);
INSERT INTO "bidding_row" VALUES(227,86,2,'3NT','No four-card major','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(228,87,0,'cheap-M','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(229,87,1,'X','Penalty','',0,1,0,'penalty','',0,1);
INSERT INTO "bidding_row" VALUES(230,88,0,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(231,88,1,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(232,89,0,'4D','Both majors','forcing',1,0,0,'puppet-both','',0,0);
INSERT INTO "bidding_row" VALUES(233,89,1,'3M','The other major','forcing',1,0,0,'puppet-held','oM',0,0);
INSERT INTO "bidding_row" VALUES(234,89,2,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(235,89,3,'4NT','Invites 6NT','invitational',0,0,0,'quantitative','',0,0);
INSERT INTO "bidding_row" VALUES(236,90,0,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(237,91,0,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(238,91,1,'3NT','No fit','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(239,92,0,'2C','Stayman, asks for a major','forcing',1,0,0,'stayman','',0,0);
INSERT INTO "bidding_row" VALUES(240,92,1,'3C','Stayman, asks for a major','game forcing',1,0,0,'stayman','',0,0);
INSERT INTO "bidding_row" VALUES(241,93,0,'3M','Smolen','game forcing',1,0,0,'smolen','oM',0,0);
INSERT INTO "bidding_row" VALUES(242,94,0,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(243,94,1,'3NT','No third trump','',0,0,0,'smolen-refused','M',0,0);
INSERT INTO "bidding_row" VALUES(244,94,2,'3S','Support, and a good hand','',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(245,95,0,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(246,96,0,'4M','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(247,96,1,'4NT','Invites 6NT','invitational',0,0,0,'quantitative','',0,0);
INSERT INTO "bidding_row" VALUES(248,96,2,'4D','Transfer','forcing',1,0,0,'game-transfer','',1,0);
INSERT INTO "bidding_row" VALUES(249,97,0,'3M','Slam try','game forcing',0,0,0,'slam-try','',0,0);
INSERT INTO "bidding_row" VALUES(250,97,1,'cheap-H','Transfer','forcing',1,0,0,'transfer','S',0,0);
INSERT INTO "bidding_row" VALUES(251,97,2,'cheap-D','Transfer','forcing',1,0,0,'transfer','H',0,0);
INSERT INTO "bidding_row" VALUES(252,97,3,'4M','To play','sign-off',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(253,97,4,'4D','Transfer','forcing',1,0,0,'game-transfer','',1,0);
INSERT INTO "bidding_row" VALUES(254,98,0,'4H','Completes the transfer.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(255,99,0,'2S','Weak, with a long minor','forcing',1,0,0,'minor-relay','',0,0);
INSERT INTO "bidding_row" VALUES(256,100,0,'3C','Relay: pass or correct to diamonds','',1,0,0,'minor-relayed','',0,0);
INSERT INTO "bidding_row" VALUES(257,101,0,'3D','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(258,101,1,'P','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(259,102,0,'3M','Super-accept','',0,0,0,'accepted','M',0,0);
INSERT INTO "bidding_row" VALUES(260,102,1,'4M','Super-accept','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(261,102,2,'cheap-M','Completes the transfer.','',0,0,0,'accepted','M',0,0);
INSERT INTO "bidding_row" VALUES(262,102,3,'4M','Super-accept','',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(263,103,0,'P','Only two trumps','',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(264,103,1,'XX','Strength in the suit doubled.','',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(265,104,0,'cheap-M','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(266,104,1,'XX','Asks partner to complete the transfer.','forcing',1,0,0,'transfer','M',1,0);
INSERT INTO "bidding_row" VALUES(267,105,0,'2M','Support','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(268,105,1,'3M','Support','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(269,105,2,'3M','Support','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(270,106,0,'3oM','Both majors','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(271,106,1,'2oM','Both majors','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(272,106,2,'3H','Both majors','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(273,106,3,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(274,106,4,'3M','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(275,106,5,'3m','','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(276,106,6,'4NT','Invites slam','invitational',0,0,0,'quantitative','',0,0);
INSERT INTO "bidding_row" VALUES(277,106,7,'5NT','Asks partner to pick a slam','forcing',0,0,0,'pick-a-slam','M',0,0);
INSERT INTO "bidding_row" VALUES(278,106,8,'6M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(279,106,9,'5M','Invites slam','invitational',0,0,0,'slam-invitation','M',0,0);
INSERT INTO "bidding_row" VALUES(280,106,10,'3NT','Choice of games','',0,0,0,'choice','M',0,0);
INSERT INTO "bidding_row" VALUES(281,106,11,'2NT','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(282,106,12,'P','No game in view.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(283,107,0,'6M','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(284,107,1,'6NT','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(285,108,0,'4M','Accepts','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(286,108,1,'3M','Declines the invitation','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(287,108,2,'3NT','Accepts','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(288,108,3,'3NT','Accepts','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(289,108,4,'P','Declines the invitation.','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(290,109,0,'2C','Stayman, asks for a major','forcing',1,0,0,'stayman','',0,0);
INSERT INTO "bidding_row" VALUES(291,109,1,'3C','Stayman, asks for a major','game forcing',1,0,0,'stayman','',0,0);
INSERT INTO "bidding_row" VALUES(292,110,0,'cheap-H','','',0,0,0,'stayman-major','H',0,0);
INSERT INTO "bidding_row" VALUES(293,110,1,'cheap-S','','',0,0,0,'stayman-major','S',0,0);
INSERT INTO "bidding_row" VALUES(294,110,2,'cheap-D','No four-card major','forcing',1,0,0,'stayman-none','',0,0);
INSERT INTO "bidding_row" VALUES(295,111,0,'P','No four-card major','',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(296,111,1,'XX','Good clubs','',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(297,112,0,'cheap-M','','',0,0,0,'stayman-major','M',0,0);
INSERT INTO "bidding_row" VALUES(298,112,1,'cheap-M','','',0,1,0,'stayman-major','M',0,0);
INSERT INTO "bidding_row" VALUES(299,112,2,'X','Penalty','',0,1,0,'penalty','',0,1);
INSERT INTO "bidding_row" VALUES(300,113,0,'3M','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(301,113,1,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(302,113,2,'2NT','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(303,113,3,'3m','','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(304,113,4,'3NT','To play, with the other major','',0,0,0,'choice','oM',0,0);
INSERT INTO "bidding_row" VALUES(305,113,5,'4NT','Invites 6NT','invitational',0,0,0,'quantitative','',0,0);
INSERT INTO "bidding_row" VALUES(306,114,0,'3M','','game forcing',0,0,0,'five-cards','M',0,0);
INSERT INTO "bidding_row" VALUES(307,114,1,'2M','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(308,114,2,'2NT','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(309,114,3,'3m','','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(310,114,4,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(311,114,5,'4NT','Invites 6NT','invitational',0,0,0,'quantitative','',0,0);
INSERT INTO "bidding_row" VALUES(312,115,0,'2C','Drury: a limit raise','forcing',1,0,0,'drury','M',0,0);
INSERT INTO "bidding_row" VALUES(313,116,0,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(314,116,1,'2M','A light opening','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(315,116,2,'2H','A full opening','forcing',0,0,0,'drury-sound','M',0,0);
INSERT INTO "bidding_row" VALUES(316,116,3,'2D','A full opening','forcing',1,0,0,'drury-sound','M',0,0);
INSERT INTO "bidding_row" VALUES(317,117,0,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(318,117,1,'2M','A minimum','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(319,118,0,'4M','A maximum','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(320,118,1,'3M','A maximum','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(321,118,2,'2M','A minimum','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(322,119,0,'double-jump-x','Splinter','game forcing',1,0,0,'splinter','M',0,0);
INSERT INTO "bidding_row" VALUES(323,120,0,'double-jump-y','Splinter','game forcing',1,0,0,'splinter','M',0,0);
INSERT INTO "bidding_row" VALUES(324,121,0,'double-jump-y','Splinter','game forcing',1,0,0,'splinter','x',1,0);
INSERT INTO "bidding_row" VALUES(325,122,0,'jump-x','Splinter','game forcing',1,0,0,'splinter','M',0,0);
INSERT INTO "bidding_row" VALUES(326,122,1,'4m','Splinter','game forcing',1,0,0,'splinter','M',1,0);
INSERT INTO "bidding_row" VALUES(327,123,0,'4x','Splinter','game forcing',1,0,0,'splinter','y',0,0);
INSERT INTO "bidding_row" VALUES(328,124,0,'2NT','Jacoby 2NT, a forcing raise','game forcing',1,0,0,'jacoby','M',0,0);
INSERT INTO "bidding_row" VALUES(329,125,0,'4x','A second suit','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(330,125,1,'3x','A singleton or void','forcing',1,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(331,125,2,'3M','Strong, no singleton','',0,0,0,'slam-try','',0,0);
INSERT INTO "bidding_row" VALUES(332,125,3,'3NT','Medium, no singleton','forcing',1,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(333,125,4,'4M','Minimum, no singleton','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(334,126,0,'4M','Minimum','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(335,127,0,'3D','Bergen: a limit raise','forcing',1,0,0,'bergen','M',0,0);
INSERT INTO "bidding_row" VALUES(336,127,1,'3C','Bergen: a good single raise','forcing',1,0,0,'bergen','M',0,0);
INSERT INTO "bidding_row" VALUES(337,127,2,'3M','Pre-emptive','',0,0,0,'preempt','M',0,0);
INSERT INTO "bidding_row" VALUES(338,128,0,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(339,128,1,'3M','No game in view.','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(340,128,2,'3M','No game in view.','sign-off',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(341,128,3,'4M','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(342,129,0,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(343,129,1,'4M','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(344,130,0,'2m','Inverted raise','forcing',1,0,0,'inverted','m',0,0);
INSERT INTO "bidding_row" VALUES(345,130,1,'3m','Weak raise','',1,0,0,'weak-raise','m',0,0);
INSERT INTO "bidding_row" VALUES(346,130,2,'2NT','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(347,130,3,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(348,131,0,'3NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(349,131,1,'2NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(350,131,2,'3m','A minimum','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(351,131,3,'2x','A stopper, looking for notrump','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(352,131,4,'2NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(353,131,5,'3C','A second suit','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(354,131,6,'3m','A minimum','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(355,131,7,'jump-x','Splinter','game forcing',1,0,0,'splinter','m',1,0);
INSERT INTO "bidding_row" VALUES(356,132,0,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(357,132,1,'3NT','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(358,133,0,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(359,133,1,'2NT','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(360,133,2,'3m','A minimum','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(361,134,0,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(362,134,1,'P','No game in view.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(363,134,2,'P','No game in view.','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(364,135,0,'jump-y','Weak jump shift','',1,0,0,'preempt','y',0,0);
INSERT INTO "bidding_row" VALUES(365,136,0,'4y','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(366,136,1,'P','No game in view.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(367,136,2,'P','No game in view.','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(368,137,0,'2om','New minor forcing: asks about the majors.','forcing',1,0,0,'checkback','M',0,0);
INSERT INTO "bidding_row" VALUES(369,138,0,'2C','New minor forcing: asks about the majors.','forcing',1,0,0,'checkback','S',0,0);
INSERT INTO "bidding_row" VALUES(370,138,1,'2D','New minor forcing: asks about the majors.','forcing',1,0,0,'checkback','S',1,0);
INSERT INTO "bidding_row" VALUES(371,139,0,'3om','New minor forcing: asks about the majors.','game forcing',1,0,0,'checkback','M',0,0);
INSERT INTO "bidding_row" VALUES(372,140,0,'3M','Support','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(373,140,1,'3oM','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(374,140,2,'3NT','Neither major','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(375,141,0,'3M','Support, a maximum','game forcing',0,0,0,'checked','M',0,0);
INSERT INTO "bidding_row" VALUES(376,141,1,'2M','Support, a minimum','',0,0,0,'checked','M',0,0);
INSERT INTO "bidding_row" VALUES(377,141,2,'2oM','','',0,0,0,'checked','M',0,0);
INSERT INTO "bidding_row" VALUES(378,141,3,'3NT','A maximum, with neither major','',0,0,0,'checked','M',0,0);
INSERT INTO "bidding_row" VALUES(379,141,4,'2NT','A minimum, with neither major','',0,0,0,'checked','M',0,0);
INSERT INTO "bidding_row" VALUES(380,141,5,'2x','Nothing else to show','',0,0,0,'checked','M',0,0);
INSERT INTO "bidding_row" VALUES(381,141,6,'3m','Nothing else to show','',0,0,0,'checked','M',0,0);
INSERT INTO "bidding_row" VALUES(382,141,7,'2NT','Neither major','',0,0,0,'checked','M',0,0);
INSERT INTO "bidding_row" VALUES(383,142,0,'cheap-M','Support','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(384,143,0,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(385,143,1,'3M','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(386,143,2,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(387,143,3,'2NT','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(388,144,0,'2C','Checkback: asks about the majors.','forcing',1,0,0,'checkback','M',0,0);
INSERT INTO "bidding_row" VALUES(389,144,1,'2D','','',0,0,1,'','',0,0);
INSERT INTO "bidding_row" VALUES(390,145,0,'3C','Checkback: asks about the majors.','game forcing',1,0,0,'checkback','M',0,0);
INSERT INTO "bidding_row" VALUES(391,145,1,'3D','','',0,0,1,'','',0,0);
INSERT INTO "bidding_row" VALUES(392,146,0,'2D','A minimum, with neither major','forcing',1,0,0,'checked','M',0,0);
INSERT INTO "bidding_row" VALUES(393,147,0,'cheap-C','Fourth suit forcing: asks for more, and says nothing of clubs.','game forcing',1,0,0,'fourth-suit','C',0,0);
INSERT INTO "bidding_row" VALUES(394,147,1,'cheap-D','Fourth suit forcing: asks for more, and says nothing of diamonds.','game forcing',1,0,0,'fourth-suit','D',0,0);
INSERT INTO "bidding_row" VALUES(395,147,2,'cheap-H','Fourth suit forcing: asks for more, and says nothing of hearts.','game forcing',1,0,0,'fourth-suit','H',0,0);
INSERT INTO "bidding_row" VALUES(396,147,3,'2S','Fourth suit forcing: asks for more, and says nothing of spades.','game forcing',1,0,0,'fourth-suit','S',0,0);
INSERT INTO "bidding_row" VALUES(397,148,0,'cheap-y','Support','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(398,148,1,'cheap-z','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(399,148,2,'cheap-x','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(400,148,3,'cheap-NT','The fourth suit is stopped','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(401,148,4,'cheap-y','Support','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(402,148,5,'cheap-x','Nothing more to show.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(403,149,0,'1NT','Forcing notrump','forcing',1,0,0,'forcing-notrump','',0,0);
INSERT INTO "bidding_row" VALUES(404,150,0,'jump-x','Jump shift','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(405,150,1,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(406,150,2,'2NT','','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(407,150,3,'2S','Reverse','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(408,150,4,'3M','','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(409,150,5,'2H','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(410,150,6,'2M','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(411,150,7,'2m','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(412,150,8,'2C','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(413,151,0,'3M','Limit raise','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(414,152,0,'2NT','','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(415,153,0,'1NT','Semi-forcing notrump','',1,0,0,'forcing-notrump','M',0,0);
INSERT INTO "bidding_row" VALUES(416,154,0,'P','A balanced minimum','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(417,155,0,'3NT','Gambling: a solid minor, and no outside ace or king.','',1,0,0,'gambling','',0,0);
INSERT INTO "bidding_row" VALUES(418,156,0,'4M','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(419,156,1,'P','To play.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(420,156,2,'5C','Pass, or correct to diamonds.','',1,0,0,'pass-or-correct','C',0,0);
INSERT INTO "bidding_row" VALUES(421,156,3,'4C','Pass, or correct to diamonds.','',1,0,0,'pass-or-correct','C',0,0);
INSERT INTO "bidding_row" VALUES(422,157,0,'P','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(423,157,1,'cheap-D','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(424,158,0,'P','Has said it all.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(425,159,0,'2NT','Ogust: asks about the hand and the suit','forcing',1,0,0,'ogust','x',0,0);
INSERT INTO "bidding_row" VALUES(426,160,0,'3NT','The three top honours','',1,0,0,'ogust-reply','x',0,0);
INSERT INTO "bidding_row" VALUES(427,160,1,'3C','A poor hand and a poor suit','',1,0,0,'ogust-reply','x',0,0);
INSERT INTO "bidding_row" VALUES(428,160,2,'3D','A poor hand and a good suit','',1,0,0,'ogust-reply','x',0,0);
INSERT INTO "bidding_row" VALUES(429,160,3,'3H','A good hand and a poor suit','',1,0,0,'ogust-reply','x',0,0);
INSERT INTO "bidding_row" VALUES(430,160,4,'3S','A good hand and a good suit','',1,0,0,'ogust-reply','x',0,0);
INSERT INTO "bidding_row" VALUES(431,161,0,'4x','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(432,161,1,'3NT','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(433,161,2,'P','To play.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(434,161,3,'cheap-x','To play.','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(435,162,0,'2M','Weak two','',0,0,0,'weak-two','M',0,0);
INSERT INTO "bidding_row" VALUES(436,162,1,'2D','Weak two','',0,0,0,'weak-two','D',0,0);
INSERT INTO "bidding_row" VALUES(437,162,2,'2x','Weak two','',0,1,0,'weak-two','x',0,0);
INSERT INTO "bidding_row" VALUES(438,162,3,'2x','A good six-card suit','',0,0,0,'weak-two','x',1,0);
INSERT INTO "bidding_row" VALUES(439,163,0,'4x','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(440,163,1,'cheap-y','New suit','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(441,163,2,'2NT','Asks for a feature','forcing',1,0,0,'feature-ask','x',0,0);
INSERT INTO "bidding_row" VALUES(442,163,3,'3x','Pre-emptive','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(443,163,4,'3x','Pre-emptive','sign-off',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(444,163,5,'P','No game in view.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(445,164,0,'3x','Minimum','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(446,164,1,'3y','Feature: an ace or a king','forcing',1,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(447,164,2,'3NT','Maximum, no feature','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(448,165,0,'cheap-y','Support','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(449,165,1,'cheap-x','No support','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(450,166,0,'2D','Strong and artificial: a very big hand, or game in hand.','forcing',1,0,0,'strong-two','',0,0);
INSERT INTO "bidding_row" VALUES(451,166,1,'2C','Benjamin: eight playing tricks in some suit.','forcing',1,0,0,'benjamin','',0,0);
INSERT INTO "bidding_row" VALUES(452,166,2,'2NT','','',0,0,0,'notrump','',0,0);
INSERT INTO "bidding_row" VALUES(453,167,0,'2H','Waiting.','forcing',1,0,0,'waiting','',0,0);
INSERT INTO "bidding_row" VALUES(454,168,0,'2D','Waiting.','forcing',1,0,0,'benjamin-relay','',0,0);
INSERT INTO "bidding_row" VALUES(455,169,0,'cheap-x','Eight playing tricks','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(456,170,0,'cheap-x','Eight playing tricks','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(457,171,0,'2x','Strong two: eight playing tricks','forcing',0,0,0,'acol-two','x',0,0);
INSERT INTO "bidding_row" VALUES(458,172,0,'3x','Support, with an ace','game forcing',0,0,0,'slam-try','',0,0);
INSERT INTO "bidding_row" VALUES(459,172,1,'4x','Support, with no ace','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(460,172,2,'cheap-y','Positive','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(461,172,3,'3NT','Positive','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(462,172,4,'2NT','Nothing to show yet.','forcing',1,0,0,'two-negative','',0,0);
INSERT INTO "bidding_row" VALUES(463,173,0,'cheap-y','Support','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(464,173,1,'cheap-z','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(465,173,2,'cheap-x','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(466,174,0,'4x','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(467,174,1,'3y','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(468,174,2,'3x','No more than was promised.','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(469,175,0,'cheap-x','No more than was promised.','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(470,176,0,'X','No ace','',1,0,0,'aces','x',0,0);
INSERT INTO "bidding_row" VALUES(471,176,1,'P','One ace','',1,0,0,'aces','x',0,0);
INSERT INTO "bidding_row" VALUES(472,176,2,'step-1','Two or more aces','',1,0,0,'aces','x',0,0);
INSERT INTO "bidding_row" VALUES(473,177,0,'X','','',1,0,0,'keys','x',0,0);
INSERT INTO "bidding_row" VALUES(474,177,1,'P','','',1,0,0,'keys','x',0,0);
INSERT INTO "bidding_row" VALUES(475,177,2,'step-1','','',1,0,0,'keys-no-queen','x',0,0);
INSERT INTO "bidding_row" VALUES(476,177,3,'step-2','','',1,0,0,'keys-and-queen','x',0,0);
INSERT INTO "bidding_row" VALUES(477,178,0,'4C','Gerber, asks for aces','forcing',1,0,0,'gerber','',0,0);
INSERT INTO "bidding_row" VALUES(478,179,0,'4C','Gerber, asks for aces','forcing',1,0,0,'gerber','',0,0);
INSERT INTO "bidding_row" VALUES(479,180,0,'4C','Gerber, asks for aces','forcing',1,0,0,'gerber','',0,0);
INSERT INTO "bidding_row" VALUES(480,181,0,'4C','Gerber, asks for aces','forcing',1,0,0,'gerber','',0,0);
INSERT INTO "bidding_row" VALUES(481,181,1,'4C','Gerber, asks for aces','forcing',1,1,0,'gerber','',0,0);
INSERT INTO "bidding_row" VALUES(482,182,0,'4D','','forcing',1,0,0,'gerber-reply','',0,0);
INSERT INTO "bidding_row" VALUES(483,182,1,'4H','','forcing',1,0,0,'gerber-reply','',0,0);
INSERT INTO "bidding_row" VALUES(484,182,2,'4S','','forcing',1,0,0,'gerber-reply','',0,0);
INSERT INTO "bidding_row" VALUES(485,182,3,'4NT','','',1,0,0,'gerber-reply','',0,0);
INSERT INTO "bidding_row" VALUES(486,183,0,'6M','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(487,183,1,'cheap-M','Two aces are missing.','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(488,184,0,'7NT','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(489,184,1,'5C','All the aces, asks for kings','forcing',1,0,0,'gerber-kings','',0,0);
INSERT INTO "bidding_row" VALUES(490,184,2,'6m','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(491,184,3,'6NT','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(492,184,4,'P','Two aces are missing.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(493,184,5,'cheap-NT','Two aces are missing.','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(494,185,0,'5D','','forcing',1,0,0,'kings-reply','',0,0);
INSERT INTO "bidding_row" VALUES(495,185,1,'5H','','forcing',1,0,0,'kings-reply','',0,0);
INSERT INTO "bidding_row" VALUES(496,185,2,'5S','','forcing',1,0,0,'kings-reply','',0,0);
INSERT INTO "bidding_row" VALUES(497,185,3,'5NT','','forcing',1,0,0,'kings-reply','',0,0);
INSERT INTO "bidding_row" VALUES(498,186,0,'7NT','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(499,186,1,'6NT','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(500,187,0,'5C','','',1,0,0,'aces','x',0,0);
INSERT INTO "bidding_row" VALUES(501,187,1,'5D','','',1,0,0,'aces','x',0,0);
INSERT INTO "bidding_row" VALUES(502,187,2,'5H','','',1,0,0,'aces','x',0,0);
INSERT INTO "bidding_row" VALUES(503,187,3,'5S','','',1,0,0,'aces','x',0,0);
INSERT INTO "bidding_row" VALUES(504,188,0,'6x','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(505,188,1,'X','Two aces are missing.','',0,0,0,'penalty','',0,1);
INSERT INTO "bidding_row" VALUES(506,188,2,'P','Two aces are missing.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(507,189,0,'P','Not enough aces for a slam.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(508,189,1,'5x','Not enough aces for a slam.','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(509,189,2,'5y','Two aces are missing: asks for 5NT.','forcing',1,0,0,'notrump-stop','',0,0);
INSERT INTO "bidding_row" VALUES(510,189,3,'5NT','All the aces, asks for kings','forcing',1,0,0,'king-ask','x',0,0);
INSERT INTO "bidding_row" VALUES(511,189,4,'P','Not enough aces for a slam.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(512,189,5,'5x','Not enough aces for a slam.','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(513,189,6,'6NT','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(514,189,7,'6x','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(515,189,8,'5x','Not enough aces for a slam.','sign-off',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(516,189,9,'5y','Asks for more, on the way to our suit.','forcing',1,0,0,'control','x',1,0);
INSERT INTO "bidding_row" VALUES(517,190,0,'6x','All four aces.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(518,191,0,'5NT','As asked.','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(519,192,0,'6C','','',1,0,0,'kings','x',0,0);
INSERT INTO "bidding_row" VALUES(520,192,1,'6D','','',1,0,0,'kings','x',0,0);
INSERT INTO "bidding_row" VALUES(521,192,2,'6H','','',1,0,0,'kings','x',0,0);
INSERT INTO "bidding_row" VALUES(522,192,3,'6S','','',1,0,0,'kings','x',0,0);
INSERT INTO "bidding_row" VALUES(523,193,0,'7x','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(524,193,1,'P','To play.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(525,193,2,'6x','To play.','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(526,193,3,'6NT','To play.','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(527,194,0,'4NT','Blackwood, asks for aces.','forcing',1,0,0,'blackwood','x',0,0);
INSERT INTO "bidding_row" VALUES(528,194,1,'4NT','Blackwood, asks for aces.','forcing',1,1,0,'blackwood','x',0,0);
INSERT INTO "bidding_row" VALUES(529,195,0,'5C','','',1,0,0,'keys','x',0,0);
INSERT INTO "bidding_row" VALUES(530,195,1,'5D','','',1,0,0,'keys','x',0,0);
INSERT INTO "bidding_row" VALUES(531,195,2,'5S','','',1,0,0,'keys-and-queen','x',0,0);
INSERT INTO "bidding_row" VALUES(532,195,3,'5H','','',1,0,0,'keys-no-queen','x',0,0);
INSERT INTO "bidding_row" VALUES(533,196,0,'6x','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(534,196,1,'X','Two key cards are missing.','',0,0,0,'penalty','',0,1);
INSERT INTO "bidding_row" VALUES(535,196,2,'P','Two key cards are missing.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(536,197,0,'5D','Asks for the trump queen.','forcing',1,0,0,'queen-ask','x',0,0);
INSERT INTO "bidding_row" VALUES(537,197,1,'5H','Asks for the trump queen.','forcing',1,0,0,'queen-ask','x',0,0);
INSERT INTO "bidding_row" VALUES(538,197,2,'5S','Asks for the trump queen.','forcing',1,0,0,'queen-ask','x',0,0);
INSERT INTO "bidding_row" VALUES(539,198,0,'P','A key card and the trump queen are missing, or two key cards.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(540,198,1,'5x','A key card and the trump queen are missing, or two key cards.','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(541,198,2,'5NT','All the key cards, asks for a king.','forcing',1,0,0,'named-king-ask','x',0,0);
INSERT INTO "bidding_row" VALUES(542,199,0,'5NT','All the key cards, asks for a king.','forcing',1,0,0,'named-king-ask','x',0,0);
INSERT INTO "bidding_row" VALUES(543,200,0,'6x','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(544,200,1,'P','Not enough key cards for a slam.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(545,200,2,'5x','Not enough key cards for a slam.','sign-off',0,0,0,'keys-stop','x',0,0);
INSERT INTO "bidding_row" VALUES(546,200,3,'5NT','All the key cards, asks for a king.','forcing',1,0,0,'named-king-ask','x',0,0);
INSERT INTO "bidding_row" VALUES(547,200,4,'P','Not enough key cards for a slam.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(548,200,5,'5x','Not enough key cards for a slam.','sign-off',0,0,0,'keys-stop','x',0,0);
INSERT INTO "bidding_row" VALUES(549,200,6,'6NT','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(550,200,7,'6x','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(551,201,0,'6x','The higher number of key cards.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(552,202,0,'cheap-x','No trump queen','',0,0,0,'no-queen','x',0,0);
INSERT INTO "bidding_row" VALUES(553,202,1,'cheap-y','The trump queen, and a side king','forcing',1,0,0,'with-queen','x',0,0);
INSERT INTO "bidding_row" VALUES(554,202,2,'6x','The trump queen, and no king to show.','',0,0,0,'with-queen','x',0,0);
INSERT INTO "bidding_row" VALUES(555,202,3,'5NT','The trump queen, and no king to show.','forcing',1,0,0,'with-queen','x',0,0);
INSERT INTO "bidding_row" VALUES(556,203,0,'6x','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(557,203,1,'6x','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(558,203,2,'P','The trump queen is missing.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(559,204,0,'7x','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(560,204,1,'P','To play.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(561,204,2,'6x','To play.','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(562,204,3,'6NT','To play.','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(563,205,0,'6y','The cheapest king','forcing',1,0,0,'named-king','x',0,0);
INSERT INTO "bidding_row" VALUES(564,205,1,'6x','No king to show below our suit.','',0,0,0,'named-king','x',0,0);
INSERT INTO "bidding_row" VALUES(565,206,0,'4NT','Roman key card, asks for the aces and the king of trumps.','forcing',1,0,0,'key-card','x',0,0);
INSERT INTO "bidding_row" VALUES(566,206,1,'4NT','Roman key card, asks for the aces and the king of trumps.','forcing',1,1,0,'key-card','x',0,0);
INSERT INTO "bidding_row" VALUES(567,207,0,'5C','','',1,0,0,'keys','x',0,0);
INSERT INTO "bidding_row" VALUES(568,207,1,'5D','','',1,0,0,'keys','x',0,0);
INSERT INTO "bidding_row" VALUES(569,208,0,'X','Support double','forcing',1,0,0,'support-double','M',0,0);
INSERT INTO "bidding_row" VALUES(570,209,0,'XX','Support redouble','forcing',1,0,0,'support-double','M',0,0);
INSERT INTO "bidding_row" VALUES(571,210,0,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(572,210,1,'3M','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(573,210,2,'2M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(574,210,3,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(575,210,4,'cheap-y','Cue bid, a strong hand','game forcing',1,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(576,210,5,'2NT','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(577,210,6,'1NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(578,210,7,'3x','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(579,210,8,'cheap-x','Preference','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(580,210,9,'2M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(581,210,10,'cheap-y','New suit','forcing',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(582,210,11,'P','For penalties','',0,0,0,'','',1,1);
INSERT INTO "bidding_row" VALUES(583,211,0,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(584,211,1,'cheap-M','Competing','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(585,211,2,'cheap-M','Competing','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(586,212,0,'X','Negative','forcing',0,0,0,'negative','',0,0);
INSERT INTO "bidding_row" VALUES(587,212,1,'1S','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(588,212,2,'1H','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(589,213,0,'X','Negative','forcing',0,0,0,'negative','',0,0);
INSERT INTO "bidding_row" VALUES(590,213,1,'1S','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(591,214,0,'X','Negative','forcing',0,0,0,'negative','',0,0);
INSERT INTO "bidding_row" VALUES(592,214,1,'X','Negative','forcing',0,0,0,'negative','',0,0);
INSERT INTO "bidding_row" VALUES(593,214,2,'X','Negative','forcing',0,0,0,'negative','',0,0);
INSERT INTO "bidding_row" VALUES(594,214,3,'X','Negative','forcing',0,0,0,'negative','',0,0);
INSERT INTO "bidding_row" VALUES(595,214,4,'X','Negative','forcing',0,0,0,'negative','',0,0);
INSERT INTO "bidding_row" VALUES(596,214,5,'X','Negative','forcing',0,1,0,'negative','',0,0);
INSERT INTO "bidding_row" VALUES(597,215,0,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(598,215,1,'jump-M','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(599,215,2,'cheap-M','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(600,215,3,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(601,215,4,'P','For penalties','',0,1,0,'','',0,1);
INSERT INTO "bidding_row" VALUES(602,215,5,'cheap-y','Cue bid, a strong hand','game forcing',1,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(603,215,6,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(604,215,7,'3NT','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(605,215,8,'jump-NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(606,215,9,'jump-x','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(607,215,10,'cheap-x','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(608,215,11,'cheap-NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(609,215,12,'cheap-NT','','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(610,215,13,'cheap-z','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(611,215,14,'cheap-x','','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(612,215,15,'1NT','','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(613,215,16,'2x','','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(614,216,0,'X','Responsive: values, and no clear suit to bid.','forcing',0,0,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(615,216,1,'X','Responsive: values, and no clear suit to bid.','forcing',0,1,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(616,217,0,'X','Responsive: the unbid suits','forcing',0,1,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(617,218,0,'2m','Michaels: both majors','forcing',1,0,0,'michaels','',0,0);
INSERT INTO "bidding_row" VALUES(618,219,0,'2M','Michaels: the other major and a minor','forcing',1,0,0,'michaels','',0,0);
INSERT INTO "bidding_row" VALUES(619,220,0,'2m','Michaels: both majors','forcing',1,0,0,'michaels','',0,0);
INSERT INTO "bidding_row" VALUES(620,221,0,'2M','Michaels: the other major and a minor','forcing',1,0,0,'michaels','',0,0);
INSERT INTO "bidding_row" VALUES(621,222,0,'cheap-m','Michaels: both majors','forcing',1,0,0,'michaels','',0,0);
INSERT INTO "bidding_row" VALUES(622,223,0,'cheap-m','Michaels: both majors','forcing',1,0,0,'michaels','',0,0);
INSERT INTO "bidding_row" VALUES(623,224,0,'cheap-M','Michaels: the other major and a minor','forcing',1,0,0,'michaels','',1,0);
INSERT INTO "bidding_row" VALUES(624,225,0,'cheap-M','Michaels: the other major and a minor','forcing',1,0,0,'michaels','',1,0);
INSERT INTO "bidding_row" VALUES(625,226,0,'2NT','Asks for the minor','forcing',1,0,0,'minor-ask','',0,0);
INSERT INTO "bidding_row" VALUES(626,227,0,'4m','A strong hand','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(627,227,1,'3m','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(628,228,0,'2NT','Unusual: the two lowest unbid suits','forcing',1,0,0,'unusual','',0,0);
INSERT INTO "bidding_row" VALUES(629,229,0,'2NT','Unusual: both minors','forcing',1,0,0,'unusual','',0,0);
INSERT INTO "bidding_row" VALUES(630,229,1,'2NT','Unusual: both minors','forcing',1,1,0,'unusual','',0,0);
INSERT INTO "bidding_row" VALUES(631,230,0,'2NT','Unusual: the unbid suits','forcing',1,1,0,'unusual','',0,0);
INSERT INTO "bidding_row" VALUES(632,231,0,'2NT','Unusual: both minors','forcing',1,0,0,'unusual','',0,0);
INSERT INTO "bidding_row" VALUES(633,231,1,'2NT','Unusual: both minors','forcing',1,1,0,'unusual','',0,0);
INSERT INTO "bidding_row" VALUES(634,232,0,'2NT','Unusual: both minors','forcing',1,1,0,'unusual','',0,0);
INSERT INTO "bidding_row" VALUES(635,232,1,'4NT','Unusual: both minors','forcing',1,1,0,'unusual','',0,0);
INSERT INTO "bidding_row" VALUES(636,233,0,'2NT','Unusual: both minors','forcing',1,0,0,'unusual','',0,0);
INSERT INTO "bidding_row" VALUES(637,233,1,'2NT','Unusual: both minors','forcing',1,1,0,'unusual','',0,0);
INSERT INTO "bidding_row" VALUES(638,233,2,'4NT','Unusual: both minors','forcing',1,1,0,'unusual','',0,0);
INSERT INTO "bidding_row" VALUES(639,234,0,'3C','A limit raise or better','forcing',1,0,0,'cue-raise','M',0,0);
INSERT INTO "bidding_row" VALUES(640,234,1,'3D','A limit raise or better','forcing',1,0,0,'cue-raise','M',0,0);
INSERT INTO "bidding_row" VALUES(641,234,2,'3C','Hearts, and a good hand','forcing',1,0,0,'shown-suit','H',0,0);
INSERT INTO "bidding_row" VALUES(642,234,3,'3D','Spades, and a good hand','forcing',1,0,0,'shown-suit','S',0,0);
INSERT INTO "bidding_row" VALUES(643,234,4,'3M','Competing','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(644,234,5,'3oM','Competing','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(645,235,0,'2H','Clubs, and a good hand','forcing',1,0,0,'shown-suit','C',0,0);
INSERT INTO "bidding_row" VALUES(646,235,1,'2S','Diamonds, and a good hand','forcing',1,0,0,'shown-suit','D',0,0);
INSERT INTO "bidding_row" VALUES(647,235,2,'3om','Competing','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(648,236,0,'cheap-oM','A limit raise or better','forcing',1,0,0,'cue-raise','M',0,0);
INSERT INTO "bidding_row" VALUES(649,236,1,'3M','Competing','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(650,237,0,'4x','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(651,237,1,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(652,237,2,'cheap-x','A minimum','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(653,237,3,'cheap-y','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(654,237,4,'cheap-x','Nothing else to show.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(655,238,0,'2C','Landy: both majors','forcing',1,0,0,'both-majors','',0,0);
INSERT INTO "bidding_row" VALUES(656,238,1,'2C','Landy: both majors','forcing',1,1,0,'both-majors','',0,0);
INSERT INTO "bidding_row" VALUES(657,239,0,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(658,239,1,'3M','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(659,239,2,'2D','Asks for the longer major.','forcing',1,0,0,'longer-major','',0,0);
INSERT INTO "bidding_row" VALUES(660,239,3,'2H','Preference','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(661,239,4,'2S','Preference','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(662,239,5,'P','A long suit of my own','',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(663,240,0,'2H','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(664,240,1,'2S','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(665,241,0,'cheap-M','Competing','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(666,242,0,'2D','Cappelletti: both majors','forcing',1,0,0,'both-majors','',0,0);
INSERT INTO "bidding_row" VALUES(667,242,1,'2M','Cappelletti: this major and a minor','',1,0,0,'major-and-minor','M',0,0);
INSERT INTO "bidding_row" VALUES(668,242,2,'2C','Cappelletti: one long suit.','forcing',1,0,0,'one-suit','',0,0);
INSERT INTO "bidding_row" VALUES(669,242,3,'2D','Cappelletti: both majors','forcing',1,1,0,'both-majors','',0,0);
INSERT INTO "bidding_row" VALUES(670,242,4,'2M','Cappelletti: this major and a minor','',1,1,0,'major-and-minor','M',0,0);
INSERT INTO "bidding_row" VALUES(671,242,5,'2C','Cappelletti: one long suit.','forcing',1,1,0,'one-suit','',0,0);
INSERT INTO "bidding_row" VALUES(672,243,0,'2M','A good suit of my own','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(673,243,1,'P','A good suit of my own','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(674,243,2,'2D','Asks for the suit.','',1,0,0,'suit-relay','D',0,0);
INSERT INTO "bidding_row" VALUES(675,244,0,'P','Waits to hear the suit.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(676,245,0,'2M','To play','',0,0,0,'long-suit','',0,0);
INSERT INTO "bidding_row" VALUES(677,245,1,'3C','To play','',0,0,0,'long-suit','',0,0);
INSERT INTO "bidding_row" VALUES(678,245,2,'P','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(679,246,0,'P','Content with partner''s suit.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(680,247,0,'cheap-x','The long suit','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(681,247,1,'cheap-x','The long suit','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(682,248,0,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(683,248,1,'3M','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(684,248,2,'P','Content with the major.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(685,248,3,'2NT','Asks for the minor.','forcing',1,0,0,'minor-ask','',0,0);
INSERT INTO "bidding_row" VALUES(686,248,4,'P','Nowhere better to go.','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(687,249,0,'3m','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(688,250,0,'2C','DONT: clubs and a higher suit','',1,0,0,'and-higher','C',0,0);
INSERT INTO "bidding_row" VALUES(689,250,1,'2D','DONT: diamonds and a major','',1,0,0,'and-higher','D',0,0);
INSERT INTO "bidding_row" VALUES(690,250,2,'2H','DONT: both majors','',1,0,0,'and-higher','H',0,0);
INSERT INTO "bidding_row" VALUES(691,250,3,'2S','Natural','',0,0,0,'overcall','S',0,0);
INSERT INTO "bidding_row" VALUES(692,250,4,'X','DONT: one long suit.','forcing',1,0,0,'dont-double','',0,0);
INSERT INTO "bidding_row" VALUES(693,251,0,'P','For penalties','',0,0,0,'','',0,1);
INSERT INTO "bidding_row" VALUES(694,251,1,'2C','Asks for the suit.','',1,0,0,'pass-or-next','C',0,0);
INSERT INTO "bidding_row" VALUES(695,252,0,'P','Waits to hear the suit.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(696,253,0,'2S','Preference','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(697,253,1,'P','Content with this suit.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(698,253,2,'2D','Pass, or correct to the other suit.','',1,0,0,'pass-or-next','D',0,0);
INSERT INTO "bidding_row" VALUES(699,253,3,'2H','Pass, or correct to spades.','',1,0,0,'pass-or-next','H',0,0);
INSERT INTO "bidding_row" VALUES(700,254,0,'2x','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(701,254,1,'P','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(702,255,0,'P','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(703,255,1,'2M','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(704,256,0,'3y','Some values','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(705,256,1,'2NT','Lebensohl: asks for 3C, usually with a weak hand.','forcing',1,0,0,'weak-two-lebensohl','x',0,0);
INSERT INTO "bidding_row" VALUES(706,257,0,'3NT','Too strong to relay','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(707,257,1,'3y','Too strong to relay','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(708,257,2,'3x','Too strong to relay','game forcing',1,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(709,257,3,'3C','The relay that partner asked for.','',1,0,0,'lebensohl-relay','C',0,0);
INSERT INTO "bidding_row" VALUES(710,258,0,'3x','Cue bid, with four cards in a major and a stopper','game forcing',1,0,0,'cue-stayman','',0,0);
INSERT INTO "bidding_row" VALUES(711,258,1,'3M','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(712,258,2,'3D','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(713,258,3,'P','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(714,259,0,'2C','Strong and artificial: a very big hand, or game in hand.','forcing',1,0,0,'strong-two','',0,0);
INSERT INTO "bidding_row" VALUES(715,259,1,'2NT','','',0,0,0,'notrump','',0,0);
INSERT INTO "bidding_row" VALUES(716,259,2,'1NT','','',0,0,0,'notrump','',0,0);
INSERT INTO "bidding_row" VALUES(717,259,3,'1M','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(718,259,4,'1D','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(719,259,5,'1C','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(720,259,6,'4M','Pre-empt','',0,0,0,'preempt','M',0,0);
INSERT INTO "bidding_row" VALUES(721,259,7,'5m','Pre-empt','',0,0,0,'preempt','m',0,0);
INSERT INTO "bidding_row" VALUES(722,259,8,'4m','Pre-empt','',0,0,0,'preempt','m',0,0);
INSERT INTO "bidding_row" VALUES(723,259,9,'3x','Pre-empt','',0,0,0,'preempt','x',0,0);
INSERT INTO "bidding_row" VALUES(724,259,10,'1M','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(725,259,11,'P','No opening bid','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(726,259,12,'4M','Pre-empt','',0,1,0,'preempt','M',0,0);
INSERT INTO "bidding_row" VALUES(727,259,13,'3x','Pre-empt','',0,1,0,'preempt','x',0,0);
INSERT INTO "bidding_row" VALUES(728,259,14,'3C','Pre-empt','',0,1,0,'preempt','C',0,0);
INSERT INTO "bidding_row" VALUES(729,259,15,'P','No opening bid','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(730,259,16,'3NT','','',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(731,260,0,'4M','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(732,260,1,'3M','','game forcing',0,0,0,'five-cards','M',0,0);
INSERT INTO "bidding_row" VALUES(733,260,2,'7NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(734,260,3,'5NT','Forces to 6NT, and invites 7NT','forcing',0,0,0,'grand-invitation','',0,0);
INSERT INTO "bidding_row" VALUES(735,260,4,'6NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(736,260,5,'4NT','Invites 6NT','invitational',0,0,0,'quantitative','',0,0);
INSERT INTO "bidding_row" VALUES(737,260,6,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(738,261,0,'3m','Invites 3NT','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(739,261,1,'2NT','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(740,261,2,'2x','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(741,261,3,'P','No game in view.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(742,262,0,'P','No game in view.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(743,263,0,'7NT','Accepts','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(744,263,1,'6NT','Declines the grand slam','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(745,264,0,'3NT','Accepts','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(746,264,1,'3NT','Accepts','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(747,264,2,'P','Declines the invitation.','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(748,265,0,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(749,265,1,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(750,266,0,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(751,266,1,'P','Prefers notrump','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(752,267,0,'4M','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(753,267,1,'3M','','game forcing',0,0,0,'five-cards','M',0,0);
INSERT INTO "bidding_row" VALUES(754,267,2,'3x','Cue bid, asks for a major','game forcing',1,0,0,'cue-stayman','',0,0);
INSERT INTO "bidding_row" VALUES(755,267,3,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(756,267,4,'3m','','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(757,267,5,'2y','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(758,267,6,'X','Penalty','',0,1,0,'penalty','',0,1);
INSERT INTO "bidding_row" VALUES(759,267,7,'2NT','Invites game','invitational',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(760,268,0,'4M','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(761,268,1,'3M','','game forcing',0,0,0,'five-cards','M',0,0);
INSERT INTO "bidding_row" VALUES(762,268,2,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(763,268,3,'2x','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(764,268,4,'X','Strength, and defence','',0,1,0,'','',0,1);
INSERT INTO "bidding_row" VALUES(765,269,0,'cheap-M','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(766,269,1,'3NT','No four-card major to show.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(767,270,0,'4M','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(768,270,1,'3M','','game forcing',0,0,0,'five-cards','M',0,0);
INSERT INTO "bidding_row" VALUES(769,270,2,'3NT','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(770,271,0,'P','Has said it all with the notrump bid.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(771,272,0,'4NT','Invites 6NT','invitational',0,0,0,'quantitative','',0,0);
INSERT INTO "bidding_row" VALUES(772,273,0,'7x','Accepts','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(773,273,1,'6x','Declines','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(774,274,0,'2M','Positive','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(775,274,1,'3m','Positive','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(776,274,2,'2NT','Positive','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(777,274,3,'2D','Waiting.','forcing',1,0,0,'waiting','',0,0);
INSERT INTO "bidding_row" VALUES(778,275,0,'2NT','','',0,0,0,'notrump','',0,0);
INSERT INTO "bidding_row" VALUES(779,275,1,'3NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(780,275,2,'cheap-x','','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(781,275,3,'2NT','','',0,0,0,'notrump','',0,0);
INSERT INTO "bidding_row" VALUES(782,275,4,'3NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(783,276,0,'4x','Support, a weak hand','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(784,276,1,'cheap-x','Support','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(785,276,2,'cheap-M','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(786,276,3,'cheap-x','Support','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(787,276,4,'3C','Nothing to show: the second negative','forcing',1,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(788,276,5,'3D','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(789,276,6,'cheap-NT','Nothing to show','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(790,277,0,'3x','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(791,278,0,'cheap-x','Support','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(792,278,1,'cheap-y','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(793,278,2,'cheap-NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(794,279,0,'2NT','','',0,0,0,'notrump','',0,0);
INSERT INTO "bidding_row" VALUES(795,279,1,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(796,279,2,'cheap-y','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(797,279,3,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,0,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(798,280,0,'2NT','','',0,0,0,'notrump','',0,0);
INSERT INTO "bidding_row" VALUES(799,280,1,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(800,280,2,'cheap-y','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(801,280,3,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,0,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(802,281,0,'cheap-y','Opener''s pass was forcing','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(803,281,1,'X','Opener''s pass was forcing, and there is no long suit to bid.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(804,282,0,'cheap-y','Opener''s pass was forcing','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(805,282,1,'X','Opener''s pass was forcing, and there is no long suit to bid.','',0,0,0,'','',0,1);
INSERT INTO "bidding_row" VALUES(806,283,0,'cheap-x','Positive','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(807,283,1,'X','Values, no good suit','',0,0,0,'','',0,1);
INSERT INTO "bidding_row" VALUES(808,284,0,'4x','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(809,284,1,'3M','New suit','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(810,284,2,'P','No game in view.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(811,285,0,'4M','Support','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(812,285,1,'4x','No support','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(813,286,0,'3M','Limit raise','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(814,286,1,'2m','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(815,286,2,'2H','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(816,286,3,'2NT','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(817,286,4,'1S','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(818,286,5,'1NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(819,286,6,'jump-x','A fit, and a good suit','forcing',1,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(820,287,0,'4M','Pre-emptive','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(821,287,1,'3M','Limit raise','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(822,287,2,'2M','Raise','',0,0,0,'raise','M',0,0);
INSERT INTO "bidding_row" VALUES(823,287,3,'jump-x','Jump shift','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(824,287,4,'2x','','forcing',0,0,0,'two-over-one','x',0,0);
INSERT INTO "bidding_row" VALUES(825,287,5,'1S','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(826,287,6,'2x','','forcing',0,0,0,'two-over-one','x',0,0);
INSERT INTO "bidding_row" VALUES(827,287,7,'2m','','forcing',0,0,0,'two-over-one','m',0,0);
INSERT INTO "bidding_row" VALUES(828,287,8,'2C','','forcing',0,0,0,'two-over-one','C',0,0);
INSERT INTO "bidding_row" VALUES(829,287,9,'1NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(830,287,10,'2NT','','game forcing',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(831,287,11,'1S','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(832,287,12,'P','Too weak to respond.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(833,287,13,'3NT','','',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(834,288,0,'jump-x','Jump shift','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(835,288,1,'2C','','forcing',0,0,0,'two-over-one','C',0,0);
INSERT INTO "bidding_row" VALUES(836,288,2,'1D','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(837,288,3,'1S','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(838,288,4,'1H','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(839,288,5,'2NT','','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(840,288,6,'2NT','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(841,288,7,'3NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(842,288,8,'3m','Limit raise','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(843,288,9,'2C','','forcing',0,0,0,'two-over-one','C',0,0);
INSERT INTO "bidding_row" VALUES(844,288,10,'1D','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(845,288,11,'2m','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(846,288,12,'1NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(847,288,13,'1D','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(848,288,14,'2C','','forcing',0,0,0,'two-over-one','C',0,0);
INSERT INTO "bidding_row" VALUES(849,288,15,'1M','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(850,288,16,'P','Too weak to respond.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(851,289,0,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(852,289,1,'P','No game in view.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(853,290,0,'4M','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(854,290,1,'3M','Raise','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(855,290,2,'2M','Raise','',0,0,0,'raise','M',0,0);
INSERT INTO "bidding_row" VALUES(856,290,3,'3M','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(857,290,4,'2M','Raise','',0,1,0,'raise','M',0,0);
INSERT INTO "bidding_row" VALUES(858,291,0,'2NT','','',0,0,0,'rebid-2nt','',0,0);
INSERT INTO "bidding_row" VALUES(859,291,1,'jump-z','Jump shift','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(860,291,2,'1z','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(861,291,3,'1NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(862,291,4,'2z','Reverse','forcing',0,0,0,'reverse','',0,0);
INSERT INTO "bidding_row" VALUES(863,291,5,'3y','Raise','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(864,291,6,'2y','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(865,291,7,'2z','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(866,291,8,'3NT','To play, with a long suit','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(867,291,9,'4x','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(868,291,10,'3x','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(869,291,11,'2z','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(870,291,12,'2x','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(871,291,13,'2z','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(872,291,14,'2y','Raise','',0,0,0,'raise','y',0,0);
INSERT INTO "bidding_row" VALUES(873,291,15,'2x','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(874,291,16,'1NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(875,292,0,'jump-y','Jump shift','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(876,292,1,'4x','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(877,292,2,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(878,292,3,'2y','Reverse','forcing',0,0,0,'reverse','',0,0);
INSERT INTO "bidding_row" VALUES(879,292,4,'3x','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(880,292,5,'2NT','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(881,292,6,'2y','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(882,292,7,'2x','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(883,292,8,'2y','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(884,292,9,'P','No game in view.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(885,293,0,'4y','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(886,293,1,'3y','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(887,293,2,'2z','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(888,293,3,'2z','Reverse','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(889,293,4,'3x','','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(890,293,5,'3z','','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(891,293,6,'3z','Jump shift','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(892,293,7,'3NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(893,293,8,'2x','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(894,293,9,'2NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(895,293,10,'3y','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(896,293,11,'2NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(897,293,12,'cheap-x','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(898,293,13,'3NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(899,293,14,'4y','Raise','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(900,294,0,'4H','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(901,294,1,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(902,294,2,'3M','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(903,294,3,'2M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(904,294,4,'2y','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(905,294,5,'P','No game opposite a passed hand.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(906,294,6,'2NT','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(907,295,0,'cheap-y','Support','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(908,295,1,'cheap-x','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(909,295,2,'cheap-z','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(910,295,3,'cheap-NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(911,295,4,'cheap-x','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(912,296,0,'3y','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(913,296,1,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(914,296,2,'3NT','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(915,297,0,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(916,297,1,'3NT','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(917,298,0,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(918,298,1,'4M','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(919,298,2,'3NT','Choice of games','',0,0,0,'choice','M',0,0);
INSERT INTO "bidding_row" VALUES(920,298,3,'P','No game in view.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(921,299,0,'4y','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(922,299,1,'3y','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(923,299,2,'jump-z','','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(924,299,3,'2z','Reverse','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(925,299,4,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(926,299,5,'2NT','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(927,299,6,'2y','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(928,299,7,'2z','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(929,299,8,'2y','To play','sign-off',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(930,300,0,'3y','Accepts, with three trumps','game forcing',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(931,300,1,'3NT','Accepts','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(932,300,2,'3NT','Accepts','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(933,301,0,'4y','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(934,301,1,'3M','','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(935,301,2,'3y','','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(936,301,3,'3M','','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(937,301,4,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(938,302,0,'4M','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(939,302,1,'3M','Raise','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(940,302,2,'2M','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(941,303,0,'4M','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(942,303,1,'3M','Raise','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(943,304,0,'4M','Support, a minimum','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(944,304,1,'3M','Support','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(945,305,0,'4x','Support','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(946,306,0,'4y','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(947,306,1,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(948,306,2,'1S','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(949,307,0,'3x','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(950,307,1,'3y','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(951,307,2,'2NT','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(952,307,3,'2NT','Invites game','invitational',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(953,307,4,'3x','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(954,307,5,'3z','Raise','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(955,307,6,'2y','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(956,307,7,'1NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(957,307,8,'2x','Preference','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(958,307,9,'P','Prefers this suit, with no game in view.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(959,308,0,'cheap-z','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(960,308,1,'2x','Preference','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(961,308,2,'3y','Raise','invitational',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(962,308,3,'2NT','A maximum','invitational',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(963,309,0,'4z','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(964,309,1,'3z','Raise','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(965,309,2,'cheap-y','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(966,309,3,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(967,309,4,'3x','Preference','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(968,309,5,'2NT','A weak hand.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(969,310,0,'3y','Accepts, with a suit of my own','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(970,310,1,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(971,310,2,'3NT','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(972,311,0,'4y','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(973,311,1,'3y','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(974,311,2,'cheap-z','New suit','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(975,311,3,'2NT','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(976,311,4,'3x','Raise','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(977,312,0,'2NT','Jordan: a limit raise or better','forcing',1,0,0,'cue-raise','x',0,0);
INSERT INTO "bidding_row" VALUES(978,312,1,'1M','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(979,312,2,'XX','Strength','',0,0,0,'redouble','',0,1);
INSERT INTO "bidding_row" VALUES(980,312,3,'4x','Pre-emptive','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(981,312,4,'3x','Pre-emptive','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(982,312,5,'2x','Raise','',0,0,0,'raise','x',0,0);
INSERT INTO "bidding_row" VALUES(983,312,6,'1y','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(984,312,7,'1M','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(985,312,8,'2x','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(986,312,9,'2y','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(987,312,10,'1NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(988,312,11,'jump-y','Weak','',0,1,0,'preempt','y',0,0);
INSERT INTO "bidding_row" VALUES(989,313,0,'P','Waits for partner.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(990,314,0,'X','Penalty','',0,0,0,'penalty','',0,0);
INSERT INTO "bidding_row" VALUES(991,314,1,'P','Forcing pass: leaves the decision to partner.','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(992,315,0,'X','Penalty','',0,1,0,'penalty','',0,0);
INSERT INTO "bidding_row" VALUES(993,315,1,'cheap-z','Natural','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(994,316,0,'X','Penalty','',0,1,0,'penalty','',0,0);
INSERT INTO "bidding_row" VALUES(995,317,0,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(996,317,1,'4x','Cue raise: a good raise to game','game forcing',1,0,0,'cue-raise','M',0,0);
INSERT INTO "bidding_row" VALUES(997,317,2,'cheap-x','Cue raise: a limit raise or better','forcing',1,0,0,'cue-raise','M',0,0);
INSERT INTO "bidding_row" VALUES(998,317,3,'3x','Cue raise: a good raise to game','game forcing',1,0,0,'cue-raise','M',0,0);
INSERT INTO "bidding_row" VALUES(999,317,4,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1000,317,5,'4M','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1001,317,6,'jump-M','Pre-emptive','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1002,317,7,'2M','Raise','',0,0,0,'raise','M',0,0);
INSERT INTO "bidding_row" VALUES(1003,317,8,'cheap-M','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1004,318,0,'5x','Cue raise, with hopes of slam','forcing',1,1,0,'slam-cue','M',0,0);
INSERT INTO "bidding_row" VALUES(1005,319,0,'5M','Minimum','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1006,319,1,'6M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1007,320,0,'2M','','forcing',0,0,0,'two-over-one','M',0,0);
INSERT INTO "bidding_row" VALUES(1008,320,1,'3M','','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1009,320,2,'1M','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1010,320,3,'2m','','forcing',0,0,0,'two-over-one','m',0,0);
INSERT INTO "bidding_row" VALUES(1011,320,4,'2m','','forcing',0,0,0,'two-over-one','m',0,0);
INSERT INTO "bidding_row" VALUES(1012,320,5,'P','Nothing to show, or their suit is our best.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1013,320,6,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1014,320,7,'3m','','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1015,320,8,'cheap-y','Cue bid: a limit raise or better','forcing',1,0,0,'cue-raise','x',0,0);
INSERT INTO "bidding_row" VALUES(1016,320,9,'2NT','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1017,320,10,'1NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1018,320,11,'jump-x','Pre-emptive','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1019,320,12,'2x','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1020,320,13,'3x','Raise','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1021,320,14,'2m','','forcing',0,1,0,'two-over-one','m',0,0);
INSERT INTO "bidding_row" VALUES(1022,320,15,'jump-z','Weak','',0,0,0,'preempt','z',1,0);
INSERT INTO "bidding_row" VALUES(1023,321,0,'4x','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1024,321,1,'cheap-y','Cue raise: a limit raise or better','forcing',1,0,0,'cue-raise','x',0,0);
INSERT INTO "bidding_row" VALUES(1025,321,2,'3x','Raise','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1026,321,3,'X','Strength, and defence','',0,0,0,'','',0,1);
INSERT INTO "bidding_row" VALUES(1027,322,0,'X','Penalty','',0,0,0,'penalty','',0,1);
INSERT INTO "bidding_row" VALUES(1028,322,1,'2x','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1029,322,2,'2y','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1030,323,0,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1031,323,1,'cheap-M','Minimum','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1032,323,2,'cheap-M','Minimum','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1033,323,3,'4M','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1034,324,0,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1035,324,1,'2NT','Minimum','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1036,324,2,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1037,324,3,'cheap-m','Minimum','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1038,325,0,'1NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1039,325,1,'2NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1040,325,2,'2NT','','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1041,325,3,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,0,0,'takeout','y',0,0);
INSERT INTO "bidding_row" VALUES(1042,325,4,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,1,0,'takeout','y',0,0);
INSERT INTO "bidding_row" VALUES(1043,326,0,'X','Takeout, with extra strength.','forcing',0,1,0,'takeout','y',0,0);
INSERT INTO "bidding_row" VALUES(1044,327,0,'1NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1045,327,1,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,1,0,'takeout','y',0,0);
INSERT INTO "bidding_row" VALUES(1046,328,0,'2y','Natural, although they have bid it','',0,1,0,'overcall','y',0,0);
INSERT INTO "bidding_row" VALUES(1047,329,0,'1NT','','',0,0,0,'notrump','',0,0);
INSERT INTO "bidding_row" VALUES(1048,329,1,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,0,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(1049,329,2,'4M','Pre-empt','',0,0,0,'preempt','M',0,0);
INSERT INTO "bidding_row" VALUES(1050,329,3,'4m','Pre-empt','',0,0,0,'preempt','m',0,0);
INSERT INTO "bidding_row" VALUES(1051,329,4,'3y','Weak jump overcall','',0,0,0,'preempt','y',0,0);
INSERT INTO "bidding_row" VALUES(1052,329,5,'jump-y','Weak jump overcall','',0,0,0,'weak-two','y',0,0);
INSERT INTO "bidding_row" VALUES(1053,329,6,'1y','Overcall','',0,0,0,'overcall','y',0,0);
INSERT INTO "bidding_row" VALUES(1054,329,7,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,0,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(1055,329,8,'2y','Overcall','',0,0,0,'overcall','y',0,0);
INSERT INTO "bidding_row" VALUES(1056,329,9,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,0,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(1057,329,10,'P','Nothing to show, or their suit is our best.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1058,329,11,'4M','Pre-empt','',0,1,0,'preempt','M',0,0);
INSERT INTO "bidding_row" VALUES(1059,329,12,'1y','Overcall','',0,1,0,'overcall','y',0,0);
INSERT INTO "bidding_row" VALUES(1060,329,13,'2y','Overcall','',0,1,0,'overcall','y',0,0);
INSERT INTO "bidding_row" VALUES(1061,329,14,'jump-y','Weak jump overcall','',0,1,0,'weak-two','y',0,0);
INSERT INTO "bidding_row" VALUES(1062,329,15,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,1,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(1063,329,16,'3NT','To play, with a long suit','',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(1064,330,0,'1NT','Balancing','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1065,330,1,'2NT','','',0,0,0,'notrump','',0,0);
INSERT INTO "bidding_row" VALUES(1066,330,2,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,0,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(1067,330,3,'jump-y','A good hand','',0,0,0,'overcall','y',0,0);
INSERT INTO "bidding_row" VALUES(1068,330,4,'1y','Balancing','',0,0,0,'overcall','y',0,0);
INSERT INTO "bidding_row" VALUES(1069,330,5,'2y','Balancing','',0,0,0,'overcall','y',0,0);
INSERT INTO "bidding_row" VALUES(1070,330,6,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,0,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(1071,330,7,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,1,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(1072,330,8,'1y','Balancing','',0,1,0,'overcall','y',0,0);
INSERT INTO "bidding_row" VALUES(1073,330,9,'2y','Balancing','',0,1,0,'overcall','y',0,0);
INSERT INTO "bidding_row" VALUES(1074,331,0,'X','Penalty','',0,0,0,'penalty','',0,1);
INSERT INTO "bidding_row" VALUES(1075,331,1,'2x','Overcall','',0,0,0,'overcall','x',0,0);
INSERT INTO "bidding_row" VALUES(1076,331,2,'X','Penalty','',0,1,0,'penalty','',0,1);
INSERT INTO "bidding_row" VALUES(1077,331,3,'2x','Overcall','',0,1,0,'overcall','x',0,0);
INSERT INTO "bidding_row" VALUES(1078,331,4,'3x','Pre-empt','',0,1,0,'preempt','x',0,0);
INSERT INTO "bidding_row" VALUES(1079,332,0,'X','Penalty','',0,1,0,'penalty','',0,1);
INSERT INTO "bidding_row" VALUES(1080,332,1,'2x','Balancing','',0,1,0,'overcall','x',0,0);
INSERT INTO "bidding_row" VALUES(1081,333,0,'2NT','','',0,0,0,'notrump','',0,0);
INSERT INTO "bidding_row" VALUES(1082,333,1,'4M','A strong hand','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1083,333,2,'3M','A strong hand','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1084,334,0,'2NT','','',0,0,0,'notrump','',0,0);
INSERT INTO "bidding_row" VALUES(1085,335,0,'4M','A strong hand','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1086,335,1,'3M','Overcall','',0,0,0,'overcall','M',0,0);
INSERT INTO "bidding_row" VALUES(1087,335,2,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1088,335,3,'3M','Overcall','',0,1,0,'overcall','M',0,0);
INSERT INTO "bidding_row" VALUES(1089,335,4,'3NT','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1090,336,0,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1091,336,1,'3NT','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1092,337,0,'4M','Overcall','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1093,337,1,'X','Takeout, or a strong hand.','forcing',0,0,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(1094,337,2,'X','Takeout, or a strong hand.','forcing',0,1,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(1095,337,3,'X','A strong hand, with defence','',0,0,0,'','',0,1);
INSERT INTO "bidding_row" VALUES(1096,337,4,'X','A strong hand, with defence','',0,1,0,'','',0,1);
INSERT INTO "bidding_row" VALUES(1097,337,5,'4M','Overcall','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1098,338,0,'X','Takeout, or a strong hand.','forcing',0,1,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(1099,339,0,'X','A strong hand, with defence','',0,1,0,'','',0,1);
INSERT INTO "bidding_row" VALUES(1100,340,0,'X','Takeout, or a strong hand.','forcing',0,1,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(1101,341,0,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1102,341,1,'3NT','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1103,341,2,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,0,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(1104,341,3,'1NT','','',0,0,0,'notrump','',0,0);
INSERT INTO "bidding_row" VALUES(1105,341,4,'1y','Overcall','',0,0,0,'overcall','y',0,0);
INSERT INTO "bidding_row" VALUES(1106,341,5,'2y','Overcall','',0,0,0,'overcall','y',0,0);
INSERT INTO "bidding_row" VALUES(1107,341,6,'3y','Overcall','',0,0,0,'overcall','y',0,0);
INSERT INTO "bidding_row" VALUES(1108,341,7,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,0,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(1109,341,8,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,1,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(1110,341,9,'1y','Overcall','',0,1,0,'overcall','y',0,0);
INSERT INTO "bidding_row" VALUES(1111,341,10,'2y','Overcall','',0,1,0,'overcall','y',0,0);
INSERT INTO "bidding_row" VALUES(1112,341,11,'3y','Overcall','',0,1,0,'overcall','y',0,0);
INSERT INTO "bidding_row" VALUES(1113,341,12,'jump-y','Pre-empt','',0,1,0,'preempt','y',0,0);
INSERT INTO "bidding_row" VALUES(1114,342,0,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1115,342,1,'3NT','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1116,342,2,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,0,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(1117,342,3,'cheap-y','Balancing','',0,0,0,'balance','y',0,0);
INSERT INTO "bidding_row" VALUES(1118,342,4,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,0,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(1119,342,5,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,1,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(1120,342,6,'cheap-y','Balancing','',0,1,0,'balance','y',0,0);
INSERT INTO "bidding_row" VALUES(1121,342,7,'cheap-y','Balancing','',0,1,0,'balance','y',0,0);
INSERT INTO "bidding_row" VALUES(1122,343,0,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,0,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(1123,343,1,'2y','Overcall','',0,0,0,'overcall','y',0,0);
INSERT INTO "bidding_row" VALUES(1124,343,2,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,0,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(1125,343,3,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,1,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(1126,343,4,'2y','Overcall','',0,1,0,'overcall','y',0,0);
INSERT INTO "bidding_row" VALUES(1127,344,0,'1x','Overcall','',0,0,0,'overcall','x',0,0);
INSERT INTO "bidding_row" VALUES(1128,344,1,'2x','Overcall','',0,1,0,'overcall','x',0,0);
INSERT INTO "bidding_row" VALUES(1129,344,2,'jump-x','Pre-empt','',0,1,0,'preempt','x',0,0);
INSERT INTO "bidding_row" VALUES(1130,344,3,'X','Shows the suit doubled','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1131,345,0,'1M','Running from the redouble','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1132,345,1,'cheap-y','Running from the redouble','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1133,346,0,'cheap-y','Running from the redouble','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1134,347,0,'P','For penalties','',0,0,0,'','',0,1);
INSERT INTO "bidding_row" VALUES(1135,347,1,'P','For penalties','',0,1,0,'','',0,1);
INSERT INTO "bidding_row" VALUES(1136,347,2,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1137,347,3,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1138,347,4,'cheap-x','Cue bid, a strong hand','game forcing',1,0,0,'strong-cue','',0,0);
INSERT INTO "bidding_row" VALUES(1139,347,5,'jump-M','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1140,347,6,'jump-NT','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1141,347,7,'cheap-M','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1142,347,8,'4M','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1143,347,9,'1NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1144,347,10,'jump-m','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1145,347,11,'cheap-y','Preference','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1146,347,12,'2NT','','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1147,347,13,'3NT','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1148,347,14,'cheap-m','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1149,347,15,'cheap-m','','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1150,347,16,'cheap-m','','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1151,347,17,'cheap-y','Preference','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1152,347,18,'cheap-y','','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1153,347,19,'cheap-y','Preference','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1154,348,0,'P','For penalties','',0,1,0,'','',0,1);
INSERT INTO "bidding_row" VALUES(1155,349,0,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1156,349,1,'jump-M','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1157,349,2,'cheap-M','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1158,349,3,'4M','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1159,349,4,'cheap-M','','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1160,349,5,'cheap-M','','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1161,349,6,'cheap-m','','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1162,349,7,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1163,349,8,'2NT','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1164,349,9,'1NT','Natural','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1165,349,10,'3NT','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1166,349,11,'2NT','Invites game','invitational',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1167,349,12,'1NT','Natural','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1168,350,0,'P','No game in view.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1169,351,0,'cheap-M','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1170,352,0,'4y','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1171,352,1,'jump-y','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1172,352,2,'cheap-y','Raise, with extra strength','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1173,352,3,'cheap-y','Raise, with extra strength','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1174,352,4,'jump-z','A very strong hand','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1175,352,5,'cheap-z','Too strong to overcall','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1176,352,6,'cheap-NT','Too strong to overcall','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1177,352,7,'jump-NT','Too strong to overcall','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1178,352,8,'cheap-x','Cue bid, a very strong hand','forcing',1,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1179,352,9,'P','No more than the double showed.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1180,353,0,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1181,353,1,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1182,353,2,'3S','New suit','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1183,353,3,'4M','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1184,353,4,'3NT','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1185,354,0,'3M','New suit','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1186,354,1,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1187,354,2,'3NT','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1188,355,0,'P','Partner was only balancing.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1189,356,0,'4y','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1190,356,1,'cheap-x','Cue raise: a limit raise or better','forcing',1,0,0,'cue-raise','y',0,0);
INSERT INTO "bidding_row" VALUES(1191,356,2,'3x','Cue raise: a good raise to game','game forcing',1,0,0,'cue-raise','y',0,0);
INSERT INTO "bidding_row" VALUES(1192,356,3,'jump-y','Pre-emptive','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1193,356,4,'2y','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1194,356,5,'cheap-y','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1195,356,6,'cheap-y','Raise','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1196,356,7,'cheap-z','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1197,356,8,'cheap-z','','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1198,356,9,'2M','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1199,356,10,'1NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1200,356,11,'2NT','Invites game','invitational',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1201,356,12,'cheap-x','Cue bid: a good raise, or a strong hand','forcing',1,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1202,357,0,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1203,357,1,'jump-M','Invites game','invitational',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1204,357,2,'cheap-x','Preference','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1205,357,3,'cheap-x','Preference','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1206,357,4,'cheap-x','A suit of my own','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1207,358,0,'X','Takeout, with extra strength.','forcing',0,1,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(1208,359,0,'X','Takeout, with extra strength.','forcing',0,0,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(1209,359,1,'X','Takeout, with extra strength.','forcing',0,1,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(1210,360,0,'X','Takeout, with extra strength.','forcing',0,1,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(1211,361,0,'X','Takeout, with extra strength.','forcing',0,1,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(1212,362,0,'5NT','Grand slam force, asks for top honours.','forcing',1,1,0,'grand-slam-force','x',0,0);
INSERT INTO "bidding_row" VALUES(1213,363,0,'2NT','','',0,0,0,'notrump','',0,0);
INSERT INTO "bidding_row" VALUES(1214,363,1,'1C','Strong, artificial','forcing',1,0,0,'strong-club','',0,0);
INSERT INTO "bidding_row" VALUES(1215,363,2,'1M','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1216,363,3,'1NT','','',0,0,0,'notrump','',0,0);
INSERT INTO "bidding_row" VALUES(1217,363,4,'2D','Three suits, short in diamonds','',1,0,0,'three-suiter','',0,0);
INSERT INTO "bidding_row" VALUES(1218,363,5,'2C','','',0,0,0,'club-opening','',0,0);
INSERT INTO "bidding_row" VALUES(1219,363,6,'1D','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1220,363,7,'4M','Pre-empt','',0,0,0,'preempt','M',0,0);
INSERT INTO "bidding_row" VALUES(1221,363,8,'5m','Pre-empt','',0,0,0,'preempt','m',0,0);
INSERT INTO "bidding_row" VALUES(1222,363,9,'4m','Pre-empt','',0,0,0,'preempt','m',0,0);
INSERT INTO "bidding_row" VALUES(1223,363,10,'3x','Pre-empt','',0,0,0,'preempt','x',0,0);
INSERT INTO "bidding_row" VALUES(1224,363,11,'P','No opening bid','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1225,363,12,'4M','Pre-empt','',0,1,0,'preempt','M',0,0);
INSERT INTO "bidding_row" VALUES(1226,363,13,'3x','Pre-empt','',0,1,0,'preempt','x',0,0);
INSERT INTO "bidding_row" VALUES(1227,363,14,'3m','Pre-empt','',0,1,0,'preempt','m',0,0);
INSERT INTO "bidding_row" VALUES(1228,363,15,'P','No opening bid','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1229,364,0,'1D','Negative','forcing',1,0,0,'club-negative','',0,0);
INSERT INTO "bidding_row" VALUES(1230,364,1,'1M','Positive','game forcing',0,0,0,'positive','M',0,0);
INSERT INTO "bidding_row" VALUES(1231,364,2,'2m','Positive','game forcing',0,0,0,'positive','m',0,0);
INSERT INTO "bidding_row" VALUES(1232,364,3,'2NT','Positive','game forcing',0,0,0,'positive-notrump','',0,0);
INSERT INTO "bidding_row" VALUES(1233,364,4,'1NT','Positive','game forcing',0,0,0,'positive-notrump','',0,0);
INSERT INTO "bidding_row" VALUES(1234,364,5,'2M','Positive, 4-4-4-1','game forcing',0,0,0,'positive','M',0,0);
INSERT INTO "bidding_row" VALUES(1235,365,0,'2NT','','',0,0,0,'notrump','',0,0);
INSERT INTO "bidding_row" VALUES(1236,365,1,'3NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1237,365,2,'1NT','','',0,0,0,'notrump','',0,0);
INSERT INTO "bidding_row" VALUES(1238,365,3,'jump-x','','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1239,365,4,'1M','','',0,0,0,'club-rebid','M',0,0);
INSERT INTO "bidding_row" VALUES(1240,365,5,'2m','','',0,0,0,'club-rebid','m',0,0);
INSERT INTO "bidding_row" VALUES(1241,365,6,'1M','','',0,0,0,'club-rebid','M',0,0);
INSERT INTO "bidding_row" VALUES(1242,365,7,'2NT','','',0,0,0,'notrump','',0,0);
INSERT INTO "bidding_row" VALUES(1243,366,0,'4M','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1244,366,1,'3M','Raise','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1245,366,2,'2M','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1246,366,3,'1S','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1247,366,4,'2x','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1248,366,5,'1NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1249,367,0,'2M','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1250,367,1,'3m','Raise','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1251,367,2,'2NT','','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1252,368,0,'cheap-x','Support','',0,0,0,'club-fit','x',0,0);
INSERT INTO "bidding_row" VALUES(1253,368,1,'cheap-y','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1254,368,2,'cheap-x','Support','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1255,368,3,'cheap-NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1256,368,4,'cheap-y','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1257,369,0,'4M','Minimum','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1258,369,1,'3M','Extra strength','',0,0,0,'slam-try','',0,0);
INSERT INTO "bidding_row" VALUES(1259,370,0,'cheap-x','Support','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1260,370,1,'4x','Support, minimum','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1261,370,2,'cheap-M','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1262,370,3,'cheap-y','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1263,371,0,'cheap-M','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1264,371,1,'cheap-x','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1265,371,2,'cheap-m','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1266,372,0,'4C','Gerber, asks for aces','forcing',1,0,0,'gerber','',0,0);
INSERT INTO "bidding_row" VALUES(1267,372,1,'cheap-M','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1268,372,2,'cheap-C','Stayman, asks for a major','forcing',1,0,0,'stayman','',0,0);
INSERT INTO "bidding_row" VALUES(1269,372,3,'2D','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1270,373,0,'cheap-y','Positive','game forcing',0,0,0,'positive','y',0,0);
INSERT INTO "bidding_row" VALUES(1271,373,1,'cheap-NT','Positive','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1272,373,2,'cheap-x','Positive, no stopper','game forcing',1,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1273,373,3,'X','Some values','forcing',0,0,0,'club-double','',0,0);
INSERT INTO "bidding_row" VALUES(1274,373,4,'P','Weak, or long in their suit','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1275,374,0,'cheap-y','Positive','game forcing',0,0,0,'positive','y',0,0);
INSERT INTO "bidding_row" VALUES(1276,374,1,'X','Values','',0,0,0,'','',0,1);
INSERT INTO "bidding_row" VALUES(1277,375,0,'P','For penalties','',0,1,0,'','',0,1);
INSERT INTO "bidding_row" VALUES(1278,376,0,'cheap-NT','','',0,0,0,'notrump','',0,0);
INSERT INTO "bidding_row" VALUES(1279,376,1,'cheap-y','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1280,376,2,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,0,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(1281,377,0,'1NT','','',0,0,0,'notrump','',0,0);
INSERT INTO "bidding_row" VALUES(1282,377,1,'cheap-y','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1283,377,2,'X','Takeout: the unbid suits, or a strong hand.','forcing',0,1,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(1284,378,0,'P','No game in view','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1285,379,0,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1286,379,1,'2NT','','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1287,379,2,'2D','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1288,379,3,'3D','Pre-emptive','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1289,380,0,'3y','Raise, a maximum','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1290,380,1,'3x','A maximum','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1291,380,2,'2z','Reverse, a maximum','forcing',0,0,0,'reverse','',0,0);
INSERT INTO "bidding_row" VALUES(1292,381,0,'2D','Asks for a major','forcing',1,0,0,'club-ask','',0,0);
INSERT INTO "bidding_row" VALUES(1293,381,1,'2M','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1294,381,2,'3C','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1295,381,3,'2NT','','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1296,381,4,'P','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1297,382,0,'2M','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1298,382,1,'3NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1299,382,2,'2NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1300,382,3,'3C','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1301,383,0,'cheap-M','','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1302,384,0,'cheap-M','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1303,384,1,'X','Negative','forcing',0,1,0,'takeout','x',0,0);
INSERT INTO "bidding_row" VALUES(1304,385,0,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1305,385,1,'2NT','Asks for the shape','forcing',1,0,0,'shape-ask','',0,0);
INSERT INTO "bidding_row" VALUES(1306,385,2,'2M','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1307,385,3,'P','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1308,385,4,'3C','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1309,385,5,'2M','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1310,385,6,'3C','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1311,386,0,'3C','Three spades','forcing',1,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1312,386,1,'3D','Three hearts','forcing',1,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1313,386,2,'3H','Both majors, minimum','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1314,386,3,'3S','Both majors, maximum','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1315,387,0,'3M','Limit raise','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1316,387,1,'2x','','game forcing',0,0,0,'game-force','x',0,0);
INSERT INTO "bidding_row" VALUES(1317,387,2,'2m','','game forcing',0,0,0,'game-force','m',0,0);
INSERT INTO "bidding_row" VALUES(1318,387,3,'2C','','game forcing',0,0,0,'game-force','C',0,0);
INSERT INTO "bidding_row" VALUES(1319,388,0,'1NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1320,389,0,'2C','','game forcing',0,0,0,'game-force','C',0,0);
INSERT INTO "bidding_row" VALUES(1321,389,1,'2NT','','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1322,390,0,'3y','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1323,390,1,'2z','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1324,390,2,'3x','A fine suit','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1325,390,3,'2x','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1326,390,4,'2NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1327,390,5,'3y','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1328,390,6,'3z','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1329,390,7,'2x','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1330,391,0,'cheap-M','Support','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1331,392,0,'2C','Strong and artificial: a very big hand, or game in hand.','forcing',1,0,0,'strong-two','',0,0);
INSERT INTO "bidding_row" VALUES(1332,392,1,'2NT','','',0,0,0,'notrump','',0,0);
INSERT INTO "bidding_row" VALUES(1333,392,2,'1S','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1334,392,3,'1H','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1335,392,4,'1D','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1336,392,5,'1C','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1337,393,0,'2NT','','',0,0,0,'notrump','',0,0);
INSERT INTO "bidding_row" VALUES(1338,393,1,'3NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1339,393,2,'2NT','','',0,0,0,'notrump','',0,0);
INSERT INTO "bidding_row" VALUES(1340,393,3,'3NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1341,394,0,'2x','To play','sign-off',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1342,394,1,'XX','Strength','',0,0,0,'','',0,1);
INSERT INTO "bidding_row" VALUES(1343,395,0,'2x','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1344,395,1,'2m','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1345,396,0,'2C','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1346,397,0,'4M','Pre-emptive','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1347,397,1,'3M','Limit raise','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1348,397,2,'2M','Raise','',0,0,0,'raise','M',0,0);
INSERT INTO "bidding_row" VALUES(1349,397,3,'jump-x','Jump shift','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1350,397,4,'2x','','forcing',0,0,0,'two-over-one','x',0,0);
INSERT INTO "bidding_row" VALUES(1351,397,5,'1S','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1352,397,6,'2x','','forcing',0,0,0,'two-over-one','x',0,0);
INSERT INTO "bidding_row" VALUES(1353,397,7,'2m','','forcing',0,0,0,'two-over-one','m',0,0);
INSERT INTO "bidding_row" VALUES(1354,397,8,'2NT','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1355,397,9,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1356,397,10,'2C','','forcing',0,0,0,'two-over-one','C',0,0);
INSERT INTO "bidding_row" VALUES(1357,397,11,'2D','','forcing',0,0,0,'two-over-one','D',0,0);
INSERT INTO "bidding_row" VALUES(1358,397,12,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1359,397,13,'2M','Raise','',0,0,0,'raise','M',0,0);
INSERT INTO "bidding_row" VALUES(1360,397,14,'1NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1361,397,15,'1S','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1362,398,0,'jump-x','Jump shift','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1363,398,1,'2C','','forcing',0,0,0,'two-over-one','C',0,0);
INSERT INTO "bidding_row" VALUES(1364,398,2,'1D','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1365,398,3,'1S','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1366,398,4,'1H','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1367,398,5,'3m','Limit raise','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1368,398,6,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1369,398,7,'2NT','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1370,398,8,'3m','Limit raise','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1371,398,9,'2m','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1372,398,10,'2C','','forcing',0,0,0,'two-over-one','C',0,0);
INSERT INTO "bidding_row" VALUES(1373,398,11,'1D','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1374,398,12,'1NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1375,398,13,'1D','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1376,398,14,'2C','','forcing',0,0,0,'two-over-one','C',0,0);
INSERT INTO "bidding_row" VALUES(1377,398,15,'1M','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1378,399,0,'4M','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1379,400,0,'P','A light opening','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1380,401,0,'2NT','','',0,0,0,'rebid-2nt','',0,0);
INSERT INTO "bidding_row" VALUES(1381,401,1,'1NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1382,402,0,'4y','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1383,402,1,'3y','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1384,402,2,'2NT','','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1385,402,3,'2z','','forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1386,402,4,'2z','Reverse','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1387,402,5,'3x','','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1388,402,6,'3z','','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1389,402,7,'3z','Jump shift','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1390,402,8,'3y','Raise','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1391,402,9,'cheap-x','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1392,402,10,'4y','Raise','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1393,402,11,'2NT','','game forcing',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1394,402,12,'2NT','','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1395,402,13,'3NT','','',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(1396,403,0,'4M','Support','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1397,403,1,'3M','Support, and a choice of games','game forcing',0,0,0,'three-trumps','M',0,0);
INSERT INTO "bidding_row" VALUES(1398,404,0,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1399,404,1,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1400,405,0,'4M','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1401,405,1,'3M','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1402,406,0,'3NT','To play','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1403,406,1,'3NT','To play','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1404,406,2,'2NT','Invites game','invitational',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1405,406,3,'P','No game in view.','',0,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1406,407,0,'1C','','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1407,407,1,'1D','','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1408,407,2,'1M','','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1409,407,3,'1NT','','',0,1,0,'notrump','',0,0);
INSERT INTO "bidding_row" VALUES(1410,407,4,'2NT','','',0,1,0,'notrump','',0,0);
INSERT INTO "bidding_row" VALUES(1411,407,5,'2C','','',1,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1412,407,6,'2D','','',1,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1413,407,7,'2M','','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1414,407,8,'any-x','','',0,1,0,'preempt','x',0,0);
INSERT INTO "bidding_row" VALUES(1415,407,9,'P','','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1416,408,0,'cheap-x','','',1,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1417,408,1,'4x','','',1,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(1418,409,0,'1y','','forcing',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1419,409,1,'2y','','forcing',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1420,409,2,'any-y','','',1,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(1421,410,0,'2x','','',1,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1422,410,1,'X','','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1423,411,0,'X','','forcing',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1424,411,1,'cheap-y','','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1425,411,2,'jump-y','','',0,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1426,411,3,'cheap-x','','forcing',1,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(1427,412,0,'X','','',0,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(1428,413,0,'4NT','','forcing',1,0,0,'ace-ask','',1,0);
INSERT INTO "bidding_row" VALUES(1429,414,0,'5x','','',1,1,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1430,415,0,'2D','','',1,0,0,'','',0,0);
INSERT INTO "bidding_row" VALUES(1431,416,0,'3C','Bergen','forcing',1,0,0,'raise','M',0,0);
INSERT INTO "bidding_row" VALUES(1432,416,1,'3D','Bergen','forcing',1,0,0,'','',1,0);
INSERT INTO "bidding_row" VALUES(1433,417,0,'X','Penalty','',0,1,0,'','',0,1);
INSERT INTO "bidding_row" VALUES(1434,418,0,'1NT','Weak','',0,0,0,'','',0,0);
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
INSERT INTO "bidding_situation" VALUES(64,'natural-base',63,1,0);
INSERT INTO "bidding_situation" VALUES(65,'natural-base',64,1,0);
INSERT INTO "bidding_situation" VALUES(66,'natural-base',65,1,0);
INSERT INTO "bidding_situation" VALUES(67,'convention:run-out',0,1,0);
INSERT INTO "bidding_situation" VALUES(68,'convention:run-out',1,1,1);
INSERT INTO "bidding_situation" VALUES(69,'convention:run-out',2,1,1);
INSERT INTO "bidding_situation" VALUES(70,'convention:texas',0,1,0);
INSERT INTO "bidding_situation" VALUES(71,'convention:texas',1,1,1);
INSERT INTO "bidding_situation" VALUES(72,'convention:texas',2,1,0);
INSERT INTO "bidding_situation" VALUES(73,'convention:texas',3,1,0);
INSERT INTO "bidding_situation" VALUES(74,'convention:texas',4,1,0);
INSERT INTO "bidding_situation" VALUES(75,'convention:lebensohl',0,1,0);
INSERT INTO "bidding_situation" VALUES(76,'convention:lebensohl',1,1,1);
INSERT INTO "bidding_situation" VALUES(77,'convention:lebensohl',2,1,0);
INSERT INTO "bidding_situation" VALUES(78,'convention:lebensohl',3,1,0);
INSERT INTO "bidding_situation" VALUES(79,'convention:lebensohl',4,1,0);
INSERT INTO "bidding_situation" VALUES(80,'convention:minor-transfers',0,1,0);
INSERT INTO "bidding_situation" VALUES(81,'convention:minor-transfers',1,1,1);
INSERT INTO "bidding_situation" VALUES(82,'convention:minor-transfers',2,1,0);
INSERT INTO "bidding_situation" VALUES(83,'convention:minor-transfers',3,1,0);
INSERT INTO "bidding_situation" VALUES(84,'convention:minor-transfers',4,1,0);
INSERT INTO "bidding_situation" VALUES(85,'convention:puppet-stayman',0,1,0);
INSERT INTO "bidding_situation" VALUES(86,'convention:puppet-stayman',1,1,1);
INSERT INTO "bidding_situation" VALUES(87,'convention:puppet-stayman',2,1,0);
INSERT INTO "bidding_situation" VALUES(88,'convention:puppet-stayman',3,1,0);
INSERT INTO "bidding_situation" VALUES(89,'convention:puppet-stayman',4,1,0);
INSERT INTO "bidding_situation" VALUES(90,'convention:puppet-stayman',5,1,1);
INSERT INTO "bidding_situation" VALUES(91,'convention:puppet-stayman',6,1,1);
INSERT INTO "bidding_situation" VALUES(92,'convention:smolen',0,1,0);
INSERT INTO "bidding_situation" VALUES(93,'convention:smolen',1,1,0);
INSERT INTO "bidding_situation" VALUES(94,'convention:smolen',2,1,0);
INSERT INTO "bidding_situation" VALUES(95,'convention:smolen',3,1,0);
INSERT INTO "bidding_situation" VALUES(96,'convention:smolen',4,1,0);
INSERT INTO "bidding_situation" VALUES(97,'convention:transfers',0,1,0);
INSERT INTO "bidding_situation" VALUES(98,'convention:transfers',1,1,1);
INSERT INTO "bidding_situation" VALUES(99,'convention:transfers',2,1,0);
INSERT INTO "bidding_situation" VALUES(100,'convention:transfers',3,1,0);
INSERT INTO "bidding_situation" VALUES(101,'convention:transfers',4,1,0);
INSERT INTO "bidding_situation" VALUES(102,'convention:transfers',5,1,0);
INSERT INTO "bidding_situation" VALUES(103,'convention:transfers',6,1,0);
INSERT INTO "bidding_situation" VALUES(104,'convention:transfers',7,1,0);
INSERT INTO "bidding_situation" VALUES(105,'convention:transfers',8,1,0);
INSERT INTO "bidding_situation" VALUES(106,'convention:transfers',9,1,0);
INSERT INTO "bidding_situation" VALUES(107,'convention:transfers',10,1,1);
INSERT INTO "bidding_situation" VALUES(108,'convention:transfers',11,1,0);
INSERT INTO "bidding_situation" VALUES(109,'convention:stayman',0,1,0);
INSERT INTO "bidding_situation" VALUES(110,'convention:stayman',1,1,0);
INSERT INTO "bidding_situation" VALUES(111,'convention:stayman',2,1,0);
INSERT INTO "bidding_situation" VALUES(112,'convention:stayman',3,1,0);
INSERT INTO "bidding_situation" VALUES(113,'convention:stayman',4,1,0);
INSERT INTO "bidding_situation" VALUES(114,'convention:stayman',5,1,0);
INSERT INTO "bidding_situation" VALUES(115,'convention:drury',0,0,0);
INSERT INTO "bidding_situation" VALUES(116,'convention:drury',1,0,0);
INSERT INTO "bidding_situation" VALUES(117,'convention:drury',2,0,0);
INSERT INTO "bidding_situation" VALUES(118,'convention:drury',3,1,0);
INSERT INTO "bidding_situation" VALUES(119,'convention:splinters',0,0,0);
INSERT INTO "bidding_situation" VALUES(120,'convention:splinters',1,0,0);
INSERT INTO "bidding_situation" VALUES(121,'convention:splinters',2,0,0);
INSERT INTO "bidding_situation" VALUES(122,'convention:splinters',3,0,0);
INSERT INTO "bidding_situation" VALUES(123,'convention:splinters',4,1,0);
INSERT INTO "bidding_situation" VALUES(124,'convention:jacoby-2nt',0,0,0);
INSERT INTO "bidding_situation" VALUES(125,'convention:jacoby-2nt',1,1,0);
INSERT INTO "bidding_situation" VALUES(126,'convention:jacoby-2nt',2,1,0);
INSERT INTO "bidding_situation" VALUES(127,'convention:bergen',0,0,0);
INSERT INTO "bidding_situation" VALUES(128,'convention:bergen',1,1,0);
INSERT INTO "bidding_situation" VALUES(129,'convention:bergen',2,1,0);
INSERT INTO "bidding_situation" VALUES(130,'convention:inverted-minors',0,0,0);
INSERT INTO "bidding_situation" VALUES(131,'convention:inverted-minors',1,0,0);
INSERT INTO "bidding_situation" VALUES(132,'convention:inverted-minors',2,0,0);
INSERT INTO "bidding_situation" VALUES(133,'convention:inverted-minors',3,0,0);
INSERT INTO "bidding_situation" VALUES(134,'convention:inverted-minors',4,0,1);
INSERT INTO "bidding_situation" VALUES(135,'convention:weak-jump-shifts',0,0,0);
INSERT INTO "bidding_situation" VALUES(136,'convention:weak-jump-shifts',1,0,0);
INSERT INTO "bidding_situation" VALUES(137,'convention:new-minor-forcing',0,0,0);
INSERT INTO "bidding_situation" VALUES(138,'convention:new-minor-forcing',1,0,0);
INSERT INTO "bidding_situation" VALUES(139,'convention:new-minor-forcing',2,0,0);
INSERT INTO "bidding_situation" VALUES(140,'convention:new-minor-forcing',3,1,0);
INSERT INTO "bidding_situation" VALUES(141,'convention:new-minor-forcing',4,1,0);
INSERT INTO "bidding_situation" VALUES(142,'convention:new-minor-forcing',5,1,0);
INSERT INTO "bidding_situation" VALUES(143,'convention:new-minor-forcing',6,1,0);
INSERT INTO "bidding_situation" VALUES(144,'convention:checkback',0,0,0);
INSERT INTO "bidding_situation" VALUES(145,'convention:checkback',1,0,0);
INSERT INTO "bidding_situation" VALUES(146,'convention:checkback',2,1,0);
INSERT INTO "bidding_situation" VALUES(147,'convention:fourth-suit',0,0,0);
INSERT INTO "bidding_situation" VALUES(148,'convention:fourth-suit',1,1,0);
INSERT INTO "bidding_situation" VALUES(149,'convention:forcing-notrump',0,0,0);
INSERT INTO "bidding_situation" VALUES(150,'convention:forcing-notrump',1,0,0);
INSERT INTO "bidding_situation" VALUES(151,'convention:forcing-notrump',2,0,0);
INSERT INTO "bidding_situation" VALUES(152,'convention:forcing-notrump',3,0,0);
INSERT INTO "bidding_situation" VALUES(153,'convention:semi-forcing-notrump',0,0,0);
INSERT INTO "bidding_situation" VALUES(154,'convention:semi-forcing-notrump',1,0,0);
INSERT INTO "bidding_situation" VALUES(155,'convention:gambling-3nt',0,0,0);
INSERT INTO "bidding_situation" VALUES(156,'convention:gambling-3nt',1,0,1);
INSERT INTO "bidding_situation" VALUES(157,'convention:gambling-3nt',2,0,1);
INSERT INTO "bidding_situation" VALUES(158,'convention:gambling-3nt',3,0,1);
INSERT INTO "bidding_situation" VALUES(159,'convention:ogust',0,0,0);
INSERT INTO "bidding_situation" VALUES(160,'convention:ogust',1,1,1);
INSERT INTO "bidding_situation" VALUES(161,'convention:ogust',2,1,1);
INSERT INTO "bidding_situation" VALUES(162,'convention:weak-twos',0,0,0);
INSERT INTO "bidding_situation" VALUES(163,'convention:weak-twos',1,0,0);
INSERT INTO "bidding_situation" VALUES(164,'convention:weak-twos',2,1,0);
INSERT INTO "bidding_situation" VALUES(165,'convention:weak-twos',3,0,0);
INSERT INTO "bidding_situation" VALUES(166,'convention:benjamin',0,0,0);
INSERT INTO "bidding_situation" VALUES(167,'convention:benjamin',1,0,0);
INSERT INTO "bidding_situation" VALUES(168,'convention:benjamin',2,0,1);
INSERT INTO "bidding_situation" VALUES(169,'convention:benjamin',3,0,0);
INSERT INTO "bidding_situation" VALUES(170,'convention:benjamin',4,0,0);
INSERT INTO "bidding_situation" VALUES(171,'convention:strong-twos',0,0,0);
INSERT INTO "bidding_situation" VALUES(172,'convention:strong-twos',1,0,0);
INSERT INTO "bidding_situation" VALUES(173,'convention:strong-twos',2,0,0);
INSERT INTO "bidding_situation" VALUES(174,'convention:strong-twos',3,0,0);
INSERT INTO "bidding_situation" VALUES(175,'convention:strong-twos',4,0,0);
INSERT INTO "bidding_situation" VALUES(176,'convention:dopi',0,1,0);
INSERT INTO "bidding_situation" VALUES(177,'convention:dopi',1,1,0);
INSERT INTO "bidding_situation" VALUES(178,'convention:gerber',0,1,0);
INSERT INTO "bidding_situation" VALUES(179,'convention:gerber',1,1,0);
INSERT INTO "bidding_situation" VALUES(180,'convention:gerber',2,1,0);
INSERT INTO "bidding_situation" VALUES(181,'convention:gerber',3,0,0);
INSERT INTO "bidding_situation" VALUES(182,'convention:gerber',4,1,0);
INSERT INTO "bidding_situation" VALUES(183,'convention:gerber',5,1,0);
INSERT INTO "bidding_situation" VALUES(184,'convention:gerber',6,1,1);
INSERT INTO "bidding_situation" VALUES(185,'convention:gerber',7,1,1);
INSERT INTO "bidding_situation" VALUES(186,'convention:gerber',8,1,1);
INSERT INTO "bidding_situation" VALUES(187,'convention:blackwood',0,1,1);
INSERT INTO "bidding_situation" VALUES(188,'convention:blackwood',1,1,0);
INSERT INTO "bidding_situation" VALUES(189,'convention:blackwood',2,1,1);
INSERT INTO "bidding_situation" VALUES(190,'convention:blackwood',3,1,0);
INSERT INTO "bidding_situation" VALUES(191,'convention:blackwood',4,1,1);
INSERT INTO "bidding_situation" VALUES(192,'convention:blackwood',5,1,1);
INSERT INTO "bidding_situation" VALUES(193,'convention:blackwood',6,1,1);
INSERT INTO "bidding_situation" VALUES(194,'convention:blackwood',7,1,0);
INSERT INTO "bidding_situation" VALUES(195,'convention:key-card-1430',0,1,1);
INSERT INTO "bidding_situation" VALUES(196,'convention:key-card-1430',1,1,0);
INSERT INTO "bidding_situation" VALUES(197,'convention:key-card-1430',2,1,0);
INSERT INTO "bidding_situation" VALUES(198,'convention:key-card-1430',3,1,0);
INSERT INTO "bidding_situation" VALUES(199,'convention:key-card-1430',4,1,0);
INSERT INTO "bidding_situation" VALUES(200,'convention:key-card-1430',5,1,1);
INSERT INTO "bidding_situation" VALUES(201,'convention:key-card-1430',6,1,0);
INSERT INTO "bidding_situation" VALUES(202,'convention:key-card-1430',7,1,1);
INSERT INTO "bidding_situation" VALUES(203,'convention:key-card-1430',8,1,1);
INSERT INTO "bidding_situation" VALUES(204,'convention:key-card-1430',9,1,1);
INSERT INTO "bidding_situation" VALUES(205,'convention:key-card-1430',10,1,1);
INSERT INTO "bidding_situation" VALUES(206,'convention:key-card-1430',11,1,0);
INSERT INTO "bidding_situation" VALUES(207,'convention:key-card-3014',0,1,0);
INSERT INTO "bidding_situation" VALUES(208,'convention:support-doubles',0,0,0);
INSERT INTO "bidding_situation" VALUES(209,'convention:support-doubles',1,0,0);
INSERT INTO "bidding_situation" VALUES(210,'convention:support-doubles',2,0,0);
INSERT INTO "bidding_situation" VALUES(211,'convention:support-doubles',3,0,0);
INSERT INTO "bidding_situation" VALUES(212,'convention:negative-doubles',0,0,0);
INSERT INTO "bidding_situation" VALUES(213,'convention:negative-doubles',1,0,0);
INSERT INTO "bidding_situation" VALUES(214,'convention:negative-doubles',2,0,0);
INSERT INTO "bidding_situation" VALUES(215,'convention:negative-doubles',3,0,0);
INSERT INTO "bidding_situation" VALUES(216,'convention:responsive-doubles',0,1,0);
INSERT INTO "bidding_situation" VALUES(217,'convention:responsive-doubles',1,1,0);
INSERT INTO "bidding_situation" VALUES(218,'convention:michaels',0,0,0);
INSERT INTO "bidding_situation" VALUES(219,'convention:michaels',1,0,0);
INSERT INTO "bidding_situation" VALUES(220,'convention:michaels',2,0,0);
INSERT INTO "bidding_situation" VALUES(221,'convention:michaels',3,0,0);
INSERT INTO "bidding_situation" VALUES(222,'convention:michaels',4,0,0);
INSERT INTO "bidding_situation" VALUES(223,'convention:michaels',5,0,0);
INSERT INTO "bidding_situation" VALUES(224,'convention:michaels',6,0,0);
INSERT INTO "bidding_situation" VALUES(225,'convention:michaels',7,0,0);
INSERT INTO "bidding_situation" VALUES(226,'convention:michaels',8,0,0);
INSERT INTO "bidding_situation" VALUES(227,'convention:michaels',9,1,0);
INSERT INTO "bidding_situation" VALUES(228,'convention:unusual-notrump',0,0,0);
INSERT INTO "bidding_situation" VALUES(229,'convention:unusual-notrump',1,0,0);
INSERT INTO "bidding_situation" VALUES(230,'convention:unusual-notrump',2,0,0);
INSERT INTO "bidding_situation" VALUES(231,'convention:unusual-notrump',3,0,0);
INSERT INTO "bidding_situation" VALUES(232,'convention:unusual-notrump',4,1,0);
INSERT INTO "bidding_situation" VALUES(233,'convention:unusual-notrump',5,1,0);
INSERT INTO "bidding_situation" VALUES(234,'convention:two-suiter-defence',0,0,0);
INSERT INTO "bidding_situation" VALUES(235,'convention:two-suiter-defence',1,0,0);
INSERT INTO "bidding_situation" VALUES(236,'convention:two-suiter-defence',2,0,0);
INSERT INTO "bidding_situation" VALUES(237,'convention:two-suiter-defence',3,1,0);
INSERT INTO "bidding_situation" VALUES(238,'convention:landy',0,1,0);
INSERT INTO "bidding_situation" VALUES(239,'convention:landy',1,1,0);
INSERT INTO "bidding_situation" VALUES(240,'convention:landy',2,1,1);
INSERT INTO "bidding_situation" VALUES(241,'convention:landy',3,1,0);
INSERT INTO "bidding_situation" VALUES(242,'convention:cappelletti',0,1,0);
INSERT INTO "bidding_situation" VALUES(243,'convention:cappelletti',1,1,1);
INSERT INTO "bidding_situation" VALUES(244,'convention:cappelletti',2,1,0);
INSERT INTO "bidding_situation" VALUES(245,'convention:cappelletti',3,1,1);
INSERT INTO "bidding_situation" VALUES(246,'convention:cappelletti',4,1,0);
INSERT INTO "bidding_situation" VALUES(247,'convention:cappelletti',5,1,0);
INSERT INTO "bidding_situation" VALUES(248,'convention:cappelletti',6,1,0);
INSERT INTO "bidding_situation" VALUES(249,'convention:cappelletti',7,1,0);
INSERT INTO "bidding_situation" VALUES(250,'convention:dont',0,1,0);
INSERT INTO "bidding_situation" VALUES(251,'convention:dont',1,1,1);
INSERT INTO "bidding_situation" VALUES(252,'convention:dont',2,1,0);
INSERT INTO "bidding_situation" VALUES(253,'convention:dont',3,1,1);
INSERT INTO "bidding_situation" VALUES(254,'convention:dont',4,1,1);
INSERT INTO "bidding_situation" VALUES(255,'convention:dont',5,1,1);
INSERT INTO "bidding_situation" VALUES(256,'convention:lebensohl-over-weak-twos',0,1,0);
INSERT INTO "bidding_situation" VALUES(257,'convention:lebensohl-over-weak-twos',1,1,1);
INSERT INTO "bidding_situation" VALUES(258,'convention:lebensohl-over-weak-twos',2,1,1);
INSERT INTO "bidding_situation" VALUES(259,'sayc',0,0,0);
INSERT INTO "bidding_situation" VALUES(260,'sayc',1,1,0);
INSERT INTO "bidding_situation" VALUES(261,'sayc',2,1,0);
INSERT INTO "bidding_situation" VALUES(262,'sayc',3,1,0);
INSERT INTO "bidding_situation" VALUES(263,'sayc',4,1,1);
INSERT INTO "bidding_situation" VALUES(264,'sayc',5,1,0);
INSERT INTO "bidding_situation" VALUES(265,'sayc',6,1,0);
INSERT INTO "bidding_situation" VALUES(266,'sayc',7,1,0);
INSERT INTO "bidding_situation" VALUES(267,'sayc',8,1,0);
INSERT INTO "bidding_situation" VALUES(268,'sayc',9,1,0);
INSERT INTO "bidding_situation" VALUES(269,'sayc',10,1,0);
INSERT INTO "bidding_situation" VALUES(270,'sayc',11,1,0);
INSERT INTO "bidding_situation" VALUES(271,'sayc',12,1,0);
INSERT INTO "bidding_situation" VALUES(272,'sayc',13,0,0);
INSERT INTO "bidding_situation" VALUES(273,'sayc',14,1,1);
INSERT INTO "bidding_situation" VALUES(274,'sayc',15,0,0);
INSERT INTO "bidding_situation" VALUES(275,'sayc',16,0,0);
INSERT INTO "bidding_situation" VALUES(276,'sayc',17,0,0);
INSERT INTO "bidding_situation" VALUES(277,'sayc',18,0,0);
INSERT INTO "bidding_situation" VALUES(278,'sayc',19,0,0);
INSERT INTO "bidding_situation" VALUES(279,'sayc',20,0,0);
INSERT INTO "bidding_situation" VALUES(280,'sayc',21,0,0);
INSERT INTO "bidding_situation" VALUES(281,'sayc',22,0,0);
INSERT INTO "bidding_situation" VALUES(282,'sayc',23,0,0);
INSERT INTO "bidding_situation" VALUES(283,'sayc',24,0,0);
INSERT INTO "bidding_situation" VALUES(284,'sayc',25,0,0);
INSERT INTO "bidding_situation" VALUES(285,'sayc',26,0,0);
INSERT INTO "bidding_situation" VALUES(286,'sayc',27,0,0);
INSERT INTO "bidding_situation" VALUES(287,'sayc',28,0,0);
INSERT INTO "bidding_situation" VALUES(288,'sayc',29,0,0);
INSERT INTO "bidding_situation" VALUES(289,'sayc',30,0,0);
INSERT INTO "bidding_situation" VALUES(290,'sayc',31,0,0);
INSERT INTO "bidding_situation" VALUES(291,'sayc',32,0,0);
INSERT INTO "bidding_situation" VALUES(292,'sayc',33,0,0);
INSERT INTO "bidding_situation" VALUES(293,'sayc',34,0,0);
INSERT INTO "bidding_situation" VALUES(294,'sayc',35,0,0);
INSERT INTO "bidding_situation" VALUES(295,'sayc',36,0,0);
INSERT INTO "bidding_situation" VALUES(296,'sayc',37,0,0);
INSERT INTO "bidding_situation" VALUES(297,'sayc',38,0,0);
INSERT INTO "bidding_situation" VALUES(298,'sayc',39,0,0);
INSERT INTO "bidding_situation" VALUES(299,'sayc',40,0,0);
INSERT INTO "bidding_situation" VALUES(300,'sayc',41,0,0);
INSERT INTO "bidding_situation" VALUES(301,'sayc',42,0,0);
INSERT INTO "bidding_situation" VALUES(302,'sayc',43,0,0);
INSERT INTO "bidding_situation" VALUES(303,'sayc',44,0,0);
INSERT INTO "bidding_situation" VALUES(304,'sayc',45,0,0);
INSERT INTO "bidding_situation" VALUES(305,'sayc',46,0,0);
INSERT INTO "bidding_situation" VALUES(306,'sayc',47,0,0);
INSERT INTO "bidding_situation" VALUES(307,'sayc',48,0,0);
INSERT INTO "bidding_situation" VALUES(308,'sayc',49,0,0);
INSERT INTO "bidding_situation" VALUES(309,'sayc',50,0,0);
INSERT INTO "bidding_situation" VALUES(310,'sayc',51,0,0);
INSERT INTO "bidding_situation" VALUES(311,'sayc',52,0,0);
INSERT INTO "bidding_situation" VALUES(312,'sayc',53,0,0);
INSERT INTO "bidding_situation" VALUES(313,'sayc',54,0,0);
INSERT INTO "bidding_situation" VALUES(314,'sayc',55,0,0);
INSERT INTO "bidding_situation" VALUES(315,'sayc',56,0,0);
INSERT INTO "bidding_situation" VALUES(316,'sayc',57,0,0);
INSERT INTO "bidding_situation" VALUES(317,'sayc',58,0,0);
INSERT INTO "bidding_situation" VALUES(318,'sayc',59,0,0);
INSERT INTO "bidding_situation" VALUES(319,'sayc',60,1,0);
INSERT INTO "bidding_situation" VALUES(320,'sayc',61,0,0);
INSERT INTO "bidding_situation" VALUES(321,'sayc',62,0,0);
INSERT INTO "bidding_situation" VALUES(322,'sayc',63,0,0);
INSERT INTO "bidding_situation" VALUES(323,'sayc',64,1,0);
INSERT INTO "bidding_situation" VALUES(324,'sayc',65,0,0);
INSERT INTO "bidding_situation" VALUES(325,'sayc',66,0,0);
INSERT INTO "bidding_situation" VALUES(326,'sayc',67,0,0);
INSERT INTO "bidding_situation" VALUES(327,'sayc',68,0,0);
INSERT INTO "bidding_situation" VALUES(328,'sayc',69,0,0);
INSERT INTO "bidding_situation" VALUES(329,'sayc',70,0,0);
INSERT INTO "bidding_situation" VALUES(330,'sayc',71,0,0);
INSERT INTO "bidding_situation" VALUES(331,'sayc',72,0,0);
INSERT INTO "bidding_situation" VALUES(332,'sayc',73,0,0);
INSERT INTO "bidding_situation" VALUES(333,'sayc',74,0,0);
INSERT INTO "bidding_situation" VALUES(334,'sayc',75,0,0);
INSERT INTO "bidding_situation" VALUES(335,'sayc',76,0,0);
INSERT INTO "bidding_situation" VALUES(336,'sayc',77,0,0);
INSERT INTO "bidding_situation" VALUES(337,'sayc',78,0,0);
INSERT INTO "bidding_situation" VALUES(338,'sayc',79,1,0);
INSERT INTO "bidding_situation" VALUES(339,'sayc',80,0,0);
INSERT INTO "bidding_situation" VALUES(340,'sayc',81,0,0);
INSERT INTO "bidding_situation" VALUES(341,'sayc',82,1,0);
INSERT INTO "bidding_situation" VALUES(342,'sayc',83,1,0);
INSERT INTO "bidding_situation" VALUES(343,'sayc',84,0,0);
INSERT INTO "bidding_situation" VALUES(344,'sayc',85,1,0);
INSERT INTO "bidding_situation" VALUES(345,'sayc',86,1,0);
INSERT INTO "bidding_situation" VALUES(346,'sayc',87,1,0);
INSERT INTO "bidding_situation" VALUES(347,'sayc',88,1,0);
INSERT INTO "bidding_situation" VALUES(348,'sayc',89,1,0);
INSERT INTO "bidding_situation" VALUES(349,'sayc',90,1,0);
INSERT INTO "bidding_situation" VALUES(350,'sayc',91,1,0);
INSERT INTO "bidding_situation" VALUES(351,'sayc',92,1,0);
INSERT INTO "bidding_situation" VALUES(352,'sayc',93,1,0);
INSERT INTO "bidding_situation" VALUES(353,'sayc',94,1,0);
INSERT INTO "bidding_situation" VALUES(354,'sayc',95,1,0);
INSERT INTO "bidding_situation" VALUES(355,'sayc',96,1,0);
INSERT INTO "bidding_situation" VALUES(356,'sayc',97,1,0);
INSERT INTO "bidding_situation" VALUES(357,'sayc',98,1,0);
INSERT INTO "bidding_situation" VALUES(358,'sayc',99,1,0);
INSERT INTO "bidding_situation" VALUES(359,'sayc',100,1,0);
INSERT INTO "bidding_situation" VALUES(360,'sayc',101,1,0);
INSERT INTO "bidding_situation" VALUES(361,'sayc',102,1,0);
INSERT INTO "bidding_situation" VALUES(362,'sayc',103,1,0);
INSERT INTO "bidding_situation" VALUES(363,'precision',0,0,0);
INSERT INTO "bidding_situation" VALUES(364,'precision',1,0,1);
INSERT INTO "bidding_situation" VALUES(365,'precision',2,0,0);
INSERT INTO "bidding_situation" VALUES(366,'precision',3,1,0);
INSERT INTO "bidding_situation" VALUES(367,'precision',4,1,0);
INSERT INTO "bidding_situation" VALUES(368,'precision',5,0,0);
INSERT INTO "bidding_situation" VALUES(369,'precision',6,1,0);
INSERT INTO "bidding_situation" VALUES(370,'precision',7,0,0);
INSERT INTO "bidding_situation" VALUES(371,'precision',8,0,0);
INSERT INTO "bidding_situation" VALUES(372,'precision',9,0,0);
INSERT INTO "bidding_situation" VALUES(373,'precision',10,0,0);
INSERT INTO "bidding_situation" VALUES(374,'precision',11,0,0);
INSERT INTO "bidding_situation" VALUES(375,'precision',12,1,0);
INSERT INTO "bidding_situation" VALUES(376,'precision',13,0,0);
INSERT INTO "bidding_situation" VALUES(377,'precision',14,0,0);
INSERT INTO "bidding_situation" VALUES(378,'precision',15,0,0);
INSERT INTO "bidding_situation" VALUES(379,'precision',16,0,0);
INSERT INTO "bidding_situation" VALUES(380,'precision',17,0,0);
INSERT INTO "bidding_situation" VALUES(381,'precision',18,0,0);
INSERT INTO "bidding_situation" VALUES(382,'precision',19,1,0);
INSERT INTO "bidding_situation" VALUES(383,'precision',20,1,0);
INSERT INTO "bidding_situation" VALUES(384,'precision',21,0,0);
INSERT INTO "bidding_situation" VALUES(385,'precision',22,0,0);
INSERT INTO "bidding_situation" VALUES(386,'precision',23,1,0);
INSERT INTO "bidding_situation" VALUES(387,'two-over-one',0,0,0);
INSERT INTO "bidding_situation" VALUES(388,'two-over-one',1,0,0);
INSERT INTO "bidding_situation" VALUES(389,'two-over-one',2,0,0);
INSERT INTO "bidding_situation" VALUES(390,'two-over-one',3,0,0);
INSERT INTO "bidding_situation" VALUES(391,'two-over-one',4,0,0);
INSERT INTO "bidding_situation" VALUES(392,'acol',0,0,0);
INSERT INTO "bidding_situation" VALUES(393,'acol',1,0,0);
INSERT INTO "bidding_situation" VALUES(394,'acol',2,1,0);
INSERT INTO "bidding_situation" VALUES(395,'acol',3,0,0);
INSERT INTO "bidding_situation" VALUES(396,'acol',4,0,0);
INSERT INTO "bidding_situation" VALUES(397,'acol',5,0,0);
INSERT INTO "bidding_situation" VALUES(398,'acol',6,0,0);
INSERT INTO "bidding_situation" VALUES(399,'acol',7,0,0);
INSERT INTO "bidding_situation" VALUES(400,'acol',8,0,0);
INSERT INTO "bidding_situation" VALUES(401,'acol',9,0,0);
INSERT INTO "bidding_situation" VALUES(402,'acol',10,0,0);
INSERT INTO "bidding_situation" VALUES(403,'acol',11,0,0);
INSERT INTO "bidding_situation" VALUES(404,'acol',12,1,0);
INSERT INTO "bidding_situation" VALUES(405,'acol',13,0,0);
INSERT INTO "bidding_situation" VALUES(406,'acol',14,0,0);
INSERT INTO "bidding_situation" VALUES(407,'unstated',0,0,0);
INSERT INTO "bidding_situation" VALUES(408,'unstated',1,1,0);
INSERT INTO "bidding_situation" VALUES(409,'unstated',2,0,0);
INSERT INTO "bidding_situation" VALUES(410,'unstated',3,0,0);
INSERT INTO "bidding_situation" VALUES(411,'unstated',4,1,0);
INSERT INTO "bidding_situation" VALUES(412,'unstated',5,1,0);
INSERT INTO "bidding_situation" VALUES(413,'unstated',6,1,0);
INSERT INTO "bidding_situation" VALUES(414,'unstated',7,1,0);
INSERT INTO "bidding_situation" VALUES(415,'convention:flannery',0,0,0);
INSERT INTO "bidding_situation" VALUES(416,'weak',0,0,0);
INSERT INTO "bidding_situation" VALUES(417,'weak',1,1,0);
INSERT INTO "bidding_situation" VALUES(418,'weak',2,0,0);
CREATE TABLE bidding_switch (
	system VARCHAR NOT NULL, 
	priority INTEGER NOT NULL, 
	convention VARCHAR NOT NULL, 
	used BOOLEAN NOT NULL, 
	place INTEGER NOT NULL, 
	since INTEGER NOT NULL, 
	PRIMARY KEY (system, priority), 
	FOREIGN KEY(system) REFERENCES bidding_system (name)
);
INSERT INTO "bidding_switch" VALUES('sayc',0,'fourth-best',1,0,1);
INSERT INTO "bidding_switch" VALUES('sayc',1,'ace-from-ace-king',1,0,1);
INSERT INTO "bidding_switch" VALUES('sayc',2,'standard-attitude',1,0,1);
INSERT INTO "bidding_switch" VALUES('sayc',3,'standard-count',1,0,1);
INSERT INTO "bidding_switch" VALUES('sayc',4,'natural-discards',1,0,1);
INSERT INTO "bidding_switch" VALUES('sayc',5,'suit-preference',1,0,1);
INSERT INTO "bidding_switch" VALUES('sayc',6,'weak-twos',1,0,1);
INSERT INTO "bidding_switch" VALUES('sayc',7,'transfers',1,1,1);
INSERT INTO "bidding_switch" VALUES('sayc',8,'stayman',1,1,1);
INSERT INTO "bidding_switch" VALUES('sayc',9,'gerber',1,1,1);
INSERT INTO "bidding_switch" VALUES('sayc',10,'splinters',1,27,1);
INSERT INTO "bidding_switch" VALUES('sayc',11,'jacoby-2nt',1,27,1);
INSERT INTO "bidding_switch" VALUES('sayc',12,'fourth-suit',1,48,1);
INSERT INTO "bidding_switch" VALUES('sayc',13,'negative-doubles',1,61,1);
INSERT INTO "bidding_switch" VALUES('sayc',14,'michaels',1,69,1);
INSERT INTO "bidding_switch" VALUES('sayc',15,'unusual-notrump',1,69,1);
INSERT INTO "bidding_switch" VALUES('sayc',16,'responsive-doubles',1,90,1);
INSERT INTO "bidding_switch" VALUES('sayc',17,'dopi',1,103,1);
INSERT INTO "bidding_switch" VALUES('sayc',18,'blackwood',1,103,1);
INSERT INTO "bidding_switch" VALUES('two-over-one',0,'lebensohl',1,0,2);
INSERT INTO "bidding_switch" VALUES('two-over-one',1,'texas',1,0,2);
INSERT INTO "bidding_switch" VALUES('two-over-one',2,'smolen',1,0,2);
INSERT INTO "bidding_switch" VALUES('two-over-one',3,'drury',1,0,2);
INSERT INTO "bidding_switch" VALUES('two-over-one',4,'inverted-minors',1,0,2);
INSERT INTO "bidding_switch" VALUES('two-over-one',5,'new-minor-forcing',1,0,2);
INSERT INTO "bidding_switch" VALUES('two-over-one',6,'key-card-1430',1,0,2);
INSERT INTO "bidding_switch" VALUES('two-over-one',7,'support-doubles',1,0,2);
INSERT INTO "bidding_switch" VALUES('two-over-one',8,'cappelletti',1,0,2);
INSERT INTO "bidding_switch" VALUES('two-over-one',9,'lebensohl-over-weak-twos',1,0,2);
INSERT INTO "bidding_switch" VALUES('two-over-one',10,'splinters',1,0,1);
INSERT INTO "bidding_switch" VALUES('two-over-one',11,'jacoby-2nt',1,0,1);
INSERT INTO "bidding_switch" VALUES('two-over-one',12,'forcing-notrump',1,1,1);
INSERT INTO "bidding_switch" VALUES('acol',0,'jacoby-2nt',0,0,1);
INSERT INTO "bidding_switch" VALUES('acol',1,'weak-twos',1,0,1);
INSERT INTO "bidding_switch" VALUES('acol',2,'splinters',1,3,1);
INSERT INTO "bidding_switch" VALUES('weak',0,'flannery',1,0,1);
INSERT INTO "bidding_switch" VALUES('weak',1,'key-card-1430',1,0,1);
INSERT INTO "bidding_switch" VALUES('weak',2,'weak-twos',0,0,1);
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
  P "Content with game." 0-32 support M together, 0-32 hcp together, optional

after ... if ours, game, not forced, standing x, 1+ cooperation
  P "Content with game." 0-32 support x together or 0-7 x together, 0-32 hcp together, optional

after ... if ours, game, not forced
  P "Content with game." 0-32 hcp together, optional

after ... if ours, not forced, invited
  P "Declines the invitation." 0-24 points together or 0-22 hcp together, 0-7 H together or 0-24 support H together, 0-7 S together or 0-24 support S together, optional

after ... if ours, not forced, 1+ cooperation, not doubled
  P "No game in view." 0-24 points together or 0-22 hcp together, 0-7 H together or 0-24 support H together, 0-7 S together or 0-24 support S together, optional, when 0-22 hcp together or 0-25 points at-best or 3+ level

after ... if not forced, 1+ cooperation, not game, not doubled or ours
  P "Nothing to add." 0-24 points together, 0-7 H together or 0-25 support H together, 0-7 S together or 0-25 support S together, optional
    or 4+ theirs, not balancing, not major-agreed
    or defending, not balancing, not major-agreed, not ours

after ... if not forced, 0 own-calls
  P "Nothing to show." optional

after ... if not forced
  P "Nothing to add." optional

# ---------------------------------------------------------------- We have been doubled

after ... (X) P (P) if ours, standing x, 6+ partner x, not forced
  P "Leaves partner in the long suit." when 1+ x or not long-suit
  P "Leaves partner in the long suit." optional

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
  cheap-x "Control bid, with hopes of slam" 27+ support m together, control x, 4 level, not own-suit x or minor x, not partner-suit x or minor x, optional, alert, game forcing, as control:m, when 4 standing-level, 30+ slam-chance m, not cued x, 4+ quality x or 0 x
  4m      "Hopes of slam" 27+ support m together, optional, game forcing, as slam-try, when 30+ slam-chance m, game-forced or 28+ support m together, 0 skips or 40+ slam-chance m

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
  cheap-x "Has to bid, and has nothing new to say." 0-5 hcp, own-suit x, not partner-suit x, 2-3 level, optional
  cheap-NT "Natural" 0-24 points together, stopper theirs together, 1-2 level, optional, when 1+ shortest, not suit-agreed or stopper unbid

# ---------------------------------------------------------------- The highest bid is ours, below game

after ... if invited, ours, not game, partner-last M, not agreed M
  4M "Accepts" 8+ M together, 24-31 support M together, when 26-29 support M together
  4M "Accepts" 8+ M together, 23-31 support M together, optional, when 23+ support M together or 9+ M together
     or 7+ M together, 24-31 support M together, when 0-1 shortest or not stopper unbid

after ... 3M (P/X) if not game-forced, not forced, not suit-agreed, not own-suit M, 0-4 partner M, partner-suit M
  4m "Preference" 4+ m, 0-2 M, 0-24 support m together, partner-suit m, when not stopper theirs or 0-21 hcp together
  4m "Preference" 7+ m together, 0-27 support m together, partner-suit m, optional, when 8+ m together

after ... 2NT (P/X) if invited, not major-agreed
  3M "Accepts, with three trumps" 24+ points together, 3 M, 4 partner M, optional, game forcing, when 25+ hcp together, 0-2 shortest

after ... jump-y (P/X) if invited, 3 level, not suit-agreed
  3x "Accepts, with a suit of my own" 24+ points together, 5+ x, own-suit x, optional, game forcing, when 1+ x extra, 0-2 y or minor y

after ... if ours, not game, 1+ cooperation, not game-forced, not major-agreed
  cheap-x "Raise" 8+ x expected, 17-22 support x together, standing x, partner-last x, 2 level, optional
  cheap-x "Invites game" 8+ x expected, 22-25 support x together, standing x, partners-bid, partner-suit x, 3 level, optional, invitational, when 25+ support x at-best, major x or 22+ hcp together
  cheap-x "Invites game" 8+ x together, 25-27 support x together, standing x, partners-bid, partner-suit x, 4 level, minor x, optional, invitational, when 0-1 shortest
  jump-x  "Invites game" 8+ x expected, 22-25 support x together, partner-suit x, 3 level, optional, invitational, when major x or 22+ hcp together
  cheap-x "Preference" 7+ x together, 0-23 support x together, partner-suit x, not standing x, 1-3 level, optional, when 8+ x together or 1-2 level or not notrump, 0-1 shortest or major x or not notrump
  cheap-x "To play" 6+ x, 0-23 points together, own-suit x, not partner-suit x, not standing x, 1-3 level, optional
  cheap-x "To play" 7+ x, 0-24 points together, own-suit x, not partner-suit x, not standing x, 4 level, minor x, optional
  jump-x  "Invites game" 6+ x, 22-25 points together, own-suit x, not partner-suit x, 3 level, optional, invitational
  3x      "Invites game" 5+ x, 1+ x extra, 22-25 points together, own-suit x, not partner-suit x, not standing x, 0 skips, 2+ own-calls, optional, invitational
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
  3M      "Competing, and no invitation." 0-25 support M together, agreed M, 0 skips, when 9+ M together, 6+ M, 0-22 support M together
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
  2x      "Natural" 4+ x, 17+ points expected, new x, 0-2 partner x, 0 skips, 1+ own-calls, not major-agreed, optional, when 0-25 points together or 5+ x, not balanced, 5+ x or 21+ points expected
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
          or 9+ x, 10+ tricks, minor x or 0 skips, agreed x or not major-agreed, not opposing x

after ... if not ours, artificial, standing x, not forced, not opposing x
  X "Shows the suit doubled, for the lead" 4+ x, 5+ quality x, optional, when 5+ x or 4+ level, 6+ quality x

after ... if not ours, forced
  X "Penalty: they may not play undoubled." optional, penalties, as penalty

after ... if not ours, game, not artificial, standing x
  X "Penalty" 17+ hcp expected, penalties, as penalty, when 4+ x, 6+ quality x, 2+ sure, 1+ own-calls or 2+ competition
  X "Penalty" 17+ hcp expected, optional, penalties, as penalty, when 21+ hcp expected or 2+ sure, 8+ hcp or 1+ cooperation, 1+ x or 3+ sure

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
  4M "To play" 6+ M, 0-34 points together, 0-3 partner M, not opposing M, sign-off, when 7+ M, 1+ M extra, not preempted, 7+ M together
  4M "To play" 6+ M, 0-31 points together, 0-3 partner M, not opposing M, optional, sign-off, when 8+ M together or 7+ M or 0-1 shortest, 1+ M extra
  4m "Hopes of slam" 5+ m or 8+ m together, 29+ points together, not doubled, optional, forcing, as slam-try, when 6+ m or 8+ m together, 3+ m, 32+ points at-best, 45+ slam-chance m, 2+ points extra
  5m "To play" 7+ m or 9+ m together, optional, when 0 shortest, 1+ m extra

after ... 3NT (P/X) if agreed M, not forced
  4M "Prefers our suit" 0-31 support M together, when 8+ M together, 0-2 shortest
  4M "Prefers our suit" 0-31 support M together, optional

after ... 4H (P/X) if not major-agreed, not forced, partner-suit S or own-suit S
  4S "Preference" S>H, 7+ S together, partner-suit S, optional, when 0-7 H together
  4S "To play" 7+ S, not partner-suit S, optional, when 0-6 H together

after ... if not game or not ours or forced, 1+ standing-level
  4M  "To play" 24+ support M expected or game-forced, 0-31 support M together, agreed M, optional, when 22+ support M together
  4M  "To play" 8+ M together, 24+ support M expected or game-forced, 0-31 support M together, not agreed M, not opposing M, optional, when 21+ support M together
      or 6+ M, 24+ points expected, 0-31 points together, not agreed M, not opposing M, not major-agreed, when 7+ M together or 7+ M or 8+ quality M
      or 7+ M together or 5+ M, forced, 0 skips, not agreed M, not opposing M, not major-agreed, when 0-1 shortest or 1+ competition or 4+ standing-level, 7+ M together or not stopper theirs or 4 standing-level
      or 5+ M, 25+ points expected, 0 skips, not agreed M, not opposing M, not major-agreed, when 1+ M extra, 0-1 shortest
  3NT "To play" 24+ points expected or game-forced, 0-32 hcp together, stopper theirs together, not major-agreed, optional, when 21+ hcp expected, 0-7 H together or 3+ shortest, 0-7 S together or 3+ shortest, 23+ points together or not ours or 20+ hcp together, 2+ unbid or 0 skips or 25+ hcp together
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

after ... if not ours, 5-7 standing-level, 0 cooperation
  cheap-x "To play" 10+ x, 11+ tricks, 6-7 level

after ... if forced, 3-5 level
  cheap-x "Has to bid, and has nothing new to say." 5+ x or 7+ x together, own-suit x or partner-suit x, 4-6 level, optional
  cheap-x "Has to bid" 4+ x, new x, 4-5 level, optional

# ---------------------------------------------------------------- Calls that the bots only understand

after ... if agreed M
  any-x "A control, on the way to our suit" control x, 4-5 level, minor x or 5 level or not own-suit x, minor x or 5 level or not partner-suit x, understood, alert, forcing, as control:M

after ... any-M (any) if not major-agreed, 1-2 level
  4m "Splinter" 24+ support M together, 8+ M together, 0-1 m, 2+ skips, not own-suit m, not partner-suit m, understood, alert, game forcing, as splinter:M
     or 24+ support M together, 8+ M together, 0-1 m, 1 skips, 0 competition, new m

after ... any-M (P) if not major-agreed, 1-3 level, partner-suit M
  5M "Invites slam" 30-32 support M together, 8+ M together, understood, invitational, as slam-invitation:M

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
INSERT INTO "bidding_system" VALUES('convention:run-out','A run-out when 1NT is doubled',NULL,1,'convention run-out
title A run-out when 1NT is doubled
area Notrump
about When our 1NT is doubled, every suit is natural and weak. A redouble asks opener to start bidding four-card suits.
example After 1NT and their double, 2♦ is to play. With a weak 4-4 hand, redouble.
auction 1NT (X) XX 2C
outranks stayman, transfers, smolen, minor-transfers

after ... @notrump (X) if 1 level
  2x "To play" 0-22 hcp together, 5+ x, top x, sign-off
  XX "Asks for the cheapest four-card suit." 0-18 hcp together, 0-4 C, 0-4 D, 0-4 H, 0-4 S, 0-2 shortest, alert, forcing, as run-out
  P  "Content to play here." when 0-5 H, 0-5 S
  P  "Content to play here." optional

after ... @run-out (P) only
  2x 5+ x
  2x 4+ x, as running:x

after ... @running:x (P/X) only
  P  "To play" 3+ x
  2y "Another try" 4+ y, as running:y
  P  "Nowhere else to go."
');
INSERT INTO "bidding_system" VALUES('convention:texas','Texas transfers',NULL,1,'convention texas
title Texas transfers
area Notrump
about Over 1NT or 2NT, 4♦ shows six hearts and 4♥ shows six spades, with the values for game. They still apply over an overcall up to 3♣.
example After 1NT and 4♥, opener bids 4♠. Responder passes, or goes on with 4NT.
auction 1NT 4H 4S
needs transfers

after ... @notrump (any) if 1-3 level, 1-2 level or standing C
  4H "Texas transfer" 6+ S, S>=H, 23+ points together, not opposing S, alert, forcing, as texas:S, when 25-30 points together or 33+ points together or 1+ competition, 25+ points together or 7+ S, 0-3 H or 1+ competition
  4D "Texas transfer" 6+ H, 23+ points together, not opposing H, alert, forcing, as texas:H, when 25-30 points together or 33+ points together or 1+ competition, 25+ points together or 7+ H, 0-3 S or 1+ competition

after ... @texas:M (P/X) only
  4M "Completes the transfer." as texas-accepted:M

after ... @texas:M (X) P (P)
  4M "To play" sign-off

after ... @texas:M (bid)
  4M "Completes the transfer." as texas-accepted:M
  5M "Support" 4+ M, 0 skips, optional

after ... @texas-accepted (P/X)
  P "Content with game." 0-30 points together
');
INSERT INTO "bidding_system" VALUES('convention:lebensohl','Lebensohl',NULL,1,'convention lebensohl
title Lebensohl
area Notrump
about After an overcall of our 1NT, 2NT makes opener bid 3♣. A suit at the three level is forcing at once, and weaker through 2NT. A cue bid or 3NT shows a stopper only through 2NT.
example After 1NT and their 2♠, bid 2NT and then 3♦ to play there, or 2NT and then 3NT with a spade stopper.
auction 1NT (2S) 2NT 3C 3D

after ... @notrump (2D/2H/2S) if wanted x, x above C
  3M  25+ points together, 5+ M, game forcing, as five-cards:M, when 5 M or 31+ points together
  3x  "Cue bid, asks for a major and denies a stopper" 25+ points together, 4 M, not stopper x, alert, game forcing, as cue-stayman
  3m  25+ points together, 5+ m, game forcing, when not stopper x or 29+ points together, 6+ m or not balanced
  3NT "The values for game, with no stopper" 25+ points together, 0-31 hcp together, 0-4 H, 0-4 S, not stopper x, as unstopped:x
  2M  "To play" 0-22 hcp together, 0-24 points together, 5+ M, top M, sign-off, when 20+ points together
  2NT "Lebensohl: asks for 3C. A weak hand with a long suit, an invitation, or a game with a stopper." 0-24 points together, 5+ y, x above y, alert, forcing, as lebensohl:x, when 6+ y or 21+ hcp together, top y, 6+ y or 5+ quality y, 19+ points together
      or 23-24 points together, 5+ y, y above x, when 23+ hcp together or 6+ y
      or 25+ points together, 0-31 hcp together, 0-4 H or opposing H, 0-4 S or opposing S, stopper x, when 0-4 x

after ... @lebensohl:x (P/X) only
  3C "The relay that partner asked for." alert, as lebensohl-relay:C

after ... @lebensohl:x (P/X) @lebensohl-relay (P/X)
  3x  "Cue bid, asks for a major and shows a stopper" 25+ points together, 4 M, stopper x, alert, game forcing, as cue-stayman
  3NT "To play" 25+ points together, stopper x, sign-off
  3y  "Invites game" 23-24 points together, 5+ y, top y, y above x, invitational
  3y  "To play" 0-24 points together, 5+ y, top y, x above y, sign-off
  P   "To play" 0-24 points together, 5+ C

after ... @lebensohl:x (bid) P (P)
  3NT "To play" 25+ points together, stopper x

after ... @unstopped:x (P/X)
  P  "To play" stopper x
  4M "No stopper" not stopper x, 5+ M
  4m "No stopper" not stopper x, 4+ m, m>=om, forcing
  4M "No stopper" not stopper x, 4 M
');
INSERT INTO "bidding_system" VALUES('convention:minor-transfers','Minor-suit transfers',NULL,1,'convention minor-transfers
title Minor-suit transfers
area Notrump
about Over 1NT, 2♠ shows six clubs and 3♣ shows six diamonds, in a weak hand or a strong one.
example After 1NT and 2♠, opener bids 3♣. Responder passes with a weak hand, and any other bid forces to game.
auction 1NT 2S 3C
needs transfers

after ... @notrump (P/X) if 1 level
  2S "Transfer" 6+ C, C>D, 0-3 H, 0-3 S, alert, forcing, as minor-transfer:C, when 0-22 hcp together or 29+ points together, 0-32 hcp together
  3C "Transfer" 6+ D, 0-3 H, 0-3 S, alert, forcing, as minor-transfer:D, when 0-21 hcp together or 29+ points together, 0-32 hcp together

after ... @minor-transfer:m (P/X) only
  3m "Completes the transfer." as minor-accepted:m

after ... @minor-transfer:m (X) P (P)
  3m "To play" 0-23 hcp together, sign-off

after ... @minor-transfer:m (bid) if 2-3 level
  3m "Support" 3+ m, optional

after ... @minor-accepted:m (P/X)
  P   "No game in view." 0-23 hcp together
  3M  "A singleton or void" 24+ hcp together, 0-1 M, alert, game forcing, as slam-try
  4m  "Hopes of slam" 30+ points together, game forcing, as slam-try
  3NT "To play" 24+ hcp together, 0-30 points together
');
INSERT INTO "bidding_system" VALUES('convention:puppet-stayman','Puppet Stayman over 2NT',NULL,1,'convention puppet-stayman
title Puppet Stayman over 2NT
area Notrump
about Over 2NT, 3♣ asks first for a five-card major, and then for a four-card one.
example Opener bids 3♥ or 3♠ with five, 3♦ with a four-card major, and 3NT with neither. Over 3♦, responder bids the major that is not held.
auction 2NT 3C 3D 3H 4S
needs stayman
outranks smolen

after ... @notrump (P/X) if 2 level
  3C "Puppet Stayman, asks for a major" 24+ hcp together, 3+ H or 3+ S, 0-4 H, 0-4 S, alert, game forcing, as puppet, when 0-2 shortest or 4 H or 4 S, 0-32 hcp together

after ... @puppet (P/X) only
  3M  5+ M, as puppet-five:M
  3D  "A four-card major, and no longer one" 4 H or 4 S, 0-4 H, 0-4 S, alert, forcing, as puppet-four
  3NT "No four-card major" 0-3 H, 0-3 S

after ... @puppet (any-x) if 3 level
  cheap-M 5+ M, not opposing M
  X       "Penalty" 3+ x, optional, penalties, as penalty

after ... @puppet-five:M (P/X)
  4M  "To play" 3+ M, 0-30 support M together
  3NT "To play" 0-2 M, 0-30 hcp together

after ... @puppet-four (P/X)
  4D  "Both majors" 4 H, 4 S, alert, forcing, as puppet-both
  3M  "The other major" 4 oM, 0-3 M, alert, forcing, as puppet-held:oM
  3NT "To play" 0-3 H, 0-3 S, 0-30 hcp together
  4NT "Invites 6NT" 31-32 hcp together, 0-3 H, 0-3 S, invitational, as quantitative

after ... @puppet-both (P/X) only
  4M "To play" 4 M

after ... @puppet-held:M (P/X) only
  4M  "To play" 4 M
  3NT "No fit" 0-3 M
');
INSERT INTO "bidding_system" VALUES('convention:smolen','Smolen',NULL,1,'convention smolen
title Smolen
area Notrump
about After Stayman is answered in diamonds, three of a major forces to game with four cards there and five in the other major.
example After 1NT, 2♣ and 2♦, responder''s 3♥ shows four hearts and five spades, so that opener plays the hand.
auction 1NT 2C 2D 3H 4S
needs stayman

after ... @notrump (P/X) if 1-2 level
  2C "Stayman, asks for a major" 23+ hcp together, 4 H or 4 S, alert, forcing, as stayman, when 0-2 shortest, 0-4 H or 25+ points together, 0-4 S or 25+ points together
  3C "Stayman, asks for a major" 24+ hcp together, 4 H or 4 S, 0 skips, alert, game forcing, as stayman, when 0-2 shortest

after ... @stayman-none (P/X)
  3M "Smolen" 25+ points together or game-forced, 5+ oM, 4 M, alert, game forcing, as smolen:oM

after ... @smolen:M (P/X)
  4M  "To play" 3+ M
  3NT "No third trump" 0-2 M, as smolen-refused:M
  3S  "Support, and a good hand" 3+ S, M above H, understood

after ... @smolen:M (bid)
  4M "To play" 3+ M

after ... @smolen-refused:M (P/X)
  4M  "To play" 6+ M, 0-31 points together, sign-off
  4NT "Invites 6NT" 31-32 hcp together, 5 M, invitational, as quantitative
  4D  "Transfer" 6+ H, understood, alert, forcing, as game-transfer
');
INSERT INTO "bidding_system" VALUES('convention:transfers','Jacoby transfers',NULL,1,'convention transfers
title Jacoby transfers
area Notrump
about Over 1NT or 2NT, diamonds show five hearts, and hearts show five spades. Opener bids the suit shown.
example After 1NT and 2♦, opener bids 2♥. A reply of 2♠ shows a weak hand with a long minor.
auction 1NT 2D 2H 2NT
outranks ace-asking

after ... @notrump (P/X) if 1-2 level
  3M      "Slam try" 30+ points together, 6+ M, 1+ skips, game forcing, as slam-try
  cheap-H "Transfer" 5+ S, S>=H, alert, forcing, as transfer:S
  cheap-D "Transfer" 5+ H, alert, forcing, as transfer:H
  4M      "To play" 6+ M, 23-30 points together, understood, sign-off
  4D      "Transfer" 6+ H, 23+ points together, understood, alert, forcing, as game-transfer

after ... @game-transfer (P/X) only
  4H "Completes the transfer."

after ... @notrump (P/X) if 1 level
  2S  "Weak, with a long minor" 0-21 hcp together, 6+ C or 6+ D, alert, forcing, as minor-relay, when 7+ C or 7+ D or 0-3 hcp

after ... @minor-relay (P/X)
  3C "Relay: pass or correct to diamonds" alert, as minor-relayed

after ... @minor-relayed (P/X)
  3D "To play" 6+ D, D>C, sign-off
  P  "To play" 6+ C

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
  6M  "To play" 33+ points together, 6+ M, 3 standing-level, when 2+ aces or 32+ hcp together
  5M  "Invites slam" 31+ points together, 6+ M, 3 standing-level, invitational, as slam-invitation:M, when 29+ hcp together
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
');
INSERT INTO "bidding_system" VALUES('convention:stayman','Stayman',NULL,1,'convention stayman
title Stayman
area Notrump
about Over 1NT or 2NT, the cheapest bid in clubs asks opener for a four-card major.
example After 1NT and 2♣, opener bids 2♥ or 2♠ with four cards there, and otherwise 2♦.
auction 1NT 2C 2D 2NT
outranks ace-asking

after ... @notrump (P/X) if 1-2 level
  2C      "Stayman, asks for a major" 23+ hcp together, 4 H or 4 S, alert, forcing, as stayman, when 0-2 shortest
  3C      "Stayman, asks for a major" 24+ hcp together, 4 H or 4 S, 0 skips, alert, game forcing, as stayman, when 0-2 shortest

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
');
INSERT INTO "bidding_system" VALUES('convention:drury','Reverse Drury',NULL,1,'convention drury
title Reverse Drury
area Raises
about A passed hand bids 2♣ with a limit raise of partner''s major. Opener goes back to the major with a light opening.
example After a pass, 1♠ and 2♣, opener''s 2♠ is a minimum, and 2♦ shows a full opening bid.
auction P 1S 2C 2D 2S

after 1M (P/X) if passed
  2C "Drury: a limit raise" 10-13 support M, 9+ hcp, 3+ M, alert, forcing, as drury:M

after 1M (P/X) @drury (P/X)
  4M "To play" 16-20 points
     or 15-20 points, 6+ M
  2M "A light opening" 0-13 points, 0-12 hcp, sign-off
  2H "A full opening" 13+ points, 4+ H, M above H, forcing, as drury-sound:M
  2D "A full opening" 13+ points, alert, forcing, as drury-sound:M

after 1M (P/X) @drury (bid) if 2-3 level
  4M "To play" 16-20 points
  2M "A minimum" 0-13 points, optional

after ... @drury-sound:M (P/X)
  4M "A maximum" 12+ support M, 4+ M
  3M "A maximum" 12+ support M, invitational
  2M "A minimum" 0-11 support M
');
INSERT INTO "bidding_system" VALUES('convention:splinters','Splinters',NULL,1,'convention splinters
title Splinters
area Raises
about A double jump in a new suit raises partner''s major to game, and shows a singleton or void in the suit bid.
example After 1♠, a bid of 4♣ shows four spades, 10 to 14 points and one club at most.
auction 1S 4C 4S

after 1M
  double-jump-x "Splinter" 10-14 hcp, 13+ support M, 4+ M, 0-1 x, not passed, alert, game forcing, as splinter:M, when minor x or x above M, not long-suit

after 1x (any) 1M (any)
  double-jump-y "Splinter" 19+ support M, 15+ hcp, 4+ M, 0-1 y, 0 competition, 3-4 level, alert, game forcing, as splinter:M

after 1x (X)
  double-jump-y "Splinter" 10-14 hcp, 13+ support x, 4+ x, 0-1 y, major x, understood, alert, game forcing, as splinter:x

after 1M (any-x) if 1-3 level
  jump-x  "Splinter" 10-14 hcp, 13+ support M, 4+ M, 0-1 x, 3-4 level, M above x or 3 level, alert, game forcing, as splinter:M
  4m      "Splinter" 10-14 hcp, 13+ support M, 4+ M, 0-1 m, 1+ skips, new m, understood, alert, game forcing, as splinter:M

after ... @overcall:y (any) if 1-2 level, 0 own-calls
  4x      "Splinter" 11-14 hcp, 15+ support y, 4+ y, 0-1 x, wanted x, major y, y above x, 1+ skips, alert, game forcing, as splinter:y
');
INSERT INTO "bidding_system" VALUES('convention:jacoby-2nt','Jacoby 2NT',NULL,1,'convention jacoby-2nt
title Jacoby 2NT
area Raises
about Over one of a major, 2NT forces to game with four trumps. Opener shows a singleton, a second suit or the strength of the hand.
example After 1♠ and 2NT, opener''s 3♦ shows a singleton or void in diamonds, and 4♠ a minimum.
auction 1S 2NT 3D

after 1M if not passed
  2NT "Jacoby 2NT, a forcing raise" 13+ support M, 11+ hcp, 4+ M, alert, game forcing, as jacoby:M

after ... @jacoby:M (P/X)
  4x  "A second suit" 5+ x, 5+ quality x, M above x, forcing
  3x  "A singleton or void" 0-1 x, alert, forcing
  3M  "Strong, no singleton" 17+ points, 2+ shortest, as slam-try
  3NT "Medium, no singleton" 15-16 points, 2+ shortest, alert, forcing
  4M  "Minimum, no singleton" 0-14 points, 2+ shortest

after ... @jacoby:M (bid) if 3-4 level
  4M "Minimum" 0-14 points, optional
');
INSERT INTO "bidding_system" VALUES('convention:bergen','Bergen raises',NULL,1,'convention bergen
title Bergen raises
area Raises
about With four trumps opposite one of a major, 3♣ shows 7 to 10 points, 3♦ a limit raise, and three of the major a weak hand.
example After 1♥, bid 3♣ with four hearts and 8 points.
auction 1H 3C 3H

after 1M if not passed
  3D "Bergen: a limit raise" 11-12 support M, 8-12 hcp, 4+ M, alert, forcing, as bergen:M
  3C "Bergen: a good single raise" 8-10 support M, 6+ hcp, 4+ M, alert, forcing, as bergen:M, when 4 M or 2+ shortest, 0-2 shortest
  3M "Pre-emptive" 3-7 support M, 0-6 hcp, 4+ M, as preempt:M, when 4 M or 2+ shortest, 0-2 shortest

after ... @bergen:M (P/X)
  4M "To play" 25-30 support M together
  3M "No game in view." 0-24 support M together, sign-off, when 0-22 support M together
  3M "No game in view." 0-24 support M together, optional, sign-off
  4M "To play" 23-31 support M together, optional

after ... @bergen:M (bid) if 3-4 level
  4M "To play" 24-30 support M together, when 25+ support M together
  4M "To play" 0-31 support M together, optional
');
INSERT INTO "bidding_system" VALUES('convention:inverted-minors','Inverted minors',NULL,1,'convention inverted-minors
title Inverted minors
area Raises
about A single raise of a minor is strong and forcing, and a jump raise is weak. With them, 2NT invites game and 3NT shows 13 to 15 points.
example After 1♦, bid 2♦ with 10 points or more and no major, and 3♦ with five diamonds and about 6.
auction 1D 2D 2NT

after 1m
  2m  "Inverted raise" 10+ hcp, 4+ m, m>=om, 0-3 H, 0-3 S, alert, forcing, as inverted:m, when 5+ m or not balanced or 16+ hcp or not stopper H or not stopper S, 5+ m or m above C or 11+ hcp, 11+ points
  3m  "Weak raise" 4-8 hcp, 5+ m, 0-3 H, 0-3 S, alert, as weak-raise:m, when 5+ hcp or 6+ m, not balanced or 0-6 hcp
  2NT "Invites game" 11-12 hcp, semi-balanced, 0-3 H, 0-3 S, invitational
  3NT "To play" 13-15 hcp, balanced, 0-3 H, 0-3 S, when 0-4 om or stopper H, 0-4 om or stopper S

after 1m @inverted (P/X)
  3NT     18-19 hcp, balanced
  2NT     12-17 hcp, balanced, when stopper H, stopper S
  3m      "A minimum" 0-13 hcp, 4+ m, when not balanced, 5+ m or 0-12 hcp
  2x      "A stopper, looking for notrump" stopper x, forcing, when 14+ hcp or semi-balanced
  2NT     12-17 hcp, balanced
  3C      "A second suit" 14+ hcp, 4+ C, m above C, forcing
  3m      "A minimum" 0-15 hcp
  jump-x  "Splinter" 14+ hcp, 0-1 x, 4+ m, 3 level, understood, alert, game forcing, as splinter:m

after 1m @inverted (P/X) 2NT/3m (P/X)
  3NT "To play" 25-31 hcp together, when notrump
      or 13-18 hcp, when notrump or stopper H, notrump or stopper S
  3NT "To play" 23-32 hcp together, optional

after 1m @inverted (P/X) 2x (P/X)
  3NT "To play" 13-17 hcp, stopper unbid
  2NT "Invites game" 10-12 hcp, stopper unbid, invitational
  3m  "A minimum" 10-12 hcp

after 1m @weak-raise (P/X) only
  3NT "To play" 18+ hcp, semi-balanced, when 19+ hcp or 4+ m
  P   "No game in view." 0-16 hcp
  P   "No game in view." 0-19 hcp, optional
');
INSERT INTO "bidding_system" VALUES('convention:weak-jump-shifts','Weak jump shifts',NULL,1,'convention weak-jump-shifts
title Weak jump shifts
area Raises
about A jump in a new suit over one of a suit shows six cards and a very weak hand.
example After 1♦, bid 2♠ with six spades and 4 points.
auction 1D 2S

after 1x if not passed
  jump-y "Weak jump shift" 2-5 hcp, 6+ y, 0-2 x or minor x, alert, as preempt:y, when 7+ y or 2 level, 2+ quality y

after 1x @preempt:y (P/X)
  4y "To play" 19+ support y, 3+ y, major y
  P  "No game in view." 0-19 hcp, when 1+ y or 0-6 x
  P  "No game in view." optional
');
INSERT INTO "bidding_system" VALUES('convention:new-minor-forcing','New minor forcing',NULL,1,'convention new-minor-forcing
title New minor forcing
area Rebids
about After a response in a major and opener''s rebid in notrump, the minor that has not been bid asks for three-card support or the other major.
example After 1♦, 1♠ and 1NT, bid 2♣ with five spades and 11 points or more.
auction 1D 1S 1NT 2C 2S
choice major-enquiry

after 1m 1M 1NT
  2om "New minor forcing: asks about the majors." 22+ hcp together, 5+ M or 4 oM, alert, forcing, as checkback:M, when 11+ hcp or 23+ hcp together, 5 M or 30+ points together or 4 oM, 5+ M or M above H, 0-4 oM

after 1H 1S 1NT
  2C "New minor forcing: asks about the majors." 22+ hcp together, 5+ S, alert, forcing, as checkback:S, when 11+ hcp or 23+ hcp together, 5 S or 30+ points together
  2D "New minor forcing: asks about the majors." 22+ hcp together, 5+ S, understood, alert, forcing, as checkback:S

after 1m 1M @rebid-2nt
  3om "New minor forcing: asks about the majors." 5+ M or 4 oM, alert, game forcing, as checkback:M, when 5 M or 31+ points together, 0-4 oM

after ... @checkback:M (P/X) if 3 level
  3M  "Support" 3 M
  3oM 4 oM
  3NT "Neither major" 0-2 M, 0-3 oM

after ... @checkback:M (P/X)
  3M  "Support, a maximum" 14+ hcp, 2+ hcp extra, 3 M, game forcing, as checked:M
  2M  "Support, a minimum" 3 M, as checked:M
  2oM 4 oM, new oM, as checked:M
  3NT "A maximum, with neither major" 14+ hcp, 2+ hcp extra, 0-2 M, stopper unbid, as checked:M
  2NT "A minimum, with neither major" 0-2 M, stopper unbid, as checked:M
  2x  "Nothing else to show" 0-2 M, own-suit x, as checked:M
  3m  "Nothing else to show" 0-2 M, 5+ m, own-suit m, as checked:M
  2NT "Neither major" 0-2 M, as checked:M

after ... @checkback:M (bid) if 2-3 level
  cheap-M "Support" 3 M, 2 level or 14+ hcp

after ... @checked (P/X) if not game
  4M  "To play" 8+ M together, 25-30 support M together
      or 8+ M together, 0-30 support M together, game-forced
      or 8+ M together, 13-17 hcp
  3M  "Invites game" 8+ M together, 0-24 support M together, invitational, when 23+ support M together or not standing M
  3NT "To play" 25-30 hcp together, 0-7 H together, 0-7 S together
      or 13-17 hcp, 0-7 H together, 0-7 S together
  2NT "Invites game" 0-24 hcp together, 0-7 H together, 0-7 S together, invitational
');
INSERT INTO "bidding_system" VALUES('convention:checkback','Checkback Stayman','convention:new-minor-forcing',1,'convention checkback
title Checkback Stayman
area Rebids
about After a response in a major and opener''s rebid in notrump, clubs always ask for three-card support or the other major.
example After 1♣, 1♥ and 1NT, bid 2♣ with five hearts and 11 points or more.
auction 1H 1S 1NT 2C 2D
choice major-enquiry
extends new-minor-forcing

after 1x 1M 1NT
  2C "Checkback: asks about the majors." 22+ hcp together, 5+ M or 4 oM, alert, forcing, as checkback:M, when 11+ hcp or 23+ hcp together, 5 M or 30+ points together or 4 oM, 5+ M or M above H, 0-4 oM
  2D never

after 1x 1M @rebid-2nt
  3C "Checkback: asks about the majors." 5+ M or 4 oM, alert, game forcing, as checkback:M, when 5 M or 31+ points together, 0-4 oM
  3D never

after ... @checkback:M (P/X) if 2 level
  2D "A minimum, with neither major" 0-13 hcp or 0-1 hcp extra, 0-2 M, 0-3 oM or not new oM, alert, forcing, as checked:M
');
INSERT INTO "bidding_system" VALUES('convention:fourth-suit','Fourth suit forcing',NULL,1,'convention fourth-suit
title Fourth suit forcing
area Rebids
about When three suits have been bid, responder''s bid of the fourth forces to game, and says nothing about that suit.
example After 1♦, 1♠ and 2♣, responder''s 2♥ asks opener for three spades, a heart stopper or more shape.
auction 1D 1S 2C 2H 2S

after 1x 1y/2y cheap-z (P/X) if not game-forced, x above z or 1 level
  cheap-C "Fourth suit forcing: asks for more, and says nothing of clubs." 12+ hcp, new C, not passed, alert, game forcing, as fourth-suit:C, when 13+ hcp
  cheap-D "Fourth suit forcing: asks for more, and says nothing of diamonds." 12+ hcp, new D, not passed, alert, game forcing, as fourth-suit:D, when 13+ hcp
  cheap-H "Fourth suit forcing: asks for more, and says nothing of hearts." 12+ hcp, new H, not passed, alert, game forcing, as fourth-suit:H, when 13+ hcp
  2S      "Fourth suit forcing: asks for more, and says nothing of spades." 12+ hcp, new S, not passed, alert, game forcing, as fourth-suit:S, when 13+ hcp

after ... 1x 1y/2y any-z @fourth-suit (P/X)
  cheap-y  "Support" 3+ y, major y
  cheap-z  5+ z
  cheap-x  6+ x
  cheap-NT "The fourth suit is stopped" stopper unbid
  cheap-y  "Support" 3+ y
  cheap-x  "Nothing more to show." 4+ x
');
INSERT INTO "bidding_system" VALUES('convention:forcing-notrump','The forcing notrump',NULL,1,'convention forcing-notrump
title The forcing notrump
area Rebids
about Over one of a major, 1NT shows 6 to 12 points and forces opener to bid again, if need be in a three-card minor.
example After 1♠ and 1NT, opener bids 2♣ with a balanced minimum. Responder''s 3♠ then shows a limit raise with three trumps.
auction 1S 1NT 2C 3S
choice notrump-response

after 1M if not passed
  1NT "Forcing notrump" 6-12 hcp, 0-2 M, 0-3 S, alert, forcing, as forcing-notrump
      or 11-12 support M, 3 M, 0-3 S

after 1M @forcing-notrump (P/X)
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
');
INSERT INTO "bidding_system" VALUES('convention:semi-forcing-notrump','The semi-forcing notrump','convention:forcing-notrump',1,'convention semi-forcing-notrump
title The semi-forcing notrump
area Rebids
about Over one of a major, 1NT shows 6 to 12 points, and opener passes it only with a balanced minimum.
example After 1♠ and 1NT, opener passes with 12 points and 5-3-3-2 shape.
auction 1S 1NT 2C 3S
choice notrump-response
extends forcing-notrump

after 1M if not passed
  1NT "Semi-forcing notrump" 6-12 hcp, 0-2 M, 0-3 S, alert, as forcing-notrump:M
      or 11-12 support M, 3 M, 0-3 S

after 1M @forcing-notrump (P/X)
  P "A balanced minimum" 0-13 hcp, semi-balanced, 0-5 M, 0-3 C, 0-3 D, 0-3 oM or oM above M
');
INSERT INTO "bidding_system" VALUES('convention:gambling-3nt','Gambling 3NT',NULL,1,'convention gambling-3nt
title Gambling 3NT
area Two-level openings
about An opening 3NT shows a solid minor of seven cards, with no outside ace or king.
example Partner passes with the other suits stopped, or bids 4♣ for opener to pass or correct.
auction 3NT 4C 4D

opening
  3NT "Gambling: a solid minor, and no outside ace or king." 9-12 hcp, 7+ m, 3 top-honours m, 1 aces, 1 kings, 0-3 H, 0-3 S, 1-3 seat, alert, as gambling

after @gambling (P/X) only
  4M "To play" 7+ M, 7+ quality M, 12+ hcp, sign-off
  P  "To play." 10+ hcp, stopper H, stopper S, stopper C or stopper D, 1+ C, 1+ D
  5C "Pass, or correct to diamonds." 15+ hcp or 0-1 shortest, 3+ C, 3+ D, alert, as pass-or-correct:C
  4C "Pass, or correct to diamonds." alert, as pass-or-correct:C

after @gambling (P/X) @pass-or-correct (P/X) only
  P       "To play" 7+ C
  cheap-D "To play" 7+ D, sign-off

after @gambling (bid) P (P) only
  P "Has said it all."
');
INSERT INTO "bidding_system" VALUES('convention:ogust','Ogust',NULL,1,'convention ogust
title Ogust
area Two-level openings
about Over a weak two, 2NT asks how good the hand and the suit are.
example Opener bids 3♣ with a poor hand and a poor suit, 3♦ with only a good suit, 3♥ with only a good hand, 3♠ with both, and 3NT with the three top honours.
auction 2H 2NT 3C 3H
needs weak-twos

after @weak-two:x (P/X)
  2NT "Ogust: asks about the hand and the suit" 14+ hcp, alert, forcing, as ogust:x, when 15-17 hcp, 2+ x, 0-3 x or minor x

after ... @ogust:x (P/X) only
  3NT "The three top honours" 3 top-honours x, alert, as ogust-reply:x
  3C  "A poor hand and a poor suit" 0-7 hcp ~0, 0-1 top-honours x, alert, as ogust-reply:x
  3D  "A poor hand and a good suit" 0-7 hcp ~0, 2 top-honours x, alert, as ogust-reply:x
  3H  "A good hand and a poor suit" 8+ hcp ~0, 0-1 top-honours x, alert, as ogust-reply:x
  3S  "A good hand and a good suit" 8+ hcp ~0, 2 top-honours x, alert, as ogust-reply:x

after ... @ogust-reply:x (P/X) only
  4x      "To play" 23-31 support x together, major x, sign-off
  3NT     "To play" 23-31 hcp together, minor x, sign-off
  P       "To play." 0-31 support x together, standing x or notrump
  cheap-x "To play." 0-31 support x together, sign-off
');
INSERT INTO "bidding_system" VALUES('convention:weak-twos','Weak twos, with the feature ask',NULL,1,'convention weak-twos
title Weak twos, with the feature ask
area Two-level openings
about 2♦, 2♥ and 2♠ show six cards and 5 to 10 points. A reply of 2NT asks for an outside ace or king.
example After 2♥ and 2NT, opener bids 3♥ with a minimum, or 3♣ with a maximum and the ace or king of clubs.
auction 2H 2NT 3H
choice two-openings

opening
  2M  "Weak two" 5-10 hcp, 6 M, 0-3 oM, 0-9 hcp ~0 or 0-19 opening-count ~0, 3+ quality M, 1-3 seat, as weak-two:M
  2D  "Weak two" 5-10 hcp, 0-10 hcp ~0, 6 D, 0-3 H, 0-3 S, 3+ quality D, 1-3 seat, as weak-two:D
  2x  "Weak two" 5-11 hcp, 6 x, x above C, 1-3 seat, optional, as weak-two:x, when 2+ quality x, 0-4 H or 0-4 S, major x or 0-4 H, major x or 0-4 S
  2x  "A good six-card suit" 10-13 hcp, 6+ x, x above C, 4 seat, understood, as weak-two:x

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

after @weak-two:x (P/X) any-y (P/X) if 1 cooperation, not partner-passed, not game, 0-1 competition
  cheap-y "Support" 3+ y, part-score or major y
          or 2 y, 2+ quality y, part-score or major y
  cheap-x "No support" 0-2 y
');
INSERT INTO "bidding_system" VALUES('convention:benjamin','Benjamin twos','convention:weak-twos',1,'convention benjamin
title Benjamin twos
area Two-level openings
about 2♥ and 2♠ are weak. 2♣ shows eight playing tricks in some suit, and 2♦ is the strongest opening.
example After 2♣, responder bids 2♦, and opener names the suit. After 2♦, responder waits with 2♥.
auction 2C 2D 2S
choice two-openings
extends weak-twos

opening
  2D "Strong and artificial: a very big hand, or game in hand." 22+ hcp, 23+ hcp or not balanced, alert, forcing, as strong-two
     or 19+ hcp, 10+ tricks, 3+ sure, not balanced
  2C "Benjamin: eight playing tricks in some suit." 16-21 hcp, long-suit, 8+ tricks, alert, forcing, as benjamin, when 18+ hcp or 9+ tricks
  2NT 20-22 hcp, balanced, as notrump

after @strong-two (P/X)
  2H "Waiting." alert, forcing, as waiting

after @benjamin (P/X) only
  2D "Waiting." alert, forcing, as benjamin-relay

after @benjamin (P/X) @benjamin-relay (any) if 2-3 level
  cheap-x "Eight playing tricks" 6+ x, top x, not opposing x, invitational

after @benjamin (bid) P (any) if 2-3 level
  cheap-x "Eight playing tricks" 6+ x, top x, not opposing x, 2-4 level
');
INSERT INTO "bidding_system" VALUES('convention:strong-twos','Strong twos',NULL,1,'convention strong-twos
title Strong twos
area Two-level openings
about 2♦, 2♥ and 2♠ show a strong hand with eight playing tricks, and force for one round. 2NT is the weak reply.
example Open 2♠ with AKQJ84 of spades and two outside aces.
auction 2S 2NT 3S
choice two-openings

opening
  2x "Strong two: eight playing tricks" 16-21 hcp, 6+ x, x above C, 8+ tricks, 6+ quality x, forcing, as acol-two:x, when 18+ hcp or 7+ x, 0-9 tricks or 0-18 hcp

after @acol-two:x (P/X)
  3x      "Support, with an ace" 7+ support x, 3+ x, 1+ aces, game forcing, as slam-try
  4x      "Support, with no ace" 6+ support x, 3+ x, 0 aces, major x
  cheap-y "Positive" 8+ hcp, 5+ y, top y, game forcing
  3NT     "Positive" 8-12 hcp, 0-2 x
  2NT     "Nothing to show yet." alert, forcing, as two-negative

after @acol-two:x (P/X) any-y (P/X) if game-forced, not suit-agreed
  cheap-y "Support" 3+ y, major y
  cheap-z 4+ z, 2-3 level
  cheap-x 6+ x

after @acol-two:x (P/X) @two-negative (P/X)
  4x "To play" 10+ tricks, major x
  3y 4+ y, forcing
  3x "No more than was promised." invitational

after @acol-two:x (bid) P (P)
  cheap-x "No more than was promised." part-score, optional
');
INSERT INTO "bidding_system" VALUES('convention:dopi','DOPI',NULL,1,'convention dopi
title DOPI
area Slams
about When they bid over our 4NT, a double shows no ace or key card, a pass shows one, and the next bid shows two.
example After 4NT and their 5♦, pass with one ace.
auction 1S 3S 4NT (5D) X
needs ace-asking

after ... @blackwood:x (bid) if 5 level
  X      "No ace" 0 aces, alert, as aces:x
  P      "One ace" 1 aces, alert, as aces:x
  step-1 "Two or more aces" 2+ aces, alert, as aces:x

after ... @key-card:x (bid) if 5 level
  X      0 keycards x or 3 keycards x, alert, as keys:x
  P      1 keycards x or 4 keycards x, alert, as keys:x
  step-1 2 keycards x, not queen x, alert, as keys-no-queen:x
  step-2 2 keycards x, queen x, alert, as keys-and-queen:x
');
INSERT INTO "bidding_system" VALUES('convention:gerber','Gerber',NULL,1,'convention gerber
title Gerber
area Slams
about A jump to 4♣ over a natural notrump asks for aces.
example After 1NT and 4♣, opener bids 4♦ with no ace or four, 4♥ with one, 4♠ with two and 4NT with three.
auction 1NT 4C 4S

after ... @notrump (P/X) if 1-2 level
  4C      "Gerber, asks for aces" 32+ points together, alert, forcing, as gerber, when 33+ points together, 0-3 H, 0-3 S, 5+ C or 5+ D, 1+ aces

after ... @stayman-major:M (P/X)
  4C      "Gerber, asks for aces" 31+ support M together, 4+ M, 1+ skips, alert, forcing, as gerber

after ... @accepted:M (P/X) if 0 skipped
  4C  "Gerber, asks for aces" 31+ points together, 6+ M, 1+ skips, alert, forcing, as gerber

after 1x 1y/@two-over-one 1NT/2NT
  4C  "Gerber, asks for aces" 31+ points together, alert, forcing, as gerber, when 32+ points together, 6+ H or 6+ S, 1+ aces
  4C  "Gerber, asks for aces" 32+ points together, optional, alert, forcing, as gerber, when 33+ points together, long-suit, 1+ aces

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
');
INSERT INTO "bidding_system" VALUES('convention:blackwood','Blackwood',NULL,1,'convention blackwood
title Blackwood
area Slams
about 4NT asks for aces, and 5NT after it asks for kings.
example Reply 5♣ with no ace or four, 5♦ with one, 5♥ with two and 5♠ with three.
auction 1S 3S 4NT 5D 6S
choice ace-asking

after ... @blackwood:x (P/X) only
  5C 0 aces or 4 aces, alert, as aces:x
  5D 1 aces, alert, as aces:x
  5H 2 aces, alert, as aces:x
  5S 3 aces, alert, as aces:x

after ... @aces:x (P) if not ours
  6x "To play" 3+ aces together, sign-off
  X  "Two aces are missing." penalties, as penalty
  P  "Two aces are missing." doubled

after ... @aces:x (P/X) only if ours
  P       "Not enough aces for a slam." 0-2 aces together, standing x
  5x      "Not enough aces for a slam." 0-2 aces together, sign-off
  5y      "Two aces are missing: asks for 5NT." 0-2 aces together, new y, y above x, alert, forcing, as notrump-stop
  5NT     "All the aces, asks for kings" 4 aces together, alert, forcing, as king-ask:x, when 40+ grand-chance x
  P       "Not enough aces for a slam." 3 aces together, standing x, when 0-25 slam-chance x
  5x      "Not enough aces for a slam." 3 aces together, sign-off, when 0-25 slam-chance x
  6NT     "To play" 3+ aces together, sign-off, when 33+ hcp together, 0-7 x together
  6x      "To play" sign-off
  5x      "Not enough aces for a slam." sign-off, optional
  5y      "Asks for more, on the way to our suit." x above y, understood, alert, forcing, as control:x

after ... @blackwood:x (P/X) 5C (P/X) 5x (P/X)
  6x "All four aces." 4 aces

after ... @notrump-stop (P/X) only
  5NT "As asked." sign-off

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

after ... if 1+ cooperation, 1-4 level, trumps x, not notrump or major-agreed or not ours or doubled or 4 level
  4NT "Blackwood, asks for aces." 28+ support x expected, alert, forcing, as blackwood:x, when 8+ x together, 33+ support x together, 1+ shortest, control side together, 60+ slam-chance x
      or 28+ support x expected, when 6+ shown x, partner-balanced, 8+ x together, 31+ points together, 1+ shortest, 1+ aces
  4NT "Blackwood, asks for aces." 28+ support x expected, optional, alert, forcing, as blackwood:x, when 8+ x together or 7+ x, 26+ support x together, 1+ shortest, 1+ aces, control side together, 35+ slam-chance x
      or 28+ support x expected, when 8+ x together or 6+ x, 29+ hcp together, 1+ shortest, 50+ slam-chance x, control side together or not major-agreed or 4 standing-level
      or 28+ support x expected, when 8+ x together or 7+ x, 26+ support x together, 1+ shortest, 1+ aces, 50+ slam-chance x, minor x or game
');
INSERT INTO "bidding_system" VALUES('convention:key-card-1430','Roman key card, 1430',NULL,1,'convention key-card-1430
title Roman key card, 1430
area Slams
about 4NT asks for the five key cards, which are the aces and the king of trumps. The next step then asks for the trump queen, and 5NT for a king.
example Reply 5♣ with one or four, 5♦ with none or three, 5♥ with two, and 5♠ with two and the trump queen.
auction 1S 3S 4NT 5C 5D 5S
choice ace-asking

after ... @key-card:x (P/X) only
  5C 1 keycards x or 4 keycards x, alert, as keys:x
  5D 0 keycards x or 3 keycards x, alert, as keys:x
  5S 2 keycards x or 5 keycards x, queen x or 10+ x together, alert, as keys-and-queen:x
  5H 2 keycards x or 5 keycards x, not queen x, alert, as keys-no-queen:x

# "Together" counts the lower of two numbers. With the higher, partner goes on over a sign-off, though a
# partner who has shown a strong hand is simply taken to have it.
after ... @keys:x/@keys-no-queen:x/@keys-and-queen:x (P) if not ours
  6x "To play" 4+ keycards x together, sign-off
  X  "Two key cards are missing." penalties, as penalty
  P  "Two key cards are missing." doubled

after ... @keys:x (P/X) if ours, 5 level
  5D "Asks for the trump queen." 4+ keycards x together, not queen x, major x, alert, forcing, as queen-ask:x, when 0-9 x together
  5H "Asks for the trump queen." 4+ keycards x together, not queen x, x above H, standing D, alert, forcing, as queen-ask:x, when 0-9 x together
  5S "Asks for the trump queen." 4+ keycards x together, not queen x, trumps H, standing D, alert, forcing, as queen-ask:x, when 5 keycards x together, 0-9 x together, 40+ grand-chance x

after ... @keys-no-queen:x (P/X) if ours, 5 level
  P  "A key card and the trump queen are missing, or two key cards." 0-4 keycards x together, standing x, when 0-3 keycards x together or not queen x, 0-3 keycards x together or 0-8 x together
  5x "A key card and the trump queen are missing, or two key cards." 0-4 keycards x together, sign-off, when 0-3 keycards x together or not queen x, 0-3 keycards x together or 0-8 x together
  5NT "All the key cards, asks for a king." 5 keycards x together, alert, forcing, as named-king-ask:x, when queen x or 10+ x together, 40+ grand-chance x

after ... @keys:x (P/X) if ours
  5NT "All the key cards, asks for a king." 5 keycards x together, alert, forcing, as named-king-ask:x, when queen x or 10+ x together, 40+ grand-chance x

after ... @keys:x/@keys-no-queen:x/@keys-and-queen:x (P/X) only if ours
  6x  "To play" sign-off, when 1 keycards x together, 11+ partner-points, 25+ slam-chance x or 15+ partner-points
      or 0+ hcp, when 2 keycards x together, 2 keycards x or 20+ partner-points, 17+ partner-points
  P   "Not enough key cards for a slam." 0-3 keycards x together, standing x
  5x  "Not enough key cards for a slam." 0-3 keycards x together, sign-off, as keys-stop:x
  5NT "All the key cards, asks for a king." 5 keycards x together, alert, forcing, as named-king-ask:x, when 40+ grand-chance x
  P   "Not enough key cards for a slam." 4 keycards x together, standing x, when 0-25 slam-chance x
  5x  "Not enough key cards for a slam." 4 keycards x together, sign-off, as keys-stop:x, when 0-25 slam-chance x
  6NT "To play" 4+ keycards x together, sign-off, when 33+ hcp together, 0-7 x together
  6x  "To play" sign-off

after ... @keys:x (P/X) @keys-stop (P/X)
  6x "The higher number of key cards." 3+ keycards x

after ... @queen-ask:x (P/X) only
  cheap-x "No trump queen" not queen x, 0-9 x together, as no-queen:x
  cheap-y "The trump queen, and a side king" king y, 5 level or x above y, alert, forcing, as with-queen:x
  6x      "The trump queen, and no king to show." 1+ skips, as with-queen:x
  5NT     "The trump queen, and no king to show." alert, forcing, as with-queen:x

after ... @no-queen:x (P/X) only
  6x "To play" 5 keycards x together, sign-off
  6x "To play" 4 keycards x together, sign-off, when 9+ x together, 70+ slam-chance x
  P  "The trump queen is missing."

after ... @with-queen:x/@named-king:x (P/X) only
  7x "To play" 5 keycards x together, sign-off, when 62+ grand-chance x
  P  "To play." standing x, 6 level
  6x "To play." sign-off
  6NT "To play." sign-off

after ... @named-king-ask:x (P/X) only
  6y "The cheapest king" king y, x above y, alert, forcing, as named-king:x
  6x "No king to show below our suit." as named-king:x

after ... if 1+ cooperation, 1-4 level, trumps x, not notrump or major-agreed or not ours or doubled or 4 level
  4NT "Roman key card, asks for the aces and the king of trumps." 28+ support x expected, alert, forcing, as key-card:x, when 8+ x together, 33+ support x together, 1+ shortest, control side together, 60+ slam-chance x
      or 28+ support x expected, when 6+ shown x, partner-balanced, 8+ x together, 31+ points together, 1+ shortest, 1+ aces
  4NT "Roman key card, asks for the aces and the king of trumps." 28+ support x expected, optional, alert, forcing, as key-card:x, when 8+ x together or 7+ x, 26+ support x together, 1+ shortest, 1+ aces, control side together, 35+ slam-chance x
      or 28+ support x expected, when 8+ x together or 6+ x, 29+ hcp together, 1+ shortest, 50+ slam-chance x, control side together or not major-agreed or 4 standing-level
      or 28+ support x expected, when 8+ x together or 7+ x, 26+ support x together, 1+ shortest, 1+ aces, 50+ slam-chance x, minor x or game
');
INSERT INTO "bidding_system" VALUES('convention:key-card-3014','Roman key card, 3014','convention:key-card-1430',1,'convention key-card-3014
title Roman key card, 3014
area Slams
about 4NT asks for the five key cards, as in 1430, but the first two replies change places.
example Reply 5♣ with none or three, 5♦ with one or four, 5♥ with two, and 5♠ with two and the trump queen.
auction 1S 3S 4NT 5D 5H 5S
choice ace-asking
extends key-card-1430

after ... @key-card:x (P/X)
  5C 0 keycards x or 3 keycards x, alert, as keys:x
  5D 1 keycards x or 4 keycards x, alert, as keys:x
');
INSERT INTO "bidding_system" VALUES('convention:support-doubles','Support doubles',NULL,1,'convention support-doubles
title Support doubles
area Competition
about When they come in over a response in a major, opener''s double or redouble shows exactly three trumps. A raise shows four.
example After 1♦, 1♥ and their 1♠, opener doubles with three hearts.
auction 1D 1H (1S) X 2H

after 1x (any) 1M (any-y) if 1-2 level, 1 level or M above y
  X "Support double" 3 M, alert, forcing, as support-double:M

after 1x (any) 1M (X)
  XX "Support redouble" 3 M, alert, forcing, as support-double:M

after 1x (any) 1M (any) @support-double (P)
  4M      "To play" 5+ M, 13-18 support M, 11+ hcp
  3M      "Invites game" 5+ M, 11-12 support M, 9+ hcp, invitational
  2M      "To play" 5+ M, 0-10 support M
  3NT     "To play" 13-17 hcp, stopper theirs
  cheap-y "Cue bid, a strong hand" 13+ hcp, opposing y, alert, game forcing
  2NT     "Invites game" 11-12 hcp, stopper theirs, invitational
  1NT     6-10 hcp, stopper theirs, when 1+ shortest
  3x      "Invites game" 11-12 hcp, 4+ x, 1+ skips, invitational
  cheap-x "Preference" 0-11 hcp, 4+ x, 2 level or 5+ x
  2M      "To play" 0-12 hcp
  cheap-y "New suit" 10+ hcp, 4+ y, new y, 1-3 level, optional, forcing, when 5+ y
  P       "For penalties" 4+ theirs, 9+ hcp, 2 level, understood, penalties

after 1x (any) 1M (any) @support-double (bid)
  4M      "To play" 5+ M, 13-18 support M, 11+ hcp
  cheap-M "Competing" 5+ M, 0-12 support M, 2 level
          or 6+ M, 0-12 support M, 3 level
  cheap-M "Competing" 5+ M, 0-12 support M, 3 level, optional
');
INSERT INTO "bidding_system" VALUES('convention:negative-doubles','Negative doubles',NULL,1,'convention negative-doubles
title Negative doubles
area Competition
about When they overcall our opening in a suit, up to 3♠, a double shows the unbid major and is not for penalties.
example After 1♦ and their 1♠, double with four hearts and 6 points or more.
auction 1D (1S) X 2H

after 1C (1D)
  X "Negative" 6+ hcp, 4+ H, 4+ S, forcing, as negative, when 4 H, 4 S
  1S 6+ points, 5+ hcp, 4+ S, S>H or 5+ S, S>=H, forcing
  1H 6+ points, 5+ hcp, 4+ H, forcing

after 1m (1H)
  X  "Negative" 6+ hcp, 4 S, forcing, as negative
  1S 6+ points, 5+ hcp, 5+ S, forcing

after 1x (any-y) if 1-3 level
  X "Negative" 6+ hcp, 4+ M, 4 M or 0-10 points or 0-8 hcp, 1 level, forcing, as negative, when 7+ hcp, 0-5 C or 0-12 points, 0-5 D or 0-12 points, 0-2 x or minor x
  X "Negative" 8+ hcp, 4+ M, 4 M or 0-10 points or 0-8 hcp, M above y, 2 level, forcing, as negative, when 0-3 y or 0-3 quality y, 0-4 y, 0-5 C or 0-12 points, 0-5 D or 0-12 points
    or 8+ hcp, 4+ M, 4 M or 0-11 points or 0-10 hcp, y above M, 2 level, when 0-3 y or 0-3 quality y, 0-4 y
  X "Negative" 10+ hcp, 4+ M, 4 M or 0-11 points or 0-10 hcp or y above M, 3 level, forcing, as negative, when 0-3 y
  X "Negative" 8+ hcp, 4+ C, 4+ D, major x, major y, 1-2 level, forcing, as negative, when 0-4 C or 0-10 points or 2 level, 0-4 D or 0-10 points or 2 level
  X "Negative" 11+ hcp, 3+ C, 3+ D, major x, major y, 3 level, forcing, as negative, when 0-2 y or not stopper y
  X "Negative" 6+ hcp, 4+ M, 1 level, optional, forcing, as negative
      or 7+ hcp, 4+ M, 2 level, when 0-2 y

after 1x (any-y) @negative (P/XX)
  4M      "To play" 18+ support M, 15+ hcp, 4+ M, 1+ skips, when 4+ partner M
  jump-M  "Invites game" 15-17 support M, 13+ hcp, 4+ M, 2-3 level, invitational
  cheap-M 0-17 support M, 4+ M, 1-3 level, when 1-2 level or 4+ partner M or 15+ hcp or 4+ oM or 0-4 x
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
  1NT     11-17 hcp, balanced, optional, when not stopper y or 15+ hcp
  2x      11-14 hcp, balanced, 4 x, not stopper y, 0 skips, optional, when 2 standing-level
');
INSERT INTO "bidding_system" VALUES('convention:responsive-doubles','Responsive doubles',NULL,1,'convention responsive-doubles
title Responsive doubles
area Competition
about When partner has doubled or overcalled and they raise their suit, a double shows values and no clear suit to bid.
example After their 1♥, partner''s double and their 2♥, double with 9 points and both minors.
auction (1H) X (2H) X

after ... (any-x) @takeout (any-x) if 2-3 level, 0 own-calls
  X "Responsive: values, and no clear suit to bid." 7+ hcp, 0-3 x, forcing, as takeout:x, when 9+ hcp, 2 level, 4+ C, 4+ D, major x, 0-3 H, 0-3 S
     or 7+ hcp, 0-3 x, when 8-11 hcp, 4 H, 4 S, minor x
     or 7+ hcp, 0-3 x, when 13+ hcp, 0-3 H or not new H, 0-3 S or not new S, not stopper x, not long-suit
  X "Responsive: values, and no clear suit to bid." 7+ hcp, 0-3 x, optional, forcing, as takeout:x, when 8+ hcp, 3+ unbid or 11+ hcp

after ... (any-x) @overcall (any-x) if 2-3 level, 0 own-calls
  X "Responsive: the unbid suits" 8+ hcp, 0-3 x, 4+ unbid, optional, forcing, as takeout:x
');
INSERT INTO "bidding_system" VALUES('convention:michaels','Michaels',NULL,1,'convention michaels
title Michaels
area Competition
about A bid of their opening suit shows five cards in each of two suits: both majors over a minor, and otherwise the other major and a minor.
example Over their 1♦, bid 2♦ with five hearts and five spades.
auction (1H) 2H 2NT 3C

after (1m)
  2m  "Michaels: both majors" 8+ hcp, 5+ H, 5+ S, alert, forcing, as michaels

after (1M)
  2M  "Michaels: the other major and a minor" 8+ hcp, 5+ oM, 5+ C or 5+ D, alert, forcing, as michaels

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

after (1M) @michaels (P/X)
  2NT "Asks for the minor" 0-2 oM, alert, forcing, as minor-ask

after ... @minor-ask (P/X)
  4m "A strong hand" 17+ hcp, 5+ m, invitational
  3m 5+ m
');
INSERT INTO "bidding_system" VALUES('convention:unusual-notrump','The unusual notrump',NULL,1,'convention unusual-notrump
title The unusual notrump
area Competition
about A jump to 2NT over their opening shows five cards in each of the two lowest unbid suits.
example Over their 1♠, bid 2NT with five clubs and five diamonds.
auction (1S) 2NT 3C

after (1m)
  2NT "Unusual: the two lowest unbid suits" 8+ hcp, 5+ om, 5+ H, alert, forcing, as unusual

after (1M)
  2NT "Unusual: both minors" 8+ hcp, 5+ C, 5+ D, alert, forcing, as unusual
  2NT "Unusual: both minors" 6+ hcp, 5+ C, 5+ D, optional, alert, forcing, as unusual

after (1x) P (1y)
  2NT "Unusual: the unbid suits" 8+ hcp, 5+ unbid, optional, alert, forcing, as unusual

after (1NT)
  2NT "Unusual: both minors" 8+ hcp, 5+ C, 5+ D, alert, forcing, as unusual, when 11-15 hcp
  2NT "Unusual: both minors" 8+ hcp, 5+ C, 5+ D, optional, alert, forcing, as unusual

after ... (bid) if 0 cooperation, 0 own-calls, new C, new D, 1-4 level
  2NT "Unusual: both minors" 8+ hcp, 5+ C, 5+ D, 2+ competition, optional, alert, forcing, as unusual
  4NT "Unusual: both minors" 11+ hcp, 5+ C, 5+ D, optional, alert, forcing, as unusual, when 4 standing-level

after ... (any-M) P (P) if 0 cooperation, 0 own-calls, new C, new D, 2-4 level
  2NT "Unusual: both minors" 7+ hcp, 4+ C, 4+ D, 2+ competition, alert, forcing, as unusual, when 5+ C, 5+ D, their-fit, 2 level
  2NT "Unusual: both minors" 7+ hcp, 4+ C, 4+ D, 2+ competition, optional, alert, forcing, as unusual, when 5+ C, 5+ D
  4NT "Unusual: both minors" 11+ hcp, 5+ C, 5+ D, optional, alert, forcing, as unusual, when 4 standing-level
');
INSERT INTO "bidding_system" VALUES('convention:two-suiter-defence','The defence to Michaels and the unusual notrump',NULL,1,'convention two-suiter-defence
title The defence to Michaels and the unusual notrump
area Competition
about When they show two suits over our opening, a bid of their lower suit shows our lower suit, and of their higher our higher, with at least an invitation. Natural bids only compete.
example After 1♠ and their 2NT, bid 3♦ with a limit raise in spades, and 3♣ with hearts and a good hand.
auction 1S (2NT) 3D 3S

after 1M (@unusual)
  3C  "A limit raise or better" 11+ support M, 9+ hcp, 3+ M, S above M, alert, forcing, as cue-raise:M
  3D  "A limit raise or better" 11+ support M, 9+ hcp, 3+ M, M above H, alert, forcing, as cue-raise:M
  3C  "Hearts, and a good hand" 11+ hcp, 5+ H, M above H, alert, forcing, as shown-suit:H
  3D  "Spades, and a good hand" 11+ hcp, 5+ S, S above M, alert, forcing, as shown-suit:S
  3M  "Competing" 7-10 support M, 5+ hcp, 3+ M, when 0-4 M
  3oM "Competing" 6-10 hcp, 6+ oM

after 1m (@michaels)
  2H  "Clubs, and a good hand" 11+ hcp, 5+ C or 8+ C together, alert, forcing, as shown-suit:C
  2S  "Diamonds, and a good hand" 11+ hcp, 5+ D or 8+ D together, alert, forcing, as shown-suit:D
  3om "Competing" 6-10 hcp, 6+ om

after 1M (@michaels)
  cheap-oM "A limit raise or better" 11+ support M, 9+ hcp, 3+ M, alert, forcing, as cue-raise:M
  3M       "Competing" 7-10 support M, 5+ hcp, 3+ M, when 0-4 M

after ... @shown-suit:x (P/X)
  4x      "To play" 3+ x, major x, 14+ support x
  3NT     "To play" 14+ hcp, stopper theirs, 0-2 x or minor x
  cheap-x "A minimum" 0-13 hcp, 2+ x
  cheap-y 5+ y, own-suit y, 3-4 level
  cheap-x "Nothing else to show."
');
INSERT INTO "bidding_system" VALUES('convention:landy','Landy',NULL,1,'convention landy
title Landy
area Competition
about Over their 1NT, 2♣ shows both majors.
example Bid 2♣ with five spades, four hearts and 11 points. Partner picks a major, or bids 2♦ with no preference.
auction (1NT) 2C 2H
choice notrump-defence

after ... if 0 cooperation, 0 own-calls, 1 competition, not ours, notrump, 1 level
  2C "Landy: both majors" 8-15 hcp, 4+ H, 4+ S, 5+ H or 5+ S, alert, forcing, as both-majors, when 10+ points
  2C "Landy: both majors" 7-17 hcp, 4+ H, 4+ S, optional, alert, forcing, as both-majors, when 5+ H or 5+ S

after ... @both-majors (P/X) if 2 level
  4M "To play" 15+ support M, 4+ M, M>=oM
  3M "Invites game" 11-14 support M, 4+ M, M>=oM, invitational
  2D "Asks for the longer major." 0-3 H, H>=S, S>=H, alert, forcing, as longer-major
  2H "Preference" H>=S
  2S "Preference" S>H
  P  "A long suit of my own" 6+ C, standing C, understood
     or 6+ D, standing D

after ... @longer-major (P/X) only
  2H "To play" H>=S
  2S "To play" S>H

after ... @both-majors (bid) if 2-3 level
  cheap-M "Competing" 4+ M, M>=oM, not opposing M, 2-3 level, optional
');
INSERT INTO "bidding_system" VALUES('convention:cappelletti','Cappelletti','convention:landy',1,'convention cappelletti
title Cappelletti
area Competition
about Over their 1NT, 2♣ shows one long suit, 2♦ both majors, and two of a major that suit and a minor. A double is for penalties.
example Bid 2♣ with six hearts. Partner bids 2♦ to find out the suit.
auction (1NT) 2C 2D 2H
choice notrump-defence
extends landy
outranks michaels

after ... if 0 cooperation, 0 own-calls, 1 competition, not ours, notrump, 1 level
  2D "Cappelletti: both majors" 8-15 hcp, 4+ H, 4+ S, 5+ H or 5+ S, alert, forcing, as both-majors, when 10+ points
  2M "Cappelletti: this major and a minor" 8-15 hcp, 5+ M, 4+ C or 4+ D, alert, as major-and-minor:M, when 11+ points, 5 M or 5+ C or 5+ D, 4+ quality M
  2C "Cappelletti: one long suit." 8-16 hcp, long-suit, alert, forcing, as one-suit, when 11+ points, 0-4 C or 0-4 D
  2D "Cappelletti: both majors" 7-17 hcp, 4+ H, 4+ S, optional, alert, forcing, as both-majors, when 5+ H or 5+ S
  2M "Cappelletti: this major and a minor" 7-17 hcp, 5+ M, 4+ C or 4+ D, optional, alert, as major-and-minor:M, when 3+ quality M
  2C "Cappelletti: one long suit." 7-17 hcp, long-suit, optional, alert, forcing, as one-suit, when 9+ points, 0-4 C or 0-4 D

after ... @one-suit (P/X) only
  2M "A good suit of my own" 6+ M, 6+ quality M
  P  "A good suit of my own" 6+ C, 6+ quality C
  2D "Asks for the suit." alert, as suit-relay:D

after ... @one-suit (bid)
  P "Waits to hear the suit." when 0-6 H, 0-6 S

after ... @suit-relay (P/X) only
  2M "To play" 6+ M, top M, as long-suit
  3C "To play" 6+ C, C>D, as long-suit
  P  "To play" 6+ D

after ... @long-suit (P/X)
  P "Content with partner''s suit." when 0-11 hcp, 0-6 H, 0-6 S

after ... @one-suit (any) P (any) if 2 level
  cheap-x "The long suit" 6+ x, top x, not opposing x, when 2 level or 7+ x or doubled
  cheap-x "The long suit" 6+ x, top x, not opposing x, optional

after ... @major-and-minor:M (P/X)
  4M  "To play" 15+ support M, 3+ M
  3M  "Invites game" 11-14 support M, 3+ M, invitational
  P   "Content with the major." 2+ M
  2NT "Asks for the minor." 0-2 M, alert, forcing, as minor-ask, when 3+ C, 3+ D
  P   "Nowhere better to go." optional

after ... @minor-ask (P/X) if 2 level
  3m 4+ m, m>=om
');
INSERT INTO "bidding_system" VALUES('convention:dont','DONT',NULL,1,'convention dont
title DONT
area Competition
about Over their 1NT, a double shows one long suit. Two of a suit shows that suit and a higher one, and 2♠ is natural.
example Bid 2♦ with five diamonds and four spades. Partner passes, or bids 2♥ for you to pass or correct.
auction (1NT) X 2C 2H
choice notrump-defence

after ... if 0 cooperation, 0 own-calls, 1 competition, not ours, notrump, 1 level
  2C "DONT: clubs and a higher suit" 8-17 hcp, 4+ C, 4+ x, 5+ C or 5+ x, alert, as and-higher:C, when 11+ points, 0-5 x
  2D "DONT: diamonds and a major" 8-17 hcp, 4+ D, 4+ M, 5+ D or 5+ M, alert, as and-higher:D, when 11+ points, 0-5 M
  2H "DONT: both majors" 8-17 hcp, 4+ H, 4+ S, 5+ H or 5+ S, alert, as and-higher:H, when 10+ points
  2S "Natural" 8-15 hcp, 6+ S, as overcall:S, when 10+ points
  X  "DONT: one long suit." 8+ hcp, long-suit, alert, forcing, as dont-double, when 11+ points

after ... @dont-double (P/XX) only
  P  "For penalties" 14+ hcp, penalties
  2C "Asks for the suit." alert, as pass-or-next:C

after ... @dont-double (bid)
  P "Waits to hear the suit." when 0-6 H, 0-6 S

after ... @and-higher:x (P/X) only
  2S     "Preference" S>H, standing H
  P      "Content with this suit." 3+ x or standing H
  2D     "Pass, or correct to the other suit." standing C, alert, as pass-or-next:D
  2H     "Pass, or correct to spades." standing D, alert, as pass-or-next:H

after ... @dont-double (any) @pass-or-next (P/X) only
  2x "To play" 6+ x, top x, sign-off
  P  "To play" 6+ C

after ... @pass-or-next:x (P/X) only
  P  "To play" 4+ x
  2M "To play" 4+ M, sign-off
');
INSERT INTO "bidding_system" VALUES('convention:lebensohl-over-weak-twos','Lebensohl over their weak two',NULL,1,'convention lebensohl-over-weak-twos
title Lebensohl over their weak two
area Competition
about When partner doubles their weak two, 2NT asks for 3♣ and is usually a weak hand. A suit at the three level shows about 8 to 11 points.
example After their 2♠ and partner''s double, bid 2NT and then 3♦ with a weak hand and diamonds.
auction (2S) X 2NT 3C 3D

after ... @takeout:x (P) if 0 own-calls, 1 cooperation, 1 competition, 2 level, x above C
  3y  "Some values" 8-11 hcp, 4+ y, x above y, invitational, when longest y or major y, 0-3 H or 0-3 S or y above D, 0-3 S or x above H, 0-3 H or x above D, 0-4 x, 0-11 points or minor y
  2NT "Lebensohl: asks for 3C, usually with a weak hand." 0-7 hcp, 3+ y, x above y, alert, forcing, as weak-two-lebensohl:x, when 4+ y or 4+ x, 0-3 S or x above H, 0-3 H or x above D, 0-4 x or 0-4 quality x
      or 12+ hcp, stopper x, 4 M, when 0-15 hcp, 3+ x

after ... @weak-two-lebensohl:x (P/X) only
  3NT "Too strong to relay" 21+ hcp, stopper x, 1+ shortest
  3y  "Too strong to relay" 19+ hcp, 5+ y, top y, y above C
  3x  "Too strong to relay" 21+ hcp, alert, game forcing
  3C  "The relay that partner asked for." 0-20 hcp, alert, as lebensohl-relay:C

after ... @weak-two-lebensohl:x (P/X) @lebensohl-relay (P/X) only
  3x "Cue bid, with four cards in a major and a stopper" 12+ hcp, stopper x, 4 M, alert, game forcing, as cue-stayman
  3M "To play" 0-7 hcp, 4+ M, x above M, sign-off
  3D "To play" 0-7 hcp, D>C, x above D, sign-off
  P  "To play" 0-7 hcp
');
INSERT INTO "bidding_system" VALUES('convention:fourth-best','Fourth-best leads',NULL,1,'convention fourth-best
title Fourth-best leads
area Leads and signals
about From length we lead the fourth highest card.
example From K8642 lead the four.
choice length-leads
');
INSERT INTO "bidding_system" VALUES('convention:third-and-fifth','Third and fifth leads',NULL,1,'convention third-and-fifth
title Third and fifth leads
area Leads and signals
about We lead the third highest card from an even number, and the lowest from an odd number.
example From K864 lead the six, and from K8642 the two.
choice length-leads
');
INSERT INTO "bidding_system" VALUES('convention:ace-from-ace-king','Ace from ace-king',NULL,1,'convention ace-from-ace-king
title Ace from ace-king
area Leads and signals
about From the ace and king we lead the ace.
example From AK74 lead the ace.
choice ace-king-leads
');
INSERT INTO "bidding_system" VALUES('convention:king-from-ace-king','King from ace-king',NULL,1,'convention king-from-ace-king
title King from ace-king
area Leads and signals
about From the ace and king we lead the king.
example From AK74 lead the king.
choice ace-king-leads
');
INSERT INTO "bidding_system" VALUES('convention:standard-attitude','Standard attitude',NULL,1,'convention standard-attitude
title Standard attitude
area Leads and signals
about On partner''s lead, a high card encourages and a low card discourages.
example Partner leads the ace. From Q82 play the eight.
choice attitude
');
INSERT INTO "bidding_system" VALUES('convention:upside-down-attitude','Upside-down attitude',NULL,1,'convention upside-down-attitude
title Upside-down attitude
area Leads and signals
about On partner''s lead, a low card encourages and a high card discourages.
example Partner leads the ace. From Q82 play the two.
choice attitude
');
INSERT INTO "bidding_system" VALUES('convention:standard-count','Standard count',NULL,1,'convention standard-count
title Standard count
area Leads and signals
about On declarer''s lead, a high card shows an even number, and a low card an odd number.
example From 83 play the eight.
choice count
');
INSERT INTO "bidding_system" VALUES('convention:upside-down-count','Upside-down count',NULL,1,'convention upside-down-count
title Upside-down count
area Leads and signals
about On declarer''s lead, a low card shows an even number, and a high card an odd number.
example From 83 play the three.
choice count
');
INSERT INTO "bidding_system" VALUES('convention:natural-discards','Natural discards',NULL,1,'convention natural-discards
title Natural discards
area Leads and signals
about The first discard shows attitude to the suit that is thrown.
example With standard attitude, a high heart asks for a heart.
choice discards
');
INSERT INTO "bidding_system" VALUES('convention:lavinthal','Lavinthal discards',NULL,1,'convention lavinthal
title Lavinthal discards
area Leads and signals
about The first discard is from a suit that is not wanted. A high card asks for the higher of the other two suits, and a low card for the lower.
example On a trump in spades, the eight of clubs asks for a heart, and the two for a diamond.
choice discards
');
INSERT INTO "bidding_system" VALUES('convention:odd-even','Odd-even discards',NULL,1,'convention odd-even
title Odd-even discards
area Leads and signals
about An odd first discard asks for that suit. An even one does not, and its size points to one of the other two.
example The three of hearts asks for a heart.
choice discards
');
INSERT INTO "bidding_system" VALUES('convention:suit-preference','Suit preference when giving a ruff',NULL,1,'convention suit-preference
title Suit preference when giving a ruff
area Leads and signals
about When we give partner a ruff, a high card asks for the higher side suit back, and a low card for the lower.
example With spades as trumps, lead the nine of clubs for partner to ruff and return a heart.
');
INSERT INTO "bidding_system" VALUES('sayc','Standard American Yellow Card',NULL,1,'# A situation ("opening", or "after" and the calls so far) has rows, tried from the top.
# A row is a call, its name, and what it promises. The opponents'' calls stand in brackets.
# M is a major, m a minor, oM and om the other one; x, y and z are any suits.
# Judgement weighs a row marked "optional". The bots never make a call marked "understood".
# Terms after "when" say when a bot chooses the call, and promise partner nothing.
# A "use" line brings in the rows of those conventions, at that place.
# A call with no row here has its meaning in natural-base. docs/systems.md has the whole format.

system sayc
title Standard American Yellow Card
about Five-card majors, the longer minor, a strong 2♣, limit raises and strong jump shifts. A new suit at the two level shows 10 points or more.
format 2
use fourth-best, ace-from-ace-king, standard-attitude, standard-count, natural-discards, suit-preference

# ---------------------------------------------------------------- Openings

use weak-twos

opening
  2C  "Strong and artificial: a very big hand, or game in hand." 22+ hcp, alert, forcing, as strong-two
      or 19+ hcp, 10+ tricks, 3+ sure, not balanced
      or 21+ hcp ~0, 9+ tricks, long-suit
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
  1M  10-11 hcp ~0, 5+ M, top M, 3 seat, when 5+ quality M
  P   "No opening bid" 0-11 hcp, when not long-suit
  4M  "Pre-empt" 4-10 hcp, 7+ M, optional, as preempt:M, when 0-1 shortest, 5+ quality M
  3x  "Pre-empt" 3-10 hcp, 7+ x, 1-3 seat, optional, as preempt:x
  3C  "Pre-empt" 5-10 hcp, 6+ C, 3 seat, optional, as preempt:C, when 5+ quality C
  P   "No opening bid" 0-11 hcp, optional
  3NT 25-27 hcp, balanced, understood

# ---------------------------------------------------------------- Notrump
# The ranges are counted with partner''s ("together"), so they follow the opening''s range.

use transfers, stayman, gerber

after ... @notrump (P/X) if 1-2 level
  4M      "To play" 6+ M, 23-30 points together, sign-off, when 25+ points together
  3M      25+ points together, 5+ M, top M, game forcing, as five-cards:M
  7NT     "To play" 37+ hcp together
  5NT     "Forces to 6NT, and invites 7NT" 35-36 hcp together, forcing, as grand-invitation
  6NT     "To play" 33-34 hcp together
  4NT     "Invites 6NT" 31-32 hcp together, invitational, as quantitative
  3NT     "To play" 25+ points together, 23-30 hcp together

after ... @notrump (P/X) if 1 level
  3m  "Invites 3NT" 21-23 hcp together, 6+ m, invitational, when 22+ hcp together, 5+ quality m
  2NT "Invites game" 23-24 hcp together, invitational, when 24+ points together
  2x  "To play" 0-22 hcp together, 5+ x, top x, sign-off, when major x or 6+ x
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

after ... @five-cards:M (P/X)
  4M  "To play" 3+ M
  3NT "To play" 0-2 M

after ... @choice:M (P/X)
  4M "To play" 8+ M together
  P  "Prefers notrump" 0-7 M together

after ... @notrump (2C/2D/2H/2S) if wanted x
  4M  "To play" 24-30 points together, 6+ M, sign-off
  3M  25+ points together, 5+ M, game forcing, as five-cards:M
  3x  "Cue bid, asks for a major" 25+ points together, 4 M, alert, game forcing, as cue-stayman, when 0-3 x
  3NT "To play" 25+ points together, 0-31 hcp together, when stopper x or 0-4 C, stopper x or 0-4 D
  3m  25+ points together, 5+ m, game forcing
  2y  "To play" 19-24 points together, 5+ y, top y, sign-off, when 20+ points together
  X   "Penalty" 22+ hcp together, 3+ x, optional, penalties, as penalty
  2NT "Invites game" 23-24 hcp together, stopper x, optional, invitational

after ... @notrump (2C/2D) if artificial
  4M  "To play" 24-30 points together, 6+ M, not opposing M, sign-off
  3M  25+ points together, 5+ M, not opposing M, game forcing, as five-cards:M
  3NT "To play" 25+ points together, 0-31 hcp together
  2x  "To play" 19-24 points together, 5+ x, top x, not opposing x, sign-off
  X   "Strength, and defence" 23+ hcp together, optional, penalties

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
  4NT "Invites 6NT" 31-32 hcp together, invitational, as quantitative, when 33+ hcp at-best, not long-suit

after ... @grand-slam-force:x (P/X) only
  7x "Accepts" 2+ top-honours x, sign-off
  6x "Declines" 0-1 top-honours x, sign-off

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

after @preempt:x (P/X) if 3 level
  4x "To play" 3+ x, major x, 0-19 hcp, sign-off, when 4+ x or 0-1 shortest or not vulnerable or 14+ hcp
     or 16-22 hcp, 1+ x, major x
  3M "New suit" 15+ hcp, 5+ M, top M, forcing, when 16+ hcp, 0-1 x or minor x, 6+ M or 6+ quality M
  P  "No game in view." 0-13 hcp, 0-2 x

after @preempt:x (P/X) 3M (P/X)
  4M  "Support" 3+ M
      or 2 M, 2+ quality M
  4x  "No support" 0-2 M

# ---------------------------------------------------------------- Responses to one of a suit

use splinters, jacoby-2nt

after 1M if passed
  3M  "Limit raise" 11-13 support M, 9+ hcp, 3+ M, invitational
  2m  10-12 points, 9+ hcp, 5+ m, top m, 0-2 M, 0-3 S or M above H
  2H  10-12 points, 9+ hcp, 5+ H, 0-2 M, M above H
  2NT "Invites game" 11-12 hcp, balanced, 0-2 M, 0-3 S, invitational
  1S  6+ points, 5+ hcp, 4+ S, 0-2 M
  1NT 6-11 hcp, 0-2 M, 0-3 S or M above H
  jump-x "A fit, and a good suit" 9-11 hcp, 4+ x, 3+ M, M above x or 2 level, understood, alert, forcing

after 1M
  4M  "Pre-emptive" 2-9 hcp, 5+ M, 0-1 shortest
  3M  "Limit raise" 11-12 support M, 8+ hcp, 0-12 hcp ~0, 3+ M, invitational
  2M  "Raise" 6-10 support M, 5+ hcp, 3+ M, as raise:M
  jump-x "Jump shift" 17+ hcp, 5+ x, not passed, game forcing, when 18+ hcp, 6+ x, 7+ quality x
  2x  12+ points, 11+ hcp ~0, 5+ x, top x, x>S, M above x, forcing, as two-over-one:x
  1S  6+ points, 5+ hcp, 4+ S, forcing
  2x  11+ points, 10+ hcp, 5+ x, top x, M above x, forcing, as two-over-one:x
  2m  11+ points, 10+ hcp, 4+ m, forcing, as two-over-one:m
  2C  11+ points, 10+ hcp, 3+ C, 3+ M or 4 H, forcing, as two-over-one:C
  1NT 6-10 hcp, 0-2 M
  2NT 13-15 hcp, balanced, 2 M, not passed, understood, game forcing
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
      or 13-17 hcp, 6+ m, 0-3 H, 0-3 S, 0-2 om, when 13+ hcp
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

after 1M (any) @raise:M (P/X)
  4M "To play" 25-30 support M together
     or 24-30 support M together, 6+ M
  P  "No game in view." 0-21 support M together

# ---------------------------------------------------------------- Opener''s rebid
# A notrump rebid leaves out the hands that would have opened 1NT, so it too follows the opening''s range.

after 1x (any) 1M (any)
  4M  "Raise" 19+ support M, 15+ hcp, 8+ M together, 1+ skips
  3M  "Raise" 16-18 support M, 13+ hcp, 8+ M together, 1+ skips, invitational
  2M  "Raise" 0-15 support M, 8+ M together, as raise:M
  3M  "Raise" 14-18 support M, 8+ M together, 0 skips
  2M  "Raise" 0-15 support M, 3 M, 1+ competition, not ours, 0-2 shortest, optional, as raise:M

after 1x (any) 1y (P/X)
  2NT 18-19 hcp, balanced, stopper theirs, as rebid-2nt
      or 17 hcp ~0, balanced, stopper theirs, 16 notrump-top
  jump-z "Jump shift" 19+ points, 18+ hcp, 4+ z, new z, x above z or z above y, game forcing
  1z  0-18 hcp, 4+ z, new z
  1NT 12-17 hcp, balanced, stopper theirs
  2z  "Reverse" 17+ points, 16+ hcp, 4+ z, x>z, z above x, y above z, new z, forcing, as reverse
  3y  "Raise" 16-18 support y, 13+ hcp, 4+ y, invitational
  2y  "Raise" 0-15 support y, 4+ y
  2z  0-18 hcp, 5+ z, x above z, new z
  3NT "To play, with a long suit" 18+ hcp, 6+ x, minor x, stopper theirs
  4x  "To play" 20+ points, 6+ x, major x
      or 9+ tricks, 8+ x, major x
  3x  "Invites game" 17-20 points, 15+ hcp, 6+ x, invitational, when 16+ hcp or 7+ x, 5+ quality x or 17+ hcp
  2z  0-18 hcp, 4+ z, x above z, new z, not balanced, when 15+ hcp
  2x  0-16 hcp, 0-18 points, 6+ x
  2z  0-18 hcp, 4+ z, x above z, new z, not balanced
  2y  "Raise" 0-15 support y, 3 y, 0-1 shortest, as raise:y
  2x  0-16 points, 5 x, not balanced or 1+ competition, when 0-1 shortest or not stopper theirs or 15+ hcp
  1NT 11-14 hcp

after 1x (any) 1NT (P/X)
  jump-y "Jump shift" 19+ points, 18+ hcp, 4+ y, x above y, new y, game forcing
  4x  "To play" 19+ points, 6+ x, major x
      or 9+ tricks, 8+ x, major x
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
  2NT "Invites game" 14-15 hcp, semi-balanced, invitational

# The jump shift takes charge of the auction, so opener only describes.
after 1x jump-y if not passed, not partner-passed, game-forced
  cheap-y  "Support" 3+ y, when major y or 4+ y, major y or 3 level
  cheap-x  5+ x, when 6+ x or 3 level
  cheap-z  4+ z, new z, 2-3 level
  cheap-NT semi-balanced
  cheap-x  5+ x

after 1x 2NT if not partner-passed, not major-agreed
  3y 4+ y, 0-1 shortest, when 5+ y or major y or 15+ hcp
  3NT "To play" 2+ shortest, 0-5 x or minor x, when 25-30 hcp together
  3NT "To play" 0-32 hcp together, optional

after 1m 3m
  3NT "To play" 13+ hcp, semi-balanced, when 25-30 hcp together, balanced
  3NT "To play" 23-32 hcp together, optional

# ---------------------------------------------------------------- Responder''s rebid

after 1x (any) 1M (any) @raise:M (P/X)
  4M "To play" 24-30 support M together, when 26+ support M together, 8+ M together or 0-1 shortest
  4M "To play" 24-30 support M together, optional, when 8+ M together or 0-1 shortest
  3NT "Choice of games" 25-30 hcp together, 4 M, semi-balanced, 0-7 M together, as choice:M
  P  "No game in view." 0-21 support M together

after 1x 1y 1NT (P/X)
  4y  "To play" 25-31 points together, 6+ y, major y, sign-off, when 26+ points together
  3y  "Invites game" 23-25 points together, 6+ y, invitational
  jump-z 25+ points together, 5+ y, 4+ z, y above z, game forcing, when major z or 5+ z or 29+ points together
  2z  "Reverse" 24+ points together, 4+ z, y>z, z above y, new z, forcing
  3NT "To play" 25+ points together, 0-30 hcp together, when 0-5 y or minor y
      or 13+ hcp ~0, 0-30 hcp together, when 0-5 y or minor y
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
     or 13-16 hcp ~0, 8+ x together

after 1x 1y/2y cheap-z (P/X) if not game-forced, x above z or 1 level
  4y      "To play" 14-18 points, 6+ y, major y, when 7+ y or 8+ quality y
          or 10-18 points, 8+ y, major y
  3NT     "To play" 13-17 hcp, stopper unbid, when 0-4 y or minor y, 1+ shortest, 0-4 unbid
  1S      6+ hcp, 4+ S, new S, forcing

use fourth-suit

after 1x 1y cheap-z (P/X) if x above z or 1 level
  3x  "Invites game" 11-12 support x, 10+ hcp, 8+ x together, major x, invitational
  3y  "Invites game" 12-14 points, 10+ hcp, 6+ y, invitational
  2NT "Invites game" 11-12 hcp, invitational, when stopper unbid, 1+ shortest
  2NT "Invites game" 11-12 hcp, optional, invitational, when 1+ shortest
  3x  "Invites game" 10-12 hcp, 8+ x expected, minor x, invitational
  3z  "Raise" 10-12 support z, 9+ hcp, 4+ z, invitational
  2y  "To play" 6-12 points, 0-10 hcp, 6+ y
  1NT 6-10 hcp, 0-3 z, when stopper unbid or 0-3 x
  2x  "Preference" 0-10 hcp, 2+ x, x>=z, when 3+ x or 2 standing-level, 4+ x or 2 standing-level or major x
  P   "Prefers this suit, with no game in view." 0-9 hcp, z>x, 3+ z, 2 level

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
  3NT "To play" 7-14 hcp, optional, when minor x or 0-1 x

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
  4x      "Cue raise: a good raise to game" 15+ support M, 13+ hcp, 8+ M together, 0 skips, M above x, alert, game forcing, as cue-raise:M
  cheap-x "Cue raise: a limit raise or better" 11+ support M, 9+ hcp, 8+ M together, 2-3 level, M above x or 2 level, alert, forcing, as cue-raise:M
  3x      "Cue raise: a good raise to game" 13+ support M, 12+ hcp, 8+ M together, 0 skips, x above M, alert, game forcing, as cue-raise:M
  4M      "To play" 12-17 support M, 8+ M together
  4M      "To play" 11-17 support M, 3+ M, 3 standing-level, optional
  jump-M  "Pre-emptive" 3-7 hcp, 4+ M, 3 level
  2M      "Raise" 6-10 support M, 5+ hcp, 3+ M, as raise:M
  cheap-M "Raise" 8-12 support M, 6+ hcp, 8+ M together, 3 level

after 1M (any-x) if 4 level, M above x
  5x "Cue raise, with hopes of slam" 18+ support M, 3+ M, control x, optional, alert, forcing, as slam-cue:M

after ... @slam-cue:M (P/X)
  5M "Minimum" 0-15 points
  6M "To play" 16+ points

use negative-doubles

after 1x (any-y) if 1-3 level
  2M 11+ points, 9+ hcp, 5+ M, top M, 0 skips, forcing, as two-over-one:M
  3M 12+ points, 11+ hcp, 5+ M, top M, 0 skips, game forcing
  1M 6+ points, 5+ hcp, 4+ M, forcing
  2m 13+ points, 11+ hcp, 5+ m, top m, 0 skips, forcing, as two-over-one:m, when 6+ m
  2m 11+ points, 10+ hcp, 5+ m, top m, 0 skips, forcing, as two-over-one:m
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
  3NT     "To play" 11-19 hcp, stopper theirs, 0 skips
  cheap-m "Minimum" 0-14 points, 2-4 level

after 1x (any-y) P (P/any-y) if 1-3 level
  1NT 18-19 hcp, balanced, stopper y
  2NT 18-19 hcp, balanced, stopper y, 0 skips, balancing, when 3+ y
  2NT 18-20 hcp, semi-balanced, stopper y, 0 skips, balancing, optional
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

use michaels, unusual-notrump

after (1x) P (1y)
  2y  "Natural, although they have bid it" 9-17 hcp, 6+ y, optional, as overcall:y, when 6+ quality y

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
     or 19+ hcp, part-score or standing H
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
  3NT "To play" 16+ hcp, stopper theirs, 1+ shortest, 2-3 standing-level, 1 competition, when 19+ hcp, 4+ x
  3NT "To play" 16+ hcp, stopper theirs, 1+ shortest, 2-3 standing-level, 1 competition, optional, when 19+ hcp or long-suit
  X   "Takeout: the unbid suits, or a strong hand." 19+ hcp, 1-3 level, forcing, as takeout:x, when 0-4 x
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
  3NT "To play" 16+ hcp, stopper theirs, 1+ shortest, 1 competition, when 18+ hcp, 4+ x, 2-3 standing-level
  3NT "To play" 16+ hcp, stopper theirs, 1+ shortest, 1 competition, optional
  X   "Takeout: the unbid suits, or a strong hand." 17+ hcp, 0-3 x, forcing, as takeout:x
      or 19+ hcp, 0-4 x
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
  X  "Takeout: the unbid suits, or a strong hand." 18+ hcp, forcing, as takeout:x, when 0-3 x or 19+ hcp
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
           or 5+ x, 2+ level
  4M       "To play" 23+ points together, 5+ M, top M, new M, 1+ skips, when 0-29 points together
           or 23+ points together, 4+ M, 0-3 oM or not new oM, new M, 1+ skips, when 0-29 points together
  3NT      "To play" 24+ hcp together, stopper theirs, when 0-3 H or not new H, 0-3 S or not new S, 0-31 hcp together
           or 13+ hcp, stopper theirs, when 0-3 H or not new H, 0-3 S or not new S, 0-31 hcp together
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
  cheap-m  0-11 hcp, 5+ m, new m, 3 level, optional
  cheap-y  "Preference" 0-22 points together, 2+ y, 3+ partner y, not new y, optional
  cheap-y  0-22 points together, 3 y, new y, 1-3 level, optional, when 4+ x
  cheap-y  "Preference" 0-11 hcp, 4+ y, partner-suit y, 2-3 level, optional

after ... @takeout:x (P) if 1+ own-calls
  P        "For penalties" 4+ x, 3+ quality x, optional, penalties
           or 3+ x, 3+ level
           or 4+ level

use responsive-doubles

after ... @takeout:x (bid/XX) if 1-4 level, 0 own-calls
  4M      "To play" 23+ points together, 4+ M, new M, when 5+ M or 24+ points together, 0-29 points together
  jump-M  "Invites game" 20-23 points together, 4+ M, M>=oM or not new oM, new M, 2-3 level, invitational, when 21+ points together, 5+ M or 2 level
  cheap-M 6-12 points, 4+ M, M>=oM or not new oM, new M, 1-2 level, when 7+ points or 1 level
  4M      "To play" 19+ points together, 4+ M, new M, optional, when 5+ M or 22+ points together
  cheap-M 4-12 points, 4+ M, M>=oM or not new oM, new M, 1-2 level, optional
  cheap-M 7-12 points, 4+ M, M>=oM or not new oM, new M, 3 level, 0 skips, optional
  cheap-m 6-12 points, 4+ m, m>=om or not new om, new m, 1-3 level, optional, when 5+ m or 1-2 level or 9+ hcp
  3NT     "To play" 24+ hcp together, stopper theirs, when 25-31 hcp together, 1+ shortest, 0-3 H or not new H, 0-3 S or not new S
  2NT     "Invites game" 22-24 hcp together, stopper theirs, invitational, when 12+ hcp, semi-balanced, 0-3 H or not new H, 0-3 S or not new S
  1NT     "Natural" 7-13 hcp, stopper theirs, when 9+ hcp, semi-balanced, 0-3 H or not new H, 0-3 S or not new S
  3NT     "To play" 22-32 hcp together, stopper theirs, optional
  2NT     "Invites game" 21-24 hcp together, stopper theirs, optional, invitational, when 1+ shortest
  1NT     "Natural" 7-13 hcp, stopper theirs, optional, when 1+ shortest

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

after ... @overcall:M (P) if 3 level, 0 own-calls, 1 competition
  4M  "To play" 10-17 support M, 3+ M, when 11+ support M
      or 11-17 hcp, 2 M, when 12+ hcp, not stopper theirs
  3NT "To play" 11-17 hcp, 0-2 M, stopper theirs, when 12+ hcp
  3S  "New suit" 10+ hcp, 5+ S, 0-2 M, new S, forcing, when 11+ hcp
  4M  "To play" 8-20 support M, 2+ M, optional
  3NT "To play" 10-20 hcp, stopper theirs, optional

after ... @overcall:m (P) if 3 level, 0 own-calls, 1 competition
  3M  "New suit" 10+ hcp, 5+ M, top M, new M, forcing, when 11+ hcp
  3NT "To play" 10-20 hcp, stopper theirs, when 12+ hcp
  3NT "To play" 9-20 hcp, stopper theirs, optional

# Partner has already bid some of this hand''s points.
after ... @balance:y (P) if 0 own-calls
  P "Partner was only balancing." when 0-12 hcp, 2+ y, 0-3 y or 0-10 hcp

after ... @overcall:y (any) if 1-2 level, 0 own-calls
  4y      "To play" 4-11 hcp, 5+ y, major y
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

use dopi, blackwood

after ... if 1+ cooperation, 1-4 level, trumps x
  5NT "Grand slam force, asks for top honours." 33+ support x expected, suit-agreed or partner-last x, optional, alert, forcing, as grand-slam-force:x, when 8+ x together, 1 top-honours x, 4 aces together or 0 shortest, 80+ grand-chance x
');
INSERT INTO "bidding_system" VALUES('precision','Precision Club','sayc',1,'# Wei''s Precision. Notrump bidding, slam bidding and defence are those of SAYC. So are the responses
# to 1D, 1H and 1S, where nothing here replaces them. "1x" never matches an alerted bid, so none of
# SAYC''s rows for one of a suit apply to the strong club.

system precision
title Precision Club
about 1♣ is artificial, with 16 points or more. Other openings stop at 15, with five-card majors, a natural 2♣ and a three-suited 2♦.
extends sayc
format 2

opening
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
  P   "No opening bid" 0-11 hcp, when not long-suit
  4M  "Pre-empt" 4-10 hcp, 7+ M, optional, as preempt:M, when 0-1 shortest, 5+ quality M
  3x  "Pre-empt" 3-10 hcp, 7+ x, 1-3 seat, optional, as preempt:x
  3m  "Pre-empt" 5-10 hcp, 6+ m, 1-3 seat, optional, as preempt:m, when 6+ quality m, 3 seat or not vulnerable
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
# A file of format 1 that extends this one was written without the conventions marked "since format 2".

system two-over-one
title Two-over-one game force
about Five-card majors, the longer minor and a strong 2♣. A new suit at the two level forces to game, unless responder has passed.
extends sayc
format 2

use lebensohl, texas, smolen, drury, inverted-minors, new-minor-forcing since format 2
use key-card-1430, support-doubles, cappelletti, lebensohl-over-weak-twos since format 2
use splinters, jacoby-2nt

after 1M if not passed
  3M  "Limit raise" 11-12 support M, 8+ hcp, 4+ M, invitational
  2x  13+ points, 12+ hcp, 5+ x, top x, x>S, M above x, game forcing, as game-force:x
  2m  13+ points, 12+ hcp, 4+ m, 0-3 S or M above H, game forcing, as game-force:m
  2C  13+ points, 12+ hcp, 3+ C, 0-3 S or M above H, game forcing, as game-force:C

use forcing-notrump

after 1M if not passed
  1NT 6-12 hcp, 0-2 M, 0-3 S
      or 11-12 support M, 3 M, 0-3 S

after 1D if not passed
  2C  13+ points, 12+ hcp, 4+ C, C>H, C>S, game forcing, as game-force:C
  2NT 11-12 hcp, 0-3 H, 0-3 S, 0-4 D, invitational

after 1x @game-force:y
  3y  "Raise" 3+ y, major y
  2z  4+ z
  3x  "A fine suit" 15+ hcp, 6+ x, 8+ quality x, major x
  2x  6+ x
  2NT 12-14 hcp or 18-19 hcp, balanced
  3y  "Raise" 4+ y
  3z  15+ points, 4+ z, y above z
  2x  5+ x

after 1M @game-force any
  cheap-M "Support" 8+ M together, 2-3 level
');
INSERT INTO "bidding_system" VALUES('acol','Acol','sayc',1,'# Acol, as it is taught in England. Notrump bidding, slam bidding and defence are those of SAYC, whose rows
# count points and trumps together with partner''s, and so follow a weak notrump and four-card majors.

system acol
title Acol
about Four-card majors, limit raises, a strong 2♣ and a 2NT opening of 20 to 22. A new suit at the two level shows about 10 points.
extends sayc
format 2
notrump 12-14
without jacoby-2nt
use weak-twos

# With two four-card suits, a major comes before a minor, and hearts before spades. With three, open the suit
# below a red singleton, and the middle suit when the singleton is black.
opening
  2C  "Strong and artificial: a very big hand, or game in hand." 23+ hcp, alert, forcing, as strong-two
      or 19+ hcp, 10+ tricks, 3+ sure, not balanced
      or 21+ hcp ~0, 9+ tricks, long-suit
      or 22 hcp ~0, not balanced
  2NT 20-22 hcp, balanced, as notrump
  1S  12-21 hcp, 5+ S, top S
      or 10-12 hcp ~0, 20+ opening-count, 5+ S, top S
      or 12-19 hcp, 4 S, longest S, 0-3 H, balanced
      or 10-11 hcp ~0, 5+ S, top S, 3 seat, when 5+ quality S
  1H  12-21 hcp, 5+ H, top H
      or 10-12 hcp ~0, 20+ opening-count, 5+ H, top H
      or 12-21 hcp, 4 H, longest H, balanced or 1 C
      or 10-11 hcp ~0, 5+ H, top H, 3 seat, when 5+ quality H
  1D  12-21 hcp, 4+ D, longest D
      or 11-12 hcp ~0, 20+ opening-count, 5+ D, longest D
  1C  12-21 hcp, 4+ C, longest C
      or 11-12 hcp ~0, 20+ opening-count, 5+ C, longest C

after @strong-two (P/X) @waiting (P/X)
  2NT 23-24 hcp, balanced, as notrump
  3NT 25-27 hcp, balanced
  2NT 22-24 hcp, 0-4 C, 0-4 D, 0-4 H, 0-4 S, as notrump
  3NT 25+ hcp, 0-4 C, 0-4 D, 0-4 H, 0-4 S

after ... @notrump (X) if 1 level
  2x "To play" 0-22 hcp together, 5+ x, top x, sign-off
  XX "Strength" 22+ hcp together, penalties, when 0-4 H, 0-4 S

# ---------------------------------------------------------------- Responses to one of a suit

use splinters

after 1M if passed
  2x  10-12 points, 9+ hcp, 5+ x, top x, M above x, 0-3 M, 0-3 S or M above H
  2m  10-11 hcp, 4 m, 0-3 M, 0-3 S or M above H, not balanced

after 1D if passed
  2C  10-12 points, 9+ hcp, 5+ C, 0-3 H, 0-3 S

after 1M
  4M  "Pre-emptive" 2-9 hcp, 5+ M, 0-1 shortest
  3M  "Limit raise" 11-13 support M, 8+ hcp, 0-12 hcp ~0, 4+ M, invitational
      or 10-11 hcp ~0, 4+ M
  2M  "Raise" 6-10 support M, 5-9 hcp, 4+ M, as raise:M
  jump-x "Jump shift" 16+ hcp, 5+ x, not passed, game forcing, when 6+ x or 4+ M, 7+ quality x
  2x  12+ points, 11+ hcp ~0, 5+ x, top x, x>S, M above x, forcing, as two-over-one:x
  1S  6+ points, 5+ hcp, 4+ S, forcing
  2x  10+ points, 9+ hcp, 5+ x, top x, M above x, forcing, as two-over-one:x
  2m  10+ hcp, 4+ m, forcing, as two-over-one:m
  2NT "Invites game" 10-12 hcp, balanced, 0-3 M, invitational
  3NT "To play" 13-15 hcp, balanced, 0-3 M
  2C  13+ hcp, 3+ C, forcing, as two-over-one:C
  2D  13+ hcp, 3+ D, 4+ M, forcing, as two-over-one:D
  4M  "To play" 13-18 support M, 0-15 hcp, 4+ M
  2M  "Raise" 6-10 support M, 5-9 hcp, 3 M, 0-1 shortest, as raise:M
  1NT 6-9 hcp, 0-3 M
  1S  6+ points, 4+ hcp, 6+ S, forcing

after 1m
  jump-x "Jump shift" 16+ hcp, 5+ x, not passed, game forcing, when 6+ x, 7+ quality x
  2C  12+ points, 11+ hcp, 5+ C, C>H, C>S, m above C, forcing, as two-over-one:C
  1D  6+ points, 5+ hcp, 5+ D, D>H, D>S, 11+ points or 0-3 H, 11+ points or 0-3 S, forcing
  1S  6+ points, 5+ hcp, 4+ S, S>H or 5+ S, S>=H, forcing
  1H  6+ points, 5+ hcp, 4+ H, forcing
  3m  "Limit raise" 10-12 hcp, 4+ m, invitational, when not balanced or 5+ m or not stopper H or not stopper S
  3NT "To play" 13-15 hcp, balanced, 0-3 H, 0-3 S
      or 13-15 hcp, 6+ m, 0-3 H, 0-3 S, 0-2 om
  2NT "Invites game" 10-12 hcp, balanced, 0-3 H, 0-3 S, invitational, when 11+ hcp
  3m  "Limit raise" 10-12 hcp, 4+ m, invitational
  2m  "Raise" 6-10 points, 5-9 hcp, 4+ m, when 0-2 shortest or 0-7 hcp
  2C  10+ points, 9+ hcp, 4+ C, m above C, forcing, as two-over-one:C
  1D  6+ points, 5+ hcp, 4+ D, forcing
  1NT 6-9 hcp, 0-3 H, 0-3 S
  1D  13+ hcp, 3+ D, forcing
  2C  13+ hcp, 3+ C, m above C, forcing, as two-over-one:C
  1M  6+ points, 3+ hcp, 6+ M, forcing

after 1M (4m/4H)
  4M "To play" 10-17 support M, 3+ M, optional

# ---------------------------------------------------------------- Opener''s rebid
# A balanced hand rebids in notrump unless it can raise a major, so a second suit shows five cards in the first.

after 1M 1S if partner-passed
  P "A light opening" 0-11 hcp ~0, semi-balanced, 0-3 S

after 1x (any) 1y (P/X)
  2NT 18-19 hcp, balanced, 0-3 y or minor y, stopper theirs, as rebid-2nt
      or 17 hcp ~0, balanced, 0-3 y or minor y, stopper theirs, 16 notrump-top
  1NT 12-17 hcp, balanced, 0-3 y or minor y, stopper theirs

after 1x (any) @two-over-one:y (P/X)
  4y  "Raise" 16-19 support y, 13+ hcp, 3+ y, major y, when 4+ y or not balanced
  3y  "Raise" 0-15 support y, 3+ y, major y
  2NT 15-19 hcp, balanced, stopper theirs, game forcing
  2z  0-18 hcp, 4+ z, 5+ x or 1 y, x above z, new z, not balanced, forcing
  2z  "Reverse" 16+ points, 15+ hcp, 4+ z, x>z, z above x, new z, game forcing
  3x  16+ points, 15+ hcp, 6+ x, 1+ skips, game forcing
  3z  16+ points, 15+ hcp, 4+ z, 5+ x, new z, 0 skips, game forcing
  3z  "Jump shift" 19+ hcp, 4+ z, 5+ x, new z, x above z, 1 skips, game forcing
  3y  "Raise" 0-15 hcp, 4+ y, minor y, when 0-5 x or minor x
  cheap-x 0-16 points, 0-15 hcp, 5+ x
  4y  "Raise" 16+ hcp, 4+ y, minor y, game forcing
  2NT 15-19 hcp, stopper theirs, game forcing
  2NT 12-14 hcp, stopper theirs, 16+ notrump-top, when 4 x
  3NT 18-19 hcp, balanced, stopper theirs, understood

# ---------------------------------------------------------------- Responder''s rebid

after 1M @two-over-one 2NT
  4M "Support" 4+ M, 0-15 hcp
  3M "Support, and a choice of games" 3 M, game forcing, as three-trumps:M

after ... @three-trumps:M (P/X)
  4M  "To play" 5+ M, 0-30 points together
  3NT "To play" 4 M, 0-30 hcp together

after 1M 1S/@two-over-one 2x/2M (P/X) if not game-forced, not suit-agreed, M above x or standing M
  4M "To play" 13-18 support M, 12+ hcp, 3+ M
     or 13-18 hcp, 2 M, standing M, when 8+ M together or not stopper unbid
  3M "Invites game" 11-12 support M, 10+ hcp, 3+ M, invitational

after 1M @two-over-one:y 2M (P/X)
  3NT "To play" 13-17 hcp, 0-2 M, when stopper unbid
  3NT "To play" 13-17 hcp, 0-2 M, optional
  2NT "Invites game" 11-12 hcp, 0-2 M, invitational, when stopper unbid, 0-5 y
  P   "No game in view." 0-10 hcp, 2+ M
');
INSERT INTO "bidding_system" VALUES('unstated','No stated system',NULL,1,'# How the bots read two people who have chosen no card. Each row takes in what the usual systems mean by the
# call, so it promises little. Nobody bids by this file, and none of its words are shown.

system unstated
title No stated system
format 2

opening
  1C  10+ hcp, 2+ C or 16+ hcp, optional
  1D  10-21 hcp, 2+ D, optional
  1M  9-21 hcp, 4+ M, optional
  1NT 11-18 hcp, semi-balanced, optional, as notrump
  2NT 19-22 hcp, semi-balanced, optional, as notrump
  2C  11+ hcp, optional, alert
  2D  4+ hcp, optional, alert
  2M  4-21 hcp, 5+ M, optional
  any-x 3-12 hcp, 6+ x, 3-5 level, optional, as preempt:x
  P   0-12 hcp, optional

after ... @notrump (P/X)
  cheap-x 0+ hcp, optional, alert
  4x      4+ hcp, understood, alert

after 1x
  1y 4+ hcp, 4+ y, optional, forcing
  2y 8+ hcp, 3+ y or 3+ x, 0 skips, optional, forcing
  any-y 2+ hcp, 1+ skips, 2-4 level, understood, alert

after (1NT)
  2x 6+ hcp, not balanced, optional, alert
  X  8+ hcp, optional

after ... (any-x) if 0 cooperation, 0 own-calls, 1-3 level
  X       9+ hcp, optional, forcing
  cheap-y 6-18 hcp, 5+ y, new y, optional
  jump-y  4-17 hcp, 5+ y, new y, optional
  cheap-x 6+ hcp, not balanced, understood, alert, forcing

after ... (any-x) if 1-3 level, not suit-agreed
  X 6+ hcp, understood

after ... if 1+ cooperation, 1-4 level
  4NT 8+ hcp, understood, alert, forcing, as ace-ask

after ... @ace-ask (P/X)
  5x 0+ hcp, optional, alert
');
INSERT INTO "bidding_system" VALUES('convention:flannery','flannery',NULL,0,'convention flannery
auction 2D

opening
  2D 11-15 hcp, 4 S, 5 H, alert
');
INSERT INTO "bidding_system" VALUES('weak','Weak notrump','sayc',0,'system weak
title Weak notrump
extends sayc
format 2
use flannery, key-card-1430
without weak-twos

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
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',-99.0,32.0,1.0,'together',0,23,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',-99.0,32.0,1.0,'together',0,23,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',-99.0,32.0,1.0,'together',0,24,0);
INSERT INTO "bidding_term" VALUES(0,1,'length','x','',-99.0,7.0,0.0,'together',0,24,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',-99.0,32.0,1.0,'together',0,24,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,32.0,1.0,'together',0,25,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,24.0,1.0,'together',0,26,0);
INSERT INTO "bidding_term" VALUES(0,1,'hcp','','',-99.0,22.0,1.0,'together',0,26,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',-99.0,7.0,0.0,'together',0,26,0);
INSERT INTO "bidding_term" VALUES(1,1,'support','H','',-99.0,24.0,1.0,'together',0,26,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,7.0,0.0,'together',0,26,0);
INSERT INTO "bidding_term" VALUES(2,1,'support','S','',-99.0,24.0,1.0,'together',0,26,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,24.0,1.0,'together',0,27,0);
INSERT INTO "bidding_term" VALUES(0,1,'hcp','','',-99.0,22.0,1.0,'together',0,27,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',-99.0,7.0,0.0,'together',0,27,0);
INSERT INTO "bidding_term" VALUES(1,1,'support','H','',-99.0,24.0,1.0,'together',0,27,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,7.0,0.0,'together',0,27,0);
INSERT INTO "bidding_term" VALUES(2,1,'support','S','',-99.0,24.0,1.0,'together',0,27,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',-99.0,22.0,1.0,'together',1,27,0);
INSERT INTO "bidding_term" VALUES(3,1,'points','','',-99.0,25.0,1.0,'at-best',1,27,0);
INSERT INTO "bidding_term" VALUES(3,2,'level','','',3.0,999.0,0.0,'',1,27,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,24.0,1.0,'together',0,28,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',-99.0,7.0,0.0,'together',0,28,0);
INSERT INTO "bidding_term" VALUES(1,1,'support','H','',-99.0,25.0,1.0,'together',0,28,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,7.0,0.0,'together',0,28,0);
INSERT INTO "bidding_term" VALUES(2,1,'support','S','',-99.0,25.0,1.0,'together',0,28,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','theirs','',4.0,999.0,0.0,'',0,28,1);
INSERT INTO "bidding_term" VALUES(1,0,'balancing','','',-99.0,0.0,0.0,'',0,28,1);
INSERT INTO "bidding_term" VALUES(2,0,'major-agreed','','',-99.0,0.0,0.0,'',0,28,1);
INSERT INTO "bidding_term" VALUES(0,0,'defending','','',1.0,999.0,0.0,'',0,28,2);
INSERT INTO "bidding_term" VALUES(1,0,'balancing','','',-99.0,0.0,0.0,'',0,28,2);
INSERT INTO "bidding_term" VALUES(2,0,'major-agreed','','',-99.0,0.0,0.0,'',0,28,2);
INSERT INTO "bidding_term" VALUES(3,0,'ours','','',-99.0,0.0,0.0,'',0,28,2);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',1.0,999.0,0.0,'',1,31,0);
INSERT INTO "bidding_term" VALUES(0,1,'long-suit','','',-99.0,0.0,0.0,'',1,31,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',5.0,999.0,0.0,'',0,33,0);
INSERT INTO "bidding_term" VALUES(0,1,'length','x','',7.0,999.0,0.0,'together',0,33,0);
INSERT INTO "bidding_term" VALUES(1,0,'standing','x','',-99.0,0.0,0.0,'',0,33,0);
INSERT INTO "bidding_term" VALUES(2,0,'opposing','x','',-99.0,0.0,0.0,'',0,33,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',1.0,4.0,0.0,'',0,33,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','x','',6.0,999.0,0.0,'',1,33,0);
INSERT INTO "bidding_term" VALUES(4,1,'length','x','',7.0,999.0,0.0,'together',1,33,0);
INSERT INTO "bidding_term" VALUES(4,2,'level','','',2.0,2.0,0.0,'',1,33,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','x','',8.0,999.0,0.0,'together',1,33,0);
INSERT INTO "bidding_term" VALUES(5,1,'length','x','',7.0,999.0,0.0,'',1,33,0);
INSERT INTO "bidding_term" VALUES(5,2,'level','','',2.0,3.0,0.0,'',1,33,0);
INSERT INTO "bidding_term" VALUES(0,0,'level','','',1.0,2.0,0.0,'',0,34,0);
INSERT INTO "bidding_term" VALUES(1,0,'notrump','','',-99.0,0.0,0.0,'',0,34,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',4.0,999.0,0.0,'',0,35,0);
INSERT INTO "bidding_term" VALUES(0,1,'length','x','',7.0,999.0,0.0,'together',0,35,0);
INSERT INTO "bidding_term" VALUES(1,0,'standing','x','',-99.0,0.0,0.0,'',0,35,0);
INSERT INTO "bidding_term" VALUES(2,0,'opposing','x','',-99.0,0.0,0.0,'',0,35,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',1.0,4.0,0.0,'',0,35,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','x','',5.0,999.0,0.0,'',1,35,0);
INSERT INTO "bidding_term" VALUES(4,1,'length','x','',7.0,999.0,0.0,'together',1,35,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','x','',6.0,999.0,0.0,'',1,35,0);
INSERT INTO "bidding_term" VALUES(5,1,'length','x','',7.0,999.0,0.0,'together',1,35,0);
INSERT INTO "bidding_term" VALUES(5,2,'level','','',1.0,2.0,0.0,'',1,35,0);
INSERT INTO "bidding_term" VALUES(6,0,'length','x','',8.0,999.0,0.0,'together',1,35,0);
INSERT INTO "bidding_term" VALUES(6,1,'length','x','',7.0,999.0,0.0,'',1,35,0);
INSERT INTO "bidding_term" VALUES(6,2,'level','','',1.0,3.0,0.0,'',1,35,0);
INSERT INTO "bidding_term" VALUES(0,0,'level','','',1.0,2.0,0.0,'',0,36,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',21.0,999.0,1.0,'expected',0,37,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',3.0,999.0,1.0,'extra',0,38,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',-99.0,31.0,1.0,'together',0,38,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',2.0,999.0,1.0,'extra',0,38,1);
INSERT INTO "bidding_term" VALUES(1,0,'quality','x','',3.0,999.0,1.0,'',0,38,1);
INSERT INTO "bidding_term" VALUES(1,1,'length','x','',-99.0,2.0,0.0,'',0,38,1);
INSERT INTO "bidding_term" VALUES(2,0,'support','M','',-99.0,31.0,1.0,'together',0,38,1);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',1.0,999.0,1.0,'extra',0,38,2);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,1.0,0.0,'',0,38,2);
INSERT INTO "bidding_term" VALUES(2,0,'support','M','',-99.0,31.0,1.0,'together',0,38,2);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',1.0,999.0,1.0,'extra',0,39,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',2.0,999.0,1.0,'extra',1,39,0);
INSERT INTO "bidding_term" VALUES(1,1,'quality','x','',3.0,999.0,1.0,'',1,39,0);
INSERT INTO "bidding_term" VALUES(1,2,'length','x','',-99.0,2.0,0.0,'',1,39,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',-99.0,2.0,1.0,'extra',0,40,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',1.0,999.0,1.0,'extra',0,41,0);
INSERT INTO "bidding_term" VALUES(1,0,'above','M','y',1.0,999.0,0.0,'',0,41,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',22.0,999.0,1.0,'together',0,42,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',3.0,999.0,0.0,'',0,42,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,3.0,0.0,'',0,42,0);
INSERT INTO "bidding_term" VALUES(3,0,'above','M','x',1.0,999.0,0.0,'',0,42,0);
INSERT INTO "bidding_term" VALUES(3,1,'level','','',2.0,2.0,0.0,'',0,42,0);
INSERT INTO "bidding_term" VALUES(4,0,'opposing','x','',-99.0,0.0,0.0,'',0,42,0);
INSERT INTO "bidding_term" VALUES(5,0,'support','M','',-99.0,24.0,1.0,'together',1,42,0);
INSERT INTO "bidding_term" VALUES(6,0,'support','M','',25.0,999.0,1.0,'at-best',1,42,0);
INSERT INTO "bidding_term" VALUES(7,0,'top-honours','x','',-99.0,1.0,0.0,'',1,42,0);
INSERT INTO "bidding_term" VALUES(7,1,'length','x','',4.0,999.0,0.0,'',1,42,0);
INSERT INTO "bidding_term" VALUES(8,0,'forced','','',-99.0,0.0,0.0,'',1,42,0);
INSERT INTO "bidding_term" VALUES(9,0,'invited','','',-99.0,0.0,0.0,'',1,42,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',22.0,999.0,1.0,'together',0,43,0);
INSERT INTO "bidding_term" VALUES(1,0,'level','','',2.0,3.0,0.0,'',0,43,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','M','x',1.0,999.0,0.0,'',0,43,0);
INSERT INTO "bidding_term" VALUES(2,1,'level','','',2.0,2.0,0.0,'',0,43,0);
INSERT INTO "bidding_term" VALUES(3,0,'opposing','x','',1.0,999.0,0.0,'',0,43,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,25.0,1.0,'together',0,44,0);
INSERT INTO "bidding_term" VALUES(1,0,'semi-balanced','','',1.0,999.0,0.0,'',0,44,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','theirs','',1.0,999.0,0.0,'',0,44,0);
INSERT INTO "bidding_term" VALUES(3,0,'forced','','',-99.0,0.0,0.0,'',1,44,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','M','',-99.0,8.0,0.0,'together',1,44,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',22.0,25.0,1.0,'together',0,45,0);
INSERT INTO "bidding_term" VALUES(1,0,'ours','','',1.0,999.0,0.0,'',0,45,0);
INSERT INTO "bidding_term" VALUES(2,0,'standing','M','',1.0,999.0,0.0,'',0,45,0);
INSERT INTO "bidding_term" VALUES(3,0,'support','M','',-99.0,24.0,1.0,'together',1,45,0);
INSERT INTO "bidding_term" VALUES(4,0,'support','M','',25.0,999.0,1.0,'at-best',1,45,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',27.0,999.0,1.0,'together',0,46,0);
INSERT INTO "bidding_term" VALUES(1,0,'game-forced','','',1.0,999.0,0.0,'',0,46,0);
INSERT INTO "bidding_term" VALUES(2,0,'part-score','','',1.0,999.0,0.0,'',0,46,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',27.0,999.0,1.0,'together',0,47,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',3.0,999.0,0.0,'',0,47,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','M','x',1.0,999.0,0.0,'',0,47,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',-99.0,0.0,0.0,'',0,47,0);
INSERT INTO "bidding_term" VALUES(4,0,'game-forced','','',1.0,999.0,0.0,'',0,47,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',27.0,999.0,1.0,'together',0,48,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,1.0,0.0,'',0,48,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',3.0,4.0,0.0,'',0,48,0);
INSERT INTO "bidding_term" VALUES(3,0,'own-suit','x','',-99.0,0.0,0.0,'',0,48,0);
INSERT INTO "bidding_term" VALUES(4,0,'partner-suit','x','',-99.0,0.0,0.0,'',0,48,0);
INSERT INTO "bidding_term" VALUES(5,0,'above','M','x',1.0,999.0,0.0,'',0,48,0);
INSERT INTO "bidding_term" VALUES(5,1,'level','','',3.0,3.0,0.0,'',0,48,0);
INSERT INTO "bidding_term" VALUES(0,0,'slam-chance','M','',-99.0,55.0,5.0,'',1,49,0);
INSERT INTO "bidding_term" VALUES(0,0,'control','C','',1.0,999.0,0.0,'',0,50,0);
INSERT INTO "bidding_term" VALUES(1,0,'cued','C','',-99.0,0.0,0.0,'',1,50,0);
INSERT INTO "bidding_term" VALUES(2,0,'quality','C','',4.0,999.0,1.0,'',1,50,0);
INSERT INTO "bidding_term" VALUES(3,0,'aces','','',1.0,999.0,0.0,'',1,50,0);
INSERT INTO "bidding_term" VALUES(4,0,'support','M','',-99.0,32.0,1.0,'together',1,50,0);
INSERT INTO "bidding_term" VALUES(0,0,'control','D','',1.0,999.0,0.0,'',0,51,0);
INSERT INTO "bidding_term" VALUES(1,0,'cued','D','',-99.0,0.0,0.0,'',1,51,0);
INSERT INTO "bidding_term" VALUES(2,0,'quality','D','',4.0,999.0,1.0,'',1,51,0);
INSERT INTO "bidding_term" VALUES(3,0,'aces','','',1.0,999.0,0.0,'',1,51,0);
INSERT INTO "bidding_term" VALUES(4,0,'control','C','',-99.0,0.0,0.0,'',1,51,0);
INSERT INTO "bidding_term" VALUES(4,1,'standing-level','','',4.0,4.0,0.0,'',1,51,0);
INSERT INTO "bidding_term" VALUES(5,0,'support','M','',-99.0,32.0,1.0,'together',1,51,0);
INSERT INTO "bidding_term" VALUES(0,0,'control','H','',1.0,999.0,0.0,'',0,52,0);
INSERT INTO "bidding_term" VALUES(1,0,'agreed','S','',1.0,999.0,0.0,'',0,52,0);
INSERT INTO "bidding_term" VALUES(2,0,'own-suit','H','',-99.0,0.0,0.0,'',0,52,0);
INSERT INTO "bidding_term" VALUES(3,0,'partner-suit','H','',-99.0,0.0,0.0,'',0,52,0);
INSERT INTO "bidding_term" VALUES(4,0,'quality','H','',4.0,999.0,1.0,'',1,52,0);
INSERT INTO "bidding_term" VALUES(5,0,'aces','','',1.0,999.0,0.0,'',1,52,0);
INSERT INTO "bidding_term" VALUES(6,0,'control','C','',-99.0,0.0,0.0,'',1,52,0);
INSERT INTO "bidding_term" VALUES(6,1,'standing-level','','',4.0,4.0,0.0,'',1,52,0);
INSERT INTO "bidding_term" VALUES(7,0,'control','D','',-99.0,0.0,0.0,'',1,52,0);
INSERT INTO "bidding_term" VALUES(7,1,'standing','D','',1.0,999.0,0.0,'',1,52,0);
INSERT INTO "bidding_term" VALUES(8,0,'support','M','',-99.0,32.0,1.0,'together',1,52,0);
INSERT INTO "bidding_term" VALUES(0,0,'control','C','',1.0,999.0,0.0,'',0,53,0);
INSERT INTO "bidding_term" VALUES(1,0,'cued','C','',-99.0,0.0,0.0,'',1,53,0);
INSERT INTO "bidding_term" VALUES(2,0,'control','S','',-99.0,0.0,0.0,'',1,53,0);
INSERT INTO "bidding_term" VALUES(2,1,'agreed','S','',1.0,999.0,0.0,'',1,53,0);
INSERT INTO "bidding_term" VALUES(2,2,'standing','S','',1.0,999.0,0.0,'',1,53,0);
INSERT INTO "bidding_term" VALUES(2,3,'standing-level','','',4.0,4.0,0.0,'',1,53,0);
INSERT INTO "bidding_term" VALUES(0,0,'control','D','',1.0,999.0,0.0,'',0,54,0);
INSERT INTO "bidding_term" VALUES(1,0,'cued','D','',-99.0,0.0,0.0,'',1,54,0);
INSERT INTO "bidding_term" VALUES(2,0,'control','C','',-99.0,0.0,0.0,'',1,54,0);
INSERT INTO "bidding_term" VALUES(2,1,'cued','C','',1.0,999.0,0.0,'',1,54,0);
INSERT INTO "bidding_term" VALUES(2,2,'standing-level','','',4.0,4.0,0.0,'',1,54,0);
INSERT INTO "bidding_term" VALUES(0,0,'control','H','',1.0,999.0,0.0,'',0,55,0);
INSERT INTO "bidding_term" VALUES(1,0,'agreed','S','',1.0,999.0,0.0,'',0,55,0);
INSERT INTO "bidding_term" VALUES(2,0,'own-suit','H','',-99.0,0.0,0.0,'',0,55,0);
INSERT INTO "bidding_term" VALUES(3,0,'partner-suit','H','',-99.0,0.0,0.0,'',0,55,0);
INSERT INTO "bidding_term" VALUES(4,0,'control','C','',-99.0,0.0,0.0,'',1,55,0);
INSERT INTO "bidding_term" VALUES(4,1,'cued','C','',1.0,999.0,0.0,'',1,55,0);
INSERT INTO "bidding_term" VALUES(4,2,'standing-level','','',4.0,4.0,0.0,'',1,55,0);
INSERT INTO "bidding_term" VALUES(5,0,'control','D','',-99.0,0.0,0.0,'',1,55,0);
INSERT INTO "bidding_term" VALUES(5,1,'cued','D','',1.0,999.0,0.0,'',1,55,0);
INSERT INTO "bidding_term" VALUES(5,2,'standing','D','',1.0,999.0,0.0,'',1,55,0);
INSERT INTO "bidding_term" VALUES(0,0,'control','S','',1.0,999.0,0.0,'',0,56,0);
INSERT INTO "bidding_term" VALUES(1,0,'agreed','H','',1.0,999.0,0.0,'',0,56,0);
INSERT INTO "bidding_term" VALUES(2,0,'slam-chance','M','',18.0,999.0,5.0,'',1,56,0);
INSERT INTO "bidding_term" VALUES(3,0,'cued','S','',-99.0,0.0,0.0,'',1,56,0);
INSERT INTO "bidding_term" VALUES(0,0,'control','C','',1.0,999.0,0.0,'',0,57,0);
INSERT INTO "bidding_term" VALUES(1,0,'slam-chance','M','',18.0,999.0,5.0,'',1,57,0);
INSERT INTO "bidding_term" VALUES(2,0,'cued','C','',-99.0,0.0,0.0,'',1,57,0);
INSERT INTO "bidding_term" VALUES(3,0,'control','S','',-99.0,0.0,0.0,'',1,57,0);
INSERT INTO "bidding_term" VALUES(3,1,'agreed','S','',1.0,999.0,0.0,'',1,57,0);
INSERT INTO "bidding_term" VALUES(3,2,'standing','S','',1.0,999.0,0.0,'',1,57,0);
INSERT INTO "bidding_term" VALUES(3,3,'standing-level','','',4.0,4.0,0.0,'',1,57,0);
INSERT INTO "bidding_term" VALUES(0,0,'control','D','',1.0,999.0,0.0,'',0,58,0);
INSERT INTO "bidding_term" VALUES(1,0,'slam-chance','M','',18.0,999.0,5.0,'',1,58,0);
INSERT INTO "bidding_term" VALUES(2,0,'cued','D','',-99.0,0.0,0.0,'',1,58,0);
INSERT INTO "bidding_term" VALUES(3,0,'control','C','',-99.0,0.0,0.0,'',1,58,0);
INSERT INTO "bidding_term" VALUES(3,1,'cued','C','',1.0,999.0,0.0,'',1,58,0);
INSERT INTO "bidding_term" VALUES(3,2,'standing-level','','',4.0,4.0,0.0,'',1,58,0);
INSERT INTO "bidding_term" VALUES(0,0,'control','H','',1.0,999.0,0.0,'',0,59,0);
INSERT INTO "bidding_term" VALUES(1,0,'agreed','S','',1.0,999.0,0.0,'',0,59,0);
INSERT INTO "bidding_term" VALUES(2,0,'own-suit','H','',-99.0,0.0,0.0,'',0,59,0);
INSERT INTO "bidding_term" VALUES(3,0,'partner-suit','H','',-99.0,0.0,0.0,'',0,59,0);
INSERT INTO "bidding_term" VALUES(4,0,'slam-chance','M','',18.0,999.0,5.0,'',1,59,0);
INSERT INTO "bidding_term" VALUES(5,0,'control','C','',-99.0,0.0,0.0,'',1,59,0);
INSERT INTO "bidding_term" VALUES(5,1,'cued','C','',1.0,999.0,0.0,'',1,59,0);
INSERT INTO "bidding_term" VALUES(5,2,'standing-level','','',4.0,4.0,0.0,'',1,59,0);
INSERT INTO "bidding_term" VALUES(6,0,'control','D','',-99.0,0.0,0.0,'',1,59,0);
INSERT INTO "bidding_term" VALUES(6,1,'cued','D','',1.0,999.0,0.0,'',1,59,0);
INSERT INTO "bidding_term" VALUES(6,2,'standing','D','',1.0,999.0,0.0,'',1,59,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',27.0,999.0,1.0,'together',0,60,0);
INSERT INTO "bidding_term" VALUES(1,0,'control','S','',1.0,999.0,0.0,'',0,60,0);
INSERT INTO "bidding_term" VALUES(2,0,'agreed','H','',1.0,999.0,0.0,'',0,60,0);
INSERT INTO "bidding_term" VALUES(3,0,'partner-suit','S','',-99.0,0.0,0.0,'',0,60,0);
INSERT INTO "bidding_term" VALUES(4,0,'support','M','',30.0,999.0,1.0,'at-best',1,60,0);
INSERT INTO "bidding_term" VALUES(5,0,'ours','','',1.0,999.0,0.0,'',1,60,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',27.0,999.0,1.0,'together',0,61,0);
INSERT INTO "bidding_term" VALUES(1,0,'control','C','',1.0,999.0,0.0,'',0,61,0);
INSERT INTO "bidding_term" VALUES(2,0,'support','M','',30.0,999.0,1.0,'at-best',1,61,0);
INSERT INTO "bidding_term" VALUES(3,0,'ours','','',1.0,999.0,0.0,'',1,61,0);
INSERT INTO "bidding_term" VALUES(4,0,'control','S','',-99.0,0.0,0.0,'',1,61,0);
INSERT INTO "bidding_term" VALUES(4,1,'agreed','S','',1.0,999.0,0.0,'',1,61,0);
INSERT INTO "bidding_term" VALUES(4,2,'standing','S','',1.0,999.0,0.0,'',1,61,0);
INSERT INTO "bidding_term" VALUES(4,3,'partner-suit','S','',1.0,999.0,0.0,'',1,61,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',27.0,999.0,1.0,'together',0,62,0);
INSERT INTO "bidding_term" VALUES(1,0,'control','D','',1.0,999.0,0.0,'',0,62,0);
INSERT INTO "bidding_term" VALUES(2,0,'support','M','',30.0,999.0,1.0,'at-best',1,62,0);
INSERT INTO "bidding_term" VALUES(3,0,'ours','','',1.0,999.0,0.0,'',1,62,0);
INSERT INTO "bidding_term" VALUES(4,0,'control','C','',-99.0,0.0,0.0,'',1,62,0);
INSERT INTO "bidding_term" VALUES(4,1,'standing-level','','',4.0,4.0,0.0,'',1,62,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',27.0,999.0,1.0,'together',0,63,0);
INSERT INTO "bidding_term" VALUES(1,0,'control','H','',1.0,999.0,0.0,'',0,63,0);
INSERT INTO "bidding_term" VALUES(2,0,'agreed','S','',1.0,999.0,0.0,'',0,63,0);
INSERT INTO "bidding_term" VALUES(3,0,'own-suit','H','',-99.0,0.0,0.0,'',0,63,0);
INSERT INTO "bidding_term" VALUES(4,0,'partner-suit','H','',-99.0,0.0,0.0,'',0,63,0);
INSERT INTO "bidding_term" VALUES(5,0,'support','M','',30.0,999.0,1.0,'at-best',1,63,0);
INSERT INTO "bidding_term" VALUES(6,0,'ours','','',1.0,999.0,0.0,'',1,63,0);
INSERT INTO "bidding_term" VALUES(7,0,'control','C','',-99.0,0.0,0.0,'',1,63,0);
INSERT INTO "bidding_term" VALUES(7,1,'standing-level','','',4.0,4.0,0.0,'',1,63,0);
INSERT INTO "bidding_term" VALUES(8,0,'control','D','',-99.0,0.0,0.0,'',1,63,0);
INSERT INTO "bidding_term" VALUES(8,1,'standing','D','',1.0,999.0,0.0,'',1,63,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',29.0,999.0,1.0,'together',0,64,0);
INSERT INTO "bidding_term" VALUES(1,0,'control','x','',1.0,999.0,0.0,'',0,64,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',5.0,5.0,0.0,'',0,64,0);
INSERT INTO "bidding_term" VALUES(3,0,'above','M','x',1.0,999.0,0.0,'',0,64,0);
INSERT INTO "bidding_term" VALUES(4,0,'minor','x','',1.0,999.0,0.0,'',0,64,0);
INSERT INTO "bidding_term" VALUES(4,1,'own-suit','x','',-99.0,0.0,0.0,'',0,64,0);
INSERT INTO "bidding_term" VALUES(5,0,'shortest','','',-99.0,0.0,0.0,'',1,64,0);
INSERT INTO "bidding_term" VALUES(5,1,'slam-try','','',1.0,999.0,0.0,'',1,64,0);
INSERT INTO "bidding_term" VALUES(6,0,'slam-chance','M','',45.0,999.0,5.0,'',1,64,0);
INSERT INTO "bidding_term" VALUES(7,0,'cued','x','',-99.0,0.0,0.0,'',1,64,0);
INSERT INTO "bidding_term" VALUES(8,0,'shortest','','',-99.0,0.0,0.0,'',1,64,0);
INSERT INTO "bidding_term" VALUES(8,1,'standing-level','','',5.0,5.0,0.0,'',1,64,0);
INSERT INTO "bidding_term" VALUES(9,0,'standing-level','','',4.0,4.0,0.0,'',1,64,0);
INSERT INTO "bidding_term" VALUES(9,1,'slam-try','','',1.0,999.0,0.0,'',1,64,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',29.0,999.0,1.0,'together',0,65,0);
INSERT INTO "bidding_term" VALUES(1,0,'control','S','',1.0,999.0,0.0,'',0,65,0);
INSERT INTO "bidding_term" VALUES(2,0,'agreed','H','',1.0,999.0,0.0,'',0,65,0);
INSERT INTO "bidding_term" VALUES(3,0,'own-suit','S','',-99.0,0.0,0.0,'',0,65,0);
INSERT INTO "bidding_term" VALUES(4,0,'partner-suit','S','',-99.0,0.0,0.0,'',0,65,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',29.0,999.0,1.0,'together',0,66,0);
INSERT INTO "bidding_term" VALUES(1,0,'control','x','',-99.0,0.0,0.0,'',0,66,0);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',1.0,999.0,0.0,'',0,66,0);
INSERT INTO "bidding_term" VALUES(2,1,'forced','','',-99.0,0.0,0.0,'',0,66,0);
INSERT INTO "bidding_term" VALUES(3,0,'support','M','',31.0,999.0,1.0,'together',1,66,0);
INSERT INTO "bidding_term" VALUES(4,0,'aces','','',3.0,999.0,0.0,'',1,66,0);
INSERT INTO "bidding_term" VALUES(5,0,'slam-chance','M','',50.0,999.0,5.0,'',1,66,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',30.0,32.0,1.0,'together',0,67,0);
INSERT INTO "bidding_term" VALUES(1,0,'forced','','',-99.0,0.0,0.0,'',0,67,0);
INSERT INTO "bidding_term" VALUES(1,1,'skips','','',1.0,999.0,0.0,'',0,67,0);
INSERT INTO "bidding_term" VALUES(2,0,'support','M','',33.0,999.0,1.0,'at-best',1,67,0);
INSERT INTO "bidding_term" VALUES(3,0,'slam-chance','M','',35.0,65.0,5.0,'',1,67,0);
INSERT INTO "bidding_term" VALUES(4,0,'forced','','',-99.0,0.0,0.0,'',1,67,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',23.0,999.0,1.0,'together',0,68,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','x','',1.0,999.0,0.0,'',0,68,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,3.0,0.0,'',0,68,0);
INSERT INTO "bidding_term" VALUES(3,0,'opposing','x','',-99.0,0.0,0.0,'',0,68,0);
INSERT INTO "bidding_term" VALUES(4,0,'own-suit','x','',-99.0,0.0,0.0,'',0,68,0);
INSERT INTO "bidding_term" VALUES(5,0,'partner-suit','x','',-99.0,0.0,0.0,'',0,68,0);
INSERT INTO "bidding_term" VALUES(6,0,'points','','',25.0,999.0,1.0,'at-best',1,68,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','m','',27.0,999.0,1.0,'together',0,69,0);
INSERT INTO "bidding_term" VALUES(1,0,'control','x','',1.0,999.0,0.0,'',0,69,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',4.0,4.0,0.0,'',0,69,0);
INSERT INTO "bidding_term" VALUES(3,0,'own-suit','x','',-99.0,0.0,0.0,'',0,69,0);
INSERT INTO "bidding_term" VALUES(3,1,'minor','x','',1.0,999.0,0.0,'',0,69,0);
INSERT INTO "bidding_term" VALUES(4,0,'partner-suit','x','',-99.0,0.0,0.0,'',0,69,0);
INSERT INTO "bidding_term" VALUES(4,1,'minor','x','',1.0,999.0,0.0,'',0,69,0);
INSERT INTO "bidding_term" VALUES(5,0,'standing-level','','',4.0,4.0,0.0,'',1,69,0);
INSERT INTO "bidding_term" VALUES(6,0,'slam-chance','m','',30.0,999.0,5.0,'',1,69,0);
INSERT INTO "bidding_term" VALUES(7,0,'cued','x','',-99.0,0.0,0.0,'',1,69,0);
INSERT INTO "bidding_term" VALUES(8,0,'quality','x','',4.0,999.0,1.0,'',1,69,0);
INSERT INTO "bidding_term" VALUES(8,1,'length','x','',-99.0,0.0,0.0,'',1,69,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','m','',27.0,999.0,1.0,'together',0,70,0);
INSERT INTO "bidding_term" VALUES(1,0,'slam-chance','m','',30.0,999.0,5.0,'',1,70,0);
INSERT INTO "bidding_term" VALUES(2,0,'game-forced','','',1.0,999.0,0.0,'',1,70,0);
INSERT INTO "bidding_term" VALUES(2,1,'support','m','',28.0,999.0,1.0,'together',1,70,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',-99.0,0.0,0.0,'',1,70,0);
INSERT INTO "bidding_term" VALUES(3,1,'slam-chance','m','',40.0,999.0,5.0,'',1,70,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',8.0,999.0,0.0,'together',0,71,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',-99.0,26.0,1.0,'together',0,71,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner','M','',3.0,999.0,0.0,'',0,71,0);
INSERT INTO "bidding_term" VALUES(3,0,'agreed','M','',-99.0,0.0,0.0,'',0,71,0);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',1.0,999.0,0.0,'',0,71,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',8.0,999.0,0.0,'together',0,72,0);
INSERT INTO "bidding_term" VALUES(1,0,'partner','M','',3.0,999.0,0.0,'',0,72,0);
INSERT INTO "bidding_term" VALUES(2,0,'agreed','M','',-99.0,0.0,0.0,'',0,72,0);
INSERT INTO "bidding_term" VALUES(3,0,'part-score','','',1.0,999.0,0.0,'',0,72,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','m','',8.0,999.0,0.0,'expected',0,73,0);
INSERT INTO "bidding_term" VALUES(1,0,'partner-suit','m','',1.0,999.0,0.0,'',0,73,0);
INSERT INTO "bidding_term" VALUES(2,0,'agreed','m','',-99.0,0.0,0.0,'',0,73,0);
INSERT INTO "bidding_term" VALUES(3,0,'part-score','','',1.0,999.0,0.0,'',0,73,0);
INSERT INTO "bidding_term" VALUES(4,0,'major-agreed','','',-99.0,0.0,0.0,'',0,73,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',5.0,999.0,0.0,'',0,74,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',1.0,999.0,0.0,'extra',0,74,0);
INSERT INTO "bidding_term" VALUES(2,0,'own-suit','x','',1.0,999.0,0.0,'',0,74,0);
INSERT INTO "bidding_term" VALUES(3,0,'partner-suit','x','',-99.0,0.0,0.0,'',0,74,0);
INSERT INTO "bidding_term" VALUES(4,0,'agreed','x','',-99.0,0.0,0.0,'',0,74,0);
INSERT INTO "bidding_term" VALUES(5,0,'part-score','','',1.0,999.0,0.0,'',0,74,0);
INSERT INTO "bidding_term" VALUES(6,0,'major-agreed','','',-99.0,0.0,0.0,'',0,74,0);
INSERT INTO "bidding_term" VALUES(7,0,'length','x','',6.0,999.0,0.0,'',1,74,0);
INSERT INTO "bidding_term" VALUES(7,1,'level','','',1.0,3.0,0.0,'',1,74,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',4.0,999.0,0.0,'',0,75,0);
INSERT INTO "bidding_term" VALUES(1,0,'new','x','',1.0,999.0,0.0,'',0,75,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',1.0,3.0,0.0,'',0,75,0);
INSERT INTO "bidding_term" VALUES(3,0,'major-agreed','','',-99.0,0.0,0.0,'',0,75,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','m','',5.0,999.0,0.0,'',0,76,0);
INSERT INTO "bidding_term" VALUES(1,0,'new','m','',1.0,999.0,0.0,'',0,76,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',4.0,4.0,0.0,'',0,76,0);
INSERT INTO "bidding_term" VALUES(3,0,'major-agreed','','',-99.0,0.0,0.0,'',0,76,0);
INSERT INTO "bidding_term" VALUES(0,0,'stopper','x','',-99.0,0.0,0.0,'',0,77,0);
INSERT INTO "bidding_term" VALUES(1,0,'opposing','x','',1.0,999.0,0.0,'',0,77,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,3.0,0.0,'',0,77,0);
INSERT INTO "bidding_term" VALUES(3,0,'major-agreed','','',-99.0,0.0,0.0,'',0,77,0);
INSERT INTO "bidding_term" VALUES(0,0,'stopper','theirs','',1.0,999.0,0.0,'together',0,78,0);
INSERT INTO "bidding_term" VALUES(1,0,'shortest','','',1.0,999.0,0.0,'',0,78,0);
INSERT INTO "bidding_term" VALUES(2,0,'major-agreed','','',-99.0,0.0,0.0,'',0,78,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',6.0,999.0,0.0,'',0,79,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',2.0,999.0,1.0,'extra',0,79,0);
INSERT INTO "bidding_term" VALUES(2,0,'own-suit','x','',1.0,999.0,0.0,'',0,79,0);
INSERT INTO "bidding_term" VALUES(3,0,'partner-suit','x','',-99.0,0.0,0.0,'',0,79,0);
INSERT INTO "bidding_term" VALUES(4,0,'part-score','','',1.0,999.0,0.0,'',0,79,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',-99.0,24.0,1.0,'together',0,80,0);
INSERT INTO "bidding_term" VALUES(1,0,'part-score','','',1.0,999.0,0.0,'',0,80,0);
INSERT INTO "bidding_term" VALUES(2,0,'game-forced','','',-99.0,0.0,0.0,'',0,80,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',-99.0,32.0,1.0,'together',0,81,0);
INSERT INTO "bidding_term" VALUES(1,0,'part-score','','',-99.0,0.0,0.0,'',0,81,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',4.0,6.0,0.0,'',0,81,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',8.0,999.0,0.0,'expected',0,82,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','x','',-99.0,24.0,1.0,'together',0,82,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner-last','x','',1.0,999.0,0.0,'',0,82,0);
INSERT INTO "bidding_term" VALUES(3,0,'part-score','','',1.0,999.0,0.0,'',0,82,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',7.0,999.0,0.0,'together',0,83,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','x','',-99.0,24.0,1.0,'together',0,83,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner-suit','x','',1.0,999.0,0.0,'',0,83,0);
INSERT INTO "bidding_term" VALUES(3,0,'partner-last','x','',-99.0,0.0,0.0,'',0,83,0);
INSERT INTO "bidding_term" VALUES(4,0,'part-score','','',1.0,999.0,0.0,'',0,83,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',5.0,999.0,0.0,'',0,84,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',1.0,999.0,0.0,'extra',0,84,0);
INSERT INTO "bidding_term" VALUES(1,1,'level','','',1.0,2.0,0.0,'',0,84,0);
INSERT INTO "bidding_term" VALUES(2,0,'points','','',-99.0,24.0,1.0,'together',0,84,0);
INSERT INTO "bidding_term" VALUES(3,0,'own-suit','x','',1.0,999.0,0.0,'',0,84,0);
INSERT INTO "bidding_term" VALUES(4,0,'partner-suit','x','',-99.0,0.0,0.0,'',0,84,0);
INSERT INTO "bidding_term" VALUES(5,0,'part-score','','',1.0,999.0,0.0,'',0,84,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','m','',6.0,999.0,0.0,'',0,85,0);
INSERT INTO "bidding_term" VALUES(1,0,'own-suit','m','',1.0,999.0,0.0,'',0,85,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner-suit','m','',-99.0,0.0,0.0,'',0,85,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',3.0,3.0,0.0,'',0,85,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',4.0,999.0,0.0,'',0,86,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',-99.0,25.0,1.0,'together',0,86,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','x','',1.0,999.0,0.0,'',0,86,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',1.0,2.0,0.0,'',0,86,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',4.0,999.0,0.0,'',0,87,0);
INSERT INTO "bidding_term" VALUES(1,0,'new','x','',1.0,999.0,0.0,'',0,87,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',3.0,4.0,0.0,'',0,87,0);
INSERT INTO "bidding_term" VALUES(3,0,'part-score','','',1.0,999.0,0.0,'',0,87,0);
INSERT INTO "bidding_term" VALUES(4,0,'limited','','',1.0,999.0,0.0,'',0,87,0);
INSERT INTO "bidding_term" VALUES(4,1,'ours','','',-99.0,0.0,0.0,'',0,87,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,5.0,1.0,'',0,88,0);
INSERT INTO "bidding_term" VALUES(1,0,'own-suit','x','',1.0,999.0,0.0,'',0,88,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner-suit','x','',-99.0,0.0,0.0,'',0,88,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,3.0,0.0,'',0,88,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,24.0,1.0,'together',0,89,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'together',0,89,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',1.0,2.0,0.0,'',0,89,0);
INSERT INTO "bidding_term" VALUES(3,0,'shortest','','',1.0,999.0,0.0,'',1,89,0);
INSERT INTO "bidding_term" VALUES(4,0,'suit-agreed','','',-99.0,0.0,0.0,'',1,89,0);
INSERT INTO "bidding_term" VALUES(4,1,'stopper','unbid','',1.0,999.0,0.0,'',1,89,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',8.0,999.0,0.0,'together',0,90,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',24.0,31.0,1.0,'together',0,90,0);
INSERT INTO "bidding_term" VALUES(2,0,'support','M','',26.0,29.0,1.0,'together',1,90,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',8.0,999.0,0.0,'together',0,91,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',23.0,31.0,1.0,'together',0,91,0);
INSERT INTO "bidding_term" VALUES(2,0,'support','M','',23.0,999.0,1.0,'together',1,91,0);
INSERT INTO "bidding_term" VALUES(2,1,'length','M','',9.0,999.0,0.0,'together',1,91,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',7.0,999.0,0.0,'together',0,91,1);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',24.0,31.0,1.0,'together',0,91,1);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',-99.0,1.0,0.0,'',1,91,1);
INSERT INTO "bidding_term" VALUES(2,1,'stopper','unbid','',-99.0,0.0,0.0,'',1,91,1);
INSERT INTO "bidding_term" VALUES(0,0,'length','m','',4.0,999.0,0.0,'',0,92,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',-99.0,2.0,0.0,'',0,92,0);
INSERT INTO "bidding_term" VALUES(2,0,'support','m','',-99.0,24.0,1.0,'together',0,92,0);
INSERT INTO "bidding_term" VALUES(3,0,'partner-suit','m','',1.0,999.0,0.0,'',0,92,0);
INSERT INTO "bidding_term" VALUES(4,0,'stopper','theirs','',-99.0,0.0,0.0,'',1,92,0);
INSERT INTO "bidding_term" VALUES(4,1,'hcp','','',-99.0,21.0,1.0,'together',1,92,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','m','',7.0,999.0,0.0,'together',0,93,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','m','',-99.0,27.0,1.0,'together',0,93,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner-suit','m','',1.0,999.0,0.0,'',0,93,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','m','',8.0,999.0,0.0,'together',1,93,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',24.0,999.0,1.0,'together',0,94,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',3.0,3.0,0.0,'',0,94,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner','M','',4.0,4.0,0.0,'',0,94,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',25.0,999.0,1.0,'together',1,94,0);
INSERT INTO "bidding_term" VALUES(4,0,'shortest','','',-99.0,2.0,0.0,'',1,94,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',24.0,999.0,1.0,'together',0,95,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,999.0,0.0,'',0,95,0);
INSERT INTO "bidding_term" VALUES(2,0,'own-suit','x','',1.0,999.0,0.0,'',0,95,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',1.0,999.0,0.0,'extra',1,95,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','y','',-99.0,2.0,0.0,'',1,95,0);
INSERT INTO "bidding_term" VALUES(4,1,'minor','y','',1.0,999.0,0.0,'',1,95,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',8.0,999.0,0.0,'expected',0,96,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','x','',17.0,22.0,1.0,'together',0,96,0);
INSERT INTO "bidding_term" VALUES(2,0,'standing','x','',1.0,999.0,0.0,'',0,96,0);
INSERT INTO "bidding_term" VALUES(3,0,'partner-last','x','',1.0,999.0,0.0,'',0,96,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',2.0,2.0,0.0,'',0,96,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',8.0,999.0,0.0,'expected',0,97,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','x','',22.0,25.0,1.0,'together',0,97,0);
INSERT INTO "bidding_term" VALUES(2,0,'standing','x','',1.0,999.0,0.0,'',0,97,0);
INSERT INTO "bidding_term" VALUES(3,0,'partners-bid','','',1.0,999.0,0.0,'',0,97,0);
INSERT INTO "bidding_term" VALUES(4,0,'partner-suit','x','',1.0,999.0,0.0,'',0,97,0);
INSERT INTO "bidding_term" VALUES(5,0,'level','','',3.0,3.0,0.0,'',0,97,0);
INSERT INTO "bidding_term" VALUES(6,0,'support','x','',25.0,999.0,1.0,'at-best',1,97,0);
INSERT INTO "bidding_term" VALUES(7,0,'major','x','',1.0,999.0,0.0,'',1,97,0);
INSERT INTO "bidding_term" VALUES(7,1,'hcp','','',22.0,999.0,1.0,'together',1,97,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',8.0,999.0,0.0,'together',0,98,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','x','',25.0,27.0,1.0,'together',0,98,0);
INSERT INTO "bidding_term" VALUES(2,0,'standing','x','',1.0,999.0,0.0,'',0,98,0);
INSERT INTO "bidding_term" VALUES(3,0,'partners-bid','','',1.0,999.0,0.0,'',0,98,0);
INSERT INTO "bidding_term" VALUES(4,0,'partner-suit','x','',1.0,999.0,0.0,'',0,98,0);
INSERT INTO "bidding_term" VALUES(5,0,'level','','',4.0,4.0,0.0,'',0,98,0);
INSERT INTO "bidding_term" VALUES(6,0,'minor','x','',1.0,999.0,0.0,'',0,98,0);
INSERT INTO "bidding_term" VALUES(7,0,'shortest','','',-99.0,1.0,0.0,'',1,98,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',8.0,999.0,0.0,'expected',0,99,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','x','',22.0,25.0,1.0,'together',0,99,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner-suit','x','',1.0,999.0,0.0,'',0,99,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',3.0,3.0,0.0,'',0,99,0);
INSERT INTO "bidding_term" VALUES(4,0,'major','x','',1.0,999.0,0.0,'',1,99,0);
INSERT INTO "bidding_term" VALUES(4,1,'hcp','','',22.0,999.0,1.0,'together',1,99,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',7.0,999.0,0.0,'together',0,100,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','x','',-99.0,23.0,1.0,'together',0,100,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner-suit','x','',1.0,999.0,0.0,'',0,100,0);
INSERT INTO "bidding_term" VALUES(3,0,'standing','x','',-99.0,0.0,0.0,'',0,100,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',1.0,3.0,0.0,'',0,100,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','x','',8.0,999.0,0.0,'together',1,100,0);
INSERT INTO "bidding_term" VALUES(5,1,'level','','',1.0,2.0,0.0,'',1,100,0);
INSERT INTO "bidding_term" VALUES(5,2,'notrump','','',-99.0,0.0,0.0,'',1,100,0);
INSERT INTO "bidding_term" VALUES(6,0,'shortest','','',-99.0,1.0,0.0,'',1,100,0);
INSERT INTO "bidding_term" VALUES(6,1,'major','x','',1.0,999.0,0.0,'',1,100,0);
INSERT INTO "bidding_term" VALUES(6,2,'notrump','','',-99.0,0.0,0.0,'',1,100,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',6.0,999.0,0.0,'',0,101,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',-99.0,23.0,1.0,'together',0,101,0);
INSERT INTO "bidding_term" VALUES(2,0,'own-suit','x','',1.0,999.0,0.0,'',0,101,0);
INSERT INTO "bidding_term" VALUES(3,0,'partner-suit','x','',-99.0,0.0,0.0,'',0,101,0);
INSERT INTO "bidding_term" VALUES(4,0,'standing','x','',-99.0,0.0,0.0,'',0,101,0);
INSERT INTO "bidding_term" VALUES(5,0,'level','','',1.0,3.0,0.0,'',0,101,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',7.0,999.0,0.0,'',0,102,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',-99.0,24.0,1.0,'together',0,102,0);
INSERT INTO "bidding_term" VALUES(2,0,'own-suit','x','',1.0,999.0,0.0,'',0,102,0);
INSERT INTO "bidding_term" VALUES(3,0,'partner-suit','x','',-99.0,0.0,0.0,'',0,102,0);
INSERT INTO "bidding_term" VALUES(4,0,'standing','x','',-99.0,0.0,0.0,'',0,102,0);
INSERT INTO "bidding_term" VALUES(5,0,'level','','',4.0,4.0,0.0,'',0,102,0);
INSERT INTO "bidding_term" VALUES(6,0,'minor','x','',1.0,999.0,0.0,'',0,102,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',6.0,999.0,0.0,'',0,103,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',22.0,25.0,1.0,'together',0,103,0);
INSERT INTO "bidding_term" VALUES(2,0,'own-suit','x','',1.0,999.0,0.0,'',0,103,0);
INSERT INTO "bidding_term" VALUES(3,0,'partner-suit','x','',-99.0,0.0,0.0,'',0,103,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',3.0,3.0,0.0,'',0,103,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',5.0,999.0,0.0,'',0,104,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',1.0,999.0,0.0,'extra',0,104,0);
INSERT INTO "bidding_term" VALUES(2,0,'points','','',22.0,25.0,1.0,'together',0,104,0);
INSERT INTO "bidding_term" VALUES(3,0,'own-suit','x','',1.0,999.0,0.0,'',0,104,0);
INSERT INTO "bidding_term" VALUES(4,0,'partner-suit','x','',-99.0,0.0,0.0,'',0,104,0);
INSERT INTO "bidding_term" VALUES(5,0,'standing','x','',-99.0,0.0,0.0,'',0,104,0);
INSERT INTO "bidding_term" VALUES(6,0,'skips','','',-99.0,0.0,0.0,'',0,104,0);
INSERT INTO "bidding_term" VALUES(7,0,'own-calls','','',2.0,999.0,0.0,'',0,104,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',4.0,999.0,0.0,'',0,105,0);
INSERT INTO "bidding_term" VALUES(1,0,'new','x','',1.0,999.0,0.0,'',0,105,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',4.0,999.0,0.0,'',0,106,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',23.0,999.0,1.0,'together',0,106,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','x','',1.0,999.0,0.0,'',0,106,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',-99.0,0.0,0.0,'',0,106,0);
INSERT INTO "bidding_term" VALUES(4,0,'responder','','',1.0,999.0,0.0,'',0,106,0);
INSERT INTO "bidding_term" VALUES(5,0,'passed','','',-99.0,0.0,0.0,'',0,106,0);
INSERT INTO "bidding_term" VALUES(6,0,'notrump','','',-99.0,0.0,0.0,'',0,106,0);
INSERT INTO "bidding_term" VALUES(7,0,'limited','','',-99.0,0.0,0.0,'',0,106,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',4.0,999.0,0.0,'',0,107,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',-99.0,24.0,1.0,'together',0,107,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','x','',1.0,999.0,0.0,'',0,107,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',-99.0,0.0,0.0,'',0,107,0);
INSERT INTO "bidding_term" VALUES(4,0,'responder','','',-99.0,0.0,0.0,'',0,107,0);
INSERT INTO "bidding_term" VALUES(4,1,'passed','','',1.0,999.0,0.0,'',0,107,0);
INSERT INTO "bidding_term" VALUES(4,2,'notrump','','',1.0,999.0,0.0,'',0,107,0);
INSERT INTO "bidding_term" VALUES(4,3,'limited','','',1.0,999.0,0.0,'',0,107,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','x','',5.0,999.0,0.0,'',1,107,0);
INSERT INTO "bidding_term" VALUES(5,1,'own-calls','','',1.0,999.0,0.0,'',1,107,0);
INSERT INTO "bidding_term" VALUES(6,0,'length','x','',5.0,999.0,0.0,'',1,107,0);
INSERT INTO "bidding_term" VALUES(6,1,'balanced','','',-99.0,0.0,0.0,'',1,107,0);
INSERT INTO "bidding_term" VALUES(7,0,'points','','',18.0,999.0,1.0,'expected',1,107,0);
INSERT INTO "bidding_term" VALUES(7,1,'length','x','',6.0,999.0,0.0,'',1,107,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',4.0,999.0,0.0,'',0,108,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',24.0,999.0,1.0,'together',0,108,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','x','',1.0,999.0,0.0,'',0,108,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',-99.0,0.0,0.0,'',0,108,0);
INSERT INTO "bidding_term" VALUES(4,0,'limited','','',-99.0,0.0,0.0,'',0,108,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','x','',5.0,999.0,0.0,'',1,108,0);
INSERT INTO "bidding_term" VALUES(5,1,'balanced','','',-99.0,0.0,0.0,'',1,108,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',5.0,999.0,0.0,'',0,109,0);
INSERT INTO "bidding_term" VALUES(1,0,'new','x','',1.0,999.0,0.0,'',0,109,0);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',-99.0,0.0,0.0,'',0,109,0);
INSERT INTO "bidding_term" VALUES(3,0,'limited','','',1.0,999.0,0.0,'',0,109,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','x','',6.0,999.0,0.0,'',1,109,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','m','',5.0,999.0,0.0,'',0,110,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',26.0,999.0,1.0,'together',0,110,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','m','',1.0,999.0,0.0,'',0,110,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',-99.0,0.0,0.0,'',0,110,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','m','',6.0,999.0,0.0,'',1,110,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',4.0,999.0,0.0,'',0,111,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',25.0,999.0,1.0,'together',0,111,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','x','',1.0,999.0,0.0,'',0,111,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,3.0,0.0,'',0,111,0);
INSERT INTO "bidding_term" VALUES(4,0,'limited','','',-99.0,0.0,0.0,'',0,111,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','x','',5.0,999.0,0.0,'',1,111,0);
INSERT INTO "bidding_term" VALUES(6,0,'own-calls','','',1.0,999.0,0.0,'',1,111,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',17.0,999.0,1.0,'expected',0,112,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',-99.0,22.0,1.0,'together',0,112,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','theirs','',1.0,999.0,0.0,'',0,112,0);
INSERT INTO "bidding_term" VALUES(3,0,'shortest','','',1.0,999.0,0.0,'',1,112,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',22.0,24.0,1.0,'together',0,113,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'together',0,113,0);
INSERT INTO "bidding_term" VALUES(2,0,'points','','',25.0,999.0,1.0,'at-best',1,113,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',21.0,999.0,1.0,'together',1,113,0);
INSERT INTO "bidding_term" VALUES(4,0,'shortest','','',1.0,999.0,0.0,'',1,113,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','H','',-99.0,7.0,0.0,'together',1,113,0);
INSERT INTO "bidding_term" VALUES(6,0,'length','S','',-99.0,7.0,0.0,'together',1,113,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',24.0,999.0,1.0,'together',0,114,0);
INSERT INTO "bidding_term" VALUES(1,0,'opposing','x','',1.0,999.0,0.0,'',0,114,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,3.0,0.0,'',0,114,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',23.0,999.0,1.0,'together',1,114,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','H','',-99.0,6.0,0.0,'',1,114,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','S','',-99.0,6.0,0.0,'',1,114,0);
INSERT INTO "bidding_term" VALUES(6,0,'stopper','x','',-99.0,0.0,0.0,'',1,114,0);
INSERT INTO "bidding_term" VALUES(6,1,'points','','',28.0,999.0,1.0,'together',1,114,0);
INSERT INTO "bidding_term" VALUES(7,0,'length','H','',-99.0,7.0,0.0,'together',1,114,0);
INSERT INTO "bidding_term" VALUES(7,1,'points','','',29.0,999.0,1.0,'together',1,114,0);
INSERT INTO "bidding_term" VALUES(8,0,'length','S','',-99.0,7.0,0.0,'together',1,114,0);
INSERT INTO "bidding_term" VALUES(8,1,'points','','',29.0,999.0,1.0,'together',1,114,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',-99.0,25.0,1.0,'together',0,115,0);
INSERT INTO "bidding_term" VALUES(1,0,'agreed','M','',1.0,999.0,0.0,'',0,115,0);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',-99.0,0.0,0.0,'',0,115,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','M','',9.0,999.0,0.0,'together',1,115,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','M','',6.0,999.0,0.0,'',1,115,0);
INSERT INTO "bidding_term" VALUES(5,0,'support','M','',-99.0,22.0,1.0,'together',1,115,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',-99.0,25.0,1.0,'together',0,116,0);
INSERT INTO "bidding_term" VALUES(1,0,'agreed','x','',1.0,999.0,0.0,'',0,116,0);
INSERT INTO "bidding_term" VALUES(2,0,'part-score','','',1.0,999.0,0.0,'',0,116,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,3.0,0.0,'',0,116,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','x','',9.0,999.0,0.0,'together',1,116,0);
INSERT INTO "bidding_term" VALUES(4,1,'level','','',2.0,2.0,0.0,'',1,116,0);
INSERT INTO "bidding_term" VALUES(4,2,'balancing','','',1.0,999.0,0.0,'',1,116,0);
INSERT INTO "bidding_term" VALUES(4,3,'minor','x','',1.0,999.0,0.0,'',1,116,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','x','',8.0,999.0,0.0,'together',1,116,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',9.0,999.0,0.0,'together',0,117,0);
INSERT INTO "bidding_term" VALUES(1,0,'agreed','x','',1.0,999.0,0.0,'',0,117,0);
INSERT INTO "bidding_term" VALUES(2,0,'minor','x','',1.0,999.0,0.0,'',0,117,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',4.0,4.0,0.0,'',0,117,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',8.0,999.0,0.0,'expected',0,118,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','x','',15.0,23.0,1.0,'together',0,118,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner','x','',3.0,999.0,0.0,'',0,118,0);
INSERT INTO "bidding_term" VALUES(2,1,'partner-suit','x','',1.0,999.0,0.0,'',0,118,0);
INSERT INTO "bidding_term" VALUES(3,0,'agreed','x','',-99.0,0.0,0.0,'',0,118,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',1.0,2.0,0.0,'',0,118,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',7.0,999.0,0.0,'together',0,118,1);
INSERT INTO "bidding_term" VALUES(1,0,'support','x','',18.0,23.0,1.0,'together',0,118,1);
INSERT INTO "bidding_term" VALUES(2,0,'partner','x','',5.0,999.0,0.0,'',0,118,1);
INSERT INTO "bidding_term" VALUES(3,0,'balancing','','',1.0,999.0,0.0,'',0,118,1);
INSERT INTO "bidding_term" VALUES(4,0,'agreed','x','',-99.0,0.0,0.0,'',0,118,1);
INSERT INTO "bidding_term" VALUES(5,0,'level','','',2.0,2.0,0.0,'',0,118,1);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',8.0,999.0,0.0,'expected',0,119,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','x','',18.0,24.0,1.0,'together',0,119,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner','x','',3.0,999.0,0.0,'',0,119,0);
INSERT INTO "bidding_term" VALUES(2,1,'partner-suit','x','',1.0,999.0,0.0,'',0,119,0);
INSERT INTO "bidding_term" VALUES(3,0,'agreed','x','',-99.0,0.0,0.0,'',0,119,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',3.0,3.0,0.0,'',0,119,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',9.0,999.0,0.0,'together',0,119,1);
INSERT INTO "bidding_term" VALUES(1,0,'support','x','',-99.0,24.0,1.0,'together',0,119,1);
INSERT INTO "bidding_term" VALUES(2,0,'partner','x','',5.0,999.0,0.0,'',0,119,1);
INSERT INTO "bidding_term" VALUES(3,0,'agreed','x','',-99.0,0.0,0.0,'',0,119,1);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',3.0,3.0,0.0,'',0,119,1);
INSERT INTO "bidding_term" VALUES(0,0,'length','m','',9.0,999.0,0.0,'expected',0,120,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','m','',20.0,27.0,1.0,'together',0,120,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner-suit','m','',1.0,999.0,0.0,'',0,120,0);
INSERT INTO "bidding_term" VALUES(3,0,'agreed','m','',-99.0,0.0,0.0,'',0,120,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',4.0,4.0,0.0,'',0,120,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','m','',10.0,999.0,0.0,'together',0,120,1);
INSERT INTO "bidding_term" VALUES(1,0,'support','m','',-99.0,27.0,1.0,'together',0,120,1);
INSERT INTO "bidding_term" VALUES(2,0,'partner','m','',5.0,999.0,0.0,'',0,120,1);
INSERT INTO "bidding_term" VALUES(3,0,'agreed','m','',-99.0,0.0,0.0,'',0,120,1);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',4.0,4.0,0.0,'',0,120,1);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',8.0,999.0,0.0,'together',0,121,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','x','',22.0,25.0,1.0,'together',0,121,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner-suit','x','',1.0,999.0,0.0,'',0,121,0);
INSERT INTO "bidding_term" VALUES(3,0,'agreed','x','',-99.0,0.0,0.0,'',0,121,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',3.0,3.0,0.0,'',0,121,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',6.0,999.0,0.0,'',0,122,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',-99.0,24.0,1.0,'together',0,122,0);
INSERT INTO "bidding_term" VALUES(2,0,'own-suit','x','',1.0,999.0,0.0,'',0,122,0);
INSERT INTO "bidding_term" VALUES(3,0,'partner-suit','x','',-99.0,0.0,0.0,'',0,122,0);
INSERT INTO "bidding_term" VALUES(4,0,'partner','x','',-99.0,2.0,0.0,'',0,122,0);
INSERT INTO "bidding_term" VALUES(5,0,'agreed','x','',-99.0,0.0,0.0,'',0,122,0);
INSERT INTO "bidding_term" VALUES(6,0,'level','','',1.0,2.0,0.0,'',0,122,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',6.0,999.0,0.0,'',0,123,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',-99.0,25.0,1.0,'together',0,123,0);
INSERT INTO "bidding_term" VALUES(2,0,'own-suit','x','',1.0,999.0,0.0,'',0,123,0);
INSERT INTO "bidding_term" VALUES(3,0,'partner-suit','x','',-99.0,0.0,0.0,'',0,123,0);
INSERT INTO "bidding_term" VALUES(4,0,'partner','x','',-99.0,2.0,0.0,'',0,123,0);
INSERT INTO "bidding_term" VALUES(5,0,'agreed','x','',-99.0,0.0,0.0,'',0,123,0);
INSERT INTO "bidding_term" VALUES(6,0,'level','','',3.0,3.0,0.0,'',0,123,0);
INSERT INTO "bidding_term" VALUES(7,0,'length','x','',7.0,999.0,0.0,'',1,123,0);
INSERT INTO "bidding_term" VALUES(7,1,'points','','',20.0,999.0,1.0,'expected',1,123,0);
INSERT INTO "bidding_term" VALUES(8,0,'quality','x','',5.0,999.0,1.0,'',1,123,0);
INSERT INTO "bidding_term" VALUES(8,1,'length','x','',7.0,999.0,0.0,'',1,123,0);
INSERT INTO "bidding_term" VALUES(8,2,'hcp','','',15.0,999.0,1.0,'',1,123,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','m','',6.0,999.0,0.0,'',0,124,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',-99.0,27.0,1.0,'together',0,124,0);
INSERT INTO "bidding_term" VALUES(2,0,'own-suit','m','',1.0,999.0,0.0,'',0,124,0);
INSERT INTO "bidding_term" VALUES(3,0,'partner-suit','m','',-99.0,0.0,0.0,'',0,124,0);
INSERT INTO "bidding_term" VALUES(4,0,'partner','m','',-99.0,2.0,0.0,'',0,124,0);
INSERT INTO "bidding_term" VALUES(5,0,'agreed','m','',-99.0,0.0,0.0,'',0,124,0);
INSERT INTO "bidding_term" VALUES(6,0,'level','','',4.0,4.0,0.0,'',0,124,0);
INSERT INTO "bidding_term" VALUES(7,0,'length','m','',7.0,999.0,0.0,'',1,124,0);
INSERT INTO "bidding_term" VALUES(7,1,'points','','',24.0,999.0,1.0,'expected',1,124,0);
INSERT INTO "bidding_term" VALUES(8,0,'points','','',20.0,999.0,1.0,'expected',1,124,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',6.0,999.0,0.0,'',0,125,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',4.0,999.0,1.0,'extra',0,125,0);
INSERT INTO "bidding_term" VALUES(2,0,'points','','',-99.0,25.0,1.0,'together',0,125,0);
INSERT INTO "bidding_term" VALUES(3,0,'own-suit','x','',1.0,999.0,0.0,'',0,125,0);
INSERT INTO "bidding_term" VALUES(4,0,'partner-suit','x','',-99.0,0.0,0.0,'',0,125,0);
INSERT INTO "bidding_term" VALUES(5,0,'agreed','x','',-99.0,0.0,0.0,'',0,125,0);
INSERT INTO "bidding_term" VALUES(6,0,'level','','',3.0,3.0,0.0,'',0,125,0);
INSERT INTO "bidding_term" VALUES(7,0,'points','','',16.0,999.0,1.0,'',1,125,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',4.0,999.0,0.0,'',0,126,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',14.0,999.0,1.0,'expected',0,126,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','x','',1.0,999.0,0.0,'',0,126,0);
INSERT INTO "bidding_term" VALUES(3,0,'partner','x','',-99.0,2.0,0.0,'',0,126,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','x','',5.0,999.0,0.0,'',1,126,0);
INSERT INTO "bidding_term" VALUES(4,1,'cooperation','','',1.0,999.0,0.0,'',1,126,0);
INSERT INTO "bidding_term" VALUES(4,2,'own-calls','','',1.0,999.0,0.0,'',1,126,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',4.0,999.0,0.0,'',0,127,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',17.0,999.0,1.0,'expected',0,127,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','x','',1.0,999.0,0.0,'',0,127,0);
INSERT INTO "bidding_term" VALUES(3,0,'partner','x','',-99.0,2.0,0.0,'',0,127,0);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',-99.0,0.0,0.0,'',0,127,0);
INSERT INTO "bidding_term" VALUES(5,0,'own-calls','','',1.0,999.0,0.0,'',0,127,0);
INSERT INTO "bidding_term" VALUES(6,0,'major-agreed','','',-99.0,0.0,0.0,'',0,127,0);
INSERT INTO "bidding_term" VALUES(7,0,'points','','',-99.0,25.0,1.0,'together',1,127,0);
INSERT INTO "bidding_term" VALUES(7,1,'length','x','',5.0,999.0,0.0,'',1,127,0);
INSERT INTO "bidding_term" VALUES(8,0,'balanced','','',-99.0,0.0,0.0,'',1,127,0);
INSERT INTO "bidding_term" VALUES(9,0,'length','x','',5.0,999.0,0.0,'',1,127,0);
INSERT INTO "bidding_term" VALUES(9,1,'points','','',21.0,999.0,1.0,'expected',1,127,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',5.0,999.0,0.0,'',0,128,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',16.0,999.0,1.0,'expected',0,128,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','x','',1.0,999.0,0.0,'',0,128,0);
INSERT INTO "bidding_term" VALUES(3,0,'partner','x','',-99.0,2.0,0.0,'',0,128,0);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',-99.0,0.0,0.0,'',0,128,0);
INSERT INTO "bidding_term" VALUES(5,0,'own-calls','','',-99.0,0.0,0.0,'',0,128,0);
INSERT INTO "bidding_term" VALUES(6,0,'points','','',-99.0,24.0,1.0,'together',1,128,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',4.0,999.0,0.0,'',0,129,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',21.0,999.0,1.0,'expected',0,129,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','x','',1.0,999.0,0.0,'',0,129,0);
INSERT INTO "bidding_term" VALUES(3,0,'partner','x','',-99.0,2.0,0.0,'',0,129,0);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',-99.0,0.0,0.0,'',0,129,0);
INSERT INTO "bidding_term" VALUES(5,0,'own-calls','','',1.0,999.0,0.0,'',0,129,0);
INSERT INTO "bidding_term" VALUES(6,0,'major-agreed','','',-99.0,0.0,0.0,'',0,129,0);
INSERT INTO "bidding_term" VALUES(7,0,'length','x','',5.0,999.0,0.0,'',1,129,0);
INSERT INTO "bidding_term" VALUES(7,1,'points','','',24.0,999.0,1.0,'expected',1,129,0);
INSERT INTO "bidding_term" VALUES(8,0,'balanced','','',-99.0,0.0,0.0,'',1,129,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',5.0,999.0,0.0,'',0,130,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',20.0,999.0,1.0,'expected',0,130,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','x','',1.0,999.0,0.0,'',0,130,0);
INSERT INTO "bidding_term" VALUES(3,0,'partner','x','',-99.0,2.0,0.0,'',0,130,0);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',-99.0,0.0,0.0,'',0,130,0);
INSERT INTO "bidding_term" VALUES(5,0,'own-calls','','',-99.0,0.0,0.0,'',0,130,0);
INSERT INTO "bidding_term" VALUES(6,0,'length','x','',6.0,999.0,0.0,'',1,130,0);
INSERT INTO "bidding_term" VALUES(6,1,'points','','',23.0,999.0,1.0,'expected',1,130,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','m','',5.0,999.0,0.0,'',0,131,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',22.0,999.0,1.0,'expected',0,131,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','m','',1.0,999.0,0.0,'',0,131,0);
INSERT INTO "bidding_term" VALUES(3,0,'partner','m','',-99.0,2.0,0.0,'',0,131,0);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',-99.0,0.0,0.0,'',0,131,0);
INSERT INTO "bidding_term" VALUES(5,0,'major-agreed','','',-99.0,0.0,0.0,'',0,131,0);
INSERT INTO "bidding_term" VALUES(6,0,'length','m','',6.0,999.0,0.0,'',1,131,0);
INSERT INTO "bidding_term" VALUES(6,1,'own-calls','','',1.0,999.0,0.0,'',1,131,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',19.0,999.0,1.0,'expected',0,132,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',-99.0,23.0,1.0,'together',0,132,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','theirs','',1.0,999.0,0.0,'',0,132,0);
INSERT INTO "bidding_term" VALUES(3,0,'cooperation','','',1.0,999.0,0.0,'',0,132,0);
INSERT INTO "bidding_term" VALUES(4,0,'shortest','','',1.0,999.0,0.0,'',1,132,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,999.0,1.0,'expected',0,133,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',-99.0,24.0,1.0,'together',0,133,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','theirs','',1.0,999.0,0.0,'',0,133,0);
INSERT INTO "bidding_term" VALUES(3,0,'major-agreed','','',-99.0,0.0,0.0,'',0,133,0);
INSERT INTO "bidding_term" VALUES(4,0,'cooperation','','',1.0,999.0,0.0,'',0,133,0);
INSERT INTO "bidding_term" VALUES(5,0,'shortest','','',1.0,999.0,0.0,'',1,133,0);
INSERT INTO "bidding_term" VALUES(6,0,'hcp','','',21.0,999.0,1.0,'together',1,133,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',18.0,20.0,1.0,'',0,134,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,134,0);
INSERT INTO "bidding_term" VALUES(2,0,'cooperation','','',-99.0,0.0,0.0,'',0,134,0);
INSERT INTO "bidding_term" VALUES(3,0,'own-calls','','',1.0,999.0,0.0,'',0,134,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',1.0,2.0,0.0,'',0,134,0);
INSERT INTO "bidding_term" VALUES(5,0,'shortest','','',1.0,999.0,0.0,'',1,134,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',8.0,999.0,0.0,'together',0,135,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',23.0,999.0,1.0,'expected',0,135,0);
INSERT INTO "bidding_term" VALUES(2,0,'support','M','',-99.0,31.0,1.0,'together',0,135,0);
INSERT INTO "bidding_term" VALUES(3,0,'opposing','M','',-99.0,0.0,0.0,'',0,135,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',9.0,999.0,0.0,'together',0,135,1);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',19.0,999.0,1.0,'expected',0,135,1);
INSERT INTO "bidding_term" VALUES(2,0,'support','M','',-99.0,31.0,1.0,'together',0,135,1);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',-99.0,0.0,0.0,'',0,135,1);
INSERT INTO "bidding_term" VALUES(4,0,'partner','M','',3.0,999.0,0.0,'',0,135,1);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',10.0,999.0,0.0,'together',0,135,2);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',-99.0,31.0,1.0,'together',0,135,2);
INSERT INTO "bidding_term" VALUES(2,0,'partner','M','',3.0,999.0,0.0,'',0,135,2);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',6.0,999.0,0.0,'',0,135,3);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',22.0,999.0,1.0,'expected',0,135,3);
INSERT INTO "bidding_term" VALUES(2,0,'points','','',-99.0,31.0,1.0,'together',0,135,3);
INSERT INTO "bidding_term" VALUES(3,0,'opposing','M','',-99.0,0.0,0.0,'',0,135,3);
INSERT INTO "bidding_term" VALUES(4,0,'length','M','',7.0,999.0,0.0,'',1,135,3);
INSERT INTO "bidding_term" VALUES(4,1,'points','','',24.0,999.0,1.0,'expected',1,135,3);
INSERT INTO "bidding_term" VALUES(5,0,'length','M','',7.0,999.0,0.0,'together',1,135,3);
INSERT INTO "bidding_term" VALUES(5,1,'quality','M','',6.0,999.0,1.0,'',1,135,3);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',5.0,999.0,0.0,'',0,135,4);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',24.0,999.0,1.0,'expected',0,135,4);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',-99.0,0.0,0.0,'',0,135,4);
INSERT INTO "bidding_term" VALUES(3,0,'new','M','',1.0,999.0,0.0,'',0,135,4);
INSERT INTO "bidding_term" VALUES(4,0,'own-calls','','',1.0,999.0,0.0,'',0,135,4);
INSERT INTO "bidding_term" VALUES(5,0,'shortest','','',-99.0,1.0,0.0,'',1,135,4);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',7.0,999.0,0.0,'together',0,135,5);
INSERT INTO "bidding_term" VALUES(1,0,'forced','','',1.0,999.0,0.0,'',0,135,5);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',-99.0,0.0,0.0,'',0,135,5);
INSERT INTO "bidding_term" VALUES(3,0,'partner','M','',3.0,999.0,0.0,'',0,135,5);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',9.0,999.0,0.0,'together',0,136,0);
INSERT INTO "bidding_term" VALUES(1,0,'partner','x','',3.0,999.0,0.0,'',0,136,0);
INSERT INTO "bidding_term" VALUES(2,0,'minor','x','',1.0,999.0,0.0,'',0,136,0);
INSERT INTO "bidding_term" VALUES(2,1,'skips','','',-99.0,0.0,0.0,'',0,136,0);
INSERT INTO "bidding_term" VALUES(3,0,'agreed','x','',1.0,999.0,0.0,'',0,136,0);
INSERT INTO "bidding_term" VALUES(3,1,'major-agreed','','',-99.0,0.0,0.0,'',0,136,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','x','',10.0,999.0,0.0,'together',1,136,0);
INSERT INTO "bidding_term" VALUES(4,1,'support','x','',26.0,999.0,1.0,'expected',1,136,0);
INSERT INTO "bidding_term" VALUES(5,0,'shortest','','',-99.0,1.0,0.0,'',1,136,0);
INSERT INTO "bidding_term" VALUES(5,1,'length','x','',11.0,999.0,0.0,'together',1,136,0);
INSERT INTO "bidding_term" VALUES(5,2,'forced','','',1.0,999.0,0.0,'',1,136,0);
INSERT INTO "bidding_term" VALUES(5,3,'minor','x','',1.0,999.0,0.0,'',1,136,0);
INSERT INTO "bidding_term" VALUES(6,0,'skips','','',-99.0,0.0,0.0,'',1,136,0);
INSERT INTO "bidding_term" VALUES(6,1,'length','x','',11.0,999.0,0.0,'together',1,136,0);
INSERT INTO "bidding_term" VALUES(6,2,'support','x','',26.0,999.0,1.0,'expected',1,136,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',8.0,999.0,0.0,'together',0,136,1);
INSERT INTO "bidding_term" VALUES(1,0,'support','x','',27.0,999.0,1.0,'expected',0,136,1);
INSERT INTO "bidding_term" VALUES(2,0,'minor','x','',1.0,999.0,0.0,'',0,136,1);
INSERT INTO "bidding_term" VALUES(2,1,'skips','','',-99.0,0.0,0.0,'',0,136,1);
INSERT INTO "bidding_term" VALUES(3,0,'agreed','x','',1.0,999.0,0.0,'',0,136,1);
INSERT INTO "bidding_term" VALUES(3,1,'major-agreed','','',-99.0,0.0,0.0,'',0,136,1);
INSERT INTO "bidding_term" VALUES(4,0,'opposing','x','',-99.0,0.0,0.0,'',0,136,1);
INSERT INTO "bidding_term" VALUES(5,0,'shortest','','',-99.0,1.0,0.0,'',1,136,1);
INSERT INTO "bidding_term" VALUES(5,1,'minor','x','',1.0,999.0,0.0,'',1,136,1);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',7.0,999.0,0.0,'',0,136,2);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',23.0,999.0,1.0,'expected',0,136,2);
INSERT INTO "bidding_term" VALUES(2,0,'minor','x','',1.0,999.0,0.0,'',0,136,2);
INSERT INTO "bidding_term" VALUES(2,1,'skips','','',-99.0,0.0,0.0,'',0,136,2);
INSERT INTO "bidding_term" VALUES(3,0,'agreed','x','',1.0,999.0,0.0,'',0,136,2);
INSERT INTO "bidding_term" VALUES(3,1,'major-agreed','','',-99.0,0.0,0.0,'',0,136,2);
INSERT INTO "bidding_term" VALUES(4,0,'opposing','x','',-99.0,0.0,0.0,'',0,136,2);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',9.0,999.0,0.0,'',0,136,3);
INSERT INTO "bidding_term" VALUES(1,0,'tricks','','',10.0,999.0,0.5,'',0,136,3);
INSERT INTO "bidding_term" VALUES(2,0,'minor','x','',1.0,999.0,0.0,'',0,136,3);
INSERT INTO "bidding_term" VALUES(2,1,'skips','','',-99.0,0.0,0.0,'',0,136,3);
INSERT INTO "bidding_term" VALUES(3,0,'agreed','x','',1.0,999.0,0.0,'',0,136,3);
INSERT INTO "bidding_term" VALUES(3,1,'major-agreed','','',-99.0,0.0,0.0,'',0,136,3);
INSERT INTO "bidding_term" VALUES(4,0,'opposing','x','',-99.0,0.0,0.0,'',0,136,3);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',4.0,999.0,0.0,'',0,137,0);
INSERT INTO "bidding_term" VALUES(1,0,'quality','x','',5.0,999.0,1.0,'',0,137,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',5.0,999.0,0.0,'',1,137,0);
INSERT INTO "bidding_term" VALUES(2,1,'level','','',4.0,999.0,0.0,'',1,137,0);
INSERT INTO "bidding_term" VALUES(3,0,'quality','x','',6.0,999.0,1.0,'',1,137,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',17.0,999.0,1.0,'expected',0,139,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',4.0,999.0,0.0,'',1,139,0);
INSERT INTO "bidding_term" VALUES(2,0,'quality','x','',6.0,999.0,1.0,'',1,139,0);
INSERT INTO "bidding_term" VALUES(3,0,'sure','','',2.0,999.0,0.0,'',1,139,0);
INSERT INTO "bidding_term" VALUES(4,0,'own-calls','','',1.0,999.0,0.0,'',1,139,0);
INSERT INTO "bidding_term" VALUES(4,1,'competition','','',2.0,999.0,0.0,'',1,139,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',17.0,999.0,1.0,'expected',0,140,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',21.0,999.0,1.0,'expected',1,140,0);
INSERT INTO "bidding_term" VALUES(1,1,'sure','','',2.0,999.0,0.0,'',1,140,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',8.0,999.0,1.0,'',1,140,0);
INSERT INTO "bidding_term" VALUES(2,1,'cooperation','','',1.0,999.0,0.0,'',1,140,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',1.0,999.0,0.0,'',1,140,0);
INSERT INTO "bidding_term" VALUES(3,1,'sure','','',3.0,999.0,0.0,'',1,140,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',17.0,999.0,1.0,'expected',0,141,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',21.0,999.0,1.0,'expected',1,141,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',8.0,999.0,1.0,'',1,141,0);
INSERT INTO "bidding_term" VALUES(2,1,'cooperation','','',1.0,999.0,0.0,'',1,141,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',20.0,999.0,1.0,'expected',0,142,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',4.0,999.0,0.0,'',0,142,0);
INSERT INTO "bidding_term" VALUES(1,1,'level','','',3.0,999.0,0.0,'',0,142,0);
INSERT INTO "bidding_term" VALUES(1,2,'our-hand','','',1.0,999.0,0.0,'',0,142,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',2.0,999.0,0.0,'',1,142,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',3.0,999.0,0.0,'',1,142,0);
INSERT INTO "bidding_term" VALUES(3,1,'hcp','','',23.0,999.0,1.0,'together',1,142,0);
INSERT INTO "bidding_term" VALUES(4,0,'cooperation','','',1.0,999.0,0.0,'',1,142,0);
INSERT INTO "bidding_term" VALUES(5,0,'hcp','','',7.0,999.0,1.0,'',1,142,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,999.0,1.0,'expected',0,143,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,999.0,1.0,'expected',0,144,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',30.0,32.0,1.0,'together',0,145,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',33.0,999.0,1.0,'at-best',1,145,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',1.0,999.0,0.0,'',1,145,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',8.0,999.0,0.0,'together',0,146,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',-99.0,31.0,1.0,'together',0,146,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner','M','',4.0,999.0,0.0,'',0,146,0);
INSERT INTO "bidding_term" VALUES(3,0,'shortest','','',-99.0,2.0,0.0,'',1,146,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',6.0,999.0,0.0,'',0,147,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',-99.0,34.0,1.0,'together',0,147,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner','M','',-99.0,3.0,0.0,'',0,147,0);
INSERT INTO "bidding_term" VALUES(3,0,'opposing','M','',-99.0,0.0,0.0,'',0,147,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','M','',7.0,999.0,0.0,'',1,147,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','M','',1.0,999.0,0.0,'extra',1,147,0);
INSERT INTO "bidding_term" VALUES(6,0,'preempted','','',-99.0,0.0,0.0,'',1,147,0);
INSERT INTO "bidding_term" VALUES(7,0,'length','M','',7.0,999.0,0.0,'together',1,147,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',6.0,999.0,0.0,'',0,148,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',-99.0,31.0,1.0,'together',0,148,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner','M','',-99.0,3.0,0.0,'',0,148,0);
INSERT INTO "bidding_term" VALUES(3,0,'opposing','M','',-99.0,0.0,0.0,'',0,148,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','M','',8.0,999.0,0.0,'together',1,148,0);
INSERT INTO "bidding_term" VALUES(4,1,'length','M','',7.0,999.0,0.0,'',1,148,0);
INSERT INTO "bidding_term" VALUES(4,2,'shortest','','',-99.0,1.0,0.0,'',1,148,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','M','',1.0,999.0,0.0,'extra',1,148,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','m','',5.0,999.0,0.0,'',0,149,0);
INSERT INTO "bidding_term" VALUES(0,1,'length','m','',8.0,999.0,0.0,'together',0,149,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',29.0,999.0,1.0,'together',0,149,0);
INSERT INTO "bidding_term" VALUES(2,0,'doubled','','',-99.0,0.0,0.0,'',0,149,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','m','',6.0,999.0,0.0,'',1,149,0);
INSERT INTO "bidding_term" VALUES(3,1,'length','m','',8.0,999.0,0.0,'together',1,149,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','m','',3.0,999.0,0.0,'',1,149,0);
INSERT INTO "bidding_term" VALUES(5,0,'points','','',32.0,999.0,1.0,'at-best',1,149,0);
INSERT INTO "bidding_term" VALUES(6,0,'slam-chance','m','',45.0,999.0,5.0,'',1,149,0);
INSERT INTO "bidding_term" VALUES(7,0,'points','','',2.0,999.0,1.0,'extra',1,149,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','m','',7.0,999.0,0.0,'',0,150,0);
INSERT INTO "bidding_term" VALUES(0,1,'length','m','',9.0,999.0,0.0,'together',0,150,0);
INSERT INTO "bidding_term" VALUES(1,0,'shortest','','',-99.0,0.0,0.0,'',1,150,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','m','',1.0,999.0,0.0,'extra',1,150,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',-99.0,31.0,1.0,'together',0,151,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',8.0,999.0,0.0,'together',1,151,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',-99.0,2.0,0.0,'',1,151,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',-99.0,31.0,1.0,'together',0,152,0);
INSERT INTO "bidding_term" VALUES(0,0,'longer','S','H',1.0,999.0,0.0,'',0,153,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','S','',7.0,999.0,0.0,'together',0,153,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner-suit','S','',1.0,999.0,0.0,'',0,153,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','H','',-99.0,7.0,0.0,'together',1,153,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','S','',7.0,999.0,0.0,'',0,154,0);
INSERT INTO "bidding_term" VALUES(1,0,'partner-suit','S','',-99.0,0.0,0.0,'',0,154,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',-99.0,6.0,0.0,'together',1,154,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',24.0,999.0,1.0,'expected',0,155,0);
INSERT INTO "bidding_term" VALUES(0,1,'game-forced','','',1.0,999.0,0.0,'',0,155,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',-99.0,31.0,1.0,'together',0,155,0);
INSERT INTO "bidding_term" VALUES(2,0,'agreed','M','',1.0,999.0,0.0,'',0,155,0);
INSERT INTO "bidding_term" VALUES(3,0,'support','M','',22.0,999.0,1.0,'together',1,155,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',8.0,999.0,0.0,'together',0,156,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',24.0,999.0,1.0,'expected',0,156,0);
INSERT INTO "bidding_term" VALUES(1,1,'game-forced','','',1.0,999.0,0.0,'',0,156,0);
INSERT INTO "bidding_term" VALUES(2,0,'support','M','',-99.0,31.0,1.0,'together',0,156,0);
INSERT INTO "bidding_term" VALUES(3,0,'agreed','M','',-99.0,0.0,0.0,'',0,156,0);
INSERT INTO "bidding_term" VALUES(4,0,'opposing','M','',-99.0,0.0,0.0,'',0,156,0);
INSERT INTO "bidding_term" VALUES(5,0,'support','M','',21.0,999.0,1.0,'together',1,156,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',6.0,999.0,0.0,'',0,156,1);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',24.0,999.0,1.0,'expected',0,156,1);
INSERT INTO "bidding_term" VALUES(2,0,'points','','',-99.0,31.0,1.0,'together',0,156,1);
INSERT INTO "bidding_term" VALUES(3,0,'agreed','M','',-99.0,0.0,0.0,'',0,156,1);
INSERT INTO "bidding_term" VALUES(4,0,'opposing','M','',-99.0,0.0,0.0,'',0,156,1);
INSERT INTO "bidding_term" VALUES(5,0,'major-agreed','','',-99.0,0.0,0.0,'',0,156,1);
INSERT INTO "bidding_term" VALUES(6,0,'length','M','',7.0,999.0,0.0,'together',1,156,1);
INSERT INTO "bidding_term" VALUES(6,1,'length','M','',7.0,999.0,0.0,'',1,156,1);
INSERT INTO "bidding_term" VALUES(6,2,'quality','M','',8.0,999.0,1.0,'',1,156,1);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',7.0,999.0,0.0,'together',0,156,2);
INSERT INTO "bidding_term" VALUES(0,1,'length','M','',5.0,999.0,0.0,'',0,156,2);
INSERT INTO "bidding_term" VALUES(1,0,'forced','','',1.0,999.0,0.0,'',0,156,2);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',-99.0,0.0,0.0,'',0,156,2);
INSERT INTO "bidding_term" VALUES(3,0,'agreed','M','',-99.0,0.0,0.0,'',0,156,2);
INSERT INTO "bidding_term" VALUES(4,0,'opposing','M','',-99.0,0.0,0.0,'',0,156,2);
INSERT INTO "bidding_term" VALUES(5,0,'major-agreed','','',-99.0,0.0,0.0,'',0,156,2);
INSERT INTO "bidding_term" VALUES(6,0,'shortest','','',-99.0,1.0,0.0,'',1,156,2);
INSERT INTO "bidding_term" VALUES(6,1,'competition','','',1.0,999.0,0.0,'',1,156,2);
INSERT INTO "bidding_term" VALUES(6,2,'standing-level','','',4.0,999.0,0.0,'',1,156,2);
INSERT INTO "bidding_term" VALUES(7,0,'length','M','',7.0,999.0,0.0,'together',1,156,2);
INSERT INTO "bidding_term" VALUES(7,1,'stopper','theirs','',-99.0,0.0,0.0,'',1,156,2);
INSERT INTO "bidding_term" VALUES(7,2,'standing-level','','',4.0,4.0,0.0,'',1,156,2);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',5.0,999.0,0.0,'',0,156,3);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',25.0,999.0,1.0,'expected',0,156,3);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',-99.0,0.0,0.0,'',0,156,3);
INSERT INTO "bidding_term" VALUES(3,0,'agreed','M','',-99.0,0.0,0.0,'',0,156,3);
INSERT INTO "bidding_term" VALUES(4,0,'opposing','M','',-99.0,0.0,0.0,'',0,156,3);
INSERT INTO "bidding_term" VALUES(5,0,'major-agreed','','',-99.0,0.0,0.0,'',0,156,3);
INSERT INTO "bidding_term" VALUES(6,0,'length','M','',1.0,999.0,0.0,'extra',1,156,3);
INSERT INTO "bidding_term" VALUES(7,0,'shortest','','',-99.0,1.0,0.0,'',1,156,3);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',24.0,999.0,1.0,'expected',0,157,0);
INSERT INTO "bidding_term" VALUES(0,1,'game-forced','','',1.0,999.0,0.0,'',0,157,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',-99.0,32.0,1.0,'together',0,157,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','theirs','',1.0,999.0,0.0,'together',0,157,0);
INSERT INTO "bidding_term" VALUES(3,0,'major-agreed','','',-99.0,0.0,0.0,'',0,157,0);
INSERT INTO "bidding_term" VALUES(4,0,'hcp','','',21.0,999.0,1.0,'expected',1,157,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','H','',-99.0,7.0,0.0,'together',1,157,0);
INSERT INTO "bidding_term" VALUES(5,1,'shortest','','',3.0,999.0,0.0,'',1,157,0);
INSERT INTO "bidding_term" VALUES(6,0,'length','S','',-99.0,7.0,0.0,'together',1,157,0);
INSERT INTO "bidding_term" VALUES(6,1,'shortest','','',3.0,999.0,0.0,'',1,157,0);
INSERT INTO "bidding_term" VALUES(7,0,'points','','',23.0,999.0,1.0,'together',1,157,0);
INSERT INTO "bidding_term" VALUES(7,1,'ours','','',-99.0,0.0,0.0,'',1,157,0);
INSERT INTO "bidding_term" VALUES(7,2,'hcp','','',20.0,999.0,1.0,'together',1,157,0);
INSERT INTO "bidding_term" VALUES(8,0,'length','unbid','',2.0,999.0,0.0,'',1,157,0);
INSERT INTO "bidding_term" VALUES(8,1,'skips','','',-99.0,0.0,0.0,'',1,157,0);
INSERT INTO "bidding_term" VALUES(8,2,'hcp','','',25.0,999.0,1.0,'together',1,157,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',25.0,999.0,1.0,'together',0,158,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',-99.0,30.0,1.0,'together',0,158,0);
INSERT INTO "bidding_term" VALUES(2,0,'semi-balanced','','',1.0,999.0,0.0,'',0,158,0);
INSERT INTO "bidding_term" VALUES(3,0,'stopper','theirs','',1.0,999.0,0.0,'',0,158,0);
INSERT INTO "bidding_term" VALUES(4,0,'major-agreed','','',1.0,999.0,0.0,'',0,158,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','H','',-99.0,7.0,0.0,'together',1,158,0);
INSERT INTO "bidding_term" VALUES(6,0,'length','S','',-99.0,7.0,0.0,'together',1,158,0);
INSERT INTO "bidding_term" VALUES(7,0,'balanced','','',1.0,999.0,0.0,'',1,158,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','m','',8.0,999.0,0.0,'together',0,159,0);
INSERT INTO "bidding_term" VALUES(0,1,'length','m','',6.0,999.0,0.0,'',0,159,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','m','',26.0,999.0,1.0,'expected',0,159,0);
INSERT INTO "bidding_term" VALUES(1,1,'game-forced','','',1.0,999.0,0.0,'',0,159,0);
INSERT INTO "bidding_term" VALUES(2,0,'support','m','',-99.0,32.0,1.0,'together',0,159,0);
INSERT INTO "bidding_term" VALUES(3,0,'major-agreed','','',-99.0,0.0,0.0,'',0,159,0);
INSERT INTO "bidding_term" VALUES(4,0,'opposing','m','',-99.0,0.0,0.0,'',0,159,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','m','',8.0,999.0,0.0,'together',1,159,0);
INSERT INTO "bidding_term" VALUES(5,1,'length','m','',7.0,999.0,0.0,'',1,159,0);
INSERT INTO "bidding_term" VALUES(6,0,'shortest','','',-99.0,1.0,0.0,'',1,159,0);
INSERT INTO "bidding_term" VALUES(6,1,'competition','','',1.0,999.0,0.0,'',1,159,0);
INSERT INTO "bidding_term" VALUES(6,2,'standing-level','','',4.0,999.0,0.0,'',1,159,0);
INSERT INTO "bidding_term" VALUES(7,0,'game-forced','','',-99.0,0.0,0.0,'',1,159,0);
INSERT INTO "bidding_term" VALUES(7,1,'agreed','m','',1.0,999.0,0.0,'',1,159,0);
INSERT INTO "bidding_term" VALUES(7,2,'skips','','',-99.0,0.0,0.0,'',1,159,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','m','',7.0,999.0,0.0,'together',0,159,1);
INSERT INTO "bidding_term" VALUES(0,1,'length','m','',5.0,999.0,0.0,'',0,159,1);
INSERT INTO "bidding_term" VALUES(1,0,'forced','','',1.0,999.0,0.0,'',0,159,1);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',-99.0,0.0,0.0,'',0,159,1);
INSERT INTO "bidding_term" VALUES(3,0,'major-agreed','','',-99.0,0.0,0.0,'',0,159,1);
INSERT INTO "bidding_term" VALUES(4,0,'opposing','m','',-99.0,0.0,0.0,'',0,159,1);
INSERT INTO "bidding_term" VALUES(0,0,'new','y','',1.0,999.0,0.0,'',0,160,0);
INSERT INTO "bidding_term" VALUES(1,0,'above','x','y',1.0,999.0,0.0,'',0,160,0);
INSERT INTO "bidding_term" VALUES(0,0,'skips','','',1.0,999.0,0.0,'',0,162,0);
INSERT INTO "bidding_term" VALUES(1,0,'control','side','',1.0,999.0,0.0,'together',1,162,0);
INSERT INTO "bidding_term" VALUES(2,0,'slam-chance','x','',50.0,999.0,5.0,'',1,162,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',6.0,999.0,0.0,'',0,163,0);
INSERT INTO "bidding_term" VALUES(0,1,'length','x','',8.0,999.0,0.0,'together',0,163,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','x','',30.0,999.0,1.0,'expected',0,163,0);
INSERT INTO "bidding_term" VALUES(2,0,'opposing','x','',-99.0,0.0,0.0,'',0,163,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',8.0,999.0,0.0,'together',0,164,0);
INSERT INTO "bidding_term" VALUES(0,1,'length','x','',6.0,999.0,0.0,'',0,164,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','x','',30.0,999.0,1.0,'expected',0,164,0);
INSERT INTO "bidding_term" VALUES(2,0,'opposing','x','',-99.0,0.0,0.0,'',0,164,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',8.0,999.0,0.0,'together',1,164,0);
INSERT INTO "bidding_term" VALUES(3,1,'quality','x','',8.0,999.0,1.0,'',1,164,0);
INSERT INTO "bidding_term" VALUES(4,0,'support','x','',29.0,999.0,1.0,'together',1,164,0);
INSERT INTO "bidding_term" VALUES(5,0,'slam-chance','x','',55.0,999.0,5.0,'',1,164,0);
INSERT INTO "bidding_term" VALUES(6,0,'standing-level','','',5.0,999.0,0.0,'',1,164,0);
INSERT INTO "bidding_term" VALUES(6,1,'notrump','','',1.0,999.0,0.0,'',1,164,0);
INSERT INTO "bidding_term" VALUES(6,2,'hcp','','',33.0,999.0,1.0,'together',1,164,0);
INSERT INTO "bidding_term" VALUES(6,3,'trumps','x','',-99.0,0.0,0.0,'',1,164,0);
INSERT INTO "bidding_term" VALUES(7,0,'aces','','',3.0,999.0,0.0,'together',1,164,0);
INSERT INTO "bidding_term" VALUES(7,1,'standing-level','','',4.0,999.0,0.0,'',1,164,0);
INSERT INTO "bidding_term" VALUES(7,2,'hcp','','',33.0,999.0,1.0,'together',1,164,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',8.0,999.0,0.0,'together',0,164,1);
INSERT INTO "bidding_term" VALUES(0,1,'length','x','',6.0,999.0,0.0,'',0,164,1);
INSERT INTO "bidding_term" VALUES(1,0,'support','x','',30.0,999.0,1.0,'expected',0,164,1);
INSERT INTO "bidding_term" VALUES(2,0,'opposing','x','',-99.0,0.0,0.0,'',0,164,1);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',8.0,999.0,0.0,'together',1,164,1);
INSERT INTO "bidding_term" VALUES(3,1,'quality','x','',8.0,999.0,1.0,'',1,164,1);
INSERT INTO "bidding_term" VALUES(4,0,'support','x','',29.0,999.0,1.0,'together',1,164,1);
INSERT INTO "bidding_term" VALUES(5,0,'slam-chance','x','',55.0,999.0,5.0,'',1,164,1);
INSERT INTO "bidding_term" VALUES(6,0,'control','side','',1.0,999.0,0.0,'together',1,164,1);
INSERT INTO "bidding_term" VALUES(7,0,'aces','','',3.0,999.0,0.0,'together',1,164,1);
INSERT INTO "bidding_term" VALUES(7,1,'shortest','','',-99.0,0.0,0.0,'',1,164,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',32.0,999.0,1.0,'expected',0,165,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'together',0,165,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',32.0,999.0,1.0,'together',1,165,0);
INSERT INTO "bidding_term" VALUES(3,0,'shortest','','',1.0,999.0,0.0,'',1,165,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',36.0,999.0,1.0,'expected',0,166,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',37.0,999.0,1.0,'together',1,166,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',10.0,999.0,0.0,'',0,167,0);
INSERT INTO "bidding_term" VALUES(1,0,'tricks','','',11.0,999.0,0.5,'',0,167,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',6.0,7.0,0.0,'',0,167,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',5.0,999.0,0.0,'',0,168,0);
INSERT INTO "bidding_term" VALUES(0,1,'length','x','',7.0,999.0,0.0,'together',0,168,0);
INSERT INTO "bidding_term" VALUES(1,0,'own-suit','x','',1.0,999.0,0.0,'',0,168,0);
INSERT INTO "bidding_term" VALUES(1,1,'partner-suit','x','',1.0,999.0,0.0,'',0,168,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',4.0,6.0,0.0,'',0,168,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',4.0,999.0,0.0,'',0,169,0);
INSERT INTO "bidding_term" VALUES(1,0,'new','x','',1.0,999.0,0.0,'',0,169,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',4.0,5.0,0.0,'',0,169,0);
INSERT INTO "bidding_term" VALUES(0,0,'control','x','',1.0,999.0,0.0,'',0,170,0);
INSERT INTO "bidding_term" VALUES(1,0,'level','','',4.0,5.0,0.0,'',0,170,0);
INSERT INTO "bidding_term" VALUES(2,0,'minor','x','',1.0,999.0,0.0,'',0,170,0);
INSERT INTO "bidding_term" VALUES(2,1,'level','','',5.0,5.0,0.0,'',0,170,0);
INSERT INTO "bidding_term" VALUES(2,2,'own-suit','x','',-99.0,0.0,0.0,'',0,170,0);
INSERT INTO "bidding_term" VALUES(3,0,'minor','x','',1.0,999.0,0.0,'',0,170,0);
INSERT INTO "bidding_term" VALUES(3,1,'level','','',5.0,5.0,0.0,'',0,170,0);
INSERT INTO "bidding_term" VALUES(3,2,'partner-suit','x','',-99.0,0.0,0.0,'',0,170,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',24.0,999.0,1.0,'together',0,171,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',8.0,999.0,0.0,'together',0,171,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','m','',-99.0,1.0,0.0,'',0,171,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',2.0,999.0,0.0,'',0,171,0);
INSERT INTO "bidding_term" VALUES(4,0,'own-suit','m','',-99.0,0.0,0.0,'',0,171,0);
INSERT INTO "bidding_term" VALUES(5,0,'partner-suit','m','',-99.0,0.0,0.0,'',0,171,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',24.0,999.0,1.0,'together',0,171,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',8.0,999.0,0.0,'together',0,171,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','m','',-99.0,1.0,0.0,'',0,171,1);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',1.0,1.0,0.0,'',0,171,1);
INSERT INTO "bidding_term" VALUES(4,0,'competition','','',-99.0,0.0,0.0,'',0,171,1);
INSERT INTO "bidding_term" VALUES(5,0,'new','m','',1.0,999.0,0.0,'',0,171,1);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',30.0,32.0,1.0,'together',0,172,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',8.0,999.0,0.0,'together',0,172,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','m','',27.0,999.0,1.0,'together',0,173,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',8.0,999.0,0.0,'together',0,173,0);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',1.0,999.0,0.0,'',0,173,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',7.0,999.0,0.0,'together',0,174,0);
INSERT INTO "bidding_term" VALUES(1,0,'partner','x','',3.0,999.0,0.0,'',0,174,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',1.0,5.0,0.0,'',0,174,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',6.0,999.0,0.0,'',0,175,0);
INSERT INTO "bidding_term" VALUES(1,0,'own-suit','x','',1.0,999.0,0.0,'',0,175,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner','x','',-99.0,2.0,0.0,'',0,175,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',1.0,5.0,0.0,'',0,175,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',5.0,999.0,0.0,'',0,176,0);
INSERT INTO "bidding_term" VALUES(1,0,'own-suit','x','',-99.0,0.0,0.0,'',0,176,0);
INSERT INTO "bidding_term" VALUES(2,0,'opposing','x','',-99.0,0.0,0.0,'',0,176,0);
INSERT INTO "bidding_term" VALUES(3,0,'partner','x','',-99.0,2.0,0.0,'',0,176,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',1.0,5.0,0.0,'',0,176,0);
INSERT INTO "bidding_term" VALUES(5,0,'skips','','',-99.0,1.0,0.0,'',0,176,0);
INSERT INTO "bidding_term" VALUES(5,1,'part-score','','',-99.0,0.0,0.0,'',0,176,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',23.0,999.0,1.0,'expected',0,177,0);
INSERT INTO "bidding_term" VALUES(1,0,'opposing','x','',1.0,999.0,0.0,'',0,177,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner','x','',-99.0,2.0,0.0,'',0,177,0);
INSERT INTO "bidding_term" VALUES(3,0,'own-suit','x','',-99.0,0.0,0.0,'',0,177,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',1.0,5.0,0.0,'',0,177,0);
INSERT INTO "bidding_term" VALUES(5,0,'skips','','',-99.0,1.0,0.0,'',0,177,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',29.0,999.0,1.0,'expected',0,178,0);
INSERT INTO "bidding_term" VALUES(1,0,'level','','',6.0,7.0,0.0,'',0,178,0);
INSERT INTO "bidding_term" VALUES(0,0,'level','','',1.0,3.0,0.0,'',0,179,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',31.0,999.0,1.0,'expected',0,180,0);
INSERT INTO "bidding_term" VALUES(1,0,'cooperation','','',1.0,999.0,0.0,'',0,180,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',30.0,999.0,1.0,'expected',0,181,0);
INSERT INTO "bidding_term" VALUES(1,0,'level','','',6.0,7.0,0.0,'',0,181,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,22.0,1.0,'together',0,182,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,999.0,0.0,'',0,182,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','x','',1.0,999.0,0.0,'',0,182,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,18.0,1.0,'together',0,183,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',-99.0,4.0,0.0,'',0,183,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','D','',-99.0,4.0,0.0,'',0,183,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','H','',-99.0,4.0,0.0,'',0,183,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','S','',-99.0,4.0,0.0,'',0,183,0);
INSERT INTO "bidding_term" VALUES(5,0,'shortest','','',-99.0,2.0,0.0,'',0,183,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','H','',-99.0,5.0,0.0,'',1,184,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','S','',-99.0,5.0,0.0,'',1,184,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',5.0,999.0,0.0,'',0,186,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',4.0,999.0,0.0,'',0,187,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',3.0,999.0,0.0,'',0,188,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',4.0,999.0,0.0,'',0,189,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','S','',6.0,999.0,0.0,'',0,191,0);
INSERT INTO "bidding_term" VALUES(1,0,'longer','S','H',0.0,999.0,0.0,'',0,191,0);
INSERT INTO "bidding_term" VALUES(2,0,'points','','',23.0,999.0,1.0,'together',0,191,0);
INSERT INTO "bidding_term" VALUES(3,0,'opposing','S','',-99.0,0.0,0.0,'',0,191,0);
INSERT INTO "bidding_term" VALUES(4,0,'points','','',25.0,30.0,1.0,'together',1,191,0);
INSERT INTO "bidding_term" VALUES(4,1,'points','','',33.0,999.0,1.0,'together',1,191,0);
INSERT INTO "bidding_term" VALUES(4,2,'competition','','',1.0,999.0,0.0,'',1,191,0);
INSERT INTO "bidding_term" VALUES(5,0,'points','','',25.0,999.0,1.0,'together',1,191,0);
INSERT INTO "bidding_term" VALUES(5,1,'length','S','',7.0,999.0,0.0,'',1,191,0);
INSERT INTO "bidding_term" VALUES(6,0,'length','H','',-99.0,3.0,0.0,'',1,191,0);
INSERT INTO "bidding_term" VALUES(6,1,'competition','','',1.0,999.0,0.0,'',1,191,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','H','',6.0,999.0,0.0,'',0,192,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',23.0,999.0,1.0,'together',0,192,0);
INSERT INTO "bidding_term" VALUES(2,0,'opposing','H','',-99.0,0.0,0.0,'',0,192,0);
INSERT INTO "bidding_term" VALUES(3,0,'points','','',25.0,30.0,1.0,'together',1,192,0);
INSERT INTO "bidding_term" VALUES(3,1,'points','','',33.0,999.0,1.0,'together',1,192,0);
INSERT INTO "bidding_term" VALUES(3,2,'competition','','',1.0,999.0,0.0,'',1,192,0);
INSERT INTO "bidding_term" VALUES(4,0,'points','','',25.0,999.0,1.0,'together',1,192,0);
INSERT INTO "bidding_term" VALUES(4,1,'length','H','',7.0,999.0,0.0,'',1,192,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','S','',-99.0,3.0,0.0,'',1,192,0);
INSERT INTO "bidding_term" VALUES(5,1,'competition','','',1.0,999.0,0.0,'',1,192,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',4.0,999.0,0.0,'',0,196,0);
INSERT INTO "bidding_term" VALUES(1,0,'skips','','',-99.0,0.0,0.0,'',0,196,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,30.0,1.0,'together',0,197,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,999.0,1.0,'together',0,198,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,198,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',5.0,5.0,0.0,'',1,198,0);
INSERT INTO "bidding_term" VALUES(2,1,'points','','',31.0,999.0,1.0,'together',1,198,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,999.0,1.0,'together',0,199,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,4.0,0.0,'',0,199,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','x','',-99.0,0.0,0.0,'',0,199,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,999.0,1.0,'together',0,200,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',5.0,999.0,0.0,'',0,200,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','x','',-99.0,0.0,0.0,'',1,200,0);
INSERT INTO "bidding_term" VALUES(2,1,'points','','',29.0,999.0,1.0,'together',1,200,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','m','',6.0,999.0,0.0,'',1,200,0);
INSERT INTO "bidding_term" VALUES(3,1,'balanced','','',-99.0,0.0,0.0,'',1,200,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,999.0,1.0,'together',0,201,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',-99.0,31.0,1.0,'together',0,201,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',-99.0,4.0,0.0,'',0,201,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,4.0,0.0,'',0,201,0);
INSERT INTO "bidding_term" VALUES(4,0,'stopper','x','',-99.0,0.0,0.0,'',0,201,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,22.0,1.0,'together',0,202,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',-99.0,24.0,1.0,'together',0,202,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',5.0,999.0,0.0,'',0,202,0);
INSERT INTO "bidding_term" VALUES(3,0,'top','M','',1.0,999.0,0.0,'',0,202,0);
INSERT INTO "bidding_term" VALUES(4,0,'points','','',20.0,999.0,1.0,'together',1,202,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,24.0,1.0,'together',0,203,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,203,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','x','y',1.0,999.0,0.0,'',0,203,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','y','',6.0,999.0,0.0,'',1,203,0);
INSERT INTO "bidding_term" VALUES(3,1,'hcp','','',21.0,999.0,1.0,'together',1,203,0);
INSERT INTO "bidding_term" VALUES(4,0,'top','y','',1.0,999.0,0.0,'',1,203,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','y','',6.0,999.0,0.0,'',1,203,0);
INSERT INTO "bidding_term" VALUES(5,1,'quality','y','',5.0,999.0,1.0,'',1,203,0);
INSERT INTO "bidding_term" VALUES(6,0,'points','','',19.0,999.0,1.0,'together',1,203,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',23.0,24.0,1.0,'together',0,203,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,203,1);
INSERT INTO "bidding_term" VALUES(2,0,'above','y','x',1.0,999.0,0.0,'',0,203,1);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',23.0,999.0,1.0,'together',1,203,1);
INSERT INTO "bidding_term" VALUES(3,1,'length','y','',6.0,999.0,0.0,'',1,203,1);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,999.0,1.0,'together',0,203,2);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',-99.0,31.0,1.0,'together',0,203,2);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',-99.0,4.0,0.0,'',0,203,2);
INSERT INTO "bidding_term" VALUES(2,1,'opposing','H','',1.0,999.0,0.0,'',0,203,2);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,4.0,0.0,'',0,203,2);
INSERT INTO "bidding_term" VALUES(3,1,'opposing','S','',1.0,999.0,0.0,'',0,203,2);
INSERT INTO "bidding_term" VALUES(4,0,'stopper','x','',1.0,999.0,0.0,'',0,203,2);
INSERT INTO "bidding_term" VALUES(5,0,'length','x','',-99.0,4.0,0.0,'',1,203,2);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,999.0,1.0,'together',0,205,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,4.0,0.0,'',0,205,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','x','',1.0,999.0,0.0,'',0,205,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,999.0,1.0,'together',0,206,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','x','',1.0,999.0,0.0,'',0,206,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',23.0,24.0,1.0,'together',0,207,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,207,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',0,207,0);
INSERT INTO "bidding_term" VALUES(3,0,'above','y','x',1.0,999.0,0.0,'',0,207,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,24.0,1.0,'together',0,208,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,208,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',0,208,0);
INSERT INTO "bidding_term" VALUES(3,0,'above','x','y',1.0,999.0,0.0,'',0,208,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,24.0,1.0,'together',0,209,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',5.0,999.0,0.0,'',0,209,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,999.0,1.0,'together',0,210,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','x','',1.0,999.0,0.0,'',0,210,0);
INSERT INTO "bidding_term" VALUES(0,0,'stopper','x','',1.0,999.0,0.0,'',0,211,0);
INSERT INTO "bidding_term" VALUES(0,0,'stopper','x','',-99.0,0.0,0.0,'',0,212,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,212,0);
INSERT INTO "bidding_term" VALUES(0,0,'stopper','x','',-99.0,0.0,0.0,'',0,213,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',4.0,999.0,0.0,'',0,213,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','m','om',0.0,999.0,0.0,'',0,213,0);
INSERT INTO "bidding_term" VALUES(0,0,'stopper','x','',-99.0,0.0,0.0,'',0,214,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,4.0,0.0,'',0,214,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','C','',6.0,999.0,0.0,'',0,215,0);
INSERT INTO "bidding_term" VALUES(1,0,'longer','C','D',1.0,999.0,0.0,'',0,215,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',-99.0,3.0,0.0,'',0,215,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,3.0,0.0,'',0,215,0);
INSERT INTO "bidding_term" VALUES(4,0,'hcp','','',-99.0,22.0,1.0,'together',1,215,0);
INSERT INTO "bidding_term" VALUES(4,1,'points','','',29.0,999.0,1.0,'together',1,215,0);
INSERT INTO "bidding_term" VALUES(5,0,'hcp','','',-99.0,32.0,1.0,'together',1,215,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','D','',6.0,999.0,0.0,'',0,216,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',-99.0,3.0,0.0,'',0,216,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,3.0,0.0,'',0,216,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',-99.0,21.0,1.0,'together',1,216,0);
INSERT INTO "bidding_term" VALUES(3,1,'points','','',29.0,999.0,1.0,'together',1,216,0);
INSERT INTO "bidding_term" VALUES(4,0,'hcp','','',-99.0,32.0,1.0,'together',1,216,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,23.0,1.0,'together',0,218,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','m','',3.0,999.0,0.0,'',0,219,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,23.0,1.0,'together',0,220,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',24.0,999.0,1.0,'together',0,221,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',-99.0,1.0,0.0,'',0,221,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',30.0,999.0,1.0,'together',0,222,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',24.0,999.0,1.0,'together',0,223,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',-99.0,30.0,1.0,'together',0,223,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',24.0,999.0,1.0,'together',0,224,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',3.0,999.0,0.0,'',0,224,0);
INSERT INTO "bidding_term" VALUES(1,1,'length','S','',3.0,999.0,0.0,'',0,224,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',-99.0,4.0,0.0,'',0,224,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,4.0,0.0,'',0,224,0);
INSERT INTO "bidding_term" VALUES(4,0,'shortest','','',-99.0,2.0,0.0,'',1,224,0);
INSERT INTO "bidding_term" VALUES(4,1,'length','H','',4.0,4.0,0.0,'',1,224,0);
INSERT INTO "bidding_term" VALUES(4,2,'length','S','',4.0,4.0,0.0,'',1,224,0);
INSERT INTO "bidding_term" VALUES(5,0,'hcp','','',-99.0,32.0,1.0,'together',1,224,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',5.0,999.0,0.0,'',0,225,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','H','',4.0,4.0,0.0,'',0,226,0);
INSERT INTO "bidding_term" VALUES(0,1,'length','S','',4.0,4.0,0.0,'',0,226,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',-99.0,4.0,0.0,'',0,226,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,4.0,0.0,'',0,226,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','H','',-99.0,3.0,0.0,'',0,227,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','S','',-99.0,3.0,0.0,'',0,227,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',5.0,999.0,0.0,'',0,228,0);
INSERT INTO "bidding_term" VALUES(1,0,'opposing','M','',-99.0,0.0,0.0,'',0,228,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',3.0,999.0,0.0,'',0,229,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',3.0,999.0,0.0,'',0,230,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',-99.0,30.0,1.0,'together',0,230,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',-99.0,2.0,0.0,'',0,231,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',-99.0,30.0,1.0,'together',0,231,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','H','',4.0,4.0,0.0,'',0,232,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','S','',4.0,4.0,0.0,'',0,232,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','oM','',4.0,4.0,0.0,'',0,233,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',-99.0,3.0,0.0,'',0,233,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','H','',-99.0,3.0,0.0,'',0,234,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','S','',-99.0,3.0,0.0,'',0,234,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',-99.0,30.0,1.0,'together',0,234,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',31.0,32.0,1.0,'together',0,235,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',-99.0,3.0,0.0,'',0,235,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,3.0,0.0,'',0,235,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',4.0,4.0,0.0,'',0,236,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',4.0,4.0,0.0,'',0,237,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',-99.0,3.0,0.0,'',0,238,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',23.0,999.0,1.0,'together',0,239,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',4.0,4.0,0.0,'',0,239,0);
INSERT INTO "bidding_term" VALUES(1,1,'length','S','',4.0,4.0,0.0,'',0,239,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',-99.0,2.0,0.0,'',1,239,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','H','',-99.0,4.0,0.0,'',1,239,0);
INSERT INTO "bidding_term" VALUES(3,1,'points','','',25.0,999.0,1.0,'together',1,239,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','S','',-99.0,4.0,0.0,'',1,239,0);
INSERT INTO "bidding_term" VALUES(4,1,'points','','',25.0,999.0,1.0,'together',1,239,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',24.0,999.0,1.0,'together',0,240,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',4.0,4.0,0.0,'',0,240,0);
INSERT INTO "bidding_term" VALUES(1,1,'length','S','',4.0,4.0,0.0,'',0,240,0);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',-99.0,0.0,0.0,'',0,240,0);
INSERT INTO "bidding_term" VALUES(3,0,'shortest','','',-99.0,2.0,0.0,'',1,240,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,999.0,1.0,'together',0,241,0);
INSERT INTO "bidding_term" VALUES(0,1,'game-forced','','',1.0,999.0,0.0,'',0,241,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','oM','',5.0,999.0,0.0,'',0,241,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',4.0,4.0,0.0,'',0,241,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',3.0,999.0,0.0,'',0,242,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',-99.0,2.0,0.0,'',0,243,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','S','',3.0,999.0,0.0,'',0,244,0);
INSERT INTO "bidding_term" VALUES(1,0,'above','M','H',1.0,999.0,0.0,'',0,244,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',3.0,999.0,0.0,'',0,245,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',6.0,999.0,0.0,'',0,246,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',-99.0,31.0,1.0,'together',0,246,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',31.0,32.0,1.0,'together',0,247,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,5.0,0.0,'',0,247,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','H','',6.0,999.0,0.0,'',0,248,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',30.0,999.0,1.0,'together',0,249,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,999.0,0.0,'',0,249,0);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',1.0,999.0,0.0,'',0,249,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','S','',5.0,999.0,0.0,'',0,250,0);
INSERT INTO "bidding_term" VALUES(1,0,'longer','S','H',0.0,999.0,0.0,'',0,250,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','H','',5.0,999.0,0.0,'',0,251,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',6.0,999.0,0.0,'',0,252,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',23.0,30.0,1.0,'together',0,252,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','H','',6.0,999.0,0.0,'',0,253,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',23.0,999.0,1.0,'together',0,253,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,21.0,1.0,'together',0,255,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',6.0,999.0,0.0,'',0,255,0);
INSERT INTO "bidding_term" VALUES(1,1,'length','D','',6.0,999.0,0.0,'',0,255,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','C','',7.0,999.0,0.0,'',1,255,0);
INSERT INTO "bidding_term" VALUES(2,1,'length','D','',7.0,999.0,0.0,'',1,255,0);
INSERT INTO "bidding_term" VALUES(2,2,'hcp','','',-99.0,3.0,1.0,'',1,255,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','D','',6.0,999.0,0.0,'',0,257,0);
INSERT INTO "bidding_term" VALUES(1,0,'longer','D','C',1.0,999.0,0.0,'',0,257,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','C','',6.0,999.0,0.0,'',0,258,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',2.0,999.0,1.0,'extra',0,259,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,259,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',-99.0,2.0,0.0,'',0,259,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',1.0,1.0,0.0,'',0,259,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',4.0,999.0,0.0,'',0,260,0);
INSERT INTO "bidding_term" VALUES(1,0,'skips','','',1.0,1.0,0.0,'',0,260,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',-99.0,2.0,0.0,'',1,260,0);
INSERT INTO "bidding_term" VALUES(3,0,'aces','','',3.0,999.0,0.0,'',1,260,0);
INSERT INTO "bidding_term" VALUES(3,1,'hcp','','',1.0,999.0,1.0,'extra',1,260,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',1.0,999.0,1.0,'extra',0,262,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,262,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',2.0,2.0,0.0,'',0,263,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,23.0,1.0,'together',0,265,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',3.0,999.0,0.0,'',0,267,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',4.0,999.0,0.0,'',0,268,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',3.0,999.0,0.0,'',0,269,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',1.0,999.0,1.0,'extra',0,269,0);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',-99.0,0.0,0.0,'',0,269,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,999.0,1.0,'together',0,270,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','oM','',5.0,999.0,0.0,'',0,270,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',23.0,24.0,1.0,'together',0,271,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','oM','',4.0,999.0,0.0,'',0,271,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,999.0,1.0,'together',0,272,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',4.0,4.0,0.0,'',0,272,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',5.0,999.0,0.0,'',0,272,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,30.0,1.0,'together',0,273,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,999.0,0.0,'',0,273,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',23.0,24.0,1.0,'together',0,274,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,999.0,0.0,'',0,274,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,999.0,1.0,'together',0,275,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',4.0,999.0,0.0,'',0,275,0);
INSERT INTO "bidding_term" VALUES(2,0,'points','','',26.0,999.0,1.0,'together',1,275,0);
INSERT INTO "bidding_term" VALUES(3,0,'shortest','','',-99.0,1.0,0.0,'',1,275,0);
INSERT INTO "bidding_term" VALUES(3,1,'points','','',30.0,999.0,1.0,'together',1,275,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',31.0,32.0,1.0,'together',0,276,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,5.0,0.0,'',0,276,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',33.0,36.0,1.0,'together',0,277,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,5.0,0.0,'',0,277,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',33.0,999.0,1.0,'together',0,278,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,999.0,0.0,'',0,278,0);
INSERT INTO "bidding_term" VALUES(2,0,'standing-level','','',3.0,3.0,0.0,'',0,278,0);
INSERT INTO "bidding_term" VALUES(3,0,'aces','','',2.0,999.0,0.0,'',1,278,0);
INSERT INTO "bidding_term" VALUES(3,1,'hcp','','',32.0,999.0,1.0,'together',1,278,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',31.0,999.0,1.0,'together',0,279,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,999.0,0.0,'',0,279,0);
INSERT INTO "bidding_term" VALUES(2,0,'standing-level','','',3.0,3.0,0.0,'',0,279,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',29.0,999.0,1.0,'together',1,279,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,999.0,1.0,'together',0,280,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',24.0,30.0,1.0,'together',0,280,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',5.0,5.0,0.0,'',0,280,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',23.0,24.0,1.0,'together',0,281,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,5.0,0.0,'',0,281,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,22.0,1.0,'together',0,282,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',3.0,999.0,0.0,'',0,283,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',-99.0,2.0,0.0,'',0,284,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',2.0,999.0,1.0,'extra',0,285,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',3.0,999.0,0.0,'',0,285,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',2.0,999.0,0.0,'extra',0,285,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',3.0,999.0,0.0,'',0,285,1);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',3.0,999.0,0.0,'',0,286,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',1.0,999.0,1.0,'extra',0,287,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',-99.0,2.0,0.0,'',0,287,0);
INSERT INTO "bidding_term" VALUES(2,0,'points','','',2.0,999.0,1.0,'extra',1,287,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',1.0,999.0,1.0,'extra',0,288,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',-99.0,2.0,0.0,'',0,288,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,1.0,1.0,'extra',0,289,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',-99.0,2.0,0.0,'',0,289,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',23.0,999.0,1.0,'together',0,290,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',4.0,4.0,0.0,'',0,290,0);
INSERT INTO "bidding_term" VALUES(1,1,'length','S','',4.0,4.0,0.0,'',0,290,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',-99.0,2.0,0.0,'',1,290,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',24.0,999.0,1.0,'together',0,291,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',4.0,4.0,0.0,'',0,291,0);
INSERT INTO "bidding_term" VALUES(1,1,'length','S','',4.0,4.0,0.0,'',0,291,0);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',-99.0,0.0,0.0,'',0,291,0);
INSERT INTO "bidding_term" VALUES(3,0,'shortest','','',-99.0,2.0,0.0,'',1,291,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','H','',4.0,999.0,0.0,'',0,292,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','S','',4.0,999.0,0.0,'',0,293,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','H','',-99.0,3.0,0.0,'',0,294,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','S','',-99.0,3.0,0.0,'',0,294,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','H','',-99.0,3.0,0.0,'',0,295,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','S','',-99.0,3.0,0.0,'',0,295,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','C','',4.0,999.0,0.0,'',0,296,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',4.0,999.0,0.0,'',0,297,0);
INSERT INTO "bidding_term" VALUES(1,0,'opposing','M','',-99.0,0.0,0.0,'',0,297,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,2.0,0.0,'',0,297,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',4.0,999.0,0.0,'',0,298,0);
INSERT INTO "bidding_term" VALUES(1,0,'opposing','M','',-99.0,0.0,0.0,'',0,298,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',3.0,3.0,0.0,'',0,298,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',4.0,999.0,0.0,'',0,299,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',23.0,24.0,1.0,'together',0,300,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,300,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',25.0,30.0,1.0,'together',0,301,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,301,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',23.0,24.0,1.0,'together',0,302,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',-99.0,3.0,0.0,'',0,302,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',29.0,999.0,1.0,'together',0,303,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',5.0,999.0,0.0,'',0,303,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',-99.0,3.0,0.0,'',0,303,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',24.0,999.0,1.0,'together',0,304,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',-99.0,30.0,1.0,'together',0,304,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',-99.0,3.0,0.0,'',0,304,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','oM','',4.0,4.0,0.0,'',0,304,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',31.0,32.0,1.0,'together',0,305,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',-99.0,3.0,0.0,'',0,305,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,999.0,1.0,'together',0,306,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,306,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',23.0,24.0,1.0,'together',0,307,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,307,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',23.0,24.0,1.0,'together',0,308,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',29.0,999.0,1.0,'together',0,309,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',5.0,999.0,0.0,'',0,309,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',24.0,999.0,1.0,'together',0,310,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',-99.0,30.0,1.0,'together',0,310,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',31.0,32.0,1.0,'together',0,311,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',10.0,13.0,1.0,'',0,312,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',9.0,999.0,1.0,'',0,312,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',3.0,999.0,0.0,'',0,312,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',16.0,20.0,1.0,'',0,313,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',15.0,20.0,1.0,'',0,313,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,999.0,0.0,'',0,313,1);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,13.0,1.0,'',0,314,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',-99.0,12.0,1.0,'',0,314,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',13.0,999.0,1.0,'',0,315,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',4.0,999.0,0.0,'',0,315,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','M','H',1.0,999.0,0.0,'',0,315,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',13.0,999.0,1.0,'',0,316,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',16.0,20.0,1.0,'',0,317,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,13.0,1.0,'',0,318,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',12.0,999.0,1.0,'',0,319,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,319,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',12.0,999.0,1.0,'',0,320,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',-99.0,11.0,1.0,'',0,321,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,14.0,1.0,'',0,322,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',13.0,999.0,1.0,'',0,322,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',4.0,999.0,0.0,'',0,322,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',-99.0,1.0,0.0,'',0,322,0);
INSERT INTO "bidding_term" VALUES(4,0,'passed','','',-99.0,0.0,0.0,'',0,322,0);
INSERT INTO "bidding_term" VALUES(5,0,'minor','x','',1.0,999.0,0.0,'',1,322,0);
INSERT INTO "bidding_term" VALUES(5,1,'above','x','M',1.0,999.0,0.0,'',1,322,0);
INSERT INTO "bidding_term" VALUES(6,0,'long-suit','','',-99.0,0.0,0.0,'',1,322,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',19.0,999.0,1.0,'',0,323,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',15.0,999.0,1.0,'',0,323,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',4.0,999.0,0.0,'',0,323,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','y','',-99.0,1.0,0.0,'',0,323,0);
INSERT INTO "bidding_term" VALUES(4,0,'competition','','',-99.0,0.0,0.0,'',0,323,0);
INSERT INTO "bidding_term" VALUES(5,0,'level','','',3.0,4.0,0.0,'',0,323,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,14.0,1.0,'',0,324,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','x','',13.0,999.0,1.0,'',0,324,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',4.0,999.0,0.0,'',0,324,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','y','',-99.0,1.0,0.0,'',0,324,0);
INSERT INTO "bidding_term" VALUES(4,0,'major','x','',1.0,999.0,0.0,'',0,324,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,14.0,1.0,'',0,325,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',13.0,999.0,1.0,'',0,325,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',4.0,999.0,0.0,'',0,325,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',-99.0,1.0,0.0,'',0,325,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',3.0,4.0,0.0,'',0,325,0);
INSERT INTO "bidding_term" VALUES(5,0,'above','M','x',1.0,999.0,0.0,'',0,325,0);
INSERT INTO "bidding_term" VALUES(5,1,'level','','',3.0,3.0,0.0,'',0,325,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,14.0,1.0,'',0,326,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',13.0,999.0,1.0,'',0,326,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',4.0,999.0,0.0,'',0,326,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','m','',-99.0,1.0,0.0,'',0,326,0);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',1.0,999.0,0.0,'',0,326,0);
INSERT INTO "bidding_term" VALUES(5,0,'new','m','',1.0,999.0,0.0,'',0,326,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,14.0,1.0,'',0,327,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','y','',15.0,999.0,1.0,'',0,327,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',4.0,999.0,0.0,'',0,327,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',-99.0,1.0,0.0,'',0,327,0);
INSERT INTO "bidding_term" VALUES(4,0,'wanted','x','',1.0,999.0,0.0,'',0,327,0);
INSERT INTO "bidding_term" VALUES(5,0,'major','y','',1.0,999.0,0.0,'',0,327,0);
INSERT INTO "bidding_term" VALUES(6,0,'above','y','x',1.0,999.0,0.0,'',0,327,0);
INSERT INTO "bidding_term" VALUES(7,0,'skips','','',1.0,999.0,0.0,'',0,327,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',13.0,999.0,1.0,'',0,328,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',11.0,999.0,1.0,'',0,328,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',4.0,999.0,0.0,'',0,328,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',5.0,999.0,0.0,'',0,329,0);
INSERT INTO "bidding_term" VALUES(1,0,'quality','x','',5.0,999.0,1.0,'',0,329,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','M','x',1.0,999.0,0.0,'',0,329,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',-99.0,1.0,0.0,'',0,330,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',17.0,999.0,1.0,'',0,331,0);
INSERT INTO "bidding_term" VALUES(1,0,'shortest','','',2.0,999.0,0.0,'',0,331,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',15.0,16.0,1.0,'',0,332,0);
INSERT INTO "bidding_term" VALUES(1,0,'shortest','','',2.0,999.0,0.0,'',0,332,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,14.0,1.0,'',0,333,0);
INSERT INTO "bidding_term" VALUES(1,0,'shortest','','',2.0,999.0,0.0,'',0,333,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,14.0,1.0,'',0,334,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',11.0,12.0,1.0,'',0,335,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',8.0,12.0,1.0,'',0,335,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',4.0,999.0,0.0,'',0,335,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',8.0,10.0,1.0,'',0,336,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',6.0,999.0,1.0,'',0,336,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',4.0,999.0,0.0,'',0,336,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','M','',4.0,4.0,0.0,'',1,336,0);
INSERT INTO "bidding_term" VALUES(3,1,'shortest','','',2.0,999.0,0.0,'',1,336,0);
INSERT INTO "bidding_term" VALUES(4,0,'shortest','','',-99.0,2.0,0.0,'',1,336,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',3.0,7.0,1.0,'',0,337,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',-99.0,6.0,1.0,'',0,337,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',4.0,999.0,0.0,'',0,337,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','M','',4.0,4.0,0.0,'',1,337,0);
INSERT INTO "bidding_term" VALUES(3,1,'shortest','','',2.0,999.0,0.0,'',1,337,0);
INSERT INTO "bidding_term" VALUES(4,0,'shortest','','',-99.0,2.0,0.0,'',1,337,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',25.0,30.0,1.0,'together',0,338,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',-99.0,24.0,1.0,'together',0,339,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',-99.0,22.0,1.0,'together',1,339,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',-99.0,24.0,1.0,'together',0,340,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',23.0,31.0,1.0,'together',0,341,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',24.0,30.0,1.0,'together',0,342,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',25.0,999.0,1.0,'together',1,342,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',-99.0,31.0,1.0,'together',0,343,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,999.0,1.0,'',0,344,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',4.0,999.0,0.0,'',0,344,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','m','om',0.0,999.0,0.0,'',0,344,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','H','',-99.0,3.0,0.0,'',0,344,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','S','',-99.0,3.0,0.0,'',0,344,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','m','',5.0,999.0,0.0,'',1,344,0);
INSERT INTO "bidding_term" VALUES(5,1,'balanced','','',-99.0,0.0,0.0,'',1,344,0);
INSERT INTO "bidding_term" VALUES(5,2,'hcp','','',16.0,999.0,1.0,'',1,344,0);
INSERT INTO "bidding_term" VALUES(5,3,'stopper','H','',-99.0,0.0,0.0,'',1,344,0);
INSERT INTO "bidding_term" VALUES(5,4,'stopper','S','',-99.0,0.0,0.0,'',1,344,0);
INSERT INTO "bidding_term" VALUES(6,0,'length','m','',5.0,999.0,0.0,'',1,344,0);
INSERT INTO "bidding_term" VALUES(6,1,'above','m','C',1.0,999.0,0.0,'',1,344,0);
INSERT INTO "bidding_term" VALUES(6,2,'hcp','','',11.0,999.0,1.0,'',1,344,0);
INSERT INTO "bidding_term" VALUES(7,0,'points','','',11.0,999.0,1.0,'',1,344,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,8.0,1.0,'',0,345,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',5.0,999.0,0.0,'',0,345,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',-99.0,3.0,0.0,'',0,345,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,3.0,0.0,'',0,345,0);
INSERT INTO "bidding_term" VALUES(4,0,'hcp','','',5.0,999.0,1.0,'',1,345,0);
INSERT INTO "bidding_term" VALUES(4,1,'length','m','',6.0,999.0,0.0,'',1,345,0);
INSERT INTO "bidding_term" VALUES(5,0,'balanced','','',-99.0,0.0,0.0,'',1,345,0);
INSERT INTO "bidding_term" VALUES(5,1,'hcp','','',-99.0,6.0,1.0,'',1,345,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,12.0,1.0,'',0,346,0);
INSERT INTO "bidding_term" VALUES(1,0,'semi-balanced','','',1.0,999.0,0.0,'',0,346,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',-99.0,3.0,0.0,'',0,346,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,3.0,0.0,'',0,346,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,15.0,1.0,'',0,347,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,347,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',-99.0,3.0,0.0,'',0,347,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,3.0,0.0,'',0,347,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','om','',-99.0,4.0,0.0,'',1,347,0);
INSERT INTO "bidding_term" VALUES(4,1,'stopper','H','',1.0,999.0,0.0,'',1,347,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','om','',-99.0,4.0,0.0,'',1,347,0);
INSERT INTO "bidding_term" VALUES(5,1,'stopper','S','',1.0,999.0,0.0,'',1,347,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',18.0,19.0,1.0,'',0,348,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,348,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,17.0,1.0,'',0,349,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,349,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','H','',1.0,999.0,0.0,'',1,349,0);
INSERT INTO "bidding_term" VALUES(3,0,'stopper','S','',1.0,999.0,0.0,'',1,349,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,13.0,1.0,'',0,350,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',4.0,999.0,0.0,'',0,350,0);
INSERT INTO "bidding_term" VALUES(2,0,'balanced','','',-99.0,0.0,0.0,'',1,350,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','m','',5.0,999.0,0.0,'',1,350,0);
INSERT INTO "bidding_term" VALUES(3,1,'hcp','','',-99.0,12.0,1.0,'',1,350,0);
INSERT INTO "bidding_term" VALUES(0,0,'stopper','x','',1.0,999.0,0.0,'',0,351,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',14.0,999.0,1.0,'',1,351,0);
INSERT INTO "bidding_term" VALUES(1,1,'semi-balanced','','',1.0,999.0,0.0,'',1,351,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,17.0,1.0,'',0,352,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,352,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,999.0,1.0,'',0,353,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',4.0,999.0,0.0,'',0,353,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','m','C',1.0,999.0,0.0,'',0,353,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,15.0,1.0,'',0,354,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,999.0,1.0,'',0,355,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,1.0,0.0,'',0,355,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','m','',4.0,999.0,0.0,'',0,355,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',3.0,3.0,0.0,'',0,355,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',25.0,31.0,1.0,'together',0,356,0);
INSERT INTO "bidding_term" VALUES(1,0,'notrump','','',1.0,999.0,0.0,'',1,356,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,18.0,1.0,'',0,356,1);
INSERT INTO "bidding_term" VALUES(1,0,'notrump','','',1.0,999.0,0.0,'',1,356,1);
INSERT INTO "bidding_term" VALUES(1,1,'stopper','H','',1.0,999.0,0.0,'',1,356,1);
INSERT INTO "bidding_term" VALUES(2,0,'notrump','','',1.0,999.0,0.0,'',1,356,1);
INSERT INTO "bidding_term" VALUES(2,1,'stopper','S','',1.0,999.0,0.0,'',1,356,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',23.0,32.0,1.0,'together',0,357,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,17.0,1.0,'',0,358,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','unbid','',1.0,999.0,0.0,'',0,358,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,12.0,1.0,'',0,359,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','unbid','',1.0,999.0,0.0,'',0,359,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,12.0,1.0,'',0,360,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',18.0,999.0,1.0,'',0,361,0);
INSERT INTO "bidding_term" VALUES(1,0,'semi-balanced','','',1.0,999.0,0.0,'',0,361,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',19.0,999.0,1.0,'',1,361,0);
INSERT INTO "bidding_term" VALUES(2,1,'length','m','',4.0,999.0,0.0,'',1,361,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,16.0,1.0,'',0,362,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,19.0,1.0,'',0,363,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',2.0,5.0,1.0,'',0,364,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',6.0,999.0,0.0,'',0,364,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',-99.0,2.0,0.0,'',0,364,0);
INSERT INTO "bidding_term" VALUES(2,1,'minor','x','',1.0,999.0,0.0,'',0,364,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','y','',7.0,999.0,0.0,'',1,364,0);
INSERT INTO "bidding_term" VALUES(3,1,'level','','',2.0,2.0,0.0,'',1,364,0);
INSERT INTO "bidding_term" VALUES(4,0,'quality','y','',2.0,999.0,1.0,'',1,364,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','y','',19.0,999.0,1.0,'',0,365,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',3.0,999.0,0.0,'',0,365,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','y','',1.0,999.0,0.0,'',0,365,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,19.0,1.0,'',0,366,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',1.0,999.0,0.0,'',1,366,0);
INSERT INTO "bidding_term" VALUES(1,1,'length','x','',-99.0,6.0,0.0,'',1,366,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,999.0,1.0,'together',0,368,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,368,0);
INSERT INTO "bidding_term" VALUES(1,1,'length','oM','',4.0,4.0,0.0,'',0,368,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',11.0,999.0,1.0,'',1,368,0);
INSERT INTO "bidding_term" VALUES(2,1,'hcp','','',23.0,999.0,1.0,'together',1,368,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','M','',5.0,5.0,0.0,'',1,368,0);
INSERT INTO "bidding_term" VALUES(3,1,'points','','',30.0,999.0,1.0,'together',1,368,0);
INSERT INTO "bidding_term" VALUES(3,2,'length','oM','',4.0,4.0,0.0,'',1,368,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','M','',5.0,999.0,0.0,'',1,368,0);
INSERT INTO "bidding_term" VALUES(4,1,'above','M','H',1.0,999.0,0.0,'',1,368,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','oM','',-99.0,4.0,0.0,'',1,368,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,999.0,1.0,'together',0,369,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','S','',5.0,999.0,0.0,'',0,369,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',11.0,999.0,1.0,'',1,369,0);
INSERT INTO "bidding_term" VALUES(2,1,'hcp','','',23.0,999.0,1.0,'together',1,369,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',5.0,5.0,0.0,'',1,369,0);
INSERT INTO "bidding_term" VALUES(3,1,'points','','',30.0,999.0,1.0,'together',1,369,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,999.0,1.0,'together',0,370,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','S','',5.0,999.0,0.0,'',0,370,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',5.0,999.0,0.0,'',0,371,0);
INSERT INTO "bidding_term" VALUES(0,1,'length','oM','',4.0,4.0,0.0,'',0,371,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,5.0,0.0,'',1,371,0);
INSERT INTO "bidding_term" VALUES(1,1,'points','','',31.0,999.0,1.0,'together',1,371,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','oM','',-99.0,4.0,0.0,'',1,371,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',3.0,3.0,0.0,'',0,372,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','oM','',4.0,4.0,0.0,'',0,373,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',-99.0,2.0,0.0,'',0,374,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','oM','',-99.0,3.0,0.0,'',0,374,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,999.0,1.0,'',0,375,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',2.0,999.0,1.0,'extra',0,375,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',3.0,3.0,0.0,'',0,375,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',3.0,3.0,0.0,'',0,376,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','oM','',4.0,4.0,0.0,'',0,377,0);
INSERT INTO "bidding_term" VALUES(1,0,'new','oM','',1.0,999.0,0.0,'',0,377,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,999.0,1.0,'',0,378,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',2.0,999.0,1.0,'extra',0,378,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',-99.0,2.0,0.0,'',0,378,0);
INSERT INTO "bidding_term" VALUES(3,0,'stopper','unbid','',1.0,999.0,0.0,'',0,378,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',-99.0,2.0,0.0,'',0,379,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','unbid','',1.0,999.0,0.0,'',0,379,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',-99.0,2.0,0.0,'',0,380,0);
INSERT INTO "bidding_term" VALUES(1,0,'own-suit','x','',1.0,999.0,0.0,'',0,380,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',-99.0,2.0,0.0,'',0,381,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',5.0,999.0,0.0,'',0,381,0);
INSERT INTO "bidding_term" VALUES(2,0,'own-suit','m','',1.0,999.0,0.0,'',0,381,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',-99.0,2.0,0.0,'',0,382,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',3.0,3.0,0.0,'',0,383,0);
INSERT INTO "bidding_term" VALUES(1,0,'level','','',2.0,2.0,0.0,'',0,383,0);
INSERT INTO "bidding_term" VALUES(1,1,'hcp','','',14.0,999.0,1.0,'',0,383,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',8.0,999.0,0.0,'together',0,384,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',25.0,30.0,1.0,'together',0,384,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',8.0,999.0,0.0,'together',0,384,1);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',-99.0,30.0,1.0,'together',0,384,1);
INSERT INTO "bidding_term" VALUES(2,0,'game-forced','','',1.0,999.0,0.0,'',0,384,1);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',8.0,999.0,0.0,'together',0,384,2);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',13.0,17.0,1.0,'',0,384,2);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',8.0,999.0,0.0,'together',0,385,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',-99.0,24.0,1.0,'together',0,385,0);
INSERT INTO "bidding_term" VALUES(2,0,'support','M','',23.0,999.0,1.0,'together',1,385,0);
INSERT INTO "bidding_term" VALUES(2,1,'standing','M','',-99.0,0.0,0.0,'',1,385,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',25.0,30.0,1.0,'together',0,386,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',-99.0,7.0,0.0,'together',0,386,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,7.0,0.0,'together',0,386,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,17.0,1.0,'',0,386,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',-99.0,7.0,0.0,'together',0,386,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,7.0,0.0,'together',0,386,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,24.0,1.0,'together',0,387,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',-99.0,7.0,0.0,'together',0,387,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,7.0,0.0,'together',0,387,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,999.0,1.0,'together',0,388,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,388,0);
INSERT INTO "bidding_term" VALUES(1,1,'length','oM','',4.0,4.0,0.0,'',0,388,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',11.0,999.0,1.0,'',1,388,0);
INSERT INTO "bidding_term" VALUES(2,1,'hcp','','',23.0,999.0,1.0,'together',1,388,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','M','',5.0,5.0,0.0,'',1,388,0);
INSERT INTO "bidding_term" VALUES(3,1,'points','','',30.0,999.0,1.0,'together',1,388,0);
INSERT INTO "bidding_term" VALUES(3,2,'length','oM','',4.0,4.0,0.0,'',1,388,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','M','',5.0,999.0,0.0,'',1,388,0);
INSERT INTO "bidding_term" VALUES(4,1,'above','M','H',1.0,999.0,0.0,'',1,388,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','oM','',-99.0,4.0,0.0,'',1,388,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',5.0,999.0,0.0,'',0,390,0);
INSERT INTO "bidding_term" VALUES(0,1,'length','oM','',4.0,4.0,0.0,'',0,390,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,5.0,0.0,'',1,390,0);
INSERT INTO "bidding_term" VALUES(1,1,'points','','',31.0,999.0,1.0,'together',1,390,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','oM','',-99.0,4.0,0.0,'',1,390,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,13.0,1.0,'',0,392,0);
INSERT INTO "bidding_term" VALUES(0,1,'hcp','','',-99.0,1.0,1.0,'extra',0,392,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',-99.0,2.0,0.0,'',0,392,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','oM','',-99.0,3.0,0.0,'',0,392,0);
INSERT INTO "bidding_term" VALUES(2,1,'new','oM','',-99.0,0.0,0.0,'',0,392,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,999.0,1.0,'',0,393,0);
INSERT INTO "bidding_term" VALUES(1,0,'new','C','',1.0,999.0,0.0,'',0,393,0);
INSERT INTO "bidding_term" VALUES(2,0,'passed','','',-99.0,0.0,0.0,'',0,393,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',13.0,999.0,1.0,'',1,393,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,999.0,1.0,'',0,394,0);
INSERT INTO "bidding_term" VALUES(1,0,'new','D','',1.0,999.0,0.0,'',0,394,0);
INSERT INTO "bidding_term" VALUES(2,0,'passed','','',-99.0,0.0,0.0,'',0,394,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',13.0,999.0,1.0,'',1,394,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,999.0,1.0,'',0,395,0);
INSERT INTO "bidding_term" VALUES(1,0,'new','H','',1.0,999.0,0.0,'',0,395,0);
INSERT INTO "bidding_term" VALUES(2,0,'passed','','',-99.0,0.0,0.0,'',0,395,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',13.0,999.0,1.0,'',1,395,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,999.0,1.0,'',0,396,0);
INSERT INTO "bidding_term" VALUES(1,0,'new','S','',1.0,999.0,0.0,'',0,396,0);
INSERT INTO "bidding_term" VALUES(2,0,'passed','','',-99.0,0.0,0.0,'',0,396,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',13.0,999.0,1.0,'',1,396,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',3.0,999.0,0.0,'',0,397,0);
INSERT INTO "bidding_term" VALUES(1,0,'major','y','',1.0,999.0,0.0,'',0,397,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','z','',5.0,999.0,0.0,'',0,398,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',6.0,999.0,0.0,'',0,399,0);
INSERT INTO "bidding_term" VALUES(0,0,'stopper','unbid','',1.0,999.0,0.0,'',0,400,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',3.0,999.0,0.0,'',0,401,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',4.0,999.0,0.0,'',0,402,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,12.0,1.0,'',0,403,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',-99.0,2.0,0.0,'',0,403,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,3.0,0.0,'',0,403,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',11.0,12.0,1.0,'',0,403,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',3.0,3.0,0.0,'',0,403,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,3.0,0.0,'',0,403,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',19.0,999.0,1.0,'',0,404,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',4.0,999.0,0.0,'',0,404,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','M','x',1.0,999.0,0.0,'',0,404,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',19.0,999.0,1.0,'',0,405,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,999.0,0.0,'',0,405,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',18.0,19.0,1.0,'',0,406,0);
INSERT INTO "bidding_term" VALUES(1,0,'semi-balanced','','',1.0,999.0,0.0,'',0,406,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',5.0,5.0,0.0,'',0,406,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',17.0,999.0,1.0,'',0,407,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','S','',4.0,999.0,0.0,'',0,407,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','S','M',1.0,999.0,0.0,'',0,407,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',17.0,18.0,1.0,'',0,408,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,999.0,0.0,'',0,408,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,18.0,1.0,'',0,409,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',4.0,999.0,0.0,'',0,409,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','M','H',1.0,999.0,0.0,'',0,409,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,16.0,1.0,'',0,410,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,999.0,0.0,'',0,410,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,18.0,1.0,'',0,411,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',3.0,999.0,0.0,'',0,411,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','m','om',0.0,999.0,0.0,'',0,411,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,16.0,1.0,'',0,412,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','S','',4.0,4.0,0.0,'',0,412,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',5.0,5.0,0.0,'',0,412,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','D','',2.0,2.0,0.0,'',0,412,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','C','',2.0,2.0,0.0,'',0,412,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',11.0,12.0,1.0,'',0,413,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',3.0,3.0,0.0,'',0,413,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,12.0,1.0,'',0,414,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',-99.0,2.0,0.0,'',0,414,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,12.0,1.0,'',0,415,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',-99.0,2.0,0.0,'',0,415,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,3.0,0.0,'',0,415,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',11.0,12.0,1.0,'',0,415,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',3.0,3.0,0.0,'',0,415,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,3.0,0.0,'',0,415,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,13.0,1.0,'',0,416,0);
INSERT INTO "bidding_term" VALUES(1,0,'semi-balanced','','',1.0,999.0,0.0,'',0,416,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',-99.0,5.0,0.0,'',0,416,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','C','',-99.0,3.0,0.0,'',0,416,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','D','',-99.0,3.0,0.0,'',0,416,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','oM','',-99.0,3.0,0.0,'',0,416,0);
INSERT INTO "bidding_term" VALUES(5,1,'above','oM','M',1.0,999.0,0.0,'',0,416,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',9.0,12.0,1.0,'',0,417,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',7.0,999.0,0.0,'',0,417,0);
INSERT INTO "bidding_term" VALUES(2,0,'top-honours','m','',3.0,3.0,0.0,'',0,417,0);
INSERT INTO "bidding_term" VALUES(3,0,'aces','','',1.0,1.0,0.0,'',0,417,0);
INSERT INTO "bidding_term" VALUES(4,0,'kings','','',1.0,1.0,0.0,'',0,417,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','H','',-99.0,3.0,0.0,'',0,417,0);
INSERT INTO "bidding_term" VALUES(6,0,'length','S','',-99.0,3.0,0.0,'',0,417,0);
INSERT INTO "bidding_term" VALUES(7,0,'seat','','',1.0,3.0,0.0,'',0,417,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',7.0,999.0,0.0,'',0,418,0);
INSERT INTO "bidding_term" VALUES(1,0,'quality','M','',7.0,999.0,1.0,'',0,418,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',12.0,999.0,1.0,'',0,418,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,999.0,1.0,'',0,419,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','H','',1.0,999.0,0.0,'',0,419,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','S','',1.0,999.0,0.0,'',0,419,0);
INSERT INTO "bidding_term" VALUES(3,0,'stopper','C','',1.0,999.0,0.0,'',0,419,0);
INSERT INTO "bidding_term" VALUES(3,1,'stopper','D','',1.0,999.0,0.0,'',0,419,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','C','',1.0,999.0,0.0,'',0,419,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','D','',1.0,999.0,0.0,'',0,419,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,999.0,1.0,'',0,420,0);
INSERT INTO "bidding_term" VALUES(0,1,'shortest','','',-99.0,1.0,0.0,'',0,420,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',3.0,999.0,0.0,'',0,420,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','D','',3.0,999.0,0.0,'',0,420,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','C','',7.0,999.0,0.0,'',0,422,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','D','',7.0,999.0,0.0,'',0,423,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,999.0,1.0,'',0,425,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',15.0,17.0,1.0,'',1,425,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',2.0,999.0,0.0,'',1,425,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',-99.0,3.0,0.0,'',1,425,0);
INSERT INTO "bidding_term" VALUES(3,1,'minor','x','',1.0,999.0,0.0,'',1,425,0);
INSERT INTO "bidding_term" VALUES(0,0,'top-honours','x','',3.0,3.0,0.0,'',0,426,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,7.0,0.0,'',0,427,0);
INSERT INTO "bidding_term" VALUES(1,0,'top-honours','x','',-99.0,1.0,0.0,'',0,427,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,7.0,0.0,'',0,428,0);
INSERT INTO "bidding_term" VALUES(1,0,'top-honours','x','',2.0,2.0,0.0,'',0,428,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,0.0,'',0,429,0);
INSERT INTO "bidding_term" VALUES(1,0,'top-honours','x','',-99.0,1.0,0.0,'',0,429,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,0.0,'',0,430,0);
INSERT INTO "bidding_term" VALUES(1,0,'top-honours','x','',2.0,2.0,0.0,'',0,430,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',23.0,31.0,1.0,'together',0,431,0);
INSERT INTO "bidding_term" VALUES(1,0,'major','x','',1.0,999.0,0.0,'',0,431,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',23.0,31.0,1.0,'together',0,432,0);
INSERT INTO "bidding_term" VALUES(1,0,'minor','x','',1.0,999.0,0.0,'',0,432,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',-99.0,31.0,1.0,'together',0,433,0);
INSERT INTO "bidding_term" VALUES(1,0,'standing','x','',1.0,999.0,0.0,'',0,433,0);
INSERT INTO "bidding_term" VALUES(1,1,'notrump','','',1.0,999.0,0.0,'',0,433,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',-99.0,31.0,1.0,'together',0,434,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,10.0,1.0,'',0,435,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,6.0,0.0,'',0,435,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','oM','',-99.0,3.0,0.0,'',0,435,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',-99.0,9.0,0.0,'',0,435,0);
INSERT INTO "bidding_term" VALUES(3,1,'opening-count','','',-99.0,19.0,0.0,'',0,435,0);
INSERT INTO "bidding_term" VALUES(4,0,'quality','M','',3.0,999.0,1.0,'',0,435,0);
INSERT INTO "bidding_term" VALUES(5,0,'seat','','',1.0,3.0,0.0,'',0,435,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,10.0,1.0,'',0,436,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',-99.0,10.0,0.0,'',0,436,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','D','',6.0,6.0,0.0,'',0,436,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','H','',-99.0,3.0,0.0,'',0,436,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','S','',-99.0,3.0,0.0,'',0,436,0);
INSERT INTO "bidding_term" VALUES(5,0,'quality','D','',3.0,999.0,1.0,'',0,436,0);
INSERT INTO "bidding_term" VALUES(6,0,'seat','','',1.0,3.0,0.0,'',0,436,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,11.0,1.0,'',0,437,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',6.0,6.0,0.0,'',0,437,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','x','C',1.0,999.0,0.0,'',0,437,0);
INSERT INTO "bidding_term" VALUES(3,0,'seat','','',1.0,3.0,0.0,'',0,437,0);
INSERT INTO "bidding_term" VALUES(4,0,'quality','x','',2.0,999.0,1.0,'',1,437,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','H','',-99.0,4.0,0.0,'',1,437,0);
INSERT INTO "bidding_term" VALUES(5,1,'length','S','',-99.0,4.0,0.0,'',1,437,0);
INSERT INTO "bidding_term" VALUES(6,0,'major','x','',1.0,999.0,0.0,'',1,437,0);
INSERT INTO "bidding_term" VALUES(6,1,'length','H','',-99.0,4.0,0.0,'',1,437,0);
INSERT INTO "bidding_term" VALUES(7,0,'major','x','',1.0,999.0,0.0,'',1,437,0);
INSERT INTO "bidding_term" VALUES(7,1,'length','S','',-99.0,4.0,0.0,'',1,437,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,13.0,1.0,'',0,438,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',6.0,999.0,0.0,'',0,438,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','x','C',1.0,999.0,0.0,'',0,438,0);
INSERT INTO "bidding_term" VALUES(3,0,'seat','','',4.0,4.0,0.0,'',0,438,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',4.0,999.0,0.0,'',0,439,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',-99.0,17.0,1.0,'',0,439,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','x','',1.0,999.0,0.0,'',0,439,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',17.0,21.0,1.0,'',0,439,1);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',15.0,999.0,1.0,'',0,439,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',2.0,999.0,0.0,'',0,439,1);
INSERT INTO "bidding_term" VALUES(3,0,'major','x','',1.0,999.0,0.0,'',0,439,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,999.0,1.0,'',0,440,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,440,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',0,440,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',16.0,999.0,1.0,'',1,440,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','x','',-99.0,2.0,0.0,'',1,440,0);
INSERT INTO "bidding_term" VALUES(4,1,'minor','x','',1.0,999.0,0.0,'',1,440,0);
INSERT INTO "bidding_term" VALUES(5,0,'quality','y','',5.0,999.0,1.0,'',1,440,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,999.0,1.0,'',0,441,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',15.0,19.0,1.0,'',1,441,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',2.0,999.0,0.0,'',1,441,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,14.0,1.0,'',0,442,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',3.0,999.0,0.0,'',0,442,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',6.0,999.0,1.0,'',1,442,0);
INSERT INTO "bidding_term" VALUES(3,0,'shortest','','',-99.0,2.0,0.0,'',1,442,0);
INSERT INTO "bidding_term" VALUES(3,1,'vulnerable','','',-99.0,0.0,0.0,'',1,442,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,14.0,1.0,'',0,443,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',3.0,999.0,0.0,'',0,443,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,14.0,1.0,'',0,444,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',0,444,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,8.0,0.0,'',0,445,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',9.0,11.0,0.0,'',0,446,0);
INSERT INTO "bidding_term" VALUES(1,0,'control','y','',1.0,999.0,0.0,'',0,446,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',2.0,999.0,0.0,'',0,446,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',9.0,11.0,0.0,'',0,447,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',3.0,999.0,0.0,'',0,448,0);
INSERT INTO "bidding_term" VALUES(1,0,'part-score','','',1.0,999.0,0.0,'',0,448,0);
INSERT INTO "bidding_term" VALUES(1,1,'major','y','',1.0,999.0,0.0,'',0,448,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',2.0,2.0,0.0,'',0,448,1);
INSERT INTO "bidding_term" VALUES(1,0,'quality','y','',2.0,999.0,1.0,'',0,448,1);
INSERT INTO "bidding_term" VALUES(2,0,'part-score','','',1.0,999.0,0.0,'',0,448,1);
INSERT INTO "bidding_term" VALUES(2,1,'major','y','',1.0,999.0,0.0,'',0,448,1);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',-99.0,2.0,0.0,'',0,449,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,999.0,1.0,'',0,450,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',23.0,999.0,1.0,'',0,450,0);
INSERT INTO "bidding_term" VALUES(1,1,'balanced','','',-99.0,0.0,0.0,'',0,450,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',19.0,999.0,1.0,'',0,450,1);
INSERT INTO "bidding_term" VALUES(1,0,'tricks','','',10.0,999.0,0.5,'',0,450,1);
INSERT INTO "bidding_term" VALUES(2,0,'sure','','',3.0,999.0,0.0,'',0,450,1);
INSERT INTO "bidding_term" VALUES(3,0,'balanced','','',-99.0,0.0,0.0,'',0,450,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,21.0,1.0,'',0,451,0);
INSERT INTO "bidding_term" VALUES(1,0,'long-suit','','',1.0,999.0,0.0,'',0,451,0);
INSERT INTO "bidding_term" VALUES(2,0,'tricks','','',8.0,999.0,0.5,'',0,451,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',18.0,999.0,1.0,'',1,451,0);
INSERT INTO "bidding_term" VALUES(3,1,'tricks','','',9.0,999.0,0.5,'',1,451,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',20.0,22.0,1.0,'',0,452,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,452,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',6.0,999.0,0.0,'',0,455,0);
INSERT INTO "bidding_term" VALUES(1,0,'top','x','',1.0,999.0,0.0,'',0,455,0);
INSERT INTO "bidding_term" VALUES(2,0,'opposing','x','',-99.0,0.0,0.0,'',0,455,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',6.0,999.0,0.0,'',0,456,0);
INSERT INTO "bidding_term" VALUES(1,0,'top','x','',1.0,999.0,0.0,'',0,456,0);
INSERT INTO "bidding_term" VALUES(2,0,'opposing','x','',-99.0,0.0,0.0,'',0,456,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,4.0,0.0,'',0,456,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,21.0,1.0,'',0,457,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',6.0,999.0,0.0,'',0,457,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','x','C',1.0,999.0,0.0,'',0,457,0);
INSERT INTO "bidding_term" VALUES(3,0,'tricks','','',8.0,999.0,0.5,'',0,457,0);
INSERT INTO "bidding_term" VALUES(4,0,'quality','x','',6.0,999.0,1.0,'',0,457,0);
INSERT INTO "bidding_term" VALUES(5,0,'hcp','','',18.0,999.0,1.0,'',1,457,0);
INSERT INTO "bidding_term" VALUES(5,1,'length','x','',7.0,999.0,0.0,'',1,457,0);
INSERT INTO "bidding_term" VALUES(6,0,'tricks','','',-99.0,9.0,0.5,'',1,457,0);
INSERT INTO "bidding_term" VALUES(6,1,'hcp','','',-99.0,18.0,1.0,'',1,457,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',7.0,999.0,1.0,'',0,458,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',3.0,999.0,0.0,'',0,458,0);
INSERT INTO "bidding_term" VALUES(2,0,'aces','','',1.0,999.0,0.0,'',0,458,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',6.0,999.0,1.0,'',0,459,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',3.0,999.0,0.0,'',0,459,0);
INSERT INTO "bidding_term" VALUES(2,0,'aces','','',-99.0,0.0,0.0,'',0,459,0);
INSERT INTO "bidding_term" VALUES(3,0,'major','x','',1.0,999.0,0.0,'',0,459,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,460,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,460,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',0,460,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,12.0,1.0,'',0,461,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',0,461,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',3.0,999.0,0.0,'',0,463,0);
INSERT INTO "bidding_term" VALUES(1,0,'major','y','',1.0,999.0,0.0,'',0,463,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','z','',4.0,999.0,0.0,'',0,464,0);
INSERT INTO "bidding_term" VALUES(1,0,'level','','',2.0,3.0,0.0,'',0,464,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',6.0,999.0,0.0,'',0,465,0);
INSERT INTO "bidding_term" VALUES(0,0,'tricks','','',10.0,999.0,0.5,'',0,466,0);
INSERT INTO "bidding_term" VALUES(1,0,'major','x','',1.0,999.0,0.0,'',0,466,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',4.0,999.0,0.0,'',0,467,0);
INSERT INTO "bidding_term" VALUES(0,0,'part-score','','',1.0,999.0,0.0,'',0,469,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',-99.0,0.0,0.0,'',0,470,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',1.0,1.0,0.0,'',0,471,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',2.0,999.0,0.0,'',0,472,0);
INSERT INTO "bidding_term" VALUES(0,0,'keycards','x','',-99.0,0.0,0.0,'',0,473,0);
INSERT INTO "bidding_term" VALUES(0,1,'keycards','x','',3.0,3.0,0.0,'',0,473,0);
INSERT INTO "bidding_term" VALUES(0,0,'keycards','x','',1.0,1.0,0.0,'',0,474,0);
INSERT INTO "bidding_term" VALUES(0,1,'keycards','x','',4.0,4.0,0.0,'',0,474,0);
INSERT INTO "bidding_term" VALUES(0,0,'keycards','x','',2.0,2.0,0.0,'',0,475,0);
INSERT INTO "bidding_term" VALUES(1,0,'queen','x','',-99.0,0.0,0.0,'',0,475,0);
INSERT INTO "bidding_term" VALUES(0,0,'keycards','x','',2.0,2.0,0.0,'',0,476,0);
INSERT INTO "bidding_term" VALUES(1,0,'queen','x','',1.0,999.0,0.0,'',0,476,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',32.0,999.0,1.0,'together',0,477,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',33.0,999.0,1.0,'together',1,477,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',-99.0,3.0,0.0,'',1,477,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,3.0,0.0,'',1,477,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','C','',5.0,999.0,0.0,'',1,477,0);
INSERT INTO "bidding_term" VALUES(4,1,'length','D','',5.0,999.0,0.0,'',1,477,0);
INSERT INTO "bidding_term" VALUES(5,0,'aces','','',1.0,999.0,0.0,'',1,477,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',31.0,999.0,1.0,'together',0,478,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,478,0);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',1.0,999.0,0.0,'',0,478,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',31.0,999.0,1.0,'together',0,479,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,999.0,0.0,'',0,479,0);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',1.0,999.0,0.0,'',0,479,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',31.0,999.0,1.0,'together',0,480,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',32.0,999.0,1.0,'together',1,480,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',6.0,999.0,0.0,'',1,480,0);
INSERT INTO "bidding_term" VALUES(2,1,'length','S','',6.0,999.0,0.0,'',1,480,0);
INSERT INTO "bidding_term" VALUES(3,0,'aces','','',1.0,999.0,0.0,'',1,480,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',32.0,999.0,1.0,'together',0,481,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',33.0,999.0,1.0,'together',1,481,0);
INSERT INTO "bidding_term" VALUES(2,0,'long-suit','','',1.0,999.0,0.0,'',1,481,0);
INSERT INTO "bidding_term" VALUES(3,0,'aces','','',1.0,999.0,0.0,'',1,481,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',-99.0,0.0,0.0,'',0,482,0);
INSERT INTO "bidding_term" VALUES(0,1,'aces','','',4.0,4.0,0.0,'',0,482,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',1.0,1.0,0.0,'',0,483,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',2.0,2.0,0.0,'',0,484,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',3.0,3.0,0.0,'',0,485,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',3.0,999.0,0.0,'together',0,486,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',8.0,999.0,0.0,'together',0,486,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',-99.0,36.0,1.0,'together',0,486,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',-99.0,2.0,0.0,'together',0,487,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',8.0,999.0,0.0,'together',0,487,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',4.0,5.0,0.0,'',0,487,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',4.0,4.0,0.0,'together',0,488,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',37.0,999.0,1.0,'together',0,488,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',4.0,4.0,0.0,'together',0,489,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',35.0,999.0,1.0,'together',0,489,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',3.0,999.0,0.0,'together',0,490,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',6.0,999.0,0.0,'',0,490,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',-99.0,32.0,1.0,'together',0,490,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',3.0,999.0,0.0,'together',0,491,0);
INSERT INTO "bidding_term" VALUES(0,0,'notrump','','',1.0,999.0,0.0,'',0,492,0);
INSERT INTO "bidding_term" VALUES(0,0,'level','','',4.0,4.0,0.0,'',0,493,0);
INSERT INTO "bidding_term" VALUES(0,0,'kings','','',-99.0,0.0,0.0,'',0,494,0);
INSERT INTO "bidding_term" VALUES(0,1,'kings','','',4.0,4.0,0.0,'',0,494,0);
INSERT INTO "bidding_term" VALUES(0,0,'kings','','',1.0,1.0,0.0,'',0,495,0);
INSERT INTO "bidding_term" VALUES(0,0,'kings','','',2.0,2.0,0.0,'',0,496,0);
INSERT INTO "bidding_term" VALUES(0,0,'kings','','',3.0,3.0,0.0,'',0,497,0);
INSERT INTO "bidding_term" VALUES(0,0,'kings','','',4.0,4.0,0.0,'together',0,498,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',-99.0,0.0,0.0,'',0,500,0);
INSERT INTO "bidding_term" VALUES(0,1,'aces','','',4.0,4.0,0.0,'',0,500,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',1.0,1.0,0.0,'',0,501,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',2.0,2.0,0.0,'',0,502,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',3.0,3.0,0.0,'',0,503,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',3.0,999.0,0.0,'together',0,504,0);
INSERT INTO "bidding_term" VALUES(0,0,'doubled','','',1.0,999.0,0.0,'',0,506,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',-99.0,2.0,0.0,'together',0,507,0);
INSERT INTO "bidding_term" VALUES(1,0,'standing','x','',1.0,999.0,0.0,'',0,507,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',-99.0,2.0,0.0,'together',0,508,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',-99.0,2.0,0.0,'together',0,509,0);
INSERT INTO "bidding_term" VALUES(1,0,'new','y','',1.0,999.0,0.0,'',0,509,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','y','x',1.0,999.0,0.0,'',0,509,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',4.0,4.0,0.0,'together',0,510,0);
INSERT INTO "bidding_term" VALUES(1,0,'grand-chance','x','',40.0,999.0,5.0,'',1,510,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',3.0,3.0,0.0,'together',0,511,0);
INSERT INTO "bidding_term" VALUES(1,0,'standing','x','',1.0,999.0,0.0,'',0,511,0);
INSERT INTO "bidding_term" VALUES(2,0,'slam-chance','x','',-99.0,25.0,5.0,'',1,511,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',3.0,3.0,0.0,'together',0,512,0);
INSERT INTO "bidding_term" VALUES(1,0,'slam-chance','x','',-99.0,25.0,5.0,'',1,512,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',3.0,999.0,0.0,'together',0,513,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',33.0,999.0,1.0,'together',1,513,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',-99.0,7.0,0.0,'together',1,513,0);
INSERT INTO "bidding_term" VALUES(0,0,'above','x','y',1.0,999.0,0.0,'',0,516,0);
INSERT INTO "bidding_term" VALUES(0,0,'aces','','',4.0,4.0,0.0,'',0,517,0);
INSERT INTO "bidding_term" VALUES(0,0,'kings','','',-99.0,0.0,0.0,'',0,519,0);
INSERT INTO "bidding_term" VALUES(0,1,'kings','','',4.0,4.0,0.0,'',0,519,0);
INSERT INTO "bidding_term" VALUES(0,0,'kings','','',1.0,1.0,0.0,'',0,520,0);
INSERT INTO "bidding_term" VALUES(0,0,'kings','','',2.0,2.0,0.0,'',0,521,0);
INSERT INTO "bidding_term" VALUES(0,0,'kings','','',3.0,3.0,0.0,'',0,522,0);
INSERT INTO "bidding_term" VALUES(0,0,'kings','','',3.0,999.0,0.0,'together',0,523,0);
INSERT INTO "bidding_term" VALUES(1,0,'grand-chance','x','',66.0,999.0,5.0,'',1,523,0);
INSERT INTO "bidding_term" VALUES(0,0,'standing','x','',1.0,999.0,0.0,'',0,524,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',28.0,999.0,1.0,'expected',0,527,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',8.0,999.0,0.0,'together',1,527,0);
INSERT INTO "bidding_term" VALUES(2,0,'support','x','',33.0,999.0,1.0,'together',1,527,0);
INSERT INTO "bidding_term" VALUES(3,0,'shortest','','',1.0,999.0,0.0,'',1,527,0);
INSERT INTO "bidding_term" VALUES(4,0,'control','side','',1.0,999.0,0.0,'together',1,527,0);
INSERT INTO "bidding_term" VALUES(5,0,'slam-chance','x','',60.0,999.0,5.0,'',1,527,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',28.0,999.0,1.0,'expected',0,527,1);
INSERT INTO "bidding_term" VALUES(1,0,'shown','x','',6.0,999.0,0.0,'',1,527,1);
INSERT INTO "bidding_term" VALUES(2,0,'partner-balanced','','',1.0,999.0,0.0,'',1,527,1);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',8.0,999.0,0.0,'together',1,527,1);
INSERT INTO "bidding_term" VALUES(4,0,'points','','',31.0,999.0,1.0,'together',1,527,1);
INSERT INTO "bidding_term" VALUES(5,0,'shortest','','',1.0,999.0,0.0,'',1,527,1);
INSERT INTO "bidding_term" VALUES(6,0,'aces','','',1.0,999.0,0.0,'',1,527,1);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',28.0,999.0,1.0,'expected',0,528,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',8.0,999.0,0.0,'together',1,528,0);
INSERT INTO "bidding_term" VALUES(1,1,'length','x','',7.0,999.0,0.0,'',1,528,0);
INSERT INTO "bidding_term" VALUES(2,0,'support','x','',26.0,999.0,1.0,'together',1,528,0);
INSERT INTO "bidding_term" VALUES(3,0,'shortest','','',1.0,999.0,0.0,'',1,528,0);
INSERT INTO "bidding_term" VALUES(4,0,'aces','','',1.0,999.0,0.0,'',1,528,0);
INSERT INTO "bidding_term" VALUES(5,0,'control','side','',1.0,999.0,0.0,'together',1,528,0);
INSERT INTO "bidding_term" VALUES(6,0,'slam-chance','x','',35.0,999.0,5.0,'',1,528,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',28.0,999.0,1.0,'expected',0,528,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',8.0,999.0,0.0,'together',1,528,1);
INSERT INTO "bidding_term" VALUES(1,1,'length','x','',6.0,999.0,0.0,'',1,528,1);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',29.0,999.0,1.0,'together',1,528,1);
INSERT INTO "bidding_term" VALUES(3,0,'shortest','','',1.0,999.0,0.0,'',1,528,1);
INSERT INTO "bidding_term" VALUES(4,0,'slam-chance','x','',50.0,999.0,5.0,'',1,528,1);
INSERT INTO "bidding_term" VALUES(5,0,'control','side','',1.0,999.0,0.0,'together',1,528,1);
INSERT INTO "bidding_term" VALUES(5,1,'major-agreed','','',-99.0,0.0,0.0,'',1,528,1);
INSERT INTO "bidding_term" VALUES(5,2,'standing-level','','',4.0,4.0,0.0,'',1,528,1);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',28.0,999.0,1.0,'expected',0,528,2);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',8.0,999.0,0.0,'together',1,528,2);
INSERT INTO "bidding_term" VALUES(1,1,'length','x','',7.0,999.0,0.0,'',1,528,2);
INSERT INTO "bidding_term" VALUES(2,0,'support','x','',26.0,999.0,1.0,'together',1,528,2);
INSERT INTO "bidding_term" VALUES(3,0,'shortest','','',1.0,999.0,0.0,'',1,528,2);
INSERT INTO "bidding_term" VALUES(4,0,'aces','','',1.0,999.0,0.0,'',1,528,2);
INSERT INTO "bidding_term" VALUES(5,0,'slam-chance','x','',50.0,999.0,5.0,'',1,528,2);
INSERT INTO "bidding_term" VALUES(6,0,'minor','x','',1.0,999.0,0.0,'',1,528,2);
INSERT INTO "bidding_term" VALUES(6,1,'game','','',1.0,999.0,0.0,'',1,528,2);
INSERT INTO "bidding_term" VALUES(0,0,'keycards','x','',1.0,1.0,0.0,'',0,529,0);
INSERT INTO "bidding_term" VALUES(0,1,'keycards','x','',4.0,4.0,0.0,'',0,529,0);
INSERT INTO "bidding_term" VALUES(0,0,'keycards','x','',-99.0,0.0,0.0,'',0,530,0);
INSERT INTO "bidding_term" VALUES(0,1,'keycards','x','',3.0,3.0,0.0,'',0,530,0);
INSERT INTO "bidding_term" VALUES(0,0,'keycards','x','',2.0,2.0,0.0,'',0,531,0);
INSERT INTO "bidding_term" VALUES(0,1,'keycards','x','',5.0,5.0,0.0,'',0,531,0);
INSERT INTO "bidding_term" VALUES(1,0,'queen','x','',1.0,999.0,0.0,'',0,531,0);
INSERT INTO "bidding_term" VALUES(1,1,'length','x','',10.0,999.0,0.0,'together',0,531,0);
INSERT INTO "bidding_term" VALUES(0,0,'keycards','x','',2.0,2.0,0.0,'',0,532,0);
INSERT INTO "bidding_term" VALUES(0,1,'keycards','x','',5.0,5.0,0.0,'',0,532,0);
INSERT INTO "bidding_term" VALUES(1,0,'queen','x','',-99.0,0.0,0.0,'',0,532,0);
INSERT INTO "bidding_term" VALUES(0,0,'keycards','x','',4.0,999.0,0.0,'together',0,533,0);
INSERT INTO "bidding_term" VALUES(0,0,'doubled','','',1.0,999.0,0.0,'',0,535,0);
INSERT INTO "bidding_term" VALUES(0,0,'keycards','x','',4.0,999.0,0.0,'together',0,536,0);
INSERT INTO "bidding_term" VALUES(1,0,'queen','x','',-99.0,0.0,0.0,'',0,536,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','x','',1.0,999.0,0.0,'',0,536,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',-99.0,9.0,0.0,'together',1,536,0);
INSERT INTO "bidding_term" VALUES(0,0,'keycards','x','',4.0,999.0,0.0,'together',0,537,0);
INSERT INTO "bidding_term" VALUES(1,0,'queen','x','',-99.0,0.0,0.0,'',0,537,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','x','H',1.0,999.0,0.0,'',0,537,0);
INSERT INTO "bidding_term" VALUES(3,0,'standing','D','',1.0,999.0,0.0,'',0,537,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','x','',-99.0,9.0,0.0,'together',1,537,0);
INSERT INTO "bidding_term" VALUES(0,0,'keycards','x','',4.0,999.0,0.0,'together',0,538,0);
INSERT INTO "bidding_term" VALUES(1,0,'queen','x','',-99.0,0.0,0.0,'',0,538,0);
INSERT INTO "bidding_term" VALUES(2,0,'trumps','H','',1.0,999.0,0.0,'',0,538,0);
INSERT INTO "bidding_term" VALUES(3,0,'standing','D','',1.0,999.0,0.0,'',0,538,0);
INSERT INTO "bidding_term" VALUES(4,0,'keycards','x','',5.0,5.0,0.0,'together',1,538,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','x','',-99.0,9.0,0.0,'together',1,538,0);
INSERT INTO "bidding_term" VALUES(6,0,'grand-chance','x','',40.0,999.0,5.0,'',1,538,0);
INSERT INTO "bidding_term" VALUES(0,0,'keycards','x','',-99.0,4.0,0.0,'together',0,539,0);
INSERT INTO "bidding_term" VALUES(1,0,'standing','x','',1.0,999.0,0.0,'',0,539,0);
INSERT INTO "bidding_term" VALUES(2,0,'keycards','x','',-99.0,3.0,0.0,'together',1,539,0);
INSERT INTO "bidding_term" VALUES(2,1,'queen','x','',-99.0,0.0,0.0,'',1,539,0);
INSERT INTO "bidding_term" VALUES(3,0,'keycards','x','',-99.0,3.0,0.0,'together',1,539,0);
INSERT INTO "bidding_term" VALUES(3,1,'length','x','',-99.0,8.0,0.0,'together',1,539,0);
INSERT INTO "bidding_term" VALUES(0,0,'keycards','x','',-99.0,4.0,0.0,'together',0,540,0);
INSERT INTO "bidding_term" VALUES(1,0,'keycards','x','',-99.0,3.0,0.0,'together',1,540,0);
INSERT INTO "bidding_term" VALUES(1,1,'queen','x','',-99.0,0.0,0.0,'',1,540,0);
INSERT INTO "bidding_term" VALUES(2,0,'keycards','x','',-99.0,3.0,0.0,'together',1,540,0);
INSERT INTO "bidding_term" VALUES(2,1,'length','x','',-99.0,8.0,0.0,'together',1,540,0);
INSERT INTO "bidding_term" VALUES(0,0,'keycards','x','',5.0,5.0,0.0,'together',0,541,0);
INSERT INTO "bidding_term" VALUES(1,0,'queen','x','',1.0,999.0,0.0,'',1,541,0);
INSERT INTO "bidding_term" VALUES(1,1,'length','x','',10.0,999.0,0.0,'together',1,541,0);
INSERT INTO "bidding_term" VALUES(2,0,'grand-chance','x','',40.0,999.0,5.0,'',1,541,0);
INSERT INTO "bidding_term" VALUES(0,0,'keycards','x','',5.0,5.0,0.0,'together',0,542,0);
INSERT INTO "bidding_term" VALUES(1,0,'queen','x','',1.0,999.0,0.0,'',1,542,0);
INSERT INTO "bidding_term" VALUES(1,1,'length','x','',10.0,999.0,0.0,'together',1,542,0);
INSERT INTO "bidding_term" VALUES(2,0,'grand-chance','x','',40.0,999.0,5.0,'',1,542,0);
INSERT INTO "bidding_term" VALUES(0,0,'keycards','x','',1.0,1.0,0.0,'together',1,543,0);
INSERT INTO "bidding_term" VALUES(1,0,'partner-points','','',11.0,999.0,0.0,'',1,543,0);
INSERT INTO "bidding_term" VALUES(2,0,'slam-chance','x','',25.0,999.0,5.0,'',1,543,0);
INSERT INTO "bidding_term" VALUES(2,1,'partner-points','','',15.0,999.0,0.0,'',1,543,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,999.0,1.0,'',0,543,1);
INSERT INTO "bidding_term" VALUES(1,0,'keycards','x','',2.0,2.0,0.0,'together',1,543,1);
INSERT INTO "bidding_term" VALUES(2,0,'keycards','x','',2.0,2.0,0.0,'',1,543,1);
INSERT INTO "bidding_term" VALUES(2,1,'partner-points','','',20.0,999.0,0.0,'',1,543,1);
INSERT INTO "bidding_term" VALUES(3,0,'partner-points','','',17.0,999.0,0.0,'',1,543,1);
INSERT INTO "bidding_term" VALUES(0,0,'keycards','x','',-99.0,3.0,0.0,'together',0,544,0);
INSERT INTO "bidding_term" VALUES(1,0,'standing','x','',1.0,999.0,0.0,'',0,544,0);
INSERT INTO "bidding_term" VALUES(0,0,'keycards','x','',-99.0,3.0,0.0,'together',0,545,0);
INSERT INTO "bidding_term" VALUES(0,0,'keycards','x','',5.0,5.0,0.0,'together',0,546,0);
INSERT INTO "bidding_term" VALUES(1,0,'grand-chance','x','',40.0,999.0,5.0,'',1,546,0);
INSERT INTO "bidding_term" VALUES(0,0,'keycards','x','',4.0,4.0,0.0,'together',0,547,0);
INSERT INTO "bidding_term" VALUES(1,0,'standing','x','',1.0,999.0,0.0,'',0,547,0);
INSERT INTO "bidding_term" VALUES(2,0,'slam-chance','x','',-99.0,25.0,5.0,'',1,547,0);
INSERT INTO "bidding_term" VALUES(0,0,'keycards','x','',4.0,4.0,0.0,'together',0,548,0);
INSERT INTO "bidding_term" VALUES(1,0,'slam-chance','x','',-99.0,25.0,5.0,'',1,548,0);
INSERT INTO "bidding_term" VALUES(0,0,'keycards','x','',4.0,999.0,0.0,'together',0,549,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',33.0,999.0,1.0,'together',1,549,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',-99.0,7.0,0.0,'together',1,549,0);
INSERT INTO "bidding_term" VALUES(0,0,'keycards','x','',3.0,999.0,0.0,'',0,551,0);
INSERT INTO "bidding_term" VALUES(0,0,'queen','x','',-99.0,0.0,0.0,'',0,552,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,9.0,0.0,'together',0,552,0);
INSERT INTO "bidding_term" VALUES(0,0,'king','y','',1.0,999.0,0.0,'',0,553,0);
INSERT INTO "bidding_term" VALUES(1,0,'level','','',5.0,5.0,0.0,'',0,553,0);
INSERT INTO "bidding_term" VALUES(1,1,'above','x','y',1.0,999.0,0.0,'',0,553,0);
INSERT INTO "bidding_term" VALUES(0,0,'skips','','',1.0,999.0,0.0,'',0,554,0);
INSERT INTO "bidding_term" VALUES(0,0,'keycards','x','',5.0,5.0,0.0,'together',0,556,0);
INSERT INTO "bidding_term" VALUES(0,0,'keycards','x','',4.0,4.0,0.0,'together',0,557,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',9.0,999.0,0.0,'together',1,557,0);
INSERT INTO "bidding_term" VALUES(2,0,'slam-chance','x','',70.0,999.0,5.0,'',1,557,0);
INSERT INTO "bidding_term" VALUES(0,0,'keycards','x','',5.0,5.0,0.0,'together',0,559,0);
INSERT INTO "bidding_term" VALUES(1,0,'grand-chance','x','',62.0,999.0,5.0,'',1,559,0);
INSERT INTO "bidding_term" VALUES(0,0,'standing','x','',1.0,999.0,0.0,'',0,560,0);
INSERT INTO "bidding_term" VALUES(1,0,'level','','',6.0,6.0,0.0,'',0,560,0);
INSERT INTO "bidding_term" VALUES(0,0,'king','y','',1.0,999.0,0.0,'',0,563,0);
INSERT INTO "bidding_term" VALUES(1,0,'above','x','y',1.0,999.0,0.0,'',0,563,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',28.0,999.0,1.0,'expected',0,565,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',8.0,999.0,0.0,'together',1,565,0);
INSERT INTO "bidding_term" VALUES(2,0,'support','x','',33.0,999.0,1.0,'together',1,565,0);
INSERT INTO "bidding_term" VALUES(3,0,'shortest','','',1.0,999.0,0.0,'',1,565,0);
INSERT INTO "bidding_term" VALUES(4,0,'control','side','',1.0,999.0,0.0,'together',1,565,0);
INSERT INTO "bidding_term" VALUES(5,0,'slam-chance','x','',60.0,999.0,5.0,'',1,565,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',28.0,999.0,1.0,'expected',0,565,1);
INSERT INTO "bidding_term" VALUES(1,0,'shown','x','',6.0,999.0,0.0,'',1,565,1);
INSERT INTO "bidding_term" VALUES(2,0,'partner-balanced','','',1.0,999.0,0.0,'',1,565,1);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',8.0,999.0,0.0,'together',1,565,1);
INSERT INTO "bidding_term" VALUES(4,0,'points','','',31.0,999.0,1.0,'together',1,565,1);
INSERT INTO "bidding_term" VALUES(5,0,'shortest','','',1.0,999.0,0.0,'',1,565,1);
INSERT INTO "bidding_term" VALUES(6,0,'aces','','',1.0,999.0,0.0,'',1,565,1);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',28.0,999.0,1.0,'expected',0,566,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',8.0,999.0,0.0,'together',1,566,0);
INSERT INTO "bidding_term" VALUES(1,1,'length','x','',7.0,999.0,0.0,'',1,566,0);
INSERT INTO "bidding_term" VALUES(2,0,'support','x','',26.0,999.0,1.0,'together',1,566,0);
INSERT INTO "bidding_term" VALUES(3,0,'shortest','','',1.0,999.0,0.0,'',1,566,0);
INSERT INTO "bidding_term" VALUES(4,0,'aces','','',1.0,999.0,0.0,'',1,566,0);
INSERT INTO "bidding_term" VALUES(5,0,'control','side','',1.0,999.0,0.0,'together',1,566,0);
INSERT INTO "bidding_term" VALUES(6,0,'slam-chance','x','',35.0,999.0,5.0,'',1,566,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',28.0,999.0,1.0,'expected',0,566,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',8.0,999.0,0.0,'together',1,566,1);
INSERT INTO "bidding_term" VALUES(1,1,'length','x','',6.0,999.0,0.0,'',1,566,1);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',29.0,999.0,1.0,'together',1,566,1);
INSERT INTO "bidding_term" VALUES(3,0,'shortest','','',1.0,999.0,0.0,'',1,566,1);
INSERT INTO "bidding_term" VALUES(4,0,'slam-chance','x','',50.0,999.0,5.0,'',1,566,1);
INSERT INTO "bidding_term" VALUES(5,0,'control','side','',1.0,999.0,0.0,'together',1,566,1);
INSERT INTO "bidding_term" VALUES(5,1,'major-agreed','','',-99.0,0.0,0.0,'',1,566,1);
INSERT INTO "bidding_term" VALUES(5,2,'standing-level','','',4.0,4.0,0.0,'',1,566,1);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',28.0,999.0,1.0,'expected',0,566,2);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',8.0,999.0,0.0,'together',1,566,2);
INSERT INTO "bidding_term" VALUES(1,1,'length','x','',7.0,999.0,0.0,'',1,566,2);
INSERT INTO "bidding_term" VALUES(2,0,'support','x','',26.0,999.0,1.0,'together',1,566,2);
INSERT INTO "bidding_term" VALUES(3,0,'shortest','','',1.0,999.0,0.0,'',1,566,2);
INSERT INTO "bidding_term" VALUES(4,0,'aces','','',1.0,999.0,0.0,'',1,566,2);
INSERT INTO "bidding_term" VALUES(5,0,'slam-chance','x','',50.0,999.0,5.0,'',1,566,2);
INSERT INTO "bidding_term" VALUES(6,0,'minor','x','',1.0,999.0,0.0,'',1,566,2);
INSERT INTO "bidding_term" VALUES(6,1,'game','','',1.0,999.0,0.0,'',1,566,2);
INSERT INTO "bidding_term" VALUES(0,0,'keycards','x','',-99.0,0.0,0.0,'',0,567,0);
INSERT INTO "bidding_term" VALUES(0,1,'keycards','x','',3.0,3.0,0.0,'',0,567,0);
INSERT INTO "bidding_term" VALUES(0,0,'keycards','x','',1.0,1.0,0.0,'',0,568,0);
INSERT INTO "bidding_term" VALUES(0,1,'keycards','x','',4.0,4.0,0.0,'',0,568,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',3.0,3.0,0.0,'',0,569,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',3.0,3.0,0.0,'',0,570,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',5.0,999.0,0.0,'',0,571,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',13.0,18.0,1.0,'',0,571,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',11.0,999.0,1.0,'',0,571,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',5.0,999.0,0.0,'',0,572,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',11.0,12.0,1.0,'',0,572,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',9.0,999.0,1.0,'',0,572,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',5.0,999.0,0.0,'',0,573,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',-99.0,10.0,1.0,'',0,573,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,17.0,1.0,'',0,574,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,574,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,999.0,1.0,'',0,575,0);
INSERT INTO "bidding_term" VALUES(1,0,'opposing','y','',1.0,999.0,0.0,'',0,575,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,12.0,1.0,'',0,576,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,576,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,10.0,1.0,'',0,577,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,577,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',1.0,999.0,0.0,'',1,577,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,12.0,1.0,'',0,578,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',4.0,999.0,0.0,'',0,578,0);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',1.0,999.0,0.0,'',0,578,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,11.0,1.0,'',0,579,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',4.0,999.0,0.0,'',0,579,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,2.0,0.0,'',0,579,0);
INSERT INTO "bidding_term" VALUES(2,1,'length','x','',5.0,999.0,0.0,'',0,579,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,12.0,1.0,'',0,580,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,999.0,1.0,'',0,581,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',4.0,999.0,0.0,'',0,581,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','y','',1.0,999.0,0.0,'',0,581,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',1.0,3.0,0.0,'',0,581,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','y','',5.0,999.0,0.0,'',1,581,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','theirs','',4.0,999.0,0.0,'',0,582,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',9.0,999.0,1.0,'',0,582,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,2.0,0.0,'',0,582,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',5.0,999.0,0.0,'',0,583,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',13.0,18.0,1.0,'',0,583,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',11.0,999.0,1.0,'',0,583,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',5.0,999.0,0.0,'',0,584,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',-99.0,12.0,1.0,'',0,584,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,2.0,0.0,'',0,584,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',6.0,999.0,0.0,'',0,584,1);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',-99.0,12.0,1.0,'',0,584,1);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',3.0,3.0,0.0,'',0,584,1);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',5.0,999.0,0.0,'',0,585,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',-99.0,12.0,1.0,'',0,585,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',3.0,3.0,0.0,'',0,585,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,999.0,1.0,'',0,586,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',4.0,999.0,0.0,'',0,586,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',4.0,999.0,0.0,'',0,586,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','H','',4.0,4.0,0.0,'',1,586,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','S','',4.0,4.0,0.0,'',1,586,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,999.0,1.0,'',0,587,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',0,587,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',4.0,999.0,0.0,'',0,587,0);
INSERT INTO "bidding_term" VALUES(3,0,'longer','S','H',1.0,999.0,0.0,'',0,587,0);
INSERT INTO "bidding_term" VALUES(3,1,'length','S','',5.0,999.0,0.0,'',0,587,0);
INSERT INTO "bidding_term" VALUES(4,0,'longer','S','H',0.0,999.0,0.0,'',0,587,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,999.0,1.0,'',0,588,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',0,588,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',4.0,999.0,0.0,'',0,588,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,999.0,1.0,'',0,589,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','S','',4.0,4.0,0.0,'',0,589,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,999.0,1.0,'',0,590,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',0,590,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',5.0,999.0,0.0,'',0,590,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,999.0,1.0,'',0,591,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,591,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',4.0,4.0,0.0,'',0,591,0);
INSERT INTO "bidding_term" VALUES(2,1,'points','','',-99.0,10.0,1.0,'',0,591,0);
INSERT INTO "bidding_term" VALUES(2,2,'hcp','','',-99.0,8.0,1.0,'',0,591,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',1.0,1.0,0.0,'',0,591,0);
INSERT INTO "bidding_term" VALUES(4,0,'hcp','','',7.0,999.0,1.0,'',1,591,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','C','',-99.0,5.0,0.0,'',1,591,0);
INSERT INTO "bidding_term" VALUES(5,1,'points','','',-99.0,12.0,1.0,'',1,591,0);
INSERT INTO "bidding_term" VALUES(6,0,'length','D','',-99.0,5.0,0.0,'',1,591,0);
INSERT INTO "bidding_term" VALUES(6,1,'points','','',-99.0,12.0,1.0,'',1,591,0);
INSERT INTO "bidding_term" VALUES(7,0,'length','x','',-99.0,2.0,0.0,'',1,591,0);
INSERT INTO "bidding_term" VALUES(7,1,'minor','x','',1.0,999.0,0.0,'',1,591,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,592,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,592,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',4.0,4.0,0.0,'',0,592,0);
INSERT INTO "bidding_term" VALUES(2,1,'points','','',-99.0,10.0,1.0,'',0,592,0);
INSERT INTO "bidding_term" VALUES(2,2,'hcp','','',-99.0,8.0,1.0,'',0,592,0);
INSERT INTO "bidding_term" VALUES(3,0,'above','M','y',1.0,999.0,0.0,'',0,592,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',2.0,2.0,0.0,'',0,592,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','y','',-99.0,3.0,0.0,'',1,592,0);
INSERT INTO "bidding_term" VALUES(5,1,'quality','y','',-99.0,3.0,1.0,'',1,592,0);
INSERT INTO "bidding_term" VALUES(6,0,'length','y','',-99.0,4.0,0.0,'',1,592,0);
INSERT INTO "bidding_term" VALUES(7,0,'length','C','',-99.0,5.0,0.0,'',1,592,0);
INSERT INTO "bidding_term" VALUES(7,1,'points','','',-99.0,12.0,1.0,'',1,592,0);
INSERT INTO "bidding_term" VALUES(8,0,'length','D','',-99.0,5.0,0.0,'',1,592,0);
INSERT INTO "bidding_term" VALUES(8,1,'points','','',-99.0,12.0,1.0,'',1,592,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,592,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,592,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',4.0,4.0,0.0,'',0,592,1);
INSERT INTO "bidding_term" VALUES(2,1,'points','','',-99.0,11.0,1.0,'',0,592,1);
INSERT INTO "bidding_term" VALUES(2,2,'hcp','','',-99.0,10.0,1.0,'',0,592,1);
INSERT INTO "bidding_term" VALUES(3,0,'above','y','M',1.0,999.0,0.0,'',0,592,1);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',2.0,2.0,0.0,'',0,592,1);
INSERT INTO "bidding_term" VALUES(5,0,'length','y','',-99.0,3.0,0.0,'',1,592,1);
INSERT INTO "bidding_term" VALUES(5,1,'quality','y','',-99.0,3.0,1.0,'',1,592,1);
INSERT INTO "bidding_term" VALUES(6,0,'length','y','',-99.0,4.0,0.0,'',1,592,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,999.0,1.0,'',0,593,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,593,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',4.0,4.0,0.0,'',0,593,0);
INSERT INTO "bidding_term" VALUES(2,1,'points','','',-99.0,11.0,1.0,'',0,593,0);
INSERT INTO "bidding_term" VALUES(2,2,'hcp','','',-99.0,10.0,1.0,'',0,593,0);
INSERT INTO "bidding_term" VALUES(2,3,'above','y','M',1.0,999.0,0.0,'',0,593,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',3.0,3.0,0.0,'',0,593,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','y','',-99.0,3.0,0.0,'',1,593,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,594,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',4.0,999.0,0.0,'',0,594,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','D','',4.0,999.0,0.0,'',0,594,0);
INSERT INTO "bidding_term" VALUES(3,0,'major','x','',1.0,999.0,0.0,'',0,594,0);
INSERT INTO "bidding_term" VALUES(4,0,'major','y','',1.0,999.0,0.0,'',0,594,0);
INSERT INTO "bidding_term" VALUES(5,0,'level','','',1.0,2.0,0.0,'',0,594,0);
INSERT INTO "bidding_term" VALUES(6,0,'length','C','',-99.0,4.0,0.0,'',1,594,0);
INSERT INTO "bidding_term" VALUES(6,1,'points','','',-99.0,10.0,1.0,'',1,594,0);
INSERT INTO "bidding_term" VALUES(6,2,'level','','',2.0,2.0,0.0,'',1,594,0);
INSERT INTO "bidding_term" VALUES(7,0,'length','D','',-99.0,4.0,0.0,'',1,594,0);
INSERT INTO "bidding_term" VALUES(7,1,'points','','',-99.0,10.0,1.0,'',1,594,0);
INSERT INTO "bidding_term" VALUES(7,2,'level','','',2.0,2.0,0.0,'',1,594,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,999.0,1.0,'',0,595,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',3.0,999.0,0.0,'',0,595,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','D','',3.0,999.0,0.0,'',0,595,0);
INSERT INTO "bidding_term" VALUES(3,0,'major','x','',1.0,999.0,0.0,'',0,595,0);
INSERT INTO "bidding_term" VALUES(4,0,'major','y','',1.0,999.0,0.0,'',0,595,0);
INSERT INTO "bidding_term" VALUES(5,0,'level','','',3.0,3.0,0.0,'',0,595,0);
INSERT INTO "bidding_term" VALUES(6,0,'length','y','',-99.0,2.0,0.0,'',1,595,0);
INSERT INTO "bidding_term" VALUES(6,1,'stopper','y','',-99.0,0.0,0.0,'',1,595,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,999.0,1.0,'',0,596,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,596,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',1.0,1.0,0.0,'',0,596,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,999.0,1.0,'',0,596,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,596,1);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,2.0,0.0,'',0,596,1);
INSERT INTO "bidding_term" VALUES(3,0,'length','y','',-99.0,2.0,0.0,'',1,596,1);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',18.0,999.0,1.0,'',0,597,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',15.0,999.0,1.0,'',0,597,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',4.0,999.0,0.0,'',0,597,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',1.0,999.0,0.0,'',0,597,0);
INSERT INTO "bidding_term" VALUES(4,0,'partner','M','',4.0,999.0,0.0,'',1,597,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',15.0,17.0,1.0,'',0,598,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',13.0,999.0,1.0,'',0,598,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',4.0,999.0,0.0,'',0,598,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,3.0,0.0,'',0,598,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',-99.0,17.0,1.0,'',0,599,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,599,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',1.0,3.0,0.0,'',0,599,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',1.0,2.0,0.0,'',1,599,0);
INSERT INTO "bidding_term" VALUES(3,1,'partner','M','',4.0,999.0,0.0,'',1,599,0);
INSERT INTO "bidding_term" VALUES(3,2,'hcp','','',15.0,999.0,1.0,'',1,599,0);
INSERT INTO "bidding_term" VALUES(3,3,'length','oM','',4.0,999.0,0.0,'',1,599,0);
INSERT INTO "bidding_term" VALUES(3,4,'length','x','',-99.0,4.0,0.0,'',1,599,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',4.0,999.0,0.0,'',0,600,0);
INSERT INTO "bidding_term" VALUES(1,0,'skips','','',-99.0,0.0,0.0,'',0,600,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',4.0,999.0,0.0,'',0,601,0);
INSERT INTO "bidding_term" VALUES(1,0,'quality','y','',4.0,999.0,1.0,'',0,601,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',3.0,999.0,0.0,'',0,601,1);
INSERT INTO "bidding_term" VALUES(1,0,'level','','',3.0,999.0,0.0,'',0,601,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',18.0,999.0,1.0,'',0,602,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','y','',-99.0,0.0,0.0,'',0,602,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,3.0,0.0,'',0,602,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',25.0,999.0,1.0,'together',0,603,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','y','',1.0,999.0,0.0,'',0,603,0);
INSERT INTO "bidding_term" VALUES(0,0,'stopper','y','',1.0,999.0,0.0,'',0,604,0);
INSERT INTO "bidding_term" VALUES(1,0,'skips','','',-99.0,0.0,0.0,'',0,604,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',18.0,19.0,1.0,'',0,605,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','y','',1.0,999.0,0.0,'',0,605,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,2.0,0.0,'',0,605,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',17.0,19.0,1.0,'',0,606,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',15.0,999.0,1.0,'',0,606,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',6.0,999.0,0.0,'',0,606,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',3.0,3.0,0.0,'',0,606,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,16.0,1.0,'',0,607,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',6.0,999.0,0.0,'',0,607,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',1.0,3.0,0.0,'',0,607,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,14.0,1.0,'',0,608,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','y','',1.0,999.0,0.0,'',0,608,0);
INSERT INTO "bidding_term" VALUES(2,0,'semi-balanced','','',1.0,999.0,0.0,'',0,608,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',1.0,2.0,0.0,'',0,608,0);
INSERT INTO "bidding_term" VALUES(4,0,'quality','y','',-99.0,3.0,1.0,'',1,608,0);
INSERT INTO "bidding_term" VALUES(4,1,'length','y','',-99.0,3.0,0.0,'',1,608,0);
INSERT INTO "bidding_term" VALUES(4,2,'level','','',1.0,1.0,0.0,'',1,608,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,14.0,1.0,'',0,609,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','y','',1.0,999.0,0.0,'',0,609,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',1.0,2.0,0.0,'',0,609,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,17.0,1.0,'',0,610,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',4.0,999.0,0.0,'',0,610,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',1.0,3.0,0.0,'',0,610,0);
INSERT INTO "bidding_term" VALUES(3,0,'above','x','z',1.0,999.0,0.0,'',0,610,0);
INSERT INTO "bidding_term" VALUES(4,0,'minor','z','',1.0,999.0,0.0,'',0,610,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','y','',-99.0,3.0,0.0,'',1,610,0);
INSERT INTO "bidding_term" VALUES(5,1,'quality','y','',-99.0,3.0,1.0,'',1,610,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,17.0,1.0,'',0,611,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,999.0,0.0,'',0,611,0);
INSERT INTO "bidding_term" VALUES(2,0,'part-score','','',1.0,999.0,0.0,'',0,611,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,17.0,1.0,'',0,612,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,612,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','y','',-99.0,0.0,0.0,'',1,612,0);
INSERT INTO "bidding_term" VALUES(2,1,'hcp','','',15.0,999.0,1.0,'',1,612,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,14.0,1.0,'',0,613,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,613,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',4.0,4.0,0.0,'',0,613,0);
INSERT INTO "bidding_term" VALUES(3,0,'stopper','y','',-99.0,0.0,0.0,'',0,613,0);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',-99.0,0.0,0.0,'',0,613,0);
INSERT INTO "bidding_term" VALUES(5,0,'standing-level','','',2.0,2.0,0.0,'',1,613,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,999.0,1.0,'',0,614,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,3.0,0.0,'',0,614,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',9.0,999.0,1.0,'',1,614,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,2.0,0.0,'',1,614,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','C','',4.0,999.0,0.0,'',1,614,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','D','',4.0,999.0,0.0,'',1,614,0);
INSERT INTO "bidding_term" VALUES(6,0,'major','x','',1.0,999.0,0.0,'',1,614,0);
INSERT INTO "bidding_term" VALUES(7,0,'length','H','',-99.0,3.0,0.0,'',1,614,0);
INSERT INTO "bidding_term" VALUES(8,0,'length','S','',-99.0,3.0,0.0,'',1,614,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,999.0,1.0,'',0,614,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,3.0,0.0,'',0,614,1);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',8.0,11.0,1.0,'',1,614,1);
INSERT INTO "bidding_term" VALUES(3,0,'length','H','',4.0,4.0,0.0,'',1,614,1);
INSERT INTO "bidding_term" VALUES(4,0,'length','S','',4.0,4.0,0.0,'',1,614,1);
INSERT INTO "bidding_term" VALUES(5,0,'minor','x','',1.0,999.0,0.0,'',1,614,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,999.0,1.0,'',0,614,2);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,3.0,0.0,'',0,614,2);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',13.0,999.0,1.0,'',1,614,2);
INSERT INTO "bidding_term" VALUES(3,0,'length','H','',-99.0,3.0,0.0,'',1,614,2);
INSERT INTO "bidding_term" VALUES(3,1,'new','H','',-99.0,0.0,0.0,'',1,614,2);
INSERT INTO "bidding_term" VALUES(4,0,'length','S','',-99.0,3.0,0.0,'',1,614,2);
INSERT INTO "bidding_term" VALUES(4,1,'new','S','',-99.0,0.0,0.0,'',1,614,2);
INSERT INTO "bidding_term" VALUES(5,0,'stopper','x','',-99.0,0.0,0.0,'',1,614,2);
INSERT INTO "bidding_term" VALUES(6,0,'long-suit','','',-99.0,0.0,0.0,'',1,614,2);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,999.0,1.0,'',0,615,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,3.0,0.0,'',0,615,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',8.0,999.0,1.0,'',1,615,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','unbid','',3.0,999.0,0.0,'',1,615,0);
INSERT INTO "bidding_term" VALUES(3,1,'hcp','','',11.0,999.0,1.0,'',1,615,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,616,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,3.0,0.0,'',0,616,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',4.0,999.0,0.0,'',0,616,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,617,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',5.0,999.0,0.0,'',0,617,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',5.0,999.0,0.0,'',0,617,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,618,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','oM','',5.0,999.0,0.0,'',0,618,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','C','',5.0,999.0,0.0,'',0,618,0);
INSERT INTO "bidding_term" VALUES(2,1,'length','D','',5.0,999.0,0.0,'',0,618,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,619,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',5.0,999.0,0.0,'',0,619,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',5.0,999.0,0.0,'',0,619,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,999.0,1.0,'',0,620,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','oM','',5.0,999.0,0.0,'',0,620,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','C','',5.0,999.0,0.0,'',0,620,0);
INSERT INTO "bidding_term" VALUES(2,1,'length','D','',5.0,999.0,0.0,'',0,620,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,999.0,1.0,'',0,621,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',5.0,999.0,0.0,'',0,621,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',5.0,999.0,0.0,'',0,621,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,999.0,1.0,'',0,622,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',5.0,999.0,0.0,'',0,622,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',5.0,999.0,0.0,'',0,622,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,999.0,1.0,'',0,623,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','oM','',5.0,999.0,0.0,'',0,623,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','C','',5.0,999.0,0.0,'',0,623,0);
INSERT INTO "bidding_term" VALUES(2,1,'length','D','',5.0,999.0,0.0,'',0,623,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,999.0,1.0,'',0,624,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','oM','',5.0,999.0,0.0,'',0,624,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','C','',5.0,999.0,0.0,'',0,624,0);
INSERT INTO "bidding_term" VALUES(2,1,'length','D','',5.0,999.0,0.0,'',0,624,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','oM','',-99.0,2.0,0.0,'',0,625,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',17.0,999.0,1.0,'',0,626,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',5.0,999.0,0.0,'',0,626,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','m','',5.0,999.0,0.0,'',0,627,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,628,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','om','',5.0,999.0,0.0,'',0,628,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',5.0,999.0,0.0,'',0,628,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,629,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',5.0,999.0,0.0,'',0,629,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','D','',5.0,999.0,0.0,'',0,629,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,999.0,1.0,'',0,630,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',5.0,999.0,0.0,'',0,630,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','D','',5.0,999.0,0.0,'',0,630,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,631,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','unbid','',5.0,999.0,0.0,'',0,631,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,632,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',5.0,999.0,0.0,'',0,632,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','D','',5.0,999.0,0.0,'',0,632,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',11.0,15.0,1.0,'',1,632,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,633,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',5.0,999.0,0.0,'',0,633,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','D','',5.0,999.0,0.0,'',0,633,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,634,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',5.0,999.0,0.0,'',0,634,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','D','',5.0,999.0,0.0,'',0,634,0);
INSERT INTO "bidding_term" VALUES(3,0,'competition','','',2.0,999.0,0.0,'',0,634,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,999.0,1.0,'',0,635,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',5.0,999.0,0.0,'',0,635,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','D','',5.0,999.0,0.0,'',0,635,0);
INSERT INTO "bidding_term" VALUES(3,0,'standing-level','','',4.0,4.0,0.0,'',1,635,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,999.0,1.0,'',0,636,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',4.0,999.0,0.0,'',0,636,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','D','',4.0,999.0,0.0,'',0,636,0);
INSERT INTO "bidding_term" VALUES(3,0,'competition','','',2.0,999.0,0.0,'',0,636,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','C','',5.0,999.0,0.0,'',1,636,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','D','',5.0,999.0,0.0,'',1,636,0);
INSERT INTO "bidding_term" VALUES(6,0,'their-fit','','',1.0,999.0,0.0,'',1,636,0);
INSERT INTO "bidding_term" VALUES(7,0,'level','','',2.0,2.0,0.0,'',1,636,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,999.0,1.0,'',0,637,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',4.0,999.0,0.0,'',0,637,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','D','',4.0,999.0,0.0,'',0,637,0);
INSERT INTO "bidding_term" VALUES(3,0,'competition','','',2.0,999.0,0.0,'',0,637,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','C','',5.0,999.0,0.0,'',1,637,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','D','',5.0,999.0,0.0,'',1,637,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,999.0,1.0,'',0,638,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',5.0,999.0,0.0,'',0,638,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','D','',5.0,999.0,0.0,'',0,638,0);
INSERT INTO "bidding_term" VALUES(3,0,'standing-level','','',4.0,4.0,0.0,'',1,638,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',11.0,999.0,1.0,'',0,639,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',9.0,999.0,1.0,'',0,639,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',3.0,999.0,0.0,'',0,639,0);
INSERT INTO "bidding_term" VALUES(3,0,'above','S','M',1.0,999.0,0.0,'',0,639,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',11.0,999.0,1.0,'',0,640,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',9.0,999.0,1.0,'',0,640,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',3.0,999.0,0.0,'',0,640,0);
INSERT INTO "bidding_term" VALUES(3,0,'above','M','H',1.0,999.0,0.0,'',0,640,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,999.0,1.0,'',0,641,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',5.0,999.0,0.0,'',0,641,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','M','H',1.0,999.0,0.0,'',0,641,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,999.0,1.0,'',0,642,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','S','',5.0,999.0,0.0,'',0,642,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','S','M',1.0,999.0,0.0,'',0,642,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',7.0,10.0,1.0,'',0,643,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',0,643,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',3.0,999.0,0.0,'',0,643,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','M','',-99.0,4.0,0.0,'',1,643,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,10.0,1.0,'',0,644,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','oM','',6.0,999.0,0.0,'',0,644,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,999.0,1.0,'',0,645,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',5.0,999.0,0.0,'',0,645,0);
INSERT INTO "bidding_term" VALUES(1,1,'length','C','',8.0,999.0,0.0,'together',0,645,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,999.0,1.0,'',0,646,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','D','',5.0,999.0,0.0,'',0,646,0);
INSERT INTO "bidding_term" VALUES(1,1,'length','D','',8.0,999.0,0.0,'together',0,646,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,10.0,1.0,'',0,647,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','om','',6.0,999.0,0.0,'',0,647,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',11.0,999.0,1.0,'',0,648,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',9.0,999.0,1.0,'',0,648,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',3.0,999.0,0.0,'',0,648,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',7.0,10.0,1.0,'',0,649,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',0,649,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',3.0,999.0,0.0,'',0,649,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','M','',-99.0,4.0,0.0,'',1,649,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',3.0,999.0,0.0,'',0,650,0);
INSERT INTO "bidding_term" VALUES(1,0,'major','x','',1.0,999.0,0.0,'',0,650,0);
INSERT INTO "bidding_term" VALUES(2,0,'support','x','',14.0,999.0,1.0,'',0,650,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,999.0,1.0,'',0,651,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,651,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',-99.0,2.0,0.0,'',0,651,0);
INSERT INTO "bidding_term" VALUES(2,1,'minor','x','',1.0,999.0,0.0,'',0,651,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,13.0,1.0,'',0,652,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',2.0,999.0,0.0,'',0,652,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',5.0,999.0,0.0,'',0,653,0);
INSERT INTO "bidding_term" VALUES(1,0,'own-suit','y','',1.0,999.0,0.0,'',0,653,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',3.0,4.0,0.0,'',0,653,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,15.0,1.0,'',0,655,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',4.0,999.0,0.0,'',0,655,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',4.0,999.0,0.0,'',0,655,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','H','',5.0,999.0,0.0,'',0,655,0);
INSERT INTO "bidding_term" VALUES(3,1,'length','S','',5.0,999.0,0.0,'',0,655,0);
INSERT INTO "bidding_term" VALUES(4,0,'points','','',10.0,999.0,1.0,'',1,655,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,17.0,1.0,'',0,656,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',4.0,999.0,0.0,'',0,656,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',4.0,999.0,0.0,'',0,656,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','H','',5.0,999.0,0.0,'',1,656,0);
INSERT INTO "bidding_term" VALUES(3,1,'length','S','',5.0,999.0,0.0,'',1,656,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',15.0,999.0,1.0,'',0,657,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,657,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','M','oM',0.0,999.0,0.0,'',0,657,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',11.0,14.0,1.0,'',0,658,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,658,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','M','oM',0.0,999.0,0.0,'',0,658,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','H','',-99.0,3.0,0.0,'',0,659,0);
INSERT INTO "bidding_term" VALUES(1,0,'longer','H','S',0.0,999.0,0.0,'',0,659,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','S','H',0.0,999.0,0.0,'',0,659,0);
INSERT INTO "bidding_term" VALUES(0,0,'longer','H','S',0.0,999.0,0.0,'',0,660,0);
INSERT INTO "bidding_term" VALUES(0,0,'longer','S','H',1.0,999.0,0.0,'',0,661,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','C','',6.0,999.0,0.0,'',0,662,0);
INSERT INTO "bidding_term" VALUES(1,0,'standing','C','',1.0,999.0,0.0,'',0,662,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','D','',6.0,999.0,0.0,'',0,662,1);
INSERT INTO "bidding_term" VALUES(1,0,'standing','D','',1.0,999.0,0.0,'',0,662,1);
INSERT INTO "bidding_term" VALUES(0,0,'longer','H','S',0.0,999.0,0.0,'',0,663,0);
INSERT INTO "bidding_term" VALUES(0,0,'longer','S','H',1.0,999.0,0.0,'',0,664,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',4.0,999.0,0.0,'',0,665,0);
INSERT INTO "bidding_term" VALUES(1,0,'longer','M','oM',0.0,999.0,0.0,'',0,665,0);
INSERT INTO "bidding_term" VALUES(2,0,'opposing','M','',-99.0,0.0,0.0,'',0,665,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,3.0,0.0,'',0,665,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,15.0,1.0,'',0,666,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',4.0,999.0,0.0,'',0,666,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',4.0,999.0,0.0,'',0,666,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','H','',5.0,999.0,0.0,'',0,666,0);
INSERT INTO "bidding_term" VALUES(3,1,'length','S','',5.0,999.0,0.0,'',0,666,0);
INSERT INTO "bidding_term" VALUES(4,0,'points','','',10.0,999.0,1.0,'',1,666,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,15.0,1.0,'',0,667,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,667,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','C','',4.0,999.0,0.0,'',0,667,0);
INSERT INTO "bidding_term" VALUES(2,1,'length','D','',4.0,999.0,0.0,'',0,667,0);
INSERT INTO "bidding_term" VALUES(3,0,'points','','',11.0,999.0,1.0,'',1,667,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','M','',5.0,5.0,0.0,'',1,667,0);
INSERT INTO "bidding_term" VALUES(4,1,'length','C','',5.0,999.0,0.0,'',1,667,0);
INSERT INTO "bidding_term" VALUES(4,2,'length','D','',5.0,999.0,0.0,'',1,667,0);
INSERT INTO "bidding_term" VALUES(5,0,'quality','M','',4.0,999.0,1.0,'',1,667,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,16.0,1.0,'',0,668,0);
INSERT INTO "bidding_term" VALUES(1,0,'long-suit','','',1.0,999.0,0.0,'',0,668,0);
INSERT INTO "bidding_term" VALUES(2,0,'points','','',11.0,999.0,1.0,'',1,668,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','C','',-99.0,4.0,0.0,'',1,668,0);
INSERT INTO "bidding_term" VALUES(3,1,'length','D','',-99.0,4.0,0.0,'',1,668,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,17.0,1.0,'',0,669,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',4.0,999.0,0.0,'',0,669,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',4.0,999.0,0.0,'',0,669,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','H','',5.0,999.0,0.0,'',1,669,0);
INSERT INTO "bidding_term" VALUES(3,1,'length','S','',5.0,999.0,0.0,'',1,669,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,17.0,1.0,'',0,670,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,670,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','C','',4.0,999.0,0.0,'',0,670,0);
INSERT INTO "bidding_term" VALUES(2,1,'length','D','',4.0,999.0,0.0,'',0,670,0);
INSERT INTO "bidding_term" VALUES(3,0,'quality','M','',3.0,999.0,1.0,'',1,670,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,17.0,1.0,'',0,671,0);
INSERT INTO "bidding_term" VALUES(1,0,'long-suit','','',1.0,999.0,0.0,'',0,671,0);
INSERT INTO "bidding_term" VALUES(2,0,'points','','',9.0,999.0,1.0,'',1,671,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','C','',-99.0,4.0,0.0,'',1,671,0);
INSERT INTO "bidding_term" VALUES(3,1,'length','D','',-99.0,4.0,0.0,'',1,671,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',6.0,999.0,0.0,'',0,672,0);
INSERT INTO "bidding_term" VALUES(1,0,'quality','M','',6.0,999.0,1.0,'',0,672,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','C','',6.0,999.0,0.0,'',0,673,0);
INSERT INTO "bidding_term" VALUES(1,0,'quality','C','',6.0,999.0,1.0,'',0,673,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','H','',-99.0,6.0,0.0,'',1,675,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','S','',-99.0,6.0,0.0,'',1,675,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',6.0,999.0,0.0,'',0,676,0);
INSERT INTO "bidding_term" VALUES(1,0,'top','M','',1.0,999.0,0.0,'',0,676,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','C','',6.0,999.0,0.0,'',0,677,0);
INSERT INTO "bidding_term" VALUES(1,0,'longer','C','D',1.0,999.0,0.0,'',0,677,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','D','',6.0,999.0,0.0,'',0,678,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,11.0,1.0,'',1,679,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',-99.0,6.0,0.0,'',1,679,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,6.0,0.0,'',1,679,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',6.0,999.0,0.0,'',0,680,0);
INSERT INTO "bidding_term" VALUES(1,0,'top','x','',1.0,999.0,0.0,'',0,680,0);
INSERT INTO "bidding_term" VALUES(2,0,'opposing','x','',-99.0,0.0,0.0,'',0,680,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,2.0,0.0,'',1,680,0);
INSERT INTO "bidding_term" VALUES(3,1,'length','x','',7.0,999.0,0.0,'',1,680,0);
INSERT INTO "bidding_term" VALUES(3,2,'doubled','','',1.0,999.0,0.0,'',1,680,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',6.0,999.0,0.0,'',0,681,0);
INSERT INTO "bidding_term" VALUES(1,0,'top','x','',1.0,999.0,0.0,'',0,681,0);
INSERT INTO "bidding_term" VALUES(2,0,'opposing','x','',-99.0,0.0,0.0,'',0,681,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',15.0,999.0,1.0,'',0,682,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',3.0,999.0,0.0,'',0,682,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',11.0,14.0,1.0,'',0,683,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',3.0,999.0,0.0,'',0,683,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',2.0,999.0,0.0,'',0,684,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',-99.0,2.0,0.0,'',0,685,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',3.0,999.0,0.0,'',1,685,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','D','',3.0,999.0,0.0,'',1,685,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','m','',4.0,999.0,0.0,'',0,687,0);
INSERT INTO "bidding_term" VALUES(1,0,'longer','m','om',0.0,999.0,0.0,'',0,687,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,17.0,1.0,'',0,688,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',4.0,999.0,0.0,'',0,688,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',4.0,999.0,0.0,'',0,688,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','C','',5.0,999.0,0.0,'',0,688,0);
INSERT INTO "bidding_term" VALUES(3,1,'length','x','',5.0,999.0,0.0,'',0,688,0);
INSERT INTO "bidding_term" VALUES(4,0,'points','','',11.0,999.0,1.0,'',1,688,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','x','',-99.0,5.0,0.0,'',1,688,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,17.0,1.0,'',0,689,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','D','',4.0,999.0,0.0,'',0,689,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',4.0,999.0,0.0,'',0,689,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','D','',5.0,999.0,0.0,'',0,689,0);
INSERT INTO "bidding_term" VALUES(3,1,'length','M','',5.0,999.0,0.0,'',0,689,0);
INSERT INTO "bidding_term" VALUES(4,0,'points','','',11.0,999.0,1.0,'',1,689,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','M','',-99.0,5.0,0.0,'',1,689,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,17.0,1.0,'',0,690,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',4.0,999.0,0.0,'',0,690,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',4.0,999.0,0.0,'',0,690,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','H','',5.0,999.0,0.0,'',0,690,0);
INSERT INTO "bidding_term" VALUES(3,1,'length','S','',5.0,999.0,0.0,'',0,690,0);
INSERT INTO "bidding_term" VALUES(4,0,'points','','',10.0,999.0,1.0,'',1,690,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,15.0,1.0,'',0,691,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','S','',6.0,999.0,0.0,'',0,691,0);
INSERT INTO "bidding_term" VALUES(2,0,'points','','',10.0,999.0,1.0,'',1,691,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,692,0);
INSERT INTO "bidding_term" VALUES(1,0,'long-suit','','',1.0,999.0,0.0,'',0,692,0);
INSERT INTO "bidding_term" VALUES(2,0,'points','','',11.0,999.0,1.0,'',1,692,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,999.0,1.0,'',0,693,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','H','',-99.0,6.0,0.0,'',1,695,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','S','',-99.0,6.0,0.0,'',1,695,0);
INSERT INTO "bidding_term" VALUES(0,0,'longer','S','H',1.0,999.0,0.0,'',0,696,0);
INSERT INTO "bidding_term" VALUES(1,0,'standing','H','',1.0,999.0,0.0,'',0,696,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',3.0,999.0,0.0,'',0,697,0);
INSERT INTO "bidding_term" VALUES(0,1,'standing','H','',1.0,999.0,0.0,'',0,697,0);
INSERT INTO "bidding_term" VALUES(0,0,'standing','C','',1.0,999.0,0.0,'',0,698,0);
INSERT INTO "bidding_term" VALUES(0,0,'standing','D','',1.0,999.0,0.0,'',0,699,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',6.0,999.0,0.0,'',0,700,0);
INSERT INTO "bidding_term" VALUES(1,0,'top','x','',1.0,999.0,0.0,'',0,700,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','C','',6.0,999.0,0.0,'',0,701,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',4.0,999.0,0.0,'',0,702,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',4.0,999.0,0.0,'',0,703,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,11.0,1.0,'',0,704,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',4.0,999.0,0.0,'',0,704,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','x','y',1.0,999.0,0.0,'',0,704,0);
INSERT INTO "bidding_term" VALUES(3,0,'longest','y','',1.0,999.0,0.0,'',1,704,0);
INSERT INTO "bidding_term" VALUES(3,1,'major','y','',1.0,999.0,0.0,'',1,704,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','H','',-99.0,3.0,0.0,'',1,704,0);
INSERT INTO "bidding_term" VALUES(4,1,'length','S','',-99.0,3.0,0.0,'',1,704,0);
INSERT INTO "bidding_term" VALUES(4,2,'above','y','D',1.0,999.0,0.0,'',1,704,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','S','',-99.0,3.0,0.0,'',1,704,0);
INSERT INTO "bidding_term" VALUES(5,1,'above','x','H',1.0,999.0,0.0,'',1,704,0);
INSERT INTO "bidding_term" VALUES(6,0,'length','H','',-99.0,3.0,0.0,'',1,704,0);
INSERT INTO "bidding_term" VALUES(6,1,'above','x','D',1.0,999.0,0.0,'',1,704,0);
INSERT INTO "bidding_term" VALUES(7,0,'length','x','',-99.0,4.0,0.0,'',1,704,0);
INSERT INTO "bidding_term" VALUES(8,0,'points','','',-99.0,11.0,1.0,'',1,704,0);
INSERT INTO "bidding_term" VALUES(8,1,'minor','y','',1.0,999.0,0.0,'',1,704,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,7.0,1.0,'',0,705,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',3.0,999.0,0.0,'',0,705,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','x','y',1.0,999.0,0.0,'',0,705,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','y','',4.0,999.0,0.0,'',1,705,0);
INSERT INTO "bidding_term" VALUES(3,1,'length','x','',4.0,999.0,0.0,'',1,705,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','S','',-99.0,3.0,0.0,'',1,705,0);
INSERT INTO "bidding_term" VALUES(4,1,'above','x','H',1.0,999.0,0.0,'',1,705,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','H','',-99.0,3.0,0.0,'',1,705,0);
INSERT INTO "bidding_term" VALUES(5,1,'above','x','D',1.0,999.0,0.0,'',1,705,0);
INSERT INTO "bidding_term" VALUES(6,0,'length','x','',-99.0,4.0,0.0,'',1,705,0);
INSERT INTO "bidding_term" VALUES(6,1,'quality','x','',-99.0,4.0,1.0,'',1,705,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,999.0,1.0,'',0,705,1);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','x','',1.0,999.0,0.0,'',0,705,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',4.0,4.0,0.0,'',0,705,1);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',-99.0,15.0,1.0,'',1,705,1);
INSERT INTO "bidding_term" VALUES(4,0,'length','x','',3.0,999.0,0.0,'',1,705,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',21.0,999.0,1.0,'',0,706,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','x','',1.0,999.0,0.0,'',0,706,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',1.0,999.0,0.0,'',0,706,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',19.0,999.0,1.0,'',0,707,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,707,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',0,707,0);
INSERT INTO "bidding_term" VALUES(3,0,'above','y','C',1.0,999.0,0.0,'',0,707,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',21.0,999.0,1.0,'',0,708,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,20.0,1.0,'',0,709,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,999.0,1.0,'',0,710,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','x','',1.0,999.0,0.0,'',0,710,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',4.0,4.0,0.0,'',0,710,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,7.0,1.0,'',0,711,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,711,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','x','M',1.0,999.0,0.0,'',0,711,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,7.0,1.0,'',0,712,0);
INSERT INTO "bidding_term" VALUES(1,0,'longer','D','C',1.0,999.0,0.0,'',0,712,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','x','D',1.0,999.0,0.0,'',0,712,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,7.0,1.0,'',0,713,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,999.0,1.0,'',0,714,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',19.0,999.0,1.0,'',0,714,1);
INSERT INTO "bidding_term" VALUES(1,0,'tricks','','',10.0,999.0,0.5,'',0,714,1);
INSERT INTO "bidding_term" VALUES(2,0,'sure','','',3.0,999.0,0.0,'',0,714,1);
INSERT INTO "bidding_term" VALUES(3,0,'balanced','','',-99.0,0.0,0.0,'',0,714,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',21.0,999.0,0.0,'',0,714,2);
INSERT INTO "bidding_term" VALUES(1,0,'tricks','','',9.0,999.0,0.5,'',0,714,2);
INSERT INTO "bidding_term" VALUES(2,0,'long-suit','','',1.0,999.0,0.0,'',0,714,2);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',20.0,21.0,1.0,'',0,715,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,715,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,17.0,1.0,'',0,716,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,716,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,21.0,1.0,'',0,717,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,717,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','M','',1.0,999.0,0.0,'',0,717,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,12.0,0.0,'',0,717,1);
INSERT INTO "bidding_term" VALUES(1,0,'opening-count','','',20.0,999.0,1.0,'',0,717,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',5.0,999.0,0.0,'',0,717,1);
INSERT INTO "bidding_term" VALUES(3,0,'top','M','',1.0,999.0,0.0,'',0,717,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,21.0,1.0,'',0,718,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','D','',3.0,999.0,0.0,'',0,718,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','D','C',1.0,999.0,0.0,'',0,718,0);
INSERT INTO "bidding_term" VALUES(2,1,'length','D','',4.0,999.0,0.0,'',0,718,0);
INSERT INTO "bidding_term" VALUES(3,0,'longer','D','C',0.0,999.0,0.0,'',0,718,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,12.0,0.0,'',0,718,1);
INSERT INTO "bidding_term" VALUES(1,0,'opening-count','','',20.0,999.0,1.0,'',0,718,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','D','',3.0,999.0,0.0,'',0,718,1);
INSERT INTO "bidding_term" VALUES(3,0,'longer','D','C',0.0,999.0,0.0,'',0,718,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,21.0,1.0,'',0,719,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',3.0,999.0,0.0,'',0,719,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','C','D',0.0,999.0,0.0,'',0,719,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,12.0,0.0,'',0,719,1);
INSERT INTO "bidding_term" VALUES(1,0,'opening-count','','',20.0,999.0,1.0,'',0,719,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','C','',3.0,999.0,0.0,'',0,719,1);
INSERT INTO "bidding_term" VALUES(3,0,'longer','C','D',0.0,999.0,0.0,'',0,719,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,10.0,1.0,'',0,720,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',8.0,999.0,0.0,'',0,720,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,10.0,1.0,'',0,721,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',8.0,999.0,0.0,'',0,721,0);
INSERT INTO "bidding_term" VALUES(2,0,'tricks','','',8.0,999.0,0.5,'',0,721,0);
INSERT INTO "bidding_term" VALUES(3,0,'seat','','',1.0,3.0,0.0,'',0,721,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,10.0,1.0,'',0,722,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',8.0,999.0,0.0,'',0,722,0);
INSERT INTO "bidding_term" VALUES(2,0,'seat','','',1.0,3.0,0.0,'',0,722,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,10.0,1.0,'',0,723,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',7.0,7.0,0.0,'',0,723,0);
INSERT INTO "bidding_term" VALUES(2,0,'quality','x','',3.0,999.0,1.0,'',0,723,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',6.0,999.0,1.0,'',0,723,0);
INSERT INTO "bidding_term" VALUES(3,1,'vulnerable','','',-99.0,0.0,0.0,'',0,723,0);
INSERT INTO "bidding_term" VALUES(4,0,'seat','','',1.0,3.0,0.0,'',0,723,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,11.0,0.0,'',0,724,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,724,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','M','',1.0,999.0,0.0,'',0,724,0);
INSERT INTO "bidding_term" VALUES(3,0,'seat','','',3.0,3.0,0.0,'',0,724,0);
INSERT INTO "bidding_term" VALUES(4,0,'quality','M','',5.0,999.0,1.0,'',1,724,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,11.0,1.0,'',0,725,0);
INSERT INTO "bidding_term" VALUES(1,0,'long-suit','','',-99.0,0.0,0.0,'',1,725,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,10.0,1.0,'',0,726,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',7.0,999.0,0.0,'',0,726,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',-99.0,1.0,0.0,'',1,726,0);
INSERT INTO "bidding_term" VALUES(3,0,'quality','M','',5.0,999.0,1.0,'',1,726,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',3.0,10.0,1.0,'',0,727,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',7.0,999.0,0.0,'',0,727,0);
INSERT INTO "bidding_term" VALUES(2,0,'seat','','',1.0,3.0,0.0,'',0,727,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,10.0,1.0,'',0,728,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',6.0,999.0,0.0,'',0,728,0);
INSERT INTO "bidding_term" VALUES(2,0,'seat','','',3.0,3.0,0.0,'',0,728,0);
INSERT INTO "bidding_term" VALUES(3,0,'quality','C','',5.0,999.0,1.0,'',1,728,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,11.0,1.0,'',0,729,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',25.0,27.0,1.0,'',0,730,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,730,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',6.0,999.0,0.0,'',0,731,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',23.0,30.0,1.0,'together',0,731,0);
INSERT INTO "bidding_term" VALUES(2,0,'points','','',25.0,999.0,1.0,'together',1,731,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,999.0,1.0,'together',0,732,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,732,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','M','',1.0,999.0,0.0,'',0,732,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',37.0,999.0,1.0,'together',0,733,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',35.0,36.0,1.0,'together',0,734,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',33.0,34.0,1.0,'together',0,735,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',31.0,32.0,1.0,'together',0,736,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,999.0,1.0,'together',0,737,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',23.0,30.0,1.0,'together',0,737,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',21.0,23.0,1.0,'together',0,738,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',6.0,999.0,0.0,'',0,738,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',22.0,999.0,1.0,'together',1,738,0);
INSERT INTO "bidding_term" VALUES(3,0,'quality','m','',5.0,999.0,1.0,'',1,738,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',23.0,24.0,1.0,'together',0,739,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',24.0,999.0,1.0,'together',1,739,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,22.0,1.0,'together',0,740,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,999.0,0.0,'',0,740,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','x','',1.0,999.0,0.0,'',0,740,0);
INSERT INTO "bidding_term" VALUES(3,0,'major','x','',1.0,999.0,0.0,'',1,740,0);
INSERT INTO "bidding_term" VALUES(3,1,'length','x','',6.0,999.0,0.0,'',1,740,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,23.0,1.0,'together',0,741,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,24.0,1.0,'together',0,742,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',37.0,999.0,1.0,'together',0,743,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,36.0,1.0,'together',0,744,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',1.0,999.0,1.0,'extra',0,745,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',2.0,999.0,1.0,'extra',1,745,0);
INSERT INTO "bidding_term" VALUES(1,1,'points','','',2.0,999.0,1.0,'extra',1,745,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',1.0,999.0,1.0,'extra',0,746,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,1.0,1.0,'extra',0,747,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',3.0,999.0,0.0,'',0,748,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',-99.0,2.0,0.0,'',0,749,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',8.0,999.0,0.0,'together',0,750,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',-99.0,7.0,0.0,'together',0,751,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',24.0,30.0,1.0,'together',0,752,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,999.0,0.0,'',0,752,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,999.0,1.0,'together',0,753,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,753,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,999.0,1.0,'together',0,754,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,4.0,0.0,'',0,754,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',-99.0,3.0,0.0,'',1,754,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,999.0,1.0,'together',0,755,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',-99.0,31.0,1.0,'together',0,755,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','x','',1.0,999.0,0.0,'',1,755,0);
INSERT INTO "bidding_term" VALUES(2,1,'length','C','',-99.0,4.0,0.0,'',1,755,0);
INSERT INTO "bidding_term" VALUES(3,0,'stopper','x','',1.0,999.0,0.0,'',1,755,0);
INSERT INTO "bidding_term" VALUES(3,1,'length','D','',-99.0,4.0,0.0,'',1,755,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,999.0,1.0,'together',0,756,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',5.0,999.0,0.0,'',0,756,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',19.0,24.0,1.0,'together',0,757,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,757,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',0,757,0);
INSERT INTO "bidding_term" VALUES(3,0,'points','','',20.0,999.0,1.0,'together',1,757,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,999.0,1.0,'together',0,758,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',3.0,999.0,0.0,'',0,758,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',23.0,24.0,1.0,'together',0,759,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','x','',1.0,999.0,0.0,'',0,759,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',24.0,30.0,1.0,'together',0,760,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,999.0,0.0,'',0,760,0);
INSERT INTO "bidding_term" VALUES(2,0,'opposing','M','',-99.0,0.0,0.0,'',0,760,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,999.0,1.0,'together',0,761,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,761,0);
INSERT INTO "bidding_term" VALUES(2,0,'opposing','M','',-99.0,0.0,0.0,'',0,761,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,999.0,1.0,'together',0,762,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',-99.0,31.0,1.0,'together',0,762,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',19.0,24.0,1.0,'together',0,763,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,999.0,0.0,'',0,763,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','x','',1.0,999.0,0.0,'',0,763,0);
INSERT INTO "bidding_term" VALUES(3,0,'opposing','x','',-99.0,0.0,0.0,'',0,763,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',23.0,999.0,1.0,'together',0,764,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',4.0,999.0,0.0,'',0,765,0);
INSERT INTO "bidding_term" VALUES(1,0,'opposing','M','',-99.0,0.0,0.0,'',0,765,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',23.0,30.0,1.0,'together',0,767,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,999.0,0.0,'',0,767,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',24.0,999.0,1.0,'together',0,768,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,768,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,999.0,1.0,'together',0,769,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',-99.0,31.0,1.0,'together',0,769,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','theirs','',3.0,999.0,0.0,'',1,770,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',-99.0,4.0,0.0,'',1,770,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,4.0,0.0,'',1,770,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',31.0,32.0,1.0,'together',0,771,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',33.0,999.0,1.0,'at-best',1,771,0);
INSERT INTO "bidding_term" VALUES(2,0,'long-suit','','',-99.0,0.0,0.0,'',1,771,0);
INSERT INTO "bidding_term" VALUES(0,0,'top-honours','x','',2.0,999.0,0.0,'',0,772,0);
INSERT INTO "bidding_term" VALUES(0,0,'top-honours','x','',-99.0,1.0,0.0,'',0,773,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,774,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,774,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','M','',1.0,999.0,0.0,'',0,774,0);
INSERT INTO "bidding_term" VALUES(3,0,'quality','M','',5.0,999.0,1.0,'',0,774,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,775,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',5.0,999.0,0.0,'',0,775,0);
INSERT INTO "bidding_term" VALUES(2,0,'quality','m','',5.0,999.0,1.0,'',0,775,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','m','',6.0,999.0,0.0,'',1,775,0);
INSERT INTO "bidding_term" VALUES(3,1,'quality','m','',7.0,999.0,1.0,'',1,775,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,776,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,776,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',-99.0,11.0,1.0,'',1,776,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,24.0,1.0,'',0,778,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,778,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',25.0,27.0,1.0,'',0,779,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,779,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',5.0,999.0,0.0,'',0,780,0);
INSERT INTO "bidding_term" VALUES(1,0,'top','x','',1.0,999.0,0.0,'',0,780,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,24.0,1.0,'',0,781,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',25.0,999.0,1.0,'',0,782,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',-99.0,4.0,1.0,'',0,783,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',3.0,999.0,0.0,'',0,783,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','x','',1.0,999.0,0.0,'',0,783,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',5.0,999.0,1.0,'',0,784,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',3.0,999.0,0.0,'',0,784,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','x','',1.0,999.0,0.0,'',0,784,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,999.0,1.0,'',0,785,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,785,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','M','',1.0,999.0,0.0,'',0,785,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',5.0,999.0,1.0,'',0,786,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',4.0,999.0,0.0,'',0,786,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,4.0,1.0,'',0,787,0);
INSERT INTO "bidding_term" VALUES(1,0,'major','x','',1.0,999.0,0.0,'',0,787,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,999.0,1.0,'',0,788,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','D','',5.0,999.0,0.0,'',0,788,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','D','',1.0,999.0,0.0,'',0,788,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,9.0,1.0,'',0,789,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',5.0,999.0,0.0,'',0,790,0);
INSERT INTO "bidding_term" VALUES(1,0,'top','x','',1.0,999.0,0.0,'',0,790,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',3.0,999.0,0.0,'',0,791,0);
INSERT INTO "bidding_term" VALUES(1,0,'major','x','',1.0,999.0,0.0,'',0,791,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',5.0,999.0,0.0,'',0,792,0);
INSERT INTO "bidding_term" VALUES(1,0,'top','y','',1.0,999.0,0.0,'',0,792,0);
INSERT INTO "bidding_term" VALUES(0,0,'balanced','','',1.0,999.0,0.0,'',0,793,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,24.0,1.0,'',0,794,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,794,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','x','',1.0,999.0,0.0,'',0,794,0);
INSERT INTO "bidding_term" VALUES(0,0,'balanced','','',1.0,999.0,0.0,'',0,795,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','x','',1.0,999.0,0.0,'',0,795,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',5.0,999.0,0.0,'',0,796,0);
INSERT INTO "bidding_term" VALUES(1,0,'top','y','',1.0,999.0,0.0,'',0,796,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','y','',1.0,999.0,0.0,'',0,796,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,24.0,1.0,'',0,798,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,798,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','x','',1.0,999.0,0.0,'',0,798,0);
INSERT INTO "bidding_term" VALUES(0,0,'balanced','','',1.0,999.0,0.0,'',0,799,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','x','',1.0,999.0,0.0,'',0,799,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',5.0,999.0,0.0,'',0,800,0);
INSERT INTO "bidding_term" VALUES(1,0,'top','y','',1.0,999.0,0.0,'',0,800,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','y','',1.0,999.0,0.0,'',0,800,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',5.0,999.0,0.0,'',0,802,0);
INSERT INTO "bidding_term" VALUES(1,0,'top','y','',1.0,999.0,0.0,'',0,802,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','y','',1.0,999.0,0.0,'',0,802,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',6.0,999.0,0.0,'',0,804,0);
INSERT INTO "bidding_term" VALUES(1,0,'new','y','',1.0,999.0,0.0,'',0,804,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',3.0,5.0,0.0,'',0,804,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,999.0,1.0,'',0,806,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,999.0,0.0,'',0,806,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','x','',1.0,999.0,0.0,'',0,806,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','x','',1.0,999.0,0.0,'',0,806,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',2.0,3.0,0.0,'',0,806,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,999.0,1.0,'',0,807,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',3.0,999.0,0.0,'',0,808,0);
INSERT INTO "bidding_term" VALUES(1,0,'major','x','',1.0,999.0,0.0,'',0,808,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',-99.0,19.0,1.0,'',0,808,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',4.0,999.0,0.0,'',1,808,0);
INSERT INTO "bidding_term" VALUES(3,1,'shortest','','',-99.0,1.0,0.0,'',1,808,0);
INSERT INTO "bidding_term" VALUES(3,2,'vulnerable','','',-99.0,0.0,0.0,'',1,808,0);
INSERT INTO "bidding_term" VALUES(3,3,'hcp','','',14.0,999.0,1.0,'',1,808,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,22.0,1.0,'',0,808,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',1.0,999.0,0.0,'',0,808,1);
INSERT INTO "bidding_term" VALUES(2,0,'major','x','',1.0,999.0,0.0,'',0,808,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,999.0,1.0,'',0,809,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,809,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','M','',1.0,999.0,0.0,'',0,809,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',16.0,999.0,1.0,'',1,809,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','x','',-99.0,1.0,0.0,'',1,809,0);
INSERT INTO "bidding_term" VALUES(4,1,'minor','x','',1.0,999.0,0.0,'',1,809,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','M','',6.0,999.0,0.0,'',1,809,0);
INSERT INTO "bidding_term" VALUES(5,1,'quality','M','',6.0,999.0,1.0,'',1,809,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,13.0,1.0,'',0,810,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',0,810,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',3.0,999.0,0.0,'',0,811,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',2.0,2.0,0.0,'',0,811,1);
INSERT INTO "bidding_term" VALUES(1,0,'quality','M','',2.0,999.0,1.0,'',0,811,1);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',-99.0,2.0,0.0,'',0,812,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',11.0,13.0,1.0,'',0,813,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',9.0,999.0,1.0,'',0,813,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',3.0,999.0,0.0,'',0,813,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',10.0,12.0,1.0,'',0,814,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',9.0,999.0,1.0,'',0,814,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','m','',5.0,999.0,0.0,'',0,814,0);
INSERT INTO "bidding_term" VALUES(3,0,'top','m','',1.0,999.0,0.0,'',0,814,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','M','',-99.0,2.0,0.0,'',0,814,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','S','',-99.0,3.0,0.0,'',0,814,0);
INSERT INTO "bidding_term" VALUES(5,1,'above','M','H',1.0,999.0,0.0,'',0,814,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',10.0,12.0,1.0,'',0,815,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',9.0,999.0,1.0,'',0,815,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',5.0,999.0,0.0,'',0,815,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','M','',-99.0,2.0,0.0,'',0,815,0);
INSERT INTO "bidding_term" VALUES(4,0,'above','M','H',1.0,999.0,0.0,'',0,815,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,12.0,1.0,'',0,816,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,816,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',-99.0,2.0,0.0,'',0,816,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,3.0,0.0,'',0,816,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,999.0,1.0,'',0,817,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',0,817,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',4.0,999.0,0.0,'',0,817,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','M','',-99.0,2.0,0.0,'',0,817,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,11.0,1.0,'',0,818,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',-99.0,2.0,0.0,'',0,818,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,3.0,0.0,'',0,818,0);
INSERT INTO "bidding_term" VALUES(2,1,'above','M','H',1.0,999.0,0.0,'',0,818,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',9.0,11.0,1.0,'',0,819,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',4.0,999.0,0.0,'',0,819,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',3.0,999.0,0.0,'',0,819,0);
INSERT INTO "bidding_term" VALUES(3,0,'above','M','x',1.0,999.0,0.0,'',0,819,0);
INSERT INTO "bidding_term" VALUES(3,1,'level','','',2.0,2.0,0.0,'',0,819,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',2.0,9.0,1.0,'',0,820,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,820,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',-99.0,1.0,0.0,'',0,820,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',11.0,12.0,1.0,'',0,821,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',8.0,999.0,1.0,'',0,821,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',-99.0,12.0,0.0,'',0,821,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','M','',3.0,999.0,0.0,'',0,821,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',6.0,10.0,1.0,'',0,822,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',0,822,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',3.0,999.0,0.0,'',0,822,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',17.0,999.0,1.0,'',0,823,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,999.0,0.0,'',0,823,0);
INSERT INTO "bidding_term" VALUES(2,0,'passed','','',-99.0,0.0,0.0,'',0,823,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',18.0,999.0,1.0,'',1,823,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','x','',6.0,999.0,0.0,'',1,823,0);
INSERT INTO "bidding_term" VALUES(5,0,'quality','x','',7.0,999.0,1.0,'',1,823,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',12.0,999.0,1.0,'',0,824,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',11.0,999.0,0.0,'',0,824,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',5.0,999.0,0.0,'',0,824,0);
INSERT INTO "bidding_term" VALUES(3,0,'top','x','',1.0,999.0,0.0,'',0,824,0);
INSERT INTO "bidding_term" VALUES(4,0,'longer','x','S',1.0,999.0,0.0,'',0,824,0);
INSERT INTO "bidding_term" VALUES(5,0,'above','M','x',1.0,999.0,0.0,'',0,824,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,999.0,1.0,'',0,825,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',0,825,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',4.0,999.0,0.0,'',0,825,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',11.0,999.0,1.0,'',0,826,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',10.0,999.0,1.0,'',0,826,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',5.0,999.0,0.0,'',0,826,0);
INSERT INTO "bidding_term" VALUES(3,0,'top','x','',1.0,999.0,0.0,'',0,826,0);
INSERT INTO "bidding_term" VALUES(4,0,'above','M','x',1.0,999.0,0.0,'',0,826,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',11.0,999.0,1.0,'',0,827,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',10.0,999.0,1.0,'',0,827,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','m','',4.0,999.0,0.0,'',0,827,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',11.0,999.0,1.0,'',0,828,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',10.0,999.0,1.0,'',0,828,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','C','',3.0,999.0,0.0,'',0,828,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','M','',3.0,999.0,0.0,'',0,828,0);
INSERT INTO "bidding_term" VALUES(3,1,'length','H','',4.0,4.0,0.0,'',0,828,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,10.0,1.0,'',0,829,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',-99.0,2.0,0.0,'',0,829,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,15.0,1.0,'',0,830,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,830,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',2.0,2.0,0.0,'',0,830,0);
INSERT INTO "bidding_term" VALUES(3,0,'passed','','',-99.0,0.0,0.0,'',0,830,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,999.0,1.0,'',0,831,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',4.0,999.0,1.0,'',0,831,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',6.0,999.0,0.0,'',0,831,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,5.0,1.0,'',0,832,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,17.0,1.0,'',0,833,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,833,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',2.0,2.0,0.0,'',0,833,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',17.0,999.0,1.0,'',0,834,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,999.0,0.0,'',0,834,0);
INSERT INTO "bidding_term" VALUES(2,0,'passed','','',-99.0,0.0,0.0,'',0,834,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',18.0,999.0,1.0,'',1,834,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','x','',6.0,999.0,0.0,'',1,834,0);
INSERT INTO "bidding_term" VALUES(5,0,'quality','x','',7.0,999.0,1.0,'',1,834,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',13.0,999.0,1.0,'',0,835,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',11.0,999.0,1.0,'',0,835,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','C','',5.0,999.0,0.0,'',0,835,0);
INSERT INTO "bidding_term" VALUES(3,0,'longer','C','H',1.0,999.0,0.0,'',0,835,0);
INSERT INTO "bidding_term" VALUES(4,0,'longer','C','S',1.0,999.0,0.0,'',0,835,0);
INSERT INTO "bidding_term" VALUES(5,0,'above','m','C',1.0,999.0,0.0,'',0,835,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,999.0,1.0,'',0,836,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',0,836,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','D','',5.0,999.0,0.0,'',0,836,0);
INSERT INTO "bidding_term" VALUES(3,0,'longer','D','H',1.0,999.0,0.0,'',0,836,0);
INSERT INTO "bidding_term" VALUES(4,0,'longer','D','S',1.0,999.0,0.0,'',0,836,0);
INSERT INTO "bidding_term" VALUES(5,0,'points','','',12.0,999.0,1.0,'',0,836,0);
INSERT INTO "bidding_term" VALUES(5,1,'length','H','',-99.0,3.0,0.0,'',0,836,0);
INSERT INTO "bidding_term" VALUES(6,0,'points','','',12.0,999.0,1.0,'',0,836,0);
INSERT INTO "bidding_term" VALUES(6,1,'length','S','',-99.0,3.0,0.0,'',0,836,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,999.0,1.0,'',0,837,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',0,837,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',4.0,999.0,0.0,'',0,837,0);
INSERT INTO "bidding_term" VALUES(3,0,'longer','S','H',1.0,999.0,0.0,'',0,837,0);
INSERT INTO "bidding_term" VALUES(3,1,'length','S','',5.0,999.0,0.0,'',0,837,0);
INSERT INTO "bidding_term" VALUES(4,0,'longer','S','H',0.0,999.0,0.0,'',0,837,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,999.0,1.0,'',0,838,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',0,838,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',4.0,999.0,0.0,'',0,838,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,15.0,1.0,'',0,839,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,839,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',-99.0,3.0,0.0,'',0,839,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,3.0,0.0,'',0,839,0);
INSERT INTO "bidding_term" VALUES(4,0,'passed','','',-99.0,0.0,0.0,'',0,839,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,12.0,1.0,'',0,840,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,840,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',-99.0,3.0,0.0,'',0,840,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,3.0,0.0,'',0,840,0);
INSERT INTO "bidding_term" VALUES(4,0,'passed','','',1.0,999.0,0.0,'',0,840,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,17.0,1.0,'',0,841,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,841,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',-99.0,3.0,0.0,'',0,841,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,3.0,0.0,'',0,841,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,17.0,1.0,'',0,841,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',6.0,999.0,0.0,'',0,841,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',-99.0,3.0,0.0,'',0,841,1);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,3.0,0.0,'',0,841,1);
INSERT INTO "bidding_term" VALUES(4,0,'length','om','',-99.0,2.0,0.0,'',0,841,1);
INSERT INTO "bidding_term" VALUES(5,0,'hcp','','',13.0,999.0,1.0,'',1,841,1);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',11.0,13.0,1.0,'',0,842,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',10.0,12.0,1.0,'',0,842,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','m','',5.0,999.0,0.0,'',0,842,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,12.0,1.0,'',0,842,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',4.0,999.0,0.0,'',0,842,1);
INSERT INTO "bidding_term" VALUES(2,0,'above','m','C',1.0,999.0,0.0,'',0,842,1);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',11.0,999.0,1.0,'',0,843,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',10.0,999.0,1.0,'',0,843,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','C','',4.0,999.0,0.0,'',0,843,0);
INSERT INTO "bidding_term" VALUES(3,0,'above','m','C',1.0,999.0,0.0,'',0,843,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,999.0,1.0,'',0,844,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',0,844,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','D','',4.0,999.0,0.0,'',0,844,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','C','',-99.0,4.0,0.0,'',1,844,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,10.0,1.0,'',0,845,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',0,845,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','m','',5.0,999.0,0.0,'',0,845,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,10.0,1.0,'',0,845,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',4.0,999.0,0.0,'',0,845,1);
INSERT INTO "bidding_term" VALUES(2,0,'above','m','C',1.0,999.0,0.0,'',0,845,1);
INSERT INTO "bidding_term" VALUES(3,0,'balanced','','',-99.0,0.0,0.0,'',0,845,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,10.0,1.0,'',0,846,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',-99.0,3.0,0.0,'',0,846,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,3.0,0.0,'',0,846,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,999.0,1.0,'',0,847,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','D','',3.0,999.0,0.0,'',0,847,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,999.0,1.0,'',0,848,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',3.0,999.0,0.0,'',0,848,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','m','C',1.0,999.0,0.0,'',0,848,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,999.0,1.0,'',0,849,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',3.0,999.0,1.0,'',0,849,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',6.0,999.0,0.0,'',0,849,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,5.0,1.0,'',0,850,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',25.0,30.0,1.0,'together',0,851,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',24.0,30.0,1.0,'together',0,851,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,999.0,0.0,'',0,851,1);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',-99.0,21.0,1.0,'together',0,852,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',19.0,999.0,1.0,'',0,853,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',15.0,999.0,1.0,'',0,853,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',8.0,999.0,0.0,'together',0,853,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',1.0,999.0,0.0,'',0,853,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',16.0,18.0,1.0,'',0,854,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',13.0,999.0,1.0,'',0,854,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',8.0,999.0,0.0,'together',0,854,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',1.0,999.0,0.0,'',0,854,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',-99.0,15.0,1.0,'',0,855,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',8.0,999.0,0.0,'together',0,855,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',14.0,18.0,1.0,'',0,856,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',8.0,999.0,0.0,'together',0,856,0);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',-99.0,0.0,0.0,'',0,856,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',-99.0,15.0,1.0,'',0,857,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',3.0,3.0,0.0,'',0,857,0);
INSERT INTO "bidding_term" VALUES(2,0,'competition','','',1.0,999.0,0.0,'',0,857,0);
INSERT INTO "bidding_term" VALUES(3,0,'ours','','',-99.0,0.0,0.0,'',0,857,0);
INSERT INTO "bidding_term" VALUES(4,0,'shortest','','',-99.0,2.0,0.0,'',0,857,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',18.0,19.0,1.0,'',0,858,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,858,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','theirs','',1.0,999.0,0.0,'',0,858,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',17.0,17.0,0.0,'',0,858,1);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,858,1);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','theirs','',1.0,999.0,0.0,'',0,858,1);
INSERT INTO "bidding_term" VALUES(3,0,'notrump-top','','',16.0,16.0,0.0,'',0,858,1);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',19.0,999.0,1.0,'',0,859,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',18.0,999.0,1.0,'',0,859,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','z','',4.0,999.0,0.0,'',0,859,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','z','',1.0,999.0,0.0,'',0,859,0);
INSERT INTO "bidding_term" VALUES(4,0,'above','x','z',1.0,999.0,0.0,'',0,859,0);
INSERT INTO "bidding_term" VALUES(4,1,'above','z','y',1.0,999.0,0.0,'',0,859,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,18.0,1.0,'',0,860,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',4.0,999.0,0.0,'',0,860,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','z','',1.0,999.0,0.0,'',0,860,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,17.0,1.0,'',0,861,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,861,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','theirs','',1.0,999.0,0.0,'',0,861,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',17.0,999.0,1.0,'',0,862,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',16.0,999.0,1.0,'',0,862,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','z','',4.0,999.0,0.0,'',0,862,0);
INSERT INTO "bidding_term" VALUES(3,0,'longer','x','z',1.0,999.0,0.0,'',0,862,0);
INSERT INTO "bidding_term" VALUES(4,0,'above','z','x',1.0,999.0,0.0,'',0,862,0);
INSERT INTO "bidding_term" VALUES(5,0,'above','y','z',1.0,999.0,0.0,'',0,862,0);
INSERT INTO "bidding_term" VALUES(6,0,'new','z','',1.0,999.0,0.0,'',0,862,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','y','',16.0,18.0,1.0,'',0,863,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',13.0,999.0,1.0,'',0,863,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',4.0,999.0,0.0,'',0,863,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','y','',-99.0,15.0,1.0,'',0,864,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',4.0,999.0,0.0,'',0,864,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,18.0,1.0,'',0,865,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',5.0,999.0,0.0,'',0,865,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','x','z',1.0,999.0,0.0,'',0,865,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','z','',1.0,999.0,0.0,'',0,865,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',18.0,999.0,1.0,'',0,866,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',6.0,999.0,0.0,'',0,866,0);
INSERT INTO "bidding_term" VALUES(2,0,'minor','x','',1.0,999.0,0.0,'',0,866,0);
INSERT INTO "bidding_term" VALUES(3,0,'stopper','theirs','',1.0,999.0,0.0,'',0,866,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',20.0,999.0,1.0,'',0,867,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',6.0,999.0,0.0,'',0,867,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','x','',1.0,999.0,0.0,'',0,867,0);
INSERT INTO "bidding_term" VALUES(0,0,'tricks','','',9.0,999.0,0.5,'',0,867,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',8.0,999.0,0.0,'',0,867,1);
INSERT INTO "bidding_term" VALUES(2,0,'major','x','',1.0,999.0,0.0,'',0,867,1);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',17.0,20.0,1.0,'',0,868,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',15.0,999.0,1.0,'',0,868,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',6.0,999.0,0.0,'',0,868,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',16.0,999.0,1.0,'',1,868,0);
INSERT INTO "bidding_term" VALUES(3,1,'length','x','',7.0,999.0,0.0,'',1,868,0);
INSERT INTO "bidding_term" VALUES(4,0,'quality','x','',5.0,999.0,1.0,'',1,868,0);
INSERT INTO "bidding_term" VALUES(4,1,'hcp','','',17.0,999.0,1.0,'',1,868,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,18.0,1.0,'',0,869,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',4.0,999.0,0.0,'',0,869,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','x','z',1.0,999.0,0.0,'',0,869,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','z','',1.0,999.0,0.0,'',0,869,0);
INSERT INTO "bidding_term" VALUES(4,0,'balanced','','',-99.0,0.0,0.0,'',0,869,0);
INSERT INTO "bidding_term" VALUES(5,0,'hcp','','',15.0,999.0,1.0,'',1,869,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,16.0,1.0,'',0,870,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',-99.0,18.0,1.0,'',0,870,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',6.0,999.0,0.0,'',0,870,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,18.0,1.0,'',0,871,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',4.0,999.0,0.0,'',0,871,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','x','z',1.0,999.0,0.0,'',0,871,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','z','',1.0,999.0,0.0,'',0,871,0);
INSERT INTO "bidding_term" VALUES(4,0,'balanced','','',-99.0,0.0,0.0,'',0,871,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','y','',-99.0,15.0,1.0,'',0,872,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',3.0,3.0,0.0,'',0,872,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',-99.0,1.0,0.0,'',0,872,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,16.0,1.0,'',0,873,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,5.0,0.0,'',0,873,0);
INSERT INTO "bidding_term" VALUES(2,0,'balanced','','',-99.0,0.0,0.0,'',0,873,0);
INSERT INTO "bidding_term" VALUES(2,1,'competition','','',1.0,999.0,0.0,'',0,873,0);
INSERT INTO "bidding_term" VALUES(3,0,'shortest','','',-99.0,1.0,0.0,'',1,873,0);
INSERT INTO "bidding_term" VALUES(3,1,'stopper','theirs','',-99.0,0.0,0.0,'',1,873,0);
INSERT INTO "bidding_term" VALUES(3,2,'hcp','','',15.0,999.0,1.0,'',1,873,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,14.0,1.0,'',0,874,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',19.0,999.0,1.0,'',0,875,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',18.0,999.0,1.0,'',0,875,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',4.0,999.0,0.0,'',0,875,0);
INSERT INTO "bidding_term" VALUES(3,0,'above','x','y',1.0,999.0,0.0,'',0,875,0);
INSERT INTO "bidding_term" VALUES(4,0,'new','y','',1.0,999.0,0.0,'',0,875,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',19.0,999.0,1.0,'',0,876,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',6.0,999.0,0.0,'',0,876,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','x','',1.0,999.0,0.0,'',0,876,0);
INSERT INTO "bidding_term" VALUES(0,0,'tricks','','',9.0,999.0,0.5,'',0,876,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',8.0,999.0,0.0,'',0,876,1);
INSERT INTO "bidding_term" VALUES(2,0,'major','x','',1.0,999.0,0.0,'',0,876,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',19.0,999.0,1.0,'',0,877,0);
INSERT INTO "bidding_term" VALUES(1,0,'semi-balanced','','',1.0,999.0,0.0,'',0,877,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',17.0,999.0,1.0,'',0,878,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',16.0,999.0,1.0,'',0,878,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',4.0,999.0,0.0,'',0,878,0);
INSERT INTO "bidding_term" VALUES(3,0,'longer','x','y',1.0,999.0,0.0,'',0,878,0);
INSERT INTO "bidding_term" VALUES(4,0,'above','y','x',1.0,999.0,0.0,'',0,878,0);
INSERT INTO "bidding_term" VALUES(5,0,'new','y','',1.0,999.0,0.0,'',0,878,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',17.0,19.0,1.0,'',0,879,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',15.0,999.0,1.0,'',0,879,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',6.0,999.0,0.0,'',0,879,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',17.0,18.0,1.0,'',0,880,0);
INSERT INTO "bidding_term" VALUES(1,0,'semi-balanced','','',1.0,999.0,0.0,'',0,880,0);
INSERT INTO "bidding_term" VALUES(2,0,'balanced','','',1.0,999.0,0.0,'',1,880,0);
INSERT INTO "bidding_term" VALUES(2,1,'minor','x','',1.0,999.0,0.0,'',1,880,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,18.0,1.0,'',0,881,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,881,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','x','y',1.0,999.0,0.0,'',0,881,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','y','',1.0,999.0,0.0,'',0,881,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,15.0,1.0,'',0,882,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',-99.0,18.0,1.0,'',0,882,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',6.0,999.0,0.0,'',0,882,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,18.0,1.0,'',0,883,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',4.0,999.0,0.0,'',0,883,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',5.0,999.0,0.0,'',0,883,0);
INSERT INTO "bidding_term" VALUES(3,0,'above','x','y',1.0,999.0,0.0,'',0,883,0);
INSERT INTO "bidding_term" VALUES(4,0,'new','y','',1.0,999.0,0.0,'',0,883,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,16.0,1.0,'',0,884,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','y','',15.0,19.0,1.0,'',0,885,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',13.0,999.0,1.0,'',0,885,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',3.0,999.0,0.0,'',0,885,0);
INSERT INTO "bidding_term" VALUES(3,0,'major','y','',1.0,999.0,0.0,'',0,885,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','y','',-99.0,14.0,1.0,'',0,886,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',3.0,999.0,0.0,'',0,886,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','y','',1.0,999.0,0.0,'',0,886,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,18.0,1.0,'',0,887,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',4.0,999.0,0.0,'',0,887,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','x','z',1.0,999.0,0.0,'',0,887,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','z','',1.0,999.0,0.0,'',0,887,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',15.0,999.0,1.0,'',0,888,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',14.0,999.0,1.0,'',0,888,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','z','',4.0,999.0,0.0,'',0,888,0);
INSERT INTO "bidding_term" VALUES(3,0,'longer','x','z',1.0,999.0,0.0,'',0,888,0);
INSERT INTO "bidding_term" VALUES(4,0,'above','z','x',1.0,999.0,0.0,'',0,888,0);
INSERT INTO "bidding_term" VALUES(5,0,'new','z','',1.0,999.0,0.0,'',0,888,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',16.0,999.0,1.0,'',0,889,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',15.0,999.0,1.0,'',0,889,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',6.0,999.0,0.0,'',0,889,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',1.0,999.0,0.0,'',0,889,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',15.0,999.0,1.0,'',0,890,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',14.0,999.0,1.0,'',0,890,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','z','',4.0,999.0,0.0,'',0,890,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','z','',1.0,999.0,0.0,'',0,890,0);
INSERT INTO "bidding_term" VALUES(4,0,'balanced','','',-99.0,0.0,0.0,'',0,890,0);
INSERT INTO "bidding_term" VALUES(5,0,'skips','','',-99.0,0.0,0.0,'',0,890,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',19.0,999.0,1.0,'',0,891,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',4.0,999.0,0.0,'',0,891,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','z','',1.0,999.0,0.0,'',0,891,0);
INSERT INTO "bidding_term" VALUES(3,0,'above','x','z',1.0,999.0,0.0,'',0,891,0);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',1.0,1.0,0.0,'',0,891,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,19.0,1.0,'',0,892,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,892,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','theirs','',1.0,999.0,0.0,'',0,892,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,16.0,1.0,'',0,893,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',6.0,999.0,0.0,'',0,893,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,14.0,1.0,'',0,894,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,894,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','theirs','',1.0,999.0,0.0,'',0,894,0);
INSERT INTO "bidding_term" VALUES(3,0,'minor','x','',1.0,999.0,0.0,'',1,894,0);
INSERT INTO "bidding_term" VALUES(3,1,'stopper','unbid','',1.0,999.0,0.0,'',1,894,0);
INSERT INTO "bidding_term" VALUES(4,0,'minor','x','',1.0,999.0,0.0,'',1,894,0);
INSERT INTO "bidding_term" VALUES(4,1,'quality','x','',-99.0,5.0,1.0,'',1,894,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,16.0,1.0,'',0,895,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',4.0,999.0,0.0,'',0,895,0);
INSERT INTO "bidding_term" VALUES(2,0,'minor','y','',1.0,999.0,0.0,'',0,895,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,15.0,1.0,'',0,895,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',3.0,3.0,0.0,'',0,895,1);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',-99.0,1.0,0.0,'',0,895,1);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',4.0,4.0,0.0,'',0,895,1);
INSERT INTO "bidding_term" VALUES(4,0,'minor','y','',1.0,999.0,0.0,'',0,895,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,14.0,1.0,'',0,896,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,896,0);
INSERT INTO "bidding_term" VALUES(2,0,'minor','x','',1.0,999.0,0.0,'',0,896,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',4.0,4.0,0.0,'',1,896,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,16.0,1.0,'',0,897,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,999.0,0.0,'',0,897,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,19.0,1.0,'',0,898,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,898,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',-99.0,3.0,0.0,'',0,898,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,999.0,1.0,'',0,899,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',4.0,999.0,0.0,'',0,899,0);
INSERT INTO "bidding_term" VALUES(2,0,'minor','y','',1.0,999.0,0.0,'',0,899,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','H','',15.0,19.0,1.0,'',0,900,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',3.0,999.0,0.0,'',0,900,0);
INSERT INTO "bidding_term" VALUES(2,0,'standing','H','',1.0,999.0,0.0,'',0,900,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',17.0,999.0,1.0,'',0,901,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,999.0,0.0,'',0,901,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',15.0,16.0,1.0,'',0,902,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,999.0,0.0,'',0,902,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,14.0,1.0,'',0,903,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,999.0,0.0,'',0,903,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,18.0,1.0,'',0,904,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',4.0,999.0,0.0,'',0,904,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','y','',1.0,999.0,0.0,'',0,904,0);
INSERT INTO "bidding_term" VALUES(3,0,'above','M','y',1.0,999.0,0.0,'',0,904,0);
INSERT INTO "bidding_term" VALUES(4,0,'hcp','','',14.0,999.0,1.0,'',1,904,0);
INSERT INTO "bidding_term" VALUES(4,1,'major','y','',1.0,999.0,0.0,'',1,904,0);
INSERT INTO "bidding_term" VALUES(4,2,'length','x','',-99.0,1.0,0.0,'',1,904,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,13.0,1.0,'',0,905,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',2.0,999.0,0.0,'',0,905,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,15.0,1.0,'',0,906,0);
INSERT INTO "bidding_term" VALUES(1,0,'semi-balanced','','',1.0,999.0,0.0,'',0,906,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',3.0,999.0,0.0,'',0,907,0);
INSERT INTO "bidding_term" VALUES(1,0,'major','y','',1.0,999.0,0.0,'',1,907,0);
INSERT INTO "bidding_term" VALUES(1,1,'length','y','',4.0,999.0,0.0,'',1,907,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','y','',1.0,999.0,0.0,'',1,907,0);
INSERT INTO "bidding_term" VALUES(2,1,'level','','',3.0,3.0,0.0,'',1,907,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',5.0,999.0,0.0,'',0,908,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',6.0,999.0,0.0,'',1,908,0);
INSERT INTO "bidding_term" VALUES(1,1,'level','','',3.0,3.0,0.0,'',1,908,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','z','',4.0,999.0,0.0,'',0,909,0);
INSERT INTO "bidding_term" VALUES(1,0,'new','z','',1.0,999.0,0.0,'',0,909,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,3.0,0.0,'',0,909,0);
INSERT INTO "bidding_term" VALUES(0,0,'semi-balanced','','',1.0,999.0,0.0,'',0,910,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',5.0,999.0,0.0,'',0,911,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',4.0,999.0,0.0,'',0,912,0);
INSERT INTO "bidding_term" VALUES(1,0,'shortest','','',-99.0,1.0,0.0,'',0,912,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',5.0,999.0,0.0,'',1,912,0);
INSERT INTO "bidding_term" VALUES(2,1,'major','y','',1.0,999.0,0.0,'',1,912,0);
INSERT INTO "bidding_term" VALUES(2,2,'hcp','','',15.0,999.0,1.0,'',1,912,0);
INSERT INTO "bidding_term" VALUES(0,0,'shortest','','',2.0,999.0,0.0,'',0,913,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,5.0,0.0,'',0,913,0);
INSERT INTO "bidding_term" VALUES(1,1,'minor','x','',1.0,999.0,0.0,'',0,913,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',25.0,30.0,1.0,'together',1,913,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,32.0,1.0,'together',0,914,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,999.0,1.0,'',0,915,0);
INSERT INTO "bidding_term" VALUES(1,0,'semi-balanced','','',1.0,999.0,0.0,'',0,915,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',25.0,30.0,1.0,'together',1,915,0);
INSERT INTO "bidding_term" VALUES(3,0,'balanced','','',1.0,999.0,0.0,'',1,915,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',23.0,32.0,1.0,'together',0,916,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',24.0,30.0,1.0,'together',0,917,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',26.0,999.0,1.0,'together',1,917,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',8.0,999.0,0.0,'together',1,917,0);
INSERT INTO "bidding_term" VALUES(2,1,'shortest','','',-99.0,1.0,0.0,'',1,917,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',24.0,30.0,1.0,'together',0,918,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',8.0,999.0,0.0,'together',1,918,0);
INSERT INTO "bidding_term" VALUES(1,1,'shortest','','',-99.0,1.0,0.0,'',1,918,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',25.0,30.0,1.0,'together',0,919,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,4.0,0.0,'',0,919,0);
INSERT INTO "bidding_term" VALUES(2,0,'semi-balanced','','',1.0,999.0,0.0,'',0,919,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','M','',-99.0,7.0,0.0,'together',0,919,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',-99.0,21.0,1.0,'together',0,920,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,31.0,1.0,'together',0,921,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',6.0,999.0,0.0,'',0,921,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','y','',1.0,999.0,0.0,'',0,921,0);
INSERT INTO "bidding_term" VALUES(3,0,'points','','',26.0,999.0,1.0,'together',1,921,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',23.0,25.0,1.0,'together',0,922,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',6.0,999.0,0.0,'',0,922,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,999.0,1.0,'together',0,923,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,923,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','z','',4.0,999.0,0.0,'',0,923,0);
INSERT INTO "bidding_term" VALUES(3,0,'above','y','z',1.0,999.0,0.0,'',0,923,0);
INSERT INTO "bidding_term" VALUES(4,0,'major','z','',1.0,999.0,0.0,'',1,923,0);
INSERT INTO "bidding_term" VALUES(4,1,'length','z','',5.0,999.0,0.0,'',1,923,0);
INSERT INTO "bidding_term" VALUES(4,2,'points','','',29.0,999.0,1.0,'together',1,923,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',24.0,999.0,1.0,'together',0,924,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',4.0,999.0,0.0,'',0,924,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','y','z',1.0,999.0,0.0,'',0,924,0);
INSERT INTO "bidding_term" VALUES(3,0,'above','z','y',1.0,999.0,0.0,'',0,924,0);
INSERT INTO "bidding_term" VALUES(4,0,'new','z','',1.0,999.0,0.0,'',0,924,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,999.0,1.0,'together',0,925,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',-99.0,30.0,1.0,'together',0,925,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',-99.0,5.0,0.0,'',1,925,0);
INSERT INTO "bidding_term" VALUES(2,1,'minor','y','',1.0,999.0,0.0,'',1,925,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,999.0,0.0,'',0,925,1);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',-99.0,30.0,1.0,'together',0,925,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',-99.0,5.0,0.0,'',1,925,1);
INSERT INTO "bidding_term" VALUES(2,1,'minor','y','',1.0,999.0,0.0,'',1,925,1);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',22.0,24.0,1.0,'together',0,926,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',11.0,999.0,1.0,'',1,926,0);
INSERT INTO "bidding_term" VALUES(1,1,'hcp','','',23.0,999.0,1.0,'together',1,926,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,22.0,1.0,'together',0,927,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,927,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',6.0,999.0,0.0,'',1,927,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,22.0,1.0,'together',0,928,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,928,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','z','',4.0,999.0,0.0,'',0,928,0);
INSERT INTO "bidding_term" VALUES(3,0,'above','y','z',1.0,999.0,0.0,'',0,928,0);
INSERT INTO "bidding_term" VALUES(4,0,'new','z','',1.0,999.0,0.0,'',0,928,0);
INSERT INTO "bidding_term" VALUES(5,0,'major','z','',1.0,999.0,0.0,'',1,928,0);
INSERT INTO "bidding_term" VALUES(5,1,'semi-balanced','','',-99.0,0.0,0.0,'',1,928,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,22.0,1.0,'together',0,929,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,929,0);
INSERT INTO "bidding_term" VALUES(2,0,'balanced','','',-99.0,0.0,0.0,'',1,929,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',2.0,999.0,1.0,'extra',0,930,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',3.0,3.0,0.0,'',0,930,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','y','',1.0,999.0,0.0,'',0,930,0);
INSERT INTO "bidding_term" VALUES(3,0,'shortest','','',-99.0,2.0,0.0,'',1,930,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',2.0,999.0,0.0,'extra',0,931,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',1.0,999.0,1.0,'extra',0,932,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,30.0,1.0,'together',0,933,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',6.0,999.0,0.0,'',0,933,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','y','',1.0,999.0,0.0,'',0,933,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',4.0,999.0,0.0,'',0,934,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,934,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','y','M',1.0,999.0,0.0,'',0,934,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',5.0,999.0,0.0,'',0,935,0);
INSERT INTO "bidding_term" VALUES(1,0,'major','y','',1.0,999.0,0.0,'',0,935,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',4.0,999.0,0.0,'',0,936,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',25.0,999.0,1.0,'together',0,937,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',-99.0,30.0,1.0,'together',0,937,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',13.0,17.0,1.0,'',0,938,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',11.0,999.0,1.0,'',0,938,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',4.0,999.0,0.0,'',0,938,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',11.0,12.0,1.0,'',0,939,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',9.0,999.0,1.0,'',0,939,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',4.0,999.0,0.0,'',0,939,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',6.0,10.0,1.0,'',0,940,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,940,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',13.0,17.0,1.0,'',0,941,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,941,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',10.0,12.0,1.0,'',0,942,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,942,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',13.0,15.0,1.0,'',0,943,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',11.0,14.0,1.0,'',0,943,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',8.0,999.0,0.0,'together',0,943,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',13.0,999.0,1.0,'',0,944,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',3.0,999.0,0.0,'',0,944,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',13.0,18.0,1.0,'',0,945,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',11.0,999.0,1.0,'',0,945,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',8.0,999.0,0.0,'together',0,945,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,16.0,0.0,'',0,945,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',8.0,999.0,0.0,'together',0,945,1);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',14.0,18.0,1.0,'',0,946,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',6.0,999.0,0.0,'',0,946,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','y','',1.0,999.0,0.0,'',0,946,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','y','',7.0,999.0,0.0,'',1,946,0);
INSERT INTO "bidding_term" VALUES(3,1,'quality','y','',8.0,999.0,1.0,'',1,946,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',10.0,18.0,1.0,'',0,946,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',8.0,999.0,0.0,'',0,946,1);
INSERT INTO "bidding_term" VALUES(2,0,'major','y','',1.0,999.0,0.0,'',0,946,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,17.0,1.0,'',0,947,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','unbid','',1.0,999.0,0.0,'',0,947,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',-99.0,4.0,0.0,'',1,947,0);
INSERT INTO "bidding_term" VALUES(2,1,'minor','y','',1.0,999.0,0.0,'',1,947,0);
INSERT INTO "bidding_term" VALUES(3,0,'shortest','','',1.0,999.0,0.0,'',1,947,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','unbid','',-99.0,4.0,0.0,'',1,947,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,999.0,1.0,'',0,948,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','S','',4.0,999.0,0.0,'',0,948,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','S','',1.0,999.0,0.0,'',0,948,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',11.0,12.0,1.0,'',0,949,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',10.0,999.0,1.0,'',0,949,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',8.0,999.0,0.0,'together',0,949,0);
INSERT INTO "bidding_term" VALUES(3,0,'major','x','',1.0,999.0,0.0,'',0,949,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',12.0,14.0,1.0,'',0,950,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',10.0,999.0,1.0,'',0,950,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',6.0,999.0,0.0,'',0,950,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,12.0,1.0,'',0,951,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','unbid','',1.0,999.0,0.0,'',1,951,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',1.0,999.0,0.0,'',1,951,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,12.0,1.0,'',0,952,0);
INSERT INTO "bidding_term" VALUES(1,0,'shortest','','',1.0,999.0,0.0,'',1,952,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,12.0,1.0,'',0,953,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',8.0,999.0,0.0,'expected',0,953,0);
INSERT INTO "bidding_term" VALUES(2,0,'minor','x','',1.0,999.0,0.0,'',0,953,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','z','',10.0,12.0,1.0,'',0,954,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',9.0,999.0,1.0,'',0,954,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','z','',4.0,999.0,0.0,'',0,954,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,12.0,1.0,'',0,955,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',-99.0,10.0,1.0,'',0,955,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',6.0,999.0,0.0,'',0,955,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,10.0,1.0,'',0,956,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',-99.0,3.0,0.0,'',0,956,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','unbid','',1.0,999.0,0.0,'',1,956,0);
INSERT INTO "bidding_term" VALUES(2,1,'length','x','',-99.0,3.0,0.0,'',1,956,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,10.0,1.0,'',0,957,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',2.0,999.0,0.0,'',0,957,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','x','z',0.0,999.0,0.0,'',0,957,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',3.0,999.0,0.0,'',1,957,0);
INSERT INTO "bidding_term" VALUES(3,1,'standing-level','','',2.0,2.0,0.0,'',1,957,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','x','',4.0,999.0,0.0,'',1,957,0);
INSERT INTO "bidding_term" VALUES(4,1,'standing-level','','',2.0,2.0,0.0,'',1,957,0);
INSERT INTO "bidding_term" VALUES(4,2,'major','x','',1.0,999.0,0.0,'',1,957,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,9.0,1.0,'',0,958,0);
INSERT INTO "bidding_term" VALUES(1,0,'longer','z','x',1.0,999.0,0.0,'',0,958,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','z','',3.0,999.0,0.0,'',0,958,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,2.0,0.0,'',0,958,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,10.0,1.0,'',0,959,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',6.0,999.0,0.0,'',0,959,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',-99.0,2.0,0.0,'',0,959,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','y','',-99.0,3.0,0.0,'',0,959,0);
INSERT INTO "bidding_term" VALUES(4,0,'opposing','z','',-99.0,0.0,0.0,'',0,959,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','x','',-99.0,1.0,0.0,'',1,959,0);
INSERT INTO "bidding_term" VALUES(5,1,'level','','',2.0,2.0,0.0,'',1,959,0);
INSERT INTO "bidding_term" VALUES(5,2,'length','z','',7.0,999.0,0.0,'',1,959,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,10.0,1.0,'',0,959,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',5.0,999.0,0.0,'',0,959,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',-99.0,1.0,0.0,'',0,959,1);
INSERT INTO "bidding_term" VALUES(3,0,'length','y','',-99.0,3.0,0.0,'',0,959,1);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',2.0,2.0,0.0,'',0,959,1);
INSERT INTO "bidding_term" VALUES(5,0,'opposing','z','',-99.0,0.0,0.0,'',0,959,1);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',2.0,999.0,0.0,'',0,960,0);
INSERT INTO "bidding_term" VALUES(1,0,'longer','x','y',0.0,999.0,0.0,'',1,960,0);
INSERT INTO "bidding_term" VALUES(1,1,'length','y','',3.0,3.0,0.0,'',1,960,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','x','y',0.0,999.0,0.0,'',1,960,0);
INSERT INTO "bidding_term" VALUES(2,1,'hcp','','',8.0,999.0,1.0,'',1,960,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,11.0,1.0,'',0,961,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',4.0,999.0,0.0,'',0,961,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',9.0,999.0,1.0,'',1,961,0);
INSERT INTO "bidding_term" VALUES(2,1,'length','y','',5.0,999.0,0.0,'',1,961,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',9.0,11.0,1.0,'',0,962,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',10.0,999.0,1.0,'',1,962,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','unbid','',1.0,999.0,0.0,'',1,962,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','y','',-99.0,3.0,0.0,'',1,962,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,11.0,1.0,'',0,963,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',4.0,999.0,0.0,'',0,963,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','z','',1.0,999.0,0.0,'',0,963,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,964,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',4.0,999.0,0.0,'',0,964,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',5.0,999.0,0.0,'',0,965,0);
INSERT INTO "bidding_term" VALUES(1,0,'major','y','',1.0,999.0,0.0,'',0,965,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,13.0,1.0,'',0,966,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','unbid','',1.0,999.0,0.0,'',0,966,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',-99.0,3.0,0.0,'',1,966,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,967,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',3.0,999.0,0.0,'',0,967,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,8.0,1.0,'',0,968,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',-99.0,7.0,1.0,'',1,968,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,999.0,1.0,'',0,969,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,969,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','y','',1.0,999.0,0.0,'',0,969,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','y','',6.0,999.0,0.0,'',1,969,0);
INSERT INTO "bidding_term" VALUES(3,1,'hcp','','',8.0,999.0,1.0,'',1,969,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','y','',6.0,999.0,0.0,'',1,969,0);
INSERT INTO "bidding_term" VALUES(4,1,'quality','y','',4.0,999.0,1.0,'',1,969,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','x','',-99.0,1.0,0.0,'',1,969,0);
INSERT INTO "bidding_term" VALUES(5,1,'minor','x','',1.0,999.0,0.0,'',1,969,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,14.0,1.0,'',0,970,0);
INSERT INTO "bidding_term" VALUES(1,0,'minor','x','',1.0,999.0,0.0,'',1,970,0);
INSERT INTO "bidding_term" VALUES(1,1,'length','x','',-99.0,1.0,0.0,'',1,970,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','unbid','',1.0,999.0,0.0,'',1,970,0);
INSERT INTO "bidding_term" VALUES(2,1,'length','x','',-99.0,2.0,0.0,'',1,970,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','y','',-99.0,5.0,0.0,'',1,970,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,14.0,1.0,'',0,971,0);
INSERT INTO "bidding_term" VALUES(1,0,'minor','x','',1.0,999.0,0.0,'',1,971,0);
INSERT INTO "bidding_term" VALUES(1,1,'length','x','',-99.0,1.0,0.0,'',1,971,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',14.0,18.0,1.0,'',0,972,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',6.0,999.0,0.0,'',0,972,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','y','',1.0,999.0,0.0,'',0,972,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','y','',7.0,999.0,0.0,'',1,972,0);
INSERT INTO "bidding_term" VALUES(3,1,'quality','y','',7.0,999.0,1.0,'',1,972,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',12.0,13.0,1.0,'',0,973,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',10.0,999.0,1.0,'',0,973,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',6.0,999.0,0.0,'',0,973,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,999.0,1.0,'',0,974,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',3.0,999.0,0.0,'',0,974,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','z','',1.0,999.0,0.0,'',0,974,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',12.0,999.0,1.0,'',1,974,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','y','',5.0,999.0,0.0,'',1,974,0);
INSERT INTO "bidding_term" VALUES(5,0,'major','y','',1.0,999.0,0.0,'',1,974,0);
INSERT INTO "bidding_term" VALUES(6,0,'length','x','',-99.0,2.0,0.0,'',1,974,0);
INSERT INTO "bidding_term" VALUES(6,1,'minor','x','',1.0,999.0,0.0,'',1,974,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,12.0,1.0,'',0,975,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,1.0,0.0,'',1,975,0);
INSERT INTO "bidding_term" VALUES(1,1,'minor','x','',1.0,999.0,0.0,'',1,975,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','unbid','',1.0,999.0,0.0,'',1,975,0);
INSERT INTO "bidding_term" VALUES(2,1,'length','x','',-99.0,2.0,0.0,'',1,975,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',10.0,12.0,1.0,'',0,976,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',10.0,999.0,1.0,'',0,976,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',2.0,999.0,0.0,'',0,976,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',10.0,999.0,1.0,'',0,977,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',9.0,999.0,1.0,'',0,977,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',8.0,999.0,0.0,'together',0,977,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',4.0,999.0,0.0,'',0,977,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,999.0,1.0,'',0,978,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',0,978,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',5.0,999.0,0.0,'',0,978,0);
INSERT INTO "bidding_term" VALUES(3,0,'top','M','',1.0,999.0,0.0,'',0,978,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','x','',-99.0,2.0,0.0,'',1,978,0);
INSERT INTO "bidding_term" VALUES(4,1,'minor','x','',1.0,999.0,0.0,'',1,978,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,999.0,1.0,'',0,979,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,9.0,1.0,'',0,980,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,999.0,0.0,'',0,980,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','x','',1.0,999.0,0.0,'',0,980,0);
INSERT INTO "bidding_term" VALUES(3,0,'shortest','','',-99.0,1.0,0.0,'',0,980,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',3.0,8.0,1.0,'',0,981,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',9.0,999.0,0.0,'expected',0,981,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',4.0,999.0,0.0,'',0,981,0);
INSERT INTO "bidding_term" VALUES(3,0,'shortest','','',-99.0,2.0,0.0,'',1,981,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','x','',5.0,999.0,0.0,'',1,981,0);
INSERT INTO "bidding_term" VALUES(4,1,'major','x','',1.0,999.0,0.0,'',1,981,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',6.0,10.0,1.0,'',0,982,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,9.0,1.0,'',0,982,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',3.0,999.0,0.0,'',0,982,0);
INSERT INTO "bidding_term" VALUES(3,0,'major','x','',1.0,999.0,0.0,'',0,982,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,999.0,1.0,'',0,983,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',0,983,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',4.0,999.0,0.0,'',0,983,0);
INSERT INTO "bidding_term" VALUES(3,0,'top','y','',1.0,999.0,0.0,'',0,983,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,999.0,1.0,'',0,984,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',0,984,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',4.0,999.0,0.0,'',0,984,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',6.0,10.0,1.0,'',0,985,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,9.0,1.0,'',0,985,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',4.0,999.0,0.0,'',0,985,0);
INSERT INTO "bidding_term" VALUES(3,0,'minor','x','',1.0,999.0,0.0,'',0,985,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','x','',5.0,999.0,0.0,'',1,985,0);
INSERT INTO "bidding_term" VALUES(4,1,'balanced','','',-99.0,0.0,0.0,'',1,985,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,9.0,1.0,'',0,986,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,986,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','x','y',1.0,999.0,0.0,'',0,986,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','y','',6.0,999.0,0.0,'',1,986,0);
INSERT INTO "bidding_term" VALUES(4,0,'hcp','','',6.0,999.0,1.0,'',1,986,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,9.0,1.0,'',0,987,0);
INSERT INTO "bidding_term" VALUES(1,0,'semi-balanced','','',1.0,999.0,0.0,'',0,987,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',7.0,999.0,1.0,'',1,987,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',3.0,8.0,1.0,'',0,988,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',6.0,999.0,0.0,'',0,988,0);
INSERT INTO "bidding_term" VALUES(2,0,'quality','y','',5.0,999.0,1.0,'',1,988,0);
INSERT INTO "bidding_term" VALUES(0,0,'long-suit','','',-99.0,0.0,0.0,'',1,989,0);
INSERT INTO "bidding_term" VALUES(0,1,'hcp','','',13.0,999.0,1.0,'',1,989,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',4.0,999.0,0.0,'',0,990,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',-99.0,5.0,0.0,'',1,991,0);
INSERT INTO "bidding_term" VALUES(0,1,'hcp','','',13.0,999.0,1.0,'',1,991,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,6.0,0.0,'',1,991,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',3.0,999.0,0.0,'',0,992,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','z','',5.0,999.0,0.0,'',0,993,0);
INSERT INTO "bidding_term" VALUES(1,0,'top','z','',1.0,999.0,0.0,'',0,993,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','z','',1.0,999.0,0.0,'',0,993,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',1.0,2.0,0.0,'',0,993,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','y','',-99.0,2.0,0.0,'',1,993,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','x','',-99.0,2.0,0.0,'',1,993,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',3.0,999.0,0.0,'',0,994,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',3.0,10.0,1.0,'',0,995,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,995,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,10.0,1.0,'',0,995,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,995,1);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',-99.0,0.0,0.0,'',0,995,1);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',15.0,999.0,1.0,'',0,996,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',13.0,999.0,1.0,'',0,996,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',8.0,999.0,0.0,'together',0,996,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',-99.0,0.0,0.0,'',0,996,0);
INSERT INTO "bidding_term" VALUES(4,0,'above','M','x',1.0,999.0,0.0,'',0,996,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',11.0,999.0,1.0,'',0,997,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',9.0,999.0,1.0,'',0,997,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',8.0,999.0,0.0,'together',0,997,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,3.0,0.0,'',0,997,0);
INSERT INTO "bidding_term" VALUES(4,0,'above','M','x',1.0,999.0,0.0,'',0,997,0);
INSERT INTO "bidding_term" VALUES(4,1,'level','','',2.0,2.0,0.0,'',0,997,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',13.0,999.0,1.0,'',0,998,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',12.0,999.0,1.0,'',0,998,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',8.0,999.0,0.0,'together',0,998,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',-99.0,0.0,0.0,'',0,998,0);
INSERT INTO "bidding_term" VALUES(4,0,'above','x','M',1.0,999.0,0.0,'',0,998,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',12.0,17.0,1.0,'',0,999,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',8.0,999.0,0.0,'together',0,999,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',11.0,17.0,1.0,'',0,1000,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',3.0,999.0,0.0,'',0,1000,0);
INSERT INTO "bidding_term" VALUES(2,0,'standing-level','','',3.0,3.0,0.0,'',0,1000,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',3.0,7.0,1.0,'',0,1001,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,1001,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',3.0,3.0,0.0,'',0,1001,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',6.0,10.0,1.0,'',0,1002,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',0,1002,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',3.0,999.0,0.0,'',0,1002,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',8.0,12.0,1.0,'',0,1003,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',6.0,999.0,1.0,'',0,1003,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',8.0,999.0,0.0,'together',0,1003,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',3.0,3.0,0.0,'',0,1003,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',18.0,999.0,1.0,'',0,1004,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',3.0,999.0,0.0,'',0,1004,0);
INSERT INTO "bidding_term" VALUES(2,0,'control','x','',1.0,999.0,0.0,'',0,1004,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,15.0,1.0,'',0,1005,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',16.0,999.0,1.0,'',0,1006,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',11.0,999.0,1.0,'',0,1007,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',9.0,999.0,1.0,'',0,1007,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',5.0,999.0,0.0,'',0,1007,0);
INSERT INTO "bidding_term" VALUES(3,0,'top','M','',1.0,999.0,0.0,'',0,1007,0);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',-99.0,0.0,0.0,'',0,1007,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',12.0,999.0,1.0,'',0,1008,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',11.0,999.0,1.0,'',0,1008,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',5.0,999.0,0.0,'',0,1008,0);
INSERT INTO "bidding_term" VALUES(3,0,'top','M','',1.0,999.0,0.0,'',0,1008,0);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',-99.0,0.0,0.0,'',0,1008,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,999.0,1.0,'',0,1009,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',0,1009,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',4.0,999.0,0.0,'',0,1009,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',13.0,999.0,1.0,'',0,1010,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',11.0,999.0,1.0,'',0,1010,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','m','',5.0,999.0,0.0,'',0,1010,0);
INSERT INTO "bidding_term" VALUES(3,0,'top','m','',1.0,999.0,0.0,'',0,1010,0);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',-99.0,0.0,0.0,'',0,1010,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','m','',6.0,999.0,0.0,'',1,1010,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',11.0,999.0,1.0,'',0,1011,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',10.0,999.0,1.0,'',0,1011,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','m','',5.0,999.0,0.0,'',0,1011,0);
INSERT INTO "bidding_term" VALUES(3,0,'top','m','',1.0,999.0,0.0,'',0,1011,0);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',-99.0,0.0,0.0,'',0,1011,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',5.0,999.0,0.0,'',1,1012,0);
INSERT INTO "bidding_term" VALUES(1,0,'quality','y','',5.0,999.0,1.0,'',1,1012,0);
INSERT INTO "bidding_term" VALUES(1,1,'length','y','',6.0,999.0,0.0,'',1,1012,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',-99.0,14.0,1.0,'',1,1012,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,3.0,0.0,'',1,1012,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,17.0,1.0,'',0,1013,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','y','',1.0,999.0,0.0,'',0,1013,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',13.0,999.0,1.0,'',0,1014,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',11.0,999.0,1.0,'',0,1014,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','m','',5.0,999.0,0.0,'',0,1014,0);
INSERT INTO "bidding_term" VALUES(3,0,'top','m','',1.0,999.0,0.0,'',0,1014,0);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',-99.0,0.0,0.0,'',0,1014,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,999.0,1.0,'',0,1015,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',4.0,999.0,0.0,'',0,1015,0);
INSERT INTO "bidding_term" VALUES(2,0,'minor','x','',1.0,999.0,0.0,'',0,1015,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,3.0,0.0,'',0,1015,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','x','',5.0,999.0,0.0,'',1,1015,0);
INSERT INTO "bidding_term" VALUES(4,1,'stopper','y','',-99.0,0.0,0.0,'',1,1015,0);
INSERT INTO "bidding_term" VALUES(4,2,'hcp','','',13.0,999.0,1.0,'',1,1015,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,999.0,1.0,'',0,1015,1);
INSERT INTO "bidding_term" VALUES(1,0,'minor','x','',1.0,999.0,0.0,'',0,1015,1);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,3.0,0.0,'',0,1015,1);
INSERT INTO "bidding_term" VALUES(3,0,'stopper','y','',-99.0,0.0,0.0,'',0,1015,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,12.0,1.0,'',0,1016,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','y','',1.0,999.0,0.0,'',0,1016,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',1.0,999.0,0.0,'',1,1016,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,10.0,1.0,'',0,1017,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','y','',1.0,999.0,0.0,'',0,1017,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',1.0,999.0,0.0,'',1,1017,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',3.0,8.0,1.0,'',0,1018,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,999.0,0.0,'',0,1018,0);
INSERT INTO "bidding_term" VALUES(2,0,'minor','x','',1.0,999.0,0.0,'',0,1018,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',3.0,3.0,0.0,'',0,1018,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',6.0,10.0,1.0,'',0,1019,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',0,1019,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',4.0,999.0,0.0,'',0,1019,0);
INSERT INTO "bidding_term" VALUES(3,0,'minor','x','',1.0,999.0,0.0,'',0,1019,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,11.0,1.0,'',0,1020,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',4.0,999.0,0.0,'',0,1020,0);
INSERT INTO "bidding_term" VALUES(2,0,'minor','x','',1.0,999.0,0.0,'',0,1020,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',-99.0,0.0,0.0,'',0,1020,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,999.0,1.0,'',0,1021,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',4.0,4.0,0.0,'',0,1021,0);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',-99.0,0.0,0.0,'',0,1021,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',12.0,999.0,1.0,'',1,1021,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',3.0,8.0,1.0,'',0,1022,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',6.0,999.0,0.0,'',0,1022,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,3.0,0.0,'',0,1022,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',4.0,999.0,0.0,'',0,1023,0);
INSERT INTO "bidding_term" VALUES(1,0,'major','x','',1.0,999.0,0.0,'',0,1023,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',4.0,15.0,1.0,'',0,1023,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',5.0,999.0,0.0,'',1,1023,0);
INSERT INTO "bidding_term" VALUES(3,1,'support','x','',12.0,999.0,1.0,'',1,1023,0);
INSERT INTO "bidding_term" VALUES(4,0,'hcp','','',6.0,999.0,1.0,'',1,1023,0);
INSERT INTO "bidding_term" VALUES(4,1,'shortest','','',-99.0,1.0,0.0,'',1,1023,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',3.0,999.0,0.0,'',0,1023,1);
INSERT INTO "bidding_term" VALUES(1,0,'major','x','',1.0,999.0,0.0,'',0,1023,1);
INSERT INTO "bidding_term" VALUES(2,0,'support','x','',13.0,17.0,1.0,'',0,1023,1);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',11.0,999.0,1.0,'',0,1024,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',10.0,999.0,1.0,'',0,1024,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',8.0,999.0,0.0,'expected',0,1024,0);
INSERT INTO "bidding_term" VALUES(3,0,'opposing','y','',1.0,999.0,0.0,'',0,1024,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',2.0,3.0,0.0,'',0,1024,0);
INSERT INTO "bidding_term" VALUES(5,0,'above','x','y',1.0,999.0,0.0,'',0,1024,0);
INSERT INTO "bidding_term" VALUES(5,1,'level','','',2.0,2.0,0.0,'',0,1024,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',7.0,11.0,1.0,'',0,1025,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',6.0,999.0,1.0,'',0,1025,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',8.0,999.0,0.0,'expected',0,1025,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,999.0,1.0,'',0,1026,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',0,1026,0);
INSERT INTO "bidding_term" VALUES(1,1,'minor','x','',1.0,999.0,0.0,'',0,1026,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',9.0,999.0,1.0,'',0,1027,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',5.0,9.0,1.0,'',0,1028,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',8.0,999.0,0.0,'together',0,1028,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,9.0,1.0,'',0,1029,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,1029,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',6.0,999.0,0.0,'',1,1029,0);
INSERT INTO "bidding_term" VALUES(3,0,'points','','',6.0,999.0,1.0,'',1,1029,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',25.0,29.0,1.0,'together',0,1030,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',-99.0,24.0,1.0,'together',0,1031,0);
INSERT INTO "bidding_term" VALUES(1,0,'part-score','','',1.0,999.0,0.0,'',0,1031,0);
INSERT INTO "bidding_term" VALUES(2,0,'support','M','',-99.0,23.0,1.0,'together',1,1031,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',-99.0,24.0,1.0,'together',0,1032,0);
INSERT INTO "bidding_term" VALUES(1,0,'part-score','','',1.0,999.0,0.0,'',0,1032,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',24.0,31.0,1.0,'together',0,1033,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,19.0,1.0,'',0,1034,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,1034,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',1.0,999.0,0.0,'',1,1034,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,14.0,1.0,'',0,1035,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,1035,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',1.0,999.0,0.0,'',1,1035,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,19.0,1.0,'',0,1036,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,1036,0);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',-99.0,0.0,0.0,'',0,1036,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,14.0,1.0,'',0,1037,0);
INSERT INTO "bidding_term" VALUES(1,0,'level','','',2.0,4.0,0.0,'',0,1037,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',18.0,19.0,1.0,'',0,1038,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,1038,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','y','',1.0,999.0,0.0,'',0,1038,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',18.0,19.0,1.0,'',0,1039,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,1039,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','y','',1.0,999.0,0.0,'',0,1039,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',-99.0,0.0,0.0,'',0,1039,0);
INSERT INTO "bidding_term" VALUES(4,0,'balancing','','',1.0,999.0,0.0,'',0,1039,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','y','',3.0,999.0,0.0,'',1,1039,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',18.0,20.0,1.0,'',0,1040,0);
INSERT INTO "bidding_term" VALUES(1,0,'semi-balanced','','',1.0,999.0,0.0,'',0,1040,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','y','',1.0,999.0,0.0,'',0,1040,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',-99.0,0.0,0.0,'',0,1040,0);
INSERT INTO "bidding_term" VALUES(4,0,'balancing','','',1.0,999.0,0.0,'',0,1040,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',-99.0,2.0,0.0,'',0,1041,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','unbid','',3.0,999.0,0.0,'',0,1041,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',1.0,2.0,0.0,'',0,1041,0);
INSERT INTO "bidding_term" VALUES(3,0,'balancing','','',1.0,999.0,0.0,'',0,1041,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',17.0,999.0,1.0,'',0,1041,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',-99.0,2.0,0.0,'',0,1041,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',-99.0,6.0,0.0,'',0,1041,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,999.0,1.0,'',0,1041,2);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',-99.0,1.0,0.0,'',0,1041,2);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',0,1041,2);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',-99.0,6.0,0.0,'',0,1041,2);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,999.0,1.0,'',0,1042,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',-99.0,2.0,0.0,'',0,1042,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',0,1042,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',18.0,999.0,1.0,'',0,1042,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',-99.0,3.0,0.0,'',0,1042,1);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',-99.0,1.0,0.0,'',0,1042,2);
INSERT INTO "bidding_term" VALUES(1,0,'level','','',1.0,2.0,0.0,'',0,1042,2);
INSERT INTO "bidding_term" VALUES(2,0,'balancing','','',1.0,999.0,0.0,'',0,1042,2);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,999.0,1.0,'',0,1043,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',-99.0,1.0,0.0,'',0,1043,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',0,1043,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',18.0,19.0,1.0,'',0,1044,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,1044,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','y','',1.0,999.0,0.0,'',0,1044,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,999.0,1.0,'',0,1045,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',-99.0,2.0,0.0,'',0,1045,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',0,1045,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',9.0,17.0,1.0,'',0,1046,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',6.0,999.0,0.0,'',0,1046,0);
INSERT INTO "bidding_term" VALUES(2,0,'quality','y','',6.0,999.0,1.0,'',1,1046,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,18.0,1.0,'',0,1047,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,1047,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','x','',1.0,999.0,0.0,'',0,1047,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',18.0,999.0,1.0,'',0,1048,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,13.0,1.0,'',0,1049,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',8.0,999.0,0.0,'',0,1049,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,11.0,1.0,'',0,1050,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',8.0,999.0,0.0,'',0,1050,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','m','',1.0,999.0,0.0,'',0,1050,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,10.0,1.0,'',0,1051,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',7.0,999.0,0.0,'',0,1051,0);
INSERT INTO "bidding_term" VALUES(2,0,'quality','y','',4.0,999.0,1.0,'',0,1051,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',1.0,999.0,0.0,'',0,1051,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,10.0,1.0,'',0,1052,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',6.0,6.0,0.0,'',0,1052,0);
INSERT INTO "bidding_term" VALUES(2,0,'quality','y','',4.0,999.0,1.0,'',0,1052,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,2.0,0.0,'',0,1052,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',9.0,17.0,1.0,'',0,1053,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,1053,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',0,1053,0);
INSERT INTO "bidding_term" VALUES(3,0,'quality','y','',3.0,999.0,1.0,'',1,1053,0);
INSERT INTO "bidding_term" VALUES(3,1,'hcp','','',11.0,999.0,1.0,'',1,1053,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,999.0,1.0,'',0,1054,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',0,1054,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',0,1054,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',12.0,999.0,1.0,'',1,1054,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','M','',4.0,4.0,0.0,'',1,1054,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','oM','',-99.0,4.0,0.0,'',1,1054,0);
INSERT INTO "bidding_term" VALUES(6,0,'long-suit','','',-99.0,0.0,0.0,'',1,1054,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,17.0,1.0,'',0,1055,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,1055,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',0,1055,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',-99.0,0.0,0.0,'',0,1055,0);
INSERT INTO "bidding_term" VALUES(4,0,'points','','',13.0,999.0,1.0,'',1,1055,0);
INSERT INTO "bidding_term" VALUES(5,0,'quality','y','',6.0,999.0,1.0,'',1,1055,0);
INSERT INTO "bidding_term" VALUES(5,1,'long-suit','','',1.0,999.0,0.0,'',1,1055,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,999.0,1.0,'',0,1056,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',0,1056,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',0,1056,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','H','',-99.0,4.0,0.0,'',0,1056,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','S','',-99.0,4.0,0.0,'',0,1056,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,999.0,1.0,'',0,1056,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,1.0,0.0,'',0,1056,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',0,1056,1);
INSERT INTO "bidding_term" VALUES(3,0,'length','H','',-99.0,4.0,0.0,'',0,1056,1);
INSERT INTO "bidding_term" VALUES(4,0,'length','S','',-99.0,4.0,0.0,'',0,1056,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,14.0,1.0,'',1,1057,0);
INSERT INTO "bidding_term" VALUES(1,0,'defending','','',1.0,999.0,0.0,'',1,1057,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,14.0,1.0,'',0,1058,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',7.0,999.0,0.0,'',0,1058,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,17.0,1.0,'',0,1059,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,1059,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',0,1059,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,17.0,1.0,'',0,1060,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,1060,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',0,1060,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',-99.0,0.0,0.0,'',0,1060,0);
INSERT INTO "bidding_term" VALUES(4,0,'quality','y','',4.0,999.0,1.0,'',1,1060,0);
INSERT INTO "bidding_term" VALUES(4,1,'long-suit','','',1.0,999.0,0.0,'',1,1060,0);
INSERT INTO "bidding_term" VALUES(4,2,'hcp','','',14.0,999.0,1.0,'',1,1060,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,10.0,1.0,'',0,1061,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',6.0,999.0,0.0,'',0,1061,0);
INSERT INTO "bidding_term" VALUES(2,0,'quality','y','',4.0,999.0,1.0,'',1,1061,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,999.0,1.0,'',0,1062,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,3.0,0.0,'',0,1062,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',0,1062,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',-99.0,2.0,0.0,'',1,1062,0);
INSERT INTO "bidding_term" VALUES(3,1,'hcp','','',13.0,999.0,1.0,'',1,1062,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,999.0,1.0,'',0,1062,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,3.0,0.0,'',0,1062,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',2.0,999.0,0.0,'',0,1062,1);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',-99.0,2.0,0.0,'',1,1062,1);
INSERT INTO "bidding_term" VALUES(3,1,'stopper','x','',-99.0,0.0,0.0,'',1,1062,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,999.0,1.0,'',0,1063,0);
INSERT INTO "bidding_term" VALUES(1,0,'long-suit','','',1.0,999.0,0.0,'',0,1063,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','x','',1.0,999.0,0.0,'',0,1063,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,15.0,1.0,'',0,1064,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,1064,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','x','',1.0,999.0,0.0,'',0,1064,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',19.0,21.0,1.0,'',0,1065,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,1065,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','x','',1.0,999.0,0.0,'',0,1065,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,999.0,1.0,'',0,1066,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,16.0,1.0,'',0,1067,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',6.0,999.0,0.0,'',0,1067,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,3.0,0.0,'',0,1067,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,2.0,0.0,'',1,1067,0);
INSERT INTO "bidding_term" VALUES(4,0,'hcp','','',13.0,999.0,1.0,'',1,1067,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,15.0,1.0,'',0,1068,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,1068,0);
INSERT INTO "bidding_term" VALUES(2,0,'first','y','',1.0,999.0,0.0,'',1,1068,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',9.0,15.0,1.0,'',0,1069,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,1069,0);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',-99.0,0.0,0.0,'',0,1069,0);
INSERT INTO "bidding_term" VALUES(3,0,'first','y','',1.0,999.0,0.0,'',1,1069,0);
INSERT INTO "bidding_term" VALUES(4,0,'points','','',11.0,999.0,1.0,'',1,1069,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',9.0,999.0,1.0,'',0,1070,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',0,1070,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',0,1070,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,999.0,1.0,'',0,1071,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,3.0,0.0,'',0,1071,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,1071,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,1.0,0.0,'',0,1071,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',0,1071,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,15.0,1.0,'',0,1072,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',4.0,999.0,0.0,'',0,1072,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',5.0,999.0,0.0,'',1,1072,0);
INSERT INTO "bidding_term" VALUES(2,1,'quality','y','',5.0,999.0,1.0,'',1,1072,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,15.0,1.0,'',0,1073,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,1073,0);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',-99.0,0.0,0.0,'',0,1073,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,999.0,1.0,'',0,1074,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',16.0,999.0,1.0,'',1,1074,0);
INSERT INTO "bidding_term" VALUES(2,0,'long-suit','','',-99.0,0.0,0.0,'',1,1074,0);
INSERT INTO "bidding_term" VALUES(2,1,'hcp','','',18.0,999.0,1.0,'',1,1074,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',9.0,17.0,1.0,'',0,1075,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',6.0,999.0,0.0,'',0,1075,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','x','',1.0,999.0,0.0,'',0,1075,0);
INSERT INTO "bidding_term" VALUES(3,0,'quality','x','',5.0,999.0,1.0,'',1,1075,0);
INSERT INTO "bidding_term" VALUES(3,1,'hcp','','',12.0,999.0,1.0,'',1,1075,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,999.0,1.0,'',0,1076,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,17.0,1.0,'',0,1077,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,999.0,0.0,'',0,1077,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','x','',1.0,999.0,0.0,'',0,1077,0);
INSERT INTO "bidding_term" VALUES(3,0,'balanced','','',-99.0,0.0,0.0,'',0,1077,0);
INSERT INTO "bidding_term" VALUES(4,0,'quality','x','',4.0,999.0,1.0,'',1,1077,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,11.0,1.0,'',0,1078,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',7.0,999.0,0.0,'',0,1078,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,999.0,1.0,'',0,1079,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,16.0,1.0,'',0,1080,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,999.0,0.0,'',0,1080,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','x','',1.0,999.0,0.0,'',0,1080,0);
INSERT INTO "bidding_term" VALUES(3,0,'balanced','','',-99.0,0.0,0.0,'',0,1080,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,18.0,1.0,'',0,1081,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,1081,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','x','',1.0,999.0,0.0,'',0,1081,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,21.0,1.0,'',0,1082,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,999.0,0.0,'',0,1082,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',7.0,999.0,0.0,'',1,1082,0);
INSERT INTO "bidding_term" VALUES(2,1,'hcp','','',19.0,999.0,1.0,'',1,1082,0);
INSERT INTO "bidding_term" VALUES(3,0,'quality','M','',6.0,999.0,1.0,'',1,1082,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,19.0,1.0,'',0,1083,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,999.0,0.0,'',0,1083,0);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',1.0,1.0,0.0,'',0,1083,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',17.0,999.0,1.0,'',1,1083,0);
INSERT INTO "bidding_term" VALUES(4,0,'quality','M','',6.0,999.0,1.0,'',1,1083,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,17.0,1.0,'',0,1084,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,1084,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','x','',1.0,999.0,0.0,'',0,1084,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,22.0,1.0,'',0,1085,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',6.0,999.0,0.0,'',0,1085,0);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',1.0,1.0,0.0,'',0,1085,0);
INSERT INTO "bidding_term" VALUES(3,0,'points','','',19.0,999.0,1.0,'',1,1085,0);
INSERT INTO "bidding_term" VALUES(4,0,'quality','M','',6.0,999.0,1.0,'',1,1085,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,18.0,1.0,'',0,1086,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,1086,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','M','',1.0,999.0,0.0,'',0,1086,0);
INSERT INTO "bidding_term" VALUES(3,0,'points','','',15.0,999.0,1.0,'',1,1086,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','M','',6.0,999.0,0.0,'',1,1086,0);
INSERT INTO "bidding_term" VALUES(4,1,'quality','M','',5.0,999.0,1.0,'',1,1086,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,23.0,1.0,'',0,1087,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','x','',1.0,999.0,0.0,'',0,1087,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',3.0,999.0,0.0,'',1,1087,0);
INSERT INTO "bidding_term" VALUES(2,1,'length','H','',-99.0,3.0,0.0,'',1,1087,0);
INSERT INTO "bidding_term" VALUES(2,2,'standing','H','',1.0,999.0,0.0,'',1,1087,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',3.0,999.0,0.0,'',1,1087,0);
INSERT INTO "bidding_term" VALUES(3,1,'length','S','',-99.0,3.0,0.0,'',1,1087,0);
INSERT INTO "bidding_term" VALUES(3,2,'standing','S','',1.0,999.0,0.0,'',1,1087,0);
INSERT INTO "bidding_term" VALUES(4,0,'shortest','','',1.0,999.0,0.0,'',1,1087,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','H','',-99.0,5.0,0.0,'',1,1087,0);
INSERT INTO "bidding_term" VALUES(6,0,'length','S','',-99.0,5.0,0.0,'',1,1087,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,18.0,1.0,'',0,1088,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,1088,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','M','',1.0,999.0,0.0,'',0,1088,0);
INSERT INTO "bidding_term" VALUES(3,0,'points','','',13.0,999.0,1.0,'',1,1088,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','M','',6.0,999.0,0.0,'',1,1088,0);
INSERT INTO "bidding_term" VALUES(4,1,'quality','M','',5.0,999.0,1.0,'',1,1088,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,23.0,1.0,'',0,1089,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','x','',1.0,999.0,0.0,'',0,1089,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,22.0,1.0,'',0,1090,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','x','',1.0,999.0,0.0,'',0,1090,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',3.0,999.0,0.0,'',1,1090,0);
INSERT INTO "bidding_term" VALUES(2,1,'length','H','',-99.0,3.0,0.0,'',1,1090,0);
INSERT INTO "bidding_term" VALUES(2,2,'standing','H','',1.0,999.0,0.0,'',1,1090,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',3.0,999.0,0.0,'',1,1090,0);
INSERT INTO "bidding_term" VALUES(3,1,'length','S','',-99.0,3.0,0.0,'',1,1090,0);
INSERT INTO "bidding_term" VALUES(3,2,'standing','S','',1.0,999.0,0.0,'',1,1090,0);
INSERT INTO "bidding_term" VALUES(4,0,'shortest','','',1.0,999.0,0.0,'',1,1090,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','H','',-99.0,4.0,0.0,'',1,1090,0);
INSERT INTO "bidding_term" VALUES(6,0,'length','S','',-99.0,4.0,0.0,'',1,1090,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,22.0,1.0,'',0,1091,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','x','',1.0,999.0,0.0,'',0,1091,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,22.0,1.0,'',0,1092,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,1092,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',6.0,999.0,0.0,'',1,1092,0);
INSERT INTO "bidding_term" VALUES(3,0,'points','','',15.0,999.0,1.0,'',1,1092,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,999.0,1.0,'',0,1093,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',0,1093,0);
INSERT INTO "bidding_term" VALUES(2,0,'part-score','','',1.0,999.0,0.0,'',0,1093,0);
INSERT INTO "bidding_term" VALUES(2,1,'standing','H','',1.0,999.0,0.0,'',0,1093,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',16.0,999.0,1.0,'',1,1093,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','unbid','',3.0,999.0,0.0,'',1,1093,0);
INSERT INTO "bidding_term" VALUES(4,1,'hcp','','',19.0,999.0,1.0,'',1,1093,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',19.0,999.0,1.0,'',0,1093,1);
INSERT INTO "bidding_term" VALUES(1,0,'part-score','','',1.0,999.0,0.0,'',0,1093,1);
INSERT INTO "bidding_term" VALUES(1,1,'standing','H','',1.0,999.0,0.0,'',0,1093,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,999.0,1.0,'',0,1094,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,3.0,0.0,'',0,1094,0);
INSERT INTO "bidding_term" VALUES(2,0,'part-score','','',1.0,999.0,0.0,'',0,1094,0);
INSERT INTO "bidding_term" VALUES(2,1,'standing','H','',1.0,999.0,0.0,'',0,1094,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',-99.0,2.0,0.0,'',1,1094,0);
INSERT INTO "bidding_term" VALUES(3,1,'hcp','','',18.0,999.0,1.0,'',1,1094,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,999.0,1.0,'',0,1095,0);
INSERT INTO "bidding_term" VALUES(1,0,'standing','S','',1.0,999.0,0.0,'',0,1095,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',17.0,999.0,1.0,'',1,1095,0);
INSERT INTO "bidding_term" VALUES(3,0,'long-suit','','',-99.0,0.0,0.0,'',1,1095,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,999.0,1.0,'',0,1096,0);
INSERT INTO "bidding_term" VALUES(1,0,'standing','S','',1.0,999.0,0.0,'',0,1096,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,22.0,1.0,'',0,1097,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,1097,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',6.0,999.0,0.0,'',1,1097,0);
INSERT INTO "bidding_term" VALUES(2,1,'hcp','','',15.0,999.0,1.0,'',1,1097,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,999.0,1.0,'',0,1098,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',0,1098,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',1,1098,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',-99.0,1.0,0.0,'',1,1098,0);
INSERT INTO "bidding_term" VALUES(3,1,'hcp','','',15.0,999.0,1.0,'',1,1098,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,999.0,1.0,'',0,1099,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,999.0,1.0,'',0,1100,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',0,1100,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',1,1100,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',-99.0,1.0,0.0,'',1,1100,0);
INSERT INTO "bidding_term" VALUES(3,1,'hcp','','',15.0,999.0,1.0,'',1,1100,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,999.0,1.0,'',0,1101,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,1101,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',1.0,999.0,0.0,'',0,1101,0);
INSERT INTO "bidding_term" VALUES(3,0,'standing-level','','',2.0,3.0,0.0,'',0,1101,0);
INSERT INTO "bidding_term" VALUES(4,0,'competition','','',1.0,1.0,0.0,'',0,1101,0);
INSERT INTO "bidding_term" VALUES(5,0,'hcp','','',19.0,999.0,1.0,'',1,1101,0);
INSERT INTO "bidding_term" VALUES(6,0,'length','x','',4.0,999.0,0.0,'',1,1101,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,999.0,1.0,'',0,1102,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,1102,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',1.0,999.0,0.0,'',0,1102,0);
INSERT INTO "bidding_term" VALUES(3,0,'standing-level','','',2.0,3.0,0.0,'',0,1102,0);
INSERT INTO "bidding_term" VALUES(4,0,'competition','','',1.0,1.0,0.0,'',0,1102,0);
INSERT INTO "bidding_term" VALUES(5,0,'hcp','','',19.0,999.0,1.0,'',1,1102,0);
INSERT INTO "bidding_term" VALUES(5,1,'long-suit','','',1.0,999.0,0.0,'',1,1102,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',19.0,999.0,1.0,'',0,1103,0);
INSERT INTO "bidding_term" VALUES(1,0,'level','','',1.0,3.0,0.0,'',0,1103,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',-99.0,4.0,0.0,'',1,1103,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,18.0,1.0,'',0,1104,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,1104,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','theirs','',1.0,999.0,0.0,'',0,1104,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',9.0,18.0,1.0,'',0,1105,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,1105,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','y','',1.0,999.0,0.0,'',0,1105,0);
INSERT INTO "bidding_term" VALUES(3,0,'first','y','',1.0,999.0,0.0,'',1,1105,0);
INSERT INTO "bidding_term" VALUES(4,0,'quality','y','',4.0,999.0,1.0,'',1,1105,0);
INSERT INTO "bidding_term" VALUES(4,1,'hcp','','',12.0,999.0,1.0,'',1,1105,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,18.0,1.0,'',0,1106,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,1106,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','y','',1.0,999.0,0.0,'',0,1106,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',-99.0,0.0,0.0,'',0,1106,0);
INSERT INTO "bidding_term" VALUES(4,0,'first','y','',1.0,999.0,0.0,'',1,1106,0);
INSERT INTO "bidding_term" VALUES(5,0,'points','','',13.0,999.0,1.0,'',1,1106,0);
INSERT INTO "bidding_term" VALUES(6,0,'length','y','',6.0,999.0,0.0,'',1,1106,0);
INSERT INTO "bidding_term" VALUES(6,1,'quality','y','',5.0,999.0,1.0,'',1,1106,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,18.0,1.0,'',0,1107,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,1107,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','y','',1.0,999.0,0.0,'',0,1107,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',-99.0,0.0,0.0,'',0,1107,0);
INSERT INTO "bidding_term" VALUES(4,0,'first','y','',1.0,999.0,0.0,'',1,1107,0);
INSERT INTO "bidding_term" VALUES(5,0,'points','','',16.0,999.0,1.0,'',1,1107,0);
INSERT INTO "bidding_term" VALUES(6,0,'length','y','',6.0,999.0,0.0,'',1,1107,0);
INSERT INTO "bidding_term" VALUES(6,1,'quality','y','',7.0,999.0,1.0,'',1,1107,0);
INSERT INTO "bidding_term" VALUES(7,0,'competition','','',1.0,1.0,0.0,'',1,1107,0);
INSERT INTO "bidding_term" VALUES(7,1,'length','y','',6.0,999.0,0.0,'',1,1107,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,999.0,1.0,'',0,1108,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',0,1108,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',0,1108,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',1.0,2.0,0.0,'',0,1108,0);
INSERT INTO "bidding_term" VALUES(4,0,'competition','','',1.0,1.0,0.0,'',0,1108,0);
INSERT INTO "bidding_term" VALUES(4,1,'their-fit','','',1.0,999.0,0.0,'',0,1108,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,999.0,1.0,'',0,1108,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',0,1108,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',0,1108,1);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',1.0,3.0,0.0,'',0,1108,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,999.0,1.0,'',0,1108,2);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',0,1108,2);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',4.0,999.0,0.0,'',0,1108,2);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',1.0,2.0,0.0,'',0,1108,2);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,999.0,1.0,'',0,1108,3);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,1.0,0.0,'',0,1108,3);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',0,1108,3);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',1.0,3.0,0.0,'',0,1108,3);
INSERT INTO "bidding_term" VALUES(4,0,'competition','','',1.0,1.0,0.0,'',0,1108,3);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,999.0,1.0,'',0,1109,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',0,1109,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',0,1109,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',1.0,3.0,0.0,'',0,1109,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','unbid','',4.0,999.0,0.0,'',1,1109,0);
INSERT INTO "bidding_term" VALUES(4,1,'competition','','',1.0,1.0,0.0,'',1,1109,0);
INSERT INTO "bidding_term" VALUES(4,2,'their-fit','','',1.0,999.0,0.0,'',1,1109,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,999.0,1.0,'',0,1109,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,3.0,0.0,'',0,1109,1);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',1.0,3.0,0.0,'',0,1109,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,999.0,1.0,'',0,1109,2);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',0,1109,2);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',0,1109,2);
INSERT INTO "bidding_term" VALUES(3,0,'minor','x','',1.0,999.0,0.0,'',0,1109,2);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,999.0,1.0,'',0,1109,3);
INSERT INTO "bidding_term" VALUES(1,0,'length','unbid','',4.0,999.0,0.0,'',0,1109,3);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',1.0,1.0,0.0,'',0,1109,3);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,18.0,1.0,'',0,1110,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,1110,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',0,1110,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','y','',1.0,999.0,0.0,'',0,1110,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',9.0,18.0,1.0,'',0,1111,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,1111,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',0,1111,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','y','',1.0,999.0,0.0,'',0,1111,0);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',-99.0,0.0,0.0,'',0,1111,0);
INSERT INTO "bidding_term" VALUES(5,0,'points','','',11.0,999.0,1.0,'',1,1111,0);
INSERT INTO "bidding_term" VALUES(6,0,'quality','y','',4.0,999.0,1.0,'',1,1111,0);
INSERT INTO "bidding_term" VALUES(6,1,'length','y','',6.0,999.0,0.0,'',1,1111,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,18.0,1.0,'',0,1112,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,1112,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',0,1112,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','y','',1.0,999.0,0.0,'',0,1112,0);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',-99.0,0.0,0.0,'',0,1112,0);
INSERT INTO "bidding_term" VALUES(5,0,'points','','',12.0,999.0,1.0,'',1,1112,0);
INSERT INTO "bidding_term" VALUES(6,0,'length','y','',6.0,999.0,0.0,'',1,1112,0);
INSERT INTO "bidding_term" VALUES(6,1,'hcp','','',14.0,999.0,1.0,'',1,1112,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,10.0,1.0,'',0,1113,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',6.0,999.0,0.0,'',0,1113,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','y','',1.0,999.0,0.0,'',0,1113,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,3.0,0.0,'',0,1113,0);
INSERT INTO "bidding_term" VALUES(4,0,'competition','','',2.0,999.0,0.0,'',0,1113,0);
INSERT INTO "bidding_term" VALUES(5,0,'quality','y','',5.0,999.0,1.0,'',1,1113,0);
INSERT INTO "bidding_term" VALUES(6,0,'length','y','',7.0,999.0,0.0,'',1,1113,0);
INSERT INTO "bidding_term" VALUES(6,1,'level','','',2.0,2.0,0.0,'',1,1113,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,999.0,1.0,'',0,1114,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,1114,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',1.0,999.0,0.0,'',0,1114,0);
INSERT INTO "bidding_term" VALUES(3,0,'competition','','',1.0,1.0,0.0,'',0,1114,0);
INSERT INTO "bidding_term" VALUES(4,0,'hcp','','',18.0,999.0,1.0,'',1,1114,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','x','',4.0,999.0,0.0,'',1,1114,0);
INSERT INTO "bidding_term" VALUES(6,0,'standing-level','','',2.0,3.0,0.0,'',1,1114,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,999.0,1.0,'',0,1115,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,1115,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',1.0,999.0,0.0,'',0,1115,0);
INSERT INTO "bidding_term" VALUES(3,0,'competition','','',1.0,1.0,0.0,'',0,1115,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',17.0,999.0,1.0,'',0,1116,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,3.0,0.0,'',0,1116,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',19.0,999.0,1.0,'',0,1116,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,4.0,0.0,'',0,1116,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,16.0,1.0,'',0,1117,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,1117,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','y','',1.0,999.0,0.0,'',0,1117,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,3.0,0.0,'',0,1117,0);
INSERT INTO "bidding_term" VALUES(4,0,'first','y','',1.0,999.0,0.0,'',1,1117,0);
INSERT INTO "bidding_term" VALUES(5,0,'points','','',13.0,999.0,1.0,'',1,1117,0);
INSERT INTO "bidding_term" VALUES(5,1,'level','','',2.0,2.0,0.0,'',1,1117,0);
INSERT INTO "bidding_term" VALUES(6,0,'competition','','',1.0,1.0,0.0,'',1,1117,0);
INSERT INTO "bidding_term" VALUES(6,1,'their-fit','','',1.0,999.0,0.0,'',1,1117,0);
INSERT INTO "bidding_term" VALUES(7,0,'competition','','',1.0,1.0,0.0,'',1,1117,0);
INSERT INTO "bidding_term" VALUES(7,1,'level','','',2.0,2.0,0.0,'',1,1117,0);
INSERT INTO "bidding_term" VALUES(8,0,'quality','y','',4.0,999.0,1.0,'',1,1117,0);
INSERT INTO "bidding_term" VALUES(9,0,'major','y','',1.0,999.0,0.0,'',1,1117,0);
INSERT INTO "bidding_term" VALUES(9,1,'length','y','',6.0,999.0,0.0,'',1,1117,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,999.0,1.0,'',0,1118,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',0,1118,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',0,1118,0);
INSERT INTO "bidding_term" VALUES(3,0,'competition','','',1.0,1.0,0.0,'',0,1118,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,999.0,1.0,'',0,1118,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',0,1118,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',0,1118,1);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,2.0,0.0,'',0,1118,1);
INSERT INTO "bidding_term" VALUES(4,0,'their-fit','','',1.0,999.0,0.0,'',0,1118,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,999.0,1.0,'',0,1118,2);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,1.0,0.0,'',0,1118,2);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',0,1118,2);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,2.0,0.0,'',0,1118,2);
INSERT INTO "bidding_term" VALUES(4,0,'competition','','',1.0,1.0,0.0,'',0,1118,2);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,1119,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',0,1119,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',0,1119,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',10.0,999.0,1.0,'',1,1119,0);
INSERT INTO "bidding_term" VALUES(3,1,'level','','',1.0,2.0,0.0,'',1,1119,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,16.0,1.0,'',0,1120,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,1120,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',0,1120,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','y','',1.0,999.0,0.0,'',0,1120,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',1.0,2.0,0.0,'',0,1120,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,16.0,1.0,'',0,1121,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,1121,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',0,1121,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','y','',1.0,999.0,0.0,'',0,1121,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',3.0,3.0,0.0,'',0,1121,0);
INSERT INTO "bidding_term" VALUES(5,0,'points','','',10.0,999.0,1.0,'',1,1121,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,999.0,1.0,'',0,1122,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',0,1122,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',0,1122,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',14.0,999.0,1.0,'',1,1122,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','H','',-99.0,4.0,0.0,'',1,1122,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','S','',-99.0,4.0,0.0,'',1,1122,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,17.0,1.0,'',0,1123,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,1123,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',0,1123,0);
INSERT INTO "bidding_term" VALUES(3,0,'points','','',15.0,999.0,1.0,'',1,1123,0);
INSERT INTO "bidding_term" VALUES(4,0,'quality','y','',5.0,999.0,1.0,'',1,1123,0);
INSERT INTO "bidding_term" VALUES(5,0,'major','y','',1.0,999.0,0.0,'',1,1123,0);
INSERT INTO "bidding_term" VALUES(5,1,'length','y','',6.0,999.0,0.0,'',1,1123,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',18.0,999.0,1.0,'',0,1124,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,3.0,0.0,'',1,1124,0);
INSERT INTO "bidding_term" VALUES(1,1,'hcp','','',19.0,999.0,1.0,'',1,1124,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,999.0,1.0,'',0,1125,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',0,1125,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',0,1125,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,17.0,1.0,'',0,1126,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,1126,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',0,1126,0);
INSERT INTO "bidding_term" VALUES(3,0,'quality','y','',4.0,999.0,1.0,'',1,1126,0);
INSERT INTO "bidding_term" VALUES(3,1,'length','y','',6.0,999.0,0.0,'',1,1126,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,17.0,1.0,'',0,1127,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,999.0,0.0,'',0,1127,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','x','',1.0,999.0,0.0,'',0,1127,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','x','',1.0,999.0,0.0,'',0,1127,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',10.0,18.0,1.0,'',0,1128,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,999.0,0.0,'',0,1128,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','x','',1.0,999.0,0.0,'',0,1128,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','x','',1.0,999.0,0.0,'',0,1128,0);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',-99.0,0.0,0.0,'',0,1128,0);
INSERT INTO "bidding_term" VALUES(5,0,'quality','x','',5.0,999.0,1.0,'',1,1128,0);
INSERT INTO "bidding_term" VALUES(5,1,'length','x','',6.0,999.0,0.0,'',1,1128,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,10.0,1.0,'',0,1129,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',6.0,999.0,0.0,'',0,1129,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','x','',1.0,999.0,0.0,'',0,1129,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,3.0,0.0,'',0,1129,0);
INSERT INTO "bidding_term" VALUES(4,0,'quality','x','',5.0,999.0,1.0,'',1,1129,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',5.0,999.0,0.0,'',0,1130,0);
INSERT INTO "bidding_term" VALUES(1,0,'quality','x','',6.0,999.0,1.0,'',0,1130,0);
INSERT INTO "bidding_term" VALUES(2,0,'standing','x','',1.0,999.0,0.0,'',0,1130,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',8.0,999.0,1.0,'',1,1130,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,10.0,1.0,'',0,1131,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,1131,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','M','',1.0,999.0,0.0,'',0,1131,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,10.0,1.0,'',0,1132,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',4.0,999.0,0.0,'',0,1132,0);
INSERT INTO "bidding_term" VALUES(2,0,'longest','y','',1.0,999.0,0.0,'',0,1132,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','y','',1.0,999.0,0.0,'',0,1132,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',4.0,999.0,0.0,'',0,1133,0);
INSERT INTO "bidding_term" VALUES(1,0,'longest','y','',1.0,999.0,0.0,'',0,1133,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','y','',1.0,999.0,0.0,'',0,1133,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',5.0,999.0,0.0,'',0,1134,0);
INSERT INTO "bidding_term" VALUES(1,0,'quality','x','',5.0,999.0,1.0,'',0,1134,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',4.0,999.0,0.0,'',0,1135,0);
INSERT INTO "bidding_term" VALUES(1,0,'quality','x','',3.0,999.0,1.0,'',0,1135,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,999.0,0.0,'',0,1135,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',3.0,999.0,0.0,'',0,1135,1);
INSERT INTO "bidding_term" VALUES(1,0,'level','','',3.0,999.0,0.0,'',0,1135,1);
INSERT INTO "bidding_term" VALUES(0,0,'level','','',4.0,999.0,0.0,'',0,1135,2);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',5.0,999.0,0.0,'',0,1135,3);
INSERT INTO "bidding_term" VALUES(1,0,'level','','',2.0,999.0,0.0,'',0,1135,3);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',23.0,999.0,1.0,'together',0,1136,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,1136,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','M','',1.0,999.0,0.0,'',0,1136,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','M','',1.0,999.0,0.0,'',0,1136,0);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',1.0,999.0,0.0,'',0,1136,0);
INSERT INTO "bidding_term" VALUES(5,0,'points','','',-99.0,29.0,1.0,'together',1,1136,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',23.0,999.0,1.0,'together',0,1136,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,1136,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','oM','',-99.0,3.0,0.0,'',0,1136,1);
INSERT INTO "bidding_term" VALUES(2,1,'new','oM','',-99.0,0.0,0.0,'',0,1136,1);
INSERT INTO "bidding_term" VALUES(3,0,'new','M','',1.0,999.0,0.0,'',0,1136,1);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',1.0,999.0,0.0,'',0,1136,1);
INSERT INTO "bidding_term" VALUES(5,0,'points','','',-99.0,29.0,1.0,'together',1,1136,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',24.0,999.0,1.0,'together',0,1137,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,1137,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',-99.0,3.0,0.0,'',1,1137,0);
INSERT INTO "bidding_term" VALUES(2,1,'new','H','',-99.0,0.0,0.0,'',1,1137,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,3.0,0.0,'',1,1137,0);
INSERT INTO "bidding_term" VALUES(3,1,'new','S','',-99.0,0.0,0.0,'',1,1137,0);
INSERT INTO "bidding_term" VALUES(4,0,'hcp','','',-99.0,31.0,1.0,'together',1,1137,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,999.0,1.0,'',0,1137,1);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,1137,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',-99.0,3.0,0.0,'',1,1137,1);
INSERT INTO "bidding_term" VALUES(2,1,'new','H','',-99.0,0.0,0.0,'',1,1137,1);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,3.0,0.0,'',1,1137,1);
INSERT INTO "bidding_term" VALUES(3,1,'new','S','',-99.0,0.0,0.0,'',1,1137,1);
INSERT INTO "bidding_term" VALUES(4,0,'hcp','','',-99.0,31.0,1.0,'together',1,1137,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,999.0,1.0,'together',0,1137,2);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,1137,2);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',-99.0,0.0,0.0,'',0,1137,2);
INSERT INTO "bidding_term" VALUES(3,0,'length','H','',-99.0,3.0,0.0,'',1,1137,2);
INSERT INTO "bidding_term" VALUES(3,1,'new','H','',-99.0,0.0,0.0,'',1,1137,2);
INSERT INTO "bidding_term" VALUES(4,0,'length','S','',-99.0,3.0,0.0,'',1,1137,2);
INSERT INTO "bidding_term" VALUES(4,1,'new','S','',-99.0,0.0,0.0,'',1,1137,2);
INSERT INTO "bidding_term" VALUES(5,0,'hcp','','',-99.0,31.0,1.0,'together',1,1137,2);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',23.0,999.0,1.0,'together',0,1138,0);
INSERT INTO "bidding_term" VALUES(1,0,'level','','',2.0,4.0,0.0,'',0,1138,0);
INSERT INTO "bidding_term" VALUES(2,0,'part-score','','',1.0,999.0,0.0,'',0,1138,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',20.0,22.0,1.0,'together',0,1139,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,1139,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','M','oM',0.0,999.0,0.0,'',0,1139,0);
INSERT INTO "bidding_term" VALUES(2,1,'new','oM','',-99.0,0.0,0.0,'',0,1139,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,3.0,0.0,'',0,1139,0);
INSERT INTO "bidding_term" VALUES(4,0,'new','M','',1.0,999.0,0.0,'',0,1139,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,23.0,1.0,'together',0,1140,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,1140,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,2.0,0.0,'',0,1140,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,22.0,1.0,'together',0,1141,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,1141,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','M','oM',0.0,999.0,0.0,'',0,1141,0);
INSERT INTO "bidding_term" VALUES(2,1,'new','oM','',-99.0,0.0,0.0,'',0,1141,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','M','',1.0,999.0,0.0,'',0,1141,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',1.0,3.0,0.0,'',0,1141,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',4.0,999.0,0.0,'',0,1142,0);
INSERT INTO "bidding_term" VALUES(1,0,'longer','M','oM',0.0,999.0,0.0,'',0,1142,0);
INSERT INTO "bidding_term" VALUES(1,1,'new','oM','',-99.0,0.0,0.0,'',0,1142,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','M','',1.0,999.0,0.0,'',0,1142,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',-99.0,0.0,0.0,'',0,1142,0);
INSERT INTO "bidding_term" VALUES(4,0,'standing-level','','',3.0,3.0,0.0,'',1,1142,0);
INSERT INTO "bidding_term" VALUES(4,1,'length','M','',5.0,999.0,0.0,'',1,1142,0);
INSERT INTO "bidding_term" VALUES(4,2,'length','x','',-99.0,2.0,0.0,'',1,1142,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,11.0,1.0,'',0,1143,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,1143,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',7.0,999.0,1.0,'',1,1143,0);
INSERT INTO "bidding_term" VALUES(3,0,'long-suit','','',-99.0,0.0,0.0,'',1,1143,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',20.0,23.0,1.0,'together',0,1144,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',4.0,999.0,0.0,'',0,1144,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,3.0,0.0,'',0,1144,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','m','',1.0,999.0,0.0,'',0,1144,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','m','',5.0,999.0,0.0,'',1,1144,0);
INSERT INTO "bidding_term" VALUES(4,1,'level','','',2.0,2.0,0.0,'',1,1144,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,22.0,1.0,'together',0,1145,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',8.0,999.0,0.0,'together',0,1145,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner','y','',4.0,999.0,0.0,'',0,1145,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','y','',-99.0,0.0,0.0,'',0,1145,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',19.0,23.0,1.0,'together',0,1146,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,1146,0);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',-99.0,0.0,0.0,'',0,1146,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',21.0,999.0,1.0,'together',0,1147,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,1147,0);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',-99.0,0.0,0.0,'',0,1147,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,23.0,1.0,'together',0,1148,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',4.0,999.0,0.0,'',0,1148,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','m','om',0.0,999.0,0.0,'',0,1148,0);
INSERT INTO "bidding_term" VALUES(2,1,'new','om','',-99.0,0.0,0.0,'',0,1148,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','m','',1.0,999.0,0.0,'',0,1148,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',1.0,4.0,0.0,'',0,1148,0);
INSERT INTO "bidding_term" VALUES(5,0,'level','','',1.0,3.0,0.0,'',1,1148,0);
INSERT INTO "bidding_term" VALUES(5,1,'length','m','',5.0,999.0,0.0,'',1,1148,0);
INSERT INTO "bidding_term" VALUES(5,2,'length','x','',-99.0,2.0,0.0,'',1,1148,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','m','',4.0,999.0,0.0,'',0,1149,0);
INSERT INTO "bidding_term" VALUES(1,0,'longer','m','om',0.0,999.0,0.0,'',0,1149,0);
INSERT INTO "bidding_term" VALUES(1,1,'new','om','',-99.0,0.0,0.0,'',0,1149,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','m','',1.0,999.0,0.0,'',0,1149,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',4.0,5.0,0.0,'',0,1149,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','m','',5.0,999.0,0.0,'',1,1149,0);
INSERT INTO "bidding_term" VALUES(4,1,'level','','',4.0,4.0,0.0,'',1,1149,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,11.0,1.0,'',0,1150,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',5.0,999.0,0.0,'',0,1150,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','m','',1.0,999.0,0.0,'',0,1150,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',3.0,3.0,0.0,'',0,1150,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,22.0,1.0,'together',0,1151,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',2.0,999.0,0.0,'',0,1151,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner','y','',3.0,999.0,0.0,'',0,1151,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','y','',-99.0,0.0,0.0,'',0,1151,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,22.0,1.0,'together',0,1152,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',3.0,3.0,0.0,'',0,1152,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','y','',1.0,999.0,0.0,'',0,1152,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',1.0,3.0,0.0,'',0,1152,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','x','',4.0,999.0,0.0,'',1,1152,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,11.0,1.0,'',0,1153,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',4.0,999.0,0.0,'',0,1153,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner-suit','y','',1.0,999.0,0.0,'',0,1153,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,3.0,0.0,'',0,1153,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',4.0,999.0,0.0,'',0,1154,0);
INSERT INTO "bidding_term" VALUES(1,0,'quality','x','',3.0,999.0,1.0,'',0,1154,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',3.0,999.0,0.0,'',0,1154,1);
INSERT INTO "bidding_term" VALUES(1,0,'level','','',3.0,999.0,0.0,'',0,1154,1);
INSERT INTO "bidding_term" VALUES(0,0,'level','','',4.0,999.0,0.0,'',0,1154,2);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',23.0,999.0,1.0,'together',0,1155,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,1155,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','M','',1.0,999.0,0.0,'',0,1155,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','M','',5.0,999.0,0.0,'',1,1155,0);
INSERT INTO "bidding_term" VALUES(3,1,'points','','',24.0,999.0,1.0,'together',1,1155,0);
INSERT INTO "bidding_term" VALUES(4,0,'points','','',-99.0,29.0,1.0,'together',1,1155,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',20.0,23.0,1.0,'together',0,1156,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,1156,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','M','oM',0.0,999.0,0.0,'',0,1156,0);
INSERT INTO "bidding_term" VALUES(2,1,'new','oM','',-99.0,0.0,0.0,'',0,1156,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','M','',1.0,999.0,0.0,'',0,1156,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',2.0,3.0,0.0,'',0,1156,0);
INSERT INTO "bidding_term" VALUES(5,0,'points','','',21.0,999.0,1.0,'together',1,1156,0);
INSERT INTO "bidding_term" VALUES(6,0,'length','M','',5.0,999.0,0.0,'',1,1156,0);
INSERT INTO "bidding_term" VALUES(6,1,'level','','',2.0,2.0,0.0,'',1,1156,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,12.0,1.0,'',0,1157,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,1157,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','M','oM',0.0,999.0,0.0,'',0,1157,0);
INSERT INTO "bidding_term" VALUES(2,1,'new','oM','',-99.0,0.0,0.0,'',0,1157,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','M','',1.0,999.0,0.0,'',0,1157,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',1.0,2.0,0.0,'',0,1157,0);
INSERT INTO "bidding_term" VALUES(5,0,'points','','',7.0,999.0,1.0,'',1,1157,0);
INSERT INTO "bidding_term" VALUES(5,1,'level','','',1.0,1.0,0.0,'',1,1157,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',19.0,999.0,1.0,'together',0,1158,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,1158,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','M','',1.0,999.0,0.0,'',0,1158,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','M','',5.0,999.0,0.0,'',1,1158,0);
INSERT INTO "bidding_term" VALUES(3,1,'points','','',22.0,999.0,1.0,'together',1,1158,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',4.0,12.0,1.0,'',0,1159,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,1159,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','M','oM',0.0,999.0,0.0,'',0,1159,0);
INSERT INTO "bidding_term" VALUES(2,1,'new','oM','',-99.0,0.0,0.0,'',0,1159,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','M','',1.0,999.0,0.0,'',0,1159,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',1.0,2.0,0.0,'',0,1159,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',7.0,12.0,1.0,'',0,1160,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,1160,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','M','oM',0.0,999.0,0.0,'',0,1160,0);
INSERT INTO "bidding_term" VALUES(2,1,'new','oM','',-99.0,0.0,0.0,'',0,1160,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','M','',1.0,999.0,0.0,'',0,1160,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',3.0,3.0,0.0,'',0,1160,0);
INSERT INTO "bidding_term" VALUES(5,0,'skips','','',-99.0,0.0,0.0,'',0,1160,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,12.0,1.0,'',0,1161,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',4.0,999.0,0.0,'',0,1161,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','m','om',0.0,999.0,0.0,'',0,1161,0);
INSERT INTO "bidding_term" VALUES(2,1,'new','om','',-99.0,0.0,0.0,'',0,1161,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','m','',1.0,999.0,0.0,'',0,1161,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',1.0,3.0,0.0,'',0,1161,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','m','',5.0,999.0,0.0,'',1,1161,0);
INSERT INTO "bidding_term" VALUES(5,1,'level','','',1.0,2.0,0.0,'',1,1161,0);
INSERT INTO "bidding_term" VALUES(5,2,'hcp','','',9.0,999.0,1.0,'',1,1161,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',24.0,999.0,1.0,'together',0,1162,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,1162,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',25.0,31.0,1.0,'together',1,1162,0);
INSERT INTO "bidding_term" VALUES(3,0,'shortest','','',1.0,999.0,0.0,'',1,1162,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','H','',-99.0,3.0,0.0,'',1,1162,0);
INSERT INTO "bidding_term" VALUES(4,1,'new','H','',-99.0,0.0,0.0,'',1,1162,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','S','',-99.0,3.0,0.0,'',1,1162,0);
INSERT INTO "bidding_term" VALUES(5,1,'new','S','',-99.0,0.0,0.0,'',1,1162,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,24.0,1.0,'together',0,1163,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,1163,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',12.0,999.0,1.0,'',1,1163,0);
INSERT INTO "bidding_term" VALUES(3,0,'semi-balanced','','',1.0,999.0,0.0,'',1,1163,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','H','',-99.0,3.0,0.0,'',1,1163,0);
INSERT INTO "bidding_term" VALUES(4,1,'new','H','',-99.0,0.0,0.0,'',1,1163,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','S','',-99.0,3.0,0.0,'',1,1163,0);
INSERT INTO "bidding_term" VALUES(5,1,'new','S','',-99.0,0.0,0.0,'',1,1163,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,13.0,1.0,'',0,1164,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,1164,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',9.0,999.0,1.0,'',1,1164,0);
INSERT INTO "bidding_term" VALUES(3,0,'semi-balanced','','',1.0,999.0,0.0,'',1,1164,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','H','',-99.0,3.0,0.0,'',1,1164,0);
INSERT INTO "bidding_term" VALUES(4,1,'new','H','',-99.0,0.0,0.0,'',1,1164,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','S','',-99.0,3.0,0.0,'',1,1164,0);
INSERT INTO "bidding_term" VALUES(5,1,'new','S','',-99.0,0.0,0.0,'',1,1164,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,32.0,1.0,'together',0,1165,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,1165,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',21.0,24.0,1.0,'together',0,1166,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,1166,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',1.0,999.0,0.0,'',1,1166,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,13.0,1.0,'',0,1167,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,1167,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',1.0,999.0,0.0,'',1,1167,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,15.0,1.0,'',0,1168,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',-99.0,4.0,0.0,'',0,1168,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,4.0,0.0,'',0,1168,0);
INSERT INTO "bidding_term" VALUES(3,0,'long-suit','','',-99.0,0.0,0.0,'',0,1168,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',4.0,999.0,0.0,'',0,1169,0);
INSERT INTO "bidding_term" VALUES(1,0,'new','M','',1.0,999.0,0.0,'',0,1169,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','y','',22.0,999.0,1.0,'',0,1170,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',4.0,999.0,0.0,'',0,1170,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','y','',1.0,999.0,0.0,'',0,1170,0);
INSERT INTO "bidding_term" VALUES(3,0,'support','y','',-99.0,31.0,1.0,'together',1,1170,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','y','',19.0,999.0,1.0,'',0,1170,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',4.0,999.0,0.0,'',0,1170,1);
INSERT INTO "bidding_term" VALUES(2,0,'major','y','',1.0,999.0,0.0,'',0,1170,1);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',-99.0,0.0,0.0,'',0,1170,1);
INSERT INTO "bidding_term" VALUES(4,0,'ours','','',1.0,999.0,0.0,'',0,1170,1);
INSERT INTO "bidding_term" VALUES(5,0,'support','y','',20.0,999.0,1.0,'',1,1170,1);
INSERT INTO "bidding_term" VALUES(6,0,'support','y','',-99.0,31.0,1.0,'together',1,1170,1);
INSERT INTO "bidding_term" VALUES(0,0,'support','y','',19.0,21.0,1.0,'',0,1171,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',16.0,999.0,1.0,'',0,1171,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',4.0,999.0,0.0,'',0,1171,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',3.0,3.0,0.0,'',0,1171,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','y','',16.0,18.0,1.0,'',0,1172,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',14.0,999.0,1.0,'',0,1172,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',4.0,999.0,0.0,'',0,1172,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,2.0,0.0,'',0,1172,0);
INSERT INTO "bidding_term" VALUES(4,0,'ours','','',1.0,999.0,0.0,'',0,1172,0);
INSERT INTO "bidding_term" VALUES(5,0,'support','y','',17.0,999.0,1.0,'',1,1172,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','y','',17.0,21.0,1.0,'',0,1173,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',15.0,999.0,1.0,'',0,1173,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',4.0,999.0,0.0,'',0,1173,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',3.0,3.0,0.0,'',0,1173,0);
INSERT INTO "bidding_term" VALUES(4,0,'ours','','',1.0,999.0,0.0,'',0,1173,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',21.0,999.0,1.0,'',0,1174,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',6.0,999.0,0.0,'',0,1174,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','z','',1.0,999.0,0.0,'',0,1174,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,3.0,0.0,'',0,1174,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',17.0,22.0,1.0,'',0,1175,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',5.0,999.0,0.0,'',0,1175,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','z','',1.0,999.0,0.0,'',0,1175,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','z','',1.0,999.0,0.0,'',0,1175,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',1.0,3.0,0.0,'',0,1175,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',18.0,21.0,1.0,'',0,1176,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,1176,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',1.0,2.0,0.0,'',0,1176,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',19.0,999.0,1.0,'',1,1176,0);
INSERT INTO "bidding_term" VALUES(3,1,'level','','',1.0,1.0,0.0,'',1,1176,0);
INSERT INTO "bidding_term" VALUES(4,0,'shortest','','',1.0,999.0,0.0,'',1,1176,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',21.0,23.0,1.0,'',0,1177,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,1177,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,2.0,0.0,'',0,1177,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',19.0,999.0,1.0,'',0,1178,0);
INSERT INTO "bidding_term" VALUES(1,0,'level','','',2.0,3.0,0.0,'',0,1178,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',20.0,999.0,1.0,'',1,1178,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,15.0,1.0,'',0,1179,0);
INSERT INTO "bidding_term" VALUES(1,0,'ours','','',1.0,999.0,0.0,'',0,1179,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner-points','','',-99.0,3.0,0.0,'',0,1179,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',10.0,17.0,1.0,'',0,1180,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',3.0,999.0,0.0,'',0,1180,0);
INSERT INTO "bidding_term" VALUES(2,0,'support','M','',11.0,999.0,1.0,'',1,1180,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,17.0,1.0,'',0,1180,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',2.0,2.0,0.0,'',0,1180,1);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',12.0,999.0,1.0,'',1,1180,1);
INSERT INTO "bidding_term" VALUES(3,0,'stopper','theirs','',-99.0,0.0,0.0,'',1,1180,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,17.0,1.0,'',0,1181,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',-99.0,2.0,0.0,'',0,1181,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','theirs','',1.0,999.0,0.0,'',0,1181,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',12.0,999.0,1.0,'',1,1181,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,999.0,1.0,'',0,1182,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','S','',5.0,999.0,0.0,'',0,1182,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',-99.0,2.0,0.0,'',0,1182,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','S','',1.0,999.0,0.0,'',0,1182,0);
INSERT INTO "bidding_term" VALUES(4,0,'hcp','','',11.0,999.0,1.0,'',1,1182,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',8.0,20.0,1.0,'',0,1183,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',2.0,999.0,0.0,'',0,1183,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,20.0,1.0,'',0,1184,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,1184,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,999.0,1.0,'',0,1185,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,1185,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','M','',1.0,999.0,0.0,'',0,1185,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','M','',1.0,999.0,0.0,'',0,1185,0);
INSERT INTO "bidding_term" VALUES(4,0,'hcp','','',11.0,999.0,1.0,'',1,1185,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,20.0,1.0,'',0,1186,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,1186,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',12.0,999.0,1.0,'',1,1186,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',9.0,20.0,1.0,'',0,1187,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,1187,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,12.0,1.0,'',1,1188,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',2.0,999.0,0.0,'',1,1188,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',-99.0,3.0,0.0,'',1,1188,0);
INSERT INTO "bidding_term" VALUES(2,1,'hcp','','',-99.0,10.0,1.0,'',1,1188,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,11.0,1.0,'',0,1189,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,1189,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','y','',1.0,999.0,0.0,'',0,1189,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','y','',11.0,999.0,1.0,'',0,1190,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',9.0,999.0,1.0,'',0,1190,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',3.0,999.0,0.0,'',0,1190,0);
INSERT INTO "bidding_term" VALUES(3,0,'wanted','x','',1.0,999.0,0.0,'',0,1190,0);
INSERT INTO "bidding_term" VALUES(4,0,'major','y','',1.0,999.0,0.0,'',0,1190,0);
INSERT INTO "bidding_term" VALUES(5,0,'above','y','x',1.0,999.0,0.0,'',0,1190,0);
INSERT INTO "bidding_term" VALUES(5,1,'level','','',2.0,2.0,0.0,'',0,1190,0);
INSERT INTO "bidding_term" VALUES(6,0,'level','','',2.0,3.0,0.0,'',0,1190,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','y','',14.0,999.0,1.0,'',0,1191,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',12.0,999.0,1.0,'',0,1191,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',3.0,999.0,0.0,'',0,1191,0);
INSERT INTO "bidding_term" VALUES(3,0,'wanted','x','',1.0,999.0,0.0,'',0,1191,0);
INSERT INTO "bidding_term" VALUES(4,0,'major','y','',1.0,999.0,0.0,'',0,1191,0);
INSERT INTO "bidding_term" VALUES(5,0,'above','x','y',1.0,999.0,0.0,'',0,1191,0);
INSERT INTO "bidding_term" VALUES(6,0,'skips','','',-99.0,0.0,0.0,'',0,1191,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',3.0,7.0,1.0,'',0,1192,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',4.0,999.0,0.0,'',0,1192,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',3.0,3.0,0.0,'',0,1192,0);
INSERT INTO "bidding_term" VALUES(3,0,'shortest','','',-99.0,2.0,0.0,'',1,1192,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','y','',6.0,10.0,1.0,'',0,1193,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',0,1193,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',3.0,999.0,0.0,'',0,1193,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','y','',8.0,12.0,1.0,'',0,1194,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',6.0,999.0,1.0,'',0,1194,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',3.0,999.0,0.0,'',0,1194,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',3.0,3.0,0.0,'',0,1194,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','y','',4.0,999.0,0.0,'',1,1194,0);
INSERT INTO "bidding_term" VALUES(4,1,'support','y','',9.0,999.0,1.0,'',1,1194,0);
INSERT INTO "bidding_term" VALUES(5,0,'major','y','',1.0,999.0,0.0,'',1,1194,0);
INSERT INTO "bidding_term" VALUES(5,1,'shortest','','',-99.0,1.0,0.0,'',1,1194,0);
INSERT INTO "bidding_term" VALUES(5,2,'ours','','',-99.0,0.0,0.0,'',1,1194,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','y','',7.0,12.0,1.0,'',0,1195,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',6.0,999.0,1.0,'',0,1195,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',3.0,999.0,0.0,'',0,1195,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',3.0,3.0,0.0,'',0,1195,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,16.0,1.0,'',0,1196,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',5.0,999.0,0.0,'',0,1196,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','z','',1.0,999.0,0.0,'',0,1196,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','z','',1.0,999.0,0.0,'',0,1196,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',1.0,1.0,0.0,'',0,1196,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','y','',-99.0,2.0,0.0,'',1,1196,0);
INSERT INTO "bidding_term" VALUES(5,1,'major','z','',1.0,999.0,0.0,'',1,1196,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',9.0,16.0,1.0,'',0,1197,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',5.0,999.0,0.0,'',0,1197,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','z','',1.0,999.0,0.0,'',0,1197,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','z','',1.0,999.0,0.0,'',0,1197,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',2.0,2.0,0.0,'',0,1197,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','y','',-99.0,2.0,0.0,'',1,1197,0);
INSERT INTO "bidding_term" VALUES(5,1,'major','z','',1.0,999.0,0.0,'',1,1197,0);
INSERT INTO "bidding_term" VALUES(6,0,'length','z','',6.0,999.0,0.0,'',1,1197,0);
INSERT INTO "bidding_term" VALUES(6,1,'hcp','','',11.0,999.0,1.0,'',1,1197,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',9.0,16.0,1.0,'',0,1198,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,1198,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','M','',1.0,999.0,0.0,'',0,1198,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','M','',1.0,999.0,0.0,'',0,1198,0);
INSERT INTO "bidding_term" VALUES(4,0,'skips','','',-99.0,0.0,0.0,'',0,1198,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','M','',6.0,999.0,0.0,'',1,1198,0);
INSERT INTO "bidding_term" VALUES(6,0,'length','y','',-99.0,2.0,0.0,'',1,1198,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,12.0,1.0,'',0,1199,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,1199,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',9.0,999.0,1.0,'',1,1199,0);
INSERT INTO "bidding_term" VALUES(3,0,'long-suit','','',-99.0,0.0,0.0,'',1,1199,0);
INSERT INTO "bidding_term" VALUES(3,1,'length','y','',-99.0,1.0,0.0,'',1,1199,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',21.0,24.0,1.0,'together',0,1200,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',10.0,999.0,1.0,'',0,1200,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','theirs','',1.0,999.0,0.0,'',0,1200,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,999.0,1.0,'',0,1201,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',3.0,999.0,0.0,'',0,1201,0);
INSERT INTO "bidding_term" VALUES(1,1,'hcp','','',14.0,999.0,1.0,'',0,1201,0);
INSERT INTO "bidding_term" VALUES(2,0,'wanted','x','',1.0,999.0,0.0,'',0,1201,0);
INSERT INTO "bidding_term" VALUES(3,0,'minor','y','',1.0,999.0,0.0,'',0,1201,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',2.0,3.0,0.0,'',0,1201,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',9.0,999.0,0.0,'together',0,1202,0);
INSERT INTO "bidding_term" VALUES(1,0,'partner','M','',5.0,999.0,0.0,'',0,1202,0);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',1.0,999.0,0.0,'',0,1202,0);
INSERT INTO "bidding_term" VALUES(3,0,'support','M','',11.0,999.0,1.0,'',1,1202,0);
INSERT INTO "bidding_term" VALUES(3,1,'length','M','',10.0,999.0,0.0,'together',1,1202,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',8.0,999.0,0.0,'together',0,1202,1);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',15.0,999.0,1.0,'',0,1202,1);
INSERT INTO "bidding_term" VALUES(2,0,'partner','M','',5.0,999.0,0.0,'',0,1202,1);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',1.0,999.0,0.0,'',0,1202,1);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',8.0,999.0,0.0,'together',0,1203,0);
INSERT INTO "bidding_term" VALUES(1,0,'support','M','',9.0,14.0,1.0,'',0,1203,0);
INSERT INTO "bidding_term" VALUES(2,0,'partner','M','',5.0,999.0,0.0,'',0,1203,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',3.0,3.0,0.0,'',0,1203,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',2.0,999.0,0.0,'',0,1204,0);
INSERT INTO "bidding_term" VALUES(1,0,'partner','x','',5.0,999.0,0.0,'',0,1204,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','x','y',0.0,999.0,0.0,'',0,1204,0);
INSERT INTO "bidding_term" VALUES(3,0,'partner','y','',5.0,999.0,0.0,'',0,1204,0);
INSERT INTO "bidding_term" VALUES(4,0,'hcp','','',-99.0,14.0,1.0,'',0,1204,0);
INSERT INTO "bidding_term" VALUES(5,0,'longer','x','y',1.0,999.0,0.0,'',1,1204,0);
INSERT INTO "bidding_term" VALUES(5,1,'above','y','x',1.0,999.0,0.0,'',1,1204,0);
INSERT INTO "bidding_term" VALUES(5,2,'major','x','',1.0,999.0,0.0,'',1,1204,0);
INSERT INTO "bidding_term" VALUES(6,0,'longer','x','y',1.0,999.0,0.0,'',1,1204,0);
INSERT INTO "bidding_term" VALUES(6,1,'above','y','x',1.0,999.0,0.0,'',1,1204,0);
INSERT INTO "bidding_term" VALUES(6,2,'minor','y','',1.0,999.0,0.0,'',1,1204,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',3.0,999.0,0.0,'',0,1205,0);
INSERT INTO "bidding_term" VALUES(1,0,'partner','x','',5.0,999.0,0.0,'',0,1205,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',-99.0,14.0,1.0,'',0,1205,0);
INSERT INTO "bidding_term" VALUES(3,0,'partner-suits','','',1.0,1.0,0.0,'',0,1205,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',6.0,999.0,0.0,'',0,1206,0);
INSERT INTO "bidding_term" VALUES(1,0,'partner','x','',-99.0,2.0,0.0,'',0,1206,0);
INSERT INTO "bidding_term" VALUES(2,0,'opposing','x','',-99.0,0.0,0.0,'',0,1206,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,3.0,0.0,'',0,1206,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','x','',7.0,999.0,0.0,'',1,1206,0);
INSERT INTO "bidding_term" VALUES(4,1,'quality','x','',7.0,999.0,1.0,'',1,1206,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,999.0,1.0,'',0,1207,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',0,1207,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',1,1207,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',2.0,999.0,1.0,'extra',1,1207,0);
INSERT INTO "bidding_term" VALUES(4,0,'long-suit','','',-99.0,0.0,0.0,'',1,1207,0);
INSERT INTO "bidding_term" VALUES(4,1,'hcp','','',17.0,999.0,1.0,'',1,1207,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,999.0,1.0,'',0,1208,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',0,1208,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',17.0,999.0,1.0,'',1,1208,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',-99.0,1.0,0.0,'',1,1208,0);
INSERT INTO "bidding_term" VALUES(3,1,'level','','',1.0,2.0,0.0,'',1,1208,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','unbid','',3.0,999.0,0.0,'',1,1208,0);
INSERT INTO "bidding_term" VALUES(5,0,'long-suit','','',-99.0,0.0,0.0,'',1,1208,0);
INSERT INTO "bidding_term" VALUES(6,0,'length','H','',-99.0,4.0,0.0,'',1,1208,0);
INSERT INTO "bidding_term" VALUES(7,0,'length','S','',-99.0,4.0,0.0,'',1,1208,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,999.0,1.0,'',0,1209,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,2.0,0.0,'',0,1209,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','unbid','',3.0,999.0,0.0,'',1,1209,0);
INSERT INTO "bidding_term" VALUES(3,0,'long-suit','','',-99.0,0.0,0.0,'',1,1209,0);
INSERT INTO "bidding_term" VALUES(3,1,'hcp','','',17.0,999.0,1.0,'',1,1209,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',20.0,999.0,1.0,'together',0,1210,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,3.0,0.0,'',0,1210,0);
INSERT INTO "bidding_term" VALUES(2,0,'long-suit','','',-99.0,0.0,0.0,'',1,1210,0);
INSERT INTO "bidding_term" VALUES(2,1,'hcp','','',24.0,999.0,1.0,'together',1,1210,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',21.0,999.0,1.0,'together',0,1211,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',-99.0,3.0,0.0,'',0,1211,0);
INSERT INTO "bidding_term" VALUES(2,0,'long-suit','','',-99.0,0.0,0.0,'',1,1211,0);
INSERT INTO "bidding_term" VALUES(2,1,'hcp','','',24.0,999.0,1.0,'together',1,1211,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','x','',33.0,999.0,1.0,'expected',0,1212,0);
INSERT INTO "bidding_term" VALUES(1,0,'suit-agreed','','',1.0,999.0,0.0,'',0,1212,0);
INSERT INTO "bidding_term" VALUES(1,1,'partner-last','x','',1.0,999.0,0.0,'',0,1212,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',8.0,999.0,0.0,'together',1,1212,0);
INSERT INTO "bidding_term" VALUES(3,0,'top-honours','x','',1.0,1.0,0.0,'',1,1212,0);
INSERT INTO "bidding_term" VALUES(4,0,'aces','','',4.0,4.0,0.0,'together',1,1212,0);
INSERT INTO "bidding_term" VALUES(4,1,'shortest','','',-99.0,0.0,0.0,'',1,1212,0);
INSERT INTO "bidding_term" VALUES(5,0,'grand-chance','x','',80.0,999.0,5.0,'',1,1212,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,23.0,1.0,'',0,1213,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,1213,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,999.0,1.0,'',0,1214,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,15.0,1.0,'',0,1215,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,1215,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','M','',1.0,999.0,0.0,'',0,1215,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,11.0,0.0,'',0,1215,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,1215,1);
INSERT INTO "bidding_term" VALUES(2,0,'top','M','',1.0,999.0,0.0,'',0,1215,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,15.0,1.0,'',0,1216,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,1216,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,15.0,1.0,'',0,1217,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','D','',-99.0,1.0,0.0,'',0,1217,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',3.0,4.0,0.0,'',0,1217,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',3.0,4.0,0.0,'',0,1217,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','C','',4.0,5.0,0.0,'',0,1217,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,15.0,1.0,'',0,1218,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',6.0,999.0,0.0,'',0,1218,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','C','D',1.0,999.0,0.0,'',0,1218,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,15.0,1.0,'',0,1218,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',5.0,5.0,0.0,'',0,1218,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',4.0,4.0,0.0,'',0,1218,1);
INSERT INTO "bidding_term" VALUES(2,1,'length','S','',4.0,4.0,0.0,'',0,1218,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,15.0,1.0,'',0,1219,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','D','',4.0,999.0,0.0,'',0,1219,0);
INSERT INTO "bidding_term" VALUES(2,0,'balanced','','',-99.0,0.0,0.0,'',0,1219,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,15.0,1.0,'',0,1219,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','D','',2.0,999.0,0.0,'',0,1219,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,10.0,1.0,'',0,1220,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',8.0,999.0,0.0,'',0,1220,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,10.0,1.0,'',0,1221,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',8.0,999.0,0.0,'',0,1221,0);
INSERT INTO "bidding_term" VALUES(2,0,'tricks','','',8.0,999.0,0.5,'',0,1221,0);
INSERT INTO "bidding_term" VALUES(3,0,'seat','','',1.0,3.0,0.0,'',0,1221,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,10.0,1.0,'',0,1222,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',8.0,999.0,0.0,'',0,1222,0);
INSERT INTO "bidding_term" VALUES(2,0,'seat','','',1.0,3.0,0.0,'',0,1222,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,10.0,1.0,'',0,1223,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',7.0,7.0,0.0,'',0,1223,0);
INSERT INTO "bidding_term" VALUES(2,0,'quality','x','',3.0,999.0,1.0,'',0,1223,0);
INSERT INTO "bidding_term" VALUES(3,0,'hcp','','',5.0,999.0,1.0,'',0,1223,0);
INSERT INTO "bidding_term" VALUES(3,1,'vulnerable','','',-99.0,0.0,0.0,'',0,1223,0);
INSERT INTO "bidding_term" VALUES(4,0,'seat','','',1.0,3.0,0.0,'',0,1223,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,11.0,1.0,'',0,1224,0);
INSERT INTO "bidding_term" VALUES(1,0,'long-suit','','',-99.0,0.0,0.0,'',1,1224,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,10.0,1.0,'',0,1225,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',7.0,999.0,0.0,'',0,1225,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',-99.0,1.0,0.0,'',1,1225,0);
INSERT INTO "bidding_term" VALUES(3,0,'quality','M','',5.0,999.0,1.0,'',1,1225,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',3.0,10.0,1.0,'',0,1226,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',7.0,999.0,0.0,'',0,1226,0);
INSERT INTO "bidding_term" VALUES(2,0,'seat','','',1.0,3.0,0.0,'',0,1226,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,10.0,1.0,'',0,1227,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',6.0,999.0,0.0,'',0,1227,0);
INSERT INTO "bidding_term" VALUES(2,0,'seat','','',1.0,3.0,0.0,'',0,1227,0);
INSERT INTO "bidding_term" VALUES(3,0,'quality','m','',6.0,999.0,1.0,'',1,1227,0);
INSERT INTO "bidding_term" VALUES(4,0,'seat','','',3.0,3.0,0.0,'',1,1227,0);
INSERT INTO "bidding_term" VALUES(4,1,'vulnerable','','',-99.0,0.0,0.0,'',1,1227,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,11.0,1.0,'',0,1228,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,7.0,1.0,'',0,1229,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,1230,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,1230,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','M','',1.0,999.0,0.0,'',0,1230,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,1231,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',5.0,999.0,0.0,'',0,1231,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','m','',1.0,999.0,0.0,'',0,1231,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,999.0,1.0,'',0,1232,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,1232,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,13.0,1.0,'',0,1233,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,1233,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,1234,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,4.0,0.0,'',0,1234,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',1.0,1.0,0.0,'',0,1234,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',20.0,21.0,1.0,'',0,1235,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,1235,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',24.0,27.0,1.0,'',0,1236,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,1236,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,19.0,1.0,'',0,1237,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,1237,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',-99.0,4.0,0.0,'',0,1237,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,4.0,0.0,'',0,1237,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,999.0,1.0,'',0,1238,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,999.0,0.0,'',0,1238,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','x','',1.0,999.0,0.0,'',0,1238,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,21.0,1.0,'',0,1239,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,1239,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','M','',1.0,999.0,0.0,'',0,1239,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,21.0,1.0,'',0,1240,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',5.0,999.0,0.0,'',0,1240,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','m','',1.0,999.0,0.0,'',0,1240,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,21.0,1.0,'',0,1241,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,4.0,0.0,'',0,1241,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,999.0,1.0,'',0,1242,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',8.0,999.0,1.0,'',0,1243,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,1243,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',7.0,999.0,1.0,'',0,1244,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',3.0,999.0,0.0,'',0,1244,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',4.0,6.0,1.0,'',0,1245,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',3.0,999.0,0.0,'',0,1245,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,7.0,1.0,'',0,1246,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','S','',4.0,999.0,0.0,'',0,1246,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,7.0,1.0,'',0,1247,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,999.0,0.0,'',0,1247,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','x','',1.0,999.0,0.0,'',0,1247,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',-99.0,0.0,0.0,'',0,1247,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,7.0,1.0,'',0,1248,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,7.0,1.0,'',0,1249,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,1249,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','M','',1.0,999.0,0.0,'',0,1249,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,7.0,1.0,'',0,1250,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',3.0,999.0,0.0,'',0,1250,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,7.0,1.0,'',0,1251,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',8.0,999.0,0.0,'together',0,1252,0);
INSERT INTO "bidding_term" VALUES(1,0,'major','x','',1.0,999.0,0.0,'',0,1252,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,3.0,0.0,'',0,1252,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',5.0,999.0,0.0,'',0,1253,0);
INSERT INTO "bidding_term" VALUES(1,0,'top','y','',1.0,999.0,0.0,'',0,1253,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','y','',1.0,999.0,0.0,'',0,1253,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',1.0,3.0,0.0,'',0,1253,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',4.0,999.0,0.0,'',0,1254,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',-99.0,0.0,0.0,'',0,1254,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',3.0,3.0,0.0,'',0,1254,0);
INSERT INTO "bidding_term" VALUES(0,0,'semi-balanced','','',1.0,999.0,0.0,'',0,1255,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,1255,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',1.0,3.0,0.0,'',0,1255,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',4.0,999.0,0.0,'',0,1256,0);
INSERT INTO "bidding_term" VALUES(1,0,'new','y','',1.0,999.0,0.0,'',0,1256,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',1.0,3.0,0.0,'',0,1256,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',-99.0,11.0,1.0,'',0,1257,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',12.0,999.0,1.0,'',0,1258,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',8.0,999.0,0.0,'together',0,1259,0);
INSERT INTO "bidding_term" VALUES(1,0,'major','x','',1.0,999.0,0.0,'',0,1259,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,3.0,0.0,'',0,1259,0);
INSERT INTO "bidding_term" VALUES(3,0,'support','x','',11.0,999.0,1.0,'',0,1259,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',8.0,999.0,0.0,'together',0,1260,0);
INSERT INTO "bidding_term" VALUES(1,0,'major','x','',1.0,999.0,0.0,'',0,1260,0);
INSERT INTO "bidding_term" VALUES(2,0,'support','x','',-99.0,10.0,1.0,'',0,1260,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',4.0,999.0,0.0,'',0,1261,0);
INSERT INTO "bidding_term" VALUES(1,0,'new','M','',1.0,999.0,0.0,'',0,1261,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',1.0,3.0,0.0,'',0,1261,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',6.0,999.0,0.0,'',0,1262,0);
INSERT INTO "bidding_term" VALUES(1,0,'shown','y','',5.0,999.0,0.0,'',0,1262,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,3.0,0.0,'',0,1262,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',4.0,999.0,0.0,'',0,1263,0);
INSERT INTO "bidding_term" VALUES(1,0,'new','M','',1.0,999.0,0.0,'',0,1263,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',6.0,999.0,0.0,'',0,1264,0);
INSERT INTO "bidding_term" VALUES(1,0,'shown','x','',5.0,999.0,0.0,'',0,1264,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','x','',1.0,999.0,0.0,'',0,1264,0);
INSERT INTO "bidding_term" VALUES(2,1,'hcp','','',12.0,999.0,1.0,'',0,1264,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','m','',4.0,999.0,0.0,'',0,1265,0);
INSERT INTO "bidding_term" VALUES(1,0,'new','m','',1.0,999.0,0.0,'',0,1265,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',-99.0,1.0,0.0,'',0,1265,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',33.0,999.0,1.0,'together',0,1266,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',-99.0,3.0,0.0,'',0,1266,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,3.0,0.0,'',0,1266,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','C','',5.0,999.0,0.0,'',0,1266,0);
INSERT INTO "bidding_term" VALUES(3,1,'length','D','',5.0,999.0,0.0,'',0,1266,0);
INSERT INTO "bidding_term" VALUES(4,0,'aces','','',1.0,999.0,0.0,'',0,1266,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',5.0,999.0,0.0,'',0,1267,0);
INSERT INTO "bidding_term" VALUES(1,0,'top','M','',1.0,999.0,0.0,'',0,1267,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','H','',4.0,4.0,0.0,'',0,1268,0);
INSERT INTO "bidding_term" VALUES(0,1,'length','S','',4.0,4.0,0.0,'',0,1268,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','D','',5.0,999.0,0.0,'',0,1269,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',-99.0,0.0,0.0,'',0,1269,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,1270,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,1270,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',0,1270,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,13.0,1.0,'',0,1271,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','x','',1.0,999.0,0.0,'',0,1271,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',9.0,999.0,1.0,'',0,1272,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','x','',-99.0,0.0,0.0,'',0,1272,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',5.0,8.0,1.0,'',0,1273,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,4.0,1.0,'',0,1274,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',5.0,999.0,0.0,'',0,1274,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,1275,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,1275,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','y','',1.0,999.0,0.0,'',0,1275,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','y','',1.0,999.0,0.0,'',0,1275,0);
INSERT INTO "bidding_term" VALUES(4,0,'level','','',1.0,3.0,0.0,'',0,1275,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',7.0,999.0,1.0,'',0,1276,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','theirs','',4.0,999.0,0.0,'',0,1277,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,19.0,1.0,'',0,1278,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,1278,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','x','',1.0,999.0,0.0,'',0,1278,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',1.0,1.0,0.0,'',0,1278,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',5.0,999.0,0.0,'',0,1279,0);
INSERT INTO "bidding_term" VALUES(1,0,'top','y','',1.0,999.0,0.0,'',0,1279,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',1.0,2.0,0.0,'',0,1279,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',-99.0,2.0,0.0,'',0,1280,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','unbid','',3.0,999.0,0.0,'',0,1280,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',20.0,999.0,1.0,'',0,1280,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,19.0,1.0,'',0,1281,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,1281,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','x','',1.0,999.0,0.0,'',0,1281,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',5.0,999.0,0.0,'',0,1282,0);
INSERT INTO "bidding_term" VALUES(1,0,'top','y','',1.0,999.0,0.0,'',0,1282,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',1.0,2.0,0.0,'',0,1282,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',-99.0,2.0,0.0,'',0,1283,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','unbid','',3.0,999.0,0.0,'',0,1283,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',20.0,999.0,1.0,'',0,1283,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,7.0,1.0,'',0,1284,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',-99.0,2.0,0.0,'',0,1284,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,4.0,0.0,'',0,1284,0);
INSERT INTO "bidding_term" VALUES(2,1,'above','M','H',1.0,999.0,0.0,'',0,1284,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','M','',2.0,999.0,0.0,'',0,1284,0);
INSERT INTO "bidding_term" VALUES(3,1,'hcp','','',-99.0,5.0,1.0,'',0,1284,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,16.0,1.0,'',0,1285,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,1285,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',-99.0,3.0,0.0,'',0,1285,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,3.0,0.0,'',0,1285,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,12.0,1.0,'',0,1286,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,1286,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',-99.0,3.0,0.0,'',0,1286,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,3.0,0.0,'',0,1286,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',11.0,999.0,1.0,'',0,1287,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','D','',5.0,999.0,0.0,'',0,1287,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',-99.0,3.0,0.0,'',0,1287,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,3.0,0.0,'',0,1287,0);
INSERT INTO "bidding_term" VALUES(4,0,'longer','D','C',0.0,999.0,0.0,'',0,1287,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,9.0,1.0,'',0,1288,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','D','',6.0,999.0,0.0,'',0,1288,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',-99.0,3.0,0.0,'',0,1288,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,3.0,0.0,'',0,1288,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','y','',16.0,999.0,1.0,'',0,1289,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',4.0,999.0,0.0,'',0,1289,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','y','',1.0,999.0,0.0,'',0,1289,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,15.0,1.0,'',0,1290,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',6.0,999.0,0.0,'',0,1290,0);
INSERT INTO "bidding_term" VALUES(2,0,'quality','x','',7.0,999.0,1.0,'',0,1290,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','y','',-99.0,3.0,0.0,'',0,1290,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','unbid','',-99.0,4.0,0.0,'',0,1290,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,15.0,1.0,'',0,1291,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',5.0,999.0,0.0,'',0,1291,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',6.0,999.0,0.0,'',0,1291,0);
INSERT INTO "bidding_term" VALUES(3,0,'above','z','x',1.0,999.0,0.0,'',0,1291,0);
INSERT INTO "bidding_term" VALUES(4,0,'above','y','z',1.0,999.0,0.0,'',0,1291,0);
INSERT INTO "bidding_term" VALUES(5,0,'new','z','',1.0,999.0,0.0,'',0,1291,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,999.0,1.0,'',0,1292,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',-99.0,4.0,0.0,'',0,1292,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,4.0,0.0,'',0,1292,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',13.0,999.0,1.0,'',0,1292,1);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',8.0,12.0,1.0,'',0,1293,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,1293,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','M','',1.0,999.0,0.0,'',0,1293,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,10.0,1.0,'',0,1294,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',3.0,999.0,0.0,'',0,1294,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,11.0,1.0,'',0,1295,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,10.0,1.0,'',0,1296,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',4.0,4.0,0.0,'',0,1297,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,15.0,1.0,'',0,1298,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',6.0,999.0,0.0,'',0,1298,0);
INSERT INTO "bidding_term" VALUES(2,0,'quality','C','',7.0,999.0,1.0,'',0,1298,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,15.0,1.0,'',0,1299,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',6.0,999.0,0.0,'',0,1299,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,12.0,1.0,'',0,1300,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',6.0,999.0,0.0,'',0,1300,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',13.0,999.0,1.0,'',0,1301,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,1301,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','M','',1.0,999.0,0.0,'',0,1301,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,3.0,0.0,'',0,1301,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',10.0,999.0,1.0,'',0,1302,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,1302,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','M','',1.0,999.0,0.0,'',0,1302,0);
INSERT INTO "bidding_term" VALUES(3,0,'level','','',2.0,2.0,0.0,'',0,1302,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',9.0,999.0,1.0,'',0,1303,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,1303,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',13.0,999.0,1.0,'',0,1304,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,1304,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,999.0,1.0,'',0,1305,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,10.0,1.0,'',0,1306,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,1306,0);
INSERT INTO "bidding_term" VALUES(2,0,'longer','M','oM',0.0,999.0,0.0,'',0,1306,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,10.0,1.0,'',0,1307,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','D','',6.0,999.0,0.0,'',0,1307,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,10.0,1.0,'',0,1308,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',4.0,999.0,0.0,'',0,1308,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,10.0,1.0,'',0,1309,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',3.0,3.0,0.0,'',0,1309,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,10.0,1.0,'',0,1310,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','S','',3.0,3.0,0.0,'',0,1311,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',4.0,4.0,0.0,'',0,1311,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','C','',5.0,5.0,0.0,'',0,1311,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','H','',3.0,3.0,0.0,'',0,1312,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','S','',4.0,4.0,0.0,'',0,1312,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','C','',5.0,5.0,0.0,'',0,1312,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,13.0,1.0,'',0,1313,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',4.0,4.0,0.0,'',0,1313,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',4.0,4.0,0.0,'',0,1313,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',14.0,15.0,1.0,'',0,1314,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',4.0,4.0,0.0,'',0,1314,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',4.0,4.0,0.0,'',0,1314,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',11.0,12.0,1.0,'',0,1315,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',8.0,999.0,1.0,'',0,1315,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',4.0,999.0,0.0,'',0,1315,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',13.0,999.0,1.0,'',0,1316,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',12.0,999.0,1.0,'',0,1316,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',5.0,999.0,0.0,'',0,1316,0);
INSERT INTO "bidding_term" VALUES(3,0,'top','x','',1.0,999.0,0.0,'',0,1316,0);
INSERT INTO "bidding_term" VALUES(4,0,'longer','x','S',1.0,999.0,0.0,'',0,1316,0);
INSERT INTO "bidding_term" VALUES(5,0,'above','M','x',1.0,999.0,0.0,'',0,1316,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',13.0,999.0,1.0,'',0,1317,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',12.0,999.0,1.0,'',0,1317,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','m','',4.0,999.0,0.0,'',0,1317,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,3.0,0.0,'',0,1317,0);
INSERT INTO "bidding_term" VALUES(3,1,'above','M','H',1.0,999.0,0.0,'',0,1317,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',13.0,999.0,1.0,'',0,1318,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',12.0,999.0,1.0,'',0,1318,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','C','',3.0,999.0,0.0,'',0,1318,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,3.0,0.0,'',0,1318,0);
INSERT INTO "bidding_term" VALUES(3,1,'above','M','H',1.0,999.0,0.0,'',0,1318,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,12.0,1.0,'',0,1319,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',-99.0,2.0,0.0,'',0,1319,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,3.0,0.0,'',0,1319,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',11.0,12.0,1.0,'',0,1319,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',3.0,3.0,0.0,'',0,1319,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,3.0,0.0,'',0,1319,1);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',13.0,999.0,1.0,'',0,1320,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',12.0,999.0,1.0,'',0,1320,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','C','',4.0,999.0,0.0,'',0,1320,0);
INSERT INTO "bidding_term" VALUES(3,0,'longer','C','H',1.0,999.0,0.0,'',0,1320,0);
INSERT INTO "bidding_term" VALUES(4,0,'longer','C','S',1.0,999.0,0.0,'',0,1320,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,12.0,1.0,'',0,1321,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',-99.0,3.0,0.0,'',0,1321,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,3.0,0.0,'',0,1321,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','D','',-99.0,4.0,0.0,'',0,1321,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',3.0,999.0,0.0,'',0,1322,0);
INSERT INTO "bidding_term" VALUES(1,0,'major','y','',1.0,999.0,0.0,'',0,1322,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','z','',4.0,999.0,0.0,'',0,1323,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,999.0,1.0,'',0,1324,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',6.0,999.0,0.0,'',0,1324,0);
INSERT INTO "bidding_term" VALUES(2,0,'quality','x','',8.0,999.0,1.0,'',0,1324,0);
INSERT INTO "bidding_term" VALUES(3,0,'major','x','',1.0,999.0,0.0,'',0,1324,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',6.0,999.0,0.0,'',0,1325,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,14.0,1.0,'',0,1326,0);
INSERT INTO "bidding_term" VALUES(0,1,'hcp','','',18.0,19.0,1.0,'',0,1326,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,1326,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','y','',4.0,999.0,0.0,'',0,1327,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',15.0,999.0,1.0,'',0,1328,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',4.0,999.0,0.0,'',0,1328,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','y','z',1.0,999.0,0.0,'',0,1328,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','x','',5.0,999.0,0.0,'',0,1329,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',8.0,999.0,0.0,'together',0,1330,0);
INSERT INTO "bidding_term" VALUES(1,0,'level','','',2.0,3.0,0.0,'',0,1330,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',23.0,999.0,1.0,'',0,1331,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',19.0,999.0,1.0,'',0,1331,1);
INSERT INTO "bidding_term" VALUES(1,0,'tricks','','',10.0,999.0,0.5,'',0,1331,1);
INSERT INTO "bidding_term" VALUES(2,0,'sure','','',3.0,999.0,0.0,'',0,1331,1);
INSERT INTO "bidding_term" VALUES(3,0,'balanced','','',-99.0,0.0,0.0,'',0,1331,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',21.0,999.0,0.0,'',0,1331,2);
INSERT INTO "bidding_term" VALUES(1,0,'tricks','','',9.0,999.0,0.5,'',0,1331,2);
INSERT INTO "bidding_term" VALUES(2,0,'long-suit','','',1.0,999.0,0.0,'',0,1331,2);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,22.0,0.0,'',0,1331,3);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',-99.0,0.0,0.0,'',0,1331,3);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',20.0,22.0,1.0,'',0,1332,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,1332,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,21.0,1.0,'',0,1333,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','S','',5.0,999.0,0.0,'',0,1333,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','S','',1.0,999.0,0.0,'',0,1333,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,12.0,0.0,'',0,1333,1);
INSERT INTO "bidding_term" VALUES(1,0,'opening-count','','',20.0,999.0,1.0,'',0,1333,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',5.0,999.0,0.0,'',0,1333,1);
INSERT INTO "bidding_term" VALUES(3,0,'top','S','',1.0,999.0,0.0,'',0,1333,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,19.0,1.0,'',0,1333,2);
INSERT INTO "bidding_term" VALUES(1,0,'length','S','',4.0,4.0,0.0,'',0,1333,2);
INSERT INTO "bidding_term" VALUES(2,0,'longest','S','',1.0,999.0,0.0,'',0,1333,2);
INSERT INTO "bidding_term" VALUES(3,0,'length','H','',-99.0,3.0,0.0,'',0,1333,2);
INSERT INTO "bidding_term" VALUES(4,0,'balanced','','',1.0,999.0,0.0,'',0,1333,2);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,11.0,0.0,'',0,1333,3);
INSERT INTO "bidding_term" VALUES(1,0,'length','S','',5.0,999.0,0.0,'',0,1333,3);
INSERT INTO "bidding_term" VALUES(2,0,'top','S','',1.0,999.0,0.0,'',0,1333,3);
INSERT INTO "bidding_term" VALUES(3,0,'seat','','',3.0,3.0,0.0,'',0,1333,3);
INSERT INTO "bidding_term" VALUES(4,0,'quality','S','',5.0,999.0,1.0,'',1,1333,3);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,21.0,1.0,'',0,1334,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',5.0,999.0,0.0,'',0,1334,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','H','',1.0,999.0,0.0,'',0,1334,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,12.0,0.0,'',0,1334,1);
INSERT INTO "bidding_term" VALUES(1,0,'opening-count','','',20.0,999.0,1.0,'',0,1334,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',5.0,999.0,0.0,'',0,1334,1);
INSERT INTO "bidding_term" VALUES(3,0,'top','H','',1.0,999.0,0.0,'',0,1334,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,21.0,1.0,'',0,1334,2);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',4.0,4.0,0.0,'',0,1334,2);
INSERT INTO "bidding_term" VALUES(2,0,'longest','H','',1.0,999.0,0.0,'',0,1334,2);
INSERT INTO "bidding_term" VALUES(3,0,'balanced','','',1.0,999.0,0.0,'',0,1334,2);
INSERT INTO "bidding_term" VALUES(3,1,'length','C','',1.0,1.0,0.0,'',0,1334,2);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,11.0,0.0,'',0,1334,3);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',5.0,999.0,0.0,'',0,1334,3);
INSERT INTO "bidding_term" VALUES(2,0,'top','H','',1.0,999.0,0.0,'',0,1334,3);
INSERT INTO "bidding_term" VALUES(3,0,'seat','','',3.0,3.0,0.0,'',0,1334,3);
INSERT INTO "bidding_term" VALUES(4,0,'quality','H','',5.0,999.0,1.0,'',1,1334,3);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,21.0,1.0,'',0,1335,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','D','',4.0,999.0,0.0,'',0,1335,0);
INSERT INTO "bidding_term" VALUES(2,0,'longest','D','',1.0,999.0,0.0,'',0,1335,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,12.0,0.0,'',0,1335,1);
INSERT INTO "bidding_term" VALUES(1,0,'opening-count','','',20.0,999.0,1.0,'',0,1335,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','D','',5.0,999.0,0.0,'',0,1335,1);
INSERT INTO "bidding_term" VALUES(3,0,'longest','D','',1.0,999.0,0.0,'',0,1335,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,21.0,1.0,'',0,1336,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',4.0,999.0,0.0,'',0,1336,0);
INSERT INTO "bidding_term" VALUES(2,0,'longest','C','',1.0,999.0,0.0,'',0,1336,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,12.0,0.0,'',0,1336,1);
INSERT INTO "bidding_term" VALUES(1,0,'opening-count','','',20.0,999.0,1.0,'',0,1336,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','C','',5.0,999.0,0.0,'',0,1336,1);
INSERT INTO "bidding_term" VALUES(3,0,'longest','C','',1.0,999.0,0.0,'',0,1336,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',23.0,24.0,1.0,'',0,1337,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,1337,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',25.0,27.0,1.0,'',0,1338,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,1338,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,24.0,1.0,'',0,1339,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',-99.0,4.0,0.0,'',0,1339,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','D','',-99.0,4.0,0.0,'',0,1339,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','H','',-99.0,4.0,0.0,'',0,1339,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','S','',-99.0,4.0,0.0,'',0,1339,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',25.0,999.0,1.0,'',0,1340,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',-99.0,4.0,0.0,'',0,1340,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','D','',-99.0,4.0,0.0,'',0,1340,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','H','',-99.0,4.0,0.0,'',0,1340,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','S','',-99.0,4.0,0.0,'',0,1340,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,22.0,1.0,'together',0,1341,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,999.0,0.0,'',0,1341,0);
INSERT INTO "bidding_term" VALUES(2,0,'top','x','',1.0,999.0,0.0,'',0,1341,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,999.0,1.0,'together',0,1342,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',-99.0,4.0,0.0,'',1,1342,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,4.0,0.0,'',1,1342,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',10.0,12.0,1.0,'',0,1343,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',9.0,999.0,1.0,'',0,1343,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',5.0,999.0,0.0,'',0,1343,0);
INSERT INTO "bidding_term" VALUES(3,0,'top','x','',1.0,999.0,0.0,'',0,1343,0);
INSERT INTO "bidding_term" VALUES(4,0,'above','M','x',1.0,999.0,0.0,'',0,1343,0);
INSERT INTO "bidding_term" VALUES(5,0,'length','M','',-99.0,3.0,0.0,'',0,1343,0);
INSERT INTO "bidding_term" VALUES(6,0,'length','S','',-99.0,3.0,0.0,'',0,1343,0);
INSERT INTO "bidding_term" VALUES(6,1,'above','M','H',1.0,999.0,0.0,'',0,1343,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,11.0,1.0,'',0,1344,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',4.0,4.0,0.0,'',0,1344,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',-99.0,3.0,0.0,'',0,1344,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,3.0,0.0,'',0,1344,0);
INSERT INTO "bidding_term" VALUES(3,1,'above','M','H',1.0,999.0,0.0,'',0,1344,0);
INSERT INTO "bidding_term" VALUES(4,0,'balanced','','',-99.0,0.0,0.0,'',0,1344,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',10.0,12.0,1.0,'',0,1345,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',9.0,999.0,1.0,'',0,1345,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','C','',5.0,999.0,0.0,'',0,1345,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','H','',-99.0,3.0,0.0,'',0,1345,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','S','',-99.0,3.0,0.0,'',0,1345,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',2.0,9.0,1.0,'',0,1346,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,1346,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',-99.0,1.0,0.0,'',0,1346,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',11.0,13.0,1.0,'',0,1347,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',8.0,999.0,1.0,'',0,1347,0);
INSERT INTO "bidding_term" VALUES(2,0,'hcp','','',-99.0,12.0,0.0,'',0,1347,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','M','',4.0,999.0,0.0,'',0,1347,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,11.0,0.0,'',0,1347,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,1347,1);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',6.0,10.0,1.0,'',0,1348,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,9.0,1.0,'',0,1348,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',4.0,999.0,0.0,'',0,1348,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,999.0,1.0,'',0,1349,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,999.0,0.0,'',0,1349,0);
INSERT INTO "bidding_term" VALUES(2,0,'passed','','',-99.0,0.0,0.0,'',0,1349,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',6.0,999.0,0.0,'',1,1349,0);
INSERT INTO "bidding_term" VALUES(3,1,'length','M','',4.0,999.0,0.0,'',1,1349,0);
INSERT INTO "bidding_term" VALUES(4,0,'quality','x','',7.0,999.0,1.0,'',1,1349,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',12.0,999.0,1.0,'',0,1350,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',11.0,999.0,0.0,'',0,1350,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',5.0,999.0,0.0,'',0,1350,0);
INSERT INTO "bidding_term" VALUES(3,0,'top','x','',1.0,999.0,0.0,'',0,1350,0);
INSERT INTO "bidding_term" VALUES(4,0,'longer','x','S',1.0,999.0,0.0,'',0,1350,0);
INSERT INTO "bidding_term" VALUES(5,0,'above','M','x',1.0,999.0,0.0,'',0,1350,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,999.0,1.0,'',0,1351,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',0,1351,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',4.0,999.0,0.0,'',0,1351,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',10.0,999.0,1.0,'',0,1352,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',9.0,999.0,1.0,'',0,1352,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',5.0,999.0,0.0,'',0,1352,0);
INSERT INTO "bidding_term" VALUES(3,0,'top','x','',1.0,999.0,0.0,'',0,1352,0);
INSERT INTO "bidding_term" VALUES(4,0,'above','M','x',1.0,999.0,0.0,'',0,1352,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,999.0,1.0,'',0,1353,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',4.0,999.0,0.0,'',0,1353,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,12.0,1.0,'',0,1354,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,1354,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',-99.0,3.0,0.0,'',0,1354,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,15.0,1.0,'',0,1355,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,1355,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',-99.0,3.0,0.0,'',0,1355,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,999.0,1.0,'',0,1356,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',3.0,999.0,0.0,'',0,1356,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,999.0,1.0,'',0,1357,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','D','',3.0,999.0,0.0,'',0,1357,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',4.0,999.0,0.0,'',0,1357,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',13.0,18.0,1.0,'',0,1358,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',-99.0,15.0,1.0,'',0,1358,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',4.0,999.0,0.0,'',0,1358,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',6.0,10.0,1.0,'',0,1359,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,9.0,1.0,'',0,1359,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',3.0,3.0,0.0,'',0,1359,0);
INSERT INTO "bidding_term" VALUES(3,0,'shortest','','',-99.0,1.0,0.0,'',0,1359,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,9.0,1.0,'',0,1360,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',-99.0,3.0,0.0,'',0,1360,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,999.0,1.0,'',0,1361,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',4.0,999.0,1.0,'',0,1361,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',6.0,999.0,0.0,'',0,1361,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,999.0,1.0,'',0,1362,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',5.0,999.0,0.0,'',0,1362,0);
INSERT INTO "bidding_term" VALUES(2,0,'passed','','',-99.0,0.0,0.0,'',0,1362,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',6.0,999.0,0.0,'',1,1362,0);
INSERT INTO "bidding_term" VALUES(4,0,'quality','x','',7.0,999.0,1.0,'',1,1362,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',12.0,999.0,1.0,'',0,1363,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',11.0,999.0,1.0,'',0,1363,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','C','',5.0,999.0,0.0,'',0,1363,0);
INSERT INTO "bidding_term" VALUES(3,0,'longer','C','H',1.0,999.0,0.0,'',0,1363,0);
INSERT INTO "bidding_term" VALUES(4,0,'longer','C','S',1.0,999.0,0.0,'',0,1363,0);
INSERT INTO "bidding_term" VALUES(5,0,'above','m','C',1.0,999.0,0.0,'',0,1363,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,999.0,1.0,'',0,1364,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',0,1364,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','D','',5.0,999.0,0.0,'',0,1364,0);
INSERT INTO "bidding_term" VALUES(3,0,'longer','D','H',1.0,999.0,0.0,'',0,1364,0);
INSERT INTO "bidding_term" VALUES(4,0,'longer','D','S',1.0,999.0,0.0,'',0,1364,0);
INSERT INTO "bidding_term" VALUES(5,0,'points','','',11.0,999.0,1.0,'',0,1364,0);
INSERT INTO "bidding_term" VALUES(5,1,'length','H','',-99.0,3.0,0.0,'',0,1364,0);
INSERT INTO "bidding_term" VALUES(6,0,'points','','',11.0,999.0,1.0,'',0,1364,0);
INSERT INTO "bidding_term" VALUES(6,1,'length','S','',-99.0,3.0,0.0,'',0,1364,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,999.0,1.0,'',0,1365,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',0,1365,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',4.0,999.0,0.0,'',0,1365,0);
INSERT INTO "bidding_term" VALUES(3,0,'longer','S','H',1.0,999.0,0.0,'',0,1365,0);
INSERT INTO "bidding_term" VALUES(3,1,'length','S','',5.0,999.0,0.0,'',0,1365,0);
INSERT INTO "bidding_term" VALUES(4,0,'longer','S','H',0.0,999.0,0.0,'',0,1365,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,999.0,1.0,'',0,1366,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',0,1366,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',4.0,999.0,0.0,'',0,1366,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,12.0,1.0,'',0,1367,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',4.0,999.0,0.0,'',0,1367,0);
INSERT INTO "bidding_term" VALUES(2,0,'balanced','','',-99.0,0.0,0.0,'',1,1367,0);
INSERT INTO "bidding_term" VALUES(2,1,'length','m','',5.0,999.0,0.0,'',1,1367,0);
INSERT INTO "bidding_term" VALUES(2,2,'stopper','H','',-99.0,0.0,0.0,'',1,1367,0);
INSERT INTO "bidding_term" VALUES(2,3,'stopper','S','',-99.0,0.0,0.0,'',1,1367,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,15.0,1.0,'',0,1368,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,1368,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',-99.0,3.0,0.0,'',0,1368,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,3.0,0.0,'',0,1368,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,15.0,1.0,'',0,1368,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',6.0,999.0,0.0,'',0,1368,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',-99.0,3.0,0.0,'',0,1368,1);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,3.0,0.0,'',0,1368,1);
INSERT INTO "bidding_term" VALUES(4,0,'length','om','',-99.0,2.0,0.0,'',0,1368,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,12.0,1.0,'',0,1369,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,1369,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',-99.0,3.0,0.0,'',0,1369,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','S','',-99.0,3.0,0.0,'',0,1369,0);
INSERT INTO "bidding_term" VALUES(4,0,'hcp','','',11.0,999.0,1.0,'',1,1369,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,12.0,1.0,'',0,1370,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','m','',4.0,999.0,0.0,'',0,1370,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,10.0,1.0,'',0,1371,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,9.0,1.0,'',0,1371,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','m','',4.0,999.0,0.0,'',0,1371,0);
INSERT INTO "bidding_term" VALUES(3,0,'shortest','','',-99.0,2.0,0.0,'',1,1371,0);
INSERT INTO "bidding_term" VALUES(3,1,'hcp','','',-99.0,7.0,1.0,'',1,1371,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',10.0,999.0,1.0,'',0,1372,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',9.0,999.0,1.0,'',0,1372,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','C','',4.0,999.0,0.0,'',0,1372,0);
INSERT INTO "bidding_term" VALUES(3,0,'above','m','C',1.0,999.0,0.0,'',0,1372,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,999.0,1.0,'',0,1373,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',5.0,999.0,1.0,'',0,1373,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','D','',4.0,999.0,0.0,'',0,1373,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,9.0,1.0,'',0,1374,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','H','',-99.0,3.0,0.0,'',0,1374,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,3.0,0.0,'',0,1374,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,999.0,1.0,'',0,1375,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','D','',3.0,999.0,0.0,'',0,1375,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,999.0,1.0,'',0,1376,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',3.0,999.0,0.0,'',0,1376,0);
INSERT INTO "bidding_term" VALUES(2,0,'above','m','C',1.0,999.0,0.0,'',0,1376,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',6.0,999.0,1.0,'',0,1377,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',3.0,999.0,1.0,'',0,1377,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',6.0,999.0,0.0,'',0,1377,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',10.0,17.0,1.0,'',0,1378,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',3.0,999.0,0.0,'',0,1378,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,11.0,0.0,'',0,1379,0);
INSERT INTO "bidding_term" VALUES(1,0,'semi-balanced','','',1.0,999.0,0.0,'',0,1379,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','S','',-99.0,3.0,0.0,'',0,1379,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',18.0,19.0,1.0,'',0,1380,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,1380,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',-99.0,3.0,0.0,'',0,1380,0);
INSERT INTO "bidding_term" VALUES(2,1,'minor','y','',1.0,999.0,0.0,'',0,1380,0);
INSERT INTO "bidding_term" VALUES(3,0,'stopper','theirs','',1.0,999.0,0.0,'',0,1380,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',17.0,17.0,0.0,'',0,1380,1);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,1380,1);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',-99.0,3.0,0.0,'',0,1380,1);
INSERT INTO "bidding_term" VALUES(2,1,'minor','y','',1.0,999.0,0.0,'',0,1380,1);
INSERT INTO "bidding_term" VALUES(3,0,'stopper','theirs','',1.0,999.0,0.0,'',0,1380,1);
INSERT INTO "bidding_term" VALUES(4,0,'notrump-top','','',16.0,16.0,0.0,'',0,1380,1);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,17.0,1.0,'',0,1381,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,1381,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',-99.0,3.0,0.0,'',0,1381,0);
INSERT INTO "bidding_term" VALUES(2,1,'minor','y','',1.0,999.0,0.0,'',0,1381,0);
INSERT INTO "bidding_term" VALUES(3,0,'stopper','theirs','',1.0,999.0,0.0,'',0,1381,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','y','',16.0,19.0,1.0,'',0,1382,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',13.0,999.0,1.0,'',0,1382,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','y','',3.0,999.0,0.0,'',0,1382,0);
INSERT INTO "bidding_term" VALUES(3,0,'major','y','',1.0,999.0,0.0,'',0,1382,0);
INSERT INTO "bidding_term" VALUES(4,0,'length','y','',4.0,999.0,0.0,'',1,1382,0);
INSERT INTO "bidding_term" VALUES(4,1,'balanced','','',-99.0,0.0,0.0,'',1,1382,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','y','',-99.0,15.0,1.0,'',0,1383,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',3.0,999.0,0.0,'',0,1383,0);
INSERT INTO "bidding_term" VALUES(2,0,'major','y','',1.0,999.0,0.0,'',0,1383,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,19.0,1.0,'',0,1384,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,1384,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','theirs','',1.0,999.0,0.0,'',0,1384,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,18.0,1.0,'',0,1385,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',4.0,999.0,0.0,'',0,1385,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',5.0,999.0,0.0,'',0,1385,0);
INSERT INTO "bidding_term" VALUES(2,1,'length','y','',1.0,1.0,0.0,'',0,1385,0);
INSERT INTO "bidding_term" VALUES(3,0,'above','x','z',1.0,999.0,0.0,'',0,1385,0);
INSERT INTO "bidding_term" VALUES(4,0,'new','z','',1.0,999.0,0.0,'',0,1385,0);
INSERT INTO "bidding_term" VALUES(5,0,'balanced','','',-99.0,0.0,0.0,'',0,1385,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',16.0,999.0,1.0,'',0,1386,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',15.0,999.0,1.0,'',0,1386,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','z','',4.0,999.0,0.0,'',0,1386,0);
INSERT INTO "bidding_term" VALUES(3,0,'longer','x','z',1.0,999.0,0.0,'',0,1386,0);
INSERT INTO "bidding_term" VALUES(4,0,'above','z','x',1.0,999.0,0.0,'',0,1386,0);
INSERT INTO "bidding_term" VALUES(5,0,'new','z','',1.0,999.0,0.0,'',0,1386,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',16.0,999.0,1.0,'',0,1387,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',15.0,999.0,1.0,'',0,1387,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',6.0,999.0,0.0,'',0,1387,0);
INSERT INTO "bidding_term" VALUES(3,0,'skips','','',1.0,999.0,0.0,'',0,1387,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',16.0,999.0,1.0,'',0,1388,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',15.0,999.0,1.0,'',0,1388,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','z','',4.0,999.0,0.0,'',0,1388,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',5.0,999.0,0.0,'',0,1388,0);
INSERT INTO "bidding_term" VALUES(4,0,'new','z','',1.0,999.0,0.0,'',0,1388,0);
INSERT INTO "bidding_term" VALUES(5,0,'skips','','',-99.0,0.0,0.0,'',0,1388,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',19.0,999.0,1.0,'',0,1389,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','z','',4.0,999.0,0.0,'',0,1389,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',5.0,999.0,0.0,'',0,1389,0);
INSERT INTO "bidding_term" VALUES(3,0,'new','z','',1.0,999.0,0.0,'',0,1389,0);
INSERT INTO "bidding_term" VALUES(4,0,'above','x','z',1.0,999.0,0.0,'',0,1389,0);
INSERT INTO "bidding_term" VALUES(5,0,'skips','','',1.0,1.0,0.0,'',0,1389,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,15.0,1.0,'',0,1390,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',4.0,999.0,0.0,'',0,1390,0);
INSERT INTO "bidding_term" VALUES(2,0,'minor','y','',1.0,999.0,0.0,'',0,1390,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',-99.0,5.0,0.0,'',1,1390,0);
INSERT INTO "bidding_term" VALUES(3,1,'minor','x','',1.0,999.0,0.0,'',1,1390,0);
INSERT INTO "bidding_term" VALUES(0,0,'points','','',-99.0,16.0,1.0,'',0,1391,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',-99.0,15.0,1.0,'',0,1391,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','x','',5.0,999.0,0.0,'',0,1391,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',16.0,999.0,1.0,'',0,1392,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',4.0,999.0,0.0,'',0,1392,0);
INSERT INTO "bidding_term" VALUES(2,0,'minor','y','',1.0,999.0,0.0,'',0,1392,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',15.0,19.0,1.0,'',0,1393,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,1393,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,14.0,1.0,'',0,1394,0);
INSERT INTO "bidding_term" VALUES(1,0,'stopper','theirs','',1.0,999.0,0.0,'',0,1394,0);
INSERT INTO "bidding_term" VALUES(2,0,'notrump-top','','',16.0,999.0,0.0,'',0,1394,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','x','',4.0,4.0,0.0,'',1,1394,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',18.0,19.0,1.0,'',0,1395,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,1395,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','theirs','',1.0,999.0,0.0,'',0,1395,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',4.0,999.0,0.0,'',0,1396,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',-99.0,15.0,1.0,'',0,1396,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',3.0,3.0,0.0,'',0,1397,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',5.0,999.0,0.0,'',0,1398,0);
INSERT INTO "bidding_term" VALUES(1,0,'points','','',-99.0,30.0,1.0,'together',0,1398,0);
INSERT INTO "bidding_term" VALUES(0,0,'length','M','',4.0,4.0,0.0,'',0,1399,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',-99.0,30.0,1.0,'together',0,1399,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',13.0,18.0,1.0,'',0,1400,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',12.0,999.0,1.0,'',0,1400,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',3.0,999.0,0.0,'',0,1400,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,18.0,1.0,'',0,1400,1);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',2.0,2.0,0.0,'',0,1400,1);
INSERT INTO "bidding_term" VALUES(2,0,'standing','M','',1.0,999.0,0.0,'',0,1400,1);
INSERT INTO "bidding_term" VALUES(3,0,'length','M','',8.0,999.0,0.0,'together',1,1400,1);
INSERT INTO "bidding_term" VALUES(3,1,'stopper','unbid','',-99.0,0.0,0.0,'',1,1400,1);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',11.0,12.0,1.0,'',0,1401,0);
INSERT INTO "bidding_term" VALUES(1,0,'hcp','','',10.0,999.0,1.0,'',0,1401,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','M','',3.0,999.0,0.0,'',0,1401,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,17.0,1.0,'',0,1402,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',-99.0,2.0,0.0,'',0,1402,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','unbid','',1.0,999.0,0.0,'',1,1402,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',13.0,17.0,1.0,'',0,1403,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',-99.0,2.0,0.0,'',0,1403,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,12.0,1.0,'',0,1404,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',-99.0,2.0,0.0,'',0,1404,0);
INSERT INTO "bidding_term" VALUES(2,0,'stopper','unbid','',1.0,999.0,0.0,'',1,1404,0);
INSERT INTO "bidding_term" VALUES(3,0,'length','y','',-99.0,5.0,0.0,'',1,1404,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,10.0,1.0,'',0,1405,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',2.0,999.0,0.0,'',0,1405,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,999.0,1.0,'',0,1406,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','C','',2.0,999.0,0.0,'',0,1406,0);
INSERT INTO "bidding_term" VALUES(1,1,'hcp','','',16.0,999.0,1.0,'',0,1406,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',10.0,21.0,1.0,'',0,1407,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','D','',2.0,999.0,0.0,'',0,1407,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',9.0,21.0,1.0,'',0,1408,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,1408,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,18.0,1.0,'',0,1409,0);
INSERT INTO "bidding_term" VALUES(1,0,'semi-balanced','','',1.0,999.0,0.0,'',0,1409,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',19.0,22.0,1.0,'',0,1410,0);
INSERT INTO "bidding_term" VALUES(1,0,'semi-balanced','','',1.0,999.0,0.0,'',0,1410,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,999.0,1.0,'',0,1411,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,999.0,1.0,'',0,1412,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,21.0,1.0,'',0,1413,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',5.0,999.0,0.0,'',0,1413,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',3.0,12.0,1.0,'',0,1414,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','x','',6.0,999.0,0.0,'',0,1414,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',3.0,5.0,0.0,'',0,1414,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,12.0,1.0,'',0,1415,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,999.0,1.0,'',0,1416,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,999.0,1.0,'',0,1417,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,999.0,1.0,'',0,1418,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',4.0,999.0,0.0,'',0,1418,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,1419,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',3.0,999.0,0.0,'',0,1419,0);
INSERT INTO "bidding_term" VALUES(1,1,'length','x','',3.0,999.0,0.0,'',0,1419,0);
INSERT INTO "bidding_term" VALUES(2,0,'skips','','',-99.0,0.0,0.0,'',0,1419,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',2.0,999.0,1.0,'',0,1420,0);
INSERT INTO "bidding_term" VALUES(1,0,'skips','','',1.0,999.0,0.0,'',0,1420,0);
INSERT INTO "bidding_term" VALUES(2,0,'level','','',2.0,4.0,0.0,'',0,1420,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,999.0,1.0,'',0,1421,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',-99.0,0.0,0.0,'',0,1421,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,1422,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',9.0,999.0,1.0,'',0,1423,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,18.0,1.0,'',0,1424,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,1424,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','y','',1.0,999.0,0.0,'',0,1424,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',4.0,17.0,1.0,'',0,1425,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','y','',5.0,999.0,0.0,'',0,1425,0);
INSERT INTO "bidding_term" VALUES(2,0,'new','y','',1.0,999.0,0.0,'',0,1425,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,999.0,1.0,'',0,1426,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',-99.0,0.0,0.0,'',0,1426,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',6.0,999.0,1.0,'',0,1427,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',8.0,999.0,1.0,'',0,1428,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',-99.0,999.0,1.0,'',0,1429,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',11.0,15.0,1.0,'',0,1430,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','S','',4.0,4.0,0.0,'',0,1430,0);
INSERT INTO "bidding_term" VALUES(2,0,'length','H','',5.0,5.0,0.0,'',0,1430,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',7.0,10.0,1.0,'',0,1431,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,1431,0);
INSERT INTO "bidding_term" VALUES(2,0,'shortest','','',-99.0,2.0,0.0,'',1,1431,0);
INSERT INTO "bidding_term" VALUES(0,0,'support','M','',10.0,12.0,1.0,'',0,1432,0);
INSERT INTO "bidding_term" VALUES(1,0,'length','M','',4.0,999.0,0.0,'',0,1432,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',22.0,999.0,1.0,'expected',0,1433,0);
INSERT INTO "bidding_term" VALUES(0,0,'hcp','','',12.0,14.0,1.0,'',0,1434,0);
INSERT INTO "bidding_term" VALUES(1,0,'balanced','','',1.0,999.0,0.0,'',0,1434,0);
CREATE INDEX ix_bidding_situation_system ON bidding_situation (system);
CREATE INDEX ix_bidding_row_situation ON bidding_row (situation);
COMMIT;
