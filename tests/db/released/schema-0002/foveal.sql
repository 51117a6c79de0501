BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE datasets (
	id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	source TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	patients_known BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_datasets PRIMARY KEY (id)
);
INSERT INTO "datasets" VALUES(1,'scans','/data/scans','41fa660b678f646b51e0ae2c69ab32d98a17e5237377fa75a131cf4f072f557c',1,'2027-01-02 16:09:02.047203');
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
INSERT INTO "folds" VALUES(3,3,1,2);
INSERT INTO "folds" VALUES(4,4,1,2);
INSERT INTO "folds" VALUES(5,5,1,4);
INSERT INTO "folds" VALUES(6,5,2,3);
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
INSERT INTO "metrics" VALUES(4,'scan','accuracy',1.0);
INSERT INTO "metrics" VALUES(4,'scan','balanced_accuracy',1.0);
INSERT INTO "metrics" VALUES(4,'scan','macro_f1',1.0);
INSERT INTO "metrics" VALUES(4,'volume','accuracy',1.0);
INSERT INTO "metrics" VALUES(4,'volume','balanced_accuracy',1.0);
INSERT INTO "metrics" VALUES(4,'volume','macro_f1',1.0);
INSERT INTO "metrics" VALUES(5,'scan','accuracy',8.3333333333333337034e-01);
INSERT INTO "metrics" VALUES(5,'scan','balanced_accuracy',8.3333333333333337034e-01);
INSERT INTO "metrics" VALUES(5,'scan','macro_f1',8.30392156862745145495e-01);
INSERT INTO "metrics" VALUES(5,'volume','accuracy',9.16666666666666629659e-01);
INSERT INTO "metrics" VALUES(5,'volume','balanced_accuracy',9.16666666666666629659e-01);
INSERT INTO "metrics" VALUES(5,'volume','macro_f1',9.15343915343915348614e-01);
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
INSERT INTO "models" VALUES(1,'oct',1,'{"method": "sparse-coding", "name": "oct", "align": {"denoiser": "gaussian", "sigma": 45.0, "blur": 2.0, "median_size": 35, "closing_radius": 40, "opening_radius": 5, "line_margin": 0.01, "crop_margin": 16}, "sift": {"patch_size": 16, "step": 8, "smoothing": 0.8, "flat_threshold": 1.0}, "dictionary": {"atoms": 8, "penalty": 0.3, "samples": 1500, "passes": 1}, "pooling": {"levels": [4, 2, 1]}, "svm": {"C": 10.0}}','["cysts", "drusen", "healthy"]','models/cc7d00e38f689324a0d35a6d9f107f9c9043fd60.npz','2027-01-02 16:09:10.221123');
INSERT INTO "models" VALUES(2,'sun2017',3,'{"method": "sparse-coding", "name": "sun2017", "align": {"denoiser": "bm3d", "sigma": 45.0, "blur": 2.0, "median_size": 35, "closing_radius": 40, "opening_radius": 5, "line_margin": 0.01, "crop_margin": 0}, "sift": {"patch_size": 16, "step": 8, "smoothing": 0.8, "flat_threshold": 1.0}, "dictionary": {"atoms": 8, "penalty": 0.3, "samples": 1500, "passes": 1}, "pooling": {"levels": [4, 2, 1]}, "svm": {"C": 10.0}}','["cysts", "drusen", "healthy"]','models/93c8b427c3fc5c2b5746cefdd0bd1a0a707684ca.npz','2027-01-02 16:09:17.848230');
INSERT INTO "models" VALUES(3,NULL,5,'{"method": "sparse-coding", "name": "sun2017", "align": {"denoiser": "bm3d", "sigma": 45.0, "blur": 2.0, "median_size": 35, "closing_radius": 40, "opening_radius": 5, "line_margin": 0.01, "crop_margin": 0}, "sift": {"patch_size": 16, "step": 8, "smoothing": 0.8, "flat_threshold": 1.0}, "dictionary": {"atoms": 8, "penalty": 0.3, "samples": 1500, "passes": 1}, "pooling": {"levels": [4, 2, 1]}, "svm": {"C": 10.0}}','["cysts", "drusen", "healthy"]','models/ad787db600e58a52045be6dab876985c97a8fd6d.npz','2027-01-02 16:09:21.620667');
INSERT INTO "models" VALUES(4,NULL,5,'{"method": "sparse-coding", "name": "sun2017", "align": {"denoiser": "bm3d", "sigma": 45.0, "blur": 2.0, "median_size": 35, "closing_radius": 40, "opening_radius": 5, "line_margin": 0.01, "crop_margin": 0}, "sift": {"patch_size": 16, "step": 8, "smoothing": 0.8, "flat_threshold": 1.0}, "dictionary": {"atoms": 8, "penalty": 0.3, "samples": 1500, "passes": 1}, "pooling": {"levels": [4, 2, 1]}, "svm": {"C": 10.0}}','["cysts", "drusen", "healthy"]','models/eff3894339c70bc333a531a49bab132c2bf53ef0.npz','2027-01-02 16:09:21.632601');
CREATE TABLE patients (
	id INTEGER NOT NULL, 
	dataset_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_patients PRIMARY KEY (id), 
	CONSTRAINT fk_patients_dataset_id FOREIGN KEY(dataset_id) REFERENCES datasets (id), 
	CONSTRAINT uq_patients_dataset_id_name UNIQUE (dataset_id, name)
);
INSERT INTO "patients" VALUES(1,1,'cysts-0');
INSERT INTO "patients" VALUES(2,1,'cysts-1');
INSERT INTO "patients" VALUES(3,1,'cysts-2');
INSERT INTO "patients" VALUES(4,1,'cysts-3');
INSERT INTO "patients" VALUES(5,1,'drusen-0');
INSERT INTO "patients" VALUES(6,1,'drusen-1');
INSERT INTO "patients" VALUES(7,1,'drusen-2');
INSERT INTO "patients" VALUES(8,1,'drusen-3');
INSERT INTO "patients" VALUES(9,1,'healthy-0');
INSERT INTO "patients" VALUES(10,1,'healthy-1');
INSERT INTO "patients" VALUES(11,1,'healthy-2');
INSERT INTO "patients" VALUES(12,1,'healthy-3');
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
INSERT INTO "predictions" VALUES(1,2,2,'scan',1,1,'cysts','cysts',NULL,'{"cysts": 0.500669, "drusen": -0.749595, "healthy": -0.748522}');
INSERT INTO "predictions" VALUES(2,2,2,'scan',1,2,'cysts','cysts',NULL,'{"cysts": 0.567724, "drusen": -0.920775, "healthy": -0.645029}');
INSERT INTO "predictions" VALUES(3,2,2,'volume',1,NULL,'cysts','cysts',NULL,'{"cysts": 0.534197, "drusen": -0.835185, "healthy": -0.696776}');
INSERT INTO "predictions" VALUES(4,2,2,'scan',2,3,'cysts','cysts',NULL,'{"cysts": 0.779909, "drusen": -0.827507, "healthy": -0.948511}');
INSERT INTO "predictions" VALUES(5,2,2,'scan',2,4,'cysts','cysts',NULL,'{"cysts": 0.645872, "drusen": -0.84731, "healthy": -0.84858}');
INSERT INTO "predictions" VALUES(6,2,2,'volume',2,NULL,'cysts','cysts',NULL,'{"cysts": 0.712891, "drusen": -0.837409, "healthy": -0.898545}');
INSERT INTO "predictions" VALUES(7,2,2,'scan',3,5,'cysts','cysts',NULL,'{"cysts": 0.411258, "drusen": -0.875347, "healthy": -0.549598}');
INSERT INTO "predictions" VALUES(8,2,2,'scan',3,6,'cysts','cysts',NULL,'{"cysts": 0.465369, "drusen": -0.998503, "healthy": -0.474233}');
INSERT INTO "predictions" VALUES(9,2,2,'volume',3,NULL,'cysts','cysts',NULL,'{"cysts": 0.438314, "drusen": -0.936925, "healthy": -0.511916}');
INSERT INTO "predictions" VALUES(10,2,2,'scan',4,7,'cysts','cysts',NULL,'{"cysts": 0.733477, "drusen": -0.852243, "healthy": -0.897362}');
INSERT INTO "predictions" VALUES(11,2,2,'scan',4,8,'cysts','cysts',NULL,'{"cysts": 0.104673, "drusen": -0.798459, "healthy": -0.286295}');
INSERT INTO "predictions" VALUES(12,2,2,'volume',4,NULL,'cysts','cysts',NULL,'{"cysts": 0.419075, "drusen": -0.825351, "healthy": -0.591828}');
INSERT INTO "predictions" VALUES(13,2,2,'scan',5,9,'drusen','drusen',NULL,'{"cysts": -1.012509, "drusen": 0.566, "healthy": -0.59761}');
INSERT INTO "predictions" VALUES(14,2,2,'scan',5,10,'drusen','drusen',NULL,'{"cysts": -0.816119, "drusen": 0.960784, "healthy": -1.341047}');
INSERT INTO "predictions" VALUES(15,2,2,'volume',5,NULL,'drusen','drusen',NULL,'{"cysts": -0.914314, "drusen": 0.763392, "healthy": -0.969328}');
INSERT INTO "predictions" VALUES(16,2,2,'scan',6,11,'drusen','drusen',NULL,'{"cysts": -0.740548, "drusen": 0.797514, "healthy": -1.276426}');
INSERT INTO "predictions" VALUES(17,2,2,'scan',6,12,'drusen','drusen',NULL,'{"cysts": -0.838217, "drusen": 0.272601, "healthy": -0.430972}');
INSERT INTO "predictions" VALUES(18,2,2,'volume',6,NULL,'drusen','drusen',NULL,'{"cysts": -0.789382, "drusen": 0.535057, "healthy": -0.853699}');
INSERT INTO "predictions" VALUES(19,2,2,'scan',7,13,'drusen','drusen',NULL,'{"cysts": -0.923887, "drusen": 0.5866, "healthy": -0.708289}');
INSERT INTO "predictions" VALUES(20,2,2,'scan',7,14,'drusen','drusen',NULL,'{"cysts": -0.758407, "drusen": 0.748272, "healthy": -1.078456}');
INSERT INTO "predictions" VALUES(21,2,2,'volume',7,NULL,'drusen','drusen',NULL,'{"cysts": -0.841147, "drusen": 0.667436, "healthy": -0.893372}');
INSERT INTO "predictions" VALUES(22,2,2,'scan',8,15,'drusen','drusen',NULL,'{"cysts": -0.924664, "drusen": 0.411878, "healthy": -0.510851}');
INSERT INTO "predictions" VALUES(23,2,2,'scan',8,16,'drusen','drusen',NULL,'{"cysts": -0.867966, "drusen": 0.642417, "healthy": -0.802463}');
INSERT INTO "predictions" VALUES(24,2,2,'volume',8,NULL,'drusen','drusen',NULL,'{"cysts": -0.896315, "drusen": 0.527148, "healthy": -0.656657}');
INSERT INTO "predictions" VALUES(25,2,2,'scan',9,17,'healthy','healthy',NULL,'{"cysts": -0.75634, "drusen": -0.481031, "healthy": 0.203917}');
INSERT INTO "predictions" VALUES(26,2,2,'scan',9,18,'healthy','healthy',NULL,'{"cysts": -0.226655, "drusen": -0.773599, "healthy": 0.017995}');
INSERT INTO "predictions" VALUES(27,2,2,'volume',9,NULL,'healthy','healthy',NULL,'{"cysts": -0.491497, "drusen": -0.627315, "healthy": 0.110956}');
INSERT INTO "predictions" VALUES(28,2,2,'scan',10,19,'healthy','healthy',NULL,'{"cysts": -0.82841, "drusen": -0.815273, "healthy": 0.660536}');
INSERT INTO "predictions" VALUES(29,2,2,'scan',10,20,'healthy','healthy',NULL,'{"cysts": -0.786823, "drusen": -0.702765, "healthy": 0.508766}');
INSERT INTO "predictions" VALUES(30,2,2,'volume',10,NULL,'healthy','healthy',NULL,'{"cysts": -0.807617, "drusen": -0.759019, "healthy": 0.584651}');
INSERT INTO "predictions" VALUES(31,2,2,'scan',11,21,'healthy','healthy',NULL,'{"cysts": -0.676642, "drusen": -0.72618, "healthy": 0.391746}');
INSERT INTO "predictions" VALUES(32,2,2,'scan',11,22,'healthy','healthy',NULL,'{"cysts": -0.723927, "drusen": -0.815612, "healthy": 0.555272}');
INSERT INTO "predictions" VALUES(33,2,2,'volume',11,NULL,'healthy','healthy',NULL,'{"cysts": -0.700284, "drusen": -0.770896, "healthy": 0.473509}');
INSERT INTO "predictions" VALUES(34,2,2,'scan',12,23,'healthy','healthy',NULL,'{"cysts": -0.631712, "drusen": -0.898838, "healthy": 0.541338}');
INSERT INTO "predictions" VALUES(35,2,2,'scan',12,24,'healthy','healthy',NULL,'{"cysts": -0.694943, "drusen": -0.87983, "healthy": 0.585889}');
INSERT INTO "predictions" VALUES(36,2,2,'volume',12,NULL,'healthy','healthy','2 of 4 scans failed','{"cysts": -0.663328, "drusen": -0.889334, "healthy": 0.563613}');
INSERT INTO "predictions" VALUES(37,4,4,'scan',1,1,'cysts','cysts',NULL,'{"cysts": 0.897793, "drusen": -1.009992, "healthy": -0.87247}');
INSERT INTO "predictions" VALUES(38,4,4,'scan',1,2,'cysts','cysts',NULL,'{"cysts": 0.618234, "drusen": -0.817214, "healthy": -0.81925}');
INSERT INTO "predictions" VALUES(39,4,4,'volume',1,NULL,'cysts','cysts',NULL,'{"cysts": 0.758014, "drusen": -0.913603, "healthy": -0.84586}');
INSERT INTO "predictions" VALUES(40,4,4,'scan',2,3,'cysts','cysts',NULL,'{"cysts": 1.009659, "drusen": -0.941123, "healthy": -1.184115}');
INSERT INTO "predictions" VALUES(41,4,4,'scan',2,4,'cysts','cysts',NULL,'{"cysts": 0.87593, "drusen": -0.999753, "healthy": -0.881613}');
INSERT INTO "predictions" VALUES(42,4,4,'volume',2,NULL,'cysts','cysts',NULL,'{"cysts": 0.942795, "drusen": -0.970438, "healthy": -1.032864}');
INSERT INTO "predictions" VALUES(43,4,4,'scan',3,5,'cysts','cysts',NULL,'{"cysts": 0.82747, "drusen": -0.942985, "healthy": -0.929105}');
INSERT INTO "predictions" VALUES(44,4,4,'scan',3,6,'cysts','cysts',NULL,'{"cysts": 1.095477, "drusen": -1.029927, "healthy": -1.023764}');
INSERT INTO "predictions" VALUES(45,4,4,'volume',3,NULL,'cysts','cysts',NULL,'{"cysts": 0.961473, "drusen": -0.986456, "healthy": -0.976435}');
INSERT INTO "predictions" VALUES(46,4,4,'scan',4,7,'cysts','cysts',NULL,'{"cysts": 1.103841, "drusen": -1.105766, "healthy": -1.025948}');
INSERT INTO "predictions" VALUES(47,4,4,'scan',4,8,'cysts','cysts',NULL,'{"cysts": 0.536752, "drusen": -0.94724, "healthy": -0.574466}');
INSERT INTO "predictions" VALUES(48,4,4,'volume',4,NULL,'cysts','cysts',NULL,'{"cysts": 0.820296, "drusen": -1.026503, "healthy": -0.800207}');
INSERT INTO "predictions" VALUES(49,4,4,'scan',5,9,'drusen','drusen',NULL,'{"cysts": -0.948916, "drusen": 0.813209, "healthy": -0.925365}');
INSERT INTO "predictions" VALUES(50,4,4,'scan',5,10,'drusen','drusen',NULL,'{"cysts": -0.861807, "drusen": 0.925881, "healthy": -1.257573}');
INSERT INTO "predictions" VALUES(51,4,4,'volume',5,NULL,'drusen','drusen',NULL,'{"cysts": -0.905361, "drusen": 0.869545, "healthy": -1.091469}');
INSERT INTO "predictions" VALUES(52,4,4,'scan',6,11,'drusen','drusen',NULL,'{"cysts": -0.975391, "drusen": 0.740152, "healthy": -0.780359}');
INSERT INTO "predictions" VALUES(53,4,4,'scan',6,12,'drusen','drusen',NULL,'{"cysts": -0.974825, "drusen": 0.802328, "healthy": -0.861412}');
INSERT INTO "predictions" VALUES(54,4,4,'volume',6,NULL,'drusen','drusen',NULL,'{"cysts": -0.975108, "drusen": 0.77124, "healthy": -0.820886}');
INSERT INTO "predictions" VALUES(55,4,4,'scan',7,13,'drusen','drusen',NULL,'{"cysts": -1.411422, "drusen": 0.933461, "healthy": -0.807571}');
INSERT INTO "predictions" VALUES(56,4,4,'scan',7,14,'drusen','drusen',NULL,'{"cysts": -0.961682, "drusen": 0.911275, "healthy": -0.965491}');
INSERT INTO "predictions" VALUES(57,4,4,'volume',7,NULL,'drusen','drusen',NULL,'{"cysts": -1.186552, "drusen": 0.922368, "healthy": -0.886531}');
INSERT INTO "predictions" VALUES(58,4,4,'scan',8,15,'drusen','drusen',NULL,'{"cysts": -1.075461, "drusen": 0.844148, "healthy": -0.853652}');
INSERT INTO "predictions" VALUES(59,4,4,'scan',8,16,'drusen','drusen',NULL,'{"cysts": -0.925158, "drusen": 0.799728, "healthy": -0.904514}');
INSERT INTO "predictions" VALUES(60,4,4,'volume',8,NULL,'drusen','drusen',NULL,'{"cysts": -1.00031, "drusen": 0.821938, "healthy": -0.879083}');
INSERT INTO "predictions" VALUES(61,4,4,'scan',9,17,'healthy','healthy',NULL,'{"cysts": -1.15243, "drusen": -0.847227, "healthy": 0.852183}');
INSERT INTO "predictions" VALUES(62,4,4,'scan',9,18,'healthy','healthy',NULL,'{"cysts": -0.764651, "drusen": -0.932771, "healthy": 0.697431}');
INSERT INTO "predictions" VALUES(63,4,4,'volume',9,NULL,'healthy','healthy',NULL,'{"cysts": -0.95854, "drusen": -0.889999, "healthy": 0.774807}');
INSERT INTO "predictions" VALUES(64,4,4,'scan',10,19,'healthy','healthy',NULL,'{"cysts": -0.763473, "drusen": -0.722586, "healthy": 0.498283}');
INSERT INTO "predictions" VALUES(65,4,4,'scan',10,20,'healthy','healthy',NULL,'{"cysts": -1.138875, "drusen": -0.861664, "healthy": 0.91365}');
INSERT INTO "predictions" VALUES(66,4,4,'volume',10,NULL,'healthy','healthy',NULL,'{"cysts": -0.951174, "drusen": -0.792125, "healthy": 0.705966}');
INSERT INTO "predictions" VALUES(67,4,4,'scan',11,21,'healthy','healthy',NULL,'{"cysts": -0.847707, "drusen": -0.987339, "healthy": 0.837662}');
INSERT INTO "predictions" VALUES(68,4,4,'scan',11,22,'healthy','healthy',NULL,'{"cysts": -0.791266, "drusen": -0.957238, "healthy": 0.719396}');
INSERT INTO "predictions" VALUES(69,4,4,'volume',11,NULL,'healthy','healthy',NULL,'{"cysts": -0.819486, "drusen": -0.972289, "healthy": 0.778529}');
INSERT INTO "predictions" VALUES(70,4,4,'scan',12,23,'healthy','healthy',NULL,'{"cysts": -0.972004, "drusen": -0.867789, "healthy": 0.830971}');
INSERT INTO "predictions" VALUES(71,4,4,'scan',12,24,'healthy','healthy',NULL,'{"cysts": -0.94335, "drusen": -0.922965, "healthy": 0.83762}');
INSERT INTO "predictions" VALUES(72,4,4,'volume',12,NULL,'healthy','healthy','2 of 4 scans failed','{"cysts": -0.957677, "drusen": -0.895377, "healthy": 0.834296}');
INSERT INTO "predictions" VALUES(73,5,5,'scan',1,1,'cysts','cysts',NULL,'{"cysts": 0.387887, "drusen": -0.762747, "healthy": -0.609948}');
INSERT INTO "predictions" VALUES(74,5,5,'scan',1,2,'cysts','cysts',NULL,'{"cysts": -0.031966, "drusen": -0.627637, "healthy": -0.35835}');
INSERT INTO "predictions" VALUES(75,5,5,'volume',1,NULL,'cysts','cysts',NULL,'{"cysts": 0.17796, "drusen": -0.695192, "healthy": -0.484149}');
INSERT INTO "predictions" VALUES(76,5,5,'scan',3,5,'cysts','cysts',NULL,'{"cysts": 0.394197, "drusen": -0.701515, "healthy": -0.717496}');
INSERT INTO "predictions" VALUES(77,5,5,'scan',3,6,'cysts','cysts',NULL,'{"cysts": 0.311608, "drusen": -0.959008, "healthy": -0.390487}');
INSERT INTO "predictions" VALUES(78,5,5,'volume',3,NULL,'cysts','cysts',NULL,'{"cysts": 0.352902, "drusen": -0.830262, "healthy": -0.553992}');
INSERT INTO "predictions" VALUES(79,5,5,'scan',5,9,'drusen','drusen',NULL,'{"cysts": -0.5905, "drusen": 0.651831, "healthy": -1.086464}');
INSERT INTO "predictions" VALUES(80,5,5,'scan',5,10,'drusen','drusen',NULL,'{"cysts": -0.472829, "drusen": 0.999919, "healthy": -1.575814}');
INSERT INTO "predictions" VALUES(81,5,5,'volume',5,NULL,'drusen','drusen',NULL,'{"cysts": -0.531665, "drusen": 0.825875, "healthy": -1.331139}');
INSERT INTO "predictions" VALUES(82,5,5,'scan',6,11,'drusen','healthy',NULL,'{"cysts": -0.97845, "drusen": -0.631711, "healthy": 0.605387}');
INSERT INTO "predictions" VALUES(83,5,5,'scan',6,12,'drusen','healthy',NULL,'{"cysts": -0.838741, "drusen": -0.575378, "healthy": 0.391064}');
INSERT INTO "predictions" VALUES(84,5,5,'volume',6,NULL,'drusen','healthy',NULL,'{"cysts": -0.908596, "drusen": -0.603544, "healthy": 0.498225}');
INSERT INTO "predictions" VALUES(85,5,5,'scan',11,21,'healthy','healthy',NULL,'{"cysts": -0.325957, "drusen": -0.72135, "healthy": 0.031901}');
INSERT INTO "predictions" VALUES(86,5,5,'scan',11,22,'healthy','cysts',NULL,'{"cysts": -0.04041, "drusen": -0.792372, "healthy": -0.138006}');
INSERT INTO "predictions" VALUES(87,5,5,'volume',11,NULL,'healthy','healthy','tied vote','{"cysts": -0.183183, "drusen": -0.756861, "healthy": -0.053053}');
INSERT INTO "predictions" VALUES(88,5,5,'scan',12,23,'healthy','healthy',NULL,'{"cysts": -0.484429, "drusen": -0.696505, "healthy": 0.162437}');
INSERT INTO "predictions" VALUES(89,5,5,'scan',12,24,'healthy','healthy',NULL,'{"cysts": -0.572781, "drusen": -0.891155, "healthy": 0.473173}');
INSERT INTO "predictions" VALUES(90,5,5,'volume',12,NULL,'healthy','healthy','2 of 4 scans failed','{"cysts": -0.528605, "drusen": -0.79383, "healthy": 0.317805}');
INSERT INTO "predictions" VALUES(91,5,6,'scan',2,3,'cysts','cysts',NULL,'{"cysts": 0.479754, "drusen": -0.43954, "healthy": -1.039652}');
INSERT INTO "predictions" VALUES(92,5,6,'scan',2,4,'cysts','cysts',NULL,'{"cysts": 0.590397, "drusen": -0.821234, "healthy": -0.750502}');
INSERT INTO "predictions" VALUES(93,5,6,'volume',2,NULL,'cysts','cysts',NULL,'{"cysts": 0.535075, "drusen": -0.630387, "healthy": -0.895077}');
INSERT INTO "predictions" VALUES(94,5,6,'scan',4,7,'cysts','cysts',NULL,'{"cysts": 0.74804, "drusen": -0.899797, "healthy": -0.839092}');
INSERT INTO "predictions" VALUES(95,5,6,'scan',4,8,'cysts','cysts',NULL,'{"cysts": 0.117585, "drusen": -0.80597, "healthy": -0.30713}');
INSERT INTO "predictions" VALUES(96,5,6,'volume',4,NULL,'cysts','cysts',NULL,'{"cysts": 0.432813, "drusen": -0.852884, "healthy": -0.573111}');
INSERT INTO "predictions" VALUES(97,5,6,'scan',7,13,'drusen','drusen',NULL,'{"cysts": -0.987153, "drusen": 0.572826, "healthy": -0.612093}');
INSERT INTO "predictions" VALUES(98,5,6,'scan',7,14,'drusen','drusen',NULL,'{"cysts": -0.59639, "drusen": 0.051336, "healthy": -0.47759}');
INSERT INTO "predictions" VALUES(99,5,6,'volume',7,NULL,'drusen','drusen',NULL,'{"cysts": -0.791772, "drusen": 0.312081, "healthy": -0.544842}');
INSERT INTO "predictions" VALUES(100,5,6,'scan',8,15,'drusen','drusen',NULL,'{"cysts": -0.865496, "drusen": 0.086164, "healthy": -0.236344}');
INSERT INTO "predictions" VALUES(101,5,6,'scan',8,16,'drusen','drusen',NULL,'{"cysts": -0.921341, "drusen": 0.392342, "healthy": -0.477321}');
INSERT INTO "predictions" VALUES(102,5,6,'volume',8,NULL,'drusen','drusen',NULL,'{"cysts": -0.893418, "drusen": 0.239253, "healthy": -0.356833}');
INSERT INTO "predictions" VALUES(103,5,6,'scan',9,17,'healthy','healthy',NULL,'{"cysts": -0.675338, "drusen": -0.490446, "healthy": 0.159235}');
INSERT INTO "predictions" VALUES(104,5,6,'scan',9,18,'healthy','healthy',NULL,'{"cysts": -0.529559, "drusen": -0.699224, "healthy": 0.234371}');
INSERT INTO "predictions" VALUES(105,5,6,'volume',9,NULL,'healthy','healthy',NULL,'{"cysts": -0.602449, "drusen": -0.594835, "healthy": 0.196803}');
INSERT INTO "predictions" VALUES(106,5,6,'scan',10,19,'healthy','drusen',NULL,'{"cysts": -0.107697, "drusen": -0.006642, "healthy": -0.923697}');
INSERT INTO "predictions" VALUES(107,5,6,'scan',10,20,'healthy','healthy',NULL,'{"cysts": -0.734989, "drusen": -0.873685, "healthy": 0.612397}');
INSERT INTO "predictions" VALUES(108,5,6,'volume',10,NULL,'healthy','healthy','tied vote','{"cysts": -0.421343, "drusen": -0.440163, "healthy": -0.15565}');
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
INSERT INTO "runs" VALUES(1,'train','done',1,'{"method": "sparse-coding", "name": "oct", "align": {"denoiser": "gaussian", "sigma": 45.0, "blur": 2.0, "median_size": 35, "closing_radius": 40, "opening_radius": 5, "line_margin": 0.01, "crop_margin": 16}, "sift": {"patch_size": 16, "step": 8, "smoothing": 0.8, "flat_threshold": 1.0}, "dictionary": {"atoms": 8, "penalty": 0.3, "samples": 1500, "passes": 1}, "pooling": {"levels": [4, 2, 1]}, "svm": {"C": 10.0}}',0,'{"python": "3.11.7", "foveal": "0.1.0", "numpy": "2.4.6", "numba": "0.68.1", "scipy": "1.17.1", "opencv-python-headless": "5.1.0.95", "pillow": "13.0.0", "steps": {"describe": 1, "dictionary": 1, "encode": 1}}','["cysts", "drusen", "healthy"]','{"cysts": "cysts", "drusen": "drusen", "healthy": "healthy"}','oct',0,NULL,'2027-01-02 16:09:02.054842','2027-01-02 16:09:10.239053',1.79890614708098626139e+09);
INSERT INTO "runs" VALUES(2,'predict','done',1,'{"method": "sparse-coding", "name": "oct", "align": {"denoiser": "gaussian", "sigma": 45.0, "blur": 2.0, "median_size": 35, "closing_radius": 40, "opening_radius": 5, "line_margin": 0.01, "crop_margin": 16}, "sift": {"patch_size": 16, "step": 8, "smoothing": 0.8, "flat_threshold": 1.0}, "dictionary": {"atoms": 8, "penalty": 0.3, "samples": 1500, "passes": 1}, "pooling": {"levels": [4, 2, 1]}, "svm": {"C": 10.0}}',0,'{"python": "3.11.7", "foveal": "0.1.0", "numpy": "2.4.6", "numba": "0.68.1", "scipy": "1.17.1", "opencv-python-headless": "5.1.0.95", "pillow": "13.0.0", "steps": {"describe": 1, "dictionary": 1, "encode": 1}}','["cysts", "drusen", "healthy"]','{"cysts": "cysts", "drusen": "drusen", "healthy": "healthy"}','oct',0,NULL,'2027-01-02 16:09:11.442215','2027-01-02 16:09:12.157846',1.7989061514560177326e+09);
INSERT INTO "runs" VALUES(3,'train','done',1,'{"method": "sparse-coding", "name": "sun2017", "align": {"denoiser": "bm3d", "sigma": 45.0, "blur": 2.0, "median_size": 35, "closing_radius": 40, "opening_radius": 5, "line_margin": 0.01, "crop_margin": 0}, "sift": {"patch_size": 16, "step": 8, "smoothing": 0.8, "flat_threshold": 1.0}, "dictionary": {"atoms": 8, "penalty": 0.3, "samples": 1500, "passes": 1}, "pooling": {"levels": [4, 2, 1]}, "svm": {"C": 10.0}}',0,'{"python": "3.11.7", "foveal": "0.1.0", "numpy": "2.4.6", "numba": "0.68.1", "scipy": "1.17.1", "opencv-python-headless": "5.1.0.95", "pillow": "13.0.0", "steps": {"describe": 1, "dictionary": 1, "encode": 1}}','["cysts", "drusen", "healthy"]','{"cysts": "cysts", "drusen": "drusen", "healthy": "healthy"}','sun2017',0,NULL,'2027-01-02 16:09:13.264015','2027-01-02 16:09:17.873360',1.79890615327801561352e+09);
INSERT INTO "runs" VALUES(4,'predict','done',1,'{"method": "sparse-coding", "name": "sun2017", "align": {"denoiser": "bm3d", "sigma": 45.0, "blur": 2.0, "median_size": 35, "closing_radius": 40, "opening_radius": 5, "line_margin": 0.01, "crop_margin": 0}, "sift": {"patch_size": 16, "step": 8, "smoothing": 0.8, "flat_threshold": 1.0}, "dictionary": {"atoms": 8, "penalty": 0.3, "samples": 1500, "passes": 1}, "pooling": {"levels": [4, 2, 1]}, "svm": {"C": 10.0}}',0,'{"python": "3.11.7", "foveal": "0.1.0", "numpy": "2.4.6", "numba": "0.68.1", "scipy": "1.17.1", "opencv-python-headless": "5.1.0.95", "pillow": "13.0.0", "steps": {"describe": 1, "dictionary": 1, "encode": 1}}','["cysts", "drusen", "healthy"]','{"cysts": "cysts", "drusen": "drusen", "healthy": "healthy"}','sun2017',0,NULL,'2027-01-02 16:09:18.905316','2027-01-02 16:09:19.738482',1.79890615891998863215e+09);
INSERT INTO "runs" VALUES(5,'evaluate','done',1,'{"method": "sparse-coding", "name": "sun2017", "align": {"denoiser": "bm3d", "sigma": 45.0, "blur": 2.0, "median_size": 35, "closing_radius": 40, "opening_radius": 5, "line_margin": 0.01, "crop_margin": 0}, "sift": {"patch_size": 16, "step": 8, "smoothing": 0.8, "flat_threshold": 1.0}, "dictionary": {"atoms": 8, "penalty": 0.3, "samples": 1500, "passes": 1}, "pooling": {"levels": [4, 2, 1]}, "svm": {"C": 10.0}}',0,'{"python": "3.11.7", "foveal": "0.1.0", "numpy": "2.4.6", "numba": "0.68.1", "scipy": "1.17.1", "opencv-python-headless": "5.1.0.95", "pillow": "13.0.0", "steps": {"describe": 1, "dictionary": 1, "encode": 1}}','["cysts", "drusen", "healthy"]','{"cysts": "cysts", "drusen": "drusen", "healthy": "healthy"}',NULL,0,NULL,'2027-01-02 16:09:20.860780','2027-01-02 16:09:21.662348',1.79890616087399125098e+09);
CREATE TABLE scans (
	id INTEGER NOT NULL, 
	volume_id INTEGER NOT NULL, 
	path TEXT NOT NULL, 
	digest TEXT, 
	CONSTRAINT pk_scans PRIMARY KEY (id), 
	CONSTRAINT fk_scans_volume_id FOREIGN KEY(volume_id) REFERENCES volumes (id)
);
INSERT INTO "scans" VALUES(1,1,'/data/scans/cysts/cysts-0/macula/1.png','cbb6c44ae6226d172002e9cb96f625274da5eadaa33fd1fa98e55ed995c662da');
INSERT INTO "scans" VALUES(2,1,'/data/scans/cysts/cysts-0/macula/2.jpg','60a157aa4db712fccc1d1e14d6ec62592579e80e01ce85562349e8675971f843');
INSERT INTO "scans" VALUES(3,2,'/data/scans/cysts/cysts-1/macula/1.jpg','5e26d949cf48c0cede01a1619b6cd941ee7c16e0e91764ff546cdd901739e057');
INSERT INTO "scans" VALUES(4,2,'/data/scans/cysts/cysts-1/macula/2.jpg','9e2adbe6c5ee0f70b3b103d19ab867a2fe0e0fda8fd205a8929fc68b581233f8');
INSERT INTO "scans" VALUES(5,3,'/data/scans/cysts/cysts-2/macula/1.jpg','66f49952f9dd32b94963222fff25aba0896ecee38a241280c189b6ef43cabf82');
INSERT INTO "scans" VALUES(6,3,'/data/scans/cysts/cysts-2/macula/2.jpg','4acf51169c3714796e1a3f52ba370c3c3c21bd62e8cd1fd7b3aef406323c0eb4');
INSERT INTO "scans" VALUES(7,4,'/data/scans/cysts/cysts-3/macula/1.jpg','6d8c31aef4a01789900cbc61873d83cf9ea5cd23008333b7205a8e1d50118248');
INSERT INTO "scans" VALUES(8,4,'/data/scans/cysts/cysts-3/macula/2.jpg','195d6969cf53af883245aa78884796c4944499869aafe87e9f2df06c5cb6a1c6');
INSERT INTO "scans" VALUES(9,5,'/data/scans/drusen/drusen-0/macula/1.png','da0ae5166524566716d4ae19c6aec22b867e62f224acb60045248e5e84b7d896');
INSERT INTO "scans" VALUES(10,5,'/data/scans/drusen/drusen-0/macula/2.jpg','cf5b0dff26f8dc2d49d28f543e845fcaf1fba6099fd43f1b745b33572b8fee22');
INSERT INTO "scans" VALUES(11,6,'/data/scans/drusen/drusen-1/macula/1.jpg','875d87ac6aeea16d1654abce854687abd10d4938080dbe525e85bc826683cccb');
INSERT INTO "scans" VALUES(12,6,'/data/scans/drusen/drusen-1/macula/2.jpg','52d60aa353a366e2d4b499d42664474e98983f2ae865066f936267090879a9c6');
INSERT INTO "scans" VALUES(13,7,'/data/scans/drusen/drusen-2/macula/1.jpg','a6807163b41c0e10c41829d191990d02c821421f16cd470b4201b6480f1f2255');
INSERT INTO "scans" VALUES(14,7,'/data/scans/drusen/drusen-2/macula/2.jpg','276dccdf816ba5dd2af26ce427149a1d200688dabc380d1b88c89426883746b3');
INSERT INTO "scans" VALUES(15,8,'/data/scans/drusen/drusen-3/macula/1.jpg','2134880454ae931414837a15961b48eac25e273f2bb5cc534f5a1e17ad5fbebd');
INSERT INTO "scans" VALUES(16,8,'/data/scans/drusen/drusen-3/macula/2.jpg','d3fce7fe85a8dea043fb5108e0e73df6f270ee92ffea316a741342e2cd8ce8f7');
INSERT INTO "scans" VALUES(17,9,'/data/scans/healthy/healthy-0/macula/1.png','ee1e00e5276711bee47c760669c98ff8638912b5968884a56da67fa37db91c71');
INSERT INTO "scans" VALUES(18,9,'/data/scans/healthy/healthy-0/macula/2.jpg','cc650f29445ed4998ee1ec4a9c0993b9636fb139fc8ba1aa9e9d6b5c7f57dc3a');
INSERT INTO "scans" VALUES(19,10,'/data/scans/healthy/healthy-1/macula/1.jpg','f374c646431cd971b92ac2cb3c8c103dcf8928e83489ad7021ecf57c2bf73ab7');
INSERT INTO "scans" VALUES(20,10,'/data/scans/healthy/healthy-1/macula/2.jpg','86912e24437b1931c0e851d6b9d4fd133ec8ff1927460295d7cc414f7a502aad');
INSERT INTO "scans" VALUES(21,11,'/data/scans/healthy/healthy-2/macula/1.jpg','2f1b8d5fbf7dc7e56489ed3bb1697c700f41634f851ff5859c303ba06168ae19');
INSERT INTO "scans" VALUES(22,11,'/data/scans/healthy/healthy-2/macula/2.jpg','8b8c15f16293b03efb206233f9816105028ba1fedf5aaaeeb5456902f59ca301');
INSERT INTO "scans" VALUES(23,12,'/data/scans/healthy/healthy-3/macula/1.jpg','eec9cc36250acd253f5631dc438400b82efba6ef95278d016eacc9fb7c472700');
INSERT INTO "scans" VALUES(24,12,'/data/scans/healthy/healthy-3/macula/2.jpg','5f414dda29686c58071018551c26bb14f00c8d2082437bdce9c60818abe528f5');
INSERT INTO "scans" VALUES(25,12,'/data/scans/healthy/healthy-3/macula/3.png','7373d93c0cc4bf540ee0e6279ba16a8694eb8bffd10a83bcbaaaf02af9dc7716');
INSERT INTO "scans" VALUES(26,12,'/data/scans/healthy/healthy-3/macula/4.png','453361fd925712bb2f4ef496dfa3480f0d7a1e22fc15dc69e72aeb8086c135ce');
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
INSERT INTO "site" VALUES('c232e90aaa4e4da99418506d8f035f69');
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
INSERT INTO "work_items" VALUES(1,1,'describe','done',1,NULL,NULL,NULL,1.79890614206898355486e+09,1.79890615755198240285e+09,0,'cache/2d/f3233215096dcd279cda8c4aa170e1cbdeabf8',NULL,1.994625915,224641024);
INSERT INTO "work_items" VALUES(2,1,'describe','done',2,NULL,NULL,NULL,1.79890614206898355486e+09,1.79890615757101273537e+09,0,'cache/f5/bc70393c63fd38b5cab9faea51d6f2e40490c9',NULL,1.934723052,222470144);
INSERT INTO "work_items" VALUES(3,1,'describe','done',3,NULL,NULL,NULL,1.79890614206898355486e+09,1.79890615949701309205e+09,0,'cache/9d/88ed227197f5df2b23c3650b0e7a07d589e115',NULL,3.80610399999992132791e-03,222470144);
INSERT INTO "work_items" VALUES(4,1,'describe','done',4,NULL,NULL,NULL,1.79890614206898355486e+09,1.79890615950300788872e+09,0,'cache/52/034e5cfcbbe49e10a2755cdebeac8d9dcf08db',NULL,3.11542099999995159009e-03,222470144);
INSERT INTO "work_items" VALUES(5,1,'describe','done',5,NULL,NULL,NULL,1.79890614257901906968e+09,1.79890615950699090958e+09,0,'cache/e0/53b643b5789cff6ca2346e7939c8a15c9cc879',NULL,3.03932899999992400807e-03,222470144);
INSERT INTO "work_items" VALUES(6,1,'describe','done',6,NULL,NULL,NULL,1.79890614257901906968e+09,1798906159.51202,0,'cache/24/df1110b7bbe3af327b99898c07336ce105717a',NULL,2.97464799999991313939e-03,222470144);
INSERT INTO "work_items" VALUES(7,1,'describe','done',7,NULL,NULL,NULL,1.79890614257901906968e+09,1.79890615951700901984e+09,0,'cache/4d/f2a593c26f4049c307140180e703ae40b1051a',NULL,0.00294785799999997,222470144);
INSERT INTO "work_items" VALUES(8,1,'describe','done',8,NULL,NULL,NULL,1.79890614257901906968e+09,1.79890615952099204065e+09,0,'cache/ad/619b23408efef780de41f2203b892bea2245c9',NULL,3.05407500000010045937e-03,222470144);
INSERT INTO "work_items" VALUES(9,1,'describe','done',9,NULL,NULL,NULL,1.79890614456798434254e+09,1.79890615957301354408e+09,0,'cache/f2/7daf8d2bc43cb743e534f27ee96006ba87a875',NULL,3.45188199999979516974e-03,224641024);
INSERT INTO "work_items" VALUES(10,1,'describe','done',10,NULL,NULL,NULL,1.79890614456798434254e+09,1.79890615957401943207e+09,0,'cache/09/e580ef26f2dce47433aa731a70261e9f2d5ca7',NULL,3.08670800000010459029e-03,222470144);
INSERT INTO "work_items" VALUES(11,1,'describe','done',11,NULL,NULL,NULL,1.79890614456798434254e+09,1.7989061595780024528e+09,0,'cache/aa/1b4bc2ec9a43b826be09fd5c591fe36940310a',NULL,2.58200199999980561926e-03,223666176);
INSERT INTO "work_items" VALUES(12,1,'describe','done',12,NULL,NULL,NULL,1.79890614456798434254e+09,1.79890615958198547361e+09,0,'cache/15/f2063e3ef065fb9609a9dcb2f382d25036eb97',NULL,3.01511400000009643918e-03,225370112);
INSERT INTO "work_items" VALUES(13,1,'describe','done',13,NULL,NULL,NULL,1.79890614456798434254e+09,1.7989061595839972496e+09,0,'cache/15/b1b3f15dededa17aeafece1eac5aafdb1f0cda',NULL,2.48330999999990531534e-03,223666176);
INSERT INTO "work_items" VALUES(14,1,'describe','done',14,NULL,NULL,NULL,1.79890614456798434254e+09,1.79890615958898591997e+09,0,'cache/4e/f42b6b95667729ea0584d2721260a392c119fe',NULL,2.55408199999984653061e-03,223666176);
INSERT INTO "work_items" VALUES(15,1,'describe','done',15,NULL,NULL,NULL,1.79890614456899023063e+09,1.79890615958798027042e+09,0,'cache/4a/a3f20b4c1ff9224e699899ff80b6acfa07f8b4',NULL,3.08776000000010597545e-03,226553856);
INSERT INTO "work_items" VALUES(16,1,'describe','done',16,NULL,NULL,NULL,1.79890614456899023063e+09,1.79890615959200358391e+09,0,'cache/d2/75c1e35c210430d191f1c4a46cf4deef3ecf5c',NULL,2.55332000000008108031e-03,226553856);
INSERT INTO "work_items" VALUES(17,1,'describe','done',17,NULL,NULL,NULL,1.79890614456899023063e+09,1.79890615959300947186e+09,0,'cache/88/b5ce489953cd410cde4b9660e725ef7e66426d',NULL,2.61699559999999387116e-02,225300480);
INSERT INTO "work_items" VALUES(18,1,'describe','done',18,NULL,NULL,NULL,1.79890614456899023063e+09,1.79890615959498071678e+09,0,'cache/6f/bddde3013861eb7fcf50ea29dcf51d65130169',NULL,2.39885000000006343157e-03,226553856);
INSERT INTO "work_items" VALUES(19,1,'describe','done',19,NULL,NULL,NULL,1.79890614456899023063e+09,1.79890615959900403023e+09,0,'cache/d6/c34646077f410455930ffe639a28e61070b481',NULL,2.34203399999977079914e-03,226553856);
INSERT INTO "work_items" VALUES(20,1,'describe','done',20,NULL,NULL,NULL,1.79890614456899023063e+09,1.79890615960298728935e+09,0,'cache/b4/98cbbc8d2c515cb6be02da947bbea7141d26e6',NULL,2.59174100000025831036e-03,226553856);
INSERT INTO "work_items" VALUES(21,1,'describe','done',21,NULL,NULL,NULL,1.79890614456899023063e+09,1.79890615960801625253e+09,0,'cache/67/79df0459475b2f81cac66f010590b8a9121645',NULL,2.67380400000005735705e-03,226553856);
INSERT INTO "work_items" VALUES(22,1,'describe','done',22,NULL,NULL,NULL,1.79890614456899023063e+09,1.79890615961199951174e+09,0,'cache/9e/069c770cafe3a0ad5465eee9ac087d0a8dcaa3',NULL,2.49829600000017748584e-03,226553856);
INSERT INTO "work_items" VALUES(23,1,'describe','done',23,NULL,NULL,NULL,1.79890614456899023063e+09,1.79890615961598253251e+09,0,'cache/fe/ece9383d32cede2ffa7300ff6ed4abcc2c1152',NULL,2.40943000000015672412e-03,226553856);
INSERT INTO "work_items" VALUES(24,1,'describe','done',24,NULL,NULL,NULL,1.79890614456899023063e+09,1798906159.619,0,'cache/5e/6a14a924494315a0be3ab44014e7321cb3d5d5',NULL,2.3702879999998316407e-03,226553856);
INSERT INTO "work_items" VALUES(25,1,'describe','failed',25,NULL,NULL,NULL,1.79890614456899023063e+09,1.7989061596220173836e+09,0,NULL,'no retina found: no bright band crosses a quarter of the image',NULL,NULL);
INSERT INTO "work_items" VALUES(26,1,'describe','failed',26,NULL,NULL,NULL,NULL,NULL,0,NULL,'not a readable JPEG, PNG, TIFF or BMP image',NULL,NULL);
INSERT INTO "work_items" VALUES(27,1,'dictionary','done',NULL,1,0,26,1.79890614463199520109e+09,1.79890616356800293919e+09,0,'cache/a0/68cafbed643e577faa305fa589429da80dbdf9',NULL,4.6468915240000008282e+00,258752512);
INSERT INTO "work_items" VALUES(28,1,'encode','done',NULL,1,0,26,1.79890614928801512717e+09,1.79890616429099225994e+09,0,'cache/c4/12903e536c8681b9b7f9dd9955beb314f1fa54',NULL,2.43755070000002405095e-02,258883584);
INSERT INTO "work_items" VALUES(29,1,'train','done',NULL,1,0,26,1.79890614933299565316e+09,1.79890616433601331714e+09,0,'models/cc7d00e38f689324a0d35a6d9f107f9c9043fd60.npz',NULL,8.79484419999999822437e-01,261140480);
INSERT INTO "work_items" VALUES(30,2,'describe','done',1,NULL,NULL,NULL,NULL,NULL,0,'cache/2d/f3233215096dcd279cda8c4aa170e1cbdeabf8',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(31,2,'describe','done',2,NULL,NULL,NULL,NULL,NULL,0,'cache/f5/bc70393c63fd38b5cab9faea51d6f2e40490c9',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(32,2,'describe','done',3,NULL,NULL,NULL,NULL,NULL,0,'cache/9d/88ed227197f5df2b23c3650b0e7a07d589e115',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(33,2,'describe','done',4,NULL,NULL,NULL,NULL,NULL,0,'cache/52/034e5cfcbbe49e10a2755cdebeac8d9dcf08db',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(34,2,'describe','done',5,NULL,NULL,NULL,NULL,NULL,0,'cache/e0/53b643b5789cff6ca2346e7939c8a15c9cc879',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(35,2,'describe','done',6,NULL,NULL,NULL,NULL,NULL,0,'cache/24/df1110b7bbe3af327b99898c07336ce105717a',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(36,2,'describe','done',7,NULL,NULL,NULL,NULL,NULL,0,'cache/4d/f2a593c26f4049c307140180e703ae40b1051a',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(37,2,'describe','done',8,NULL,NULL,NULL,NULL,NULL,0,'cache/ad/619b23408efef780de41f2203b892bea2245c9',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(38,2,'describe','done',9,NULL,NULL,NULL,NULL,NULL,0,'cache/f2/7daf8d2bc43cb743e534f27ee96006ba87a875',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(39,2,'describe','done',10,NULL,NULL,NULL,NULL,NULL,0,'cache/09/e580ef26f2dce47433aa731a70261e9f2d5ca7',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(40,2,'describe','done',11,NULL,NULL,NULL,NULL,NULL,0,'cache/aa/1b4bc2ec9a43b826be09fd5c591fe36940310a',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(41,2,'describe','done',12,NULL,NULL,NULL,NULL,NULL,0,'cache/15/f2063e3ef065fb9609a9dcb2f382d25036eb97',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(42,2,'describe','done',13,NULL,NULL,NULL,NULL,NULL,0,'cache/15/b1b3f15dededa17aeafece1eac5aafdb1f0cda',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(43,2,'describe','done',14,NULL,NULL,NULL,NULL,NULL,0,'cache/4e/f42b6b95667729ea0584d2721260a392c119fe',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(44,2,'describe','done',15,NULL,NULL,NULL,NULL,NULL,0,'cache/4a/a3f20b4c1ff9224e699899ff80b6acfa07f8b4',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(45,2,'describe','done',16,NULL,NULL,NULL,NULL,NULL,0,'cache/d2/75c1e35c210430d191f1c4a46cf4deef3ecf5c',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(46,2,'describe','done',17,NULL,NULL,NULL,NULL,NULL,0,'cache/88/b5ce489953cd410cde4b9660e725ef7e66426d',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(47,2,'describe','done',18,NULL,NULL,NULL,NULL,NULL,0,'cache/6f/bddde3013861eb7fcf50ea29dcf51d65130169',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(48,2,'describe','done',19,NULL,NULL,NULL,NULL,NULL,0,'cache/d6/c34646077f410455930ffe639a28e61070b481',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(49,2,'describe','done',20,NULL,NULL,NULL,NULL,NULL,0,'cache/b4/98cbbc8d2c515cb6be02da947bbea7141d26e6',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(50,2,'describe','done',21,NULL,NULL,NULL,NULL,NULL,0,'cache/67/79df0459475b2f81cac66f010590b8a9121645',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(51,2,'describe','done',22,NULL,NULL,NULL,NULL,NULL,0,'cache/9e/069c770cafe3a0ad5465eee9ac087d0a8dcaa3',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(52,2,'describe','done',23,NULL,NULL,NULL,NULL,NULL,0,'cache/fe/ece9383d32cede2ffa7300ff6ed4abcc2c1152',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(53,2,'describe','done',24,NULL,NULL,NULL,NULL,NULL,0,'cache/5e/6a14a924494315a0be3ab44014e7321cb3d5d5',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(54,2,'describe','failed',25,NULL,NULL,NULL,1.79890615145698332783e+09,1.79890616703698420523e+09,0,NULL,'no retina found: no bright band crosses a quarter of the image',NULL,NULL);
INSERT INTO "work_items" VALUES(55,2,'describe','failed',26,NULL,NULL,NULL,NULL,NULL,0,NULL,'not a readable JPEG, PNG, TIFF or BMP image',NULL,NULL);
INSERT INTO "work_items" VALUES(56,2,'encode','done',NULL,2,0,26,1.7989061521069898605e+09,1.79890616711101317408e+09,0,'cache/c4/12903e536c8681b9b7f9dd9955beb314f1fa54',NULL,1.37657770000000068133e-02,147496960);
INSERT INTO "work_items" VALUES(57,2,'vote','done',NULL,2,0,26,1.79890615213100910183e+09,1.79890616713398647313e+09,0,NULL,NULL,5.10892300000000132431e-03,148733952);
INSERT INTO "work_items" VALUES(58,3,'describe','done',1,NULL,NULL,NULL,1.79890615327898120883e+09,1.79890617182199144367e+09,0,'cache/09/1acb1870259d8501701c35a2ecfe9c158f15c9',NULL,3.584819788,235261952);
INSERT INTO "work_items" VALUES(59,3,'describe','done',2,NULL,NULL,NULL,1.79890615327898120883e+09,1.79890617185301113127e+09,0,'cache/24/0189d92cd7a8dd862656fe94002cba41fa78cb',NULL,3.543326696,231751680);
INSERT INTO "work_items" VALUES(60,3,'describe','done',3,NULL,NULL,NULL,1.79890615327898120883e+09,1.79890617243200635908e+09,0,'cache/a9/76e5652df0f65e612770a5c81a53bdbef2fd4d',NULL,1.21064220000000055676e-02,237039616);
INSERT INTO "work_items" VALUES(61,3,'describe','done',4,NULL,NULL,NULL,1.79890615327898120883e+09,1.79890617244600749019e+09,0,'cache/9f/32a732d9bb8cc55644276d9827ed0f4ccde11f',NULL,1.00857099999998034434e-02,237039616);
INSERT INTO "work_items" VALUES(62,3,'describe','done',5,NULL,NULL,NULL,1.7989061539559841156e+09,1.79890617245900273322e+09,0,'cache/ff/9d9cfce16efb414881ee8773291521a541a431',NULL,9.81179599999970619705e-03,237039616);
INSERT INTO "work_items" VALUES(63,3,'describe','done',6,NULL,NULL,NULL,1.7989061539559841156e+09,1.79890617247099208835e+09,0,'cache/be/b6c2d94e29cf4884fd8b40cf954faed4e20d21',NULL,1.03422800000001480213e-02,237039616);
INSERT INTO "work_items" VALUES(64,3,'describe','done',7,NULL,NULL,NULL,1.7989061539559841156e+09,1.7989061724719979763e+09,0,'cache/03/2e2c2d70cb8876ed8afc9302313453e4cee7d3',NULL,1.13035680000002081158e-02,232407040);
INSERT INTO "work_items" VALUES(65,3,'describe','done',8,NULL,NULL,NULL,1.7989061539559841156e+09,1.79890617248499345773e+09,0,'cache/7b/1931aef7c939a88408c62e2bd079cd71e24d90',NULL,1.04980900000000154648e-02,237039616);
INSERT INTO "work_items" VALUES(66,3,'describe','done',9,NULL,NULL,NULL,1.79890615761599254604e+09,1.79890617262098121646e+09,0,'cache/12/5cec6f2265a58a48e8abc576287370c0927850',NULL,1.20507570000003561005e-02,237039616);
INSERT INTO "work_items" VALUES(67,3,'describe','done',10,NULL,NULL,NULL,1.79890615761599254604e+09,1.7989061726270163059e+09,0,'cache/cc/1ff341a33c926b1fd8251916f42a8c9dbf5179',NULL,1.08687450000002350236e-02,232407040);
INSERT INTO "work_items" VALUES(68,3,'describe','done',11,NULL,NULL,NULL,1.79890615761599254604e+09,1.79890617263699412351e+09,0,'cache/6e/739540c24d27fac59ba6591436914e80cc7620',NULL,1.1114633000000040397e-02,238166016);
INSERT INTO "work_items" VALUES(69,3,'describe','done',12,NULL,NULL,NULL,1.7989061576169981956e+09,1.79890617263900566102e+09,0,'cache/09/503f4b76a3f457821af4fa4647c845c39e437f',NULL,9.77096999999993442997e-03,232407040);
INSERT INTO "work_items" VALUES(70,3,'describe','done',13,NULL,NULL,NULL,1.7989061576169981956e+09,1.7989061726509952545e+09,0,'cache/26/b2a1da004b1b256fdf20f0c29071fb7e8cb0fb',NULL,9.56013399999999791134e-03,232407040);
INSERT INTO "work_items" VALUES(71,3,'describe','done',14,NULL,NULL,NULL,1.7989061576169981956e+09,1.79890617265401268009e+09,0,'cache/9e/09078feff899b5848865a73e0468f24b47072c',NULL,1.03415560000001960361e-02,238166016);
INSERT INTO "work_items" VALUES(72,3,'describe','done',15,NULL,NULL,NULL,1.7989061576169981956e+09,1.79890617266201925279e+09,0,'cache/db/9edabaeb7449338ae8ab25d192cea118f394a0',NULL,0.00973017399999998,233414656);
INSERT INTO "work_items" VALUES(73,3,'describe','done',16,NULL,NULL,NULL,1.7989061576169981956e+09,1.79890617266700792312e+09,0,'cache/b7/caa4a4a343cee6af820e7f0eda00ae1d12053e',NULL,1.00080040000003478439e-02,238166016);
INSERT INTO "work_items" VALUES(74,3,'describe','done',17,NULL,NULL,NULL,1.7989061576169981956e+09,1.79890617267501449583e+09,0,'cache/9a/6b0182247c34d9c75ef5f29a63c16085a01452',NULL,3.58914409999999683975e-02,235995136);
INSERT INTO "work_items" VALUES(75,3,'describe','done',18,NULL,NULL,NULL,1.7989061576169981956e+09,1.79890617268100929263e+09,0,'cache/23/431af545ff596bc5b03459483007160587fae3',NULL,0.00982747599999989,238166016);
INSERT INTO "work_items" VALUES(76,3,'describe','done',19,NULL,NULL,NULL,1.7989061576169981956e+09,1.79890617269299864762e+09,0,'cache/9a/06478ea94d08d330f051cde7569f03ec43aa75',NULL,9.94629700000038141638e-03,238166016);
INSERT INTO "work_items" VALUES(77,3,'describe','done',20,NULL,NULL,NULL,1.7989061576169981956e+09,1.79890617270599389079e+09,0,'cache/ca/fbcf190b1156c6a3e0ebc09e5b334952e02fe4',NULL,1.00354350000002590093e-02,238166016);
INSERT INTO "work_items" VALUES(78,3,'describe','done',21,NULL,NULL,NULL,1.7989061576169981956e+09,1.79890617271299457554e+09,0,'cache/35/809823a72f9c3f88ec9a447a44b1467954dbe1',NULL,9.31805199999979905101e-03,235995136);
INSERT INTO "work_items" VALUES(79,3,'describe','done',22,NULL,NULL,NULL,1.7989061576169981956e+09,1.79890617271999502186e+09,0,'cache/e1/b7b46fa12bb95ba4988a963233fb165cc2d47d',NULL,9.96710800000011332144e-03,238166016);
INSERT INTO "work_items" VALUES(80,3,'describe','done',23,NULL,NULL,NULL,1.7989061576169981956e+09,1.79890617272401833531e+09,0,'cache/88/de96a4c69be6e659be4309a1847e5c48a4a06d',NULL,0.00911820799999985,235995136);
INSERT INTO "work_items" VALUES(81,3,'describe','done',24,NULL,NULL,NULL,1.7989061576169981956e+09,1.79890617273299026485e+09,0,'cache/0d/d0b73751a304b810744908e6540996e88e2120',NULL,1.03846359999999471313e-02,238166016);
INSERT INTO "work_items" VALUES(82,3,'describe','failed',25,NULL,NULL,NULL,1.7989061576169981956e+09,1.79890617273399615284e+09,0,NULL,'no retina found: no bright band crosses a quarter of the image',NULL,NULL);
INSERT INTO "work_items" VALUES(83,3,'describe','failed',26,NULL,NULL,NULL,NULL,NULL,0,NULL,'not a readable JPEG, PNG, TIFF or BMP image',NULL,NULL);
INSERT INTO "work_items" VALUES(84,3,'dictionary','done',NULL,3,0,26,1.79890615776099252703e+09,1.79890617276300430298e+09,0,'cache/68/75f68f6e8aab96af5563136f067d7afe438bde',NULL,2.96815390000002565784e-02,240009216);
INSERT INTO "work_items" VALUES(85,3,'encode','done',NULL,3,0,26,1.7989061578040018082e+09,1.79890617280601358414e+09,0,'cache/7c/f44734f1d64c0c22d7302cbc8e7e6093a6fd65',NULL,1.36196529999996762683e-02,240009216);
INSERT INTO "work_items" VALUES(86,3,'train','done',NULL,3,0,26,1.79890615782701516157e+09,1.79890617282898664479e+09,0,'models/93c8b427c3fc5c2b5746cefdd0bd1a0a707684ca.npz',NULL,1.23783790000002724696e-02,240578560);
INSERT INTO "work_items" VALUES(87,4,'describe','done',1,NULL,NULL,NULL,NULL,NULL,0,'cache/09/1acb1870259d8501701c35a2ecfe9c158f15c9',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(88,4,'describe','done',2,NULL,NULL,NULL,NULL,NULL,0,'cache/24/0189d92cd7a8dd862656fe94002cba41fa78cb',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(89,4,'describe','done',3,NULL,NULL,NULL,NULL,NULL,0,'cache/a9/76e5652df0f65e612770a5c81a53bdbef2fd4d',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(90,4,'describe','done',4,NULL,NULL,NULL,NULL,NULL,0,'cache/9f/32a732d9bb8cc55644276d9827ed0f4ccde11f',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(91,4,'describe','done',5,NULL,NULL,NULL,NULL,NULL,0,'cache/ff/9d9cfce16efb414881ee8773291521a541a431',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(92,4,'describe','done',6,NULL,NULL,NULL,NULL,NULL,0,'cache/be/b6c2d94e29cf4884fd8b40cf954faed4e20d21',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(93,4,'describe','done',7,NULL,NULL,NULL,NULL,NULL,0,'cache/03/2e2c2d70cb8876ed8afc9302313453e4cee7d3',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(94,4,'describe','done',8,NULL,NULL,NULL,NULL,NULL,0,'cache/7b/1931aef7c939a88408c62e2bd079cd71e24d90',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(95,4,'describe','done',9,NULL,NULL,NULL,NULL,NULL,0,'cache/12/5cec6f2265a58a48e8abc576287370c0927850',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(96,4,'describe','done',10,NULL,NULL,NULL,NULL,NULL,0,'cache/cc/1ff341a33c926b1fd8251916f42a8c9dbf5179',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(97,4,'describe','done',11,NULL,NULL,NULL,NULL,NULL,0,'cache/6e/739540c24d27fac59ba6591436914e80cc7620',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(98,4,'describe','done',12,NULL,NULL,NULL,NULL,NULL,0,'cache/09/503f4b76a3f457821af4fa4647c845c39e437f',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(99,4,'describe','done',13,NULL,NULL,NULL,NULL,NULL,0,'cache/26/b2a1da004b1b256fdf20f0c29071fb7e8cb0fb',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(100,4,'describe','done',14,NULL,NULL,NULL,NULL,NULL,0,'cache/9e/09078feff899b5848865a73e0468f24b47072c',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(101,4,'describe','done',15,NULL,NULL,NULL,NULL,NULL,0,'cache/db/9edabaeb7449338ae8ab25d192cea118f394a0',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(102,4,'describe','done',16,NULL,NULL,NULL,NULL,NULL,0,'cache/b7/caa4a4a343cee6af820e7f0eda00ae1d12053e',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(103,4,'describe','done',17,NULL,NULL,NULL,NULL,NULL,0,'cache/9a/6b0182247c34d9c75ef5f29a63c16085a01452',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(104,4,'describe','done',18,NULL,NULL,NULL,NULL,NULL,0,'cache/23/431af545ff596bc5b03459483007160587fae3',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(105,4,'describe','done',19,NULL,NULL,NULL,NULL,NULL,0,'cache/9a/06478ea94d08d330f051cde7569f03ec43aa75',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(106,4,'describe','done',20,NULL,NULL,NULL,NULL,NULL,0,'cache/ca/fbcf190b1156c6a3e0ebc09e5b334952e02fe4',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(107,4,'describe','done',21,NULL,NULL,NULL,NULL,NULL,0,'cache/35/809823a72f9c3f88ec9a447a44b1467954dbe1',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(108,4,'describe','done',22,NULL,NULL,NULL,NULL,NULL,0,'cache/e1/b7b46fa12bb95ba4988a963233fb165cc2d47d',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(109,4,'describe','done',23,NULL,NULL,NULL,NULL,NULL,0,'cache/88/de96a4c69be6e659be4309a1847e5c48a4a06d',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(110,4,'describe','done',24,NULL,NULL,NULL,NULL,NULL,0,'cache/0d/d0b73751a304b810744908e6540996e88e2120',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(111,4,'describe','failed',25,NULL,NULL,NULL,1.79890615891998863215e+09,1.79890617456898927687e+09,0,NULL,'no retina found: no bright band crosses a quarter of the image',NULL,NULL);
INSERT INTO "work_items" VALUES(112,4,'describe','failed',26,NULL,NULL,NULL,NULL,NULL,0,NULL,'not a readable JPEG, PNG, TIFF or BMP image',NULL,NULL);
INSERT INTO "work_items" VALUES(113,4,'encode','done',NULL,4,0,26,1.79890615962398791316e+09,1.79890617465798497202e+09,0,'cache/7c/f44734f1d64c0c22d7302cbc8e7e6093a6fd65',NULL,0.048818501,136138752);
INSERT INTO "work_items" VALUES(114,4,'vote','done',NULL,4,0,26,1.79890615969001054766e+09,1.79890617469298791887e+09,0,NULL,NULL,1.68721319999999980199e-02,148377600);
INSERT INTO "work_items" VALUES(115,5,'describe','done',1,NULL,NULL,NULL,NULL,NULL,0,'cache/09/1acb1870259d8501701c35a2ecfe9c158f15c9',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(116,5,'describe','done',2,NULL,NULL,NULL,NULL,NULL,0,'cache/24/0189d92cd7a8dd862656fe94002cba41fa78cb',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(117,5,'describe','done',3,NULL,NULL,NULL,NULL,NULL,0,'cache/a9/76e5652df0f65e612770a5c81a53bdbef2fd4d',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(118,5,'describe','done',4,NULL,NULL,NULL,NULL,NULL,0,'cache/9f/32a732d9bb8cc55644276d9827ed0f4ccde11f',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(119,5,'describe','done',5,NULL,NULL,NULL,NULL,NULL,0,'cache/ff/9d9cfce16efb414881ee8773291521a541a431',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(120,5,'describe','done',6,NULL,NULL,NULL,NULL,NULL,0,'cache/be/b6c2d94e29cf4884fd8b40cf954faed4e20d21',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(121,5,'describe','done',7,NULL,NULL,NULL,NULL,NULL,0,'cache/03/2e2c2d70cb8876ed8afc9302313453e4cee7d3',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(122,5,'describe','done',8,NULL,NULL,NULL,NULL,NULL,0,'cache/7b/1931aef7c939a88408c62e2bd079cd71e24d90',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(123,5,'describe','done',9,NULL,NULL,NULL,NULL,NULL,0,'cache/12/5cec6f2265a58a48e8abc576287370c0927850',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(124,5,'describe','done',10,NULL,NULL,NULL,NULL,NULL,0,'cache/cc/1ff341a33c926b1fd8251916f42a8c9dbf5179',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(125,5,'describe','done',11,NULL,NULL,NULL,NULL,NULL,0,'cache/6e/739540c24d27fac59ba6591436914e80cc7620',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(126,5,'describe','done',12,NULL,NULL,NULL,NULL,NULL,0,'cache/09/503f4b76a3f457821af4fa4647c845c39e437f',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(127,5,'describe','done',13,NULL,NULL,NULL,NULL,NULL,0,'cache/26/b2a1da004b1b256fdf20f0c29071fb7e8cb0fb',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(128,5,'describe','done',14,NULL,NULL,NULL,NULL,NULL,0,'cache/9e/09078feff899b5848865a73e0468f24b47072c',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(129,5,'describe','done',15,NULL,NULL,NULL,NULL,NULL,0,'cache/db/9edabaeb7449338ae8ab25d192cea118f394a0',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(130,5,'describe','done',16,NULL,NULL,NULL,NULL,NULL,0,'cache/b7/caa4a4a343cee6af820e7f0eda00ae1d12053e',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(131,5,'describe','done',17,NULL,NULL,NULL,NULL,NULL,0,'cache/9a/6b0182247c34d9c75ef5f29a63c16085a01452',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(132,5,'describe','done',18,NULL,NULL,NULL,NULL,NULL,0,'cache/23/431af545ff596bc5b03459483007160587fae3',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(133,5,'describe','done',19,NULL,NULL,NULL,NULL,NULL,0,'cache/9a/06478ea94d08d330f051cde7569f03ec43aa75',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(134,5,'describe','done',20,NULL,NULL,NULL,NULL,NULL,0,'cache/ca/fbcf190b1156c6a3e0ebc09e5b334952e02fe4',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(135,5,'describe','done',21,NULL,NULL,NULL,NULL,NULL,0,'cache/35/809823a72f9c3f88ec9a447a44b1467954dbe1',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(136,5,'describe','done',22,NULL,NULL,NULL,NULL,NULL,0,'cache/e1/b7b46fa12bb95ba4988a963233fb165cc2d47d',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(137,5,'describe','done',23,NULL,NULL,NULL,NULL,NULL,0,'cache/88/de96a4c69be6e659be4309a1847e5c48a4a06d',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(138,5,'describe','done',24,NULL,NULL,NULL,NULL,NULL,0,'cache/0d/d0b73751a304b810744908e6540996e88e2120',NULL,NULL,NULL);
INSERT INTO "work_items" VALUES(139,5,'describe','failed',25,NULL,NULL,NULL,1.79890616087499713893e+09,1.79890617642900729183e+09,0,NULL,'no retina found: no bright band crosses a quarter of the image',NULL,NULL);
INSERT INTO "work_items" VALUES(140,5,'describe','failed',26,NULL,NULL,NULL,NULL,NULL,0,NULL,'not a readable JPEG, PNG, TIFF or BMP image',NULL,NULL);
INSERT INTO "work_items" VALUES(141,5,'dictionary','done',NULL,5,0,12,1.79890616148899507519e+09,1.79890617651301407816e+09,0,'cache/e9/5ef54039a64bb9ccdcd7f21e3c9c40df800ff2',NULL,6.46151470000000116566e-02,151724032);
INSERT INTO "work_items" VALUES(142,5,'encode','done',NULL,5,0,12,1.7989061615880086422e+09,1.79890617659098601337e+09,0,'cache/e4/17910c0e9aa96deed28552d098f603a5ba02bf',NULL,8.48876000000001185163e-03,162279424);
INSERT INTO "work_items" VALUES(143,5,'train','done',NULL,5,0,12,1.7989061616119875908e+09,1.7989061766150050163e+09,0,'models/eff3894339c70bc333a531a49bab132c2bf53ef0.npz',NULL,1.38221830000000017735e-02,155217920);
INSERT INTO "work_items" VALUES(144,5,'encode','done',NULL,5,12,26,1.7989061615880086422e+09,1.79890617659400343895e+09,0,'cache/2f/18958f05f1cf50e56765c7c074fe26f98b80b5',NULL,7.88308599999999748408e-03,153759744);
INSERT INTO "work_items" VALUES(145,5,'vote','done',NULL,5,12,26,1.79890616163500094417e+09,1.79890617663801860807e+09,0,NULL,NULL,6.72214400000001321977e-03,163373056);
INSERT INTO "work_items" VALUES(146,5,'dictionary','done',NULL,6,0,14,1.79890616148899507519e+09,1.79890617651599144929e+09,0,'cache/40/4c38a626a7ae8722d680c881e84bed67f5cd61',NULL,4.04985580000000039424e-02,161849344);
INSERT INTO "work_items" VALUES(147,5,'encode','done',NULL,6,0,14,1.7989061615600063801e+09,1.79890617656398963926e+09,0,'cache/65/823adc96afefe54d6a0cfcf68650e2bfa5c418',NULL,8.50549200000000338306e-03,162279424);
INSERT INTO "work_items" VALUES(148,5,'train','done',NULL,6,0,14,1.7989061615880086422e+09,1.79890617660301566126e+09,0,'models/ad787db600e58a52045be6dab876985c97a8fd6d.npz',NULL,1.23754030000000070366e-02,163241984);
INSERT INTO "work_items" VALUES(149,5,'encode','done',NULL,6,14,26,1.7989061615600063801e+09,1.79890617656801271445e+09,0,'cache/b9/9781316d92eb64ccc2a603f70d6d490f5ae8c5',NULL,8.30818100000001169558e-03,153759744);
INSERT INTO "work_items" VALUES(150,5,'vote','done',NULL,6,14,26,1.79890616163500094417e+09,1.79890617663998985285e+09,0,NULL,NULL,6.17809399999999508956e-03,155348992);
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('runs',5);
INSERT INTO "sqlite_sequence" VALUES('work_items',150);
INSERT INTO "sqlite_sequence" VALUES('folds',6);
INSERT INTO "sqlite_sequence" VALUES('models',4);
COMMIT;
