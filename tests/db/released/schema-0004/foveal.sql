BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
CREATE TABLE "datasets" (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name TEXT NOT NULL, 
	source TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	patients_known BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, 
	audit JSON
);
INSERT INTO "datasets" VALUES(1,'scans','/data/scans','da058cc0d2bf1ce96224692028214beb98dfc10567072acf9a7b67ff6c7c6d17',1,'2027-01-02 17:46:05.571920','{"patients": 12, "patients_known": true, "volumes": 12, "scans": {"total": 26, "unreadable": 1}, "classes": {"cysts": 8, "drusen": 8, "healthy": 10}, "by_class": {"cysts": {"patients": 4, "volumes": 4, "scans": 8}, "drusen": {"patients": 4, "volumes": 4, "scans": 8}, "healthy": {"patients": 4, "volumes": 4, "scans": 10}}, "by_split": {}, "sizes": {"different": 2, "commonest": [{"width": 144, "height": 128, "scans": 24}, {"width": 64, "height": 64, "scans": 1}]}, "slices": {"least": 2, "most": 4}, "shortcuts": {"size": {"right": 11, "of": 25, "balanced_accuracy": 0.4444, "chance": 0.3333, "notable": false}, "slice_count": {"right": 4, "of": 12, "balanced_accuracy": 0.3333, "chance": 0.3333, "notable": false}}, "unreadable": [{"scan": "/data/scans/healthy/healthy-3/macula/4.png", "reason": "not a readable image or volume: its content is of no format that Foveal reads"}], "skipped": {"total": 0, "files": []}, "listing": [{"volume": "cysts/cysts-0/macula", "patient": "cysts-0", "label": "cysts", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/scans/cysts/cysts-0/macula/1.png", "/data/scans/cysts/cysts-0/macula/2.jpg"]}, {"volume": "cysts/cysts-1/macula", "patient": "cysts-1", "label": "cysts", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/scans/cysts/cysts-1/macula/1.jpg", "/data/scans/cysts/cysts-1/macula/2.jpg"]}, {"volume": "cysts/cysts-2/macula", "patient": "cysts-2", "label": "cysts", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/scans/cysts/cysts-2/macula/1.jpg", "/data/scans/cysts/cysts-2/macula/2.jpg"]}, {"volume": "cysts/cysts-3/macula", "patient": "cysts-3", "label": "cysts", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/scans/cysts/cysts-3/macula/1.jpg", "/data/scans/cysts/cysts-3/macula/2.jpg"]}, {"volume": "drusen/drusen-0/macula", "patient": "drusen-0", "label": "drusen", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/scans/drusen/drusen-0/macula/1.png", "/data/scans/drusen/drusen-0/macula/2.jpg"]}, {"volume": "drusen/drusen-1/macula", "patient": "drusen-1", "label": "drusen", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/scans/drusen/drusen-1/macula/1.jpg", "/data/scans/drusen/drusen-1/macula/2.jpg"]}, {"volume": "drusen/drusen-2/macula", "patient": "drusen-2", "label": "drusen", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/scans/drusen/drusen-2/macula/1.jpg", "/data/scans/drusen/drusen-2/macula/2.jpg"]}, {"volume": "drusen/drusen-3/macula", "patient": "drusen-3", "label": "drusen", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/scans/drusen/drusen-3/macula/1.jpg", "/data/scans/drusen/drusen-3/macula/2.jpg"]}, {"volume": "healthy/healthy-0/macula", "patient": "healthy-0", "label": "healthy", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/scans/healthy/healthy-0/macula/1.png", "/data/scans/healthy/healthy-0/macula/2.jpg"]}, {"volume": "healthy/healthy-1/macula", "patient": "healthy-1", "label": "healthy", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/scans/healthy/healthy-1/macula/1.jpg", "/data/scans/healthy/healthy-1/macula/2.jpg"]}, {"volume": "healthy/healthy-2/macula", "patient": "healthy-2", "label": "healthy", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/scans/healthy/healthy-2/macula/1.jpg", "/data/scans/healthy/healthy-2/macula/2.jpg"]}, {"volume": "healthy/healthy-3/macula", "patient": "healthy-3", "label": "healthy", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/scans/healthy/healthy-3/macula/1.jpg", "/data/scans/healthy/healthy-3/macula/2.jpg", "/data/scans/healthy/healthy-3/macula/3.png", "/data/scans/healthy/healthy-3/macula/4.png"]}], "findings": [{"kind": "unreadable", "message": "1 of 26 scans cannot be read.", "examples": ["/data/scans/healthy/healthy-3/macula/4.png: not a readable image or volume: its content is of no format that Foveal reads"]}]}');
INSERT INTO "datasets" VALUES(2,'eyes','/data/eyes','7058dc562f8679c5da68a111e8b33af3041ce86eb6c0cad61ee49969cc3abd9b',1,'2027-01-02 17:46:32.740298','{"patients": 8, "patients_known": true, "volumes": 8, "scans": {"total": 8, "unreadable": 0}, "classes": {"cataract": 4, "normal": 4}, "by_class": {"cataract": {"patients": 4, "volumes": 4, "scans": 4}, "normal": {"patients": 4, "volumes": 4, "scans": 4}}, "by_split": {}, "sizes": {"different": 1, "commonest": [{"width": 200, "height": 150, "scans": 8}]}, "slices": {"least": 1, "most": 1}, "shortcuts": {}, "unreadable": [], "skipped": {"total": 0, "files": []}, "listing": [{"volume": "cataract/eye-0/visit", "patient": "eye-0", "label": "cataract", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/eyes/cataract/eye-0/visit/1.jpg"]}, {"volume": "cataract/eye-1/visit", "patient": "eye-1", "label": "cataract", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/eyes/cataract/eye-1/visit/1.jpg"]}, {"volume": "cataract/eye-2/visit", "patient": "eye-2", "label": "cataract", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/eyes/cataract/eye-2/visit/1.jpg"]}, {"volume": "cataract/eye-3/visit", "patient": "eye-3", "label": "cataract", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/eyes/cataract/eye-3/visit/1.jpg"]}, {"volume": "normal/eye-4/visit", "patient": "eye-4", "label": "normal", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/eyes/normal/eye-4/visit/1.jpg"]}, {"volume": "normal/eye-5/visit", "patient": "eye-5", "label": "normal", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/eyes/normal/eye-5/visit/1.jpg"]}, {"volume": "normal/eye-6/visit", "patient": "eye-6", "label": "normal", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/eyes/normal/eye-6/visit/1.jpg"]}, {"volume": "normal/eye-7/visit", "patient": "eye-7", "label": "normal", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/eyes/normal/eye-7/visit/1.jpg"]}], "findings": []}');
INSERT INTO "datasets" VALUES(3,'boxes.csv','/data/boxes.csv','b83aa13193f27b9f49953ef03af4c94f2793b991d879bc1391d32a3a4dbe4f91',1,'2027-01-02 17:46:37.159057','{"patients": 2, "patients_known": true, "volumes": 2, "scans": {"total": 2, "unreadable": 0}, "classes": {"cataract": 1, "normal": 1}, "by_class": {"cataract": {"patients": 1, "volumes": 1, "scans": 1}, "normal": {"patients": 1, "volumes": 1, "scans": 1}}, "by_split": {}, "sizes": {"different": 2, "commonest": [{"width": 43, "height": 43, "scans": 1}, {"width": 55, "height": 55, "scans": 1}]}, "slices": {"least": 1, "most": 1}, "shortcuts": {}, "unreadable": [], "skipped": {"total": 0, "files": []}, "listing": [{"volume": "eyes/cataract/eye-0/visit/1.jpg at 73,56", "patient": "eye-0", "label": "cataract", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/eyes/cataract/eye-0/visit/1.jpg"]}, {"volume": "eyes/normal/eye-4/visit/1.jpg at 73,55", "patient": "eye-4", "label": "normal", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/eyes/normal/eye-4/visit/1.jpg"]}], "findings": []}');
INSERT INTO "datasets" VALUES(4,'eyes.csv','/data/eyes.csv','1bd5c593c995e97a4f7187aab1274ac511ac353b124662b4c13ed5cd4339baed',0,'2027-01-02 17:46:47.936025','{"patients": 8, "patients_known": false, "volumes": 8, "scans": {"total": 8, "unreadable": 0}, "classes": {"cataract": 4, "normal": 4}, "by_class": {"cataract": {"patients": 4, "volumes": 4, "scans": 4}, "normal": {"patients": 4, "volumes": 4, "scans": 4}}, "by_split": {}, "sizes": {"different": 1, "commonest": [{"width": 200, "height": 150, "scans": 8}]}, "slices": {"least": 1, "most": 1}, "shortcuts": {}, "unreadable": [], "skipped": {"total": 0, "files": []}, "listing": [{"volume": "eyes/cataract/eye-0/visit/1.jpg", "patient": "eyes/cataract/eye-0/visit/1.jpg", "label": "cataract", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/eyes/cataract/eye-0/visit/1.jpg"]}, {"volume": "eyes/cataract/eye-1/visit/1.jpg", "patient": "eyes/cataract/eye-1/visit/1.jpg", "label": "cataract", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/eyes/cataract/eye-1/visit/1.jpg"]}, {"volume": "eyes/cataract/eye-2/visit/1.jpg", "patient": "eyes/cataract/eye-2/visit/1.jpg", "label": "cataract", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/eyes/cataract/eye-2/visit/1.jpg"]}, {"volume": "eyes/cataract/eye-3/visit/1.jpg", "patient": "eyes/cataract/eye-3/visit/1.jpg", "label": "cataract", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/eyes/cataract/eye-3/visit/1.jpg"]}, {"volume": "eyes/normal/eye-4/visit/1.jpg", "patient": "eyes/normal/eye-4/visit/1.jpg", "label": "normal", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/eyes/normal/eye-4/visit/1.jpg"]}, {"volume": "eyes/normal/eye-5/visit/1.jpg", "patient": "eyes/normal/eye-5/visit/1.jpg", "label": "normal", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/eyes/normal/eye-5/visit/1.jpg"]}, {"volume": "eyes/normal/eye-6/visit/1.jpg", "patient": "eyes/normal/eye-6/visit/1.jpg", "label": "normal", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/eyes/normal/eye-6/visit/1.jpg"]}, {"volume": "eyes/normal/eye-7/visit/1.jpg", "patient": "eyes/normal/eye-7/visit/1.jpg", "label": "normal", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/eyes/normal/eye-7/visit/1.jpg"]}], "findings": [{"kind": "no_patient_ids", "message": "No patient is known for 8 images, so data is split by image: if one person has several, cross-validated figures are too high."}]}');
INSERT INTO "datasets" VALUES(5,'exports','/data/exports','33b9f79487ba460c6e0913232d1587971d5983dc0ac25db3f44444692e8d8fe7',0,'2027-01-02 17:46:50.442331','{"patients": 2, "patients_known": false, "volumes": 2, "scans": {"total": 4, "unreadable": 0}, "classes": {}, "by_class": {}, "by_split": {}, "sizes": {"different": 1, "commonest": [{"width": 144, "height": 128, "scans": 4}]}, "slices": {"least": 2, "most": 2}, "shortcuts": {}, "unreadable": [], "skipped": {"total": 0, "files": []}, "listing": [{"volume": "series/IM1", "patient": "series", "label": null, "eye": null, "visit": null, "date": "2024-05-01", "split": null, "scans": ["/data/exports/series/IM1#1", "/data/exports/series/IM1#2"]}, {"volume": "stack.npy", "patient": "stack.npy", "label": null, "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/exports/stack.npy#1", "/data/exports/stack.npy#2"]}], "findings": [{"kind": "no_patient_ids", "message": "No patient is known for 1 volume, so data is split by volume: if one person has several, cross-validated figures are too high."}]}');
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
INSERT INTO "folds" VALUES(11,10,1,7,1);
INSERT INTO "folds" VALUES(12,10,2,10,1);
INSERT INTO "folds" VALUES(13,11,1,8,1);
INSERT INTO "folds" VALUES(14,11,2,9,1);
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
INSERT INTO "metrics" VALUES(2,'scan','brier',1.35841251661380124811e-03,4.22263033069822087215e-04,2.47901966088944544081e-03);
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
INSERT INTO "metrics" VALUES(2,'volume','brier',1.28785031847655773162e-03,4.03833427030684394276e-04,2.36457154250377128007e-03);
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
INSERT INTO "metrics" VALUES(4,'scan','brier',0.00611082340280215,3.82400549149340598237e-03,8.57876116417477865838e-03);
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
INSERT INTO "metrics" VALUES(4,'volume','brier',0.00524375153084596,3.62285361158816952842e-03,7.03934159782994544468e-03);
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
INSERT INTO "metrics" VALUES(5,'scan','macro_f1',8.30392156862745145495e-01,5.33211879714043490707e-01,1.0);
INSERT INTO "metrics" VALUES(5,'scan','auc',9.24479166666666629659e-01,0.655636962246159,1.0);
INSERT INTO "metrics" VALUES(5,'scan','brier',4.51485673586527525014e-01,2.86339610692539214831e-01,6.19912781005677149259e-01);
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
INSERT INTO "metrics" VALUES(5,'volume','brier',4.28703347841898618764e-01,2.66440049216118912678e-01,6.04741518792344501243e-01);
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
INSERT INTO "metrics" VALUES(9,'scan','brier',4.0798142552375793457e-02,1.25186218244063354743e-02,6.68032121519323840441e-02);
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
INSERT INTO "metrics" VALUES(9,'volume','brier',4.0798142552375793457e-02,1.25186218244063354743e-02,6.68032121519323840441e-02);
INSERT INTO "metrics" VALUES(9,'volume','sensitivity_cataract',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'volume','sensitivity_normal',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'volume','specificity_cataract',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'volume','specificity_normal',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'volume','auc_cataract',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'volume','auc_normal',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'volume','ece',1.24294499999999988326e-01,NULL,NULL);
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
INSERT INTO "models" VALUES(1,'oct',1,'{"method": "fisher-vectors", "version": 1, "name": "oct", "window": {"columns": 384, "above": 160, "below": 44, "degree": 4, "rescaling": 0.75, "gamma": true}, "patches": {"sizes": [24, 48], "gray_weight": 1.0, "places": true, "mirror": true}, "dictionary": {"atoms": 8, "axes": 48, "samples": 1500, "passes": 6}, "copies": {"rough": true, "sides": true}, "svm": {"C": 10.0, "balance": 0.1}, "healthy": {"names": ["normal", "no", "nor", "healthy", "control"], "handicap": 0.35}, "vote": {"rule": "run", "run_share": 0.06, "min_run": 3}, "review": {"min_quality": 0.5, "doubted": 0.12}}','["cysts", "drusen", "healthy"]','models/cba9312b85c1695733efbf124864f5a2cc164f92.npz','2027-01-02 17:46:11.030104',NULL);
INSERT INTO "models" VALUES(2,'sun2017',3,'{"method": "sparse-coding", "version": 1, "name": "sun2017", "align": {"denoiser": "bm3d", "sigma": 45.0, "blur": 2.0, "median_size": 35, "closing_radius": 40, "opening_radius": 5, "rule": "sun", "line_margin": 0.01, "crop_margin": 0}, "sift": {"patch_size": 16, "step": 8, "smoothing": 0.8, "flat_threshold": 1.0}, "dictionary": {"atoms": 8, "penalty": 0.3, "samples": 1500, "passes": 1}, "pooling": {"levels": [4, 2, 1]}, "svm": {"C": 10.0}}','["cysts", "drusen", "healthy"]','models/08b7c8b7f9af3b98150ad46980568c5884915865.npz','2027-01-02 17:46:26.304620',NULL);
INSERT INTO "models" VALUES(3,NULL,5,'{"method": "sparse-coding", "version": 1, "name": "sun2017", "align": {"denoiser": "bm3d", "sigma": 45.0, "blur": 2.0, "median_size": 35, "closing_radius": 40, "opening_radius": 5, "rule": "sun", "line_margin": 0.01, "crop_margin": 0}, "sift": {"patch_size": 16, "step": 8, "smoothing": 0.8, "flat_threshold": 1.0}, "dictionary": {"atoms": 8, "penalty": 0.3, "samples": 1500, "passes": 1}, "pooling": {"levels": [4, 2, 1]}, "svm": {"C": 10.0}}','["cysts", "drusen", "healthy"]','models/40d3b5f810f534881c2709188ea51c1f1db57c4e.npz','2027-01-02 17:46:31.230256',NULL);
INSERT INTO "models" VALUES(4,NULL,5,'{"method": "sparse-coding", "version": 1, "name": "sun2017", "align": {"denoiser": "bm3d", "sigma": 45.0, "blur": 2.0, "median_size": 35, "closing_radius": 40, "opening_radius": 5, "rule": "sun", "line_margin": 0.01, "crop_margin": 0}, "sift": {"patch_size": 16, "step": 8, "smoothing": 0.8, "flat_threshold": 1.0}, "dictionary": {"atoms": 8, "penalty": 0.3, "samples": 1500, "passes": 1}, "pooling": {"levels": [4, 2, 1]}, "svm": {"C": 10.0}}','["cysts", "drusen", "healthy"]','models/96510b935832ab15dc944258c3e45422915fa805.npz','2027-01-02 17:46:31.359344',NULL);
INSERT INTO "models" VALUES(5,'lens',6,'{"method": "lens-coding", "version": 1, "name": "lens", "lens": {"find": true}, "tone": {"remove_glare": true, "gamma": 0.35}, "sift": {"patch_size": 32, "step": 8, "smoothing": 0.8, "flat_threshold": 0.1}, "dictionary": {"atoms": 8, "penalty": 0.4, "samples": 1500, "passes": 1}, "colour": {"weight": 0.35}, "svm": {"C": 3.0}}','["cataract", "normal"]','models/9842b703ad9fcb513e1eb037280a40515b1ff70d.npz','2027-01-02 17:46:35.552559',NULL);
INSERT INTO "models" VALUES(6,'wang',8,'{"method": "wang2017", "version": 1, "name": "wang2017-3", "lens": {"find": true}, "features": {"kind": "texture", "distance": 1, "gradient_levels": 10}, "classifier": {"kind": "genetic", "C": 1.0, "individuals": 30, "crossover": 0.7, "mutation": 0.3, "steps": 5, "repeats": 1}}','["cataract", "normal"]','models/45ce5dcde80b9383926e7f284010393521036672.npz','2027-01-02 17:46:44.442667','{"features": ["red deviation", "green skew", "sum average", "entropy", "difference variance", "difference entropy", "maximal correlation", "small-gradient dominance", "gradient mean", "gray entropy", "mixed entropy"]}');
INSERT INTO "models" VALUES(7,NULL,10,'{"method": "wang2017", "version": 1, "name": "wang2017-4", "lens": {"find": true}, "features": {"kind": "texture", "distance": 1, "gradient_levels": 10}, "classifier": {"kind": "knn", "k": 1}}','["cataract", "normal"]','models/488974c3d8b8a3f7d9c605e012fac3c05e26aebb.npz','2027-01-02 17:46:48.698038',NULL);
INSERT INTO "models" VALUES(8,NULL,11,'{"method": "wang2017", "version": 1, "name": "wang2017-4", "lens": {"find": true}, "features": {"kind": "texture", "distance": 1, "gradient_levels": 10}, "classifier": {"kind": "knn", "k": 3}}','["cataract", "normal"]','models/97da60b9e27a4aaa0a8b4dcd40482ba454d36a19.npz','2027-01-02 17:46:48.721821',NULL);
INSERT INTO "models" VALUES(9,NULL,11,'{"method": "wang2017", "version": 1, "name": "wang2017-4", "lens": {"find": true}, "features": {"kind": "texture", "distance": 1, "gradient_levels": 10}, "classifier": {"kind": "knn", "k": 3}}','["cataract", "normal"]','models/ac7896a20e7f9db5e93fd8d7d12b5ae6fbaa98ca.npz','2027-01-02 17:46:48.732733',NULL);
INSERT INTO "models" VALUES(10,NULL,10,'{"method": "wang2017", "version": 1, "name": "wang2017-4", "lens": {"find": true}, "features": {"kind": "texture", "distance": 1, "gradient_levels": 10}, "classifier": {"kind": "knn", "k": 1}}','["cataract", "normal"]','models/eb167d057dd14deba4d2817264a5e17627afe928.npz','2027-01-02 17:46:48.750241',NULL);
INSERT INTO "models" VALUES(11,NULL,NULL,'{"method": "fisher-vectors", "version": 1, "name": "oct", "window": {"columns": 384, "above": 160, "below": 44, "degree": 4, "rescaling": 0.75, "gamma": true}, "patches": {"sizes": [24, 48], "gray_weight": 1.0, "places": true, "mirror": true}, "dictionary": {"atoms": 64, "axes": 48, "samples": 30000, "passes": 6}, "copies": {"rough": true, "sides": true}, "svm": {"C": 10.0, "balance": 0.1}, "healthy": {"names": ["normal", "no", "nor", "healthy", "control"], "handicap": 0.35}, "vote": {"rule": "run", "run_share": 0.06, "min_run": 3}, "review": {"min_quality": 0.5, "doubted": 0.12}}','["AMD", "DME", "NORMAL"]','models/12b4fb967fb992285e42c0f23177e3caaf868bf3.npz','2027-01-02 17:46:50.449882',NULL);
CREATE TABLE "patients" (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	dataset_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	linked_to TEXT, 
	CONSTRAINT uq_patients_dataset_id_name UNIQUE (dataset_id, name), 
	CONSTRAINT fk_patients_dataset_id FOREIGN KEY(dataset_id) REFERENCES datasets (id)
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
INSERT INTO "predictions" VALUES(129,10,11,'scan',23,37,'cataract','cataract',NULL,'{"cataract": 1.0, "normal": 0.0}','{"cataract": 0.833333, "normal": 0.166667}',0.833333,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(130,10,11,'volume',23,NULL,'cataract','cataract',NULL,'{"cataract": 1.0, "normal": 0.0}','{"cataract": 0.833333, "normal": 0.166667}',0.833333,NULL,NULL,'cataract');
INSERT INTO "predictions" VALUES(131,10,11,'scan',25,39,'cataract','cataract',NULL,'{"cataract": 1.0, "normal": 0.0}','{"cataract": 0.833333, "normal": 0.166667}',0.833333,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(132,10,11,'volume',25,NULL,'cataract','cataract',NULL,'{"cataract": 1.0, "normal": 0.0}','{"cataract": 0.833333, "normal": 0.166667}',0.833333,NULL,NULL,'cataract');
INSERT INTO "predictions" VALUES(133,10,11,'scan',27,41,'normal','normal',NULL,'{"cataract": 0.0, "normal": 1.0}','{"cataract": 0.166667, "normal": 0.833333}',0.833333,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(134,10,11,'volume',27,NULL,'normal','normal',NULL,'{"cataract": 0.0, "normal": 1.0}','{"cataract": 0.166667, "normal": 0.833333}',0.833333,NULL,NULL,'normal');
INSERT INTO "predictions" VALUES(135,10,11,'scan',30,44,'normal','normal',NULL,'{"cataract": 0.0, "normal": 1.0}','{"cataract": 0.166667, "normal": 0.833333}',0.833333,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(136,10,11,'volume',30,NULL,'normal','normal',NULL,'{"cataract": 0.0, "normal": 1.0}','{"cataract": 0.166667, "normal": 0.833333}',0.833333,NULL,NULL,'normal');
INSERT INTO "predictions" VALUES(137,11,13,'scan',23,37,'cataract','normal',NULL,'{"cataract": 0.333347, "normal": 0.666653}','{"cataract": 0.49938, "normal": 0.50062}',0.50062,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(138,11,13,'volume',23,NULL,'cataract','normal',NULL,'{"cataract": 0.333347, "normal": 0.666653}','{"cataract": 0.49938, "normal": 0.50062}',0.50062,NULL,NULL,'normal');
INSERT INTO "predictions" VALUES(139,11,13,'scan',25,39,'cataract','cataract',NULL,'{"cataract": 0.666678, "normal": 0.333322}','{"cataract": 0.50062, "normal": 0.49938}',0.50062,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(140,11,13,'volume',25,NULL,'cataract','cataract',NULL,'{"cataract": 0.666678, "normal": 0.333322}','{"cataract": 0.50062, "normal": 0.49938}',0.50062,NULL,NULL,'cataract');
INSERT INTO "predictions" VALUES(141,11,13,'scan',27,41,'normal','normal',NULL,'{"cataract": 0.333322, "normal": 0.666678}','{"cataract": 0.49938, "normal": 0.50062}',0.50062,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(142,11,13,'volume',27,NULL,'normal','normal',NULL,'{"cataract": 0.333322, "normal": 0.666678}','{"cataract": 0.49938, "normal": 0.50062}',0.50062,NULL,NULL,'normal');
INSERT INTO "predictions" VALUES(143,11,13,'scan',30,44,'normal','normal',NULL,'{"cataract": 0.333322, "normal": 0.666678}','{"cataract": 0.49938, "normal": 0.50062}',0.50062,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(144,11,13,'volume',30,NULL,'normal','normal',NULL,'{"cataract": 0.333322, "normal": 0.666678}','{"cataract": 0.49938, "normal": 0.50062}',0.50062,NULL,NULL,'normal');
INSERT INTO "predictions" VALUES(145,11,14,'scan',24,38,'cataract','cataract',NULL,'{"cataract": 0.666669, "normal": 0.333331}','{"cataract": 0.50062, "normal": 0.49938}',0.50062,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(146,11,14,'volume',24,NULL,'cataract','cataract',NULL,'{"cataract": 0.666669, "normal": 0.333331}','{"cataract": 0.50062, "normal": 0.49938}',0.50062,NULL,NULL,'cataract');
INSERT INTO "predictions" VALUES(147,11,14,'scan',26,40,'cataract','normal',NULL,'{"cataract": 0.333347, "normal": 0.666653}','{"cataract": 0.49938, "normal": 0.50062}',0.50062,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(148,11,14,'volume',26,NULL,'cataract','normal',NULL,'{"cataract": 0.333347, "normal": 0.666653}','{"cataract": 0.49938, "normal": 0.50062}',0.50062,NULL,NULL,'normal');
INSERT INTO "predictions" VALUES(149,11,14,'scan',28,42,'normal','normal',NULL,'{"cataract": 0.333322, "normal": 0.666678}','{"cataract": 0.49938, "normal": 0.50062}',0.50062,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(150,11,14,'volume',28,NULL,'normal','normal',NULL,'{"cataract": 0.333322, "normal": 0.666678}','{"cataract": 0.49938, "normal": 0.50062}',0.50062,NULL,NULL,'normal');
INSERT INTO "predictions" VALUES(151,11,14,'scan',29,43,'normal','normal',NULL,'{"cataract": 0.333322, "normal": 0.666678}','{"cataract": 0.49938, "normal": 0.50062}',0.50062,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(152,11,14,'volume',29,NULL,'normal','normal',NULL,'{"cataract": 0.333322, "normal": 0.666678}','{"cataract": 0.49938, "normal": 0.50062}',0.50062,NULL,NULL,'normal');
INSERT INTO "predictions" VALUES(153,10,12,'scan',24,38,'cataract','cataract',NULL,'{"cataract": 1.0, "normal": 0.0}','{"cataract": 0.833333, "normal": 0.166667}',0.833333,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(154,10,12,'volume',24,NULL,'cataract','cataract',NULL,'{"cataract": 1.0, "normal": 0.0}','{"cataract": 0.833333, "normal": 0.166667}',0.833333,NULL,NULL,'cataract');
INSERT INTO "predictions" VALUES(155,10,12,'scan',26,40,'cataract','cataract',NULL,'{"cataract": 1.0, "normal": 0.0}','{"cataract": 0.833333, "normal": 0.166667}',0.833333,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(156,10,12,'volume',26,NULL,'cataract','cataract',NULL,'{"cataract": 1.0, "normal": 0.0}','{"cataract": 0.833333, "normal": 0.166667}',0.833333,NULL,NULL,'cataract');
INSERT INTO "predictions" VALUES(157,10,12,'scan',28,42,'normal','normal',NULL,'{"cataract": 0.0, "normal": 1.0}','{"cataract": 0.166667, "normal": 0.833333}',0.833333,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(158,10,12,'volume',28,NULL,'normal','normal',NULL,'{"cataract": 0.0, "normal": 1.0}','{"cataract": 0.166667, "normal": 0.833333}',0.833333,NULL,NULL,'normal');
INSERT INTO "predictions" VALUES(159,10,12,'scan',29,43,'normal','normal',NULL,'{"cataract": 0.0, "normal": 1.0}','{"cataract": 0.166667, "normal": 0.833333}',0.833333,NULL,NULL,NULL);
INSERT INTO "predictions" VALUES(160,10,12,'volume',29,NULL,'normal','normal',NULL,'{"cataract": 0.0, "normal": 1.0}','{"cataract": 0.166667, "normal": 0.833333}',0.833333,NULL,NULL,'normal');
INSERT INTO "predictions" VALUES(161,12,15,'scan',31,45,NULL,'AMD',NULL,'{"AMD": 0.983905, "DME": -1.611619, "NORMAL": -1.235667}','{"AMD": 0.997821, "DME": 0.000549, "NORMAL": 0.001629}',0.997821,1.0,0.356937,NULL);
INSERT INTO "predictions" VALUES(162,12,15,'scan',31,46,NULL,'AMD',NULL,'{"AMD": 0.910518, "DME": -1.821015, "NORMAL": -1.136962}','{"AMD": 0.996952, "DME": 0.00037, "NORMAL": 0.002677}',0.996952,1.0,0.282061,NULL);
INSERT INTO "predictions" VALUES(163,12,15,'volume',31,NULL,NULL,'AMD',NULL,'{"AMD": 0.947211, "DME": -1.716317, "NORMAL": -1.186315}','{"AMD": 0.997387, "DME": 0.00046, "NORMAL": 0.002153}',0.997387,1.0,0.319499,'AMD');
INSERT INTO "predictions" VALUES(164,12,15,'scan',32,47,NULL,'AMD',NULL,'{"AMD": 1.029274, "DME": -1.882611, "NORMAL": -1.287163}','{"AMD": 0.998547, "DME": 0.00022, "NORMAL": 0.001232}',0.998547,1.0,0.334611,NULL);
INSERT INTO "predictions" VALUES(165,12,15,'scan',32,48,NULL,'AMD',NULL,'{"AMD": 0.646804, "DME": -1.666388, "NORMAL": -1.022882}','{"AMD": 0.990833, "DME": 0.001234, "NORMAL": 0.007933}',0.990833,1.0,0.436017,NULL);
INSERT INTO "predictions" VALUES(166,12,15,'volume',32,NULL,NULL,'AMD',NULL,'{"AMD": 0.838039, "DME": -1.7745, "NORMAL": -1.155022}','{"AMD": 0.99469, "DME": 0.000727, "NORMAL": 0.004583}',0.99469,1.0,0.385314,'AMD');
CREATE TABLE readings (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	request TEXT NOT NULL, 
	lease_until DOUBLE, 
	result TEXT
);
CREATE TABLE run_scans (
	run_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	scan_id INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	error TEXT, 
	artifact TEXT, 
	CONSTRAINT pk_run_scans PRIMARY KEY (run_id, position), 
	CONSTRAINT fk_run_scans_run_id FOREIGN KEY(run_id) REFERENCES runs (id), 
	CONSTRAINT fk_run_scans_scan_id FOREIGN KEY(scan_id) REFERENCES scans (id), 
	CONSTRAINT uq_run_scans_scan_id_run_id UNIQUE (scan_id, run_id)
);
INSERT INTO "run_scans" VALUES(1,0,1,'done',NULL,'cache/1f/9886fd0d8fe2f1ebf24d1b314ceaade4a48090');
INSERT INTO "run_scans" VALUES(1,1,2,'done',NULL,'cache/96/a03309d51efa74d374b02d673e0ff537c96643');
INSERT INTO "run_scans" VALUES(1,2,3,'done',NULL,'cache/92/615cd23b687068c4eea6fe6920b007ee29f15f');
INSERT INTO "run_scans" VALUES(1,3,4,'done',NULL,'cache/75/4cf58b9dc931c751876f4615dd14e8358c7748');
INSERT INTO "run_scans" VALUES(1,4,5,'done',NULL,'cache/4f/3269c9c72a2a231c6119580ac9c32585458081');
INSERT INTO "run_scans" VALUES(1,5,6,'done',NULL,'cache/6a/c5b3c1b5324b8ebdc2bb86bcaf9af36748a029');
INSERT INTO "run_scans" VALUES(1,6,7,'done',NULL,'cache/64/c7ac35492c0437a7c3e8ba7540b95bac857a20');
INSERT INTO "run_scans" VALUES(1,7,8,'done',NULL,'cache/e1/9daa32de0d129e345b1de806a63036aaf0afbe');
INSERT INTO "run_scans" VALUES(1,8,9,'done',NULL,'cache/b2/5c0971d9146e503139703f48dcf8e5b21d83b1');
INSERT INTO "run_scans" VALUES(1,9,10,'done',NULL,'cache/26/23fade4b8337b3d87d424dba010c67f744c271');
INSERT INTO "run_scans" VALUES(1,10,11,'done',NULL,'cache/c0/d04e083086d1ea5e835bb0c64bd9db830434b8');
INSERT INTO "run_scans" VALUES(1,11,12,'done',NULL,'cache/9f/c643283a56cc908786b6989bdb03d596b5b21e');
INSERT INTO "run_scans" VALUES(1,12,13,'done',NULL,'cache/23/58fc3955b15dc2a072588226a09490c3773283');
INSERT INTO "run_scans" VALUES(1,13,14,'done',NULL,'cache/8e/ec8276547fd4ed57d56d14b0ad5ff8b12cb29d');
INSERT INTO "run_scans" VALUES(1,14,15,'done',NULL,'cache/96/55df5452bbc9bd2fdd3ff81f596a8802fdae4c');
INSERT INTO "run_scans" VALUES(1,15,16,'done',NULL,'cache/f9/19c0ecf84901f18dcec76fa1711df21af20b10');
INSERT INTO "run_scans" VALUES(1,16,17,'done',NULL,'cache/54/fb63080835b01370a6d67af35a598992669d45');
INSERT INTO "run_scans" VALUES(1,17,18,'done',NULL,'cache/9b/57e00b8e5ef9b1172d8b49c7fe042653c7e634');
INSERT INTO "run_scans" VALUES(1,18,19,'done',NULL,'cache/32/fd835b6c25514f7190d9fc3c7ed6866606a054');
INSERT INTO "run_scans" VALUES(1,19,20,'done',NULL,'cache/49/4a6926c035e09987da2e3394dce1e8f5b84967');
INSERT INTO "run_scans" VALUES(1,20,21,'done',NULL,'cache/4c/7079d4bd07c22db11011b4e9fc57a562ffdec5');
INSERT INTO "run_scans" VALUES(1,21,22,'done',NULL,'cache/28/dbc915c144b6de2c4c25e2afa8cee84a12aaac');
INSERT INTO "run_scans" VALUES(1,22,23,'done',NULL,'cache/10/b178f7f303f1bd9f60e17f0317937ab9b6c31f');
INSERT INTO "run_scans" VALUES(1,23,24,'done',NULL,'cache/75/76802ca76d7e68d94555a23f5d51c871d4d8f6');
INSERT INTO "run_scans" VALUES(1,24,25,'failed','no retina found: nothing stands out from the background',NULL);
INSERT INTO "run_scans" VALUES(1,25,26,'failed','not a readable image or volume: its content is of no format that Foveal reads',NULL);
INSERT INTO "run_scans" VALUES(2,0,1,'done',NULL,'cache/61/d2c4b50af6905f57db48b4b531f9e9bcec8e0e');
INSERT INTO "run_scans" VALUES(2,1,2,'done',NULL,'cache/aa/79e9055eaab870c24f802cabfe9a53e5fb0dd1');
INSERT INTO "run_scans" VALUES(2,2,3,'done',NULL,'cache/94/ccf016f2ca2b054ff1cdc731f61d125dd6310d');
INSERT INTO "run_scans" VALUES(2,3,4,'done',NULL,'cache/6c/866cfdc2cca39188d84f86bf068ed2f4e0675b');
INSERT INTO "run_scans" VALUES(2,4,5,'done',NULL,'cache/01/a8a49c32ca97720d62f637b3e127cc78fb6d96');
INSERT INTO "run_scans" VALUES(2,5,6,'done',NULL,'cache/43/9bfbc2a6295fd99467956ee7df0fcf0983c81e');
INSERT INTO "run_scans" VALUES(2,6,7,'done',NULL,'cache/87/0a407cce8429af70c8711131677a12e864ae05');
INSERT INTO "run_scans" VALUES(2,7,8,'done',NULL,'cache/57/ce1c94662af1ba211b6ef54997f7f5b89c9546');
INSERT INTO "run_scans" VALUES(2,8,9,'done',NULL,'cache/3e/1b5fb11e9743699c63b2f402b66ea69e4772eb');
INSERT INTO "run_scans" VALUES(2,9,10,'done',NULL,'cache/e3/5ea8ebd6d36a73492cd0ca13cee343a9cf4421');
INSERT INTO "run_scans" VALUES(2,10,11,'done',NULL,'cache/83/2aa0413eb3ebc4e0d4ec2cee7b3b45fafaf5e8');
INSERT INTO "run_scans" VALUES(2,11,12,'done',NULL,'cache/6b/9924b489eb08ca7426a21146146abd9b78c98a');
INSERT INTO "run_scans" VALUES(2,12,13,'done',NULL,'cache/fc/d47ff5ab9d36fa91e003138317f71fab71df70');
INSERT INTO "run_scans" VALUES(2,13,14,'done',NULL,'cache/38/d36c0b94ae001faea4359a7d0dd81ebb182200');
INSERT INTO "run_scans" VALUES(2,14,15,'done',NULL,'cache/e0/d4bdbf91d9480c4af12886a43e6b2459e9910c');
INSERT INTO "run_scans" VALUES(2,15,16,'done',NULL,'cache/88/5931e27c54de6b2426e2acf456116c373e4a71');
INSERT INTO "run_scans" VALUES(2,16,17,'done',NULL,'cache/91/3bfab31f9842929497e5079d579f9d873be90f');
INSERT INTO "run_scans" VALUES(2,17,18,'done',NULL,'cache/02/ab423f6d169c49452f88677db533f63f57afcf');
INSERT INTO "run_scans" VALUES(2,18,19,'done',NULL,'cache/31/c48a76377a2552f9317fe3f8224a1afa8544c9');
INSERT INTO "run_scans" VALUES(2,19,20,'done',NULL,'cache/50/9c2881f1a0cd763c918c8e426864b9f8799241');
INSERT INTO "run_scans" VALUES(2,20,21,'done',NULL,'cache/50/4e3c0b0d0e7b8888e354f718538d962f13572a');
INSERT INTO "run_scans" VALUES(2,21,22,'done',NULL,'cache/32/6292951c4404e7fa32bf6a14bfc076745d405c');
INSERT INTO "run_scans" VALUES(2,22,23,'done',NULL,'cache/3b/9cf9c314daee70476b31813ff980194c086f29');
INSERT INTO "run_scans" VALUES(2,23,24,'done',NULL,'cache/3b/f8a0289d8e2d80dae67df708394350d1fc5f9b');
INSERT INTO "run_scans" VALUES(2,24,25,'failed','no retina found: nothing stands out from the background',NULL);
INSERT INTO "run_scans" VALUES(2,25,26,'failed','not a readable image or volume: its content is of no format that Foveal reads',NULL);
INSERT INTO "run_scans" VALUES(3,0,1,'done',NULL,'cache/19/fcbb4bf4ffb72a7081ecc310de68f97761c088');
INSERT INTO "run_scans" VALUES(3,1,2,'done',NULL,'cache/d5/af2965618d45b775432e930b5262e93a2ecac4');
INSERT INTO "run_scans" VALUES(3,2,3,'done',NULL,'cache/8d/8d3c52c2a629414909070bbefb1e2a0577529a');
INSERT INTO "run_scans" VALUES(3,3,4,'done',NULL,'cache/c2/6a0379b92a209b585f1ae4d80b8002ee81d70e');
INSERT INTO "run_scans" VALUES(3,4,5,'done',NULL,'cache/34/857ce5be503d6d9afec72a7321084536888627');
INSERT INTO "run_scans" VALUES(3,5,6,'done',NULL,'cache/ff/edbb5bc09dc16be7a89809cd8fbdc2167cd17a');
INSERT INTO "run_scans" VALUES(3,6,7,'done',NULL,'cache/f4/a3eb87dda2a0aa0aba54c67ec0492661b4a171');
INSERT INTO "run_scans" VALUES(3,7,8,'done',NULL,'cache/83/70a30bd2ff049f2ca176716b2a4af1d82d8834');
INSERT INTO "run_scans" VALUES(3,8,9,'done',NULL,'cache/a5/1d9f0124283df3835490241305b9a291856c2e');
INSERT INTO "run_scans" VALUES(3,9,10,'done',NULL,'cache/ad/4ad25e3fd5d61e5d9a0fb6ab65ed64c28a9f47');
INSERT INTO "run_scans" VALUES(3,10,11,'done',NULL,'cache/e8/4e4dc040df7bce62921168e1c7e33bbfb11349');
INSERT INTO "run_scans" VALUES(3,11,12,'done',NULL,'cache/f8/3e410f2cc271ca31557d4119bc1832d259d07e');
INSERT INTO "run_scans" VALUES(3,12,13,'done',NULL,'cache/f4/54a331d2b33c1821c08325cfd6f1651ea88b4a');
INSERT INTO "run_scans" VALUES(3,13,14,'done',NULL,'cache/56/c768a07ae70d7c647afc031f9ff1961b2c76da');
INSERT INTO "run_scans" VALUES(3,14,15,'done',NULL,'cache/0d/c478e69774f8a0865db540bd279925ad287dca');
INSERT INTO "run_scans" VALUES(3,15,16,'done',NULL,'cache/22/66bc949510c3ae258df6ee79996b47eb57b7ad');
INSERT INTO "run_scans" VALUES(3,16,17,'done',NULL,'cache/f6/28b92d6a1f18a26ba16e95ad6201c27993917d');
INSERT INTO "run_scans" VALUES(3,17,18,'done',NULL,'cache/91/e79726e46db0675c0b0fc8075a56a55caca49d');
INSERT INTO "run_scans" VALUES(3,18,19,'done',NULL,'cache/c4/48d8a796a5585934593321c6bb9ab7fdb4faf1');
INSERT INTO "run_scans" VALUES(3,19,20,'done',NULL,'cache/c6/232ea6adf8b2c49d4dc6df90e49516cc81b2c2');
INSERT INTO "run_scans" VALUES(3,20,21,'done',NULL,'cache/df/1b6c18e3e732e55991664b88756c53ad6690b6');
INSERT INTO "run_scans" VALUES(3,21,22,'done',NULL,'cache/43/2b83dfd68beaf5e01d587e57d837a425851cec');
INSERT INTO "run_scans" VALUES(3,22,23,'done',NULL,'cache/1e/0d035e2309dff0bc5ad0849decdf1014083afa');
INSERT INTO "run_scans" VALUES(3,23,24,'done',NULL,'cache/41/4f6c5f4585f3d7d636d9e5fbf0866928764fa9');
INSERT INTO "run_scans" VALUES(3,24,25,'failed','no retina found: no bright band crosses a quarter of the image',NULL);
INSERT INTO "run_scans" VALUES(3,25,26,'failed','not a readable image or volume: its content is of no format that Foveal reads',NULL);
INSERT INTO "run_scans" VALUES(4,0,1,'done',NULL,'cache/ae/4bc2e5e6a49a8a3d3cb26e3e5080179b50aab4');
INSERT INTO "run_scans" VALUES(4,1,2,'done',NULL,'cache/29/0be310ca32d19a3eb431da20ca9e68fdcc9fab');
INSERT INTO "run_scans" VALUES(4,2,3,'done',NULL,'cache/10/e14fc356bd61077d74d1c8b3182d056f1b0824');
INSERT INTO "run_scans" VALUES(4,3,4,'done',NULL,'cache/bd/330aaf0dc1ef3466e4b4cca64c908eb86eab2b');
INSERT INTO "run_scans" VALUES(4,4,5,'done',NULL,'cache/3c/289b2048e4bad3f406832d3a9d0df492aa67eb');
INSERT INTO "run_scans" VALUES(4,5,6,'done',NULL,'cache/0e/644c860507049a00c9cd540a2c424aba0467c3');
INSERT INTO "run_scans" VALUES(4,6,7,'done',NULL,'cache/aa/56968da34765d901deb0047dc863b067d064d4');
INSERT INTO "run_scans" VALUES(4,7,8,'done',NULL,'cache/c6/44480adc4517a598b71306b6d254f0d538b0c7');
INSERT INTO "run_scans" VALUES(4,8,9,'done',NULL,'cache/ec/e63a48c925043c048efdf48531acc307a004c2');
INSERT INTO "run_scans" VALUES(4,9,10,'done',NULL,'cache/82/e0eca50d14d06995c03c3cf2906827b1dbcb97');
INSERT INTO "run_scans" VALUES(4,10,11,'done',NULL,'cache/f4/f042d710704e9f0349c7961ec9715445518a09');
INSERT INTO "run_scans" VALUES(4,11,12,'done',NULL,'cache/6d/e46ce183edf72c67c5e78be94e68ce6f5f028f');
INSERT INTO "run_scans" VALUES(4,12,13,'done',NULL,'cache/fe/8967e476b94cde29f5f8ceea51762a35539edf');
INSERT INTO "run_scans" VALUES(4,13,14,'done',NULL,'cache/88/d5b78c97fdeaa8b74ef0cb71f0d2fddf47ed73');
INSERT INTO "run_scans" VALUES(4,14,15,'done',NULL,'cache/93/8c324046d4f099f6791e2d800e9718e438e2b7');
INSERT INTO "run_scans" VALUES(4,15,16,'done',NULL,'cache/a8/87ee228356e91e0c1ca301b66df846e809b3c7');
INSERT INTO "run_scans" VALUES(4,16,17,'done',NULL,'cache/74/5f67d9246e6777a2aca05b24ba70553eaa9c8d');
INSERT INTO "run_scans" VALUES(4,17,18,'done',NULL,'cache/91/d97f284fcede7f6b6dd7a2884a5f2c4b80dc65');
INSERT INTO "run_scans" VALUES(4,18,19,'done',NULL,'cache/f6/2a5e22a93ceb303c68fa6d4dd1add6031afa30');
INSERT INTO "run_scans" VALUES(4,19,20,'done',NULL,'cache/8b/a475bfe92be6befa41d35d72cb2effe0d75bbe');
INSERT INTO "run_scans" VALUES(4,20,21,'done',NULL,'cache/cb/f80388b3d7b093bb7ca6b55e8b5faac8771e68');
INSERT INTO "run_scans" VALUES(4,21,22,'done',NULL,'cache/f3/3d1447231d2342ab2fd7e93cfd33681e473c9d');
INSERT INTO "run_scans" VALUES(4,22,23,'done',NULL,'cache/ed/0a693c918c49847b4186b649527e0a592d8b46');
INSERT INTO "run_scans" VALUES(4,23,24,'done',NULL,'cache/f9/b5c4e8fd950f4306e4fed0101bf342b9421275');
INSERT INTO "run_scans" VALUES(4,24,25,'failed','no retina found: no bright band crosses a quarter of the image',NULL);
INSERT INTO "run_scans" VALUES(4,25,26,'failed','not a readable image or volume: its content is of no format that Foveal reads',NULL);
INSERT INTO "run_scans" VALUES(5,0,1,'done',NULL,'cache/19/fcbb4bf4ffb72a7081ecc310de68f97761c088');
INSERT INTO "run_scans" VALUES(5,1,2,'done',NULL,'cache/d5/af2965618d45b775432e930b5262e93a2ecac4');
INSERT INTO "run_scans" VALUES(5,2,3,'done',NULL,'cache/8d/8d3c52c2a629414909070bbefb1e2a0577529a');
INSERT INTO "run_scans" VALUES(5,3,4,'done',NULL,'cache/c2/6a0379b92a209b585f1ae4d80b8002ee81d70e');
INSERT INTO "run_scans" VALUES(5,4,5,'done',NULL,'cache/34/857ce5be503d6d9afec72a7321084536888627');
INSERT INTO "run_scans" VALUES(5,5,6,'done',NULL,'cache/ff/edbb5bc09dc16be7a89809cd8fbdc2167cd17a');
INSERT INTO "run_scans" VALUES(5,6,7,'done',NULL,'cache/f4/a3eb87dda2a0aa0aba54c67ec0492661b4a171');
INSERT INTO "run_scans" VALUES(5,7,8,'done',NULL,'cache/83/70a30bd2ff049f2ca176716b2a4af1d82d8834');
INSERT INTO "run_scans" VALUES(5,8,9,'done',NULL,'cache/a5/1d9f0124283df3835490241305b9a291856c2e');
INSERT INTO "run_scans" VALUES(5,9,10,'done',NULL,'cache/ad/4ad25e3fd5d61e5d9a0fb6ab65ed64c28a9f47');
INSERT INTO "run_scans" VALUES(5,10,11,'done',NULL,'cache/e8/4e4dc040df7bce62921168e1c7e33bbfb11349');
INSERT INTO "run_scans" VALUES(5,11,12,'done',NULL,'cache/f8/3e410f2cc271ca31557d4119bc1832d259d07e');
INSERT INTO "run_scans" VALUES(5,12,13,'done',NULL,'cache/f4/54a331d2b33c1821c08325cfd6f1651ea88b4a');
INSERT INTO "run_scans" VALUES(5,13,14,'done',NULL,'cache/56/c768a07ae70d7c647afc031f9ff1961b2c76da');
INSERT INTO "run_scans" VALUES(5,14,15,'done',NULL,'cache/0d/c478e69774f8a0865db540bd279925ad287dca');
INSERT INTO "run_scans" VALUES(5,15,16,'done',NULL,'cache/22/66bc949510c3ae258df6ee79996b47eb57b7ad');
INSERT INTO "run_scans" VALUES(5,16,17,'done',NULL,'cache/f6/28b92d6a1f18a26ba16e95ad6201c27993917d');
INSERT INTO "run_scans" VALUES(5,17,18,'done',NULL,'cache/91/e79726e46db0675c0b0fc8075a56a55caca49d');
INSERT INTO "run_scans" VALUES(5,18,19,'done',NULL,'cache/c4/48d8a796a5585934593321c6bb9ab7fdb4faf1');
INSERT INTO "run_scans" VALUES(5,19,20,'done',NULL,'cache/c6/232ea6adf8b2c49d4dc6df90e49516cc81b2c2');
INSERT INTO "run_scans" VALUES(5,20,21,'done',NULL,'cache/df/1b6c18e3e732e55991664b88756c53ad6690b6');
INSERT INTO "run_scans" VALUES(5,21,22,'done',NULL,'cache/43/2b83dfd68beaf5e01d587e57d837a425851cec');
INSERT INTO "run_scans" VALUES(5,22,23,'done',NULL,'cache/1e/0d035e2309dff0bc5ad0849decdf1014083afa');
INSERT INTO "run_scans" VALUES(5,23,24,'done',NULL,'cache/41/4f6c5f4585f3d7d636d9e5fbf0866928764fa9');
INSERT INTO "run_scans" VALUES(5,24,25,'failed','no retina found: no bright band crosses a quarter of the image',NULL);
INSERT INTO "run_scans" VALUES(5,25,26,'failed','not a readable image or volume: its content is of no format that Foveal reads',NULL);
INSERT INTO "run_scans" VALUES(6,0,27,'done',NULL,'cache/78/8d15ad245b0db544eef24405ffbe5b763d3987');
INSERT INTO "run_scans" VALUES(6,1,28,'done',NULL,'cache/8a/da934c9785a626f8ba4a0efb332363ec0a3c5a');
INSERT INTO "run_scans" VALUES(6,2,29,'done',NULL,'cache/08/90e730747eed96f219ba1ff06595cd2b9ec122');
INSERT INTO "run_scans" VALUES(6,3,30,'done',NULL,'cache/c0/42c5f7eb9cd937bcfddfb6e707319193c18324');
INSERT INTO "run_scans" VALUES(6,4,31,'done',NULL,'cache/1a/05ba5747e9ddedc5e84ae6b45c0614f81d4f01');
INSERT INTO "run_scans" VALUES(6,5,32,'done',NULL,'cache/a0/ae6342604de73478a35039ff032cd1768a5f81');
INSERT INTO "run_scans" VALUES(6,6,33,'done',NULL,'cache/1f/67e156ac7b2fcf6836afb62674fe2fd02d5495');
INSERT INTO "run_scans" VALUES(6,7,34,'done',NULL,'cache/ce/85b483d8c9cc019d13375ac2e2e9766fd7e27d');
INSERT INTO "run_scans" VALUES(7,0,35,'done',NULL,'cache/25/1e3a18c95f5b824d1dd63b4fe8923123ce5afb');
INSERT INTO "run_scans" VALUES(7,1,36,'done',NULL,'cache/cd/e6d8eb20e506bfdc7f889aa9c737b4640e48ab');
INSERT INTO "run_scans" VALUES(8,0,27,'done',NULL,'cache/2e/33fdd7a2dc268cf0690a92ab40398cb6c4425b');
INSERT INTO "run_scans" VALUES(8,1,28,'done',NULL,'cache/4f/63f4995794f4bf240ae5602928fdb731e866bd');
INSERT INTO "run_scans" VALUES(8,2,29,'done',NULL,'cache/1d/a9706104d83a9c70dbda1c192791841d704952');
INSERT INTO "run_scans" VALUES(8,3,30,'done',NULL,'cache/9e/19942320efa344af6631b73cf88954d96564e2');
INSERT INTO "run_scans" VALUES(8,4,31,'done',NULL,'cache/f7/432d26c72968b665784bac24265aab95c083da');
INSERT INTO "run_scans" VALUES(8,5,32,'done',NULL,'cache/69/a2d06024b4fac26a508731e3305d54948127d2');
INSERT INTO "run_scans" VALUES(8,6,33,'done',NULL,'cache/58/3c8df8da0a146b63dff2720d53667ef8e8d205');
INSERT INTO "run_scans" VALUES(8,7,34,'done',NULL,'cache/79/d8b5f0909b32c03670e73eb77f268b26aff416');
INSERT INTO "run_scans" VALUES(9,0,27,'done',NULL,'cache/b5/62273c73fc6bd783df7bbd7eac2d1da4a6f3ae');
INSERT INTO "run_scans" VALUES(9,1,28,'done',NULL,'cache/45/e9afb3d6599052c4ea56ab28fe80d36cab0f0e');
INSERT INTO "run_scans" VALUES(9,2,29,'done',NULL,'cache/76/191add05d26a1aedfbb6231a20c4eaaee18b6a');
INSERT INTO "run_scans" VALUES(9,3,30,'done',NULL,'cache/12/47353b7fecc99cb0337162606fa7eb930c51ff');
INSERT INTO "run_scans" VALUES(9,4,31,'done',NULL,'cache/a8/6e73657dc43e4df9f4d97ad074a51cafcead7f');
INSERT INTO "run_scans" VALUES(9,5,32,'done',NULL,'cache/99/4bd68b2f19ec9abc29ed274a631ba5a5530827');
INSERT INTO "run_scans" VALUES(9,6,33,'done',NULL,'cache/cb/cf03d13b5913300e183bab657dbde145257ca9');
INSERT INTO "run_scans" VALUES(9,7,34,'done',NULL,'cache/ed/00c3f3c5db1ad45c8fa6e7cf50739475764f1f');
INSERT INTO "run_scans" VALUES(10,0,37,'done',NULL,'cache/2e/33fdd7a2dc268cf0690a92ab40398cb6c4425b');
INSERT INTO "run_scans" VALUES(10,1,38,'done',NULL,'cache/4f/63f4995794f4bf240ae5602928fdb731e866bd');
INSERT INTO "run_scans" VALUES(10,2,39,'done',NULL,'cache/1d/a9706104d83a9c70dbda1c192791841d704952');
INSERT INTO "run_scans" VALUES(10,3,40,'done',NULL,'cache/9e/19942320efa344af6631b73cf88954d96564e2');
INSERT INTO "run_scans" VALUES(10,4,41,'done',NULL,'cache/f7/432d26c72968b665784bac24265aab95c083da');
INSERT INTO "run_scans" VALUES(10,5,42,'done',NULL,'cache/69/a2d06024b4fac26a508731e3305d54948127d2');
INSERT INTO "run_scans" VALUES(10,6,43,'done',NULL,'cache/58/3c8df8da0a146b63dff2720d53667ef8e8d205');
INSERT INTO "run_scans" VALUES(10,7,44,'done',NULL,'cache/79/d8b5f0909b32c03670e73eb77f268b26aff416');
INSERT INTO "run_scans" VALUES(11,0,37,'done',NULL,'cache/2e/33fdd7a2dc268cf0690a92ab40398cb6c4425b');
INSERT INTO "run_scans" VALUES(11,1,38,'done',NULL,'cache/4f/63f4995794f4bf240ae5602928fdb731e866bd');
INSERT INTO "run_scans" VALUES(11,2,39,'done',NULL,'cache/1d/a9706104d83a9c70dbda1c192791841d704952');
INSERT INTO "run_scans" VALUES(11,3,40,'done',NULL,'cache/9e/19942320efa344af6631b73cf88954d96564e2');
INSERT INTO "run_scans" VALUES(11,4,41,'done',NULL,'cache/f7/432d26c72968b665784bac24265aab95c083da');
INSERT INTO "run_scans" VALUES(11,5,42,'done',NULL,'cache/69/a2d06024b4fac26a508731e3305d54948127d2');
INSERT INTO "run_scans" VALUES(11,6,43,'done',NULL,'cache/58/3c8df8da0a146b63dff2720d53667ef8e8d205');
INSERT INTO "run_scans" VALUES(11,7,44,'done',NULL,'cache/79/d8b5f0909b32c03670e73eb77f268b26aff416');
INSERT INTO "run_scans" VALUES(12,0,45,'done',NULL,'cache/96/8f3398082da4112f05797c8f0b1000b027cb1f');
INSERT INTO "run_scans" VALUES(12,1,46,'done',NULL,'cache/f9/cc04fb9e3a215a787fb3088c4c2082eceb5174');
INSERT INTO "run_scans" VALUES(12,2,47,'done',NULL,'cache/f3/c29500d57c3eac1c082514941777675d2f4817');
INSERT INTO "run_scans" VALUES(12,3,48,'done',NULL,'cache/80/787f260e2407494a6decc83fc0c4b5c8def965');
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
	driven_at DOUBLE NOT NULL, findings JSON, protocol JSON, comparison INTEGER, variant TEXT, positive TEXT, split_by TEXT, 
	CONSTRAINT fk_runs_dataset_id FOREIGN KEY(dataset_id) REFERENCES datasets (id)
);
INSERT INTO "runs" VALUES(1,'train','done',1,'{"method": "fisher-vectors", "version": 1, "name": "oct", "window": {"columns": 384, "above": 160, "below": 44, "degree": 4, "rescaling": 0.75, "gamma": true}, "patches": {"sizes": [24, 48], "gray_weight": 1.0, "places": true, "mirror": true}, "dictionary": {"atoms": 8, "axes": 48, "samples": 1500, "passes": 6}, "copies": {"rough": true, "sides": true}, "svm": {"C": 10.0, "balance": 0.1}, "healthy": {"names": ["normal", "no", "nor", "healthy", "control"], "handicap": 0.35}, "vote": {"rule": "run", "run_share": 0.06, "min_run": 3}, "review": {"min_quality": 0.5, "doubted": 0.12}}',0,'{"python": "3.11.7", "foveal": "0.3.0", "numpy": "2.4.6", "numba": "0.68.1", "scipy": "1.17.1", "opencv-python-headless": "5.1.0.95", "pillow": "13.0.0", "scikit-image": "0.26.0", "scikit-learn": "1.9.1", "pywavelets": "1.9.0"}','["cysts", "drusen", "healthy"]','{"cysts": "cysts", "drusen": "drusen", "healthy": "healthy"}','oct',0,NULL,'2027-01-02 17:46:05.578973','2027-01-02 17:46:11.036403',1.79891197059701538085e+09,NULL,NULL,NULL,'oct atoms=8 samples=1500','cysts',NULL);
INSERT INTO "runs" VALUES(2,'predict','done',1,'{"method": "fisher-vectors", "version": 1, "name": "oct", "window": {"columns": 384, "above": 160, "below": 44, "degree": 4, "rescaling": 0.75, "gamma": true}, "patches": {"sizes": [24, 48], "gray_weight": 1.0, "places": true, "mirror": true}, "dictionary": {"atoms": 8, "axes": 48, "samples": 1500, "passes": 6}, "copies": {"rough": true, "sides": true}, "svm": {"C": 10.0, "balance": 0.1}, "healthy": {"names": ["normal", "no", "nor", "healthy", "control"], "handicap": 0.35}, "vote": {"rule": "run", "run_share": 0.06, "min_run": 3}, "review": {"min_quality": 0.5, "doubted": 0.12}}',0,'{"python": "3.11.7", "foveal": "0.3.0", "numpy": "2.4.6", "numba": "0.68.1", "scipy": "1.17.1", "opencv-python-headless": "5.1.0.95", "pillow": "13.0.0", "scikit-image": "0.26.0", "scikit-learn": "1.9.1", "pywavelets": "1.9.0"}','["cysts", "drusen", "healthy"]','{"cysts": "cysts", "drusen": "drusen", "healthy": "healthy"}','oct',0,NULL,'2027-01-02 17:46:12.883992','2027-01-02 17:46:13.405111',1.7989119728960170746e+09,'[{"kind": "training_shares_patients", "message": "12 of 12 test patients also occur in the training data under the same id or header: if they are the same people, the figures are too high.", "examples": ["cysts-0", "cysts-1", "cysts-2", "cysts-3", "drusen-0", "drusen-1", "drusen-2", "drusen-3", "healthy-0", "healthy-1"]}, {"kind": "training_shares_images", "message": "25 of 26 test scans also occur in the training data, so the figures are too high.", "examples": ["/data/scans/cysts/cysts-0/macula/1.png = S1", "/data/scans/cysts/cysts-0/macula/2.jpg = S2", "/data/scans/cysts/cysts-1/macula/1.jpg = S3", "/data/scans/cysts/cysts-1/macula/2.jpg = S4", "/data/scans/cysts/cysts-2/macula/1.jpg = S5", "/data/scans/cysts/cysts-2/macula/2.jpg = S6", "/data/scans/cysts/cysts-3/macula/1.jpg = S7", "/data/scans/cysts/cysts-3/macula/2.jpg = S8", "/data/scans/drusen/drusen-0/macula/1.png = S9", "/data/scans/drusen/drusen-0/macula/2.jpg = S10"]}]',NULL,NULL,'oct',NULL,NULL);
INSERT INTO "runs" VALUES(3,'train','done',1,'{"method": "sparse-coding", "version": 1, "name": "sun2017", "align": {"denoiser": "bm3d", "sigma": 45.0, "blur": 2.0, "median_size": 35, "closing_radius": 40, "opening_radius": 5, "rule": "sun", "line_margin": 0.01, "crop_margin": 0}, "sift": {"patch_size": 16, "step": 8, "smoothing": 0.8, "flat_threshold": 1.0}, "dictionary": {"atoms": 8, "penalty": 0.3, "samples": 1500, "passes": 1}, "pooling": {"levels": [4, 2, 1]}, "svm": {"C": 10.0}}',0,'{"python": "3.11.7", "foveal": "0.3.0", "numpy": "2.4.6", "numba": "0.68.1", "scipy": "1.17.1", "opencv-python-headless": "5.1.0.95", "pillow": "13.0.0", "scikit-image": "0.26.0", "scikit-learn": "1.9.1", "pywavelets": "1.9.0"}','["cysts", "drusen", "healthy"]','{"cysts": "cysts", "drusen": "drusen", "healthy": "healthy"}','sun2017',0,NULL,'2027-01-02 17:46:14.811668','2027-01-02 17:46:26.323754',1.7989119849940001964e+09,NULL,NULL,NULL,'sun2017 atoms=8 samples=1500','cysts',NULL);
INSERT INTO "runs" VALUES(4,'predict','done',1,'{"method": "sparse-coding", "version": 1, "name": "sun2017", "align": {"denoiser": "bm3d", "sigma": 45.0, "blur": 2.0, "median_size": 35, "closing_radius": 40, "opening_radius": 5, "rule": "sun", "line_margin": 0.01, "crop_margin": 0}, "sift": {"patch_size": 16, "step": 8, "smoothing": 0.8, "flat_threshold": 1.0}, "dictionary": {"atoms": 8, "penalty": 0.3, "samples": 1500, "passes": 1}, "pooling": {"levels": [4, 2, 1]}, "svm": {"C": 10.0}}',0,'{"python": "3.11.7", "foveal": "0.3.0", "numpy": "2.4.6", "numba": "0.68.1", "scipy": "1.17.1", "opencv-python-headless": "5.1.0.95", "pillow": "13.0.0", "scikit-image": "0.26.0", "scikit-learn": "1.9.1", "pywavelets": "1.9.0"}','["cysts", "drusen", "healthy"]','{"cysts": "cysts", "drusen": "drusen", "healthy": "healthy"}','sun2017',0,NULL,'2027-01-02 17:46:28.122322','2027-01-02 17:46:28.751105',1.79891198817801022525e+09,'[{"kind": "training_shares_patients", "message": "12 of 12 test patients also occur in the training data under the same id or header: if they are the same people, the figures are too high.", "examples": ["cysts-0", "cysts-1", "cysts-2", "cysts-3", "drusen-0", "drusen-1", "drusen-2", "drusen-3", "healthy-0", "healthy-1"]}, {"kind": "training_shares_images", "message": "25 of 26 test scans also occur in the training data, so the figures are too high.", "examples": ["/data/scans/cysts/cysts-0/macula/1.png = S1", "/data/scans/cysts/cysts-0/macula/2.jpg = S2", "/data/scans/cysts/cysts-1/macula/1.jpg = S3", "/data/scans/cysts/cysts-1/macula/2.jpg = S4", "/data/scans/cysts/cysts-2/macula/1.jpg = S5", "/data/scans/cysts/cysts-2/macula/2.jpg = S6", "/data/scans/cysts/cysts-3/macula/1.jpg = S7", "/data/scans/cysts/cysts-3/macula/2.jpg = S8", "/data/scans/drusen/drusen-0/macula/1.png = S9", "/data/scans/drusen/drusen-0/macula/2.jpg = S10"]}]',NULL,NULL,'sun2017',NULL,NULL);
INSERT INTO "runs" VALUES(5,'evaluate','done',1,'{"method": "sparse-coding", "version": 1, "name": "sun2017", "align": {"denoiser": "bm3d", "sigma": 45.0, "blur": 2.0, "median_size": 35, "closing_radius": 40, "opening_radius": 5, "rule": "sun", "line_margin": 0.01, "crop_margin": 0}, "sift": {"patch_size": 16, "step": 8, "smoothing": 0.8, "flat_threshold": 1.0}, "dictionary": {"atoms": 8, "penalty": 0.3, "samples": 1500, "passes": 1}, "pooling": {"levels": [4, 2, 1]}, "svm": {"C": 10.0}}',0,'{"python": "3.11.7", "foveal": "0.3.0", "numpy": "2.4.6", "numba": "0.68.1", "scipy": "1.17.1", "opencv-python-headless": "5.1.0.95", "pillow": "13.0.0", "scikit-image": "0.26.0", "scikit-learn": "1.9.1", "pywavelets": "1.9.0"}','["cysts", "drusen", "healthy"]','{"cysts": "cysts", "drusen": "drusen", "healthy": "healthy"}',NULL,0,NULL,'2027-01-02 17:46:30.130718','2027-01-02 17:46:31.452208',1.79891199014601421354e+09,'[]','{"name": "folds", "folds": 2, "repeats": 1, "by_image": false}',NULL,'sun2017 atoms=8 samples=1500','cysts','patient');
INSERT INTO "runs" VALUES(6,'train','done',2,'{"method": "lens-coding", "version": 1, "name": "lens", "lens": {"find": true}, "tone": {"remove_glare": true, "gamma": 0.35}, "sift": {"patch_size": 32, "step": 8, "smoothing": 0.8, "flat_threshold": 0.1}, "dictionary": {"atoms": 8, "penalty": 0.4, "samples": 1500, "passes": 1}, "colour": {"weight": 0.35}, "svm": {"C": 3.0}}',0,'{"python": "3.11.7", "foveal": "0.3.0", "numpy": "2.4.6", "numba": "0.68.1", "scipy": "1.17.1", "opencv-python-headless": "5.1.0.95", "pillow": "13.0.0", "scikit-image": "0.26.0", "scikit-learn": "1.9.1", "pywavelets": "1.9.0"}','["cataract", "normal"]','{"cataract": "cataract", "normal": "normal"}','lens',0,NULL,'2027-01-02 17:46:32.747390','2027-01-02 17:46:35.566902',1.79891199275899529462e+09,NULL,NULL,NULL,'lens atoms=8 samples=1500','cataract',NULL);
INSERT INTO "runs" VALUES(7,'predict','done',3,'{"method": "lens-coding", "version": 1, "name": "lens", "lens": {"find": true}, "tone": {"remove_glare": true, "gamma": 0.35}, "sift": {"patch_size": 32, "step": 8, "smoothing": 0.8, "flat_threshold": 0.1}, "dictionary": {"atoms": 8, "penalty": 0.4, "samples": 1500, "passes": 1}, "colour": {"weight": 0.35}, "svm": {"C": 3.0}}',0,'{"python": "3.11.7", "foveal": "0.3.0", "numpy": "2.4.6", "numba": "0.68.1", "scipy": "1.17.1", "opencv-python-headless": "5.1.0.95", "pillow": "13.0.0", "scikit-image": "0.26.0", "scikit-learn": "1.9.1", "pywavelets": "1.9.0"}','["cataract", "normal"]','{"cataract": "cataract", "normal": "normal"}','lens',0,NULL,'2027-01-02 17:46:37.167310','2027-01-02 17:46:37.756501',1.79891199717900753017e+09,'[{"kind": "training_shares_patients", "message": "2 of 2 test patients also occur in the training data under the same id or header: if they are the same people, the figures are too high.", "examples": ["eye-0", "eye-4"]}, {"kind": "training_shares_images", "message": "2 of 2 test scans also occur in the training data, so the figures are too high.", "examples": ["/data/eyes/cataract/eye-0/visit/1.jpg = S27", "/data/eyes/normal/eye-4/visit/1.jpg = S31"]}]',NULL,NULL,'lens',NULL,NULL);
INSERT INTO "runs" VALUES(8,'train','done',2,'{"method": "wang2017", "version": 1, "name": "wang2017-3", "lens": {"find": true}, "features": {"kind": "texture", "distance": 1, "gradient_levels": 10}, "classifier": {"kind": "genetic", "C": 1.0, "individuals": 30, "crossover": 0.7, "mutation": 0.3, "steps": 5, "repeats": 1}}',0,'{"python": "3.11.7", "foveal": "0.3.0", "numpy": "2.4.6", "numba": "0.68.1", "scipy": "1.17.1", "opencv-python-headless": "5.1.0.95", "pillow": "13.0.0", "scikit-image": "0.26.0", "scikit-learn": "1.9.1", "pywavelets": "1.9.0"}','["cataract", "normal"]','{"cataract": "cataract", "normal": "normal"}','wang',0,NULL,'2027-01-02 17:46:39.031810','2027-01-02 17:46:44.460914',1.79891200406700086595e+09,NULL,NULL,NULL,'wang2017-3 steps=5 repeats=1','cataract',NULL);
INSERT INTO "runs" VALUES(9,'predict','done',2,'{"method": "wang2017", "version": 1, "name": "wang2017-3", "lens": {"find": true}, "features": {"kind": "texture", "distance": 1, "gradient_levels": 10}, "classifier": {"kind": "genetic", "C": 1.0, "individuals": 30, "crossover": 0.7, "mutation": 0.3, "steps": 5, "repeats": 1}}',0,'{"python": "3.11.7", "foveal": "0.3.0", "numpy": "2.4.6", "numba": "0.68.1", "scipy": "1.17.1", "opencv-python-headless": "5.1.0.95", "pillow": "13.0.0", "scikit-image": "0.26.0", "scikit-learn": "1.9.1", "pywavelets": "1.9.0"}','["cataract", "normal"]','{"cataract": "cataract", "normal": "normal"}','wang',0,NULL,'2027-01-02 17:46:46.059210','2027-01-02 17:46:46.701101',1.79891200607000732421e+09,'[{"kind": "training_shares_patients", "message": "8 of 8 test patients also occur in the training data under the same id or header: if they are the same people, the figures are too high.", "examples": ["eye-0", "eye-1", "eye-2", "eye-3", "eye-4", "eye-5", "eye-6", "eye-7"]}, {"kind": "training_shares_images", "message": "8 of 8 test scans also occur in the training data, so the figures are too high.", "examples": ["/data/eyes/cataract/eye-0/visit/1.jpg = S27", "/data/eyes/cataract/eye-1/visit/1.jpg = S28", "/data/eyes/cataract/eye-2/visit/1.jpg = S29", "/data/eyes/cataract/eye-3/visit/1.jpg = S30", "/data/eyes/normal/eye-4/visit/1.jpg = S31", "/data/eyes/normal/eye-5/visit/1.jpg = S32", "/data/eyes/normal/eye-6/visit/1.jpg = S33", "/data/eyes/normal/eye-7/visit/1.jpg = S34"]}]',NULL,NULL,'wang2017-3',NULL,NULL);
INSERT INTO "runs" VALUES(10,'evaluate','done',4,'{"method": "wang2017", "version": 1, "name": "wang2017-4", "lens": {"find": true}, "features": {"kind": "texture", "distance": 1, "gradient_levels": 10}, "classifier": {"kind": "knn", "k": 1}}',0,'{"python": "3.11.7", "foveal": "0.3.0", "numpy": "2.4.6", "numba": "0.68.1", "scipy": "1.17.1", "opencv-python-headless": "5.1.0.95", "pillow": "13.0.0", "scikit-image": "0.26.0", "scikit-learn": "1.9.1", "pywavelets": "1.9.0"}','["cataract", "normal"]','{"cataract": "cataract", "normal": "normal"}',NULL,0,NULL,'2027-01-02 17:46:47.942764','2027-01-02 17:46:48.828603',1.79891200795899343489e+09,'[]','{"name": "folds", "folds": 2, "repeats": 1, "by_image": false}',10,'wang2017-4 k=1','cataract','image');
INSERT INTO "runs" VALUES(11,'evaluate','done',4,'{"method": "wang2017", "version": 1, "name": "wang2017-4", "lens": {"find": true}, "features": {"kind": "texture", "distance": 1, "gradient_levels": 10}, "classifier": {"kind": "knn", "k": 3}}',0,'{"python": "3.11.7", "foveal": "0.3.0", "numpy": "2.4.6", "numba": "0.68.1", "scipy": "1.17.1", "opencv-python-headless": "5.1.0.95", "pillow": "13.0.0", "scikit-image": "0.26.0", "scikit-learn": "1.9.1", "pywavelets": "1.9.0"}','["cataract", "normal"]','{"cataract": "cataract", "normal": "normal"}',NULL,0,NULL,'2027-01-02 17:46:47.946892','2027-01-02 17:46:48.804552',1.79891200797798347476e+09,'[]','{"name": "folds", "folds": 2, "repeats": 1, "by_image": false}',10,'wang2017-4 k=3','cataract','image');
INSERT INTO "runs" VALUES(12,'predict','done',5,'{"method": "fisher-vectors", "version": 1, "name": "oct", "window": {"columns": 384, "above": 160, "below": 44, "degree": 4, "rescaling": 0.75, "gamma": true}, "patches": {"sizes": [24, 48], "gray_weight": 1.0, "places": true, "mirror": true}, "dictionary": {"atoms": 64, "axes": 48, "samples": 30000, "passes": 6}, "copies": {"rough": true, "sides": true}, "svm": {"C": 10.0, "balance": 0.1}, "healthy": {"names": ["normal", "no", "nor", "healthy", "control"], "handicap": 0.35}, "vote": {"rule": "run", "run_share": 0.06, "min_run": 3}, "review": {"min_quality": 0.5, "doubted": 0.12}}',0,'{"python": "3.11.7", "foveal": "0.3.0", "numpy": "2.4.6", "numba": "0.68.1", "scipy": "1.17.1", "opencv-python-headless": "5.1.0.95", "pillow": "13.0.0", "scikit-image": "0.26.0", "scikit-learn": "1.9.1", "pywavelets": "1.9.0"}','["AMD", "DME", "NORMAL"]','{}','macula',0,NULL,'2027-01-02 17:46:50.451677','2027-01-02 17:46:51.050157',1.79891201046700620648e+09,'[]',NULL,NULL,'oct',NULL,NULL);
CREATE TABLE "scans" (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	volume_id INTEGER NOT NULL, 
	path TEXT NOT NULL, 
	digest TEXT, 
	fingerprint TEXT, 
	source_digest TEXT, 
	slice INTEGER, 
	geometry JSON, 
	slice_label TEXT, 
	attributes JSON, 
	CONSTRAINT fk_scans_volume_id FOREIGN KEY(volume_id) REFERENCES volumes (id)
);
INSERT INTO "scans" VALUES(1,1,'/data/scans/cysts/cysts-0/macula/1.png','7f5948cd66c3ff2072bb07793c0e225ddaa37f7404efa0e8a106fa10a9974e6e','55d7939ba8606a64479b269b58649164a79b6ebb582c910566c3c472f5542b57','cbb6c44ae6226d172002e9cb96f625274da5eadaa33fd1fa',1,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(2,1,'/data/scans/cysts/cysts-0/macula/2.jpg','60a157aa4db712fccc1d1e14d6ec62592579e80e01ce85562349e8675971f843','fa72162711cde998ee628e67bb99719800648e67cf9b73983264ccd34d9f832c','60a157aa4db712fccc1d1e14d6ec62592579e80e01ce8556',2,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(3,2,'/data/scans/cysts/cysts-1/macula/1.jpg','5e26d949cf48c0cede01a1619b6cd941ee7c16e0e91764ff546cdd901739e057','ffdb1e180026c167f4d11e9cdf7c79e719cb8418c63679e739c98618ee360777','5e26d949cf48c0cede01a1619b6cd941ee7c16e0e91764ff',1,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(4,2,'/data/scans/cysts/cysts-1/macula/2.jpg','9e2adbe6c5ee0f70b3b103d19ab867a2fe0e0fda8fd205a8929fc68b581233f8','efb23532184dd9cde6b6a632db497bcd2cb68432ce4d338f919278483eed8f77','9e2adbe6c5ee0f70b3b103d19ab867a2fe0e0fda8fd205a8',2,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(5,3,'/data/scans/cysts/cysts-2/macula/1.jpg','66f49952f9dd32b94963222fff25aba0896ecee38a241280c189b6ef43cabf82','f7cd2b0d0832d4f3c7cdaf0cfcf310f20b0ce74d64f318b2bbcc030d4633ffd9','66f49952f9dd32b94963222fff25aba0896ecee38a241280',1,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(6,3,'/data/scans/cysts/cysts-2/macula/2.jpg','4acf51169c3714796e1a3f52ba370c3c3c21bd62e8cd1fd7b3aef406323c0eb4','577a970eb39979f14cc6ce0e533131f1ae4e4e0e59b3b131b24c464c8493e9b3','4acf51169c3714796e1a3f52ba370c3c3c21bd62e8cd1fd7',2,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(7,4,'/data/scans/cysts/cysts-3/macula/1.jpg','6d8c31aef4a01789900cbc61873d83cf9ea5cd23008333b7205a8e1d50118248','f5d315830224f87ccd9b8fc3f36c30388cd3cdc7732c31589cc34fa48278f039','6d8c31aef4a01789900cbc61873d83cf9ea5cd23008333b7',1,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(8,4,'/data/scans/cysts/cysts-3/macula/2.jpg','195d6969cf53af883245aa78884796c4944499869aafe87e9f2df06c5cb6a1c6','5d9d999da26266e75d9d9b3873e784d9ee1c7bb211f5844c6e635191b9945e66','195d6969cf53af883245aa78884796c4944499869aafe87e',2,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(9,5,'/data/scans/drusen/drusen-0/macula/1.png','84b310325c3c37504a9edcc969c8703d138cd11625f7ee8c86967ef50c754f4f','f9d8b13826220998ccdd4e27f90ab17836f60c83c918f6761627f909bcd82ef6','da0ae5166524566716d4ae19c6aec22b867e62f224acb600',1,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(10,5,'/data/scans/drusen/drusen-0/macula/2.jpg','cf5b0dff26f8dc2d49d28f543e845fcaf1fba6099fd43f1b745b33572b8fee22','edcd19cc127329cde42cc632e95cf9ad12330a52eccd57b78252f9cc7da50e73','cf5b0dff26f8dc2d49d28f543e845fcaf1fba6099fd43f1b',2,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(11,6,'/data/scans/drusen/drusen-1/macula/1.jpg','875d87ac6aeea16d1654abce854687abd10d4938080dbe525e85bc826683cccb','83c212b13d1b8bc6cd217d1d82e613b17d39eac681e23639aa46c1e27d19ba5e','875d87ac6aeea16d1654abce854687abd10d4938080dbe52',1,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(12,6,'/data/scans/drusen/drusen-1/macula/2.jpg','52d60aa353a366e2d4b499d42664474e98983f2ae865066f936267090879a9c6','4149b9c39ab666695f3690b6b169bf3662b645499900a0b66649cd0810b656c9','52d60aa353a366e2d4b499d42664474e98983f2ae865066f',2,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(13,7,'/data/scans/drusen/drusen-2/macula/1.jpg','a6807163b41c0e10c41829d191990d02c821421f16cd470b4201b6480f1f2255','ea7c33b30580ea7cd5bbcf83fa7c35bd0187ca50f4bf2b86ea5075bf098bc240','a6807163b41c0e10c41829d191990d02c821421f16cd470b',1,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(14,7,'/data/scans/drusen/drusen-2/macula/2.jpg','276dccdf816ba5dd2af26ce427149a1d200688dabc380d1b88c89426883746b3','f59231b70b6d1092ecd2ca6df192bd923a6d022cc492ff6f136df092bcc70f6f','276dccdf816ba5dd2af26ce427149a1d200688dabc380d1b',2,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(15,8,'/data/scans/drusen/drusen-3/macula/1.jpg','2134880454ae931414837a15961b48eac25e273f2bb5cc534f5a1e17ad5fbebd','2c9299be9b6d2c9266685b6d1896b36047696c97d19e9b692c92e616436d18d1','2134880454ae931414837a15961b48eac25e273f2bb5cc53',1,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(16,8,'/data/scans/drusen/drusen-3/macula/2.jpg','d3fce7fe85a8dea043fb5108e0e73df6f270ee92ffea316a741342e2cd8ce8f7','452d992dbad223ac672d56d2519edd2db251229e6dadd96992da4716f56524d9','d3fce7fe85a8dea043fb5108e0e73df6f270ee92ffea316a',2,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(17,9,'/data/scans/healthy/healthy-0/macula/1.png','8667a42c4e4e88cd3782e6ad83ac0c05845a0dabf96876a306f8cc66c58e1a8c','ff563bbb122991cdcc964667f7f8b99809270043ecda67f44121f99abfeb02e6','ee1e00e5276711bee47c760669c98ff8638912b5968884a5',1,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(18,9,'/data/scans/healthy/healthy-0/macula/2.jpg','cc650f29445ed4998ee1ec4a9c0993b9636fb139fc8ba1aa9e9d6b5c7f57dc3a','510cb3fdbb3744064cda19331365b6ec6c4a4d3991bfb2c46c4ce63b099359e4','cc650f29445ed4998ee1ec4a9c0993b9636fb139fc8ba1aa',2,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(19,10,'/data/scans/healthy/healthy-1/macula/1.jpg','f374c646431cd971b92ac2cb3c8c103dcf8928e83489ad7021ecf57c2bf73ab7','5137b342bba8405f4c6c4db8b353b8484cbb4fb79341b10364bace7c29675113','f374c646431cd971b92ac2cb3c8c103dcf8928e83489ad70',1,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(20,10,'/data/scans/healthy/healthy-1/macula/2.jpg','86912e24437b1931c0e851d6b9d4fd133ec8ff1927460295d7cc414f7a502aad','554499c1aaa96e2e4666e18d59939177a77c2e28488b91d1b539622fd5422dd1','86912e24437b1931c0e851d6b9d4fd133ec8ff1927460295',2,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(21,11,'/data/scans/healthy/healthy-2/macula/1.jpg','2f1b8d5fbf7dc7e56489ed3bb1697c700f41634f851ff5859c303ba06168ae19','f527337312f8dd81ccaecefcb35333030c88cceff6673210b39a5cc90c84c666','2f1b8d5fbf7dc7e56489ed3bb1697c700f41634f851ff585',1,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(22,11,'/data/scans/healthy/healthy-2/macula/2.jpg','8b8c15f16293b03efb206233f9816105028ba1fedf5aaaeeb5456902f59ca301','555d9414a2672ada4ceacca17b25531e955bacd36aba522097672acdc2b995f0','8b8c15f16293b03efb206233f9816105028ba1fedf5aaaee',2,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(23,12,'/data/scans/healthy/healthy-3/macula/1.jpg','eec9cc36250acd253f5631dc438400b82efba6ef95278d016eacc9fb7c472700','5514b32ab37304cc4c8c4c335373b32eaccc6cd55933932236c8d4ddacb22bb3','eec9cc36250acd253f5631dc438400b82efba6ef95278d01',1,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(24,12,'/data/scans/healthy/healthy-3/macula/2.jpg','5f414dda29686c58071018551c26bb14f00c8d2082437bdce9c60818abe528f5','ffc43107010bcef8eef4ef03f11639fc0ec9c649fdf33b92024cccff0efb4300','5f414dda29686c58071018551c26bb14f00c8d2082437bdc',2,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(25,12,'/data/scans/healthy/healthy-3/macula/3.png','e50c38625c8b7ae099d54c5d3c9d3f2fab92b9f7ad2db5a4568138212ccc4d78',NULL,'7373d93c0cc4bf540ee0e6279ba16a8694eb8bffd10a83bc',3,'{"file_shape": [64, 64]}',NULL,NULL);
INSERT INTO "scans" VALUES(26,12,'/data/scans/healthy/healthy-3/macula/4.png',NULL,NULL,NULL,4,NULL,NULL,NULL);
INSERT INTO "scans" VALUES(27,13,'/data/eyes/cataract/eye-0/visit/1.jpg','9fbaad42d7983626478120f8b21a2a530bf3de06b2358b64e9fda5bc948e5db8','9e7a9e7a69a579e5e69e67869a59961959669867619a99a6661967999e666673','b35c65433abeccaf141ede63ba6118c9c4e1cf416680d6d2',1,'{"file_shape": [150, 200]}',NULL,NULL);
INSERT INTO "scans" VALUES(28,14,'/data/eyes/cataract/eye-1/visit/1.jpg','7d31a43b55f506364e42ddab46036dfc022ff5b4106c26044b642c52a8615be8','3c873ca5c35ad39acc65cf6134e63ce7d398b18e43193259cd66cb66e496cce6','22a2596ccf7d0931eb600df9491ae54636d89db239a0298e',1,'{"file_shape": [150, 200]}',NULL,NULL);
INSERT INTO "scans" VALUES(29,15,'/data/eyes/cataract/eye-2/visit/1.jpg','2dd4a326160626afacc77c9bc2bc906d93483abb72f69909b5d961bf8dcb44ff','69e8969787871a789e1a6965786161966986e698679a9661262198679e5539e6','aaca2ae08e51ce810a91fe8e4a6eff218814a1a99a437e77',1,'{"file_shape": [150, 200]}',NULL,NULL);
INSERT INTO "scans" VALUES(30,16,'/data/eyes/cataract/eye-3/visit/1.jpg','3ee953f472c8e4d043c8f1d9a963135417fcb6f748fc1ab2564dfefa71a96459','69e8969787971a789e1a69657861619669866699659b699e261867989e614619','9cc42f16fec66e64fe083194abe677da533dab75cc8a7f21',1,'{"file_shape": [150, 200]}',NULL,NULL);
INSERT INTO "scans" VALUES(31,17,'/data/eyes/normal/eye-4/visit/1.jpg','b82c4570008295c08847eadc29c70ef19d068565bfbbe4602459e55307bffae2','3d3d3d2df2f032f0cb8fd1cb6f3ccb2c8c92324f326bc99c99cd67307364cc93','d814456d5962de1797bced185ba599dc7d20665312065242',1,'{"file_shape": [150, 200]}',NULL,NULL);
INSERT INTO "scans" VALUES(32,18,'/data/eyes/normal/eye-5/visit/1.jpg','fc8892f6ee58c2af9e27f7a657e8ee73b34f9dbfd4118fef74c8cce56faa318c','3cb13c31d2cef2c6cf38cb182c354d3530debcb633c932cdcb354ceecc2630d8','4498c260a864fac4447b376fe07cf04dc8efae86071696a3',1,'{"file_shape": [150, 200]}',NULL,NULL);
INSERT INTO "scans" VALUES(33,19,'/data/eyes/normal/eye-6/visit/1.jpg','66514d6ca5a10b679f5767c161db8fac345cd5c1a1ad5ac9975ff74bd88ae552','969a969e69617861e59661879618269a98659e4939e61966c598c99a66196799','c5355cb437eb83a32f65180c25fe4807c4585e660a7639ae',1,'{"file_shape": [150, 200]}',NULL,NULL);
INSERT INTO "scans" VALUES(34,20,'/data/eyes/normal/eye-7/visit/1.jpg','4712fd1bb681f5af15933db42a3e6324d7a8c10d45961608ca5229026a4ab985','3d693d78d287f087cb5ac31a2c61cf693c96cc2732da34deb3393398cf657359','089b6c1886ea0b43d6ba6f74462ac5b5c728d008e3e172f4',1,'{"file_shape": [150, 200]}',NULL,NULL);
INSERT INTO "scans" VALUES(35,21,'/data/eyes/cataract/eye-0/visit/1.jpg','5360eb9b6e94ebc934faa8feb5c55f9535f3fb6756b6225f6749121dd4909a07','c022d2902d79696b96d696d42d292d68969696922d2d2d2b92d696b5297d2d2f','b35c65433abeccaf141ede63ba6118c9c4e1cf416680d6d2',1,'{"file_shape": [150, 200], "crop": {"top": 56, "left": 73, "height": 43, "width": 43}, "boxed": true}',NULL,NULL);
INSERT INTO "scans" VALUES(36,22,'/data/eyes/normal/eye-4/visit/1.jpg','d132a90c576c8cf3c88b14669455709a20f153a7d4f41c5797adc9d117d83b4a','c290d2962969696996d696d62d692d6996969692292d2d2b9695969729782d7f','d814456d5962de1797bced185ba599dc7d20665312065242',1,'{"file_shape": [150, 200], "crop": {"top": 55, "left": 73, "height": 55, "width": 55}, "boxed": true}',NULL,NULL);
INSERT INTO "scans" VALUES(37,23,'/data/eyes/cataract/eye-0/visit/1.jpg','9fbaad42d7983626478120f8b21a2a530bf3de06b2358b64e9fda5bc948e5db8','9e7a9e7a69a579e5e69e67869a59961959669867619a99a6661967999e666673','b35c65433abeccaf141ede63ba6118c9c4e1cf416680d6d2',1,'{"file_shape": [150, 200]}',NULL,NULL);
INSERT INTO "scans" VALUES(38,24,'/data/eyes/cataract/eye-1/visit/1.jpg','7d31a43b55f506364e42ddab46036dfc022ff5b4106c26044b642c52a8615be8','3c873ca5c35ad39acc65cf6134e63ce7d398b18e43193259cd66cb66e496cce6','22a2596ccf7d0931eb600df9491ae54636d89db239a0298e',1,'{"file_shape": [150, 200]}',NULL,NULL);
INSERT INTO "scans" VALUES(39,25,'/data/eyes/cataract/eye-2/visit/1.jpg','2dd4a326160626afacc77c9bc2bc906d93483abb72f69909b5d961bf8dcb44ff','69e8969787871a789e1a6965786161966986e698679a9661262198679e5539e6','aaca2ae08e51ce810a91fe8e4a6eff218814a1a99a437e77',1,'{"file_shape": [150, 200]}',NULL,NULL);
INSERT INTO "scans" VALUES(40,26,'/data/eyes/cataract/eye-3/visit/1.jpg','3ee953f472c8e4d043c8f1d9a963135417fcb6f748fc1ab2564dfefa71a96459','69e8969787971a789e1a69657861619669866699659b699e261867989e614619','9cc42f16fec66e64fe083194abe677da533dab75cc8a7f21',1,'{"file_shape": [150, 200]}',NULL,NULL);
INSERT INTO "scans" VALUES(41,27,'/data/eyes/normal/eye-4/visit/1.jpg','b82c4570008295c08847eadc29c70ef19d068565bfbbe4602459e55307bffae2','3d3d3d2df2f032f0cb8fd1cb6f3ccb2c8c92324f326bc99c99cd67307364cc93','d814456d5962de1797bced185ba599dc7d20665312065242',1,'{"file_shape": [150, 200]}',NULL,NULL);
INSERT INTO "scans" VALUES(42,28,'/data/eyes/normal/eye-5/visit/1.jpg','fc8892f6ee58c2af9e27f7a657e8ee73b34f9dbfd4118fef74c8cce56faa318c','3cb13c31d2cef2c6cf38cb182c354d3530debcb633c932cdcb354ceecc2630d8','4498c260a864fac4447b376fe07cf04dc8efae86071696a3',1,'{"file_shape": [150, 200]}',NULL,NULL);
INSERT INTO "scans" VALUES(43,29,'/data/eyes/normal/eye-6/visit/1.jpg','66514d6ca5a10b679f5767c161db8fac345cd5c1a1ad5ac9975ff74bd88ae552','969a969e69617861e59661879618269a98659e4939e61966c598c99a66196799','c5355cb437eb83a32f65180c25fe4807c4585e660a7639ae',1,'{"file_shape": [150, 200]}',NULL,NULL);
INSERT INTO "scans" VALUES(44,30,'/data/eyes/normal/eye-7/visit/1.jpg','4712fd1bb681f5af15933db42a3e6324d7a8c10d45961608ca5229026a4ab985','3d693d78d287f087cb5ac31a2c61cf693c96cc2732da34deb3393398cf657359','089b6c1886ea0b43d6ba6f74462ac5b5c728d008e3e172f4',1,'{"file_shape": [150, 200]}',NULL,NULL);
INSERT INTO "scans" VALUES(45,31,'/data/exports/series/IM1#1','29531fa05e998c1b8e0ff9b85c1694c8c5deb719340434b6ef33e72be2de862e','478e9186b879a78e66127a7947cc55849871a34a67865c30abdb438f9430b570','29531fa05e998c1b8e0ff9b85c1694c8c5deb719340434b6',1,'{"depth_um": 6.0, "lateral_um": 40.0, "file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(46,31,'/data/exports/series/IM1#2','059b0ace3a4417009bb461a6836a82d6b080f13028e0103ffc6c23aba7ee3d08','c5b011b91b0484f6e64bff0f99b410fa2e4eeca0c1b93b8fbd2644f022dbad05','059b0ace3a4417009bb461a6836a82d6b080f13028e0103f',2,'{"depth_um": 6.0, "lateral_um": 40.0, "file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(47,32,'/data/exports/stack.npy#1','04671763a0f4718f70b7d2d241954af218e88877c624f22e74d116c4936e7e7c','6f1abb13b1ae2e5c4ce155a5331eba5084e4460a6b139125178cee5a887107af','04671763a0f4718f70b7d2d241954af218e88877c624f22e',1,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(48,32,'/data/exports/stack.npy#2','98de1fb29152a77d45a0c14036b59e08d1f615c60447fbba4d8d7313977d663c','ed243b2c12d30d24ccb8d0d3ed66ff2e32db09e0cd2cf69a0171e9253e9a1fda','98de1fb29152a77d45a0c14036b59e08d1f615c60447fbba',2,'{"file_shape": [128, 144]}',NULL,NULL);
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
INSERT INTO "site" VALUES('82620d54875f4659abc9cf68c2956cc1');
CREATE TABLE stamps (
	token TEXT NOT NULL, 
	CONSTRAINT pk_stamps PRIMARY KEY (token)
);
INSERT INTO "stamps" VALUES('9877ea2f410e4bb08bb33639f240b0e8');
INSERT INTO "stamps" VALUES('c614d637f42640d3bc6f70a530fbd84a');
INSERT INTO "stamps" VALUES('df0a52b0bee04a05b6df9c368f6e569f');
INSERT INTO "stamps" VALUES('bea47801a00547caa10321065f848d18');
INSERT INTO "stamps" VALUES('3aa966ae8b704dcbaad9c7a16e2aead1');
INSERT INTO "stamps" VALUES('3442ec74486e4b9b90fe7d7284d8ca73');
INSERT INTO "stamps" VALUES('625f0b0c57ff4a5d83b10b4169fea99e');
INSERT INTO "stamps" VALUES('553a7e89ade543eb826d3a61fbd98340');
INSERT INTO "stamps" VALUES('f87e0cdfbfc64907882c446c14736069');
INSERT INTO "stamps" VALUES('3063c6119a4b48f59e44c075985ca352');
INSERT INTO "stamps" VALUES('635e09a463534756b538867fba1edd5d');
INSERT INTO "stamps" VALUES('929f1ee986844524b08e7277d92dfef6');
INSERT INTO "stamps" VALUES('08f94ec248344b3ab83ceddf3983ed0f');
INSERT INTO "stamps" VALUES('dd3ccbd721e44f9f9c305a04bd6001d9');
INSERT INTO "stamps" VALUES('040d7ddbd7f74a818515e710d5d2a491');
INSERT INTO "stamps" VALUES('077f71552db0403585b9052b2481699c');
INSERT INTO "stamps" VALUES('ad2a5771324d416ebcfe08d31933d6d7');
INSERT INTO "stamps" VALUES('afca88f52af0482e907dd5fcd941f333');
INSERT INTO "stamps" VALUES('a6e7e7c187d74a639d4b10728366a2e9');
INSERT INTO "stamps" VALUES('fa3b8328158b4f3087783a6a78964fbc');
INSERT INTO "stamps" VALUES('272e44fbd7d24fd684a6b0641c5c3803');
CREATE TABLE "volumes" (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	patient_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	label TEXT, 
	eye TEXT, 
	visit TEXT, 
	exam_date DATE, 
	CONSTRAINT fk_volumes_patient_id FOREIGN KEY(patient_id) REFERENCES patients (id)
);
INSERT INTO "volumes" VALUES(1,1,'cysts/cysts-0/macula','cysts',NULL,NULL,NULL);
INSERT INTO "volumes" VALUES(2,2,'cysts/cysts-1/macula','cysts',NULL,NULL,NULL);
INSERT INTO "volumes" VALUES(3,3,'cysts/cysts-2/macula','cysts',NULL,NULL,NULL);
INSERT INTO "volumes" VALUES(4,4,'cysts/cysts-3/macula','cysts',NULL,NULL,NULL);
INSERT INTO "volumes" VALUES(5,5,'drusen/drusen-0/macula','drusen',NULL,NULL,NULL);
INSERT INTO "volumes" VALUES(6,6,'drusen/drusen-1/macula','drusen',NULL,NULL,NULL);
INSERT INTO "volumes" VALUES(7,7,'drusen/drusen-2/macula','drusen',NULL,NULL,NULL);
INSERT INTO "volumes" VALUES(8,8,'drusen/drusen-3/macula','drusen',NULL,NULL,NULL);
INSERT INTO "volumes" VALUES(9,9,'healthy/healthy-0/macula','healthy',NULL,NULL,NULL);
INSERT INTO "volumes" VALUES(10,10,'healthy/healthy-1/macula','healthy',NULL,NULL,NULL);
INSERT INTO "volumes" VALUES(11,11,'healthy/healthy-2/macula','healthy',NULL,NULL,NULL);
INSERT INTO "volumes" VALUES(12,12,'healthy/healthy-3/macula','healthy',NULL,NULL,NULL);
INSERT INTO "volumes" VALUES(13,13,'cataract/eye-0/visit','cataract',NULL,NULL,NULL);
INSERT INTO "volumes" VALUES(14,14,'cataract/eye-1/visit','cataract',NULL,NULL,NULL);
INSERT INTO "volumes" VALUES(15,15,'cataract/eye-2/visit','cataract',NULL,NULL,NULL);
INSERT INTO "volumes" VALUES(16,16,'cataract/eye-3/visit','cataract',NULL,NULL,NULL);
INSERT INTO "volumes" VALUES(17,17,'normal/eye-4/visit','normal',NULL,NULL,NULL);
INSERT INTO "volumes" VALUES(18,18,'normal/eye-5/visit','normal',NULL,NULL,NULL);
INSERT INTO "volumes" VALUES(19,19,'normal/eye-6/visit','normal',NULL,NULL,NULL);
INSERT INTO "volumes" VALUES(20,20,'normal/eye-7/visit','normal',NULL,NULL,NULL);
INSERT INTO "volumes" VALUES(21,21,'eyes/cataract/eye-0/visit/1.jpg at 73,56','cataract',NULL,NULL,NULL);
INSERT INTO "volumes" VALUES(22,22,'eyes/normal/eye-4/visit/1.jpg at 73,55','normal',NULL,NULL,NULL);
INSERT INTO "volumes" VALUES(23,23,'eyes/cataract/eye-0/visit/1.jpg','cataract',NULL,NULL,NULL);
INSERT INTO "volumes" VALUES(24,24,'eyes/cataract/eye-1/visit/1.jpg','cataract',NULL,NULL,NULL);
INSERT INTO "volumes" VALUES(25,25,'eyes/cataract/eye-2/visit/1.jpg','cataract',NULL,NULL,NULL);
INSERT INTO "volumes" VALUES(26,26,'eyes/cataract/eye-3/visit/1.jpg','cataract',NULL,NULL,NULL);
INSERT INTO "volumes" VALUES(27,27,'eyes/normal/eye-4/visit/1.jpg','normal',NULL,NULL,NULL);
INSERT INTO "volumes" VALUES(28,28,'eyes/normal/eye-5/visit/1.jpg','normal',NULL,NULL,NULL);
INSERT INTO "volumes" VALUES(29,29,'eyes/normal/eye-6/visit/1.jpg','normal',NULL,NULL,NULL);
INSERT INTO "volumes" VALUES(30,30,'eyes/normal/eye-7/visit/1.jpg','normal',NULL,NULL,NULL);
INSERT INTO "volumes" VALUES(31,31,'series/IM1',NULL,NULL,NULL,'2024-05-01');
INSERT INTO "volumes" VALUES(32,32,'stack.npy',NULL,NULL,NULL,NULL);
CREATE TABLE "work_items" (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	run_id INTEGER NOT NULL, 
	stage TEXT NOT NULL, 
	state TEXT NOT NULL, 
	fold_id INTEGER, 
	start INTEGER NOT NULL, 
	stop INTEGER NOT NULL, 
	sent_at DOUBLE, 
	lease_until DOUBLE, 
	lost_leases INTEGER NOT NULL, 
	artifact TEXT, 
	error TEXT, 
	cpu_seconds DOUBLE, 
	peak_bytes BIGINT, 
	CONSTRAINT fk_work_items_run_id FOREIGN KEY(run_id) REFERENCES runs (id), 
	CONSTRAINT fk_work_items_fold_id FOREIGN KEY(fold_id) REFERENCES folds (id)
);
INSERT INTO "work_items" VALUES(1,1,'describe','done',NULL,0,1,1.79891196559100747113e+09,1.79891198081100225445e+09,0,'cache/1f/9886fd0d8fe2f1ebf24d1b314ceaade4a48090',NULL,1.34832528100000015314e+00,227098624);
INSERT INTO "work_items" VALUES(2,1,'describe','done',NULL,1,2,1.79891196559100747113e+09,1.7989119807819941044e+09,0,'cache/96/a03309d51efa74d374b02d673e0ff537c96643',NULL,1.3772194580000001185e+00,228610048);
INSERT INTO "work_items" VALUES(3,1,'describe','done',NULL,2,3,1.79891196559100747113e+09,1.79891198217599177357e+09,0,'cache/92/615cd23b687068c4eea6fe6920b007ee29f15f',NULL,1.64774030000001125983e-02,227926016);
INSERT INTO "work_items" VALUES(4,1,'describe','done',NULL,3,4,1.79891196559100747113e+09,1.79891198217900943759e+09,0,'cache/75/4cf58b9dc931c751876f4615dd14e8358c7748',NULL,6.67057699999995534767e-03,228610048);
INSERT INTO "work_items" VALUES(5,1,'describe','done',NULL,4,5,1.7989119658130140304e+09,1.79891198218798136713e+09,0,'cache/4f/3269c9c72a2a231c6119580ac9c32585458081',NULL,0.005536553,228610048);
INSERT INTO "work_items" VALUES(6,1,'describe','done',NULL,5,6,1.7989119658130140304e+09,1.79891198219598770144e+09,0,'cache/6a/c5b3c1b5324b8ebdc2bb86bcaf9af36748a029',NULL,5.51991299999987639068e-03,227926016);
INSERT INTO "work_items" VALUES(7,1,'describe','done',NULL,6,7,1.79891196589098572734e+09,1.79891198219699358943e+09,0,'cache/64/c7ac35492c0437a7c3e8ba7540b95bac857a20',NULL,5.03954299999986865543e-03,228610048);
INSERT INTO "work_items" VALUES(8,1,'describe','done',NULL,7,8,1.79891196589098572734e+09,1.79891198220198249811e+09,0,'cache/e1/9daa32de0d129e345b1de806a63036aaf0afbe',NULL,0.00525801200000009,227926016);
INSERT INTO "work_items" VALUES(9,1,'describe','done',NULL,8,9,1.79891196729999041552e+09,1.79891198230401372915e+09,0,'cache/b2/5c0971d9146e503139703f48dcf8e5b21d83b1',NULL,5.6063729999999978304e-03,227926016);
INSERT INTO "work_items" VALUES(10,1,'describe','done',NULL,9,10,1.79891196729999041552e+09,1.79891198230699086188e+09,0,'cache/26/23fade4b8337b3d87d424dba010c67f744c271',NULL,6.06766899999988673641e-03,228610048);
INSERT INTO "work_items" VALUES(11,1,'describe','done',NULL,10,11,1.79891196729999041552e+09,1.79891198231499719619e+09,0,'cache/c0/d04e083086d1ea5e835bb0c64bd9db830434b8',NULL,5.33317299999991334402e-03,228610048);
INSERT INTO "work_items" VALUES(12,1,'describe','done',NULL,11,12,1.79891196729999041552e+09,1.79891198231898045544e+09,0,'cache/9f/c643283a56cc908786b6989bdb03d596b5b21e',NULL,5.65810999999993846643e-03,227926016);
INSERT INTO "work_items" VALUES(13,1,'describe','done',NULL,12,13,1.79891196729999041552e+09,1.79891198232199788094e+09,0,'cache/23/58fc3955b15dc2a072588226a09490c3773283',NULL,5.29655400000006437721e-03,228610048);
INSERT INTO "work_items" VALUES(14,1,'describe','done',NULL,13,14,1.79891196729999041552e+09,1.79891198232698678975e+09,0,'cache/8e/ec8276547fd4ed57d56d14b0ad5ff8b12cb29d',NULL,5.34319000000005317474e-03,227926016);
INSERT INTO "work_items" VALUES(15,1,'describe','done',NULL,14,15,1.79891196729999041552e+09,1.79891198233000421525e+09,0,'cache/96/55df5452bbc9bd2fdd3ff81f596a8802fdae4c',NULL,5.5486059999998449399e-03,228610048);
INSERT INTO "work_items" VALUES(16,1,'describe','done',NULL,15,16,1.79891196729999041552e+09,1.79891198233499312398e+09,0,'cache/f9/19c0ecf84901f18dcec76fa1711df21af20b10',NULL,0.00538745499999993,227926016);
INSERT INTO "work_items" VALUES(17,1,'describe','done',NULL,16,17,1.7989119673009963036e+09,1.79891198233901643752e+09,0,'cache/54/fb63080835b01370a6d67af35a598992669d45',NULL,4.84251400000013099145e-03,228610048);
INSERT INTO "work_items" VALUES(18,1,'describe','done',NULL,17,18,1.7989119673009963036e+09,1.79891198234299945829e+09,0,'cache/9b/57e00b8e5ef9b1172d8b49c7fe042653c7e634',NULL,5.1616409999999390834e-03,227926016);
INSERT INTO "work_items" VALUES(19,1,'describe','done',NULL,18,19,1.7989119673009963036e+09,1.79891198234601712227e+09,0,'cache/32/fd835b6c25514f7190d9fc3c7ed6866606a054',NULL,5.23779399999990680214e-03,228610048);
INSERT INTO "work_items" VALUES(20,1,'describe','done',NULL,19,20,1.7989119673009963036e+09,1.79891198235000014304e+09,0,'cache/49/4a6926c035e09987da2e3394dce1e8f5b84967',NULL,5.37107299999983744953e-03,227926016);
INSERT INTO "work_items" VALUES(21,1,'describe','done',NULL,20,21,1.7989119673009963036e+09,1.7989119823570008278e+09,0,'cache/4c/7079d4bd07c22db11011b4e9fc57a562ffdec5',NULL,5.55938600000005500589e-03,228610048);
INSERT INTO "work_items" VALUES(22,1,'describe','done',NULL,21,22,1.7989119673009963036e+09,1.79891198235800647735e+09,0,'cache/28/dbc915c144b6de2c4c25e2afa8cee84a12aaac',NULL,4.96540600000017207094e-03,227926016);
INSERT INTO "work_items" VALUES(23,1,'describe','done',NULL,22,23,1.7989119673009963036e+09,1.79891198236400127411e+09,0,'cache/10/b178f7f303f1bd9f60e17f0317937ab9b6c31f',NULL,5.42474399999992584753e-03,228610048);
INSERT INTO "work_items" VALUES(24,1,'describe','done',NULL,23,24,1.7989119673009963036e+09,1.79891198236701869961e+09,0,'cache/75/76802ca76d7e68d94555a23f5d51c871d4d8f6',NULL,5.20663600000004223034e-03,227926016);
INSERT INTO "work_items" VALUES(25,1,'describe','failed',NULL,24,25,1.7989119673009963036e+09,1.79891198237200760842e+09,0,NULL,'no retina found: nothing stands out from the background',1.76880000000001480486e-03,228610048);
INSERT INTO "work_items" VALUES(26,1,'describe','failed',NULL,25,26,NULL,NULL,0,NULL,'not a readable image or volume: its content is of no format that Foveal reads',NULL,NULL);
INSERT INTO "work_items" VALUES(27,1,'dictionary','done',1,0,26,1.79891196738001394274e+09,1.79891198375401592255e+09,0,'cache/c0/d35d5803c701b7886416aa448df695e2ec99ae',NULL,2.022660275,251658240);
INSERT INTO "work_items" VALUES(28,1,'encode','done',1,0,26,1.7989119694129943848e+09,1.79891198441601181034e+09,0,'cache/cc/ab7d28f20a75920cb8d181a5a3380c11ed2881',NULL,4.6580323700000025866e-01,252416000);
INSERT INTO "work_items" VALUES(29,1,'train','done',1,0,26,1.79891196989301586145e+09,1.7989119848969988823e+09,0,'models/cba9312b85c1695733efbf124864f5a2cc164f92.npz',NULL,1.12538900699999988574e+00,268574720);
INSERT INTO "work_items" VALUES(30,2,'predict','done',NULL,0,1,1.79891197289698266982e+09,1.79891198793500304217e+09,0,'cache/61/d2c4b50af6905f57db48b4b531f9e9bcec8e0e',NULL,0.180028279,176062464);
INSERT INTO "work_items" VALUES(31,2,'predict','done',NULL,1,2,1.79891197289698266982e+09,1.79891198795399308209e+09,0,'cache/aa/79e9055eaab870c24f802cabfe9a53e5fb0dd1',NULL,0.189838646,177094656);
INSERT INTO "work_items" VALUES(32,2,'predict','done',NULL,2,3,1.79891197289698266982e+09,1.7989119881100172996e+09,0,'cache/94/ccf016f2ca2b054ff1cdc731f61d125dd6310d',NULL,1.79916769999999837104e-02,178556928);
INSERT INTO "work_items" VALUES(33,2,'predict','done',NULL,3,4,1.79891197289698266982e+09,1.79891198813001298908e+09,0,'cache/6c/866cfdc2cca39188d84f86bf068ed2f4e0675b',NULL,9.61699200000001863664e-03,178688000);
INSERT INTO "work_items" VALUES(34,2,'predict','done',NULL,4,5,1.79891197298098945616e+09,1.79891198814598560337e+09,0,'cache/01/a8a49c32ca97720d62f637b3e127cc78fb6d96',NULL,0.010118451,178688000);
INSERT INTO "work_items" VALUES(35,2,'predict','done',NULL,5,6,1.79891197298098945616e+09,1.7989119881529860496e+09,0,'cache/43/9bfbc2a6295fd99467956ee7df0fcf0983c81e',NULL,1.14606339999999973233e-02,178290688);
INSERT INTO "work_items" VALUES(36,2,'predict','done',NULL,6,7,1.79891197298098945616e+09,1.79891198815898084636e+09,0,'cache/87/0a407cce8429af70c8711131677a12e864ae05',NULL,1.00682140000000197588e-02,178688000);
INSERT INTO "work_items" VALUES(37,2,'predict','done',NULL,7,8,1.79891197298098945616e+09,1.79891198816799306866e+09,0,'cache/57/ce1c94662af1ba211b6ef54997f7f5b89c9546',NULL,9.9521430000000243865e-03,178290688);
INSERT INTO "work_items" VALUES(38,2,'predict','done',NULL,8,9,1.79891197315801525113e+09,1.79891198818098831178e+09,0,'cache/3e/1b5fb11e9743699c63b2f402b66ea69e4772eb',NULL,9.52630100000001478477e-03,178421760);
INSERT INTO "work_items" VALUES(39,2,'predict','done',NULL,9,10,1.79891197315801525113e+09,1798911988.183,0,'cache/e3/5ea8ebd6d36a73492cd0ca13cee343a9cf4421',NULL,0.00917447299999996,178688000);
INSERT INTO "work_items" VALUES(40,2,'predict','done',NULL,10,11,1.79891197315801525113e+09,1.79891198819301819798e+09,0,'cache/83/2aa0413eb3ebc4e0d4ec2cee7b3b45fafaf5e8',NULL,9.4367149999999844212e-03,178421760);
INSERT INTO "work_items" VALUES(41,2,'predict','done',NULL,11,12,1.79891197315801525113e+09,1.79891198819398379321e+09,0,'cache/6b/9924b489eb08ca7426a21146146abd9b78c98a',NULL,9.21788499999998123257e-03,178688000);
INSERT INTO "work_items" VALUES(42,2,'predict','done',NULL,12,13,1.79891197315801525113e+09,1.79891198820500755311e+09,0,'cache/fc/d47ff5ab9d36fa91e003138317f71fab71df70',NULL,9.52941800000001171255e-03,178688000);
INSERT INTO "work_items" VALUES(43,2,'predict','done',NULL,13,14,1.79891197315801525113e+09,1.79891198820899057388e+09,0,'cache/38/d36c0b94ae001faea4359a7d0dd81ebb182200',NULL,9.91524999999998657429e-03,178421760);
INSERT INTO "work_items" VALUES(44,2,'predict','done',NULL,14,15,1.79891197315801525113e+09,1.79891198821800279614e+09,0,'cache/e0/d4bdbf91d9480c4af12886a43e6b2459e9910c',NULL,0.00979592600000001,178688000);
INSERT INTO "work_items" VALUES(45,2,'predict','done',NULL,15,16,1.79891197315801525113e+09,1.79891198822299194339e+09,0,'cache/88/5931e27c54de6b2426e2acf456116c373e4a71',NULL,1.03611339999999940708e-02,178421760);
INSERT INTO "work_items" VALUES(46,2,'predict','done',NULL,16,17,1.79891197315801525113e+09,1.7989119882299923897e+09,0,'cache/91/3bfab31f9842929497e5079d579f9d873be90f',NULL,9.05683200000001464857e-03,178688000);
INSERT INTO "work_items" VALUES(47,2,'predict','done',NULL,17,18,1.79891197315801525113e+09,1.79891198823598718638e+09,0,'cache/02/ab423f6d169c49452f88677db533f63f57afcf',NULL,1.04103759999999989638e-02,178421760);
INSERT INTO "work_items" VALUES(48,2,'predict','done',NULL,18,19,1.79891197315801525113e+09,1.79891198824101638791e+09,0,'cache/31/c48a76377a2552f9317fe3f8224a1afa8544c9',NULL,9.34940000000000770441e-03,178688000);
INSERT INTO "work_items" VALUES(49,2,'predict','done',NULL,19,20,1.79891197315801525113e+09,1.79891198824998831745e+09,0,'cache/50/9c2881f1a0cd763c918c8e426864b9f8799241',NULL,9.58032300000000169859e-03,178421760);
INSERT INTO "work_items" VALUES(50,2,'predict','done',NULL,20,21,1.79891197315898084636e+09,1.79891198825300574299e+09,0,'cache/50/4e3c0b0d0e7b8888e354f718538d962f13572a',NULL,9.19282900000001346185e-03,178688000);
INSERT INTO "work_items" VALUES(51,2,'predict','done',NULL,21,22,1.79891197315898084636e+09,1.7989119882610120773e+09,0,'cache/32/6292951c4404e7fa32bf6a14bfc076745d405c',NULL,1.0086981999999966586e-02,178421760);
INSERT INTO "work_items" VALUES(52,2,'predict','done',NULL,22,23,1.79891197315898084636e+09,1.79891198826398944856e+09,0,'cache/3b/9cf9c314daee70476b31813ff980194c086f29',NULL,9.91762400000001376199e-03,178688000);
INSERT INTO "work_items" VALUES(53,2,'predict','done',NULL,23,24,1.79891197315898084636e+09,1.79891198827698469159e+09,0,'cache/3b/f8a0289d8e2d80dae67df708394350d1fc5f9b',NULL,1.00460740000000159355e-02,178421760);
INSERT INTO "work_items" VALUES(54,2,'predict','failed',NULL,24,25,1.79891197315898084636e+09,1.79891198827799057968e+09,0,NULL,'no retina found: nothing stands out from the background',2.50629100000004934045e-03,178688000);
INSERT INTO "work_items" VALUES(55,2,'predict','failed',NULL,25,26,NULL,NULL,0,NULL,'not a readable image or volume: its content is of no format that Foveal reads',NULL,NULL);
INSERT INTO "work_items" VALUES(56,2,'vote','done',2,0,26,1.79891197331001615519e+09,1.79891198831299328805e+09,0,NULL,NULL,1.80196899999999771146e-02,179605504);
INSERT INTO "work_items" VALUES(57,2,'metrics','done',NULL,0,26,1.79891197335499668122e+09,1798911988.35902,0,NULL,NULL,1.93777520000000258448e-02,181219328);
INSERT INTO "work_items" VALUES(58,3,'describe','done',NULL,0,1,1.79891197482700634004e+09,1.79891199325301885604e+09,0,'cache/19/fcbb4bf4ffb72a7081ecc310de68f97761c088',NULL,4.448719418,249389056);
INSERT INTO "work_items" VALUES(59,3,'describe','done',NULL,1,2,1.79891197482700634004e+09,1.7989119932839984894e+09,0,'cache/d5/af2965618d45b775432e930b5262e93a2ecac4',NULL,4.49429778199999940824e+00,251121664);
INSERT INTO "work_items" VALUES(60,3,'describe','done',NULL,2,3,1.79891197482700634004e+09,1.79891199476699161527e+09,0,'cache/8d/8d3c52c2a629414909070bbefb1e2a0577529a',NULL,2.11034130000005148986e-02,252772352);
INSERT INTO "work_items" VALUES(61,3,'describe','done',NULL,3,4,1.79891197482700634004e+09,1.79891199479201674459e+09,0,'cache/c2/6a0379b92a209b585f1ae4d80b8002ee81d70e',NULL,1.18284799999992529251e-02,252772352);
INSERT INTO "work_items" VALUES(62,3,'describe','done',NULL,4,5,1.7989119753450081348e+09,1.79891199480698347088e+09,0,'cache/34/857ce5be503d6d9afec72a7321084536888627',NULL,1.16715269999998483285e-02,252772352);
INSERT INTO "work_items" VALUES(63,3,'describe','done',NULL,5,6,1.79891197534798526766e+09,1.7989119948240020275e+09,0,'cache/ff/edbb5bc09dc16be7a89809cd8fbdc2167cd17a',NULL,1.33905749999998491261e-02,252772352);
INSERT INTO "work_items" VALUES(64,3,'describe','done',NULL,6,7,1.79891197534798526766e+09,1.79891199483200836181e+09,0,'cache/f4/a3eb87dda2a0aa0aba54c67ec0492661b4a171',NULL,1.50761589999994782829e-02,253612032);
INSERT INTO "work_items" VALUES(65,3,'describe','done',NULL,7,8,1.79891197534798526766e+09,1.79891199484098052979e+09,0,'cache/83/70a30bd2ff049f2ca176716b2a4af1d82d8834',NULL,1.18480579999999946494e-02,252772352);
INSERT INTO "work_items" VALUES(66,3,'describe','done',NULL,8,9,1.79891197977600383753e+09,1.7989119948509984016e+09,0,'cache/a5/1d9f0124283df3835490241305b9a291856c2e',NULL,1.2016411999999476734e-02,253612032);
INSERT INTO "work_items" VALUES(67,3,'describe','done',NULL,9,10,1.79891197977600383753e+09,1.79891199485699319841e+09,0,'cache/ad/4ad25e3fd5d61e5d9a0fb6ab65ed64c28a9f47',NULL,1.18570450000001770263e-02,252772352);
INSERT INTO "work_items" VALUES(68,3,'describe','done',NULL,10,11,1.79891197977600383753e+09,1.79891199486499977111e+09,0,'cache/e8/4e4dc040df7bce62921168e1c7e33bbfb11349',NULL,1.39944229999997560298e-02,254496768);
INSERT INTO "work_items" VALUES(69,3,'describe','done',NULL,11,12,1.79891197977600383753e+09,1.79891199487099432948e+09,0,'cache/f8/3e410f2cc271ca31557d4119bc1832d259d07e',NULL,1.14546720000001656103e-02,252772352);
INSERT INTO "work_items" VALUES(70,3,'describe','done',NULL,12,13,1.79891197999100971218e+09,1.79891199499599885943e+09,0,'cache/f4/54a331d2b33c1821c08325cfd6f1651ea88b4a',NULL,1.66159119999997884065e-02,252772352);
INSERT INTO "work_items" VALUES(71,3,'describe','done',NULL,13,14,1.79891197999100971218e+09,1.79891199499998188015e+09,0,'cache/56/c768a07ae70d7c647afc031f9ff1961b2c76da',NULL,1.37990189999994683489e-02,254496768);
INSERT INTO "work_items" VALUES(72,3,'describe','done',NULL,14,15,1.79891197999100971218e+09,1.79891199501901197428e+09,0,'cache/0d/c478e69774f8a0865db540bd279925ad287dca',NULL,1.73256910000008090833e-02,254496768);
INSERT INTO "work_items" VALUES(73,3,'describe','done',NULL,15,16,1.79891197999100971218e+09,1.79891199502001786236e+09,0,'cache/22/66bc949510c3ae258df6ee79996b47eb57b7ad',NULL,1.27009639999995371795e-02,252772352);
INSERT INTO "work_items" VALUES(74,3,'describe','done',NULL,16,17,1.79891197999100971218e+09,1.79891199503800201416e+09,0,'cache/f6/28b92d6a1f18a26ba16e95ad6201c27993917d',NULL,1.63929270000000570917e-02,252772352);
INSERT INTO "work_items" VALUES(75,3,'describe','done',NULL,17,18,1.79891197999100971218e+09,1.79891199503900790215e+09,0,'cache/91/e79726e46db0675c0b0fc8075a56a55caca49d',NULL,1.36179109999998715352e-02,254496768);
INSERT INTO "work_items" VALUES(76,3,'describe','done',NULL,18,19,1.79891197999100971218e+09,1.79891199505699205399e+09,0,'cache/c4/48d8a796a5585934593321c6bb9ab7fdb4faf1',NULL,1.24278439999994105846e-02,252772352);
INSERT INTO "work_items" VALUES(77,3,'describe','done',NULL,19,20,1.79891197999100971218e+09,1.79891199505900382989e+09,0,'cache/c6/232ea6adf8b2c49d4dc6df90e49516cc81b2c2',NULL,1.72446189999995169728e-02,254496768);
INSERT INTO "work_items" VALUES(78,3,'describe','done',NULL,20,21,1.79891197999100971218e+09,1.79891199507598209374e+09,0,'cache/df/1b6c18e3e732e55991664b88756c53ad6690b6',NULL,1.15547089999994412323e-02,252772352);
INSERT INTO "work_items" VALUES(79,3,'describe','done',NULL,21,22,1.79891197999100971218e+09,1.79891199508101129532e+09,0,'cache/43/2b83dfd68beaf5e01d587e57d837a425851cec',NULL,1.68282289999996947926e-02,254496768);
INSERT INTO "work_items" VALUES(80,3,'describe','done',NULL,22,23,1.79891197999201560018e+09,1.7989119950919950008e+09,0,'cache/1e/0d035e2309dff0bc5ad0849decdf1014083afa',NULL,1.2255268999999735513e-02,252772352);
INSERT INTO "work_items" VALUES(81,3,'describe','done',NULL,23,24,1.79891197999201560018e+09,1.7989119951010072231e+09,0,'cache/41/4f6c5f4585f3d7d636d9e5fbf0866928764fa9',NULL,1.65753159999999510887e-02,254496768);
INSERT INTO "work_items" VALUES(82,3,'describe','failed',NULL,24,25,1.79891197999201560018e+09,1.79891199510700201986e+09,0,NULL,'no retina found: no bright band crosses a quarter of the image',2.25058300000036126675e-03,252772352);
INSERT INTO "work_items" VALUES(83,3,'describe','failed',NULL,25,26,NULL,NULL,0,NULL,'not a readable image or volume: its content is of no format that Foveal reads',NULL,NULL);
INSERT INTO "work_items" VALUES(84,3,'dictionary','done',3,0,26,1.79891198013399839406e+09,1.79891199928798913953e+09,0,'cache/9e/0ce026aaa92413f8c4f66691b88dba0e78ad8b',NULL,4.982270487,280195072);
INSERT INTO "work_items" VALUES(85,3,'encode','done',3,0,26,1.79891198512801671026e+09,1.79891200013300561907e+09,0,'cache/d1/2a4801f6997c40eba07100958f9d01e75b78ce',NULL,2.18201439999994306617e-02,280195072);
INSERT INTO "work_items" VALUES(86,3,'train','done',3,0,26,1.79891198517500901224e+09,1.79891200017899227136e+09,0,'models/08b7c8b7f9af3b98150ad46980568c5884915865.npz',NULL,1.12045782600000087825e+00,297844736);
INSERT INTO "work_items" VALUES(87,4,'predict','done',NULL,0,1,1.79891198817998170856e+09,1.79891200322600841522e+09,0,'cache/ae/4bc2e5e6a49a8a3d3cb26e3e5080179b50aab4',NULL,0.250043091,179900416);
INSERT INTO "work_items" VALUES(88,4,'predict','done',NULL,1,2,1.79891198817998170856e+09,1.79891200326101112364e+09,0,'cache/29/0be310ca32d19a3eb431da20ca9e68fdcc9fab',NULL,0.274250007,181166080);
INSERT INTO "work_items" VALUES(89,4,'predict','done',NULL,2,3,1.79891198817998170856e+09,1.7989120034699821472e+09,0,'cache/10/e14fc356bd61077d74d1c8b3182d056f1b0824',NULL,2.20516570000000022844e-02,184393728);
INSERT INTO "work_items" VALUES(90,4,'predict','done',NULL,3,4,1.79891198817998170856e+09,1.79891200349500703808e+09,0,'cache/bd/330aaf0dc1ef3466e4b4cca64c908eb86eab2b',NULL,1.23103219999999846656e-02,184393728);
INSERT INTO "work_items" VALUES(91,4,'predict','done',NULL,4,5,1.79891198829001927378e+09,1.79891200351001405714e+09,0,'cache/3c/289b2048e4bad3f406832d3a9d0df492aa67eb',NULL,1.23550159999999964455e-02,184393728);
INSERT INTO "work_items" VALUES(92,4,'predict','done',NULL,5,6,1.79891198829001927378e+09,1.79891200352498078348e+09,0,'cache/0e/644c860507049a00c9cd540a2c424aba0467c3',NULL,1.2019959999999996203e-02,184393728);
INSERT INTO "work_items" VALUES(93,4,'predict','done',NULL,6,7,1.79891198829001927378e+09,1.79891200353998780255e+09,0,'cache/aa/56968da34765d901deb0047dc863b067d064d4',NULL,1.23367529999999780976e-02,184393728);
INSERT INTO "work_items" VALUES(94,4,'predict','done',NULL,7,8,1.79891198829001927378e+09,1.79891200354598259922e+09,0,'cache/c6/44480adc4517a598b71306b6d254f0d538b0c7',NULL,1.62551450000000263784e-02,184442880);
INSERT INTO "work_items" VALUES(95,4,'predict','done',NULL,8,9,1.79891198846901655193e+09,1.79891200355600070956e+09,0,'cache/ec/e63a48c925043c048efdf48531acc307a004c2',NULL,1.2725081999999998672e-02,184393728);
INSERT INTO "work_items" VALUES(96,4,'predict','done',NULL,9,10,1.79891198846901655193e+09,1.79891200357201337819e+09,0,'cache/82/e0eca50d14d06995c03c3cf2906827b1dbcb97',NULL,1.34647239999999834836e-02,184393728);
INSERT INTO "work_items" VALUES(97,4,'predict','done',NULL,10,11,1.79891198855101156232e+09,1.79891200357599639891e+09,0,'cache/f4/f042d710704e9f0349c7961ec9715445518a09',NULL,1.26074089999999583433e-02,185311232);
INSERT INTO "work_items" VALUES(98,4,'predict','done',NULL,11,12,1.79891198855101156232e+09,1.79891200358798599248e+09,0,'cache/6d/e46ce183edf72c67c5e78be94e68ce6f5f028f',NULL,1.24072960000000120928e-02,184393728);
INSERT INTO "work_items" VALUES(99,4,'predict','done',NULL,12,13,1.79891198855201745031e+09,1.79891200359301519392e+09,0,'cache/fe/8967e476b94cde29f5f8ceea51762a35539edf',NULL,1.20269419999999849224e-02,185311232);
INSERT INTO "work_items" VALUES(100,4,'predict','done',NULL,13,14,1.79891198855201745031e+09,1.79891200360299301141e+09,0,'cache/88/d5b78c97fdeaa8b74ef0cb71f0d2fddf47ed73',NULL,1.22065000000000090096e-02,184393728);
INSERT INTO "work_items" VALUES(101,4,'predict','done',NULL,14,15,1.79891198855201745031e+09,1.7989120036070160866e+09,0,'cache/93/8c324046d4f099f6791e2d800e9718e438e2b7',NULL,1.2435054999999972658e-02,185442304);
INSERT INTO "work_items" VALUES(102,4,'predict','done',NULL,15,16,1.79891198855201745031e+09,1.79891200361799979208e+09,0,'cache/a8/87ee228356e91e0c1ca301b66df846e809b3c7',NULL,1.23985189999999967369e-02,184393728);
INSERT INTO "work_items" VALUES(103,4,'predict','done',NULL,16,17,1.79891198855201745031e+09,1.79891200362298870089e+09,0,'cache/74/5f67d9246e6777a2aca05b24ba70553eaa9c8d',NULL,1.17566960000000109154e-02,185442304);
INSERT INTO "work_items" VALUES(104,4,'predict','done',NULL,17,18,1.79891198855201745031e+09,1.79891200363300681115e+09,0,'cache/91/d97f284fcede7f6b6dd7a2884a5f2c4b80dc65',NULL,1.20718590000000181028e-02,184393728);
INSERT INTO "work_items" VALUES(105,4,'predict','done',NULL,18,19,1.79891198855201745031e+09,1.79891200363900160795e+09,0,'cache/f6/2a5e22a93ceb303c68fa6d4dd1add6031afa30',NULL,1.20620579999999866238e-02,185442304);
INSERT INTO "work_items" VALUES(106,4,'predict','done',NULL,19,20,1.79891198855201745031e+09,1.79891200364801383021e+09,0,'cache/8b/a475bfe92be6befa41d35d72cb2effe0d75bbe',NULL,1.26578520000000249723e-02,184655872);
INSERT INTO "work_items" VALUES(107,4,'predict','done',NULL,20,21,1.79891198855201745031e+09,1.79891200365501427657e+09,0,'cache/cb/f80388b3d7b093bb7ca6b55e8b5faac8771e68',NULL,1.23502770000000205996e-02,185442304);
INSERT INTO "work_items" VALUES(108,4,'predict','done',NULL,21,22,1.79891198855201745031e+09,1.79891200366298055655e+09,0,'cache/f3/3d1447231d2342ab2fd7e93cfd33681e473c9d',NULL,1.2441168000000002447e-02,184655872);
INSERT INTO "work_items" VALUES(109,4,'predict','done',NULL,22,23,1.79891198855201745031e+09,1.79891200366901540756e+09,0,'cache/ed/0a693c918c49847b4186b649527e0a592d8b46',NULL,1.20200890000000115698e-02,185442304);
INSERT INTO "work_items" VALUES(110,4,'predict','done',NULL,23,24,1.79891198855201745031e+09,1.79891200367798757549e+09,0,'cache/f9/b5c4e8fd950f4306e4fed0101bf342b9421275',NULL,1.17276420000000380916e-02,184655872);
INSERT INTO "work_items" VALUES(111,4,'predict','failed',NULL,24,25,1.79891198855201745031e+09,1.79891200368398213385e+09,0,NULL,'no retina found: no bright band crosses a quarter of the image',2.03358599999997613494e-03,185442304);
INSERT INTO "work_items" VALUES(112,4,'predict','failed',NULL,25,26,NULL,NULL,0,NULL,'not a readable image or volume: its content is of no format that Foveal reads',NULL,NULL);
INSERT INTO "work_items" VALUES(113,4,'vote','done',4,0,26,1.79891198870100069043e+09,1.79891200370401835436e+09,0,NULL,NULL,1.42931439999999798651e-02,184786944);
INSERT INTO "work_items" VALUES(114,4,'metrics','done',NULL,0,26,1798911988.72502,1.79891200372799730296e+09,0,NULL,NULL,1.4540858000000045358e-02,186593280);
INSERT INTO "work_items" VALUES(115,5,'describe','done',NULL,0,1,NULL,NULL,0,'cache/19/fcbb4bf4ffb72a7081ecc310de68f97761c088',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(116,5,'describe','done',NULL,1,2,NULL,NULL,0,'cache/d5/af2965618d45b775432e930b5262e93a2ecac4',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(117,5,'describe','done',NULL,2,3,NULL,NULL,0,'cache/8d/8d3c52c2a629414909070bbefb1e2a0577529a',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(118,5,'describe','done',NULL,3,4,NULL,NULL,0,'cache/c2/6a0379b92a209b585f1ae4d80b8002ee81d70e',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(119,5,'describe','done',NULL,4,5,NULL,NULL,0,'cache/34/857ce5be503d6d9afec72a7321084536888627',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(120,5,'describe','done',NULL,5,6,NULL,NULL,0,'cache/ff/edbb5bc09dc16be7a89809cd8fbdc2167cd17a',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(121,5,'describe','done',NULL,6,7,NULL,NULL,0,'cache/f4/a3eb87dda2a0aa0aba54c67ec0492661b4a171',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(122,5,'describe','done',NULL,7,8,NULL,NULL,0,'cache/83/70a30bd2ff049f2ca176716b2a4af1d82d8834',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(123,5,'describe','done',NULL,8,9,NULL,NULL,0,'cache/a5/1d9f0124283df3835490241305b9a291856c2e',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(124,5,'describe','done',NULL,9,10,NULL,NULL,0,'cache/ad/4ad25e3fd5d61e5d9a0fb6ab65ed64c28a9f47',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(125,5,'describe','done',NULL,10,11,NULL,NULL,0,'cache/e8/4e4dc040df7bce62921168e1c7e33bbfb11349',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(126,5,'describe','done',NULL,11,12,NULL,NULL,0,'cache/f8/3e410f2cc271ca31557d4119bc1832d259d07e',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(127,5,'describe','done',NULL,12,13,NULL,NULL,0,'cache/f4/54a331d2b33c1821c08325cfd6f1651ea88b4a',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(128,5,'describe','done',NULL,13,14,NULL,NULL,0,'cache/56/c768a07ae70d7c647afc031f9ff1961b2c76da',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(129,5,'describe','done',NULL,14,15,NULL,NULL,0,'cache/0d/c478e69774f8a0865db540bd279925ad287dca',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(130,5,'describe','done',NULL,15,16,NULL,NULL,0,'cache/22/66bc949510c3ae258df6ee79996b47eb57b7ad',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(131,5,'describe','done',NULL,16,17,NULL,NULL,0,'cache/f6/28b92d6a1f18a26ba16e95ad6201c27993917d',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(132,5,'describe','done',NULL,17,18,NULL,NULL,0,'cache/91/e79726e46db0675c0b0fc8075a56a55caca49d',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(133,5,'describe','done',NULL,18,19,NULL,NULL,0,'cache/c4/48d8a796a5585934593321c6bb9ab7fdb4faf1',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(134,5,'describe','done',NULL,19,20,NULL,NULL,0,'cache/c6/232ea6adf8b2c49d4dc6df90e49516cc81b2c2',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(135,5,'describe','done',NULL,20,21,NULL,NULL,0,'cache/df/1b6c18e3e732e55991664b88756c53ad6690b6',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(136,5,'describe','done',NULL,21,22,NULL,NULL,0,'cache/43/2b83dfd68beaf5e01d587e57d837a425851cec',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(137,5,'describe','done',NULL,22,23,NULL,NULL,0,'cache/1e/0d035e2309dff0bc5ad0849decdf1014083afa',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(138,5,'describe','done',NULL,23,24,NULL,NULL,0,'cache/41/4f6c5f4585f3d7d636d9e5fbf0866928764fa9',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(139,5,'describe','failed',NULL,24,25,1.79891199014601421354e+09,1.79891200566799879076e+09,0,NULL,'no retina found: no bright band crosses a quarter of the image',0.130327062,158289920);
INSERT INTO "work_items" VALUES(140,5,'describe','failed',NULL,25,26,NULL,NULL,0,NULL,'not a readable image or volume: its content is of no format that Foveal reads',NULL,NULL);
INSERT INTO "work_items" VALUES(141,5,'dictionary','done',5,0,12,1.79891199079099154472e+09,1.79891200583601236343e+09,0,'cache/92/587d4fb76b0fb3d4d528e69b509670c4195b69',NULL,0.205643359,168378368);
INSERT INTO "work_items" VALUES(142,5,'encode','done',5,0,12,1.79891199102301597599e+09,1.79891200603001642222e+09,0,'cache/96/97c120b0e0c8466fbb7a7ef4d75ebeb021a828',NULL,1.50792050000000399379e-02,169168896);
INSERT INTO "work_items" VALUES(143,5,'train','done',5,0,12,1.79891199107399129869e+09,1.79891200607801461219e+09,0,'models/96510b935832ab15dc944258c3e45422915fa805.npz',NULL,0.262536354,189894656);
INSERT INTO "work_items" VALUES(144,5,'encode','done',5,12,26,1.79891199102301597599e+09,1.79891200604800081249e+09,0,'cache/03/c3ef880c39d9c5bf66106e0e2aff639474a905',NULL,1.42001099999999880196e-02,169168896);
INSERT INTO "work_items" VALUES(145,5,'vote','done',5,12,26,1.79891199138000464443e+09,1.79891200638398766516e+09,0,NULL,NULL,1.03976620000000297139e-02,194232320);
INSERT INTO "work_items" VALUES(146,5,'dictionary','done',6,0,14,1.79891199079199743272e+09,1.79891200584200716024e+09,0,'cache/5c/7e2f2c67f3295f7749b3024dbdf21acdb3589e',NULL,7.34201019999999870968e-02,173359104);
INSERT INTO "work_items" VALUES(147,5,'encode','done',6,0,14,1.79891199093800330157e+09,1.79891200594299221042e+09,0,'cache/b9/dc9ff64a13bc24c94362adb063da7070359c34',NULL,1.51101739999999762353e-02,173551616);
INSERT INTO "work_items" VALUES(148,5,'train','done',6,0,14,1.79891199099698519711e+09,1.79891200600201416016e+09,0,'models/40d3b5f810f534881c2709188ea51c1f1db57c4e.npz',NULL,0.220934529,193970176);
INSERT INTO "work_items" VALUES(149,5,'encode','done',6,14,26,1.79891199093800330157e+09,1.79891200596198225017e+09,0,'cache/82/ff737561c70557d3beca82b1781bc2be0a0e6d',NULL,1.37160849999999889803e-02,173551616);
INSERT INTO "work_items" VALUES(150,5,'vote','done',6,14,26,1.79891199124401664731e+09,1.79891200624799966817e+09,0,NULL,NULL,9.48054600000003411253e-03,194101248);
INSERT INTO "work_items" VALUES(151,5,'metrics','done',NULL,0,26,1.79891199140398359303e+09,1.79891200640901279452e+09,0,NULL,NULL,2.57658400000000398222e-02,196009984);
INSERT INTO "work_items" VALUES(152,6,'describe','done',NULL,0,1,1.79891199276000118261e+09,1.79891200832101202013e+09,0,'cache/78/8d15ad245b0db544eef24405ffbe5b763d3987',NULL,0.966032656,234795008);
INSERT INTO "work_items" VALUES(153,6,'describe','done',NULL,1,2,1.79891199276000118261e+09,1.79891200829598689077e+09,0,'cache/8a/da934c9785a626f8ba4a0efb332363ec0a3c5a',NULL,9.95507656999999879232e-01,234115072);
INSERT INTO "work_items" VALUES(154,6,'describe','done',NULL,2,3,1.79891199276000118261e+09,1.79891200928499794004e+09,0,'cache/08/90e730747eed96f219ba1ff06595cd2b9ec122',NULL,0.0333939780000001,235589632);
INSERT INTO "work_items" VALUES(155,6,'describe','done',NULL,3,4,1.79891199276000118261e+09,1.79891200930201649666e+09,0,'cache/c0/42c5f7eb9cd937bcfddfb6e707319193c18324',NULL,3.22159140000000121517e-02,234246144);
INSERT INTO "work_items" VALUES(156,6,'describe','done',NULL,4,5,1.79891199343901586529e+09,1.79891200932100653645e+09,0,'cache/1a/05ba5747e9ddedc5e84ae6b45c0614f81d4f01',NULL,3.34305459999999499132e-02,235589632);
INSERT INTO "work_items" VALUES(157,6,'describe','done',NULL,5,6,1.79891199343901586529e+09,1.79891200933601355551e+09,0,'cache/a0/ae6342604de73478a35039ff032cd1768a5f81',NULL,3.14338089999999237278e-02,234385408);
INSERT INTO "work_items" VALUES(158,6,'describe','done',NULL,6,7,1.79891199343901586529e+09,1.79891200935701513295e+09,0,'cache/1f/67e156ac7b2fcf6836afb62674fe2fd02d5495',NULL,3.29738829999999261133e-02,235589632);
INSERT INTO "work_items" VALUES(159,6,'describe','done',NULL,7,8,1.79891199343901586529e+09,1.79891200936900472638e+09,0,'cache/ce/85b483d8c9cc019d13375ac2e2e9766fd7e27d',NULL,3.17017909999999236703e-02,234385408);
INSERT INTO "work_items" VALUES(160,6,'dictionary','done',7,0,8,1.79891199445900630948e+09,1.79891200946198344225e+09,0,'cache/eb/4b75176657d53bf4237e6d5664eb693bdca1fc',NULL,0.032091549,238452736);
INSERT INTO "work_items" VALUES(161,6,'encode','done',7,0,8,1.79891199450298094747e+09,1.79891200950599861149e+09,0,'cache/43/4c4cb9e567ac0a40531a42fe4da5700a8de01d',NULL,2.55497849999999360193e-02,240857088);
INSERT INTO "work_items" VALUES(162,6,'train','done',7,0,8,1.79891199454900765422e+09,1.79891200955101943016e+09,0,'models/9842b703ad9fcb513e1eb037280a40515b1ff70d.npz',NULL,9.90353512999999852084e-01,260296704);
INSERT INTO "work_items" VALUES(163,7,'predict','done',NULL,0,1,1.79891199718001341817e+09,1.79891201245601272578e+09,0,'cache/25/1e3a18c95f5b824d1dd63b4fe8923123ce5afb',NULL,0.207817469,177733632);
INSERT INTO "work_items" VALUES(164,7,'predict','done',NULL,1,2,1.79891199718001341817e+09,1.79891201250099325181e+09,0,'cache/cd/e6d8eb20e506bfdc7f889aa9c737b4640e48ab',NULL,0.198938677,177786880);
INSERT INTO "work_items" VALUES(165,7,'vote','done',8,0,2,1.79891199770400977129e+09,1.79891201270799279215e+09,0,NULL,NULL,1.22585150000000253633e-02,178057216);
INSERT INTO "work_items" VALUES(166,7,'metrics','done',NULL,0,2,1.79891199772798871989e+09,1.79891201273100614552e+09,0,NULL,NULL,1.20585920000000346163e-02,179388416);
INSERT INTO "work_items" VALUES(167,8,'describe','done',NULL,0,1,1798911999.04498,1.7989120144899988174e+09,0,'cache/2e/33fdd7a2dc268cf0690a92ab40398cb6c4425b',NULL,1.720809094,242376704);
INSERT INTO "work_items" VALUES(168,8,'describe','done',NULL,1,2,1798911999.04498,1.79891201452801918984e+09,0,'cache/4f/63f4995794f4bf240ae5602928fdb731e866bd',NULL,1.837650146,242515968);
INSERT INTO "work_items" VALUES(169,8,'describe','done',NULL,2,3,1798911999.04498,1.79891201624299669264e+09,0,'cache/1d/a9706104d83a9c70dbda1c192791841d704952',NULL,2.87625889999998385349e-02,242376704);
INSERT INTO "work_items" VALUES(170,8,'describe','done',NULL,3,4,1798911999.04498,1.79891201627301073077e+09,0,'cache/9e/19942320efa344af6631b73cf88954d96564e2',NULL,2.79032610000000680372e-02,242376704);
INSERT INTO "work_items" VALUES(171,8,'describe','done',NULL,4,5,1.79891199955400967599e+09,1.7989120163039901256e+09,0,'cache/f7/432d26c72968b665784bac24265aab95c083da',NULL,2.85571129999999673287e-02,242376704);
INSERT INTO "work_items" VALUES(172,8,'describe','done',NULL,5,6,1.79891199955501556394e+09,1798912016.33501,0,'cache/69/a2d06024b4fac26a508731e3305d54948127d2',NULL,2.86299919999999374908e-02,242376704);
INSERT INTO "work_items" VALUES(173,8,'describe','done',NULL,6,7,1.79891199955501556394e+09,1.79891201636900687215e+09,0,'cache/58/3c8df8da0a146b63dff2720d53667ef8e8d205',NULL,2.9527260000000055129e-02,242647040);
INSERT INTO "work_items" VALUES(174,8,'describe','done',NULL,7,8,1.79891199955501556394e+09,1.79891201636699533464e+09,0,'cache/79/d8b5f0909b32c03670e73eb77f268b26aff416',NULL,2.84166420000000474743e-02,242376704);
INSERT INTO "work_items" VALUES(175,8,'train','done',9,0,8,1.79891200141700506208e+09,1.79891201747698736192e+09,0,'models/45ce5dcde80b9383926e7f284010393521036672.npz',NULL,2.94630342199999972763e+00,366817280);
INSERT INTO "work_items" VALUES(176,9,'predict','done',NULL,0,1,1.79891200607101321221e+09,1.79891202127000617979e+09,0,'cache/b5/62273c73fc6bd783df7bbd7eac2d1da4a6f3ae',NULL,0.254302092,181374976);
INSERT INTO "work_items" VALUES(177,9,'predict','done',NULL,1,2,1.79891200607101321221e+09,1.79891202131498694413e+09,0,'cache/45/e9afb3d6599052c4ea56ab28fe80d36cab0f0e',NULL,2.68646273999999962711e-01,181592064);
INSERT INTO "work_items" VALUES(178,9,'predict','done',NULL,2,3,1.79891200607101321221e+09,1.79891202152798128127e+09,0,'cache/76/191add05d26a1aedfbb6231a20c4eaaee18b6a',NULL,2.75472820000000062634e-02,182161408);
INSERT INTO "work_items" VALUES(179,9,'predict','done',NULL,3,4,1.79891200607101321221e+09,1.79891202155698919293e+09,0,'cache/12/47353b7fecc99cb0337162606fa7eb930c51ff',NULL,2.66892959999999734854e-02,182292480);
INSERT INTO "work_items" VALUES(180,9,'predict','done',NULL,4,5,1.79891200627700686455e+09,1.79891202157300209994e+09,0,'cache/a8/6e73657dc43e4df9f4d97ad074a51cafcead7f',NULL,2.86581619999999870351e-02,182378496);
INSERT INTO "work_items" VALUES(181,9,'predict','done',NULL,5,6,1.79891200627700686455e+09,1.79891202158599734306e+09,0,'cache/99/4bd68b2f19ec9abc29ed274a631ba5a5530827',NULL,2.65008259999999773448e-02,182292480);
INSERT INTO "work_items" VALUES(182,9,'predict','done',NULL,6,7,1.79891200635799622538e+09,1.79891202160498738286e+09,0,'cache/cb/cf03d13b5913300e183bab657dbde145257ca9',NULL,2.74157980000000467413e-02,182378496);
INSERT INTO "work_items" VALUES(183,9,'predict','done',NULL,7,8,1.79891200635900211333e+09,1.79891202161399960512e+09,0,'cache/ed/00c3f3c5db1ad45c8fa6e7cf50739475764f1f',NULL,2.66005919999999784764e-02,182423552);
INSERT INTO "work_items" VALUES(184,9,'vote','done',10,0,8,1.79891200665499711034e+09,1.79891202165700888628e+09,0,NULL,NULL,6.44453400000000176106e-03,182423552);
INSERT INTO "work_items" VALUES(185,9,'metrics','done',NULL,0,8,1.79891200667700481416e+09,1.7989120216790163517e+09,0,NULL,NULL,1.10335230000000450445e-02,184320000);
INSERT INTO "work_items" VALUES(186,10,'describe','done',NULL,0,1,NULL,NULL,0,'cache/2e/33fdd7a2dc268cf0690a92ab40398cb6c4425b',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(187,10,'describe','done',NULL,1,2,NULL,NULL,0,'cache/4f/63f4995794f4bf240ae5602928fdb731e866bd',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(188,10,'describe','done',NULL,2,3,NULL,NULL,0,'cache/1d/a9706104d83a9c70dbda1c192791841d704952',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(189,10,'describe','done',NULL,3,4,NULL,NULL,0,'cache/9e/19942320efa344af6631b73cf88954d96564e2',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(190,10,'describe','done',NULL,4,5,NULL,NULL,0,'cache/f7/432d26c72968b665784bac24265aab95c083da',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(191,10,'describe','done',NULL,5,6,NULL,NULL,0,'cache/69/a2d06024b4fac26a508731e3305d54948127d2',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(192,10,'describe','done',NULL,6,7,NULL,NULL,0,'cache/58/3c8df8da0a146b63dff2720d53667ef8e8d205',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(193,10,'describe','done',NULL,7,8,NULL,NULL,0,'cache/79/d8b5f0909b32c03670e73eb77f268b26aff416',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(194,10,'train','done',11,0,4,1.79891200795899343489e+09,1.79891202339801740649e+09,0,'models/488974c3d8b8a3f7d9c605e012fac3c05e26aebb.npz',NULL,3.12174230999999968716e-01,175210496);
INSERT INTO "work_items" VALUES(195,10,'vote','done',11,4,8,1.79891200871400833128e+09,1.79891202373501014706e+09,0,NULL,NULL,7.00953100000001327885e-03,176041984);
INSERT INTO "work_items" VALUES(196,10,'train','done',12,0,4,1.79891200795899343489e+09,1.79891202342300200464e+09,0,'models/eb167d057dd14deba4d2817264a5e17627afe928.npz',NULL,3.18286490000000032996e-01,175091712);
INSERT INTO "work_items" VALUES(197,10,'vote','done',12,4,8,1.79891200877101874351e+09,1.79891202377399587629e+09,0,NULL,NULL,5.58739899999999289903e-03,176041984);
INSERT INTO "work_items" VALUES(198,10,'metrics','done',NULL,0,8,1.79891200879898071284e+09,1.7989120238059811592e+09,0,NULL,NULL,1.48089279999999989811e-02,178450432);
INSERT INTO "work_items" VALUES(199,11,'describe','done',NULL,0,1,NULL,NULL,0,'cache/2e/33fdd7a2dc268cf0690a92ab40398cb6c4425b',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(200,11,'describe','done',NULL,1,2,NULL,NULL,0,'cache/4f/63f4995794f4bf240ae5602928fdb731e866bd',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(201,11,'describe','done',NULL,2,3,NULL,NULL,0,'cache/1d/a9706104d83a9c70dbda1c192791841d704952',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(202,11,'describe','done',NULL,3,4,NULL,NULL,0,'cache/9e/19942320efa344af6631b73cf88954d96564e2',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(203,11,'describe','done',NULL,4,5,NULL,NULL,0,'cache/f7/432d26c72968b665784bac24265aab95c083da',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(204,11,'describe','done',NULL,5,6,NULL,NULL,0,'cache/69/a2d06024b4fac26a508731e3305d54948127d2',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(205,11,'describe','done',NULL,6,7,NULL,NULL,0,'cache/58/3c8df8da0a146b63dff2720d53667ef8e8d205',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(206,11,'describe','done',NULL,7,8,NULL,NULL,0,'cache/79/d8b5f0909b32c03670e73eb77f268b26aff416',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(207,11,'train','done',13,0,4,1.79891200797898912432e+09,1.79891202370801353452e+09,0,'models/97da60b9e27a4aaa0a8b4dcd40482ba454d36a19.npz',NULL,9.56267099999996705861e-03,175779840);
INSERT INTO "work_items" VALUES(208,11,'vote','done',13,4,8,1.79891200874498796463e+09,1.79891202375198841099e+09,0,NULL,NULL,0.00558297000000002,176041984);
INSERT INTO "work_items" VALUES(209,11,'train','done',14,0,4,1.79891200797898912432e+09,1.79891202372398614881e+09,0,'models/ac7896a20e7f9db5e93fd8d7d12b5ae6fbaa98ca.npz',NULL,6.5286920000000026043e-03,175779840);
INSERT INTO "work_items" VALUES(210,11,'vote','done',14,4,8,1.79891200874498796463e+09,1.7989120237599947453e+09,0,NULL,NULL,3.80528299999999264358e-03,176041984);
INSERT INTO "work_items" VALUES(211,11,'metrics','done',NULL,0,8,1.79891200877600765232e+09,1.79891202377801918987e+09,0,NULL,NULL,1.64953470000000490536e-02,178343936);
INSERT INTO "work_items" VALUES(212,12,'predict','done',NULL,0,1,1.79891201046700620648e+09,1.79891202577901411054e+09,0,'cache/96/8f3398082da4112f05797c8f0b1000b027cb1f',NULL,0.219747197,176635904);
INSERT INTO "work_items" VALUES(213,12,'predict','done',NULL,1,2,1.79891201046801209447e+09,1.7989120258089878559e+09,0,'cache/f9/cc04fb9e3a215a787fb3088c4c2082eceb5174',NULL,0.196645596,176623616);
INSERT INTO "work_items" VALUES(214,12,'predict','done',NULL,2,3,1.79891201046801209447e+09,1.79891202599200844764e+09,0,'cache/f3/c29500d57c3eac1c082514941777675d2f4817',NULL,1.15577460000000076245e-02,177688576);
INSERT INTO "work_items" VALUES(215,12,'predict','done',NULL,3,4,1.79891201046801209447e+09,1.79891202600500369076e+09,0,'cache/80/787f260e2407494a6decc83fc0c4b5c8def965',NULL,1.17825049999999986738e-02,177553408);
INSERT INTO "work_items" VALUES(216,12,'vote','done',15,0,4,1.798912011021982193e+09,1.79891202602600550649e+09,0,NULL,NULL,8.21246200000003145902e-03,177553408);
CREATE INDEX ix_runs_state ON runs (state);
CREATE INDEX ix_predictions_run_id_level_truth_predicted ON predictions (run_id, level, truth, predicted);
CREATE UNIQUE INDEX uq_predictions_voted ON predictions (fold_id, volume_id) WHERE scan_id IS NULL;
CREATE INDEX ix_fold_scans_scan_id ON fold_scans (scan_id);
CREATE INDEX ix_predictions_scan_id ON predictions (scan_id);
CREATE INDEX ix_predictions_volume_id ON predictions (volume_id);
CREATE VIEW class_scores AS 
        SELECT predictions.run_id AS run, folds.number AS fold, level,
            COALESCE('S' || scan_id, 'V' || volume_id) AS pseudonym, score.key AS class,
            CAST(score.value AS DOUBLE PRECISION) AS score,
            (SELECT CAST(odds.value AS DOUBLE PRECISION) FROM json_each(probabilities) AS odds
                WHERE odds.key = score.key) AS probability
        FROM predictions JOIN folds ON folds.id = fold_id CROSS JOIN json_each(scores) AS score;
CREATE INDEX ix_work_items_fold_id_stage_start ON work_items (fold_id, stage, start);
CREATE INDEX ix_work_items_run_id_state_stage_fold_id ON work_items (run_id, state, stage, fold_id);
CREATE INDEX ix_runs_dataset_id ON runs (dataset_id);
CREATE INDEX ix_models_run_id ON models (run_id);
CREATE INDEX ix_folds_model_id ON folds (model_id);
CREATE INDEX ix_predictions_run_id_level_volume_id ON predictions (run_id, level, volume_id);
CREATE INDEX ix_run_scans_failed ON run_scans (run_id) WHERE state = 'failed';
CREATE INDEX ix_predictions_marked ON predictions (run_id, level) WHERE review IS NOT NULL;
CREATE INDEX ix_datasets_digest ON datasets (digest);
CREATE INDEX ix_volumes_patient_id ON volumes (patient_id);
CREATE INDEX ix_scans_volume_id ON scans (volume_id);
CREATE INDEX ix_scans_digest ON scans (digest);
CREATE VIEW scan_predictions AS 
        SELECT 
    predictions.run_id AS run, folds.number AS fold, datasets.name AS dataset,
    runs.variant AS recipe, runs.model_name AS model,
    patients.name AS patient, volumes.name AS volume, volumes.eye, volumes.visit, scans.path AS scan, truth, predicted, confidence, review, quality, unfamiliarity, 'S' || scans.id AS pseudonym,
            exam_date AS date, slice, CAST(geometry ->> 'depth_um' AS DOUBLE PRECISION) AS depth_um, CAST(geometry ->> 'lateral_um' AS DOUBLE PRECISION) AS lateral_um, CAST(geometry ->> 'slice_um' AS DOUBLE PRECISION) AS slice_um, geometry ->> 'pattern' AS pattern 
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
    runs.variant AS recipe, runs.model_name AS model,
    patients.name AS patient, volumes.name AS volume, volumes.eye, volumes.visit, truth, predicted, confidence, review, quality, unfamiliarity, majority, 'V' || volumes.id AS pseudonym, exam_date AS date
        
    FROM predictions
    JOIN runs ON runs.id = predictions.run_id
    JOIN folds ON folds.id = predictions.fold_id
    JOIN volumes ON volumes.id = predictions.volume_id
    JOIN patients ON patients.id = volumes.patient_id
    JOIN datasets ON datasets.id = patients.dataset_id WHERE level = 'volume';
CREATE VIEW run_metrics AS 
        SELECT runs.id AS run, datasets.name AS dataset, runs.variant AS recipe,
            runs.model_name AS model, level, metrics.name AS metric, value, low, high, split_by
        FROM metrics JOIN runs ON runs.id = run_id JOIN datasets ON datasets.id = dataset_id;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('work_items',216);
INSERT INTO "sqlite_sequence" VALUES('datasets',5);
INSERT INTO "sqlite_sequence" VALUES('patients',32);
INSERT INTO "sqlite_sequence" VALUES('volumes',32);
INSERT INTO "sqlite_sequence" VALUES('scans',48);
INSERT INTO "sqlite_sequence" VALUES('runs',12);
INSERT INTO "sqlite_sequence" VALUES('folds',15);
INSERT INTO "sqlite_sequence" VALUES('models',11);
COMMIT;
