BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE datasets (
	id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	source TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	patients_known BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, audit JSON, 
	CONSTRAINT pk_datasets PRIMARY KEY (id)
);
INSERT INTO "datasets" VALUES(1,'scans','/data/scans','9a115c57eddab6ceb61ef1240f880498fd0cb3774d1989cfa771c8b3e75703ed',1,'2027-01-02 16:08:03.582092','{"patients": 12, "patients_known": true, "volumes": 12, "scans": {"total": 26, "unreadable": 1}, "classes": {"cysts": 8, "drusen": 8, "healthy": 10}, "by_class": {"cysts": {"patients": 4, "volumes": 4, "scans": 8}, "drusen": {"patients": 4, "volumes": 4, "scans": 8}, "healthy": {"patients": 4, "volumes": 4, "scans": 10}}, "by_split": {}, "sizes": {"different": 2, "commonest": [{"width": 144, "height": 128, "scans": 24}, {"width": 64, "height": 64, "scans": 1}]}, "slices": {"least": 2, "most": 4}, "shortcuts": {"size": {"right": 11, "of": 25, "balanced_accuracy": 0.4444, "chance": 0.3333, "notable": false}, "slice_count": {"right": 4, "of": 12, "balanced_accuracy": 0.3333, "chance": 0.3333, "notable": false}}, "unreadable": [{"scan": "/data/scans/healthy/healthy-3/macula/4.png", "reason": "not a readable image or volume: its content is of no format that Foveal reads"}], "skipped": {"total": 0, "files": []}, "listing": [{"volume": "cysts/cysts-0/macula", "patient": "cysts-0", "label": "cysts", "eye": null, "visit": null, "split": null, "scans": ["/data/scans/cysts/cysts-0/macula/1.png", "/data/scans/cysts/cysts-0/macula/2.jpg"]}, {"volume": "cysts/cysts-1/macula", "patient": "cysts-1", "label": "cysts", "eye": null, "visit": null, "split": null, "scans": ["/data/scans/cysts/cysts-1/macula/1.jpg", "/data/scans/cysts/cysts-1/macula/2.jpg"]}, {"volume": "cysts/cysts-2/macula", "patient": "cysts-2", "label": "cysts", "eye": null, "visit": null, "split": null, "scans": ["/data/scans/cysts/cysts-2/macula/1.jpg", "/data/scans/cysts/cysts-2/macula/2.jpg"]}, {"volume": "cysts/cysts-3/macula", "patient": "cysts-3", "label": "cysts", "eye": null, "visit": null, "split": null, "scans": ["/data/scans/cysts/cysts-3/macula/1.jpg", "/data/scans/cysts/cysts-3/macula/2.jpg"]}, {"volume": "drusen/drusen-0/macula", "patient": "drusen-0", "label": "drusen", "eye": null, "visit": null, "split": null, "scans": ["/data/scans/drusen/drusen-0/macula/1.png", "/data/scans/drusen/drusen-0/macula/2.jpg"]}, {"volume": "drusen/drusen-1/macula", "patient": "drusen-1", "label": "drusen", "eye": null, "visit": null, "split": null, "scans": ["/data/scans/drusen/drusen-1/macula/1.jpg", "/data/scans/drusen/drusen-1/macula/2.jpg"]}, {"volume": "drusen/drusen-2/macula", "patient": "drusen-2", "label": "drusen", "eye": null, "visit": null, "split": null, "scans": ["/data/scans/drusen/drusen-2/macula/1.jpg", "/data/scans/drusen/drusen-2/macula/2.jpg"]}, {"volume": "drusen/drusen-3/macula", "patient": "drusen-3", "label": "drusen", "eye": null, "visit": null, "split": null, "scans": ["/data/scans/drusen/drusen-3/macula/1.jpg", "/data/scans/drusen/drusen-3/macula/2.jpg"]}, {"volume": "healthy/healthy-0/macula", "patient": "healthy-0", "label": "healthy", "eye": null, "visit": null, "split": null, "scans": ["/data/scans/healthy/healthy-0/macula/1.png", "/data/scans/healthy/healthy-0/macula/2.jpg"]}, {"volume": "healthy/healthy-1/macula", "patient": "healthy-1", "label": "healthy", "eye": null, "visit": null, "split": null, "scans": ["/data/scans/healthy/healthy-1/macula/1.jpg", "/data/scans/healthy/healthy-1/macula/2.jpg"]}, {"volume": "healthy/healthy-2/macula", "patient": "healthy-2", "label": "healthy", "eye": null, "visit": null, "split": null, "scans": ["/data/scans/healthy/healthy-2/macula/1.jpg", "/data/scans/healthy/healthy-2/macula/2.jpg"]}, {"volume": "healthy/healthy-3/macula", "patient": "healthy-3", "label": "healthy", "eye": null, "visit": null, "split": null, "scans": ["/data/scans/healthy/healthy-3/macula/1.jpg", "/data/scans/healthy/healthy-3/macula/2.jpg", "/data/scans/healthy/healthy-3/macula/3.png", "/data/scans/healthy/healthy-3/macula/4.png"]}], "findings": [{"kind": "unreadable", "message": "1 of 26 scans cannot be read.", "examples": ["/data/scans/healthy/healthy-3/macula/4.png: not a readable image or volume: its content is of no format that Foveal reads"]}]}');
INSERT INTO "datasets" VALUES(2,'eyes','/data/eyes','202c58e14e30e63c3bdedb26f48c6bb78aae38fff2e68cf1f930b2215020acd1',1,'2027-01-02 16:08:29.394629','{"patients": 8, "patients_known": true, "volumes": 8, "scans": {"total": 8, "unreadable": 0}, "classes": {"cataract": 4, "normal": 4}, "by_class": {"cataract": {"patients": 4, "volumes": 4, "scans": 4}, "normal": {"patients": 4, "volumes": 4, "scans": 4}}, "by_split": {}, "sizes": {"different": 1, "commonest": [{"width": 200, "height": 150, "scans": 8}]}, "slices": {"least": 1, "most": 1}, "shortcuts": {}, "unreadable": [], "skipped": {"total": 0, "files": []}, "listing": [{"volume": "cataract/eye-0/visit", "patient": "eye-0", "label": "cataract", "eye": null, "visit": null, "split": null, "scans": ["/data/eyes/cataract/eye-0/visit/1.jpg"]}, {"volume": "cataract/eye-1/visit", "patient": "eye-1", "label": "cataract", "eye": null, "visit": null, "split": null, "scans": ["/data/eyes/cataract/eye-1/visit/1.jpg"]}, {"volume": "cataract/eye-2/visit", "patient": "eye-2", "label": "cataract", "eye": null, "visit": null, "split": null, "scans": ["/data/eyes/cataract/eye-2/visit/1.jpg"]}, {"volume": "cataract/eye-3/visit", "patient": "eye-3", "label": "cataract", "eye": null, "visit": null, "split": null, "scans": ["/data/eyes/cataract/eye-3/visit/1.jpg"]}, {"volume": "normal/eye-4/visit", "patient": "eye-4", "label": "normal", "eye": null, "visit": null, "split": null, "scans": ["/data/eyes/normal/eye-4/visit/1.jpg"]}, {"volume": "normal/eye-5/visit", "patient": "eye-5", "label": "normal", "eye": null, "visit": null, "split": null, "scans": ["/data/eyes/normal/eye-5/visit/1.jpg"]}, {"volume": "normal/eye-6/visit", "patient": "eye-6", "label": "normal", "eye": null, "visit": null, "split": null, "scans": ["/data/eyes/normal/eye-6/visit/1.jpg"]}, {"volume": "normal/eye-7/visit", "patient": "eye-7", "label": "normal", "eye": null, "visit": null, "split": null, "scans": ["/data/eyes/normal/eye-7/visit/1.jpg"]}], "findings": []}');
INSERT INTO "datasets" VALUES(3,'boxes.csv','/data/boxes.csv','1371de9bf6f77ac5cb9536449c1a91fee9c4fa0a3e9a3f8249f8fa4bde1bc90e',1,'2027-01-02 16:08:33.199281','{"patients": 2, "patients_known": true, "volumes": 2, "scans": {"total": 2, "unreadable": 0}, "classes": {"cataract": 1, "normal": 1}, "by_class": {"cataract": {"patients": 1, "volumes": 1, "scans": 1}, "normal": {"patients": 1, "volumes": 1, "scans": 1}}, "by_split": {}, "sizes": {"different": 2, "commonest": [{"width": 43, "height": 43, "scans": 1}, {"width": 55, "height": 55, "scans": 1}]}, "slices": {"least": 1, "most": 1}, "shortcuts": {}, "unreadable": [], "skipped": {"total": 0, "files": []}, "listing": [{"volume": "eyes/cataract/eye-0/visit/1.jpg at 73,56", "patient": "eye-0", "label": "cataract", "eye": null, "visit": null, "split": null, "scans": ["/data/eyes/cataract/eye-0/visit/1.jpg"]}, {"volume": "eyes/normal/eye-4/visit/1.jpg at 73,55", "patient": "eye-4", "label": "normal", "eye": null, "visit": null, "split": null, "scans": ["/data/eyes/normal/eye-4/visit/1.jpg"]}], "findings": []}');
INSERT INTO "datasets" VALUES(4,'eyes.csv','/data/eyes.csv','fad61b99cb7f27c53920ad3a66755892aa754cf559df3d33cc89b2e95d1798c3',0,'2027-01-02 16:08:44.821703','{"patients": 8, "patients_known": false, "volumes": 8, "scans": {"total": 8, "unreadable": 0}, "classes": {"cataract": 4, "normal": 4}, "by_class": {"cataract": {"patients": 4, "volumes": 4, "scans": 4}, "normal": {"patients": 4, "volumes": 4, "scans": 4}}, "by_split": {}, "sizes": {"different": 1, "commonest": [{"width": 200, "height": 150, "scans": 8}]}, "slices": {"least": 1, "most": 1}, "shortcuts": {}, "unreadable": [], "skipped": {"total": 0, "files": []}, "listing": [{"volume": "eyes/cataract/eye-0/visit/1.jpg", "patient": "eyes/cataract/eye-0/visit/1.jpg", "label": "cataract", "eye": null, "visit": null, "split": null, "scans": ["/data/eyes/cataract/eye-0/visit/1.jpg"]}, {"volume": "eyes/cataract/eye-1/visit/1.jpg", "patient": "eyes/cataract/eye-1/visit/1.jpg", "label": "cataract", "eye": null, "visit": null, "split": null, "scans": ["/data/eyes/cataract/eye-1/visit/1.jpg"]}, {"volume": "eyes/cataract/eye-2/visit/1.jpg", "patient": "eyes/cataract/eye-2/visit/1.jpg", "label": "cataract", "eye": null, "visit": null, "split": null, "scans": ["/data/eyes/cataract/eye-2/visit/1.jpg"]}, {"volume": "eyes/cataract/eye-3/visit/1.jpg", "patient": "eyes/cataract/eye-3/visit/1.jpg", "label": "cataract", "eye": null, "visit": null, "split": null, "scans": ["/data/eyes/cataract/eye-3/visit/1.jpg"]}, {"volume": "eyes/normal/eye-4/visit/1.jpg", "patient": "eyes/normal/eye-4/visit/1.jpg", "label": "normal", "eye": null, "visit": null, "split": null, "scans": ["/data/eyes/normal/eye-4/visit/1.jpg"]}, {"volume": "eyes/normal/eye-5/visit/1.jpg", "patient": "eyes/normal/eye-5/visit/1.jpg", "label": "normal", "eye": null, "visit": null, "split": null, "scans": ["/data/eyes/normal/eye-5/visit/1.jpg"]}, {"volume": "eyes/normal/eye-6/visit/1.jpg", "patient": "eyes/normal/eye-6/visit/1.jpg", "label": "normal", "eye": null, "visit": null, "split": null, "scans": ["/data/eyes/normal/eye-6/visit/1.jpg"]}, {"volume": "eyes/normal/eye-7/visit/1.jpg", "patient": "eyes/normal/eye-7/visit/1.jpg", "label": "normal", "eye": null, "visit": null, "split": null, "scans": ["/data/eyes/normal/eye-7/visit/1.jpg"]}], "findings": [{"kind": "no_patient_ids", "message": "No patient is known for 8 images, so data is split by image: if one person has several, cross-validated figures are too high."}]}');
INSERT INTO "datasets" VALUES(5,'exports','/data/exports','fdf036f597b1d3c33d341cf872483daebb25f67553cc3cb2105bb949da5105bc',0,'2027-01-02 16:08:47.421959','{"patients": 2, "patients_known": false, "volumes": 2, "scans": {"total": 4, "unreadable": 0}, "classes": {}, "by_class": {}, "by_split": {}, "sizes": {"different": 1, "commonest": [{"width": 144, "height": 128, "scans": 4}]}, "slices": {"least": 2, "most": 2}, "shortcuts": {}, "unreadable": [], "skipped": {"total": 0, "files": []}, "listing": [{"volume": "series/IM1", "patient": "series", "label": null, "eye": null, "visit": null, "split": null, "scans": ["/data/exports/series/IM1#1", "/data/exports/series/IM1#2"]}, {"volume": "stack.npy", "patient": "stack.npy", "label": null, "eye": null, "visit": null, "split": null, "scans": ["/data/exports/stack.npy#1", "/data/exports/stack.npy#2"]}], "findings": [{"kind": "no_patient_ids", "message": "No patient is known for 1 volume, so data is split by volume: if one person has several, cross-validated figures are too high."}]}');
CREATE TABLE fold_scans (
	fold_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	scan_id INTEGER NOT NULL, 
	role TEXT NOT NULL, 
	CONSTRAINT pk_fold_scans PRIMARY KEY (fold_id, position), 
	CONSTRAINT fk_fold_scans_fold_id FOREIGN KEY(fold_id) REFERENCES folds (id), 
	CONSTRAINT fk_fold_scans_scan_id FOREIGN KEY(scan_id) REFERENCES scans (id)
);
INSERT INTO "fold_scans" VALUES(1,0,1,'train');
INSERT INTO "fold_scans" VALUES(1,1,2,'train');
INSERT INTO "fold_scans" VALUES(1,2,3,'train');
INSERT INTO "fold_scans" VALUES(1,3,4,'train');
INSERT INTO "fold_scans" VALUES(1,4,5,'train');
INSERT INTO "fold_scans" VALUES(1,5,6,'train');
INSERT INTO "fold_scans" VALUES(1,6,7,'train');
INSERT INTO "fold_scans" VALUES(1,7,8,'train');
INSERT INTO "fold_scans" VALUES(1,8,9,'train');
INSERT INTO "fold_scans" VALUES(1,9,10,'train');
INSERT INTO "fold_scans" VALUES(1,10,11,'train');
INSERT INTO "fold_scans" VALUES(1,11,12,'train');
INSERT INTO "fold_scans" VALUES(1,12,13,'train');
INSERT INTO "fold_scans" VALUES(1,13,14,'train');
INSERT INTO "fold_scans" VALUES(1,14,15,'train');
INSERT INTO "fold_scans" VALUES(1,15,16,'train');
INSERT INTO "fold_scans" VALUES(1,16,17,'train');
INSERT INTO "fold_scans" VALUES(1,17,18,'train');
INSERT INTO "fold_scans" VALUES(1,18,19,'train');
INSERT INTO "fold_scans" VALUES(1,19,20,'train');
INSERT INTO "fold_scans" VALUES(1,20,21,'train');
INSERT INTO "fold_scans" VALUES(1,21,22,'train');
INSERT INTO "fold_scans" VALUES(1,22,23,'train');
INSERT INTO "fold_scans" VALUES(1,23,24,'train');
INSERT INTO "fold_scans" VALUES(1,24,25,'train');
INSERT INTO "fold_scans" VALUES(1,25,26,'train');
INSERT INTO "fold_scans" VALUES(2,0,1,'test');
INSERT INTO "fold_scans" VALUES(2,1,2,'test');
INSERT INTO "fold_scans" VALUES(2,2,3,'test');
INSERT INTO "fold_scans" VALUES(2,3,4,'test');
INSERT INTO "fold_scans" VALUES(2,4,5,'test');
INSERT INTO "fold_scans" VALUES(2,5,6,'test');
INSERT INTO "fold_scans" VALUES(2,6,7,'test');
INSERT INTO "fold_scans" VALUES(2,7,8,'test');
INSERT INTO "fold_scans" VALUES(2,8,9,'test');
INSERT INTO "fold_scans" VALUES(2,9,10,'test');
INSERT INTO "fold_scans" VALUES(2,10,11,'test');
INSERT INTO "fold_scans" VALUES(2,11,12,'test');
INSERT INTO "fold_scans" VALUES(2,12,13,'test');
INSERT INTO "fold_scans" VALUES(2,13,14,'test');
INSERT INTO "fold_scans" VALUES(2,14,15,'test');
INSERT INTO "fold_scans" VALUES(2,15,16,'test');
INSERT INTO "fold_scans" VALUES(2,16,17,'test');
INSERT INTO "fold_scans" VALUES(2,17,18,'test');
INSERT INTO "fold_scans" VALUES(2,18,19,'test');
INSERT INTO "fold_scans" VALUES(2,19,20,'test');
INSERT INTO "fold_scans" VALUES(2,20,21,'test');
INSERT INTO "fold_scans" VALUES(2,21,22,'test');
INSERT INTO "fold_scans" VALUES(2,22,23,'test');
INSERT INTO "fold_scans" VALUES(2,23,24,'test');
INSERT INTO "fold_scans" VALUES(2,24,25,'test');
INSERT INTO "fold_scans" VALUES(2,25,26,'test');
INSERT INTO "fold_scans" VALUES(3,0,1,'train');
INSERT INTO "fold_scans" VALUES(3,1,2,'train');
INSERT INTO "fold_scans" VALUES(3,2,3,'train');
INSERT INTO "fold_scans" VALUES(3,3,4,'train');
INSERT INTO "fold_scans" VALUES(3,4,5,'train');
INSERT INTO "fold_scans" VALUES(3,5,6,'train');
INSERT INTO "fold_scans" VALUES(3,6,7,'train');
INSERT INTO "fold_scans" VALUES(3,7,8,'train');
INSERT INTO "fold_scans" VALUES(3,8,9,'train');
INSERT INTO "fold_scans" VALUES(3,9,10,'train');
INSERT INTO "fold_scans" VALUES(3,10,11,'train');
INSERT INTO "fold_scans" VALUES(3,11,12,'train');
INSERT INTO "fold_scans" VALUES(3,12,13,'train');
INSERT INTO "fold_scans" VALUES(3,13,14,'train');
INSERT INTO "fold_scans" VALUES(3,14,15,'train');
INSERT INTO "fold_scans" VALUES(3,15,16,'train');
INSERT INTO "fold_scans" VALUES(3,16,17,'train');
INSERT INTO "fold_scans" VALUES(3,17,18,'train');
INSERT INTO "fold_scans" VALUES(3,18,19,'train');
INSERT INTO "fold_scans" VALUES(3,19,20,'train');
INSERT INTO "fold_scans" VALUES(3,20,21,'train');
INSERT INTO "fold_scans" VALUES(3,21,22,'train');
INSERT INTO "fold_scans" VALUES(3,22,23,'train');
INSERT INTO "fold_scans" VALUES(3,23,24,'train');
INSERT INTO "fold_scans" VALUES(3,24,25,'train');
INSERT INTO "fold_scans" VALUES(3,25,26,'train');
INSERT INTO "fold_scans" VALUES(4,0,1,'test');
INSERT INTO "fold_scans" VALUES(4,1,2,'test');
INSERT INTO "fold_scans" VALUES(4,2,3,'test');
INSERT INTO "fold_scans" VALUES(4,3,4,'test');
INSERT INTO "fold_scans" VALUES(4,4,5,'test');
INSERT INTO "fold_scans" VALUES(4,5,6,'test');
INSERT INTO "fold_scans" VALUES(4,6,7,'test');
INSERT INTO "fold_scans" VALUES(4,7,8,'test');
INSERT INTO "fold_scans" VALUES(4,8,9,'test');
INSERT INTO "fold_scans" VALUES(4,9,10,'test');
INSERT INTO "fold_scans" VALUES(4,10,11,'test');
INSERT INTO "fold_scans" VALUES(4,11,12,'test');
INSERT INTO "fold_scans" VALUES(4,12,13,'test');
INSERT INTO "fold_scans" VALUES(4,13,14,'test');
INSERT INTO "fold_scans" VALUES(4,14,15,'test');
INSERT INTO "fold_scans" VALUES(4,15,16,'test');
INSERT INTO "fold_scans" VALUES(4,16,17,'test');
INSERT INTO "fold_scans" VALUES(4,17,18,'test');
INSERT INTO "fold_scans" VALUES(4,18,19,'test');
INSERT INTO "fold_scans" VALUES(4,19,20,'test');
INSERT INTO "fold_scans" VALUES(4,20,21,'test');
INSERT INTO "fold_scans" VALUES(4,21,22,'test');
INSERT INTO "fold_scans" VALUES(4,22,23,'test');
INSERT INTO "fold_scans" VALUES(4,23,24,'test');
INSERT INTO "fold_scans" VALUES(4,24,25,'test');
INSERT INTO "fold_scans" VALUES(4,25,26,'test');
INSERT INTO "fold_scans" VALUES(5,0,3,'train');
INSERT INTO "fold_scans" VALUES(5,1,4,'train');
INSERT INTO "fold_scans" VALUES(5,2,7,'train');
INSERT INTO "fold_scans" VALUES(5,3,8,'train');
INSERT INTO "fold_scans" VALUES(5,4,13,'train');
INSERT INTO "fold_scans" VALUES(5,5,14,'train');
INSERT INTO "fold_scans" VALUES(5,6,15,'train');
INSERT INTO "fold_scans" VALUES(5,7,16,'train');
INSERT INTO "fold_scans" VALUES(5,8,17,'train');
INSERT INTO "fold_scans" VALUES(5,9,18,'train');
INSERT INTO "fold_scans" VALUES(5,10,19,'train');
INSERT INTO "fold_scans" VALUES(5,11,20,'train');
INSERT INTO "fold_scans" VALUES(5,12,1,'test');
INSERT INTO "fold_scans" VALUES(5,13,2,'test');
INSERT INTO "fold_scans" VALUES(5,14,5,'test');
INSERT INTO "fold_scans" VALUES(5,15,6,'test');
INSERT INTO "fold_scans" VALUES(5,16,9,'test');
INSERT INTO "fold_scans" VALUES(5,17,10,'test');
INSERT INTO "fold_scans" VALUES(5,18,11,'test');
INSERT INTO "fold_scans" VALUES(5,19,12,'test');
INSERT INTO "fold_scans" VALUES(5,20,21,'test');
INSERT INTO "fold_scans" VALUES(5,21,22,'test');
INSERT INTO "fold_scans" VALUES(5,22,23,'test');
INSERT INTO "fold_scans" VALUES(5,23,24,'test');
INSERT INTO "fold_scans" VALUES(5,24,25,'test');
INSERT INTO "fold_scans" VALUES(5,25,26,'test');
INSERT INTO "fold_scans" VALUES(6,0,1,'train');
INSERT INTO "fold_scans" VALUES(6,1,2,'train');
INSERT INTO "fold_scans" VALUES(6,2,5,'train');
INSERT INTO "fold_scans" VALUES(6,3,6,'train');
INSERT INTO "fold_scans" VALUES(6,4,9,'train');
INSERT INTO "fold_scans" VALUES(6,5,10,'train');
INSERT INTO "fold_scans" VALUES(6,6,11,'train');
INSERT INTO "fold_scans" VALUES(6,7,12,'train');
INSERT INTO "fold_scans" VALUES(6,8,21,'train');
INSERT INTO "fold_scans" VALUES(6,9,22,'train');
INSERT INTO "fold_scans" VALUES(6,10,23,'train');
INSERT INTO "fold_scans" VALUES(6,11,24,'train');
INSERT INTO "fold_scans" VALUES(6,12,25,'train');
INSERT INTO "fold_scans" VALUES(6,13,26,'train');
INSERT INTO "fold_scans" VALUES(6,14,3,'test');
INSERT INTO "fold_scans" VALUES(6,15,4,'test');
INSERT INTO "fold_scans" VALUES(6,16,7,'test');
INSERT INTO "fold_scans" VALUES(6,17,8,'test');
INSERT INTO "fold_scans" VALUES(6,18,13,'test');
INSERT INTO "fold_scans" VALUES(6,19,14,'test');
INSERT INTO "fold_scans" VALUES(6,20,15,'test');
INSERT INTO "fold_scans" VALUES(6,21,16,'test');
INSERT INTO "fold_scans" VALUES(6,22,17,'test');
INSERT INTO "fold_scans" VALUES(6,23,18,'test');
INSERT INTO "fold_scans" VALUES(6,24,19,'test');
INSERT INTO "fold_scans" VALUES(6,25,20,'test');
INSERT INTO "fold_scans" VALUES(7,0,27,'train');
INSERT INTO "fold_scans" VALUES(7,1,28,'train');
INSERT INTO "fold_scans" VALUES(7,2,29,'train');
INSERT INTO "fold_scans" VALUES(7,3,30,'train');
INSERT INTO "fold_scans" VALUES(7,4,31,'train');
INSERT INTO "fold_scans" VALUES(7,5,32,'train');
INSERT INTO "fold_scans" VALUES(7,6,33,'train');
INSERT INTO "fold_scans" VALUES(7,7,34,'train');
INSERT INTO "fold_scans" VALUES(8,0,35,'test');
INSERT INTO "fold_scans" VALUES(8,1,36,'test');
INSERT INTO "fold_scans" VALUES(9,0,27,'train');
INSERT INTO "fold_scans" VALUES(9,1,28,'train');
INSERT INTO "fold_scans" VALUES(9,2,29,'train');
INSERT INTO "fold_scans" VALUES(9,3,30,'train');
INSERT INTO "fold_scans" VALUES(9,4,31,'train');
INSERT INTO "fold_scans" VALUES(9,5,32,'train');
INSERT INTO "fold_scans" VALUES(9,6,33,'train');
INSERT INTO "fold_scans" VALUES(9,7,34,'train');
INSERT INTO "fold_scans" VALUES(10,0,27,'test');
INSERT INTO "fold_scans" VALUES(10,1,28,'test');
INSERT INTO "fold_scans" VALUES(10,2,29,'test');
INSERT INTO "fold_scans" VALUES(10,3,30,'test');
INSERT INTO "fold_scans" VALUES(10,4,31,'test');
INSERT INTO "fold_scans" VALUES(10,5,32,'test');
INSERT INTO "fold_scans" VALUES(10,6,33,'test');
INSERT INTO "fold_scans" VALUES(10,7,34,'test');
INSERT INTO "fold_scans" VALUES(11,0,38,'train');
INSERT INTO "fold_scans" VALUES(11,1,40,'train');
INSERT INTO "fold_scans" VALUES(11,2,42,'train');
INSERT INTO "fold_scans" VALUES(11,3,43,'train');
INSERT INTO "fold_scans" VALUES(11,4,37,'test');
INSERT INTO "fold_scans" VALUES(11,5,39,'test');
INSERT INTO "fold_scans" VALUES(11,6,41,'test');
INSERT INTO "fold_scans" VALUES(11,7,44,'test');
INSERT INTO "fold_scans" VALUES(12,0,37,'train');
INSERT INTO "fold_scans" VALUES(12,1,39,'train');
INSERT INTO "fold_scans" VALUES(12,2,41,'train');
INSERT INTO "fold_scans" VALUES(12,3,44,'train');
INSERT INTO "fold_scans" VALUES(12,4,38,'test');
INSERT INTO "fold_scans" VALUES(12,5,40,'test');
INSERT INTO "fold_scans" VALUES(12,6,42,'test');
INSERT INTO "fold_scans" VALUES(12,7,43,'test');
INSERT INTO "fold_scans" VALUES(13,0,38,'train');
INSERT INTO "fold_scans" VALUES(13,1,40,'train');
INSERT INTO "fold_scans" VALUES(13,2,42,'train');
INSERT INTO "fold_scans" VALUES(13,3,43,'train');
INSERT INTO "fold_scans" VALUES(13,4,37,'test');
INSERT INTO "fold_scans" VALUES(13,5,39,'test');
INSERT INTO "fold_scans" VALUES(13,6,41,'test');
INSERT INTO "fold_scans" VALUES(13,7,44,'test');
INSERT INTO "fold_scans" VALUES(14,0,37,'train');
INSERT INTO "fold_scans" VALUES(14,1,39,'train');
INSERT INTO "fold_scans" VALUES(14,2,41,'train');
INSERT INTO "fold_scans" VALUES(14,3,44,'train');
INSERT INTO "fold_scans" VALUES(14,4,38,'test');
INSERT INTO "fold_scans" VALUES(14,5,40,'test');
INSERT INTO "fold_scans" VALUES(14,6,42,'test');
INSERT INTO "fold_scans" VALUES(14,7,43,'test');
INSERT INTO "fold_scans" VALUES(15,0,45,'test');
INSERT INTO "fold_scans" VALUES(15,1,46,'test');
INSERT INTO "fold_scans" VALUES(15,2,47,'test');
INSERT INTO "fold_scans" VALUES(15,3,48,'test');
CREATE TABLE folds (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	run_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	model_id INTEGER, repeat INTEGER DEFAULT '1' NOT NULL, 
	CONSTRAINT fk_folds_model_id FOREIGN KEY(model_id) REFERENCES models (id), 
	CONSTRAINT fk_folds_run_id FOREIGN KEY(run_id) REFERENCES runs (id), 
	CONSTRAINT uq_folds_run_id_number UNIQUE (run_id, number)
);
INSERT INTO "folds" VALUES(1,1,1,1,1);
INSERT INTO "folds" VALUES(2,2,1,1,1);
INSERT INTO "folds" VALUES(3,3,1,2,1);
INSERT INTO "folds" VALUES(4,4,1,2,1);
INSERT INTO "folds" VALUES(5,5,1,4,1);
INSERT INTO "folds" VALUES(6,5,2,3,1);
INSERT INTO "folds" VALUES(7,6,1,5,1);
INSERT INTO "folds" VALUES(8,7,1,5,1);
INSERT INTO "folds" VALUES(9,8,1,6,1);
INSERT INTO "folds" VALUES(10,9,1,6,1);
INSERT INTO "folds" VALUES(11,10,1,8,1);
INSERT INTO "folds" VALUES(12,10,2,7,1);
INSERT INTO "folds" VALUES(13,11,1,9,1);
INSERT INTO "folds" VALUES(14,11,2,10,1);
INSERT INTO "folds" VALUES(15,12,1,11,1);
CREATE TABLE metrics (
	run_id INTEGER NOT NULL, 
	level TEXT NOT NULL, 
	name TEXT NOT NULL, 
	value DOUBLE NOT NULL, low DOUBLE, high DOUBLE, 
	CONSTRAINT pk_metrics PRIMARY KEY (run_id, level, name), 
	CONSTRAINT fk_metrics_run_id FOREIGN KEY(run_id) REFERENCES runs (id)
);
INSERT INTO "metrics" VALUES(2,'scan','accuracy',1.0,7.57505993344759209762e-01,1.0);
INSERT INTO "metrics" VALUES(2,'scan','balanced_accuracy',1.0,7.57505993344759209762e-01,1.0);
INSERT INTO "metrics" VALUES(2,'scan','macro_f1',1.0,7.57505993344759209762e-01,1.0);
INSERT INTO "metrics" VALUES(2,'scan','auc',1.0,7.57505993344759209762e-01,1.0);
INSERT INTO "metrics" VALUES(2,'scan','brier',1.35841251661380124811e-03,0.000422317797684818,2.47413551718560871181e-03);
INSERT INTO "metrics" VALUES(2,'scan','sensitivity_cysts',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(2,'scan','sensitivity_drusen',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(2,'scan','sensitivity_healthy',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(2,'scan','specificity_cysts',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(2,'scan','specificity_drusen',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(2,'scan','specificity_healthy',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(2,'scan','auc_cysts',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(2,'scan','auc_drusen',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(2,'scan','auc_healthy',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(2,'scan','ece',2.39525000000000432009e-02,NULL,NULL);
INSERT INTO "metrics" VALUES(2,'volume','accuracy',1.0,7.57505993344759209762e-01,1.0);
INSERT INTO "metrics" VALUES(2,'volume','balanced_accuracy',1.0,7.57505993344759209762e-01,1.0);
INSERT INTO "metrics" VALUES(2,'volume','macro_f1',1.0,7.57505993344759209762e-01,1.0);
INSERT INTO "metrics" VALUES(2,'volume','auc',1.0,7.57505993344759209762e-01,1.0);
INSERT INTO "metrics" VALUES(2,'volume','brier',1.28785031847655773162e-03,4.04034707329123713402e-04,2.36130213320347431132e-03);
INSERT INTO "metrics" VALUES(2,'volume','sensitivity_cysts',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(2,'volume','sensitivity_drusen',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(2,'volume','sensitivity_healthy',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(2,'volume','specificity_cysts',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(2,'volume','specificity_drusen',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(2,'volume','specificity_healthy',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(2,'volume','auc_cysts',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(2,'volume','auc_drusen',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(2,'volume','auc_healthy',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(2,'volume','ece',0.0239525833333335,NULL,NULL);
INSERT INTO "metrics" VALUES(4,'scan','accuracy',1.0,7.57505993344759209762e-01,1.0);
INSERT INTO "metrics" VALUES(4,'scan','balanced_accuracy',1.0,7.57505993344759209762e-01,1.0);
INSERT INTO "metrics" VALUES(4,'scan','macro_f1',1.0,7.57505993344759209762e-01,1.0);
INSERT INTO "metrics" VALUES(4,'scan','auc',1.0,7.57505993344759209762e-01,1.0);
INSERT INTO "metrics" VALUES(4,'scan','brier',0.00611082340280215,3.82437051702944801404e-03,8.5782517939400736856e-03);
INSERT INTO "metrics" VALUES(4,'scan','sensitivity_cysts',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(4,'scan','sensitivity_drusen',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(4,'scan','sensitivity_healthy',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(4,'scan','specificity_cysts',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(4,'scan','specificity_drusen',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(4,'scan','specificity_healthy',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(4,'scan','auc_cysts',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(4,'scan','auc_drusen',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(4,'scan','auc_healthy',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(4,'scan','ece',5.67932083333333379004e-02,NULL,NULL);
INSERT INTO "metrics" VALUES(4,'volume','accuracy',1.0,7.57505993344759209762e-01,1.0);
INSERT INTO "metrics" VALUES(4,'volume','balanced_accuracy',1.0,7.57505993344759209762e-01,1.0);
INSERT INTO "metrics" VALUES(4,'volume','macro_f1',1.0,7.57505993344759209762e-01,1.0);
INSERT INTO "metrics" VALUES(4,'volume','auc',1.0,7.57505993344759209762e-01,1.0);
INSERT INTO "metrics" VALUES(4,'volume','brier',0.00524375153084596,3.62634472391738446606e-03,7.03899307740497685859e-03);
INSERT INTO "metrics" VALUES(4,'volume','sensitivity_cysts',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(4,'volume','sensitivity_drusen',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(4,'volume','sensitivity_healthy',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(4,'volume','specificity_cysts',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(4,'volume','specificity_drusen',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(4,'volume','specificity_healthy',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(4,'volume','auc_cysts',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(4,'volume','auc_drusen',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(4,'volume','auc_healthy',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(4,'volume','ece',5.67930833333334383894e-02,NULL,NULL);
INSERT INTO "metrics" VALUES(5,'scan','accuracy',8.3333333333333337034e-01,5.51969137747026716844e-01,1.0);
INSERT INTO "metrics" VALUES(5,'scan','balanced_accuracy',8.3333333333333337034e-01,5.51969137747026716844e-01,1.0);
INSERT INTO "metrics" VALUES(5,'scan','macro_f1',8.30392156862745145495e-01,5.33240752682550556151e-01,1.0);
INSERT INTO "metrics" VALUES(5,'scan','auc',9.24479166666666629659e-01,0.655636962246159,1.0);
INSERT INTO "metrics" VALUES(5,'scan','brier',4.51485673586527525014e-01,2.86344322151518448915e-01,6.1970529915557737155e-01);
INSERT INTO "metrics" VALUES(5,'scan','sensitivity_cysts',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(5,'scan','sensitivity_drusen',0.75,0.0,1.0);
INSERT INTO "metrics" VALUES(5,'scan','sensitivity_healthy',0.75,0.300641842582402,1.0);
INSERT INTO "metrics" VALUES(5,'scan','specificity_cysts',0.9375,5.97703297659350929471e-01,1.0);
INSERT INTO "metrics" VALUES(5,'scan','specificity_drusen',0.9375,5.97703297659350929471e-01,1.0);
INSERT INTO "metrics" VALUES(5,'scan','specificity_healthy',0.875,0.5,1.0);
INSERT INTO "metrics" VALUES(5,'scan','auc_cysts',0.96875,4.79183827019652952561e-01,1.0);
INSERT INTO "metrics" VALUES(5,'scan','auc_drusen',0.9609375,4.71730308330121028692e-01,1.0);
INSERT INTO "metrics" VALUES(5,'scan','auc_healthy',0.84375,3.70483219154811860285e-01,1.0);
INSERT INTO "metrics" VALUES(5,'scan','ece',3.61234958333333411317e-01,NULL,NULL);
INSERT INTO "metrics" VALUES(5,'volume','accuracy',9.16666666666666629659e-01,6.46120088858883057092e-01,1.0);
INSERT INTO "metrics" VALUES(5,'volume','balanced_accuracy',9.16666666666666629659e-01,6.46120088858883057092e-01,1.0);
INSERT INTO "metrics" VALUES(5,'volume','macro_f1',9.15343915343915348614e-01,6.11111111111111160454e-01,1.0);
INSERT INTO "metrics" VALUES(5,'volume','auc',9.79166666666666629659e-01,7.27148215189953206483e-01,1.0);
INSERT INTO "metrics" VALUES(5,'volume','brier',4.28703347841898618764e-01,2.66574232768219065992e-01,6.0473173576287164721e-01);
INSERT INTO "metrics" VALUES(5,'volume','sensitivity_cysts',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(5,'volume','sensitivity_drusen',0.75,0.0,1.0);
INSERT INTO "metrics" VALUES(5,'volume','sensitivity_healthy',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(5,'volume','specificity_cysts',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(5,'volume','specificity_drusen',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(5,'volume','specificity_healthy',0.875,0.5,1.0);
INSERT INTO "metrics" VALUES(5,'volume','auc_cysts',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(5,'volume','auc_drusen',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(5,'volume','auc_healthy',0.9375,4.49968243328416506177e-01,1.0);
INSERT INTO "metrics" VALUES(5,'volume','ece',4.199450833333333577e-01,NULL,NULL);
INSERT INTO "metrics" VALUES(7,'scan','accuracy',1.0,3.42380227506653200819e-01,1.0);
INSERT INTO "metrics" VALUES(7,'scan','balanced_accuracy',1.0,3.42380227506653200819e-01,1.0);
INSERT INTO "metrics" VALUES(7,'scan','macro_f1',1.0,3.42380227506653200819e-01,1.0);
INSERT INTO "metrics" VALUES(7,'scan','auc',1.0,3.42380227506653200819e-01,1.0);
INSERT INTO "metrics" VALUES(7,'scan','brier',9.81081556528806686401e-03,5.46221528202295303344e-03,1.41594158485531806945e-02);
INSERT INTO "metrics" VALUES(7,'scan','sensitivity_cataract',1.0,2.06549314377237502871e-01,1.0);
INSERT INTO "metrics" VALUES(7,'scan','sensitivity_normal',1.0,2.06549314377237502871e-01,1.0);
INSERT INTO "metrics" VALUES(7,'scan','specificity_cataract',1.0,2.06549314377237502871e-01,1.0);
INSERT INTO "metrics" VALUES(7,'scan','specificity_normal',1.0,2.06549314377237502871e-01,1.0);
INSERT INTO "metrics" VALUES(7,'scan','auc_cataract',1.0,2.06549314377237502871e-01,1.0);
INSERT INTO "metrics" VALUES(7,'scan','auc_normal',1.0,2.06549314377237502871e-01,1.0);
INSERT INTO "metrics" VALUES(7,'scan','ece',0.0682005,NULL,NULL);
INSERT INTO "metrics" VALUES(7,'volume','accuracy',1.0,3.42380227506653200819e-01,1.0);
INSERT INTO "metrics" VALUES(7,'volume','balanced_accuracy',1.0,3.42380227506653200819e-01,1.0);
INSERT INTO "metrics" VALUES(7,'volume','macro_f1',1.0,3.42380227506653200819e-01,1.0);
INSERT INTO "metrics" VALUES(7,'volume','auc',1.0,3.42380227506653200819e-01,1.0);
INSERT INTO "metrics" VALUES(7,'volume','brier',9.81081556528806686401e-03,5.46221528202295303344e-03,1.41594158485531806945e-02);
INSERT INTO "metrics" VALUES(7,'volume','sensitivity_cataract',1.0,2.06549314377237502871e-01,1.0);
INSERT INTO "metrics" VALUES(7,'volume','sensitivity_normal',1.0,2.06549314377237502871e-01,1.0);
INSERT INTO "metrics" VALUES(7,'volume','specificity_cataract',1.0,2.06549314377237502871e-01,1.0);
INSERT INTO "metrics" VALUES(7,'volume','specificity_normal',1.0,2.06549314377237502871e-01,1.0);
INSERT INTO "metrics" VALUES(7,'volume','auc_cataract',1.0,2.06549314377237502871e-01,1.0);
INSERT INTO "metrics" VALUES(7,'volume','auc_normal',1.0,2.06549314377237502871e-01,1.0);
INSERT INTO "metrics" VALUES(7,'volume','ece',0.0682005,NULL,NULL);
INSERT INTO "metrics" VALUES(9,'scan','accuracy',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(9,'scan','balanced_accuracy',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(9,'scan','macro_f1',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(9,'scan','auc',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(9,'scan','brier',4.0798142552375793457e-02,1.26228569863546767615e-02,0.0668031026930604);
INSERT INTO "metrics" VALUES(9,'scan','sensitivity_cataract',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'scan','sensitivity_normal',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'scan','specificity_cataract',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'scan','specificity_normal',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'scan','auc_cataract',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'scan','auc_normal',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'scan','ece',1.24294499999999988326e-01,NULL,NULL);
INSERT INTO "metrics" VALUES(9,'volume','accuracy',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(9,'volume','balanced_accuracy',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(9,'volume','macro_f1',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(9,'volume','auc',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(9,'volume','brier',4.0798142552375793457e-02,1.26228569863546767615e-02,0.0668031026930604);
INSERT INTO "metrics" VALUES(9,'volume','sensitivity_cataract',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'volume','sensitivity_normal',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'volume','specificity_cataract',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'volume','specificity_normal',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'volume','auc_cataract',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'volume','auc_normal',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'volume','ece',1.24294499999999988326e-01,NULL,NULL);
INSERT INTO "metrics" VALUES(10,'scan','accuracy',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(10,'scan','balanced_accuracy',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(10,'scan','macro_f1',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(10,'scan','auc',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(10,'scan','brier',5.55557794868946075439e-02,5.55557794868946075439e-02,5.55557832121849060058e-02);
INSERT INTO "metrics" VALUES(10,'scan','sensitivity_cataract',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(10,'scan','sensitivity_normal',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(10,'scan','specificity_cataract',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(10,'scan','specificity_normal',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(10,'scan','auc_cataract',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(10,'scan','auc_normal',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(10,'scan','ece',0.166667,NULL,NULL);
INSERT INTO "metrics" VALUES(10,'volume','accuracy',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(10,'volume','balanced_accuracy',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(10,'volume','macro_f1',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(10,'volume','auc',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(10,'volume','brier',5.55557794868946075439e-02,5.55557794868946075439e-02,5.55557832121849060058e-02);
INSERT INTO "metrics" VALUES(10,'volume','sensitivity_cataract',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(10,'volume','sensitivity_normal',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(10,'volume','specificity_cataract',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(10,'volume','specificity_normal',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(10,'volume','auc_cataract',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(10,'volume','auc_normal',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(10,'volume','ece',0.166667,NULL,NULL);
INSERT INTO "metrics" VALUES(11,'scan','accuracy',0.75,0.375,1.0);
INSERT INTO "metrics" VALUES(11,'scan','balanced_accuracy',0.75,0.409275430310169,1.0);
INSERT INTO "metrics" VALUES(11,'scan','macro_f1',7.33333333333333392545e-01,2.72727272727272707086e-01,1.0);
INSERT INTO "metrics" VALUES(11,'scan','auc',0.75,0.409275430310169,1.0);
INSERT INTO "metrics" VALUES(11,'scan','brier',4.99380767345428466796e-01,4.98760759830474853515e-01,5.00310778617858886718e-01);
INSERT INTO "metrics" VALUES(11,'scan','sensitivity_cataract',0.5,0.0,1.0);
INSERT INTO "metrics" VALUES(11,'scan','sensitivity_normal',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(11,'scan','specificity_cataract',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(11,'scan','specificity_normal',0.5,0.0,1.0);
INSERT INTO "metrics" VALUES(11,'scan','auc_cataract',0.75,0.300641842582402,1.0);
INSERT INTO "metrics" VALUES(11,'scan','auc_normal',0.75,0.300641842582402,1.0);
INSERT INTO "metrics" VALUES(11,'scan','ece',2.49380000000000046078e-01,NULL,NULL);
INSERT INTO "metrics" VALUES(11,'volume','accuracy',0.75,0.375,1.0);
INSERT INTO "metrics" VALUES(11,'volume','balanced_accuracy',0.75,0.409275430310169,1.0);
INSERT INTO "metrics" VALUES(11,'volume','macro_f1',7.33333333333333392545e-01,2.72727272727272707086e-01,1.0);
INSERT INTO "metrics" VALUES(11,'volume','auc',0.75,0.409275430310169,1.0);
INSERT INTO "metrics" VALUES(11,'volume','brier',4.99380767345428466796e-01,4.98760759830474853515e-01,5.00310778617858886718e-01);
INSERT INTO "metrics" VALUES(11,'volume','sensitivity_cataract',0.5,0.0,1.0);
INSERT INTO "metrics" VALUES(11,'volume','sensitivity_normal',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(11,'volume','specificity_cataract',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(11,'volume','specificity_normal',0.5,0.0,1.0);
INSERT INTO "metrics" VALUES(11,'volume','auc_cataract',0.75,0.300641842582402,1.0);
INSERT INTO "metrics" VALUES(11,'volume','auc_normal',0.75,0.300641842582402,1.0);
INSERT INTO "metrics" VALUES(11,'volume','ece',2.49380000000000046078e-01,NULL,NULL);
CREATE TABLE models (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name TEXT, 
	run_id INTEGER, 
	recipe JSON NOT NULL, 
	classes JSON NOT NULL, 
	artifact TEXT NOT NULL, 
	created_at DATETIME NOT NULL, details JSON, 
	CONSTRAINT fk_models_run_id FOREIGN KEY(run_id) REFERENCES runs (id), 
	CONSTRAINT uq_models_name UNIQUE (name)
);
INSERT INTO "models" VALUES(1,'oct',1,'{"method": "fisher-vectors", "name": "oct", "window": {"columns": 384, "above": 160, "below": 44, "degree": 4, "rescaling": 0.75, "gamma": true}, "patches": {"sizes": [24, 48], "gray_weight": 1.0, "places": true, "mirror": true}, "dictionary": {"atoms": 8, "axes": 48, "samples": 1500, "passes": 6}, "copies": {"rough": true, "sides": true}, "svm": {"C": 10.0, "balance": 0.1}, "healthy": {"names": ["normal", "no", "nor", "healthy", "control"], "handicap": 0.35}, "vote": {"rule": "run", "run_share": 0.06, "min_run": 3}, "review": {"min_quality": 0.5, "doubted": 0.12}}','["cysts", "drusen", "healthy"]','models/ebd0181aec073b0d290b68c66babc630d5e38365.npz','2027-01-02 16:08:09.417329',NULL);
INSERT INTO "models" VALUES(2,'sun2017',3,'{"method": "sparse-coding", "name": "sun2017", "align": {"denoiser": "bm3d", "sigma": 45.0, "blur": 2.0, "median_size": 35, "closing_radius": 40, "opening_radius": 5, "rule": "sun", "line_margin": 0.01, "crop_margin": 0}, "sift": {"patch_size": 16, "step": 8, "smoothing": 0.8, "flat_threshold": 1.0}, "dictionary": {"atoms": 8, "penalty": 0.3, "samples": 1500, "passes": 1}, "pooling": {"levels": [4, 2, 1]}, "svm": {"C": 10.0}}','["cysts", "drusen", "healthy"]','models/0e0539fc111ea12cc9c4b86a41975c61442bc74f.npz','2027-01-02 16:08:23.901396',NULL);
INSERT INTO "models" VALUES(3,NULL,5,'{"method": "sparse-coding", "name": "sun2017", "align": {"denoiser": "bm3d", "sigma": 45.0, "blur": 2.0, "median_size": 35, "closing_radius": 40, "opening_radius": 5, "rule": "sun", "line_margin": 0.01, "crop_margin": 0}, "sift": {"patch_size": 16, "step": 8, "smoothing": 0.8, "flat_threshold": 1.0}, "dictionary": {"atoms": 8, "penalty": 0.3, "samples": 1500, "passes": 1}, "pooling": {"levels": [4, 2, 1]}, "svm": {"C": 10.0}}','["cysts", "drusen", "healthy"]','models/5364c99fa3bd1080aeef8c3fbc67fc2e5d2aaccb.npz','2027-01-02 16:08:28.131779',NULL);
INSERT INTO "models" VALUES(4,NULL,5,'{"method": "sparse-coding", "name": "sun2017", "align": {"denoiser": "bm3d", "sigma": 45.0, "blur": 2.0, "median_size": 35, "closing_radius": 40, "opening_radius": 5, "rule": "sun", "line_margin": 0.01, "crop_margin": 0}, "sift": {"patch_size": 16, "step": 8, "smoothing": 0.8, "flat_threshold": 1.0}, "dictionary": {"atoms": 8, "penalty": 0.3, "samples": 1500, "passes": 1}, "pooling": {"levels": [4, 2, 1]}, "svm": {"C": 10.0}}','["cysts", "drusen", "healthy"]','models/4f02c281dd3c53f6ded5faec41f52d57a5f61d29.npz','2027-01-02 16:08:28.244532',NULL);
INSERT INTO "models" VALUES(5,'lens',6,'{"method": "lens-coding", "name": "lens", "lens": {"find": true}, "tone": {"remove_glare": true, "gamma": 0.35}, "sift": {"patch_size": 32, "step": 8, "smoothing": 0.8, "flat_threshold": 0.1}, "dictionary": {"atoms": 8, "penalty": 0.4, "samples": 1500, "passes": 1}, "colour": {"weight": 0.35}, "svm": {"C": 3.0}}','["cataract", "normal"]','models/cb4ec60023d3cb8bd9ba4be4fec5f866216ab82d.npz','2027-01-02 16:08:32.056242',NULL);
INSERT INTO "models" VALUES(6,'wang',8,'{"method": "wang2017", "name": "wang2017-3", "lens": {"find": true}, "features": {"kind": "texture", "distance": 1, "gradient_levels": 10}, "classifier": {"kind": "genetic", "C": 1.0, "individuals": 30, "crossover": 0.7, "mutation": 0.3, "steps": 5, "repeats": 1}}','["cataract", "normal"]','models/8a9dd1a6f22a7994e5e8577798e292ed30bc608b.npz','2027-01-02 16:08:41.415950','{"features": ["red deviation", "green skew", "sum average", "entropy", "difference variance", "difference entropy", "maximal correlation", "small-gradient dominance", "gradient mean", "gray entropy", "mixed entropy"]}');
INSERT INTO "models" VALUES(7,NULL,10,'{"method": "wang2017", "name": "wang2017-4", "lens": {"find": true}, "features": {"kind": "texture", "distance": 1, "gradient_levels": 10}, "classifier": {"kind": "knn", "k": 1}}','["cataract", "normal"]','models/87762b71cb7305d79a88997d3445e8c28b9f2707.npz','2027-01-02 16:08:45.660590',NULL);
INSERT INTO "models" VALUES(8,NULL,10,'{"method": "wang2017", "name": "wang2017-4", "lens": {"find": true}, "features": {"kind": "texture", "distance": 1, "gradient_levels": 10}, "classifier": {"kind": "knn", "k": 1}}','["cataract", "normal"]','models/5eb4a08b4ba9172a40cb82bc9f0df50364b35901.npz','2027-01-02 16:08:45.709435',NULL);
INSERT INTO "models" VALUES(9,NULL,11,'{"method": "wang2017", "name": "wang2017-4", "lens": {"find": true}, "features": {"kind": "texture", "distance": 1, "gradient_levels": 10}, "classifier": {"kind": "knn", "k": 3}}','["cataract", "normal"]','models/476dced95805d6b8afbed8a8ea8a9d1fc7de353b.npz','2027-01-02 16:08:45.861224',NULL);
INSERT INTO "models" VALUES(10,NULL,11,'{"method": "wang2017", "name": "wang2017-4", "lens": {"find": true}, "features": {"kind": "texture", "distance": 1, "gradient_levels": 10}, "classifier": {"kind": "knn", "k": 3}}','["cataract", "normal"]','models/56c9ecc045a81258f1effe25bc161c94c3ca1e24.npz','2027-01-02 16:08:45.865720',NULL);
INSERT INTO "models" VALUES(11,NULL,NULL,'{"method": "fisher-vectors", "name": "oct", "window": {"columns": 384, "above": 160, "below": 44, "degree": 4, "rescaling": 0.75, "gamma": true}, "patches": {"sizes": [24, 48], "gray_weight": 1.0, "places": true, "mirror": true}, "dictionary": {"atoms": 64, "axes": 48, "samples": 30000, "passes": 6}, "copies": {"rough": true, "sides": true}, "svm": {"C": 10.0, "balance": 0.1}, "healthy": {"names": ["normal", "no", "nor", "healthy", "control"], "handicap": 0.35}, "vote": {"rule": "run", "run_share": 0.06, "min_run": 3}, "review": {"min_quality": 0.5, "doubted": 0.12}}','["AMD", "DME", "NORMAL"]','models/63f9960213278fbf38119420cd2834fc760873be.npz','2027-01-02 16:08:47.449035',NULL);
CREATE TABLE patients (
	id INTEGER NOT NULL, 
	dataset_id INTEGER NOT NULL, 
	name TEXT NOT NULL, linked_to TEXT, 
	CONSTRAINT pk_patients PRIMARY KEY (id), 
	CONSTRAINT fk_patients_dataset_id FOREIGN KEY(dataset_id) REFERENCES datasets (id), 
	CONSTRAINT uq_patients_dataset_id_name UNIQUE (dataset_id, name)
);
INSERT INTO "patients" VALUES(1,1,'cysts-0',NULL);
INSERT INTO "patients" VALUES(2,1,'cysts-1',NULL);
INSERT INTO "patients" VALUES(3,1,'cysts-2',NULL);
INSERT INTO "patients" VALUES(4,1,'cysts-3',NULL);
INSERT INTO "patients" VALUES(5,1,'drusen-0',NULL);
INSERT INTO "patients" VALUES(6,1,'drusen-1',NULL);
INSERT INTO "patients" VALUES(7,1,'drusen-2',NULL);
INSERT INTO "patients" VALUES(8,1,'drusen-3',NULL);
INSERT INTO "patients" VALUES(9,1,'healthy-0',NULL);
INSERT INTO "patients" VALUES(10,1,'healthy-1',NULL);
INSERT INTO "patients" VALUES(11,1,'healthy-2',NULL);
INSERT INTO "patients" VALUES(12,1,'healthy-3',NULL);
INSERT INTO "patients" VALUES(13,2,'eye-0',NULL);
INSERT INTO "patients" VALUES(14,2,'eye-1',NULL);
INSERT INTO "patients" VALUES(15,2,'eye-2',NULL);
INSERT INTO "patients" VALUES(16,2,'eye-3',NULL);
INSERT INTO "patients" VALUES(17,2,'eye-4',NULL);
INSERT INTO "patients" VALUES(18,2,'eye-5',NULL);
INSERT INTO "patients" VALUES(19,2,'eye-6',NULL);
INSERT INTO "patients" VALUES(20,2,'eye-7',NULL);
INSERT INTO "patients" VALUES(21,3,'eye-0',NULL);
INSERT INTO "patients" VALUES(22,3,'eye-4',NULL);
INSERT INTO "patients" VALUES(23,4,'eyes/cataract/eye-0/visit/1.jpg',NULL);
INSERT INTO "patients" VALUES(24,4,'eyes/cataract/eye-1/visit/1.jpg',NULL);
INSERT INTO "patients" VALUES(25,4,'eyes/cataract/eye-2/visit/1.jpg',NULL);
INSERT INTO "patients" VALUES(26,4,'eyes/cataract/eye-3/visit/1.jpg',NULL);
INSERT INTO "patients" VALUES(27,4,'eyes/normal/eye-4/visit/1.jpg',NULL);
INSERT INTO "patients" VALUES(28,4,'eyes/normal/eye-5/visit/1.jpg',NULL);
INSERT INTO "patients" VALUES(29,4,'eyes/normal/eye-6/visit/1.jpg',NULL);
INSERT INTO "patients" VALUES(30,4,'eyes/normal/eye-7/visit/1.jpg',NULL);
INSERT INTO "patients" VALUES(31,5,'series',NULL);
INSERT INTO "patients" VALUES(32,5,'stack.npy',NULL);
CREATE TABLE predictions (
	id INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	fold_id INTEGER NOT NULL, 
	level TEXT NOT NULL, 
	volume_id INTEGER NOT NULL, 
	scan_id INTEGER, 
	truth TEXT, 
	predicted TEXT NOT NULL, 
	review TEXT, 
	scores JSON NOT NULL, probabilities JSON, confidence DOUBLE, quality DOUBLE, unfamiliarity DOUBLE, majority TEXT, 
	CONSTRAINT pk_predictions PRIMARY KEY (id), 
	CONSTRAINT fk_predictions_fold_id FOREIGN KEY(fold_id) REFERENCES folds (id), 
	CONSTRAINT fk_predictions_run_id FOREIGN KEY(run_id) REFERENCES runs (id), 
	CONSTRAINT fk_predictions_scan_id FOREIGN KEY(scan_id) REFERENCES scans (id), 
	CONSTRAINT fk_predictions_volume_id FOREIGN KEY(volume_id) REFERENCES volumes (id), 
	CONSTRAINT uq_predictions_fold_id_scan_id UNIQUE (fold_id, scan_id)
);
INSERT INTO "predictions" VALUES(1,2,2,'scan',1,1,'cysts','cysts',NULL,'{"cysts": 1.320681, "drusen": -1.112269, "healthy": -1.606847}','{"cysts": 0.99083, "drusen": 0.00673, "healthy": 0.00244}',0.99083,1.0,0.0,NULL);
INSERT INTO "predictions" VALUES(2,2,2,'scan',1,2,'cysts','cysts',NULL,'{"cysts": 1.223978, "drusen": -1.205855, "healthy": -1.406625}','{"cysts": 0.988764, "drusen": 0.006759, "healthy": 0.004477}',0.988764,1.0,0.044716,NULL);
INSERT INTO "predictions" VALUES(3,2,2,'volume',1,NULL,'cysts','cysts',NULL,'{"cysts": 1.272329, "drusen": -1.159062, "healthy": -1.506736}','{"cysts": 0.989797, "drusen": 0.006745, "healthy": 0.003458}',0.989797,1.0,0.022358,'cysts');
INSERT INTO "predictions" VALUES(4,2,2,'scan',2,3,'cysts','cysts',NULL,'{"cysts": 1.21829, "drusen": -1.105037, "healthy": -1.518495}','{"cysts": 0.987999, "drusen": 0.008404, "healthy": 0.003598}',0.987999,1.0,0.0,NULL);
INSERT INTO "predictions" VALUES(5,2,2,'scan',2,4,'cysts','cysts',NULL,'{"cysts": 0.981176, "drusen": -1.090624, "healthy": -1.333828}','{"cysts": 0.97761, "drusen": 0.013932, "healthy": 0.008459}',0.97761,1.0,0.142839,NULL);
INSERT INTO "predictions" VALUES(6,2,2,'volume',2,NULL,'cysts','cysts',NULL,'{"cysts": 1.099733, "drusen": -1.09783, "healthy": -1.426162}','{"cysts": 0.982804, "drusen": 0.011168, "healthy": 0.006028}',0.982804,1.0,0.07142,'cysts');
INSERT INTO "predictions" VALUES(7,2,2,'scan',3,5,'cysts','cysts',NULL,'{"cysts": 1.172356, "drusen": -1.24271, "healthy": -1.346172}','{"cysts": 0.987415, "drusen": 0.006958, "healthy": 0.005627}',0.987415,1.0,0.0,NULL);
INSERT INTO "predictions" VALUES(8,2,2,'scan',3,6,'cysts','cysts',NULL,'{"cysts": 1.318588, "drusen": -1.014456, "healthy": -1.691216}','{"cysts": 0.98969, "drusen": 0.008252, "healthy": 0.002058}',0.98969,1.0,0.071756,NULL);
INSERT INTO "predictions" VALUES(9,2,2,'volume',3,NULL,'cysts','cysts',NULL,'{"cysts": 1.245472, "drusen": -1.128583, "healthy": -1.518694}','{"cysts": 0.988553, "drusen": 0.007605, "healthy": 0.003843}',0.988553,1.0,0.035878,'cysts');
INSERT INTO "predictions" VALUES(10,2,2,'scan',4,7,'cysts','cysts',NULL,'{"cysts": 1.257446, "drusen": -1.060511, "healthy": -1.610817}','{"cysts": 0.988748, "drusen": 0.008503, "healthy": 0.002749}',0.988748,1.0,0.017201,NULL);
INSERT INTO "predictions" VALUES(11,2,2,'scan',4,8,'cysts','cysts',NULL,'{"cysts": 0.96894, "drusen": -1.07303, "healthy": -1.31449}','{"cysts": 0.976199, "drusen": 0.01479, "healthy": 0.009012}',0.976199,1.0,0.035136,NULL);
INSERT INTO "predictions" VALUES(12,2,2,'volume',4,NULL,'cysts','cysts',NULL,'{"cysts": 1.113193, "drusen": -1.066771, "healthy": -1.462654}','{"cysts": 0.982473, "drusen": 0.011647, "healthy": 0.00588}',0.982473,1.0,0.026169,'cysts');
INSERT INTO "predictions" VALUES(13,2,2,'scan',5,9,'drusen','drusen',NULL,'{"cysts": -1.268559, "drusen": 1.314802, "healthy": -1.657728}','{"cysts": 0.004953, "drusen": 0.992818, "healthy": 0.002229}',0.992818,1.0,0.798548,NULL);
INSERT INTO "predictions" VALUES(14,2,2,'scan',5,10,'drusen','drusen',NULL,'{"cysts": -1.170548, "drusen": 1.392811, "healthy": -1.793735}','{"cysts": 0.005164, "drusen": 0.993399, "healthy": 0.001438}',0.993399,1.0,0.574625,NULL);
INSERT INTO "predictions" VALUES(15,2,2,'volume',5,NULL,'drusen','drusen',NULL,'{"cysts": -1.219553, "drusen": 1.353807, "healthy": -1.725732}','{"cysts": 0.005058, "drusen": 0.993109, "healthy": 0.001833}',0.993109,1.0,0.686587,'drusen');
INSERT INTO "predictions" VALUES(16,2,2,'scan',6,11,'drusen','drusen',NULL,'{"cysts": -1.227987, "drusen": 1.117718, "healthy": -1.456237}','{"cysts": 0.008018, "drusen": 0.986962, "healthy": 0.00502}',0.986962,1.0,0.220906,NULL);
INSERT INTO "predictions" VALUES(17,2,2,'scan',6,12,'drusen','drusen',NULL,'{"cysts": -1.244236, "drusen": 0.986191, "healthy": -1.325106}','{"cysts": 0.0101, "drusen": 0.981345, "healthy": 0.008556}',0.981345,1.0,0.113195,NULL);
INSERT INTO "predictions" VALUES(18,2,2,'volume',6,NULL,'drusen','drusen',NULL,'{"cysts": -1.236111, "drusen": 1.051955, "healthy": -1.390672}','{"cysts": 0.009059, "drusen": 0.984153, "healthy": 0.006788}',9.84152999999999944513e-01,1.0,0.16705,'drusen');
INSERT INTO "predictions" VALUES(19,2,2,'scan',7,13,'drusen','drusen',NULL,'{"cysts": -1.404256, "drusen": 0.994377, "healthy": -1.321651}','{"cysts": 0.007174, "drusen": 0.984327, "healthy": 0.008499}',0.984327,1.0,0.041819,NULL);
INSERT INTO "predictions" VALUES(20,2,2,'scan',7,14,'drusen','drusen',NULL,'{"cysts": -0.991405, "drusen": 0.997007, "healthy": -1.528814}','{"cysts": 0.016538, "drusen": 0.977972, "healthy": 0.00549}',0.977972,1.0,0.791046,NULL);
INSERT INTO "predictions" VALUES(21,2,2,'volume',7,NULL,'drusen','drusen',NULL,'{"cysts": -1.197831, "drusen": 0.995692, "healthy": -1.425233}','{"cysts": 0.011856, "drusen": 0.98115, "healthy": 0.006995}',0.98115,1.0,0.416433,'drusen');
INSERT INTO "predictions" VALUES(22,2,2,'scan',8,15,'drusen','drusen',NULL,'{"cysts": -1.32196, "drusen": 1.478331, "healthy": -1.736596}','{"cysts": 0.003182, "drusen": 0.995459, "healthy": 0.001359}',0.995459,1.0,0.578179,NULL);
INSERT INTO "predictions" VALUES(23,2,2,'scan',8,16,'drusen','drusen',NULL,'{"cysts": -1.200782, "drusen": 1.549929, "healthy": -1.87826}','{"cysts": 0.003523, "drusen": 0.995599, "healthy": 0.000878}',0.995599,1.0,0.37464,NULL);
INSERT INTO "predictions" VALUES(24,2,2,'volume',8,NULL,'drusen','drusen',NULL,'{"cysts": -1.261371, "drusen": 1.51413, "healthy": -1.807428}','{"cysts": 0.003353, "drusen": 0.995529, "healthy": 0.001118}',0.995529,1.0,0.476409,'drusen');
INSERT INTO "predictions" VALUES(25,2,2,'scan',9,17,'healthy','healthy',NULL,'{"cysts": -1.136093, "drusen": -1.096613, "healthy": 0.800306}','{"cysts": 0.018105, "drusen": 0.019632, "healthy": 0.962263}',0.962263,1.0,0.0,NULL);
INSERT INTO "predictions" VALUES(26,2,2,'scan',9,18,'healthy','healthy',NULL,'{"cysts": -0.986688, "drusen": -0.997537, "healthy": 0.631611}','{"cysts": 0.033726, "drusen": 0.032984, "healthy": 0.93329}',0.93329,1.0,0.0,NULL);
INSERT INTO "predictions" VALUES(27,2,2,'volume',9,NULL,'healthy','healthy',NULL,'{"cysts": -1.061391, "drusen": -1.047075, "healthy": 0.715958}','{"cysts": 0.025916, "drusen": 0.026308, "healthy": 0.947776}',0.947776,1.0,0.0,'healthy');
INSERT INTO "predictions" VALUES(28,2,2,'scan',10,19,'healthy','healthy',NULL,'{"cysts": -1.079391, "drusen": -1.071799, "healthy": 0.783109}','{"cysts": 0.02097, "drusen": 0.021299, "healthy": 0.957731}',0.957731,1.0,0.0,NULL);
INSERT INTO "predictions" VALUES(29,2,2,'scan',10,20,'healthy','healthy',NULL,'{"cysts": -0.99983, "drusen": -0.993353, "healthy": 0.638464}','{"cysts": 0.032421, "drusen": 0.032854, "healthy": 0.934725}',0.934725,1.0,0.0,NULL);
INSERT INTO "predictions" VALUES(30,2,2,'volume',10,NULL,'healthy','healthy',NULL,'{"cysts": -1.03961, "drusen": -1.032576, "healthy": 0.710787}','{"cysts": 0.026695, "drusen": 0.027077, "healthy": 0.946228}',0.946228,1.0,0.0,'healthy');
INSERT INTO "predictions" VALUES(31,2,2,'scan',11,21,'healthy','healthy',NULL,'{"cysts": -1.141407, "drusen": -1.133865, "healthy": 0.876267}','{"cysts": 0.01543, "drusen": 0.01567, "healthy": 0.9689}',0.9689,1.0,0.0,NULL);
INSERT INTO "predictions" VALUES(32,2,2,'scan',11,22,'healthy','healthy',NULL,'{"cysts": -0.989426, "drusen": -1.167378, "healthy": 0.71243}','{"cysts": 0.028951, "drusen": 0.020095, "healthy": 0.950955}',0.950955,1.0,0.0,NULL);
INSERT INTO "predictions" VALUES(33,2,2,'volume',11,NULL,'healthy','healthy',NULL,'{"cysts": -1.065417, "drusen": -1.150622, "healthy": 0.794348}','{"cysts": 0.02219, "drusen": 0.017883, "healthy": 0.959927}',0.959927,1.0,0.0,'healthy');
INSERT INTO "predictions" VALUES(34,2,2,'scan',12,23,'healthy','healthy',NULL,'{"cysts": -1.188944, "drusen": -1.101072, "healthy": 0.836963}','{"cysts": 0.015137, "drusen": 0.018128, "healthy": 0.966735}',0.966735,1.0,0.0,NULL);
INSERT INTO "predictions" VALUES(35,2,2,'scan',12,24,'healthy','healthy',NULL,'{"cysts": -1.083498, "drusen": -1.058127, "healthy": 0.760747}','{"cysts": 0.021717, "drusen": 0.022878, "healthy": 0.955405}',0.955405,1.0,0.0,NULL);
INSERT INTO "predictions" VALUES(36,2,2,'volume',12,NULL,'healthy','healthy','2 of 4 scans failed','{"cysts": -1.136221, "drusen": -1.079599, "healthy": 0.798855}','{"cysts": 0.018427, "drusen": 0.020503, "healthy": 0.96107}',0.96107,1.0,0.0,'healthy');
INSERT INTO "predictions" VALUES(37,4,4,'scan',1,1,'cysts','cysts',NULL,'{"cysts": 0.897793, "drusen": -1.009992, "healthy": -0.87247}','{"cysts": 0.955532, "drusen": 0.01912, "healthy": 0.025348}',0.955532,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(38,4,4,'scan',1,2,'cysts','cysts',NULL,'{"cysts": 0.618234, "drusen": -0.817214, "healthy": -0.81925}','{"cysts": 0.904827, "drusen": 0.047686, "healthy": 0.047487}',0.904827,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(39,4,4,'volume',1,NULL,'cysts','cysts',NULL,'{"cysts": 0.758014, "drusen": -0.913603, "healthy": -0.84586}','{"cysts": 0.93018, "drusen": 0.033403, "healthy": 0.036418}',0.93018,NULL,NULL,'cysts');
INSERT INTO "predictions" VALUES(40,4,4,'scan',2,3,'cysts','cysts',NULL,'{"cysts": 1.009659, "drusen": -0.941123, "healthy": -1.184115}','{"cysts": 0.971389, "drusen": 0.017797, "healthy": 0.010814}',0.971389,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(41,4,4,'scan',2,4,'cysts','cysts',NULL,'{"cysts": 0.87593, "drusen": -0.999753, "healthy": -0.881613}','{"cysts": 0.953653, "drusen": 0.020381, "healthy": 0.025966}',0.953653,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(42,4,4,'volume',2,NULL,'cysts','cysts',NULL,'{"cysts": 0.942795, "drusen": -0.970438, "healthy": -1.032864}','{"cysts": 0.962521, "drusen": 0.019089, "healthy": 0.01839}',0.962521,NULL,NULL,'cysts');
INSERT INTO "predictions" VALUES(43,4,4,'scan',3,5,'cysts','cysts',NULL,'{"cysts": 0.82747, "drusen": -0.942985, "healthy": -0.929105}','{"cysts": 0.948947, "drusen": 0.025163, "healthy": 0.02589}',0.948947,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(44,4,4,'scan',3,6,'cysts','cysts',NULL,'{"cysts": 1.095477, "drusen": -1.029927, "healthy": -1.023764}','{"cysts": 0.97487, "drusen": 0.012486, "healthy": 0.012644}',0.97487,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(45,4,4,'volume',3,NULL,'cysts','cysts',NULL,'{"cysts": 0.961473, "drusen": -0.986456, "healthy": -0.976435}','{"cysts": 0.961909, "drusen": 0.018824, "healthy": 0.019267}',0.961909,NULL,NULL,'cysts');
INSERT INTO "predictions" VALUES(46,4,4,'scan',4,7,'cysts','cysts',NULL,'{"cysts": 1.103841, "drusen": -1.105766, "healthy": -1.025948}','{"cysts": 0.977069, "drusen": 0.01053, "healthy": 0.012402}',0.977069,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(47,4,4,'scan',4,8,'cysts','cysts',NULL,'{"cysts": 0.536752, "drusen": -0.94724, "healthy": -0.574466}','{"cysts": 0.869441, "drusen": 0.04148, "healthy": 0.089078}',0.869441,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(48,4,4,'volume',4,NULL,'cysts','cysts',NULL,'{"cysts": 0.820296, "drusen": -1.026503, "healthy": -0.800207}','{"cysts": 0.923255, "drusen": 0.026005, "healthy": 0.05074}',0.923255,NULL,NULL,'cysts');
INSERT INTO "predictions" VALUES(49,4,4,'scan',5,9,'drusen','drusen',NULL,'{"cysts": -0.948916, "drusen": 0.813209, "healthy": -0.925365}','{"cysts": 0.025561, "drusen": 0.947614, "healthy": 0.026825}',0.947614,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(50,4,4,'scan',5,10,'drusen','drusen',NULL,'{"cysts": -0.861807, "drusen": 0.925881, "healthy": -1.257573}','{"cysts": 0.024684, "drusen": 0.964351, "healthy": 0.010965}',0.964351,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(51,4,4,'volume',5,NULL,'drusen','drusen',NULL,'{"cysts": -0.905361, "drusen": 0.869545, "healthy": -1.091469}','{"cysts": 0.025122, "drusen": 0.955983, "healthy": 0.018895}',0.955983,NULL,NULL,'drusen');
INSERT INTO "predictions" VALUES(52,4,4,'scan',6,11,'drusen','drusen',NULL,'{"cysts": -0.975391, "drusen": 0.740152, "healthy": -0.780359}','{"cysts": 0.027634, "drusen": 0.931147, "healthy": 0.041219}',0.931147,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(53,4,4,'scan',6,12,'drusen','drusen',NULL,'{"cysts": -0.974825, "drusen": 0.802328, "healthy": -0.861412}','{"cysts": 0.024694, "drusen": 0.944146, "healthy": 0.031159}',0.944146,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(54,4,4,'volume',6,NULL,'drusen','drusen',NULL,'{"cysts": -0.975108, "drusen": 0.77124, "healthy": -0.820886}','{"cysts": 0.026164, "drusen": 0.937647, "healthy": 0.036189}',0.937647,NULL,NULL,'drusen');
INSERT INTO "predictions" VALUES(55,4,4,'scan',7,13,'drusen','drusen',NULL,'{"cysts": -1.411422, "drusen": 0.933461, "healthy": -0.807571}','{"cysts": 0.00788, "drusen": 0.964941, "healthy": 0.027178}',0.964941,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(56,4,4,'scan',7,14,'drusen','drusen',NULL,'{"cysts": -0.961682, "drusen": 0.911275, "healthy": -0.965491}','{"cysts": 0.020608, "drusen": 0.958944, "healthy": 0.020448}',0.958944,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(57,4,4,'volume',7,NULL,'drusen','drusen',NULL,'{"cysts": -1.186552, "drusen": 0.922368, "healthy": -0.886531}','{"cysts": 0.014244, "drusen": 0.961943, "healthy": 0.023813}',0.961943,NULL,NULL,'drusen');
INSERT INTO "predictions" VALUES(58,4,4,'scan',8,15,'drusen','drusen',NULL,'{"cysts": -1.075461, "drusen": 0.844148, "healthy": -0.853652}','{"cysts": 0.018595, "drusen": 0.952103, "healthy": 0.029302}',0.952103,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(59,4,4,'scan',8,16,'drusen','drusen',NULL,'{"cysts": -0.925158, "drusen": 0.799728, "healthy": -0.904514}','{"cysts": 0.027479, "drusen": 0.943854, "healthy": 0.028667}',0.943854,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(60,4,4,'volume',8,NULL,'drusen','drusen',NULL,'{"cysts": -1.00031, "drusen": 0.821938, "healthy": -0.879083}','{"cysts": 0.023037, "drusen": 0.947978, "healthy": 0.028985}',0.947978,NULL,NULL,'drusen');
INSERT INTO "predictions" VALUES(61,4,4,'scan',9,17,'healthy','healthy',NULL,'{"cysts": -1.15243, "drusen": -0.847227, "healthy": 0.852183}','{"cysts": 0.015669, "drusen": 0.029296, "healthy": 0.955035}',0.955035,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(62,4,4,'scan',9,18,'healthy','healthy',NULL,'{"cysts": -0.764651, "drusen": -0.932771, "healthy": 0.697431}','{"cysts": 0.045981, "drusen": 0.032575, "healthy": 0.921445}',0.921445,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(63,4,4,'volume',9,NULL,'healthy','healthy',NULL,'{"cysts": -0.95854, "drusen": -0.889999, "healthy": 0.774807}','{"cysts": 0.030825, "drusen": 0.030935, "healthy": 0.93824}',0.93824,NULL,NULL,'healthy');
INSERT INTO "predictions" VALUES(64,4,4,'scan',10,19,'healthy','healthy',NULL,'{"cysts": -0.763473, "drusen": -0.722586, "healthy": 0.498283}','{"cysts": 0.065032, "drusen": 0.070719, "healthy": 0.864249}',0.864249,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(65,4,4,'scan',10,20,'healthy','healthy',NULL,'{"cysts": -1.138875, "drusen": -0.861664, "healthy": 0.91365}','{"cysts": 0.014284, "drusen": 0.025217, "healthy": 0.960499}',0.960499,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(66,4,4,'volume',10,NULL,'healthy','healthy',NULL,'{"cysts": -0.951174, "drusen": -0.792125, "healthy": 0.705966}','{"cysts": 0.039658, "drusen": 0.047968, "healthy": 0.912374}',0.912374,NULL,NULL,'healthy');
INSERT INTO "predictions" VALUES(67,4,4,'scan',11,21,'healthy','healthy',NULL,'{"cysts": -0.847707, "drusen": -0.987339, "healthy": 0.837662}','{"cysts": 0.029917, "drusen": 0.022469, "healthy": 0.947614}',0.947614,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(68,4,4,'scan',11,22,'healthy','healthy',NULL,'{"cysts": -0.791266, "drusen": -0.957238, "healthy": 0.719396}','{"cysts": 0.041929, "drusen": 0.029835, "healthy": 0.928237}',0.928237,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(69,4,4,'volume',11,NULL,'healthy','healthy',NULL,'{"cysts": -0.819486, "drusen": -0.972289, "healthy": 0.778529}','{"cysts": 0.035923, "drusen": 0.026152, "healthy": 0.937925}',0.937925,NULL,NULL,'healthy');
INSERT INTO "predictions" VALUES(70,4,4,'scan',12,23,'healthy','healthy',NULL,'{"cysts": -0.972004, "drusen": -0.867789, "healthy": 0.830971}','{"cysts": 0.023502, "drusen": 0.0291, "healthy": 0.947398}',0.947398,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(71,4,4,'scan',12,24,'healthy','healthy',NULL,'{"cysts": -0.94335, "drusen": -0.922965, "healthy": 0.83762}','{"cysts": 0.024645, "drusen": 0.025697, "healthy": 0.949658}',0.949658,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(72,4,4,'volume',12,NULL,'healthy','healthy','2 of 4 scans failed','{"cysts": -0.957677, "drusen": -0.895377, "healthy": 0.834296}','{"cysts": 0.024073, "drusen": 0.027398, "healthy": 0.948528}',0.948528,NULL,NULL,'healthy');
INSERT INTO "predictions" VALUES(73,5,6,'scan',2,3,'cysts','cysts',NULL,'{"cysts": 0.479754, "drusen": -0.43954, "healthy": -1.039652}','{"cysts": 0.761473, "drusen": 0.172862, "healthy": 0.065664}',0.761473,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(74,5,6,'scan',2,4,'cysts','cysts',NULL,'{"cysts": 0.590397, "drusen": -0.821234, "healthy": -0.750502}','{"cysts": 0.821281, "drusen": 0.084268, "healthy": 0.094451}',0.821281,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(75,5,6,'volume',2,NULL,'cysts','cysts',NULL,'{"cysts": 0.535075, "drusen": -0.630387, "healthy": -0.895077}','{"cysts": 0.791377, "drusen": 0.128565, "healthy": 0.080058}',0.791377,NULL,NULL,'cysts');
INSERT INTO "predictions" VALUES(76,5,6,'scan',4,7,'cysts','cysts',NULL,'{"cysts": 0.74804, "drusen": -0.899797, "healthy": -0.839092}','{"cysts": 0.87153, "drusen": 0.061093, "healthy": 0.067377}',0.87153,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(77,5,6,'scan',4,8,'cysts','cysts',NULL,'{"cysts": 0.117585, "drusen": -0.80597, "healthy": -0.30713}','{"cysts": 0.578193, "drusen": 0.130357, "healthy": 0.291451}',0.578193,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(78,5,6,'volume',4,NULL,'cysts','cysts',NULL,'{"cysts": 0.432813, "drusen": -0.852884, "healthy": -0.573111}','{"cysts": 0.724861, "drusen": 0.095725, "healthy": 0.179414}',0.724861,NULL,NULL,'cysts');
INSERT INTO "predictions" VALUES(79,5,6,'scan',7,13,'drusen','drusen',NULL,'{"cysts": -0.987153, "drusen": 0.572826, "healthy": -0.612093}','{"cysts": 0.065738, "drusen": 0.813886, "healthy": 0.120376}',0.813886,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(80,5,6,'scan',7,14,'drusen','drusen',NULL,'{"cysts": -0.59639, "drusen": 0.051336, "healthy": -0.47759}','{"cysts": 0.197868, "drusen": 0.562472, "healthy": 0.239659}',0.562472,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(81,5,6,'volume',7,NULL,'drusen','drusen',NULL,'{"cysts": -0.791772, "drusen": 0.312081, "healthy": -0.544842}','{"cysts": 0.131803, "drusen": 0.688179, "healthy": 0.180018}',0.688179,NULL,NULL,'drusen');
INSERT INTO "predictions" VALUES(82,5,6,'scan',8,15,'drusen','drusen',NULL,'{"cysts": -0.865496, "drusen": 0.086164, "healthy": -0.236344}','{"cysts": 0.119049, "drusen": 0.552525, "healthy": 0.328427}',0.552525,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(83,5,6,'scan',8,16,'drusen','drusen',NULL,'{"cysts": -0.921341, "drusen": 0.392342, "healthy": -0.477321}','{"cysts": 0.087963, "drusen": 0.732013, "healthy": 0.180024}',0.732013,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(84,5,6,'volume',8,NULL,'drusen','drusen',NULL,'{"cysts": -0.893418, "drusen": 0.239253, "healthy": -0.356833}','{"cysts": 0.103506, "drusen": 0.642269, "healthy": 0.254225}',0.642269,NULL,NULL,'drusen');
INSERT INTO "predictions" VALUES(85,5,6,'scan',9,17,'healthy','healthy',NULL,'{"cysts": -0.675338, "drusen": -0.490446, "healthy": 0.159235}','{"cysts": 0.161553, "drusen": 0.217686, "healthy": 0.620761}',0.620761,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(86,5,6,'scan',9,18,'healthy','healthy',NULL,'{"cysts": -0.529559, "drusen": -0.699224, "healthy": 0.234371}','{"cysts": 0.192706, "drusen": 0.146571, "healthy": 0.660723}',0.660723,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(87,5,6,'volume',9,NULL,'healthy','healthy',NULL,'{"cysts": -0.602449, "drusen": -0.594835, "healthy": 0.196803}','{"cysts": 0.17713, "drusen": 0.182128, "healthy": 0.640742}',0.640742,NULL,NULL,'healthy');
INSERT INTO "predictions" VALUES(88,5,6,'scan',10,19,'healthy','drusen',NULL,'{"cysts": -0.107697, "drusen": -0.006642, "healthy": -0.923697}','{"cysts": 0.408965, "drusen": 0.481365, "healthy": 0.10967}',0.481365,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(89,5,6,'scan',10,20,'healthy','healthy',NULL,'{"cysts": -0.734989, "drusen": -0.873685, "healthy": 0.612397}','{"cysts": 0.094462, "drusen": 0.075527, "healthy": 0.830011}',0.830011,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(90,5,6,'volume',10,NULL,'healthy','healthy','tied vote','{"cysts": -0.421343, "drusen": -0.440163, "healthy": -0.15565}','{"cysts": 0.251714, "drusen": 0.278446, "healthy": 0.469841}',0.469841,NULL,NULL,'healthy');
INSERT INTO "predictions" VALUES(91,5,5,'scan',1,1,'cysts','cysts',NULL,'{"cysts": 0.387887, "drusen": -0.762747, "healthy": -0.609948}','{"cysts": 0.333919, "drusen": 0.332978, "healthy": 0.333103}',0.333919,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(92,5,5,'scan',1,2,'cysts','cysts',NULL,'{"cysts": -0.031966, "drusen": -0.627637, "healthy": -0.35835}','{"cysts": 0.333584, "drusen": 0.333098, "healthy": 0.333318}',0.333584,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(93,5,5,'volume',1,NULL,'cysts','cysts',NULL,'{"cysts": 0.17796, "drusen": -0.695192, "healthy": -0.484149}','{"cysts": 0.333752, "drusen": 0.333038, "healthy": 0.33321}',0.333752,NULL,NULL,'cysts');
INSERT INTO "predictions" VALUES(94,5,5,'scan',3,5,'cysts','cysts',NULL,'{"cysts": 0.394197, "drusen": -0.701515, "healthy": -0.717496}','{"cysts": 0.333935, "drusen": 0.333039, "healthy": 0.333026}',0.333935,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(95,5,5,'scan',3,6,'cysts','cysts',NULL,'{"cysts": 0.311608, "drusen": -0.959008, "healthy": -0.390487}','{"cysts": 0.333871, "drusen": 0.332833, "healthy": 0.333297}',0.333871,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(96,5,5,'volume',3,NULL,'cysts','cysts',NULL,'{"cysts": 0.352902, "drusen": -0.830262, "healthy": -0.553992}','{"cysts": 0.333903, "drusen": 0.332936, "healthy": 0.333161}',0.333903,NULL,NULL,'cysts');
INSERT INTO "predictions" VALUES(97,5,5,'scan',5,9,'drusen','drusen',NULL,'{"cysts": -0.5905, "drusen": 0.651831, "healthy": -1.086464}','{"cysts": 0.33313, "drusen": 0.334145, "healthy": 0.332725}',0.334145,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(98,5,5,'scan',5,10,'drusen','drusen',NULL,'{"cysts": -0.472829, "drusen": 0.999919, "healthy": -1.575814}','{"cysts": 0.333232, "drusen": 0.334436, "healthy": 0.332332}',0.334436,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(99,5,5,'volume',5,NULL,'drusen','drusen',NULL,'{"cysts": -0.531665, "drusen": 0.825875, "healthy": -1.331139}','{"cysts": 0.333181, "drusen": 0.334291, "healthy": 0.332528}',0.334291,NULL,NULL,'drusen');
INSERT INTO "predictions" VALUES(100,5,5,'scan',6,11,'drusen','healthy',NULL,'{"cysts": -0.97845, "drusen": -0.631711, "healthy": 0.605387}','{"cysts": 0.332808, "drusen": 0.333091, "healthy": 0.334102}',0.334102,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(101,5,5,'scan',6,12,'drusen','healthy',NULL,'{"cysts": -0.838741, "drusen": -0.575378, "healthy": 0.391064}','{"cysts": 0.332927, "drusen": 0.333142, "healthy": 0.333932}',0.333932,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(102,5,5,'volume',6,NULL,'drusen','healthy',NULL,'{"cysts": -0.908596, "drusen": -0.603544, "healthy": 0.498225}','{"cysts": 0.332867, "drusen": 0.333116, "healthy": 0.334017}',0.334017,NULL,NULL,'healthy');
INSERT INTO "predictions" VALUES(103,5,5,'scan',11,21,'healthy','healthy',NULL,'{"cysts": -0.325957, "drusen": -0.72135, "healthy": 0.031901}','{"cysts": 0.333343, "drusen": 0.333021, "healthy": 0.333636}',0.333636,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(104,5,5,'scan',11,22,'healthy','cysts',NULL,'{"cysts": -0.04041, "drusen": -0.792372, "healthy": -0.138006}','{"cysts": 0.333565, "drusen": 0.33295, "healthy": 0.333485}',0.333565,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(105,5,5,'volume',11,NULL,'healthy','healthy','tied vote','{"cysts": -0.183183, "drusen": -0.756861, "healthy": -0.053053}','{"cysts": 0.333454, "drusen": 0.332986, "healthy": 0.33356}',0.33356,NULL,NULL,'healthy');
INSERT INTO "predictions" VALUES(106,5,5,'scan',12,23,'healthy','healthy',NULL,'{"cysts": -0.484429, "drusen": -0.696505, "healthy": 0.162437}','{"cysts": 0.333215, "drusen": 0.333042, "healthy": 0.333743}',0.333743,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(107,5,5,'scan',12,24,'healthy','healthy',NULL,'{"cysts": -0.572781, "drusen": -0.891155, "healthy": 0.473173}','{"cysts": 0.333135, "drusen": 0.332875, "healthy": 0.33399}',0.33399,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(108,5,5,'volume',12,NULL,'healthy','healthy','2 of 4 scans failed','{"cysts": -0.528605, "drusen": -0.79383, "healthy": 0.317805}','{"cysts": 0.333175, "drusen": 0.332958, "healthy": 0.333867}',0.333867,NULL,NULL,'healthy');
INSERT INTO "predictions" VALUES(109,7,8,'scan',21,35,'cataract','cataract',NULL,'{"cataract": 0.753856, "normal": -0.753856}','{"cataract": 0.94774, "normal": 0.05226}',0.94774,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(110,7,8,'volume',21,NULL,'cataract','cataract',NULL,'{"cataract": 0.753856, "normal": -0.753856}','{"cataract": 0.94774, "normal": 0.05226}',0.94774,NULL,NULL,'cataract');
INSERT INTO "predictions" VALUES(111,7,8,'scan',22,36,'normal','normal',NULL,'{"cataract": -0.621057, "normal": 0.621057}','{"cataract": 0.084141, "normal": 0.915859}',0.915859,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(112,7,8,'volume',22,NULL,'normal','normal',NULL,'{"cataract": -0.621057, "normal": 0.621057}','{"cataract": 0.084141, "normal": 0.915859}',0.915859,NULL,NULL,'normal');
INSERT INTO "predictions" VALUES(113,9,10,'scan',13,27,'cataract','cataract',NULL,'{"cataract": 3.032062, "normal": -3.032062}','{"cataract": 0.987286, "normal": 0.012714}',0.987286,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(114,9,10,'volume',13,NULL,'cataract','cataract',NULL,'{"cataract": 3.032062, "normal": -3.032062}','{"cataract": 0.987286, "normal": 0.012714}',0.987286,NULL,NULL,'cataract');
INSERT INTO "predictions" VALUES(115,9,10,'scan',14,28,'cataract','cataract',NULL,'{"cataract": 1.740814, "normal": -1.740814}','{"cataract": 0.924055, "normal": 0.075945}',0.924055,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(116,9,10,'volume',14,NULL,'cataract','cataract',NULL,'{"cataract": 1.740814, "normal": -1.740814}','{"cataract": 0.924055, "normal": 0.075945}',0.924055,NULL,NULL,'cataract');
INSERT INTO "predictions" VALUES(117,9,10,'scan',15,29,'cataract','cataract',NULL,'{"cataract": 2.408322, "normal": -2.408322}','{"cataract": 0.969436, "normal": 0.030564}',0.969436,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(118,9,10,'volume',15,NULL,'cataract','cataract',NULL,'{"cataract": 2.408322, "normal": -2.408322}','{"cataract": 0.969436, "normal": 0.030564}',0.969436,NULL,NULL,'cataract');
INSERT INTO "predictions" VALUES(119,9,10,'scan',16,30,'cataract','cataract',NULL,'{"cataract": 1.000012, "normal": -1.000012}','{"cataract": 0.807744, "normal": 0.192256}',0.807744,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(120,9,10,'volume',16,NULL,'cataract','cataract',NULL,'{"cataract": 1.000012, "normal": -1.000012}','{"cataract": 0.807744, "normal": 0.192256}',0.807744,NULL,NULL,'cataract');
INSERT INTO "predictions" VALUES(121,9,10,'scan',17,31,'normal','normal',NULL,'{"cataract": -1.000023, "normal": 1.000023}','{"cataract": 0.192253, "normal": 0.807747}',0.807747,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(122,9,10,'volume',17,NULL,'normal','normal',NULL,'{"cataract": -1.000023, "normal": 1.000023}','{"cataract": 0.192253, "normal": 0.807747}',0.807747,NULL,NULL,'normal');
INSERT INTO "predictions" VALUES(123,9,10,'scan',18,32,'normal','normal',NULL,'{"cataract": -1.10093, "normal": 1.10093}','{"cataract": 0.170757, "normal": 0.829243}',0.829243,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(124,9,10,'volume',18,NULL,'normal','normal',NULL,'{"cataract": -1.10093, "normal": 1.10093}','{"cataract": 0.170757, "normal": 0.829243}',0.829243,NULL,NULL,'normal');
INSERT INTO "predictions" VALUES(125,9,10,'scan',19,33,'normal','normal',NULL,'{"cataract": -0.999988, "normal": 0.999988}','{"cataract": 0.192261, "normal": 0.807739}',0.807739,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(126,9,10,'volume',19,NULL,'normal','normal',NULL,'{"cataract": -0.999988, "normal": 0.999988}','{"cataract": 0.192261, "normal": 0.807739}',0.807739,NULL,NULL,'normal');
INSERT INTO "predictions" VALUES(127,9,10,'scan',20,34,'normal','normal',NULL,'{"cataract": -1.339206, "normal": 1.339206}','{"cataract": 0.127606, "normal": 0.872394}',0.872394,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(128,9,10,'volume',20,NULL,'normal','normal',NULL,'{"cataract": -1.339206, "normal": 1.339206}','{"cataract": 0.127606, "normal": 0.872394}',0.872394,NULL,NULL,'normal');
INSERT INTO "predictions" VALUES(129,10,12,'scan',24,38,'cataract','cataract',NULL,'{"cataract": 1.0, "normal": 0.0}','{"cataract": 0.833333, "normal": 0.166667}',0.833333,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(130,10,12,'volume',24,NULL,'cataract','cataract',NULL,'{"cataract": 1.0, "normal": 0.0}','{"cataract": 0.833333, "normal": 0.166667}',0.833333,NULL,NULL,'cataract');
INSERT INTO "predictions" VALUES(131,10,12,'scan',26,40,'cataract','cataract',NULL,'{"cataract": 1.0, "normal": 0.0}','{"cataract": 0.833333, "normal": 0.166667}',0.833333,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(132,10,12,'volume',26,NULL,'cataract','cataract',NULL,'{"cataract": 1.0, "normal": 0.0}','{"cataract": 0.833333, "normal": 0.166667}',0.833333,NULL,NULL,'cataract');
INSERT INTO "predictions" VALUES(133,10,12,'scan',28,42,'normal','normal',NULL,'{"cataract": 0.0, "normal": 1.0}','{"cataract": 0.166667, "normal": 0.833333}',0.833333,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(134,10,12,'volume',28,NULL,'normal','normal',NULL,'{"cataract": 0.0, "normal": 1.0}','{"cataract": 0.166667, "normal": 0.833333}',0.833333,NULL,NULL,'normal');
INSERT INTO "predictions" VALUES(135,10,12,'scan',29,43,'normal','normal',NULL,'{"cataract": 0.0, "normal": 1.0}','{"cataract": 0.166667, "normal": 0.833333}',0.833333,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(136,10,12,'volume',29,NULL,'normal','normal',NULL,'{"cataract": 0.0, "normal": 1.0}','{"cataract": 0.166667, "normal": 0.833333}',0.833333,NULL,NULL,'normal');
INSERT INTO "predictions" VALUES(137,10,11,'scan',23,37,'cataract','cataract',NULL,'{"cataract": 1.0, "normal": 0.0}','{"cataract": 0.833333, "normal": 0.166667}',0.833333,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(138,10,11,'volume',23,NULL,'cataract','cataract',NULL,'{"cataract": 1.0, "normal": 0.0}','{"cataract": 0.833333, "normal": 0.166667}',0.833333,NULL,NULL,'cataract');
INSERT INTO "predictions" VALUES(139,10,11,'scan',25,39,'cataract','cataract',NULL,'{"cataract": 1.0, "normal": 0.0}','{"cataract": 0.833333, "normal": 0.166667}',0.833333,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(140,10,11,'volume',25,NULL,'cataract','cataract',NULL,'{"cataract": 1.0, "normal": 0.0}','{"cataract": 0.833333, "normal": 0.166667}',0.833333,NULL,NULL,'cataract');
INSERT INTO "predictions" VALUES(141,10,11,'scan',27,41,'normal','normal',NULL,'{"cataract": 0.0, "normal": 1.0}','{"cataract": 0.166667, "normal": 0.833333}',0.833333,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(142,10,11,'volume',27,NULL,'normal','normal',NULL,'{"cataract": 0.0, "normal": 1.0}','{"cataract": 0.166667, "normal": 0.833333}',0.833333,NULL,NULL,'normal');
INSERT INTO "predictions" VALUES(143,10,11,'scan',30,44,'normal','normal',NULL,'{"cataract": 0.0, "normal": 1.0}','{"cataract": 0.166667, "normal": 0.833333}',0.833333,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(144,10,11,'volume',30,NULL,'normal','normal',NULL,'{"cataract": 0.0, "normal": 1.0}','{"cataract": 0.166667, "normal": 0.833333}',0.833333,NULL,NULL,'normal');
INSERT INTO "predictions" VALUES(145,11,13,'scan',23,37,'cataract','normal',NULL,'{"cataract": 0.333347, "normal": 0.666653}','{"cataract": 0.49938, "normal": 0.50062}',0.50062,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(146,11,13,'volume',23,NULL,'cataract','normal',NULL,'{"cataract": 0.333347, "normal": 0.666653}','{"cataract": 0.49938, "normal": 0.50062}',0.50062,NULL,NULL,'normal');
INSERT INTO "predictions" VALUES(147,11,13,'scan',25,39,'cataract','cataract',NULL,'{"cataract": 0.666678, "normal": 0.333322}','{"cataract": 0.50062, "normal": 0.49938}',0.50062,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(148,11,13,'volume',25,NULL,'cataract','cataract',NULL,'{"cataract": 0.666678, "normal": 0.333322}','{"cataract": 0.50062, "normal": 0.49938}',0.50062,NULL,NULL,'cataract');
INSERT INTO "predictions" VALUES(149,11,13,'scan',27,41,'normal','normal',NULL,'{"cataract": 0.333322, "normal": 0.666678}','{"cataract": 0.49938, "normal": 0.50062}',0.50062,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(150,11,13,'volume',27,NULL,'normal','normal',NULL,'{"cataract": 0.333322, "normal": 0.666678}','{"cataract": 0.49938, "normal": 0.50062}',0.50062,NULL,NULL,'normal');
INSERT INTO "predictions" VALUES(151,11,13,'scan',30,44,'normal','normal',NULL,'{"cataract": 0.333322, "normal": 0.666678}','{"cataract": 0.49938, "normal": 0.50062}',0.50062,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(152,11,13,'volume',30,NULL,'normal','normal',NULL,'{"cataract": 0.333322, "normal": 0.666678}','{"cataract": 0.49938, "normal": 0.50062}',0.50062,NULL,NULL,'normal');
INSERT INTO "predictions" VALUES(153,11,14,'scan',24,38,'cataract','cataract',NULL,'{"cataract": 0.666669, "normal": 0.333331}','{"cataract": 0.50062, "normal": 0.49938}',0.50062,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(154,11,14,'volume',24,NULL,'cataract','cataract',NULL,'{"cataract": 0.666669, "normal": 0.333331}','{"cataract": 0.50062, "normal": 0.49938}',0.50062,NULL,NULL,'cataract');
INSERT INTO "predictions" VALUES(155,11,14,'scan',26,40,'cataract','normal',NULL,'{"cataract": 0.333347, "normal": 0.666653}','{"cataract": 0.49938, "normal": 0.50062}',0.50062,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(156,11,14,'volume',26,NULL,'cataract','normal',NULL,'{"cataract": 0.333347, "normal": 0.666653}','{"cataract": 0.49938, "normal": 0.50062}',0.50062,NULL,NULL,'normal');
INSERT INTO "predictions" VALUES(157,11,14,'scan',28,42,'normal','normal',NULL,'{"cataract": 0.333322, "normal": 0.666678}','{"cataract": 0.49938, "normal": 0.50062}',0.50062,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(158,11,14,'volume',28,NULL,'normal','normal',NULL,'{"cataract": 0.333322, "normal": 0.666678}','{"cataract": 0.49938, "normal": 0.50062}',0.50062,NULL,NULL,'normal');
INSERT INTO "predictions" VALUES(159,11,14,'scan',29,43,'normal','normal',NULL,'{"cataract": 0.333322, "normal": 0.666678}','{"cataract": 0.49938, "normal": 0.50062}',0.50062,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(160,11,14,'volume',29,NULL,'normal','normal',NULL,'{"cataract": 0.333322, "normal": 0.666678}','{"cataract": 0.49938, "normal": 0.50062}',0.50062,NULL,NULL,'normal');
INSERT INTO "predictions" VALUES(161,12,15,'scan',31,45,NULL,'AMD',NULL,'{"AMD": 0.983905, "DME": -1.611619, "NORMAL": -1.235667}','{"AMD": 0.997821, "DME": 0.000549, "NORMAL": 0.001629}',0.997821,1.0,0.356937,NULL);
INSERT INTO "predictions" VALUES(162,12,15,'scan',31,46,NULL,'AMD',NULL,'{"AMD": 0.910518, "DME": -1.821015, "NORMAL": -1.136962}','{"AMD": 0.996952, "DME": 0.00037, "NORMAL": 0.002677}',0.996952,1.0,0.282061,NULL);
INSERT INTO "predictions" VALUES(163,12,15,'volume',31,NULL,NULL,'AMD',NULL,'{"AMD": 0.947211, "DME": -1.716317, "NORMAL": -1.186315}','{"AMD": 0.997387, "DME": 0.00046, "NORMAL": 0.002153}',0.997387,1.0,0.319499,'AMD');
INSERT INTO "predictions" VALUES(164,12,15,'scan',32,47,NULL,'AMD',NULL,'{"AMD": 1.029274, "DME": -1.882611, "NORMAL": -1.287163}','{"AMD": 0.998547, "DME": 0.00022, "NORMAL": 0.001232}',0.998547,1.0,0.334611,NULL);
INSERT INTO "predictions" VALUES(165,12,15,'scan',32,48,NULL,'AMD',NULL,'{"AMD": 0.646804, "DME": -1.666388, "NORMAL": -1.022882}','{"AMD": 0.990833, "DME": 0.001234, "NORMAL": 0.007933}',0.990833,1.0,0.436017,NULL);
INSERT INTO "predictions" VALUES(166,12,15,'volume',32,NULL,NULL,'AMD',NULL,'{"AMD": 0.838039, "DME": -1.7745, "NORMAL": -1.155022}','{"AMD": 0.99469, "DME": 0.000727, "NORMAL": 0.004583}',0.99469,1.0,0.385314,'AMD');
CREATE TABLE runs (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	kind TEXT NOT NULL, 
	state TEXT NOT NULL, 
	dataset_id INTEGER NOT NULL, 
	recipe JSON NOT NULL, 
	seed BIGINT NOT NULL, 
	versions JSON NOT NULL, 
	classes JSON NOT NULL, 
	label_map JSON NOT NULL, 
	model_name TEXT, 
	replaces_model BOOLEAN NOT NULL, 
	error TEXT, 
	created_at DATETIME NOT NULL, 
	finished_at DATETIME, 
	driven_at DOUBLE NOT NULL, findings JSON, protocol JSON, comparison INTEGER, variant TEXT, positive TEXT, 
	CONSTRAINT fk_runs_dataset_id FOREIGN KEY(dataset_id) REFERENCES datasets (id)
);
INSERT INTO "runs" VALUES(1,'train','done',1,'{"method": "fisher-vectors", "name": "oct", "window": {"columns": 384, "above": 160, "below": 44, "degree": 4, "rescaling": 0.75, "gamma": true}, "patches": {"sizes": [24, 48], "gray_weight": 1.0, "places": true, "mirror": true}, "dictionary": {"atoms": 8, "axes": 48, "samples": 1500, "passes": 6}, "copies": {"rough": true, "sides": true}, "svm": {"C": 10.0, "balance": 0.1}, "healthy": {"names": ["normal", "no", "nor", "healthy", "control"], "handicap": 0.35}, "vote": {"rule": "run", "run_share": 0.06, "min_run": 3}, "review": {"min_quality": 0.5, "doubted": 0.12}}',0,'{"python": "3.11.7", "foveal": "0.2.0", "numpy": "2.4.6", "numba": "0.68.1", "scipy": "1.17.1", "opencv-python-headless": "5.1.0.95", "pillow": "13.0.0", "scikit-learn": "1.9.1", "pywavelets": "1.9.0", "steps": {"describe": 2, "dictionary": 2, "encode": 2}}','["cysts", "drusen", "healthy"]','{"cysts": "cysts", "drusen": "drusen", "healthy": "healthy"}','oct',0,NULL,'2027-01-02 16:08:03.623871','2027-01-02 16:08:09.443355',1.7989060886590137482e+09,NULL,NULL,NULL,'oct atoms=8 samples=1500','cysts');
INSERT INTO "runs" VALUES(2,'predict','done',1,'{"method": "fisher-vectors", "name": "oct", "window": {"columns": 384, "above": 160, "below": 44, "degree": 4, "rescaling": 0.75, "gamma": true}, "patches": {"sizes": [24, 48], "gray_weight": 1.0, "places": true, "mirror": true}, "dictionary": {"atoms": 8, "axes": 48, "samples": 1500, "passes": 6}, "copies": {"rough": true, "sides": true}, "svm": {"C": 10.0, "balance": 0.1}, "healthy": {"names": ["normal", "no", "nor", "healthy", "control"], "handicap": 0.35}, "vote": {"rule": "run", "run_share": 0.06, "min_run": 3}, "review": {"min_quality": 0.5, "doubted": 0.12}}',0,'{"python": "3.11.7", "foveal": "0.2.0", "numpy": "2.4.6", "numba": "0.68.1", "scipy": "1.17.1", "opencv-python-headless": "5.1.0.95", "pillow": "13.0.0", "scikit-learn": "1.9.1", "pywavelets": "1.9.0", "steps": {"describe": 2, "dictionary": 2, "encode": 2}}','["cysts", "drusen", "healthy"]','{"cysts": "cysts", "drusen": "drusen", "healthy": "healthy"}','oct',0,NULL,'2027-01-02 16:08:10.591089','2027-01-02 16:08:11.628889',1.79890609068298196792e+09,'[{"kind": "training_shares_patients", "message": "12 of 12 test patients also occur in the training data under the same id or header: if they are the same people, the figures are too high.", "examples": ["cysts-0", "cysts-1", "cysts-2", "cysts-3", "drusen-0", "drusen-1", "drusen-2", "drusen-3", "healthy-0", "healthy-1"]}, {"kind": "training_shares_images", "message": "25 of 26 test scans also occur in the training data, so the figures are too high.", "examples": ["/data/scans/cysts/cysts-0/macula/1.png = /data/scans/cysts/cysts-0/macula/1.png", "/data/scans/cysts/cysts-0/macula/2.jpg = /data/scans/cysts/cysts-0/macula/2.jpg", "/data/scans/cysts/cysts-1/macula/1.jpg = /data/scans/cysts/cysts-1/macula/1.jpg", "/data/scans/cysts/cysts-1/macula/2.jpg = /data/scans/cysts/cysts-1/macula/2.jpg", "/data/scans/cysts/cysts-2/macula/1.jpg = /data/scans/cysts/cysts-2/macula/1.jpg", "/data/scans/cysts/cysts-2/macula/2.jpg = /data/scans/cysts/cysts-2/macula/2.jpg", "/data/scans/cysts/cysts-3/macula/1.jpg = /data/scans/cysts/cysts-3/macula/1.jpg", "/data/scans/cysts/cysts-3/macula/2.jpg = /data/scans/cysts/cysts-3/macula/2.jpg", "/data/scans/drusen/drusen-0/macula/1.png = /data/scans/drusen/drusen-0/macula/1.png", "/data/scans/drusen/drusen-0/macula/2.jpg = /data/scans/drusen/drusen-0/macula/2.jpg"]}]',NULL,NULL,'oct',NULL);
INSERT INTO "runs" VALUES(3,'train','done',1,'{"method": "sparse-coding", "name": "sun2017", "align": {"denoiser": "bm3d", "sigma": 45.0, "blur": 2.0, "median_size": 35, "closing_radius": 40, "opening_radius": 5, "rule": "sun", "line_margin": 0.01, "crop_margin": 0}, "sift": {"patch_size": 16, "step": 8, "smoothing": 0.8, "flat_threshold": 1.0}, "dictionary": {"atoms": 8, "penalty": 0.3, "samples": 1500, "passes": 1}, "pooling": {"levels": [4, 2, 1]}, "svm": {"C": 10.0}}',0,'{"python": "3.11.7", "foveal": "0.2.0", "numpy": "2.4.6", "numba": "0.68.1", "scipy": "1.17.1", "opencv-python-headless": "5.1.0.95", "pillow": "13.0.0", "scikit-learn": "1.9.1", "pywavelets": "1.9.0", "steps": {"describe": 2, "dictionary": 2, "encode": 2}}','["cysts", "drusen", "healthy"]','{"cysts": "cysts", "drusen": "drusen", "healthy": "healthy"}','sun2017',0,NULL,'2027-01-02 16:08:12.726949','2027-01-02 16:08:23.926334',1.79890610298301577567e+09,NULL,NULL,NULL,'sun2017 atoms=8 samples=1500','cysts');
INSERT INTO "runs" VALUES(4,'predict','done',1,'{"method": "sparse-coding", "name": "sun2017", "align": {"denoiser": "bm3d", "sigma": 45.0, "blur": 2.0, "median_size": 35, "closing_radius": 40, "opening_radius": 5, "rule": "sun", "line_margin": 0.01, "crop_margin": 0}, "sift": {"patch_size": 16, "step": 8, "smoothing": 0.8, "flat_threshold": 1.0}, "dictionary": {"atoms": 8, "penalty": 0.3, "samples": 1500, "passes": 1}, "pooling": {"levels": [4, 2, 1]}, "svm": {"C": 10.0}}',0,'{"python": "3.11.7", "foveal": "0.2.0", "numpy": "2.4.6", "numba": "0.68.1", "scipy": "1.17.1", "opencv-python-headless": "5.1.0.95", "pillow": "13.0.0", "scikit-learn": "1.9.1", "pywavelets": "1.9.0", "steps": {"describe": 2, "dictionary": 2, "encode": 2}}','["cysts", "drusen", "healthy"]','{"cysts": "cysts", "drusen": "drusen", "healthy": "healthy"}','sun2017',0,NULL,'2027-01-02 16:08:25.075910','2027-01-02 16:08:26.151297',1.79890610515898466108e+09,'[{"kind": "training_shares_patients", "message": "12 of 12 test patients also occur in the training data under the same id or header: if they are the same people, the figures are too high.", "examples": ["cysts-0", "cysts-1", "cysts-2", "cysts-3", "drusen-0", "drusen-1", "drusen-2", "drusen-3", "healthy-0", "healthy-1"]}, {"kind": "training_shares_images", "message": "25 of 26 test scans also occur in the training data, so the figures are too high.", "examples": ["/data/scans/cysts/cysts-0/macula/1.png = /data/scans/cysts/cysts-0/macula/1.png", "/data/scans/cysts/cysts-0/macula/2.jpg = /data/scans/cysts/cysts-0/macula/2.jpg", "/data/scans/cysts/cysts-1/macula/1.jpg = /data/scans/cysts/cysts-1/macula/1.jpg", "/data/scans/cysts/cysts-1/macula/2.jpg = /data/scans/cysts/cysts-1/macula/2.jpg", "/data/scans/cysts/cysts-2/macula/1.jpg = /data/scans/cysts/cysts-2/macula/1.jpg", "/data/scans/cysts/cysts-2/macula/2.jpg = /data/scans/cysts/cysts-2/macula/2.jpg", "/data/scans/cysts/cysts-3/macula/1.jpg = /data/scans/cysts/cysts-3/macula/1.jpg", "/data/scans/cysts/cysts-3/macula/2.jpg = /data/scans/cysts/cysts-3/macula/2.jpg", "/data/scans/drusen/drusen-0/macula/1.png = /data/scans/drusen/drusen-0/macula/1.png", "/data/scans/drusen/drusen-0/macula/2.jpg = /data/scans/drusen/drusen-0/macula/2.jpg"]}]',NULL,NULL,'sun2017',NULL);
INSERT INTO "runs" VALUES(5,'evaluate','done',1,'{"method": "sparse-coding", "name": "sun2017", "align": {"denoiser": "bm3d", "sigma": 45.0, "blur": 2.0, "median_size": 35, "closing_radius": 40, "opening_radius": 5, "rule": "sun", "line_margin": 0.01, "crop_margin": 0}, "sift": {"patch_size": 16, "step": 8, "smoothing": 0.8, "flat_threshold": 1.0}, "dictionary": {"atoms": 8, "penalty": 0.3, "samples": 1500, "passes": 1}, "pooling": {"levels": [4, 2, 1]}, "svm": {"C": 10.0}}',0,'{"python": "3.11.7", "foveal": "0.2.0", "numpy": "2.4.6", "numba": "0.68.1", "scipy": "1.17.1", "opencv-python-headless": "5.1.0.95", "pillow": "13.0.0", "scikit-learn": "1.9.1", "pywavelets": "1.9.0", "steps": {"describe": 2, "dictionary": 2, "encode": 2}}','["cysts", "drusen", "healthy"]','{"cysts": "cysts", "drusen": "drusen", "healthy": "healthy"}',NULL,0,NULL,'2027-01-02 16:08:27.268718','2027-01-02 16:08:28.307603',1.79890610736299610137e+09,'[]','{"name": "folds", "folds": 2, "repeats": 1, "by_image": false}',NULL,'sun2017 atoms=8 samples=1500','cysts');
INSERT INTO "runs" VALUES(6,'train','done',2,'{"method": "lens-coding", "name": "lens", "lens": {"find": true}, "tone": {"remove_glare": true, "gamma": 0.35}, "sift": {"patch_size": 32, "step": 8, "smoothing": 0.8, "flat_threshold": 0.1}, "dictionary": {"atoms": 8, "penalty": 0.4, "samples": 1500, "passes": 1}, "colour": {"weight": 0.35}, "svm": {"C": 3.0}}',0,'{"python": "3.11.7", "foveal": "0.2.0", "numpy": "2.4.6", "numba": "0.68.1", "scipy": "1.17.1", "opencv-python-headless": "5.1.0.95", "pillow": "13.0.0", "scikit-learn": "1.9.1", "pywavelets": "1.9.0", "steps": {"describe": 2, "dictionary": 2, "encode": 2}}','["cataract", "normal"]','{"cataract": "cataract", "normal": "normal"}','lens',0,NULL,'2027-01-02 16:08:29.415553','2027-01-02 16:08:32.080910',1.79890610952098083498e+09,NULL,NULL,NULL,'lens atoms=8 samples=1500','cataract');
INSERT INTO "runs" VALUES(7,'predict','done',3,'{"method": "lens-coding", "name": "lens", "lens": {"find": true}, "tone": {"remove_glare": true, "gamma": 0.35}, "sift": {"patch_size": 32, "step": 8, "smoothing": 0.8, "flat_threshold": 0.1}, "dictionary": {"atoms": 8, "penalty": 0.4, "samples": 1500, "passes": 1}, "colour": {"weight": 0.35}, "svm": {"C": 3.0}}',0,'{"python": "3.11.7", "foveal": "0.2.0", "numpy": "2.4.6", "numba": "0.68.1", "scipy": "1.17.1", "opencv-python-headless": "5.1.0.95", "pillow": "13.0.0", "scikit-learn": "1.9.1", "pywavelets": "1.9.0", "steps": {"describe": 2, "dictionary": 2, "encode": 2}}','["cataract", "normal"]','{"cataract": "cataract", "normal": "normal"}','lens',0,NULL,'2027-01-02 16:08:33.208525','2027-01-02 16:08:34.114274',1.79890611329899287222e+09,'[{"kind": "training_shares_patients", "message": "2 of 2 test patients also occur in the training data under the same id or header: if they are the same people, the figures are too high.", "examples": ["eye-0", "eye-4"]}]',NULL,NULL,'lens',NULL);
INSERT INTO "runs" VALUES(8,'train','done',2,'{"method": "wang2017", "name": "wang2017-3", "lens": {"find": true}, "features": {"kind": "texture", "distance": 1, "gradient_levels": 10}, "classifier": {"kind": "genetic", "C": 1.0, "individuals": 30, "crossover": 0.7, "mutation": 0.3, "steps": 5, "repeats": 1}}',0,'{"python": "3.11.7", "foveal": "0.2.0", "numpy": "2.4.6", "numba": "0.68.1", "scipy": "1.17.1", "opencv-python-headless": "5.1.0.95", "pillow": "13.0.0", "scikit-learn": "1.9.1", "pywavelets": "1.9.0", "steps": {"describe": 2, "dictionary": 2, "encode": 2}}','["cataract", "normal"]','{"cataract": "cataract", "normal": "normal"}','wang',0,NULL,'2027-01-02 16:08:35.291717','2027-01-02 16:08:41.441997',1.79890612037499547006e+09,NULL,NULL,NULL,'wang2017-3 steps=5 repeats=1','cataract');
INSERT INTO "runs" VALUES(9,'predict','done',2,'{"method": "wang2017", "name": "wang2017-3", "lens": {"find": true}, "features": {"kind": "texture", "distance": 1, "gradient_levels": 10}, "classifier": {"kind": "genetic", "C": 1.0, "individuals": 30, "crossover": 0.7, "mutation": 0.3, "steps": 5, "repeats": 1}}',0,'{"python": "3.11.7", "foveal": "0.2.0", "numpy": "2.4.6", "numba": "0.68.1", "scipy": "1.17.1", "opencv-python-headless": "5.1.0.95", "pillow": "13.0.0", "scikit-learn": "1.9.1", "pywavelets": "1.9.0", "steps": {"describe": 2, "dictionary": 2, "encode": 2}}','["cataract", "normal"]','{"cataract": "cataract", "normal": "normal"}','wang',0,NULL,'2027-01-02 16:08:42.656434','2027-01-02 16:08:43.575572',1.79890612275498652456e+09,'[{"kind": "training_shares_patients", "message": "8 of 8 test patients also occur in the training data under the same id or header: if they are the same people, the figures are too high.", "examples": ["eye-0", "eye-1", "eye-2", "eye-3", "eye-4", "eye-5", "eye-6", "eye-7"]}, {"kind": "training_shares_images", "message": "8 of 8 test scans also occur in the training data, so the figures are too high.", "examples": ["/data/eyes/cataract/eye-0/visit/1.jpg = /data/eyes/cataract/eye-0/visit/1.jpg", "/data/eyes/cataract/eye-1/visit/1.jpg = /data/eyes/cataract/eye-1/visit/1.jpg", "/data/eyes/cataract/eye-2/visit/1.jpg = /data/eyes/cataract/eye-2/visit/1.jpg", "/data/eyes/cataract/eye-3/visit/1.jpg = /data/eyes/cataract/eye-3/visit/1.jpg", "/data/eyes/normal/eye-4/visit/1.jpg = /data/eyes/normal/eye-4/visit/1.jpg", "/data/eyes/normal/eye-5/visit/1.jpg = /data/eyes/normal/eye-5/visit/1.jpg", "/data/eyes/normal/eye-6/visit/1.jpg = /data/eyes/normal/eye-6/visit/1.jpg", "/data/eyes/normal/eye-7/visit/1.jpg = /data/eyes/normal/eye-7/visit/1.jpg"]}]',NULL,NULL,'wang2017-3',NULL);
INSERT INTO "runs" VALUES(10,'evaluate','done',4,'{"method": "wang2017", "name": "wang2017-4", "lens": {"find": true}, "features": {"kind": "texture", "distance": 1, "gradient_levels": 10}, "classifier": {"kind": "knn", "k": 1}}',0,'{"python": "3.11.7", "foveal": "0.2.0", "numpy": "2.4.6", "numba": "0.68.1", "scipy": "1.17.1", "opencv-python-headless": "5.1.0.95", "pillow": "13.0.0", "scikit-learn": "1.9.1", "pywavelets": "1.9.0", "steps": {"describe": 2, "dictionary": 2, "encode": 2}}','["cataract", "normal"]','{"cataract": "cataract", "normal": "normal"}',NULL,0,NULL,'2027-01-02 16:08:44.834625','2027-01-02 16:08:45.775895',1.79890612494801425936e+09,'[]','{"name": "folds", "folds": 2, "repeats": 1, "by_image": false}',10,'wang2017-4 k=1','cataract');
INSERT INTO "runs" VALUES(11,'evaluate','done',4,'{"method": "wang2017", "name": "wang2017-4", "lens": {"find": true}, "features": {"kind": "texture", "distance": 1, "gradient_levels": 10}, "classifier": {"kind": "knn", "k": 3}}',0,'{"python": "3.11.7", "foveal": "0.2.0", "numpy": "2.4.6", "numba": "0.68.1", "scipy": "1.17.1", "opencv-python-headless": "5.1.0.95", "pillow": "13.0.0", "scikit-learn": "1.9.1", "pywavelets": "1.9.0", "steps": {"describe": 2, "dictionary": 2, "encode": 2}}','["cataract", "normal"]','{"cataract": "cataract", "normal": "normal"}',NULL,0,NULL,'2027-01-02 16:08:44.840639','2027-01-02 16:08:45.909497',1.79890612497199320796e+09,'[]','{"name": "folds", "folds": 2, "repeats": 1, "by_image": false}',10,'wang2017-4 k=3','cataract');
INSERT INTO "runs" VALUES(12,'predict','done',5,'{"method": "fisher-vectors", "name": "oct", "window": {"columns": 384, "above": 160, "below": 44, "degree": 4, "rescaling": 0.75, "gamma": true}, "patches": {"sizes": [24, 48], "gray_weight": 1.0, "places": true, "mirror": true}, "dictionary": {"atoms": 64, "axes": 48, "samples": 30000, "passes": 6}, "copies": {"rough": true, "sides": true}, "svm": {"C": 10.0, "balance": 0.1}, "healthy": {"names": ["normal", "no", "nor", "healthy", "control"], "handicap": 0.35}, "vote": {"rule": "run", "run_share": 0.06, "min_run": 3}, "review": {"min_quality": 0.5, "doubted": 0.12}}',0,'{"python": "3.11.7", "foveal": "0.2.0", "numpy": "2.4.6", "numba": "0.68.1", "scipy": "1.17.1", "opencv-python-headless": "5.1.0.95", "pillow": "13.0.0", "scikit-learn": "1.9.1", "pywavelets": "1.9.0", "steps": {"describe": 2, "dictionary": 2, "encode": 2}}','["AMD", "DME", "NORMAL"]','{}','macula',0,NULL,'2027-01-02 16:08:47.451148','2027-01-02 16:08:48.281819',1.79890612746898221965e+09,'[]',NULL,NULL,'oct',NULL);
CREATE TABLE scans (
	id INTEGER NOT NULL, 
	volume_id INTEGER NOT NULL, 
	path TEXT NOT NULL, 
	digest TEXT, fingerprint TEXT, 
	CONSTRAINT pk_scans PRIMARY KEY (id), 
	CONSTRAINT fk_scans_volume_id FOREIGN KEY(volume_id) REFERENCES volumes (id)
);
INSERT INTO "scans" VALUES(1,1,'/data/scans/cysts/cysts-0/macula/1.png','cbb6c44ae6226d172002e9cb96f625274da5eadaa33fd1faa106fa10a9974e6e','55d7939ba8606a64479b269b58649164a79b6ebb582c910566c3c472f5542b57');
INSERT INTO "scans" VALUES(2,1,'/data/scans/cysts/cysts-0/macula/2.jpg','60a157aa4db712fccc1d1e14d6ec62592579e80e01ce85562349e8675971f843','fa72162711cde998ee628e67bb99719800648e67cf9b73983264ccd34d9f832c');
INSERT INTO "scans" VALUES(3,2,'/data/scans/cysts/cysts-1/macula/1.jpg','5e26d949cf48c0cede01a1619b6cd941ee7c16e0e91764ff546cdd901739e057','ffdb1e180026c167f4d11e9cdf7c79e719cb8418c63679e739c98618ee360777');
INSERT INTO "scans" VALUES(4,2,'/data/scans/cysts/cysts-1/macula/2.jpg','9e2adbe6c5ee0f70b3b103d19ab867a2fe0e0fda8fd205a8929fc68b581233f8','efb23532184dd9cde6b6a632db497bcd2cb68432ce4d338f919278483eed8f77');
INSERT INTO "scans" VALUES(5,3,'/data/scans/cysts/cysts-2/macula/1.jpg','66f49952f9dd32b94963222fff25aba0896ecee38a241280c189b6ef43cabf82','f7cd2b0d0832d4f3c7cdaf0cfcf310f20b0ce74d64f318b2bbcc030d4633ffd9');
INSERT INTO "scans" VALUES(6,3,'/data/scans/cysts/cysts-2/macula/2.jpg','4acf51169c3714796e1a3f52ba370c3c3c21bd62e8cd1fd7b3aef406323c0eb4','577a970eb39979f14cc6ce0e533131f1ae4e4e0e59b3b131b24c464c8493e9b3');
INSERT INTO "scans" VALUES(7,4,'/data/scans/cysts/cysts-3/macula/1.jpg','6d8c31aef4a01789900cbc61873d83cf9ea5cd23008333b7205a8e1d50118248','f5d315830224f87ccd9b8fc3f36c30388cd3cdc7732c31589cc34fa48278f039');
INSERT INTO "scans" VALUES(8,4,'/data/scans/cysts/cysts-3/macula/2.jpg','195d6969cf53af883245aa78884796c4944499869aafe87e9f2df06c5cb6a1c6','5d9d999da26266e75d9d9b3873e784d9ee1c7bb211f5844c6e635191b9945e66');
INSERT INTO "scans" VALUES(9,5,'/data/scans/drusen/drusen-0/macula/1.png','da0ae5166524566716d4ae19c6aec22b867e62f224acb60086967ef50c754f4f','f9d8b13826220998ccdd4e27f90ab17836f60c83c918f6761627f909bcd82ef6');
INSERT INTO "scans" VALUES(10,5,'/data/scans/drusen/drusen-0/macula/2.jpg','cf5b0dff26f8dc2d49d28f543e845fcaf1fba6099fd43f1b745b33572b8fee22','edcd19cc127329cde42cc632e95cf9ad12330a52eccd57b78252f9cc7da50e73');
INSERT INTO "scans" VALUES(11,6,'/data/scans/drusen/drusen-1/macula/1.jpg','875d87ac6aeea16d1654abce854687abd10d4938080dbe525e85bc826683cccb','83c212b13d1b8bc6cd217d1d82e613b17d39eac681e23639aa46c1e27d19ba5e');
INSERT INTO "scans" VALUES(12,6,'/data/scans/drusen/drusen-1/macula/2.jpg','52d60aa353a366e2d4b499d42664474e98983f2ae865066f936267090879a9c6','4149b9c39ab666695f3690b6b169bf3662b645499900a0b66649cd0810b656c9');
INSERT INTO "scans" VALUES(13,7,'/data/scans/drusen/drusen-2/macula/1.jpg','a6807163b41c0e10c41829d191990d02c821421f16cd470b4201b6480f1f2255','ea7c33b30580ea7cd5bbcf83fa7c35bd0187ca50f4bf2b86ea5075bf098bc240');
INSERT INTO "scans" VALUES(14,7,'/data/scans/drusen/drusen-2/macula/2.jpg','276dccdf816ba5dd2af26ce427149a1d200688dabc380d1b88c89426883746b3','f59231b70b6d1092ecd2ca6df192bd923a6d022cc492ff6f136df092bcc70f6f');
INSERT INTO "scans" VALUES(15,8,'/data/scans/drusen/drusen-3/macula/1.jpg','2134880454ae931414837a15961b48eac25e273f2bb5cc534f5a1e17ad5fbebd','2c9299be9b6d2c9266685b6d1896b36047696c97d19e9b692c92e616436d18d1');
INSERT INTO "scans" VALUES(16,8,'/data/scans/drusen/drusen-3/macula/2.jpg','d3fce7fe85a8dea043fb5108e0e73df6f270ee92ffea316a741342e2cd8ce8f7','452d992dbad223ac672d56d2519edd2db251229e6dadd96992da4716f56524d9');
INSERT INTO "scans" VALUES(17,9,'/data/scans/healthy/healthy-0/macula/1.png','ee1e00e5276711bee47c760669c98ff8638912b5968884a506f8cc66c58e1a8c','ff563bbb122991cdcc964667f7f8b99809270043ecda67f44121f99abfeb02e6');
INSERT INTO "scans" VALUES(18,9,'/data/scans/healthy/healthy-0/macula/2.jpg','cc650f29445ed4998ee1ec4a9c0993b9636fb139fc8ba1aa9e9d6b5c7f57dc3a','510cb3fdbb3744064cda19331365b6ec6c4a4d3991bfb2c46c4ce63b099359e4');
INSERT INTO "scans" VALUES(19,10,'/data/scans/healthy/healthy-1/macula/1.jpg','f374c646431cd971b92ac2cb3c8c103dcf8928e83489ad7021ecf57c2bf73ab7','5137b342bba8405f4c6c4db8b353b8484cbb4fb79341b10364bace7c29675113');
INSERT INTO "scans" VALUES(20,10,'/data/scans/healthy/healthy-1/macula/2.jpg','86912e24437b1931c0e851d6b9d4fd133ec8ff1927460295d7cc414f7a502aad','554499c1aaa96e2e4666e18d59939177a77c2e28488b91d1b539622fd5422dd1');
INSERT INTO "scans" VALUES(21,11,'/data/scans/healthy/healthy-2/macula/1.jpg','2f1b8d5fbf7dc7e56489ed3bb1697c700f41634f851ff5859c303ba06168ae19','f527337312f8dd81ccaecefcb35333030c88cceff6673210b39a5cc90c84c666');
INSERT INTO "scans" VALUES(22,11,'/data/scans/healthy/healthy-2/macula/2.jpg','8b8c15f16293b03efb206233f9816105028ba1fedf5aaaeeb5456902f59ca301','555d9414a2672ada4ceacca17b25531e955bacd36aba522097672acdc2b995f0');
INSERT INTO "scans" VALUES(23,12,'/data/scans/healthy/healthy-3/macula/1.jpg','eec9cc36250acd253f5631dc438400b82efba6ef95278d016eacc9fb7c472700','5514b32ab37304cc4c8c4c335373b32eaccc6cd55933932236c8d4ddacb22bb3');
INSERT INTO "scans" VALUES(24,12,'/data/scans/healthy/healthy-3/macula/2.jpg','5f414dda29686c58071018551c26bb14f00c8d2082437bdce9c60818abe528f5','ffc43107010bcef8eef4ef03f11639fc0ec9c649fdf33b92024cccff0efb4300');
INSERT INTO "scans" VALUES(25,12,'/data/scans/healthy/healthy-3/macula/3.png','7373d93c0cc4bf540ee0e6279ba16a8694eb8bffd10a83bc568138212ccc4d78',NULL);
INSERT INTO "scans" VALUES(26,12,'/data/scans/healthy/healthy-3/macula/4.png',NULL,NULL);
INSERT INTO "scans" VALUES(27,13,'/data/eyes/cataract/eye-0/visit/1.jpg','b35c65433abeccaf141ede63ba6118c9c4e1cf416680d6d2e9fda5bc948e5db8','9e7a9e7a69a579e5e69e67869a59961959669867619a99a6661967999e666673');
INSERT INTO "scans" VALUES(28,14,'/data/eyes/cataract/eye-1/visit/1.jpg','22a2596ccf7d0931eb600df9491ae54636d89db239a0298e4b642c52a8615be8','3c873ca5c35ad39acc65cf6134e63ce7d398b18e43193259cd66cb66e496cce6');
INSERT INTO "scans" VALUES(29,15,'/data/eyes/cataract/eye-2/visit/1.jpg','aaca2ae08e51ce810a91fe8e4a6eff218814a1a99a437e77b5d961bf8dcb44ff','69e8969787871a789e1a6965786161966986e698679a9661262198679e5539e6');
INSERT INTO "scans" VALUES(30,16,'/data/eyes/cataract/eye-3/visit/1.jpg','9cc42f16fec66e64fe083194abe677da533dab75cc8a7f21564dfefa71a96459','69e8969787971a789e1a69657861619669866699659b699e261867989e614619');
INSERT INTO "scans" VALUES(31,17,'/data/eyes/normal/eye-4/visit/1.jpg','d814456d5962de1797bced185ba599dc7d206653120652422459e55307bffae2','3d3d3d2df2f032f0cb8fd1cb6f3ccb2c8c92324f326bc99c99cd67307364cc93');
INSERT INTO "scans" VALUES(32,18,'/data/eyes/normal/eye-5/visit/1.jpg','4498c260a864fac4447b376fe07cf04dc8efae86071696a374c8cce56faa318c','3cb13c31d2cef2c6cf38cb182c354d3530debcb633c932cdcb354ceecc2630d8');
INSERT INTO "scans" VALUES(33,19,'/data/eyes/normal/eye-6/visit/1.jpg','c5355cb437eb83a32f65180c25fe4807c4585e660a7639ae975ff74bd88ae552','969a969e69617861e59661879618269a98659e4939e61966c598c99a66196799');
INSERT INTO "scans" VALUES(34,20,'/data/eyes/normal/eye-7/visit/1.jpg','089b6c1886ea0b43d6ba6f74462ac5b5c728d008e3e172f4ca5229026a4ab985','3d693d78d287f087cb5ac31a2c61cf693c96cc2732da34deb3393398cf657359');
INSERT INTO "scans" VALUES(35,21,'/data/eyes/cataract/eye-0/visit/1.jpg','b35c65433abeccaf141ede63ba6118c9c4e1cf416680d6d26749121dd4909a07','c022d2902d79696b96d696d42d292d68969696922d2d2d2b92d696b5297d2d2f');
INSERT INTO "scans" VALUES(36,22,'/data/eyes/normal/eye-4/visit/1.jpg','d814456d5962de1797bced185ba599dc7d2066531206524297adc9d117d83b4a','c290d2962969696996d696d62d692d6996969692292d2d2b9695969729782d7f');
INSERT INTO "scans" VALUES(37,23,'/data/eyes/cataract/eye-0/visit/1.jpg','b35c65433abeccaf141ede63ba6118c9c4e1cf416680d6d2e9fda5bc948e5db8','9e7a9e7a69a579e5e69e67869a59961959669867619a99a6661967999e666673');
INSERT INTO "scans" VALUES(38,24,'/data/eyes/cataract/eye-1/visit/1.jpg','22a2596ccf7d0931eb600df9491ae54636d89db239a0298e4b642c52a8615be8','3c873ca5c35ad39acc65cf6134e63ce7d398b18e43193259cd66cb66e496cce6');
INSERT INTO "scans" VALUES(39,25,'/data/eyes/cataract/eye-2/visit/1.jpg','aaca2ae08e51ce810a91fe8e4a6eff218814a1a99a437e77b5d961bf8dcb44ff','69e8969787871a789e1a6965786161966986e698679a9661262198679e5539e6');
INSERT INTO "scans" VALUES(40,26,'/data/eyes/cataract/eye-3/visit/1.jpg','9cc42f16fec66e64fe083194abe677da533dab75cc8a7f21564dfefa71a96459','69e8969787971a789e1a69657861619669866699659b699e261867989e614619');
INSERT INTO "scans" VALUES(41,27,'/data/eyes/normal/eye-4/visit/1.jpg','d814456d5962de1797bced185ba599dc7d206653120652422459e55307bffae2','3d3d3d2df2f032f0cb8fd1cb6f3ccb2c8c92324f326bc99c99cd67307364cc93');
INSERT INTO "scans" VALUES(42,28,'/data/eyes/normal/eye-5/visit/1.jpg','4498c260a864fac4447b376fe07cf04dc8efae86071696a374c8cce56faa318c','3cb13c31d2cef2c6cf38cb182c354d3530debcb633c932cdcb354ceecc2630d8');
INSERT INTO "scans" VALUES(43,29,'/data/eyes/normal/eye-6/visit/1.jpg','c5355cb437eb83a32f65180c25fe4807c4585e660a7639ae975ff74bd88ae552','969a969e69617861e59661879618269a98659e4939e61966c598c99a66196799');
INSERT INTO "scans" VALUES(44,30,'/data/eyes/normal/eye-7/visit/1.jpg','089b6c1886ea0b43d6ba6f74462ac5b5c728d008e3e172f4ca5229026a4ab985','3d693d78d287f087cb5ac31a2c61cf693c96cc2732da34deb3393398cf657359');
INSERT INTO "scans" VALUES(45,31,'/data/exports/series/IM1#1','29531fa05e998c1b8e0ff9b85c1694c8c5deb719340434b6ef33e72be2de862e','478e9186b879a78e66127a7947cc55849871a34a67865c30abdb438f9430b570');
INSERT INTO "scans" VALUES(46,31,'/data/exports/series/IM1#2','059b0ace3a4417009bb461a6836a82d6b080f13028e0103ffc6c23aba7ee3d08','c5b011b91b0484f6e64bff0f99b410fa2e4eeca0c1b93b8fbd2644f022dbad05');
INSERT INTO "scans" VALUES(47,32,'/data/exports/stack.npy#1','04671763a0f4718f70b7d2d241954af218e88877c624f22e74d116c4936e7e7c','6f1abb13b1ae2e5c4ce155a5331eba5084e4460a6b139125178cee5a887107af');
INSERT INTO "scans" VALUES(48,32,'/data/exports/stack.npy#2','98de1fb29152a77d45a0c14036b59e08d1f615c60447fbba4d8d7313977d663c','ed243b2c12d30d24ccb8d0d3ed66ff2e32db09e0cd2cf69a0171e9253e9a1fda');
CREATE TABLE services (
	host TEXT NOT NULL, 
	pid INTEGER NOT NULL, 
	part TEXT NOT NULL, 
	release TEXT NOT NULL, 
	alive_until DOUBLE NOT NULL, 
	CONSTRAINT pk_services PRIMARY KEY (host, pid, part)
);
CREATE TABLE site (
	id TEXT NOT NULL, 
	CONSTRAINT pk_site PRIMARY KEY (id)
);
INSERT INTO "site" VALUES('5b2028773c864ea0a01019b876ea2312');
CREATE TABLE volumes (
	id INTEGER NOT NULL, 
	patient_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	label TEXT, 
	eye TEXT, 
	visit TEXT, 
	CONSTRAINT pk_volumes PRIMARY KEY (id), 
	CONSTRAINT fk_volumes_patient_id FOREIGN KEY(patient_id) REFERENCES patients (id)
);
INSERT INTO "volumes" VALUES(1,1,'cysts/cysts-0/macula','cysts',NULL,NULL);
INSERT INTO "volumes" VALUES(2,2,'cysts/cysts-1/macula','cysts',NULL,NULL);
INSERT INTO "volumes" VALUES(3,3,'cysts/cysts-2/macula','cysts',NULL,NULL);
INSERT INTO "volumes" VALUES(4,4,'cysts/cysts-3/macula','cysts',NULL,NULL);
INSERT INTO "volumes" VALUES(5,5,'drusen/drusen-0/macula','drusen',NULL,NULL);
INSERT INTO "volumes" VALUES(6,6,'drusen/drusen-1/macula','drusen',NULL,NULL);
INSERT INTO "volumes" VALUES(7,7,'drusen/drusen-2/macula','drusen',NULL,NULL);
INSERT INTO "volumes" VALUES(8,8,'drusen/drusen-3/macula','drusen',NULL,NULL);
INSERT INTO "volumes" VALUES(9,9,'healthy/healthy-0/macula','healthy',NULL,NULL);
INSERT INTO "volumes" VALUES(10,10,'healthy/healthy-1/macula','healthy',NULL,NULL);
INSERT INTO "volumes" VALUES(11,11,'healthy/healthy-2/macula','healthy',NULL,NULL);
INSERT INTO "volumes" VALUES(12,12,'healthy/healthy-3/macula','healthy',NULL,NULL);
INSERT INTO "volumes" VALUES(13,13,'cataract/eye-0/visit','cataract',NULL,NULL);
INSERT INTO "volumes" VALUES(14,14,'cataract/eye-1/visit','cataract',NULL,NULL);
INSERT INTO "volumes" VALUES(15,15,'cataract/eye-2/visit','cataract',NULL,NULL);
INSERT INTO "volumes" VALUES(16,16,'cataract/eye-3/visit','cataract',NULL,NULL);
INSERT INTO "volumes" VALUES(17,17,'normal/eye-4/visit','normal',NULL,NULL);
INSERT INTO "volumes" VALUES(18,18,'normal/eye-5/visit','normal',NULL,NULL);
INSERT INTO "volumes" VALUES(19,19,'normal/eye-6/visit','normal',NULL,NULL);
INSERT INTO "volumes" VALUES(20,20,'normal/eye-7/visit','normal',NULL,NULL);
INSERT INTO "volumes" VALUES(21,21,'eyes/cataract/eye-0/visit/1.jpg at 73,56','cataract',NULL,NULL);
INSERT INTO "volumes" VALUES(22,22,'eyes/normal/eye-4/visit/1.jpg at 73,55','normal',NULL,NULL);
INSERT INTO "volumes" VALUES(23,23,'eyes/cataract/eye-0/visit/1.jpg','cataract',NULL,NULL);
INSERT INTO "volumes" VALUES(24,24,'eyes/cataract/eye-1/visit/1.jpg','cataract',NULL,NULL);
INSERT INTO "volumes" VALUES(25,25,'eyes/cataract/eye-2/visit/1.jpg','cataract',NULL,NULL);
INSERT INTO "volumes" VALUES(26,26,'eyes/cataract/eye-3/visit/1.jpg','cataract',NULL,NULL);
INSERT INTO "volumes" VALUES(27,27,'eyes/normal/eye-4/visit/1.jpg','normal',NULL,NULL);
INSERT INTO "volumes" VALUES(28,28,'eyes/normal/eye-5/visit/1.jpg','normal',NULL,NULL);
INSERT INTO "volumes" VALUES(29,29,'eyes/normal/eye-6/visit/1.jpg','normal',NULL,NULL);
INSERT INTO "volumes" VALUES(30,30,'eyes/normal/eye-7/visit/1.jpg','normal',NULL,NULL);
INSERT INTO "volumes" VALUES(31,31,'series/IM1',NULL,NULL,NULL);
INSERT INTO "volumes" VALUES(32,32,'stack.npy',NULL,NULL,NULL);
CREATE TABLE work_items (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	run_id INTEGER NOT NULL, 
	stage TEXT NOT NULL, 
	state TEXT NOT NULL, 
	scan_id INTEGER, 
	fold_id INTEGER, 
	start INTEGER, 
	stop INTEGER, 
	sent_at DOUBLE, 
	lease_until DOUBLE, 
	lost_leases INTEGER NOT NULL, 
	artifact TEXT, 
	error TEXT, 
	cpu_seconds DOUBLE, 
	peak_bytes BIGINT, 
	CONSTRAINT fk_work_items_fold_id FOREIGN KEY(fold_id) REFERENCES folds (id), 
	CONSTRAINT fk_work_items_run_id FOREIGN KEY(run_id) REFERENCES runs (id), 
	CONSTRAINT fk_work_items_scan_id FOREIGN KEY(scan_id) REFERENCES scans (id), 
	CONSTRAINT uq_work_items_scan_id_run_id UNIQUE (scan_id, run_id)
);
INSERT INTO "work_items" VALUES(1,1,'describe','done',1,NULL,NULL,NULL,1.79890608365200018879e+09,1.79890609917398476601e+09,0,'cache/61/c220e23e366d1876027cde2dadf53448d2e6fa',NULL,1.64001260199999987499e+00,227454976);
INSERT INTO "work_items" VALUES(2,1,'describe','done',2,NULL,NULL,NULL,1.79890608365200018879e+09,1.79890609920999336238e+09,0,'cache/73/85dd9ccc8d93c68a2fdb1b8bae51085f5121e3',NULL,1.626496837,230445056);
INSERT INTO "work_items" VALUES(3,1,'describe','done',3,NULL,NULL,NULL,1.79890608365200018879e+09,1.79890610082998061176e+09,0,'cache/fa/e705564c41b5ad8f7bb04a5636ba01c1f5f870',NULL,1.52049610000000168241e-02,228798464);
INSERT INTO "work_items" VALUES(4,1,'describe','done',4,NULL,NULL,NULL,1.79890608365200018879e+09,1.79890610083798694607e+09,0,'cache/33/c94b2fd4a9a7c1fdaa72a2867e568321f56053',NULL,6.07120399999994120321e-03,230445056);
INSERT INTO "work_items" VALUES(5,1,'describe','done',5,NULL,NULL,NULL,1.79890608417700242991e+09,1.79890610084800505637e+09,0,'cache/c9/627d6f84cefff8798b3fc3fda8bccb665f0a1d',NULL,0.00606517300000009,230445056);
INSERT INTO "work_items" VALUES(6,1,'describe','done',6,NULL,NULL,NULL,1.79890608417700242991e+09,1.79890610084699916837e+09,0,'cache/2b/803cafd56aa90307843159ca22885f030549c3',NULL,5.32740099999995386781e-03,228798464);
INSERT INTO "work_items" VALUES(7,1,'describe','done',7,NULL,NULL,NULL,1.79890608434698724745e+09,1.79890610085500574112e+09,0,'cache/9d/2e7a229866cf06d8b5740704bd9cd86f58c0c6',NULL,5.19122599999999323472e-03,228798464);
INSERT INTO "work_items" VALUES(8,1,'describe','done',8,NULL,NULL,NULL,1.79890608434698724745e+09,1.79890610085701727863e+09,0,'cache/2e/d44344699f5f339fdc97e653111d37de95ef07',NULL,5.81765000000000753743e-03,230445056);
INSERT INTO "work_items" VALUES(9,1,'describe','done',9,NULL,NULL,NULL,1.79890608597099781033e+09,1.79890610097598671913e+09,0,'cache/0e/dc2582705330a6581fcfa8eb2649b16ee2077f',NULL,8.16756900000004115725e-03,228798464);
INSERT INTO "work_items" VALUES(10,1,'describe','done',10,NULL,NULL,NULL,1.79890608597099781033e+09,1798906100.98001,0,'cache/31/0ff716a0ce1d0cbec878847d5d9eff8ec0a3e7',NULL,6.17592999999994063387e-03,230445056);
INSERT INTO "work_items" VALUES(11,1,'describe','done',11,NULL,NULL,NULL,1.79890608597200369828e+09,1.79890610098898196217e+09,0,'cache/d8/492cb18dd7242c7290457b7abb1bc39e5bb918',NULL,7.52241100000006213122e-03,228798464);
INSERT INTO "work_items" VALUES(12,1,'describe','done',12,NULL,NULL,NULL,1.79890608597200369828e+09,1.79890610099598264692e+09,0,'cache/c3/c5ef57a6723e29509b429ac1c9c43bdb81c332',NULL,0.00818136299999983,230445056);
INSERT INTO "work_items" VALUES(13,1,'describe','done',13,NULL,NULL,NULL,1.79890608597200369828e+09,1798906100.999,0,'cache/5c/a750c68fb73c51095091b5752a0fb707872dfc',NULL,5.52445099999987476735e-03,228798464);
INSERT INTO "work_items" VALUES(14,1,'describe','done',14,NULL,NULL,NULL,1.79890608597200369828e+09,1.79890610100700640673e+09,0,'cache/52/0cc907ec021340f0780d191050441eb816e02b',NULL,5.51875100000009943812e-03,228798464);
INSERT INTO "work_items" VALUES(15,1,'describe','done',15,NULL,NULL,NULL,1.79890608597200369828e+09,1.79890610100801229482e+09,0,'cache/ce/8edf956f42b8526c5a24030b5c367e6d25368a',NULL,0.00844325300000004,230445056);
INSERT INTO "work_items" VALUES(16,1,'describe','done',16,NULL,NULL,NULL,1.79890608597200369828e+09,1.79890610101400709149e+09,0,'cache/e9/875bf906fb4060456c044ebe9318ae28e43ab1',NULL,5.03690800000011762449e-03,228798464);
INSERT INTO "work_items" VALUES(17,1,'describe','done',17,NULL,NULL,NULL,1.79890608597200369828e+09,1.79890610102100753781e+09,0,'cache/88/9766bf1ea20a9ec9ff54f60673795474ce7abd',NULL,5.51425199999999726685e-03,230445056);
INSERT INTO "work_items" VALUES(18,1,'describe','done',18,NULL,NULL,NULL,1.79890608597200369828e+09,1.79890610102301931379e+09,0,'cache/b7/4242ac11f33bca16e621143127827b45f16a3d',NULL,0.00833324000000002,228798464);
INSERT INTO "work_items" VALUES(19,1,'describe','done',19,NULL,NULL,NULL,1.79890608597200369828e+09,1.79890610102901411055e+09,0,'cache/bb/3f9d8f151e28f307cb46ebf31a62000bf2c9ae',NULL,5.30346700000006165964e-03,230445056);
INSERT INTO "work_items" VALUES(20,1,'describe','done',20,NULL,NULL,NULL,1.79890608597200369828e+09,1.79890610103400278097e+09,0,'cache/c7/dc9bd44a6f95e300573ed13e5479b6570f127b',NULL,7.95047199999987519447e-03,228798464);
INSERT INTO "work_items" VALUES(21,1,'describe','done',21,NULL,NULL,NULL,1.79890608597200369828e+09,1.79890610103601455687e+09,0,'cache/f5/d7668276b3cdf0f3d47094c8f0fc7707d1497e',NULL,5.23807399999998146711e-03,230445056);
INSERT INTO "work_items" VALUES(22,1,'describe','done',22,NULL,NULL,NULL,1.79890608597300958636e+09,1.79890610104498648641e+09,0,'cache/ee/f561b074786c38d9d799ef658b6219105cb22b',NULL,7.91273100000000617626e-03,228798464);
INSERT INTO "work_items" VALUES(23,1,'describe','done',23,NULL,NULL,NULL,1.79890608597300958636e+09,1.7989061010469982624e+09,0,'cache/17/55dca04ae5c0278d40aea4651c83865b82ef16',NULL,5.48653900000006800041e-03,230445056);
INSERT INTO "work_items" VALUES(24,1,'describe','done',24,NULL,NULL,NULL,1.79890608597300958636e+09,1.79890610105601048466e+09,0,'cache/9f/b2da8889681d8d949c86589ce88d12727cc183',NULL,8.43301500000004367052e-03,230445056);
INSERT INTO "work_items" VALUES(25,1,'describe','failed',25,NULL,NULL,NULL,1.79890608597300958636e+09,1.79890610105798196796e+09,0,NULL,'no retina found: nothing stands out from the background',NULL,NULL);
INSERT INTO "work_items" VALUES(26,1,'describe','failed',26,NULL,NULL,NULL,NULL,NULL,0,NULL,'not a readable image or volume: its content is of no format that Foveal reads',NULL,NULL);
INSERT INTO "work_items" VALUES(27,1,'dictionary','done',NULL,1,0,26,1.79890608608401274684e+09,1.79890610215099549292e+09,0,'cache/34/9de9216d2cab046b13aa711b48f27ca95f693c',NULL,2.010243003,251871232);
INSERT INTO "work_items" VALUES(28,1,'encode','done',NULL,1,0,26,1.79890608813099408145e+09,1.79890610313401174543e+09,0,'cache/9b/669b0a257a6079bfb27db9c063578d45e249c0',NULL,4.22012859999999712101e-01,252637184);
INSERT INTO "work_items" VALUES(29,1,'train','done',NULL,1,0,26,1.79890608856800651551e+09,1.79890610357098364828e+09,0,'models/ebd0181aec073b0d290b68c66babc630d5e38365.npz',NULL,8.39848006000000424364e-01,256221184);
INSERT INTO "work_items" VALUES(30,2,'describe','done',1,NULL,NULL,NULL,NULL,NULL,0,'cache/61/c220e23e366d1876027cde2dadf53448d2e6fa',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(31,2,'describe','done',2,NULL,NULL,NULL,NULL,NULL,0,'cache/73/85dd9ccc8d93c68a2fdb1b8bae51085f5121e3',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(32,2,'describe','done',3,NULL,NULL,NULL,NULL,NULL,0,'cache/fa/e705564c41b5ad8f7bb04a5636ba01c1f5f870',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(33,2,'describe','done',4,NULL,NULL,NULL,NULL,NULL,0,'cache/33/c94b2fd4a9a7c1fdaa72a2867e568321f56053',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(34,2,'describe','done',5,NULL,NULL,NULL,NULL,NULL,0,'cache/c9/627d6f84cefff8798b3fc3fda8bccb665f0a1d',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(35,2,'describe','done',6,NULL,NULL,NULL,NULL,NULL,0,'cache/2b/803cafd56aa90307843159ca22885f030549c3',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(36,2,'describe','done',7,NULL,NULL,NULL,NULL,NULL,0,'cache/9d/2e7a229866cf06d8b5740704bd9cd86f58c0c6',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(37,2,'describe','done',8,NULL,NULL,NULL,NULL,NULL,0,'cache/2e/d44344699f5f339fdc97e653111d37de95ef07',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(38,2,'describe','done',9,NULL,NULL,NULL,NULL,NULL,0,'cache/0e/dc2582705330a6581fcfa8eb2649b16ee2077f',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(39,2,'describe','done',10,NULL,NULL,NULL,NULL,NULL,0,'cache/31/0ff716a0ce1d0cbec878847d5d9eff8ec0a3e7',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(40,2,'describe','done',11,NULL,NULL,NULL,NULL,NULL,0,'cache/d8/492cb18dd7242c7290457b7abb1bc39e5bb918',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(41,2,'describe','done',12,NULL,NULL,NULL,NULL,NULL,0,'cache/c3/c5ef57a6723e29509b429ac1c9c43bdb81c332',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(42,2,'describe','done',13,NULL,NULL,NULL,NULL,NULL,0,'cache/5c/a750c68fb73c51095091b5752a0fb707872dfc',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(43,2,'describe','done',14,NULL,NULL,NULL,NULL,NULL,0,'cache/52/0cc907ec021340f0780d191050441eb816e02b',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(44,2,'describe','done',15,NULL,NULL,NULL,NULL,NULL,0,'cache/ce/8edf956f42b8526c5a24030b5c367e6d25368a',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(45,2,'describe','done',16,NULL,NULL,NULL,NULL,NULL,0,'cache/e9/875bf906fb4060456c044ebe9318ae28e43ab1',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(46,2,'describe','done',17,NULL,NULL,NULL,NULL,NULL,0,'cache/88/9766bf1ea20a9ec9ff54f60673795474ce7abd',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(47,2,'describe','done',18,NULL,NULL,NULL,NULL,NULL,0,'cache/b7/4242ac11f33bca16e621143127827b45f16a3d',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(48,2,'describe','done',19,NULL,NULL,NULL,NULL,NULL,0,'cache/bb/3f9d8f151e28f307cb46ebf31a62000bf2c9ae',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(49,2,'describe','done',20,NULL,NULL,NULL,NULL,NULL,0,'cache/c7/dc9bd44a6f95e300573ed13e5479b6570f127b',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(50,2,'describe','done',21,NULL,NULL,NULL,NULL,NULL,0,'cache/f5/d7668276b3cdf0f3d47094c8f0fc7707d1497e',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(51,2,'describe','done',22,NULL,NULL,NULL,NULL,NULL,0,'cache/ee/f561b074786c38d9d799ef658b6219105cb22b',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(52,2,'describe','done',23,NULL,NULL,NULL,NULL,NULL,0,'cache/17/55dca04ae5c0278d40aea4651c83865b82ef16',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(53,2,'describe','done',24,NULL,NULL,NULL,NULL,NULL,0,'cache/9f/b2da8889681d8d949c86589ce88d12727cc183',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(54,2,'describe','failed',25,NULL,NULL,NULL,1.79890609068398761747e+09,1.79890610617599868772e+09,0,NULL,'no retina found: nothing stands out from the background',NULL,NULL);
INSERT INTO "work_items" VALUES(55,2,'describe','failed',26,NULL,NULL,NULL,NULL,NULL,0,NULL,'not a readable image or volume: its content is of no format that Foveal reads',NULL,NULL);
INSERT INTO "work_items" VALUES(56,2,'encode','done',NULL,2,0,26,1.79890609127501249308e+09,1.79890610629999732968e+09,0,'cache/8a/c34d86d10c860c6f2eb1e76fb290cd5ecf71a0',NULL,2.62172123999999950871e-01,173662208);
INSERT INTO "work_items" VALUES(57,2,'vote','done',NULL,2,0,26,1.79890609155398893356e+09,1.7989061065560007095e+09,0,NULL,NULL,1.72849150000000117977e-02,158924800);
INSERT INTO "work_items" VALUES(58,3,'describe','done',1,NULL,NULL,NULL,1.79890609282201671603e+09,1.79890611137999391552e+09,0,'cache/75/a86f6b35cf37d7f2cf00d9fcc7ab45688736a4',NULL,4.423819682,247840768);
INSERT INTO "work_items" VALUES(59,3,'describe','done',2,NULL,NULL,NULL,1.79890609282201671603e+09,1.79890611142799186706e+09,0,'cache/7e/f165b7dd9dbab554b100ea3180197ccfcbfd5e',NULL,4.2445929579999992498e+00,251031552);
INSERT INTO "work_items" VALUES(60,3,'describe','done',3,NULL,NULL,NULL,1.79890609282201671603e+09,1.79890611294401669504e+09,0,'cache/a9/d8c28758b665aae56737a04912b43b4e63a597',NULL,2.48373410000004568587e-02,251936768);
INSERT INTO "work_items" VALUES(61,3,'describe','done',4,NULL,NULL,NULL,1.79890609282201671603e+09,1.79890611297499632831e+09,0,'cache/1c/54a2255fc5fc419ad7d1954bb51558947ced85',NULL,1.08736719999997788477e-02,251936768);
INSERT INTO "work_items" VALUES(62,3,'describe','done',5,NULL,NULL,NULL,1.79890609349399065966e+09,1.79890611299499225618e+09,0,'cache/6b/b56c66032829a2d4e1fb83677e297e2ddcf179',NULL,9.76900599999996899214e-03,251936768);
INSERT INTO "work_items" VALUES(63,3,'describe','done',6,NULL,NULL,NULL,1.79890609349399065966e+09,1.79890611300698161122e+09,0,'cache/98/87e32e786bfc79fe68c161a7989cd41949e8f6',NULL,9.10947200000045143042e-03,251936768);
INSERT INTO "work_items" VALUES(64,3,'describe','done',7,NULL,NULL,NULL,1.79890609349399065966e+09,1.79890611301800537116e+09,0,'cache/1c/565fcf069398959e7771f33964519b0b42fa7e',NULL,8.91675100000011155998e-03,251936768);
INSERT INTO "work_items" VALUES(65,3,'describe','done',8,NULL,NULL,NULL,1.79890609349399065966e+09,1.7989061130289890766e+09,0,'cache/98/c06621ab8254430fde05d64d7a2b50e58530c8',NULL,9.17345000000047150479e-03,251936768);
INSERT INTO "work_items" VALUES(66,3,'describe','done',9,NULL,NULL,NULL,1.7989060979780137539e+09,1.79890611303401827805e+09,0,'cache/14/cc2d144a25928fcccd9798fb6c5b7d764c1796',NULL,1.55190799999997963709e-02,253259776);
INSERT INTO "work_items" VALUES(67,3,'describe','done',10,NULL,NULL,NULL,1.7989060979780137539e+09,1.79890611304001307485e+09,0,'cache/33/b23a65f550ca84101be451520d0add9fc56546',NULL,9.31053700000017414595e-03,251936768);
INSERT INTO "work_items" VALUES(68,3,'describe','done',11,NULL,NULL,NULL,1.7989060979780137539e+09,1.79890611305099678042e+09,0,'cache/63/919a3030273c001bcac44ea3e75fa9a9664cf1',NULL,0.0106687489999997,252727296);
INSERT INTO "work_items" VALUES(69,3,'describe','done',12,NULL,NULL,NULL,1.7989060979780137539e+09,1.79890611305501985552e+09,0,'cache/bb/28f22cb1a3706eb13ebbe3b6dc96e3e8b935c2',NULL,9.71445500000012174268e-03,253259776);
INSERT INTO "work_items" VALUES(70,3,'describe','done',13,NULL,NULL,NULL,1.7989060979780137539e+09,1.79890611306700944896e+09,0,'cache/b5/d0c351ef2efa7f75666a41dbafb0b705bcef55',NULL,0.00983518999999955,253259776);
INSERT INTO "work_items" VALUES(71,3,'describe','done',14,NULL,NULL,NULL,1.7989060979780137539e+09,1.79890611306898093226e+09,0,'cache/cd/2b8f772aaa83326a1e051927d97d09d9dec658',NULL,9.26636600000030341561e-03,252727296);
INSERT INTO "work_items" VALUES(72,3,'describe','done',15,NULL,NULL,NULL,1.7989060979780137539e+09,1.79890611308000469207e+09,0,'cache/51/bb0713b47eb37493bb7de2e50da33758cdaeea',NULL,1.00468460000007198118e-02,254074880);
INSERT INTO "work_items" VALUES(73,3,'describe','done',16,NULL,NULL,NULL,1.7989060979780137539e+09,1.79890611308101058003e+09,0,'cache/e2/f955ee2d0855c1b84b552a755ee632c7546690',NULL,9.12611399999985195563e-03,252727296);
INSERT INTO "work_items" VALUES(74,3,'describe','done',17,NULL,NULL,NULL,1.79890609819100809104e+09,1.79890611319398522381e+09,0,'cache/76/720cfc255d6dd10406f7cc21bb4565425d6e4b',NULL,1.06630279999997412687e-02,252727296);
INSERT INTO "work_items" VALUES(75,3,'describe','done',18,NULL,NULL,NULL,1.79890609819100809104e+09,1.79890611319599676132e+09,0,'cache/b2/f20ec136b3fe5511174899ab5106a6b6fb424f',NULL,1.03524099999994234622e-02,254074880);
INSERT INTO "work_items" VALUES(76,3,'describe','done',19,NULL,NULL,NULL,1.79890609819100809104e+09,1.7989061132079863548e+09,0,'cache/1e/7410f942dd2f49055700193d28a5c5af4952e1',NULL,9.83453999999994721292e-03,252727296);
INSERT INTO "work_items" VALUES(77,3,'describe','done',20,NULL,NULL,NULL,1.79890609819100809104e+09,1.79890611320999813083e+09,0,'cache/64/e417c2e5050acbde2030463300211e3a04c514',NULL,9.62282299999994705785e-03,254074880);
INSERT INTO "work_items" VALUES(78,3,'describe','done',21,NULL,NULL,NULL,1.79890609819100809104e+09,1.79890611322001600265e+09,0,'cache/3f/ff89a2a07533627a419aa2549db30926cf6014',NULL,9.32514399999995191592e-03,252727296);
INSERT INTO "work_items" VALUES(79,3,'describe','done',22,NULL,NULL,NULL,1.79890609819100809104e+09,1.79890611322299337386e+09,0,'cache/0c/a6816cebce66bf8e3f6316a6394e394d18cfb7',NULL,9.51998900000017300726e-03,254074880);
INSERT INTO "work_items" VALUES(80,3,'describe','done',23,NULL,NULL,NULL,1.79890609819100809104e+09,1.79890611323200559613e+09,0,'cache/6d/3bdff29e38ffb8ce31c79fd49b9c5f87f5fc69',NULL,0.00899364499999944,252727296);
INSERT INTO "work_items" VALUES(81,3,'describe','done',24,NULL,NULL,NULL,1.79890609819100809104e+09,1.79890611323498272899e+09,0,'cache/ff/cd72ca67ff61c27f3892ca3a3f17a66f7a2e80',NULL,9.34512300000012174905e-03,254074880);
INSERT INTO "work_items" VALUES(82,3,'describe','failed',25,NULL,NULL,NULL,1.79890609819100809104e+09,1.79890611324399495125e+09,0,NULL,'no retina found: no bright band crosses a quarter of the image',NULL,NULL);
INSERT INTO "work_items" VALUES(83,3,'describe','failed',26,NULL,NULL,NULL,NULL,NULL,0,NULL,'not a readable image or volume: its content is of no format that Foveal reads',NULL,NULL);
INSERT INTO "work_items" VALUES(84,3,'dictionary','done',NULL,3,0,26,1.79890609826499676699e+09,1.79890611741898751255e+09,0,'cache/08/095fdf39bfc22ed2c84e0e6ae2c35c76a30bc3',NULL,4.72127897800000084771e+00,281264128);
INSERT INTO "work_items" VALUES(85,3,'encode','done',NULL,3,0,26,1.79890610300498294833e+09,1.79890611800900650021e+09,0,'cache/eb/84397b6d2e2fe3d5a1db16fa32b8a11c63d27d',NULL,1.3900659000000814558e-02,281403392);
INSERT INTO "work_items" VALUES(86,3,'train','done',NULL,3,0,26,1.7989061030290021897e+09,1.7989061180320196152e+09,0,'models/0e0539fc111ea12cc9c4b86a41975c61442bc74f.npz',NULL,8.59302832000000904599e-01,285339648);
INSERT INTO "work_items" VALUES(87,4,'describe','done',1,NULL,NULL,NULL,NULL,NULL,0,'cache/75/a86f6b35cf37d7f2cf00d9fcc7ab45688736a4',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(88,4,'describe','done',2,NULL,NULL,NULL,NULL,NULL,0,'cache/7e/f165b7dd9dbab554b100ea3180197ccfcbfd5e',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(89,4,'describe','done',3,NULL,NULL,NULL,NULL,NULL,0,'cache/a9/d8c28758b665aae56737a04912b43b4e63a597',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(90,4,'describe','done',4,NULL,NULL,NULL,NULL,NULL,0,'cache/1c/54a2255fc5fc419ad7d1954bb51558947ced85',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(91,4,'describe','done',5,NULL,NULL,NULL,NULL,NULL,0,'cache/6b/b56c66032829a2d4e1fb83677e297e2ddcf179',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(92,4,'describe','done',6,NULL,NULL,NULL,NULL,NULL,0,'cache/98/87e32e786bfc79fe68c161a7989cd41949e8f6',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(93,4,'describe','done',7,NULL,NULL,NULL,NULL,NULL,0,'cache/1c/565fcf069398959e7771f33964519b0b42fa7e',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(94,4,'describe','done',8,NULL,NULL,NULL,NULL,NULL,0,'cache/98/c06621ab8254430fde05d64d7a2b50e58530c8',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(95,4,'describe','done',9,NULL,NULL,NULL,NULL,NULL,0,'cache/14/cc2d144a25928fcccd9798fb6c5b7d764c1796',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(96,4,'describe','done',10,NULL,NULL,NULL,NULL,NULL,0,'cache/33/b23a65f550ca84101be451520d0add9fc56546',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(97,4,'describe','done',11,NULL,NULL,NULL,NULL,NULL,0,'cache/63/919a3030273c001bcac44ea3e75fa9a9664cf1',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(98,4,'describe','done',12,NULL,NULL,NULL,NULL,NULL,0,'cache/bb/28f22cb1a3706eb13ebbe3b6dc96e3e8b935c2',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(99,4,'describe','done',13,NULL,NULL,NULL,NULL,NULL,0,'cache/b5/d0c351ef2efa7f75666a41dbafb0b705bcef55',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(100,4,'describe','done',14,NULL,NULL,NULL,NULL,NULL,0,'cache/cd/2b8f772aaa83326a1e051927d97d09d9dec658',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(101,4,'describe','done',15,NULL,NULL,NULL,NULL,NULL,0,'cache/51/bb0713b47eb37493bb7de2e50da33758cdaeea',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(102,4,'describe','done',16,NULL,NULL,NULL,NULL,NULL,0,'cache/e2/f955ee2d0855c1b84b552a755ee632c7546690',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(103,4,'describe','done',17,NULL,NULL,NULL,NULL,NULL,0,'cache/76/720cfc255d6dd10406f7cc21bb4565425d6e4b',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(104,4,'describe','done',18,NULL,NULL,NULL,NULL,NULL,0,'cache/b2/f20ec136b3fe5511174899ab5106a6b6fb424f',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(105,4,'describe','done',19,NULL,NULL,NULL,NULL,NULL,0,'cache/1e/7410f942dd2f49055700193d28a5c5af4952e1',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(106,4,'describe','done',20,NULL,NULL,NULL,NULL,NULL,0,'cache/64/e417c2e5050acbde2030463300211e3a04c514',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(107,4,'describe','done',21,NULL,NULL,NULL,NULL,NULL,0,'cache/3f/ff89a2a07533627a419aa2549db30926cf6014',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(108,4,'describe','done',22,NULL,NULL,NULL,NULL,NULL,0,'cache/0c/a6816cebce66bf8e3f6316a6394e394d18cfb7',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(109,4,'describe','done',23,NULL,NULL,NULL,NULL,NULL,0,'cache/6d/3bdff29e38ffb8ce31c79fd49b9c5f87f5fc69',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(110,4,'describe','done',24,NULL,NULL,NULL,NULL,NULL,0,'cache/ff/cd72ca67ff61c27f3892ca3a3f17a66f7a2e80',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(111,4,'describe','failed',25,NULL,NULL,NULL,1.79890610515999054908e+09,1.79890612094099617006e+09,0,NULL,'no retina found: no bright band crosses a quarter of the image',NULL,NULL);
INSERT INTO "work_items" VALUES(112,4,'describe','failed',26,NULL,NULL,NULL,NULL,NULL,0,NULL,'not a readable image or volume: its content is of no format that Foveal reads',NULL,NULL);
INSERT INTO "work_items" VALUES(113,4,'encode','done',NULL,4,0,26,1.79890610605401086814e+09,1.79890612105698823931e+09,0,'cache/e2/0a4de745fb4dbaeb40bed954fb9c32c4919426',NULL,0.03866227,170807296);
INSERT INTO "work_items" VALUES(114,4,'vote','done',NULL,4,0,26,1.79890610609899163248e+09,1.79890612110100317003e+09,0,NULL,NULL,5.19375099999999645383e-03,171560960);
INSERT INTO "work_items" VALUES(115,5,'describe','done',1,NULL,NULL,NULL,NULL,NULL,0,'cache/75/a86f6b35cf37d7f2cf00d9fcc7ab45688736a4',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(116,5,'describe','done',2,NULL,NULL,NULL,NULL,NULL,0,'cache/7e/f165b7dd9dbab554b100ea3180197ccfcbfd5e',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(117,5,'describe','done',3,NULL,NULL,NULL,NULL,NULL,0,'cache/a9/d8c28758b665aae56737a04912b43b4e63a597',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(118,5,'describe','done',4,NULL,NULL,NULL,NULL,NULL,0,'cache/1c/54a2255fc5fc419ad7d1954bb51558947ced85',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(119,5,'describe','done',5,NULL,NULL,NULL,NULL,NULL,0,'cache/6b/b56c66032829a2d4e1fb83677e297e2ddcf179',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(120,5,'describe','done',6,NULL,NULL,NULL,NULL,NULL,0,'cache/98/87e32e786bfc79fe68c161a7989cd41949e8f6',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(121,5,'describe','done',7,NULL,NULL,NULL,NULL,NULL,0,'cache/1c/565fcf069398959e7771f33964519b0b42fa7e',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(122,5,'describe','done',8,NULL,NULL,NULL,NULL,NULL,0,'cache/98/c06621ab8254430fde05d64d7a2b50e58530c8',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(123,5,'describe','done',9,NULL,NULL,NULL,NULL,NULL,0,'cache/14/cc2d144a25928fcccd9798fb6c5b7d764c1796',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(124,5,'describe','done',10,NULL,NULL,NULL,NULL,NULL,0,'cache/33/b23a65f550ca84101be451520d0add9fc56546',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(125,5,'describe','done',11,NULL,NULL,NULL,NULL,NULL,0,'cache/63/919a3030273c001bcac44ea3e75fa9a9664cf1',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(126,5,'describe','done',12,NULL,NULL,NULL,NULL,NULL,0,'cache/bb/28f22cb1a3706eb13ebbe3b6dc96e3e8b935c2',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(127,5,'describe','done',13,NULL,NULL,NULL,NULL,NULL,0,'cache/b5/d0c351ef2efa7f75666a41dbafb0b705bcef55',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(128,5,'describe','done',14,NULL,NULL,NULL,NULL,NULL,0,'cache/cd/2b8f772aaa83326a1e051927d97d09d9dec658',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(129,5,'describe','done',15,NULL,NULL,NULL,NULL,NULL,0,'cache/51/bb0713b47eb37493bb7de2e50da33758cdaeea',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(130,5,'describe','done',16,NULL,NULL,NULL,NULL,NULL,0,'cache/e2/f955ee2d0855c1b84b552a755ee632c7546690',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(131,5,'describe','done',17,NULL,NULL,NULL,NULL,NULL,0,'cache/76/720cfc255d6dd10406f7cc21bb4565425d6e4b',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(132,5,'describe','done',18,NULL,NULL,NULL,NULL,NULL,0,'cache/b2/f20ec136b3fe5511174899ab5106a6b6fb424f',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(133,5,'describe','done',19,NULL,NULL,NULL,NULL,NULL,0,'cache/1e/7410f942dd2f49055700193d28a5c5af4952e1',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(134,5,'describe','done',20,NULL,NULL,NULL,NULL,NULL,0,'cache/64/e417c2e5050acbde2030463300211e3a04c514',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(135,5,'describe','done',21,NULL,NULL,NULL,NULL,NULL,0,'cache/3f/ff89a2a07533627a419aa2549db30926cf6014',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(136,5,'describe','done',22,NULL,NULL,NULL,NULL,NULL,0,'cache/0c/a6816cebce66bf8e3f6316a6394e394d18cfb7',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(137,5,'describe','done',23,NULL,NULL,NULL,NULL,NULL,0,'cache/6d/3bdff29e38ffb8ce31c79fd49b9c5f87f5fc69',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(138,5,'describe','done',24,NULL,NULL,NULL,NULL,NULL,0,'cache/ff/cd72ca67ff61c27f3892ca3a3f17a66f7a2e80',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(139,5,'describe','failed',25,NULL,NULL,NULL,1.79890610736400175092e+09,1.79890612290799403183e+09,0,NULL,'no retina found: no bright band crosses a quarter of the image',NULL,NULL);
INSERT INTO "work_items" VALUES(140,5,'describe','failed',26,NULL,NULL,NULL,NULL,NULL,0,NULL,'not a readable image or volume: its content is of no format that Foveal reads',NULL,NULL);
INSERT INTO "work_items" VALUES(141,5,'dictionary','done',NULL,5,0,12,1.79890610800901937487e+09,1.79890612304800534245e+09,0,'cache/96/6c34fc16fcd8b284091d9cdfbf595082282166',NULL,0.164103175,168468480);
INSERT INTO "work_items" VALUES(142,5,'encode','done',NULL,5,0,12,1.79890610820600080482e+09,1.79890612320901846889e+09,0,'cache/10/ff4cf00bb17148bd34f23b2a5a2a6cd1813931',NULL,8.85677900000003681668e-03,174084096);
INSERT INTO "work_items" VALUES(143,5,'train','done',NULL,5,0,12,1.7989061082319915295e+09,1.79890612323400306705e+09,0,'models/4f02c281dd3c53f6ded5faec41f52d57a5f61d29.npz',NULL,7.61728899999997155489e-03,174084096);
INSERT INTO "work_items" VALUES(144,5,'encode','done',NULL,5,12,26,1.79890610820600080482e+09,1.79890612321199560167e+09,0,'cache/95/7d26484f72a5cd0b267a49cdd587322cdf4573',NULL,8.13078999999999885162e-03,169336832);
INSERT INTO "work_items" VALUES(145,5,'vote','done',NULL,5,12,26,1.79890610825500488279e+09,1.79890612325701665873e+09,0,NULL,NULL,4.26832000000004763151e-03,174084096);
INSERT INTO "work_items" VALUES(146,5,'dictionary','done',NULL,6,0,14,1.79890610800901937487e+09,1.79890612301799154284e+09,0,'cache/17/09fd7844c587387c423bd5c5a9b3ccc5ce613a',NULL,0.03562324,172560384);
INSERT INTO "work_items" VALUES(147,5,'encode','done',NULL,6,0,14,1.79890610807898497581e+09,1.7989061230820024013e+09,0,'cache/e8/847c30d32a0cab088de8b63b3fae0079895f69',NULL,0.00927296800000002,172990464);
INSERT INTO "work_items" VALUES(148,5,'train','done',NULL,6,0,14,1.79890610810698723795e+09,1.79890612311000466349e+09,0,'models/5364c99fa3bd1080aeef8c3fbc67fc2e5d2aaccb.npz',NULL,0.017373842,173821952);
INSERT INTO "work_items" VALUES(149,5,'encode','done',NULL,6,14,26,1.79890610807898497581e+09,1.79890612309298610687e+09,0,'cache/39/8ab4daca483e4405fa55d81ce3320f989062de',NULL,7.03554900000000205118e-03,173121536);
INSERT INTO "work_items" VALUES(150,5,'vote','done',NULL,6,14,26,1.79890610815498542783e+09,1.79890612315800285346e+09,0,NULL,NULL,7.20112000000000529453e-03,173953024);
INSERT INTO "work_items" VALUES(151,6,'describe','done',27,NULL,NULL,NULL,1.79890610952098083498e+09,1.7989061250490002632e+09,0,'cache/1c/9c954643cb7ff8a19c641ea03f6f476c9533a8',NULL,1.056118611,234508288);
INSERT INTO "work_items" VALUES(152,6,'describe','done',28,NULL,NULL,NULL,1.79890610952098083498e+09,1.79890612501600933074e+09,0,'cache/62/0e1c64fb3e12f558840916f5edb31509da8595',NULL,9.36126454999999912942e-01,235352064);
INSERT INTO "work_items" VALUES(153,6,'describe','done',29,NULL,NULL,NULL,1.79890610952098083498e+09,1.79890612595899343495e+09,0,'cache/64/8fedcb56664cda8ba09f4843b5b0f82978b439',NULL,3.4857697000000076315e-02,235876352);
INSERT INTO "work_items" VALUES(154,6,'describe','done',30,NULL,NULL,NULL,1.79890610952198648454e+09,1.79890612599898529048e+09,0,'cache/85/29eaf5f4a79326862c0221648401bf5d64005c',NULL,3.45900369999999623971e-02,236269568);
INSERT INTO "work_items" VALUES(155,6,'describe','done',31,NULL,NULL,NULL,1.79890611006300163267e+09,1.79890612603599977497e+09,0,'cache/6c/ce49de41b5848225e889ebc576e03897763337',NULL,3.46804359999999256558e-02,236400640);
INSERT INTO "work_items" VALUES(156,6,'describe','done',32,NULL,NULL,NULL,1.79890611006300163267e+09,1.7989061260749855042e+09,0,'cache/89/6246decd0f58c01bc19b57938ea48ec0ab2ee0',NULL,3.36452910000000215973e-02,236400640);
INSERT INTO "work_items" VALUES(157,6,'describe','done',33,NULL,NULL,NULL,1.79890611023000931739e+09,1.79890612609799885749e+09,0,'cache/5a/e0389a30c2343f71d0117c94a6b77ec4877bfe',NULL,5.38412920000002070963e-02,234647552);
INSERT INTO "work_items" VALUES(158,6,'describe','done',34,NULL,NULL,NULL,1.79890611023000931739e+09,1798906126.112,0,'cache/ea/af30a4f1011b10aa9da428ffd1b2d2f002fa1a',NULL,3.38289430000000557186e-02,236400640);
INSERT INTO "work_items" VALUES(159,6,'dictionary','done',NULL,7,0,8,1.79890611117999410627e+09,1.79890612618301153177e+09,0,'cache/64/f31b90209be5678b8962f7335a3165178a847c',NULL,0.04089619,237195264);
INSERT INTO "work_items" VALUES(160,6,'encode','done',NULL,7,0,8,1.79890611122698640825e+09,1.79890612623000383375e+09,0,'cache/48/70369d96dcc0e2a91793415ca567c1ff78c948',NULL,2.63992550000000658627e-02,238927872);
INSERT INTO "work_items" VALUES(161,6,'train','done',NULL,7,0,8,1.79890611127200722692e+09,1.79890612627498435978e+09,0,'models/cb4ec60023d3cb8bd9ba4be4fec5f866216ab82d.npz',NULL,7.73895975999999929939e-01,245334016);
INSERT INTO "work_items" VALUES(162,7,'describe','done',35,NULL,NULL,NULL,1.79890611329999876018e+09,1.79890612882399511334e+09,0,'cache/a3/a282916bbcf841abb03f8f8e03681824391a6f',NULL,0.19636347,173436928);
INSERT INTO "work_items" VALUES(163,7,'describe','done',36,NULL,NULL,NULL,1.79890611329999876018e+09,1.79890612885099148753e+09,0,'cache/b6/359ff6770338507d2de3e3bdaefad8cbddc93d',NULL,0.154095149,173461504);
INSERT INTO "work_items" VALUES(164,7,'encode','done',NULL,8,0,2,1.79890611401699328426e+09,1.7989061290200109482e+09,0,'cache/dd/b9058398119ab21cbe8097398e39acc41026a0',NULL,2.63517560000000039543e-02,176189440);
INSERT INTO "work_items" VALUES(165,7,'vote','done',NULL,8,0,2,1.79890611406398558611e+09,1.79890612906700325009e+09,0,NULL,NULL,5.20440199999999686397e-03,176189440);
INSERT INTO "work_items" VALUES(166,8,'describe','done',27,NULL,NULL,NULL,1.79890611537301087384e+09,1.79890613092400360106e+09,0,'cache/0a/f9ebfdecfe0c4a6288a85db90ebdf384717800',NULL,1.76637937000000011522e+00,241717248);
INSERT INTO "work_items" VALUES(167,8,'describe','done',28,NULL,NULL,NULL,1.79890611537401676179e+09,1.79890613094898843766e+09,0,'cache/d2/d7fa231202e9743177cddf3f579a725794f7b3',NULL,1.78456724499999985766e+00,241958912);
INSERT INTO "work_items" VALUES(168,8,'describe','done',29,NULL,NULL,NULL,1.79890611537401676179e+09,1.79890613272298812864e+09,0,'cache/24/25d0335ede4f39ff08a58cca595d28b207c3d4',NULL,2.87722569999999677747e-02,242089984);
INSERT INTO "work_items" VALUES(169,8,'describe','done',30,NULL,NULL,NULL,1.79890611537401676179e+09,1798906132.725,0,'cache/1b/19b73891cc96ea80fa02fc94cc750cba9099d8',NULL,0.0276469909999999,241848320);
INSERT INTO "work_items" VALUES(170,8,'describe','done',31,NULL,NULL,NULL,1.79890611604498481751e+09,1.79890613275400781632e+09,0,'cache/ea/4683ba5ea48343b0f6b373a70368d84bf1382d',NULL,3.12780579999998309403e-02,242089984);
INSERT INTO "work_items" VALUES(171,8,'describe','done',32,NULL,NULL,NULL,1.79890611604498481751e+09,1.79890613275899672509e+09,0,'cache/a6/acb2a7e9f3850308d1d48d938b49417a25cb91',NULL,2.83890299999998152458e-02,241848320);
INSERT INTO "work_items" VALUES(172,8,'describe','done',33,NULL,NULL,NULL,1.79890611604498481751e+09,1.79890613278901076313e+09,0,'cache/db/0ee081578afe02d9a3755ddfd8bf405b6665d6',NULL,2.83004529999999476785e-02,241848320);
INSERT INTO "work_items" VALUES(173,8,'describe','done',34,NULL,NULL,NULL,1.79890611604498481751e+09,1.79890613279001665113e+09,0,'cache/84/3d0fff1e2058b74c50daa80af0cf999815502b',NULL,3.09116130000000044475e-02,242221056);
INSERT INTO "work_items" VALUES(174,8,'encode','done',NULL,9,0,8,1.79890611787901210779e+09,1.79890613288198947909e+09,0,'cache/24/aff953246154ddfb9630345b21ead0c0da3258',NULL,6.57074899999998685018e-03,241848320);
INSERT INTO "work_items" VALUES(175,8,'train','done',NULL,9,0,8,1.79890611790299129483e+09,1798906133.90198,0,'models/8a9dd1a6f22a7994e5e8577798e292ed30bc608b.npz',NULL,3.343200659,366530560);
INSERT INTO "work_items" VALUES(176,9,'describe','done',27,NULL,NULL,NULL,NULL,NULL,0,'cache/0a/f9ebfdecfe0c4a6288a85db90ebdf384717800',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(177,9,'describe','done',28,NULL,NULL,NULL,NULL,NULL,0,'cache/d2/d7fa231202e9743177cddf3f579a725794f7b3',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(178,9,'describe','done',29,NULL,NULL,NULL,NULL,NULL,0,'cache/24/25d0335ede4f39ff08a58cca595d28b207c3d4',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(179,9,'describe','done',30,NULL,NULL,NULL,NULL,NULL,0,'cache/1b/19b73891cc96ea80fa02fc94cc750cba9099d8',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(180,9,'describe','done',31,NULL,NULL,NULL,NULL,NULL,0,'cache/ea/4683ba5ea48343b0f6b373a70368d84bf1382d',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(181,9,'describe','done',32,NULL,NULL,NULL,NULL,NULL,0,'cache/a6/acb2a7e9f3850308d1d48d938b49417a25cb91',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(182,9,'describe','done',33,NULL,NULL,NULL,NULL,NULL,0,'cache/db/0ee081578afe02d9a3755ddfd8bf405b6665d6',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(183,9,'describe','done',34,NULL,NULL,NULL,NULL,NULL,0,'cache/84/3d0fff1e2058b74c50daa80af0cf999815502b',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(184,9,'encode','done',NULL,10,0,8,1.79890612275599241255e+09,1.79890613836500144005e+09,0,'cache/cc/8acedbf69ea258a6f77310d90670432fc43e9a',NULL,0.171239129,157155328);
INSERT INTO "work_items" VALUES(185,9,'vote','done',NULL,10,0,8,1.79890612352199101443e+09,1.79890613852601432805e+09,0,NULL,NULL,1.4623432000000019526e-02,158547968);
INSERT INTO "work_items" VALUES(186,10,'describe','done',37,NULL,NULL,NULL,NULL,NULL,0,'cache/0a/f9ebfdecfe0c4a6288a85db90ebdf384717800',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(187,10,'describe','done',38,NULL,NULL,NULL,NULL,NULL,0,'cache/d2/d7fa231202e9743177cddf3f579a725794f7b3',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(188,10,'describe','done',39,NULL,NULL,NULL,NULL,NULL,0,'cache/24/25d0335ede4f39ff08a58cca595d28b207c3d4',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(189,10,'describe','done',40,NULL,NULL,NULL,NULL,NULL,0,'cache/1b/19b73891cc96ea80fa02fc94cc750cba9099d8',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(190,10,'describe','done',41,NULL,NULL,NULL,NULL,NULL,0,'cache/ea/4683ba5ea48343b0f6b373a70368d84bf1382d',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(191,10,'describe','done',42,NULL,NULL,NULL,NULL,NULL,0,'cache/a6/acb2a7e9f3850308d1d48d938b49417a25cb91',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(192,10,'describe','done',43,NULL,NULL,NULL,NULL,NULL,0,'cache/db/0ee081578afe02d9a3755ddfd8bf405b6665d6',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(193,10,'describe','done',44,NULL,NULL,NULL,NULL,NULL,0,'cache/84/3d0fff1e2058b74c50daa80af0cf999815502b',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(194,10,'encode','done',NULL,11,0,4,1.79890612494897985458e+09,1.79890614052298593522e+09,0,'cache/2a/d331d4085d006f9c4ea76632b7060f99678906',NULL,0.164160806,157356032);
INSERT INTO "work_items" VALUES(195,10,'train','done',NULL,11,0,4,1.7989061256959886551e+09,1.79890614069900608065e+09,0,'models/5eb4a08b4ba9172a40cb82bc9f0df50364b35901.npz',NULL,7.27930499999998592564e-03,158609408);
INSERT INTO "work_items" VALUES(196,10,'encode','done',NULL,11,4,8,1.79890612494897985458e+09,1.79890614049200654031e+09,0,'cache/ab/0daa3cfc9d25f30b37e59b580121d4c325c143',NULL,1.45461490000000026601e-01,157331456);
INSERT INTO "work_items" VALUES(197,10,'vote','done',NULL,11,4,8,1.79890612571900177004e+09,1.79890614072201943402e+09,0,NULL,NULL,7.63335900000000622256e-03,158801920);
INSERT INTO "work_items" VALUES(198,10,'encode','done',NULL,12,0,4,1.79890612494897985458e+09,1.79890614062598276135e+09,0,'cache/ea/228612f04d005a40d94da60106427c37ad9c53',NULL,2.32306800000001145711e-03,157331456);
INSERT INTO "work_items" VALUES(199,10,'train','done',NULL,12,0,4,1.79890612564601898195e+09,1.79890614064899635312e+09,0,'models/87762b71cb7305d79a88997d3445e8c28b9f2707.npz',NULL,7.23396200000001043939e-03,158584832);
INSERT INTO "work_items" VALUES(200,10,'encode','done',NULL,12,4,8,1.79890612494897985458e+09,1.79890614062900042538e+09,0,'cache/05/d23bc8b3f55964c96b502c3ce04b1722ff4249',NULL,1.78106400000002662586e-03,157331456);
INSERT INTO "work_items" VALUES(201,10,'vote','done',NULL,12,4,8,1.7989061256689920426e+09,1.79890614067599272727e+09,0,NULL,NULL,6.76385100000001515674e-03,158777344);
INSERT INTO "work_items" VALUES(202,11,'describe','done',37,NULL,NULL,NULL,NULL,NULL,0,'cache/0a/f9ebfdecfe0c4a6288a85db90ebdf384717800',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(203,11,'describe','done',38,NULL,NULL,NULL,NULL,NULL,0,'cache/d2/d7fa231202e9743177cddf3f579a725794f7b3',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(204,11,'describe','done',39,NULL,NULL,NULL,NULL,NULL,0,'cache/24/25d0335ede4f39ff08a58cca595d28b207c3d4',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(205,11,'describe','done',40,NULL,NULL,NULL,NULL,NULL,0,'cache/1b/19b73891cc96ea80fa02fc94cc750cba9099d8',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(206,11,'describe','done',41,NULL,NULL,NULL,NULL,NULL,0,'cache/ea/4683ba5ea48343b0f6b373a70368d84bf1382d',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(207,11,'describe','done',42,NULL,NULL,NULL,NULL,NULL,0,'cache/a6/acb2a7e9f3850308d1d48d938b49417a25cb91',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(208,11,'describe','done',43,NULL,NULL,NULL,NULL,NULL,0,'cache/db/0ee081578afe02d9a3755ddfd8bf405b6665d6',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(209,11,'describe','done',44,NULL,NULL,NULL,NULL,NULL,0,'cache/84/3d0fff1e2058b74c50daa80af0cf999815502b',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(210,11,'encode','done',NULL,13,0,4,1.79890612582401037211e+09,1.79890614082799339297e+09,0,'cache/2a/d331d4085d006f9c4ea76632b7060f99678906',NULL,3.37801300000001303303e-03,158801920);
INSERT INTO "work_items" VALUES(211,11,'train','done',NULL,13,0,4,1.79890612585100674626e+09,1.7989061408530185222e+09,0,'models/476dced95805d6b8afbed8a8ea8a9d1fc7de353b.npz',NULL,5.02876299999999165635e-03,159133696);
INSERT INTO "work_items" VALUES(212,11,'encode','done',NULL,13,4,8,1.79890612582401037211e+09,1.79890614082899928096e+09,0,'cache/ab/0daa3cfc9d25f30b37e59b580121d4c325c143',NULL,3.34551199999999493428e-03,158908416);
INSERT INTO "work_items" VALUES(213,11,'vote','done',NULL,13,4,8,1.79890612587498569486e+09,1.79890614087699747081e+09,0,NULL,NULL,4.39654999999999906989e-03,159133696);
INSERT INTO "work_items" VALUES(214,11,'encode','done',NULL,14,0,4,1.79890612582401037211e+09,1.79890614083201670647e+09,0,'cache/ea/228612f04d005a40d94da60106427c37ad9c53',NULL,1.06812900000000099431e-03,158801920);
INSERT INTO "work_items" VALUES(215,11,'train','done',NULL,14,0,4,1.79890612585100674626e+09,1798906140.85499,0,'models/56c9ecc045a81258f1effe25bc161c94c3ca1e24.npz',NULL,4.82378900000002275305e-03,159318016);
INSERT INTO "work_items" VALUES(216,11,'encode','done',NULL,14,4,8,1.79890612582401037211e+09,1.79890614083499407764e+09,0,'cache/05/d23bc8b3f55964c96b502c3ce04b1722ff4249',NULL,9.42714999999982872225e-04,158801920);
INSERT INTO "work_items" VALUES(217,11,'vote','done',NULL,14,4,8,1.79890612587498569486e+09,1.79890614087900900844e+09,0,NULL,NULL,4.08282299999998543604e-03,159318016);
INSERT INTO "work_items" VALUES(218,12,'describe','done',45,NULL,NULL,NULL,1.79890612746898221965e+09,1.79890614301200890538e+09,0,'cache/ab/2092bd240fb9606a4df416c05066c7f95b1eba',NULL,1.48922135999999982747e-01,171503616);
INSERT INTO "work_items" VALUES(219,12,'describe','done',46,NULL,NULL,NULL,1.79890612746998810765e+09,1.79890614298899555213e+09,0,'cache/ce/eb7fae75c7cb5b20555fdd6a5e10d31c104e5e',NULL,0.157603007,171859968);
INSERT INTO "work_items" VALUES(220,12,'describe','done',47,NULL,NULL,NULL,1.79890612746998810765e+09,1.79890614313600754733e+09,0,'cache/7c/ebbdb1f8089d2e357942afc7f1e8b7a5db2f96',NULL,6.11369399999997509276e-03,171859968);
INSERT INTO "work_items" VALUES(221,12,'describe','done',48,NULL,NULL,NULL,1.79890612746998810765e+09,1.79890614314300799369e+09,0,'cache/88/b81d4e8999747da110ce64900519e5464fd05a',NULL,5.75066600000001537651e-03,171859968);
INSERT INTO "work_items" VALUES(222,12,'encode','done',NULL,15,0,4,1.798906128174993515e+09,1.7989061431790165901e+09,0,'cache/91/c8258bb9105bac48e6e59ba9adc2c19e7f83e0',NULL,5.55378579999999955063e-02,176128000);
INSERT INTO "work_items" VALUES(223,12,'vote','done',NULL,15,0,4,1.79890612824198150633e+09,1.79890614324600481982e+09,0,NULL,NULL,6.69992199999999704651e-03,174809088);
CREATE INDEX ix_datasets_digest ON datasets (digest);
CREATE INDEX ix_runs_state ON runs (state);
CREATE INDEX ix_volumes_patient_id ON volumes (patient_id);
CREATE INDEX ix_scans_volume_id ON scans (volume_id);
CREATE INDEX ix_predictions_run_id_level_truth_predicted ON predictions (run_id, level, truth, predicted);
CREATE UNIQUE INDEX uq_predictions_voted ON predictions (fold_id, volume_id) WHERE scan_id IS NULL;
CREATE INDEX ix_work_items_fold_id_stage_start ON work_items (fold_id, stage, start);
CREATE INDEX ix_work_items_run_id_state_stage_fold_id ON work_items (run_id, state, stage, fold_id);
CREATE INDEX ix_scans_digest ON scans (digest);
CREATE INDEX ix_fold_scans_scan_id ON fold_scans (scan_id);
CREATE INDEX ix_predictions_scan_id ON predictions (scan_id);
CREATE INDEX ix_predictions_volume_id ON predictions (volume_id);
CREATE VIEW scan_predictions AS 
        SELECT 
    predictions.run_id AS run, folds.number AS fold, datasets.name AS dataset,
    COALESCE(runs.variant, runs.recipe ->> 'name') AS recipe, runs.model_name AS model,
    patients.name AS patient, volumes.name AS volume, volumes.eye, volumes.visit, scans.path AS scan, truth, predicted, confidence, review, quality, unfamiliarity, 'S' || scans.id AS pseudonym 
    FROM predictions
    JOIN runs ON runs.id = predictions.run_id
    JOIN folds ON folds.id = predictions.fold_id
    JOIN volumes ON volumes.id = predictions.volume_id
    JOIN patients ON patients.id = volumes.patient_id
    JOIN datasets ON datasets.id = patients.dataset_id
        JOIN scans ON scans.id = predictions.scan_id;
CREATE VIEW volume_predictions AS 
        SELECT 
    predictions.run_id AS run, folds.number AS fold, datasets.name AS dataset,
    COALESCE(runs.variant, runs.recipe ->> 'name') AS recipe, runs.model_name AS model,
    patients.name AS patient, volumes.name AS volume, volumes.eye, volumes.visit, truth, predicted, confidence, review, quality, unfamiliarity, majority, 'V' || volumes.id AS pseudonym 
    FROM predictions
    JOIN runs ON runs.id = predictions.run_id
    JOIN folds ON folds.id = predictions.fold_id
    JOIN volumes ON volumes.id = predictions.volume_id
    JOIN patients ON patients.id = volumes.patient_id
    JOIN datasets ON datasets.id = patients.dataset_id
        WHERE level = 'volume';
CREATE VIEW class_scores AS 
        SELECT predictions.run_id AS run, folds.number AS fold, level,
            COALESCE('S' || scan_id, 'V' || volume_id) AS pseudonym, score.key AS class,
            CAST(score.value AS DOUBLE PRECISION) AS score,
            (SELECT CAST(odds.value AS DOUBLE PRECISION) FROM json_each(probabilities) AS odds
                WHERE odds.key = score.key) AS probability
        FROM predictions JOIN folds ON folds.id = fold_id CROSS JOIN json_each(scores) AS score;
CREATE VIEW run_metrics AS 
        SELECT runs.id AS run, datasets.name AS dataset,
            COALESCE(runs.variant, runs.recipe ->> 'name') AS recipe, runs.model_name AS model,
            level, metrics.name AS metric, value, low, high,
            CASE WHEN runs.kind <> 'evaluate' THEN NULL
                WHEN CAST(runs.protocol ->> 'by_image' AS TEXT) IN ('1', 'true') THEN 'image'
                WHEN datasets.patients_known THEN 'patient' ELSE 'volume or image' END AS split_by
        FROM metrics JOIN runs ON runs.id = run_id JOIN datasets ON datasets.id = dataset_id;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('runs',12);
INSERT INTO "sqlite_sequence" VALUES('work_items',223);
INSERT INTO "sqlite_sequence" VALUES('folds',15);
INSERT INTO "sqlite_sequence" VALUES('models',11);
COMMIT;
