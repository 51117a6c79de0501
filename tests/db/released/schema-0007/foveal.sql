BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0007');
CREATE TABLE arrivals (
	dataset_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	version TEXT NOT NULL, 
	is_whole BOOLEAN NOT NULL, 
	CONSTRAINT pk_arrivals PRIMARY KEY (dataset_id, name), 
	CONSTRAINT fk_arrivals_dataset_id FOREIGN KEY(dataset_id) REFERENCES datasets (id)
);
CREATE TABLE credentials (
	digest TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	user_name TEXT, 
	expires_at DOUBLE NOT NULL, 
	CONSTRAINT pk_credentials PRIMARY KEY (digest), 
	CONSTRAINT fk_credentials_user_name FOREIGN KEY(user_name) REFERENCES users (name)
);
INSERT INTO "credentials" VALUES('dd5d94c0c2105fa98f3722a96d9f98f94b71d39b27b471fc6077fcaf6c6fba61','invitation','grader',1.79933614601201725003e+09);
INSERT INTO "credentials" VALUES('cb789927913d72f25ccfbf923e78822df02322a797a165411ff24450cc2f64fd','token','grader',1.83061294649501585954e+09);
INSERT INTO "credentials" VALUES('c7aa7c5a2248078600d079a98409e11ee0576d766a5d4744e10ca1a3e63d3db8','invitation',NULL,1.79933614837301826473e+09);
CREATE TABLE "datasets" (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name TEXT NOT NULL, 
	source TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	patients_known BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, 
	audit JSON
, origin TEXT);
INSERT INTO "datasets" VALUES(1,'scans','/data/scans','da058cc0d2bf1ce96224692028214beb98dfc10567072acf9a7b67ff6c7c6d17',1,'2027-01-04 15:35:01.347305','{"patients": 12, "patients_known": true, "volumes": 12, "scans": {"total": 26, "unreadable": 1}, "classes": {"cysts": 8, "drusen": 8, "healthy": 10}, "by_class": {"cysts": {"patients": 4, "volumes": 4, "scans": 8}, "drusen": {"patients": 4, "volumes": 4, "scans": 8}, "healthy": {"patients": 4, "volumes": 4, "scans": 10}}, "by_split": {}, "sizes": {"different": 2, "commonest": [{"width": 144, "height": 128, "scans": 24}, {"width": 64, "height": 64, "scans": 1}]}, "slices": {"least": 2, "most": 4}, "shortcuts": {"size": {"right": 11, "of": 25, "balanced_accuracy": 0.4444, "chance": 0.3333, "notable": false}, "slice_count": {"right": 4, "of": 12, "balanced_accuracy": 0.3333, "chance": 0.3333, "notable": false}}, "unreadable": [{"scan": "/data/scans/healthy/healthy-3/macula/4.png", "reason": "not a readable image or volume: its content is of no format that Foveal reads"}], "skipped": {"total": 0, "files": []}, "listing": [{"volume": "cysts/cysts-0/macula", "patient": "cysts-0", "label": "cysts", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/scans/cysts/cysts-0/macula/1.png", "/data/scans/cysts/cysts-0/macula/2.jpg"]}, {"volume": "cysts/cysts-1/macula", "patient": "cysts-1", "label": "cysts", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/scans/cysts/cysts-1/macula/1.jpg", "/data/scans/cysts/cysts-1/macula/2.jpg"]}, {"volume": "cysts/cysts-2/macula", "patient": "cysts-2", "label": "cysts", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/scans/cysts/cysts-2/macula/1.jpg", "/data/scans/cysts/cysts-2/macula/2.jpg"]}, {"volume": "cysts/cysts-3/macula", "patient": "cysts-3", "label": "cysts", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/scans/cysts/cysts-3/macula/1.jpg", "/data/scans/cysts/cysts-3/macula/2.jpg"]}, {"volume": "drusen/drusen-0/macula", "patient": "drusen-0", "label": "drusen", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/scans/drusen/drusen-0/macula/1.png", "/data/scans/drusen/drusen-0/macula/2.jpg"]}, {"volume": "drusen/drusen-1/macula", "patient": "drusen-1", "label": "drusen", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/scans/drusen/drusen-1/macula/1.jpg", "/data/scans/drusen/drusen-1/macula/2.jpg"]}, {"volume": "drusen/drusen-2/macula", "patient": "drusen-2", "label": "drusen", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/scans/drusen/drusen-2/macula/1.jpg", "/data/scans/drusen/drusen-2/macula/2.jpg"]}, {"volume": "drusen/drusen-3/macula", "patient": "drusen-3", "label": "drusen", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/scans/drusen/drusen-3/macula/1.jpg", "/data/scans/drusen/drusen-3/macula/2.jpg"]}, {"volume": "healthy/healthy-0/macula", "patient": "healthy-0", "label": "healthy", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/scans/healthy/healthy-0/macula/1.png", "/data/scans/healthy/healthy-0/macula/2.jpg"]}, {"volume": "healthy/healthy-1/macula", "patient": "healthy-1", "label": "healthy", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/scans/healthy/healthy-1/macula/1.jpg", "/data/scans/healthy/healthy-1/macula/2.jpg"]}, {"volume": "healthy/healthy-2/macula", "patient": "healthy-2", "label": "healthy", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/scans/healthy/healthy-2/macula/1.jpg", "/data/scans/healthy/healthy-2/macula/2.jpg"]}, {"volume": "healthy/healthy-3/macula", "patient": "healthy-3", "label": "healthy", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/scans/healthy/healthy-3/macula/1.jpg", "/data/scans/healthy/healthy-3/macula/2.jpg", "/data/scans/healthy/healthy-3/macula/3.png", "/data/scans/healthy/healthy-3/macula/4.png"]}], "findings": [{"kind": "unreadable", "message": "1 of 26 scans cannot be read.", "examples": ["/data/scans/healthy/healthy-3/macula/4.png: not a readable image or volume: its content is of no format that Foveal reads"]}]}',NULL);
INSERT INTO "datasets" VALUES(2,'eyes','/data/eyes','7058dc562f8679c5da68a111e8b33af3041ce86eb6c0cad61ee49969cc3abd9b',1,'2027-01-04 15:35:23.369451','{"patients": 8, "patients_known": true, "volumes": 8, "scans": {"total": 8, "unreadable": 0}, "classes": {"cataract": 4, "normal": 4}, "by_class": {"cataract": {"patients": 4, "volumes": 4, "scans": 4}, "normal": {"patients": 4, "volumes": 4, "scans": 4}}, "by_split": {}, "sizes": {"different": 1, "commonest": [{"width": 200, "height": 150, "scans": 8}]}, "slices": {"least": 1, "most": 1}, "shortcuts": {}, "unreadable": [], "skipped": {"total": 0, "files": []}, "listing": [{"volume": "cataract/eye-0/visit", "patient": "eye-0", "label": "cataract", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/eyes/cataract/eye-0/visit/1.jpg"]}, {"volume": "cataract/eye-1/visit", "patient": "eye-1", "label": "cataract", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/eyes/cataract/eye-1/visit/1.jpg"]}, {"volume": "cataract/eye-2/visit", "patient": "eye-2", "label": "cataract", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/eyes/cataract/eye-2/visit/1.jpg"]}, {"volume": "cataract/eye-3/visit", "patient": "eye-3", "label": "cataract", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/eyes/cataract/eye-3/visit/1.jpg"]}, {"volume": "normal/eye-4/visit", "patient": "eye-4", "label": "normal", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/eyes/normal/eye-4/visit/1.jpg"]}, {"volume": "normal/eye-5/visit", "patient": "eye-5", "label": "normal", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/eyes/normal/eye-5/visit/1.jpg"]}, {"volume": "normal/eye-6/visit", "patient": "eye-6", "label": "normal", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/eyes/normal/eye-6/visit/1.jpg"]}, {"volume": "normal/eye-7/visit", "patient": "eye-7", "label": "normal", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/eyes/normal/eye-7/visit/1.jpg"]}], "findings": []}',NULL);
INSERT INTO "datasets" VALUES(3,'boxes.csv','/data/boxes.csv','b83aa13193f27b9f49953ef03af4c94f2793b991d879bc1391d32a3a4dbe4f91',1,'2027-01-04 15:35:27.124021','{"patients": 2, "patients_known": true, "volumes": 2, "scans": {"total": 2, "unreadable": 0}, "classes": {"cataract": 1, "normal": 1}, "by_class": {"cataract": {"patients": 1, "volumes": 1, "scans": 1}, "normal": {"patients": 1, "volumes": 1, "scans": 1}}, "by_split": {}, "sizes": {"different": 2, "commonest": [{"width": 43, "height": 43, "scans": 1}, {"width": 55, "height": 55, "scans": 1}]}, "slices": {"least": 1, "most": 1}, "shortcuts": {}, "unreadable": [], "skipped": {"total": 0, "files": []}, "listing": [{"volume": "eyes/cataract/eye-0/visit/1.jpg at 73,56", "patient": "eye-0", "label": "cataract", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/eyes/cataract/eye-0/visit/1.jpg"]}, {"volume": "eyes/normal/eye-4/visit/1.jpg at 73,55", "patient": "eye-4", "label": "normal", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/eyes/normal/eye-4/visit/1.jpg"]}], "findings": []}',NULL);
INSERT INTO "datasets" VALUES(4,'eyes.csv','/data/eyes.csv','1bd5c593c995e97a4f7187aab1274ac511ac353b124662b4c13ed5cd4339baed',0,'2027-01-04 15:35:37.157736','{"patients": 8, "patients_known": false, "volumes": 8, "scans": {"total": 8, "unreadable": 0}, "classes": {"cataract": 4, "normal": 4}, "by_class": {"cataract": {"patients": 4, "volumes": 4, "scans": 4}, "normal": {"patients": 4, "volumes": 4, "scans": 4}}, "by_split": {}, "sizes": {"different": 1, "commonest": [{"width": 200, "height": 150, "scans": 8}]}, "slices": {"least": 1, "most": 1}, "shortcuts": {}, "unreadable": [], "skipped": {"total": 0, "files": []}, "listing": [{"volume": "eyes/cataract/eye-0/visit/1.jpg", "patient": "eyes/cataract/eye-0/visit/1.jpg", "label": "cataract", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/eyes/cataract/eye-0/visit/1.jpg"]}, {"volume": "eyes/cataract/eye-1/visit/1.jpg", "patient": "eyes/cataract/eye-1/visit/1.jpg", "label": "cataract", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/eyes/cataract/eye-1/visit/1.jpg"]}, {"volume": "eyes/cataract/eye-2/visit/1.jpg", "patient": "eyes/cataract/eye-2/visit/1.jpg", "label": "cataract", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/eyes/cataract/eye-2/visit/1.jpg"]}, {"volume": "eyes/cataract/eye-3/visit/1.jpg", "patient": "eyes/cataract/eye-3/visit/1.jpg", "label": "cataract", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/eyes/cataract/eye-3/visit/1.jpg"]}, {"volume": "eyes/normal/eye-4/visit/1.jpg", "patient": "eyes/normal/eye-4/visit/1.jpg", "label": "normal", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/eyes/normal/eye-4/visit/1.jpg"]}, {"volume": "eyes/normal/eye-5/visit/1.jpg", "patient": "eyes/normal/eye-5/visit/1.jpg", "label": "normal", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/eyes/normal/eye-5/visit/1.jpg"]}, {"volume": "eyes/normal/eye-6/visit/1.jpg", "patient": "eyes/normal/eye-6/visit/1.jpg", "label": "normal", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/eyes/normal/eye-6/visit/1.jpg"]}, {"volume": "eyes/normal/eye-7/visit/1.jpg", "patient": "eyes/normal/eye-7/visit/1.jpg", "label": "normal", "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/eyes/normal/eye-7/visit/1.jpg"]}], "findings": [{"kind": "no_patient_ids", "message": "No patient is known for 8 images, so data is split by image: if one person has several, cross-validated figures are too high."}]}',NULL);
INSERT INTO "datasets" VALUES(5,'exports','/data/exports','33b9f79487ba460c6e0913232d1587971d5983dc0ac25db3f44444692e8d8fe7',0,'2027-01-04 15:35:39.892703','{"patients": 2, "patients_known": false, "volumes": 2, "scans": {"total": 4, "unreadable": 0}, "classes": {}, "by_class": {}, "by_split": {}, "sizes": {"different": 1, "commonest": [{"width": 144, "height": 128, "scans": 4}]}, "slices": {"least": 2, "most": 2}, "shortcuts": {}, "unreadable": [], "skipped": {"total": 0, "files": []}, "listing": [{"volume": "series/IM1", "patient": "series", "label": null, "eye": null, "visit": null, "date": "2024-05-01", "split": null, "scans": ["/data/exports/series/IM1#1", "/data/exports/series/IM1#2"]}, {"volume": "stack.npy", "patient": "stack.npy", "label": null, "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/exports/stack.npy#1", "/data/exports/stack.npy#2"]}], "findings": [{"kind": "no_patient_ids", "message": "No patient is known for 1 volume, so data is split by volume: if one person has several, cross-validated figures are too high."}]}',NULL);
INSERT INTO "datasets" VALUES(6,'scans','/data/scans','17df706935a75d48590a5c966fe449bd7838ff611b712d11d6596a66e656491a',0,'2027-01-04 15:35:44.778791','{"patients": 12, "patients_known": false, "volumes": 12, "scans": {"total": 26, "unreadable": 1}, "classes": {}, "by_class": {}, "by_split": {}, "sizes": {"different": 2, "commonest": [{"width": 144, "height": 128, "scans": 24}, {"width": 64, "height": 64, "scans": 1}]}, "slices": {"least": 2, "most": 4}, "shortcuts": {}, "unreadable": [{"scan": "/data/scans/healthy/healthy-3/macula/4.png", "reason": "not a readable image or volume: its content is of no format that Foveal reads"}], "skipped": {"total": 0, "files": []}, "listing": [{"volume": "cysts/cysts-0/macula", "patient": "cysts/cysts-0/macula", "label": null, "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/scans/cysts/cysts-0/macula/1.png", "/data/scans/cysts/cysts-0/macula/2.jpg"]}, {"volume": "cysts/cysts-1/macula", "patient": "cysts/cysts-1/macula", "label": null, "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/scans/cysts/cysts-1/macula/1.jpg", "/data/scans/cysts/cysts-1/macula/2.jpg"]}, {"volume": "cysts/cysts-2/macula", "patient": "cysts/cysts-2/macula", "label": null, "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/scans/cysts/cysts-2/macula/1.jpg", "/data/scans/cysts/cysts-2/macula/2.jpg"]}, {"volume": "cysts/cysts-3/macula", "patient": "cysts/cysts-3/macula", "label": null, "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/scans/cysts/cysts-3/macula/1.jpg", "/data/scans/cysts/cysts-3/macula/2.jpg"]}, {"volume": "drusen/drusen-0/macula", "patient": "drusen/drusen-0/macula", "label": null, "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/scans/drusen/drusen-0/macula/1.png", "/data/scans/drusen/drusen-0/macula/2.jpg"]}, {"volume": "drusen/drusen-1/macula", "patient": "drusen/drusen-1/macula", "label": null, "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/scans/drusen/drusen-1/macula/1.jpg", "/data/scans/drusen/drusen-1/macula/2.jpg"]}, {"volume": "drusen/drusen-2/macula", "patient": "drusen/drusen-2/macula", "label": null, "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/scans/drusen/drusen-2/macula/1.jpg", "/data/scans/drusen/drusen-2/macula/2.jpg"]}, {"volume": "drusen/drusen-3/macula", "patient": "drusen/drusen-3/macula", "label": null, "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/scans/drusen/drusen-3/macula/1.jpg", "/data/scans/drusen/drusen-3/macula/2.jpg"]}, {"volume": "healthy/healthy-0/macula", "patient": "healthy/healthy-0/macula", "label": null, "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/scans/healthy/healthy-0/macula/1.png", "/data/scans/healthy/healthy-0/macula/2.jpg"]}, {"volume": "healthy/healthy-1/macula", "patient": "healthy/healthy-1/macula", "label": null, "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/scans/healthy/healthy-1/macula/1.jpg", "/data/scans/healthy/healthy-1/macula/2.jpg"]}, {"volume": "healthy/healthy-2/macula", "patient": "healthy/healthy-2/macula", "label": null, "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/scans/healthy/healthy-2/macula/1.jpg", "/data/scans/healthy/healthy-2/macula/2.jpg"]}, {"volume": "healthy/healthy-3/macula", "patient": "healthy/healthy-3/macula", "label": null, "eye": null, "visit": null, "date": null, "split": null, "scans": ["/data/scans/healthy/healthy-3/macula/1.jpg", "/data/scans/healthy/healthy-3/macula/2.jpg", "/data/scans/healthy/healthy-3/macula/3.png", "/data/scans/healthy/healthy-3/macula/4.png"]}], "findings": [{"kind": "unreadable", "message": "1 of 26 scans cannot be read.", "examples": ["/data/scans/healthy/healthy-3/macula/4.png: not a readable image or volume: its content is of no format that Foveal reads"]}, {"kind": "no_patient_ids", "message": "No patient is known for 12 volumes, so data is split by volume: if one person has several, cross-validated figures are too high."}]}',NULL);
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
INSERT INTO "fold_scans" VALUES(16,0,1,'train');
INSERT INTO "fold_scans" VALUES(16,1,2,'train');
INSERT INTO "fold_scans" VALUES(16,2,3,'train');
INSERT INTO "fold_scans" VALUES(16,3,4,'train');
INSERT INTO "fold_scans" VALUES(16,4,5,'train');
INSERT INTO "fold_scans" VALUES(16,5,6,'train');
INSERT INTO "fold_scans" VALUES(16,6,7,'train');
INSERT INTO "fold_scans" VALUES(16,7,8,'train');
INSERT INTO "fold_scans" VALUES(16,8,9,'train');
INSERT INTO "fold_scans" VALUES(16,9,10,'train');
INSERT INTO "fold_scans" VALUES(16,10,11,'train');
INSERT INTO "fold_scans" VALUES(16,11,12,'train');
INSERT INTO "fold_scans" VALUES(16,12,13,'train');
INSERT INTO "fold_scans" VALUES(16,13,14,'train');
INSERT INTO "fold_scans" VALUES(16,14,15,'train');
INSERT INTO "fold_scans" VALUES(16,15,16,'train');
INSERT INTO "fold_scans" VALUES(16,16,17,'train');
INSERT INTO "fold_scans" VALUES(16,17,18,'train');
INSERT INTO "fold_scans" VALUES(16,18,19,'train');
INSERT INTO "fold_scans" VALUES(16,19,20,'train');
INSERT INTO "fold_scans" VALUES(16,20,21,'train');
INSERT INTO "fold_scans" VALUES(16,21,22,'train');
INSERT INTO "fold_scans" VALUES(16,22,23,'train');
INSERT INTO "fold_scans" VALUES(16,23,24,'train');
INSERT INTO "fold_scans" VALUES(16,24,25,'train');
INSERT INTO "fold_scans" VALUES(16,25,26,'train');
INSERT INTO "fold_scans" VALUES(17,0,49,'test');
INSERT INTO "fold_scans" VALUES(17,1,50,'test');
INSERT INTO "fold_scans" VALUES(17,2,51,'test');
INSERT INTO "fold_scans" VALUES(17,3,52,'test');
INSERT INTO "fold_scans" VALUES(17,4,53,'test');
INSERT INTO "fold_scans" VALUES(17,5,54,'test');
INSERT INTO "fold_scans" VALUES(17,6,55,'test');
INSERT INTO "fold_scans" VALUES(17,7,56,'test');
INSERT INTO "fold_scans" VALUES(17,8,57,'test');
INSERT INTO "fold_scans" VALUES(17,9,58,'test');
INSERT INTO "fold_scans" VALUES(17,10,59,'test');
INSERT INTO "fold_scans" VALUES(17,11,60,'test');
INSERT INTO "fold_scans" VALUES(17,12,61,'test');
INSERT INTO "fold_scans" VALUES(17,13,62,'test');
INSERT INTO "fold_scans" VALUES(17,14,63,'test');
INSERT INTO "fold_scans" VALUES(17,15,64,'test');
INSERT INTO "fold_scans" VALUES(17,16,65,'test');
INSERT INTO "fold_scans" VALUES(17,17,66,'test');
INSERT INTO "fold_scans" VALUES(17,18,67,'test');
INSERT INTO "fold_scans" VALUES(17,19,68,'test');
INSERT INTO "fold_scans" VALUES(17,20,69,'test');
INSERT INTO "fold_scans" VALUES(17,21,70,'test');
INSERT INTO "fold_scans" VALUES(17,22,71,'test');
INSERT INTO "fold_scans" VALUES(17,23,72,'test');
INSERT INTO "fold_scans" VALUES(17,24,73,'test');
INSERT INTO "fold_scans" VALUES(17,25,74,'test');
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
INSERT INTO "folds" VALUES(16,13,1,12,1);
INSERT INTO "folds" VALUES(17,14,1,12,1);
CREATE TABLE login_tries (
	digest TEXT NOT NULL, 
	count INTEGER NOT NULL, 
	last_at DOUBLE NOT NULL, 
	CONSTRAINT pk_login_tries PRIMARY KEY (digest)
);
CREATE TABLE measurements (
	id INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	volume_id INTEGER NOT NULL, 
	scan_id INTEGER, 
	side TEXT, 
	pattern TEXT, 
	review TEXT, 
	thickness_c0_um DOUBLE, 
	thickness_s1_um DOUBLE, 
	thickness_n1_um DOUBLE, 
	thickness_i1_um DOUBLE, 
	thickness_t1_um DOUBLE, 
	thickness_s2_um DOUBLE, 
	thickness_n2_um DOUBLE, 
	thickness_i2_um DOUBLE, 
	thickness_t2_um DOUBLE, 
	volume_mm3 DOUBLE, 
	irf_nl DOUBLE, 
	srf_nl DOUBLE, 
	drusen_nl DOUBLE, 
	scanned_volume_mm3 DOUBLE, 
	fovea_offset_um DOUBLE, 
	thickness_mean_um DOUBLE, 
	thickness_centre_um DOUBLE, 
	thickness_mean_px DOUBLE, 
	thickness_centre_px DOUBLE, 
	irf_px DOUBLE, 
	srf_px DOUBLE, 
	drusen_px DOUBLE, 
	traced DOUBLE, 
	covered_c0 DOUBLE, 
	covered_s1 DOUBLE, 
	covered_n1 DOUBLE, 
	covered_i1 DOUBLE, 
	covered_t1 DOUBLE, 
	covered_s2 DOUBLE, 
	covered_n2 DOUBLE, 
	covered_i2 DOUBLE, 
	covered_t2 DOUBLE, 
	irf_mm2 DOUBLE, 
	srf_mm2 DOUBLE, 
	drusen_mm2 DOUBLE, 
	arrays BLOB, 
	CONSTRAINT pk_measurements PRIMARY KEY (id), 
	CONSTRAINT fk_measurements_run_id FOREIGN KEY(run_id) REFERENCES runs (id), 
	CONSTRAINT fk_measurements_volume_id FOREIGN KEY(volume_id) REFERENCES volumes (id), 
	CONSTRAINT fk_measurements_scan_id FOREIGN KEY(scan_id) REFERENCES scans (id)
);
INSERT INTO "measurements" VALUES(1,12,31,45,NULL,NULL,'lines are doubtful in 4% of columns',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,215.478896,203.625,35.913149,33.9375,0.0,0.0,160.0,0.9625,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0.0,0.0,0.0384,X'7801D596CB6A53511486A3C6BB882882D88AE15810CA6972628B1471EA53940E8A040C9454D23A10157C04DFC757F0319C39D0AA78D7FA7FFBEC3FD927C9191433A80B7ED6DEEBF2AFCBD9297D96ED3EDA7ADCCBEEB536B2FBFDF52C6F6DDCD9DCCC5BD9767FD0DB8DE635CCAB79AB7BB708BE87BDE1DE567FB0F734F89F3FE94EF8B77BBBFD9D41991DBDDDB5BCB5BE5A66EF0C07BDE144C517E71A415E96AAF12AEAD7C7CB43540D3438117152FAD80CC8D43890E023B6192115ECA9868FD83F0276E239BBE629DDC9E70E1FE29CF256ED01AE34CE3D381F0DA843FF0831D4A0D6E978764DF371C7471E36E7FED4F987F05DF82520E8DF5163671E6CC4A28DCF3A7F1552BFCFE4AB54034D1E1AC1CFD9BCF48EDD35393B977CFC8E2787B3FD7001FA475C1B2E843BE2BE9DEF38F200F1D8884B7BD575342B31EE99BE8807F4C20EE0E1FC2D42EA605F4BE75BB16BF60EFCFD88E39B9C11F82ED8C9910AC21DA12E3BA01677B4FBA6EEBE400CB5F1518B777055208F79E8FB63C4176972CCE1FD93775640E8F3BC7045B82E5C13E8939F193D538B18EE690DEC32859EE96952F0910787E7B5762E7C08F9E9B7818BF980BF137311C72E99E9ADF04E782F10C35E2F0AF4CF3E2E08F0A73B84833D7E10DE08EC89BAF4C50EF2A8E18A7F66C2FC70C834FAEDD38767B61D6EBF27FB640A3350D373C06521D773B957EECCE87D103BB927FCD4F03B20E7923E2A7300EF1DCD1D81C37EDB8223FA44117A455BE8951AEE05CD1CD879237E7FE62396BEE88758DEDFA7782646C7C0E73EA8CF7941B82CF8DDC10BFC7698C3776AB807CEC03B55589853A620BE5BB3031CC403EFD57DA311F3F98C3DFD269E8F193D0B5CEECB7BC746AE819F5CEFC87D71C707E0636EF72AD3543FF4E75EEDC7060F487DF85D2FFD7ED8CDE3DABE13977261B70F6EE2EDD7319CBBFF8574DAED597D169D4E31B67756563ADDA2482C63DFEC5335B84D91C3A4CF269DB676966F2F2D65376F2C2E2CDE5A9E76D75B8A76BB32609EB70F315DE0E5AD1E6569F2A399AF34E7C299F625C639705648E64F1918A7DA9C6DAD5F78191FFD3393A371AA522D671DE598E19F289DACFA1CCB366C1C196ABB8B8E9890DEC2197B694457A362709DAA0B1E539A7854A38ECAF6F451DA16F41483BBAE441D81CB83D803FFEB217F0161D404A7');
INSERT INTO "measurements" VALUES(2,12,31,46,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,203.166401,156.75,33.861067,26.125,0.0,0.0,122.0,0.98125,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0.0,0.0,0.02928,X'7801D595DB6A53511086ABC6F30914C40B859836A865273BD122A5F8023E43E945918081924A532F44051FC1D7F15DC45B5150543C9FFF6FEDF5EFACA46924B55E74E06766CDCCFAE7B076DA07B5FE9DD5BB9DDA5275B976B3BB58CBAACBD75656B26A6DADDBEBF4A37B01F7F5ACDABED10AB1DB9D8DCDD56E6FF37E883FBCD71E89AF75FADDF55E713B46DB0B597571B1B8BDBED1EB6C8C547C746C26C8E342CD3C89FAE9FE684861EE8B4734E7831115E90302FE9FBF0BC176BEE3BF144A799412729232659D340F4E725D035E380136B980CA3F04E7E1C3769FEEC9BE238A313A717C47854311F839A38F47900F4E0AF8C10981BBF492D6A10FB966D0DF1270FE2E7C11BE8ED8EFA29F98C15DE6E78EF72033CCE93373E1A31E36C2AED1F486700688F3D1CCCB9E1C93198498B9E0204E9E774ECCFBC5C64F3FC0225729E402C7B111EFCE7CF4E377782152F2E146D81D366FE077C2FF517EEEA7B3D20331FC086776F859F820BC16DE0ACC55646CFD96C807D43C2C9C114E45F0EE805E7823783F09AFA24D3EDF83BF17CFC53703E77BE159D4F4081731EE9D16CE09E70538A8CF4EBC43F2017EE2A229DF56C7702697383B21973D4A05618FCC9DF292E33B0A0DBD23F95CA496F9B8CF1CCC4ECFDCF5BE98EDB9C09EF9C65F0ADC65C6A5A8B9C34C6873CA2CDF101BA12F7647AFD440F02168DBCCE7196586EFC1FD3A37D5B6B94F7DB899895991C02B02C7D2DAD8007EF27C476610780C1CEE111F3D92CFDED8D31BC1759D677EEE52DFEFC4FEF8DB83666F7E5F5194B3CB1DFC68845AD424973DD233C21DFB3863539F5CB47F5FF80DFCF486765F9C1166408839CFB99C2D4556910707305F3AB7F3529DF2E2A757EA9A1F1BE0E75BE4EF36BF3F847DF37702611EF6E7EF8AB36BBB67B9867CF489B8966DCEF615EC83BF3BF8CD97E639DF3ED7E63EFDC34DFFED3D2BAD56683D2AEC569EFB94371BF9C4C9F2C698843C6FCED7EBF38D66413D916072309BBB78E1D2DCDCEC6CBD5EBF3C3FE0A3456EB6F2469665635A984CDBCEB3AB5712BABF642BCC3BFF2FA9F051EBA75BA85DAB529104DADDE58536F2EE2AB179B5879277600EAC69F793DC34AF5CAE9198D3126FCD0F64A1C8C0DA9A35BDA7642B0CF73E3DD1C88D7FE4AD0CFDF71AE61E5AB50FC329DB9DE86ABBD8CEFDE5AC3BA7187B73AFF1C69FD7AD38CCD9A8FF000F38B50D');
INSERT INTO "measurements" VALUES(3,12,31,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,209.322649,NULL,34.887108,NULL,0.0,0.0,282.0,0.971875,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "measurements" VALUES(4,12,32,47,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,33.816016,26.15625,0.0,0.0,147.0,1.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,X'7801E596CB8A534110868F3ADEC10B2E045787449C493C494E7490517C00DFC0C5308B410206868C24E3425470EFC6A7F301DCB81017DEEFC6FABAFB6FDBE3C918832062C13FD55D97BFAAABFB84B9DB98DCDCBC35685CC9D71B57876B8D225FBFB0B151E48DADE1683009E655CC178BBC7FA974BE1B83F1CEE670B473C7F9EFDDEE57FC5B83C9707BE4B383B7BF5AE46B977DF6F6783418572ADE3F923979E055F628E8EBFBB2ECF3743AFD64F860F862F86AC0C61A21748FC1429DC6876047F0214B86BD0671C023618D1D2886BC6A0D6CF2D313824D35F0B1C60EA72D5D3C5A7BF99547DF00A147C0FE50C041D3E080E144581F0E7B62B0E3276F7F58B3D73CE809A15FC07C3E1ADE18DE05BC36FD36ACDF9BC6273077E2D0F8C885833536A0B3D9D2D5A08EE689A63EFD7166DD1D367C9A3D1AC14EEF5A3B63B0E3632F6E7200BCD2F26BCED899019CAC551F0ECE82CD5CB19EF6E48F6DA0CA179FF2C9C1261087284EB34E6DCC80BBA11FD5416B46C49297F645DF087525C413C7BD700F2F0C8F0D4F034C4D3B9673D270C670DAA037A25C7AE1EDA817ECD4A07FBD19B4D6F8954B6D73C5992B8E5CDD1DE752CFC46A4EC49A2BBE45D608B1F0F20E11F64F0C2F0DD838236F92F7861C359EA6E19881EF8099BD32A089791E343CCC0110C71CF8B9218678F4330375D8530B104B1CFDEA8EE80FE12C7C6B7C8FA70CF4C037C94C11E211BFFB7E76E6872DFCDCB93BA55F7801B3839B9EE1786845D8D3031A31B313D560835D7BADA925516E95871CE511AB1C3476B8C8954FF1BA2BE2E83B3D0336402EF3E09EF4F6743E733B3F7BCD577D98299E378D873315D5264F332257FDAA5772C4CD9A7A88FC9C45DC68CD5E77A2F7486E358E5ABC03383513F2B0D33B35C4635BF7BD31139D59BFA7C450873708A8A35AE4890F0DC83F6EE08D0238354B5BC6DF32D6C4A673249F78B4FAA3966D9DA8363DF5FF0929E7E8B2DB69AFB48ABAC8B2ACB32694330282B9D7E9F492E0C597BDE27CE7179DFC445E76DBE79ACD657FAEB2DBED4582B257B45BADD68AC9727B26AFEEFC7FD64B267FF8FC9E11E2859993D484C451FA3F0BB6EC927DEE0F25AACC49D1B92A254D252532D1441B8BB90815E4327D4A24910F2D42E9D4B7DBDAF3BA66FC7256B0F3CE72D6D813E2D85C4D98F3FDD62CE66D64F7E3D4B512FF6FA97546E302C431F7EF2CAE85B26783FE06AA50B0C7');
INSERT INTO "measurements" VALUES(5,12,32,48,NULL,NULL,'lines are doubtful in 6% of columns',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,35.928333,34.09375,0.0,0.0,149.0,0.9375,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,X'7801DDD54B8B5C651006E0D68C9778012F205984A16D105CF4A4FBA848946C84FC8B90C5101A321026321317A2823F213F4D5CBB0B598A20DE1313EB397DDE33A7A787C41EC78516D4D4FDFDAABEFA4ECF1793C39BBB9F2E261F8FAF4DAEEC5D9E4CC7D7DEBB7E7D3A9EDCDADB5F1C76EE0FB8DF9F8E9B0FE76DECC6E2E0CEEEDEFE9DCFDBF8979F35C7E2B716877BB7F797D55DB4F9683ABEBC44BE71FB607F7170ECC4AF5E1AB5F4F5528CEE76F2C1334B45F8F98ECF77F2D99218493BD7F17325B78A492427B5E4E322F92F74AC4E0E195FB0E5D261C5576A8B271F0E761E860F432C04432C6744E797C37EB13835241CB8489D9CF4204E57F36AA7A7E6784E6AE1E57C75C12B75F4B0FA70D69F25FFE8981F95F998FFD7E24703596A4BBFD75F71245F4E881E3BB388C90BC52611BF9A071DC717BF98DEE1D1C960CB41663093F8D2B3CC29B3EF551CC9D17F241FBCCCF489C38A728FEE373B2643EA92E37DBE5CCCE6CFBEE0F2254FBD5D6467A5B631F972C4B13A3825FABD89F3EB3B78747B32FF4FC5DF76BA598D71B1F85271FAF34EF99D0103D9E7FDE2EF8B61FC56AC9FD78BB78BDF28369BEF51DF30D4C3494F6438F395AB9D21FD8A17743B13E95C3179E6CA5D89E51C317530F524A6CE5B914FEAD7FCDF74FACF257F2C368B9DBA0B128E1A7DC37FABD8B7049BCCDD943AFAA1F29D03578FE615770F580D1C3D21B82867A819FACA6CF160FE520C0FF1233D86770117C182AF574C0F8B259E79E4D0F9E9D9B13ED489F1653F7C62584DA45A3622872C07A58EEE6EF3EDA8753FE2B93BBEFC7ED3D3AFF3CD6E87D99118CADEF4EADDA9C7ECF4AF2FF525FADED5C34DFF6268D82FDB7E4299893F94FBCAEC7083993DC1D0677EB7B25BEF6E5CF9BEBDD70675CEF3ADDE2BFEAED837E74DBD526CA661EF15EADF035C246E7F64EE71B84373A447F965F6F7C3D66FE6CEFD666F664076D6FC9F683E9F37CD6C567F8EA8F51D994FD2E6B3D97A7805AC59B5D6B39FE299CF767686EDCD2F4D57ECA79437CDCEE4C29B17B6DF9E6C5FDC7E67E7EF34E35DFC17C83B3F53DADA3A63C802FC17100790FF1C5F8B8326578CD35D6E0B78D4636B9E0E29554BC4401EC34FD26672A5ABCD11D34B7BE8E0FAD2C48688CBF41E8719A45E9EE0EA636B4A0003D3DA6B591B387AC021E206F56BA96B80A38D065CC36BFFED75A027044FEB3A7BC49AB3E8B4FD9C5877F688271E73B5F3BEDBC9BF001AFEDA14');
INSERT INTO "measurements" VALUES(6,12,32,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,34.872174,NULL,0.0,0.0,296.0,0.96875,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "measurements" VALUES(7,14,33,49,NULL,NULL,'looks squashed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,33.401172,30.1875,321.0,0.0,0.0,1.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,X'7801EDD4CB4E54411006E0116FD1A7988C4B59002A31EADE87202C8899C449C8600017464D7C041FD6FB0DFBEB73FE735A5003B8303156A85475FD557FD5E96AE6F9ECE0F1CE93F9ECDE746BF6607177B63ADDDAD8DE5E9DCE7617CBF9411FBE2D7C6B75BABEB956B147F3FDC39DC5F2F059C55F3C5D3F86EFCE0F167BCBAEBA4737D656A79B77BAEABDFDE57CFF58C797D727555E7566F2BAB7372E4E26E5AFEA8562578A5EEA5589F3B7A3A3235ADC01BF5CFCA89C2B3D868388C5FF5A6AF9578BE286D112AE9CC5ADB989CBB956D45C9196EB535F270F0709AE86CF9A2F7338F349E64E6E17EDEA70FA161C7C569D98FC886FFA52F47351F31031BE38FF43EF1753FD77C5C261EA3EF6DAD689ABA7703692B89CA8BDE064492C5C7F8A1F1731BF1C1AFEF878927F7C0E1C349C72C9FBA2E181A74ECCF7B262B1EAD2C7F7DC2CCB70C7B41CEB5CEEDAFE59BBCA0EEC213BC977DA09F5B6B2A7EC4A2D2CDF8B3F5CE9A78626DEF630778186F7C04F3E8B5B5D6AF57107A484ABC8910B1348DFCCC48A1175C173CE9DC2C49CD5E0A5E2EED35DC2E4C0091F9F73DE4EEADB3DF149385935E165E5B0E2992967DCE9D1CEA03FCCEEF3AEE07CF1CC905EF860F2E1E993B7933EE148BD3A39DE62B8E5FA7639F2DF147D5B549E7C027F581E09DC3767B7DE1815CB1BE2CB97C3469CF3F6D4E4372EEF141E495D6BC399DEE14F8E737A2737E7D8C4F5F12DEE93B4F1CCC0C26293DBC6F891964F2CF9B86962F2A2C981C971864572CE2EEC889829F72587C2ECCB3EB3FFE2564C9CE61D2407CED73331365CACDE70F678AE7794BAF0E75DB59C6D0C4FFB5B98F94BB8CE2AD7EFA137C8C7837BFDBFFCD337E04DFF45C9BFD33947582972CED2F2AFDCCB390952DE4D708E31468252EC70C6419AFAD313B45D7E20E80EBF1A61984DDA90D4100CD73980AD3356D592013A1341D7B72B09C36909FABC52367A9563243889A5093B968D5EC5FF9820D4F5F33AB6B6F1E08F7D4F249D58C950D43ABF213891D606067FEC3B7A03D838056D4EAD5BEB6A80D722A7F4FF98C06DF7BD06E767BDEFF7C1596FBF03E31DDBEF');
INSERT INTO "measurements" VALUES(8,14,33,50,NULL,NULL,'looks squashed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,31.034766,26.03125,279.0,0.0,0.0,1.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,X'7801EDD44D6A54511005E036FE8B8B681A873DB0FD0DE24E4206411A6C08892471202AB80477E00A1CB937F15FEBBBEF9DCEA3136D93A15870BBEA569D5375EEBD8F7E39397CBAF36C3E7934DE9A3C5E6C4EA6E3AD3BDBDBD3F16477B1373FECD3F7A4EF4EC7B307B75BEDC9FCE06867B177F4A2D55F3D9FADD477E7878BFDBD8EDD57679BD3F1FD59C7DE3FD89B1FAC4C7C7D63D4EC4DE7466F7BFF7E6334BA50F1E55A3FCB7ED4EA4B4B77A9A26BB5AEF419F82FC0656A59A9CB7FEF170A3C4C8D6A73AEF7B13C6CB966F631F88BB5C251A33139BC6F7ECAE4534B0F791AF0CDD34F8DBF59CB79EC2DBAF1D5D2EB6AC5AE8CB7F408CE3E3AF89C3BB3CDB46828D7FCA75E0F4DEE98FFDA7BE7F85CEB63ADE0DDAF7CF67C0C3F3392E32BBDBC4B313DF4F1383C5ECE0A53DBC613ABE72CB4A9C59C1986AEDC893ED12136C33972EF799FDC95FE0C8EE1BEAB4BD733FA8269C0FA81613C8E39990F2BC7867C586F973A4F03AE98BE72CB6F422CCFF87C07F67A65A54FF6BC7B32DBBDE1B19C571D273DEDD552AFB0F5B667FAB8335E5FA6AFF3E6AEF5927786E8494D7EA86D186766F4441B4EEE439FE0E2A309CEF9C2AFB0E9E061E9E4A3A9C256CF37200FC3E71EC4FA9B3FEC51E9E53792988787657AD0134DF8F4DBABC560C5F139B7B9EC4311E4ECE1CC6885FA11E74C3096FD700DF1556AFCBC4766A5072FC7F0A25D6CB160322B3D6073B6E0873A83531BF60836397B7DECB3E458DE3A7723A76FDE566CB1DC977DFAB542FDE817EC7046727030D19F7D34C289A32BDF67F87C6A99054F877D7278F90FC589CE21A6D2CD86BD25A28DB75767C967867C66477F3C3CDC9093D96AF2B3FFF64FDF80773EBB6D6CE47BFB5B6E31CEC8698C36E6385A33AD03E2F451B97350D67096538E87AC9B730E4A7F84E151D64DE9280E3C5476E202BAE3F5CD1A720DA5C704CAB7A62DD1FDAC0C19543AECF21D8E2B7FA29CF2028867A4ACC06D8FC79F6C770ABCA5869CDF6156F2E7A034699D40CD1EF61D6FF5FE17A84E3BE7');
INSERT INTO "measurements" VALUES(9,14,33,NULL,NULL,NULL,'2 of 2 scans: looks squashed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,32.217969,NULL,600.0,0.0,0.0,1.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "measurements" VALUES(10,14,34,51,NULL,NULL,'looks squashed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,30.55,28.625,267.0,0.0,0.0,1.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,X'7801EDD4CD4E54411005E011FF7D8AC96C74310B47548C71E513B8272C0899C449C8600017464D7C049FD6C47FFBEB7B0FD35C110796C64A6AAAFAD43955FD73E1EDE4E8E5EEABF9E4E9787BF26CF164321D6F3FD8D9998E27FB8BE5FCA8871F8237A7E3D9E3FBB5B6373F3CDE5D2C8FDFD4FABBD7B3417D7F7EB4385876EABE3ADB9A8E1F6D76EA83C3E5FC7030F1FD9D51B50F5D187DECE38B8DD1E846C97949ABCBAF0D1C76A5C7E4578B33D8F5E2B78ADF2C4EC7D4B386E98D9B08A36BB1F487E345273713AE6FF60267223CFC9FC5ACED49E438BC9D997EADFE76CF8B462F75BDDAB930FBE5EC47E17559F79B1A3DE4FBA00EA3817FEBE39712D3477F56A06A99D3A1AB5FFB0C072A17E9B3476B73DC0FBE19668A31FDF17158F6A5DEE66AADCE3AA607BEB5B37C2A2EFA0EDC7549EBDA6C77F9B5C47B65A07EEE37EF27E2C3F246F6CD70E5F4F9BEACF1E8A285C90BBD9E13DF9F003C7793F3AAE106D74BEE3C6DEFDC517889F8D9278C0697B3F0ACB3EF70DC2DCBBE70F472763A6B91C97173FF303A7B57636A62B822CF99D4DCBFE8FEE869324B2F18B3B7DC37AC2C2B6F5883E71C998B2367DE591FB1E5A9C1391C3FE7B1DF0255536B753D5C3167F95C5C6F7A67CA7DB5BD3323B1D0EA9D3C2F07C6E7992DEAE3AD726FE1648FA9E5BB11616D0F1A38D74754E76A432C787499159DA8064FEDAC1E6A2C1C31E7D083C3F48A859B7DE51C998787C3DCBF7BB43ECBD52BB1AFEB91BDA796BEE9993EE159E332397E3430F30B7462B0D8095892BC77BE21515DAF962F878B6ACECF86FF273B747507FAE5BBCE3E45A657ACE5A999616FB3FFF64FDF80B7AE8F5D93F57F363A5B5F80D98B7C5B6B5B3497135D447532A91515F0DCADFE4954544A036D8F9C255A6103552D943E2BC2AAE90A3B2DEAF1567519D14AD34CFFDBA40B891A72D2F3CF14D63036AAB6D4C12DD2E6B5DA1DED3778F8742D415EB4A7A1AED9696C8D55DF65ABA7DEEDE32FC8B6727B');
INSERT INTO "measurements" VALUES(11,14,34,52,NULL,NULL,'looks squashed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,36.159375,30.15625,302.0,0.0,0.0,1.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,X'7801EDD3CB8A93411005E071BC2BF80C21EB2CCC7841C495AF31CC6290808121239371212AB875E743F892E225F6D7F94FA6E74F044916825A5074759D73AAAAEB4FDE0EE72F8F5F4D864F0787C367D327C3D1E0F0E0E86834189E4C679379977E28FD6034183FBE5FB11793B3F3E3E9ECFC4DC5DFBD1EF7F093C97C7A3A5BAA3BF4603C1A447D7A369B9CF53ABEBFB357EDC3F2D8FBD49DCFF797C1CDEEFE7DB15808AF14075D2B7EA3F8D5EE8EC77F149E1C0C37FC1256EC7A398315EA421DF5388C96B98BD5D35B7CAB383E73AA4D2386A79F38B5602D2E7FBBB819CC8B2B4E3D3DEE1677E289E1F78ACB893347DE8CC7D450DFEC6631F797E2DF8A7F2DEEDEBA5C3067B068E5582955F7E09E5D995B3F56491D2F1A35188C06D7ECED5ECAB5D6CDDEA2C9196E3B57BBDBBC33B3B8E3AA1B2D2C2E6F1E27D387C65C380C2EFFB10C2C36B7DF803DA68F1C1D674E1AB86F02774FFDF4970F9EDF158EFEB0F69DE66FBFB51EE6A12B61ADDDCE911E78E92FA77E0CA66EABCB3CB870F599D85F533E9A606DCD02D739FD4E99EF9F5A4EBD9CD138E3B551C7C7CB4EF4C6A1B303BFEFFE9B70F57216B81A5DBCA4EB1CDE607EBBCD3CEEEAE384EFCC9C7031CB1CE2F0B3BFD4803177063737D3D73D3B4CBD7C6BF3C37D07189E593E97A47B6AEA9D7B724E73665E3AB5E4C4E187D3CE018F85973B5ECB15A767F64D9F3E628ED7E6321F2CB133DCF0D32B3DE0EAE47F919A2555CD2E04F2B478D95FF65452AB9E783CBDD5E7E1A68E3BC30B37F5F35D32A3EF6717ED3EF2AEF44A5F79165CCDF410CBE79EBE3953AB50561CFCD44A1C3C277D4C0D3B0A37BDBC15071E0CCFDBC6FFEDAFDE80EFBE83EDEFFBC16C6545BAB578076D956ED9F81FD07AE25E7DA78FBA7CF0E6CFBBB6C32579255905EBF20A5D4AEFA06DA566FA75DF8ED934EE6BABB8C12FC2DFD016F105BF8DD6B5DD901B805627DE40E952CBA3CF6FEF1B187F4A9B77D4FEED8C6B31462FD90CDD43FAD735E96A81A9FAA8938CBAF327EB33C123');
INSERT INTO "measurements" VALUES(12,14,34,NULL,NULL,NULL,'2 of 2 scans: looks squashed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,33.354687,NULL,569.0,0.0,0.0,1.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "measurements" VALUES(13,14,35,53,NULL,NULL,'looks squashed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,36.020703,33.59375,297.0,0.0,0.0,1.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,X'7801EDD5CB6A14511006E031DE7D0297C3B89D85E3258AFA26218B20030E84894CE24254F0117C51B7E25DCFD7DD7FE7309D5641172216A9A9AABFFEBA9CD307F26276FCE4E0E972F660BA377BB4BA3F9B4FF76EEDEFCFA7B3C3D57A79DCC177C0B7E7D3C5EECD26F778B9393958AD4F9E37F997CF165BF9C3E5F1EA68DD5677D9C5EE7C7A6FB7AD3EDAAC979BAD89AFAE4D1A79DD9AC99BCEBEDD994CCADFE45CD10B452F161513F65B91F838E452A7E78B0D472DEED7A21FBB1A98986646E6C805932F61B3839E34B370E4C9E7A2357EB5E42E17259981274E1FF1173F456076379B9FF9C56D7C67978B558743D4CB5D29AA96C03E157DDFA9DDC297C787E9E34EF09C411CAEBD73BE0F9D8F03D3233B64A63A5AD20D27311B49EE5DC781C36A6B4F1881D73D61999F1A985DE02C714FA94BCEEE2475E1B668FB9B3BB0C3F5D2C4D968EE21DF2077C9E67C7C8AEF5B86A3363E6EF8B1056AB838F6DEEE919DB267F87621B90F79B1BE7610EBE55DB07058CE0D232C9C6F16E5D7F9FADCFA6477B3BD1FEF03DFFECE6E062D6EFFA64BD8F456937A35DE29A971BE33C8F32929617F4762B3EDAB9FD979D7627D9383F3ED49E4F567731FC51DCCC285B3C41E352FB11EFC9CD92EF906E6C2D9F4AACF53F7CB5EB8774B13712439BDDD4B726C7CB8B3E6EE8217A811794A6A5F8CAB8ED63DB26BCE1A9E7A7E59B591E2F67BC0A93EDE037F4CD2435EA3CC11A70F9B7D6B3FF79A9AF0D5C212B3A459B4C3730FC1D89AD3149CF153D799E19DA1E5BBD4257A12985D71D9EC052F61938FAF271147C4F06DD56B1B5393EF5FE7D2433E384CCC92DA5FFC977FFA067CEBBF5376C8AFAE36C6EC5AFCA0D7F690516A9768CCD9E306A52D777886F4881D63D4F8EFF6AAAFF20FF61A3D4212B1F5595A7F901900A9492236F8A91D640640B849C4063FB583CC0008B74FB44EE0CAF68C1EFB09B5FC87233DBD72869543A4A337093EA76A71EAF68C40032089F11E610C4BC7A6A662DCEAB5951D0075FE6117DCE8EC7732DD6C67');
INSERT INTO "measurements" VALUES(14,14,35,54,NULL,NULL,'looks squashed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,32.601562,23.90625,248.0,0.0,0.0,1.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,X'7801EDD4CB6A14511006E0315EE2057C8661DCCEC2D1A8417C939085C8808190481217A2828FE043BA73A728DEF57CDDFD779F6912252E14C41F6AAA4ED5FF579D4B334F67870FEF3F5ACEEE4EB766F7763667F3E9D68DEDEDF974B6BBB3B73CECD21BD237E7D3C5EDEB4DEDC1F2E0E8FECEDED193A6FEECF16254DF5D1EEEECEFB5EAAEBAB8339FDEDA68D5FB077BCB83D1C4E797270D5EB46EF2B2F3AFD6269333253E5BAC844DCC9F2BF6BDE05B67E292EAB9174B8CC7CE17AB7972F0A568F466F47C9099D6669B977E7240C3AB417AF099FBB5C49F8BF180973EF675A1D87A9713CBB1E8F5B6BE54CC15317C6B79E7BC5AEC4A3179B05F35FDE89DC5F99D97FFD4D987E23F76668F625EFE4DB1B7C5DE75FE7DF1F4CC59ACA3A7D113D4C5E6809A5CD94273DF72B91367045C3971DE8286565E5D0D5F1CAB3574E9CBC7E812D71C7B4F9FDA9B6B1DBC2E17987DD233779BBB2E61F3EEF87466C9D1781B6F11F316790FFCB26CFAF1F51EC391D793AFCF6E6D1F723F33BC00DFCC20F3E8CD73D7E999F9999D1EB8D1E3D2E0A4B79E20C76A84232706FDDC4DD66AF235E4F435CB37876B7F74992306BCE4BD63DED2F7488F439F79F4D9338FC7AB17D79F2D6B7596BEF4F51DA4BF3C4E5DD337FBE5718BEB39A9D1990172EBE56333DF5DC5E7CDF480865C7E12ABFB46734FD6313D58200FD993B87E135CFDE3338B0E2F5CF5F412C74AD883D6A2F6E125D7932B9E5C78F172EE948D91BB1EE769400F187BFCB632FCE65DF4F4363054DB7BABF7A48683EFFDF95809FB6F1F4FEFD4F2BD58833AB4ABF6572DDF5F74A9871BAFAE7F90D81C9673C5D7FDD4A35FFCC73F7D03BE973F89B5FC499C66E85AF05BA29591BF189F41FC306C6531A44BD4B28E5535C91572BF50A21DB052AA26F7F98E5DD683A8E775A981DC476DE594AAA1DD31B3868DF443DAE0EFA886EB18B6D31F7A4835D1385F3F7121288F149663D58872828A6CC45C599E548D68B3635FEBFC0FDF2732E0');
INSERT INTO "measurements" VALUES(15,14,35,NULL,NULL,NULL,'2 of 2 scans: looks squashed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,34.311133,NULL,545.0,0.0,0.0,1.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "measurements" VALUES(16,14,36,55,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,34.322266,31.6875,305.0,0.0,0.0,1.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,X'7801ED935B8A5351104563D4F6318A4BBEF36154DAE74C9AFE682460A0494BD27E880A0EC199391027E03BD6BAF7AC93CA354DA709F821161C4ED5AE5DBBAA4E6EDE8E962F4F5E4D474F9BA3D1F3D9E3D1B839BA7F7C3C6E46A7B3F97459E087C00FC6CDE4F05E9B7B315D9C9FCCE6E76FDAFCBBD7935EFE74BA9C9DCDBBEA929D3C1937878FBAEAB3C57CBAE8757C7F77D0DA87EE1A7C2CF7A76171CA457833CE9D38D7E3FC5AAD56710DC089C9E95F0BFF47E431B183C06E144E5C0338D479C8C345973BD712F76BA9E76070D1B91D070C6ECE475863727031FBFC8C7AFADF8A43BE7FC0A901E7B9D0266667B96819EB1B3B277D8256FB807F0F8CB70247138C18FC5B1CDE239B39F8E438EA5AEF5E70EC9D35C089A9A31E0E35DC1C7218BBB13B3EB360F0307CEE5CE33CE0EAC11317230F8E519F4DBDCFD19C7DA8F9123CDE839CDF11B3C985E7EE62E4797F35889D5D0EB133897183C157D39EF2CD916787B8EA6F21078CFE7ED7F0F25BDB37CFC5F70B9F19E062E1B63DF8DDC1E8E977251F2D727034EAD4E6C6C8B91F35EE670E0D4E7E0B3872B9F96638D6C2E51BF18D2255E7208781A1DB45DDAC5F0B06072D66642FCCFEFAE0EE88163EFD38C47C9BE6FD2F806341696BB9791FB5FD9EE80DCFF7A31E3B88A6CEEFCECEEA3C6A89FB26CC82EF9B10CB0DB7BE279C9C93C35B70D4C587E7A1BFF9705B63661C35E0C2B107390DCC03DF19E0A3AD46B8F56DFCFDE0C2A19EFDB23E336001570DB532DEDF070E460F8CD85B7D6704D7E7E6E45D226C6BE1E163F86AEBFB3BD3CB7A6E67A10E5F7D7B8289FB1BA0095F6D7B897163BE213CBFD32EB3DE1D0EFF8DC97FFBA75F207EF7E1908F6A1F0B857D35F6976815B68C7185E52E9000DEF579B64B74E88E1A5B2536C188B68AB5ACC86CB20B750394D997A9A4EA6446063B3F673BBF7062C0CCAEBC0C66BF12C2E94BE4DC3ADDA2974B746A3D89D2E22F4A44C7FE0C11337E07EFB0C896FA0D89BC54E616E96DFD0B6D9DEAB8B9BAF52F975897B4DC7558BD0BA46B3E3BC1CDA1FE5524ACF9E3DE507E56D24DB97F0376C77765');
INSERT INTO "measurements" VALUES(17,14,36,56,NULL,NULL,'looks squashed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,31.166406,24.15625,242.0,0.0,0.0,1.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,X'7801EDD4CB6A54411006E031DEF5211C0674350BC7681471E373842C820C38102692C485A8E023F8AC8AF74BD25FCFF9333D2731C1AD5850A9DB5F7FD5E9EEC9EBD1FEF3ED17D3D1E3E1E6E8C9ECD1683CDCBCB7B5351E8E7666F3E97E97BE2FBD3E1E4E36EED6DAB3E9DEC1F66C7EF0AAD6DFBC9CF4EA3BD3FDD9EE7CD1DD55270FC7C3F58D45F7EEDE7CBAD79BF8F6C6A0CABB8519BCEFECED8B83C185E2472F15FF6AD1B5A27CF6B0C8EFA262346CF097BBB8D00CAE1565D57E163C55BF5214A71A1E4A4A783C0726BDB1BF3A0CAC3DE4F1B1623CC9CBD9EB7A574B4FEAFAEC40CDA2B0627D76BFD9F9B882096F6C7A0A6460BFAF45EDF1BDE88F2E663F17FD5254FE5BD10F9DD523FFA98BD3F7B1C47C757C393FFCF1D553CB7C78F3CC908BC8F3F5EA81A1D9473D02236EB9F4240797B9F689E80B1FEE768E7D323BBC6C76E2ABDF2A17A34FDEBB7117B96356AC4EDD0175A7B9573D72EE8FEA89C8AB875F4FB8FB1CE9615BEEBE8FAFD5B2D6A138D28FD5FA1C30CE47CD8EF9667BE61C9D4F24DC78DAD9629860F5E74EE4C5548F38B6E5C361A67D58927AF0EE5C4D1E9F79F60E7F66B230C5D4B9B963799A38D64CA2865FBEFD2671F657B787DF8D37678EFDDA1DF0F9DDC186B3B8152BF6BBCBB7C89307CD83F14DD40E797B6650C2B61838316CFE5FC8251F6C49D53349ADADE3147B03ED2CB9C4B12555736A44FE34091E2E3CE187F7DDCE8D88EDA90E2B9FFF33C1B0E12A9095B9E190877367CE9F4F9D7B2BE9CFEE2D0E561C0C4BE4DAF7999ED6E6FD98957CDE191B55CBDBC83CD637C344E0C4E182B1039C592498F0C9ABE77FA4582DB3F96A395F76F25FFEE91358BCE0F3FFAEADF9859D290512D0B1D36BA89005A8BABD720DFF0ED3A07B64CBCAD21B701BDCB272C25B0217A5D2751AA6839D87A9FF9E2AE8CF3C753198BA60C0995AE395E53B26E8AE782AA6B29D001D677B4EC3D4ABAC860BDC6AEEACE86957BCD3D923CB2B4D09');
INSERT INTO "measurements" VALUES(18,14,36,NULL,NULL,NULL,'1 of 2 scans: looks squashed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,32.744336,NULL,547.0,0.0,0.0,1.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "measurements" VALUES(19,14,37,57,NULL,NULL,'looks squashed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,34.624219,27.5625,0.0,0.0,100.0,1.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,X'7801D596DD8A13411085478DFFE22F78A122E38082924C26EAAA88373E810FB0ECC5220306D6AC24BB17A2828FE0CBF908E29582FFFFC6F3F5CC89CD5C4D46BCD882C37457D5A93A5DDD843CC9660FD61F95D9ED7435BB33BE95F5D3D5AB6B6BFD34DB184FCA59EDBE8EFB5A3F1DDD2842EC7E39DD5A1F4FB61E87F8D3ED5123BE51CEC69B938A5D474737FBE9CA4AC5DE9C4ECA69A3E3B34349B0E7D52779517FCFED4E92DFF3F97C97F67B845E037BB5DF2FF0254E9E28618F7F5FED2316F389391F8EEBE3B3B13E28D0D3B9D4666D3EFB98CB9E7C7C921D746BB9C8410F71F4921B9F2DAECB3A3EEB01EDE13226E01AF8C9258626FC683E2C90673F7BF26CD68606D63F84CFC257E1A7F04DF8257C11DE0BDF6B90E335B9F0C8670D8871267CC4A811F7C4470E3E7D42AE67608EFD7063230F1F79ACA9E15EEE6B0E7EC7380B7D6DEE6DED70E1016BE6FE98CD3D0DD46BF8F1BD10E71E7D17E479DE7E7BECCDE3CBFC7CCE775A7F105E096F04A526A78493C279E1987046382D1C117CCF7E3BA204A31EBD89F31EE8CD1EB34674300F0CBF35FBFEF1C1711D9F9399F84DF0E53D30CFD7C25BE1A5809FDAD4A02EBD78836785A3C205E1B8C079E23749AE6881CBDCB50D7CF7F6197C37C4AD917EF831B8807BE43C00F37DA2971931EF4F0277C09BFE2890030FF319982F67F03C992935992BF7409C7CD76726F4B75EBEF8E8831F4303FEF8EED0E4B7C0D7465D660AFFA186E4BAE8013E235FFBA8CB3CFDEEE23D7C407DCF0D5DF4611EF4B6B613CAF3B9B92B7E37FC5B427DEBB726D7763FEBB136BEF0F0C71CFCECFD759D78AFF062CE686486DC156BB45B1BF5B50D3EFC18F5C8239F3573E14D82582B31F2990B467F6B658D5591BFEFC31CFBE98936BE7E43F058A301306FEBE7DDF13E983D7EE033C1A33EE05CBC43B4C79A3D23D1423FFA00F777DF5893E32A157491EB9EFEBA8E4241136F70B453AD28F23C2F8AFF26BFF8A7DA457EE5E2A5CBC3B6F286F96030C887B2965DA5AE5D6DDE4347EBF578A04B5B379A585DDA75A305D6F2ED76048DFB6A3DCA4662CB915473E8F2301AFDDA94A89AB554B62868D692BC8E34061E6CD17FE9C5DD9AC1FF43EC0F9BB1C30C');
INSERT INTO "measurements" VALUES(20,14,37,58,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,35.567969,30.90625,0.0,0.0,141.0,1.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,X'7801E5D3C98E5B5510066003CD3C0BC1868DE50DC1B9B1AF01B510CA92B788B28890255A8A3AA83B2C98241E8105CFC2ABB04E962056809887FA8EEFEFBE4E4C27207629F5DF55A7AAFE1ACE3DFE6476FAFEB50FD6B377A65766978FDE9E75D32B6F5CBDDA4D67D78F8ED7A783FB2DEE37BBE9EAB06FB1F7D62737AF1D1DDFFCA8C53FFD707547FCFAFAF4E8C6F1863D445787DDF470B561DF38395E9FDCD1F1B3A7264D3EDFA8C917839E3F3C991C94FD588106F2C75F1B717EB49058A537A103B14786F3432D3A99D0814A6C79FAA897FC32277F563CB1D4C7E107DC312FFCD470164F3FFEC70B4F0C7E3A3BF0C393035297CF15C96527DF3D64CF724FEAD8E66147F87E2FFC32806DEE9F0BBF0D880F874FAEDA606E3D70C44B6D75768A5F8CCF7D459CB3175B0E11771E8B3EB87A99494CAE3CB1DC877BE01FCF88E76E939F58EA88B93775C67DF9D5A5F585F4FB7858449CE49EC441AE14F170D4899825F5F51E73F89DF1E931CC289E1C3177C8AF264DF89D539B0F87F093F1BE6C306F765683B8AF70E5E0F2D9F9D7C20F856F0ADF176E17ECAEC64B85170ACF145E2E78A77CBE11A899BEEA113E7BF3EB4FE7DBC8F106F504EF54EF1F0BDF16C88B95AFF62B85E70AF9BDA889EFFD9AFB56E1EBC257057CD007675E5814CCFE7CE1D9823A76D25FEE7705BDCD51EE36E3D3A55F2DC857C7D9CEBE4FF62AB3893B62D8317B96ABF97227FA899937F7C1862F6B21BEB194BB49EAE1A7963CFE083B33D1C0973737F6A54666A8B456572E2457DC00A59A640E7E12BD399DFD4F9E3A66F61DF2CDC588BAB19DD9EE10DCC74F830ECF77339BB8EF5E66FB0EBEC7786676F6AAB4D62377C19FB818D12B6F505D90E71BEBE53DE07B837C746AE0661E7978E615CF3E7E43DEA87DF8BC3B717393F430035B7DA25620D7FBCB0CE611CB5EEA1675E7FDF105A9A32F8E3E63D863F50048DFF7E76ED92F97DB84F985D7FBD572B93C97F07F07FBC5C50BAFCD2F6D87D8ADDF2F1667F32DBB8B5DD75DAABF5AAAEF978B6E3EEFCEC2BBCC3AD5677F10E5C09BFFAF7270BFEC3D79C5DDE3DD33C9BEBC73C9E38DF6901BF79F5A57F06C84DD2E2D721E79277D93985A4EEC9D94049BDE89B4C37610A79DDCBB0E7BC80363B7D25D448E7DE40DFB3EC8C5DE16DDA4D779C4DE06EF6960DF33E95F24BC3BE45E1EF4DF97938E8A');
INSERT INTO "measurements" VALUES(21,14,37,NULL,NULL,NULL,'1 of 2 scans: looks squashed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,35.096094,NULL,0.0,0.0,241.0,1.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "measurements" VALUES(22,14,38,59,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,30.111551,29.125,0.0,0.0,0.0,0.9875,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,X'7801EDD2C96A5451100660E7210E3B71276D8B8B4077BAA32222BE49C82248830DA123495C880A3E820FEAC221386BACEFF6FDDB4BC8F00216D4AD3A5575FEFAABCE7DD5DF79B6F17CD27FDC5BEB3F993EEA0F7A6BF7D6D707BDFEE67436D969C30F84EF0F7AAB0FC74DEEE9647B77633ADB7DD9E45FBF583D90DF9CEC4CB766F3DB6D763CE8B577B7B66793ED03FDDE2CBD3D359777AD1D9C9D3BA7CBEC97B0844D4CBC09D647394DED9F727EB7F97315BFD0E6CF9725DF159674B1CE543CEA0E8143D21726F955AA565D30D4E3E02C9FB89A8BA53824E62E2EF0D3839597CB2C6C9793B3BA324D4D38E8C1779FEA059F25F8507E30E104BBDC8647B8E49C7BF605571F317BC82ED466D7F0618463F8B0442D493EFCBB3979E7D4F0CD72A9D43CEE10755DD1A3BB0335E9CB27CEB8FE2CEDEEC1593F3DCAEC6BA8CEBBE9CD9727755CBC897E7082250FCBBED48BEB596EB3BFBC8118FF4BAB1FCBFE280D3739A20ECE8752397838DD2ABD567AB9F46AE952299ED1FC0F155A70ADEB0D27785DC5F76BE95EE9FBD24FA5787D2B25B086A576A3DFCDD2FCCB5D1CB5F8E2C0E66D71266ACD45CDAA4FE62AB789B3FADC28CD4CE915EC9CF186256E27EEF2F5D19B92BC115F4E8D5A3307C37B7D6E637CBBC8BEF5BBDEAA5D9BCF4EB28F2A5DBCB75A7933EB05BFDC661F62F2AC3BF2E1236616BDDDE90129D1075FA2560D5ECEE652C6A6A6DC46AAA4C1CEB99B4F5F38F0ECC15B47B3937037A7B7F0BFE183A3F7BB52BE79FC136A70C9ECEAC2CF6CE9DFED9DFEDDB9C4B22377D2ABDCC5BF2E0F3FB8C15673D0EF9E0B7AB1F3F44E1E5779FDC46053F3E40DD474B96516F587BD4185177CD2478FF8B9CFDA75387913779DED19362E78D8331B5ED9815AE2AC9E3AC32EB7396767C9C9136739A2B79EABFFE5D80D8CC7E363F32724C7C3E53BB7FB77970787A38C472BC3E1CAE8C8E4CAE824FCD1E888DBEDC5F96BFFFBFE0575988C4C');
INSERT INTO "measurements" VALUES(23,14,38,60,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,30.993359,28.4375,0.0,0.0,103.0,1.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,X'7801EDD6CB6E94651807F0110B8A2E8824EE2713456CC7E98C1A02863BF012080B6226A10929A6858501132E812BE20ABC0216AE5D1995B302E5F9BDF3FD9B6F6A4338B41BC293FC79CEC7F79B861BA3EDCB977E9E8F7E185E189DDF383B1A0F2F7C7BF1E27838BAB2B139DFEECCDF337F371ECECE4C9BEFA7F9D6B54B1B9BD77E69FE9BD7677BFC57E6DB1B573717D99D7776663C3C7776917D756B73BEB5A7E3AF9F0C1ADD5AB0C1ED8EFFF6E160F07C6767A75307474A28B5D1079D8C07E23871B6E43E2BDBC342743EB5A227A74C2DAFDAEEFAE5225CDED102FD69E15F4247E47235BFBAE2F5500B09CB4CECA0D64A811D2586EF58814F7EE649AC78885D9E9E66EA733398EB71810CFF15D8C8E2E988FEA4203F39FC99D9FDD851B56EFDCD89E43E2AC84FBD85671157E65617674F1FBA1DF0CCAD875A74B1FABB059E99C5F0B3213220BEA05FC3ADE976720F1CC9C7EDC2CF97BC3B95242E6F9EB9F8119E1BA40E8EF8CCEB1EE07E7F17D4F8A7F067416DBB7D563859F8B4F05141CD72EDDED4BDCC95D97C07F2F2FDD0C1CFE878216F5662AB9339D80336707FB39AC56C6EA7D6C7057324AEC4F66EE2F92BACE5E37C486DBA7AB98D7CB5E9F67850700F73DAA1C4E6B31B9F3BFD55A0FF5E6053436D399F7779D9F744E9EE903DCC5FEA400F726EA7E6FD0E778B7B033E3BCACD2DF5F016F6F72E6EAA17B28759C87977363A7BDE8D8EE2B37B7E3F6A894B5F7166354BEE245EBDBB3554B1569F4F1C3B3F20F9A1BE9E38DC1DE4AA4186D4083797DDF1BCA39CE4998F8C323B2E1EBC2524BFC45DCAAC8BECE57FF33D8AC9FEEAB223D1D925B3B293634F6CE696D3EF290E505F4E1D76BDED98BAD9979E19DDED5E419EEFC56F154FFF72359293F7C2F50C17EB46213A3F9DDD8DFF28E8C5E7DBCCB72D2E7B95B9DDA64C8DFA3A1971641F75FBB9FC99DB6CFAE190F967EF00AD4FD6A7AFBCC67472FA8B53E32E7C3A994C66B3E99EECE9F435EABD72E3370B9C4ED656BF5E9B2C4DB83E5E5D5D1B8F574F7DF9D5374B8E7D5AF806DED3BB7C8195FE9F9AB75E74E5FFE5CAB48FF54D3BED53AC990EACC5A2DAF278E97030A7EAAAF55B1C4A83FEB407DB609072FD1D96E58A5836BCAEB6524D5E96638497F9DFDE77E81D3438DC1D0EBDC18FDD99FD7F18BD00B8CBD87F');
INSERT INTO "measurements" VALUES(24,14,38,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,30.552455,NULL,0.0,0.0,103.0,0.99375,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "measurements" VALUES(25,14,39,61,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,35.542187,35.6875,0.0,0.0,135.0,1.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,X'7801E5D54B8F94551006E00647946B401259B8197B35234DBA0774428C5B37FE05C282904E9C840C6406174449F8092EFD476C48F81B6C7041B888E2A59ED3DF4B1A92F9BA0DD81B2B1455A72EEF5BA7CED7F0E370FFFB6BB7A6C3AFD7AF0CBFD9B93C1CAD5FB978F5EA687D78636777BADF85BF14BE345ADFDA9EB4DCF5E9DEED6B3BBBB7EFB4FC4F3F6CBD95BF31DDDFB9B93BEBEEB25BDBD53EF96AD67E736F77BAF716E5DD630372AFFD3D18FCDCD95F0E0F06F56770A8F4C3D28F4A9DC95AA938619D133B52FE07A5E4EF1236351F3B9438A71FE67C7F7238E1E47CB43B9769A22FDA85DEA8D7177EF8B833A3B8BC7E16171F1F9BBE72DB59DEBDE460A863CD24CE4F3FBC3F019488656E717554EE8F5238E12CB7C5E5E2BFEA7C357F959F335CBC6AC561B330CB6D123EBD7C120CE768E266E6977903432CA2677EDEF4B8935C6611CFACEA09DCECC5593D11679DED8AE8BD5FA0BEB960A71E4678619F2855179ED4C15567A617A576E30C9B2FEECB3F59EADB385E7AAA34EF996FDE4C7933FDA4426D6E3E5EB56A226648AD38BE27A5BF76F6B7B2E2A73BC57DB6D42C66320F5C35F936ABA5BD73855E73F389EF01A71A7DEEF66959BDE678598AB38EADE659F9CF4B9F963E2895CF3DCC60A7E74A3F2FB5133866B21B75F8DC09061127C9995BCD2C3BDBB9BD9B91E60D58180F4B7F2F35370C1A317F66552F0EDF8CDF96DA9737F20DC086C16627E174A630C2516E93D456BAED0BE7A32299C751433404D35EF28D06433E757CF3109851F960E4BDDD81E6FB63E39B573DC94C7C71BB988F05976DC41DAFF722EAF5CD4EB37FA3BC6DDE97752F75EE141BDC0AB55E96843BF9EC84D5EFFEEE1DE17B6BBF493E7CDF184BF26DE8757FFBCD3C79375CA4DADBAEF9E1CF3C6291F919F851FCBE7DB3F86D3E2ED55FA6E166FEF0C193FBACEC99D2CC9719D5ABCDBB94DB443C328F2DE62C9F5EFDE6D9FA9FCA643C9EF45D7D726174A12B98946C6E6EF655FFEB5C412EEA198FBED8D8383FEE293358C9F8FCC6E6E820386FBF2AC96FEBBFE65B5B5B115311AD86A997E8FDCE70305AEF10EFF34D11AD62AF8DA79F68A941160E3B23EA636A158B76A8A8BFE69D891AC1D2C3F44CB36012E9FACFB649FF9554F555CC300E2C915E96A88F26183D44AD7DA91BF5132DB99605204BA5DB7296AA5C55D1771DD1279DFD07167DAF83');
INSERT INTO "measurements" VALUES(26,14,39,62,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,34.539453,26.84375,0.0,0.0,111.0,1.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,X'7801E5D4DD6A5C651406E0D1A66AB5140B8162E9C13058489B91CCD83604E941C1CB0839083260A02425490F4A157A095E9537D12B103C5051FBA74ED7B3F77ED39D9FD2F4A02776C1CB5ADF5AEFFAF9BEBD661E8EF6BEDFBC371B7D335C1FDDDE5A1B8D87EB5F6F6C8C87A3BB5BDBB3BDCE7D93FBC678385D9D34B1EF66BBFB9B5BDBFB0F9AF80FF7A747E277677B5B3BDB6D76179DAE8E8737D6DAEC9DDDEDD9EE918E3F7E3A68E451AB063F75FAC90783C17FF3F97CA1CE1F17E8D8CEF0610F1F957DB6F3D3CE670A38CE50251BFD4969B5C4F870D96AB2F9C24D9FF892A79E3AF1CB03C2A7773F37F3EBE3CA39A71EAD1EA873AE80A78F189FF36705B10B05F5F511C773AE276B24772B57E33393C0F3C23F9D7E51FADFC25F9DEF49E93F0BFC38624F0BBE033BB9CEE241994D9C3FE8E7E68D32033E9BB0E5A84DF39BBDCC4335D34B5D20F884CEBCCE6CF500579F7EDCFDF8F4127F5670F7D42D73BE588FEA3DCF17F2B6CEF916EC7CF3EC937A80E31BE1E43E653675F2BD5EB76FC913D7578F7C4B756367B7DD1DF8B33F7801BFFB98433D67B9E0BE72335366974BC4083F8E37FCBBE0AD7E2DD815F66F057B226754B854700F90A70EEE1F85DF0BD92FB37C5EB852C0CD7EBB879E6A07BF94FD73415FBEC705F5CCA3FEC5E2FB4DDC2A5C2E2C16BE28A899DF94FBBB336437CA6CDECE9CC41D2378ADB7F56747CD0DE2F8FA8333C9592C71EF23DFDD090E3BDA0E3A9BA3D47CB53E82EF90FF007B609FC4D9EE12E49C6FCE9FB7C7CFBCB4589F271E0EAD074EFCE1CAEDDBA959EEE65BE17BE7E4D1E12437B1EC5338D1FC10E99F71BC55DED00EB0DD1DBCB3BCE4D0E6D5BB42CD3BD3B8B963F620F379333167BDD4D4C3B7F1FD6839DE87883B83B3DF01BE77F03F9DDDC3D7D71DCC5594831D91AB17A1A1280D878FA447B8E26C921952832F75683C7B05A9931C3E366DEED494377D9F646565E584EB4E9697C7C7DD93C971DF3BF54C7AD3B15FF59FAC8C97BEBCBAB47C7DE9DA57AFBCA71BC60EFD6F6561C14FFF0D52A453D07AACD7D31B52D7927D62E796D4C61ABB651DE677A4B6C4DBB2DAE483E6A9D5FC0F0E9C9AD0C9AC0A1D1E3BF436E7A0E8698D6F3BE29D4EBF04C3A398C0');
INSERT INTO "measurements" VALUES(27,14,39,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,35.04082,NULL,0.0,0.0,246.0,1.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "measurements" VALUES(28,14,40,63,NULL,NULL,'lines are doubtful in 7% of columns',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,33.716023,28.625,0.0,0.0,192.0,0.93125,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,X'7801DD94DB6A93411485A3C6B3A2D4031443091111EB6F93D8A222BE818F507A514AC04049A5AD17C50A3E822FE05BF9088A88229ECFA7F5CDCC4A26BF89D5E285B86175EFD96B1FE79FF47663EDC6E2CD4EE36A7DBE71AD7BA551D4E72F2E2C14F5C672B7D7594BEE39DCB345BD7DA915B8A5CEEAFA62B7B7BE11F8CD5BED12BFDC59EBAEF4627662DB7345FD72ACBCB4B2DAEBAC963ADE3950097237AACABDA47BBB2A951DB2C1F792A490CA37F93F091F056C8B5243CE5739F6A51AE6BFC867DB75C8C3DE991CE86AB2E138A3C9732E3D1C4F1F841C34333BC7FD3893B35BD82BEC118807F8D170CC8B36EC779CFBD2933E083D11CFF659F6078118EE06D8E733BCEFEE8D6CEF404D6CE763BB07F539B313C8FDCCE55CFCD8CCCCDED8E6DE292FFF5EA202675DBE5385873DC947385B637B163402E77ED113F3B1999DFAC0BBA0C981A7067782DED407208E1D7CF7C45183BBC4761F6AE07B2F60FB3BBB17B1081C427D38DE00424DC4731107E0F021CCC09B20CEBC6D7F1366C0261ECEF3B9063CBDB97F84D867C2438137F056A03673F10E8F081302EF95DE70BC8BD7C273E181C0F7A40E3B9F146AC219E1B0400D7A8B0EE279E4EAEFC13CF8FD7BA007733223F749BF2749BF4836FD5F0AF0F4F66CD4E54CDF4302F39F150E0AF8D803F83ED0F4F63BA52FFB805702BD9F0ACCF258A0067B1D15A8CDBFAEFD0275A8E1EFC20CD4E24ED8CB3DD0ECCB1B2346C7FE6F9F7C7CFE6DDCD752791EB1A283D00741DBEF7BA32F79CCE4FD3823E4583B068DDFC20C008103EC91D78BECE01DD29BBDC8A3BFE7535A5FE40E0267785F729DE75C38923D2733785638E0FDF8063A86F7EB3BE7DE7DF7E421D6D8EE83F66EF8A9C33C9E89EFC13B40D3939A7CF729813CBE2542DF47D10C73B30FBF11EAF03EFD1BF25BF3ECCCE4B988A50FB9D4F5FBE7BDC379D6FC2D338FEF863A0A0B71C473A65FDEC377471C7EEFEE5CFFFF6BFFCFD26A79BB16666B66A6EF30315E2BA55914C585E9F3C51F648DAF378269E6030D1DB2E05673BA31797CE2D889C953B5DAD4E973CD8CDBDAD4A7FF678437FA17A45A1D5168846B8B562AF373D228DF6FD48985B27A238BA742709252D981332383B314E8634CD05F3BA28E6ED97DA3640F87A730828788988D2FAB33700EC5724854503989239C1D9005E771B61DD6CF3361ED00CEC93635D0EAE9B8D25E794CD623330711D18A85CADE6D9C7FD1631BD5C6A45C4FFED9A47F0037755E07');
INSERT INTO "measurements" VALUES(29,14,40,64,NULL,NULL,'lines are doubtful in 3% of columns',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,32.842548,28.78125,0.0,0.0,163.0,0.975,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,X'7801ED97D96A53511486A3C611870BA71B2FE2D158C19C26ADE284173E806F507A512460A0A4D256A8A8E023F882DE79A328CEF350FF6F9FFD273B211D6C732E1417ACACE95FC35E7B27A50FB2A53B7377DBD9F5DA4C76A373356BD466A667671BB56CBED36D2F45F725DC171BB5A9CBAD10BBDD5E5C9EEB7497EF87F8C37B5343F1F9F65267A15B64C7E8B4D2AFC5EC85C56E7B71A8E3A30395408F0B517912E5AD5D95CAAAE89B7877F4FD88BA428176EA7347D47F29461C491C3F71ECEF62DB489901030E5D2290F5547E91410D13FACF68B837D2F509ED95BD3FFAB0294EAF3D626682AB62133A31CE491E3A3ED867F1DCF8D09901F6F9D813E7E7ACC8AF913F4B72860FE28F51074BDCF9D82983578BB03BFC3EB37B1AAB500F07063FBDC985A4061D498CD998C731FB0238E2ED132CE03C2336F99C815ECE6117F4348331A7B9E418E35CB9C21EBC236CE7CCE932D0217A40AE81848C45E7CE60B0B0B19C4766B873EE129BFD3223F2A5F899F893987AE41E141F171F169F10F32E140A39E4BF11BF12BF17B30F6C989E87843D223E263E1A75DE1BC4DBB1CE2CECC3F36243D440320B331A830F2C2477E8450CF279C9F14E9C0BDE7DC1F3EEDE89392FDF937D310E0EF2DDA5B5050D33714FE47B7FF402C74E88BD10B397E762F6810F9BB70F8EBCD7D17E2BC9DC27C5ECEA8A9859D839FBF7F7546A209FCD3DC9F5EF92E752C94024A0B04BE625CEB9FC16BC63247E30E4501366D6151597E8F98983F71CC420FCCCCAFDC1E44348F0502A3D07D2B5C07247E93D11B75FA1403EBB2573A3D3D7EF1A499E7FCFD2DF32EA138321417B54788A4FE204DCA7079202C236F1F46CB6F1B1432478F7C4868D931AE2F623C983BD1FF21DC7CF1BE28CE810316CF0BC6918DF29E5F1BEE90D969E7C5F7997D860D81FF4B410ABFC29F4DEB8D3E13D91E3BE8E51179F7B8081F03BC66CCE05E7B3E143773CAD39F56F50ABF547E768359B1B27E479BE71D166734D4C6BB27121EFB769E58D7C135DD72C47203F9765F589F3F5FA99B3B5D31393EB628BA09ED77FFA6B37C02F692954AD96545A85CB291D0A97307451B784A17B85C73D74BFF0982B9756B8525AE57EE1515F134547B937E35362A83D1ABB4E6874C2A097F4BE67D848637DD416B481298331AED245B138D2382B0FD61AB4B6B0812465B0165612DC9E5A94DE5E8D35B2C73A67DAE36634F8BF13FA0D8A5F2325');
INSERT INTO "measurements" VALUES(30,14,40,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,33.279286,NULL,0.0,0.0,355.0,0.953125,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "measurements" VALUES(31,14,41,65,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,36.087891,32.71875,0.0,0.0,0.0,1.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,X'7801EDD24B8A5351100660DFA2ABB8649C41474544DC49D383462E1868D24DD20E440597E0D465B838C1B7D677EEFDD387E80AC4824A55FDF5FA4FDDBC5EEC5E9C5E8C8BA7C3F1E2D9FAC962391C3F3839590E8BB3F566DCCDF023F0C3E5B07A7CD472CFC7EDE5E97A73F9AAE5DFBC5C1DE4CFC6DDFA7C3375CFD9A3E530F79E6F37E3F660DFDBFBEFAE4DF27EB6EB1B93C3D0EBA537675B661FF7B95B85FF9A25F57A2881659EB29FA5307DB7679B3CFBA39B5561EB67FB7AFD94289FBC2BAE6AEF96E2308F6B35E102BF336B99C6E35ED9CC94C7C50C75E9C3574E1C2D772F76250FFC5E31FD5AEADDDE2666BF75314C3E5A6EF363FB5E73839B23878B3713B3081F1E3EFD5DF51CF2F05E92797CFD91BC3779F67369E68A7B3E6E4560C1D5849F7915EE6377FE303F22F5B853C24AD37C07587897BBCFC1DCDCAE3EEF7BFACEB9153E153651971DAC5CEE27A72737CB7F478DEF6857A5DB7BE4EC21E9D36B965A587CF32A6C7BF5D94BCC4D6FEE54D0FEFF91FBC0E4A95E77A199AFAECFE3858BF95F4AF32D6094C8C5266F46B8E29537C0D593ECD2EB9DF0C33BA65E0D5F9FFFD0A7D2607A68F26A226A4838E28C0B6E144E731F185F4FE689C3AFDC761F33E01F6B60EAF4E091B7F2B32FB85BC3F4A88B8AC3C58E0A5B4E6D3F07AE96E89513675EF684835972C1F9F690729B644EB8F69C52C3E64E7AFF56130EE9C90ED6AD22EAA2FEC3D9DBF30AA758BDD96F3EDC0C92B97644533F55FC59DFEF32E7300EBF7E7EFCFC7758921DE1939835B78FF126790B1BBFE7AE26BCE4FBFF9F1C81AFFECB3F7D81E94B5FFDFE063B944E0D');
INSERT INTO "measurements" VALUES(32,14,41,66,NULL,NULL,'looks squashed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,31.566797,23.625,0.0,0.0,0.0,1.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,X'7801EDD4DB6A53611005E078D63E45C8752E1A1511F14D4A2F8A040C9454927A212A78ED95CFE0230A9E0F71BEFFDFABDD069F401C98CC69CD9AD9B377FB72B67D7AF26C397B343D9A3D5E3D9CCDA747778F8FE7D3D9E96ABDDC0EE9FBD2F7E6D3C583C3567BB2DC9C9FACD6E72F5AFDD5F3C55EFD74B95D9DAD7BF7503D9C4F87DEB3CD7AB9D99BF7FAE0CDA4CBBBD86B93C9AFDD6E47AF54AECCEEA79F922A4DA8BCFAB7D2AFA5DF4B2BD5E46AFDC2546AF7C34F49783AA2FFCA25DF517D8EDE1B43CD0CDC78CCCA1E66A45F2EF9F06587EB85C3A15F0EEFCD512FBC7970F2EAB74A0F06E5D33BA5EAB787189E0F9F7B84AB46B5DB652FB3F95F4ADDCA737C1A7CF187D2CF43CC7E1CF97AE071B8436E21A666863FB782C96C56BE60ED5EB1B953959AC0650EDF331145169E864BCEEEB9AD1DDCD75D728FD470F0D39F7D9357D39BF86D1D15879C5A998B6F50EFDF6E602E85F79E28ACFB95DBA4DC8BEF902F6927E299E1B39B1C8C3C8C5D881C5F8E8A6128A9D41F770A7FAFF63BD831B3E0F3ECE10CAF9A3EDC7CC2D74F82C7E526DE1F8C6F3252A9364B2C9FE7C0E1FD45D4E5F0B0B9BF9BA607C64C3B98A5DF7D893C7E78F5EC995D2BDD9E458C0FBFBDFD1DC09A4BE1D471C154AACD62B3073CC165073CD993256A540DDEBE62923A2BCE3EACF87D0DCF6DC5C1E1C9AE78F1A9E9DB57797578588293F4A8F7CA89E5C39F3DE5E3ABA73F569D1F0E311CE113FDE108FF7E3E7836DC7C024B7AD4E3F0C9F1C7BCFABD3B229FBA38DF148C9BE4DDC044CB6D3E8C9BB263ADB0ED84DBF792F7A04F0D365CB1A9A9CBC1103E9EFCDF83239997EF0F8EF4AECBBE31FFB83EC6C1D831BBC21198D87C3BD97DF15FFEE90BE4FB88FD0DD883AF02');
INSERT INTO "measurements" VALUES(33,14,41,NULL,NULL,NULL,'1 of 2 scans: looks squashed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,33.827344,NULL,0.0,0.0,0.0,1.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "measurements" VALUES(34,14,42,67,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,32.742188,30.0,0.0,0.0,0.0,1.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,X'7801EDD25D8A53411005E0EBEF836E22E4390F139541C49D0CF33048C0C0901992F16150C125B80137E02A5C96FF5A5FDF7B427397201EE854D5A93A55D57DF37679787D71BD59BE589C2D5F6E9F2F578BB327E7E7ABC5F272BBDB1C26FA19FAE96AB13E3D69B9579BFDCDC5767773DBF2EFDEAC67F9CBCD617BB51BD553F664B598B457FBDD663F9BF7FED18761C4C7C97EBE370CBFFF8C98A8E14E39CEDDC9E2C5A036792A9CF847F9BFEA7CAFF3B30EA44E0D88D5B07AF3CB0C6AF5E53F984EFAE9C567E5830A9B86EDE7F4BDE5CC01B33223F572E6B1F50CC3FDC917A70F3E357835792F7EEA58BC3D330BC7CF5DCA6D3B782327B9E4E9BF767C7AC96766B94DCB821E20EF24AED1C7F70EEF2EA00667073B42B90D790BB5FCECF0ADB28E5DA291EF4FEEABAE52C777322F473F504BFBC9E3161ED7C165AE7A7CFAF3B3B31E62C82E7C1A77B2A36F53A67D0F3DF26DF510C7AAE1E71BE80155D2342C4E1ECC63697287ECDCF37462366FC8EAD3737ADBE7611DFD728A6EBCDE383A770377D10B8FF3DEFC1EF64B2C670614DDDE845E8DF98E9C383A1AC7FCA28FFF2B71EE616E80079AFEADD333FB9B85D303E8C4D9410FD0070FA9C78FCCF8AB877BE57B62D546A74776A515AB01BC995FA6FF9F9DE5033580EBDF8E86D68CBE965F54EB993B8AD5E9E19E6C7F2A6C1A35730DAD7C7266020EE2A79F1D5BC1548307169F3EE680385C7AF436DAF9DD69E5587ADFD5E1835C9038BBE07B8D5DB2CF5CD3CFD527E87BCCDFC41CBACCA3519F39ACF94EFF0D2B6C9CDA00D7235A797C7F5FF312F77599C5F6BAF07658FFC73FFD02BE7B8FBFE35F8F68');
INSERT INTO "measurements" VALUES(35,14,42,68,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,31.501953,28.1875,0.0,0.0,0.0,1.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,X'7801EDD4CB6AD3411406F078ADF81421EB2C1A2D22C5BD4FE0AA74512460A0A492D485A8E023F8B4DEB59EDF64BE76C823143F383DB7EF5C66E69F7E986DDF9CBD5DCE8EA727B317ABE7B3F9F4E4C9E9E97C3A3B5FAD97DB1E3E127E3A9F2E9E1DB6DCEBE5E6F26CB5BE7CDFF21FDF2DF6F2E7CBEDEA62BDABEED9C3F9B4D75E6CD6CBCDDEBC4F8F3F4F76F8D2F5CB7B93C9DDB22377CABE2AF4F4A4D20DE27F250A0FCA0E9F0E12C38D8DAFEE774978B47866DDEF3E0EC8CB1D749D58F41F46619C933DE84725E9199E73D8FB6197F0C508E86757221FDFBCCCCA59EC2AFEB3E447C9D76EF347C1C7C3897CEFB15F5D9B8D17E81D914BBDBED965DC2375B4BC1CC187CC63EB6B6EEAC5F8A036E7E2B3BF9588A76F990D6AF4C531473F9C9C29F3E357AABD2BAE7B48FCB82EDFDD821AEFE63DC4F0F42FB3F972793779E25DC58A76153B6F175DE9C6C537831E7362013B7CF370ED6A1790C3514F809F7BA0B373CE829758FABBABEC9B7BAB50BB473DDD417AD9414E1CEC03390F5F9CAF06CC11E7B3411ED87632D7FB26862B16AD8E643F5A5DE686A79E9D77558353AAD57BF37C23764A5F35E6CBE193ECCC06DC7C33655EEFA296E067673CBF433E648EB86F951F6E72AFF2E3DF8D6BFF37C6774D4D4FB71DEDE6EDF27E72D95FED28E235B6012F089F9F5DC61C5B7F9077D69C6B17BDF9BBEB7E73DEF0B2A77D707296F075C0495C1D1BC421BE185B8C9D5C6AE9D1C6E1C318DFAFF736C9871B3F3AEFCC573FEE9C7B91F32DA49F5E208E437C9FFC48E2E951A9EBEF890DEE84E88B975A7EBED5F4C9FCEC800BF2F94E532727B6F88F5B7D03BED711FF00BE33447B');
INSERT INTO "measurements" VALUES(36,14,42,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,32.12207,NULL,0.0,0.0,0.0,1.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "measurements" VALUES(37,14,43,69,NULL,NULL,'looks squashed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,34.845703,30.03125,0.0,0.0,0.0,1.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,X'7801E5D25D6A14511005E0F137310FAEA199E7C1995111117712F210A4C181300933F141547009EEC8DDB805FF1DEBEBE9132E812C402C28EAD6A953A7EADEEE77D3EDEBD38B7EFAA23B9EBE5C3D9FCEBAE3C72727B36E7AB65AF7DB117E0A7E32EB96CF1643ED55BFB93C5DAD2FDF0EF5F76F96D7EA67FD7675BEDE778FD5C5AC1B7BCF37EB7E736DDE87A38F93BD7D1AE3E7DB93C9EFDD6EC7D9ADC2EF96DF19FDB0222CF667E4A8070F264FDFBD348C3CB556DF39143533F9FDF2769F4A07C369F581F25A7FE8332F9C443358CB0B5F64B9877B1E949B0F7BD0E4700E3B1ACF7233C568D280B98799DEE5D7B0C16E4797FDACDCFDE0F11F75FE5AFEBDBCADE3A9C171D568D2A1AFAE16BDF4AABB439506CB3E127D6AD959DE1A3C757876C4538BABC1EC637E709839EA0CCE5A6C8FECE77CA9E5F286B458668647C3FB795B671CDCCC2C68D8A5DD3BE7C49663C7BC8933F3CEDFCAB33FED87E57834E030315EF4610F3135313D751CDE479D068FD1C0732777F1FD5930319C68CB71441873CEBBE5EC7BE49BD0C94EEAE91563D14A34239AE1E0DB3F7AB8BE130B8E0B97C3E5627469E65FCD7CF7F76D7152D7C30ABAD20B1F6687EC21D79719D953EECCCDC4E14CAF1DE107B500ACD597E3166530B57666B8623CF3F46A82C3DA3D8325A6073F7D308663C770459CE4E1157CC585B58E1B0FAFEDCF99AEB760E19BEDDB84135CC48B5EDE54CED46272F7A763AF56C339161C472F3CEF1F0CC7991E6B67D855ADF5E8473BFCE8A74E4B5F9BE3C8A3177DDCD45A7ECE62FADAA8274623E68ECB7FDF16F347F39B6EB198CF1737D5FE0B3CDF3AF12FB6365FB8');
INSERT INTO "measurements" VALUES(38,14,43,70,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,32.125,28.625,0.0,0.0,0.0,1.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,X'7801EDD4CB8A53511005D0F86805A7FE40C83883444544FC93A6078D040C34E9266907A2829FE0B78AF87ED5BA9D7D29D203C7820545D5D9B5EB71CFA9E4F56CF7E2F462357B3A3D9E3D5B3F99CDA7C70F4E4EE6D3D9D97AB3DAEDE147E087F3E9F2F162883D5F6D2F4FD79BCB5743FCCDCBE541FC6CB55B9F6FAEB2F7D1C57CBACF3DDF6E56DB837E6FEFBD9B5CC9FBBD3DBA3599DC2CFFA8B4DCC98D3DFEBB84FB736FE1E278774B9DE551F24B42099F4D1DE72EE1A8FBA3544D1627753BFFD0D7EF76039DD5CA9CE58ED268E37705CB7CF92E735033B08A9419BF31DFAAB7F89D527791EF2F771477914386F9528EEFA4DF4A3F9766EEEFE58BC3BE968603A3301CF18FA5EAD37071D4C251DB39EF017726C96371A938E9FC5E573D8A672E39E2B0FE8DE98FF3A9543D1C67DA6BAA213ECC5617CA77AF79DBBE5B791FF1BC59FAB230F9F1F38E7927380CAF68A3A45670366F99D912337FE2DE9C0F8BD47198413E3CB3F27D63E64B7D189547E217347E075C9E3B64237C75CCC07797FAE093E404C323E9C9262F6F983DCEDBCACD1B673639EAE0A456B9839FEFD42B73C1EC2A4BE547E5C3EC33551746529B355FD4198FF00FF7A9A0E12EF414CF1C1FCAC78565EFCCE137E17CBF3E1ED79D76FD1B668EBC43FAD93318493E1BAD7683E4CC06934382E5BE9D23994F4EEE52ACD7E0CBC1E5A74EE7C1CD1CE97E307CB9FDEDC4FA3C871CE7D492CBCF9CF1DD7924DCD474CE7EE9CB6769CFB713C9ED7DF4AFD0D8333BD26BA6567AF5FDEAB38697788FC9A576082FFB156E664B8FFCAF676EB5CC4497FFE5FA0D2C16D7B17F14B1935DFE00DA69F4AA');
INSERT INTO "measurements" VALUES(39,14,43,NULL,NULL,NULL,'1 of 2 scans: looks squashed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,33.485352,NULL,0.0,0.0,0.0,1.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "measurements" VALUES(40,14,44,71,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,34.110937,28.6875,0.0,0.0,0.0,1.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,X'7801EDD35B8A53411006E078175771C8731E262A22E24E867918246060C848323E880AB30457E03A5C98F77B7DE7F41FDB2C412CA85475D55F7F55D7E9BC9CEF9E9E3E5BCD1F0DC7F3C7EB87F3C5707CF7E46431CCCFD69BD5AE85EF0BDF5B0CCB074763EEC96A7B71BADE5CBC18F3AF9E2F0FF267ABDDFA7C3355B7ECD16268B5E7DBCD6A7BD0EFF59DCBD9246F9ABDBC369B5D2DFF57C99566BF972F9D333F79314ABE5510F647B33FCB8AB1040E77A45ACDAE9706CF7E29EDF1C1AA17A7788261F580C3975992AFD4988B4DAD5E9985CD1CEAF0DC6C2A476FB4335CF456E7DF2E1FB75CEE9519F4A2A4D2E37D3F96EFAE5F4BCDFFB9E9FB66C5E8A7D20FCDC2AAC1C58F8A51BBCFFECD422B34C6CCA20EA7BACC239E39CBDD7FE7EC2939560FF5B943AC9E3D8EAF3EA29FBA7E367B821173F770BCAD45D771ACB7475C668DCAE1559B6F239758F8C4D4EAE3DBC1D6718F8327E175B77E2FB03D6FEE83538F9C532FC667E3EBEB5DE82D66075131786246BC449C5F66BC237CF693B72577388773F8E2A76FEA0B328A7A4E38CC26064FF49CBC09672FD9B7B8BA48EEEA3DEB9FBA589C1467DEA8FAFC47D4645E7DE2B3143F4B12E3E357EBFF61B660125717BE72C7BD9A23FDC4D4381375EC3B1FAD04A7733070E262F9F6CE3861F8441ED67DC573FFBE861FFE828C7784CF2E637BDE91BCF1AB71CE6CFD8EC4E533AF374360C32BE71C9D10D36F85F722029BFF85B3FB1020F5BD1F3E39D2E7723FF78623C19B8BF4F8DC29B3CA9109F9E717072CD52392FDC6C2E10A9F7872898727675C993175665047D23BFB71263D8FF384FE7BF6BE3E1875CBFFF24F6F206F21F6377CBB4D9A');
INSERT INTO "measurements" VALUES(41,14,44,72,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,31.583984,26.0625,0.0,0.0,0.0,1.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,X'7801EDD34B8A14511005D0F4FF594592E31A74A988883B697AD04882054DB554B50351C125B802C7EEC09529FEDB385979E5994B102F04112FEE8DCF7B95F56AD83F3B7D3E0E8FFBE3E1C9E6D1B0EA8FEF9D9CACFAE16CB31DF773FA81F4FD55BF7E7834714FC7DDC5E9667BF172E25FBF582FF8B371BF39DF1EAA67F668D5CFB5E7BBEDB85BCC7B73F76D77C0BBD97FB8DA75D72ABE3EDB8DF295EAAE948198E16F95D1E22E0BE5FEE2D5B2F4FB396BD4CAA909D7CE494F7D59EAC4B89B73BEDC9F793848CFCCCE8EF278BBABCF3D32377ABBDD295327BE3D9B1AB3331F977B24CE2CBDE9ECFDA9EC6BD9B732E75FB325973CEE4B997C957674CE9FCBBE37B91F15BB2B9EAEDC047580C74166D105E1EC4C636E8CC6DE9947E32E6AF497D73F3B577889071AB54017A301F9F6FE89795CF6795F819E99EDDDC58119CE99C5D37B93FC86D9C95C7967BFA3D8FE90B711FBDDFCE6FAA6072DC48BF5C97C35CEFAB983BC5D414F67A65E5F9ABCAB9CF9E5267EA9D597463E704E5E7F79E758727CE6E2DAD9ED4C3A1C88C3A59F33C47B177D93CB0CF7023EDF859AD4E967771A3931F0D1E50D69BC51FE1B3476E4F5A7CF9DF236F4A9A76BF3FE3F787B05FA946CDA47AEDD99F6630DD4C39C7C7BFA06B8F079ABF8BCD192571F4E1C331FDC91A58FFA68E402F968F5A3013E35FAA50F6DFAC8B75017D047179F3B4493BCB31832279CFE62B590583EBF51BE015CEA6969A0DDC51997DF4CAC9E4FADBE209F6F44CC80160EA7C37E66437875FAB0659FE8A235376F4D9B7BF976722735F2EDB7A97EB99773BE3FBC9AF57FFCD32FE0DB68F11BFD6C5274');
INSERT INTO "measurements" VALUES(42,14,44,NULL,NULL,NULL,'2 of 4 scans: failed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,32.847461,NULL,0.0,0.0,0.0,1.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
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
INSERT INTO "metrics" VALUES(2,'scan','brier',1.34284483889738725896e-03,4.19268322559659142954e-04,2.44384156776224345172e-03);
INSERT INTO "metrics" VALUES(2,'scan','sensitivity_cysts',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(2,'scan','sensitivity_drusen',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(2,'scan','sensitivity_healthy',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(2,'scan','specificity_cysts',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(2,'scan','specificity_drusen',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(2,'scan','specificity_healthy',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(2,'scan','auc_cysts',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(2,'scan','auc_drusen',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(2,'scan','auc_healthy',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(2,'scan','ece',2.39346666666665486289e-02,NULL,NULL);
INSERT INTO "metrics" VALUES(2,'scan','screening_auc',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(2,'scan','screening_sensitivity',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(2,'scan','screening_specificity',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(2,'scan','screening_ppv',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(2,'scan','screening_npv',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(2,'volume','accuracy',1.0,7.57505993344759209762e-01,1.0);
INSERT INTO "metrics" VALUES(2,'volume','balanced_accuracy',1.0,7.57505993344759209762e-01,1.0);
INSERT INTO "metrics" VALUES(2,'volume','macro_f1',1.0,7.57505993344759209762e-01,1.0);
INSERT INTO "metrics" VALUES(2,'volume','auc',1.0,7.57505993344759209762e-01,1.0);
INSERT INTO "metrics" VALUES(2,'volume','brier',1.28872715868055820465e-03,4.09537451794640618325e-04,2.34347835841386669536e-03);
INSERT INTO "metrics" VALUES(2,'volume','sensitivity_cysts',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(2,'volume','sensitivity_drusen',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(2,'volume','sensitivity_healthy',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(2,'volume','specificity_cysts',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(2,'volume','specificity_drusen',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(2,'volume','specificity_healthy',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(2,'volume','auc_cysts',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(2,'volume','auc_drusen',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(2,'volume','auc_healthy',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(2,'volume','ece',2.39347500000000046327e-02,NULL,NULL);
INSERT INTO "metrics" VALUES(2,'volume','screening_auc',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(2,'volume','screening_sensitivity',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(2,'volume','screening_specificity',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(2,'volume','screening_ppv',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(2,'volume','screening_npv',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(2,'patient','accuracy',1.0,7.57505993344759209762e-01,1.0);
INSERT INTO "metrics" VALUES(2,'patient','balanced_accuracy',1.0,7.57505993344759209762e-01,1.0);
INSERT INTO "metrics" VALUES(2,'patient','macro_f1',1.0,7.57505993344759209762e-01,1.0);
INSERT INTO "metrics" VALUES(2,'patient','auc',1.0,7.57505993344759209762e-01,1.0);
INSERT INTO "metrics" VALUES(2,'patient','brier',1.28872715868055820465e-03,4.09537451794640618325e-04,2.34347835841386669536e-03);
INSERT INTO "metrics" VALUES(2,'patient','sensitivity_cysts',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(2,'patient','sensitivity_drusen',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(2,'patient','sensitivity_healthy',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(2,'patient','specificity_cysts',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(2,'patient','specificity_drusen',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(2,'patient','specificity_healthy',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(2,'patient','auc_cysts',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(2,'patient','auc_drusen',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(2,'patient','auc_healthy',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(2,'patient','ece',2.39347500000000046327e-02,NULL,NULL);
INSERT INTO "metrics" VALUES(2,'patient','screening_auc',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(2,'patient','screening_sensitivity',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(2,'patient','screening_specificity',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(2,'patient','screening_ppv',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(2,'patient','screening_npv',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(4,'scan','accuracy',1.0,7.57505993344759209762e-01,1.0);
INSERT INTO "metrics" VALUES(4,'scan','balanced_accuracy',1.0,7.57505993344759209762e-01,1.0);
INSERT INTO "metrics" VALUES(4,'scan','macro_f1',1.0,7.57505993344759209762e-01,1.0);
INSERT INTO "metrics" VALUES(4,'scan','auc',1.0,7.57505993344759209762e-01,1.0);
INSERT INTO "metrics" VALUES(4,'scan','brier',6.10848205784956643088e-03,3.82255223521961364635e-03,8.57583727875759795067e-03);
INSERT INTO "metrics" VALUES(4,'scan','sensitivity_cysts',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(4,'scan','sensitivity_drusen',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(4,'scan','sensitivity_healthy',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(4,'scan','specificity_cysts',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(4,'scan','specificity_drusen',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(4,'scan','specificity_healthy',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(4,'scan','auc_cysts',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(4,'scan','auc_drusen',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(4,'scan','auc_healthy',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(4,'scan','ece',5.67816666666667579921e-02,NULL,NULL);
INSERT INTO "metrics" VALUES(4,'scan','screening_auc',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(4,'scan','screening_sensitivity',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(4,'scan','screening_specificity',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(4,'scan','screening_ppv',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(4,'scan','screening_npv',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(4,'volume','accuracy',1.0,7.57505993344759209762e-01,1.0);
INSERT INTO "metrics" VALUES(4,'volume','balanced_accuracy',1.0,7.57505993344759209762e-01,1.0);
INSERT INTO "metrics" VALUES(4,'volume','macro_f1',1.0,7.57505993344759209762e-01,1.0);
INSERT INTO "metrics" VALUES(4,'volume','auc',1.0,7.57505993344759209762e-01,1.0);
INSERT INTO "metrics" VALUES(4,'volume','brier',5.24162501096725463867e-03,3.6211930817115441962e-03,7.0362081964572146045e-03);
INSERT INTO "metrics" VALUES(4,'volume','sensitivity_cysts',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(4,'volume','sensitivity_drusen',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(4,'volume','sensitivity_healthy',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(4,'volume','specificity_cysts',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(4,'volume','specificity_drusen',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(4,'volume','specificity_healthy',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(4,'volume','auc_cysts',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(4,'volume','auc_drusen',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(4,'volume','auc_healthy',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(4,'volume','ece',5.67816666666666192142e-02,NULL,NULL);
INSERT INTO "metrics" VALUES(4,'volume','screening_auc',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(4,'volume','screening_sensitivity',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(4,'volume','screening_specificity',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(4,'volume','screening_ppv',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(4,'volume','screening_npv',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(4,'patient','accuracy',1.0,7.57505993344759209762e-01,1.0);
INSERT INTO "metrics" VALUES(4,'patient','balanced_accuracy',1.0,7.57505993344759209762e-01,1.0);
INSERT INTO "metrics" VALUES(4,'patient','macro_f1',1.0,7.57505993344759209762e-01,1.0);
INSERT INTO "metrics" VALUES(4,'patient','auc',1.0,7.57505993344759209762e-01,1.0);
INSERT INTO "metrics" VALUES(4,'patient','brier',5.24162501096725463867e-03,3.6211930817115441962e-03,7.0362081964572146045e-03);
INSERT INTO "metrics" VALUES(4,'patient','sensitivity_cysts',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(4,'patient','sensitivity_drusen',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(4,'patient','sensitivity_healthy',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(4,'patient','specificity_cysts',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(4,'patient','specificity_drusen',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(4,'patient','specificity_healthy',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(4,'patient','auc_cysts',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(4,'patient','auc_drusen',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(4,'patient','auc_healthy',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(4,'patient','ece',5.67816666666666192142e-02,NULL,NULL);
INSERT INTO "metrics" VALUES(4,'patient','screening_auc',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(4,'patient','screening_sensitivity',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(4,'patient','screening_specificity',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(4,'patient','screening_ppv',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(4,'patient','screening_npv',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(5,'scan','accuracy',8.3333333333333337034e-01,5.51969137747026716844e-01,1.0);
INSERT INTO "metrics" VALUES(5,'scan','balanced_accuracy',8.3333333333333337034e-01,5.51969137747026716844e-01,1.0);
INSERT INTO "metrics" VALUES(5,'scan','macro_f1',8.30392156862745145495e-01,5.33211879714043490707e-01,1.0);
INSERT INTO "metrics" VALUES(5,'scan','auc',9.24479166666666629659e-01,0.655636962246159,1.0);
INSERT INTO "metrics" VALUES(5,'scan','brier',4.5148563385009765625e-01,2.8633972485248687656e-01,0.619912630842031);
INSERT INTO "metrics" VALUES(5,'scan','sensitivity_cysts',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(5,'scan','sensitivity_drusen',0.75,0.0,1.0);
INSERT INTO "metrics" VALUES(5,'scan','sensitivity_healthy',0.75,0.300641842582402,1.0);
INSERT INTO "metrics" VALUES(5,'scan','specificity_cysts',0.9375,5.97703297659350929471e-01,1.0);
INSERT INTO "metrics" VALUES(5,'scan','specificity_drusen',0.9375,5.97703297659350929471e-01,1.0);
INSERT INTO "metrics" VALUES(5,'scan','specificity_healthy',0.875,0.5,1.0);
INSERT INTO "metrics" VALUES(5,'scan','auc_cysts',0.96875,4.79183827019652952561e-01,1.0);
INSERT INTO "metrics" VALUES(5,'scan','auc_drusen',0.9609375,4.71730308330121028692e-01,1.0);
INSERT INTO "metrics" VALUES(5,'scan','auc_healthy',0.84375,3.70483219154811860285e-01,1.0);
INSERT INTO "metrics" VALUES(5,'scan','ece',3.61234958333333355806e-01,NULL,NULL);
INSERT INTO "metrics" VALUES(5,'scan','screening_auc',0.84375,3.70483219154811860285e-01,1.0);
INSERT INTO "metrics" VALUES(5,'scan','screening_sensitivity',0.875,0.5,1.0);
INSERT INTO "metrics" VALUES(5,'scan','screening_specificity',0.75,0.300641842582402,1.0);
INSERT INTO "metrics" VALUES(5,'scan','screening_ppv',0.875,5.49975109074843704348e-01,1.0);
INSERT INTO "metrics" VALUES(5,'scan','screening_npv',0.75,0.0,1.0);
INSERT INTO "metrics" VALUES(5,'volume','accuracy',9.16666666666666629659e-01,6.46120088858883057092e-01,1.0);
INSERT INTO "metrics" VALUES(5,'volume','balanced_accuracy',9.16666666666666629659e-01,6.46120088858883057092e-01,1.0);
INSERT INTO "metrics" VALUES(5,'volume','macro_f1',9.15343915343915348614e-01,6.11111111111111160454e-01,1.0);
INSERT INTO "metrics" VALUES(5,'volume','auc',9.79166666666666629659e-01,7.27148215189953206483e-01,1.0);
INSERT INTO "metrics" VALUES(5,'volume','brier',4.28703387578328432017e-01,2.66439935714476494599e-01,6.04741666981074899034e-01);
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
INSERT INTO "metrics" VALUES(5,'volume','screening_auc',0.9375,4.49968243328416506177e-01,1.0);
INSERT INTO "metrics" VALUES(5,'volume','screening_sensitivity',0.875,0.5,1.0);
INSERT INTO "metrics" VALUES(5,'volume','screening_specificity',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(5,'volume','screening_ppv',1.0,6.45669564933312623011e-01,1.0);
INSERT INTO "metrics" VALUES(5,'volume','screening_npv',0.8,0.0,1.0);
INSERT INTO "metrics" VALUES(5,'patient','accuracy',9.16666666666666629659e-01,6.46120088858883057092e-01,1.0);
INSERT INTO "metrics" VALUES(5,'patient','balanced_accuracy',9.16666666666666629659e-01,6.46120088858883057092e-01,1.0);
INSERT INTO "metrics" VALUES(5,'patient','macro_f1',9.15343915343915348614e-01,6.11111111111111160454e-01,1.0);
INSERT INTO "metrics" VALUES(5,'patient','auc',9.79166666666666629659e-01,7.27148215189953206483e-01,1.0);
INSERT INTO "metrics" VALUES(5,'patient','brier',4.28703387578328432017e-01,2.66439935714476494599e-01,6.04741666981074899034e-01);
INSERT INTO "metrics" VALUES(5,'patient','sensitivity_cysts',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(5,'patient','sensitivity_drusen',0.75,0.0,1.0);
INSERT INTO "metrics" VALUES(5,'patient','sensitivity_healthy',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(5,'patient','specificity_cysts',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(5,'patient','specificity_drusen',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(5,'patient','specificity_healthy',0.875,0.5,1.0);
INSERT INTO "metrics" VALUES(5,'patient','auc_cysts',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(5,'patient','auc_drusen',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(5,'patient','auc_healthy',0.9375,4.49968243328416506177e-01,1.0);
INSERT INTO "metrics" VALUES(5,'patient','ece',4.199450833333333577e-01,NULL,NULL);
INSERT INTO "metrics" VALUES(5,'patient','screening_auc',0.9375,4.49968243328416506177e-01,1.0);
INSERT INTO "metrics" VALUES(5,'patient','screening_sensitivity',0.875,0.5,1.0);
INSERT INTO "metrics" VALUES(5,'patient','screening_specificity',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(5,'patient','screening_ppv',1.0,6.45669564933312623011e-01,1.0);
INSERT INTO "metrics" VALUES(5,'patient','screening_npv',0.8,0.0,1.0);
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
INSERT INTO "metrics" VALUES(7,'scan','screening_auc',1.0,2.06549314377237502871e-01,1.0);
INSERT INTO "metrics" VALUES(7,'scan','screening_sensitivity',1.0,2.06549314377237502871e-01,1.0);
INSERT INTO "metrics" VALUES(7,'scan','screening_specificity',1.0,2.06549314377237502871e-01,1.0);
INSERT INTO "metrics" VALUES(7,'scan','screening_ppv',1.0,2.06549314377237502871e-01,1.0);
INSERT INTO "metrics" VALUES(7,'scan','screening_npv',1.0,2.06549314377237502871e-01,1.0);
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
INSERT INTO "metrics" VALUES(7,'volume','screening_auc',1.0,2.06549314377237502871e-01,1.0);
INSERT INTO "metrics" VALUES(7,'volume','screening_sensitivity',1.0,2.06549314377237502871e-01,1.0);
INSERT INTO "metrics" VALUES(7,'volume','screening_specificity',1.0,2.06549314377237502871e-01,1.0);
INSERT INTO "metrics" VALUES(7,'volume','screening_ppv',1.0,2.06549314377237502871e-01,1.0);
INSERT INTO "metrics" VALUES(7,'volume','screening_npv',1.0,2.06549314377237502871e-01,1.0);
INSERT INTO "metrics" VALUES(7,'patient','accuracy',1.0,3.42380227506653200819e-01,1.0);
INSERT INTO "metrics" VALUES(7,'patient','balanced_accuracy',1.0,3.42380227506653200819e-01,1.0);
INSERT INTO "metrics" VALUES(7,'patient','macro_f1',1.0,3.42380227506653200819e-01,1.0);
INSERT INTO "metrics" VALUES(7,'patient','auc',1.0,3.42380227506653200819e-01,1.0);
INSERT INTO "metrics" VALUES(7,'patient','brier',9.81081556528806686401e-03,5.46221528202295303344e-03,1.41594158485531806945e-02);
INSERT INTO "metrics" VALUES(7,'patient','sensitivity_cataract',1.0,2.06549314377237502871e-01,1.0);
INSERT INTO "metrics" VALUES(7,'patient','sensitivity_normal',1.0,2.06549314377237502871e-01,1.0);
INSERT INTO "metrics" VALUES(7,'patient','specificity_cataract',1.0,2.06549314377237502871e-01,1.0);
INSERT INTO "metrics" VALUES(7,'patient','specificity_normal',1.0,2.06549314377237502871e-01,1.0);
INSERT INTO "metrics" VALUES(7,'patient','auc_cataract',1.0,2.06549314377237502871e-01,1.0);
INSERT INTO "metrics" VALUES(7,'patient','auc_normal',1.0,2.06549314377237502871e-01,1.0);
INSERT INTO "metrics" VALUES(7,'patient','ece',0.0682005,NULL,NULL);
INSERT INTO "metrics" VALUES(7,'patient','screening_auc',1.0,2.06549314377237502871e-01,1.0);
INSERT INTO "metrics" VALUES(7,'patient','screening_sensitivity',1.0,2.06549314377237502871e-01,1.0);
INSERT INTO "metrics" VALUES(7,'patient','screening_specificity',1.0,2.06549314377237502871e-01,1.0);
INSERT INTO "metrics" VALUES(7,'patient','screening_ppv',1.0,2.06549314377237502871e-01,1.0);
INSERT INTO "metrics" VALUES(7,'patient','screening_npv',1.0,2.06549314377237502871e-01,1.0);
INSERT INTO "metrics" VALUES(9,'scan','accuracy',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(9,'scan','balanced_accuracy',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(9,'scan','macro_f1',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(9,'scan','auc',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(9,'scan','brier',4.08214852213859558105e-02,1.252846300182352407e-02,6.68392101807139538127e-02);
INSERT INTO "metrics" VALUES(9,'scan','sensitivity_cataract',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'scan','sensitivity_normal',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'scan','specificity_cataract',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'scan','specificity_normal',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'scan','auc_cataract',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'scan','auc_normal',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'scan','ece',0.124335,NULL,NULL);
INSERT INTO "metrics" VALUES(9,'scan','screening_auc',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'scan','screening_sensitivity',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'scan','screening_specificity',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'scan','screening_ppv',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'scan','screening_npv',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'volume','accuracy',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(9,'volume','balanced_accuracy',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(9,'volume','macro_f1',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(9,'volume','auc',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(9,'volume','brier',4.08214852213859558105e-02,1.252846300182352407e-02,6.68392101807139538127e-02);
INSERT INTO "metrics" VALUES(9,'volume','sensitivity_cataract',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'volume','sensitivity_normal',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'volume','specificity_cataract',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'volume','specificity_normal',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'volume','auc_cataract',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'volume','auc_normal',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'volume','ece',0.124335,NULL,NULL);
INSERT INTO "metrics" VALUES(9,'volume','screening_auc',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'volume','screening_sensitivity',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'volume','screening_specificity',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'volume','screening_ppv',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'volume','screening_npv',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'patient','accuracy',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(9,'patient','balanced_accuracy',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(9,'patient','macro_f1',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(9,'patient','auc',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(9,'patient','brier',4.08214852213859558105e-02,1.252846300182352407e-02,6.68392101807139538127e-02);
INSERT INTO "metrics" VALUES(9,'patient','sensitivity_cataract',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'patient','sensitivity_normal',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'patient','specificity_cataract',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'patient','specificity_normal',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'patient','auc_cataract',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'patient','auc_normal',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'patient','ece',0.124335,NULL,NULL);
INSERT INTO "metrics" VALUES(9,'patient','screening_auc',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'patient','screening_sensitivity',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'patient','screening_specificity',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'patient','screening_ppv',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(9,'patient','screening_npv',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(10,'scan','accuracy',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(10,'scan','balanced_accuracy',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(10,'scan','macro_f1',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(10,'scan','auc',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(10,'scan','brier',2.07445338368415832519e-01,5.55557794868946075439e-02,4.09964740276336669921e-01);
INSERT INTO "metrics" VALUES(10,'scan','sensitivity_cataract',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(10,'scan','sensitivity_normal',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(10,'scan','specificity_cataract',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(10,'scan','specificity_normal',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(10,'scan','auc_cataract',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(10,'scan','auc_normal',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(10,'scan','ece',0.28412675,NULL,NULL);
INSERT INTO "metrics" VALUES(10,'scan','screening_auc',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(10,'scan','screening_sensitivity',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(10,'scan','screening_specificity',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(10,'scan','screening_ppv',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(10,'scan','screening_npv',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(10,'volume','accuracy',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(10,'volume','balanced_accuracy',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(10,'volume','macro_f1',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(10,'volume','auc',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(10,'volume','brier',2.07445338368415832519e-01,5.55557794868946075439e-02,4.09964740276336669921e-01);
INSERT INTO "metrics" VALUES(10,'volume','sensitivity_cataract',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(10,'volume','sensitivity_normal',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(10,'volume','specificity_cataract',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(10,'volume','specificity_normal',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(10,'volume','auc_cataract',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(10,'volume','auc_normal',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(10,'volume','ece',0.28412675,NULL,NULL);
INSERT INTO "metrics" VALUES(10,'volume','screening_auc',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(10,'volume','screening_sensitivity',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(10,'volume','screening_specificity',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(10,'volume','screening_ppv',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(10,'volume','screening_npv',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(10,'patient','accuracy',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(10,'patient','balanced_accuracy',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(10,'patient','macro_f1',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(10,'patient','auc',1.0,6.7559243511611977162e-01,1.0);
INSERT INTO "metrics" VALUES(10,'patient','brier',2.07445338368415832519e-01,5.55557794868946075439e-02,4.09964740276336669921e-01);
INSERT INTO "metrics" VALUES(10,'patient','sensitivity_cataract',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(10,'patient','sensitivity_normal',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(10,'patient','specificity_cataract',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(10,'patient','specificity_normal',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(10,'patient','auc_cataract',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(10,'patient','auc_normal',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(10,'patient','ece',0.28412675,NULL,NULL);
INSERT INTO "metrics" VALUES(10,'patient','screening_auc',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(10,'patient','screening_sensitivity',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(10,'patient','screening_specificity',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(10,'patient','screening_ppv',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(10,'patient','screening_npv',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(11,'scan','accuracy',0.75,0.375,1.0);
INSERT INTO "metrics" VALUES(11,'scan','balanced_accuracy',0.75,0.409275430310169,1.0);
INSERT INTO "metrics" VALUES(11,'scan','macro_f1',7.33333333333333392545e-01,2.72727272727272707086e-01,1.0);
INSERT INTO "metrics" VALUES(11,'scan','auc',0.8125,3.33333333333333314829e-01,1.0);
INSERT INTO "metrics" VALUES(11,'scan','brier',4.99527722597122192382e-01,4.98760759830474853515e-01,5.0029908039694470645e-01);
INSERT INTO "metrics" VALUES(11,'scan','sensitivity_cataract',0.5,0.0,1.0);
INSERT INTO "metrics" VALUES(11,'scan','sensitivity_normal',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(11,'scan','specificity_cataract',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(11,'scan','specificity_normal',0.5,0.0,1.0);
INSERT INTO "metrics" VALUES(11,'scan','auc_cataract',0.8125,0.25,1.0);
INSERT INTO "metrics" VALUES(11,'scan','auc_normal',0.8125,0.25,1.0);
INSERT INTO "metrics" VALUES(11,'scan','ece',2.49600875000000055337e-01,NULL,NULL);
INSERT INTO "metrics" VALUES(11,'scan','screening_auc',0.8125,0.25,1.0);
INSERT INTO "metrics" VALUES(11,'scan','screening_sensitivity',0.5,0.0,1.0);
INSERT INTO "metrics" VALUES(11,'scan','screening_specificity',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(11,'scan','screening_ppv',1.0,3.42380227506653200819e-01,1.0);
INSERT INTO "metrics" VALUES(11,'scan','screening_npv',6.66666666666666629659e-01,0.0,1.0);
INSERT INTO "metrics" VALUES(11,'volume','accuracy',0.75,0.375,1.0);
INSERT INTO "metrics" VALUES(11,'volume','balanced_accuracy',0.75,0.409275430310169,1.0);
INSERT INTO "metrics" VALUES(11,'volume','macro_f1',7.33333333333333392545e-01,2.72727272727272707086e-01,1.0);
INSERT INTO "metrics" VALUES(11,'volume','auc',0.8125,3.33333333333333314829e-01,1.0);
INSERT INTO "metrics" VALUES(11,'volume','brier',4.99527722597122192382e-01,4.98760759830474853515e-01,5.0029908039694470645e-01);
INSERT INTO "metrics" VALUES(11,'volume','sensitivity_cataract',0.5,0.0,1.0);
INSERT INTO "metrics" VALUES(11,'volume','sensitivity_normal',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(11,'volume','specificity_cataract',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(11,'volume','specificity_normal',0.5,0.0,1.0);
INSERT INTO "metrics" VALUES(11,'volume','auc_cataract',0.8125,0.25,1.0);
INSERT INTO "metrics" VALUES(11,'volume','auc_normal',0.8125,0.25,1.0);
INSERT INTO "metrics" VALUES(11,'volume','ece',2.49600875000000055337e-01,NULL,NULL);
INSERT INTO "metrics" VALUES(11,'volume','screening_auc',0.8125,0.25,1.0);
INSERT INTO "metrics" VALUES(11,'volume','screening_sensitivity',0.5,0.0,1.0);
INSERT INTO "metrics" VALUES(11,'volume','screening_specificity',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(11,'volume','screening_ppv',1.0,3.42380227506653200819e-01,1.0);
INSERT INTO "metrics" VALUES(11,'volume','screening_npv',6.66666666666666629659e-01,0.0,1.0);
INSERT INTO "metrics" VALUES(11,'patient','accuracy',0.75,0.375,1.0);
INSERT INTO "metrics" VALUES(11,'patient','balanced_accuracy',0.75,0.409275430310169,1.0);
INSERT INTO "metrics" VALUES(11,'patient','macro_f1',7.33333333333333392545e-01,2.72727272727272707086e-01,1.0);
INSERT INTO "metrics" VALUES(11,'patient','auc',0.8125,3.33333333333333314829e-01,1.0);
INSERT INTO "metrics" VALUES(11,'patient','brier',4.99527722597122192382e-01,4.98760759830474853515e-01,5.0029908039694470645e-01);
INSERT INTO "metrics" VALUES(11,'patient','sensitivity_cataract',0.5,0.0,1.0);
INSERT INTO "metrics" VALUES(11,'patient','sensitivity_normal',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(11,'patient','specificity_cataract',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(11,'patient','specificity_normal',0.5,0.0,1.0);
INSERT INTO "metrics" VALUES(11,'patient','auc_cataract',0.8125,0.25,1.0);
INSERT INTO "metrics" VALUES(11,'patient','auc_normal',0.8125,0.25,1.0);
INSERT INTO "metrics" VALUES(11,'patient','ece',2.49600875000000055337e-01,NULL,NULL);
INSERT INTO "metrics" VALUES(11,'patient','screening_auc',0.8125,0.25,1.0);
INSERT INTO "metrics" VALUES(11,'patient','screening_sensitivity',0.5,0.0,1.0);
INSERT INTO "metrics" VALUES(11,'patient','screening_specificity',1.0,5.10109163545402810591e-01,1.0);
INSERT INTO "metrics" VALUES(11,'patient','screening_ppv',1.0,3.42380227506653200819e-01,1.0);
INSERT INTO "metrics" VALUES(11,'patient','screening_npv',6.66666666666666629659e-01,0.0,1.0);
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
INSERT INTO "models" VALUES(1,'oct',1,'{"method": "fisher-vectors", "version": 2, "name": "oct", "base": null, "healthy": {"names": ["normal", "no", "nor", "healthy", "control", "gesund", "sain", "sano", "normale", "saudável", "gezond", "норма", "正常", "정상"], "handicap": 0.35}, "screening": {"sensitivity": 0.0}, "window": {"columns": 384, "above": 160, "below": 44, "degree": 4, "rescaling": 0.75, "gamma": true}, "patches": {"sizes": [24, 48], "gray_weight": 1.0, "places": true, "mirror": true}, "dictionary": {"atoms": 8, "axes": 48, "samples": 1500, "passes": 6}, "copies": {"rough": true, "sides": true}, "svm": {"C": 10.0, "balance": 0.1}, "vote": {"rule": "run", "run_share": 0.06, "min_run": 3}, "review": {"min_quality": 0.5, "doubted": 0.12}}','["cysts", "drusen", "healthy"]','models/8da8b88587c447ec3468eea650be2daa458c581d.npz','2027-01-04 15:35:05.595863',NULL);
INSERT INTO "models" VALUES(2,'sun2017',3,'{"method": "sparse-coding", "version": 2, "name": "sun2017", "base": null, "healthy": {"names": ["normal", "no", "nor", "healthy", "control", "gesund", "sain", "sano", "normale", "saudável", "gezond", "норма", "正常", "정상"]}, "screening": {"sensitivity": 0.0}, "align": {"denoiser": "bm3d", "sigma": 45.0, "blur": 2.0, "median_size": 35, "closing_radius": 40, "opening_radius": 5, "rule": "sun", "line_margin": 0.01, "crop_margin": 0}, "sift": {"patch_size": 16, "step": 8, "smoothing": 0.8, "flat_threshold": 1.0}, "dictionary": {"atoms": 8, "penalty": 0.3, "samples": 1500, "passes": 1}, "pooling": {"levels": [4, 2, 1]}, "svm": {"C": 10.0}}','["cysts", "drusen", "healthy"]','models/2bba4e7dfb464d4de395212349d1cdd50f6da776.npz','2027-01-04 15:35:17.628809',NULL);
INSERT INTO "models" VALUES(3,NULL,5,'{"method": "sparse-coding", "version": 2, "name": "sun2017", "base": null, "healthy": {"names": ["normal", "no", "nor", "healthy", "control", "gesund", "sain", "sano", "normale", "saudável", "gezond", "норма", "正常", "정상"]}, "screening": {"sensitivity": 0.0}, "align": {"denoiser": "bm3d", "sigma": 45.0, "blur": 2.0, "median_size": 35, "closing_radius": 40, "opening_radius": 5, "rule": "sun", "line_margin": 0.01, "crop_margin": 0}, "sift": {"patch_size": 16, "step": 8, "smoothing": 0.8, "flat_threshold": 1.0}, "dictionary": {"atoms": 8, "penalty": 0.3, "samples": 1500, "passes": 1}, "pooling": {"levels": [4, 2, 1]}, "svm": {"C": 10.0}}','["cysts", "drusen", "healthy"]','models/e150b538de85140787e0fea480825240a04f66ce.npz','2027-01-04 15:35:21.932928',NULL);
INSERT INTO "models" VALUES(4,NULL,5,'{"method": "sparse-coding", "version": 2, "name": "sun2017", "base": null, "healthy": {"names": ["normal", "no", "nor", "healthy", "control", "gesund", "sain", "sano", "normale", "saudável", "gezond", "норма", "正常", "정상"]}, "screening": {"sensitivity": 0.0}, "align": {"denoiser": "bm3d", "sigma": 45.0, "blur": 2.0, "median_size": 35, "closing_radius": 40, "opening_radius": 5, "rule": "sun", "line_margin": 0.01, "crop_margin": 0}, "sift": {"patch_size": 16, "step": 8, "smoothing": 0.8, "flat_threshold": 1.0}, "dictionary": {"atoms": 8, "penalty": 0.3, "samples": 1500, "passes": 1}, "pooling": {"levels": [4, 2, 1]}, "svm": {"C": 10.0}}','["cysts", "drusen", "healthy"]','models/1fe153c0b836a8efedb60afdde0444f2054aa7d5.npz','2027-01-04 15:35:21.979731',NULL);
INSERT INTO "models" VALUES(5,'lens',6,'{"method": "lens-coding", "version": 2, "name": "lens", "base": null, "healthy": {"names": ["normal", "no", "nor", "healthy", "control", "gesund", "sain", "sano", "normale", "saudável", "gezond", "норма", "正常", "정상"]}, "screening": {"sensitivity": 0.0}, "lens": {"find": true}, "tone": {"remove_glare": true, "gamma": 0.35}, "sift": {"patch_size": 32, "step": 8, "smoothing": 0.8, "flat_threshold": 0.1}, "dictionary": {"atoms": 8, "penalty": 0.4, "samples": 1500, "passes": 1}, "colour": {"weight": 0.35}, "svm": {"C": 3.0}}','["cataract", "normal"]','models/c8359163a71696688dee15701fbe4482bc0bd703.npz','2027-01-04 15:35:25.482656',NULL);
INSERT INTO "models" VALUES(6,'wang',8,'{"method": "wang2017", "version": 2, "name": "wang2017-3", "base": null, "healthy": {"names": ["normal", "no", "nor", "healthy", "control", "gesund", "sain", "sano", "normale", "saudável", "gezond", "норма", "正常", "정상"]}, "screening": {"sensitivity": 0.0}, "lens": {"find": true}, "features": {"kind": "texture", "distance": 1, "gradient_levels": 10}, "classifier": {"kind": "genetic", "C": 1.0, "individuals": 30, "crossover": 0.7, "mutation": 0.3, "steps": 5, "repeats": 1}}','["cataract", "normal"]','models/1791a8584906a309e3faefd2f88fcedb60549de8.npz','2027-01-04 15:35:33.252968','{"features": ["red deviation", "green skew", "sum average", "entropy", "difference variance", "difference entropy", "maximal correlation", "small-gradient dominance", "gradient mean", "gray entropy", "mixed entropy"]}');
INSERT INTO "models" VALUES(7,NULL,10,'{"method": "wang2017", "version": 2, "name": "wang2017-4", "base": null, "healthy": {"names": ["normal", "no", "nor", "healthy", "control", "gesund", "sain", "sano", "normale", "saudável", "gezond", "норма", "正常", "정상"]}, "screening": {"sensitivity": 0.0}, "lens": {"find": true}, "features": {"kind": "texture", "distance": 1, "gradient_levels": 10}, "classifier": {"kind": "knn", "k": 1}}','["cataract", "normal"]','models/84eab509024198454622eada673aa22c6387aed7.npz','2027-01-04 15:35:37.798273',NULL);
INSERT INTO "models" VALUES(8,NULL,10,'{"method": "wang2017", "version": 2, "name": "wang2017-4", "base": null, "healthy": {"names": ["normal", "no", "nor", "healthy", "control", "gesund", "sain", "sano", "normale", "saudável", "gezond", "норма", "正常", "정상"]}, "screening": {"sensitivity": 0.0}, "lens": {"find": true}, "features": {"kind": "texture", "distance": 1, "gradient_levels": 10}, "classifier": {"kind": "knn", "k": 1}}','["cataract", "normal"]','models/1bcd236d8cba892299688f05bedccc770ad766c8.npz','2027-01-04 15:35:37.817116',NULL);
INSERT INTO "models" VALUES(9,NULL,11,'{"method": "wang2017", "version": 2, "name": "wang2017-4", "base": null, "healthy": {"names": ["normal", "no", "nor", "healthy", "control", "gesund", "sain", "sano", "normale", "saudável", "gezond", "норма", "正常", "정상"]}, "screening": {"sensitivity": 0.0}, "lens": {"find": true}, "features": {"kind": "texture", "distance": 1, "gradient_levels": 10}, "classifier": {"kind": "knn", "k": 3}}','["cataract", "normal"]','models/5040196747bb355544bc5837893801ffdebe4a43.npz','2027-01-04 15:35:37.829497',NULL);
INSERT INTO "models" VALUES(10,NULL,11,'{"method": "wang2017", "version": 2, "name": "wang2017-4", "base": null, "healthy": {"names": ["normal", "no", "nor", "healthy", "control", "gesund", "sain", "sano", "normale", "saudável", "gezond", "норма", "正常", "정상"]}, "screening": {"sensitivity": 0.0}, "lens": {"find": true}, "features": {"kind": "texture", "distance": 1, "gradient_levels": 10}, "classifier": {"kind": "knn", "k": 3}}','["cataract", "normal"]','models/cb1ab454e56a4afe696811570dc3901c47317eee.npz','2027-01-04 15:35:37.841234',NULL);
INSERT INTO "models" VALUES(11,NULL,NULL,'{"method": "network", "version": 1, "name": "macula", "base": null, "healthy": {"names": ["normal", "no", "nor", "healthy", "control"]}, "screening": {"sensitivity": 0.0}, "adaptation": {"strength": 1.0}, "vote": {"rule": "run", "run_share": 0.06, "min_run": 3}}','["AMD", "DME", "ERM", "NORMAL", "RVO", "VID"]','models/a7868599709cd04b602b7124c485b0a7a108487f.npz','2027-01-04 15:35:39.912135',NULL);
INSERT INTO "models" VALUES(12,'adapted',13,'{"method": "network", "version": 1, "name": "macula, adapted", "base": "models/a7868599709cd04b602b7124c485b0a7a108487f.npz", "healthy": {"names": ["normal", "no", "nor", "healthy", "control"]}, "screening": {"sensitivity": 0.0}, "adaptation": {"strength": 1.0}, "vote": {"rule": "run", "run_share": 0.06, "min_run": 3}}','["cysts", "drusen", "healthy"]','models/9a369e97c19f25402539703fc65c8db1e3cbe5a7.npz','2027-01-04 15:35:43.020934',NULL);
CREATE TABLE "patients" (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	dataset_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	linked_to TEXT, 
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
INSERT INTO "patients" VALUES(33,6,'cysts/cysts-0/macula',NULL);
INSERT INTO "patients" VALUES(34,6,'cysts/cysts-1/macula',NULL);
INSERT INTO "patients" VALUES(35,6,'cysts/cysts-2/macula',NULL);
INSERT INTO "patients" VALUES(36,6,'cysts/cysts-3/macula',NULL);
INSERT INTO "patients" VALUES(37,6,'drusen/drusen-0/macula',NULL);
INSERT INTO "patients" VALUES(38,6,'drusen/drusen-1/macula',NULL);
INSERT INTO "patients" VALUES(39,6,'drusen/drusen-2/macula',NULL);
INSERT INTO "patients" VALUES(40,6,'drusen/drusen-3/macula',NULL);
INSERT INTO "patients" VALUES(41,6,'healthy/healthy-0/macula',NULL);
INSERT INTO "patients" VALUES(42,6,'healthy/healthy-1/macula',NULL);
INSERT INTO "patients" VALUES(43,6,'healthy/healthy-2/macula',NULL);
INSERT INTO "patients" VALUES(44,6,'healthy/healthy-3/macula',NULL);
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
	scores JSON NOT NULL, probabilities JSON, confidence DOUBLE, quality DOUBLE, unfamiliarity DOUBLE, majority TEXT, urgency DOUBLE, 
	CONSTRAINT pk_predictions PRIMARY KEY (id), 
	CONSTRAINT fk_predictions_fold_id FOREIGN KEY(fold_id) REFERENCES folds (id), 
	CONSTRAINT fk_predictions_run_id FOREIGN KEY(run_id) REFERENCES runs (id), 
	CONSTRAINT fk_predictions_scan_id FOREIGN KEY(scan_id) REFERENCES scans (id), 
	CONSTRAINT fk_predictions_volume_id FOREIGN KEY(volume_id) REFERENCES volumes (id), 
	CONSTRAINT uq_predictions_fold_id_scan_id UNIQUE (fold_id, scan_id)
);
INSERT INTO "predictions" VALUES(1,2,2,'scan',1,1,'cysts','cysts',NULL,'{"cysts": 1.2039, "drusen": -1.078066, "healthy": -1.513166}','{"cysts": 0.988051, "drusen": 0.008511, "healthy": 0.003438}',0.988051,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(2,2,2,'scan',1,2,'cysts','cysts',NULL,'{"cysts": 1.122159, "drusen": -1.179168, "healthy": -1.345253}','{"cysts": 0.98607, "drusen": 0.008158, "healthy": 0.005772}',0.98607,1.0,0.044735,NULL,NULL);
INSERT INTO "predictions" VALUES(3,2,2,'volume',1,NULL,'cysts','cysts',NULL,'{"cysts": 1.163029, "drusen": -1.128617, "healthy": -1.42921}','{"cysts": 0.98706, "drusen": 0.008335, "healthy": 0.004605}',0.98706,1.0,0.022367,'cysts',2.985441);
INSERT INTO "predictions" VALUES(4,2,2,'scan',2,3,'cysts','cysts',NULL,'{"cysts": 1.187127, "drusen": -1.077141, "healthy": -1.503781}','{"cysts": 0.987545, "drusen": 0.008826, "healthy": 0.003629}',0.987545,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(5,2,2,'scan',2,4,'cysts','cysts',NULL,'{"cysts": 0.97319, "drusen": -1.069335, "healthy": -1.328262}','{"cysts": 0.978036, "drusen": 0.013875, "healthy": 0.00809}',0.978036,1.0,0.142862,NULL,NULL);
INSERT INTO "predictions" VALUES(6,2,2,'volume',2,NULL,'cysts','cysts',NULL,'{"cysts": 1.080159, "drusen": -1.073238, "healthy": -1.416021}','{"cysts": 0.98279, "drusen": 0.01135, "healthy": 0.005859}',0.98279,1.0,0.071431,'cysts',2.984199);
INSERT INTO "predictions" VALUES(7,2,2,'scan',3,5,'cysts','cysts',NULL,'{"cysts": 1.130223, "drusen": -1.234904, "healthy": -1.337525}','{"cysts": 0.987076, "drusen": 0.00715, "healthy": 0.005774}',0.987076,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(8,2,2,'scan',3,6,'cysts','cysts',NULL,'{"cysts": 1.292, "drusen": -1.003247, "healthy": -1.655408}','{"cysts": 0.989577, "drusen": 0.008292, "healthy": 0.002131}',0.989577,1.0,0.071643,NULL,NULL);
INSERT INTO "predictions" VALUES(9,2,2,'volume',3,NULL,'cysts','cysts',NULL,'{"cysts": 1.211111, "drusen": -1.119076, "healthy": -1.496467}','{"cysts": 0.988327, "drusen": 0.007721, "healthy": 0.003952}',0.988327,1.0,0.035822,'cysts',2.986087);
INSERT INTO "predictions" VALUES(10,2,2,'scan',4,7,'cysts','cysts',NULL,'{"cysts": 1.120473, "drusen": -1.050295, "healthy": -1.469466}','{"cysts": 0.984839, "drusen": 0.010695, "healthy": 0.004466}',0.984839,1.0,0.017332,NULL,NULL);
INSERT INTO "predictions" VALUES(11,2,2,'scan',4,8,'cysts','cysts',NULL,'{"cysts": 0.967002, "drusen": -1.049964, "healthy": -1.308563}','{"cysts": 0.976857, "drusen": 0.014616, "healthy": 0.008528}',0.976857,1.0,0.034819,NULL,NULL);
INSERT INTO "predictions" VALUES(12,2,2,'volume',4,NULL,'cysts','cysts',NULL,'{"cysts": 1.043738, "drusen": -1.05013, "healthy": -1.389015}','{"cysts": 0.980848, "drusen": 0.012655, "healthy": 0.006497}',0.980848,1.0,0.026076,'cysts',2.983568);
INSERT INTO "predictions" VALUES(13,2,2,'scan',5,9,'drusen','drusen',NULL,'{"cysts": -1.345452, "drusen": 1.320392, "healthy": -1.636968}','{"cysts": 0.003848, "drusen": 0.994055, "healthy": 0.002097}',0.994055,1.0,0.798724,NULL,NULL);
INSERT INTO "predictions" VALUES(14,2,2,'scan',5,10,'drusen','drusen',NULL,'{"cysts": -1.22539, "drusen": 1.389334, "healthy": -1.773131}','{"cysts": 0.004282, "drusen": 0.99435, "healthy": 0.001368}',0.99435,1.0,0.57444,NULL,NULL);
INSERT INTO "predictions" VALUES(15,2,2,'volume',5,NULL,'drusen','drusen',NULL,'{"cysts": -1.285421, "drusen": 1.354863, "healthy": -1.705049}','{"cysts": 0.004065, "drusen": 0.994203, "healthy": 0.001732}',0.994203,1.0,0.686582,'drusen',2.988285);
INSERT INTO "predictions" VALUES(16,2,2,'scan',6,11,'drusen','drusen',NULL,'{"cysts": -1.255256, "drusen": 1.116366, "healthy": -1.450902}','{"cysts": 0.007062, "drusen": 0.98824, "healthy": 0.004698}',0.98824,1.0,0.2209,NULL,NULL);
INSERT INTO "predictions" VALUES(17,2,2,'scan',6,12,'drusen','drusen',NULL,'{"cysts": -1.361986, "drusen": 0.987598, "healthy": -1.314687}','{"cysts": 0.007366, "drusen": 0.984505, "healthy": 0.008129}',0.984505,1.0,0.113194,NULL,NULL);
INSERT INTO "predictions" VALUES(18,2,2,'volume',6,NULL,'drusen','drusen',NULL,'{"cysts": -1.308621, "drusen": 1.051982, "healthy": -1.382794}','{"cysts": 0.007214, "drusen": 0.986372, "healthy": 0.006414}',0.986372,1.0,0.167047,'drusen',2.983651);
INSERT INTO "predictions" VALUES(19,2,2,'scan',7,13,'drusen','drusen',NULL,'{"cysts": -1.424007, "drusen": 0.994531, "healthy": -1.325681}','{"cysts": 0.006389, "drusen": 0.98577, "healthy": 0.007841}',0.98577,1.0,0.042062,NULL,NULL);
INSERT INTO "predictions" VALUES(20,2,2,'scan',7,14,'drusen','drusen',NULL,'{"cysts": -0.990921, "drusen": 0.995252, "healthy": -1.532152}','{"cysts": 0.015623, "drusen": 0.979318, "healthy": 0.005059}',0.979318,1.0,0.791229,NULL,NULL);
INSERT INTO "predictions" VALUES(21,2,2,'volume',7,NULL,'drusen','drusen',NULL,'{"cysts": -1.207464, "drusen": 0.994892, "healthy": -1.428916}','{"cysts": 0.011006, "drusen": 0.982544, "healthy": 0.00645}',0.982544,1.0,0.416646,'drusen',2.983614);
INSERT INTO "predictions" VALUES(22,2,2,'scan',8,15,'drusen','drusen',NULL,'{"cysts": -1.326465, "drusen": 1.468828, "healthy": -1.76908}','{"cysts": 0.002944, "drusen": 0.995885, "healthy": 0.001171}',0.995885,1.0,0.577862,NULL,NULL);
INSERT INTO "predictions" VALUES(23,2,2,'scan',8,16,'drusen','drusen',NULL,'{"cysts": -1.285443, "drusen": 1.558955, "healthy": -1.865084}','{"cysts": 0.00266, "drusen": 0.996546, "healthy": 0.000795}',0.996546,1.0,0.374643,NULL,NULL);
INSERT INTO "predictions" VALUES(24,2,2,'volume',8,NULL,'drusen','drusen',NULL,'{"cysts": -1.305954, "drusen": 1.513891, "healthy": -1.817082}','{"cysts": 0.002802, "drusen": 0.996215, "healthy": 0.000983}',0.996215,1.0,0.476253,'drusen',2.989027);
INSERT INTO "predictions" VALUES(25,2,2,'scan',9,17,'healthy','healthy',NULL,'{"cysts": -1.107309, "drusen": -1.094342, "healthy": 0.771345}','{"cysts": 0.019183, "drusen": 0.019708, "healthy": 0.961109}',0.961109,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(26,2,2,'scan',9,18,'healthy','healthy',NULL,'{"cysts": -0.976306, "drusen": -0.997918, "healthy": 0.620621}','{"cysts": 0.033542, "drusen": 0.032065, "healthy": 0.934394}',0.934394,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(27,2,2,'volume',9,NULL,'healthy','healthy',NULL,'{"cysts": -1.041808, "drusen": -1.04613, "healthy": 0.695983}','{"cysts": 0.026362, "drusen": 0.025886, "healthy": 0.947751}',0.947751,1.0,0.0,'healthy',0.051726);
INSERT INTO "predictions" VALUES(28,2,2,'scan',10,19,'healthy','healthy',NULL,'{"cysts": -1.082972, "drusen": -1.066337, "healthy": 0.761124}','{"cysts": 0.020552, "drusen": 0.021277, "healthy": 0.958172}',0.958172,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(29,2,2,'scan',10,20,'healthy','healthy',NULL,'{"cysts": -0.996541, "drusen": -0.992607, "healthy": 0.632013}','{"cysts": 0.031483, "drusen": 0.031742, "healthy": 0.936776}',0.936776,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(30,2,2,'volume',10,NULL,'healthy','healthy',NULL,'{"cysts": -1.039757, "drusen": -1.029472, "healthy": 0.696568}','{"cysts": 0.026017, "drusen": 0.026509, "healthy": 0.947474}',0.947474,1.0,0.0,'healthy',0.052001);
INSERT INTO "predictions" VALUES(31,2,2,'scan',11,21,'healthy','healthy',NULL,'{"cysts": -1.083858, "drusen": -1.123735, "healthy": 0.811227}','{"cysts": 0.018598, "drusen": 0.017116, "healthy": 0.964286}',0.964286,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(32,2,2,'scan',11,22,'healthy','healthy',NULL,'{"cysts": -0.990987, "drusen": -1.160813, "healthy": 0.714833}','{"cysts": 0.027282, "drusen": 0.019152, "healthy": 0.953566}',0.953566,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(33,2,2,'volume',11,NULL,'healthy','healthy',NULL,'{"cysts": -1.037423, "drusen": -1.142274, "healthy": 0.76303}','{"cysts": 0.02294, "drusen": 0.018134, "healthy": 0.958926}',0.958926,1.0,0.0,'healthy',0.040663);
INSERT INTO "predictions" VALUES(34,2,2,'scan',12,23,'healthy','healthy',NULL,'{"cysts": -1.173208, "drusen": -1.088159, "healthy": 0.813923}','{"cysts": 0.015384, "drusen": 0.018367, "healthy": 0.966249}',0.966249,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(35,2,2,'scan',12,24,'healthy','healthy',NULL,'{"cysts": -1.047401, "drusen": -1.055099, "healthy": 0.739998}','{"cysts": 0.023035, "drusen": 0.022669, "healthy": 0.954296}',0.954296,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(36,2,2,'volume',12,NULL,'healthy','healthy','2 of 4 scans failed','{"cysts": -1.110304, "drusen": -1.071629, "healthy": 0.77696}','{"cysts": 0.01921, "drusen": 0.020518, "healthy": 0.960273}',0.960273,1.0,0.0,'healthy',1.03933);
INSERT INTO "predictions" VALUES(37,4,4,'scan',1,1,'cysts','cysts',NULL,'{"cysts": 0.897812, "drusen": -1.010036, "healthy": -0.872459}','{"cysts": 0.955546, "drusen": 0.019113, "healthy": 0.025341}',0.955546,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(38,4,4,'scan',1,2,'cysts','cysts',NULL,'{"cysts": 0.618225, "drusen": -0.817179, "healthy": -0.819265}','{"cysts": 0.904841, "drusen": 0.047681, "healthy": 0.047478}',0.904841,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(39,4,4,'volume',1,NULL,'cysts','cysts',NULL,'{"cysts": 0.758019, "drusen": -0.913608, "healthy": -0.845862}','{"cysts": 0.930193, "drusen": 0.033397, "healthy": 0.03641}',0.930193,1.0,0.0,'cysts',2.953954);
INSERT INTO "predictions" VALUES(40,4,4,'scan',2,3,'cysts','cysts',NULL,'{"cysts": 1.00968, "drusen": -0.941144, "healthy": -1.184082}','{"cysts": 0.971398, "drusen": 0.017791, "healthy": 0.010811}',0.971398,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(41,4,4,'scan',2,4,'cysts','cysts',NULL,'{"cysts": 0.875923, "drusen": -0.999734, "healthy": -0.881624}','{"cysts": 0.953664, "drusen": 0.020376, "healthy": 0.02596}',0.953664,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(42,4,4,'volume',2,NULL,'cysts','cysts',NULL,'{"cysts": 0.942801, "drusen": -0.970439, "healthy": -1.032853}','{"cysts": 0.962531, "drusen": 0.019084, "healthy": 0.018385}',0.962531,1.0,0.0,'cysts',2.971798);
INSERT INTO "predictions" VALUES(43,4,4,'scan',3,5,'cysts','cysts',NULL,'{"cysts": 0.82747, "drusen": -0.942998, "healthy": -0.929095}','{"cysts": 0.948959, "drusen": 0.025157, "healthy": 0.025884}',0.948959,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(44,4,4,'scan',3,6,'cysts','cysts',NULL,'{"cysts": 1.095461, "drusen": -1.029885, "healthy": -1.023791}','{"cysts": 0.974876, "drusen": 0.012483, "healthy": 0.01264}',0.974876,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(45,4,4,'volume',3,NULL,'cysts','cysts',NULL,'{"cysts": 0.961466, "drusen": -0.986441, "healthy": -0.976443}','{"cysts": 0.961918, "drusen": 0.01882, "healthy": 0.019262}',0.961918,1.0,0.0,'cysts',2.97093);
INSERT INTO "predictions" VALUES(46,4,4,'scan',4,7,'cysts','cysts',NULL,'{"cysts": 1.103836, "drusen": -1.105793, "healthy": -1.025942}','{"cysts": 0.977076, "drusen": 0.010526, "healthy": 0.012398}',0.977076,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(47,4,4,'scan',4,8,'cysts','cysts',NULL,'{"cysts": 0.536739, "drusen": -0.947205, "healthy": -0.574487}','{"cysts": 0.869459, "drusen": 0.041476, "healthy": 0.089065}',0.869459,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(48,4,4,'volume',4,NULL,'cysts','cysts',NULL,'{"cysts": 0.820287, "drusen": -1.026499, "healthy": -0.800215}','{"cysts": 0.923267, "drusen": 0.026001, "healthy": 0.050732}',0.923267,1.0,0.0,'cysts',2.939776);
INSERT INTO "predictions" VALUES(49,4,4,'scan',5,9,'drusen','drusen',NULL,'{"cysts": -0.948805, "drusen": 0.812994, "healthy": -0.925227}','{"cysts": 0.025571, "drusen": 0.947592, "healthy": 0.026837}',0.947592,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(50,4,4,'scan',5,10,'drusen','drusen',NULL,'{"cysts": -0.861818, "drusen": 0.925887, "healthy": -1.257599}','{"cysts": 0.024677, "drusen": 0.964362, "healthy": 0.010961}',0.964362,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(51,4,4,'volume',5,NULL,'drusen','drusen',NULL,'{"cysts": -0.905312, "drusen": 0.869441, "healthy": -1.091413}','{"cysts": 0.025124, "drusen": 0.955977, "healthy": 0.018899}',0.955977,1.0,0.0,'drusen',2.97129);
INSERT INTO "predictions" VALUES(52,4,4,'scan',6,11,'drusen','drusen',NULL,'{"cysts": -0.975408, "drusen": 0.740194, "healthy": -0.780377}','{"cysts": 0.027624, "drusen": 0.931169, "healthy": 0.041206}',0.931169,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(53,4,4,'scan',6,12,'drusen','drusen',NULL,'{"cysts": -0.974829, "drusen": 0.802343, "healthy": -0.861417}','{"cysts": 0.024688, "drusen": 0.944161, "healthy": 0.031151}',0.944161,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(54,4,4,'volume',6,NULL,'drusen','drusen',NULL,'{"cysts": -0.975119, "drusen": 0.771268, "healthy": -0.820897}','{"cysts": 0.026156, "drusen": 0.937665, "healthy": 0.036179}',0.937665,1.0,0.0,'drusen',2.954183);
INSERT INTO "predictions" VALUES(55,4,4,'scan',7,13,'drusen','drusen',NULL,'{"cysts": -1.411535, "drusen": 0.93351, "healthy": -0.807611}','{"cysts": 0.007875, "drusen": 0.964958, "healthy": 0.027167}',0.964958,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(56,4,4,'scan',7,14,'drusen','drusen',NULL,'{"cysts": -0.96168, "drusen": 0.911239, "healthy": -0.965482}','{"cysts": 0.020605, "drusen": 0.958951, "healthy": 0.020445}',0.958951,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(57,4,4,'volume',7,NULL,'drusen','drusen',NULL,'{"cysts": -1.186607, "drusen": 0.922374, "healthy": -0.886546}','{"cysts": 0.01424, "drusen": 0.961954, "healthy": 0.023806}',0.961954,1.0,0.0,'drusen',2.966432);
INSERT INTO "predictions" VALUES(58,4,4,'scan',8,15,'drusen','drusen',NULL,'{"cysts": -1.075439, "drusen": 0.844099, "healthy": -0.853638}','{"cysts": 0.018593, "drusen": 0.952108, "healthy": 0.029299}',0.952108,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(59,4,4,'scan',8,16,'drusen','drusen',NULL,'{"cysts": -0.92518, "drusen": 0.799798, "healthy": -0.904547}','{"cysts": 0.027468, "drusen": 0.943877, "healthy": 0.028655}',0.943877,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(60,4,4,'volume',8,NULL,'drusen','drusen',NULL,'{"cysts": -1.00031, "drusen": 0.821949, "healthy": -0.879093}','{"cysts": 0.02303, "drusen": 0.947992, "healthy": 0.028977}',0.947992,1.0,0.0,'drusen',2.961313);
INSERT INTO "predictions" VALUES(61,4,4,'scan',9,17,'healthy','healthy',NULL,'{"cysts": -1.152467, "drusen": -0.847198, "healthy": 0.852176}','{"cysts": 0.015664, "drusen": 0.029291, "healthy": 0.955045}',0.955045,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(62,4,4,'scan',9,18,'healthy','healthy',NULL,'{"cysts": -0.76466, "drusen": -0.932759, "healthy": 0.697424}','{"cysts": 0.045972, "drusen": 0.032569, "healthy": 0.921459}',0.921459,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(63,4,4,'volume',9,NULL,'healthy','healthy',NULL,'{"cysts": -0.958563, "drusen": -0.889978, "healthy": 0.7748}','{"cysts": 0.030818, "drusen": 0.03093, "healthy": 0.938252}',0.938252,1.0,0.0,'healthy',0.06113);
INSERT INTO "predictions" VALUES(64,4,4,'scan',10,19,'healthy','healthy',NULL,'{"cysts": -0.763457, "drusen": -0.72262, "healthy": 0.498301}','{"cysts": 0.065022, "drusen": 0.070701, "healthy": 0.864277}',0.864277,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(65,4,4,'scan',10,20,'healthy','healthy',NULL,'{"cysts": -1.138852, "drusen": -0.861686, "healthy": 0.913664}','{"cysts": 0.01428, "drusen": 0.025209, "healthy": 0.96051}',0.96051,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(66,4,4,'volume',10,NULL,'healthy','healthy',NULL,'{"cysts": -0.951155, "drusen": -0.792153, "healthy": 0.705982}','{"cysts": 0.039651, "drusen": 0.047955, "healthy": 0.912394}',0.912394,1.0,0.0,'healthy',0.08673);
INSERT INTO "predictions" VALUES(67,4,4,'scan',11,21,'healthy','healthy',NULL,'{"cysts": -0.847721, "drusen": -0.987313, "healthy": 0.837648}','{"cysts": 0.02991, "drusen": 0.022465, "healthy": 0.947624}',0.947624,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(68,4,4,'scan',11,22,'healthy','healthy',NULL,'{"cysts": -0.791269, "drusen": -0.95724, "healthy": 0.719393}','{"cysts": 0.04192, "drusen": 0.029828, "healthy": 0.928251}',0.928251,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(69,4,4,'volume',11,NULL,'healthy','healthy',NULL,'{"cysts": -0.819495, "drusen": -0.972277, "healthy": 0.778521}','{"cysts": 0.035915, "drusen": 0.026147, "healthy": 0.937938}',0.937938,1.0,0.0,'healthy',0.061442);
INSERT INTO "predictions" VALUES(70,4,4,'scan',12,23,'healthy','healthy',NULL,'{"cysts": -0.972009, "drusen": -0.867778, "healthy": 0.830964}','{"cysts": 0.023496, "drusen": 0.029095, "healthy": 0.947409}',0.947409,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(71,4,4,'scan',12,24,'healthy','healthy',NULL,'{"cysts": -0.943357, "drusen": -0.92294, "healthy": 0.837607}','{"cysts": 0.024639, "drusen": 0.025693, "healthy": 0.949668}',0.949668,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(72,4,4,'volume',12,NULL,'healthy','healthy','2 of 4 scans failed','{"cysts": -0.957683, "drusen": -0.895359, "healthy": 0.834285}','{"cysts": 0.024068, "drusen": 0.027394, "healthy": 0.948539}',0.948539,1.0,0.0,'healthy',1.050947);
INSERT INTO "predictions" VALUES(73,5,6,'scan',2,3,'cysts','cysts',NULL,'{"cysts": 0.479753, "drusen": -0.439539, "healthy": -1.03965}','{"cysts": 0.761473, "drusen": 0.172863, "healthy": 0.065664}',0.761473,1.0,0.047225,NULL,NULL);
INSERT INTO "predictions" VALUES(74,5,6,'scan',2,4,'cysts','cysts',NULL,'{"cysts": 0.590395, "drusen": -0.821234, "healthy": -0.7505}','{"cysts": 0.82128, "drusen": 0.084268, "healthy": 0.094452}',0.82128,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(75,5,6,'volume',2,NULL,'cysts','cysts',NULL,'{"cysts": 0.535074, "drusen": -0.630387, "healthy": -0.895075}','{"cysts": 0.791377, "drusen": 0.128565, "healthy": 0.080058}',0.791377,1.0,0.023613,'cysts',2.910742);
INSERT INTO "predictions" VALUES(76,5,6,'scan',4,7,'cysts','cysts',NULL,'{"cysts": 0.748039, "drusen": -0.899797, "healthy": -0.839091}','{"cysts": 0.871529, "drusen": 0.061093, "healthy": 0.067378}',0.871529,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(77,5,6,'scan',4,8,'cysts','cysts','close call: cysts or healthy','{"cysts": 0.117584, "drusen": -0.80597, "healthy": -0.307129}','{"cysts": 0.578192, "drusen": 0.130357, "healthy": 0.291451}',0.578192,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(78,5,6,'volume',4,NULL,'cysts','cysts','1 of 2 scans: close call: cysts or healthy','{"cysts": 0.432812, "drusen": -0.852883, "healthy": -0.57311}','{"cysts": 0.724861, "drusen": 0.095725, "healthy": 0.179414}',0.724861,1.0,0.0,'cysts',2.81238);
INSERT INTO "predictions" VALUES(79,5,6,'scan',7,13,'drusen','drusen',NULL,'{"cysts": -0.987154, "drusen": 0.572826, "healthy": -0.612092}','{"cysts": 0.065738, "drusen": 0.813886, "healthy": 0.120377}',0.813886,1.0,0.025745,NULL,NULL);
INSERT INTO "predictions" VALUES(80,5,6,'scan',7,14,'drusen','drusen',NULL,'{"cysts": -0.596391, "drusen": 0.051336, "healthy": -0.477589}','{"cysts": 0.197868, "drusen": 0.562472, "healthy": 0.23966}',0.562472,1.0,0.082158,NULL,NULL);
INSERT INTO "predictions" VALUES(81,5,6,'volume',7,NULL,'drusen','drusen',NULL,'{"cysts": -0.791773, "drusen": 0.312081, "healthy": -0.54484}','{"cysts": 0.131803, "drusen": 0.688179, "healthy": 0.180018}',0.688179,1.0,0.053951,'drusen',2.811782);
INSERT INTO "predictions" VALUES(82,5,6,'scan',8,15,'drusen','drusen','close call: drusen or healthy','{"cysts": -0.865497, "drusen": 0.086165, "healthy": -0.236343}','{"cysts": 0.119049, "drusen": 0.552524, "healthy": 0.328427}',0.552524,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(83,5,6,'scan',8,16,'drusen','drusen',NULL,'{"cysts": -0.921342, "drusen": 0.392342, "healthy": -0.47732}','{"cysts": 0.087963, "drusen": 0.732013, "healthy": 0.180024}',0.732013,1.0,0.015298,NULL,NULL);
INSERT INTO "predictions" VALUES(84,5,6,'volume',8,NULL,'drusen','drusen','1 of 2 scans: close call: drusen or healthy','{"cysts": -0.893419, "drusen": 0.239253, "healthy": -0.356831}','{"cysts": 0.103506, "drusen": 0.642269, "healthy": 0.254226}',0.642269,1.0,0.007649,'drusen',2.738317);
INSERT INTO "predictions" VALUES(85,5,6,'scan',9,17,'healthy','healthy',NULL,'{"cysts": -0.675339, "drusen": -0.490446, "healthy": 0.159236}','{"cysts": 0.161553, "drusen": 0.217686, "healthy": 0.620761}',0.620761,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(86,5,6,'scan',9,18,'healthy','healthy',NULL,'{"cysts": -0.52956, "drusen": -0.699224, "healthy": 0.234372}','{"cysts": 0.192706, "drusen": 0.146571, "healthy": 0.660724}',0.660724,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(87,5,6,'volume',9,NULL,'healthy','healthy',NULL,'{"cysts": -0.60245, "drusen": -0.594835, "healthy": 0.196804}','{"cysts": 0.177129, "drusen": 0.182128, "healthy": 0.640743}',0.640743,1.0,0.0,'healthy',0.355665);
INSERT INTO "predictions" VALUES(88,5,6,'scan',10,19,'healthy','drusen','close call: drusen or cysts','{"cysts": -0.107697, "drusen": -0.006641, "healthy": -0.923696}','{"cysts": 0.408965, "drusen": 0.481365, "healthy": 0.10967}',0.481365,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(89,5,6,'scan',10,20,'healthy','healthy',NULL,'{"cysts": -0.73499, "drusen": -0.873684, "healthy": 0.612398}','{"cysts": 0.094462, "drusen": 0.075527, "healthy": 0.830012}',0.830012,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(90,5,6,'volume',10,NULL,'healthy','healthy','1 of 2 scans: close call: drusen or cysts; tied vote','{"cysts": -0.421344, "drusen": -0.440163, "healthy": -0.155649}','{"cysts": 0.251713, "drusen": 0.278446, "healthy": 0.469841}',0.469841,1.0,0.0,'healthy',1.524857);
INSERT INTO "predictions" VALUES(91,5,5,'scan',1,1,'cysts','cysts','close call: cysts or healthy','{"cysts": 0.387708, "drusen": -0.762778, "healthy": -0.609731}','{"cysts": 0.333919, "drusen": 0.332978, "healthy": 0.333103}',0.333919,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(92,5,5,'scan',1,2,'cysts','cysts','close call: cysts or healthy','{"cysts": -0.032301, "drusen": -0.62767, "healthy": -0.357964}','{"cysts": 0.333584, "drusen": 0.333098, "healthy": 0.333318}',0.333584,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(93,5,5,'volume',1,NULL,'cysts','cysts','2 of 2 scans: close call: cysts or healthy','{"cysts": 0.177704, "drusen": -0.695224, "healthy": -0.483848}','{"cysts": 0.333751, "drusen": 0.333038, "healthy": 0.333211}',0.333751,1.0,0.0,'cysts',2.660122);
INSERT INTO "predictions" VALUES(94,5,5,'scan',3,5,'cysts','cysts','close call: cysts or drusen','{"cysts": 0.394305, "drusen": -0.701519, "healthy": -0.717598}','{"cysts": 0.333935, "drusen": 0.333039, "healthy": 0.333026}',0.333935,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(95,5,5,'scan',3,6,'cysts','cysts','close call: cysts or healthy','{"cysts": 0.312107, "drusen": -0.959001, "healthy": -0.390994}','{"cysts": 0.333871, "drusen": 0.332833, "healthy": 0.333296}',0.333871,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(96,5,5,'volume',3,NULL,'cysts','cysts','1 of 2 scans: close call: cysts or drusen','{"cysts": 0.353206, "drusen": -0.83026, "healthy": -0.554296}','{"cysts": 0.333903, "drusen": 0.332936, "healthy": 0.333161}',0.333903,1.0,0.0,'cysts',2.66017);
INSERT INTO "predictions" VALUES(97,5,5,'scan',5,9,'drusen','drusen','close call: drusen or cysts','{"cysts": -0.590476, "drusen": 0.651816, "healthy": -1.086467}','{"cysts": 0.33313, "drusen": 0.334146, "healthy": 0.332725}',0.334146,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(98,5,5,'scan',5,10,'drusen','drusen','close call: drusen or cysts','{"cysts": -0.472879, "drusen": 0.999946, "healthy": -1.575792}','{"cysts": 0.333231, "drusen": 0.334437, "healthy": 0.332332}',0.334437,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(99,5,5,'volume',5,NULL,'drusen','drusen','2 of 2 scans: close call: drusen or cysts','{"cysts": -0.531677, "drusen": 0.825881, "healthy": -1.331129}','{"cysts": 0.333181, "drusen": 0.334291, "healthy": 0.332528}',0.334291,1.0,0.0,'drusen',2.660797);
INSERT INTO "predictions" VALUES(100,5,5,'scan',6,11,'drusen','healthy','close call: healthy or drusen','{"cysts": -0.978574, "drusen": -0.631756, "healthy": 0.605573}','{"cysts": 0.332807, "drusen": 0.33309, "healthy": 0.334102}',0.334102,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(101,5,5,'scan',6,12,'drusen','healthy','close call: healthy or drusen','{"cysts": -0.839152, "drusen": -0.575441, "healthy": 0.391564}','{"cysts": 0.332926, "drusen": 0.333142, "healthy": 0.333932}',0.333932,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(102,5,5,'volume',6,NULL,'drusen','healthy','2 of 2 scans: close call: healthy or drusen','{"cysts": -0.908863, "drusen": -0.603599, "healthy": 0.498568}','{"cysts": 0.332867, "drusen": 0.333116, "healthy": 0.334017}',0.334017,1.0,0.0,'healthy',1.659323);
INSERT INTO "predictions" VALUES(103,5,5,'scan',11,21,'healthy','healthy','close call: healthy or cysts','{"cysts": -0.325615, "drusen": -0.721335, "healthy": 0.031539}','{"cysts": 0.333344, "drusen": 0.333021, "healthy": 0.333636}',0.333636,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(104,5,5,'scan',11,22,'healthy','cysts','close call: cysts or healthy','{"cysts": -0.040198, "drusen": -0.792362, "healthy": -0.138235}','{"cysts": 0.333565, "drusen": 0.33295, "healthy": 0.333485}',0.333565,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(105,5,5,'volume',11,NULL,'healthy','healthy','1 of 2 scans: close call: healthy or cysts; tied vote','{"cysts": -0.182906, "drusen": -0.756848, "healthy": -0.053348}','{"cysts": 0.333454, "drusen": 0.332985, "healthy": 0.33356}',0.33356,1.0,0.0,'healthy',1.659775);
INSERT INTO "predictions" VALUES(106,5,5,'scan',12,23,'healthy','healthy','close call: healthy or cysts','{"cysts": -0.484041, "drusen": -0.696743, "healthy": 0.162254}','{"cysts": 0.333215, "drusen": 0.333041, "healthy": 0.333743}',0.333743,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(107,5,5,'scan',12,24,'healthy','healthy','close call: healthy or cysts','{"cysts": -0.572756, "drusen": -0.89119, "healthy": 0.473194}','{"cysts": 0.333135, "drusen": 0.332875, "healthy": 0.33399}',0.33399,1.0,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(108,5,5,'volume',12,NULL,'healthy','healthy','2 of 2 scans: close call: healthy or cysts; 2 of 4 scans failed','{"cysts": -0.528398, "drusen": -0.793967, "healthy": 0.317724}','{"cysts": 0.333175, "drusen": 0.332958, "healthy": 0.333867}',0.333867,1.0,0.0,'healthy',1.659472);
INSERT INTO "predictions" VALUES(109,7,8,'scan',21,35,'cataract','cataract',NULL,'{"cataract": 0.753857, "normal": -0.753857}','{"cataract": 0.94774, "normal": 0.05226}',0.94774,0.6712,0.109146,NULL,NULL);
INSERT INTO "predictions" VALUES(110,7,8,'volume',21,NULL,'cataract','cataract',NULL,'{"cataract": 0.753857, "normal": -0.753857}','{"cataract": 0.94774, "normal": 0.05226}',0.94774,0.6712,0.109146,'cataract',2.938263);
INSERT INTO "predictions" VALUES(111,7,8,'scan',22,36,'normal','normal',NULL,'{"cataract": -0.621056, "normal": 0.621056}','{"cataract": 0.084141, "normal": 0.915859}',0.915859,0.856355,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(112,7,8,'volume',22,NULL,'normal','normal',NULL,'{"cataract": -0.621056, "normal": 0.621056}','{"cataract": 0.084141, "normal": 0.915859}',0.915859,0.856355,0.0,'normal',0.0833);
INSERT INTO "predictions" VALUES(113,9,10,'scan',13,27,'cataract','cataract',NULL,'{"cataract": 3.031582, "normal": -3.031582}','{"cataract": 0.987273, "normal": 0.012727}',0.987273,0.702772,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(114,9,10,'volume',13,NULL,'cataract','cataract',NULL,'{"cataract": 3.031582, "normal": -3.031582}','{"cataract": 0.987273, "normal": 0.012727}',0.987273,0.702772,0.0,'cataract',2.9774);
INSERT INTO "predictions" VALUES(115,9,10,'scan',14,28,'cataract','cataract',NULL,'{"cataract": 1.740489, "normal": -1.740489}','{"cataract": 0.924009, "normal": 0.075991}',0.924009,0.945948,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(116,9,10,'volume',14,NULL,'cataract','cataract',NULL,'{"cataract": 1.740489, "normal": -1.740489}','{"cataract": 0.924009, "normal": 0.075991}',0.924009,0.945948,0.0,'cataract',2.914769);
INSERT INTO "predictions" VALUES(117,9,10,'scan',15,29,'cataract','cataract',NULL,'{"cataract": 2.407982, "normal": -2.407982}','{"cataract": 0.969414, "normal": 0.030586}',0.969414,0.859375,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(118,9,10,'volume',15,NULL,'cataract','cataract',NULL,'{"cataract": 2.407982, "normal": -2.407982}','{"cataract": 0.969414, "normal": 0.030586}',0.969414,0.859375,0.0,'cataract',2.95972);
INSERT INTO "predictions" VALUES(119,9,10,'scan',16,30,'cataract','cataract',NULL,'{"cataract": 0.99982, "normal": -0.99982}','{"cataract": 0.807684, "normal": 0.192316}',0.807684,0.999498,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(120,9,10,'volume',16,NULL,'cataract','cataract',NULL,'{"cataract": 0.99982, "normal": -0.99982}','{"cataract": 0.807684, "normal": 0.192316}',0.807684,0.999498,0.0,'cataract',2.799607);
INSERT INTO "predictions" VALUES(121,9,10,'scan',17,31,'normal','normal',NULL,'{"cataract": -0.99991, "normal": 0.99991}','{"cataract": 0.192296, "normal": 0.807704}',0.807704,0.871925,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(122,9,10,'volume',17,NULL,'normal','normal',NULL,'{"cataract": -0.99991, "normal": 0.99991}','{"cataract": 0.192296, "normal": 0.807704}',0.807704,0.871925,0.0,'normal',0.190373);
INSERT INTO "predictions" VALUES(123,9,10,'scan',18,32,'normal','normal',NULL,'{"cataract": -1.100738, "normal": 1.100738}','{"cataract": 0.170813, "normal": 0.829187}',0.829187,0.859375,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(124,9,10,'volume',18,NULL,'normal','normal',NULL,'{"cataract": -1.100738, "normal": 1.100738}','{"cataract": 0.170813, "normal": 0.829187}',0.829187,0.859375,0.0,'normal',0.169105);
INSERT INTO "predictions" VALUES(125,9,10,'scan',19,33,'normal','normal',NULL,'{"cataract": -0.99991, "normal": 0.99991}','{"cataract": 0.192296, "normal": 0.807704}',0.807704,0.838244,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(126,9,10,'volume',19,NULL,'normal','normal',NULL,'{"cataract": -0.99991, "normal": 0.99991}','{"cataract": 0.192296, "normal": 0.807704}',0.807704,0.838244,0.0,'normal',0.190373);
INSERT INTO "predictions" VALUES(127,9,10,'scan',20,34,'normal','normal',NULL,'{"cataract": -1.339003, "normal": 1.339003}','{"cataract": 0.127655, "normal": 0.872345}',0.872345,0.859375,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(128,9,10,'volume',20,NULL,'normal','normal',NULL,'{"cataract": -1.339003, "normal": 1.339003}','{"cataract": 0.127655, "normal": 0.872345}',0.872345,0.859375,0.0,'normal',0.126378);
INSERT INTO "predictions" VALUES(129,10,12,'scan',24,38,'cataract','cataract',NULL,'{"cataract": 1.0, "normal": 0.0}','{"cataract": 0.833333, "normal": 0.166667}',0.833333,0.945948,0.46948,NULL,NULL);
INSERT INTO "predictions" VALUES(130,10,12,'volume',24,NULL,'cataract','cataract',NULL,'{"cataract": 1.0, "normal": 0.0}','{"cataract": 0.833333, "normal": 0.166667}',0.833333,0.945948,0.46948,'cataract',2.825);
INSERT INTO "predictions" VALUES(131,10,12,'scan',26,40,'cataract','cataract',NULL,'{"cataract": 1.0, "normal": 0.0}','{"cataract": 0.833333, "normal": 0.166667}',0.833333,0.999498,0.462641,NULL,NULL);
INSERT INTO "predictions" VALUES(132,10,12,'volume',26,NULL,'cataract','cataract',NULL,'{"cataract": 1.0, "normal": 0.0}','{"cataract": 0.833333, "normal": 0.166667}',0.833333,0.999498,0.462641,'cataract',2.825);
INSERT INTO "predictions" VALUES(133,10,12,'scan',28,42,'normal','normal',NULL,'{"cataract": 0.0, "normal": 1.0}','{"cataract": 0.166667, "normal": 0.833333}',0.833333,0.859375,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(134,10,12,'volume',28,NULL,'normal','normal',NULL,'{"cataract": 0.0, "normal": 1.0}','{"cataract": 0.166667, "normal": 0.833333}',0.833333,0.859375,0.0,'normal',0.165);
INSERT INTO "predictions" VALUES(135,10,12,'scan',29,43,'normal','normal',NULL,'{"cataract": 0.0, "normal": 1.0}','{"cataract": 0.166667, "normal": 0.833333}',0.833333,0.838244,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(136,10,12,'volume',29,NULL,'normal','normal',NULL,'{"cataract": 0.0, "normal": 1.0}','{"cataract": 0.166667, "normal": 0.833333}',0.833333,0.838244,0.0,'normal',0.165);
INSERT INTO "predictions" VALUES(137,10,11,'scan',23,37,'cataract','cataract','unlike the training scans','{"cataract": 1.0, "normal": 0.0}','{"cataract": 0.520107, "normal": 0.479893}',0.520107,0.702772,9.331817,NULL,NULL);
INSERT INTO "predictions" VALUES(138,10,11,'volume',23,NULL,'cataract','cataract','unlike the training scans','{"cataract": 1.0, "normal": 0.0}','{"cataract": 0.520107, "normal": 0.479893}',0.520107,0.702772,9.331817,'cataract',2.514906);
INSERT INTO "predictions" VALUES(139,10,11,'scan',25,39,'cataract','cataract','unlike the training scans','{"cataract": 1.0, "normal": 0.0}','{"cataract": 0.520107, "normal": 0.479893}',0.520107,0.859375,3.565452,NULL,NULL);
INSERT INTO "predictions" VALUES(140,10,11,'volume',25,NULL,'cataract','cataract','unlike the training scans','{"cataract": 1.0, "normal": 0.0}','{"cataract": 0.520107, "normal": 0.479893}',0.520107,0.859375,3.565452,'cataract',2.514906);
INSERT INTO "predictions" VALUES(141,10,11,'scan',27,41,'normal','normal',NULL,'{"cataract": 0.0, "normal": 1.0}','{"cataract": 0.166667, "normal": 0.833333}',0.833333,0.871925,0.110284,NULL,NULL);
INSERT INTO "predictions" VALUES(142,10,11,'volume',27,NULL,'normal','normal',NULL,'{"cataract": 0.0, "normal": 1.0}','{"cataract": 0.166667, "normal": 0.833333}',0.833333,0.871925,0.110284,'normal',0.165);
INSERT INTO "predictions" VALUES(143,10,11,'scan',30,44,'normal','normal','unlike the training scans','{"cataract": 0.0, "normal": 1.0}','{"cataract": 0.479893, "normal": 0.520107}',0.520107,0.859375,5.725265,NULL,NULL);
INSERT INTO "predictions" VALUES(144,10,11,'volume',30,NULL,'normal','normal','unlike the training scans','{"cataract": 0.0, "normal": 1.0}','{"cataract": 0.479893, "normal": 0.520107}',0.520107,0.859375,5.725265,'normal',1.475094);
INSERT INTO "predictions" VALUES(145,11,13,'scan',23,37,'cataract','normal','unlike the training scans','{"cataract": 0.333347, "normal": 0.666653}','{"cataract": 0.499969, "normal": 0.500031}',0.500031,0.702772,9.331817,NULL,NULL);
INSERT INTO "predictions" VALUES(146,11,13,'volume',23,NULL,'cataract','normal','unlike the training scans','{"cataract": 0.333347, "normal": 0.666653}','{"cataract": 0.499969, "normal": 0.500031}',0.500031,0.702772,9.331817,'normal',1.494969);
INSERT INTO "predictions" VALUES(147,11,13,'scan',25,39,'cataract','cataract','unlike the training scans','{"cataract": 0.666678, "normal": 0.333322}','{"cataract": 0.500031, "normal": 0.499969}',0.500031,0.859375,3.565452,NULL,NULL);
INSERT INTO "predictions" VALUES(148,11,13,'volume',25,NULL,'cataract','cataract','unlike the training scans','{"cataract": 0.666678, "normal": 0.333322}','{"cataract": 0.500031, "normal": 0.499969}',0.500031,0.859375,3.565452,'cataract',2.495031);
INSERT INTO "predictions" VALUES(149,11,13,'scan',27,41,'normal','normal','close call: normal or cataract','{"cataract": 0.333322, "normal": 0.666678}','{"cataract": 0.49938, "normal": 0.50062}',0.50062,0.871925,0.110284,NULL,NULL);
INSERT INTO "predictions" VALUES(150,11,13,'volume',27,NULL,'normal','normal','close call: normal or cataract','{"cataract": 0.333322, "normal": 0.666678}','{"cataract": 0.49938, "normal": 0.50062}',0.50062,0.871925,0.110284,'normal',1.494386);
INSERT INTO "predictions" VALUES(151,11,13,'scan',30,44,'normal','normal','unlike the training scans','{"cataract": 0.333322, "normal": 0.666678}','{"cataract": 0.499969, "normal": 0.500031}',0.500031,0.859375,5.725265,NULL,NULL);
INSERT INTO "predictions" VALUES(152,11,13,'volume',30,NULL,'normal','normal','unlike the training scans','{"cataract": 0.333322, "normal": 0.666678}','{"cataract": 0.499969, "normal": 0.500031}',0.500031,0.859375,5.725265,'normal',1.494969);
INSERT INTO "predictions" VALUES(153,11,14,'scan',24,38,'cataract','cataract','close call: cataract or normal','{"cataract": 0.666669, "normal": 0.333331}','{"cataract": 0.50062, "normal": 0.49938}',0.50062,0.945948,0.46948,NULL,NULL);
INSERT INTO "predictions" VALUES(154,11,14,'volume',24,NULL,'cataract','cataract','close call: cataract or normal','{"cataract": 0.666669, "normal": 0.333331}','{"cataract": 0.50062, "normal": 0.49938}',0.50062,0.945948,0.46948,'cataract',2.495614);
INSERT INTO "predictions" VALUES(155,11,14,'scan',26,40,'cataract','normal','close call: normal or cataract','{"cataract": 0.333347, "normal": 0.666653}','{"cataract": 0.49938, "normal": 0.50062}',0.50062,0.999498,0.462641,NULL,NULL);
INSERT INTO "predictions" VALUES(156,11,14,'volume',26,NULL,'cataract','normal','close call: normal or cataract','{"cataract": 0.333347, "normal": 0.666653}','{"cataract": 0.49938, "normal": 0.50062}',0.50062,0.999498,0.462641,'normal',1.494387);
INSERT INTO "predictions" VALUES(157,11,14,'scan',28,42,'normal','normal','close call: normal or cataract','{"cataract": 0.333322, "normal": 0.666678}','{"cataract": 0.49938, "normal": 0.50062}',0.50062,0.859375,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(158,11,14,'volume',28,NULL,'normal','normal','close call: normal or cataract','{"cataract": 0.333322, "normal": 0.666678}','{"cataract": 0.49938, "normal": 0.50062}',0.50062,0.859375,0.0,'normal',1.494386);
INSERT INTO "predictions" VALUES(159,11,14,'scan',29,43,'normal','normal','close call: normal or cataract','{"cataract": 0.333322, "normal": 0.666678}','{"cataract": 0.49938, "normal": 0.50062}',0.50062,0.838244,0.0,NULL,NULL);
INSERT INTO "predictions" VALUES(160,11,14,'volume',29,NULL,'normal','normal','close call: normal or cataract','{"cataract": 0.333322, "normal": 0.666678}','{"cataract": 0.49938, "normal": 0.50062}',0.50062,0.838244,0.0,'normal',1.494386);
INSERT INTO "predictions" VALUES(161,12,15,'scan',31,45,NULL,'AMD','unlike the training scans','{"AMD": 3.899746, "DME": -1.351418, "ERM": -0.641489, "NORMAL": -0.312556, "RVO": -1.049667, "VID": -0.235508}','{"AMD": 0.211814, "DME": 0.151314, "ERM": 0.158354, "NORMAL": 0.161725, "RVO": 0.154267, "VID": 0.162526}',0.211814,1.0,1.062938,NULL,NULL);
INSERT INTO "predictions" VALUES(162,12,15,'scan',31,46,NULL,'AMD',NULL,'{"AMD": 3.859564, "DME": -1.175572, "ERM": -0.864172, "NORMAL": -0.152338, "RVO": -1.139915, "VID": -0.216708}','{"AMD": 0.983432, "DME": 0.001554, "ERM": 0.002316, "NORMAL": 0.005764, "RVO": 0.001627, "VID": 0.005308}',0.983432,1.0,0.672571,NULL,NULL);
INSERT INTO "predictions" VALUES(163,12,15,'volume',31,NULL,NULL,'AMD','1 of 2 scans: unlike the training scans','{"AMD": 3.879655, "DME": -1.263495, "ERM": -0.752831, "NORMAL": -0.232447, "RVO": -1.094791, "VID": -0.226108}','{"AMD": 0.597623, "DME": 0.076434, "ERM": 0.080335, "NORMAL": 0.083745, "RVO": 0.077947, "VID": 0.083917}',0.597623,1.0,0.867755,'AMD',2.907093);
INSERT INTO "predictions" VALUES(164,12,15,'scan',32,47,NULL,'AMD','unlike the training scans','{"AMD": 4.025726, "DME": -0.856016, "ERM": -0.532216, "NORMAL": -0.450623, "RVO": -1.358114, "VID": -0.279923}','{"AMD": 0.212933, "DME": 0.155756, "ERM": 0.15902, "NORMAL": 0.159853, "RVO": 0.150827, "VID": 0.161611}',0.212933,1.0,1.000524,NULL,NULL);
INSERT INTO "predictions" VALUES(165,12,15,'scan',32,48,NULL,'AMD','unlike the training scans','{"AMD": 4.146571, "DME": -0.898928, "ERM": -0.392108, "NORMAL": -0.538499, "RVO": -1.45933, "VID": -0.26733}','{"AMD": 0.214391, "DME": 0.155186, "ERM": 0.160306, "NORMAL": 0.15881, "RVO": 0.149714, "VID": 0.161593}',0.214391,1.0,1.33511,NULL,NULL);
INSERT INTO "predictions" VALUES(166,12,15,'volume',32,NULL,NULL,'AMD','2 of 2 scans: unlike the training scans','{"AMD": 4.086148, "DME": -0.877472, "ERM": -0.462162, "NORMAL": -0.494561, "RVO": -1.408722, "VID": -0.273627}','{"AMD": 0.213662, "DME": 0.155471, "ERM": 0.159663, "NORMAL": 0.159332, "RVO": 0.15027, "VID": 0.161602}',0.213662,1.0,1.167817,'AMD',2.832262);
INSERT INTO "predictions" VALUES(167,14,17,'scan',33,49,NULL,'healthy','looks squashed','{"drusen": -1.472009, "healthy": 0.208631}','{"drusen": 0.474988, "healthy": 0.525012}',0.525012,1.0,0.463671,NULL,NULL);
INSERT INTO "predictions" VALUES(168,14,17,'scan',33,50,NULL,'healthy','looks squashed','{"drusen": -0.428467, "healthy": -0.352147}','{"drusen": 0.498863, "healthy": 0.501137}',0.501137,1.0,0.626577,NULL,NULL);
INSERT INTO "predictions" VALUES(169,14,17,'volume',33,NULL,NULL,'healthy','2 of 2 scans: looks squashed','{"drusen": -0.950238, "healthy": -0.071758}','{"drusen": 0.486926, "healthy": 0.513074}',0.513074,1.0,0.545124,'healthy',1.482057);
INSERT INTO "predictions" VALUES(170,14,17,'scan',34,51,NULL,'healthy','looks squashed','{"drusen": -0.653547, "healthy": 0.459018}','{"drusen": 0.483435, "healthy": 0.516565}',0.516565,1.0,0.466721,NULL,NULL);
INSERT INTO "predictions" VALUES(171,14,17,'scan',34,52,NULL,'healthy','looks squashed','{"drusen": -0.589385, "healthy": 0.315723}','{"drusen": 0.486522, "healthy": 0.513478}',0.513478,1.0,0.508785,NULL,NULL);
INSERT INTO "predictions" VALUES(172,14,17,'volume',34,NULL,NULL,'healthy','2 of 2 scans: looks squashed','{"drusen": -0.621466, "healthy": 0.387371}','{"drusen": 0.484978, "healthy": 0.515022}',0.515022,1.0,0.487753,'healthy',1.480129);
INSERT INTO "predictions" VALUES(173,14,17,'scan',35,53,NULL,'healthy','looks squashed','{"drusen": -1.780719, "healthy": 0.08201}','{"drusen": 0.472284, "healthy": 0.527716}',0.527716,1.0,0.442646,NULL,NULL);
INSERT INTO "predictions" VALUES(174,14,17,'scan',35,54,NULL,'healthy','looks squashed','{"drusen": -1.384691, "healthy": 0.203264}','{"drusen": 0.476366, "healthy": 0.523634}',0.523634,1.0,0.422111,NULL,NULL);
INSERT INTO "predictions" VALUES(175,14,17,'volume',35,NULL,NULL,'healthy','2 of 2 scans: looks squashed','{"drusen": -1.582705, "healthy": 0.142637}','{"drusen": 0.474325, "healthy": 0.525675}',0.525675,1.0,0.432379,'healthy',1.469582);
INSERT INTO "predictions" VALUES(176,14,17,'scan',36,55,NULL,'healthy','looks like cysts, which was left out of the classes','{"drusen": -1.906045, "healthy": 0.733289}','{"drusen": 0.041291, "healthy": 0.958709}',0.958709,1.0,0.585007,NULL,NULL);
INSERT INTO "predictions" VALUES(177,14,17,'scan',36,56,NULL,'healthy','looks squashed','{"drusen": 0.280582, "healthy": 0.44063}','{"drusen": 0.497616, "healthy": 0.502384}',0.502384,1.0,0.368078,NULL,NULL);
INSERT INTO "predictions" VALUES(178,14,17,'volume',36,NULL,NULL,'healthy','1 of 2 scans: looks like cysts, which was left out of the classes','{"drusen": -0.812731, "healthy": 0.586959}','{"drusen": 0.269454, "healthy": 0.730546}',0.730546,1.0,0.476542,'healthy',1.266759);
INSERT INTO "predictions" VALUES(179,14,17,'scan',37,57,NULL,'drusen','looks squashed','{"drusen": 4.549847, "healthy": 0.862713}','{"drusen": 0.554699, "healthy": 0.445301}',0.554699,1.0,1.31368,NULL,NULL);
INSERT INTO "predictions" VALUES(180,14,17,'scan',37,58,NULL,'drusen',NULL,'{"drusen": 4.781908, "healthy": 0.540343}','{"drusen": 0.993657, "healthy": 0.006343}',0.993657,1.0,0.565529,NULL,NULL);
INSERT INTO "predictions" VALUES(181,14,17,'volume',37,NULL,NULL,'drusen','1 of 2 scans: looks squashed','{"drusen": 4.665878, "healthy": 0.701528}','{"drusen": 0.774178, "healthy": 0.225822}',0.774178,1.0,0.939604,'drusen',2.766436);
INSERT INTO "predictions" VALUES(182,14,17,'scan',38,59,NULL,'drusen',NULL,'{"drusen": 4.455992, "healthy": 0.055289}','{"drusen": 0.994747, "healthy": 0.005253}',0.994747,1.0,0.918524,NULL,NULL);
INSERT INTO "predictions" VALUES(183,14,17,'scan',38,60,NULL,'drusen',NULL,'{"drusen": 4.166576, "healthy": 0.744398}','{"drusen": 0.983337, "healthy": 0.016663}',0.983337,1.0,0.708486,NULL,NULL);
INSERT INTO "predictions" VALUES(184,14,17,'volume',38,NULL,NULL,'drusen',NULL,'{"drusen": 4.311284, "healthy": 0.399844}','{"drusen": 0.989042, "healthy": 0.010958}',0.989042,1.0,0.813505,'drusen',2.979152);
INSERT INTO "predictions" VALUES(185,14,17,'scan',39,61,NULL,'drusen','unlike the training scans','{"drusen": 4.573294, "healthy": -0.105354}','{"drusen": 0.569239, "healthy": 0.430761}',0.569239,1.0,1.014378,NULL,NULL);
INSERT INTO "predictions" VALUES(186,14,17,'scan',39,62,NULL,'drusen',NULL,'{"drusen": 5.143409, "healthy": 0.280618}','{"drusen": 0.996965, "healthy": 0.003035}',0.996965,1.0,0.548673,NULL,NULL);
INSERT INTO "predictions" VALUES(187,14,17,'volume',39,NULL,NULL,'drusen','1 of 2 scans: unlike the training scans','{"drusen": 4.858352, "healthy": 0.087632}','{"drusen": 0.783102, "healthy": 0.216898}',0.783102,1.0,0.781526,'drusen',2.775271);
INSERT INTO "predictions" VALUES(188,14,17,'scan',40,63,NULL,'drusen',NULL,'{"drusen": 4.489878, "healthy": -0.280538}','{"drusen": 0.996613, "healthy": 0.003387}',0.996613,1.0,0.595675,NULL,NULL);
INSERT INTO "predictions" VALUES(189,14,17,'scan',40,64,NULL,'drusen',NULL,'{"drusen": 4.192715, "healthy": 0.73041}','{"drusen": 0.984103, "healthy": 0.015897}',0.984103,1.0,0.658815,NULL,NULL);
INSERT INTO "predictions" VALUES(190,14,17,'volume',40,NULL,NULL,'drusen',NULL,'{"drusen": 4.341297, "healthy": 0.224936}','{"drusen": 0.990358, "healthy": 0.009642}',0.990358,1.0,0.627245,'drusen',2.980454);
INSERT INTO "predictions" VALUES(191,14,17,'scan',41,65,NULL,'healthy',NULL,'{"drusen": -1.047487, "healthy": 3.385748}','{"drusen": 0.005054, "healthy": 0.994946}',0.994946,1.0,0.442665,NULL,NULL);
INSERT INTO "predictions" VALUES(192,14,17,'scan',41,66,NULL,'healthy','looks squashed','{"drusen": -1.073954, "healthy": 3.912825}','{"drusen": 0.426266, "healthy": 0.573734}',0.573734,1.0,0.546356,NULL,NULL);
INSERT INTO "predictions" VALUES(193,14,17,'volume',41,NULL,NULL,'healthy','1 of 2 scans: looks squashed','{"drusen": -1.06072, "healthy": 3.649286}','{"drusen": 0.21566, "healthy": 0.78434}',0.78434,1.0,0.49451,'healthy',1.213503);
INSERT INTO "predictions" VALUES(194,14,17,'scan',42,67,NULL,'healthy',NULL,'{"drusen": 0.058262, "healthy": 3.167789}','{"drusen": 0.024005, "healthy": 0.975995}',0.975995,1.0,0.419618,NULL,NULL);
INSERT INTO "predictions" VALUES(195,14,17,'scan',42,68,NULL,'healthy',NULL,'{"drusen": -0.471983, "healthy": 3.578344}','{"drusen": 0.007953, "healthy": 0.992047}',0.992047,1.0,0.451361,NULL,NULL);
INSERT INTO "predictions" VALUES(196,14,17,'volume',42,NULL,NULL,'healthy',NULL,'{"drusen": -0.206861, "healthy": 3.373066}','{"drusen": 0.015979, "healthy": 0.984021}',0.984021,1.0,0.43549,'healthy',0.015819);
INSERT INTO "predictions" VALUES(197,14,17,'scan',43,69,NULL,'healthy','looks squashed','{"drusen": -0.310081, "healthy": 3.405954}','{"drusen": 0.444876, "healthy": 0.555124}',0.555124,1.0,0.664931,NULL,NULL);
INSERT INTO "predictions" VALUES(198,14,17,'scan',43,70,NULL,'healthy',NULL,'{"drusen": -0.525827, "healthy": 3.507633}','{"drusen": 0.008113, "healthy": 0.991887}',0.991887,1.0,0.322924,NULL,NULL);
INSERT INTO "predictions" VALUES(199,14,17,'volume',43,NULL,NULL,'healthy','1 of 2 scans: looks squashed','{"drusen": -0.417954, "healthy": 3.456793}','{"drusen": 0.226495, "healthy": 0.773505}',0.773505,1.0,0.493928,'healthy',1.22423);
INSERT INTO "predictions" VALUES(200,14,17,'scan',44,71,NULL,'healthy',NULL,'{"drusen": -0.909065, "healthy": 3.928348}','{"drusen": 0.003128, "healthy": 0.996872}',0.996872,1.0,0.433169,NULL,NULL);
INSERT INTO "predictions" VALUES(201,14,17,'scan',44,72,NULL,'healthy',NULL,'{"drusen": -0.334175, "healthy": 3.323731}','{"drusen": 0.012634, "healthy": 0.987366}',0.987366,1.0,0.490825,NULL,NULL);
INSERT INTO "predictions" VALUES(202,14,17,'volume',44,NULL,NULL,'healthy','2 of 4 scans failed','{"drusen": -0.62162, "healthy": 3.62604}','{"drusen": 0.007881, "healthy": 0.992119}',0.992119,1.0,0.461997,'healthy',1.007802);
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
INSERT INTO "run_scans" VALUES(1,0,1,'done',NULL,'cache/a2/813f07f84c217629cd00f4fe0c19609a5c4f7d');
INSERT INTO "run_scans" VALUES(1,1,2,'done',NULL,'cache/30/14ffb26f3d7731fa1a6119eeb304f2d1273c3e');
INSERT INTO "run_scans" VALUES(1,2,3,'done',NULL,'cache/40/873c2c0ba4de5e3fea15140fb794c58ee72b3c');
INSERT INTO "run_scans" VALUES(1,3,4,'done',NULL,'cache/28/1f37dd242fff20eb141a1234888713156fae80');
INSERT INTO "run_scans" VALUES(1,4,5,'done',NULL,'cache/93/a5d07574ba5961b2cdd42cd32addccbdbe1cb7');
INSERT INTO "run_scans" VALUES(1,5,6,'done',NULL,'cache/dc/58d15176a55a09486fea190e7cb1c896810d06');
INSERT INTO "run_scans" VALUES(1,6,7,'done',NULL,'cache/1f/6bf700ef5ac8eb5c85e77e8392ade34c89b8ab');
INSERT INTO "run_scans" VALUES(1,7,8,'done',NULL,'cache/18/5338a22a984043a1ee7a45d1b8415f4b896ab9');
INSERT INTO "run_scans" VALUES(1,8,9,'done',NULL,'cache/1a/4cbbae84458d8d3b87a8d17bdf57b5c3c8dfae');
INSERT INTO "run_scans" VALUES(1,9,10,'done',NULL,'cache/6a/7bdc784dcafc79660381875344c8fc92b2d96b');
INSERT INTO "run_scans" VALUES(1,10,11,'done',NULL,'cache/c2/1ea1c849bcd4ec0dbcb8cb3e7f731b949bed0e');
INSERT INTO "run_scans" VALUES(1,11,12,'done',NULL,'cache/d2/c7a396ddb2473f5eeaf7f1163aad4f98505fc0');
INSERT INTO "run_scans" VALUES(1,12,13,'done',NULL,'cache/61/69c9deabcbf94c19e287d5aaa79fcdad87a7a9');
INSERT INTO "run_scans" VALUES(1,13,14,'done',NULL,'cache/41/f4464996cf0d2fcdb17d543412ff17077a0657');
INSERT INTO "run_scans" VALUES(1,14,15,'done',NULL,'cache/99/db953715d6b45b05eb2bc0371d6ff9b595a45a');
INSERT INTO "run_scans" VALUES(1,15,16,'done',NULL,'cache/81/df8d83c4a863c0b72ecc70dff6b8dd8071c081');
INSERT INTO "run_scans" VALUES(1,16,17,'done',NULL,'cache/7f/7362c8ed3155ef6cf793b08dd875dc21e4b28e');
INSERT INTO "run_scans" VALUES(1,17,18,'done',NULL,'cache/b0/910ef9daf36f39fc8b7e8e19f9dfb61e1de235');
INSERT INTO "run_scans" VALUES(1,18,19,'done',NULL,'cache/02/77a2defebac30374c4b7047807832264f57300');
INSERT INTO "run_scans" VALUES(1,19,20,'done',NULL,'cache/e6/768a09239a9f20b963c360fcc8807d9d7149c7');
INSERT INTO "run_scans" VALUES(1,20,21,'done',NULL,'cache/88/94865aecd021787b07434427806c05de2d346b');
INSERT INTO "run_scans" VALUES(1,21,22,'done',NULL,'cache/24/b2f84e8fb9ff338539c26abb28e4a73de5fd9a');
INSERT INTO "run_scans" VALUES(1,22,23,'done',NULL,'cache/b5/930a67c12a8e57a63ffc928789610614a7888b');
INSERT INTO "run_scans" VALUES(1,23,24,'done',NULL,'cache/b6/e82597025188c77c304cf7ac9c116c33973495');
INSERT INTO "run_scans" VALUES(1,24,25,'failed','no retina found: nothing stands out from the background',NULL);
INSERT INTO "run_scans" VALUES(1,25,26,'failed','not a readable image or volume: its content is of no format that Foveal reads',NULL);
INSERT INTO "run_scans" VALUES(2,0,1,'done',NULL,'cache/62/f014bff0a7a248bf99617f8a54cf295c9e49ad');
INSERT INTO "run_scans" VALUES(2,1,2,'done',NULL,'cache/2f/936d2a51b478b519b65e0deaaa0d3ceafbb9d1');
INSERT INTO "run_scans" VALUES(2,2,3,'done',NULL,'cache/43/54897bdb603f2711a104fb38343e38dff93c19');
INSERT INTO "run_scans" VALUES(2,3,4,'done',NULL,'cache/64/15c51bf1b9f1b56888548ea661b5b42c7d1ead');
INSERT INTO "run_scans" VALUES(2,4,5,'done',NULL,'cache/fa/00a3916822ff97c8fa59a80142427292338be7');
INSERT INTO "run_scans" VALUES(2,5,6,'done',NULL,'cache/68/8f384b75a589e4501c8f454c6f3f1150a9c806');
INSERT INTO "run_scans" VALUES(2,6,7,'done',NULL,'cache/f4/5c477cc722eab8b5fcd7d8af9774cd49a6dc18');
INSERT INTO "run_scans" VALUES(2,7,8,'done',NULL,'cache/b3/e168c7d42a7126518989ba1331baa2ead4c1be');
INSERT INTO "run_scans" VALUES(2,8,9,'done',NULL,'cache/08/3c354426f4d61756d0f0172422290aa818ca1d');
INSERT INTO "run_scans" VALUES(2,9,10,'done',NULL,'cache/2e/eaad587e8d4a7ed64ea4b93e2f23faddcedfd0');
INSERT INTO "run_scans" VALUES(2,10,11,'done',NULL,'cache/ea/e6896bbee609d84822bc039cc4f5e29eb87497');
INSERT INTO "run_scans" VALUES(2,11,12,'done',NULL,'cache/62/894b2921cd6b5bc88d58a6cf2242f9c6a1fbeb');
INSERT INTO "run_scans" VALUES(2,12,13,'done',NULL,'cache/4f/c62aa3d725e2e84ddeb305d3ac67b8083d215b');
INSERT INTO "run_scans" VALUES(2,13,14,'done',NULL,'cache/1d/630dbae71ca82362d910de013ba35729b166f7');
INSERT INTO "run_scans" VALUES(2,14,15,'done',NULL,'cache/ab/b0233e8e5c3f8c4373303dc21c3b4650589240');
INSERT INTO "run_scans" VALUES(2,15,16,'done',NULL,'cache/e5/adad850a945da0784b33eaa4e9a103e472c6bd');
INSERT INTO "run_scans" VALUES(2,16,17,'done',NULL,'cache/40/38f1cf99da1d30ed981d8222d610bf852fef58');
INSERT INTO "run_scans" VALUES(2,17,18,'done',NULL,'cache/79/394ddfe53cba6a8ca51b9750ea77c0af0bd6ad');
INSERT INTO "run_scans" VALUES(2,18,19,'done',NULL,'cache/b2/7d302a862ff07bb395aa83370f390d1de31df1');
INSERT INTO "run_scans" VALUES(2,19,20,'done',NULL,'cache/13/a8d1c1166bd33c0b74d9683e9ca564a6df74db');
INSERT INTO "run_scans" VALUES(2,20,21,'done',NULL,'cache/22/bd2a62ac6ed9e02a3b0a133886150f9ac8e2de');
INSERT INTO "run_scans" VALUES(2,21,22,'done',NULL,'cache/c2/09013e26931bf03bc88762bb2f0eedfccbaacf');
INSERT INTO "run_scans" VALUES(2,22,23,'done',NULL,'cache/7d/ceb9bba22d629103425ce482776a7259090856');
INSERT INTO "run_scans" VALUES(2,23,24,'done',NULL,'cache/9d/b70474ec96ed8138ae6602c851dc1a848791c4');
INSERT INTO "run_scans" VALUES(2,24,25,'failed','no retina found: nothing stands out from the background',NULL);
INSERT INTO "run_scans" VALUES(2,25,26,'failed','not a readable image or volume: its content is of no format that Foveal reads',NULL);
INSERT INTO "run_scans" VALUES(3,0,1,'done',NULL,'cache/f8/dc0b10976a93041bc412a1c00eeb6226f5c39f');
INSERT INTO "run_scans" VALUES(3,1,2,'done',NULL,'cache/be/b16d5799f58e1c6ae079f97ea5b9b42f79d068');
INSERT INTO "run_scans" VALUES(3,2,3,'done',NULL,'cache/a0/fc11d086e08cc8465ea14086bb20f285de3b74');
INSERT INTO "run_scans" VALUES(3,3,4,'done',NULL,'cache/ef/2b7aa8319c2b0cd51e4fa9966ae0b15d597001');
INSERT INTO "run_scans" VALUES(3,4,5,'done',NULL,'cache/83/5e370816bce93785393e767d6169883a5e65d0');
INSERT INTO "run_scans" VALUES(3,5,6,'done',NULL,'cache/9a/a8b219e42f587a73565e18d5a2ea9e96b6ea3c');
INSERT INTO "run_scans" VALUES(3,6,7,'done',NULL,'cache/1a/28abda95c3cd5a91aeb8b4e33741e4f312e7a8');
INSERT INTO "run_scans" VALUES(3,7,8,'done',NULL,'cache/5b/7ea51d4cec81699382bedf015ab4933df214ea');
INSERT INTO "run_scans" VALUES(3,8,9,'done',NULL,'cache/eb/84a1881a339e5cc669f701c43bb2390ca620de');
INSERT INTO "run_scans" VALUES(3,9,10,'done',NULL,'cache/e0/348d64578fa4fbbf02533f5b23e199abd7f7e7');
INSERT INTO "run_scans" VALUES(3,10,11,'done',NULL,'cache/32/857d334196d653ca25b0621ead05dcb2a1f238');
INSERT INTO "run_scans" VALUES(3,11,12,'done',NULL,'cache/c2/0a0c7bc234adc609816aeb3f2e5ee362f563e9');
INSERT INTO "run_scans" VALUES(3,12,13,'done',NULL,'cache/2e/fea357dbb3944cd46a63dd4d6bf0d0438945c3');
INSERT INTO "run_scans" VALUES(3,13,14,'done',NULL,'cache/f4/a6f2b59a066cebf0e7d2b2c362aa3ac6d3744b');
INSERT INTO "run_scans" VALUES(3,14,15,'done',NULL,'cache/7d/aeaceb3b356ff33cc99b2bde065d432c5a5c33');
INSERT INTO "run_scans" VALUES(3,15,16,'done',NULL,'cache/42/33967d1cdda017e6a91436b2ee68d5ac761061');
INSERT INTO "run_scans" VALUES(3,16,17,'done',NULL,'cache/2e/dc10ed174999f739ee49686ee6eb56f555ee55');
INSERT INTO "run_scans" VALUES(3,17,18,'done',NULL,'cache/73/f143e1ff2b17e67249d76785bb93f98870b73b');
INSERT INTO "run_scans" VALUES(3,18,19,'done',NULL,'cache/cf/b3a465c6baf213303cffedd391116a96c27362');
INSERT INTO "run_scans" VALUES(3,19,20,'done',NULL,'cache/19/ec30abe4676b3bd3216d07592fb800def25cdc');
INSERT INTO "run_scans" VALUES(3,20,21,'done',NULL,'cache/a1/c63c2d8bcf19d7df81ed07cb9cb9cb2618f899');
INSERT INTO "run_scans" VALUES(3,21,22,'done',NULL,'cache/1b/b11b90693d63042dd9246ae58b17b0c624943d');
INSERT INTO "run_scans" VALUES(3,22,23,'done',NULL,'cache/d5/a91e513ebf1008ca6b284d46535af73c72013a');
INSERT INTO "run_scans" VALUES(3,23,24,'done',NULL,'cache/61/dcf925c89e732236e79a30f70053963ea08b23');
INSERT INTO "run_scans" VALUES(3,24,25,'failed','no retina found: no bright band crosses a quarter of the image',NULL);
INSERT INTO "run_scans" VALUES(3,25,26,'failed','not a readable image or volume: its content is of no format that Foveal reads',NULL);
INSERT INTO "run_scans" VALUES(4,0,1,'done',NULL,'cache/c9/4ab8dcaec805ba71b1a31a245ad4013e7780e7');
INSERT INTO "run_scans" VALUES(4,1,2,'done',NULL,'cache/5e/2a71ae69b5dc47467c2cbb2ed4b270bf1c8e07');
INSERT INTO "run_scans" VALUES(4,2,3,'done',NULL,'cache/9b/f3e258b2197e8926af02185a77e6db43ca4c5b');
INSERT INTO "run_scans" VALUES(4,3,4,'done',NULL,'cache/19/60dcffceafb5a8b0f308ef2d7ea6d50023be32');
INSERT INTO "run_scans" VALUES(4,4,5,'done',NULL,'cache/6a/6df42cbfa46d4426539e3a97aaf78676f59200');
INSERT INTO "run_scans" VALUES(4,5,6,'done',NULL,'cache/e6/057fb3fe70455aa0a1a82a232c2bc3b8af18ac');
INSERT INTO "run_scans" VALUES(4,6,7,'done',NULL,'cache/d1/13d669ecfb641bd6ce1d75843ed9a4a6d23192');
INSERT INTO "run_scans" VALUES(4,7,8,'done',NULL,'cache/4b/bd950fa5f073ddb6213c7251481f5401797096');
INSERT INTO "run_scans" VALUES(4,8,9,'done',NULL,'cache/84/a7c1726fd29a6a69e89e7a56874c54f35ff207');
INSERT INTO "run_scans" VALUES(4,9,10,'done',NULL,'cache/50/63ddcf1e7fbfb3277f7f8467d22b51a27c49c6');
INSERT INTO "run_scans" VALUES(4,10,11,'done',NULL,'cache/eb/022e61d10361593541b598969b9c08e45a4a2d');
INSERT INTO "run_scans" VALUES(4,11,12,'done',NULL,'cache/b2/b2ea69bae11d1314524c136780098b1594653e');
INSERT INTO "run_scans" VALUES(4,12,13,'done',NULL,'cache/a9/3a7d51e13460b91c6d416829824bb9bc36f5c4');
INSERT INTO "run_scans" VALUES(4,13,14,'done',NULL,'cache/6f/11d06ee598619c34d673a6cfa968c0814b4d62');
INSERT INTO "run_scans" VALUES(4,14,15,'done',NULL,'cache/63/0069fc49dcfcaf7d05cab5335b99e2947ee1c9');
INSERT INTO "run_scans" VALUES(4,15,16,'done',NULL,'cache/10/b83a9a261287592c1a01f7055a5469c97d6176');
INSERT INTO "run_scans" VALUES(4,16,17,'done',NULL,'cache/28/28572f49bfbe1ef8772b4f0cc78e122bac95bd');
INSERT INTO "run_scans" VALUES(4,17,18,'done',NULL,'cache/07/2797452d01f9a2a47c5de56c9f95b5bbc9df04');
INSERT INTO "run_scans" VALUES(4,18,19,'done',NULL,'cache/b1/e75f14fd030610049a08a04b4f5a7935cccd99');
INSERT INTO "run_scans" VALUES(4,19,20,'done',NULL,'cache/a0/e3251c09a747ce07ee89c28ab92a0a8eba8c83');
INSERT INTO "run_scans" VALUES(4,20,21,'done',NULL,'cache/d1/5c75275117bcc72c3f5854e323b133842eec88');
INSERT INTO "run_scans" VALUES(4,21,22,'done',NULL,'cache/6f/bf8b18c0f30cd56b6ef435bea14ff13f7695e4');
INSERT INTO "run_scans" VALUES(4,22,23,'done',NULL,'cache/f5/bfdf8c266a5087ceb573610cd5041d0d1162d4');
INSERT INTO "run_scans" VALUES(4,23,24,'done',NULL,'cache/37/991625dd53569c3df7b103b77e50ecb1b796bb');
INSERT INTO "run_scans" VALUES(4,24,25,'failed','no retina found: no bright band crosses a quarter of the image',NULL);
INSERT INTO "run_scans" VALUES(4,25,26,'failed','not a readable image or volume: its content is of no format that Foveal reads',NULL);
INSERT INTO "run_scans" VALUES(5,0,1,'done',NULL,'cache/f8/dc0b10976a93041bc412a1c00eeb6226f5c39f');
INSERT INTO "run_scans" VALUES(5,1,2,'done',NULL,'cache/be/b16d5799f58e1c6ae079f97ea5b9b42f79d068');
INSERT INTO "run_scans" VALUES(5,2,3,'done',NULL,'cache/a0/fc11d086e08cc8465ea14086bb20f285de3b74');
INSERT INTO "run_scans" VALUES(5,3,4,'done',NULL,'cache/ef/2b7aa8319c2b0cd51e4fa9966ae0b15d597001');
INSERT INTO "run_scans" VALUES(5,4,5,'done',NULL,'cache/83/5e370816bce93785393e767d6169883a5e65d0');
INSERT INTO "run_scans" VALUES(5,5,6,'done',NULL,'cache/9a/a8b219e42f587a73565e18d5a2ea9e96b6ea3c');
INSERT INTO "run_scans" VALUES(5,6,7,'done',NULL,'cache/1a/28abda95c3cd5a91aeb8b4e33741e4f312e7a8');
INSERT INTO "run_scans" VALUES(5,7,8,'done',NULL,'cache/5b/7ea51d4cec81699382bedf015ab4933df214ea');
INSERT INTO "run_scans" VALUES(5,8,9,'done',NULL,'cache/eb/84a1881a339e5cc669f701c43bb2390ca620de');
INSERT INTO "run_scans" VALUES(5,9,10,'done',NULL,'cache/e0/348d64578fa4fbbf02533f5b23e199abd7f7e7');
INSERT INTO "run_scans" VALUES(5,10,11,'done',NULL,'cache/32/857d334196d653ca25b0621ead05dcb2a1f238');
INSERT INTO "run_scans" VALUES(5,11,12,'done',NULL,'cache/c2/0a0c7bc234adc609816aeb3f2e5ee362f563e9');
INSERT INTO "run_scans" VALUES(5,12,13,'done',NULL,'cache/2e/fea357dbb3944cd46a63dd4d6bf0d0438945c3');
INSERT INTO "run_scans" VALUES(5,13,14,'done',NULL,'cache/f4/a6f2b59a066cebf0e7d2b2c362aa3ac6d3744b');
INSERT INTO "run_scans" VALUES(5,14,15,'done',NULL,'cache/7d/aeaceb3b356ff33cc99b2bde065d432c5a5c33');
INSERT INTO "run_scans" VALUES(5,15,16,'done',NULL,'cache/42/33967d1cdda017e6a91436b2ee68d5ac761061');
INSERT INTO "run_scans" VALUES(5,16,17,'done',NULL,'cache/2e/dc10ed174999f739ee49686ee6eb56f555ee55');
INSERT INTO "run_scans" VALUES(5,17,18,'done',NULL,'cache/73/f143e1ff2b17e67249d76785bb93f98870b73b');
INSERT INTO "run_scans" VALUES(5,18,19,'done',NULL,'cache/cf/b3a465c6baf213303cffedd391116a96c27362');
INSERT INTO "run_scans" VALUES(5,19,20,'done',NULL,'cache/19/ec30abe4676b3bd3216d07592fb800def25cdc');
INSERT INTO "run_scans" VALUES(5,20,21,'done',NULL,'cache/a1/c63c2d8bcf19d7df81ed07cb9cb9cb2618f899');
INSERT INTO "run_scans" VALUES(5,21,22,'done',NULL,'cache/1b/b11b90693d63042dd9246ae58b17b0c624943d');
INSERT INTO "run_scans" VALUES(5,22,23,'done',NULL,'cache/d5/a91e513ebf1008ca6b284d46535af73c72013a');
INSERT INTO "run_scans" VALUES(5,23,24,'done',NULL,'cache/61/dcf925c89e732236e79a30f70053963ea08b23');
INSERT INTO "run_scans" VALUES(5,24,25,'failed','no retina found: no bright band crosses a quarter of the image',NULL);
INSERT INTO "run_scans" VALUES(5,25,26,'failed','not a readable image or volume: its content is of no format that Foveal reads',NULL);
INSERT INTO "run_scans" VALUES(6,0,27,'done',NULL,'cache/7f/07b7a79accee46c2331c16352a8102d02089b0');
INSERT INTO "run_scans" VALUES(6,1,28,'done',NULL,'cache/c0/8b447488722828605b0da49fd9b9223febbe09');
INSERT INTO "run_scans" VALUES(6,2,29,'done',NULL,'cache/30/1f285a1422eb95961525b7fcaba9ef68b06b45');
INSERT INTO "run_scans" VALUES(6,3,30,'done',NULL,'cache/10/bb6102850224e8a090ff3dd44d194c60ab3c0f');
INSERT INTO "run_scans" VALUES(6,4,31,'done',NULL,'cache/3b/c34ba99b4aef0871dc43975d32d1822638f5a6');
INSERT INTO "run_scans" VALUES(6,5,32,'done',NULL,'cache/98/a9cc4b6a1b561c1362afc51480aac4a8159320');
INSERT INTO "run_scans" VALUES(6,6,33,'done',NULL,'cache/50/bc72fc237cf39b1d8495f6a359e3f4ffefb4c7');
INSERT INTO "run_scans" VALUES(6,7,34,'done',NULL,'cache/77/f53ae87fdc362f86f50e507d5dbedbf7caa8da');
INSERT INTO "run_scans" VALUES(7,0,35,'done',NULL,'cache/b7/224a48bc46d2d4dbf6262587c8b15911844556');
INSERT INTO "run_scans" VALUES(7,1,36,'done',NULL,'cache/a8/d4d1c613581e251d6a5e2dad7c41c1f19e54a0');
INSERT INTO "run_scans" VALUES(8,0,27,'done',NULL,'cache/7c/520a07c0a43662f9206e33f454a99a691fbf28');
INSERT INTO "run_scans" VALUES(8,1,28,'done',NULL,'cache/36/d8b7c217fc336fb05e0705ee57fa1adcad682d');
INSERT INTO "run_scans" VALUES(8,2,29,'done',NULL,'cache/b9/5b017febcfa7e675008bb78f846c7c14525a0b');
INSERT INTO "run_scans" VALUES(8,3,30,'done',NULL,'cache/94/546127c545f0f01de4e820434424be88181e24');
INSERT INTO "run_scans" VALUES(8,4,31,'done',NULL,'cache/1d/05d83e5e29f0dfa98eef9ef78c60b3cf71301b');
INSERT INTO "run_scans" VALUES(8,5,32,'done',NULL,'cache/13/dac5a667b3c75d63a1b54d595dfdf57da84b67');
INSERT INTO "run_scans" VALUES(8,6,33,'done',NULL,'cache/2b/3179ca9eb5a2739d5ff3d0bc9db9c4e2fa02b6');
INSERT INTO "run_scans" VALUES(8,7,34,'done',NULL,'cache/de/634221d65a4b5d09d99021b1fb594254b10e06');
INSERT INTO "run_scans" VALUES(9,0,27,'done',NULL,'cache/9d/a37fa50cefdbd50830390145980f7ce931a880');
INSERT INTO "run_scans" VALUES(9,1,28,'done',NULL,'cache/d1/69945e15ccc5740102b1705a7fdc48c1bf5af0');
INSERT INTO "run_scans" VALUES(9,2,29,'done',NULL,'cache/a7/77896cd7f0379947c9dc76897e064c866f2846');
INSERT INTO "run_scans" VALUES(9,3,30,'done',NULL,'cache/b5/6cedf7fb066fb6f071e60fded467c78162c24b');
INSERT INTO "run_scans" VALUES(9,4,31,'done',NULL,'cache/43/1d325a37f0faa8739a674665b3b32debce33da');
INSERT INTO "run_scans" VALUES(9,5,32,'done',NULL,'cache/a1/08cb4988bd9d987023cef6bc6819023fda02a3');
INSERT INTO "run_scans" VALUES(9,6,33,'done',NULL,'cache/2c/971734cfe2509630a67910c76c26d40f69949e');
INSERT INTO "run_scans" VALUES(9,7,34,'done',NULL,'cache/4f/78db396daf2b523eacfa93adee8c8d061c5b23');
INSERT INTO "run_scans" VALUES(10,0,37,'done',NULL,'cache/7c/520a07c0a43662f9206e33f454a99a691fbf28');
INSERT INTO "run_scans" VALUES(10,1,38,'done',NULL,'cache/36/d8b7c217fc336fb05e0705ee57fa1adcad682d');
INSERT INTO "run_scans" VALUES(10,2,39,'done',NULL,'cache/b9/5b017febcfa7e675008bb78f846c7c14525a0b');
INSERT INTO "run_scans" VALUES(10,3,40,'done',NULL,'cache/94/546127c545f0f01de4e820434424be88181e24');
INSERT INTO "run_scans" VALUES(10,4,41,'done',NULL,'cache/1d/05d83e5e29f0dfa98eef9ef78c60b3cf71301b');
INSERT INTO "run_scans" VALUES(10,5,42,'done',NULL,'cache/13/dac5a667b3c75d63a1b54d595dfdf57da84b67');
INSERT INTO "run_scans" VALUES(10,6,43,'done',NULL,'cache/2b/3179ca9eb5a2739d5ff3d0bc9db9c4e2fa02b6');
INSERT INTO "run_scans" VALUES(10,7,44,'done',NULL,'cache/de/634221d65a4b5d09d99021b1fb594254b10e06');
INSERT INTO "run_scans" VALUES(11,0,37,'done',NULL,'cache/7c/520a07c0a43662f9206e33f454a99a691fbf28');
INSERT INTO "run_scans" VALUES(11,1,38,'done',NULL,'cache/36/d8b7c217fc336fb05e0705ee57fa1adcad682d');
INSERT INTO "run_scans" VALUES(11,2,39,'done',NULL,'cache/b9/5b017febcfa7e675008bb78f846c7c14525a0b');
INSERT INTO "run_scans" VALUES(11,3,40,'done',NULL,'cache/94/546127c545f0f01de4e820434424be88181e24');
INSERT INTO "run_scans" VALUES(11,4,41,'done',NULL,'cache/1d/05d83e5e29f0dfa98eef9ef78c60b3cf71301b');
INSERT INTO "run_scans" VALUES(11,5,42,'done',NULL,'cache/13/dac5a667b3c75d63a1b54d595dfdf57da84b67');
INSERT INTO "run_scans" VALUES(11,6,43,'done',NULL,'cache/2b/3179ca9eb5a2739d5ff3d0bc9db9c4e2fa02b6');
INSERT INTO "run_scans" VALUES(11,7,44,'done',NULL,'cache/de/634221d65a4b5d09d99021b1fb594254b10e06');
INSERT INTO "run_scans" VALUES(12,0,45,'done',NULL,'cache/ea/e6f3f668641f381fe292da5d2c48781ea1de1a');
INSERT INTO "run_scans" VALUES(12,1,46,'done',NULL,'cache/0e/fafff5ec75fd388ebdc38eb521005cb8435de6');
INSERT INTO "run_scans" VALUES(12,2,47,'done',NULL,'cache/96/2bd8d2e26cad2912036ea3bd488645d9e722ab');
INSERT INTO "run_scans" VALUES(12,3,48,'done',NULL,'cache/7e/8d830b8d6132d3f9a0d85bc5f5a3d807f0d004');
INSERT INTO "run_scans" VALUES(13,0,1,'done',NULL,'cache/93/66d1e46b664fda02f029ad940380eb44973dde');
INSERT INTO "run_scans" VALUES(13,1,2,'done',NULL,'cache/10/84489508c5563f23fd7e5aa9b81ac559c7b1d4');
INSERT INTO "run_scans" VALUES(13,2,3,'done',NULL,'cache/82/6a5b75c0fbbaa84f2e05cf1dbb700fc44960cb');
INSERT INTO "run_scans" VALUES(13,3,4,'done',NULL,'cache/b7/075e926ddda9a894975410449aae642935e9dc');
INSERT INTO "run_scans" VALUES(13,4,5,'done',NULL,'cache/00/36bd0a13cb26bda554a90edd14722d1267a9cd');
INSERT INTO "run_scans" VALUES(13,5,6,'done',NULL,'cache/f6/8864a3e9aea72cc907a42c201028bcb169bea5');
INSERT INTO "run_scans" VALUES(13,6,7,'done',NULL,'cache/33/0f42f639884dfe753b10c36cc44a5bf8d397da');
INSERT INTO "run_scans" VALUES(13,7,8,'done',NULL,'cache/7c/bf46a8a8117a6bddd85051d8d8352ada966906');
INSERT INTO "run_scans" VALUES(13,8,9,'done',NULL,'cache/1e/b5c8f8447795454f2a3104e6809cf9b2159b73');
INSERT INTO "run_scans" VALUES(13,9,10,'done',NULL,'cache/6b/704c701d2f9d50aba941d48048dfc9f3eb176d');
INSERT INTO "run_scans" VALUES(13,10,11,'done',NULL,'cache/4c/02339c7fab427b575c2b5c525ebebec28f4870');
INSERT INTO "run_scans" VALUES(13,11,12,'done',NULL,'cache/b4/44099e7d118601060e3053048762eb4b320aa2');
INSERT INTO "run_scans" VALUES(13,12,13,'done',NULL,'cache/41/9c873193557f853e7acd6826270ae656ac2e5c');
INSERT INTO "run_scans" VALUES(13,13,14,'done',NULL,'cache/30/a37195ddc4aac72427370ecf031ba58d8d5b92');
INSERT INTO "run_scans" VALUES(13,14,15,'done',NULL,'cache/35/97227979c88d7fcee8aad04318a812cf1e5640');
INSERT INTO "run_scans" VALUES(13,15,16,'done',NULL,'cache/2f/d4923cfded66392d4fc6878ff0b57fc6325160');
INSERT INTO "run_scans" VALUES(13,16,17,'done',NULL,'cache/90/7a0f4c0af8ca04177adaf8b389ccb13d46fb79');
INSERT INTO "run_scans" VALUES(13,17,18,'done',NULL,'cache/3e/7b6e4271bfcc3bc130f092ab7e379cba78b593');
INSERT INTO "run_scans" VALUES(13,18,19,'done',NULL,'cache/32/49a97f24cf8f4f5efb937b6c637c62dd3774e0');
INSERT INTO "run_scans" VALUES(13,19,20,'done',NULL,'cache/9e/dc4eb5ab511714a9ed3db8f7d1283b28e02ea2');
INSERT INTO "run_scans" VALUES(13,20,21,'done',NULL,'cache/92/9751127cf34adaedbd8f444beea73dbee2ef68');
INSERT INTO "run_scans" VALUES(13,21,22,'done',NULL,'cache/7e/468c9bc2e59105cb990eac3d4e44d1305ada72');
INSERT INTO "run_scans" VALUES(13,22,23,'done',NULL,'cache/e7/399c77c04c864b3e7189cbad9bb5a5d045c696');
INSERT INTO "run_scans" VALUES(13,23,24,'done',NULL,'cache/e6/30db5e9ca58a87d44ad8672ac7f8777771de09');
INSERT INTO "run_scans" VALUES(13,24,25,'failed','no retina found: nothing stands out from the background',NULL);
INSERT INTO "run_scans" VALUES(13,25,26,'failed','not a readable image or volume: its content is of no format that Foveal reads',NULL);
INSERT INTO "run_scans" VALUES(14,0,49,'done',NULL,'cache/50/666382929f7e01a7e7a4bcc0294ae4bdc3f40e');
INSERT INTO "run_scans" VALUES(14,1,50,'done',NULL,'cache/90/6b146a82168b062d9b217917c64c10bb809369');
INSERT INTO "run_scans" VALUES(14,2,51,'done',NULL,'cache/e9/9fe12f2701c54bfa3f7e84704294bb12c64273');
INSERT INTO "run_scans" VALUES(14,3,52,'done',NULL,'cache/87/f91e2951ba95b02970827ef8308bf5f89bd722');
INSERT INTO "run_scans" VALUES(14,4,53,'done',NULL,'cache/e3/1df569508674dd88ad4a5fa8ccc42fb890484c');
INSERT INTO "run_scans" VALUES(14,5,54,'done',NULL,'cache/4e/a5b9f95af5950b9836e413d3c176e15db132ac');
INSERT INTO "run_scans" VALUES(14,6,55,'done',NULL,'cache/4f/a6ba1488e762d6b4d15c841ea797cec4cc55be');
INSERT INTO "run_scans" VALUES(14,7,56,'done',NULL,'cache/77/6928b2bb511159679d5c253e812ae764f3252b');
INSERT INTO "run_scans" VALUES(14,8,57,'done',NULL,'cache/3e/be7b8ccc3d81dc070f451af5cdddd091b4533b');
INSERT INTO "run_scans" VALUES(14,9,58,'done',NULL,'cache/d0/984f718de46e4bf1dd75a4b08bd4adbbf6b1d8');
INSERT INTO "run_scans" VALUES(14,10,59,'done',NULL,'cache/5d/a5905e27c55f4943ec1a0c42bac09c97ae9f51');
INSERT INTO "run_scans" VALUES(14,11,60,'done',NULL,'cache/92/77f95ff722f479004bac0b8ac1a150735c3644');
INSERT INTO "run_scans" VALUES(14,12,61,'done',NULL,'cache/ec/de3a3630bc8adfebe5da163296fb852bbd5110');
INSERT INTO "run_scans" VALUES(14,13,62,'done',NULL,'cache/8f/3c9b1d5f0e8de3eaf67a421541fffa535419a0');
INSERT INTO "run_scans" VALUES(14,14,63,'done',NULL,'cache/19/828ae6bbf5b795d24c5021665b83e7c0a149c4');
INSERT INTO "run_scans" VALUES(14,15,64,'done',NULL,'cache/54/4a32dc971d0009f5692ecc0384e8ba035a2092');
INSERT INTO "run_scans" VALUES(14,16,65,'done',NULL,'cache/79/68967d848347249097307c2890910db61c05b9');
INSERT INTO "run_scans" VALUES(14,17,66,'done',NULL,'cache/59/1257bff70a6b973816e77f7405bc1a8ad24243');
INSERT INTO "run_scans" VALUES(14,18,67,'done',NULL,'cache/b4/5b217e6390b39344a00642011ac50319108226');
INSERT INTO "run_scans" VALUES(14,19,68,'done',NULL,'cache/24/b493ab993e96b8619266c19622274c2e6e29e4');
INSERT INTO "run_scans" VALUES(14,20,69,'done',NULL,'cache/49/acab96cbd7bfc759b6cf26b33de49143162956');
INSERT INTO "run_scans" VALUES(14,21,70,'done',NULL,'cache/05/48627ad3d7e5863019450d93c232ec9680b09c');
INSERT INTO "run_scans" VALUES(14,22,71,'done',NULL,'cache/bb/7435d3c78322ead0390d1112a6178af1a9e1dc');
INSERT INTO "run_scans" VALUES(14,23,72,'done',NULL,'cache/eb/6bca81912bf829724fd5476b6a13e6fefabed8');
INSERT INTO "run_scans" VALUES(14,24,73,'failed','no retina found: nothing stands out from the background',NULL);
INSERT INTO "run_scans" VALUES(14,25,74,'failed','not a readable image or volume: its content is of no format that Foveal reads',NULL);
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
	driven_at DOUBLE NOT NULL, findings JSON, protocol JSON, comparison INTEGER, variant TEXT, positive TEXT, split_by TEXT, segmenter TEXT, name TEXT, request JSON, data_digest TEXT, salt TEXT, 
	CONSTRAINT fk_runs_dataset_id FOREIGN KEY(dataset_id) REFERENCES datasets (id)
);
INSERT INTO "runs" VALUES(1,'train','done',1,'{"method": "fisher-vectors", "version": 2, "name": "oct", "base": null, "healthy": {"names": ["normal", "no", "nor", "healthy", "control", "gesund", "sain", "sano", "normale", "saudável", "gezond", "норма", "正常", "정상"], "handicap": 0.35}, "screening": {"sensitivity": 0.0}, "window": {"columns": 384, "above": 160, "below": 44, "degree": 4, "rescaling": 0.75, "gamma": true}, "patches": {"sizes": [24, 48], "gray_weight": 1.0, "places": true, "mirror": true}, "dictionary": {"atoms": 8, "axes": 48, "samples": 1500, "passes": 6}, "copies": {"rough": true, "sides": true}, "svm": {"C": 10.0, "balance": 0.1}, "vote": {"rule": "run", "run_share": 0.06, "min_run": 3}, "review": {"min_quality": 0.5, "doubted": 0.12}}',0,'{"python": "3.11.7", "foveal": "0.4.0", "numpy": "2.4.6", "numba": "0.68.1", "scipy": "1.17.1", "opencv-python-headless": "5.1.0.95", "pillow": "13.0.0", "scikit-image": "0.26.0", "scikit-learn": "1.9.1", "pywavelets": "1.9.0"}','["cysts", "drusen", "healthy"]','{"cysts": "cysts", "drusen": "drusen", "healthy": "healthy"}','oct',0,NULL,'2027-01-04 15:35:01.352243','2027-01-04 15:35:05.608783',1.79907690136401939387e+09,'[]',NULL,NULL,'oct atoms=8 samples=1500','cysts',NULL,NULL,NULL,'{"data": "/data/scans", "recipes": ["oct"], "settings": ["atoms=8", "samples=1500"], "model": "oct", "command": "foveal train /data/scans --recipe oct --set atoms=8 --set samples=1500 --model oct"}','176dfbafbbd7c12468be96aed32bf79d9c976cc9668d1a7a907e3b2daea59d9c',NULL);
INSERT INTO "runs" VALUES(2,'predict','done',1,'{"method": "fisher-vectors", "version": 2, "name": "oct", "base": null, "healthy": {"names": ["normal", "no", "nor", "healthy", "control", "gesund", "sain", "sano", "normale", "saudável", "gezond", "норма", "正常", "정상"], "handicap": 0.35}, "screening": {"sensitivity": 0.0}, "window": {"columns": 384, "above": 160, "below": 44, "degree": 4, "rescaling": 0.75, "gamma": true}, "patches": {"sizes": [24, 48], "gray_weight": 1.0, "places": true, "mirror": true}, "dictionary": {"atoms": 8, "axes": 48, "samples": 1500, "passes": 6}, "copies": {"rough": true, "sides": true}, "svm": {"C": 10.0, "balance": 0.1}, "vote": {"rule": "run", "run_share": 0.06, "min_run": 3}, "review": {"min_quality": 0.5, "doubted": 0.12}}',0,'{"python": "3.11.7", "foveal": "0.4.0", "numpy": "2.4.6", "numba": "0.68.1", "scipy": "1.17.1", "opencv-python-headless": "5.1.0.95", "pillow": "13.0.0", "scikit-image": "0.26.0", "scikit-learn": "1.9.1", "pywavelets": "1.9.0"}','["cysts", "drusen", "healthy"]','{"cysts": "cysts", "drusen": "drusen", "healthy": "healthy"}','oct',0,NULL,'2027-01-04 15:35:07.240213','2027-01-04 15:35:07.697472',1.79907690727201414106e+09,'[{"kind": "training_shares_patients", "message": "12 of 12 test patients also occur in the training data under the same id or header: if they are the same people, the figures are too high.", "examples": ["cysts-0", "cysts-1", "cysts-2", "cysts-3", "drusen-0", "drusen-1", "drusen-2", "drusen-3", "healthy-0", "healthy-1"]}, {"kind": "training_shares_images", "message": "25 of 26 test scans also occur in the training data, so the figures are too high.", "examples": ["/data/scans/cysts/cysts-0/macula/1.png = S1", "/data/scans/cysts/cysts-0/macula/2.jpg = S2", "/data/scans/cysts/cysts-1/macula/1.jpg = S3", "/data/scans/cysts/cysts-1/macula/2.jpg = S4", "/data/scans/cysts/cysts-2/macula/1.jpg = S5", "/data/scans/cysts/cysts-2/macula/2.jpg = S6", "/data/scans/cysts/cysts-3/macula/1.jpg = S7", "/data/scans/cysts/cysts-3/macula/2.jpg = S8", "/data/scans/drusen/drusen-0/macula/1.png = S9", "/data/scans/drusen/drusen-0/macula/2.jpg = S10"]}]',NULL,NULL,'oct',NULL,NULL,NULL,NULL,'{"data": "/data/scans", "model": "oct", "command": "foveal predict /data/scans --model oct"}','176dfbafbbd7c12468be96aed32bf79d9c976cc9668d1a7a907e3b2daea59d9c',NULL);
INSERT INTO "runs" VALUES(3,'train','done',1,'{"method": "sparse-coding", "version": 2, "name": "sun2017", "base": null, "healthy": {"names": ["normal", "no", "nor", "healthy", "control", "gesund", "sain", "sano", "normale", "saudável", "gezond", "норма", "正常", "정상"]}, "screening": {"sensitivity": 0.0}, "align": {"denoiser": "bm3d", "sigma": 45.0, "blur": 2.0, "median_size": 35, "closing_radius": 40, "opening_radius": 5, "rule": "sun", "line_margin": 0.01, "crop_margin": 0}, "sift": {"patch_size": 16, "step": 8, "smoothing": 0.8, "flat_threshold": 1.0}, "dictionary": {"atoms": 8, "penalty": 0.3, "samples": 1500, "passes": 1}, "pooling": {"levels": [4, 2, 1]}, "svm": {"C": 10.0}}',0,'{"python": "3.11.7", "foveal": "0.4.0", "numpy": "2.4.6", "numba": "0.68.1", "scipy": "1.17.1", "opencv-python-headless": "5.1.0.95", "pillow": "13.0.0", "scikit-image": "0.26.0", "scikit-learn": "1.9.1", "pywavelets": "1.9.0"}','["cysts", "drusen", "healthy"]','{"cysts": "cysts", "drusen": "drusen", "healthy": "healthy"}','sun2017',0,NULL,'2027-01-04 15:35:08.873687','2027-01-04 15:35:17.649883',1.79907691389398574828e+09,'[]',NULL,NULL,'sun2017 atoms=8 samples=1500','cysts',NULL,NULL,NULL,'{"data": "/data/scans", "recipes": ["sun2017"], "settings": ["atoms=8", "samples=1500"], "model": "sun2017", "command": "foveal train /data/scans --recipe sun2017 --set atoms=8 --set samples=1500 --model sun2017"}','176dfbafbbd7c12468be96aed32bf79d9c976cc9668d1a7a907e3b2daea59d9c',NULL);
INSERT INTO "runs" VALUES(4,'predict','done',1,'{"method": "sparse-coding", "version": 2, "name": "sun2017", "base": null, "healthy": {"names": ["normal", "no", "nor", "healthy", "control", "gesund", "sain", "sano", "normale", "saudável", "gezond", "норма", "正常", "정상"]}, "screening": {"sensitivity": 0.0}, "align": {"denoiser": "bm3d", "sigma": 45.0, "blur": 2.0, "median_size": 35, "closing_radius": 40, "opening_radius": 5, "rule": "sun", "line_margin": 0.01, "crop_margin": 0}, "sift": {"patch_size": 16, "step": 8, "smoothing": 0.8, "flat_threshold": 1.0}, "dictionary": {"atoms": 8, "penalty": 0.3, "samples": 1500, "passes": 1}, "pooling": {"levels": [4, 2, 1]}, "svm": {"C": 10.0}}',0,'{"python": "3.11.7", "foveal": "0.4.0", "numpy": "2.4.6", "numba": "0.68.1", "scipy": "1.17.1", "opencv-python-headless": "5.1.0.95", "pillow": "13.0.0", "scikit-image": "0.26.0", "scikit-learn": "1.9.1", "pywavelets": "1.9.0"}','["cysts", "drusen", "healthy"]','{"cysts": "cysts", "drusen": "drusen", "healthy": "healthy"}','sun2017',0,NULL,'2027-01-04 15:35:19.346523','2027-01-04 15:35:19.904664',1.79907691937800359727e+09,'[{"kind": "training_shares_patients", "message": "12 of 12 test patients also occur in the training data under the same id or header: if they are the same people, the figures are too high.", "examples": ["cysts-0", "cysts-1", "cysts-2", "cysts-3", "drusen-0", "drusen-1", "drusen-2", "drusen-3", "healthy-0", "healthy-1"]}, {"kind": "training_shares_images", "message": "25 of 26 test scans also occur in the training data, so the figures are too high.", "examples": ["/data/scans/cysts/cysts-0/macula/1.png = S1", "/data/scans/cysts/cysts-0/macula/2.jpg = S2", "/data/scans/cysts/cysts-1/macula/1.jpg = S3", "/data/scans/cysts/cysts-1/macula/2.jpg = S4", "/data/scans/cysts/cysts-2/macula/1.jpg = S5", "/data/scans/cysts/cysts-2/macula/2.jpg = S6", "/data/scans/cysts/cysts-3/macula/1.jpg = S7", "/data/scans/cysts/cysts-3/macula/2.jpg = S8", "/data/scans/drusen/drusen-0/macula/1.png = S9", "/data/scans/drusen/drusen-0/macula/2.jpg = S10"]}]',NULL,NULL,'sun2017',NULL,NULL,NULL,NULL,'{"data": "/data/scans", "model": "sun2017", "command": "foveal predict /data/scans --model sun2017"}','176dfbafbbd7c12468be96aed32bf79d9c976cc9668d1a7a907e3b2daea59d9c',NULL);
INSERT INTO "runs" VALUES(5,'evaluate','done',1,'{"method": "sparse-coding", "version": 2, "name": "sun2017", "base": null, "healthy": {"names": ["normal", "no", "nor", "healthy", "control", "gesund", "sain", "sano", "normale", "saudável", "gezond", "норма", "正常", "정상"]}, "screening": {"sensitivity": 0.0}, "align": {"denoiser": "bm3d", "sigma": 45.0, "blur": 2.0, "median_size": 35, "closing_radius": 40, "opening_radius": 5, "rule": "sun", "line_margin": 0.01, "crop_margin": 0}, "sift": {"patch_size": 16, "step": 8, "smoothing": 0.8, "flat_threshold": 1.0}, "dictionary": {"atoms": 8, "penalty": 0.3, "samples": 1500, "passes": 1}, "pooling": {"levels": [4, 2, 1]}, "svm": {"C": 10.0}}',0,'{"python": "3.11.7", "foveal": "0.4.0", "numpy": "2.4.6", "numba": "0.68.1", "scipy": "1.17.1", "opencv-python-headless": "5.1.0.95", "pillow": "13.0.0", "scikit-image": "0.26.0", "scikit-learn": "1.9.1", "pywavelets": "1.9.0"}','["cysts", "drusen", "healthy"]','{"cysts": "cysts", "drusen": "drusen", "healthy": "healthy"}',NULL,0,NULL,'2027-01-04 15:35:21.141172','2027-01-04 15:35:22.057121',1.79907692114999151226e+09,'[]','{"name": "folds", "folds": 2, "repeats": 1, "by_image": false}',NULL,'sun2017 atoms=8 samples=1500','cysts','patient',NULL,NULL,'{"data": "/data/scans", "recipes": ["sun2017"], "settings": ["atoms=8", "samples=1500"], "folds": 2, "command": "foveal evaluate /data/scans --recipe sun2017 --set atoms=8 --set samples=1500 --folds 2"}','176dfbafbbd7c12468be96aed32bf79d9c976cc9668d1a7a907e3b2daea59d9c',NULL);
INSERT INTO "runs" VALUES(6,'train','done',2,'{"method": "lens-coding", "version": 2, "name": "lens", "base": null, "healthy": {"names": ["normal", "no", "nor", "healthy", "control", "gesund", "sain", "sano", "normale", "saudável", "gezond", "норма", "正常", "정상"]}, "screening": {"sensitivity": 0.0}, "lens": {"find": true}, "tone": {"remove_glare": true, "gamma": 0.35}, "sift": {"patch_size": 32, "step": 8, "smoothing": 0.8, "flat_threshold": 0.1}, "dictionary": {"atoms": 8, "penalty": 0.4, "samples": 1500, "passes": 1}, "colour": {"weight": 0.35}, "svm": {"C": 3.0}}',0,'{"python": "3.11.7", "foveal": "0.4.0", "numpy": "2.4.6", "numba": "0.68.1", "scipy": "1.17.1", "opencv-python-headless": "5.1.0.95", "pillow": "13.0.0", "scikit-image": "0.26.0", "scikit-learn": "1.9.1", "pywavelets": "1.9.0"}','["cataract", "normal"]','{"cataract": "cataract", "normal": "normal"}','lens',0,NULL,'2027-01-04 15:35:23.378882','2027-01-04 15:35:25.491607',1.79907692338699388501e+09,'[]',NULL,NULL,'lens atoms=8 samples=1500','cataract',NULL,NULL,NULL,'{"data": "/data/eyes", "recipes": ["lens"], "settings": ["atoms=8", "samples=1500"], "model": "lens", "command": "foveal train /data/eyes --recipe lens --set atoms=8 --set samples=1500 --model lens"}','db93f6c22e923e5a08bd0b64ef509cfb63803dcad01b1b14f76ce74b1a26c89c',NULL);
INSERT INTO "runs" VALUES(7,'predict','done',3,'{"method": "lens-coding", "version": 2, "name": "lens", "base": null, "healthy": {"names": ["normal", "no", "nor", "healthy", "control", "gesund", "sain", "sano", "normale", "saudável", "gezond", "норма", "正常", "정상"]}, "screening": {"sensitivity": 0.0}, "lens": {"find": true}, "tone": {"remove_glare": true, "gamma": 0.35}, "sift": {"patch_size": 32, "step": 8, "smoothing": 0.8, "flat_threshold": 0.1}, "dictionary": {"atoms": 8, "penalty": 0.4, "samples": 1500, "passes": 1}, "colour": {"weight": 0.35}, "svm": {"C": 3.0}}',0,'{"python": "3.11.7", "foveal": "0.4.0", "numpy": "2.4.6", "numba": "0.68.1", "scipy": "1.17.1", "opencv-python-headless": "5.1.0.95", "pillow": "13.0.0", "scikit-image": "0.26.0", "scikit-learn": "1.9.1", "pywavelets": "1.9.0"}','["cataract", "normal"]','{"cataract": "cataract", "normal": "normal"}','lens',0,NULL,'2027-01-04 15:35:27.129022','2027-01-04 15:35:27.423856',1.79907692713700389855e+09,'[{"kind": "training_shares_patients", "message": "2 of 2 test patients also occur in the training data under the same id or header: if they are the same people, the figures are too high.", "examples": ["eye-0", "eye-4"]}, {"kind": "training_shares_images", "message": "2 of 2 test scans also occur in the training data, so the figures are too high.", "examples": ["/data/eyes/cataract/eye-0/visit/1.jpg = S27", "/data/eyes/normal/eye-4/visit/1.jpg = S31"]}]',NULL,NULL,'lens',NULL,NULL,NULL,NULL,'{"data": "/data/boxes.csv", "model": "lens", "command": "foveal predict /data/boxes.csv --model lens"}','e2646d334cba3905b3d96489742db30dd17c3e6eb39f342f846dd7958b28a677',NULL);
INSERT INTO "runs" VALUES(8,'train','done',2,'{"method": "wang2017", "version": 2, "name": "wang2017-3", "base": null, "healthy": {"names": ["normal", "no", "nor", "healthy", "control", "gesund", "sain", "sano", "normale", "saudável", "gezond", "норма", "正常", "정상"]}, "screening": {"sensitivity": 0.0}, "lens": {"find": true}, "features": {"kind": "texture", "distance": 1, "gradient_levels": 10}, "classifier": {"kind": "genetic", "C": 1.0, "individuals": 30, "crossover": 0.7, "mutation": 0.3, "steps": 5, "repeats": 1}}',0,'{"python": "3.11.7", "foveal": "0.4.0", "numpy": "2.4.6", "numba": "0.68.1", "scipy": "1.17.1", "opencv-python-headless": "5.1.0.95", "pillow": "13.0.0", "scikit-image": "0.26.0", "scikit-learn": "1.9.1", "pywavelets": "1.9.0"}','["cataract", "normal"]','{"cataract": "cataract", "normal": "normal"}','wang',0,NULL,'2027-01-04 15:35:28.666947','2027-01-04 15:35:33.274109',1799076928.67399,'[]',NULL,NULL,'wang2017-3 steps=5 repeats=1','cataract',NULL,NULL,NULL,'{"data": "/data/eyes", "recipes": ["wang2017-3"], "settings": ["steps=5", "repeats=1"], "model": "wang", "command": "foveal train /data/eyes --recipe wang2017-3 --set steps=5 --set repeats=1 --model wang"}','db93f6c22e923e5a08bd0b64ef509cfb63803dcad01b1b14f76ce74b1a26c89c',NULL);
INSERT INTO "runs" VALUES(9,'predict','done',2,'{"method": "wang2017", "version": 2, "name": "wang2017-3", "base": null, "healthy": {"names": ["normal", "no", "nor", "healthy", "control", "gesund", "sain", "sano", "normale", "saudável", "gezond", "норма", "正常", "정상"]}, "screening": {"sensitivity": 0.0}, "lens": {"find": true}, "features": {"kind": "texture", "distance": 1, "gradient_levels": 10}, "classifier": {"kind": "genetic", "C": 1.0, "individuals": 30, "crossover": 0.7, "mutation": 0.3, "steps": 5, "repeats": 1}}',0,'{"python": "3.11.7", "foveal": "0.4.0", "numpy": "2.4.6", "numba": "0.68.1", "scipy": "1.17.1", "opencv-python-headless": "5.1.0.95", "pillow": "13.0.0", "scikit-image": "0.26.0", "scikit-learn": "1.9.1", "pywavelets": "1.9.0"}','["cataract", "normal"]','{"cataract": "cataract", "normal": "normal"}','wang',0,NULL,'2027-01-04 15:35:34.957498','2027-01-04 15:35:35.526162',1.79907693496701574318e+09,'[{"kind": "training_shares_patients", "message": "8 of 8 test patients also occur in the training data under the same id or header: if they are the same people, the figures are too high.", "examples": ["eye-0", "eye-1", "eye-2", "eye-3", "eye-4", "eye-5", "eye-6", "eye-7"]}, {"kind": "training_shares_images", "message": "8 of 8 test scans also occur in the training data, so the figures are too high.", "examples": ["/data/eyes/cataract/eye-0/visit/1.jpg = S27", "/data/eyes/cataract/eye-1/visit/1.jpg = S28", "/data/eyes/cataract/eye-2/visit/1.jpg = S29", "/data/eyes/cataract/eye-3/visit/1.jpg = S30", "/data/eyes/normal/eye-4/visit/1.jpg = S31", "/data/eyes/normal/eye-5/visit/1.jpg = S32", "/data/eyes/normal/eye-6/visit/1.jpg = S33", "/data/eyes/normal/eye-7/visit/1.jpg = S34"]}]',NULL,NULL,'wang2017-3',NULL,NULL,NULL,NULL,'{"data": "/data/eyes", "model": "wang", "command": "foveal predict /data/eyes --model wang"}','db93f6c22e923e5a08bd0b64ef509cfb63803dcad01b1b14f76ce74b1a26c89c',NULL);
INSERT INTO "runs" VALUES(10,'evaluate','done',4,'{"method": "wang2017", "version": 2, "name": "wang2017-4", "base": null, "healthy": {"names": ["normal", "no", "nor", "healthy", "control", "gesund", "sain", "sano", "normale", "saudável", "gezond", "норма", "正常", "정상"]}, "screening": {"sensitivity": 0.0}, "lens": {"find": true}, "features": {"kind": "texture", "distance": 1, "gradient_levels": 10}, "classifier": {"kind": "knn", "k": 1}}',0,'{"python": "3.11.7", "foveal": "0.4.0", "numpy": "2.4.6", "numba": "0.68.1", "scipy": "1.17.1", "opencv-python-headless": "5.1.0.95", "pillow": "13.0.0", "scikit-image": "0.26.0", "scikit-learn": "1.9.1", "pywavelets": "1.9.0"}','["cataract", "normal"]','{"cataract": "cataract", "normal": "normal"}',NULL,0,NULL,'2027-01-04 15:35:37.172638','2027-01-04 15:35:37.924242',1.79907693718699955944e+09,'[]','{"name": "folds", "folds": 2, "repeats": 1, "by_image": false}',10,'wang2017-4 k=1','cataract','image',NULL,NULL,'{"data": "/data/eyes.csv", "recipes": ["wang2017-4"], "settings": ["k=1,3"], "folds": 2, "command": "foveal evaluate /data/eyes.csv --recipe wang2017-4 --set k=1,3 --folds 2"}','db93f6c22e923e5a08bd0b64ef509cfb63803dcad01b1b14f76ce74b1a26c89c',NULL);
INSERT INTO "runs" VALUES(11,'evaluate','done',4,'{"method": "wang2017", "version": 2, "name": "wang2017-4", "base": null, "healthy": {"names": ["normal", "no", "nor", "healthy", "control", "gesund", "sain", "sano", "normale", "saudável", "gezond", "норма", "正常", "정상"]}, "screening": {"sensitivity": 0.0}, "lens": {"find": true}, "features": {"kind": "texture", "distance": 1, "gradient_levels": 10}, "classifier": {"kind": "knn", "k": 3}}',0,'{"python": "3.11.7", "foveal": "0.4.0", "numpy": "2.4.6", "numba": "0.68.1", "scipy": "1.17.1", "opencv-python-headless": "5.1.0.95", "pillow": "13.0.0", "scikit-image": "0.26.0", "scikit-learn": "1.9.1", "pywavelets": "1.9.0"}','["cataract", "normal"]','{"cataract": "cataract", "normal": "normal"}',NULL,0,NULL,'2027-01-04 15:35:37.177348','2027-01-04 15:35:37.925996',1.79907693720200657838e+09,'[]','{"name": "folds", "folds": 2, "repeats": 1, "by_image": false}',10,'wang2017-4 k=3','cataract','image',NULL,NULL,'{"data": "/data/eyes.csv", "recipes": ["wang2017-4"], "settings": ["k=1,3"], "folds": 2, "command": "foveal evaluate /data/eyes.csv --recipe wang2017-4 --set k=1,3 --folds 2"}','db93f6c22e923e5a08bd0b64ef509cfb63803dcad01b1b14f76ce74b1a26c89c',NULL);
INSERT INTO "runs" VALUES(12,'predict','done',5,'{"method": "network", "version": 1, "name": "macula", "base": null, "healthy": {"names": ["normal", "no", "nor", "healthy", "control"]}, "screening": {"sensitivity": 0.0}, "adaptation": {"strength": 1.0}, "vote": {"rule": "run", "run_share": 0.06, "min_run": 3}}',0,'{"python": "3.11.7", "foveal": "0.4.0", "numpy": "2.4.6", "numba": "0.68.1", "scipy": "1.17.1", "opencv-python-headless": "5.1.0.95", "pillow": "13.0.0", "scikit-image": "0.26.0", "scikit-learn": "1.9.1", "pywavelets": "1.9.0"}','["AMD", "DME", "ERM", "NORMAL", "RVO", "VID"]','{}','macula',0,NULL,'2027-01-04 15:35:39.913886','2027-01-04 15:35:40.397662',1.79907693992301368716e+09,'[]',NULL,NULL,'macula',NULL,NULL,'2ec2a139647575cd',NULL,'{"data": "/data/exports", "labelled": false, "command": "foveal predict /data/exports --unlabelled"}','86ff098685579614e1b14b6fffe58fa5cc3738e672a580a49212f6b9af3e3bba',NULL);
INSERT INTO "runs" VALUES(13,'train','done',1,'{"method": "network", "version": 1, "name": "macula, adapted", "base": "models/a7868599709cd04b602b7124c485b0a7a108487f.npz", "healthy": {"names": ["normal", "no", "nor", "healthy", "control"]}, "screening": {"sensitivity": 0.0}, "adaptation": {"strength": 1.0}, "vote": {"rule": "run", "run_share": 0.06, "min_run": 3}}',0,'{"python": "3.11.7", "foveal": "0.4.0", "numpy": "2.4.6", "numba": "0.68.1", "scipy": "1.17.1", "opencv-python-headless": "5.1.0.95", "pillow": "13.0.0", "scikit-image": "0.26.0", "scikit-learn": "1.9.1", "pywavelets": "1.9.0"}','["cysts", "drusen", "healthy"]','{"cysts": "cysts", "drusen": "drusen", "healthy": "healthy"}','adapted',0,NULL,'2027-01-04 15:35:42.186827','2027-01-04 15:35:43.030419',1.79907694219699048994e+09,'[]',NULL,NULL,'macula, adapted','cysts',NULL,NULL,NULL,'{"data": "/data/scans", "base": "macula", "model": "adapted", "command": "foveal train /data/scans --from macula --model adapted"}','176dfbafbbd7c12468be96aed32bf79d9c976cc9668d1a7a907e3b2daea59d9c',NULL);
INSERT INTO "runs" VALUES(14,'predict','done',6,'{"method": "network", "version": 1, "name": "macula, adapted", "base": "models/a7868599709cd04b602b7124c485b0a7a108487f.npz", "healthy": {"names": ["normal", "no", "nor", "healthy", "control"]}, "screening": {"sensitivity": 0.0}, "adaptation": {"strength": 1.0}, "vote": {"rule": "run", "run_share": 0.06, "min_run": 3}}',0,'{"python": "3.11.7", "foveal": "0.4.0", "numpy": "2.4.6", "numba": "0.68.1", "scipy": "1.17.1", "opencv-python-headless": "5.1.0.95", "pillow": "13.0.0", "scikit-image": "0.26.0", "scikit-learn": "1.9.1", "pywavelets": "1.9.0"}','["drusen", "healthy"]','{}','adapted',0,NULL,'2027-01-04 15:35:44.784948','2027-01-04 15:35:45.484045',1.79907694479399919511e+09,'[{"kind": "training_shares_images", "message": "25 of 26 test scans also occur in the training data, so the figures are too high.", "examples": ["/data/scans/cysts/cysts-0/macula/1.png = S1", "/data/scans/cysts/cysts-0/macula/2.jpg = S2", "/data/scans/cysts/cysts-1/macula/1.jpg = S3", "/data/scans/cysts/cysts-1/macula/2.jpg = S4", "/data/scans/cysts/cysts-2/macula/1.jpg = S5", "/data/scans/cysts/cysts-2/macula/2.jpg = S6", "/data/scans/cysts/cysts-3/macula/1.jpg = S7", "/data/scans/cysts/cysts-3/macula/2.jpg = S8", "/data/scans/drusen/drusen-0/macula/1.png = S9", "/data/scans/drusen/drusen-0/macula/2.jpg = S10"]}]',NULL,NULL,'macula, adapted',NULL,NULL,'2ec2a139647575cd',NULL,'{"data": "/data/scans", "model": "adapted", "labelled": false, "classes": ["drusen", "healthy"], "measure": true, "command": "foveal predict /data/scans --model adapted --unlabelled --classes drusen,healthy --measure"}','735ee452f0356fe976c5b7fbc51bd42270e2cdeba547082560978b948ef45a4a',NULL);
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
INSERT INTO "scans" VALUES(49,33,'/data/scans/cysts/cysts-0/macula/1.png','7f5948cd66c3ff2072bb07793c0e225ddaa37f7404efa0e8a106fa10a9974e6e','55d7939ba8606a64479b269b58649164a79b6ebb582c910566c3c472f5542b57','cbb6c44ae6226d172002e9cb96f625274da5eadaa33fd1fa',1,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(50,33,'/data/scans/cysts/cysts-0/macula/2.jpg','60a157aa4db712fccc1d1e14d6ec62592579e80e01ce85562349e8675971f843','fa72162711cde998ee628e67bb99719800648e67cf9b73983264ccd34d9f832c','60a157aa4db712fccc1d1e14d6ec62592579e80e01ce8556',2,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(51,34,'/data/scans/cysts/cysts-1/macula/1.jpg','5e26d949cf48c0cede01a1619b6cd941ee7c16e0e91764ff546cdd901739e057','ffdb1e180026c167f4d11e9cdf7c79e719cb8418c63679e739c98618ee360777','5e26d949cf48c0cede01a1619b6cd941ee7c16e0e91764ff',1,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(52,34,'/data/scans/cysts/cysts-1/macula/2.jpg','9e2adbe6c5ee0f70b3b103d19ab867a2fe0e0fda8fd205a8929fc68b581233f8','efb23532184dd9cde6b6a632db497bcd2cb68432ce4d338f919278483eed8f77','9e2adbe6c5ee0f70b3b103d19ab867a2fe0e0fda8fd205a8',2,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(53,35,'/data/scans/cysts/cysts-2/macula/1.jpg','66f49952f9dd32b94963222fff25aba0896ecee38a241280c189b6ef43cabf82','f7cd2b0d0832d4f3c7cdaf0cfcf310f20b0ce74d64f318b2bbcc030d4633ffd9','66f49952f9dd32b94963222fff25aba0896ecee38a241280',1,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(54,35,'/data/scans/cysts/cysts-2/macula/2.jpg','4acf51169c3714796e1a3f52ba370c3c3c21bd62e8cd1fd7b3aef406323c0eb4','577a970eb39979f14cc6ce0e533131f1ae4e4e0e59b3b131b24c464c8493e9b3','4acf51169c3714796e1a3f52ba370c3c3c21bd62e8cd1fd7',2,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(55,36,'/data/scans/cysts/cysts-3/macula/1.jpg','6d8c31aef4a01789900cbc61873d83cf9ea5cd23008333b7205a8e1d50118248','f5d315830224f87ccd9b8fc3f36c30388cd3cdc7732c31589cc34fa48278f039','6d8c31aef4a01789900cbc61873d83cf9ea5cd23008333b7',1,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(56,36,'/data/scans/cysts/cysts-3/macula/2.jpg','195d6969cf53af883245aa78884796c4944499869aafe87e9f2df06c5cb6a1c6','5d9d999da26266e75d9d9b3873e784d9ee1c7bb211f5844c6e635191b9945e66','195d6969cf53af883245aa78884796c4944499869aafe87e',2,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(57,37,'/data/scans/drusen/drusen-0/macula/1.png','84b310325c3c37504a9edcc969c8703d138cd11625f7ee8c86967ef50c754f4f','f9d8b13826220998ccdd4e27f90ab17836f60c83c918f6761627f909bcd82ef6','da0ae5166524566716d4ae19c6aec22b867e62f224acb600',1,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(58,37,'/data/scans/drusen/drusen-0/macula/2.jpg','cf5b0dff26f8dc2d49d28f543e845fcaf1fba6099fd43f1b745b33572b8fee22','edcd19cc127329cde42cc632e95cf9ad12330a52eccd57b78252f9cc7da50e73','cf5b0dff26f8dc2d49d28f543e845fcaf1fba6099fd43f1b',2,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(59,38,'/data/scans/drusen/drusen-1/macula/1.jpg','875d87ac6aeea16d1654abce854687abd10d4938080dbe525e85bc826683cccb','83c212b13d1b8bc6cd217d1d82e613b17d39eac681e23639aa46c1e27d19ba5e','875d87ac6aeea16d1654abce854687abd10d4938080dbe52',1,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(60,38,'/data/scans/drusen/drusen-1/macula/2.jpg','52d60aa353a366e2d4b499d42664474e98983f2ae865066f936267090879a9c6','4149b9c39ab666695f3690b6b169bf3662b645499900a0b66649cd0810b656c9','52d60aa353a366e2d4b499d42664474e98983f2ae865066f',2,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(61,39,'/data/scans/drusen/drusen-2/macula/1.jpg','a6807163b41c0e10c41829d191990d02c821421f16cd470b4201b6480f1f2255','ea7c33b30580ea7cd5bbcf83fa7c35bd0187ca50f4bf2b86ea5075bf098bc240','a6807163b41c0e10c41829d191990d02c821421f16cd470b',1,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(62,39,'/data/scans/drusen/drusen-2/macula/2.jpg','276dccdf816ba5dd2af26ce427149a1d200688dabc380d1b88c89426883746b3','f59231b70b6d1092ecd2ca6df192bd923a6d022cc492ff6f136df092bcc70f6f','276dccdf816ba5dd2af26ce427149a1d200688dabc380d1b',2,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(63,40,'/data/scans/drusen/drusen-3/macula/1.jpg','2134880454ae931414837a15961b48eac25e273f2bb5cc534f5a1e17ad5fbebd','2c9299be9b6d2c9266685b6d1896b36047696c97d19e9b692c92e616436d18d1','2134880454ae931414837a15961b48eac25e273f2bb5cc53',1,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(64,40,'/data/scans/drusen/drusen-3/macula/2.jpg','d3fce7fe85a8dea043fb5108e0e73df6f270ee92ffea316a741342e2cd8ce8f7','452d992dbad223ac672d56d2519edd2db251229e6dadd96992da4716f56524d9','d3fce7fe85a8dea043fb5108e0e73df6f270ee92ffea316a',2,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(65,41,'/data/scans/healthy/healthy-0/macula/1.png','8667a42c4e4e88cd3782e6ad83ac0c05845a0dabf96876a306f8cc66c58e1a8c','ff563bbb122991cdcc964667f7f8b99809270043ecda67f44121f99abfeb02e6','ee1e00e5276711bee47c760669c98ff8638912b5968884a5',1,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(66,41,'/data/scans/healthy/healthy-0/macula/2.jpg','cc650f29445ed4998ee1ec4a9c0993b9636fb139fc8ba1aa9e9d6b5c7f57dc3a','510cb3fdbb3744064cda19331365b6ec6c4a4d3991bfb2c46c4ce63b099359e4','cc650f29445ed4998ee1ec4a9c0993b9636fb139fc8ba1aa',2,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(67,42,'/data/scans/healthy/healthy-1/macula/1.jpg','f374c646431cd971b92ac2cb3c8c103dcf8928e83489ad7021ecf57c2bf73ab7','5137b342bba8405f4c6c4db8b353b8484cbb4fb79341b10364bace7c29675113','f374c646431cd971b92ac2cb3c8c103dcf8928e83489ad70',1,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(68,42,'/data/scans/healthy/healthy-1/macula/2.jpg','86912e24437b1931c0e851d6b9d4fd133ec8ff1927460295d7cc414f7a502aad','554499c1aaa96e2e4666e18d59939177a77c2e28488b91d1b539622fd5422dd1','86912e24437b1931c0e851d6b9d4fd133ec8ff1927460295',2,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(69,43,'/data/scans/healthy/healthy-2/macula/1.jpg','2f1b8d5fbf7dc7e56489ed3bb1697c700f41634f851ff5859c303ba06168ae19','f527337312f8dd81ccaecefcb35333030c88cceff6673210b39a5cc90c84c666','2f1b8d5fbf7dc7e56489ed3bb1697c700f41634f851ff585',1,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(70,43,'/data/scans/healthy/healthy-2/macula/2.jpg','8b8c15f16293b03efb206233f9816105028ba1fedf5aaaeeb5456902f59ca301','555d9414a2672ada4ceacca17b25531e955bacd36aba522097672acdc2b995f0','8b8c15f16293b03efb206233f9816105028ba1fedf5aaaee',2,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(71,44,'/data/scans/healthy/healthy-3/macula/1.jpg','eec9cc36250acd253f5631dc438400b82efba6ef95278d016eacc9fb7c472700','5514b32ab37304cc4c8c4c335373b32eaccc6cd55933932236c8d4ddacb22bb3','eec9cc36250acd253f5631dc438400b82efba6ef95278d01',1,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(72,44,'/data/scans/healthy/healthy-3/macula/2.jpg','5f414dda29686c58071018551c26bb14f00c8d2082437bdce9c60818abe528f5','ffc43107010bcef8eef4ef03f11639fc0ec9c649fdf33b92024cccff0efb4300','5f414dda29686c58071018551c26bb14f00c8d2082437bdc',2,'{"file_shape": [128, 144]}',NULL,NULL);
INSERT INTO "scans" VALUES(73,44,'/data/scans/healthy/healthy-3/macula/3.png','e50c38625c8b7ae099d54c5d3c9d3f2fab92b9f7ad2db5a4568138212ccc4d78',NULL,'7373d93c0cc4bf540ee0e6279ba16a8694eb8bffd10a83bc',3,'{"file_shape": [64, 64]}',NULL,NULL);
INSERT INTO "scans" VALUES(74,44,'/data/scans/healthy/healthy-3/macula/4.png',NULL,NULL,NULL,4,NULL,NULL,NULL);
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
INSERT INTO "site" VALUES('82200d4a554b487b8935dcc2ba53ddb1');
CREATE TABLE stamps (
	token TEXT NOT NULL, 
	CONSTRAINT pk_stamps PRIMARY KEY (token)
);
INSERT INTO "stamps" VALUES('8b905892f5514d0d8af2f9b812480e0d');
INSERT INTO "stamps" VALUES('31789789f22c4e3b98bb55b6f7c7b0a7');
INSERT INTO "stamps" VALUES('19c6744b0b0b4aad9e87d8b9ea7af4ad');
INSERT INTO "stamps" VALUES('39dba9948456478eb8e5a2fbdc54d96d');
INSERT INTO "stamps" VALUES('ce979f989f804798adabc97b8e86d43d');
INSERT INTO "stamps" VALUES('07a36c563f9648e19812b9980bd30bd1');
INSERT INTO "stamps" VALUES('808cc6b9641f46beb59aaaf1af6a5f6d');
INSERT INTO "stamps" VALUES('a9fbeea96e604ca49d689da179afa713');
INSERT INTO "stamps" VALUES('3fa022b71ecc4ff29d718384b9897e36');
INSERT INTO "stamps" VALUES('d1d57d1770e9414cb8f365eef5c624ac');
INSERT INTO "stamps" VALUES('f09cdd5606c14afb97dcac8c24c39d3f');
INSERT INTO "stamps" VALUES('28b6a6e17f9c43028e16f61f4edf2b91');
INSERT INTO "stamps" VALUES('ed694bc785334b73ba3a03c99d48daa3');
INSERT INTO "stamps" VALUES('c4c2e13899e74bc4951c01b88af9d3e0');
INSERT INTO "stamps" VALUES('0660ce874d8343d79ea0b83b3103df7e');
INSERT INTO "stamps" VALUES('899722d464e047398fa7cb5105e5092a');
INSERT INTO "stamps" VALUES('a6e1a10dce0d41b897bf2f33fb320d72');
INSERT INTO "stamps" VALUES('ead04fd9c64946e3a745e3d5cd2bbf73');
INSERT INTO "stamps" VALUES('ec01a5c9ae874047aff1fea3520cdf7b');
INSERT INTO "stamps" VALUES('f26c73865d76451da868a09587fb048b');
INSERT INTO "stamps" VALUES('4a89c2dea6ac461bba62aa1ac39fd6f8');
INSERT INTO "stamps" VALUES('7f1ad215d5bb4770b5e94676f9656692');
INSERT INTO "stamps" VALUES('d8cf94032290476cb29f869ddcf14558');
INSERT INTO "stamps" VALUES('aff255df864340929f53412e525504c7');
CREATE TABLE users (
	name TEXT NOT NULL, 
	role TEXT NOT NULL, 
	password_hash TEXT, 
	masked BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_users PRIMARY KEY (name)
);
INSERT INTO "users" VALUES('grader','grader',NULL,0,'2027-01-04 15:35:46.011047');
CREATE TABLE verdicts (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	level TEXT NOT NULL, 
	content TEXT NOT NULL, 
	grader TEXT NOT NULL, 
	label TEXT NOT NULL, 
	request TEXT NOT NULL, 
	comment TEXT, 
	masked BOOLEAN NOT NULL, 
	given_at DATETIME NOT NULL, 
	CONSTRAINT uq_verdicts_grader_request UNIQUE (grader, request)
);
INSERT INTO "verdicts" VALUES(1,'volume','098ceb71bdf26e1dfa9cf085aba5f245b9c954e63d6b6c946b595d4724d70c46','grader','drusen','13f28b76f872ab96be2a6b932ab3e6b5','größer',0,'2027-01-04 15:35:48.509575');
INSERT INTO "verdicts" VALUES(2,'scan','60a157aa4db712fccc1d1e14d6ec62592579e80e01ce85562349e8675971f843','grader','drusen','79bfda41ddc67dd6c7fc10b414bfe30f',NULL,0,'2027-01-04 15:35:48.515854');
CREATE TABLE "volumes" (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	patient_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	label TEXT, 
	eye TEXT, 
	visit TEXT, 
	exam_date DATE, content TEXT, 
	CONSTRAINT fk_volumes_patient_id FOREIGN KEY(patient_id) REFERENCES patients (id)
);
INSERT INTO "volumes" VALUES(1,1,'cysts/cysts-0/macula','cysts',NULL,NULL,NULL,'098ceb71bdf26e1dfa9cf085aba5f245b9c954e63d6b6c946b595d4724d70c46');
INSERT INTO "volumes" VALUES(2,2,'cysts/cysts-1/macula','cysts',NULL,NULL,NULL,'dbb0d8aae5cbfa56be3b3a17dd5fe30609a2d3b395d29f07bbadc35ac2bf6c6d');
INSERT INTO "volumes" VALUES(3,3,'cysts/cysts-2/macula','cysts',NULL,NULL,NULL,'26a25d95335e83932f35f8f48f832987904775e39d5f4f0e204c0630305ef228');
INSERT INTO "volumes" VALUES(4,4,'cysts/cysts-3/macula','cysts',NULL,NULL,NULL,'be9c564490089d2f249c0a58f23a51ff588d98065983ecd67acb9400f3e55975');
INSERT INTO "volumes" VALUES(5,5,'drusen/drusen-0/macula','drusen',NULL,NULL,NULL,'ca4d97ea08cf8eab8cbeda218cd062db3772bfcc74feebaecb099b203ec0fbdc');
INSERT INTO "volumes" VALUES(6,6,'drusen/drusen-1/macula','drusen',NULL,NULL,NULL,'43611115f3ef04e06ce61dd5d7790c756fa0fc942b902b8bc666ca2608344f31');
INSERT INTO "volumes" VALUES(7,7,'drusen/drusen-2/macula','drusen',NULL,NULL,NULL,'36876617c774451ef312aec867250ac8f6b6c30da035ba92b9284f9a58c0c0a5');
INSERT INTO "volumes" VALUES(8,8,'drusen/drusen-3/macula','drusen',NULL,NULL,NULL,'08a24406870980297f8be1f712ae3be23b4cf956e55b8445a1dfb8f0cc9a9bc2');
INSERT INTO "volumes" VALUES(9,9,'healthy/healthy-0/macula','healthy',NULL,NULL,NULL,'a4d4c5156889b1d844f92031390d82f52a8e8446f436cdb51153cbb50680db05');
INSERT INTO "volumes" VALUES(10,10,'healthy/healthy-1/macula','healthy',NULL,NULL,NULL,'76e6684b3bbe2e5918613d9a2be512ff7c7b5efd84ef5d79dc6665d683983ee5');
INSERT INTO "volumes" VALUES(11,11,'healthy/healthy-2/macula','healthy',NULL,NULL,NULL,'9aa85a6e7bb61b14299741113afb8bf9a244fea90daee457215349f81e6bdd26');
INSERT INTO "volumes" VALUES(12,12,'healthy/healthy-3/macula','healthy',NULL,NULL,NULL,'15d5f82e031de5b360deda0093bdb8269f16ad65035a990e91db5724c77ef4a6');
INSERT INTO "volumes" VALUES(13,13,'cataract/eye-0/visit','cataract',NULL,NULL,NULL,'2848015e93354a939fc03a5aac36cda47052690744f529945a6929993b226bf7');
INSERT INTO "volumes" VALUES(14,14,'cataract/eye-1/visit','cataract',NULL,NULL,NULL,'0a7ddf9b4343aadb1b13254830fd75a59d309aea758a872ed0b01ea17a8db622');
INSERT INTO "volumes" VALUES(15,15,'cataract/eye-2/visit','cataract',NULL,NULL,NULL,'8e0bbbb0048a28b7cb76c262a0e3fd6ca391b6cc2026b571d06c2ecc674d1674');
INSERT INTO "volumes" VALUES(16,16,'cataract/eye-3/visit','cataract',NULL,NULL,NULL,'c386c4503c5a9db65a0d5b88acfb377f6cba675fba9cf16bdb8bda69933430dd');
INSERT INTO "volumes" VALUES(17,17,'normal/eye-4/visit','normal',NULL,NULL,NULL,'d57c8c6d057e2303427dd16ec50f13a65685b50e7415a9aa2e49edb50898de40');
INSERT INTO "volumes" VALUES(18,18,'normal/eye-5/visit','normal',NULL,NULL,NULL,'ffd78247538efad5f272a0a28beaecafae589df3c36a68ef912ead101beb1e7e');
INSERT INTO "volumes" VALUES(19,19,'normal/eye-6/visit','normal',NULL,NULL,NULL,'8867ca5a75ac8f13afa40502b15ccf0a99ab41c9d59f4e704e5e50b99d1ae779');
INSERT INTO "volumes" VALUES(20,20,'normal/eye-7/visit','normal',NULL,NULL,NULL,'c03feb5013c0d6090a012e6dbebb4ee3276d24bd3e385159203c83ff533bfe71');
INSERT INTO "volumes" VALUES(21,21,'eyes/cataract/eye-0/visit/1.jpg at 73,56','cataract',NULL,NULL,NULL,'58ed7b1548f5f10037d12381d8c179a3477331cf0974e9135625fe68b5970ade');
INSERT INTO "volumes" VALUES(22,22,'eyes/normal/eye-4/visit/1.jpg at 73,55','normal',NULL,NULL,NULL,'055042663f937a31931469f85a98393c55816511b1dab662251ceea19f9f416e');
INSERT INTO "volumes" VALUES(23,23,'eyes/cataract/eye-0/visit/1.jpg','cataract',NULL,NULL,NULL,'2848015e93354a939fc03a5aac36cda47052690744f529945a6929993b226bf7');
INSERT INTO "volumes" VALUES(24,24,'eyes/cataract/eye-1/visit/1.jpg','cataract',NULL,NULL,NULL,'0a7ddf9b4343aadb1b13254830fd75a59d309aea758a872ed0b01ea17a8db622');
INSERT INTO "volumes" VALUES(25,25,'eyes/cataract/eye-2/visit/1.jpg','cataract',NULL,NULL,NULL,'8e0bbbb0048a28b7cb76c262a0e3fd6ca391b6cc2026b571d06c2ecc674d1674');
INSERT INTO "volumes" VALUES(26,26,'eyes/cataract/eye-3/visit/1.jpg','cataract',NULL,NULL,NULL,'c386c4503c5a9db65a0d5b88acfb377f6cba675fba9cf16bdb8bda69933430dd');
INSERT INTO "volumes" VALUES(27,27,'eyes/normal/eye-4/visit/1.jpg','normal',NULL,NULL,NULL,'d57c8c6d057e2303427dd16ec50f13a65685b50e7415a9aa2e49edb50898de40');
INSERT INTO "volumes" VALUES(28,28,'eyes/normal/eye-5/visit/1.jpg','normal',NULL,NULL,NULL,'ffd78247538efad5f272a0a28beaecafae589df3c36a68ef912ead101beb1e7e');
INSERT INTO "volumes" VALUES(29,29,'eyes/normal/eye-6/visit/1.jpg','normal',NULL,NULL,NULL,'8867ca5a75ac8f13afa40502b15ccf0a99ab41c9d59f4e704e5e50b99d1ae779');
INSERT INTO "volumes" VALUES(30,30,'eyes/normal/eye-7/visit/1.jpg','normal',NULL,NULL,NULL,'c03feb5013c0d6090a012e6dbebb4ee3276d24bd3e385159203c83ff533bfe71');
INSERT INTO "volumes" VALUES(31,31,'series/IM1',NULL,NULL,NULL,'2024-05-01','ae7f03a0654187605162116b5252e63827be5f44c31c21f2251fa327b221ddd0');
INSERT INTO "volumes" VALUES(32,32,'stack.npy',NULL,NULL,NULL,NULL,'5e5da238364f4557e4dcc9564077a551de8f57c195fb6181399b1b6a7971af1b');
INSERT INTO "volumes" VALUES(33,33,'cysts/cysts-0/macula',NULL,NULL,NULL,NULL,'098ceb71bdf26e1dfa9cf085aba5f245b9c954e63d6b6c946b595d4724d70c46');
INSERT INTO "volumes" VALUES(34,34,'cysts/cysts-1/macula',NULL,NULL,NULL,NULL,'dbb0d8aae5cbfa56be3b3a17dd5fe30609a2d3b395d29f07bbadc35ac2bf6c6d');
INSERT INTO "volumes" VALUES(35,35,'cysts/cysts-2/macula',NULL,NULL,NULL,NULL,'26a25d95335e83932f35f8f48f832987904775e39d5f4f0e204c0630305ef228');
INSERT INTO "volumes" VALUES(36,36,'cysts/cysts-3/macula',NULL,NULL,NULL,NULL,'be9c564490089d2f249c0a58f23a51ff588d98065983ecd67acb9400f3e55975');
INSERT INTO "volumes" VALUES(37,37,'drusen/drusen-0/macula',NULL,NULL,NULL,NULL,'ca4d97ea08cf8eab8cbeda218cd062db3772bfcc74feebaecb099b203ec0fbdc');
INSERT INTO "volumes" VALUES(38,38,'drusen/drusen-1/macula',NULL,NULL,NULL,NULL,'43611115f3ef04e06ce61dd5d7790c756fa0fc942b902b8bc666ca2608344f31');
INSERT INTO "volumes" VALUES(39,39,'drusen/drusen-2/macula',NULL,NULL,NULL,NULL,'36876617c774451ef312aec867250ac8f6b6c30da035ba92b9284f9a58c0c0a5');
INSERT INTO "volumes" VALUES(40,40,'drusen/drusen-3/macula',NULL,NULL,NULL,NULL,'08a24406870980297f8be1f712ae3be23b4cf956e55b8445a1dfb8f0cc9a9bc2');
INSERT INTO "volumes" VALUES(41,41,'healthy/healthy-0/macula',NULL,NULL,NULL,NULL,'a4d4c5156889b1d844f92031390d82f52a8e8446f436cdb51153cbb50680db05');
INSERT INTO "volumes" VALUES(42,42,'healthy/healthy-1/macula',NULL,NULL,NULL,NULL,'76e6684b3bbe2e5918613d9a2be512ff7c7b5efd84ef5d79dc6665d683983ee5');
INSERT INTO "volumes" VALUES(43,43,'healthy/healthy-2/macula',NULL,NULL,NULL,NULL,'9aa85a6e7bb61b14299741113afb8bf9a244fea90daee457215349f81e6bdd26');
INSERT INTO "volumes" VALUES(44,44,'healthy/healthy-3/macula',NULL,NULL,NULL,NULL,'15d5f82e031de5b360deda0093bdb8269f16ad65035a990e91db5724c77ef4a6');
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
	CONSTRAINT fk_work_items_fold_id FOREIGN KEY(fold_id) REFERENCES folds (id), 
	CONSTRAINT fk_work_items_run_id FOREIGN KEY(run_id) REFERENCES runs (id)
);
INSERT INTO "work_items" VALUES(1,1,'describe','done',NULL,0,1,1.79907690136401939387e+09,1799076916.52801,0,'cache/a2/813f07f84c217629cd00f4fe0c19609a5c4f7d',NULL,0.907854163,223141888);
INSERT INTO "work_items" VALUES(2,1,'describe','done',NULL,1,2,1.79907690136401939387e+09,1.79907691658200263981e+09,0,'cache/30/14ffb26f3d7731fa1a6119eeb304f2d1273c3e',NULL,0.80978657,224616448);
INSERT INTO "work_items" VALUES(3,1,'describe','done',NULL,2,3,1.79907690136401939387e+09,1.79907691778698492057e+09,0,'cache/40/873c2c0ba4de5e3fea15140fb794c58ee72b3c',NULL,8.56394199999999106154e-03,224030720);
INSERT INTO "work_items" VALUES(4,1,'describe','done',NULL,3,4,1.79907690136401939387e+09,1.79907691779700303078e+09,0,'cache/28/1f37dd242fff20eb141a1234888713156fae80',NULL,3.72636699999995268939e-03,224030720);
INSERT INTO "work_items" VALUES(5,1,'describe','done',NULL,4,5,1.79907690159000897408e+09,1.79907691780299782745e+09,0,'cache/93/a5d07574ba5961b2cdd42cd32addccbdbe1cb7',NULL,4.09915599999999269442e-03,224616448);
INSERT INTO "work_items" VALUES(6,1,'describe','done',NULL,5,6,1.79907690159000897408e+09,1.79907691780299782745e+09,0,'cache/dc/58d15176a55a09486fea190e7cb1c896810d06',NULL,3.45671100000000119933e-03,224030720);
INSERT INTO "work_items" VALUES(7,1,'describe','done',NULL,6,7,1.7990769016670153141e+09,1.79907691780698084831e+09,0,'cache/1f/6bf700ef5ac8eb5c85e77e8392ade34c89b8ab',NULL,3.39912500000005834976e-03,224030720);
INSERT INTO "work_items" VALUES(8,1,'describe','done',NULL,7,8,1.7990769016670153141e+09,1.79907691781100416176e+09,0,'cache/18/5338a22a984043a1ee7a45d1b8415f4b896ab9',NULL,3.27649299999999144006e-03,224030720);
INSERT INTO "work_items" VALUES(9,1,'describe','done',NULL,8,9,1.79907690287099170686e+09,1.7990769178730034828e+09,0,'cache/1a/4cbbae84458d8d3b87a8d17bdf57b5c3c8dfae',NULL,4.18095800000006789787e-03,224030720);
INSERT INTO "work_items" VALUES(10,1,'describe','done',NULL,9,10,1.79907690287099170686e+09,1.7990769178740093708e+09,0,'cache/6a/7bdc784dcafc79660381875344c8fc92b2d96b',NULL,4.50908599999999548657e-03,224616448);
INSERT INTO "work_items" VALUES(11,1,'describe','done',NULL,10,11,1.79907690287099170686e+09,1.79907691788201570511e+09,0,'cache/c2/1ea1c849bcd4ec0dbcb8cb3e7f731b949bed0e',NULL,3.53532800000000424489e-03,224030720);
INSERT INTO "work_items" VALUES(12,1,'describe','done',NULL,11,12,1.79907690287099170686e+09,1.79907691788499307628e+09,0,'cache/d2/c7a396ddb2473f5eeaf7f1163aad4f98505fc0',NULL,3.48633600000003429641e-03,224616448);
INSERT INTO "work_items" VALUES(13,1,'describe','done',NULL,12,13,1.79907690287099170686e+09,1.79907691788901615143e+09,0,'cache/61/69c9deabcbf94c19e287d5aaa79fcdad87a7a9',NULL,3.68825699999997258515e-03,224616448);
INSERT INTO "work_items" VALUES(14,1,'describe','done',NULL,13,14,1.79907690287099170686e+09,1.79907691789098763465e+09,0,'cache/41/f4464996cf0d2fcdb17d543412ff17077a0657',NULL,3.7476339999999996877e-03,224030720);
INSERT INTO "work_items" VALUES(15,1,'describe','done',NULL,14,15,1.79907690287099170686e+09,1.79907691789400529854e+09,0,'cache/99/db953715d6b45b05eb2bc0371d6ff9b595a45a',NULL,3.34551599999999282886e-03,224616448);
INSERT INTO "work_items" VALUES(16,1,'describe','done',NULL,15,16,1.79907690287099170686e+09,1.79907691789899396896e+09,0,'cache/81/df8d83c4a863c0b72ecc70dff6b8dd8071c081',NULL,3.61530299999990312187e-03,224616448);
INSERT INTO "work_items" VALUES(17,1,'describe','done',NULL,16,17,1.79907690287099170686e+09,1.7990769179070005417e+09,0,'cache/7f/7362c8ed3155ef6cf793b08dd875dc21e4b28e',NULL,3.75584599999989610097e-03,224030720);
INSERT INTO "work_items" VALUES(18,1,'describe','done',NULL,17,18,1.79907690287099170686e+09,1.79907691790498876572e+09,0,'cache/b0/910ef9daf36f39fc8b7e8e19f9dfb61e1de235',NULL,3.62779099999999132819e-03,224616448);
INSERT INTO "work_items" VALUES(19,1,'describe','done',NULL,18,19,1.79907690287099170686e+09,1.79907691791001796716e+09,0,'cache/02/77a2defebac30374c4b7047807832264f57300',NULL,3.34986299999995296161e-03,224616448);
INSERT INTO "work_items" VALUES(20,1,'describe','done',NULL,19,20,1.79907690287099170686e+09,1.79907691791400098802e+09,0,'cache/e6/768a09239a9f20b963c360fcc8807d9d7149c7',NULL,3.33343799999996637239e-03,224616448);
INSERT INTO "work_items" VALUES(21,1,'describe','done',NULL,20,21,1.79907690287099170686e+09,1.79907691791500687602e+09,0,'cache/88/94865aecd021787b07434427806c05de2d346b',NULL,3.45339599999994195655e-03,224030720);
INSERT INTO "work_items" VALUES(22,1,'describe','done',NULL,21,22,1.79907690287099170686e+09,1799076917.91899,0,'cache/24/b2f84e8fb9ff338539c26abb28e4a73de5fd9a',NULL,3.32267099999994375281e-03,224616448);
INSERT INTO "work_items" VALUES(23,1,'describe','done',NULL,22,23,1.79907690287099170686e+09,1.79907691792301321033e+09,0,'cache/b5/930a67c12a8e57a63ffc928789610614a7888b',NULL,3.44239000000001738044e-03,224616448);
INSERT INTO "work_items" VALUES(24,1,'describe','done',NULL,23,24,1.79907690287099170686e+09,1.79907691792401909828e+09,0,'cache/b6/e82597025188c77c304cf7ac9c116c33973495',NULL,3.40899099999991683773e-03,224030720);
INSERT INTO "work_items" VALUES(25,1,'describe','failed',NULL,24,25,1.79907690287099170686e+09,1.79907691792800211909e+09,0,NULL,'no retina found: nothing stands out from the background',0.000969502000000011,224616448);
INSERT INTO "work_items" VALUES(26,1,'describe','failed',NULL,25,26,NULL,NULL,0,NULL,'not a readable image or volume: its content is of no format that Foveal reads',NULL,NULL);
INSERT INTO "work_items" VALUES(27,1,'dictionary','done',1,0,26,1.79907690294900393483e+09,1.79907691795101547238e+09,0,'cache/f5/ba0f0d9d7121673f94be4552f698afd4435ad6',NULL,1.45373316999999979692e+00,248795136);
INSERT INTO "work_items" VALUES(28,1,'encode','done',1,0,26,1.79907690449701404564e+09,1.79907691951600408556e+09,0,'cache/2d/bfb8b9b4bc615a07dc926bc1bf8150d8225a05',NULL,0.312067109,249892864);
INSERT INTO "work_items" VALUES(29,1,'train','done',1,0,26,1.79907690482600021364e+09,1.79907691982801198958e+09,0,'models/8da8b88587c447ec3468eea650be2daa458c581d.npz',NULL,7.26225257000000290474e-01,267014144);
INSERT INTO "work_items" VALUES(30,2,'predict','done',NULL,0,1,1.79907690727201414106e+09,1.79907692230198764803e+09,0,'cache/62/f014bff0a7a248bf99617f8a54cf295c9e49ad',NULL,1.14678171000000009294e-01,173268992);
INSERT INTO "work_items" VALUES(31,2,'predict','done',NULL,1,2,1.79907690727201414106e+09,1.79907692233598470689e+09,0,'cache/2f/936d2a51b478b519b65e0deaaa0d3ceafbb9d1',NULL,1.13522150999999987819e-01,174608384);
INSERT INTO "work_items" VALUES(32,2,'predict','done',NULL,2,3,1.79907690727201414106e+09,1.79907692251099872587e+09,0,'cache/43/54897bdb603f2711a104fb38343e38dff93c19',NULL,1.37532559999999914879e-02,175616000);
INSERT INTO "work_items" VALUES(33,2,'predict','done',NULL,3,4,1.79907690727201414106e+09,1.79907692251799941063e+09,0,'cache/64/15c51bf1b9f1b56888548ea661b5b42c7d1ead',NULL,8.08626600000000861356e-03,175828992);
INSERT INTO "work_items" VALUES(34,2,'predict','done',NULL,4,5,1.7990769073699817657e+09,1.79907692252701163293e+09,0,'cache/fa/00a3916822ff97c8fa59a80142427292338be7',NULL,6.92217500000000263149e-03,175747072);
INSERT INTO "work_items" VALUES(35,2,'predict','done',NULL,5,6,1.7990769073699817657e+09,1.79907692253501796724e+09,0,'cache/68/8f384b75a589e4501c8f454c6f3f1150a9c806',NULL,6.35836800000000312849e-03,175828992);
INSERT INTO "work_items" VALUES(36,2,'predict','done',NULL,6,7,1.7990769073699817657e+09,1.79907692253900098797e+09,0,'cache/f4/5c477cc722eab8b5fcd7d8af9774cd49a6dc18',NULL,7.07809900000000435937e-03,175747072);
INSERT INTO "work_items" VALUES(37,2,'predict','done',NULL,7,8,1.7990769073699817657e+09,1.79907692254298424722e+09,0,'cache/b3/e168c7d42a7126518989ba1331baa2ead4c1be',NULL,0.005949598,175828992);
INSERT INTO "work_items" VALUES(38,2,'predict','done',NULL,8,9,1.79907690754499578473e+09,1.79907692255099058153e+09,0,'cache/08/3c354426f4d61756d0f0172422290aa818ca1d',NULL,5.97509699999998478148e-03,175828992);
INSERT INTO "work_items" VALUES(39,2,'predict','done',NULL,9,10,1.79907690754499578473e+09,1.79907692255601978298e+09,0,'cache/2e/eaad587e8d4a7ed64ea4b93e2f23faddcedfd0',NULL,6.69871299999999503249e-03,175747072);
INSERT INTO "work_items" VALUES(40,2,'predict','done',NULL,10,11,1.79907690754499578473e+09,1.7990769225659976006e+09,0,'cache/ea/e6896bbee609d84822bc039cc4f5e29eb87497',NULL,6.18299599999999616173e-03,175747072);
INSERT INTO "work_items" VALUES(41,2,'predict','done',NULL,11,12,1.79907690754499578473e+09,1.7990769225690150261e+09,0,'cache/62/894b2921cd6b5bc88d58a6cf2242f9c6a1fbeb',NULL,6.28268400000001059346e-03,175828992);
INSERT INTO "work_items" VALUES(42,2,'predict','done',NULL,12,13,1.79907690754499578473e+09,1.7990769225750098229e+09,0,'cache/4f/c62aa3d725e2e84ddeb305d3ac67b8083d215b',NULL,6.59959600000001311848e-03,175747072);
INSERT INTO "work_items" VALUES(43,2,'predict','done',NULL,13,14,1.79907690754499578473e+09,1.79907692258301615722e+09,0,'cache/1d/630dbae71ca82362d910de013ba35729b166f7',NULL,6.42744900000000174422e-03,175828992);
INSERT INTO "work_items" VALUES(44,2,'predict','done',NULL,14,15,1.79907690754600167269e+09,1.79907692258498764039e+09,0,'cache/ab/b0233e8e5c3f8c4373303dc21c3b4650589240',NULL,6.48944200000001192307e-03,175747072);
INSERT INTO "work_items" VALUES(45,2,'predict','done',NULL,15,16,1.79907690754600167269e+09,1.7990769225929939747e+09,0,'cache/e5/adad850a945da0784b33eaa4e9a103e472c6bd',NULL,6.24175299999998878242e-03,175747072);
INSERT INTO "work_items" VALUES(46,2,'predict','done',NULL,16,17,1.79907690754600167269e+09,1.7990769225960114002e+09,0,'cache/40/38f1cf99da1d30ed981d8222d610bf852fef58',NULL,6.25630599999998926463e-03,175828992);
INSERT INTO "work_items" VALUES(47,2,'predict','done',NULL,17,18,1.79907690754600167269e+09,1.79907692260100030901e+09,0,'cache/79/394ddfe53cba6a8ca51b9750ea77c0af0bd6ad',NULL,0.00617189999999998,175747072);
INSERT INTO "work_items" VALUES(48,2,'predict','done',NULL,18,19,1.79907690754600167269e+09,1.79907692260900688172e+09,0,'cache/b2/7d302a862ff07bb395aa83370f390d1de31df1',NULL,6.39085400000000136699e-03,175747072);
INSERT INTO "work_items" VALUES(49,2,'predict','done',NULL,19,20,1.79907690754600167269e+09,1.7990769226119840145e+09,0,'cache/13/a8d1c1166bd33c0b74d9683e9ca564a6df74db',NULL,6.41294800000000164708e-03,175828992);
INSERT INTO "work_items" VALUES(50,2,'predict','done',NULL,20,21,1.79907690754600167269e+09,1.79907692261701321603e+09,0,'cache/22/bd2a62ac6ed9e02a3b0a133886150f9ac8e2de',NULL,6.02508099999998769646e-03,175747072);
INSERT INTO "work_items" VALUES(51,2,'predict','done',NULL,21,22,1.79907690754600167269e+09,1.79907692262501955034e+09,0,'cache/c2/09013e26931bf03bc88762bb2f0eedfccbaacf',NULL,6.15503400000000366887e-03,175747072);
INSERT INTO "work_items" VALUES(52,2,'predict','done',NULL,22,23,1.79907690754600167269e+09,1.79907692262799692155e+09,0,'cache/7d/ceb9bba22d629103425ce482776a7259090856',NULL,6.38195099999999682083e-03,175828992);
INSERT INTO "work_items" VALUES(53,2,'predict','done',NULL,23,24,1.79907690754600167269e+09,1.79907692263298559193e+09,0,'cache/9d/b70474ec96ed8138ae6602c851dc1a848791c4',NULL,6.09518500000000296168e-03,175747072);
INSERT INTO "work_items" VALUES(54,2,'predict','failed',NULL,24,25,1.79907690754600167269e+09,1.79907692263998627655e+09,0,NULL,'no retina found: nothing stands out from the background',1.18479299999998954895e-03,175747072);
INSERT INTO "work_items" VALUES(55,2,'predict','failed',NULL,25,26,NULL,NULL,0,NULL,'not a readable image or volume: its content is of no format that Foveal reads',NULL,NULL);
INSERT INTO "work_items" VALUES(56,2,'vote','done',2,0,26,1.79907690764598107331e+09,1.79907692265201592449e+09,0,NULL,NULL,7.82136299999999784482e-03,175960064);
INSERT INTO "work_items" VALUES(57,2,'metrics','done',NULL,0,26,1.79907690767201185223e+09,1.79907692267398333554e+09,0,NULL,NULL,1.95277839999999924813e-02,178438144);
INSERT INTO "work_items" VALUES(58,3,'describe','done',NULL,0,1,1.79907690889401292795e+09,1.79907692731998491292e+09,0,'cache/f8/dc0b10976a93041bc412a1c00eeb6226f5c39f',NULL,2.77808417400000040586e+00,248639488);
INSERT INTO "work_items" VALUES(59,3,'describe','done',NULL,1,2,1.79907690889501857764e+09,1.79907692732799148567e+09,0,'cache/be/b16d5799f58e1c6ae079f97ea5b9b42f79d068',NULL,2.807434809,249036800);
INSERT INTO "work_items" VALUES(60,3,'describe','done',NULL,2,3,1.79907690889501857764e+09,1.79907692846699142461e+09,0,'cache/a0/fc11d086e08cc8465ea14086bb20f285de3b74',NULL,1.66806900000002755746e-02,253214720);
INSERT INTO "work_items" VALUES(61,3,'describe','done',NULL,3,4,1.79907690889501857764e+09,1.79907692850098848346e+09,0,'cache/ef/2b7aa8319c2b0cd51e4fa9966ae0b15d597001',NULL,8.16841899999998233283e-03,253214720);
INSERT INTO "work_items" VALUES(62,3,'describe','done',NULL,4,5,1.79907690940698528287e+09,1.79907692851901292803e+09,0,'cache/83/5e370816bce93785393e767d6169883a5e65d0',NULL,0.00859867999999997,253214720);
INSERT INTO "work_items" VALUES(63,3,'describe','done',NULL,5,6,1.79907690940698528287e+09,1.79907692853800296782e+09,0,'cache/9a/a8b219e42f587a73565e18d5a2ea9e96b6ea3c',NULL,0.00871174599999991,253214720);
INSERT INTO "work_items" VALUES(64,3,'describe','done',NULL,6,7,1.79907690940698528287e+09,1.79907692854299187663e+09,0,'cache/1a/28abda95c3cd5a91aeb8b4e33741e4f312e7a8',NULL,1.0194783000000207096e-02,252575744);
INSERT INTO "work_items" VALUES(65,3,'describe','done',NULL,7,8,1.79907690940698528287e+09,1.79907692855401563645e+09,0,'cache/5b/7ea51d4cec81699382bedf015ab4933df214ea',NULL,7.66839600000013277281e-03,252575744);
INSERT INTO "work_items" VALUES(66,3,'describe','done',NULL,8,9,1.79907691362599277498e+09,1.79907692863399934772e+09,0,'cache/eb/84a1881a339e5cc669f701c43bb2390ca620de',NULL,9.21600899999974743082e-03,253214720);
INSERT INTO "work_items" VALUES(67,3,'describe','done',NULL,9,10,1.79907691362599277498e+09,1.79907692863898801801e+09,0,'cache/e0/348d64578fa4fbbf02533f5b23e199abd7f7e7',NULL,1.07423580000003404677e-02,252575744);
INSERT INTO "work_items" VALUES(68,3,'describe','done',NULL,10,11,1.79907691362599277498e+09,1.79907692865399503707e+09,0,'cache/32/857d334196d653ca25b0621ead05dcb2a1f238',NULL,8.79795599999999566875e-03,254017536);
INSERT INTO "work_items" VALUES(69,3,'describe','done',NULL,11,12,1.79907691362599277498e+09,1.79907692865998983383e+09,0,'cache/c2/0a0c7bc234adc609816aeb3f2e5ee362f563e9',NULL,0.00831317300000034,252575744);
INSERT INTO "work_items" VALUES(70,3,'describe','done',NULL,12,13,1.79907691362599277498e+09,1.7990769286749968529e+09,0,'cache/2e/fea357dbb3944cd46a63dd4d6bf0d0438945c3',NULL,7.90251299999988887634e-03,254017536);
INSERT INTO "work_items" VALUES(71,3,'describe','done',NULL,13,14,1.79907691362599277498e+09,1.79907692867902016639e+09,0,'cache/f4/a6f2b59a066cebf0e7d2b2c362aa3ac6d3744b',NULL,7.47726100000001281387e-03,252575744);
INSERT INTO "work_items" VALUES(72,3,'describe','done',NULL,14,15,1.79907691362599277498e+09,1.79907692869201540951e+09,0,'cache/7d/aeaceb3b356ff33cc99b2bde065d432c5a5c33',NULL,0.00789881800000014,254017536);
INSERT INTO "work_items" VALUES(73,3,'describe','done',NULL,15,16,1.79907691362599277498e+09,1.79907692869700431819e+09,0,'cache/42/33967d1cdda017e6a91436b2ee68d5ac761061',NULL,0.00787891800000029,252575744);
INSERT INTO "work_items" VALUES(74,3,'describe','done',NULL,16,17,1.79907691362599277498e+09,1.79907692871201133726e+09,0,'cache/2e/dc10ed174999f739ee49686ee6eb56f555ee55',NULL,7.4354680000001671658e-03,254017536);
INSERT INTO "work_items" VALUES(75,3,'describe','done',NULL,17,18,1.79907691362599277498e+09,1.79907692871599435803e+09,0,'cache/73/f143e1ff2b17e67249d76785bb93f98870b73b',NULL,7.77319100000006812933e-03,252575744);
INSERT INTO "work_items" VALUES(76,3,'describe','done',NULL,18,19,1.79907691363001608847e+09,1.79907692873100137709e+09,0,'cache/cf/b3a465c6baf213303cffedd391116a96c27362',NULL,7.59979300000024338146e-03,254017536);
INSERT INTO "work_items" VALUES(77,3,'describe','done',NULL,19,20,1.79907691363001608847e+09,1.79907692873599028586e+09,0,'cache/19/ec30abe4676b3bd3216d07592fb800def25cdc',NULL,7.54377000000028274939e-03,252575744);
INSERT INTO "work_items" VALUES(78,3,'describe','done',NULL,20,21,1.79907691363001608847e+09,1.79907692874999141697e+09,0,'cache/a1/c63c2d8bcf19d7df81ed07cb9cb9cb2618f899',NULL,0.00781364100000026,254017536);
INSERT INTO "work_items" VALUES(79,3,'describe','done',NULL,21,22,1.79907691363001608847e+09,1.79907692875598621364e+09,0,'cache/1b/b11b90693d63042dd9246ae58b17b0c624943d',NULL,7.58841600000037530548e-03,252575744);
INSERT INTO "work_items" VALUES(80,3,'describe','done',NULL,22,23,1.7990769136309816837e+09,1.79907692876998710632e+09,0,'cache/d5/a91e513ebf1008ca6b284d46535af73c72013a',NULL,0.00959825599999986,254017536);
INSERT INTO "work_items" VALUES(81,3,'describe','done',NULL,23,24,1.7990769136309816837e+09,1.79907692877501630785e+09,0,'cache/61/dcf925c89e732236e79a30f70053963ea08b23',NULL,7.59653800000004153503e-03,252575744);
INSERT INTO "work_items" VALUES(82,3,'describe','failed',NULL,24,25,1.7990769136309816837e+09,1.79907692878398847583e+09,0,NULL,'no retina found: no bright band crosses a quarter of the image',1.13571900000009051723e-03,252575744);
INSERT INTO "work_items" VALUES(83,3,'describe','failed',NULL,25,26,NULL,NULL,0,NULL,'not a readable image or volume: its content is of no format that Foveal reads',NULL,NULL);
INSERT INTO "work_items" VALUES(84,3,'dictionary','done',3,0,26,1.79907691380599594112e+09,1.79907693033698749549e+09,0,'cache/1b/e7b9478514ce1ba1b9e6364283f142a78e0d2d',NULL,3.000625345,279875584);
INSERT INTO "work_items" VALUES(85,3,'encode','done',3,0,26,1.7990769169059991836e+09,1.79907693190801095967e+09,0,'cache/fa/e38d9e04d04e5250f16df7a6e207a3bb2a1ef4',NULL,9.51246799999960757077e-03,279875584);
INSERT INTO "work_items" VALUES(86,3,'train','done',3,0,26,1.79907691693098402028e+09,1.79907693193299555783e+09,0,'models/2bba4e7dfb464d4de395212349d1cdd50f6da776.npz',NULL,6.56850014999999842757e-01,298364928);
INSERT INTO "work_items" VALUES(87,4,'predict','done',NULL,0,1,1.79907691937900924682e+09,1.7990769344089829921e+09,0,'cache/c9/4ab8dcaec805ba71b1a31a245ad4013e7780e7',NULL,0.150736947,178597888);
INSERT INTO "work_items" VALUES(88,4,'predict','done',NULL,1,2,1.79907691937900924682e+09,1.79907693444000267978e+09,0,'cache/5e/2a71ae69b5dc47467c2cbb2ed4b270bf1c8e07',NULL,1.60450150999999985312e-01,179875840);
INSERT INTO "work_items" VALUES(89,4,'predict','done',NULL,2,3,1.79907691937900924682e+09,1.79907693456299543378e+09,0,'cache/9b/f3e258b2197e8926af02185a77e6db43ca4c5b',NULL,1.63710770000000116475e-02,184164352);
INSERT INTO "work_items" VALUES(90,4,'predict','done',NULL,3,4,1.79907691937900924682e+09,1.79907693459900403019e+09,0,'cache/19/60dcffceafb5a8b0f308ef2d7ea6d50023be32',NULL,9.06653499999998668812e-03,184295424);
INSERT INTO "work_items" VALUES(91,4,'predict','done',NULL,4,5,1799076919.44298,1.79907693461799407007e+09,0,'cache/6a/6df42cbfa46d4426539e3a97aaf78676f59200',NULL,8.21826299999997567091e-03,184295424);
INSERT INTO "work_items" VALUES(92,4,'predict','done',NULL,5,6,1799076919.44298,1.7990769346400017738e+09,0,'cache/e6/057fb3fe70455aa0a1a82a232c2bc3b8af18ac',NULL,7.60485499999999370324e-03,184295424);
INSERT INTO "work_items" VALUES(93,4,'predict','done',NULL,6,7,1799076919.44298,1.79907693465500855443e+09,0,'cache/d1/13d669ecfb641bd6ce1d75843ed9a4a6d23192',NULL,7.31887500000000246203e-03,184295424);
INSERT INTO "work_items" VALUES(94,4,'predict','done',NULL,7,8,1799076919.44298,1.79907693467500448222e+09,0,'cache/4b/bd950fa5f073ddb6213c7251481f5401797096',NULL,7.7606070000000026976e-03,184295424);
INSERT INTO "work_items" VALUES(95,4,'predict','done',NULL,8,9,1.79907691955901241306e+09,1.79907693468301081653e+09,0,'cache/84/a7c1726fd29a6a69e89e7a56874c54f35ff207',NULL,1.06090540000000066456e-02,184201216);
INSERT INTO "work_items" VALUES(96,4,'predict','done',NULL,9,10,1.79907691955901241306e+09,1.79907693469001150128e+09,0,'cache/50/63ddcf1e7fbfb3277f7f8467d22b51a27c49c6',NULL,8.02322799999999336506e-03,184295424);
INSERT INTO "work_items" VALUES(97,4,'predict','done',NULL,10,11,1.79907691962000584602e+09,1.79907693471101307871e+09,0,'cache/eb/022e61d10361593541b598969b9c08e45a4a2d',NULL,9.61967699999999314997e-03,185135104);
INSERT INTO "work_items" VALUES(98,4,'predict','done',NULL,11,12,1.79907691962000584602e+09,1.79907693471700787539e+09,0,'cache/b2/b2ea69bae11d1314524c136780098b1594653e',NULL,8.72213399999996474853e-03,184295424);
INSERT INTO "work_items" VALUES(99,4,'predict','done',NULL,12,13,1.79907691962000584602e+09,1.79907693473499202731e+09,0,'cache/a9/3a7d51e13460b91c6d416829824bb9bc36f5c4',NULL,0.00804100000000002,184295424);
INSERT INTO "work_items" VALUES(100,4,'predict','done',NULL,13,14,1.79907691962000584602e+09,1.79907693473700380326e+09,0,'cache/6f/11d06ee598619c34d673a6cfa968c0814b4d62',NULL,8.02259300000002228969e-03,185135104);
INSERT INTO "work_items" VALUES(101,4,'predict','done',NULL,14,15,1.79907691962000584602e+09,1.79907693475398206711e+09,0,'cache/63/0069fc49dcfcaf7d05cab5335b99e2947ee1c9',NULL,7.54811700000002083754e-03,185221120);
INSERT INTO "work_items" VALUES(102,4,'predict','done',NULL,15,16,1.79907691962000584602e+09,1.79907693475901126868e+09,0,'cache/10/b83a9a261287592c1a01f7055a5469c97d6176',NULL,7.65997300000001435371e-03,185135104);
INSERT INTO "work_items" VALUES(103,4,'predict','done',NULL,16,17,1.79907691962000584602e+09,1.79907693477498388297e+09,0,'cache/28/28572f49bfbe1ef8772b4f0cc78e122bac95bd',NULL,8.55493399999998627158e-03,185135104);
INSERT INTO "work_items" VALUES(104,4,'predict','done',NULL,17,18,1.79907691970501852031e+09,1.79907693477301239967e+09,0,'cache/07/2797452d01f9a2a47c5de56c9f95b5bbc9df04',NULL,8.37015299999999129454e-03,185221120);
INSERT INTO "work_items" VALUES(105,4,'predict','done',NULL,18,19,1.79907691970501852031e+09,1.79907693478600764274e+09,0,'cache/b1/e75f14fd030610049a08a04b4f5a7935cccd99',NULL,8.84198099999999875819e-03,185135104);
INSERT INTO "work_items" VALUES(106,4,'predict','done',NULL,19,20,1.79907691970501852031e+09,1.79907693479699134827e+09,0,'cache/a0/e3251c09a747ce07ee89c28ab92a0a8eba8c83',NULL,8.42270699999997374263e-03,185135104);
INSERT INTO "work_items" VALUES(107,4,'predict','done',NULL,20,21,1.79907691970501852031e+09,1.79907693479699134827e+09,0,'cache/d1/5c75275117bcc72c3f5854e323b133842eec88',NULL,8.11096300000002656815e-03,185221120);
INSERT INTO "work_items" VALUES(108,4,'predict','done',NULL,21,22,1.79907691970501852031e+09,1.79907693480898094179e+09,0,'cache/6f/bf8b18c0f30cd56b6ef435bea14ff13f7695e4',NULL,7.6833330000000144011e-03,185135104);
INSERT INTO "work_items" VALUES(109,4,'predict','done',NULL,22,23,1.79907691970501852031e+09,1.79907693481199836733e+09,0,'cache/f5/bfdf8c266a5087ceb573610cd5041d0d1162d4',NULL,7.25716799999998052328e-03,185221120);
INSERT INTO "work_items" VALUES(110,4,'predict','done',NULL,23,24,1.79907691970501852031e+09,1.79907693482000470164e+09,0,'cache/37/991625dd53569c3df7b103b77e50ecb1b796bb',NULL,6.9762579999999574376e-03,185221120);
INSERT INTO "work_items" VALUES(111,4,'predict','failed',NULL,24,25,1.79907691970501852031e+09,1.79907693482499361032e+09,0,NULL,'no retina found: no bright band crosses a quarter of the image',1.14525300000001273303e-03,185135104);
INSERT INTO "work_items" VALUES(112,4,'predict','failed',NULL,25,26,NULL,NULL,0,NULL,'not a readable image or volume: its content is of no format that Foveal reads',NULL,NULL);
INSERT INTO "work_items" VALUES(113,4,'vote','done',4,0,26,1799076919.85199,1.79907693485400176046e+09,0,NULL,NULL,9.70822999999998437203e-03,185352192);
INSERT INTO "work_items" VALUES(114,4,'metrics','done',NULL,0,26,1.79907691987399768833e+09,1.7990769348750033378e+09,0,NULL,NULL,1.85657329999999731739e-02,187092992);
INSERT INTO "work_items" VALUES(115,5,'describe','done',NULL,0,1,NULL,NULL,0,'cache/f8/dc0b10976a93041bc412a1c00eeb6226f5c39f',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(116,5,'describe','done',NULL,1,2,NULL,NULL,0,'cache/be/b16d5799f58e1c6ae079f97ea5b9b42f79d068',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(117,5,'describe','done',NULL,2,3,NULL,NULL,0,'cache/a0/fc11d086e08cc8465ea14086bb20f285de3b74',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(118,5,'describe','done',NULL,3,4,NULL,NULL,0,'cache/ef/2b7aa8319c2b0cd51e4fa9966ae0b15d597001',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(119,5,'describe','done',NULL,4,5,NULL,NULL,0,'cache/83/5e370816bce93785393e767d6169883a5e65d0',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(120,5,'describe','done',NULL,5,6,NULL,NULL,0,'cache/9a/a8b219e42f587a73565e18d5a2ea9e96b6ea3c',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(121,5,'describe','done',NULL,6,7,NULL,NULL,0,'cache/1a/28abda95c3cd5a91aeb8b4e33741e4f312e7a8',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(122,5,'describe','done',NULL,7,8,NULL,NULL,0,'cache/5b/7ea51d4cec81699382bedf015ab4933df214ea',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(123,5,'describe','done',NULL,8,9,NULL,NULL,0,'cache/eb/84a1881a339e5cc669f701c43bb2390ca620de',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(124,5,'describe','done',NULL,9,10,NULL,NULL,0,'cache/e0/348d64578fa4fbbf02533f5b23e199abd7f7e7',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(125,5,'describe','done',NULL,10,11,NULL,NULL,0,'cache/32/857d334196d653ca25b0621ead05dcb2a1f238',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(126,5,'describe','done',NULL,11,12,NULL,NULL,0,'cache/c2/0a0c7bc234adc609816aeb3f2e5ee362f563e9',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(127,5,'describe','done',NULL,12,13,NULL,NULL,0,'cache/2e/fea357dbb3944cd46a63dd4d6bf0d0438945c3',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(128,5,'describe','done',NULL,13,14,NULL,NULL,0,'cache/f4/a6f2b59a066cebf0e7d2b2c362aa3ac6d3744b',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(129,5,'describe','done',NULL,14,15,NULL,NULL,0,'cache/7d/aeaceb3b356ff33cc99b2bde065d432c5a5c33',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(130,5,'describe','done',NULL,15,16,NULL,NULL,0,'cache/42/33967d1cdda017e6a91436b2ee68d5ac761061',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(131,5,'describe','done',NULL,16,17,NULL,NULL,0,'cache/2e/dc10ed174999f739ee49686ee6eb56f555ee55',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(132,5,'describe','done',NULL,17,18,NULL,NULL,0,'cache/73/f143e1ff2b17e67249d76785bb93f98870b73b',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(133,5,'describe','done',NULL,18,19,NULL,NULL,0,'cache/cf/b3a465c6baf213303cffedd391116a96c27362',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(134,5,'describe','done',NULL,19,20,NULL,NULL,0,'cache/19/ec30abe4676b3bd3216d07592fb800def25cdc',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(135,5,'describe','done',NULL,20,21,NULL,NULL,0,'cache/a1/c63c2d8bcf19d7df81ed07cb9cb9cb2618f899',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(136,5,'describe','done',NULL,21,22,NULL,NULL,0,'cache/1b/b11b90693d63042dd9246ae58b17b0c624943d',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(137,5,'describe','done',NULL,22,23,NULL,NULL,0,'cache/d5/a91e513ebf1008ca6b284d46535af73c72013a',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(138,5,'describe','done',NULL,23,24,NULL,NULL,0,'cache/61/dcf925c89e732236e79a30f70053963ea08b23',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(139,5,'describe','failed',NULL,24,25,1.79907692114999151226e+09,1.7990769365110034942e+09,0,NULL,'no retina found: no bright band crosses a quarter of the image',6.86050370000000075965e-02,154771456);
INSERT INTO "work_items" VALUES(140,5,'describe','failed',NULL,25,26,NULL,NULL,0,NULL,'not a readable image or volume: its content is of no format that Foveal reads',NULL,NULL);
INSERT INTO "work_items" VALUES(141,5,'dictionary','done',5,0,12,1799076921.57598,1.7990769365979874134e+09,0,'cache/45/8ed4668a11816adcda10255ecb803d60629f0a',NULL,0.090302455,163233792);
INSERT INTO "work_items" VALUES(142,5,'encode','done',5,0,12,1.79907692170299577717e+09,1.79907693670500755311e+09,0,'cache/39/bbb47422f5ceea9e3133c0699849192c7cee82',NULL,5.98431000000002044636e-03,170369024);
INSERT INTO "work_items" VALUES(143,5,'train','done',5,0,12,1.79907692173200392722e+09,1.79907693673498129838e+09,0,'models/1fe153c0b836a8efedb60afdde0444f2054aa7d5.npz',NULL,0.133060875,188694528);
INSERT INTO "work_items" VALUES(144,5,'encode','done',5,12,26,1.79907692170299577717e+09,1.79907693670798492432e+09,0,'cache/b2/e8b01e6c39c646bf20e939d4db511b3fb2e23f',NULL,5.38178300000000109371e-03,164818944);
INSERT INTO "work_items" VALUES(145,5,'vote','done',5,12,26,1.79907692200100278847e+09,1.79907693700301432601e+09,0,NULL,NULL,4.35871199999998681917e-03,193810432);
INSERT INTO "work_items" VALUES(146,5,'dictionary','done',6,0,14,1799076921.57598,1.7990769366020107269e+09,0,'cache/d1/afe8888fa53ab91ca78b003cceba564b19b41f',NULL,2.70310829999999835404e-02,169836544);
INSERT INTO "work_items" VALUES(147,5,'encode','done',6,0,14,1.79907692167398786543e+09,1.79907693667700529097e+09,0,'cache/42/f2ddf8ed5f2090a33220722053d7715235f033',NULL,0.00597241200000001,170369024);
INSERT INTO "work_items" VALUES(148,5,'train','done',6,0,14,1.79907692170299577717e+09,1.79907693672001457209e+09,0,'models/e150b538de85140787e0fea480825240a04f66ce.npz',NULL,1.31682449000000034722e-01,193417216);
INSERT INTO "work_items" VALUES(149,5,'encode','done',6,14,26,1.79907692167398786543e+09,1.79907693668501162528e+09,0,'cache/03/6fbc50c7e18200961462a1c4c9f4fbf78e2153',NULL,5.82120799999999438689e-03,164818944);
INSERT INTO "work_items" VALUES(150,5,'vote','done',6,14,26,1.79907692195401048662e+09,1.79907693695598173144e+09,0,NULL,NULL,0.00662078599999999,193679360);
INSERT INTO "work_items" VALUES(151,5,'metrics','done',NULL,0,26,1.79907692202900505069e+09,1.79907693703101658824e+09,0,NULL,NULL,1.90303839999999557797e-02,195264512);
INSERT INTO "work_items" VALUES(152,6,'describe','done',NULL,0,1,1.79907692338699388501e+09,1.79907693852599954607e+09,0,'cache/7f/07b7a79accee46c2331c16352a8102d02089b0',NULL,0.689524779,231841792);
INSERT INTO "work_items" VALUES(153,6,'describe','done',NULL,1,2,1.79907692338699388501e+09,1.79907693858099818227e+09,0,'cache/c0/8b447488722828605b0da49fd9b9223febbe09',NULL,0.690737039,232263680);
INSERT INTO "work_items" VALUES(154,6,'describe','done',NULL,2,3,1.79907692338699388501e+09,1.7990769395399951935e+09,0,'cache/30/1f285a1422eb95961525b7fcaba9ef68b06b45',NULL,2.87744730000000226155e-02,232394752);
INSERT INTO "work_items" VALUES(155,6,'describe','done',NULL,3,4,1.79907692338699388501e+09,1.79907693954498410218e+09,0,'cache/10/bb6102850224e8a090ff3dd44d194c60ab3c0f',NULL,2.81188559999999698746e-02,231841792);
INSERT INTO "work_items" VALUES(156,6,'describe','done',NULL,4,5,1799076923.533,1.79907693960698342322e+09,0,'cache/3b/c34ba99b4aef0871dc43975d32d1822638f5a6',NULL,2.84410510000000504859e-02,231841792);
INSERT INTO "work_items" VALUES(157,6,'describe','done',NULL,5,6,1799076923.533,1.79907693961100673672e+09,0,'cache/98/a9cc4b6a1b561c1362afc51480aac4a8159320',NULL,2.84369479999999619224e-02,232394752);
INSERT INTO "work_items" VALUES(158,6,'describe','done',NULL,6,7,1.79907692359701108925e+09,1.799076939666005373e+09,0,'cache/50/bc72fc237cf39b1d8495f6a359e3f4ffefb4c7',NULL,2.84983540000000035163e-02,232112128);
INSERT INTO "work_items" VALUES(159,6,'describe','done',NULL,7,8,1.79907692359701108925e+09,1.79907693967099428181e+09,0,'cache/77/f53ae87fdc362f86f50e507d5dbedbf7caa8da',NULL,2.85902580000000350324e-02,232394752);
INSERT INTO "work_items" VALUES(160,6,'dictionary','done',7,0,8,1.79907692472599291797e+09,1.79907693972800469392e+09,0,'cache/66/43c811e5b0bef8e11270682892b92bdadbad14',NULL,2.40924780000000282598e-02,234450944);
INSERT INTO "work_items" VALUES(161,6,'encode','done',7,0,8,1.79907692477298521995e+09,1.79907693977499699589e+09,0,'cache/69/09ff75e0fa58134b357210bf4b49465f8773ac',NULL,2.07760310000000281149e-02,239013888);
INSERT INTO "work_items" VALUES(162,6,'train','done',7,0,8,1.79907692481901192657e+09,1.79907693982098340992e+09,0,'models/c8359163a71696688dee15701fbe4482bc0bd703.npz',NULL,6.56765890000000074344e-01,259956736);
INSERT INTO "work_items" VALUES(163,7,'predict','done',NULL,0,1,1.79907692713700389855e+09,1.79907694217301249509e+09,0,'cache/b7/224a48bc46d2d4dbf6262587c8b15911844556',NULL,1.45522888000000016894e-01,175439872);
INSERT INTO "work_items" VALUES(164,7,'predict','done',NULL,1,2,1.79907692713700389855e+09,1.79907694220801544189e+09,0,'cache/a8/d4d1c613581e251d6a5e2dad7c41c1f19e54a0',NULL,1.30728422999999982501e-01,175640576);
INSERT INTO "work_items" VALUES(165,7,'vote','done',8,0,2,1.79907692737401723862e+09,1.79907694238001203534e+09,0,NULL,NULL,7.93296900000001192765e-03,175570944);
INSERT INTO "work_items" VALUES(166,7,'metrics','done',NULL,0,2,1.79907692740000772473e+09,1.79907694240201950072e+09,0,NULL,NULL,1.66449160000000095926e-02,176967680);
INSERT INTO "work_items" VALUES(167,8,'describe','done',NULL,0,1,1.79907692867499589915e+09,1.79907694401299452779e+09,0,'cache/7c/520a07c0a43662f9206e33f454a99a691fbf28',NULL,1.304827962,241352704);
INSERT INTO "work_items" VALUES(168,8,'describe','done',NULL,1,2,1.79907692867499589915e+09,1.79907694397199678423e+09,0,'cache/36/d8b7c217fc336fb05e0705ee57fa1adcad682d',NULL,1.20684917300000016382e+00,242704384);
INSERT INTO "work_items" VALUES(169,8,'describe','done',NULL,2,3,1.79907692867499589915e+09,1.79907694576301527018e+09,0,'cache/b9/5b017febcfa7e675008bb78f846c7c14525a0b',NULL,2.62804280000001888595e-02,242835456);
INSERT INTO "work_items" VALUES(170,8,'describe','done',NULL,3,4,1.79907692867499589915e+09,1.79907694579500055309e+09,0,'cache/94/546127c545f0f01de4e820434424be88181e24',NULL,2.66793999999999087435e-02,242835456);
INSERT INTO "work_items" VALUES(171,8,'describe','done',NULL,4,5,1.79907692905898094178e+09,1.79907694584698176387e+09,0,'cache/1d/05d83e5e29f0dfa98eef9ef78c60b3cf71301b',NULL,2.69961709999999577291e-02,242835456);
INSERT INTO "work_items" VALUES(172,8,'describe','done',NULL,5,6,1.79907692905898094178e+09,1.79907694590298628803e+09,0,'cache/13/dac5a667b3c75d63a1b54d595dfdf57da84b67',NULL,2.63407559999999651978e-02,242835456);
INSERT INTO "work_items" VALUES(173,8,'describe','done',NULL,6,7,1.79907692905898094178e+09,1.7990769459529960155e+09,0,'cache/2b/3179ca9eb5a2739d5ff3d0bc9db9c4e2fa02b6',NULL,2.48635299999999670461e-02,242835456);
INSERT INTO "work_items" VALUES(174,8,'describe','done',NULL,7,8,1.79907692905898094178e+09,1.79907694597999238969e+09,0,'cache/de/634221d65a4b5d09d99021b1fb594254b10e06',NULL,2.47720030000000424053e-02,242835456);
INSERT INTO "work_items" VALUES(175,8,'train','done',9,0,8,1.79907693102601909636e+09,1.79907694694699573515e+09,0,'models/1791a8584906a309e3faefd2f88fcedb60549de8.npz',NULL,2.083651286,366612480);
INSERT INTO "work_items" VALUES(176,9,'predict','done',NULL,0,1,1.79907693496701574318e+09,1.79907694999698925019e+09,0,'cache/9d/a37fa50cefdbd50830390145980f7ce931a880',NULL,0.199299433,179347456);
INSERT INTO "work_items" VALUES(177,9,'predict','done',NULL,1,2,1.79907693496701574318e+09,1.79907695002800917631e+09,0,'cache/d1/69945e15ccc5740102b1705a7fdc48c1bf5af0',NULL,0.202399849,179261440);
INSERT INTO "work_items" VALUES(178,9,'predict','done',NULL,2,3,1.79907693496701574318e+09,1.79907695024301505083e+09,0,'cache/a7/77896cd7f0379947c9dc76897e064c866f2846',NULL,2.6149691000000002683e-02,180396032);
INSERT INTO "work_items" VALUES(179,9,'predict','done',NULL,3,4,1.79907693496701574318e+09,1.79907695029901957507e+09,0,'cache/b5/6cedf7fb066fb6f071e60fded467c78162c24b',NULL,2.57591219999999676559e-02,180396032);
INSERT INTO "work_items" VALUES(180,9,'predict','done',NULL,4,5,1.79907693506100034713e+09,1.79907695035498380658e+09,0,'cache/43/1d325a37f0faa8739a674665b3b32debce33da',NULL,2.68708739999999890457e-02,180396032);
INSERT INTO "work_items" VALUES(181,9,'predict','done',NULL,5,6,1.79907693506200599669e+09,1.79907695038700938226e+09,0,'cache/a1/08cb4988bd9d987023cef6bc6819023fda02a3',NULL,0.024689931,180396032);
INSERT INTO "work_items" VALUES(182,9,'predict','done',NULL,6,7,1.79907693506200599669e+09,1.79907695041400575637e+09,0,'cache/2c/971734cfe2509630a67910c76c26d40f69949e',NULL,2.55015989999999859172e-02,180396032);
INSERT INTO "work_items" VALUES(183,9,'predict','done',NULL,7,8,1.79907693506200599669e+09,1.79907695043098425861e+09,0,'cache/4f/78db396daf2b523eacfa93adee8c8d061c5b23',NULL,2.57216060000000079632e-02,180310016);
INSERT INTO "work_items" VALUES(184,9,'vote','done',10,0,8,1.79907693547600507737e+09,1.79907695047898244858e+09,0,NULL,NULL,6.66685500000002706499e-03,180396032);
INSERT INTO "work_items" VALUES(185,9,'metrics','done',NULL,0,8,1.79907693549801254266e+09,1.79907695049998402588e+09,0,NULL,NULL,1.72304980000000385054e-02,182169600);
INSERT INTO "work_items" VALUES(186,10,'describe','done',NULL,0,1,NULL,NULL,0,'cache/7c/520a07c0a43662f9206e33f454a99a691fbf28',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(187,10,'describe','done',NULL,1,2,NULL,NULL,0,'cache/36/d8b7c217fc336fb05e0705ee57fa1adcad682d',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(188,10,'describe','done',NULL,2,3,NULL,NULL,0,'cache/b9/5b017febcfa7e675008bb78f846c7c14525a0b',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(189,10,'describe','done',NULL,3,4,NULL,NULL,0,'cache/94/546127c545f0f01de4e820434424be88181e24',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(190,10,'describe','done',NULL,4,5,NULL,NULL,0,'cache/1d/05d83e5e29f0dfa98eef9ef78c60b3cf71301b',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(191,10,'describe','done',NULL,5,6,NULL,NULL,0,'cache/13/dac5a667b3c75d63a1b54d595dfdf57da84b67',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(192,10,'describe','done',NULL,6,7,NULL,NULL,0,'cache/2b/3179ca9eb5a2739d5ff3d0bc9db9c4e2fa02b6',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(193,10,'describe','done',NULL,7,8,NULL,NULL,0,'cache/de/634221d65a4b5d09d99021b1fb594254b10e06',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(194,10,'train','done',11,0,4,1.79907693718699955944e+09,1.79907695253598189349e+09,0,'models/1bcd236d8cba892299688f05bedccc770ad766c8.npz',NULL,0.207839883,173535232);
INSERT INTO "work_items" VALUES(195,10,'vote','done',11,4,8,1.79907693783201718326e+09,1.79907695284501266486e+09,0,NULL,NULL,3.82210300000002112241e-03,174133248);
INSERT INTO "work_items" VALUES(196,10,'train','done',12,0,4,1.79907693718699955944e+09,1.79907695248601222034e+09,0,'models/84eab509024198454622eada673aa22c6387aed7.npz',NULL,0.204813394,173572096);
INSERT INTO "work_items" VALUES(197,10,'vote','done',12,4,8,1.79907693780300903321e+09,1.79907695283298277853e+09,0,NULL,NULL,6.05821200000000725793e-03,174002176);
INSERT INTO "work_items" VALUES(198,10,'metrics','done',NULL,0,8,1.79907693786299681662e+09,1.79907695286702013015e+09,0,NULL,NULL,1.99910930000000153228e-02,175964160);
INSERT INTO "work_items" VALUES(199,11,'describe','done',NULL,0,1,NULL,NULL,0,'cache/7c/520a07c0a43662f9206e33f454a99a691fbf28',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(200,11,'describe','done',NULL,1,2,NULL,NULL,0,'cache/36/d8b7c217fc336fb05e0705ee57fa1adcad682d',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(201,11,'describe','done',NULL,2,3,NULL,NULL,0,'cache/b9/5b017febcfa7e675008bb78f846c7c14525a0b',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(202,11,'describe','done',NULL,3,4,NULL,NULL,0,'cache/94/546127c545f0f01de4e820434424be88181e24',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(203,11,'describe','done',NULL,4,5,NULL,NULL,0,'cache/1d/05d83e5e29f0dfa98eef9ef78c60b3cf71301b',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(204,11,'describe','done',NULL,5,6,NULL,NULL,0,'cache/13/dac5a667b3c75d63a1b54d595dfdf57da84b67',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(205,11,'describe','done',NULL,6,7,NULL,NULL,0,'cache/2b/3179ca9eb5a2739d5ff3d0bc9db9c4e2fa02b6',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(206,11,'describe','done',NULL,7,8,NULL,NULL,0,'cache/de/634221d65a4b5d09d99021b1fb594254b10e06',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(207,11,'train','done',13,0,4,1.79907693720200657838e+09,1.79907695281898164741e+09,0,'models/5040196747bb355544bc5837893801ffdebe4a43.npz',NULL,7.58041200000000858771e-03,173703168);
INSERT INTO "work_items" VALUES(208,11,'vote','done',13,4,8,1.79907693783901786802e+09,1.79907695284698390964e+09,0,NULL,NULL,6.07789100000000193091e-03,174096384);
INSERT INTO "work_items" VALUES(209,11,'train','done',14,0,4,1.79907693720200657838e+09,1.79907695283000564579e+09,0,'models/cb1ab454e56a4afe696811570dc3901c47317eee.npz',NULL,0.00799883600000001,173666304);
INSERT INTO "work_items" VALUES(210,11,'vote','done',14,4,8,1.79907693786500835417e+09,1.79907695287200903892e+09,0,NULL,NULL,4.32578399999999918534e-03,174096384);
INSERT INTO "work_items" VALUES(211,11,'metrics','done',NULL,0,8,1.79907693789301061622e+09,1.79907695289498209957e+09,0,NULL,NULL,1.96222050000000036718e-02,176058368);
INSERT INTO "work_items" VALUES(212,12,'predict','done',NULL,0,1,1.79907693992401957515e+09,1.79907695500698041916e+09,0,'cache/ea/e6f3f668641f381fe292da5d2c48781ea1de1a',NULL,0.213909677,253128704);
INSERT INTO "work_items" VALUES(213,12,'predict','done',NULL,1,2,1.79907693992401957515e+09,1.79907695495898222923e+09,0,'cache/0e/fafff5ec75fd388ebdc38eb521005cb8435de6',NULL,0.22943979,251215872);
INSERT INTO "work_items" VALUES(214,12,'predict','done',NULL,2,3,1.79907693992401957515e+09,1.79907695532301163676e+09,0,'cache/96/2bd8d2e26cad2912036ea3bd488645d9e722ab',NULL,2.43626449999999883377e-02,257978368);
INSERT INTO "work_items" VALUES(215,12,'predict','done',NULL,3,4,1.79907693992401957515e+09,1799076955.33999,0,'cache/7e/8d830b8d6132d3f9a0d85bc5f5a3d807f0d004',NULL,2.46241390000000448523e-02,258293760);
INSERT INTO "work_items" VALUES(216,12,'vote','done',15,0,4,1.79907694037298107147e+09,1.79907695537599849697e+09,0,NULL,NULL,7.4293599999999959671e-03,258109440);
INSERT INTO "work_items" VALUES(217,13,'describe','done',NULL,0,1,1.79907694219799637789e+09,1.79907695723299932482e+09,0,'cache/93/66d1e46b664fda02f029ad940380eb44973dde',NULL,0.173233835,247377920);
INSERT INTO "work_items" VALUES(218,13,'describe','done',NULL,1,2,1.79907694219799637789e+09,1.79907695726800203328e+09,0,'cache/10/84489508c5563f23fd7e5aa9b81ac559c7b1d4',NULL,0.190113261,247996416);
INSERT INTO "work_items" VALUES(219,13,'describe','done',NULL,2,3,1.79907694219799637789e+09,1.79907695745399975775e+09,0,'cache/82/6a5b75c0fbbaa84f2e05cf1dbb700fc44960cb',NULL,1.86119670000000070331e-02,253370368);
INSERT INTO "work_items" VALUES(220,13,'describe','done',NULL,3,4,1.79907694219799637789e+09,1.79907695747500157362e+09,0,'cache/b7/075e926ddda9a894975410449aae642935e9dc',NULL,1.13102059999999893236e-02,253370368);
INSERT INTO "work_items" VALUES(221,13,'describe','done',NULL,4,5,1.7990769423110113144e+09,1.79907695749399161337e+09,0,'cache/00/36bd0a13cb26bda554a90edd14722d1267a9cd',NULL,1.09726950000000045282e-02,253370368);
INSERT INTO "work_items" VALUES(222,13,'describe','done',NULL,5,6,1.7990769423110113144e+09,1.79907695750698685653e+09,0,'cache/f6/8864a3e9aea72cc907a42c201028bcb169bea5',NULL,1.07117860000000009179e-02,253370368);
INSERT INTO "work_items" VALUES(223,13,'describe','done',NULL,6,7,1.7990769423110113144e+09,1.79907695751998209952e+09,0,'cache/33/0f42f639884dfe753b10c36cc44a5bf8d397da',NULL,1.08348799999999911847e-02,253370368);
INSERT INTO "work_items" VALUES(224,13,'describe','done',NULL,7,8,1.79907694231201696396e+09,1.79907695753201198572e+09,0,'cache/7c/bf46a8a8117a6bddd85051d8d8352ada966906',NULL,1.05844769999999810394e-02,253370368);
INSERT INTO "work_items" VALUES(225,13,'describe','done',NULL,8,9,1.79907694248300790789e+09,1.79907695754500722884e+09,0,'cache/1e/b5c8f8447795454f2a3104e6809cf9b2159b73',NULL,1.06835600000000363607e-02,253370368);
INSERT INTO "work_items" VALUES(226,13,'describe','done',NULL,9,10,1.79907694248300790789e+09,1.79907695755699658388e+09,0,'cache/6b/704c701d2f9d50aba941d48048dfc9f3eb176d',NULL,1.07990789999999892145e-02,253370368);
INSERT INTO "work_items" VALUES(227,13,'describe','done',NULL,10,11,1.79907694248300790789e+09,1.79907695757401514058e+09,0,'cache/4c/02339c7fab427b575c2b5c525ebebec28f4870',NULL,1.05796590000000190201e-02,253370368);
INSERT INTO "work_items" VALUES(228,13,'describe','done',NULL,11,12,1.79907694248300790789e+09,1.79907695758801651e+09,0,'cache/b4/44099e7d118601060e3053048762eb4b320aa2',NULL,1.01988639999999741725e-02,253370368);
INSERT INTO "work_items" VALUES(229,13,'describe','done',NULL,12,13,1.79907694248300790789e+09,1.79907695760101175308e+09,0,'cache/41/9c873193557f853e7acd6826270ae656ac2e5c',NULL,1.03454510000000055036e-02,253370368);
INSERT INTO "work_items" VALUES(230,13,'describe','done',NULL,13,14,1.79907694248401379584e+09,1.79907695761300110816e+09,0,'cache/30/a37195ddc4aac72427370ecf031ba58d8d5b92',NULL,1.0591418000000019095e-02,253370368);
INSERT INTO "work_items" VALUES(231,13,'describe','done',NULL,14,15,1.79907694248401379584e+09,1.79907695763001966473e+09,0,'cache/35/97227979c88d7fcee8aad04318a812cf1e5640',NULL,1.14247530000000097061e-02,253370368);
INSERT INTO "work_items" VALUES(232,13,'describe','done',NULL,15,16,1.79907694248401379584e+09,1.79907695763500881198e+09,0,'cache/2f/d4923cfded66392d4fc6878ff0b57fc6325160',NULL,1.37517540000000049182e-02,252977152);
INSERT INTO "work_items" VALUES(233,13,'describe','done',NULL,16,17,1.79907694256701469423e+09,1.79907695765001559261e+09,0,'cache/90/7a0f4c0af8ca04177adaf8b389ccb13d46fb79',NULL,1.07603589999999971205e-02,252977152);
INSERT INTO "work_items" VALUES(234,13,'describe','done',NULL,17,18,1.79907694256701469423e+09,1.79907695765601038928e+09,0,'cache/3e/7b6e4271bfcc3bc130f092ab7e379cba78b593',NULL,1.10624829999999563234e-02,253370368);
INSERT INTO "work_items" VALUES(235,13,'describe','done',NULL,18,19,1.79907694256701469423e+09,1.79907695766401672359e+09,0,'cache/32/49a97f24cf8f4f5efb937b6c637c62dd3774e0',NULL,1.05168519999999932057e-02,252977152);
INSERT INTO "work_items" VALUES(236,13,'describe','done',NULL,19,20,1.79907694256701469423e+09,1.79907695767600631715e+09,0,'cache/9e/dc4eb5ab511714a9ed3db8f7d1283b28e02ea2',NULL,1.09691840000000206956e-02,252977152);
INSERT INTO "work_items" VALUES(237,13,'describe','done',NULL,20,21,1.79907694256701469423e+09,1.79907695767998933788e+09,0,'cache/92/9751127cf34adaedbd8f444beea73dbee2ef68',NULL,1.05973420000000095875e-02,253370368);
INSERT INTO "work_items" VALUES(238,13,'describe','done',NULL,21,22,1.79907694256701469423e+09,1.79907695770199680326e+09,0,'cache/7e/468c9bc2e59105cb990eac3d4e44d1305ada72',NULL,1.10695140000000025182e-02,252977152);
INSERT INTO "work_items" VALUES(239,13,'describe','done',NULL,22,23,1.79907694256701469423e+09,1.79907695770698571212e+09,0,'cache/e7/399c77c04c864b3e7189cbad9bb5a5d045c696',NULL,1.10158629999999591042e-02,253370368);
INSERT INTO "work_items" VALUES(240,13,'describe','done',NULL,23,24,1.79907694256701469423e+09,1.79907695772698163986e+09,0,'cache/e6/30db5e9ca58a87d44ad8672ac7f8777771de09',NULL,1.0870565999999970419e-02,252977152);
INSERT INTO "work_items" VALUES(241,13,'describe','failed',NULL,24,25,1.79907694256701469423e+09,1.79907695773201084139e+09,0,NULL,'no retina found: nothing stands out from the background',1.29371499999997308094e-03,253370368);
INSERT INTO "work_items" VALUES(242,13,'describe','failed',NULL,25,26,NULL,NULL,0,NULL,'not a readable image or volume: its content is of no format that Foveal reads',NULL,NULL);
INSERT INTO "work_items" VALUES(243,13,'train','done',16,0,26,1.79907694275699567799e+09,1.79907695775900721554e+09,0,'models/9a369e97c19f25402539703fc65c8db1e3cbe5a7.npz',NULL,2.3566772599999996629e-01,276344832);
INSERT INTO "work_items" VALUES(244,14,'predict','done',NULL,0,1,1.79907694479399919511e+09,1.79907695982699036602e+09,0,'cache/50/666382929f7e01a7e7a4bcc0294ae4bdc3f40e',NULL,0.199095251,254058496);
INSERT INTO "work_items" VALUES(245,14,'predict','done',NULL,1,2,1.79907694479500508306e+09,1.79907695986501073833e+09,0,'cache/90/6b146a82168b062d9b217917c64c10bb809369',NULL,0.19805126,257142784);
INSERT INTO "work_items" VALUES(246,14,'predict','done',NULL,2,3,1.79907694479500508306e+09,1799076960.091,0,'cache/e9/9fe12f2701c54bfa3f7e84704294bb12c64273',NULL,2.49920600000000103779e-02,259850240);
INSERT INTO "work_items" VALUES(247,14,'predict','done',NULL,3,4,1.79907694479500508306e+09,1.79907696011799669269e+09,0,'cache/87/f91e2951ba95b02970827ef8308bf5f89bd722',NULL,1.98030390000000222627e-02,262340608);
INSERT INTO "work_items" VALUES(248,14,'predict','done',NULL,4,5,1.79907694489301300051e+09,1.79907696012298560141e+09,0,'cache/e3/1df569508674dd88ad4a5fa8ccc42fb890484c',NULL,2.1281151999999997626e-02,262123520);
INSERT INTO "work_items" VALUES(249,14,'predict','done',NULL,5,6,1.79907694489301300051e+09,1799076960.14101,0,'cache/4e/a5b9f95af5950b9836e413d3c176e15db132ac',NULL,1.76329049999999765141e-02,262340608);
INSERT INTO "work_items" VALUES(250,14,'predict','done',NULL,6,7,1.79907694489301300051e+09,1.79907696017098379134e+09,0,'cache/4f/a6ba1488e762d6b4d15c841ea797cec4cc55be',NULL,1.88604860000000373876e-02,264220672);
INSERT INTO "work_items" VALUES(251,14,'predict','done',NULL,7,8,1.79907694489301300051e+09,1.79907696016700053218e+09,0,'cache/77/6928b2bb511159679d5c253e812ae764f3252b',NULL,1.72375370000000249781e-02,262340608);
INSERT INTO "work_items" VALUES(252,14,'predict','done',NULL,8,9,1.79907694515098786356e+09,1.79907696020498061176e+09,0,'cache/3e/be7b8ccc3d81dc070f451af5cdddd091b4533b',NULL,1.80753379999999963523e-02,262340608);
INSERT INTO "work_items" VALUES(253,14,'predict','done',NULL,9,10,1.79907694515098786356e+09,1.79907696021101570129e+09,0,'cache/d0/984f718de46e4bf1dd75a4b08bd4adbbf6b1d8',NULL,1.79223799999999600096e-02,264220672);
INSERT INTO "work_items" VALUES(254,14,'predict','done',NULL,10,11,1.79907694515098786356e+09,1.7990769602440068722e+09,0,'cache/5d/a5905e27c55f4943ec1a0c42bac09c97ae9f51',NULL,1.65745109999999584715e-02,262340608);
INSERT INTO "work_items" VALUES(255,14,'predict','done',NULL,11,12,1.79907694515098786356e+09,1.79907696024899578087e+09,0,'cache/92/77f95ff722f479004bac0b8ac1a150735c3644',NULL,1.80888660000000367489e-02,264220672);
INSERT INTO "work_items" VALUES(256,14,'predict','done',NULL,12,13,1.79907694515098786356e+09,1.79907696026601433749e+09,0,'cache/ec/de3a3630bc8adfebe5da163296fb852bbd5110',NULL,1.7515571000000007551e-02,262340608);
INSERT INTO "work_items" VALUES(257,14,'predict','done',NULL,13,14,1.79907694515199375155e+09,1.79907696028601026536e+09,0,'cache/8f/3c9b1d5f0e8de3eaf67a421541fffa535419a0',NULL,1.74460170000000358569e-02,262340608);
INSERT INTO "work_items" VALUES(258,14,'predict','done',NULL,14,15,1.79907694515199375155e+09,1.79907696029099917409e+09,0,'cache/19/828ae6bbf5b795d24c5021665b83e7c0a149c4',NULL,1.79498410000000219177e-02,264220672);
INSERT INTO "work_items" VALUES(259,14,'predict','done',NULL,15,16,1.79907694515199375155e+09,1.79907696030701184271e+09,0,'cache/54/4a32dc971d0009f5692ecc0384e8ba035a2092',NULL,1.79057810000000094952e-02,262340608);
INSERT INTO "work_items" VALUES(260,14,'predict','done',NULL,16,17,1.79907694515199375155e+09,1.79907696032700777054e+09,0,'cache/79/68967d848347249097307c2890910db61c05b9',NULL,1.64108769999999903888e-02,264220672);
INSERT INTO "work_items" VALUES(261,14,'predict','done',NULL,17,18,1.79907694515199375155e+09,1.79907696032901954653e+09,0,'cache/59/1257bff70a6b973816e77f7405bc1a8ad24243',NULL,0.01680039,262340608);
INSERT INTO "work_items" VALUES(262,14,'predict','done',NULL,18,19,1.79907694515199375155e+09,1.79907696034599781037e+09,0,'cache/b4/5b217e6390b39344a00642011ac50319108226',NULL,1.67763360000000028016e-02,264220672);
INSERT INTO "work_items" VALUES(263,14,'predict','done',NULL,19,20,1.79907694515199375155e+09,1.79907696036599373812e+09,0,'cache/24/b493ab993e96b8619266c19622274c2e6e29e4',NULL,1.67518399999999623162e-02,264220672);
INSERT INTO "work_items" VALUES(264,14,'predict','done',NULL,20,21,1.79907694515199375155e+09,1.79907696036498785012e+09,0,'cache/49/acab96cbd7bfc759b6cf26b33de49143162956',NULL,1.68787539999999958162e-02,262340608);
INSERT INTO "work_items" VALUES(265,14,'predict','done',NULL,21,22,1.79907694515199375155e+09,1.79907696038498377804e+09,0,'cache/05/48627ad3d7e5863019450d93c232ec9680b09c',NULL,1.6398129000000039035e-02,262340608);
INSERT INTO "work_items" VALUES(266,14,'predict','done',NULL,22,23,1.79907694515199375155e+09,1.79907696040598535534e+09,0,'cache/bb/7435d3c78322ead0390d1112a6178af1a9e1dc',NULL,1.68085689999999954302e-02,262340608);
INSERT INTO "work_items" VALUES(267,14,'predict','done',NULL,23,24,1.79907694515199375155e+09,1.79907696040401411056e+09,0,'cache/eb/6bca81912bf829724fd5476b6a13e6fefabed8',NULL,1.70296359999999591394e-02,264220672);
INSERT INTO "work_items" VALUES(268,14,'predict','failed',NULL,24,25,1.79907694526299691195e+09,1.79907696042501568799e+09,0,NULL,'no retina found: nothing stands out from the background',1.36855499999999352667e-03,262340608);
INSERT INTO "work_items" VALUES(269,14,'predict','failed',NULL,25,26,NULL,NULL,0,NULL,'not a readable image or volume: its content is of no format that Foveal reads',NULL,NULL);
INSERT INTO "work_items" VALUES(270,14,'vote','done',17,0,26,1.7990769454600186348e+09,1.79907696046198987962e+09,0,NULL,NULL,1.23870750000000251489e-02,263524352);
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
CREATE INDEX ix_scans_digest ON scans (digest);
CREATE INDEX ix_scans_volume_id ON scans (volume_id);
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
CREATE INDEX ix_measurements_run_id ON measurements (run_id);
CREATE INDEX ix_measurements_scan_id ON measurements (scan_id);
CREATE INDEX ix_measurements_volume_id_run_id_scan_id ON measurements (volume_id, run_id, scan_id);
CREATE VIEW scan_measurements AS
        SELECT 
    own.run_id AS run, datasets.name AS dataset, patients.name AS patient, volumes.name AS volume,
    volumes.eye, volumes.visit, volumes.exam_date AS date, scans.path AS scan, scans.slice, own.thickness_mean_um AS thickness_mean_um, own.thickness_centre_um AS thickness_centre_um, own.thickness_mean_px AS thickness_mean_px, own.thickness_centre_px AS thickness_centre_px, own.irf_px AS irf_px, own.srf_px AS srf_px, own.drusen_px AS drusen_px, own.traced AS traced, own.irf_mm2 AS irf_mm2, own.srf_mm2 AS srf_mm2, own.drusen_mm2 AS drusen_mm2, own.review,
            'S' || scans.id AS pseudonym, own.scan_id, own.side
        
    FROM measurements AS own
    JOIN volumes ON volumes.id = own.volume_id
    JOIN patients ON patients.id = volumes.patient_id
    JOIN datasets ON datasets.id = patients.dataset_id JOIN scans ON scans.id = own.scan_id;
CREATE VIEW volume_measurements AS
        SELECT 
    own.run_id AS run, datasets.name AS dataset, patients.name AS patient, volumes.name AS volume,
    volumes.eye, volumes.visit, volumes.exam_date AS date, own.pattern, own.thickness_C0_um AS thickness_C0_um, own.thickness_S1_um AS thickness_S1_um, own.thickness_N1_um AS thickness_N1_um, own.thickness_I1_um AS thickness_I1_um, own.thickness_T1_um AS thickness_T1_um, own.thickness_S2_um AS thickness_S2_um, own.thickness_N2_um AS thickness_N2_um, own.thickness_I2_um AS thickness_I2_um, own.thickness_T2_um AS thickness_T2_um, own.volume_mm3 AS volume_mm3, own.irf_nl AS irf_nl, own.srf_nl AS srf_nl, own.drusen_nl AS drusen_nl, own.scanned_volume_mm3 AS scanned_volume_mm3, own.fovea_offset_um AS fovea_offset_um, own.thickness_mean_um AS thickness_mean_um, own.thickness_centre_um AS thickness_centre_um, own.thickness_mean_px AS thickness_mean_px, own.thickness_centre_px AS thickness_centre_px, own.irf_px AS irf_px, own.srf_px AS srf_px, own.drusen_px AS drusen_px, own.traced AS traced, own.covered_C0 AS covered_C0, own.covered_S1 AS covered_S1, own.covered_N1 AS covered_N1, own.covered_I1 AS covered_I1, own.covered_T1 AS covered_T1, own.covered_S2 AS covered_S2, own.covered_N2 AS covered_N2, own.covered_I2 AS covered_I2, own.covered_T2 AS covered_T2, own.thickness_C0_um - last_visit.thickness_C0_um AS thickness_C0_um_since_last, own.volume_mm3 - last_visit.volume_mm3 AS volume_mm3_since_last, own.irf_nl - last_visit.irf_nl AS irf_nl_since_last, own.srf_nl - last_visit.srf_nl AS srf_nl_since_last, own.drusen_nl - last_visit.drusen_nl AS drusen_nl_since_last, own.thickness_C0_um - first_visit.thickness_C0_um AS thickness_C0_um_since_first, own.volume_mm3 - first_visit.volume_mm3 AS volume_mm3_since_first, own.irf_nl - first_visit.irf_nl AS irf_nl_since_first, own.srf_nl - first_visit.srf_nl AS srf_nl_since_first, own.drusen_nl - first_visit.drusen_nl AS drusen_nl_since_first, own.review,
            'V' || volumes.id AS pseudonym, own.volume_id, own.side
        
    FROM measurements AS own
    JOIN volumes ON volumes.id = own.volume_id
    JOIN patients ON patients.id = volumes.patient_id
    JOIN datasets ON datasets.id = patients.dataset_id
        
    LEFT JOIN measurements AS last_visit ON last_visit.id = (
        SELECT other.id FROM volumes AS earlier
        JOIN measurements AS other ON other.volume_id = earlier.id
        WHERE earlier.patient_id = volumes.patient_id AND earlier.exam_date < volumes.exam_date
            AND other.scan_id IS NULL AND other.side = own.side
            AND COALESCE(other.pattern, '') = COALESCE(own.pattern, '')
            AND (other.run_id = own.run_id OR NOT EXISTS (
                SELECT 1 FROM measurements AS together
                WHERE together.volume_id = earlier.id AND together.run_id = own.run_id
            ))
        ORDER BY earlier.exam_date DESC, earlier.id, other.id DESC
        LIMIT 1
    )
        
    LEFT JOIN measurements AS first_visit ON first_visit.id = (
        SELECT other.id FROM volumes AS earlier
        JOIN measurements AS other ON other.volume_id = earlier.id
        WHERE earlier.patient_id = volumes.patient_id AND earlier.exam_date < volumes.exam_date
            AND other.scan_id IS NULL AND other.side = own.side
            AND COALESCE(other.pattern, '') = COALESCE(own.pattern, '')
            AND (other.run_id = own.run_id OR NOT EXISTS (
                SELECT 1 FROM measurements AS together
                WHERE together.volume_id = earlier.id AND together.run_id = own.run_id
            ))
        ORDER BY earlier.exam_date ASC, earlier.id, other.id DESC
        LIMIT 1
    )
        WHERE own.scan_id IS NULL;
CREATE INDEX ix_volumes_content ON volumes (content);
CREATE INDEX ix_patients_name ON patients (name);
CREATE INDEX ix_predictions_urgent ON predictions (run_id, urgency, volume_id) WHERE scan_id IS NULL;
CREATE INDEX ix_predictions_of_volume ON predictions (volume_id, id) WHERE scan_id IS NULL;
CREATE INDEX ix_verdicts_content_grader ON verdicts (content, grader);
CREATE VIEW volume_verdicts AS SELECT 
    verdicts.id AS verdict, datasets.name AS dataset, patients.name AS patient,
    volumes.name AS volume, volumes.eye, volumes.visit, volumes.exam_date AS date, grader,
    verdicts.label, comment, masked, given_at, NOT EXISTS (
        SELECT 1 FROM verdicts AS later WHERE later.content = verdicts.content
            AND later.grader = verdicts.grader AND later.id > verdicts.id
    ) AS is_latest, 'V' || volumes.id AS pseudonym
        FROM verdicts JOIN volumes ON volumes.content = verdicts.content 
    JOIN patients ON patients.id = volumes.patient_id
    JOIN datasets ON datasets.id = patients.dataset_id;
CREATE VIEW scan_verdicts AS
        SELECT 
    verdicts.id AS verdict, datasets.name AS dataset, patients.name AS patient,
    volumes.name AS volume, volumes.eye, volumes.visit, volumes.exam_date AS date, grader,
    verdicts.label, comment, masked, given_at, NOT EXISTS (
        SELECT 1 FROM verdicts AS later WHERE later.content = verdicts.content
            AND later.grader = verdicts.grader AND later.id > verdicts.id
    ) AS is_latest, 'S' || scans.id AS pseudonym, scans.path AS scan, scans.slice
        FROM verdicts JOIN scans ON scans.digest = verdicts.content
        JOIN volumes ON volumes.id = scans.volume_id 
    JOIN patients ON patients.id = volumes.patient_id
    JOIN datasets ON datasets.id = patients.dataset_id;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('work_items',270);
INSERT INTO "sqlite_sequence" VALUES('datasets',6);
INSERT INTO "sqlite_sequence" VALUES('patients',44);
INSERT INTO "sqlite_sequence" VALUES('volumes',44);
INSERT INTO "sqlite_sequence" VALUES('scans',74);
INSERT INTO "sqlite_sequence" VALUES('runs',14);
INSERT INTO "sqlite_sequence" VALUES('folds',17);
INSERT INTO "sqlite_sequence" VALUES('models',12);
INSERT INTO "sqlite_sequence" VALUES('verdicts',2);
COMMIT;
