BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE datasets (
	id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	source TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	patients_known BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_datasets PRIMARY KEY (id)
);
INSERT INTO "datasets" VALUES(1,'train','/data/train','464a1dd16ffbf122d3334212ab599759cc66cbe772b98c283646147228ad3bf9',1,'2027-01-02 10:08:08.321265');
INSERT INTO "datasets" VALUES(2,'scans','/data/scans','d21e11883c5b3cd7269990875f11531732765d2750c4d816ac7979947a1b9469',1,'2027-01-02 10:08:09.544902');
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
INSERT INTO "fold_scans" VALUES(2,0,10,'test');
INSERT INTO "fold_scans" VALUES(2,1,11,'test');
INSERT INTO "fold_scans" VALUES(2,2,12,'test');
CREATE TABLE folds (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	run_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	model_id INTEGER, 
	CONSTRAINT fk_folds_model_id FOREIGN KEY(model_id) REFERENCES models (id), 
	CONSTRAINT fk_folds_run_id FOREIGN KEY(run_id) REFERENCES runs (id), 
	CONSTRAINT uq_folds_run_id_number UNIQUE (run_id, number)
);
INSERT INTO "folds" VALUES(1,1,1,1);
INSERT INTO "folds" VALUES(2,2,1,1);
CREATE TABLE metrics (
	run_id INTEGER NOT NULL, 
	level TEXT NOT NULL, 
	name TEXT NOT NULL, 
	value DOUBLE NOT NULL, 
	CONSTRAINT pk_metrics PRIMARY KEY (run_id, level, name), 
	CONSTRAINT fk_metrics_run_id FOREIGN KEY(run_id) REFERENCES runs (id)
);
INSERT INTO "metrics" VALUES(2,'scan','accuracy',1.0);
INSERT INTO "metrics" VALUES(2,'scan','balanced_accuracy',1.0);
INSERT INTO "metrics" VALUES(2,'scan','macro_f1',1.0);
INSERT INTO "metrics" VALUES(2,'volume','accuracy',1.0);
INSERT INTO "metrics" VALUES(2,'volume','balanced_accuracy',1.0);
INSERT INTO "metrics" VALUES(2,'volume','macro_f1',1.0);
CREATE TABLE models (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name TEXT, 
	run_id INTEGER, 
	recipe JSON NOT NULL, 
	classes JSON NOT NULL, 
	artifact TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT fk_models_run_id FOREIGN KEY(run_id) REFERENCES runs (id), 
	CONSTRAINT uq_models_name UNIQUE (name)
);
INSERT INTO "models" VALUES(1,'kept',1,'{"method": "sparse-coding", "name": "oct", "align": {"denoiser": "gaussian", "sigma": 45.0, "blur": 2.0, "median_size": 35, "closing_radius": 40, "opening_radius": 5, "line_margin": 0.01, "crop_margin": 16}, "sift": {"patch_size": 16, "step": 8, "smoothing": 0.8, "flat_threshold": 1.0}, "dictionary": {"atoms": 16, "penalty": 0.3, "samples": 500, "passes": 1}, "pooling": {"levels": [4, 2, 1]}, "svm": {"C": 10.0}}','["cysts", "drusen", "healthy"]','models/cf728f50a6e74a6fc603376f534df60dedd2496a.npz','2027-01-02 10:08:08.943933');
CREATE TABLE patients (
	id INTEGER NOT NULL, 
	dataset_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_patients PRIMARY KEY (id), 
	CONSTRAINT fk_patients_dataset_id FOREIGN KEY(dataset_id) REFERENCES datasets (id), 
	CONSTRAINT uq_patients_dataset_id_name UNIQUE (dataset_id, name)
);
INSERT INTO "patients" VALUES(1,1,'train-00');
INSERT INTO "patients" VALUES(2,1,'train-01');
INSERT INTO "patients" VALUES(3,1,'train-02');
INSERT INTO "patients" VALUES(4,1,'train-10');
INSERT INTO "patients" VALUES(5,1,'train-11');
INSERT INTO "patients" VALUES(6,1,'train-12');
INSERT INTO "patients" VALUES(7,1,'train-20');
INSERT INTO "patients" VALUES(8,1,'train-21');
INSERT INTO "patients" VALUES(9,1,'train-22');
INSERT INTO "patients" VALUES(10,2,'scans-00');
INSERT INTO "patients" VALUES(11,2,'scans-10');
INSERT INTO "patients" VALUES(12,2,'scans-20');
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
	scores JSON NOT NULL, 
	CONSTRAINT pk_predictions PRIMARY KEY (id), 
	CONSTRAINT fk_predictions_fold_id FOREIGN KEY(fold_id) REFERENCES folds (id), 
	CONSTRAINT fk_predictions_run_id FOREIGN KEY(run_id) REFERENCES runs (id), 
	CONSTRAINT fk_predictions_scan_id FOREIGN KEY(scan_id) REFERENCES scans (id), 
	CONSTRAINT fk_predictions_volume_id FOREIGN KEY(volume_id) REFERENCES volumes (id), 
	CONSTRAINT uq_predictions_fold_id_scan_id UNIQUE (fold_id, scan_id)
);
INSERT INTO "predictions" VALUES(1,2,2,'scan',10,10,'cysts','cysts',NULL,'{"cysts": 0.725561, "drusen": -0.890516, "healthy": -0.845404}');
INSERT INTO "predictions" VALUES(2,2,2,'volume',10,NULL,'cysts','cysts',NULL,'{"cysts": 0.725561, "drusen": -0.890516, "healthy": -0.845404}');
INSERT INTO "predictions" VALUES(3,2,2,'scan',11,11,'drusen','drusen',NULL,'{"cysts": -0.963535, "drusen": 0.416475, "healthy": -0.447465}');
INSERT INTO "predictions" VALUES(4,2,2,'volume',11,NULL,'drusen','drusen',NULL,'{"cysts": -0.963535, "drusen": 0.416475, "healthy": -0.447465}');
INSERT INTO "predictions" VALUES(5,2,2,'scan',12,12,'healthy','healthy',NULL,'{"cysts": -0.836104, "drusen": -0.714162, "healthy": 0.557944}');
INSERT INTO "predictions" VALUES(6,2,2,'volume',12,NULL,'healthy','healthy',NULL,'{"cysts": -0.836104, "drusen": -0.714162, "healthy": 0.557944}');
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
	driven_at DOUBLE NOT NULL, 
	CONSTRAINT fk_runs_dataset_id FOREIGN KEY(dataset_id) REFERENCES datasets (id)
);
INSERT INTO "runs" VALUES(1,'train','done',1,'{"method": "sparse-coding", "name": "oct", "align": {"denoiser": "gaussian", "sigma": 45.0, "blur": 2.0, "median_size": 35, "closing_radius": 40, "opening_radius": 5, "line_margin": 0.01, "crop_margin": 16}, "sift": {"patch_size": 16, "step": 8, "smoothing": 0.8, "flat_threshold": 1.0}, "dictionary": {"atoms": 16, "penalty": 0.3, "samples": 500, "passes": 1}, "pooling": {"levels": [4, 2, 1]}, "svm": {"C": 10.0}}',0,'{"python": "3.11.7", "foveal": "0.1.0", "numpy": "2.4.6", "numba": "0.68.1", "scipy": "1.17.1", "opencv-python-headless": "5.1.0.95", "pillow": "13.0.0", "steps": {"describe": 1, "dictionary": 1, "encode": 1}}','["cysts", "drusen", "healthy"]','{"cysts": "cysts", "drusen": "drusen", "healthy": "healthy"}','kept',0,NULL,'2027-01-02 10:08:08.325865','2027-01-02 10:08:08.955400',1.79888448833698773388e+09);
INSERT INTO "runs" VALUES(2,'predict','done',2,'{"method": "sparse-coding", "name": "oct", "align": {"denoiser": "gaussian", "sigma": 45.0, "blur": 2.0, "median_size": 35, "closing_radius": 40, "opening_radius": 5, "line_margin": 0.01, "crop_margin": 16}, "sift": {"patch_size": 16, "step": 8, "smoothing": 0.8, "flat_threshold": 1.0}, "dictionary": {"atoms": 16, "penalty": 0.3, "samples": 500, "passes": 1}, "pooling": {"levels": [4, 2, 1]}, "svm": {"C": 10.0}}',0,'{"python": "3.11.7", "foveal": "0.1.0", "numpy": "2.4.6", "numba": "0.68.1", "scipy": "1.17.1", "opencv-python-headless": "5.1.0.95", "pillow": "13.0.0", "steps": {"describe": 1, "dictionary": 1, "encode": 1}}','["cysts", "drusen", "healthy"]','{"cysts": "cysts", "drusen": "drusen", "healthy": "healthy"}','kept',0,NULL,'2027-01-02 10:08:09.549572','2027-01-02 10:08:10.162120',1.7988844895620062351e+09);
CREATE TABLE scans (
	id INTEGER NOT NULL, 
	volume_id INTEGER NOT NULL, 
	path TEXT NOT NULL, 
	digest TEXT, 
	CONSTRAINT pk_scans PRIMARY KEY (id), 
	CONSTRAINT fk_scans_volume_id FOREIGN KEY(volume_id) REFERENCES volumes (id)
);
INSERT INTO "scans" VALUES(1,1,'/data/train/cysts/train-00/macula/1.png','30900bff7adbd94e550b7ba0649333f2774e53432a3bf3c9f849e9175b329d07');
INSERT INTO "scans" VALUES(2,2,'/data/train/cysts/train-01/macula/1.png','c3ee9d8d0fa538b86779d540dfa406e6e744ec457b04c149361f5484c96aa9d8');
INSERT INTO "scans" VALUES(3,3,'/data/train/cysts/train-02/macula/1.png','a6a31a391ef021ee51193e51d7a6c7ce930776f25a2a42e126a5d7743ccea641');
INSERT INTO "scans" VALUES(4,4,'/data/train/drusen/train-10/macula/1.png','a09a666e2c44c79a86aa371e20d17de85007c72a13f4db4ac205e610bf4af8a3');
INSERT INTO "scans" VALUES(5,5,'/data/train/drusen/train-11/macula/1.png','99cacdff10c9c25cd9c9309d0b9d61f15e1ac2755eb08c11c9aad24c032bfc7d');
INSERT INTO "scans" VALUES(6,6,'/data/train/drusen/train-12/macula/1.png','375bf69b5cc7a892d8cfc0326c2e9a207bca4876425981a456ad3fbf3f1171b3');
INSERT INTO "scans" VALUES(7,7,'/data/train/healthy/train-20/macula/1.png','58c3931a0bbc370211b1bf7645128c245ba8d89fba3c315bc839b1af7369f7f3');
INSERT INTO "scans" VALUES(8,8,'/data/train/healthy/train-21/macula/1.png','5db7143e6abf4428201d3954b9c2c7845c0f103724256a6a90907cf8f376c29a');
INSERT INTO "scans" VALUES(9,9,'/data/train/healthy/train-22/macula/1.png','922526e9938cd1753d41285c65de54b3fe6d94d4cf1a10484a02cf4f62ec0368');
INSERT INTO "scans" VALUES(10,10,'/data/scans/cysts/scans-00/macula/1.png','ab0bc9e03b180ad96cefcc84cbb8c02a3427a3d1b77392b66e96f8440cbb4585');
INSERT INTO "scans" VALUES(11,11,'/data/scans/drusen/scans-10/macula/1.png','1bd79c1a88c363d69e977b571727aa2bfba56f6c8fcee7f5865875b962c4804a');
INSERT INTO "scans" VALUES(12,12,'/data/scans/healthy/scans-20/macula/1.png','603a1a15b91c521658c5f2637fed2e796f016b1d2e6408202a7cf339870e9af0');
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
INSERT INTO "volumes" VALUES(1,1,'cysts/train-00/macula','cysts',NULL,NULL);
INSERT INTO "volumes" VALUES(2,2,'cysts/train-01/macula','cysts',NULL,NULL);
INSERT INTO "volumes" VALUES(3,3,'cysts/train-02/macula','cysts',NULL,NULL);
INSERT INTO "volumes" VALUES(4,4,'drusen/train-10/macula','drusen',NULL,NULL);
INSERT INTO "volumes" VALUES(5,5,'drusen/train-11/macula','drusen',NULL,NULL);
INSERT INTO "volumes" VALUES(6,6,'drusen/train-12/macula','drusen',NULL,NULL);
INSERT INTO "volumes" VALUES(7,7,'healthy/train-20/macula','healthy',NULL,NULL);
INSERT INTO "volumes" VALUES(8,8,'healthy/train-21/macula','healthy',NULL,NULL);
INSERT INTO "volumes" VALUES(9,9,'healthy/train-22/macula','healthy',NULL,NULL);
INSERT INTO "volumes" VALUES(10,10,'cysts/scans-00/macula','cysts',NULL,NULL);
INSERT INTO "volumes" VALUES(11,11,'drusen/scans-10/macula','drusen',NULL,NULL);
INSERT INTO "volumes" VALUES(12,12,'healthy/scans-20/macula','healthy',NULL,NULL);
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
INSERT INTO "work_items" VALUES(1,1,'describe','done',1,NULL,NULL,NULL,1.79888448833698773388e+09,1.79888450374298048024e+09,0,'cache/e2/9d14dfef019e2129098f116d92f475610342b1.npz',NULL,0.057982011,158707712);
INSERT INTO "work_items" VALUES(2,1,'describe','done',2,NULL,NULL,NULL,1.79888448833698773388e+09,1.79888450376599359509e+09,0,'cache/67/bb2dbb0bb6437b5433c366211320ba9215d5dd.npz',NULL,0.062534409,158044160);
INSERT INTO "work_items" VALUES(3,1,'describe','done',3,NULL,NULL,NULL,1.79888448833698773388e+09,1.79888450379600763322e+09,0,'cache/96/19c01c8bccbe9eb09c09564e6e79a4fc3165a0.npz',NULL,3.70356800000000430106e-03,158838784);
INSERT INTO "work_items" VALUES(4,1,'describe','done',4,NULL,NULL,NULL,1.79888448833698773388e+09,1.79888450380200242998e+09,0,'cache/0e/615a9b75a92dc9f2f89c6cf59430902941f977.npz',NULL,0.00557592400000001,158969856);
INSERT INTO "work_items" VALUES(5,1,'describe','done',5,NULL,NULL,NULL,1.79888448833698773388e+09,1.79888450380900287621e+09,0,'cache/46/5232b8b1bf5221836277834d35952e35c7081a.npz',NULL,2.82643499999998826233e-03,158969856);
INSERT INTO "work_items" VALUES(6,1,'describe','done',6,NULL,NULL,NULL,1.79888448833698773388e+09,1.79888450381499767302e+09,0,'cache/29/d9754def439293ed03bf664f713baa6e9388f4.npz',NULL,2.59810400000000385478e-03,158969856);
INSERT INTO "work_items" VALUES(7,1,'describe','done',7,NULL,NULL,NULL,1.79888448833698773388e+09,1.79888450381700944896e+09,0,'cache/c9/2b3f1a94ab67a7d5149b5ea24878b437cc61fd.npz',NULL,3.3342170000000004304e-03,158175232);
INSERT INTO "work_items" VALUES(8,1,'describe','done',8,NULL,NULL,NULL,1.79888448833698773388e+09,1.79888450381898069383e+09,0,'cache/35/8c957795953b620693195a31f00008f209e2b9.npz',NULL,2.34012899999999635092e-03,158969856);
INSERT INTO "work_items" VALUES(9,1,'describe','done',9,NULL,NULL,NULL,1.79888448883998250957e+09,1.79888450384199404712e+09,0,'cache/56/ea5680f97bc5ec6acc848f9e34881bb2111e8c.npz',NULL,2.83941399999999843917e-03,158969856);
INSERT INTO "work_items" VALUES(10,1,'dictionary','done',NULL,1,0,9,1.79888448886400175094e+09,1.79888450386601328849e+09,0,'cache/23/da3c5c6a96dc5212d39a600ae7a9b92501fa53.npz',NULL,2.2912618999999995184e-02,162738176);
INSERT INTO "work_items" VALUES(11,1,'encode','done',NULL,1,0,9,1.79888448890898227693e+09,1.79888450391099405292e+09,0,'cache/7b/5bff7fe0905561e5ed240d2e2b4ba8d317f190.npz',NULL,5.71533200000001739837e-03,163045376);
INSERT INTO "work_items" VALUES(12,1,'train','done',NULL,1,0,9,1.79888448892998409267e+09,1.79888450393199563022e+09,0,'models/cf728f50a6e74a6fc603376f534df60dedd2496a.npz',NULL,8.93559299999999168129e-03,163864576);
INSERT INTO "work_items" VALUES(13,2,'describe','done',10,NULL,NULL,NULL,1.7988844895620062351e+09,1.79888450505498290058e+09,0,'cache/07/43e6b82d5ed56bd3e8095fae5a6026c757ad71.npz',NULL,0.053487481,158412800);
INSERT INTO "work_items" VALUES(14,2,'describe','done',11,NULL,NULL,NULL,1.7988844895630121231e+09,1.79888450503200984006e+09,0,'cache/a9/fdde53fc9efb457bdd4010fd1271c20a1b2c4d.npz',NULL,0.048362076,158146560);
INSERT INTO "work_items" VALUES(15,2,'describe','done',12,NULL,NULL,NULL,1.7988844895630121231e+09,1.79888450507300734514e+09,0,'cache/a4/e849952c1a13106efb482700fd19835c98e92e.npz',NULL,2.92274799999998891042e-03,158277632);
INSERT INTO "work_items" VALUES(16,2,'encode','done',NULL,2,0,3,1.79888449011299896233e+09,1.79888450511601662639e+09,0,'cache/ca/a79b70f879e4143ff4b2927648ecdb851c7f0e.npz',NULL,1.66792219999999935531e-02,160448512);
INSERT INTO "work_items" VALUES(17,2,'vote','done',NULL,2,0,3,1.79888449013500666615e+09,1.79888450513798379892e+09,0,NULL,NULL,3.86364100000000099122e-03,161173504);
CREATE INDEX ix_datasets_digest ON datasets (digest);
CREATE INDEX ix_runs_state ON runs (state);
CREATE INDEX ix_volumes_patient_id ON volumes (patient_id);
CREATE INDEX ix_scans_volume_id ON scans (volume_id);
CREATE INDEX ix_predictions_run_id_level_truth_predicted ON predictions (run_id, level, truth, predicted);
CREATE UNIQUE INDEX uq_predictions_voted ON predictions (fold_id, volume_id) WHERE scan_id IS NULL;
CREATE INDEX ix_work_items_fold_id_stage_start ON work_items (fold_id, stage, start);
CREATE INDEX ix_work_items_run_id_state_stage_fold_id ON work_items (run_id, state, stage, fold_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('runs',2);
INSERT INTO "sqlite_sequence" VALUES('work_items',17);
INSERT INTO "sqlite_sequence" VALUES('folds',2);
INSERT INTO "sqlite_sequence" VALUES('models',1);
COMMIT;
